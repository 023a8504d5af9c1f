cases:
  - id: player-choice/first-without-player
    about: A `choose first` line needs its player.
    covers: [statement.choose-first]
    from: player-choice/first
    replace: '"A" choose'
    with: "choose"
    check: 1

  - id: player-choice/first-of-unknown
    about: A `choose first` line starts with a name, never `?`.
    covers: [statement.choose-first]
    from: player-choice/first
    replace: '"A" choose'
    with: "? choose"
    check: 1

  - id: player-choice/first-of-object
    about: A `choose first` line is about a player, never an object.
    covers: [statement.choose-first]
    from: player-choice/first
    replace: '"A" choose'
    with: '#1 "Bear Cub" choose'
    check: 1

  - id: player-choice/first-without-verb
    about: A `choose first` line needs the word `choose`.
    covers: [statement.choose-first]
    from: player-choice/first
    replace: '"A" choose'
    with: '"A"'
    check: 1

  - id: player-choice/first-without-word
    about: A `choose first` line needs the word `first`.
    covers: [statement.choose-first]
    from: player-choice/first
    replace: "choose first"
    with: "choose"
    check: 1

  - id: player-choice/first-without-chosen-player
    about: A `choose first` line needs its chosen player.
    covers: [statement.choose-first]
    from: player-choice/first
    replace: 'first "B"'
    with: "first"
    check: 1

  - id: player-choice/first-chosen-player-unknown
    about: The chosen player in a `choose first` line is a string, never `?`.
    covers: [statement.choose-first]
    from: player-choice/first
    replace: 'first "B"'
    with: "first ?"
    check: 1

  - id: player-choice/first-chosen-player-is-object
    about: The chosen player in a `choose first` line is a name, never an object.
    covers: [statement.choose-first]
    from: player-choice/first
    replace: 'first "B"'
    with: 'first #1 "Bear Cub"'
    check: 1

  - id: player-choice/second
    about: A player chooses who goes `first`, not `second`.
    covers: [statement.choose-first]
    from: player-choice/first
    replace: 'first "B"'
    with: 'second "B"'
    check: 1

  - id: player-choice/without-player
    about: A player's `choose` needs its player.
    covers: [statement.player-choose]
    from: player-choice/object
    replace: '"B" choose'
    with: "choose"
    check: 1

  - id: player-choice/of-unknown
    about: A player's `choose` starts with a name, never `?`.
    covers: [statement.player-choose]
    from: player-choice/object
    replace: '"B" choose'
    with: "? choose"
    check: 1

  - id: player-choice/without-verb
    about: A player's `choose` needs the word `choose`.
    covers: [statement.player-choose]
    from: player-choice/object
    replace: '"B" choose'
    with: '"B"'
    check: 1

  - id: player-choice/without-choice
    about: A player's `choose` needs its choice.
    covers: [statement.player-choose]
    from: player-choice/object
    replace: 'choose object #2 "Crusade"'
    with: "choose"
    check: 1

  - id: player-choice/target
    about: A player does not choose a `target`.
    covers: [token.stack-choice]
    from: player-choice/object
    replace: "object #2"
    with: "target #2"
    check: 1

  - id: player-choice/two
    about: A player's `choose` holds one choice.
    covers: [statement.player-choose]
    from: player-choice/object
    replace: '"Crusade" by'
    with: '"Crusade" hidden by'
    check: 1
