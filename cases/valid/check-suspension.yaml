scene: main
cases:
  - id: check-suspension/stack-list
    about: After an `incomplete`, a `stack` block lists a card that is not on the stack, and that passes.
    covers: [check.stack-list, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #3 "Shock" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #1 "Bear Cub" controller "A"

  - id: check-suspension/stack-entry
    about: After an `incomplete`, a stack entry has the wrong controller, and that passes.
    covers: [check.stack-entry, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #3 "Shock" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "B"

  - id: check-suspension/resolve
    about: After an `incomplete`, a spell resolves from under another, and that passes.
    covers: [check.resolve-top, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #3 "Shock" cast from hand
      0:01     #4 cast from hand
      0:01     #3 "Shock" resolve

  - id: check-suspension/fizzle
    about: After an `incomplete`, a spell fizzles from under another, and that passes.
    covers: [check.resolve-top, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #3 "Shock" cast from hand
      0:01     #4 cast from hand
      0:01     #3 "Shock" fizzle

  - id: check-suspension/countered
    about: After an `incomplete`, a card in hand is countered, and that passes.
    covers: [check.countered-on-stack, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #3 "Shock" cast from hand
      0:01     #4 countered by #2

  - id: check-suspension/move
    about: After an `incomplete`, a card moves from a zone where it is not, and that passes.
    covers: [check.from-zone, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #3 "Shock" move graveyard -> exile by #2

  - id: check-suspension/cast
    about: After an `incomplete`, a card is cast from a zone where it is not, and that passes.
    covers: [check.from-zone, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #3 "Shock" cast from exile

  - id: check-suspension/play
    about: After an `incomplete`, a card is played from a zone where it is not, and that passes.
    covers: [check.from-zone, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #4 play from exile types land

  - id: check-suspension/life
    about: After an `incomplete`, the old life is wrong, and that passes.
    covers: [check.old-life, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     "A" life 12 -> 9 by #2

  - id: check-suspension/poison
    about: After an `incomplete`, the old poison is wrong, and that passes.
    covers: [check.old-poison, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     "B" poison 3 -> 5 by #1

  - id: check-suspension/player-counters
    about: After an `incomplete`, a player's old count is wrong, and that passes.
    covers: [check.old-player-counters, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     "B" counters "energy" 3 -> 5 by #2

  - id: check-suspension/counters
    about: After an `incomplete`, an object's old count is wrong, and that passes.
    covers: [check.old-counters, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #1 "Bear Cub" counters "oil" 3 -> 5 by #2

  - id: check-suspension/pt
    about: After an `incomplete`, the old power and toughness is wrong, and that passes.
    covers: [check.old-pt, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #1 "Bear Cub" pt 3/4 -> 5/6 by #2

  - id: check-suspension/types
    about: After an `incomplete`, the old types are wrong, and that passes.
    covers: [check.old-types, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #2 "Crusade" types artifact -> land by #2

  - id: check-suspension/cost
    about: After an `incomplete`, the old cost is wrong, and that passes.
    covers: [check.old-cost, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #3 "Shock" cost {R} -> {1}{R} by #2
      0:01     #3 "Shock" cost {5} -> {0} by #1

  - id: check-suspension/pay
    about: After an `incomplete`, mana is paid that is not in the pool, and that passes.
    covers: [check.mana-in-pool, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     "A" add {G} by #1
      0:01     "A" pay {R} by cost:#3

  - id: check-suspension/lose-mana
    about: After an `incomplete`, mana is lost that is not in the pool, and that passes.
    covers: [check.mana-in-pool, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     "B" add {G} by #2
      0:01     "B" lose-mana {G}{G} by rule:empty-pool

  - id: check-suspension/step-pools
    about: After an `incomplete`, mana is left in a pool at a step, and that passes.
    covers: [check.step-pools, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     "A" add {G}{G} by #1
      0:01     "A" pay {G} by cost:#3
      0:01   cleanup

  - id: check-suspension/tap
    about: After an `incomplete`, a tapped permanent is tapped, and that passes.
    covers: [check.tap, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #1 "Bear Cub" tap by #2
      0:01     #1 "Bear Cub" tap by #2

  - id: check-suspension/untap
    about: After an `incomplete`, an untapped permanent is untapped, and that passes.
    covers: [check.untap, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #1 "Bear Cub" tap by #2
      0:01     #2 "Crusade" untap by #2

  - id: check-suspension/top-card
    about: After an `incomplete`, a draw passes over the known top card, and that passes.
    covers: [check.top-card, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     new hidden #5 owner "A" in library top 1
      0:01     new hidden #6 owner "A" in library
      0:01     #6 move library -> hand as draw by #2

  - id: check-suspension/stack-missing
    about: After an `incomplete`, a `priority` lacks its block, and that passes.
    covers: [check.stack-missing, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #3 "Shock" cast from hand
      0:02     "A" priority

  - id: check-suspension/stack-needless
    about: After an `incomplete`, a `priority` has a needless block, and that passes.
    covers: [check.stack-needless, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02     "A" priority
      0:02       stack

  - id: check-suspension/library-size
    about: After an `incomplete`, a card goes deeper than its library, and that passes.
    covers: [check.library-size, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     #3 "Shock" move hand -> library top 45 by #2

  - id: check-suspension/keyframe-stack
    about: After an `incomplete`, a spell is on the stack at a keyframe, and that passes.
    covers: [check.keyframe-stack, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     new card #5 "Opt" owner "A" in stack
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-suspension/keyframe-day-night
    about: After an `incomplete`, a keyframe says `night` with no cause for it, and that passes.
    covers: [check.keyframe-day-night, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     night
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-suspension/keyframe-player
    about: After an `incomplete`, a keyframe has another life total, and that passes.
    covers: [check.keyframe-player, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 11 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-suspension/keyframe-missing
    about: After an `incomplete`, a keyframe leaves out an object, and that passes.
    covers: [check.keyframe-missing, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-suspension/keyframe-extra
    about: After an `incomplete`, a keyframe lists an object that has ended, and that passes.
    covers: [check.keyframe-extra, validate.suspension]
    lines: |
      0:01     incomplete "gap"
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
      0:02     #5 hand "B"
      0:02   upkeep

  - id: check-suspension/keyframe-order
    about: After an `incomplete`, a keyframe's entries are out of order, and that passes.
    covers: [check.keyframe-order, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #4 hand "B"
      0:02     #3 "Shock" hand "A"
      0:02   upkeep

  - id: check-suspension/keyframe-object
    about: After an `incomplete`, a keyframe has an object in another zone, and that passes.
    covers: [check.keyframe-object, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" graveyard "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-suspension/keyframe-effect
    about: After an `incomplete`, a keyframe gives an effect another controller, and that passes.
    covers: [check.keyframe-effect, check.keyframe-effects, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 effect of #2 "Crusade" ? controller "A"
      0:02   upkeep

  - id: check-suspension/keyframe-library
    about: After an `incomplete`, a keyframe gives a card another position, and that passes.
    covers: [check.keyframe-library, check.keyframe-object, validate.suspension]
    lines: |
      0:01     incomplete "gap"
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

  - id: check-suspension/keyframe-pools
    about: After an `incomplete`, mana is in a pool at a keyframe, and that passes.
    covers: [check.keyframe-pools, validate.suspension, replay.keyframe]
    scene: bare
    lines: |
      0:01   incomplete "gap"
      0:01   "A" add {G} by ?
      0:01   "B" add {U} by ?
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50

  - id: check-suspension/lasts-across-steps
    about: A suspension lasts through later steps and lines, until a keyframe.
    covers: [validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     "A" pass
      0:01   end
      0:01     "B" pass
      0:01   cleanup
      0:01     "B" life 7 -> 6 by ?
      0:01     "B" life 3 -> 2 by ?

  - id: check-suspension/second-gap
    about: A second `incomplete` suspends the checks again.
    covers: [validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 11 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep
      0:02     incomplete "another gap"
      0:02     "B" life 7 -> 6 by ?

  - id: check-suspension/two-gaps-one-keyframe
    about: One keyframe ends the suspension of two `incomplete` lines, and its figures then hold.
    covers: [validate.suspension]
    lines: |
      0:01     incomplete "gap"
      0:01     incomplete "another gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 11 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep
      0:02     "A" life 11 -> 9 by ?

  - id: check-suspension/ends-at-keyframe-in-pregame
    about: A keyframe in the pregame ends a suspension too.
    covers: [validate.suspension]
    scene: bare
    lines: |
      0:01   incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 11 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02   "A" keep
      0:02   "A" life 11 -> 9 by ?
