scene: main
cases:
  - id: life/negative-zero
    about: Life goes to `-0`.
    covers: [open.negative-zero]
    lines: |
      0:01     "A" life 20 -> -0 by #2
