# The outcome is known from the recorders' and the parser's references to this decision.
id: "0039"
by: standard
title: Counter names
status: accepted
retold: true
outcome_only: true

items:
  - id: "0039.1"
    says: Counters have standard names, in lower case.
    example: |
      #1 "Grizzly Bears" counters "stun" 0 -> 1 by #2
    requirements: [check.counter-case]
    shown_by: [{statement: counters}, {statement: player-counters}]
