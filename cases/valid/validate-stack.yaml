# `validate` shows no state, so these repeat replay-stack with a keyframe that a wrong state fails.
cases:
  - id: validate-stack/spell-copy
    about: A stack block and a keyframe agree with the state that replay-stack/spell-copy leaves.
    covers: [replay.copy]
    from: replay-stack/spell-copy
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #6 "Fire // Ice" controller "B" x 2 target "B"
      9:58         #5 "Fire // Ice" face "Fire" controller "A" x 2 target "B"
      9:58     #6 "Fire // Ice" untracked
      9:58     #5 "Fire // Ice" untracked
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

  - id: validate-stack/copy-of-fused
    about: A stack block and a keyframe agree with the state that replay-stack/copy-of-fused leaves.
    covers: [replay.copy]
    from: replay-stack/copy-of-fused
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #6 "Wear // Tear" controller "A"
      9:58         #5 "Wear // Tear" fused controller "A"
      9:58     #6 "Wear // Tear" untracked
      9:58     #5 "Wear // Tear" untracked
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

  - id: validate-stack/ability-copy
    about: A stack block and a keyframe agree with the state that replay-stack/ability-copy leaves.
    covers: [replay.copy]
    from: replay-stack/ability-copy
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #6 loyalty of #1 "Bear Cub" "Scry 1." controller "B" mode "Up" target #2 "Crusade"
      9:58         #5 loyalty of #1 "Bear Cub" "Scry 1." controller "A" mode "Up" target #2 "Crusade"
      9:58     #6 untracked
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

  - id: validate-stack/retarget
    about: A stack block and a keyframe agree with the state that replay-stack/retarget leaves.
    covers: [replay.retarget]
    from: replay-stack/retarget
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #5 "Shock" controller "A" x 2 target "B" target "A"
      9:58         #3 "Shock" controller "A" target #1 "Bear Cub" x 2 target #2 "Crusade"
      9:58     #5 "Shock" untracked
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

  - id: validate-stack/retarget-keeps-mode
    about: A stack block and a keyframe agree with the state that replay-stack/retarget-keeps-mode leaves.
    covers: [replay.retarget]
    from: replay-stack/retarget-keeps-mode
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #5 "Shock" controller "A" mode "Burn" object #1 "Bear Cub" target "A"
      9:58         #3 "Shock" controller "A" mode "Burn" object #1 "Bear Cub" target "B"
      9:58     #5 "Shock" untracked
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

  - id: validate-stack/retarget-ability
    about: A stack block and a keyframe agree with the state that replay-stack/retarget-ability leaves.
    covers: [replay.retarget]
    from: replay-stack/retarget-ability
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #6 triggered of #1 "Bear Cub" ? controller "A" target "A"
      9:58         #5 triggered of #1 "Bear Cub" ? controller "A" target "B"
      9:58     #6 untracked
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

  - id: validate-stack/choose-on-copy
    about: A stack block and a keyframe agree with the state that replay-stack/choose-on-copy leaves.
    covers: [replay.retarget, replay.choices]
    from: replay-stack/choose-on-copy
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #5 "Shock" controller "A" x 2 target "A"
      9:58         #3 "Shock" controller "A" target "B"
      9:58     #5 "Shock" untracked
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

  - id: validate-stack/original-chooses-later
    about: A stack block and a keyframe agree with the state that replay-stack/original-chooses-later leaves.
    covers: [replay.copy]
    from: replay-stack/original-chooses-later
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #5 "Shock" controller "A" target "B"
      9:58         #3 "Shock" controller "A" target "B" target "A"
      9:58     #5 "Shock" untracked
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

  - id: validate-stack/copy-of-copy
    about: A stack block and a keyframe agree with the state that replay-stack/copy-of-copy leaves.
    covers: [replay.copy, replay.retarget]
    from: replay-stack/copy-of-copy
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #7 "Shock" controller "A" target #1 "Bear Cub"
      9:58         #6 "Shock" controller "A" target "A"
      9:58         #5 "Shock" controller "A" target "A"
      9:58         #3 "Shock" controller "A" target "B"
      9:58     #7 "Shock" untracked
      9:58     #6 "Shock" untracked
      9:58     #5 "Shock" untracked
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

  - id: validate-stack/copy-cast-from-exile
    about: A stack block and a keyframe agree with the state that replay-stack/copy-cast-from-exile leaves.
    covers: [replay.copy, replay.zone-stack]
    from: replay-stack/copy-cast-from-exile
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #5 "Shock" controller "A" target "A" target #1 "Bear Cub"
      9:58         #3 "Shock" controller "A" target "B"
      9:58     #5 "Shock" untracked
      9:58     #3 "Shock" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #4 hand "B"
      9:58     #6 "Shock" exile
      9:58   untap
      9:59     incomplete "end"

  - id: validate-stack/copy-in-exile-inherits-nothing
    about: A stack block and a keyframe agree with the state that replay-stack/copy-in-exile-inherits-nothing leaves.
    covers: [replay.copy]
    from: replay-stack/copy-in-exile-inherits-nothing
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #6 "Shock" controller "A"
      9:58         #3 "Shock" controller "A" target "B"
      9:58     #6 "Shock" untracked
      9:58     #3 "Shock" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #4 hand "B"
      9:58     #5 "Shock" exile
      9:58   untap
      9:59     incomplete "end"

  - id: validate-stack/copy-becomes-permanent
    about: A stack block and a keyframe agree with the state that replay-stack/copy-becomes-permanent leaves.
    covers: [replay.copy, replay.play-cast]
    from: replay-stack/copy-becomes-permanent
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #5 "Gray Ogre" controller "A"
      9:58     #5 "Gray Ogre" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #6 "Gray Ogre" battlefield "A" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-stack/cast-again
    about: A stack block and a keyframe agree with the state that replay-stack/cast-again leaves.
    covers: [replay.zone-stack, replay.zone-fields]
    from: replay-stack/cast-again
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #5 "Wear // Tear" controller "A" target "A"
      9:58     #5 "Wear // Tear" untracked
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

  - id: validate-stack/choices-before-cast
    about: A stack block and a keyframe agree with the state that replay-stack/choices-before-cast leaves.
    covers: [replay.zone-stack]
    from: replay-stack/choices-before-cast
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #4 controller "B"
      9:58         #3 "Shock" controller "A"
      9:58     #4 untracked
      9:58     #3 "Shock" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58   untap
      9:59     incomplete "end"

  - id: validate-stack/fused-does-not-last
    about: A stack block and a keyframe agree with the state that replay-stack/fused-does-not-last leaves.
    covers: [replay.zone-fields]
    from: replay-stack/fused-does-not-last
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #5 "Wear // Tear" controller "A"
      9:58     #5 "Wear // Tear" untracked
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

  - id: validate-stack/target-that-moved
    about: A stack block and a keyframe agree with the state that replay-stack/target-that-moved leaves.
    covers: [replay.choices]
    from: replay-stack/target-that-moved
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #3 "Shock" controller "A" target #1 "Bear Cub"
      9:58     #3 "Shock" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" hand "A"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-stack/copy-of-departed-spell
    about: A stack block and a keyframe agree with the state that replay-stack/copy-of-departed-spell leaves.
    covers: [replay.copy, replay.zone-stack]
    from: replay-stack/copy-of-departed-spell
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #5 "Shock" controller "A" target "B"
      9:58     #5 "Shock" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" graveyard "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-stack/stack-to-stack
    about: A stack block and a keyframe agree with the state that replay-stack/stack-to-stack leaves.
    covers: [replay.zone-stack]
    from: replay-stack/stack-to-stack
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #3 "Shock" controller "A"
      9:58         #5 "Opt" controller "B"
      9:58     #3 "Shock" untracked
      9:58     #5 "Opt" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"
