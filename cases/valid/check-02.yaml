scene: ending
cases:
  - id: check-02/unfinished
    about: An unfinished game has `*` in its tag and its result line.
    covers: [check.result-line]
    lines: |
      0:01   incomplete "end"
      *

  - id: check-02/first-player-wins
    about: The tag and the result line both say `1-0`.
    covers: [check.result-line]
    tags: |
      [Result "1-0"]
    lines: |
      0:01   "B" concede
      1-0

  - id: check-02/known-result-of-cut-record
    about: A record that ends in `incomplete` may still give the result.
    covers: [check.result-line, check.unfinished]
    tags: |
      [Result "0-1"]
    lines: |
      0:01   incomplete "end"
      0-1

  - id: check-02/after-escape-lines
    about: Escape lines may stand before the result line.
    covers: [check.result-line]
    lines: |
      0:01   incomplete "end"
      % saved
      % closed
      *
