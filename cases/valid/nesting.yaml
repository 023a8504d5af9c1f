scene: body
cases:
  - id: nesting/every-level
    about: Every kind of line stands under its parent, and a line may close several levels at once.
    covers: [nest.top, nest.deck, nest.pregame, nest.turn, nest.step, nest.keyframe, nest.priority, nest.stack]
    lines: |
      0:01 deck "A"
      0:01   main 40 "Opt"
      0:01 pregame
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   "A" keep
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     round-clock 50:00
      0:01   upkeep
      0:01     new card #1 "Opt" owner "A" in hand
      0:01     ACME_ping
      0:01     #1 "Opt" cast from hand
      0:01     "A" priority
      0:01       stack
      0:01         #1 "Opt" controller "A"
      0:01   draw
      0:01     "B" pass
      0:01     incomplete "end"
      *
