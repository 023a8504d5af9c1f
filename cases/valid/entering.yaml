scene: main
cases:
  - id: entering/every-clause
    about: A card moves to the battlefield with a face, tapped, attacking, with types and with power and toughness.
    covers: [clause.entering, statement.move]
    decisions: ["0022.1"]
    lines: |
      0:01     new card #5 "Front // Back" owner "A" in hand
      0:01     #5 "Front // Back" move hand -> battlefield face "Front" tapped attacking "B" types artifact creature pt 3/4 by #2

  - id: entering/attacking-object
    about: An object may enter attacking another object.
    covers: [clause.entering, token.target]
    lines: |
      0:01     new card #5 "Jace Beleren" owner "B" in battlefield types planeswalker
      0:01     new token #6 "Cat" owner "A" in battlefield attacking #5 "Jace Beleren" types creature pt 1/2 by #1

  - id: entering/each-clause-alone
    about: Each clause of entering may stand alone on a move.
    covers: [clause.entering, statement.move]
    lines: |
      -     (
      -       #h1 "Front // Back" move hand -> battlefield by #2
      -       #h2 "Front // Back" move hand -> battlefield face "Front" by #2
      -       #h3 "Front // Back" move hand -> battlefield tapped by #2
      -       #h4 "Front // Back" move hand -> battlefield attacking "B" by #2
      -       #h5 "Front // Back" move hand -> battlefield attacking #h9 by #2
      -       #h6 "Front // Back" move hand -> battlefield attacking #9 "Jace Beleren" by #2
      -       #h7 "Front // Back" move hand -> battlefield types land by #2
      -       #h8 "Front // Back" move hand -> battlefield types ? by #2
      -       #h9 "Front // Back" move hand -> battlefield pt -1/-2 by #2
      -     )

  - id: entering/tapped-land
    about: A land enters tapped.
    covers: [clause.entering]
    lines: |
      0:01     new card #5 "Guildgate" owner "A" in battlefield tapped types land
