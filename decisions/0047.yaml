# The outcome is known from the recorders' and the parser's references to this decision.
id: "0047"
by: standard
title: An unknown place at the bottom
status: accepted
retold: true
outcome_only: true

items:
  - id: "0047.1"
    says: A move may end at `bottom ?`.
    example: |
      #1 "Grizzly Bears" move battlefield -> library bottom ? by #2
    requirements: [clause.place, replay.library-end]
    shown_by: [{statement: move, has: {random: true}}]

ruled_out:
  - id: "0047.r1"
    says: "`top ?`."
    caught_by: rejection
    case: move/top-unknown
