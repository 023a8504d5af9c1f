cases:
  - id: player/mulligan-without-player
    about: A `mulligan` line needs its player.
    covers: [statement.mulligan]
    from: player/mulligan
    replace: '"A" mulligan'
    with: "mulligan"
    check: 1

  - id: player/mulligan-of-unknown
    about: A `mulligan` line starts with a name, never `?`.
    covers: [statement.mulligan]
    from: player/mulligan
    replace: '"A" mulligan'
    with: "? mulligan"
    check: 1

  - id: player/mulligan-without-verb
    about: A `mulligan` line needs the word `mulligan`.
    covers: [statement.mulligan]
    from: player/mulligan
    replace: '"A" mulligan'
    with: '"A"'
    check: 1

  - id: player/mulligan-with-count
    about: "`mulligan` is the word alone."
    covers: [statement.mulligan]
    from: player/mulligan
    replace: "mulligan"
    with: "mulligan 6"
    check: 1

  - id: player/mulligan-of-object
    about: "`mulligan` is about a player, never an object."
    covers: [statement.mulligan]
    from: player/mulligan
    replace: '"A" mulligan'
    with: "#1 mulligan"
    check: 1

  - id: player/keep-without-player
    about: A `keep` line needs its player.
    covers: [statement.keep]
    from: player/keep
    replace: '"B" keep'
    with: "keep"
    check: 1

  - id: player/keep-of-unknown
    about: A `keep` line starts with a name, never `?`.
    covers: [statement.keep]
    from: player/keep
    replace: '"B" keep'
    with: "? keep"
    check: 1

  - id: player/keep-without-verb
    about: A `keep` line needs the word `keep`.
    covers: [statement.keep]
    from: player/keep
    replace: '"B" keep'
    with: '"B"'
    check: 1

  - id: player/keep-with-count
    about: "`keep` is the word alone."
    covers: [statement.keep]
    from: player/keep
    replace: "keep"
    with: "keep 7"
    check: 1

  - id: player/keep-of-object
    about: "`keep` is about a player, never an object."
    covers: [statement.keep]
    from: player/keep
    replace: '"B" keep'
    with: "#1 keep"
    check: 1

  - id: player/pass-without-player
    about: A `pass` line needs its player.
    covers: [statement.pass]
    from: player/pass
    replace: '"A" pass'
    with: "pass"
    check: 1

  - id: player/pass-of-unknown
    about: A `pass` line starts with a name, never `?`.
    covers: [statement.pass]
    from: player/pass
    replace: '"A" pass'
    with: "? pass"
    check: 1

  - id: player/pass-of-object
    about: A `pass` line is about a player, never an object.
    covers: [statement.pass]
    from: player/pass
    replace: '"A" pass'
    with: '#1 "Bear Cub" pass'
    check: 1

  - id: player/pass-without-verb
    about: A `pass` line needs the word `pass`.
    covers: [statement.pass]
    from: player/pass
    replace: '"A" pass'
    with: '"A"'
    check: 1

  - id: player/name-unquoted
    about: A player's name is in quotes.
    covers: [statement.pass]
    from: player/pass
    replace: '"A" pass'
    with: "A pass"
    check: 1

  - id: player/verb-first
    about: The player comes before the verb.
    covers: [statement.pass]
    from: player/pass
    replace: '"A" pass'
    with: 'pass "A"'
    check: 1

  - id: player/verb-with-suffix
    about: A verb is matched whole, not by its start.
    covers: [statement.pass]
    from: player/pass
    replace: "pass"
    with: "passes"
    check: 1

  - id: player/verb-cut-short
    about: A verb is not abbreviated.
    covers: [statement.pass]
    from: player/pass
    replace: "pass"
    with: "pas"
    check: 1

  - id: player/verb-with-long-s
    about: A letter that only folds to `s` is not `s`.
    covers: [statement.pass]
    from: player/pass
    replace: "pass"
    with: "pas\u017f"
    check: 1

  - id: player/verb-draw
    about: "`draw` is not a statement about a player."
    covers: [nest.step]
    from: player/pass
    replace: "pass"
    with: "draw"
    check: 1

  - id: player/verb-scry
    about: "`scry` is not a statement about a player."
    covers: [nest.step]
    from: player/pass
    replace: "pass"
    with: "scry"
    check: 1

  - id: player/verb-constructor
    about: "`constructor` is not a statement about a player."
    covers: [nest.step]
    from: player/pass
    replace: "pass"
    with: "constructor"
    check: 1

  - id: player/verb-proto
    about: "`__proto__` is not a statement about a player."
    covers: [nest.step]
    from: player/pass
    replace: "pass"
    with: "__proto__"
    check: 1

  - id: player/shuffle-without-player
    about: A `shuffle` line needs its player.
    covers: [statement.shuffle]
    from: player/shuffle
    replace: '"B" shuffle'
    with: "shuffle"
    check: 1

  - id: player/shuffle-of-unknown
    about: A `shuffle` line starts with a name, never `?`.
    covers: [statement.shuffle]
    from: player/shuffle
    replace: '"B" shuffle'
    with: "? shuffle"
    check: 1

  - id: player/shuffle-of-object
    about: A `shuffle` line is about a player, never an object.
    covers: [statement.shuffle]
    from: player/shuffle
    replace: '"B" shuffle'
    with: '#1 "Bear Cub" shuffle'
    check: 1

  - id: player/shuffle-without-verb
    about: A `shuffle` line needs the word `shuffle`.
    covers: [statement.shuffle]
    from: player/shuffle
    replace: '"B" shuffle'
    with: '"B"'
    check: 1

  - id: player/shuffle-with-zone
    about: "`shuffle` names no zone."
    covers: [statement.shuffle]
    from: player/shuffle
    replace: "shuffle"
    with: "shuffle library"
    check: 1

  - id: player/search-without-player
    about: A `search` line needs its player.
    covers: [statement.search]
    from: player/search
    replace: '"A" search'
    with: "search"
    check: 1

  - id: player/search-of-unknown
    about: A `search` line starts with a name, never `?`.
    covers: [statement.search]
    from: player/search
    replace: '"A" search'
    with: "? search"
    check: 1

  - id: player/search-of-object
    about: A `search` line is about a player, never an object.
    covers: [statement.search]
    from: player/search
    replace: '"A" search'
    with: '#1 "Bear Cub" search'
    check: 1

  - id: player/search-without-verb
    about: A `search` line needs the word `search`.
    covers: [statement.search]
    from: player/search
    replace: '"A" search'
    with: '"A"'
    check: 1

  - id: player/search-without-zone
    about: A `search` line needs its zone.
    covers: [statement.search]
    from: player/search
    replace: "search library"
    with: "search"
    check: 1

  - id: player/search-owner-twice
    about: A `search` line has the owner at most once.
    covers: [statement.search]
    from: player/search-other
    replace: 'graveyard "B"'
    with: 'graveyard "B" "B"'
    check: 1

  - id: player/search-owner-unknown
    about: The owner in a `search` line is a string, never `?`.
    covers: [statement.search]
    from: player/search-other
    replace: 'graveyard "B"'
    with: "graveyard ?"
    check: 1

  - id: player/search-with-word-of
    about: "`search` does not say `of`."
    covers: [statement.search]
    from: player/search-other
    replace: 'graveyard "B"'
    with: 'graveyard of "B"'
    check: 1
