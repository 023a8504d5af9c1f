cases:
  - id: spell/resolve-without-object
    about: A `resolve` line needs its object.
    covers: [statement.resolve]
    from: spell/resolve
    replace: '#3 "Shock" resolve'
    with: "resolve"
    check: 1

  - id: spell/resolve-of-player
    about: A `resolve` line is about an object, never a player.
    covers: [statement.resolve]
    from: spell/resolve
    replace: '#3 "Shock" resolve'
    with: '"B" resolve'
    check: 1

  - id: spell/resolve-without-verb
    about: A `resolve` line needs the word `resolve`.
    covers: [statement.resolve]
    from: spell/resolve
    replace: '"Shock" resolve'
    with: '"Shock"'
    check: 1

  - id: spell/fizzle-without-object
    about: A `fizzle` line needs its object.
    covers: [statement.fizzle]
    from: spell/fizzle
    replace: '#3 "Shock" fizzle'
    with: "fizzle"
    check: 1

  - id: spell/fizzle-of-player
    about: A `fizzle` line is about an object, never a player.
    covers: [statement.fizzle]
    from: spell/fizzle
    replace: '#3 "Shock" fizzle'
    with: '"B" fizzle'
    check: 1

  - id: spell/fizzle-without-verb
    about: A `fizzle` line needs the word `fizzle`.
    covers: [statement.fizzle]
    from: spell/fizzle
    replace: '"Shock" fizzle'
    with: '"Shock"'
    check: 1

  - id: spell/countered-without-object
    about: A `countered` line needs its object.
    covers: [statement.countered]
    from: spell/countered
    replace: '#3 "Shock" countered'
    with: "countered"
    check: 1

  - id: spell/countered-of-player
    about: A `countered` line is about an object, never a player.
    covers: [statement.countered]
    from: spell/countered
    replace: '#3 "Shock" countered'
    with: '"B" countered'
    check: 1

  - id: spell/countered-without-verb
    about: A `countered` line needs the word `countered`.
    covers: [statement.countered]
    from: spell/countered
    replace: '"Shock" countered'
    with: '"Shock"'
    check: 1

  - id: spell/countered-as-counter
    about: The statement is `countered`, not `counter`.
    covers: [statement.countered]
    from: spell/countered
    replace: "countered"
    with: "counter"
    check: 1

  - id: spell/target-without-object
    about: A `target` line needs its object.
    covers: [statement.target]
    from: spell/target
    replace: '#3 "Shock" target'
    with: "target"
    check: 1

  - id: spell/target-of-player
    about: A `target` line is about an object, never a player.
    covers: [statement.target]
    from: spell/target
    replace: '#3 "Shock" target'
    with: '"B" target'
    check: 1

  - id: spell/target-without-verb
    about: A `target` line needs the word `target`.
    covers: [statement.target]
    from: spell/target
    replace: '"Shock" target'
    with: '"Shock"'
    check: 1

  - id: spell/target-without-target
    about: A `target` line needs its target.
    covers: [statement.target]
    from: spell/target
    replace: 'target "B"'
    with: "target"
    check: 1

  - id: spell/target-unknown
    about: A target is never `?`.
    covers: [token.target]
    from: spell/target
    replace: 'target "B"'
    with: "target ?"
    check: 1

  - id: spell/target-two
    about: Each target has a line of its own.
    covers: [statement.target]
    from: spell/target
    replace: 'target "B"'
    with: 'target "B" "A"'
    check: 1

  - id: spell/target-zone
    about: A target is a player or an object.
    covers: [token.target]
    from: spell/target
    replace: 'target "B"'
    with: "target graveyard"
    check: 1

  - id: spell/target-amount-twice
    about: A `target` line has `amount` at most once.
    covers: [statement.target]
    from: spell/target-amount
    replace: "amount 2"
    with: "amount 2 amount 2"
    check: 1

  - id: spell/target-without-word-amount
    about: A `target` line needs the word `amount` to start that clause.
    covers: [statement.target]
    from: spell/target-amount
    replace: '"Bear Cub" amount'
    with: '"Bear Cub"'
    check: 1

  - id: spell/target-without-amount
    about: In a `target` line, `amount` needs its value.
    covers: [statement.target]
    from: spell/target-amount
    replace: "amount 2"
    with: "amount"
    check: 1

  - id: spell/target-amount-negative
    about: The amount in a `target` line has no sign.
    covers: [statement.target]
    from: spell/target-amount
    replace: "amount 2"
    with: "amount -2"
    check: 1

  - id: spell/special-without-object
    about: A `special` line needs its object.
    covers: [statement.special]
    from: spell/special
    replace: '#3 "Shock" special'
    with: "special"
    check: 1

  - id: spell/special-of-player
    about: A `special` line is about an object, never a player.
    covers: [statement.special]
    from: spell/special
    replace: '#3 "Shock" special'
    with: '"B" special'
    check: 1

  - id: spell/special-without-verb
    about: A `special` line needs the word `special`.
    covers: [statement.special]
    from: spell/special
    replace: '"Shock" special'
    with: '"Shock"'
    check: 1

  - id: spell/special-without-action
    about: A `special` line needs its action.
    covers: [statement.special]
    from: spell/special
    replace: "special plot"
    with: "special"
    check: 1

  - id: spell/special-foretell
    about: "`foretell` is not a special action."
    covers: [statement.special]
    from: spell/special
    replace: "plot"
    with: "foretell"
    check: 1

  - id: spell/special-morph
    about: "`morph` is not a special action."
    covers: [statement.special]
    from: spell/special
    replace: "plot"
    with: "morph"
    check: 1

  - id: spell/special-unlock
    about: "`unlock` is not a special action."
    covers: [statement.special]
    from: spell/special
    replace: "plot"
    with: "unlock"
    check: 1

  - id: spell/special-two-actions
    about: "`special` names one action."
    covers: [statement.special]
    from: spell/special
    replace: "plot"
    with: "plot suspend"
    check: 1
