cases:
  - id: stack/spell-without-object
    about: A spell's entry needs its object.
    covers: [statement.stack-spell]
    from: stack/spell
    replace: '#3 "Shock" controller'
    with: "controller"
    check: 1

  - id: stack/spell-of-player
    about: A spell's entry is about an object, never a player.
    covers: [statement.stack-spell]
    from: stack/spell
    replace: '#3 "Shock" controller'
    with: '"B" controller'
    check: 1

  - id: stack/spell-without-controller-clause
    about: A spell's entry needs its `controller` clause.
    covers: [statement.stack-spell]
    from: stack/spell
    replace: '"Shock" controller "A"'
    with: '"Shock"'
    check: 1

  - id: stack/spell-without-word-controller
    about: A spell's entry needs the word `controller`.
    covers: [statement.stack-spell]
    from: stack/spell
    replace: '"Shock" controller'
    with: '"Shock"'
    check: 1

  - id: stack/spell-without-controller
    about: In a spell's entry, `controller` needs its value.
    covers: [statement.stack-spell]
    from: stack/spell
    replace: 'controller "A"'
    with: "controller"
    check: 1

  - id: stack/spell-controller-unknown
    about: The controller in a spell's entry is a string, never `?`.
    covers: [statement.stack-spell]
    from: stack/spell
    replace: 'controller "A"'
    with: "controller ?"
    check: 1

  - id: stack/with-argument
    about: "`stack` is the word alone."
    covers: [statement.stack]
    from: stack/spell
    replace: "  stack"
    with: "  stack 1"
    check: 1

  - id: stack/spell-with-owner
    about: A spell's entry has a controller, not an owner.
    covers: [statement.stack-spell]
    from: stack/spell
    replace: 'controller "A"'
    with: 'owner "A"'
    check: 1

  - id: stack/spell-with-types
    about: A spell's entry has no types.
    covers: [statement.stack-spell]
    from: stack/spell
    replace: '"Shock" controller'
    with: '"Shock" types creature controller'
    check: 1

  - id: stack/spell-with-word-choose
    about: A choice in an entry does not say `choose`.
    covers: [statement.stack-spell]
    from: stack/spell
    replace: 'controller "A"'
    with: 'controller "A" choose x 1'
    check: 1

  - id: stack/face-twice
    about: A spell's entry has at most one face.
    covers: [statement.stack-spell]
    from: stack/spell-face
    replace: 'face "Wear" controller "A"'
    with: 'face "Wear" face "Wear" controller "A"'
    check: 1

  - id: stack/face-unknown
    about: The face in a spell's entry is never `?`.
    covers: [statement.stack-spell]
    from: stack/spell-face
    replace: 'face "Wear" controller "A"'
    with: 'face ? controller "A"'
    check: 1

  - id: stack/face-without-name
    about: The word `face` needs its name.
    covers: [statement.stack-spell]
    from: stack/spell-face
    replace: 'face "Wear" controller "A"'
    with: 'face controller "A"'
    check: 1

  - id: stack/face-without-word
    about: The face in a spell's entry follows the word `face`.
    covers: [statement.stack-spell]
    from: stack/spell-face
    replace: 'face "Wear" controller "A"'
    with: '"Wear" controller "A"'
    check: 1

  - id: stack/face-and-fused
    about: A spell's entry has a face or is fused, not both.
    covers: [statement.stack-spell]
    from: stack/spell-face
    replace: 'face "Wear" controller "A"'
    with: 'face "Wear" fused controller "A"'
    check: 1

  - id: stack/face-after-controller
    about: The face comes before the controller.
    covers: [statement.stack-spell]
    from: stack/spell-face
    replace: 'face "Wear" controller "A"'
    with: 'controller "A" face "Wear"'
    check: 1

  - id: stack/fused-twice
    about: A spell's entry says `fused` at most once.
    covers: [statement.stack-spell]
    from: stack/spell-fused
    replace: "fused controller"
    with: "fused fused controller"
    check: 1

  - id: stack/fused-and-face
    about: A fused spell's entry has no face.
    covers: [statement.stack-spell]
    from: stack/spell-fused
    replace: "fused controller"
    with: 'fused face "Wear" controller'
    check: 1

  - id: stack/choice-without-value
    about: Each choice in an entry needs its value.
    covers: [token.stack-choice]
    from: stack/choices
    replace: "3 color red"
    with: "3 color"
    check: 1

  - id: stack/choices-with-comma
    about: Choices in an entry are only a space apart.
    covers: [token.stack-choice]
    from: stack/choices
    replace: "number 3 color"
    with: "number 3, color"
    check: 1

  - id: stack/amount-without-target
    about: Only a target has an amount.
    covers: [token.stack-choice]
    from: stack/choices
    replace: "number 3 color"
    with: "number 3 amount 1 color"
    check: 1

  - id: stack/target-without-value
    about: A target in an entry needs its player or object.
    covers: [token.stack-choice]
    from: stack/targets
    replace: 'target "B" amount 2 target'
    with: "target amount 2 target"
    check: 1

  - id: stack/target-without-word
    about: A target in an entry follows the word `target`.
    covers: [token.stack-choice]
    from: stack/targets
    replace: 'target "B" amount 2 target'
    with: '"B" amount 2 target'
    check: 1

  - id: stack/target-capitals
    about: "`target` in an entry is in lower case."
    covers: [token.stack-choice]
    from: stack/targets
    replace: 'target "B" amount 2 target'
    with: 'TARGET "B" amount 2 target'
    check: 1

  - id: stack/target-unknown
    about: A target in an entry is never `?`.
    covers: [token.stack-choice]
    from: stack/targets
    replace: 'target "B" amount 2 target'
    with: "target ? amount 2 target"
    check: 1

  - id: stack/amount-without-value
    about: The word `amount` in an entry needs its number.
    covers: [token.stack-choice]
    from: stack/targets
    replace: 'target "B" amount 2 target'
    with: 'target "B" amount target'
    check: 1

  - id: stack/amount-without-word
    about: An amount in an entry follows the word `amount`.
    covers: [token.stack-choice]
    from: stack/targets
    replace: 'target "B" amount 2 target'
    with: 'target "B" 2 target'
    check: 1

  - id: stack/amount-negative
    about: An amount in an entry has no sign.
    covers: [token.stack-choice]
    from: stack/targets
    replace: 'target "B" amount 2 target'
    with: 'target "B" amount -2 target'
    check: 1

  - id: stack/amount-twice
    about: A target in an entry has at most one amount.
    covers: [token.stack-choice]
    from: stack/targets
    replace: 'target "B" amount 2 target'
    with: 'target "B" amount 2 amount 2 target'
    check: 1
