cases:
  - id: entering/face-twice
    about: A move to the battlefield has `face` at most once.
    covers: [clause.entering]
    from: entering/every-clause
    replace: '"Front"'
    with: '"Front" face "Front"'
    check: 1

  - id: entering/tapped-before-face
    about: In a move to the battlefield, `face` comes before `tapped`.
    covers: [clause.entering]
    from: entering/every-clause
    replace: 'battlefield face "Front" tapped'
    with: 'battlefield tapped face "Front"'
    check: 1

  - id: entering/without-word-face
    about: A move to the battlefield needs the word `face` to start that clause.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "battlefield face"
    with: "battlefield"
    check: 1

  - id: entering/without-face
    about: In a move to the battlefield, `face` needs its value.
    covers: [clause.entering]
    from: entering/every-clause
    replace: 'face "Front"'
    with: "face"
    check: 1

  - id: entering/face-unknown
    about: The face in a move to the battlefield is a string, never `?`.
    covers: [clause.entering]
    decisions: ["0048.1"]
    from: entering/every-clause
    replace: 'face "Front"'
    with: "face ?"
    check: 1

  - id: entering/tapped-twice
    about: A move to the battlefield has `tapped` at most once.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "tapped"
    with: "tapped tapped"
    check: 1

  - id: entering/attacking-before-tapped
    about: In a move to the battlefield, `tapped` comes before `attacking`.
    covers: [clause.entering]
    from: entering/every-clause
    replace: '"Front" tapped attacking "B"'
    with: '"Front" attacking "B" tapped'
    check: 1

  - id: entering/attacking-twice
    about: A move to the battlefield has `attacking` at most once.
    covers: [clause.entering]
    from: entering/every-clause
    replace: 'attacking "B"'
    with: 'attacking "B" attacking "B"'
    check: 1

  - id: entering/types-before-attacking
    about: In a move to the battlefield, `attacking` comes before `types`.
    covers: [clause.entering]
    from: entering/every-clause
    replace: 'tapped attacking "B" types artifact creature'
    with: 'tapped types artifact creature attacking "B"'
    check: 1

  - id: entering/without-word-attacking
    about: A move to the battlefield needs the word `attacking` to start that clause.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "tapped attacking"
    with: "tapped"
    check: 1

  - id: entering/without-attacked-target
    about: In a move to the battlefield, `attacking` needs its attacked target.
    covers: [clause.entering]
    from: entering/every-clause
    replace: 'attacking "B"'
    with: "attacking"
    check: 1

  - id: entering/types-twice
    about: A move to the battlefield has `types` at most once.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "creature"
    with: "creature types artifact creature"
    check: 1

  - id: entering/pt-before-types
    about: In a move to the battlefield, `types` comes before `pt`.
    covers: [clause.entering]
    from: entering/every-clause
    replace: '"B" types artifact creature pt 3/4'
    with: '"B" pt 3/4 types artifact creature'
    check: 1

  - id: entering/without-word-types
    about: A move to the battlefield needs the word `types` to start that clause.
    covers: [clause.entering]
    from: entering/every-clause
    replace: '"B" types'
    with: '"B"'
    check: 1

  - id: entering/without-types
    about: In a move to the battlefield, `types` needs its value.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "types artifact creature"
    with: "types"
    check: 1

  - id: entering/pt-twice
    about: A move to the battlefield has `pt` at most once.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "pt 3/4"
    with: "pt 3/4 pt 3/4"
    check: 1

  - id: entering/without-word-pt
    about: A move to the battlefield needs the word `pt` to start that clause.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "creature pt"
    with: "creature"
    check: 1

  - id: entering/without-pt
    about: In a move to the battlefield, `pt` needs its value.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "pt 3/4"
    with: "pt"
    check: 1

  - id: entering/pt-none
    about: The value of `pt` in a move to the battlefield is two numbers, never `none`.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "pt 3/4"
    with: "pt none"
    check: 1

  - id: entering/pt-unknown
    about: The value of `pt` in a move to the battlefield is two numbers, never `?`.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "pt 3/4"
    with: "pt ?"
    check: 1

  - id: entering/untapped
    about: Entering untapped is not written.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "tapped"
    with: "untapped"
    check: 1

  - id: entering/blocking
    about: An object does not enter `blocking`.
    covers: [clause.entering]
    from: entering/every-clause
    replace: 'attacking "B"'
    with: 'blocking #1 "Bear Cub"'
    check: 1

  - id: entering/attacking-unknown
    about: What an object enters attacking is never `?`.
    covers: [clause.entering]
    from: entering/every-clause
    replace: 'attacking "B"'
    with: "attacking ?"
    check: 1

  - id: entering/with-counters
    about: Counters are not part of entering.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "pt 3/4"
    with: 'pt 3/4 counters "+1/+1" 1'
    check: 1

  - id: entering/with-controller
    about: A controller is not part of entering.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "pt 3/4"
    with: 'pt 3/4 controller "B"'
    check: 1

  - id: entering/attached
    about: An attachment is not part of entering.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "pt 3/4"
    with: "pt 3/4 attached #1"
    check: 1

  - id: entering/cause-before-clause
    about: Every clause comes before the cause.
    covers: [clause.entering]
    from: entering/every-clause
    replace: "pt 3/4 by #2"
    with: "by #2 pt 3/4"
    check: 1

  - id: entering/quoted-tapped
    about: A string is not the word `tapped`.
    covers: [clause.entering]
    from: entering/tapped-land
    replace: "tapped types land"
    with: '"tapped" types land'
    check: 1

  - id: entering/quoted-types
    about: A string is not the word `types`.
    covers: [clause.entering]
    from: entering/tapped-land
    replace: "tapped types land"
    with: 'tapped "types" land'
    check: 1

  - id: entering/quoted-land
    about: A string is not the word `land`.
    covers: [clause.entering]
    from: entering/tapped-land
    replace: "tapped types land"
    with: 'tapped types "land"'
    check: 1
