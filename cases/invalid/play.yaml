cases:
  - id: play/without-object
    about: A `play` line needs its object.
    covers: [statement.play]
    from: play/land
    replace: '#5 "Forest" play'
    with: "play"
    check: 1

  - id: play/of-player
    about: A `play` line is about an object, never a player.
    covers: [statement.play]
    from: play/land
    replace: '#5 "Forest" play'
    with: '"B" play'
    check: 1

  - id: play/without-verb
    about: A `play` line needs the word `play`.
    covers: [statement.play]
    from: play/land
    replace: '"Forest" play'
    with: '"Forest"'
    check: 1

  - id: play/without-from-clause
    about: A `play` line needs its `from` clause.
    covers: [statement.play]
    from: play/land
    replace: "play from hand"
    with: "play"
    check: 1

  - id: play/without-word-from
    about: A `play` line needs the word `from`.
    covers: [statement.play]
    from: play/land
    replace: "play from"
    with: "play"
    check: 1

  - id: play/without-zone
    about: In a `play` line, `from` needs its zone.
    covers: [statement.play]
    from: play/land
    replace: "from hand"
    with: "from"
    check: 1

  - id: play/attacking
    about: A card that is played does not enter attacking.
    covers: [statement.play]
    from: play/land
    replace: "hand types"
    with: 'hand attacking "B" types'
    check: 1

  - id: play/fused
    about: "`play` takes no `fused`."
    covers: [statement.play]
    from: play/land
    replace: "hand types"
    with: "hand fused types"
    check: 1

  - id: play/with-destination
    about: "`play` does not name the battlefield."
    covers: [statement.play]
    from: play/land
    replace: "hand types"
    with: "hand -> battlefield types"
    check: 1

  - id: play/with-link
    about: "`play` takes no `with`."
    covers: [statement.play]
    from: play/land
    replace: "types land"
    with: "types land with #2"
    check: 1

  - id: play/face-twice
    about: A `play` line has `face` at most once.
    covers: [statement.play]
    from: play/every-clause
    replace: '"Back"'
    with: '"Back" face "Back"'
    check: 1

  - id: play/tapped-before-face
    about: In a `play` line, `face` comes before `tapped`.
    covers: [statement.play]
    from: play/every-clause
    replace: 'graveyard face "Back" tapped'
    with: 'graveyard tapped face "Back"'
    check: 1

  - id: play/without-word-face
    about: A `play` line needs the word `face` to start that clause.
    covers: [statement.play]
    from: play/every-clause
    replace: "graveyard face"
    with: "graveyard"
    check: 1

  - id: play/without-face
    about: In a `play` line, `face` needs its value.
    covers: [statement.play]
    from: play/every-clause
    replace: 'face "Back"'
    with: "face"
    check: 1

  - id: play/face-unknown
    about: The face in a `play` line is a string, never `?`.
    covers: [statement.play]
    from: play/every-clause
    replace: 'face "Back"'
    with: "face ?"
    check: 1

  - id: play/tapped-twice
    about: A `play` line has `tapped` at most once.
    covers: [statement.play]
    from: play/every-clause
    replace: "tapped"
    with: "tapped tapped"
    check: 1

  - id: play/types-before-tapped
    about: In a `play` line, `tapped` comes before `types`.
    covers: [statement.play]
    from: play/every-clause
    replace: '"Back" tapped types creature land'
    with: '"Back" types creature land tapped'
    check: 1

  - id: play/types-twice
    about: A `play` line has `types` at most once.
    covers: [statement.play]
    from: play/every-clause
    replace: "creature land"
    with: "creature land types creature land"
    check: 1

  - id: play/pt-before-types
    about: In a `play` line, `types` comes before `pt`.
    covers: [statement.play]
    from: play/every-clause
    replace: "tapped types creature land pt 1/2"
    with: "tapped pt 1/2 types creature land"
    check: 1

  - id: play/without-word-types
    about: A `play` line needs the word `types` to start that clause.
    covers: [statement.play]
    from: play/every-clause
    replace: "tapped types"
    with: "tapped"
    check: 1

  - id: play/without-types
    about: In a `play` line, `types` needs its value.
    covers: [statement.play]
    from: play/every-clause
    replace: "types creature land"
    with: "types"
    check: 1

  - id: play/pt-twice
    about: A `play` line has `pt` at most once.
    covers: [statement.play]
    from: play/every-clause
    replace: "pt 1/2"
    with: "pt 1/2 pt 1/2"
    check: 1

  - id: play/without-word-pt
    about: A `play` line needs the word `pt` to start that clause.
    covers: [statement.play]
    from: play/every-clause
    replace: "land pt"
    with: "land"
    check: 1

  - id: play/without-pt
    about: In a `play` line, `pt` needs its value.
    covers: [statement.play]
    from: play/every-clause
    replace: "pt 1/2"
    with: "pt"
    check: 1

  - id: play/pt-none
    about: The value of `pt` in a `play` line is two numbers, never `none`.
    covers: [statement.play]
    from: play/every-clause
    replace: "pt 1/2"
    with: "pt none"
    check: 1

  - id: play/pt-unknown
    about: The value of `pt` in a `play` line is two numbers, never `?`.
    covers: [statement.play]
    from: play/every-clause
    replace: "pt 1/2"
    with: "pt ?"
    check: 1
