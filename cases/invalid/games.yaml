cases:
  - id: games/not-separated
    about: An empty line stands between two games.
    covers: [file.games]
    from: games/two
    replace: "*\n\n"
    with: "*\n"
    check: 1

  - id: games/separated-twice
    about: Only one empty line stands between two games.
    covers: [file.games]
    from: games/two
    replace: "*\n\n"
    with: "*\n\n\n"
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: games/separated-by-space
    about: The line between two games is empty, not blank.
    covers: [file.games]
    from: games/two
    replace: "*\n\n"
    with: "*\n \n"
    check: 1

  - id: games/first-without-result
    about: The first of two games needs its result line.
    covers: [file.game]
    from: games/two
    replace: |
      5:00   incomplete "end"
      *
    with: |
      5:00   incomplete "end"
    problems:
      - {check: 1, offset: -1}
      - {check: 1}

  - id: games/second-without-result
    about: The second game needs its result line.
    covers: [file.game]
    from: games/two
    replace: |
      0:02   "D" concede
      1-0
    with: |
      0:02   "D" concede
    problems:
      - {check: 1, line: last}
      - {check: 1, line: last, offset: 1}

  - id: games/second-with-bad-line
    about: A fault in the second game is found, at its line in the file.
    covers: [file.games, nest.pregame]
    from: games/two
    replace: '"D" concede'
    with: '"D" resign'
    check: 1

  - id: games/second-with-other-version
    about: The second game's tags are examined too.
    covers: [tag.version]
    from: games/two
    replace: |
      *

      [Mtgr "0.3.0"]
    with: |
      *

      [Mtgr "0.2.0"]
    check: 1

  - id: games/second-with-earlier-perspective
    about: The Perspective is a player of its own game.
    covers: [tag.perspective]
    from: games/two
    replace: '[Perspective "D"]'
    with: '[Perspective "A"]'
    check: 1

  - id: games/second-without-tag
    about: The second game does not inherit a tag from the first.
    covers: [tag.required]
    from: games/two
    replace: |
      [Event "Second"]
    with: ""
    problems:
      - {check: 1, offset: -1}
      - {check: 1}
      - {check: 1, offset: 9}
      - {check: 1, offset: 10}

  - id: games/second-starts-indented
    about: No line of the first game is a parent in the second.
    covers: [nest.leaf]
    from: games/two
    replace: |
      0:00 deck "C" unknown
    with: |
      0:00   "C" keep
      0:00 deck "C" unknown
    check: 1

  - id: games/second-with-bom
    about: Two files joined do not keep a byte-order mark between them.
    covers: [tag.form, file.no-bom]
    from: games/two
    replace: "*\n\n[Mtgr"
    with: "*\n\n\ufeff[Mtgr"
    check: 1

  - id: games/escape-line-between
    about: No escape line stands before a game's tags.
    covers: [file.escape]
    from: games/two
    replace: "*\n\n"
    with: "*\n\n% game 2\n"
    check: 1

  - id: games/second-result-tag-unknown
    about: The second game's `Result` tag is not a result.
    covers: [tag.result, file.games]
    from: games/other-players-and-result
    replace: '[Result "0-1"]'
    with: '[Result "0-2"]'
    check: 1

  - id: games/second-perspective-from-first
    about: The second game's `Perspective` is a player of the first.
    covers: [tag.perspective, file.games]
    from: games/other-players-and-result
    replace: '[Perspective "D"]'
    with: '[Perspective "A"]'
    check: 1

  - id: games/second-has-same-players
    about: The second game's players are the same.
    covers: [tag.players-differ, file.games]
    from: games/other-players-and-result
    replace: '[Player1 "C"]'
    with: '[Player1 "D"]'
    problems: [{check: 1, line: 28}]

  - id: games/second-without-perspective
    about: The second game lacks its last required tag.
    covers: [tag.required, file.games]
    from: games/other-players-and-result
    replace: |
      [Perspective "D"]
    with: ""
    problems: [{check: 1, line: 22}, {check: 1, line: 32}, {check: 1, line: 33}]

  - id: games/second-has-tag-twice
    about: The second game has a tag twice.
    covers: [tag.once, file.games]
    from: games/other-players-and-result
    replace: |
      [Perspective "D"]
    with: |
      [Perspective "D"]
      [Perspective "D"]
    check: 1

  - id: games/text-after-second-result
    about: A line follows the second game's result line at once.
    covers: [file.result-line, file.games]
    from: games/other-players-and-result
    replace: |
      0:01   "C" concede
      0-1
    with: |
      0:01   "C" concede
      0-1
      % end
    check: 1

  - id: games/second-has-tags-out-of-order
    about: The second game's further tags are out of order.
    covers: [tag.order, file.games]
    from: games/extra-tags-in-second
    replace: '[Team "b"]'
    with: '[Annotator "b"]'
    problems: [{check: 1}, {check: 1, offset: -1}]

  - id: games/third-not-separated
    about: An empty line stands between the second game and the third too.
    covers: [file.games]
    from: games/three
    replace: |
      *

      [Mtgr "0.3.0"]
      [Event "Case"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "A"]
      [Player2 "B"]
      [Result "0-1"]
    with: |
      *
      [Mtgr "0.3.0"]
      [Event "Case"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "A"]
      [Player2 "B"]
      [Result "0-1"]
    check: 1
