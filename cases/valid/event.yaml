scene: ending
cases:
  - id: event/incomplete
    about: "`incomplete` gives its reason, and play may go on after it."
    covers: [statement.incomplete]
    scene: main
    lines: |
      0:01     incomplete "lost the log"
      0:01     "A" pass

  - id: event/day
    about: It becomes day.
    covers: [statement.day]
    scene: main
    lines: |
      0:01     day by #2

  - id: event/night
    about: It becomes night.
    covers: [statement.night]
    scene: main
    lines: |
      0:01     night by #2

  - id: event/game-draw
    about: "`game-draw` ends a drawn game."
    covers: [statement.game-draw, tag.result, file.result-line]
    tags: |
      [Result "1/2-1/2"]
    lines: |
      0:01   game-draw by rule:sba
      1/2-1/2

  - id: event/concede
    about: A player's `concede` ends the game.
    covers: [statement.concede, tag.result, file.result-line]
    tags: |
      [Result "0-1"]
    lines: |
      0:01   "A" concede
      0-1

  - id: event/lose
    about: A player's `lose` ends the game.
    covers: [statement.lose, tag.result, file.result-line]
    tags: |
      [Result "0-1"]
    lines: |
      0:01   "A" lose by rule:sba
      0-1

  - id: event/win
    about: A player's `win` ends the game.
    covers: [statement.win, tag.result, file.result-line]
    tags: |
      [Result "1-0"]
    lines: |
      0:01   "A" win by ?
      1-0
