scene: main
cases:
  - id: extension/no-arguments
    about: An extension may be its name alone.
    covers: [statement.extension, token.extension-name]
    lines: |
      0:01     ACME_ping

  - id: extension/names
    about: After its capitals and `_`, a name has letters of either case, digits or `_`.
    covers: [token.extension-name]
    lines: |
      0:01     A_b
      0:01     Z_9
      0:01     AZ__
      0:01     ACME_AZaz09_

  - id: extension/arguments
    about: Arguments are strings, whole numbers and keywords, in any order.
    covers: [token.argument, token.keyword, statement.extension]
    lines: |
      0:01     ACME_chat "A" 3 to-all "good luck" 40 loud

  - id: extension/keywords
    about: A keyword is any run of `a` to `z` and `-`.
    covers: [token.keyword]
    lines: |
      0:01     ACME_flags a z - -- -az- true null constructor

  - id: extension/empty-arguments
    about: An empty string and 0 stay in the JSON, and a string of digits is text.
    covers: [token.argument]
    lines: |
      0:01     ACME_set "" 0 "0"

  - id: extension/by-is-a-word
    about: In an extension, `by` and `replacement` are keywords like any other.
    covers: [statement.extension]
    lines: |
      0:01     ACME_sorted by hand replacement deck
      0:01     ACME_stand by

  - id: extension/notes
    about: An extension takes notes.
    covers: [statement.extension, line.notes]
    lines: |
      0:01     ACME_chat "gg" $1 {polite} ;late

  - id: extension/anywhere
    about: An extension may stand at depth 0, and under a deck, the pregame, a turn, a step and a priority.
    covers: [nest.anywhere, statement.extension]
    scene: body
    lines: |
      0:01 ACME_first
      0:01 deck "A"
      0:01   ACME_in_deck
      0:01   main 40 "Forest"
      0:01 ACME_between
      0:01 pregame
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   ACME_in_pregame
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   ACME_in_turn
      0:01   upkeep
      0:01     ACME_in_step
      0:01     "A" priority
      0:01       ACME_in_priority
      0:01     incomplete "end"
      *

  - id: extension/between-steps
    about: An extension stands between two steps.
    covers: [nest.anywhere]
    lines: |
      0:01   ACME_ping
      0:01   end
      0:01     "A" pass
