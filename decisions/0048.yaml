# The outcome is known from the recorders' and the parser's references to this decision.
id: "0048"
by: standard
title: A card with an unknown name
status: accepted
retold: true
outcome_only: true

items:
  - id: "0048.1"
    says: A card's name may be `?`, with its source ID.
    example: |
      new card #5 ? owner "A" in hand src arena:75000
    requirements: [statement.new-card, statement.deck-entry, statement.identify, clause.sources, writer.unknown-card-source]
    shown_by:
      - {statement: new-card, has: {name: false}}
      - {statement: identify, has: {name: false}}
      - {statement: deck-entry, has: {name: false}}

ruled_out:
  - id: "0048.r1"
    says: "`face ?`."
    caught_by: rejection
    case: entering/face-unknown
