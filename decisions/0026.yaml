# The outcome is known from the recorders' and the parser's references to this decision.
id: "0026"
by: standard
title: Three more rule causes
status: accepted
retold: true
outcome_only: true

items:
  - id: "0026.1"
    says: >-
      `duration`, `delayed-trigger` and `day-night` are rule causes, as decision 0020 mentions.
    example: |
      #8 cease by rule:duration
      #9 cease by rule:delayed-trigger
      night by rule:day-night
    requirements: [line.rule-name]
    shown_by: [{rule: "duration"}, {rule: "delayed-trigger"}, {rule: "day-night"}]

# The recorders cite these rules beside the decision. The edition and the quotes are our choice.
citations:
  - rule: "731"
    edition: "2026-08-07"
    quote: Day and Night
    ours: true
