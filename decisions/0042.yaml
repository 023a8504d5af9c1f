# The outcome is known from the recorders' and the parser's references to this decision.
id: "0042"
by: standard
title: An unknown restriction on mana
status: accepted
retold: true
outcome_only: true

items:
  - id: "0042.1"
    says: The restriction on added mana may be `?`.
    example: |
      "A" add {G} restriction ? by #5
    requirements: [statement.add]
    shown_by: [{statement: add, has: {restricted: true, restriction: false}}]

# The recorders cite these rules beside the decision. The edition and the quotes are our choice.
citations:
  - rule: "106.6"
    edition: "2026-08-07"
    quote: Some spells or abilities that produce mana restrict how that mana can be spent
    ours: true
    requirements: [statement.add]
