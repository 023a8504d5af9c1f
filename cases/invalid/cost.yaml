cases:
  - id: cost/without-object
    about: A `cost` line needs its object.
    covers: [statement.cost]
    from: cost/change
    replace: '#3 "Shock" cost'
    with: "cost"
    check: 1

  - id: cost/of-player
    about: A `cost` line is about an object, never a player.
    covers: [statement.cost]
    from: cost/change
    replace: '#3 "Shock" cost'
    with: '"B" cost'
    check: 1

  - id: cost/without-verb
    about: A `cost` line needs the word `cost`.
    covers: [statement.cost]
    from: cost/change
    replace: '"Shock" cost'
    with: '"Shock"'
    check: 1

  - id: cost/without-old-cost
    about: A `cost` line needs its old cost.
    covers: [statement.cost]
    from: cost/change
    replace: "cost {R}"
    with: "cost"
    check: 1

  - id: cost/without-arrow
    about: A `cost` line needs its `->`.
    covers: [statement.cost]
    from: cost/change
    replace: "{R} ->"
    with: "{R}"
    check: 1

  - id: cost/without-new-cost
    about: A `cost` line needs its new cost.
    covers: [statement.cost]
    from: cost/change
    replace: "-> {2}{R}"
    with: "->"
    check: 1

  - id: cost/zero-then-color
    about: "`{0}` stands only alone."
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{0}{R}"
    check: 1

  - id: cost/zero-twice
    about: "`{0}` stands only once."
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{0}{0}"
    check: 1

  - id: cost/double-zero
    about: The empty cost has one zero.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{00}"
    check: 1

  - id: cost/leading-zero
    about: A generic amount has no leading zero.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{02}{R}"
    check: 1

  - id: cost/generic-last
    about: The generic amount comes first.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{R}{2}"
    check: 1

  - id: cost/generic-twice
    about: A cost has at most one generic amount.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{1}{1}{R}"
    check: 1

  - id: cost/negative
    about: A generic amount has no sign.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{-2}{R}"
    check: 1

  - id: cost/x
    about: A cost has no `{X}`.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{X}{R}"
    check: 1

  - id: cost/x-after-generic
    about: No `{X}` follows a generic amount.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{2}{X}"
    check: 1

  - id: cost/hybrid
    about: A cost has no hybrid symbol.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{2}{R/G}"
    check: 1

  - id: cost/phyrexian
    about: A cost has no Phyrexian symbol.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{R/P}"
    check: 1

  - id: cost/p
    about: "`{P}` is not a symbol of a cost."
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{P}"
    check: 1

  - id: cost/p-after-generic
    about: No `{P}` follows a generic amount.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{2}{P}"
    check: 1

  - id: cost/lower-case
    about: The symbols of a cost are capitals.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{r}"
    check: 1

  - id: cost/lower-case-after-generic
    about: The symbols after a generic amount are capitals.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{2}{r}"
    check: 1

  - id: cost/two-in-braces
    about: Each symbol has its own braces.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{RR}"
    check: 1

  - id: cost/generic-and-color-in-braces
    about: The generic amount has its own braces.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{2R}"
    check: 1

  - id: cost/spaced
    about: No space stands inside a cost.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{2} {R}"
    check: 1

  - id: cost/empty-braces
    about: Braces in a cost are not empty.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{}"
    check: 1

  - id: cost/without-braces
    about: The symbols of a cost are in braces.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "2R"
    check: 1

  - id: cost/zero-unopened
    about: "`{0}` needs its opening brace."
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "0}"
    check: 1

  - id: cost/zero-unclosed
    about: "`{0}` needs its closing brace."
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{0"
    check: 1

  - id: cost/generic-unopened
    about: A generic amount needs its opening brace.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "2}{R}"
    check: 1

  - id: cost/generic-unclosed
    about: A generic amount needs its closing brace.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{2{R}"
    check: 1

  - id: cost/symbol-unopened
    about: A symbol of a cost needs its opening brace.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "R}"
    check: 1

  - id: cost/symbol-unclosed
    about: A symbol of a cost needs its closing brace.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{R"
    check: 1

  - id: cost/unopened-after-generic
    about: A symbol after a generic amount needs its opening brace.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{2}R}"
    check: 1

  - id: cost/unclosed-after-generic
    about: A symbol after a generic amount needs its closing brace.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{2}{R"
    check: 1

  - id: cost/empty-braces-after-generic
    about: No empty braces follow a generic amount.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{2}{}"
    check: 1

  - id: cost/empty
    about: A cost is not empty.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: ""
    check: 1

  - id: cost/bare-number
    about: A generic amount is in braces.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "2"
    check: 1

  - id: cost/non-ascii-digit
    about: A generic amount is in ASCII digits.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{\u0662}{R}"
    check: 1

  - id: cost/non-ascii-second-digit
    about: Every digit of a generic amount is ASCII.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{1\u0662}{R}"
    check: 1

  - id: cost/full-width-letter
    about: The symbols of a cost are ASCII.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{\uff32}"
    check: 1

  - id: cost/full-width-letter-after-generic
    about: The symbols after a generic amount are ASCII.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "{2}{\uff32}"
    check: 1

  - id: cost/unknown
    about: A cost is never `?`.
    covers: [token.cost]
    from: cost/change
    replace: "{2}{R}"
    with: "?"
    check: 1

  - id: cost/old-unknown
    about: The old cost is never `?`.
    covers: [token.cost]
    from: cost/change
    replace: "cost {R}"
    with: "cost ?"
    check: 1
