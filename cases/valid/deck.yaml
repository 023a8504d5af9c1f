scene: deck
cases:
  - id: deck/unknown
    about: A deck may be unknown.
    covers: [statement.deck]
    lines: |
      0:00 deck "A" unknown

  - id: deck/bare
    about: A deck needs no name, no `unknown` and no entry.
    covers: [statement.deck]
    lines: |
      0:00 deck "A"

  - id: deck/named-unknown
    about: A deck may have a name and still be unknown.
    covers: [statement.deck]
    lines: |
      0:00 deck "A" name "Burn" unknown

  - id: deck/entries
    about: A named deck lists its main board and then its sideboard.
    covers: [statement.deck-entry, statement.deck, nest.deck]
    lines: |
      0:00 deck "A" name "Burn"
      0:00   main 20 "Mountain"
      0:00   main 4 "Shock"
      0:00   side 3 "Smash"

  - id: deck/entry-unknown
    about: An entry for an unknown card has one source ID, which JSON holds in a list.
    covers: [statement.deck-entry]
    decisions: ["0048.1"]
    lines: |
      0:00 deck "A"
      0:00   main 2 ? src arena:75000
      0:00   side 1 ? src mtgo:31

  - id: deck/entry-count-zero
    about: A count of 0 is a count, and stays in the JSON.
    covers: [statement.deck-entry, token.int]
    lines: |
      0:00 deck "A"
      0:00   main 0 "Shock"
