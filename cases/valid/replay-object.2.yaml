scene: main
cases:
  - id: replay-object/counter-names-are-exact
    about: Counters whose names differ only by a space are different counters.
    covers: [replay.counters]
    lines: |
      0:01     #1 "Bear Cub" counters "time" 0 -> 1 by #2
      0:01     #1 "Bear Cub" counters "time " 0 -> 2 by #2
      0:01     #1 "Bear Cub" counters " time" 0 -> 3 by #2

  - id: replay-object/companion-revealed-again
    about: A companion stays one when it is revealed for another cause.
    covers: [replay.companion]
    scene: bare
    lines: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #1
      0:01   #1 "Lurrus" reveal by "A"
