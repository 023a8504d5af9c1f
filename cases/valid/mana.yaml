scene: main
cases:
  - id: mana/add
    about: A player adds mana.
    covers: [statement.add]
    decisions: ["0006.1"]
    lines: |
      0:01     "A" add {G} by #1

  - id: mana/every-kind
    about: Mana of all six kinds is a list with one item for each symbol.
    covers: [token.mana, statement.add]
    lines: |
      0:01     "A" add {W}{U}{U}{B}{R}{G}{C}{C} by #1

  - id: mana/restriction
    about: Added mana may have a restriction.
    covers: [statement.add]
    lines: |
      0:01     "A" add {C} restriction "Only for artifacts." by #1

  - id: mana/restriction-unknown
    about: A restriction of `?` sets `restricted` and gives no text.
    covers: [statement.add, token.str-or-unknown]
    decisions: ["0042.1"]
    lines: |
      0:01     "A" add {C} restriction ? by #1

  - id: mana/pay
    about: A player pays mana from the pool.
    covers: [statement.pay]
    decisions: ["0006.1"]
    lines: |
      0:01     "A" add {R}{R}{G} by #1
      0:01     "A" pay {R}{G} by cost:#3

  - id: mana/lose-mana
    about: A player loses unspent mana.
    covers: [statement.lose-mana]
    decisions: ["0006.1"]
    lines: |
      0:01     "A" add {R}{R}{G} by #1
      0:01     "A" lose-mana {R}{G} by rule:empty-pool
