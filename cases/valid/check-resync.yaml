scene: main
cases:
  - id: check-resync/stack-list-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.stack-list, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #3 "Shock" cast from hand
      0:03     "A" priority
      0:03       stack
      0:03         #3 "Shock" controller "A"

  - id: check-resync/stack-entry-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.stack-entry, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #3 "Shock" cast from hand
      0:03     "A" priority
      0:03       stack
      0:03         #3 "Shock" controller "A"

  - id: check-resync/resolve-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.resolve-top, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #3 "Shock" cast from hand
      0:02     #4 cast from hand
      0:02     #4 resolve

  - id: check-resync/fizzle-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.resolve-top, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #3 "Shock" cast from hand
      0:02     #4 cast from hand
      0:02     #4 fizzle

  - id: check-resync/countered-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.countered-on-stack, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #3 "Shock" cast from hand
      0:02     #3 "Shock" countered by #2

  - id: check-resync/move-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.from-zone, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #3 "Shock" move hand -> exile by #2

  - id: check-resync/cast-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.from-zone, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #3 "Shock" cast from hand

  - id: check-resync/play-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.from-zone, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #4 play from hand types land

  - id: check-resync/life-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.old-life, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     "A" life 20 -> 9 by #2

  - id: check-resync/poison-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.old-poison, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     "B" poison 0 -> 5 by #1

  - id: check-resync/player-counters-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.old-player-counters, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     "B" counters "energy" 0 -> 5 by #2

  - id: check-resync/counters-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.old-counters, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #1 "Bear Cub" counters "oil" 0 -> 5 by #2

  - id: check-resync/pt-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.old-pt, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #1 "Bear Cub" pt 2/2 -> 5/6 by #2

  - id: check-resync/types-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.old-types, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #2 "Crusade" types enchantment -> land by #2

  - id: check-resync/cost-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.old-cost, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #3 "Shock" cost {R} -> {1}{R} by #2
      0:02     #3 "Shock" cost {1}{R} -> {0} by #1

  - id: check-resync/pay-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.mana-in-pool, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     "A" add {G} by #1
      0:02     "A" pay {G} by cost:#3

  - id: check-resync/lose-mana-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.mana-in-pool, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     "B" add {G} by #2
      0:02     "B" lose-mana {G} by rule:empty-pool

  - id: check-resync/step-pools-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.step-pools, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     "A" add {G} by #1
      0:02     "A" pay {G} by cost:#3
      0:02   cleanup

  - id: check-resync/tap-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.tap, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #1 "Bear Cub" tap by #2
      0:02     #2 "Crusade" tap by #2

  - id: check-resync/untap-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.untap, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #1 "Bear Cub" tap by #2
      0:02     #1 "Bear Cub" untap by #2

  - id: check-resync/top-card-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.top-card, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     new hidden #5 owner "A" in library top 1
      0:02     new hidden #6 owner "A" in library
      0:02     #5 move library -> hand as draw by #2

  - id: check-resync/stack-missing-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.stack-missing, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #3 "Shock" cast from hand
      0:03     "A" priority
      0:03       stack
      0:03         #3 "Shock" controller "A"

  - id: check-resync/stack-needless-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.stack-needless, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:03     "A" priority

  - id: check-resync/library-size-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.library-size, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     #3 "Shock" move hand -> library top 40 by #2

  - id: check-resync/keyframe-stack-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.keyframe-stack, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     new card #5 "Opt" owner "A" in stack
      0:02     #5 "Opt" untracked
      0:03 turn 2 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:03     #2 "Crusade" battlefield "B" types enchantment
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
      0:03   upkeep

  - id: check-resync/keyframe-pools-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.keyframe-pools, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     "A" add {G} by #1
      0:02     "A" pay {G} by cost:#3
      0:03 turn 2 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:03     #2 "Crusade" battlefield "B" types enchantment
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
      0:03   upkeep

  - id: check-resync/keyframe-day-night-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.keyframe-day-night, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:03 turn 2 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:03     #2 "Crusade" battlefield "B" types enchantment
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
      0:03   upkeep

  - id: check-resync/keyframe-player-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.keyframe-player, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:03 turn 2 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:03     #2 "Crusade" battlefield "B" types enchantment
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
      0:03   upkeep

  - id: check-resync/keyframe-missing-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.keyframe-missing, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:03 turn 2 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:03     #2 "Crusade" battlefield "B" types enchantment
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
      0:03   upkeep

  - id: check-resync/keyframe-extra-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.keyframe-extra, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     new hidden #5 owner "B" in hand
      0:02     #5 untracked
      0:03 turn 2 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:03     #2 "Crusade" battlefield "B" types enchantment
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
      0:03   upkeep

  - id: check-resync/keyframe-order-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.keyframe-order, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:03 turn 2 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:03     #2 "Crusade" battlefield "B" types enchantment
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
      0:03   upkeep

  - id: check-resync/keyframe-object-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.keyframe-object, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:03 turn 2 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:03     #2 "Crusade" battlefield "B" types enchantment
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
      0:03   upkeep

  - id: check-resync/keyframe-effect-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.keyframe-effect, check.keyframe-effects, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:03 turn 2 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:03     #2 "Crusade" battlefield "B" types enchantment
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
      0:03     #5 effect of #2 "Crusade" ? controller "B"
      0:03   upkeep

  - id: check-resync/keyframe-library-right
    about: These lines agree with the keyframe that ended a suspension.
    covers: [check.keyframe-library, check.keyframe-object, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end
      0:02     new hidden #5 owner "B" in library top 1
      0:03 turn 2 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:03     #2 "Crusade" battlefield "B" types enchantment
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
      0:03     #5 library "B" top 1
      0:03   upkeep
