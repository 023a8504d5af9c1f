cases:
  - id: life/without-player
    about: A `life` line needs its player.
    covers: [statement.life]
    from: life/change
    replace: '"B" life'
    with: "life"
    check: 1

  - id: life/of-unknown
    about: A `life` line starts with a name, never `?`.
    covers: [statement.life]
    from: life/change
    replace: '"B" life'
    with: "? life"
    check: 1

  - id: life/of-object
    about: A `life` line is about a player, never an object.
    covers: [statement.life]
    from: life/change
    replace: '"B" life'
    with: '#1 "Bear Cub" life'
    check: 1

  - id: life/without-verb
    about: A `life` line needs the word `life`.
    covers: [statement.life]
    from: life/change
    replace: '"B" life'
    with: '"B"'
    check: 1

  - id: life/without-old-total
    about: A `life` line needs its old total.
    covers: [statement.life]
    from: life/change
    replace: "life 20"
    with: "life"
    check: 1

  - id: life/without-arrow
    about: A `life` line needs its `->`.
    covers: [statement.life]
    from: life/change
    replace: "life 20 ->"
    with: "life 20"
    check: 1

  - id: life/without-new-total
    about: A `life` line needs its new total.
    covers: [statement.life]
    from: life/change
    replace: "20 -> 17"
    with: "20 ->"
    check: 1

  - id: life/as-difference
    about: "`life` gives both totals, not their difference."
    covers: [statement.life]
    from: life/change
    replace: "20 -> 17"
    with: "-3"
    check: 1

  - id: life/old-unknown
    about: The old life total is never `?`.
    covers: [statement.life]
    from: life/change
    replace: "20 -> 17"
    with: "? -> 17"
    check: 1

  - id: life/new-unknown
    about: The new life total is never `?`.
    covers: [statement.life]
    from: life/change
    replace: "20 -> 17"
    with: "20 -> ?"
    check: 1

  - id: life/poison-without-player
    about: A `poison` line needs its player.
    covers: [statement.poison]
    from: life/poison
    replace: '"B" poison 0'
    with: "poison 0"
    check: 1

  - id: life/poison-of-unknown
    about: A `poison` line starts with a name, never `?`.
    covers: [statement.poison]
    from: life/poison
    replace: '"B" poison 0'
    with: "? poison 0"
    check: 1

  - id: life/poison-of-object
    about: A `poison` line is about a player, never an object.
    covers: [statement.poison]
    from: life/poison
    replace: '"B" poison 0'
    with: '#1 "Bear Cub" poison 0'
    check: 1

  - id: life/poison-without-verb
    about: A `poison` line needs the word `poison`.
    covers: [statement.poison]
    from: life/poison
    replace: '"B" poison 0'
    with: '"B" 0'
    check: 1

  - id: life/poison-without-old-count
    about: A `poison` line needs its old count.
    covers: [statement.poison]
    from: life/poison
    replace: "poison 0"
    with: "poison"
    check: 1

  - id: life/poison-old-count-negative
    about: The old count in a `poison` line has no sign.
    covers: [statement.poison]
    from: life/poison
    replace: "poison 0"
    with: "poison -1"
    check: 1

  - id: life/poison-without-arrow
    about: A `poison` line needs its `->`.
    covers: [statement.poison]
    from: life/poison
    replace: "poison 0 ->"
    with: "poison 0"
    check: 1

  - id: life/poison-without-new-count
    about: A `poison` line needs its new count.
    covers: [statement.poison]
    from: life/poison
    replace: "0 -> 3"
    with: "0 ->"
    check: 1

  - id: life/poison-new-count-negative
    about: The new count in a `poison` line has no sign.
    covers: [statement.poison]
    from: life/poison
    replace: "0 -> 3"
    with: "0 -> -3"
    check: 1
