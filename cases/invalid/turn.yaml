cases:
  - id: turn/without-word-turn
    about: A `turn` line needs the word `turn`.
    covers: [statement.turn]
    from: turn/two
    replace: "turn 1"
    with: "1"
    check: 1

  - id: turn/without-number
    about: A `turn` line needs its number.
    covers: [statement.turn]
    from: turn/two
    replace: "turn 1"
    with: "turn"
    check: 1

  - id: turn/number-negative
    about: The number in a `turn` line has no sign.
    covers: [statement.turn]
    from: turn/two
    replace: "turn 1"
    with: "turn -1"
    check: 1

  - id: turn/without-player
    about: A `turn` line needs its player.
    covers: [statement.turn]
    from: turn/two
    replace: 'turn 1 "B"'
    with: "turn 1"
    check: 1

  - id: turn/player-unknown
    about: The player in a `turn` line is a string, never `?`.
    covers: [statement.turn]
    from: turn/two
    replace: 'turn 1 "B"'
    with: "turn 1 ?"
    check: 1

  - id: turn/player-before-number
    about: A turn's number comes before its player.
    covers: [statement.turn]
    from: turn/two
    replace: 'turn 1 "B"'
    with: 'turn "B" 1'
    check: 1

  - id: turn/with-step
    about: A step has a line of its own.
    covers: [statement.turn]
    from: turn/two
    replace: 'turn 1 "B"'
    with: 'turn 1 "B" untap'
    check: 1

  - id: turn/pregame-with-argument
    about: "`pregame` is the word alone."
    covers: [statement.pregame]
    from: turn/two
    replace: "pregame"
    with: 'pregame "A"'
    check: 1
