scene: main
cases:
  - id: line/plain
    about: A body line is a time, a space, an indent and a statement.
    covers: [line.form, line.spacing]
    lines: |
      0:01     "A" life 20 -> 19 by #2

  - id: line/longer-than-64-kib
    about: A line has no limit of length, though some line readers stop at 64 KiB.
    covers: [line.form]
    lines: |
      0:01     "A" pass ;~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    replace: "~"
    with: "long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line long line "
    every: true

  - id: line/spaces
    about: Tokens are one space apart.
    covers: [line.spacing]
    lines: |
      0:01     "A" pass
