cases:
  - id: new-hidden/without-word-new
    about: A `new hidden` line needs the word `new`.
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "new hidden"
    with: "hidden"
    check: 1

  - id: new-hidden/without-word-hidden
    about: A `new hidden` line needs the word `hidden`.
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "new hidden"
    with: "new"
    check: 1

  - id: new-hidden/without-id
    about: A `new hidden` line needs its ID.
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "hidden #5"
    with: "hidden"
    check: 1

  - id: new-hidden/id-named
    about: The ID in a `new hidden` line is an ID alone, with no name.
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "hidden #5"
    with: 'hidden #5 "Shock"'
    check: 1

  - id: new-hidden/without-owner-clause
    about: A `new hidden` line needs its `owner` clause.
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: '#5 owner "A"'
    with: "#5"
    check: 1

  - id: new-hidden/without-word-owner
    about: A `new hidden` line needs the word `owner`.
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "#5 owner"
    with: "#5"
    check: 1

  - id: new-hidden/without-owner
    about: In a `new hidden` line, `owner` needs its value.
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: 'owner "A"'
    with: "owner"
    check: 1

  - id: new-hidden/owner-unknown
    about: The owner in a `new hidden` line is a string, never `?`.
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: 'owner "A"'
    with: "owner ?"
    check: 1

  - id: new-hidden/without-in-clause
    about: A `new hidden` line needs its `in` clause.
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: '"A" in exile'
    with: '"A"'
    check: 1

  - id: new-hidden/without-word-in
    about: A `new hidden` line needs the word `in`.
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: '"A" in'
    with: '"A"'
    check: 1

  - id: new-hidden/without-zone
    about: In a `new hidden` line, `in` needs its zone.
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "in exile"
    with: "in"
    check: 1

  - id: new-hidden/name-unknown
    about: A hidden card has no name, not even `?`.
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "#5 owner"
    with: "#5 ? owner"
    check: 1

  - id: new-hidden/with-face
    about: "`new hidden` takes no `face`."
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "in exile"
    with: 'in battlefield face "Front"'
    check: 1

  - id: new-hidden/with-tapped
    about: "`new hidden` takes no `tapped`."
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "in exile"
    with: "in battlefield tapped"
    check: 1

  - id: new-hidden/with-attacking
    about: "`new hidden` takes no `attacking`."
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "in exile"
    with: 'in battlefield attacking "B"'
    check: 1

  - id: new-hidden/with-types
    about: "`new hidden` takes no `types`."
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "in exile"
    with: "in battlefield types ?"
    check: 1

  - id: new-hidden/with-pt
    about: "`new hidden` takes no `pt`."
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "in exile"
    with: "in battlefield pt 2/2"
    check: 1

  - id: new-hidden/with-print
    about: "`new hidden` takes no `print`."
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "in exile"
    with: 'in exile print "XLN" "65"'
    check: 1

  - id: new-hidden/with-src
    about: "`new hidden` takes no `src`."
    covers: [statement.new-hidden]
    from: new-hidden/plain
    replace: "in exile"
    with: "in exile src arena:1"
    check: 1

  - id: new-hidden/position-twice
    about: A hidden card has at most one position.
    covers: [statement.new-hidden]
    from: new-hidden/position
    replace: "top 3"
    with: "top 3 bottom 48"
    check: 1

  - id: new-hidden/position-without-count
    about: A hidden card's position needs its count.
    covers: [statement.new-hidden]
    from: new-hidden/position
    replace: "top 3"
    with: "top"
    check: 1

  - id: new-hidden/position-unknown
    about: A hidden card's position is never `?`.
    covers: [statement.new-hidden]
    from: new-hidden/position
    replace: "top 3"
    with: "bottom ?"
    check: 1
