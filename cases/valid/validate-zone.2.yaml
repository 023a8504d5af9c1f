# `validate` shows no state, so these repeat replay-zone with a keyframe that a wrong state fails.
cases:
  - id: validate-zone/no-adventure-with-other-face
    about: A keyframe agrees with the state that replay-zone/no-adventure-with-other-face leaves.
    covers: [replay.adventure]
    from: replay-zone/no-adventure-with-other-face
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

  - id: validate-zone/no-adventure-by-other-rule
    about: A keyframe agrees with the state that replay-zone/no-adventure-by-other-rule leaves.
    covers: [replay.adventure]
    from: replay-zone/no-adventure-by-other-rule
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

  - id: validate-zone/no-adventure-by-object
    about: A keyframe agrees with the state that replay-zone/no-adventure-by-object leaves.
    covers: [replay.adventure]
    from: replay-zone/no-adventure-by-object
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

  - id: validate-zone/no-adventure-in-graveyard
    about: A keyframe agrees with the state that replay-zone/no-adventure-in-graveyard leaves.
    covers: [replay.adventure]
    from: replay-zone/no-adventure-in-graveyard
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
      9:58     #5 "Giant // Stomp" graveyard "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/adventure-with-replacement
    about: A keyframe agrees with the state that replay-zone/adventure-with-replacement leaves.
    covers: [replay.adventure]
    from: replay-zone/adventure-with-replacement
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

  - id: validate-zone/adventure-ends
    about: A keyframe agrees with the state that replay-zone/adventure-ends leaves.
    covers: [replay.zone-clears]
    from: replay-zone/adventure-ends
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
      9:58     #5 "Giant // Stomp" hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/no-adventure-for-one-part
    about: A keyframe agrees with the state that replay-zone/no-adventure-for-one-part leaves.
    covers: [replay.adventure]
    from: replay-zone/no-adventure-for-one-part
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" exile
      9:58     #4 hand "B"
      9:58     #5 "Opt" exile
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/no-adventure-from-battlefield
    about: A keyframe agrees with the state that replay-zone/no-adventure-from-battlefield leaves.
    covers: [replay.adventure]
    from: replay-zone/no-adventure-from-battlefield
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

  - id: validate-zone/companion
    about: A keyframe agrees with the state that replay-zone/companion leaves.
    covers: [replay.companion, replay.listed, replay.entry-player]
    from: replay-zone/companion
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #2 "Lurrus" outside "sideboard" "B" companion
      9:59   incomplete "end"

  - id: validate-zone/no-companion-by-another
    about: A keyframe agrees with the state that replay-zone/no-companion-by-another leaves.
    covers: [replay.companion]
    from: replay-zone/no-companion-by-another
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:59   incomplete "end"

  - id: validate-zone/no-companion-by-own-cost
    about: A keyframe agrees with the state that replay-zone/no-companion-by-own-cost leaves.
    covers: [replay.companion]
    from: replay-zone/no-companion-by-own-cost
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:59   incomplete "end"

  - id: validate-zone/no-companion-by-player
    about: A keyframe agrees with the state that replay-zone/no-companion-by-player leaves.
    covers: [replay.companion]
    from: replay-zone/no-companion-by-player
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:59   incomplete "end"

  - id: validate-zone/no-companion-by-look
    about: A keyframe agrees with the state that replay-zone/no-companion-by-look leaves.
    covers: [replay.companion]
    from: replay-zone/no-companion-by-look
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:59   incomplete "end"

  - id: validate-zone/no-companion-in-hand
    about: A keyframe agrees with the state that replay-zone/no-companion-in-hand leaves.
    covers: [replay.companion]
    from: replay-zone/no-companion-in-hand
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #2 "Lurrus" hand "B"
      9:59   incomplete "end"

  - id: validate-zone/no-companion-elsewhere-outside
    about: A keyframe agrees with the state that replay-zone/no-companion-elsewhere-outside leaves.
    covers: [replay.companion]
    from: replay-zone/no-companion-elsewhere-outside
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:59   incomplete "end"

  - id: validate-zone/no-companion-in-longer-name
    about: A keyframe agrees with the state that replay-zone/no-companion-in-longer-name leaves.
    covers: [replay.companion]
    from: replay-zone/no-companion-in-longer-name
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:59   incomplete "end"

  - id: validate-zone/companion-joins-hand
    about: A keyframe agrees with the state that replay-zone/companion-joins-hand leaves.
    covers: [replay.zone-clears]
    from: replay-zone/companion-joins-hand
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #2 "Lurrus" hand "B"
      9:59   incomplete "end"

  - id: validate-zone/no-companion-in-turn-one
    about: A keyframe agrees with the state that replay-zone/no-companion-in-turn-one leaves.
    covers: [replay.companion]
    from: replay-zone/no-companion-in-turn-one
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
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/companion-back-outside
    about: A keyframe agrees with the state that replay-zone/companion-back-outside leaves.
    covers: [replay.zone-clears, replay.listed]
    from: replay-zone/companion-back-outside
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:59   incomplete "end"

  - id: validate-zone/attached-on-stack
    about: A keyframe agrees with the state that replay-zone/attached-on-stack leaves.
    covers: [replay.zone-clears]
    from: replay-zone/attached-on-stack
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
      9:58     #5 "Rancor" battlefield "A" types enchantment
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/exiled-with-itself
    about: A keyframe agrees with the state that replay-zone/exiled-with-itself leaves.
    covers: [replay.zone-links, replay.zone-fields]
    from: replay-zone/exiled-with-itself
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" exile with #3
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/attacking-untapped
    about: A keyframe agrees with the state that replay-zone/attacking-untapped leaves.
    covers: [replay.zone-fields]
    from: replay-zone/attacking-untapped
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" battlefield "A" types creature pt 1/1
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/put-in-by-opponent
    about: A keyframe agrees with the state that replay-zone/put-in-by-opponent leaves.
    covers: [replay.zone-fields]
    from: replay-zone/put-in-by-opponent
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

  - id: validate-zone/link-id-is-prefix
    about: A keyframe agrees with the state that replay-zone/link-id-is-prefix leaves.
    covers: [replay.zone-links]
    from: replay-zone/link-id-is-prefix
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" graveyard "A"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" exile with #10
      9:58     #4 hand "B"
      9:58     #5 hand "B"
      9:58     #6 hand "B"
      9:58     #7 hand "B"
      9:58     #8 hand "B"
      9:58     #9 hand "B"
      9:58     #10 "Banishing Light" battlefield "B" types enchantment
      9:58   untap
      9:59     incomplete "end"

  - id: validate-zone/exiled-again
    about: A keyframe agrees with the state that replay-zone/exiled-again leaves.
    covers: [replay.zone-clears, replay.adventure]
    from: replay-zone/exiled-again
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
