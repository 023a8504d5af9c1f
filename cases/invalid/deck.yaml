cases:
  - id: deck/without-word-deck
    about: A `deck` line needs the word `deck`.
    covers: [statement.deck]
    from: deck/named-unknown
    replace: 'deck "A"'
    with: '"A"'
    check: 1

  - id: deck/without-player
    about: A `deck` line needs its player.
    covers: [statement.deck]
    from: deck/named-unknown
    replace: 'deck "A"'
    with: "deck"
    check: 1

  - id: deck/player-unknown
    about: The player in a `deck` line is a string, never `?`.
    covers: [statement.deck]
    from: deck/named-unknown
    replace: 'deck "A"'
    with: "deck ?"
    check: 1

  - id: deck/name-twice
    about: A `deck` line has `name` at most once.
    covers: [statement.deck]
    from: deck/named-unknown
    replace: '"Burn"'
    with: '"Burn" name "Burn"'
    check: 1

  - id: deck/unknown-before-name
    about: In a `deck` line, `name` comes before `unknown`.
    covers: [statement.deck]
    from: deck/named-unknown
    replace: '"A" name "Burn" unknown'
    with: '"A" unknown name "Burn"'
    check: 1

  - id: deck/without-word-name
    about: A `deck` line needs the word `name` to start that clause.
    covers: [statement.deck]
    from: deck/named-unknown
    replace: '"A" name'
    with: '"A"'
    check: 1

  - id: deck/without-name
    about: In a `deck` line, `name` needs its value.
    covers: [statement.deck]
    from: deck/named-unknown
    replace: 'name "Burn"'
    with: "name"
    check: 1

  - id: deck/name-unknown
    about: The name in a `deck` line is a string, never `?`.
    covers: [statement.deck]
    from: deck/named-unknown
    replace: 'name "Burn"'
    with: "name ?"
    check: 1

  - id: deck/unknown-twice
    about: A `deck` line has `unknown` at most once.
    covers: [statement.deck]
    from: deck/named-unknown
    replace: "unknown"
    with: "unknown unknown"
    check: 1

  - id: deck/entry-without-board
    about: A deck entry needs its board.
    covers: [statement.deck-entry]
    from: deck/entries
    replace: "main 4"
    with: "4"
    check: 1

  - id: deck/entry-without-count
    about: A deck entry needs its count.
    covers: [statement.deck-entry]
    from: deck/entries
    replace: "main 4"
    with: "main"
    check: 1

  - id: deck/entry-count-negative
    about: The count in a deck entry has no sign.
    covers: [statement.deck-entry]
    from: deck/entries
    replace: "main 4"
    with: "main -4"
    check: 1

  - id: deck/entry-without-name
    about: A deck entry needs its name.
    covers: [statement.deck-entry]
    from: deck/entries
    replace: '4 "Shock"'
    with: "4"
    check: 1

  - id: deck/board-sideboard
    about: "`sideboard` is not a board."
    covers: [statement.deck-entry]
    from: deck/entries
    replace: "side"
    with: "sideboard"
    check: 1

  - id: deck/board-commander
    about: "`commander` is not a board."
    covers: [statement.deck-entry]
    from: deck/entries
    replace: "side"
    with: "commander"
    check: 1

  - id: deck/board-maybe
    about: "`maybe` is not a board."
    covers: [statement.deck-entry]
    from: deck/entries
    replace: "side"
    with: "maybe"
    check: 1

  - id: deck/entry-named-with-src
    about: A named deck entry has no source ID.
    covers: [statement.deck-entry]
    from: deck/entries
    replace: '"Shock"'
    with: '"Shock" src arena:1'
    check: 1

  - id: deck/entry-with-print
    about: A deck entry has no printing.
    covers: [statement.deck-entry]
    from: deck/entries
    replace: '"Shock"'
    with: '"Shock" print "M19" "156"'
    check: 1

  - id: deck/entry-count-with-x
    about: A deck entry's count is a number alone.
    covers: [statement.deck-entry]
    from: deck/entries
    replace: "main 4"
    with: "main 4x"
    check: 1

  - id: deck/entry-name-unquoted
    about: A deck entry's name is in quotes.
    covers: [statement.deck-entry]
    from: deck/entries
    replace: '"Shock"'
    with: "Shock"
    check: 1

  - id: deck/board-capital
    about: A board is in lower case.
    covers: [statement.deck-entry]
    from: deck/entries
    replace: "side 3"
    with: "Side 3"
    check: 1

  - id: deck/entry-unknown-without-src
    about: An entry for an unknown card needs a source ID.
    covers: [statement.deck-entry]
    from: deck/entry-unknown
    replace: "? src arena:75000"
    with: "?"
    check: 1

  - id: deck/entry-unknown-two-src
    about: An entry for an unknown card has only one source ID.
    covers: [statement.deck-entry]
    from: deck/entry-unknown
    replace: "? src arena:75000"
    with: "? src arena:75000 src mtgo:9"
    check: 1

  - id: deck/entry-src-alone
    about: A source ID in a deck entry follows `?`.
    covers: [statement.deck-entry]
    from: deck/entry-unknown
    replace: "? src arena:75000"
    with: "src arena:75000"
    check: 1

  - id: deck/entry-without-word-src
    about: A deck entry's source ID follows the word `src`.
    covers: [statement.deck-entry]
    from: deck/entry-unknown
    replace: "? src arena:75000"
    with: "? arena:75000"
    check: 1

  - id: deck/entry-src-without-value
    about: The word `src` in a deck entry needs its source ID.
    covers: [statement.deck-entry]
    from: deck/entry-unknown
    replace: "? src arena:75000"
    with: "? src"
    check: 1
