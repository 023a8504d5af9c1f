# The outcome is known from the recorders' and the parser's references to this decision.
id: "0043"
by: standard
title: The Partial tag
status: accepted
retold: true
outcome_only: true

items:
  - id: "0043.1"
    says: A game may have a `Partial` tag.
    example: |
      [Partial "mana"]
    requirements: [validate.waiver, check.waiver-words, check.waiver-overlap, writer.omitted]
    shown_by: [{tag: Partial}]
