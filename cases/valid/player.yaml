scene: main
cases:
  - id: player/mulligan
    about: A player takes a mulligan.
    covers: [statement.mulligan]
    scene: bare
    lines: |
      0:01   "A" mulligan

  - id: player/keep
    about: A player keeps a hand.
    covers: [statement.keep]
    scene: bare
    lines: |
      0:01   "B" keep

  - id: player/pass
    about: A player passes.
    covers: [statement.pass]
    decisions: ["0007.1"]
    lines: |
      0:01     "A" pass

  - id: player/shuffle
    about: A player shuffles.
    covers: [statement.shuffle]
    lines: |
      0:01     "B" shuffle by #2

  - id: player/search
    about: A player searches a zone.
    covers: [statement.search]
    lines: |
      0:01     "A" search library by #1

  - id: player/search-other
    about: A player searches the zone of another.
    covers: [statement.search]
    lines: |
      0:01     "A" search graveyard "B" by #1

  - id: player/search-outside
    about: After `outside`, the first string is the label and the second the player.
    covers: [statement.search, token.zone]
    lines: |
      0:01     "A" search outside "sideboard" by #1
      0:01     "A" search outside "sideboard" "B" by #1

  - id: player/search-own-library
    about: A search that names the searcher's own library keeps that name.
    covers: [statement.search]
    scene: main
    lines: |
      0:01     "A" search library "A" by #2
