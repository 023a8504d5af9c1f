scene: main
cases:
  - id: new-copy/spell
    about: A copy of a spell has the original's reference and then its own name.
    covers: [statement.new-copy]
    decisions: ["0023.1"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     new copy #5 of #3 "Shock" "Shock" owner "A" in stack by #2

  - id: new-copy/one-string
    about: One string alone before `owner` is the copy's name, not the original's.
    covers: [token.nameless-ref, statement.new-copy]
    lines: |
      0:01     new copy #5 of #4 "Opt" owner "B" in exile by #2

  - id: new-copy/unknown-name
    about: A copy's name may be `?`, whether the original has a name or not.
    covers: [statement.new-copy, token.str-or-unknown]
    lines: |
      0:01     new copy #5 of #3 "Shock" ? owner "A" in exile by #2
      0:01     new copy #6 of #4 ? owner "B" in exile by #2

  - id: new-copy/every-clause
    about: A copy enters with every clause, and its name may differ from the original's.
    covers: [statement.new-copy, clause.entering]
    lines: |
      0:01     new copy #5 of #1 "Bear Cub" "Front // Back" owner "A" in battlefield face "Front" tapped attacking "B" types artifact creature pt 3/4 by #2

  - id: new-copy/each-clause-alone
    about: Each clause of entering may stand alone on a copy.
    covers: [statement.new-copy, clause.entering]
    lines: |
      -     (
      -       new copy #h1 of #h20 "Front // Back" owner "A" in battlefield by #2
      -       new copy #h2 of #h20 "Front // Back" owner "A" in battlefield face "Front" by #2
      -       new copy #h3 of #h20 "Front // Back" owner "A" in battlefield tapped by #2
      -       new copy #h4 of #h20 "Front // Back" owner "A" in battlefield attacking "B" by #2
      -       new copy #h5 of #h20 "Front // Back" owner "A" in battlefield attacking #h9 by #2
      -       new copy #h6 of #h20 "Front // Back" owner "A" in battlefield attacking #9 "Jace Beleren" by #2
      -       new copy #h7 of #h20 "Front // Back" owner "A" in battlefield types land by #2
      -       new copy #h8 of #h20 "Front // Back" owner "A" in battlefield types ? by #2
      -       new copy #h9 of #h20 "Front // Back" owner "A" in battlefield pt -1/-2 by #2
      -     )

  - id: new-copy/empty-name-alone
    about: An empty string alone before `owner` is the copy's name.
    covers: [statement.new-copy, token.nameless-ref]
    lines: |
      0:01     new copy #5 of #4 "" owner "B" in hand by #2
