# The outcome is known from the recorders' and the parser's references to this decision.
id: "0006"
by: standard
title: Mana goes through the pool
status: accepted
retold: true
outcome_only: true

items:
  - id: "0006.1"
    says: >-
      Mana goes through the pool: a mana ability is an object that causes an `add`, and the mana then leaves by `pay`
      or `lose-mana`.
    example: |
      new ability #5 mana of #4 "Forest" ? controller "A"
      "A" add {G}{G} by #5
      "A" pay {G} by cost:#1
      "A" lose-mana {G} by rule:empty-pool
    requirements: [token.ability-kind, statement.add, statement.pay, statement.lose-mana, replay.pool, check.mana-in-pool]

# The recorders cite these rules beside the decision. The edition and the quotes are our choice.
citations:
  - rule: "106.4"
    edition: "2026-08-07"
    quote: that mana goes into a player's mana pool. From there, it can be used to pay costs
    ours: true
    requirements: [statement.add, statement.pay, replay.pool]

  - rule: "605.1b"
    edition: "2026-08-07"
    quote: A triggered ability is a mana ability if it meets all of the following criteria
    ours: true
    requirements: [token.ability-kind]
