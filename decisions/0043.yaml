# Known only by its outcome, from the recorders' and the parser's references to it. The title and example are ours.
id: "0043"
by: standard
title: The Partial tag
status: accepted
outcome_only: true

items:
  - id: "0043.1"
    says: A game may have a `Partial` tag.
    example: |
      [Partial "mana"]
    requirements: [validate.waiver, check.waiver-words, check.waiver-overlap]
