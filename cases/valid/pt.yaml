scene: main
cases:
  - id: pt/change
    about: Power and toughness change, and either may be negative or 0.
    covers: [statement.pt, token.pt, token.sint]
    lines: |
      0:01     #1 "Bear Cub" pt 2/2 -> 5/3 by #3
      0:01     #1 "Bear Cub" pt 5/3 -> -1/-12 by #2
      0:01     #1 "Bear Cub" pt -1/-12 -> 0/0 by #2

  - id: pt/none
    about: An object gains and loses power and toughness.
    covers: [token.pt-value, statement.pt]
    lines: |
      0:01     #2 "Crusade" pt none -> 4/5 by #3
      0:01     #2 "Crusade" pt 4/5 -> none by #1

  - id: pt/unknown
    about: The old or the new power and toughness may be `?`.
    covers: [token.pt-value, statement.pt]
    lines: |
      0:01     #1 "Bear Cub" pt 2/2 -> ? by #3
      0:01     #1 "Bear Cub" pt ? -> 1/3 by #2
