cases:
  - id: step/main
    about: "`main` is not a step."
    covers: [token.step-name]
    from: step/all
    replace: "postcombat-main"
    with: "main"
    check: 1

  - id: step/combat
    about: "`combat` is not a step."
    covers: [token.step-name]
    from: step/all
    replace: "postcombat-main"
    with: "combat"
    check: 1

  - id: step/first-strike-damage
    about: "`first-strike-damage` is not a step."
    covers: [token.step-name]
    from: step/all
    replace: "postcombat-main"
    with: "first-strike-damage"
    check: 1

  - id: step/end-step
    about: "`end-step` is not a step."
    covers: [token.step-name]
    from: step/all
    replace: "postcombat-main"
    with: "end-step"
    check: 1

  - id: step/end-of-turn
    about: "`end-of-turn` is not a step."
    covers: [token.step-name]
    from: step/all
    replace: "postcombat-main"
    with: "end-of-turn"
    check: 1

  - id: step/begin-combat
    about: "`begin-combat` is not a step."
    covers: [token.step-name]
    from: step/all
    replace: "postcombat-main"
    with: "begin-combat"
    check: 1

  - id: step/capital
    about: A step is in lower case.
    covers: [token.step-name]
    from: step/all
    replace: "postcombat-main"
    with: "Postcombat-main"
    check: 1

  - id: step/with-space
    about: The words of a step's name are joined by `-`.
    covers: [token.step-name]
    from: step/all
    replace: "postcombat-main"
    with: "postcombat main"
    check: 1

  - id: step/with-underscore
    about: The words of a step's name are not joined by `_`.
    covers: [token.step-name]
    from: step/all
    replace: "postcombat-main"
    with: "postcombat_main"
    check: 1

  - id: step/quoted
    about: A step's name is not a string.
    covers: [token.step-name]
    from: step/all
    replace: "postcombat-main"
    with: '"postcombat-main"'
    check: 1

  - id: step/with-player
    about: A step is its name alone.
    covers: [statement.step]
    from: step/all
    replace: "postcombat-main"
    with: 'postcombat-main "A"'
    check: 1

  - id: step/after-word-step
    about: No word comes before a step's name.
    covers: [statement.step]
    from: step/all
    replace: "postcombat-main"
    with: "step postcombat-main"
    check: 1

  - id: step/two-on-a-line
    about: A line holds one step.
    covers: [statement.step]
    from: step/all
    replace: "postcombat-main"
    with: "postcombat-main end"
    check: 1
