# The outcome is known from the recorders' and the parser's references to this decision.
id: "0025"
by: standard
title: Special actions
status: accepted
retold: true
outcome_only: true

items:
  - id: "0025.1"
    says: >-
      `special companion`, `special suspend` and `special plot` are written with no cause.
    example: |
      #5 "Lurrus of the Dream-Den" special companion
      #6 "Rift Bolt" special suspend
      #7 "Slickshot Show-Off" special plot
    requirements: [statement.special, check.cause-needless]

# The recorders cite these rules beside the decision. The edition and the quotes are our choice.
citations:
  - rule: "116.2k"
    edition: "2026-08-07"
    quote: A player who has a card with plot in their hand may exile that card. This is a special action.
    ours: true
    requirements: [statement.special]
