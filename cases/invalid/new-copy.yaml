cases:
  - id: new-copy/without-word-new
    about: A `new copy` line needs the word `new`.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: "new copy"
    with: "copy"
    check: 1

  - id: new-copy/without-word-copy
    about: A `new copy` line needs the word `copy`.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: "new copy"
    with: "new"
    check: 1

  - id: new-copy/without-id
    about: A `new copy` line needs its ID.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: "copy #5"
    with: "copy"
    check: 1

  - id: new-copy/without-of-clause
    about: A `new copy` line needs its `of` clause.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: '#5 of #3 "Shock"'
    with: "#5"
    check: 1

  - id: new-copy/without-word-of
    about: A `new copy` line needs the word `of`.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: "copy #5 of"
    with: "copy #5"
    check: 1

  - id: new-copy/without-original
    about: In a `new copy` line, `of` needs its original.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: 'of #3 "Shock"'
    with: "of"
    check: 1

  - id: new-copy/without-owner-clause
    about: A `new copy` line needs its `owner` clause.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: '"Shock" owner "A"'
    with: '"Shock"'
    check: 1

  - id: new-copy/without-word-owner
    about: A `new copy` line needs the word `owner`.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: '"Shock" owner'
    with: '"Shock"'
    check: 1

  - id: new-copy/without-owner
    about: In a `new copy` line, `owner` needs its value.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: 'owner "A"'
    with: "owner"
    check: 1

  - id: new-copy/owner-unknown
    about: The owner in a `new copy` line is a string, never `?`.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: 'owner "A"'
    with: "owner ?"
    check: 1

  - id: new-copy/without-in-clause
    about: A `new copy` line needs its `in` clause.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: '"A" in stack'
    with: '"A"'
    check: 1

  - id: new-copy/without-word-in
    about: A `new copy` line needs the word `in`.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: '"A" in'
    with: '"A"'
    check: 1

  - id: new-copy/without-zone
    about: In a `new copy` line, `in` needs its zone.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: "in stack"
    with: "in"
    check: 1

  - id: new-copy/id-named
    about: A copy's name does not follow its own ID.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: "#5 of"
    with: '#5 "Shock" of'
    check: 1

  - id: new-copy/three-names
    about: At most two strings stand before `owner`.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: '"Shock" "Shock"'
    with: '"Shock" "Shock" "Shock"'
    check: 1

  - id: new-copy/without-any-name
    about: A copy needs its name, or `?`.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: '#3 "Shock" "Shock"'
    with: "#3"
    check: 1

  - id: new-copy/of-player
    about: A copy is of an object, never of a player.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: 'of #3 "Shock" "Shock"'
    with: 'of "B" "Shock"'
    check: 1

  - id: new-copy/unknown-before-name
    about: The original's name is never written `?`.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: '"Shock" "Shock"'
    with: '? "Shock"'
    check: 1

  - id: new-copy/with-print
    about: A copy has no printing.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: "in stack"
    with: 'in stack print "M19" "156"'
    check: 1

  - id: new-copy/with-src
    about: A copy has no source ID.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: "in stack"
    with: "in stack src arena:1"
    check: 1

  - id: new-copy/with-position
    about: A copy has no position.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: "in stack"
    with: "in library top 1"
    check: 1

  - id: new-copy/fused
    about: "`new copy` takes no `fused`."
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: "in stack"
    with: "in stack fused"
    check: 1

  - id: new-copy/without-original-or-name
    about: A copy needs its original and its name after `of`.
    covers: [statement.new-copy]
    from: new-copy/spell
    replace: 'of #3 "Shock" "Shock"'
    with: "of"
    check: 1

  - id: new-copy/face-twice
    about: A `new copy` line has `face` at most once.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: '"Front"'
    with: '"Front" face "Front"'
    check: 1

  - id: new-copy/tapped-before-face
    about: In a `new copy` line, `face` comes before `tapped`.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: 'battlefield face "Front" tapped'
    with: 'battlefield tapped face "Front"'
    check: 1

  - id: new-copy/without-word-face
    about: A `new copy` line needs the word `face` to start that clause.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: "battlefield face"
    with: "battlefield"
    check: 1

  - id: new-copy/without-face
    about: In a `new copy` line, `face` needs its value.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: 'face "Front"'
    with: "face"
    check: 1

  - id: new-copy/face-unknown
    about: The face in a `new copy` line is a string, never `?`.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: 'face "Front"'
    with: "face ?"
    check: 1

  - id: new-copy/tapped-twice
    about: A `new copy` line has `tapped` at most once.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: "tapped"
    with: "tapped tapped"
    check: 1

  - id: new-copy/attacking-before-tapped
    about: In a `new copy` line, `tapped` comes before `attacking`.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: '"Front" tapped attacking "B"'
    with: '"Front" attacking "B" tapped'
    check: 1

  - id: new-copy/attacking-twice
    about: A `new copy` line has `attacking` at most once.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: 'attacking "B"'
    with: 'attacking "B" attacking "B"'
    check: 1

  - id: new-copy/types-before-attacking
    about: In a `new copy` line, `attacking` comes before `types`.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: 'tapped attacking "B" types artifact creature'
    with: 'tapped types artifact creature attacking "B"'
    check: 1

  - id: new-copy/without-word-attacking
    about: A `new copy` line needs the word `attacking` to start that clause.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: "tapped attacking"
    with: "tapped"
    check: 1

  - id: new-copy/without-attacked-target
    about: In a `new copy` line, `attacking` needs its attacked target.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: 'attacking "B"'
    with: "attacking"
    check: 1

  - id: new-copy/types-twice
    about: A `new copy` line has `types` at most once.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: "creature"
    with: "creature types artifact creature"
    check: 1

  - id: new-copy/pt-before-types
    about: In a `new copy` line, `types` comes before `pt`.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: '"B" types artifact creature pt 3/4'
    with: '"B" pt 3/4 types artifact creature'
    check: 1

  - id: new-copy/without-word-types
    about: A `new copy` line needs the word `types` to start that clause.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: '"B" types'
    with: '"B"'
    check: 1

  - id: new-copy/without-types
    about: In a `new copy` line, `types` needs its value.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: "types artifact creature"
    with: "types"
    check: 1

  - id: new-copy/pt-twice
    about: A `new copy` line has `pt` at most once.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: "pt 3/4"
    with: "pt 3/4 pt 3/4"
    check: 1

  - id: new-copy/without-word-pt
    about: A `new copy` line needs the word `pt` to start that clause.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: "creature pt"
    with: "creature"
    check: 1

  - id: new-copy/without-pt
    about: In a `new copy` line, `pt` needs its value.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: "pt 3/4"
    with: "pt"
    check: 1

  - id: new-copy/pt-none
    about: The value of `pt` in a `new copy` line is two numbers, never `none`.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: "pt 3/4"
    with: "pt none"
    check: 1

  - id: new-copy/pt-unknown
    about: The value of `pt` in a `new copy` line is two numbers, never `?`.
    covers: [statement.new-copy]
    from: new-copy/every-clause
    replace: "pt 3/4"
    with: "pt ?"
    check: 1
