cases:
  - id: validate-state/effect-changes-controller
    about: A keyframe has the state that the standard's parser gives after replay-state/effect-changes-controller.
    covers: [open.not-a-card]
    decisions: ["S0001.5"]
    from: replay-state/effect-changes-controller
    replace: |
      9:59     incomplete "end"
    with: |
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 effect of #2 "Crusade" ? controller "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/emblem-elsewhere
    about: A keyframe has the state that the standard's parser gives after replay-state/emblem-elsewhere.
    covers: [open.not-a-card]
    decisions: ["S0001.5"]
    from: replay-state/emblem-elsewhere
    replace: |
      9:59     incomplete "end"
    with: |
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 exile
      9:58     #6 ante
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/emblem-under-controller
    about: A keyframe has the state that the standard's parser gives after replay-state/emblem-under-controller.
    covers: [open.not-a-card]
    decisions: ["S0001.5"]
    from: replay-state/emblem-under-controller
    replace: |
      9:59     incomplete "end"
    with: |
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 command "A"
      9:58   untap
      9:59     incomplete "end"
