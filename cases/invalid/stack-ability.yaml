cases:
  - id: stack-ability/without-id
    about: An ability's entry needs its ID.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
    with: |
      0:01         triggered of #1 "Bear Cub" "Draw a card." controller "A"
    check: 1

  - id: stack-ability/id-named
    about: The ID in an ability's entry is an ID alone, with no name.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
    with: |
      0:01         #5 "Shock" triggered of #1 "Bear Cub" "Draw a card." controller "A"
    check: 1

  - id: stack-ability/without-kind
    about: An ability's entry needs its kind.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
    with: |
      0:01         #5 of #1 "Bear Cub" "Draw a card." controller "A"
    check: 1

  - id: stack-ability/without-of-clause
    about: An ability's entry needs its `of` clause.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
    with: |
      0:01         #5 triggered "Draw a card." controller "A"
    check: 1

  - id: stack-ability/without-word-of
    about: An ability's entry needs the word `of`.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
    with: |
      0:01         #5 triggered #1 "Bear Cub" "Draw a card." controller "A"
    check: 1

  - id: stack-ability/without-source
    about: In an ability's entry, `of` needs its source.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
    with: |
      0:01         #5 triggered of "Draw a card." controller "A"
    check: 1

  - id: stack-ability/source-is-player
    about: The source in an ability's entry is a reference, never a player.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
    with: |
      0:01         #5 triggered of "B" "Draw a card." controller "A"
    check: 1

  - id: stack-ability/without-controller-clause
    about: An ability's entry needs its `controller` clause.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
    with: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card."
    check: 1

  - id: stack-ability/without-word-controller
    about: An ability's entry needs the word `controller`.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
    with: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." "A"
    check: 1

  - id: stack-ability/without-controller
    about: In an ability's entry, `controller` needs its value.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
    with: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller
    check: 1

  - id: stack-ability/controller-unknown
    about: The controller in an ability's entry is a string, never `?`.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
    with: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller ?
    check: 1

  - id: stack-ability/in-stack
    about: An ability's entry does not say `in stack`.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
      9:59     incomplete "end"
    with: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A" in stack
      9:59     incomplete "end"
    check: 1

  - id: stack-ability/with-from
    about: An ability's entry takes no `from`.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
      9:59     incomplete "end"
    with: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A" from #2
      9:59     incomplete "end"
    check: 1

  - id: stack-ability/kind-static
    about: "`static` is not a kind in an ability's entry."
    covers: [token.ability-kind]
    from: stack-ability/plain
    replace: "  #5 triggered"
    with: "  #5 static"
    check: 1

  - id: stack-ability/with-face
    about: An ability's entry has no face.
    covers: [statement.stack-ability]
    from: stack-ability/plain
    replace: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"
    with: |
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." face "Front" controller "A"
    check: 1

  - id: stack-ability/without-text
    about: An ability's entry needs its text, or `?`.
    covers: [statement.stack-ability]
    from: stack-ability/unknown-text
    replace: "  #5 activated of #4 ?"
    with: "  #5 activated of #4"
    check: 1
