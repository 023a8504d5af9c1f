cases:
  - id: new-effect/without-word-new
    about: A `new effect` line needs the word `new`.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: "new effect"
    with: "effect"
    check: 1

  - id: new-effect/without-word-effect
    about: A `new effect` line needs the word `effect`.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: "new effect"
    with: "new"
    check: 1

  - id: new-effect/without-id
    about: A `new effect` line needs its ID.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: "effect #5"
    with: "effect"
    check: 1

  - id: new-effect/id-named
    about: The ID in a `new effect` line is an ID alone, with no name.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: "effect #5"
    with: 'effect #5 "Shock"'
    check: 1

  - id: new-effect/without-of-clause
    about: A `new effect` line needs its `of` clause.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: '#5 of #2 "Crusade"'
    with: "#5"
    check: 1

  - id: new-effect/without-word-of
    about: A `new effect` line needs the word `of`.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: "effect #5 of"
    with: "effect #5"
    check: 1

  - id: new-effect/without-source
    about: In a `new effect` line, `of` needs its source.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: 'of #2 "Crusade"'
    with: "of"
    check: 1

  - id: new-effect/source-is-player
    about: The source in a `new effect` line is a reference, never a player.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: 'of #2 "Crusade"'
    with: 'of "B"'
    check: 1

  - id: new-effect/without-controller-clause
    about: A `new effect` line needs its `controller` clause.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: '"Prevent all damage." controller "A"'
    with: '"Prevent all damage."'
    check: 1

  - id: new-effect/without-word-controller
    about: A `new effect` line needs the word `controller`.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: '"Prevent all damage." controller'
    with: '"Prevent all damage."'
    check: 1

  - id: new-effect/without-controller
    about: In a `new effect` line, `controller` needs its value.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: 'controller "A"'
    with: "controller"
    check: 1

  - id: new-effect/controller-unknown
    about: The controller in a `new effect` line is a string, never `?`.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: 'controller "A"'
    with: "controller ?"
    check: 1

  - id: new-effect/in-stack
    about: An effect is in no zone.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: '"A" by'
    with: '"A" in stack by'
    check: 1

  - id: new-effect/with-kind
    about: An effect has no kind.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: "#5 of"
    with: "#5 triggered of"
    check: 1

  - id: new-effect/with-from
    about: An effect takes no `from`.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: '"A" by'
    with: '"A" from #2 by'
    check: 1

  - id: new-effect/with-owner
    about: An effect has a controller, not an owner.
    covers: [statement.new-effect]
    from: new-effect/plain
    replace: "controller"
    with: "owner"
    check: 1

  - id: new-effect/without-text
    about: An effect needs its text, or `?`.
    covers: [statement.new-effect]
    from: new-effect/unknown-text
    replace: "#4 ?"
    with: "#4"
    check: 1
