parses: true
cases:
  - id: history/as-bury
    about: The format has no `as bury`.
    covers: [token.move-reason]
    from: history/revised-bury
    replace: "graveyard by #5"
    with: "graveyard as bury by #5"
    parses: false
    check: 1
