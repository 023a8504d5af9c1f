cases:
  - id: payment/snow
    about: "`{S}` is not a payment."
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {S}"
    check: 1

  - id: payment/one
    about: The only generic payment is `{2}`.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {1}"
    check: 1

  - id: payment/three
    about: "`{3}` is not a payment."
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {3}"
    check: 1

  - id: payment/two-mana
    about: A payment is one symbol.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {B}{B}"
    check: 1

  - id: payment/hybrid
    about: A payment is not itself a hybrid symbol.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {B/P}"
    check: 1

  - id: payment/without-braces
    about: A payment of mana is in braces.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} B"
    check: 1

  - id: payment/two-without-braces
    about: A payment of `{2}` is in braces.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} 2"
    check: 1

  - id: payment/life-in-braces
    about: "`life` has no braces."
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {life}"
    check: 1

  - id: payment/life-with-amount
    about: "`life` takes no amount."
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} life 2"
    check: 1

  - id: payment/lower-case
    about: A payment of mana is a capital.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {b}"
    check: 1

  - id: payment/life-capitals
    about: "`life` is in lower case."
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} LIFE"
    check: 1

  - id: payment/spaced
    about: No space stands inside the braces of a payment of mana.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} { B }"
    check: 1

  - id: payment/two-spaced
    about: No space stands inside `{2}`.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} { 2 }"
    check: 1

  - id: payment/unclosed
    about: A payment of mana needs its closing brace.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {B"
    check: 1

  - id: payment/two-unclosed
    about: "`{2}` needs its closing brace."
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {2"
    check: 1

  - id: payment/empty
    about: A payment's braces are not empty.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} {}"
    check: 1

  - id: payment/unknown
    about: A payment is never `?`.
    covers: [token.payment]
    from: symbol/phyrexian
    replace: "P} life"
    with: "P} ?"
    check: 1
