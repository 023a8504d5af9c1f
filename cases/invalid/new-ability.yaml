cases:
  - id: new-ability/without-word-new
    about: A `new ability` line needs the word `new`.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: "new ability"
    with: "ability"
    check: 1

  - id: new-ability/without-word-ability
    about: A `new ability` line needs the word `ability`.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: "new ability"
    with: "new"
    check: 1

  - id: new-ability/without-id
    about: A `new ability` line needs its ID.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: "ability #5"
    with: "ability"
    check: 1

  - id: new-ability/id-named
    about: The ID in a `new ability` line is an ID alone, with no name.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: "ability #5"
    with: 'ability #5 "Shock"'
    check: 1

  - id: new-ability/without-kind
    about: A `new ability` line needs its kind.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: "#5 mana"
    with: "#5"
    check: 1

  - id: new-ability/without-of-clause
    about: A `new ability` line needs its `of` clause.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: 'mana of #1 "Bear Cub"'
    with: "mana"
    check: 1

  - id: new-ability/without-word-of
    about: A `new ability` line needs the word `of`.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: "mana of"
    with: "mana"
    check: 1

  - id: new-ability/without-source
    about: In a `new ability` line, `of` needs its source.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: 'of #1 "Bear Cub"'
    with: "of"
    check: 1

  - id: new-ability/source-is-player
    about: The source in a `new ability` line is a reference, never a player.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: 'of #1 "Bear Cub"'
    with: 'of "B"'
    check: 1

  - id: new-ability/without-controller-clause
    about: A `new ability` line needs its `controller` clause.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: '"Add one mana." controller "A"'
    with: '"Add one mana."'
    check: 1

  - id: new-ability/without-word-controller
    about: A `new ability` line needs the word `controller`.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: '"Add one mana." controller'
    with: '"Add one mana."'
    check: 1

  - id: new-ability/without-controller
    about: In a `new ability` line, `controller` needs its value.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: 'controller "A"'
    with: "controller"
    check: 1

  - id: new-ability/controller-unknown
    about: The controller in a `new ability` line is a string, never `?`.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: 'controller "A"'
    with: "controller ?"
    check: 1

  - id: new-ability/kind-static
    about: "`static` is not a kind of ability."
    covers: [token.ability-kind]
    from: new-ability/plain
    replace: "mana of"
    with: "static of"
    check: 1

  - id: new-ability/kind-spell
    about: "`spell` is not a kind of ability."
    covers: [token.ability-kind]
    from: new-ability/plain
    replace: "mana of"
    with: "spell of"
    check: 1

  - id: new-ability/kind-delayed
    about: "`delayed` is not a kind of ability."
    covers: [token.ability-kind]
    from: new-ability/plain
    replace: "mana of"
    with: "delayed of"
    check: 1

  - id: new-ability/kind-replacement
    about: "`replacement` is not a kind of ability."
    covers: [token.ability-kind]
    from: new-ability/plain
    replace: "mana of"
    with: "replacement of"
    check: 1

  - id: new-ability/with-owner
    about: An ability has a controller, not an owner.
    covers: [statement.new-ability]
    from: new-ability/plain
    replace: "controller"
    with: "owner"
    check: 1

  - id: new-ability/without-text
    about: An ability needs its text, or `?`.
    covers: [statement.new-ability]
    from: new-ability/unknown-text
    replace: "#4 ?"
    with: "#4"
    check: 1

  - id: new-ability/in-stack-twice
    about: A `new ability` line has `in stack` at most once.
    covers: [statement.new-ability]
    from: new-ability/from-effect
    replace: "in stack"
    with: "in stack in stack"
    check: 1

  - id: new-ability/from-before-in-stack
    about: In a `new ability` line, `in stack` comes before `from`.
    covers: [statement.new-ability]
    from: new-ability/from-effect
    replace: '"B" in stack from #5'
    with: '"B" from #5 in stack'
    check: 1

  - id: new-ability/without-word-in
    about: A `new ability` line needs the word `in` to start that clause.
    covers: [statement.new-ability]
    from: new-ability/from-effect
    replace: '"B" in'
    with: '"B"'
    check: 1

  - id: new-ability/without-word-stack
    about: A `new ability` line needs the word `stack`.
    covers: [statement.new-ability]
    from: new-ability/from-effect
    replace: "in stack"
    with: "in"
    check: 1

  - id: new-ability/from-twice
    about: A `new ability` line has `from` at most once.
    covers: [statement.new-ability]
    from: new-ability/from-effect
    replace: "from #5"
    with: "from #5 from #5"
    check: 1

  - id: new-ability/without-word-from
    about: A `new ability` line needs the word `from` to start that clause.
    covers: [statement.new-ability]
    from: new-ability/from-effect
    replace: "stack from"
    with: "stack"
    check: 1

  - id: new-ability/without-effect
    about: In a `new ability` line, `from` needs its effect.
    covers: [statement.new-ability]
    from: new-ability/from-effect
    replace: "from #5"
    with: "from"
    check: 1

  - id: new-ability/effect-named
    about: The effect in a `new ability` line is an ID alone, with no name.
    covers: [statement.new-ability]
    from: new-ability/from-effect
    replace: "from #5"
    with: 'from #5 "Shock"'
    check: 1

  - id: new-ability/other-zone
    about: An ability is in the stack or in no zone.
    covers: [statement.new-ability]
    from: new-ability/from-effect
    replace: "in stack"
    with: "in command"
    check: 1
