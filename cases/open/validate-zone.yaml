cases:
  - id: validate-zone/exiled-with-itself
    about: A keyframe has the state that the standard's parser gives after replay-zone/exiled-with-itself.
    covers: [open.linked-to-itself]
    decisions: ["S0001.6"]
    from: replay-zone/exiled-with-itself
    replace: |
      9:59     incomplete "end"
    with: |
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
