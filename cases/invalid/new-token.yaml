cases:
  - id: new-token/without-word-new
    about: A `new token` line needs the word `new`.
    covers: [statement.new-token]
    from: new-token/plain
    replace: "new token"
    with: "token"
    check: 1

  - id: new-token/without-word-token
    about: A `new token` line needs the word `token`.
    covers: [statement.new-token]
    from: new-token/plain
    replace: "new token"
    with: "new"
    check: 1

  - id: new-token/without-id
    about: A `new token` line needs its ID.
    covers: [statement.new-token]
    from: new-token/plain
    replace: "token #5"
    with: "token"
    check: 1

  - id: new-token/without-name
    about: A `new token` line needs its name.
    covers: [statement.new-token]
    from: new-token/plain
    replace: '#5 "Treasure"'
    with: "#5"
    check: 1

  - id: new-token/without-owner-clause
    about: A `new token` line needs its `owner` clause.
    covers: [statement.new-token]
    from: new-token/plain
    replace: '"Treasure" owner "A"'
    with: '"Treasure"'
    check: 1

  - id: new-token/without-word-owner
    about: A `new token` line needs the word `owner`.
    covers: [statement.new-token]
    from: new-token/plain
    replace: '"Treasure" owner'
    with: '"Treasure"'
    check: 1

  - id: new-token/without-owner
    about: In a `new token` line, `owner` needs its value.
    covers: [statement.new-token]
    from: new-token/plain
    replace: 'owner "A"'
    with: "owner"
    check: 1

  - id: new-token/owner-unknown
    about: The owner in a `new token` line is a string, never `?`.
    covers: [statement.new-token]
    from: new-token/plain
    replace: 'owner "A"'
    with: "owner ?"
    check: 1

  - id: new-token/without-in-clause
    about: A `new token` line needs its `in` clause.
    covers: [statement.new-token]
    from: new-token/plain
    replace: '"A" in exile'
    with: '"A"'
    check: 1

  - id: new-token/without-word-in
    about: A `new token` line needs the word `in`.
    covers: [statement.new-token]
    from: new-token/plain
    replace: '"A" in'
    with: '"A"'
    check: 1

  - id: new-token/without-zone
    about: In a `new token` line, `in` needs its zone.
    covers: [statement.new-token]
    from: new-token/plain
    replace: "in exile"
    with: "in"
    check: 1

  - id: new-token/with-print
    about: A token has no printing.
    covers: [statement.new-token]
    from: new-token/plain
    replace: "in exile"
    with: 'in exile print "XLN" "7"'
    check: 1

  - id: new-token/with-position
    about: A token has no position.
    covers: [statement.new-token]
    from: new-token/plain
    replace: "in exile"
    with: "in library top 1"
    check: 1

  - id: new-token/with-link
    about: "`new token` takes no `with`."
    covers: [statement.new-token]
    from: new-token/plain
    replace: "in exile"
    with: "in exile with #2"
    check: 1

  - id: new-token/face-twice
    about: A `new token` line has `face` at most once.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: '"Front"'
    with: '"Front" face "Front"'
    check: 1

  - id: new-token/tapped-before-face
    about: In a `new token` line, `face` comes before `tapped`.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: 'battlefield face "Front" tapped'
    with: 'battlefield tapped face "Front"'
    check: 1

  - id: new-token/without-word-face
    about: A `new token` line needs the word `face` to start that clause.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: "battlefield face"
    with: "battlefield"
    check: 1

  - id: new-token/without-face
    about: In a `new token` line, `face` needs its value.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: 'face "Front"'
    with: "face"
    check: 1

  - id: new-token/face-unknown
    about: The face in a `new token` line is a string, never `?`.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: 'face "Front"'
    with: "face ?"
    check: 1

  - id: new-token/tapped-twice
    about: A `new token` line has `tapped` at most once.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: "tapped"
    with: "tapped tapped"
    check: 1

  - id: new-token/attacking-before-tapped
    about: In a `new token` line, `tapped` comes before `attacking`.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: '"Front" tapped attacking "B"'
    with: '"Front" attacking "B" tapped'
    check: 1

  - id: new-token/attacking-twice
    about: A `new token` line has `attacking` at most once.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: 'attacking "B"'
    with: 'attacking "B" attacking "B"'
    check: 1

  - id: new-token/types-before-attacking
    about: In a `new token` line, `attacking` comes before `types`.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: 'tapped attacking "B" types artifact creature'
    with: 'tapped types artifact creature attacking "B"'
    check: 1

  - id: new-token/without-word-attacking
    about: A `new token` line needs the word `attacking` to start that clause.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: "tapped attacking"
    with: "tapped"
    check: 1

  - id: new-token/without-attacked-target
    about: In a `new token` line, `attacking` needs its attacked target.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: 'attacking "B"'
    with: "attacking"
    check: 1

  - id: new-token/types-twice
    about: A `new token` line has `types` at most once.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: "creature"
    with: "creature types artifact creature"
    check: 1

  - id: new-token/pt-before-types
    about: In a `new token` line, `types` comes before `pt`.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: '"B" types artifact creature pt 3/4'
    with: '"B" pt 3/4 types artifact creature'
    check: 1

  - id: new-token/without-word-types
    about: A `new token` line needs the word `types` to start that clause.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: '"B" types'
    with: '"B"'
    check: 1

  - id: new-token/without-types
    about: In a `new token` line, `types` needs its value.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: "types artifact creature"
    with: "types"
    check: 1

  - id: new-token/pt-twice
    about: A `new token` line has `pt` at most once.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: "pt 3/4"
    with: "pt 3/4 pt 3/4"
    check: 1

  - id: new-token/src-before-pt
    about: In a `new token` line, `pt` comes before `src`.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: "creature pt 3/4 src arena:1"
    with: "creature src arena:1 pt 3/4"
    check: 1

  - id: new-token/without-word-pt
    about: A `new token` line needs the word `pt` to start that clause.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: "creature pt"
    with: "creature"
    check: 1

  - id: new-token/without-pt
    about: In a `new token` line, `pt` needs its value.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: "pt 3/4"
    with: "pt"
    check: 1

  - id: new-token/pt-none
    about: The value of `pt` in a `new token` line is two numbers, never `none`.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: "pt 3/4"
    with: "pt none"
    check: 1

  - id: new-token/pt-unknown
    about: The value of `pt` in a `new token` line is two numbers, never `?`.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: "pt 3/4"
    with: "pt ?"
    check: 1

  - id: new-token/without-word-src
    about: A `new token` line needs the word `src` to start that clause.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: "3/4 src"
    with: "3/4"
    check: 1

  - id: new-token/without-source-id
    about: In a `new token` line, `src` needs its source ID.
    covers: [statement.new-token]
    from: new-token/every-clause
    replace: "src arena:1"
    with: "src"
    check: 1
