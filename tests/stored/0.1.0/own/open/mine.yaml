cases:
  - id: mine/negative-zero
    about: Life of minus zero.
    covers: [open.negative-zero]
    scene: main
    lines: |
      0:01     "A" life 20 -> -0 by ?
