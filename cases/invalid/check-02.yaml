parses: true
cases:
  - id: check-02/win-for-unfinished
    about: The result line is `1-0`, and the tag `*`.
    covers: [check.result-line]
    from: check-02/unfinished
    replace: |
      0:01   incomplete "end"
      *
    with: |
      0:01   incomplete "end"
      1-0
    check: 2

  - id: check-02/draw-for-unfinished
    about: The result line is a draw, and the tag `*`.
    covers: [check.result-line]
    from: check-02/unfinished
    replace: |
      0:01   incomplete "end"
      *
    with: |
      0:01   incomplete "end"
      1/2-1/2
    check: 2

  - id: check-02/other-winner
    about: The result line is `0-1`, and the tag `1-0`.
    covers: [check.result-line]
    from: check-02/first-player-wins
    replace: |
      0:01   "B" concede
      1-0
    with: |
      0:01   "B" concede
      0-1
    check: 2

  - id: check-02/unfinished-for-win
    about: The result line is `*`, and the tag `1-0`.
    covers: [check.result-line]
    from: check-02/first-player-wins
    replace: |
      0:01   "B" concede
      1-0
    with: |
      0:01   "B" concede
      *
    check: 2

  - id: check-02/tag-differs
    about: The tag is changed, and the problem is at the result line.
    covers: [check.result-line]
    from: check-02/known-result-of-cut-record
    replace: 'Result "0-1"'
    with: 'Result "1-0"'
    problems: [{check: 2, line: last}]

  - id: check-02/wrong-after-escape-lines
    about: Escape lines count toward the number of the result line.
    covers: [check.result-line]
    from: check-02/after-escape-lines
    replace: |
      % closed
      *
    with: |
      % closed
      0-1
    check: 2
