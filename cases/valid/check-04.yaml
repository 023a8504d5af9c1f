scene: main
cases:
  - id: check-04/named
    about: A named card carries its name, and a hidden one none.
    covers: [check.name, check.name-missing, check.name-needless]
    lines: |
      0:01     new card #5 "Lim-Dûl's Vault" owner "A" in hand
      0:01     #5 "Lim-Dûl's Vault" reveal by #2
      0:01     #1 "Bear Cub" tap by #2
      0:01     #4 reveal by #2

  - id: check-04/empty-name
    about: An object whose name is the empty string carries that.
    covers: [check.name-missing]
    lines: |
      0:01     new token #5 "" owner "A" in battlefield types creature pt 2/2 by #1
      0:01     #5 "" tap by #2

  - id: check-04/whole-name
    about: A card is called by its whole name, whichever face is up.
    covers: [check.name]
    decisions: ["0022.1"]
    lines: |
      0:01     new card #5 "Fire // Ice" owner "A" in hand
      0:01     #5 "Fire // Ice" cast from hand face "Ice"
      0:01     #5 "Fire // Ice" target #1 "Bear Cub"

  - id: check-04/nameless
    about: A `?` card, an ability, its copy, an effect and an emblem carry no name.
    covers: [check.name-needless]
    decisions: ["0048.1"]
    lines: |
      0:01     new card #5 ? owner "B" in hand src arena:75000
      0:01     new ability #6 triggered of #1 "Bear Cub" "Scry 1." controller "A" in stack
      0:01     new copy #7 of #6 controller "A" in stack by #1
      0:01     new effect #8 of #2 "Crusade" "Gain 1 life." controller "B" by #2
      0:01     new emblem #9 "Draw a card." owner "A" by #1
      0:01     #5 reveal by #2
      0:01     #6 target "B"
      0:01     #7 target "A"
      0:01     #8 cease by rule:duration
      0:01     #9 untracked

  - id: check-04/token-and-copy
    about: A token and a copy carry the names that their `new` lines gave.
    covers: [check.name, check.name-missing]
    lines: |
      0:01     new token #5 "Soldier" owner "A" in battlefield types creature pt 2/2 by #1
      0:01     new copy #6 of #1 "Bear Cub" "Bear Twin" owner "A" in battlefield types creature pt 2/2 by #2
      0:01     #5 "Soldier" tap by #2
      0:01     #6 "Bear Twin" tap by #2

  - id: check-04/identified
    about: A hidden card has no name on its `identify` line, and carries it from the next.
    covers: [check.name-missing, check.name-needless]
    lines: |
      0:01     #4 identify "Opt"
      0:01     #4 "Opt" reveal by #2

  - id: check-04/copying
    about: A permanent carries the copied name until it has left the battlefield.
    covers: [check.name, replay.become-copy, replay.zone-name]
    lines: |
      0:01     #1 "Bear Cub" become-copy #2 "Crusade" by #1
      0:01     #1 "Crusade" tap by #2
      0:01     #1 "Crusade" move battlefield -> graveyard by #2
      0:01     #1 "Bear Cub" move graveyard -> exile by #2

  - id: check-04/no-face-for-unknown
    about: Objects whose names are `?` are made, played, cast and moved with no `face`.
    covers: [check.face-of-unknown]
    decisions: ["0048.1"]
    lines: |
      0:01     new card #5 ? owner "A" in battlefield types land
      0:01     new token #6 ? owner "A" in battlefield types artifact by #1
      0:01     new copy #7 of #5 ? owner "A" in battlefield types ? by #1
      0:01     new card #8 ? owner "B" in hand
      0:01     #8 play from hand types land
      0:01     new card #9 ? owner "B" in hand
      0:01     #9 move hand -> battlefield types enchantment by #2
      0:01     new card #10 ? owner "B" in graveyard
      0:01     #10 cast from graveyard
      0:01     #4 identify ?
      0:01     #4 cast from hand

  - id: check-04/no-face-in-entries
    about: Entries for objects whose names are `?`, or that copy one, have no `face`.
    covers: [check.face-of-unknown]
    lines: |
      0:01     new card #5 ? owner "A" in battlefield types land
      0:01     new card #6 ? owner "B" in stack
      0:01     #2 "Crusade" become-copy #5 by #2
      0:01     incomplete "gap"
      0:02     "A" priority
      0:02       stack
      0:02         #6 controller "B"
      0:03 turn 2 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #2 battlefield "B" types enchantment
      0:03     #5 battlefield "A" types land
      0:03   upkeep

  - id: check-04/unknown-token-in-keyframe
    about: The entry for a token named `?` has no `face`.
    covers: [check.face-of-unknown]
    lines: |
      0:01     new token #5 ? owner "A" in battlefield types artifact by #1
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #5 battlefield "A" types artifact
      0:02   upkeep

  - id: check-04/face-of-hidden
    about: A hidden card's name is not `?`, so it may be cast with a face.
    covers: [check.face-of-unknown]
    lines: |
      0:01     #4 cast from hand face "Ice"

  - id: check-04/face-after-copy-of-unknown
    about: A card that copied one named `?` may have a face once its own name is back.
    covers: [check.face-of-unknown, replay.zone-name]
    lines: |
      0:01     new card #5 ? owner "B" in battlefield types land
      0:01     new card #6 "Mirror // Image" owner "A" in battlefield types artifact
      0:01     #6 "Mirror // Image" become-copy #5 by #6
      0:01     #6 move battlefield -> hand by #2
      0:01     #6 "Mirror // Image" cast from hand face "Image"

  - id: check-04/face-of-named-objects
    about: A new card, token or copy that has a name may have a face, and so may an identified card.
    covers: [check.face-of-unknown]
    lines: |
      0:01     new card #5 "Dawn // Dusk" owner "A" in battlefield face "Dusk" types land
      0:01     new token #6 "Incubator // Phyrexian" owner "A" in battlefield face "Incubator" types artifact by #1
      0:01     new copy #7 of #5 "Dawn // Dusk" "Dawn // Dusk" owner "A" in battlefield face "Dawn" types land by #1
      0:01     #4 identify "Fire // Ice"
      0:01     #4 "Fire // Ice" cast from hand face "Ice"

  - id: check-04/unknown-again-after-copy
    about: A card named `?` that copied a named one is nameless again once it has left.
    covers: [check.face-of-unknown, replay.zone-name]
    lines: |
      0:01     new card #5 ? owner "B" in battlefield types land
      0:01     #5 become-copy #2 "Crusade" by #5
      0:01     #5 "Crusade" move battlefield -> hand by #2
      0:01     #5 play from hand types land

  - id: check-04/ended-source
    about: An entry names an ended source by the name that it last had.
    covers: [check.name]
    lines: |
      0:01     new token #5 "Clue" owner "A" in battlefield types artifact by #2
      0:01     new ability #6 activated of #5 "Clue" ? controller "A" in stack
      0:01     #5 "Clue" cease by rule:sba
      0:02     "A" priority
      0:02       stack
      0:02         #6 activated of #5 "Clue" ? controller "A"

  - id: check-04/two-part-name
    about: A card of two parts is named by both.
    covers: [check.name]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "A" in hand
      0:02     #5 "Delver // Insect" reveal by #2

  - id: check-04/hidden-in-resync
    about: A keyframe that ends a suspension lists a hidden card by its ID alone.
    covers: [check.name-needless]
    scene: resync
    lines: |
      0:01     #4 graveyard "B"
