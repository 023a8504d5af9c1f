cases:
  - id: new-emblem/without-word-new
    about: A `new emblem` line needs the word `new`.
    covers: [statement.new-emblem]
    from: new-emblem/plain
    replace: "new emblem"
    with: "emblem"
    check: 1

  - id: new-emblem/without-word-emblem
    about: A `new emblem` line needs the word `emblem`.
    covers: [statement.new-emblem]
    from: new-emblem/plain
    replace: "new emblem"
    with: "new"
    check: 1

  - id: new-emblem/without-id
    about: A `new emblem` line needs its ID.
    covers: [statement.new-emblem]
    from: new-emblem/plain
    replace: "emblem #5"
    with: "emblem"
    check: 1

  - id: new-emblem/without-text
    about: A `new emblem` line needs its text.
    covers: [statement.new-emblem]
    from: new-emblem/plain
    replace: '#5 "You have no maximum hand size."'
    with: "#5"
    check: 1

  - id: new-emblem/without-owner-clause
    about: A `new emblem` line needs its `owner` clause.
    covers: [statement.new-emblem]
    from: new-emblem/plain
    replace: '"You have no maximum hand size." owner "A"'
    with: '"You have no maximum hand size."'
    check: 1

  - id: new-emblem/without-word-owner
    about: A `new emblem` line needs the word `owner`.
    covers: [statement.new-emblem]
    from: new-emblem/plain
    replace: '"You have no maximum hand size." owner'
    with: '"You have no maximum hand size."'
    check: 1

  - id: new-emblem/without-owner
    about: In a `new emblem` line, `owner` needs its value.
    covers: [statement.new-emblem]
    from: new-emblem/plain
    replace: 'owner "A"'
    with: "owner"
    check: 1

  - id: new-emblem/owner-unknown
    about: The owner in a `new emblem` line is a string, never `?`.
    covers: [statement.new-emblem]
    from: new-emblem/plain
    replace: 'owner "A"'
    with: "owner ?"
    check: 1

  - id: new-emblem/with-zone
    about: An emblem's zone is not written.
    covers: [statement.new-emblem]
    from: new-emblem/plain
    replace: '"A" by'
    with: '"A" in command by'
    check: 1

  - id: new-emblem/with-controller
    about: An emblem has an owner, not a controller.
    covers: [statement.new-emblem]
    from: new-emblem/plain
    replace: 'owner "A"'
    with: 'controller "A"'
    check: 1

  - id: new-emblem/with-source
    about: An emblem has no source.
    covers: [statement.new-emblem]
    from: new-emblem/plain
    replace: '#5 "You'
    with: '#5 of #1 "Bear Cub" "You'
    check: 1
