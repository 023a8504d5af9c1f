scene: main
cases:
  - id: replay-library/two-digit-leaves
    about: Position 10 is further from its end than 9, and 2 is not further than 10.
    covers: [replay.library-leave]
    lines: |
      0:01     new hidden #5 owner "A" in library top 9
      0:01     new hidden #6 owner "A" in library top 10
      0:01     new hidden #7 owner "A" in library bottom 2
      0:01     new hidden #8 owner "A" in library bottom 10
      0:01     #5 move library -> exile by #2
      0:01     #8 move library -> exile by #2

  - id: replay-library/two-digit-enters
    about: A card put tenth pushes the cards at 10 or more, and not the card at 2.
    covers: [replay.library-nth]
    lines: |
      0:01     new hidden #5 owner "A" in library top 2
      0:01     new hidden #6 owner "A" in library top 10
      0:01     #3 "Shock" move hand -> library top 10 by #2
      0:01     #1 "Bear Cub" move battlefield -> library top 9 by #2

  - id: replay-library/outside-named-library
    about: "`outside \"library\"` is no library, so a shuffle ends nothing there."
    covers: [replay.shuffle]
    lines: |
      0:01     new card #5 "Opt" owner "A" in outside "library"
      0:01     "A" shuffle by #2
      0:01     #5 "Opt" move outside "library" -> hand by #2
