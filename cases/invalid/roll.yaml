cases:
  - id: roll/without-player
    about: A `roll` line needs its player.
    covers: [statement.roll]
    from: roll/plain
    replace: '"A" roll'
    with: "roll"
    check: 1

  - id: roll/of-unknown
    about: A `roll` line starts with a name, never `?`.
    covers: [statement.roll]
    from: roll/plain
    replace: '"A" roll'
    with: "? roll"
    check: 1

  - id: roll/of-object
    about: A `roll` line is about a player, never an object.
    covers: [statement.roll]
    from: roll/plain
    replace: '"A" roll'
    with: '#1 "Bear Cub" roll'
    check: 1

  - id: roll/without-verb
    about: A `roll` line needs the word `roll`.
    covers: [statement.roll]
    from: roll/plain
    replace: '"A" roll'
    with: '"A"'
    check: 1

  - id: roll/without-result
    about: A `roll` line needs its result.
    covers: [statement.roll]
    from: roll/plain
    replace: "roll 0"
    with: "roll"
    check: 1

  - id: roll/result-negative
    about: The result in a `roll` line has no sign.
    covers: [statement.roll]
    from: roll/plain
    replace: "roll 0"
    with: "roll -1"
    check: 1

  - id: roll/die-without-result
    about: "`roll` with a die needs its result."
    covers: [statement.roll]
    from: roll/die
    replace: "roll d20 7"
    with: "roll d20"
    check: 1

  - id: roll/die-twice
    about: A roll names at most one die.
    covers: [token.sides, statement.roll]
    from: roll/die
    replace: "d20"
    with: "d20 d6"
    check: 1

  - id: roll/sides-zero
    about: A die has at least one side.
    covers: [token.sides, statement.roll]
    from: roll/die
    replace: "d20"
    with: "d0"
    check: 1

  - id: roll/sides-leading-zero
    about: The sides of a die have no leading zero.
    covers: [token.sides, statement.roll]
    from: roll/die
    replace: "d20"
    with: "d020"
    check: 1

  - id: roll/sides-negative
    about: The sides of a die have no sign.
    covers: [token.sides, statement.roll]
    from: roll/die
    replace: "d20"
    with: "d-6"
    check: 1

  - id: roll/sides-missing
    about: "`d` needs its number of sides."
    covers: [token.sides, statement.roll]
    from: roll/die
    replace: "d20"
    with: "d"
    check: 1

  - id: roll/sides-spaced
    about: No space follows the `d`.
    covers: [token.sides, statement.roll]
    from: roll/die
    replace: "d20"
    with: "d 20"
    check: 1

  - id: roll/sides-without-d
    about: The sides of a die follow a `d`.
    covers: [token.sides, statement.roll]
    from: roll/die
    replace: "d20"
    with: "20"
    check: 1

  - id: roll/sides-non-ascii-digit
    about: The sides of a die are in ASCII digits.
    covers: [token.sides, statement.roll]
    from: roll/die
    replace: "d20"
    with: "d\u0666"
    check: 1

  - id: roll/sides-non-ascii-second-digit
    about: Every digit of a die's sides is ASCII.
    covers: [token.sides, statement.roll]
    from: roll/die
    replace: "d20"
    with: "d2\u0660"
    check: 1

  - id: roll/die-capital
    about: The `d` is in lower case.
    covers: [token.sides, statement.roll]
    from: roll/die
    replace: "d20"
    with: "D20"
    check: 1

  - id: roll/die-with-count
    about: A die has no count before it.
    covers: [token.sides, statement.roll]
    from: roll/die
    replace: "d20"
    with: "2d20"
    check: 1

  - id: roll/die-after-result
    about: The die comes before the result.
    covers: [statement.roll]
    from: roll/die
    replace: "d20 7"
    with: "7 d20"
    check: 1
