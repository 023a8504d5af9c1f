scene: main
cases:
  - id: check-09/from-its-zone
    about: Each `play`, `cast` and `move` starts where the last one ended.
    covers: [check.from-zone]
    lines: |
      0:01     #4 play from hand types land
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" move stack -> graveyard by rule:resolve
      0:01     #3 "Shock" cast from graveyard
      0:01     #1 "Bear Cub" move battlefield -> exile by #2
      0:01     #1 "Bear Cub" move exile -> command by #2

  - id: check-09/from-outside
    about: A card leaves the very place outside the game where it is.
    covers: [check.from-zone]
    lines: |
      0:01     new card #5 "Opt" owner "A" in outside "sideboard"
      0:01     #5 "Opt" move outside "sideboard" -> hand by #2

  - id: check-09/from-library
    about: A card is introduced in the library that it is drawn from.
    covers: [check.from-zone]
    decisions: ["0019.1"]
    lines: |
      0:01     new hidden #5 owner "B" in library
      0:01     #5 move library -> hand as draw by rule:draw

  - id: check-09/spell-moves-but-not-ability
    about: A hidden card moves from its zone, while an ability and an effect are in none.
    covers: [check.from-zone]
    lines: |
      0:01     new ability #5 mana of #1 "Bear Cub" ? controller "A"
      0:01     new effect #6 of #2 "Crusade" ? controller "B" by #2
      0:01     #4 move hand -> exile by #2

  - id: check-09/outside-name-is-exact
    about: A card leaves a place outside the game by the exact name of that place.
    covers: [check.from-zone]
    lines: |
      0:01     new card #5 "Opt" owner "A" in outside "Binder"
      0:01     #5 "Opt" move outside "Binder" -> hand by #2
