scene: main
cases:
  - id: cast/plain
    about: A spell is cast from a zone.
    covers: [statement.cast]
    lines: |
      0:01     #3 "Shock" cast from hand

  - id: cast/face
    about: One face of a card is cast.
    covers: [statement.cast]
    decisions: ["0022.1"]
    lines: |
      0:01     new card #5 "Wear // Tear" owner "A" in hand
      0:01     #5 "Wear // Tear" cast from hand face "Tear"

  - id: cast/fused
    about: A split card is cast fused.
    covers: [statement.cast]
    lines: |
      0:01     new card #5 "Wear // Tear" owner "A" in hand
      0:01     #5 "Wear // Tear" cast from hand fused

  - id: cast/by-object
    about: A spell may be cast by an object.
    covers: [statement.cast, line.cause]
    lines: |
      0:01     #3 "Shock" cast from hand by #2
