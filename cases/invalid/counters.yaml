cases:
  - id: counters/object-without-object
    about: An object's `counters` needs its object.
    covers: [statement.counters]
    from: counters/object
    replace: '#1 "Bear Cub" counters "+1/+1" 0'
    with: 'counters "+1/+1" 0'
    check: 1

  - id: counters/object-without-verb
    about: An object's `counters` needs the word `counters`.
    covers: [statement.counters]
    from: counters/object
    replace: '#1 "Bear Cub" counters "+1/+1" 0'
    with: '#1 "Bear Cub" "+1/+1" 0'
    check: 1

  - id: counters/object-without-name
    about: An object's `counters` needs its name.
    covers: [statement.counters]
    from: counters/object
    replace: '#1 "Bear Cub" counters "+1/+1" 0'
    with: '#1 "Bear Cub" counters 0'
    check: 1

  - id: counters/object-name-unknown
    about: The name in an object's `counters` is a string, never `?`.
    covers: [statement.counters]
    from: counters/object
    replace: '#1 "Bear Cub" counters "+1/+1" 0'
    with: '#1 "Bear Cub" counters ? 0'
    check: 1

  - id: counters/object-without-old-count
    about: An object's `counters` needs its old count.
    covers: [statement.counters]
    from: counters/object
    replace: '"+1/+1" 0'
    with: '"+1/+1"'
    check: 1

  - id: counters/object-old-count-negative
    about: The old count in an object's `counters` has no sign.
    covers: [statement.counters]
    from: counters/object
    replace: '"+1/+1" 0'
    with: '"+1/+1" -1'
    check: 1

  - id: counters/object-without-arrow
    about: An object's `counters` needs its `->`.
    covers: [statement.counters]
    from: counters/object
    replace: '"+1/+1" 0 ->'
    with: '"+1/+1" 0'
    check: 1

  - id: counters/object-without-new-count
    about: An object's `counters` needs its new count.
    covers: [statement.counters]
    from: counters/object
    replace: "0 -> 2"
    with: "0 ->"
    check: 1

  - id: counters/object-new-count-negative
    about: The new count in an object's `counters` has no sign.
    covers: [statement.counters]
    from: counters/object
    replace: "0 -> 2"
    with: "0 -> -2"
    check: 1

  - id: counters/name-unquoted
    about: A counter's name is in quotes.
    covers: [statement.counters]
    from: counters/object
    replace: '"+1/+1" 0'
    with: "+1/+1 0"
    check: 1

  - id: counters/singular
    about: The statement is `counters`, not `counter`.
    covers: [statement.counters]
    from: counters/object
    replace: 'counters "+1/+1" 0'
    with: 'counter "+1/+1" 0'
    check: 1

  - id: counters/player-without-player
    about: A player's `counters` needs its player.
    covers: [statement.player-counters]
    from: counters/player
    replace: '"A" counters "energy" 0'
    with: 'counters "energy" 0'
    check: 1

  - id: counters/player-of-unknown
    about: A player's `counters` starts with a name, never `?`.
    covers: [statement.player-counters]
    from: counters/player
    replace: '"A" counters "energy" 0'
    with: '? counters "energy" 0'
    check: 1

  - id: counters/player-without-verb
    about: A player's `counters` needs the word `counters`.
    covers: [statement.player-counters]
    from: counters/player
    replace: '"A" counters "energy" 0'
    with: '"A" "energy" 0'
    check: 1

  - id: counters/player-without-name
    about: A player's `counters` needs its name.
    covers: [statement.player-counters]
    from: counters/player
    replace: '"A" counters "energy" 0'
    with: '"A" counters 0'
    check: 1

  - id: counters/player-name-unknown
    about: The name in a player's `counters` is a string, never `?`.
    covers: [statement.player-counters]
    from: counters/player
    replace: '"A" counters "energy" 0'
    with: '"A" counters ? 0'
    check: 1

  - id: counters/player-without-old-count
    about: A player's `counters` needs its old count.
    covers: [statement.player-counters]
    from: counters/player
    replace: '"energy" 0'
    with: '"energy"'
    check: 1

  - id: counters/player-old-count-negative
    about: The old count in a player's `counters` has no sign.
    covers: [statement.player-counters]
    from: counters/player
    replace: '"energy" 0'
    with: '"energy" -1'
    check: 1

  - id: counters/player-without-arrow
    about: A player's `counters` needs its `->`.
    covers: [statement.player-counters]
    from: counters/player
    replace: '"energy" 0 ->'
    with: '"energy" 0'
    check: 1

  - id: counters/player-without-new-count
    about: A player's `counters` needs its new count.
    covers: [statement.player-counters]
    from: counters/player
    replace: "0 -> 3"
    with: "0 ->"
    check: 1

  - id: counters/player-new-count-negative
    about: The new count in a player's `counters` has no sign.
    covers: [statement.player-counters]
    from: counters/player
    replace: "0 -> 3"
    with: "0 -> -3"
    check: 1
