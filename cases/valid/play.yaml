scene: main
cases:
  - id: play/land
    about: A land is played from a zone, with its types.
    covers: [statement.play]
    lines: |
      0:01     new card #5 "Forest" owner "A" in hand
      0:01     #5 "Forest" play from hand types land

  - id: play/every-clause
    about: A card is played with a face, tapped, with types and with power and toughness.
    covers: [statement.play]
    lines: |
      0:01     new card #5 "Front // Back" owner "A" in graveyard
      0:01     #5 "Front // Back" play from graveyard face "Back" tapped types creature land pt 1/2

  - id: play/each-clause-alone
    about: Each clause of `play` may stand alone.
    covers: [statement.play]
    lines: |
      -     (
      -       #h1 "Front // Back" play from hand
      -       #h2 "Front // Back" play from hand face "Front"
      -       #h3 "Front // Back" play from hand tapped
      -       #h4 "Front // Back" play from hand types land
      -       #h5 "Front // Back" play from hand types ?
      -       #h6 "Front // Back" play from hand pt -1/-2
      -     )
