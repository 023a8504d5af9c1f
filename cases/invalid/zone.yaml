cases:
  - id: zone/sideboard
    about: "`sideboard` is not a zone."
    covers: [token.zone-name]
    from: zone/all
    replace: "-> ante"
    with: "-> sideboard"
    check: 1

  - id: zone/deck
    about: "`deck` is not a zone."
    covers: [token.zone-name]
    from: zone/all
    replace: "-> ante"
    with: "-> deck"
    check: 1

  - id: zone/play
    about: "`play` is not a zone."
    covers: [token.zone-name]
    from: zone/all
    replace: "-> ante"
    with: "-> play"
    check: 1

  - id: zone/limbo
    about: "`limbo` is not a zone."
    covers: [token.zone-name]
    from: zone/all
    replace: "-> ante"
    with: "-> limbo"
    check: 1

  - id: zone/constructor
    about: "`constructor` is not a zone."
    covers: [token.zone-name]
    from: zone/all
    replace: "-> ante"
    with: "-> constructor"
    check: 1

  - id: zone/capital
    about: A zone is in lower case.
    covers: [token.zone]
    from: zone/all
    replace: "-> ante"
    with: "-> Ante"
    check: 1

  - id: zone/quoted
    about: A zone's name is not a string.
    covers: [token.zone]
    from: zone/all
    replace: "-> ante"
    with: '-> "ante"'
    check: 1

  - id: zone/unknown
    about: A zone is never `?`.
    covers: [token.zone]
    from: zone/all
    replace: "-> ante"
    with: "-> ?"
    check: 1

  - id: zone/with-label
    about: Only `outside` takes a label.
    covers: [token.zone]
    from: zone/all
    replace: "-> ante"
    with: '-> ante "pile"'
    check: 1

  - id: zone/origin-unknown
    about: The zone that a move leaves is never `?`.
    covers: [token.zone]
    from: zone/all
    replace: "move command"
    with: "move ?"
    check: 1

  - id: zone/long-s
    about: A letter that only folds to `s` is not `s`.
    covers: [token.zone-name]
    from: zone/all
    replace: "-> stack"
    with: "-> \u017ftack"
    check: 1

  - id: zone/outside-without-label
    about: "`outside` needs its label."
    covers: [token.zone]
    from: zone/outside
    replace: 'outside "sideboard" ->'
    with: "outside ->"
    check: 1

  - id: zone/outside-label-unquoted
    about: The label of `outside` is a string.
    covers: [token.zone]
    from: zone/outside
    replace: 'outside "sideboard" ->'
    with: "outside sideboard ->"
    check: 1

  - id: zone/outside-label-unknown
    about: The label of `outside` is never `?`.
    covers: [token.zone]
    from: zone/outside
    replace: 'outside "sideboard" ->'
    with: "outside ? ->"
    check: 1

  - id: zone/outside-as-in-json
    about: The form with `:` is only for JSON.
    covers: [token.zone]
    from: zone/outside
    replace: 'outside "sideboard" ->'
    with: "outside:sideboard ->"
    check: 1

  - id: zone/label-alone
    about: A label follows the word `outside`.
    covers: [token.zone]
    from: zone/outside
    replace: 'outside "sideboard" ->'
    with: '"sideboard" ->'
    check: 1
