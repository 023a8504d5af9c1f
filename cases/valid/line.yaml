scene: main
cases:
  - id: line/plain
    about: A body line is a time, a space, an indent and a statement.
    covers: [line.form, line.spacing]
    lines: |
      0:01     "A" life 20 -> 19 by #2
