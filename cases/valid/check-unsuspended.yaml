scene: ending
cases:
  - id: check-unsuspended/events
    about: These lines follow an `incomplete`, and meet the checks that it does not suspend.
    covers: [validate.suspension]
    scene: main
    lines: |
      0:01     incomplete "gap"
      0:01     new hidden #5 owner "B" in hand
      0:01     #5 untracked
      0:01     new card #6 ? owner "B" in hand
      0:01     #6 cast from hand
      0:02     "B" pass
      0:02     #1 "Bear Cub" counters "oil" 0 -> 1 by #2
      0:02     #4 reveal by "A"
      0:02     #4 identify "Opt"
      0:02     #3 "Shock" move hand -> battlefield types creature pt 2/2 by #1 replacement #2
      -     (
      -       "A" pass
      -     )
      0:02     "A" roll 3

  - id: check-unsuspended/ending
    about: A game with an `incomplete` in it goes on to a concession.
    covers: [validate.suspension]
    tags: |
      [Result "1-0"]
    lines: |
      0:01   incomplete "gap"
      0:02 turn 1 "A"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02   upkeep
      0:02     incomplete "another gap"
      0:02     "B" concede
      1-0
