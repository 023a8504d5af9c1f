cases:
  - id: cause/object-named
    about: An object that is a cause has no name.
    covers: [line.cause]
    from: cause/object
    replace: "by #2"
    with: 'by #2 "Crusade"'
    check: 1

  - id: cause/without-value
    about: "`by` needs its cause."
    covers: [line.cause]
    from: cause/object
    replace: "by #2"
    with: "by"
    check: 1

  - id: cause/without-word-by
    about: A cause follows the word `by`.
    covers: [line.cause]
    from: cause/object
    replace: "by #2"
    with: "#2"
    check: 1

  - id: cause/twice
    about: A line has at most one cause.
    covers: [line.cause]
    from: cause/object
    replace: "by #2"
    with: "by #2 by #3"
    check: 1

  - id: cause/two-values
    about: "`by` takes one cause."
    covers: [line.cause]
    from: cause/object
    replace: "by #2"
    with: "by #2 #3"
    check: 1

  - id: cause/by-capital
    about: "`by` is in lower case."
    covers: [line.cause]
    from: cause/object
    replace: "by #2"
    with: "BY #2"
    check: 1

  - id: cause/object-zero
    about: The ID of a cause starts at 1.
    covers: [line.cause]
    from: cause/object
    replace: "by #2"
    with: "by #0"
    check: 1

  - id: cause/object-with-prefix
    about: An object that is a cause has no prefix.
    covers: [line.cause]
    from: cause/object
    replace: "by #2"
    with: "by object:#2"
    check: 1

  - id: cause/number
    about: A cause is not a bare number.
    covers: [line.cause]
    from: cause/object
    replace: "by #2"
    with: "by 2"
    check: 1

  - id: cause/word-unknown
    about: An unknown cause is `?`.
    covers: [line.cause]
    from: cause/object
    replace: "by #2"
    with: "by unknown"
    check: 1

  - id: cause/player-unquoted
    about: A player who is a cause is in quotes.
    covers: [line.cause]
    from: cause/player
    replace: 'by "B"'
    with: "by B"
    check: 1

  - id: cause/player-with-prefix
    about: A player who is a cause has no prefix.
    covers: [line.cause]
    from: cause/player
    replace: 'by "B"'
    with: 'by player:"B"'
    check: 1

  - id: cause/cost-without-id
    about: "`cost:` needs its ID."
    covers: [line.cost-id, line.cause]
    from: cause/cost
    replace: "cost:#3"
    with: "cost:"
    check: 1

  - id: cause/cost-alone
    about: "`cost` alone is not a cause."
    covers: [line.cost-id, line.cause]
    from: cause/cost
    replace: "cost:#3"
    with: "cost"
    check: 1

  - id: cause/cost-without-hash
    about: The ID after `cost:` has its `#`.
    covers: [line.cost-id, line.cause]
    from: cause/cost
    replace: "cost:#3"
    with: "cost:3"
    check: 1

  - id: cause/cost-without-colon
    about: A `:` follows `cost`.
    covers: [line.cost-id, line.cause]
    from: cause/cost
    replace: "cost:#3"
    with: "cost#3"
    check: 1

  - id: cause/cost-spaced
    about: No space follows `cost:`.
    covers: [line.cost-id, line.cause]
    from: cause/cost
    replace: "cost:#3"
    with: "cost: #3"
    check: 1

  - id: cause/cost-zero
    about: The ID after `cost:` starts at 1.
    covers: [line.cost-id, line.cause]
    from: cause/cost
    replace: "cost:#3"
    with: "cost:#0"
    check: 1

  - id: cause/cost-leading-zero
    about: The ID after `cost:` has no leading zero.
    covers: [line.cost-id, line.cause]
    from: cause/cost
    replace: "cost:#3"
    with: "cost:#03"
    check: 1

  - id: cause/cost-non-ascii-digit
    about: The ID after `cost:` is in ASCII digits.
    covers: [line.cost-id, line.cause]
    from: cause/cost
    replace: "cost:#3"
    with: "cost:#\u0663"
    check: 1

  - id: cause/cost-non-ascii-second-digit
    about: Every digit of the ID after `cost:` is ASCII.
    covers: [line.cost-id, line.cause]
    from: cause/cost
    replace: "cost:#3"
    with: "cost:#1\u0663"
    check: 1

  - id: cause/cost-named
    about: The ID after `cost:` has no name.
    covers: [line.cost-id, line.cause]
    from: cause/cost
    replace: "cost:#3"
    with: 'cost:#3 "Shock"'
    check: 1

  - id: cause/cost-unknown
    about: The ID after `cost:` is never `?`.
    covers: [line.cost-id, line.cause]
    from: cause/cost
    replace: "cost:#3"
    with: "cost:?"
    check: 1

  - id: cause/source-timeout
    about: "`timeout` is not a cause outside the game."
    covers: [line.outside-cause]
    from: cause/source-disconnect
    replace: "source:disconnect"
    with: "source:timeout"
    check: 1

  - id: cause/source-judge
    about: "`judge` is not a cause outside the game."
    covers: [line.outside-cause]
    from: cause/source-disconnect
    replace: "source:disconnect"
    with: "source:judge"
    check: 1

  - id: cause/source-sba
    about: "`sba` is not a cause outside the game."
    covers: [line.outside-cause]
    from: cause/source-disconnect
    replace: "source:disconnect"
    with: "source:sba"
    check: 1

  - id: cause/source-without-name
    about: "`source:` needs its name."
    covers: [line.cause]
    from: cause/source-disconnect
    replace: "source:disconnect"
    with: "source:"
    check: 1

  - id: cause/source-without-prefix
    about: A cause outside the game follows `source:`.
    covers: [line.cause]
    from: cause/source-disconnect
    replace: "source:disconnect"
    with: "disconnect"
    check: 1

  - id: cause/source-spaced
    about: No space follows `source:`.
    covers: [line.cause]
    from: cause/source-disconnect
    replace: "source:disconnect"
    with: "source: disconnect"
    check: 1

  - id: cause/rule-with-second-colon
    about: Nothing follows a rule's name.
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:sba:lethal"
    check: 1

  - id: cause/source-with-second-colon
    about: Nothing follows a source's name.
    covers: [line.outside-cause]
    from: cause/source-clock
    replace: "source:clock"
    with: "source:clock:round"
    check: 1

  - id: cause/cost-with-second-colon
    about: Nothing follows the ID of a `cost:`.
    covers: [line.cost-id]
    from: cause/cost
    replace: " by cost:"
    with: " by cost:#2:"
    check: 1
