cases:
  - id: mana/add-without-player
    about: An `add` line needs its player.
    covers: [statement.add]
    from: mana/add
    replace: '"A" add'
    with: "add"
    check: 1

  - id: mana/add-of-unknown
    about: An `add` line starts with a name, never `?`.
    covers: [statement.add]
    from: mana/add
    replace: '"A" add'
    with: "? add"
    check: 1

  - id: mana/add-of-object
    about: An `add` line is about a player, never an object.
    covers: [statement.add]
    from: mana/add
    replace: '"A" add'
    with: '#1 "Bear Cub" add'
    check: 1

  - id: mana/add-without-verb
    about: An `add` line needs the word `add`.
    covers: [statement.add]
    from: mana/add
    replace: '"A" add'
    with: '"A"'
    check: 1

  - id: mana/add-without-mana
    about: An `add` line needs its mana.
    covers: [statement.add]
    from: mana/add
    replace: "add {G}"
    with: "add"
    check: 1

  - id: mana/snow
    about: "`{S}` is not mana."
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{S}"
    check: 1

  - id: mana/generic
    about: A generic amount is not mana.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{2}"
    check: 1

  - id: mana/zero
    about: "`{0}` is not mana."
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{0}"
    check: 1

  - id: mana/x
    about: "`{X}` is not mana."
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{X}"
    check: 1

  - id: mana/p
    about: "`{P}` is not mana."
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{P}"
    check: 1

  - id: mana/hybrid
    about: A hybrid symbol is not mana.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{G/W}"
    check: 1

  - id: mana/lower-case
    about: Mana is in capitals.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{g}"
    check: 1

  - id: mana/full-width-letter
    about: The letters of mana are ASCII.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{\uff27}"
    check: 1

  - id: mana/two-in-braces
    about: Each mana has its own braces.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{GG}"
    check: 1

  - id: mana/spaced
    about: No space stands between two mana.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{G} {G}"
    check: 1

  - id: mana/without-braces
    about: Mana is in braces.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "G"
    check: 1

  - id: mana/unclosed
    about: Mana needs its closing brace.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{G"
    check: 1

  - id: mana/unopened
    about: Mana needs its opening brace.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "G}"
    check: 1

  - id: mana/empty-braces
    about: The braces of mana are not empty.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{}"
    check: 1

  - id: mana/empty
    about: Mana is at least one symbol.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: ""
    check: 1

  - id: mana/bad-second
    about: Every symbol is checked, not only the first.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{G}{X}"
    check: 1

  - id: mana/text-after
    about: Nothing follows the last brace of mana.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "{G}G"
    check: 1

  - id: mana/quoted
    about: Mana is not a string.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: '"{G}"'
    check: 1

  - id: mana/unknown
    about: Mana is never `?`.
    covers: [token.mana]
    from: mana/add
    replace: "{G}"
    with: "?"
    check: 1

  - id: mana/add-restriction-twice
    about: An `add` line has `restriction` at most once.
    covers: [statement.add]
    from: mana/restriction
    replace: '"Only for artifacts."'
    with: '"Only for artifacts." restriction "Only for artifacts."'
    check: 1

  - id: mana/add-without-word-restriction
    about: An `add` line needs the word `restriction` to start that clause.
    covers: [statement.add]
    from: mana/restriction
    replace: "{C} restriction"
    with: "{C}"
    check: 1

  - id: mana/add-without-restriction
    about: In an `add` line, `restriction` needs its value.
    covers: [statement.add]
    from: mana/restriction
    replace: 'restriction "Only for artifacts."'
    with: "restriction"
    check: 1

  - id: mana/pay-without-player
    about: A `pay` line needs its player.
    covers: [statement.pay]
    from: mana/pay
    replace: '"A" pay'
    with: "pay"
    check: 1

  - id: mana/pay-of-unknown
    about: A `pay` line starts with a name, never `?`.
    covers: [statement.pay]
    from: mana/pay
    replace: '"A" pay'
    with: "? pay"
    check: 1

  - id: mana/pay-of-object
    about: A `pay` line is about a player, never an object.
    covers: [statement.pay]
    from: mana/pay
    replace: '"A" pay'
    with: '#1 "Bear Cub" pay'
    check: 1

  - id: mana/pay-without-verb
    about: A `pay` line needs the word `pay`.
    covers: [statement.pay]
    from: mana/pay
    replace: '"A" pay'
    with: '"A"'
    check: 1

  - id: mana/pay-without-mana
    about: A `pay` line needs its mana.
    covers: [statement.pay]
    from: mana/pay
    replace: "pay {R}{G}"
    with: "pay"
    check: 1

  - id: mana/pay-generic
    about: "`pay` names mana, not a cost."
    covers: [statement.pay]
    from: mana/pay
    replace: "pay {R}{G}"
    with: "pay {1}{G}"
    check: 1

  - id: mana/pay-with-restriction
    about: "`pay` takes no `restriction`."
    covers: [statement.pay]
    from: mana/pay
    replace: "pay {R}{G}"
    with: "pay {R}{G} restriction ?"
    check: 1

  - id: mana/lose-mana-without-player
    about: A `lose-mana` line needs its player.
    covers: [statement.lose-mana]
    from: mana/lose-mana
    replace: '"A" lose-mana'
    with: "lose-mana"
    check: 1

  - id: mana/lose-mana-of-unknown
    about: A `lose-mana` line starts with a name, never `?`.
    covers: [statement.lose-mana]
    from: mana/lose-mana
    replace: '"A" lose-mana'
    with: "? lose-mana"
    check: 1

  - id: mana/lose-mana-of-object
    about: A `lose-mana` line is about a player, never an object.
    covers: [statement.lose-mana]
    from: mana/lose-mana
    replace: '"A" lose-mana'
    with: '#1 "Bear Cub" lose-mana'
    check: 1

  - id: mana/lose-mana-without-verb
    about: A `lose-mana` line needs the word `lose-mana`.
    covers: [statement.lose-mana]
    from: mana/lose-mana
    replace: '"A" lose-mana'
    with: '"A"'
    check: 1

  - id: mana/lose-mana-without-mana
    about: A `lose-mana` line needs its mana.
    covers: [statement.lose-mana]
    from: mana/lose-mana
    replace: "lose-mana {R}{G}"
    with: "lose-mana"
    check: 1

  - id: mana/lose-mana-generic
    about: "`lose-mana` names mana, not a cost."
    covers: [statement.lose-mana]
    from: mana/lose-mana
    replace: "lose-mana {R}{G}"
    with: "lose-mana {1}{G}"
    check: 1

  - id: mana/lose-mana-with-restriction
    about: "`lose-mana` takes no `restriction`."
    covers: [statement.lose-mana]
    from: mana/lose-mana
    replace: "lose-mana {R}{G}"
    with: "lose-mana {R}{G} restriction ?"
    check: 1
