scene: main
cases:
  - id: cost/change
    about: A spell's cost changes, and its generic part is a string in JSON.
    covers: [statement.cost, token.cost]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" cost {R} -> {2}{R} by #2

  - id: cost/zero
    about: "`{0}` alone is a cost."
    covers: [token.cost]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" cost {R} -> {0} by #2
      0:01     #3 "Shock" cost {0} -> {1} by #2

  - id: cost/generic
    about: A generic amount may stand alone and have several digits.
    covers: [token.cost]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" cost {9} -> {10} by #2
      0:01     #3 "Shock" cost {10} -> {19}{R} by #2
      0:01     #3 "Shock" cost {19}{R} -> {100} by #2

  - id: cost/symbols
    about: A cost may hold each color, `{C}` and `{S}`, with or without a generic amount.
    covers: [token.cost]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" cost {W}{U}{B}{R}{R}{G}{C}{S} -> {3}{W}{U}{B}{R}{G}{G}{C}{S} by #2
      0:01     #3 "Shock" cost {3}{W}{U}{B}{R}{G}{G}{C}{S} -> {S} by #2

  - id: cost/repeated-symbols
    about: Every symbol of a cost may be repeated, snow too.
    covers: [token.cost]
    lines: |
      0:01     #3 "Shock" cost {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}{C}{C} -> {1}{S}{S}{S} by #2
