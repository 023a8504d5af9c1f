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

  - id: replay-object/goader-is-prefix
    about: "`end-goad` leaves a player whose name only starts with the one that it names."
    covers: [replay.end-goad]
    scene: body
    tags: |
      [Player1 "A"]
      [Player2 "AB"]
      [Perspective "A"]
    lines: |
      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "AB" life 20 poison 0 library 50
      0:01   new card #1 "Bear Cub" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear Cub" goad by "AB"
      0:01   #1 "Bear Cub" goad by "A"
      0:01   #1 "Bear Cub" end-goad "A" by rule:duration
      9:59   incomplete "end"
      *

  - id: replay-object/two-attachments
    about: Two objects stay attached to one, though one of them changes controller.
    covers: [replay.sets-object]
    lines: |
      0:01     new card #5 "Bonesplitter" owner "A" in battlefield types artifact
      0:01     new card #6 "Rancor" owner "A" in battlefield types enchantment
      0:01     #5 "Bonesplitter" attach #1 "Bear Cub" by #5
      0:01     #6 "Rancor" attach #1 "Bear Cub" by #6
      0:01     #6 "Rancor" control "B" by #2

  - id: replay-object/face-is-neither-part
    about: "`transform` clears a face that only starts like the front, and an empty one."
    covers: [replay.transform]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "A" in battlefield face "Delve" types land
      0:01     new card #6 "Delver // Insect" owner "A" in battlefield face "" types land
      0:01     #5 "Delver // Insect" transform by #2
      0:01     #6 "Delver // Insect" transform by #2

  - id: replay-object/almost-companions
    about: A companion needs exactly `sideboard`, and exactly its own ID as the cause.
    covers: [replay.companion]
    scene: bare
    lines: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   new card #2 "Yorion" owner "A" in outside "Sideboard"
      0:01   new hidden #3 owner "A" in outside "sideboard"
      0:01   new hidden #4 owner "A" in outside "sideboard"
      0:01   new hidden #5 owner "A" in outside "sideboard"
      0:01   new hidden #6 owner "A" in outside "sideboard"
      0:01   new hidden #7 owner "A" in outside "sideboard"
      0:01   new hidden #8 owner "A" in outside "sideboard"
      0:01   new hidden #9 owner "A" in outside "sideboard"
      0:01   new hidden #10 owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #10
      0:01   #2 "Yorion" reveal by #2
