cases:
  - id: symbol/form-b
    about: "`{B}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{B}"
    check: 1

  - id: symbol/form-p
    about: "`{P}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{P}"
    check: 1

  - id: symbol/form-2
    about: "`{2}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{2}"
    check: 1

  - id: symbol/form-w-c
    about: "`{W/C}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W/C}"
    check: 1

  - id: symbol/form-w-2
    about: "`{W/2}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W/2}"
    check: 1

  - id: symbol/form-2-c
    about: "`{2/C}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{2/C}"
    check: 1

  - id: symbol/form-1-w
    about: "`{1/W}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{1/W}"
    check: 1

  - id: symbol/form-3-w
    about: "`{3/W}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{3/W}"
    check: 1

  - id: symbol/form-s-w
    about: "`{S/W}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{S/W}"
    check: 1

  - id: symbol/form-p-b
    about: "`{P/B}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{P/B}"
    check: 1

  - id: symbol/form-c-p
    about: "`{C/P}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{C/P}"
    check: 1

  - id: symbol/form-2-p
    about: "`{2/P}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{2/P}"
    check: 1

  - id: symbol/form-2-w-p
    about: "`{2/W/P}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{2/W/P}"
    check: 1

  - id: symbol/form-c-w-p
    about: "`{C/W/P}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{C/W/P}"
    check: 1

  - id: symbol/form-w-c-p
    about: "`{W/C/P}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W/C/P}"
    check: 1

  - id: symbol/form-w-2-p
    about: "`{W/2/P}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W/2/P}"
    check: 1

  - id: symbol/form-w-u-b
    about: "`{W/U/B}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W/U/B}"
    check: 1

  - id: symbol/form-w-p-p
    about: "`{W/P/P}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W/P/P}"
    check: 1

  - id: symbol/form-w-u-p-p
    about: "`{W/U/P/P}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W/U/P/P}"
    check: 1

  - id: symbol/form-wu
    about: "`{WU}` is not a symbol that can be paid in several ways."
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{WU}"
    check: 1

  - id: symbol/lower-case
    about: A symbol is in capitals.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{b/p}"
    check: 1

  - id: symbol/without-braces
    about: A symbol is in braces.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "B/P"
    check: 1

  - id: symbol/unclosed
    about: A symbol needs its closing brace.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{B/P"
    check: 1

  - id: symbol/unopened
    about: A symbol needs its opening brace.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "B/P}"
    check: 1

  - id: symbol/two
    about: A choice holds one symbol.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{B/P}{B/P}"
    check: 1

  - id: symbol/without-payment
    about: A symbol needs its payment.
    covers: [token.choice]
    from: symbol/phyrexian
    replace: "symbol {B/P} life"
    with: "symbol {B/P}"
    check: 1

  - id: symbol/without-symbol
    about: A payment needs its symbol.
    covers: [token.choice]
    from: symbol/phyrexian
    replace: "symbol {B/P} life"
    with: "symbol life"
    check: 1

  - id: symbol/without-kind
    about: A symbol follows the word `symbol`.
    covers: [token.choice]
    from: symbol/phyrexian
    replace: "symbol {B/P} life"
    with: "{B/P} life"
    check: 1

  - id: symbol/payment-snow
    about: "`{S}` is not a payment."
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {S}"
    check: 1

  - id: symbol/payment-one
    about: The only generic payment is `{2}`.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {1}"
    check: 1

  - id: symbol/payment-three
    about: "`{3}` is not a payment."
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {3}"
    check: 1

  - id: symbol/payment-two-mana
    about: A payment is one symbol.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {B}{B}"
    check: 1

  - id: symbol/payment-hybrid
    about: A payment is not itself a hybrid symbol.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {B/P}"
    check: 1

  - id: symbol/payment-without-braces
    about: A payment of mana is in braces.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} B"
    check: 1

  - id: symbol/payment-two-without-braces
    about: A payment of `{2}` is in braces.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} 2"
    check: 1

  - id: symbol/payment-life-in-braces
    about: "`life` has no braces."
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {life}"
    check: 1

  - id: symbol/payment-life-with-amount
    about: "`life` takes no amount."
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} life 2"
    check: 1

  - id: symbol/payment-lower-case
    about: A payment of mana is a capital.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {b}"
    check: 1

  - id: symbol/payment-unknown
    about: A payment is never `?`.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} ?"
    check: 1
