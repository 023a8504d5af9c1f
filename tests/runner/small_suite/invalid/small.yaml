cases:
  - id: move/top-1
    about: The top of a library is `top`, never `top 1`.
    covers: [token.nth]
    decisions: ["0045.1"]
    from: move/top-nth
    replace: "top 3"
    with: "top 1"
    check: 1
  - id: tap/untap-untapped
    about: An untapped creature untaps.
    covers: [statement.untap]
    from: tap/after-escape
    replace: " tap by"
    with: " untap by"
    parses: true
    check: 12
