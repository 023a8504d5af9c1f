cases:
  - id: fuzz/20077d196df0
    about: "Found by fuzzing with seed 1. On parse, the adapter reported an error."
    # Line 28: -     (
    # Line 29: -       #1 goad
    # Line 30: -     )
    record: |
      [Mtgr "0.3.0"]
      [Event "Case"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "A"]
      [Player2 "B"]
      [Result "*"]
      [Format "Legacy"]
      [Match "case"]
      [Game "1"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:00 turn 1 "A"
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:00   precombat-main
      0:00     new card #1 "Bear Cub" owner "A" in battlefield types creature pt 2/2
      0:00     new card #2 "Crusade" owner "B" in battlefield types enchantment
      0:00     new card #3 "Shock" owner "A" in hand
      0:00     new hidden #4 owner "B" in hand
      -     (
      -       #1 goad
      -     )
      9:59     incomplete "end"
      *
