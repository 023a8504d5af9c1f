scene: main
cases:
  - id: priority/plain
    about: A player gets priority, with no clocks and an empty stack.
    covers: [statement.priority]
    lines: |
      0:01     "A" priority

  - id: priority/clocks
    about: Priority may show both clocks, in the order written.
    covers: [statement.priority, token.clock]
    lines: |
      0:01     "A" priority clock "B" 24:07.5 "A" 0:00
