# The outcome is known from the recorders' and the parser's references to this decision.
id: "0019"
by: standard
title: Where a card is introduced
status: accepted
retold: true
outcome_only: true

items:
  - id: "0019.1"
    says: A card is introduced in the zone that it leaves, with its library position where that is known.
    example: |
      new card #5 "Opt" owner "A" in library top 1
      #5 "Opt" move library -> hand as draw by rule:draw
    requirements: [statement.new-card, statement.new-hidden, token.position, check.from-zone]
    shown_by: [{statement: new-card, has: {position: true}}, {statement: new-hidden, has: {position: true}}]

# The recorders cite these rules beside the decision. The edition and the quotes are our choice.
citations:
  - rule: "121.2"
    edition: "2026-08-07"
    quote: Cards may only be drawn one at a time.
    ours: true
