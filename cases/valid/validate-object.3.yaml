# `validate` shows no state, so these repeat replay-object with a keyframe that a wrong state fails.
cases:
  - id: validate-object/links-to-ended
    about: A keyframe agrees with the state that replay-object/links-to-ended leaves.
    covers: [replay.end]
    from: replay-object/links-to-ended
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #3 "Shock" exile with #2
      9:58     #4 hand "B"
      9:58     #5 "Rancor" battlefield "A" types enchantment attached #1
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/token-outside-battlefield
    about: A keyframe agrees with the state that replay-object/token-outside-battlefield leaves.
    covers: [replay.no-effect]
    from: replay-object/token-outside-battlefield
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
      9:58     #5 "Soldier" graveyard "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/combat-changes-nothing
    about: A keyframe agrees with the state that replay-object/combat-changes-nothing leaves.
    covers: [replay.no-effect]
    from: replay-object/combat-changes-nothing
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
      9:58     #5 "Jace Beleren" battlefield "B" types planeswalker counters "loyalty" 3
      9:58     #6 "Wall" battlefield "B" types creature pt 0/1
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/resolve-changes-nothing
    about: A stack block and a keyframe agree with the state that replay-object/resolve-changes-nothing leaves.
    covers: [replay.no-effect]
    from: replay-object/resolve-changes-nothing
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
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/fizzle-changes-nothing
    about: A stack block and a keyframe agree with the state that replay-object/fizzle-changes-nothing leaves.
    covers: [replay.no-effect]
    from: replay-object/fizzle-changes-nothing
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #5 triggered of #1 "Bear Cub" ? controller "A"
      9:58     #5 untracked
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

  - id: validate-object/countered-changes-nothing
    about: A stack block and a keyframe agree with the state that replay-object/countered-changes-nothing leaves.
    covers: [replay.no-effect]
    from: replay-object/countered-changes-nothing
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #5 triggered of #1 "Bear Cub" ? controller "A"
      9:58         #3 "Shock" controller "A"
      9:58     #5 untracked
      9:58     #3 "Shock" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/seeing-changes-nothing
    about: A keyframe agrees with the state that replay-object/seeing-changes-nothing leaves.
    covers: [replay.no-effect]
    from: replay-object/seeing-changes-nothing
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

  - id: validate-object/players-change-nothing
    about: A keyframe agrees with the state that replay-object/players-change-nothing leaves.
    covers: [replay.no-effect]
    from: replay-object/players-change-nothing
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

  - id: validate-object/steps-change-nothing
    about: A keyframe agrees with the state that replay-object/steps-change-nothing leaves.
    covers: [replay.no-effect]
    from: replay-object/steps-change-nothing
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment tapped
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 effect of #1 "Bear Cub" ? controller "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/choices-leave-no-trace
    about: A keyframe agrees with the state that replay-object/choices-leave-no-trace leaves.
    covers: [replay.choices, replay.no-effect]
    from: replay-object/choices-leave-no-trace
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

  - id: validate-object/delve-and-convoke
    about: A stack block and a keyframe agree with the state that replay-object/delve-and-convoke leaves.
    covers: [replay.play-cast, replay.sets-object]
    from: replay-object/delve-and-convoke
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #6 "Hogaak, Arisen Necropolis" controller "A"
      9:58     #6 "Hogaak, Arisen Necropolis" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 tapped
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Opt" exile
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/copy-keeps-face
    about: A keyframe agrees with the state that replay-object/copy-keeps-face leaves.
    covers: [replay.become-copy]
    from: replay-object/copy-keeps-face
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
      9:58     #5 "Bear Cub" battlefield "A" face "Insect" types creature pt 3/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/identified-in-place
    about: A keyframe agrees with the state that replay-object/identified-in-place leaves.
    covers: [replay.sets-object]
    from: replay-object/identified-in-place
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
      9:58     #5 "Opt" library "B" top 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/goad-outlasts-control
    about: A keyframe agrees with the state that replay-object/goad-outlasts-control leaves.
    covers: [replay.sets-object, replay.goad]
    from: replay-object/goad-outlasts-control
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "B" types creature pt 2/2 goaded "B"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/special-keeps-companion
    about: A keyframe agrees with the state that replay-object/special-keeps-companion leaves.
    covers: [replay.no-effect, replay.companion]
    from: replay-object/special-keeps-companion
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Yorion" outside "sideboard" "A" companion
      9:59   incomplete "end"
