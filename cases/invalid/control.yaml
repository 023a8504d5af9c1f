cases:
  - id: control/without-object
    about: A `control` line needs its object.
    covers: [statement.control]
    from: control/change
    replace: '#1 "Bear Cub" control'
    with: "control"
    check: 1

  - id: control/of-player
    about: A `control` line is about an object, never a player.
    covers: [statement.control]
    from: control/change
    replace: '#1 "Bear Cub" control'
    with: '"B" control'
    check: 1

  - id: control/without-verb
    about: A `control` line needs the word `control`.
    covers: [statement.control]
    from: control/change
    replace: '"Bear Cub" control'
    with: '"Bear Cub"'
    check: 1

  - id: control/without-player
    about: A `control` line needs its player.
    covers: [statement.control]
    from: control/change
    replace: 'control "B"'
    with: "control"
    check: 1

  - id: control/player-unknown
    about: The player in a `control` line is a string, never `?`.
    covers: [statement.control]
    from: control/change
    replace: 'control "B"'
    with: "control ?"
    check: 1

  - id: control/player-is-object
    about: The player in a `control` line is a name, never an object.
    covers: [statement.control]
    from: control/change
    replace: 'control "B"'
    with: 'control #1 "Bear Cub"'
    check: 1

  - id: control/look-without-object
    about: A `look` line needs its object.
    covers: [statement.look]
    from: control/look
    replace: '#3 "Shock" look'
    with: "look"
    check: 1

  - id: control/look-of-player
    about: A `look` line is about an object, never a player.
    covers: [statement.look]
    from: control/look
    replace: '#3 "Shock" look'
    with: '"B" look'
    check: 1

  - id: control/look-without-verb
    about: A `look` line needs the word `look`.
    covers: [statement.look]
    from: control/look
    replace: '"Shock" look'
    with: '"Shock"'
    check: 1

  - id: control/look-without-player
    about: A `look` line needs its player.
    covers: [statement.look]
    from: control/look
    replace: 'look "B"'
    with: "look"
    check: 1

  - id: control/look-player-unknown
    about: The player in a `look` line is a string, never `?`.
    covers: [statement.look]
    from: control/look
    replace: 'look "B"'
    with: "look ?"
    check: 1

  - id: control/look-player-is-object
    about: The player in a `look` line is a name, never an object.
    covers: [statement.look]
    from: control/look
    replace: 'look "B"'
    with: 'look #1 "Bear Cub"'
    check: 1

  - id: control/goad-without-object
    about: A `goad` line needs its object.
    covers: [statement.goad]
    from: control/goad
    replace: '#1 "Bear Cub" goad'
    with: "goad"
    check: 1

  - id: control/goad-of-player
    about: A `goad` line is about an object, never a player.
    covers: [statement.goad]
    from: control/goad
    replace: '#1 "Bear Cub" goad'
    with: '"B" goad'
    check: 1

  - id: control/goad-without-verb
    about: A `goad` line needs the word `goad`.
    covers: [statement.goad]
    from: control/goad
    replace: '"Bear Cub" goad'
    with: '"Bear Cub"'
    check: 1

  - id: control/goad-with-player
    about: "`goad` names no player, since its cause does."
    covers: [statement.goad]
    from: control/goad
    replace: "goad by"
    with: 'goad "B" by'
    check: 1

  - id: control/end-goad-without-object
    about: An `end-goad` line needs its object.
    covers: [statement.end-goad]
    from: control/end-goad
    replace: '#1 "Bear Cub" end-goad'
    with: "end-goad"
    check: 1

  - id: control/end-goad-of-player
    about: An `end-goad` line is about an object, never a player.
    covers: [statement.end-goad]
    from: control/end-goad
    replace: '#1 "Bear Cub" end-goad'
    with: '"B" end-goad'
    check: 1

  - id: control/end-goad-without-verb
    about: An `end-goad` line needs the word `end-goad`.
    covers: [statement.end-goad]
    from: control/end-goad
    replace: '"Bear Cub" end-goad'
    with: '"Bear Cub"'
    check: 1

  - id: control/end-goad-without-player
    about: An `end-goad` line needs its player.
    covers: [statement.end-goad]
    from: control/end-goad
    replace: 'end-goad "B"'
    with: "end-goad"
    check: 1

  - id: control/end-goad-player-unknown
    about: The player in an `end-goad` line is a string, never `?`.
    covers: [statement.end-goad]
    from: control/end-goad
    replace: 'end-goad "B"'
    with: "end-goad ?"
    check: 1

  - id: control/end-goad-player-is-object
    about: The player in an `end-goad` line is a name, never an object.
    covers: [statement.end-goad]
    from: control/end-goad
    replace: 'end-goad "B"'
    with: 'end-goad #1 "Bear Cub"'
    check: 1
