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

  - id: symbol/spaced
    about: No space stands inside a symbol's braces.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{ B/P }"
    check: 1

  - id: symbol/empty
    about: A symbol's braces are not empty.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{}"
    check: 1

  - id: symbol/first-color-lower-case
    about: The first color of a hybrid symbol is a capital.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{w/U}"
    check: 1

  - id: symbol/second-color-lower-case
    about: The second color of a hybrid symbol is a capital.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W/u}"
    check: 1

  - id: symbol/phyrexian-color-lower-case
    about: The color of a Phyrexian symbol is a capital.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{b/P}"
    check: 1

  - id: symbol/first-of-three-lower-case
    about: The first color of a hybrid Phyrexian symbol is a capital.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{w/U/P}"
    check: 1

  - id: symbol/second-of-three-lower-case
    about: The second color of a hybrid Phyrexian symbol is a capital.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W/u/P}"
    check: 1

  - id: symbol/first-color-full-width
    about: The first color of a hybrid symbol is ASCII.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{\uff37/U}"
    check: 1

  - id: symbol/second-color-full-width
    about: The second color of a hybrid symbol is ASCII.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W/\uff35}"
    check: 1

  - id: symbol/phyrexian-color-full-width
    about: The color of a Phyrexian symbol is ASCII.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{\uff22/P}"
    check: 1

  - id: symbol/first-of-three-full-width
    about: The first color of a hybrid Phyrexian symbol is ASCII.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{\uff37/U/P}"
    check: 1

  - id: symbol/second-of-three-full-width
    about: The second color of a hybrid Phyrexian symbol is ASCII.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W/\uff35/P}"
    check: 1

  - id: symbol/without-first-color
    about: A hybrid symbol needs its part before the `/`.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{/U}"
    check: 1

  - id: symbol/without-last-part
    about: A symbol needs its part after the `/`.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{B/}"
    check: 1

  - id: symbol/phyrexian-without-color
    about: A Phyrexian symbol needs its color.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{/P}"
    check: 1

  - id: symbol/phyrexian-without-slash
    about: A `/` comes before the `P`.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{BP}"
    check: 1

  - id: symbol/three-without-first
    about: A hybrid Phyrexian symbol needs its first color.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{/U/P}"
    check: 1

  - id: symbol/three-without-second
    about: A hybrid Phyrexian symbol needs its second color.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W//P}"
    check: 1

  - id: symbol/three-without-p
    about: A second `/` is followed by `P`.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W/U/}"
    check: 1

  - id: symbol/three-without-first-slash
    about: A `/` stands between the colors of a hybrid Phyrexian symbol.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{WU/P}"
    check: 1

  - id: symbol/three-without-second-slash
    about: A `/` comes before the `P` of a hybrid Phyrexian symbol.
    covers: [token.symbol]
    from: symbol/phyrexian
    replace: "{B/P}"
    with: "{W/UP}"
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

  - id: symbol/capitals
    about: The kind `symbol` is in lower case.
    covers: [token.choice]
    from: symbol/phyrexian
    replace: "symbol {B/P} life"
    with: "SYMBOL {B/P} life"
    check: 1

  - id: symbol/without-kind
    about: A symbol follows the word `symbol`.
    covers: [token.choice]
    from: symbol/phyrexian
    replace: "symbol {B/P} life"
    with: "{B/P} life"
    check: 1
