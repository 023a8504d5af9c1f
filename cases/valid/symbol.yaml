scene: main
cases:
  - id: symbol/hybrid
    about: A hybrid symbol is paid with one of its colors, and JSON drops the braces.
    covers: [token.symbol, token.payment, token.mana-kind, token.choice]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose symbol {W/U} {W}
      0:01     #3 "Shock" choose symbol {U/B} {U}
      0:01     #3 "Shock" choose symbol {B/R} {B}
      0:01     #3 "Shock" choose symbol {R/G} {R}
      0:01     #3 "Shock" choose symbol {G/W} {G}

  - id: symbol/two-or-color
    about: A symbol such as `{2/W}` is paid with its color or with `{2}`, a string in JSON.
    covers: [token.symbol, token.payment, token.mana-kind, token.choice]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose symbol {2/W} {2}
      0:01     #3 "Shock" choose symbol {2/U} {U}
      0:01     #3 "Shock" choose symbol {2/B} {2}
      0:01     #3 "Shock" choose symbol {2/R} {R}
      0:01     #3 "Shock" choose symbol {2/G} {2}

  - id: symbol/colorless-or-color
    about: A symbol such as `{C/W}` is paid with its color or with `{C}`.
    covers: [token.symbol, token.payment, token.mana-kind, token.choice]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose symbol {C/W} {C}
      0:01     #3 "Shock" choose symbol {C/U} {U}
      0:01     #3 "Shock" choose symbol {C/B} {C}
      0:01     #3 "Shock" choose symbol {C/R} {R}
      0:01     #3 "Shock" choose symbol {C/G} {C}

  - id: symbol/hybrid-phyrexian
    about: A hybrid Phyrexian symbol is paid with a color or with life.
    covers: [token.symbol, token.payment, token.mana-kind, token.choice]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose symbol {W/U/P} life
      0:01     #3 "Shock" choose symbol {U/B/P} {B}
      0:01     #3 "Shock" choose symbol {B/R/P} life
      0:01     #3 "Shock" choose symbol {R/G/P} {R}
      0:01     #3 "Shock" choose symbol {G/W/P} life

  - id: symbol/phyrexian
    about: A Phyrexian symbol is paid with its color or with life.
    covers: [token.symbol, token.payment, token.mana-kind, token.choice]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose symbol {W/P} {W}
      0:01     #3 "Shock" choose symbol {U/P} {U}
      0:01     #3 "Shock" choose symbol {B/P} life
      0:01     #3 "Shock" choose symbol {R/P} {R}
      0:01     #3 "Shock" choose symbol {G/P} {G}

  - id: symbol/payment-then-comment
    about: A brace comment may follow a payment in braces.
    covers: [token.payment, line.brace-comment]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose symbol {R/G} {R} {kept green open}
