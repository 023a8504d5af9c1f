cases:
  - id: priority/without-player
    about: A `priority` line needs its player.
    covers: [statement.priority]
    from: priority/plain
    replace: '"A" priority'
    with: "priority"
    check: 1

  - id: priority/of-unknown
    about: A `priority` line starts with a name, never `?`.
    covers: [statement.priority]
    from: priority/plain
    replace: '"A" priority'
    with: "? priority"
    check: 1

  - id: priority/of-object
    about: A `priority` line is about a player, never an object.
    covers: [statement.priority]
    from: priority/plain
    replace: '"A" priority'
    with: '#1 "Bear Cub" priority'
    check: 1

  - id: priority/without-verb
    about: A `priority` line needs the word `priority`.
    covers: [statement.priority]
    from: priority/plain
    replace: '"A" priority'
    with: '"A"'
    check: 1

  - id: priority/clock-twice
    about: A `priority` line has `clock` at most once.
    covers: [statement.priority]
    from: priority/clocks
    replace: '"A" 0:00'
    with: '"A" 0:00 clock "B" 24:07.5 "A" 0:00'
    check: 1

  - id: priority/without-word-clock
    about: A `priority` line needs the word `clock` to start that clause.
    covers: [statement.priority]
    from: priority/clocks
    replace: "priority clock"
    with: "priority"
    check: 1

  - id: priority/without-first-player
    about: In a `priority` line, `clock` needs its first player.
    covers: [statement.priority]
    from: priority/clocks
    replace: 'clock "B"'
    with: "clock"
    check: 1

  - id: priority/first-player-unknown
    about: The first player in a `priority` line is a string, never `?`.
    covers: [statement.priority]
    from: priority/clocks
    replace: 'clock "B"'
    with: "clock ?"
    check: 1

  - id: priority/without-first-time
    about: In a `priority` line, `clock` needs its first time.
    covers: [statement.priority]
    from: priority/clocks
    replace: '"B" 24:07.5'
    with: '"B"'
    check: 1

  - id: priority/without-second-player
    about: In a `priority` line, `clock` needs its second player.
    covers: [statement.priority]
    from: priority/clocks
    replace: '24:07.5 "A"'
    with: "24:07.5"
    check: 1

  - id: priority/second-player-unknown
    about: The second player in a `priority` line is a string, never `?`.
    covers: [statement.priority]
    from: priority/clocks
    replace: '24:07.5 "A"'
    with: "24:07.5 ?"
    check: 1

  - id: priority/without-second-time
    about: In a `priority` line, `clock` needs its second time.
    covers: [statement.priority]
    from: priority/clocks
    replace: '"A" 0:00'
    with: '"A"'
    check: 1

  - id: priority/one-clock
    about: Priority shows both clocks or neither.
    covers: [statement.priority]
    from: priority/clocks
    replace: 'clock "B" 24:07.5 "A" 0:00'
    with: 'clock "B" 24:07.5'
    check: 1

  - id: priority/three-clocks
    about: Priority shows no more than two clocks.
    covers: [statement.priority]
    from: priority/clocks
    replace: 'clock "B" 24:07.5 "A" 0:00'
    with: 'clock "B" 24:07.5 "A" 0:00 "B" 0:01'
    check: 1

  - id: priority/no-clocks
    about: The word `clock` needs its two clocks.
    covers: [statement.priority]
    from: priority/clocks
    replace: 'clock "B" 24:07.5 "A" 0:00'
    with: "clock"
    check: 1

  - id: priority/word-before-each
    about: The word `clock` stands once for both clocks.
    covers: [statement.priority]
    from: priority/clocks
    replace: 'clock "B" 24:07.5 "A" 0:00'
    with: 'clock "B" 24:07.5 clock "A" 0:00'
    check: 1

  - id: priority/time-as-number
    about: A clock is a time, not a number.
    covers: [statement.priority]
    from: priority/clocks
    replace: 'clock "B" 24:07.5 "A" 0:00'
    with: 'clock "B" 1447 "A" 0:00'
    check: 1

  - id: priority/time-unknown
    about: A clock's time is never `?`.
    covers: [statement.priority]
    from: priority/clocks
    replace: 'clock "B" 24:07.5 "A" 0:00'
    with: 'clock "B" 24:07.5 "A" ?'
    check: 1

  - id: priority/time-as-dash
    about: A clock's time is never `-`.
    covers: [statement.priority]
    from: priority/clocks
    replace: 'clock "B" 24:07.5 "A" 0:00'
    with: 'clock "B" 24:07.5 "A" -'
    check: 1

  - id: priority/time-negative
    about: A clock's time has no sign.
    covers: [statement.priority]
    from: priority/clocks
    replace: 'clock "B" 24:07.5 "A" 0:00'
    with: 'clock "B" 24:07.5 "A" -0:01'
    check: 1

  - id: priority/time-sixty-seconds
    about: A clock's seconds stop at 59.
    covers: [statement.priority]
    from: priority/clocks
    replace: 'clock "B" 24:07.5 "A" 0:00'
    with: 'clock "B" 24:60 "A" 0:00'
    check: 1
