scene: main
cases:
  - id: move/plain
    about: A move names the zone that it leaves and the one that it enters.
    covers: [statement.move]
    lines: |
      0:01     #3 "Shock" move hand -> graveyard by #2

  - id: move/as-draw
    about: A move may be a draw.
    covers: [token.move-reason, statement.move]
    lines: |
      0:01     new hidden #5 owner "A" in library top 1
      0:01     #5 move library -> hand as draw by #2

  - id: move/as-mill
    about: A move may be a mill.
    covers: [token.move-reason]
    lines: |
      0:01     new card #5 "Opt" owner "B" in library top 1
      0:01     #5 "Opt" move library -> graveyard as mill by #1

  - id: move/as-sacrifice
    about: A move may be a sacrifice.
    covers: [token.move-reason]
    lines: |
      0:01     #1 "Bear Cub" move battlefield -> graveyard as sacrifice by cost:#3

  - id: move/as-destroy
    about: A move may be a destruction.
    covers: [token.move-reason]
    lines: |
      0:01     #2 "Crusade" move battlefield -> graveyard as destroy by #3

  - id: move/as-discard
    about: A move may be a discard.
    covers: [token.move-reason]
    lines: |
      0:01     #3 "Shock" move hand -> graveyard as discard by #2

  - id: move/top
    about: A card goes on top of its library.
    covers: [clause.place]
    lines: |
      0:01     #3 "Shock" move hand -> library top by #2

  - id: move/top-nth
    about: A card goes third from the top of its library.
    covers: [clause.place, token.nth, statement.move]
    decisions: ["0045.1"]
    lines: |
      0:01     #3 "Shock" move hand -> library top 3 by #2

  - id: move/top-counts
    about: The count after `top` is any number from 2, also one that starts with 1.
    covers: [token.nth]
    decisions: ["0045.1"]
    lines: |
      -     (
      -       #3 "Shock" move hand -> library top 2 by #2
      -       #3 "Shock" move hand -> library top 9 by #2
      -       #3 "Shock" move hand -> library top 10 by #2
      -       #3 "Shock" move hand -> library top 19 by #2
      -       #3 "Shock" move hand -> library top 90 by #2
      -       #3 "Shock" move hand -> library top 100 by #2
      -     )

  - id: move/bottom
    about: A card goes to the bottom of its library.
    covers: [clause.place]
    lines: |
      0:01     #3 "Shock" move hand -> library bottom by #2

  - id: move/bottom-random
    about: A card goes to the bottom in a random order.
    covers: [clause.place]
    decisions: ["0047.1"]
    lines: |
      0:01     #3 "Shock" move hand -> library bottom ? by #2

  - id: move/library-no-place
    about: A move to a library need not give a place.
    covers: [clause.place]
    lines: |
      0:01     #3 "Shock" move hand -> library by #2

  - id: move/as-and-place
    about: A reason comes before a place.
    covers: [statement.move, clause.place]
    lines: |
      0:01     #3 "Shock" move hand -> library as discard top by #2

  - id: move/as-and-entering
    about: A reason comes before the clauses of entering.
    covers: [statement.move, clause.entering]
    lines: |
      0:01     #3 "Shock" move hand -> battlefield as discard types land by #2

  - id: move/with
    about: An exiled card is linked to its source.
    covers: [statement.move]
    decisions: ["0024.1"]
    lines: |
      0:01     #1 "Bear Cub" move battlefield -> exile with #2 by #2

  - id: move/as-and-with
    about: A reason comes before a link.
    covers: [statement.move]
    decisions: ["0024.1"]
    lines: |
      0:01     #3 "Shock" move hand -> exile as discard with #2 by #1

  - id: move/delve
    about: A card that pays for a spell by delve is a move with a cost as its cause.
    covers: [statement.move, line.cause]
    decisions: ["0034.1"]
    lines: |
      0:01     new card #5 "Opt" owner "A" in graveyard
      0:01     #3 "Shock" cast from hand
      0:01     #5 "Opt" move graveyard -> exile by cost:#3
