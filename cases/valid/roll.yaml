scene: main
cases:
  - id: roll/plain
    about: A roll need not name its die, and a result of 0 stays in the JSON.
    covers: [statement.roll]
    lines: |
      0:01     "A" roll 0

  - id: roll/die
    about: A roll may name its die.
    covers: [statement.roll, token.sides]
    lines: |
      0:01     "A" roll d20 7

  - id: roll/sides
    about: A die has any number of sides from 1.
    covers: [token.sides]
    lines: |
      0:01     "B" roll d1 1
      0:01     "B" roll d9 1
      0:01     "B" roll d10 1
      0:01     "B" roll d19 1
      0:01     "B" roll d100 1

  - id: roll/beyond-its-sides
    about: A result is not compared with the number of sides.
    covers: [statement.roll]
    scene: bare
    lines: |
      0:01   "A" roll d6 7
