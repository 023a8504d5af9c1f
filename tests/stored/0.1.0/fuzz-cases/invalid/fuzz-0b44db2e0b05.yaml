cases:
  - id: fuzz/0b44db2e0b05
    about: "Found by fuzzing with seed 1. On validate, accepted an invalid record."
    # Line 28: 0:18     #4 cast from hand
    # Line 29: 3:06     #4 move stack -> library top 256 by rule:resolve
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
      0:18     #4 cast from hand
      3:06     #4 move stack -> library top 256 by rule:resolve
      9:59     incomplete "end"
      *
    covers: [check.library-size]
    parses: true
    problems:
      - {line: 29, check: 19}
