scene: main
cases:
  - id: ability-copy/plain
    about: A copy of an ability has a controller, and names its original by ID alone.
    covers: [statement.new-ability-copy, token.copied-ability]
    decisions: ["0023.1"]
    lines: |
      0:01     new ability #5 triggered of #1 "Bear Cub" "Draw a card." controller "A" in stack
      0:01     new copy #6 of #5 controller "B" in stack by #2
