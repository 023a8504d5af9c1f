# The outcome is known from the recorders' and the parser's references to this decision.
id: "0034"
by: standard
title: Delve, convoke and improvise
status: accepted
retold: true
outcome_only: true

items:
  - id: "0034.1"
    says: Delve, convoke and improvise are written as moves and taps.
    example: |
      #3 "Opt" move graveyard -> exile by cost:#5
      #1 "Grizzly Bears" tap by cost:#6
    requirements: [statement.move, statement.tap]
    unobservable: Without a card database, nothing shows that a spell was paid for in one of these ways.

ruled_out:
  - id: "0034.r1"
    says: Writing them as mana.
    caught_by: unobservable  # A reader has no card database.
