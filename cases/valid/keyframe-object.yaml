scene: resync
cases:
  - id: keyframe-object/plain
    about: An object's entry needs only a reference and a zone.
    covers: [statement.keyframe-object]
    lines: |
      0:01     #3 "Shock" exile

  - id: keyframe-object/player
    about: An entry may name a player, and its object may have no name.
    covers: [statement.keyframe-object]
    lines: |
      0:01     #4 hand "B"

  - id: keyframe-object/exile
    about: An exiled card's entry may have a link and be on an adventure.
    covers: [statement.keyframe-object]
    decisions: ["0024.1"]
    lines: |
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" exile with #2 adventure "A"

  - id: keyframe-object/companion
    about: A companion outside the game has its label, then its player.
    covers: [statement.keyframe-object, token.zone]
    decisions: ["0029.1"]
    lines: |
      0:01     #3 "Shock" outside "sideboard" "A" companion

  - id: keyframe-object/position
    about: A library card's entry may have a position from either end.
    covers: [statement.keyframe-object, token.position]
    lines: |
      0:01     #3 "Shock" library "A" top 2
      0:01     #4 library "B" bottom 1

  - id: keyframe-object/emblem
    about: An emblem's entry may give its text.
    covers: [statement.keyframe-object]
    lines: |
      0:01     #6 command "A" emblem "Draw a card."

  - id: keyframe-object/each-clause-alone
    about: Each clause of an object's entry may stand alone.
    covers: [statement.keyframe-object]
    scene: bare
    lines: |
      -   (
      -     keyframe
      -       player "A" life 20 poison 0 library 40
      -       player "B" life 20 poison 0 library 50
      -       #h1 "Front // Back" battlefield face "Back"
      -       #h2 "Front // Back" battlefield types land
      -       #h3 "Front // Back" battlefield pt -1/2
      -       #h4 "Front // Back" battlefield tapped
      -       #h5 "Front // Back" battlefield attached #h1
      -       #h6 "Front // Back" exile with #h1
      -       #h7 "Front // Back" exile adventure "A"
      -       #h8 "Front // Back" outside "sideboard" companion
      -       #h9 "Front // Back" battlefield goaded "B"
      -       #h10 "Front // Back" exile counters "time" 3
      -       #h11 "Front // Back" library top 1
      -       #h12 "Front // Back" command emblem "Draw a card."
      -       #h13 effect of #h1 "Front // Back" ? controller "A"
      -   )

  - id: keyframe-object/named-effect
    about: A card named `effect` is no effect.
    covers: [statement.keyframe-object]
    scene: bare
    lines: |
      0:01   new card #1 "effect" owner "A" in hand
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "effect" hand "A"

  - id: keyframe-object/counters-then-position-or-emblem
    about: Counters come before a library position, and before an emblem's text.
    covers: [statement.keyframe-object]
    lines: |
      0:01     #3 "Shock" library "A" counters "oil" 2 top 3
      0:01     #6 command "A" counters "time" 4 emblem "Draw a card."

  - id: keyframe-object/companion-then-counters
    about: "`companion` comes before goads and counters."
    covers: [statement.keyframe-object]
    lines: |
      0:01     #1 "Bear Cub" outside "sideboard" "A" companion goaded "B" counters "oil" 2
