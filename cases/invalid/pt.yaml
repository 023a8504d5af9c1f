cases:
  - id: pt/without-object
    about: A `pt` line needs its object.
    covers: [statement.pt]
    from: pt/change
    replace: '#1 "Bear Cub" pt 2/2'
    with: "pt 2/2"
    check: 1

  - id: pt/of-player
    about: A `pt` line is about an object, never a player.
    covers: [statement.pt]
    from: pt/change
    replace: '#1 "Bear Cub" pt 2/2'
    with: '"B" pt 2/2'
    check: 1

  - id: pt/without-verb
    about: A `pt` line needs the word `pt`.
    covers: [statement.pt]
    from: pt/change
    replace: '#1 "Bear Cub" pt 2/2'
    with: '#1 "Bear Cub" 2/2'
    check: 1

  - id: pt/without-old-value
    about: A `pt` line needs its old value.
    covers: [statement.pt]
    from: pt/change
    replace: "pt 2/2"
    with: "pt"
    check: 1

  - id: pt/without-arrow
    about: A `pt` line needs its `->`.
    covers: [statement.pt]
    from: pt/change
    replace: "2/2 ->"
    with: "2/2"
    check: 1

  - id: pt/without-new-value
    about: A `pt` line needs its new value.
    covers: [statement.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "->"
    check: 1

  - id: pt/one-number
    about: Power needs toughness after it.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> 53"
    check: 1

  - id: pt/without-power
    about: Toughness needs power before it.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> /3"
    check: 1

  - id: pt/without-toughness
    about: A number follows the `/`.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> 5/"
    check: 1

  - id: pt/three-numbers
    about: Power and toughness are two numbers.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> 5/3/1"
    check: 1

  - id: pt/spaced
    about: No space stands around the `/`.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> 5 / 3"
    check: 1

  - id: pt/without-slash
    about: Power and toughness are joined by `/`.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> 5 3"
    check: 1

  - id: pt/plus-sign
    about: Power and toughness have no plus sign.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> +5/+3"
    check: 1

  - id: pt/star
    about: Power is a number, never `*`.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> */3"
    check: 1

  - id: pt/toughness-unknown
    about: Toughness alone is never `?`.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> 5/?"
    check: 1

  - id: pt/power-unknown
    about: Power alone is never `?`.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> ?/3"
    check: 1

  - id: pt/power-leading-zero
    about: Power has no leading zero.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> 05/3"
    check: 1

  - id: pt/toughness-leading-zero
    about: Toughness has no leading zero.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> 5/03"
    check: 1

  - id: pt/fraction
    about: Power is a whole number.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> 5.5/3"
    check: 1

  - id: pt/non-ascii-digit
    about: Toughness is in ASCII digits.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: "-> 5/\u0663"
    check: 1

  - id: pt/quoted
    about: Power and toughness are not a string.
    covers: [token.pt]
    from: pt/change
    replace: "-> 5/3"
    with: '-> "5/3"'
    check: 1

  - id: pt/none-capitals
    about: "`none` is in lower case."
    covers: [token.pt-value]
    from: pt/none
    replace: "-> none"
    with: "-> NONE"
    check: 1

  - id: pt/word-unknown
    about: "`unknown` is not a value of `pt`."
    covers: [token.pt-value]
    from: pt/none
    replace: "-> none"
    with: "-> unknown"
    check: 1

  - id: pt/word-null
    about: "`null` is not a value of `pt`."
    covers: [token.pt-value]
    from: pt/none
    replace: "-> none"
    with: "-> null"
    check: 1
