scene: main
cases:
  - id: check-19/as-deep-as-library
    about: A card goes `top 40` into a library of 40 other cards.
    covers: [check.library-size]
    decisions: ["0045.1"]
    lines: |
      0:01     #3 "Shock" move hand -> library top 40 by #2

  - id: check-19/owners-library
    about: The library that counts is the owner's, not the controller's or the active player's.
    covers: [check.library-size, replay.library-owner]
    lines: |
      0:01     #2 "Crusade" control "A" by #1
      0:01     #2 "Crusade" move battlefield -> library top 50 by #1

  - id: check-19/within-library
    about: A card that moves within a library of 40 finds 39 others.
    covers: [check.library-size, replay.library-owner]
    lines: |
      0:01     new hidden #5 owner "A" in library top 1
      0:01     #5 move library -> library top 39 by #2

  - id: check-19/spell-as-deep-as-library
    about: A spell that goes from the stack finds all 40 cards of the library to be others.
    covers: [check.library-size]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" move stack -> library top 40 by rule:resolve

  - id: check-19/after-draw
    about: The size is that after the moves so far.
    covers: [check.library-size]
    lines: |
      0:01     new hidden #5 owner "A" in library
      0:01     #5 move library -> hand as draw by rule:draw
      0:01     #3 "Shock" move hand -> library top 39 by #2
      0:01     #5 move hand -> library top 40 by #2

  - id: check-19/small-library
    about: "`top 2` needs two other cards, while `top` and `bottom` need none."
    covers: [check.library-size]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 0
      0:02     player "B" life 20 poison 0 library 0
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep
      0:02     #1 "Bear Cub" move battlefield -> library top by #2
      0:02     #3 "Shock" move hand -> library bottom by #2
      0:02     new hidden #5 owner "A" in hand
      0:02     #5 move hand -> library top 2 by #2
      0:02     #4 move hand -> library bottom ? by #2
