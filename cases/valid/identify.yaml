scene: main
cases:
  - id: identify/name
    about: A hidden card is given its name.
    covers: [statement.identify]
    lines: |
      0:01     #4 identify "Opt"

  - id: identify/unknown
    about: A hidden card may be identified as `?`, with its source ID.
    covers: [statement.identify, token.str-or-unknown, clause.sources]
    decisions: ["0048.1"]
    lines: |
      0:01     #4 identify ? src arena:75000 src mtgo:65126

  - id: identify/print
    about: An identified card may have a printing.
    covers: [statement.identify, clause.print]
    lines: |
      0:01     #4 identify "Opt" print "DOM" "60"

  - id: identify/every-clause
    about: An identified card may have a printing and then source IDs.
    covers: [statement.identify, clause.print, clause.sources]
    lines: |
      0:01     #4 identify "Opt" print "DOM" "60" src arena:67224
