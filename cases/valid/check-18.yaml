scene: main
cases:
  - id: check-18/play
    about: A played card has types, and as a creature also power and toughness.
    covers: [check.types-missing, check.pt-missing, check.pt-needless]
    lines: |
      0:01     #4 play from hand types artifact creature pt 0/3

  - id: check-18/play-of-noncreature
    about: A played card that is no creature needs no power and toughness.
    covers: [check.pt-missing]
    from: check-18/play
    replace: "artifact creature pt 0/3"
    with: "artifact"

  - id: check-18/play-of-unknown-types-with-pt
    about: A played card whose types are `?` may have power and toughness.
    covers: [check.pt-needless]
    from: check-18/play
    replace: "artifact creature"
    with: "?"

  - id: check-18/play-of-unknown-types
    about: A played card whose types are `?` needs no power and toughness.
    covers: [check.pt-missing]
    from: check-18/play
    replace: "artifact creature pt 0/3"
    with: "?"

  - id: check-18/move
    about: A card moved to the battlefield has types, and as a creature also power and toughness.
    covers: [check.types-missing, check.pt-missing, check.pt-needless]
    lines: |
      0:01     #4 move hand -> battlefield types artifact creature pt 0/3 by #2

  - id: check-18/move-of-noncreature
    about: A card moved to the battlefield that is no creature needs no power and toughness.
    covers: [check.pt-missing]
    from: check-18/move
    replace: "artifact creature pt 0/3"
    with: "artifact"

  - id: check-18/move-of-unknown-types-with-pt
    about: A card moved to the battlefield whose types are `?` may have power and toughness.
    covers: [check.pt-needless]
    from: check-18/move
    replace: "artifact creature"
    with: "?"

  - id: check-18/move-of-unknown-types
    about: A card moved to the battlefield whose types are `?` needs no power and toughness.
    covers: [check.pt-missing]
    from: check-18/move
    replace: "artifact creature pt 0/3"
    with: "?"

  - id: check-18/new-card
    about: A new card on the battlefield has types, and as a creature also power and toughness.
    covers: [check.types-missing, check.pt-missing, check.pt-needless]
    lines: |
      0:01     new card #5 "Wall" owner "B" in battlefield types artifact creature pt 0/3

  - id: check-18/new-card-of-noncreature
    about: A new card on the battlefield that is no creature needs no power and toughness.
    covers: [check.pt-missing]
    from: check-18/new-card
    replace: "artifact creature pt 0/3"
    with: "artifact"

  - id: check-18/new-card-of-unknown-types-with-pt
    about: A new card on the battlefield whose types are `?` may have power and toughness.
    covers: [check.pt-needless]
    from: check-18/new-card
    replace: "artifact creature"
    with: "?"

  - id: check-18/new-card-of-unknown-types
    about: A new card on the battlefield whose types are `?` needs no power and toughness.
    covers: [check.pt-missing]
    from: check-18/new-card
    replace: "artifact creature pt 0/3"
    with: "?"

  - id: check-18/new-token
    about: A new token on the battlefield has types, and as a creature also power and toughness.
    covers: [check.types-missing, check.pt-missing, check.pt-needless]
    lines: |
      0:01     new token #5 "Wall" owner "B" in battlefield types artifact creature pt 0/3 by #2

  - id: check-18/new-token-of-noncreature
    about: A new token on the battlefield that is no creature needs no power and toughness.
    covers: [check.pt-missing]
    from: check-18/new-token
    replace: "artifact creature pt 0/3"
    with: "artifact"

  - id: check-18/new-token-of-unknown-types-with-pt
    about: A new token on the battlefield whose types are `?` may have power and toughness.
    covers: [check.pt-needless]
    from: check-18/new-token
    replace: "artifact creature"
    with: "?"

  - id: check-18/new-token-of-unknown-types
    about: A new token on the battlefield whose types are `?` needs no power and toughness.
    covers: [check.pt-missing]
    from: check-18/new-token
    replace: "artifact creature pt 0/3"
    with: "?"

  - id: check-18/new-copy
    about: A new copy on the battlefield has types, and as a creature also power and toughness.
    covers: [check.types-missing, check.pt-missing, check.pt-needless]
    lines: |
      0:01     new copy #5 of #1 "Bear Cub" "Wall" owner "B" in battlefield types artifact creature pt 0/3 by #2

  - id: check-18/new-copy-of-noncreature
    about: A new copy on the battlefield that is no creature needs no power and toughness.
    covers: [check.pt-missing]
    from: check-18/new-copy
    replace: "artifact creature pt 0/3"
    with: "artifact"

  - id: check-18/new-copy-of-unknown-types-with-pt
    about: A new copy on the battlefield whose types are `?` may have power and toughness.
    covers: [check.pt-needless]
    from: check-18/new-copy
    replace: "artifact creature"
    with: "?"

  - id: check-18/new-copy-of-unknown-types
    about: A new copy on the battlefield whose types are `?` needs no power and toughness.
    covers: [check.pt-missing]
    from: check-18/new-copy
    replace: "artifact creature pt 0/3"
    with: "?"

  - id: check-18/entry
    about: A permanent in a keyframe has types, and as a creature also power and toughness.
    covers: [check.types-missing, check.pt-missing, check.pt-needless]
    scene: resync
    lines: |
      0:01     #4 battlefield "B" types artifact creature pt 0/3

  - id: check-18/entry-of-noncreature
    about: A permanent in a keyframe that is no creature needs no power and toughness.
    covers: [check.pt-missing]
    from: check-18/entry
    replace: "artifact creature pt 0/3"
    with: "artifact"

  - id: check-18/entry-of-unknown-types-with-pt
    about: A permanent in a keyframe whose types are `?` may have power and toughness.
    covers: [check.pt-needless]
    from: check-18/entry
    replace: "artifact creature"
    with: "?"

  - id: check-18/entry-of-unknown-types
    about: A permanent in a keyframe whose types are `?` needs no power and toughness.
    covers: [check.pt-missing]
    from: check-18/entry
    replace: "artifact creature pt 0/3"
    with: "?"

  - id: check-18/other-zones
    about: Only the battlefield needs types, and a new hidden card needs none even there.
    covers: [check.types-missing]
    lines: |
      0:01     new card #5 "Opt" owner "A" in graveyard
      0:01     new token #6 "Soldier" owner "A" in exile by #1
      0:01     new copy #7 of #5 "Opt" "Opt" owner "A" in exile by #1
      0:01     new hidden #8 owner "B" in battlefield
      0:01     #1 "Bear Cub" move battlefield -> graveyard by #2
      0:01     #3 "Shock" cast from hand

  - id: check-18/entry-with-unknown-pt
    about: In a keyframe, `pt ?` counts as written.
    covers: [check.pt-missing, check.pt-needless]
    scene: resync
    lines: |
      0:01     #1 "Bear Cub" battlefield "A" types creature pt ?

  - id: check-18/change-of-types-is-free
    about: A `types` line may make or unmake a creature with no `pt` line beside it.
    covers: [check.pt-missing, check.pt-needless]
    lines: |
      0:01     #2 "Crusade" types enchantment -> creature enchantment by #2
      0:01     #1 "Bear Cub" types creature -> land by #2

  - id: check-18/search-of-battlefield
    about: A search of the battlefield puts nothing there, and has no types.
    covers: [check.types-missing]
    lines: |
      0:01     "A" search battlefield by #2

  - id: check-18/battlefield-to-battlefield
    about: A move from the battlefield to the battlefield has types.
    covers: [check.types-missing]
    lines: |
      0:01     #2 "Crusade" move battlefield -> battlefield types enchantment by #1

  - id: check-18/creature-among-many-types
    about: "`creature` counts in any place among the types."
    covers: [check.pt-missing, check.pt-needless]
    lines: |
      0:01     new card #5 "Everything" owner "A" in battlefield types artifact battle creature enchantment kindred land planeswalker pt 3/4

  - id: check-18/zero-pt
    about: A pt of 0/0 is a pt.
    covers: [check.pt-missing]
    lines: |
      0:01     new card #5 "Walking Ballista" owner "A" in battlefield types artifact creature pt 0/0
