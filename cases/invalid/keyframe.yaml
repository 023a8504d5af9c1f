cases:
  - id: keyframe/player-without-word
    about: A player's entry needs the word `player`.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: 'player "B"'
    with: '"B"'
    check: 1

  - id: keyframe/player-without-name
    about: A player's entry needs its name.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: 'player "B"'
    with: "player"
    check: 1

  - id: keyframe/player-name-unknown
    about: The name in a player's entry is a string, never `?`.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: 'player "B"'
    with: "player ?"
    check: 1

  - id: keyframe/player-without-life-clause
    about: A player's entry needs its `life` clause.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: '"B" life 17'
    with: '"B"'
    check: 1

  - id: keyframe/player-without-word-life
    about: A player's entry needs the word `life`.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: '"B" life'
    with: '"B"'
    check: 1

  - id: keyframe/player-without-life
    about: In a player's entry, `life` needs its value.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "life 17"
    with: "life"
    check: 1

  - id: keyframe/player-without-poison-clause
    about: A player's entry needs its `poison` clause.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "17 poison 3"
    with: "17"
    check: 1

  - id: keyframe/player-without-word-poison
    about: A player's entry needs the word `poison`.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "17 poison"
    with: "17"
    check: 1

  - id: keyframe/player-without-poison
    about: In a player's entry, `poison` needs its value.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "poison 3"
    with: "poison"
    check: 1

  - id: keyframe/player-poison-negative
    about: The poison in a player's entry has no sign.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "poison 3"
    with: "poison -3"
    check: 1

  - id: keyframe/player-without-library-clause
    about: A player's entry needs its `library` clause.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "3 library 48"
    with: "3"
    check: 1

  - id: keyframe/player-without-word-library
    about: A player's entry needs the word `library`.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "3 library"
    with: "3"
    check: 1

  - id: keyframe/player-without-library-size
    about: In a player's entry, `library` needs its library size.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "library 48"
    with: "library"
    check: 1

  - id: keyframe/player-library-size-negative
    about: The library size in a player's entry has no sign.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "library 48"
    with: "library -48"
    check: 1

  - id: keyframe/player-poison-before-life
    about: Life comes before poison.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "life 17 poison 3"
    with: "poison 3 life 17"
    check: 1

  - id: keyframe/player-library-before-poison
    about: Poison comes before the library.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "poison 3 library 48"
    with: "library 48 poison 3"
    check: 1

  - id: keyframe/player-library-unknown
    about: A library's size is never `?`.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "library 48"
    with: "library ?"
    check: 1

  - id: keyframe/player-life-unknown
    about: A life total is never `?`.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "life 17"
    with: "life ?"
    check: 1

  - id: keyframe/player-with-hand
    about: A player's entry has no hand size.
    covers: [statement.keyframe-player]
    from: keyframe/player
    replace: "library 48"
    with: "library 48 hand 7"
    check: 1

  - id: keyframe/with-argument
    about: "`keyframe` is the word alone."
    covers: [statement.keyframe]
    from: keyframe/player
    replace: "0:01   keyframe"
    with: "0:01   keyframe 2"
    check: 1

  - id: keyframe/counters-sharing-word
    about: Each counter has its own `counters`.
    covers: [clause.counters]
    from: keyframe/player-counters
    replace: '"energy" 2'
    with: '"energy" 2 "rad" 1'
    check: 1

  - id: keyframe/counters-alone
    about: The word `counters` needs a name and a count.
    covers: [clause.counters]
    from: keyframe/player-counters
    replace: 'counters "energy" 2'
    with: "counters"
    check: 1

  - id: keyframe/player-clock-with-name
    about: The clock in a player's entry names no player.
    covers: [statement.keyframe-player]
    from: keyframe/player-clock
    replace: "clock 0:00"
    with: 'clock "B" 0:00'
    check: 1

  - id: keyframe/player-clock-before-counters
    about: In a player's entry, `counters` comes before `clock`.
    covers: [statement.keyframe-player]
    from: keyframe/player-every-clause
    replace: '50 counters "rad" 11 clock 21:30.25'
    with: '50 clock 21:30.25 counters "rad" 11'
    check: 1

  - id: keyframe/player-without-word-counters
    about: A player's entry needs the word `counters` to start that clause.
    covers: [statement.keyframe-player]
    from: keyframe/player-every-clause
    replace: "50 counters"
    with: "50"
    check: 1

  - id: keyframe/player-without-counter-name
    about: In a player's entry, `counters` needs its counter name.
    covers: [statement.keyframe-player]
    from: keyframe/player-every-clause
    replace: 'counters "rad"'
    with: "counters"
    check: 1

  - id: keyframe/player-counter-name-unknown
    about: The counter name in a player's entry is a string, never `?`.
    covers: [statement.keyframe-player]
    from: keyframe/player-every-clause
    replace: 'counters "rad"'
    with: "counters ?"
    check: 1

  - id: keyframe/player-without-counter-count
    about: In a player's entry, `counters` needs its counter count.
    covers: [statement.keyframe-player]
    from: keyframe/player-every-clause
    replace: '"rad" 11'
    with: '"rad"'
    check: 1

  - id: keyframe/player-counter-count-negative
    about: The counter count in a player's entry has no sign.
    covers: [statement.keyframe-player]
    from: keyframe/player-every-clause
    replace: '"rad" 11'
    with: '"rad" -11'
    check: 1

  - id: keyframe/player-clock-twice
    about: A player's entry has `clock` at most once.
    covers: [statement.keyframe-player]
    from: keyframe/player-every-clause
    replace: "21:30.25"
    with: "21:30.25 clock 21:30.25"
    check: 1

  - id: keyframe/player-without-word-clock
    about: A player's entry needs the word `clock` to start that clause.
    covers: [statement.keyframe-player]
    from: keyframe/player-every-clause
    replace: "11 clock"
    with: "11"
    check: 1

  - id: keyframe/player-without-time
    about: In a player's entry, `clock` needs its time.
    covers: [statement.keyframe-player]
    from: keyframe/player-every-clause
    replace: "clock 21:30.25"
    with: "clock"
    check: 1

  - id: keyframe/round-clock-without-word
    about: A `round-clock` line needs the word `round-clock`.
    covers: [statement.round-clock]
    from: keyframe/round-clock
    replace: "round-clock 49:58.5"
    with: "49:58.5"
    check: 1

  - id: keyframe/round-clock-without-time
    about: A `round-clock` line needs its time.
    covers: [statement.round-clock]
    from: keyframe/round-clock
    replace: "round-clock 49:58.5"
    with: "round-clock"
    check: 1

  - id: keyframe/round-clock-as-number
    about: The round's clock is a time, not a number.
    covers: [statement.round-clock]
    from: keyframe/round-clock
    replace: "49:58.5"
    with: "2998"
    check: 1

  - id: keyframe/round-clock-unknown
    about: The round's clock is never `?`.
    covers: [statement.round-clock]
    from: keyframe/round-clock
    replace: "49:58.5"
    with: "?"
    check: 1

  - id: keyframe/round-clock-with-hours
    about: The round's clock has no hours.
    covers: [statement.round-clock]
    from: keyframe/round-clock
    replace: "49:58.5"
    with: "1:09:58"
    check: 1

  - id: keyframe/day-with-player
    about: A `day` entry is the word alone.
    covers: [statement.keyframe-day]
    from: keyframe/day
    replace: "  day"
    with: '  day "A"'
    check: 1

  - id: keyframe/night-with-player
    about: A `night` entry is the word alone.
    covers: [statement.keyframe-night]
    from: keyframe/night
    replace: "  night"
    with: '  night "A"'
    check: 1
