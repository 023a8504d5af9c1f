# The outcome is known from the recorders' and the parser's references to this decision.
id: "0023"
by: standard
title: Copies
status: accepted
retold: true
outcome_only: true

items:
  - id: "0023.1"
    says: A copy is introduced by `new copy`, with a cause, and a copied permanent spell keeps its ID as a token.
    example: |
      new copy #6 of #5 "Grizzly Bears" "Grizzly Bears" owner "A" in stack by #2
    requirements: [statement.new-copy, statement.new-ability-copy, replay.copy, check.cause-missing]

# The recorders cite these rules beside the decision. The edition and the quotes are our choice.
citations:
  - rule: "707.10"
    edition: "2026-08-07"
    quote: >-
      A copy of a spell or ability copies both the characteristics of the spell or ability and all decisions made for
      it
    ours: true
    requirements: [replay.copy]

  - rule: "704.5e"
    edition: "2026-08-07"
    quote: If a copy of a spell is in a zone other than the stack, it ceases to exist.
    ours: true
