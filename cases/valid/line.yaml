scene: main
cases:
  - id: line/plain
    about: A body line is a time, a space, an indent and a statement.
    covers: [line.form, line.spacing]
    lines: |
      0:01     "A" life 20 -> 19 by #2

  - id: line/longer-than-64-kib
    about: A line may pass 64 KiB, and a character may lie across the boundary of any buffer.
    covers: [line.form]
    lines: |
      0:01     "A" pass ;x~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    replace: "~"
    with: "長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行長い行"
    every: true

  - id: line/spaces
    about: Tokens are one space apart.
    covers: [line.spacing]
    lines: |
      0:01     "A" pass
