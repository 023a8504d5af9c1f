scene: bare
cases:
  - id: file/one-game
    about: A game is its tags, an empty line, its body and a result line.
    covers: [file.game, file.line-end, file.result-line]
    lines: |
      0:01   "A" keep
      0:01   "B" keep

  - id: file/shortest
    about: A short game has a deck, a pregame and an ending.
    covers: [file.game]
    scene: body
    lines: |
      0:00 deck "A" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   incomplete "end"
      *
