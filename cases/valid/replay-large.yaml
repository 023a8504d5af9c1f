# Numbers at the edges of narrow integers, where replay and the checks count with them.
scene: main
cases:
  - id: replay-large/turn-256
    about: The turn number goes up by one, past what a byte can hold.
    covers: [replay.sets-game, check.turn-number]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 255 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01 turn 256 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep

  - id: replay-large/turn-65536
    about: The turn number goes up by one, past what 16 bits can hold.
    covers: [replay.sets-game, check.turn-number]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 65535 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01 turn 65536 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep

  - id: replay-large/turn-16777217
    about: The turn number goes up by one, past what a float can hold.
    covers: [replay.sets-game, check.turn-number]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 16777216 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01 turn 16777217 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep

  - id: replay-large/turn-far-ahead
    about: After a gap the turn number may rise by any amount, here one that is 0 in 16 bits.
    covers: [replay.sets-game, check.turn-number]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 2147418113 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep

  - id: replay-large/library-128
    about: One library grows to 128 cards and the other shrinks from that, past what a signed byte can hold.
    covers: [replay.library-enter, replay.library-leave]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 127
      0:01     player "B" life 20 poison 0 library 128
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01     #3 "Shock" move hand -> library bottom by #2
      0:01     new hidden #5 owner "B" in library
      0:01     #5 move library -> hand as draw by #2

  - id: replay-large/library-256
    about: One library grows to 256 cards and the other shrinks from that, past what a byte can hold.
    covers: [replay.library-enter, replay.library-leave]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 255
      0:01     player "B" life 20 poison 0 library 256
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01     #3 "Shock" move hand -> library bottom by #2
      0:01     new hidden #5 owner "B" in library
      0:01     #5 move library -> hand as draw by #2

  - id: replay-large/library-32768
    about: One library grows to 32,768 cards and the other shrinks from that, past what 16 signed bits can hold.
    covers: [replay.library-enter, replay.library-leave]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 32767
      0:01     player "B" life 20 poison 0 library 32768
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01     #3 "Shock" move hand -> library bottom by #2
      0:01     new hidden #5 owner "B" in library
      0:01     #5 move library -> hand as draw by #2

  - id: replay-large/library-65536
    about: One library grows to 65,536 cards and the other shrinks from that, past what 16 bits can hold.
    covers: [replay.library-enter, replay.library-leave]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 65535
      0:01     player "B" life 20 poison 0 library 65536
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01     #3 "Shock" move hand -> library bottom by #2
      0:01     new hidden #5 owner "B" in library
      0:01     #5 move library -> hand as draw by #2

  - id: replay-large/library-16777217
    about: One library grows to 16,777,217 cards and the other shrinks from that, past what a float can hold.
    covers: [replay.library-enter, replay.library-leave]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 16777216
      0:01     player "B" life 20 poison 0 library 16777217
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01     #3 "Shock" move hand -> library bottom by #2
      0:01     new hidden #5 owner "B" in library
      0:01     #5 move library -> hand as draw by #2

  - id: replay-large/positions-pushed
    about: Cards that enter push others past what a byte, 16 bits and a float can hold.
    covers: [replay.library-end]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 2000000000
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01     new hidden #5 owner "A" in library top 255
      0:01     new hidden #6 owner "A" in library top 65535
      0:01     new hidden #7 owner "A" in library top 16777216
      0:01     new hidden #8 owner "A" in library bottom 255
      0:01     new hidden #9 owner "A" in library bottom 65535
      0:01     new hidden #10 owner "A" in library bottom 16777216
      0:01     #3 "Shock" move hand -> library top by #2
      0:01     #1 "Bear Cub" move battlefield -> library bottom by #2

  - id: replay-large/positions-closer
    about: A card that leaves brings closer only those further from its end, whatever their low bits.
    covers: [replay.library-leave]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 2000000000
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01     new hidden #5 owner "A" in library top 9
      0:01     new hidden #6 owner "A" in library top 100
      0:01     new hidden #7 owner "A" in library top 256
      0:01     new hidden #8 owner "A" in library top 257
      0:01     new hidden #9 owner "A" in library top 65536
      0:01     new hidden #10 owner "A" in library top 16777218
      0:01     #6 move library -> exile by #2

  - id: replay-large/nth
    about: A card enters far down, where the size of the library decides which cards it pushes.
    covers: [replay.library-nth, check.library-size]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 65540
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01     new hidden #5 owner "A" in library top 3
      0:01     new hidden #6 owner "A" in library top 300
      0:01     new hidden #7 owner "A" in library top 65538
      0:01     new hidden #8 owner "A" in library bottom 2
      0:01     new hidden #9 owner "A" in library bottom 4
      0:01     new hidden #10 owner "A" in library bottom 5
      0:01     new hidden #11 owner "A" in library bottom 256
      0:01     #3 "Shock" move hand -> library top 65537 by #2

  - id: replay-large/nth-in-large-library
    about: A library of 65,536 cards is not empty.
    covers: [check.library-size, replay.library-nth]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 65536
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01     #3 "Shock" move hand -> library top 3 by #2

  - id: replay-large/draw-above-far-cards
    about: Cards at 257 and 65,537 from the top are not the top card.
    covers: [check.top-card, replay.library-leave-unknown]
    lines: |
      0:01     incomplete "gap"
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 70000
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01     new hidden #5 owner "A" in library top 257
      0:01     new hidden #6 owner "A" in library top 65537
      0:01     new hidden #7 owner "A" in library
      0:01     #7 move library -> hand as draw by #2

  - id: replay-large/late-times
    about: The last two milliseconds that a reader must hold.
    covers: [check.time-order]
    scene: ending
    lines: |
      35791:23.646   "A" keep
      35791:23.647   "B" concede
      1-0
    tags: |
      [Result "1-0"]
