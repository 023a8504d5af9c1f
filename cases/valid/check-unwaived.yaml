scene: main
cases:
  - id: check-unwaived/stack-list-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.stack-list, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A"

  - id: check-unwaived/stack-entry-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.stack-entry, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A"

  - id: check-unwaived/resolve-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.resolve-top, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #4 cast from hand
      0:01     #4 resolve

  - id: check-unwaived/countered-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.countered-on-stack, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" countered by #2

  - id: check-unwaived/move-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.from-zone, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     #3 "Shock" move hand -> exile by #2

  - id: check-unwaived/life-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.old-life, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     "A" life 20 -> 9 by #2

  - id: check-unwaived/poison-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.old-poison, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     "B" poison 0 -> 5 by #1

  - id: check-unwaived/player-counters-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.old-player-counters, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     "B" counters "energy" 0 -> 5 by #2

  - id: check-unwaived/counters-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.old-counters, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     #1 "Bear Cub" counters "oil" 0 -> 5 by #2

  - id: check-unwaived/pt-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.old-pt, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     #1 "Bear Cub" pt 2/2 -> 5/6 by #2

  - id: check-unwaived/types-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.old-types, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     #2 "Crusade" types enchantment -> land by #2

  - id: check-unwaived/cost-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.old-cost, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     #3 "Shock" cost {R} -> {1}{R} by #2
      0:01     #3 "Shock" cost {1}{R} -> {0} by #1

  - id: check-unwaived/tap-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.tap, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     #1 "Bear Cub" tap by #2
      0:01     #2 "Crusade" tap by #2

  - id: check-unwaived/untap-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.untap, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     #1 "Bear Cub" tap by #2
      0:01     #1 "Bear Cub" untap by #2

  - id: check-unwaived/stack-missing-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.stack-missing, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A"

  - id: check-unwaived/stack-needless-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.stack-needless, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     "A" priority

  - id: check-unwaived/library-size-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.library-size, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     #3 "Shock" move hand -> library top 40 by #2

  - id: check-unwaived/keyframe-stack-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.keyframe-stack, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     new card #5 "Opt" owner "A" in stack
      0:01     #5 "Opt" untracked
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-unwaived/keyframe-day-night-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.keyframe-day-night, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep

  - id: check-unwaived/keyframe-player-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.keyframe-player, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep

  - id: check-unwaived/keyframe-missing-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.keyframe-missing, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep

  - id: check-unwaived/keyframe-extra-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.keyframe-extra, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     new hidden #5 owner "B" in hand
      0:01     #5 untracked
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-unwaived/keyframe-order-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.keyframe-order, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep

  - id: check-unwaived/keyframe-object-right
    about: These lines agree with the state, in a game that waives all six words.
    covers: [check.keyframe-object, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep

  - id: check-unwaived/companion-right
    about: A companion is listed, in a game that waives `library`.
    covers: [check.keyframe-object, validate.waiver]
    scene: bare
    tags: |
      [Omits "library"]
    lines: |
      0:01   new card #1 "Lurrus" owner "B" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #1
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Lurrus" outside "sideboard" "B" companion

  - id: check-unwaived/library-from-zone-right
    about: A card leaves the library that it is in, in a game that waives `library`.
    covers: [check.from-zone, validate.waiver]
    tags: |
      [Omits "library"]
    lines: |
      0:01     new hidden #5 owner "A" in library
      0:01     #5 move library -> hand as draw by rule:draw

  - id: check-unwaived/effect-under-library-right
    about: An effect is listed, in a game that waives all but `effects`.
    covers: [check.keyframe-effect, validate.waiver]
    tags: |
      [Omits "mana costs priority damage library"]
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
      0:02     #5 effect of #2 "Crusade" ? controller "B"
      0:02   upkeep

  - id: check-unwaived/events
    about: These lines meet the checks that no word waives, in a game that waives all six.
    covers: [validate.waiver]
    tags: |
      [Omits "mana costs priority damage library effects"]
    lines: |
      0:01     new hidden #5 owner "B" in hand
      0:01     #5 untracked
      0:01     new card #6 ? owner "B" in hand
      0:01     #6 cast from hand
      0:02     "B" pass
      0:02     #1 "Bear Cub" counters "oil" 0 -> 1 by #2
      0:02     #4 reveal by "A"
      0:02     #4 identify "Opt"
      0:02     #3 "Shock" move hand -> battlefield types creature pt 2/2 by #1 replacement #2
      -     (
      -       "A" pass
      -     )
      0:02     "A" roll 3
