scene: main
cases:
  - id: zone/all
    about: A card may be in each of the eight zones.
    covers: [token.zone-name, token.zone]
    lines: |
      0:01     #3 "Shock" move hand -> library by #2
      0:01     #3 "Shock" move library -> graveyard by #2
      0:01     #3 "Shock" move graveyard -> battlefield types land by #2
      0:01     #3 "Shock" move battlefield -> stack by #2
      0:01     #3 "Shock" move stack -> exile by #2
      0:01     #3 "Shock" move exile -> command by #2
      0:01     #3 "Shock" move command -> ante by #2

  - id: zone/outside
    about: A zone outside the game has a label, which JSON joins to `outside:`.
    covers: [token.zone]
    decisions: ["0029.1"]
    lines: |
      0:01     new card #5 "Opt" owner "A" in outside "sideboard"
      0:01     #5 "Opt" move outside "sideboard" -> hand by #1

  - id: zone/outside-labels
    about: A label is any string, even an empty one or one with `:` or an escape.
    covers: [token.zone, token.str]
    lines: |
      -     (
      -       #3 "Shock" move outside "" -> outside "a:b \"c\"" by #1
      -     )

  - id: zone/outside-everywhere
    about: "`outside` may stand wherever a zone does."
    covers: [token.zone]
    lines: |
      -     (
      -       new hidden #h1 owner "A" in outside "pool"
      -       new token #h2 "Clue" owner "A" in outside "pool" by #1
      -       new copy #h3 of #3 "Shock" "Shock" owner "A" in outside "pool" by #1
      -       #h1 play from outside "pool" types land
      -       #h3 "Shock" cast from outside "pool"
      -     )

  - id: zone/outside-label-case
    about: The label of a place outside the game keeps its case.
    covers: [token.zone]
    lines: |
      0:01     new card #5 "Opt" owner "A" in outside "Attraction Deck"
