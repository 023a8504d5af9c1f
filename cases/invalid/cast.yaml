cases:
  - id: cast/without-object
    about: A `cast` line needs its object.
    covers: [statement.cast]
    from: cast/plain
    replace: '#3 "Shock" cast'
    with: "cast"
    check: 1

  - id: cast/of-player
    about: A `cast` line is about an object, never a player.
    covers: [statement.cast]
    from: cast/plain
    replace: '#3 "Shock" cast'
    with: '"B" cast'
    check: 1

  - id: cast/without-verb
    about: A `cast` line needs the word `cast`.
    covers: [statement.cast]
    from: cast/plain
    replace: '"Shock" cast'
    with: '"Shock"'
    check: 1

  - id: cast/without-from-clause
    about: A `cast` line needs its `from` clause.
    covers: [statement.cast]
    from: cast/plain
    replace: "cast from hand"
    with: "cast"
    check: 1

  - id: cast/without-word-from
    about: A `cast` line needs the word `from`.
    covers: [statement.cast]
    from: cast/plain
    replace: "cast from"
    with: "cast"
    check: 1

  - id: cast/without-zone
    about: In a `cast` line, `from` needs its zone.
    covers: [statement.cast]
    from: cast/plain
    replace: "from hand"
    with: "from"
    check: 1

  - id: cast/tapped
    about: "`cast` takes no `tapped`."
    covers: [statement.cast]
    from: cast/plain
    replace: "from hand"
    with: "from hand tapped"
    check: 1

  - id: cast/with-types
    about: "`cast` takes no `types`."
    covers: [statement.cast]
    from: cast/plain
    replace: "from hand"
    with: "from hand types creature"
    check: 1

  - id: cast/with-pt
    about: "`cast` takes no `pt`."
    covers: [statement.cast]
    from: cast/plain
    replace: "from hand"
    with: "from hand pt 2/2"
    check: 1

  - id: cast/with-target
    about: A target has a line of its own.
    covers: [statement.cast]
    from: cast/plain
    replace: "from hand"
    with: 'from hand target "B"'
    check: 1

  - id: cast/with-destination
    about: "`cast` does not name the stack."
    covers: [statement.cast]
    from: cast/plain
    replace: "from hand"
    with: "from hand -> stack"
    check: 1

  - id: cast/face-twice
    about: A `cast` line has `face` at most once.
    covers: [statement.cast]
    from: cast/face
    replace: '"Tear"'
    with: '"Tear" face "Tear"'
    check: 1

  - id: cast/without-word-face
    about: A `cast` line needs the word `face` to start that clause.
    covers: [statement.cast]
    from: cast/face
    replace: "hand face"
    with: "hand"
    check: 1

  - id: cast/without-face
    about: In a `cast` line, `face` needs its value.
    covers: [statement.cast]
    from: cast/face
    replace: 'face "Tear"'
    with: "face"
    check: 1

  - id: cast/face-unknown
    about: The face in a `cast` line is a string, never `?`.
    covers: [statement.cast]
    from: cast/face
    replace: 'face "Tear"'
    with: "face ?"
    check: 1

  - id: cast/face-and-fused
    about: A spell has a face or is fused, not both.
    covers: [statement.cast]
    from: cast/face
    replace: 'face "Tear"'
    with: 'face "Tear" fused'
    check: 1

  - id: cast/fused-and-face
    about: A fused spell has no face.
    covers: [statement.cast]
    from: cast/face
    replace: 'face "Tear"'
    with: 'fused face "Tear"'
    check: 1

  - id: cast/fused-twice
    about: A `cast` line has `fused` at most once.
    covers: [statement.cast]
    from: cast/fused
    replace: "hand fused"
    with: "hand fused fused"
    check: 1
