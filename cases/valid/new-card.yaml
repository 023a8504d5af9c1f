scene: main
cases:
  - id: new-card/plain
    about: A card needs only its ID, name, owner and zone.
    covers: [statement.new-card, token.new-id]
    decisions: ["0019.1"]
    lines: |
      0:01     new card #5 "Opt" owner "A" in graveyard

  - id: new-card/unknown-name
    about: A card whose name is `?` has no `name`, and is then referred to by its ID alone.
    covers: [token.str-or-unknown, statement.new-card, clause.sources]
    decisions: ["0048.1"]
    lines: |
      0:01     new card #5 ? owner "B" in hand src arena:75000
      0:01     #5 reveal by #2

  - id: new-card/print
    about: A card may name its set and collector number, both strings.
    covers: [clause.print, token.printing, statement.new-card]
    lines: |
      0:01     new card #5 "Opt" owner "A" in hand print "XLN" "065"

  - id: new-card/sources
    about: A card may have several source IDs, which keep their order.
    covers: [clause.sources, statement.new-card]
    lines: |
      0:01     new card #5 "Opt" owner "A" in hand src mtgo:65126 src arena:67224 src forge:opt

  - id: new-card/position
    about: A card in a library may have a position from either end, or none.
    covers: [token.position, statement.new-card]
    decisions: ["0019.1"]
    lines: |
      0:01     new card #5 "Opt" owner "A" in library top 1
      0:01     new card #6 "Fog" owner "A" in library bottom 12
      0:01     new card #7 "Island" owner "B" in library

  - id: new-card/position-print-sources
    about: A position, a printing and source IDs go together in that order.
    covers: [statement.new-card, clause.print, clause.sources]
    lines: |
      0:01     new card #5 "Opt" owner "A" in library top 2 print "XLN" "65" src arena:1

  - id: new-card/every-clause
    about: A card enters the battlefield with every clause that goes with that zone.
    covers: [statement.new-card, clause.entering, clause.print, clause.sources]
    lines: |
      0:01     new card #5 "Front // Back" owner "A" in battlefield face "Front" tapped attacking "B" types artifact creature pt 3/4 print "ISD" "51" src arena:1

  - id: new-card/each-clause-alone
    about: Each clause of entering may stand alone on a new card.
    covers: [statement.new-card, clause.entering]
    lines: |
      -     (
      -       new card #h1 "Front // Back" owner "A" in battlefield
      -       new card #h2 "Front // Back" owner "A" in battlefield face "Front"
      -       new card #h3 "Front // Back" owner "A" in battlefield tapped
      -       new card #h4 "Front // Back" owner "A" in battlefield attacking "B"
      -       new card #h5 "Front // Back" owner "A" in battlefield attacking #h9
      -       new card #h6 "Front // Back" owner "A" in battlefield attacking #9 "Jace Beleren"
      -       new card #h7 "Front // Back" owner "A" in battlefield types land
      -       new card #h8 "Front // Back" owner "A" in battlefield types ?
      -       new card #h9 "Front // Back" owner "A" in battlefield pt -1/-2
      -     )

  - id: new-card/print-case
    about: A printing is kept as written, in either case.
    covers: [token.printing]
    lines: |
      0:01     new card #5 "Opt" owner "A" in hand print "plst" "XLN-65a"
