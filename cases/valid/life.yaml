scene: main
cases:
  - id: life/change
    about: A life total changes.
    covers: [statement.life]
    lines: |
      0:01     "B" life 20 -> 17 by #3

  - id: life/negative
    about: The old and the new life total may be negative or 0.
    covers: [token.sint, statement.life]
    lines: |
      0:01     "B" life 20 -> 0 by #3
      0:01     "B" life 0 -> -9 by #3
      0:01     "B" life -9 -> -10 by #3
      0:01     "B" life -10 -> -199 by #3

  - id: life/poison
    about: A count of poison rises from 0 and falls back to it.
    covers: [statement.poison]
    lines: |
      0:01     "B" poison 0 -> 3 by #1
      0:01     "B" poison 3 -> 0 by #2
