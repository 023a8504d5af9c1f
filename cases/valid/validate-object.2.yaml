# `validate` shows no state, so these repeat replay-object with a keyframe that a wrong state fails.
cases:
  - id: validate-object/copy-of-unknown
    about: A keyframe agrees with the state that replay-object/copy-of-unknown leaves.
    covers: [replay.become-copy]
    from: replay-object/copy-of-unknown
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 battlefield "B" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/own-name-after-two-copies
    about: A keyframe agrees with the state that replay-object/own-name-after-two-copies leaves.
    covers: [replay.become-copy, replay.zone-name]
    from: replay-object/own-name-after-two-copies
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" graveyard "A"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Gray Ogre" battlefield "B" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/own-name-in-later-zones
    about: A keyframe agrees with the state that replay-object/own-name-in-later-zones leaves.
    covers: [replay.zone-name]
    from: replay-object/own-name-in-later-zones
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" hand "A"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/name-learnt-after-copying
    about: A keyframe agrees with the state that replay-object/name-learnt-after-copying leaves.
    covers: [replay.zone-name]
    from: replay-object/name-learnt-after-copying
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 "Clone" graveyard "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/copy-enters-battlefield
    about: A keyframe agrees with the state that replay-object/copy-enters-battlefield leaves.
    covers: [replay.zone-name]
    from: replay-object/copy-enters-battlefield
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
      9:58     #5 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/copy-outlasts-keyframe
    about: A keyframe agrees with the state that replay-object/copy-outlasts-keyframe leaves.
    covers: [replay.zone-name, replay.keyframe-objects]
    from: replay-object/copy-outlasts-keyframe
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" graveyard "A"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/goad-by-player
    about: A keyframe agrees with the state that replay-object/goad-by-player leaves.
    covers: [replay.goad]
    from: replay-object/goad-by-player
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 goaded "B" goaded "A"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/goad-by-object
    about: A keyframe agrees with the state that replay-object/goad-by-object leaves.
    covers: [replay.goad]
    from: replay-object/goad-by-object
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 goaded "B"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Gray Ogre" battlefield "B" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/goad-by-cost
    about: A stack block and a keyframe agree with the state that replay-object/goad-by-cost leaves.
    covers: [replay.goad]
    from: replay-object/goad-by-cost
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #4 controller "B"
      9:58     #4 untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 goaded "B"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/goad-by-ended-ability
    about: A keyframe agrees with the state that replay-object/goad-by-ended-ability leaves.
    covers: [replay.goad]
    from: replay-object/goad-by-ended-ability
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 goaded "B"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/goad-by-nobody
    about: A keyframe agrees with the state that replay-object/goad-by-nobody leaves.
    covers: [replay.goad]
    from: replay-object/goad-by-nobody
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

  - id: validate-object/goad-stays-with-player
    about: A keyframe agrees with the state that replay-object/goad-stays-with-player leaves.
    covers: [replay.goad]
    from: replay-object/goad-stays-with-player
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 goaded "B"
      9:58     #2 "Crusade" battlefield "A" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/end-goad
    about: A keyframe agrees with the state that replay-object/end-goad leaves.
    covers: [replay.end-goad]
    from: replay-object/end-goad
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 goaded "B"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/end-goad-of-nobody
    about: A keyframe agrees with the state that replay-object/end-goad-of-nobody leaves.
    covers: [replay.end-goad]
    from: replay-object/end-goad-of-nobody
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 goaded "B"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/end-goad-after-two
    about: A keyframe agrees with the state that replay-object/end-goad-after-two leaves.
    covers: [replay.goad, replay.end-goad]
    from: replay-object/end-goad-after-two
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

  - id: validate-object/goad-again
    about: A keyframe agrees with the state that replay-object/goad-again leaves.
    covers: [replay.goad, replay.end-goad]
    from: replay-object/goad-again
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 goaded "B" goaded "A"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/cease-and-untracked
    about: A keyframe agrees with the state that replay-object/cease-and-untracked leaves.
    covers: [replay.end, replay.listed]
    from: replay-object/cease-and-untracked
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58   untap
      9:59     incomplete "end"
