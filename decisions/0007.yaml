# The outcome is known from the recorders' and the parser's references to this decision.
id: "0007"
by: standard
title: Priority and the stack
status: accepted
retold: true
outcome_only: true

items:
  - id: "0007.1"
    says: >-
      While there is a stack, every `priority` and `pass` is written, and each `priority` has its snapshot of the
      stack.
    example: |
      "A" priority
        stack
          #5 "Opt" controller "A"
      "A" pass
    requirements: [statement.priority, statement.pass, statement.stack, check.stack-missing, writer.passes]
    shown_by: [{statement: stack}]

# The recorders cite these rules beside the decision. The edition and the quotes are our choice.
citations:
  - rule: "117.4"
    edition: "2026-08-07"
    quote: If all players pass in succession ... the spell or ability on top of the stack resolves
    ours: true
    requirements: [statement.pass, writer.passes]
