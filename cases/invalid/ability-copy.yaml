cases:
  - id: ability-copy/without-word-new
    about: An ability's copy needs the word `new`.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: "new copy"
    with: "copy"
    check: 1

  - id: ability-copy/without-word-copy
    about: An ability's copy needs the word `copy`.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: "new copy"
    with: "new"
    check: 1

  - id: ability-copy/without-id
    about: An ability's copy needs its ID.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: "copy #6"
    with: "copy"
    check: 1

  - id: ability-copy/id-named
    about: The ID in an ability's copy is an ID alone, with no name.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: "copy #6"
    with: 'copy #6 "Shock"'
    check: 1

  - id: ability-copy/without-of-clause
    about: An ability's copy needs its `of` clause.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: "#6 of #5"
    with: "#6"
    check: 1

  - id: ability-copy/without-word-of
    about: An ability's copy needs the word `of`.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: "copy #6 of"
    with: "copy #6"
    check: 1

  - id: ability-copy/without-original
    about: In an ability's copy, `of` needs its original.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: "#6 of #5"
    with: "#6 of"
    check: 1

  - id: ability-copy/original-named
    about: The original in an ability's copy is an ID alone, with no name.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: "#6 of #5"
    with: '#6 of #5 "Shock"'
    check: 1

  - id: ability-copy/without-controller-clause
    about: An ability's copy needs its `controller` clause.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: '#5 controller "B"'
    with: "#5"
    check: 1

  - id: ability-copy/without-word-controller
    about: An ability's copy needs the word `controller`.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: "#5 controller"
    with: "#5"
    check: 1

  - id: ability-copy/without-controller
    about: In an ability's copy, `controller` needs its value.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: 'controller "B"'
    with: "controller"
    check: 1

  - id: ability-copy/controller-unknown
    about: The controller in an ability's copy is a string, never `?`.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: 'controller "B"'
    with: "controller ?"
    check: 1

  - id: ability-copy/without-in-stack-clause
    about: An ability's copy needs its `in stack` clause.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: '"B" in stack'
    with: '"B"'
    check: 1

  - id: ability-copy/without-word-in
    about: An ability's copy needs the word `in`.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: '"B" in'
    with: '"B"'
    check: 1

  - id: ability-copy/without-word-stack
    about: An ability's copy needs the word `stack`.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: '"B" in stack'
    with: '"B" in'
    check: 1

  - id: ability-copy/other-zone
    about: An ability's copy is made only in the stack.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: '"B" in stack'
    with: '"B" in exile'
    check: 1

  - id: ability-copy/with-unknown-text
    about: An ability's copy has no text, not even `?`.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: "of #5"
    with: "of #5 ?"
    check: 1

  - id: ability-copy/with-kind
    about: An ability's copy has no kind.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: "#6 of"
    with: "#6 triggered of"
    check: 1

  - id: ability-copy/with-from
    about: An ability's copy takes no `from`.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: '"B" in stack'
    with: '"B" in stack from #2'
    check: 1

  - id: ability-copy/with-face
    about: An ability's copy has no face.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: '"B" in stack'
    with: '"B" in stack face "Front"'
    check: 1

  - id: ability-copy/with-owner
    about: A copy with an owner needs a name.
    covers: [statement.new-ability-copy]
    from: ability-copy/plain
    replace: 'controller "B"'
    with: 'owner "B"'
    check: 1

  - id: ability-copy/empty-name
    about: An empty name is still a name, which the original of an ability copy never carries.
    covers: [token.copied-ability]
    from: ability-copy/plain
    replace: "of #5 controller"
    with: 'of #5 "" controller'
    check: 1
