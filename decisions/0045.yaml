# The outcome is known from the recorders' and the parser's references to this decision.
id: "0045"
by: standard
title: Nth from the top
status: accepted
retold: true
outcome_only: true

items:
  - id: "0045.1"
    says: A move may end at `top N`, and check 19 applies to it.
    example: |
      #1 "Grizzly Bears" move battlefield -> library top 3 by #2
    requirements: [clause.place, token.nth, check.library-size, replay.library-nth]
    shown_by: [{statement: move, has: {nth: true}}]

ruled_out:
  - id: "0045.r1"
    says: "`top 1` on a move."
    caught_by: rejection
    case: move/top-1

# The recorders cite these rules beside the decision. The edition and the quotes are our choice.
citations:
  - rule: "401.7"
    edition: "2026-08-07"
    quote: If an effect causes a player to put a card into a library "Nth from the top,"
    ours: true
    requirements: [clause.place, token.nth]
