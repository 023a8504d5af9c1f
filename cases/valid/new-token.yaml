scene: main
cases:
  - id: new-token/plain
    about: A token has an ID, a name, an owner and a zone.
    covers: [statement.new-token]
    lines: |
      0:01     new token #5 "Treasure" owner "A" in exile by #2

  - id: new-token/unknown-name
    about: A token's name may be `?`.
    covers: [statement.new-token, token.str-or-unknown, clause.sources]
    lines: |
      0:01     new token #5 ? owner "B" in battlefield types ? src arena:9 src mtgo:2 by #2

  - id: new-token/every-clause
    about: A token enters with every clause.
    covers: [statement.new-token, clause.entering, clause.sources]
    lines: |
      0:01     new token #5 "Front // Back" owner "A" in battlefield face "Front" tapped attacking "B" types artifact creature pt 3/4 src arena:1 by #2

  - id: new-token/each-clause-alone
    about: Each clause of entering may stand alone on a token.
    covers: [statement.new-token, clause.entering]
    lines: |
      -     (
      -       new token #h1 "Front // Back" owner "A" in battlefield by #2
      -       new token #h2 "Front // Back" owner "A" in battlefield face "Front" by #2
      -       new token #h3 "Front // Back" owner "A" in battlefield tapped by #2
      -       new token #h4 "Front // Back" owner "A" in battlefield attacking "B" by #2
      -       new token #h5 "Front // Back" owner "A" in battlefield attacking #h9 by #2
      -       new token #h6 "Front // Back" owner "A" in battlefield attacking #9 "Jace Beleren" by #2
      -       new token #h7 "Front // Back" owner "A" in battlefield types land by #2
      -       new token #h8 "Front // Back" owner "A" in battlefield types ? by #2
      -       new token #h9 "Front // Back" owner "A" in battlefield pt -1/-2 by #2
      -     )
