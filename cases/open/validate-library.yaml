cases:
  - id: validate-library/below-empty-and-back
    about: A keyframe has the state that the standard's parser gives after replay-library/below-empty-and-back.
    covers: [open.empty-library]
    decisions: ["S0001.3"]
    from: replay-library/below-empty-and-back
    replace: |
      9:59   incomplete "end"
    with: |
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 0
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Opt" library "A" top 1
      9:59   incomplete "end"

  - id: validate-library/same-position-stays
    about: A keyframe has the state that the standard's parser gives after replay-library/same-position-stays.
    covers: [open.same-position]
    decisions: ["S0001.4"]
    from: replay-library/same-position-stays
    replace: |
      9:59     incomplete "end"
    with: |
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 39
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Opt" exile
      9:58     #6 "Fog" library "A" top 2
      9:58   untap
      9:59     incomplete "end"
