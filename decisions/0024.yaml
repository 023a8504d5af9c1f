# The outcome is known from the recorders' and the parser's references to this decision.
id: "0024"
by: standard
title: Cards exiled with a source
status: accepted
retold: true
outcome_only: true

items:
  - id: "0024.1"
    says: >-
      `with` links an exiled card to its source until either leaves its zone, and a resolving permanent spell keeps
      its links.
    example: |
      #1 "Grizzly Bears" move battlefield -> exile with #2 by #2
    requirements: [statement.move, replay.zone-fields, replay.zone-links, check.keyframe-object]
    shown_by: [{statement: move, has: {with: true}}]

# The recorders cite these rules beside the decision. The edition and the quotes are our choice.
citations:
  - rule: "607.2a"
    edition: "2026-08-07"
    quote: >-
      refers only to cards in the exile zone that were put there as a result of an instruction to exile them in the
      first ability
    ours: true
    requirements: [replay.zone-links]

  - rule: "607.2q"
    edition: "2026-08-07"
    quote: refers only to cards exiled to pay the cost of the spell that became that permanent
    ours: true
    requirements: [replay.zone-links]

  - rule: "400.7"
    edition: "2026-08-07"
    quote: >-
      An object that moves from one zone to another becomes a new object with no memory of, or relation to, its
      previous existence.
    ours: true
    requirements: [replay.zone-fields, replay.zone-clears, replay.zone-links]
