scene: main
cases:
  - id: variation/no-lines
    about: A variation has no lines.
    covers: [open.empty-variation]
    decisions: ["S0001.7"]
    scene: main
    lines: |
      0:01     "A" pass
      -     (
      -     )
