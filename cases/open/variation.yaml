scene: main
cases:
  - id: variation/no-lines
    about: A variation has no lines.
    covers: [open.empty-variation]
    scene: main
    lines: |
      0:01     "A" pass
      -     (
      -     )
