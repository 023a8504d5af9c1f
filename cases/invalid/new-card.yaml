cases:
  - id: new-card/without-word-new
    about: A `new card` line needs the word `new`.
    covers: [statement.new-card]
    from: new-card/plain
    replace: "new card"
    with: "card"
    check: 1

  - id: new-card/without-word-card
    about: A `new card` line needs the word `card`.
    covers: [statement.new-card]
    from: new-card/plain
    replace: "new card"
    with: "new"
    check: 1

  - id: new-card/without-id
    about: A `new card` line needs its ID.
    covers: [statement.new-card]
    from: new-card/plain
    replace: "card #5"
    with: "card"
    check: 1

  - id: new-card/without-name
    about: A `new card` line needs its name.
    covers: [statement.new-card]
    from: new-card/plain
    replace: '#5 "Opt"'
    with: "#5"
    check: 1

  - id: new-card/without-owner-clause
    about: A `new card` line needs its `owner` clause.
    covers: [statement.new-card]
    from: new-card/plain
    replace: '"Opt" owner "A"'
    with: '"Opt"'
    check: 1

  - id: new-card/without-word-owner
    about: A `new card` line needs the word `owner`.
    covers: [statement.new-card]
    from: new-card/plain
    replace: '"Opt" owner'
    with: '"Opt"'
    check: 1

  - id: new-card/without-owner
    about: In a `new card` line, `owner` needs its value.
    covers: [statement.new-card]
    from: new-card/plain
    replace: 'owner "A"'
    with: "owner"
    check: 1

  - id: new-card/owner-unknown
    about: The owner in a `new card` line is a string, never `?`.
    covers: [statement.new-card]
    from: new-card/plain
    replace: 'owner "A"'
    with: "owner ?"
    check: 1

  - id: new-card/without-in-clause
    about: A `new card` line needs its `in` clause.
    covers: [statement.new-card]
    from: new-card/plain
    replace: '"A" in graveyard'
    with: '"A"'
    check: 1

  - id: new-card/without-word-in
    about: A `new card` line needs the word `in`.
    covers: [statement.new-card]
    from: new-card/plain
    replace: '"A" in'
    with: '"A"'
    check: 1

  - id: new-card/without-zone
    about: In a `new card` line, `in` needs its zone.
    covers: [statement.new-card]
    from: new-card/plain
    replace: "in graveyard"
    with: "in"
    check: 1

  - id: new-card/zone-before-owner
    about: A card's owner comes before its zone.
    covers: [statement.new-card]
    from: new-card/plain
    replace: 'owner "A" in graveyard'
    with: 'in graveyard owner "A"'
    check: 1

  - id: new-card/two-names
    about: A new card has one name.
    covers: [statement.new-card]
    from: new-card/plain
    replace: '"Opt"'
    with: '"Opt" "Opt"'
    check: 1

  - id: new-card/with-controller
    about: A new card has an owner, not a controller.
    covers: [statement.new-card]
    from: new-card/plain
    replace: 'owner "A"'
    with: 'controller "A"'
    check: 1

  - id: new-card/with-link
    about: "`new card` takes no `with`."
    covers: [statement.new-card]
    from: new-card/plain
    replace: "in graveyard"
    with: "in exile with #2"
    check: 1

  - id: new-card/fused
    about: "`new card` takes no `fused`."
    covers: [statement.new-card]
    from: new-card/plain
    replace: "in graveyard"
    with: "in stack fused"
    check: 1

  - id: new-card/with-counters
    about: "`new card` takes no counters."
    covers: [statement.new-card]
    from: new-card/plain
    replace: "in graveyard"
    with: 'in exile counters "time" 2'
    check: 1

  - id: new-card/as-draw
    about: "`new card` takes no `as`."
    covers: [statement.new-card]
    from: new-card/plain
    replace: "in graveyard"
    with: "in hand as draw"
    check: 1

  - id: new-card/kind-spell
    about: "`new spell` is not a statement."
    covers: [statement.new-card]
    from: new-card/plain
    replace: "new card"
    with: "new spell"
    check: 1

  - id: new-card/kind-permanent
    about: "`new permanent` is not a statement."
    covers: [statement.new-card]
    from: new-card/plain
    replace: "new card"
    with: "new permanent"
    check: 1

  - id: new-card/kind-object
    about: "`new object` is not a statement."
    covers: [statement.new-card]
    from: new-card/plain
    replace: "new card"
    with: "new object"
    check: 1

  - id: new-card/name-two-marks
    about: An unknown name is one `?`.
    covers: [token.str-or-unknown]
    from: new-card/unknown-name
    replace: "#5 ?"
    with: "#5 ??"
    check: 1

  - id: new-card/name-none
    about: An unknown name is `?`, not a word.
    covers: [token.str-or-unknown]
    from: new-card/unknown-name
    replace: "#5 ?"
    with: "#5 none"
    check: 1

  - id: new-card/position-top-without-count
    about: "`top` alone is a move's place, not a position."
    covers: [token.position]
    from: new-card/position
    replace: "bottom 12"
    with: "top"
    check: 1

  - id: new-card/position-twice
    about: A card has at most one position.
    covers: [token.position]
    from: new-card/position
    replace: "bottom 12"
    with: "top 29 bottom 12"
    check: 1

  - id: new-card/print-before-position
    about: A position comes before a printing.
    covers: [statement.new-card]
    from: new-card/position-print-sources
    replace: 'top 2 print "XLN" "65"'
    with: 'print "XLN" "65" top 2'
    check: 1

  - id: new-card/face-before-position
    about: A position comes before a face.
    covers: [statement.new-card]
    from: new-card/position-print-sources
    replace: "top 2"
    with: 'face "Opt" top 2'
    check: 1

  - id: new-card/face-twice
    about: A `new card` line has `face` at most once.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: '"Front"'
    with: '"Front" face "Front"'
    check: 1

  - id: new-card/tapped-before-face
    about: In a `new card` line, `face` comes before `tapped`.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: 'battlefield face "Front" tapped'
    with: 'battlefield tapped face "Front"'
    check: 1

  - id: new-card/without-word-face
    about: A `new card` line needs the word `face` to start that clause.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: "battlefield face"
    with: "battlefield"
    check: 1

  - id: new-card/without-face
    about: In a `new card` line, `face` needs its value.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: 'face "Front"'
    with: "face"
    check: 1

  - id: new-card/face-unknown
    about: The face in a `new card` line is a string, never `?`.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: 'face "Front"'
    with: "face ?"
    check: 1

  - id: new-card/tapped-twice
    about: A `new card` line has `tapped` at most once.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: "tapped"
    with: "tapped tapped"
    check: 1

  - id: new-card/attacking-before-tapped
    about: In a `new card` line, `tapped` comes before `attacking`.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: '"Front" tapped attacking "B"'
    with: '"Front" attacking "B" tapped'
    check: 1

  - id: new-card/attacking-twice
    about: A `new card` line has `attacking` at most once.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: 'attacking "B"'
    with: 'attacking "B" attacking "B"'
    check: 1

  - id: new-card/types-before-attacking
    about: In a `new card` line, `attacking` comes before `types`.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: 'tapped attacking "B" types artifact creature'
    with: 'tapped types artifact creature attacking "B"'
    check: 1

  - id: new-card/without-word-attacking
    about: A `new card` line needs the word `attacking` to start that clause.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: "tapped attacking"
    with: "tapped"
    check: 1

  - id: new-card/without-attacked-target
    about: In a `new card` line, `attacking` needs its attacked target.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: 'attacking "B"'
    with: "attacking"
    check: 1

  - id: new-card/types-twice
    about: A `new card` line has `types` at most once.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: "creature"
    with: "creature types artifact creature"
    check: 1

  - id: new-card/pt-before-types
    about: In a `new card` line, `types` comes before `pt`.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: '"B" types artifact creature pt 3/4'
    with: '"B" pt 3/4 types artifact creature'
    check: 1

  - id: new-card/without-word-types
    about: A `new card` line needs the word `types` to start that clause.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: '"B" types'
    with: '"B"'
    check: 1

  - id: new-card/without-types
    about: In a `new card` line, `types` needs its value.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: "types artifact creature"
    with: "types"
    check: 1

  - id: new-card/pt-twice
    about: A `new card` line has `pt` at most once.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: "pt 3/4"
    with: "pt 3/4 pt 3/4"
    check: 1

  - id: new-card/print-before-pt
    about: In a `new card` line, `pt` comes before `print`.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: 'creature pt 3/4 print "ISD" "51"'
    with: 'creature print "ISD" "51" pt 3/4'
    check: 1

  - id: new-card/without-word-pt
    about: A `new card` line needs the word `pt` to start that clause.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: "creature pt"
    with: "creature"
    check: 1

  - id: new-card/without-pt
    about: In a `new card` line, `pt` needs its value.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: "pt 3/4"
    with: "pt"
    check: 1

  - id: new-card/pt-none
    about: The value of `pt` in a `new card` line is two numbers, never `none`.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: "pt 3/4"
    with: "pt none"
    check: 1

  - id: new-card/pt-unknown
    about: The value of `pt` in a `new card` line is two numbers, never `?`.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: "pt 3/4"
    with: "pt ?"
    check: 1

  - id: new-card/print-twice
    about: A `new card` line has `print` at most once.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: '"ISD" "51"'
    with: '"ISD" "51" print "ISD" "51"'
    check: 1

  - id: new-card/src-before-print
    about: In a `new card` line, `print` comes before `src`.
    covers: [statement.new-card]
    from: new-card/every-clause
    replace: '3/4 print "ISD" "51" src arena:1'
    with: '3/4 src arena:1 print "ISD" "51"'
    check: 1
