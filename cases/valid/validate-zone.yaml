# `validate` shows no state, so these repeat replay-zone with a keyframe that a wrong state fails.
cases:
  - id: validate-zone/play
    about: A keyframe agrees with the state that replay-zone/play leaves.
    covers: [replay.play-cast, replay.zone-fields]
    from: replay-zone/play
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Pathway // Grove" battlefield "A" face "Grove" types creature land pt 1/3 tapped
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/move-to-battlefield
    about: A keyframe agrees with the state that replay-zone/move-to-battlefield leaves.
    covers: [replay.play-cast, replay.zone-fields]
    from: replay-zone/move-to-battlefield
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Delver // Insect" battlefield "A" face "Insect" types creature pt 3/2 tapped
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/leaves-everything-behind
    about: A keyframe agrees with the state that replay-zone/leaves-everything-behind leaves.
    covers: [replay.zone-fields, replay.zone-clears]
    from: replay-zone/leaves-everything-behind
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Delver // Insect" graveyard "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/face-does-not-follow
    about: A keyframe agrees with the state that replay-zone/face-does-not-follow leaves.
    covers: [replay.zone-fields]
    from: replay-zone/face-does-not-follow
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Dawn // Dusk" battlefield "A" types enchantment
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/counters-do-not-follow
    about: A keyframe agrees with the state that replay-zone/counters-do-not-follow leaves.
    covers: [replay.zone-clears]
    from: replay-zone/counters-do-not-follow
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" battlefield "A" types artifact
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/counters-cleared-by-cast
    about: A keyframe agrees with the state that replay-zone/counters-cleared-by-cast leaves.
    covers: [replay.zone-clears]
    from: replay-zone/counters-cleared-by-cast
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" graveyard "A"
      9:58     #4 battlefield "B" types land
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/attached-stay-attached
    about: A keyframe agrees with the state that replay-zone/attached-stay-attached leaves.
    covers: [replay.zone-clears]
    from: replay-zone/attached-stay-attached
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" graveyard "A"
      9:58     #2 "Crusade" battlefield "B" types enchantment attached #1
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/to-outside
    about: A keyframe agrees with the state that replay-zone/to-outside leaves.
    covers: [replay.listed]
    from: replay-zone/to-outside
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #4 hand "B"
      9:58     #5 "Opt" hand "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/linked
    about: A keyframe agrees with the state that replay-zone/linked leaves.
    covers: [replay.zone-fields]
    from: replay-zone/linked
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" exile with #2
      9:58     #4 exile with #2
      9:58     #5 "Opt" exile with #1
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/source-leaves
    about: A keyframe agrees with the state that replay-zone/source-leaves leaves.
    covers: [replay.zone-links]
    from: replay-zone/source-leaves
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" graveyard "B"
      9:58     #3 "Shock" exile
      9:58     #4 exile
      9:58     #5 "Opt" exile with #1
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/linked-card-leaves
    about: A keyframe agrees with the state that replay-zone/linked-card-leaves leaves.
    covers: [replay.zone-fields]
    from: replay-zone/linked-card-leaves
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 exile with #2
      9:58     #5 "Opt" exile with #1
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/linked-card-exiled-again
    about: A keyframe agrees with the state that replay-zone/linked-card-exiled-again leaves.
    covers: [replay.zone-fields]
    from: replay-zone/linked-card-exiled-again
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" exile
      9:58     #4 exile with #2
      9:58     #5 "Opt" exile with #1
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/linked-anew
    about: A keyframe agrees with the state that replay-zone/linked-anew leaves.
    covers: [replay.zone-links]
    from: replay-zone/linked-anew
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" graveyard "B"
      9:58     #3 "Shock" exile with #1
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/linked-anew-to-later-object
    about: A keyframe agrees with the state that replay-zone/linked-anew-to-later-object leaves.
    covers: [replay.zone-links]
    from: replay-zone/linked-anew-to-later-object
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" graveyard "A"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" exile with #2
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/linked-to-spell
    about: A stack block and a keyframe agree with the state that replay-zone/linked-to-spell leaves.
    covers: [replay.zone-links]
    from: replay-zone/linked-to-spell
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #3 "Shock" controller "A"
      9:58     #3 "Shock" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #4 exile with #3
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/spell-resolves-to-battlefield
    about: A keyframe agrees with the state that replay-zone/spell-resolves-to-battlefield leaves.
    covers: [replay.zone-links]
    from: replay-zone/spell-resolves-to-battlefield
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" battlefield "A" types artifact
      9:58     #4 exile with #3
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/spell-resolves-to-graveyard
    about: A keyframe agrees with the state that replay-zone/spell-resolves-to-graveyard leaves.
    covers: [replay.zone-links]
    from: replay-zone/spell-resolves-to-graveyard
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" graveyard "A"
      9:58     #4 exile
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/kept-link-ends-later
    about: A keyframe agrees with the state that replay-zone/kept-link-ends-later leaves.
    covers: [replay.zone-links]
    from: replay-zone/kept-link-ends-later
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" graveyard "A"
      9:58     #4 exile
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/source-enters-from-hand
    about: A keyframe agrees with the state that replay-zone/source-enters-from-hand leaves.
    covers: [replay.zone-links]
    from: replay-zone/source-enters-from-hand
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" battlefield "A" types land
      9:58     #4 exile
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/source-is-cast
    about: A stack block and a keyframe agree with the state that replay-zone/source-is-cast leaves.
    covers: [replay.zone-links]
    from: replay-zone/source-is-cast
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #3 "Shock" controller "A"
      9:58     #3 "Shock" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #4 exile
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/link-from-keyframe
    about: A keyframe agrees with the state that replay-zone/link-from-keyframe leaves.
    covers: [replay.zone-links, replay.keyframe-objects]
    from: replay-zone/link-from-keyframe
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" graveyard "B"
      9:58     #3 "Shock" exile
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/adventure
    about: A keyframe agrees with the state that replay-zone/adventure leaves.
    covers: [replay.adventure]
    from: replay-zone/adventure
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Giant // Stomp" exile adventure "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/no-adventure-with-front
    about: A keyframe agrees with the state that replay-zone/no-adventure-with-front leaves.
    covers: [replay.adventure]
    from: replay-zone/no-adventure-with-front
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Giant // Stomp" exile
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/no-adventure-without-face
    about: A keyframe agrees with the state that replay-zone/no-adventure-without-face leaves.
    covers: [replay.adventure]
    from: replay-zone/no-adventure-without-face
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Giant // Stomp" exile
      9:58   untap
      9:59     incomplete "end"
