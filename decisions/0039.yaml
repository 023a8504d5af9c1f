# Known only by its outcome, from the recorders' and the parser's references to it. The title and example are ours.
id: "0039"
by: standard
title: Counter names
status: accepted
outcome_only: true

items:
  - id: "0039.1"
    says: Counters have standard names, in lower case.
    example: |
      #1 "Grizzly Bears" counters "stun" 0 -> 1 by #2
    requirements: [check.counter-case]
