scene: ending
cases:
  - id: check-01-players/statements
    about: Statements name the two players, after an `incomplete` that suspends the checks on what they do.
    covers: [check.player]
    scene: main
    lines: |
      0:01     incomplete "gap"
      0:01     "A" roll d20 7
      0:01     "B" choose first "A"
      0:01     "A" mulligan
      0:01     "B" keep
      0:02     "A" priority
      0:02     "B" pass
      0:02     "A" choose number 3 by rule:sba
      0:02     "B" search library by #2
      0:02     "B" shuffle by #2
      0:02     "A" add {R}{G} by #1
      0:02     "A" pay {R} by cost:#3
      0:02     "A" lose-mana {G} by rule:empty-pool
      0:02     "B" life 20 -> 18 by #1
      0:02     "A" poison 0 -> 1 by #2
      0:02     "B" counters "energy" 0 -> 2 by #2
      0:02     #2 "Crusade" control "A" by #1
      0:02     #3 "Shock" look "B" by #2
      0:02     #1 "Bear Cub" end-goad "B" by #2

  - id: check-01-players/structure
    about: The deck, the turn and the keyframe name the two players.
    covers: [check.player]
    scene: body
    lines: |
      0:01 deck "B" unknown
      0:02 pregame
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:03 turn 1 "A"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03   upkeep
      0:03     incomplete "end"
      *

  - id: check-01-players/conceding
    about: A player of the game concedes.
    covers: [check.player]
    tags: |
      [Result "1-0"]
    lines: |
      0:01   "B" concede
      1-0

  - id: check-01-players/losing
    about: A player of the game loses.
    covers: [check.player]
    from: check-01-players/conceding
    replace: '"B" concede'
    with: '"B" lose by rule:sba'

  - id: check-01-players/winning
    about: A player of the game wins.
    covers: [check.player]
    tags: |
      [Result "0-1"]
    lines: |
      0:01   "B" win by ?
      0-1
