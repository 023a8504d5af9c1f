cases:
  - id: extension/name-without-underscore
    about: An extension's name has a `_`.
    covers: [token.extension-name]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: "ACME"
    check: 1

  - id: extension/name-ends-at-underscore
    about: Something follows the `_` of an extension's name.
    covers: [token.extension-name]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: "ACME_"
    check: 1

  - id: extension/name-starts-with-underscore
    about: An extension's name starts with capitals.
    covers: [token.extension-name]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: "_ping"
    check: 1

  - id: extension/name-lower-case
    about: The part before the `_` is in capitals.
    covers: [token.extension-name]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: "acme_ping"
    check: 1

  - id: extension/name-mixed-case
    about: All of the part before the `_` is in capitals.
    covers: [token.extension-name]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: "Acme_ping"
    check: 1

  - id: extension/name-digit-before-underscore
    about: The part before the `_` has no digit.
    covers: [token.extension-name]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: "ACME2_ping"
    check: 1

  - id: extension/name-hyphen-for-underscore
    about: The parts of an extension's name are joined by `_`.
    covers: [token.extension-name]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: "ACME-ping"
    check: 1

  - id: extension/name-with-sign
    about: The part before the `_` has no sign from beyond ASCII.
    covers: [token.extension-name]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: "ACM\u20ac_ping"
    check: 1

  - id: extension/name-with-hyphen
    about: An extension's name has no `-`.
    covers: [token.extension-name]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: "ACME_pi-ng"
    check: 1

  - id: extension/name-with-dot
    about: An extension's name has no `.`.
    covers: [token.extension-name]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: "ACME_pi.ng"
    check: 1

  - id: extension/name-with-caret
    about: An extension's name has none of the signs between `Z` and `a` but `_`.
    covers: [token.extension-name]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: "ACME_pi^ng"
    check: 1

  - id: extension/name-non-ascii-digit
    about: The digits of an extension's name are ASCII.
    covers: [token.extension-name]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: "ACME_ping\u0662"
    check: 1

  - id: extension/after-player
    about: An extension's name comes first on its line.
    covers: [statement.extension]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: '"A" ACME_ping'
    check: 1

  - id: extension/after-object
    about: An extension is not said of an object.
    covers: [statement.extension]
    from: extension/no-arguments
    replace: "ACME_ping"
    with: '#1 "Bear Cub" ACME_ping'
    check: 1

  - id: extension/argument-negative
    about: A number as an argument has no sign.
    covers: [token.argument]
    from: extension/arguments
    replace: "to-all"
    with: "-3"
    check: 1

  - id: extension/argument-leading-zero
    about: A number as an argument has no leading zero.
    covers: [token.argument]
    from: extension/arguments
    replace: "to-all"
    with: "03"
    check: 1

  - id: extension/argument-decimal
    about: A number as an argument is whole.
    covers: [token.argument]
    from: extension/arguments
    replace: "to-all"
    with: "1.5"
    check: 1

  - id: extension/argument-time
    about: A time is not an argument.
    covers: [token.argument]
    from: extension/arguments
    replace: "to-all"
    with: "0:03"
    check: 1

  - id: extension/argument-id
    about: An ID is not an argument.
    covers: [token.argument]
    from: extension/arguments
    replace: "to-all"
    with: "#1"
    check: 1

  - id: extension/argument-unknown
    about: "`?` is not an argument."
    covers: [token.argument]
    from: extension/arguments
    replace: "to-all"
    with: "?"
    check: 1

  - id: extension/argument-arrow
    about: The arrow is not an argument.
    covers: [token.argument]
    from: extension/arguments
    replace: "to-all"
    with: "->"
    check: 1

  - id: extension/argument-bad-escape
    about: A string as an argument has only the usual escapes.
    covers: [token.argument]
    from: extension/arguments
    replace: "to-all"
    with: '"a\tb"'
    check: 1

  - id: extension/keyword-capital
    about: A keyword is in lower case.
    covers: [token.keyword]
    from: extension/arguments
    replace: "to-all"
    with: "To-all"
    check: 1

  - id: extension/keyword-with-digit
    about: A keyword has no digit.
    covers: [token.keyword]
    from: extension/arguments
    replace: "to-all"
    with: "to-2"
    check: 1

  - id: extension/keyword-with-underscore
    about: A keyword has no `_`.
    covers: [token.keyword]
    from: extension/arguments
    replace: "to-all"
    with: "to_all"
    check: 1

  - id: extension/keyword-with-colon
    about: A keyword has no `:`.
    covers: [token.keyword]
    from: extension/arguments
    replace: "to-all"
    with: "to:all"
    check: 1

  - id: extension/keyword-non-ascii
    about: A keyword is of `a` to `z`.
    covers: [token.keyword]
    from: extension/arguments
    replace: "to-all"
    with: "caf\u00e9"
    check: 1

  - id: extension/two-spaces
    about: Arguments are one space apart.
    covers: [line.spacing]
    from: extension/arguments
    replace: "3 to-all"
    with: "3  to-all"
    check: 1
