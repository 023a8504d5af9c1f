cases:
  - id: event/incomplete-without-word
    about: An `incomplete` line needs the word `incomplete`.
    covers: [statement.incomplete]
    from: event/incomplete
    replace: 'incomplete "lost the log"'
    with: '"lost the log"'
    check: 1

  - id: event/incomplete-without-reason
    about: An `incomplete` line needs its reason.
    covers: [statement.incomplete]
    from: event/incomplete
    replace: 'incomplete "lost the log"'
    with: "incomplete"
    check: 1

  - id: event/incomplete-reason-unknown
    about: The reason in an `incomplete` line is a string, never `?`.
    covers: [statement.incomplete]
    from: event/incomplete
    replace: 'incomplete "lost the log"'
    with: "incomplete ?"
    check: 1

  - id: event/incomplete-two-reasons
    about: "`incomplete` has one reason."
    covers: [statement.incomplete]
    from: event/incomplete
    replace: '"lost the log"'
    with: '"lost" "the log"'
    check: 1

  - id: event/day-with-player
    about: "`day` is the word alone."
    covers: [statement.day]
    from: event/day
    replace: "day by"
    with: 'day "A" by'
    check: 1

  - id: event/day-of-player
    about: "`day` is about the game, not a player."
    covers: [statement.day]
    from: event/day
    replace: "day by"
    with: '"A" day by'
    check: 1

  - id: event/night-with-player
    about: "`night` is the word alone."
    covers: [statement.night]
    from: event/night
    replace: "night by"
    with: 'night "A" by'
    check: 1

  - id: event/neither
    about: Nothing says that it is neither day nor night.
    covers: [nest.step]
    from: event/night
    replace: "night by"
    with: "neither by"
    check: 1

  - id: event/cause-alone
    about: A cause needs a statement before it.
    covers: [line.form]
    from: event/night
    replace: "night by"
    with: "by"
    check: 1

  - id: event/game-draw-as-draw
    about: A drawn game is `game-draw`, not `draw`.
    covers: [statement.game-draw]
    from: event/game-draw
    replace: "game-draw"
    with: "draw"
    check: 1

  - id: event/game-draw-of-player
    about: "`game-draw` is about the game, not a player."
    covers: [statement.game-draw]
    from: event/game-draw
    replace: "game-draw"
    with: '"A" game-draw'
    check: 1

  - id: event/game-draw-with-reason
    about: "`game-draw` is the word alone."
    covers: [statement.game-draw]
    from: event/game-draw
    replace: "game-draw"
    with: 'game-draw "loop"'
    check: 1

  - id: event/concede-without-player
    about: A `concede` line needs its player.
    covers: [statement.concede]
    from: event/concede
    replace: '"A" concede'
    with: "concede"
    check: 1

  - id: event/concede-of-unknown
    about: A `concede` line starts with a name, never `?`.
    covers: [statement.concede]
    from: event/concede
    replace: '"A" concede'
    with: "? concede"
    check: 1

  - id: event/concede-of-object
    about: A `concede` line is about a player, never an object.
    covers: [statement.concede]
    from: event/concede
    replace: '"A" concede'
    with: '#1 "Bear Cub" concede'
    check: 1

  - id: event/concede-without-verb
    about: A `concede` line needs the word `concede`.
    covers: [statement.concede]
    from: event/concede
    replace: '"A" concede'
    with: '"A"'
    check: 1

  - id: event/lose-without-player
    about: A `lose` line needs its player.
    covers: [statement.lose]
    from: event/lose
    replace: '"A" lose'
    with: "lose"
    check: 1

  - id: event/lose-of-unknown
    about: A `lose` line starts with a name, never `?`.
    covers: [statement.lose]
    from: event/lose
    replace: '"A" lose'
    with: "? lose"
    check: 1

  - id: event/lose-of-object
    about: A `lose` line is about a player, never an object.
    covers: [statement.lose]
    from: event/lose
    replace: '"A" lose'
    with: '#1 "Bear Cub" lose'
    check: 1

  - id: event/lose-without-verb
    about: A `lose` line needs the word `lose`.
    covers: [statement.lose]
    from: event/lose
    replace: '"A" lose'
    with: '"A"'
    check: 1

  - id: event/win-without-player
    about: A `win` line needs its player.
    covers: [statement.win]
    from: event/win
    replace: '"A" win'
    with: "win"
    check: 1

  - id: event/win-of-unknown
    about: A `win` line starts with a name, never `?`.
    covers: [statement.win]
    from: event/win
    replace: '"A" win'
    with: "? win"
    check: 1

  - id: event/win-of-object
    about: A `win` line is about a player, never an object.
    covers: [statement.win]
    from: event/win
    replace: '"A" win'
    with: '#1 "Bear Cub" win'
    check: 1

  - id: event/win-without-verb
    about: A `win` line needs the word `win`.
    covers: [statement.win]
    from: event/win
    replace: '"A" win'
    with: '"A"'
    check: 1

  - id: event/win-with-reason
    about: "`win` is the word alone."
    covers: [statement.win]
    from: event/win
    replace: '"A" win'
    with: '"A" win "poison"'
    check: 1
