# The outcome is known from the recorders' and the parser's references to this decision.
id: "0046"
by: standard
title: Looks other than scry
status: accepted
retold: true
outcome_only: true

items:
  - id: "0046.1"
    says: A reported look, other than a scry, is written with `look`.
    example: |
      #3 "Pacifism" look "B" by #2
    requirements: [statement.look]
    shown_by: [{statement: look}]
    unobservable: A record does not show which looks the recorder was told of, or which of them were a scry.
