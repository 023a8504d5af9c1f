scene: main
cases:
  - id: check-waiver/pay-omitted
    about: With `mana` in Omits, mana is paid that was never added, and that passes.
    covers: [check.mana-in-pool, validate.waiver]
    tags: |
      [Omits "mana"]
    lines: |
      0:01     "A" pay {R} by cost:#3

  - id: check-waiver/pay-partial
    about: With `mana` in Partial, mana is paid that was never added, and that passes.
    covers: [check.mana-in-pool, validate.waiver]
    decisions: ["0043.1"]
    from: check-waiver/pay-omitted
    replace: "[Omits"
    with: "[Partial"

  - id: check-waiver/lose-mana-omitted
    about: With `mana` in Omits, mana is lost that was never added, and that passes.
    covers: [check.mana-in-pool, validate.waiver]
    tags: |
      [Omits "mana"]
    lines: |
      0:01     "B" lose-mana {U} by rule:empty-pool

  - id: check-waiver/lose-mana-partial
    about: With `mana` in Partial, mana is lost that was never added, and that passes.
    covers: [check.mana-in-pool, validate.waiver]
    decisions: ["0043.1"]
    from: check-waiver/lose-mana-omitted
    replace: "[Omits"
    with: "[Partial"

  - id: check-waiver/step-pools-omitted
    about: With `mana` in Omits, mana is left in a pool at a step, and that passes.
    covers: [check.step-pools, validate.waiver]
    tags: |
      [Omits "mana"]
    lines: |
      0:01     "A" add {G} by #1
      0:01   cleanup

  - id: check-waiver/step-pools-partial
    about: With `mana` in Partial, mana is left in a pool at a step, and that passes.
    covers: [check.step-pools, validate.waiver]
    decisions: ["0043.1"]
    from: check-waiver/step-pools-omitted
    replace: "[Omits"
    with: "[Partial"

  - id: check-waiver/keyframe-pools-omitted
    about: With `mana` in Omits, mana is left in a pool at a keyframe, and that passes.
    covers: [check.keyframe-pools, validate.waiver]
    scene: bare
    tags: |
      [Omits "mana"]
    lines: |
      0:01   "A" keep
      0:01   "B" add {G} by ?
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50

  - id: check-waiver/keyframe-pools-partial
    about: With `mana` in Partial, mana is left in a pool at a keyframe, and that passes.
    covers: [check.keyframe-pools, validate.waiver]
    decisions: ["0043.1"]
    from: check-waiver/keyframe-pools-omitted
    replace: "[Omits"
    with: "[Partial"

  - id: check-waiver/top-card-omitted
    about: With `library` in Omits, a draw passes over the known top card, and that passes.
    covers: [check.top-card, validate.waiver]
    tags: |
      [Omits "library"]
    lines: |
      0:01     new hidden #5 owner "A" in library top 1
      0:01     new hidden #6 owner "A" in library
      0:01     #6 move library -> hand as draw by rule:draw

  - id: check-waiver/top-card-partial
    about: With `library` in Partial, a draw passes over the known top card, and that passes.
    covers: [check.top-card, validate.waiver]
    decisions: ["0043.1"]
    from: check-waiver/top-card-omitted
    replace: "[Omits"
    with: "[Partial"

  - id: check-waiver/library-missing-omitted
    about: With `library` in Omits, a keyframe leaves out a card in a library, and that passes.
    covers: [check.keyframe-library, check.keyframe-missing, validate.waiver]
    tags: |
      [Omits "library"]
    lines: |
      0:01     new hidden #5 owner "B" in library top 1
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-waiver/library-missing-partial
    about: With `library` in Partial, a keyframe leaves out a card in a library, and that passes.
    covers: [check.keyframe-library, check.keyframe-missing, validate.waiver]
    decisions: ["0043.1"]
    from: check-waiver/library-missing-omitted
    replace: "[Omits"
    with: "[Partial"

  - id: check-waiver/library-extra-omitted
    about: With `library` in Omits, a keyframe lists a card that was shuffled away, and that passes.
    covers: [check.keyframe-library, check.keyframe-extra, validate.waiver]
    tags: |
      [Omits "library"]
    lines: |
      0:01     new hidden #5 owner "B" in library
      0:01     "B" shuffle by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 library "B"
      0:02   upkeep

  - id: check-waiver/library-extra-partial
    about: With `library` in Partial, a keyframe lists a card that was shuffled away, and that passes.
    covers: [check.keyframe-library, check.keyframe-extra, validate.waiver]
    decisions: ["0043.1"]
    from: check-waiver/library-extra-omitted
    replace: "[Omits"
    with: "[Partial"

  - id: check-waiver/library-position-omitted
    about: With `library` in Omits, a keyframe gives a card another position, and that passes.
    covers: [check.keyframe-library, check.keyframe-object, validate.waiver]
    tags: |
      [Omits "library"]
    lines: |
      0:01     new hidden #5 owner "B" in library top 1
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 library "B" top 3
      0:02   upkeep

  - id: check-waiver/library-position-partial
    about: With `library` in Partial, a keyframe gives a card another position, and that passes.
    covers: [check.keyframe-library, check.keyframe-object, validate.waiver]
    decisions: ["0043.1"]
    from: check-waiver/library-position-omitted
    replace: "[Omits"
    with: "[Partial"

  - id: check-waiver/effect-missing-omitted
    about: With `effects` in Omits, a keyframe leaves out an effect, and that passes.
    covers: [check.keyframe-effects, check.keyframe-missing, validate.waiver]
    tags: |
      [Omits "effects"]
    lines: |
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-waiver/effect-missing-partial
    about: With `effects` in Partial, a keyframe leaves out an effect, and that passes.
    covers: [check.keyframe-effects, check.keyframe-missing, validate.waiver]
    decisions: ["0043.1"]
    from: check-waiver/effect-missing-omitted
    replace: "[Omits"
    with: "[Partial"

  - id: check-waiver/effect-extra-omitted
    about: With `effects` in Omits, a keyframe lists an effect that has ceased, and that passes.
    covers: [check.keyframe-effects, check.keyframe-extra, validate.waiver]
    tags: |
      [Omits "effects"]
    lines: |
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:01     #5 cease by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 effect of #2 "Crusade" ? controller "B"
      0:02   upkeep

  - id: check-waiver/effect-extra-partial
    about: With `effects` in Partial, a keyframe lists an effect that has ceased, and that passes.
    covers: [check.keyframe-effects, check.keyframe-extra, validate.waiver]
    decisions: ["0043.1"]
    from: check-waiver/effect-extra-omitted
    replace: "[Omits"
    with: "[Partial"

  - id: check-waiver/effect-text-omitted
    about: With `effects` in Omits, a keyframe gives an effect another text, and that passes.
    covers: [check.keyframe-effects, check.keyframe-effect, validate.waiver]
    tags: |
      [Omits "effects"]
    lines: |
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 effect of #2 "Crusade" "Scry 1." controller "B"
      0:02   upkeep

  - id: check-waiver/effect-text-partial
    about: With `effects` in Partial, a keyframe gives an effect another text, and that passes.
    covers: [check.keyframe-effects, check.keyframe-effect, validate.waiver]
    decisions: ["0043.1"]
    from: check-waiver/effect-text-omitted
    replace: "[Omits"
    with: "[Partial"

  - id: check-waiver/both-tags
    about: Words in Omits and in Partial waive together, wherever they stand in their lists.
    covers: [validate.waiver]
    decisions: ["0043.1"]
    tags: |
      [Omits "mana damage effects"]
      [Partial "costs library"]
    lines: |
      0:01     "A" pay {R} by cost:#3
      0:01     new hidden #5 owner "B" in library top 1
      0:01     new effect #6 of #2 "Crusade" ? controller "B" by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-waiver/omitted
    about: With `mana` in Omits, a payment needs no mana.
    covers: [validate.waiver]
    tags: |
      [Omits "mana"]
    lines: |
      0:01     "A" pay {R} by cost:#3

  - id: check-waiver/waived-entries-still-replace
    about: Entries that are not compared still replace the state, so their objects live on.
    covers: [check.keyframe-library, check.keyframe-effects, replay.keyframe-objects]
    scene: bare
    tags: |
      [Partial "library effects"]
    lines: |
      0:01   new card #1 "Opt" owner "A" in library
      0:01   new effect #2 of #1 "Opt" ? controller "A" by #1
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Opt" library "A"
      0:02     #2 effect of #1 "Opt" ? controller "A"
      0:03   #1 "Opt" move library -> hand by #2
      0:03   #2 cease by rule:duration

  - id: check-waiver/emblem-with-effects-waived
    about: An emblem is still listed when `effects` is waived.
    covers: [check.keyframe-effects, validate.waiver]
    tags: |
      [Omits "effects"]
    lines: |
      0:01     new emblem #5 "Draw a card." owner "A" by #1
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 command "A" emblem "Draw a card."
      0:02   untap

  - id: check-waiver/library-entry-out-of-order
    about: With `library` in Omits, the entry of a card in a library stands out of ID order, and that passes.
    covers: [check.keyframe-library, check.keyframe-order, validate.waiver]
    scene: bare
    tags: |
      [Omits "library"]
    lines: |
      0:01   new card #1 "Opt" owner "A" in library
      0:01   new card #2 "Fog" owner "A" in hand
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #2 "Fog" hand "A"
      0:02     #1 "Opt" library "A"
