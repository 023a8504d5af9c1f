scene: main
cases:
  - id: replay-library/below-empty-and-back
    about: A card leaves an empty library, and goes back.
    covers: [open.empty-library]
    decisions: ["S0001.3"]
    scene: bare
    lines: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 0
      0:01     player "B" life 20 poison 0 library 50
      0:01   new card #1 "Opt" owner "A" in library
      0:01   #1 "Opt" move library -> hand by ?
      0:01   #1 "Opt" move hand -> library top by ?

  - id: replay-library/below-zero
    about: Two cards are drawn from a library of one.
    covers: [open.empty-library]
    decisions: ["S0001.3"]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 1
      0:02     player "B" life 20 poison 0 library 50
      0:02   upkeep
      0:02     new hidden #5 owner "A" in library
      0:02     new hidden #6 owner "A" in library
      0:02     #5 move library -> hand as draw by #5
      0:02     #6 move library -> hand as draw by #5

  - id: replay-library/same-position-stays
    about: Two cards are introduced at one place in a library, and one of them leaves.
    covers: [open.same-position]
    decisions: ["S0001.4"]
    lines: |
      0:01     new card #5 "Opt" owner "A" in library top 2
      0:01     new card #6 "Fog" owner "A" in library top 2
      0:01     #5 "Opt" move library -> exile by #2
