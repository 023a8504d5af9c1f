scene: main
cases:
  - id: replay-state/before-turn-one
    about: Before the first turn the turn is 0, and no player is active.
    covers: [replay.start, replay.state]
    scene: bare
    lines: |
      0:01   "A" keep
      0:01   "B" keep

  - id: replay-state/later-turn
    about: The state has the last turn's number and player.
    covers: [replay.sets-game]
    lines: |
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:02 turn 3 "A"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:03 turn 4 "A"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:03     #2 "Crusade" battlefield "B" types enchantment
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
      0:03   upkeep

  - id: replay-state/players-in-tag-order
    about: The players are Player1 and then Player2, whatever their names and their entries' order.
    covers: [replay.state]
    tags: |
      [Player1 "B"]
      [Player2 "A"]
    lines: |
      0:01     "A" life 20 -> 13 by #2

  - id: replay-state/life-and-poison
    about: "`life` and `poison` set that player's figure."
    covers: [replay.sets-game]
    lines: |
      0:01     "A" life 20 -> 0 by #2
      0:01     "B" life 20 -> -4 by #1
      0:01     "A" poison 0 -> 11 by #2
      0:01     "B" poison 0 -> 3 by #1
      0:01     "B" poison 3 -> 1 by #2

  - id: replay-state/day
    about: "`day` makes it day."
    covers: [replay.sets-game]
    lines: |
      0:01     night by #2
      0:01     day by rule:day-night

  - id: replay-state/night
    about: "`night` makes it night, though it was never day."
    covers: [replay.sets-game]
    lines: |
      0:01     night by #2

  - id: replay-state/stack-top-first
    about: Whatever is cast, moved or made in the stack goes on top, and is not listed.
    covers: [replay.state, replay.new-zone, replay.zone-stack, replay.listed]
    lines: |
      0:01     new card #5 "Opt" owner "B" in stack
      0:01     #3 "Shock" cast from hand
      0:01     new ability #6 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     new hidden #7 owner "B" in stack
      0:01     new copy #8 of #6 controller "A" in stack by #1
      0:01     #2 "Crusade" move battlefield -> stack by #1
      0:01     new copy #9 of #3 "Shock" "Shock" owner "A" in stack by #1

  - id: replay-state/leaves-middle-of-stack
    about: An object may leave the stack from under others.
    covers: [replay.end, replay.play-cast]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     #4 cast from hand
      0:01     new ability #6 triggered of #2 "Crusade" ? controller "B" in stack
      0:01     new ability #7 triggered of #2 "Crusade" ? controller "B" in stack
      0:01     new ability #8 triggered of #2 "Crusade" ? controller "B" in stack
      0:01     #4 move stack -> graveyard by #2
      0:01     #5 cease by #2
      0:01     #7 untracked

  - id: replay-state/back-on-top
    about: A spell that leaves and is cast again is on top.
    covers: [replay.zone-stack]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #4 cast from hand
      0:01     #3 "Shock" move stack -> hand by #4
      0:01     #3 "Shock" cast from hand

  - id: replay-state/pool-in-order
    about: A pool is in WUBRGC order, whatever the order in which it was filled.
    covers: [replay.pool, replay.state]
    decisions: ["0006.1"]
    lines: |
      0:01     "A" add {C} by #1
      0:01     "A" add {G}{G} by #1
      0:01     "A" add {B}{R} by #1
      0:01     "A" add {W}{U}{G} by #1
      0:01     "B" add {U} by #2

  - id: replay-state/pool-spent-in-part
    about: "`pay` and `lose-mana` take just the mana that they name."
    covers: [replay.pool]
    lines: |
      0:01     "B" add {W}{W}{W}{U}{U}{G} by #2
      0:01     "B" pay {W}{W} by cost:#4
      0:01     "B" lose-mana {U} by #1

  - id: replay-state/pool-never-negative
    about: Paying more than the pool holds leaves no debt.
    covers: [replay.pool]
    tags: |
      [Omits "mana"]
    lines: |
      0:01     "A" add {R}{G} by #1
      0:01     "A" pay {R}{R}{R} by cost:#3
      0:01     "A" lose-mana {U} by #2
      0:01     "A" add {U}{R} by #1

  - id: replay-state/pool-outlasts-step
    about: A step line does not empty a pool.
    covers: [replay.pool, replay.no-effect]
    tags: |
      [Omits "mana"]
    lines: |
      0:01     "B" add {G} by #2
      0:01   end

  - id: replay-state/counters-in-order
    about: Counters are in code point order, not that of their lines, of numbers or of a dictionary.
    covers: [replay.state, replay.counters]
    lines: |
      0:01     #1 "Bear Cub" counters "stun" 0 -> 1 by #2
      0:01     #1 "Bear Cub" counters "9" 0 -> 2 by #2
      0:01     #1 "Bear Cub" counters "10" 0 -> 3 by #2
      0:01     #1 "Bear Cub" counters "éclat" 0 -> 4 by #2
      0:01     #1 "Bear Cub" counters "-1/-1" 0 -> 5 by #2
      0:01     #1 "Bear Cub" counters "+1/+1" 0 -> 6 by #2
      0:01     "B" counters "rad" 0 -> 7 by #2
      0:01     "B" counters "energy" 0 -> 8 by #2

  - id: replay-state/counters-by-code-point
    about: An astral name comes after one from U+E000 to U+FFFF, unlike in UTF-16 order.
    covers: [replay.state]
    lines: |
      0:01     #1 "Bear Cub" counters "🔥" 0 -> 1 by #2
      0:01     #1 "Bear Cub" counters "ｘ" 0 -> 2 by #2

  - id: replay-state/counters-set-and-removed
    about: "`counters` sets a count, and 0 removes the counter."
    covers: [replay.counters]
    lines: |
      0:01     #1 "Bear Cub" counters "oil" 0 -> 5 by #2
      0:01     #1 "Bear Cub" counters "oil" 5 -> 3 by #2
      0:01     #1 "Bear Cub" counters "stun" 0 -> 1 by #2
      0:01     #1 "Bear Cub" counters "stun" 1 -> 0 by #2
      0:01     #2 "Crusade" counters "time" 0 -> 0 by #2

  - id: replay-state/player-counters-set-and-removed
    about: A player's `counters` sets a count, and 0 removes the counter.
    covers: [replay.counters]
    lines: |
      0:01     "A" counters "energy" 0 -> 5 by #1
      0:01     "A" counters "energy" 5 -> 2 by #1
      0:01     "B" counters "rad" 0 -> 1 by #1
      0:01     "B" counters "rad" 1 -> 0 by #1

  - id: replay-state/opposite-counters-stay
    about: Counters neither cancel each other nor change power and toughness.
    covers: [replay.counters, replay.no-effect]
    lines: |
      0:01     #1 "Bear Cub" counters "+1/+1" 0 -> 3 by #2
      0:01     #1 "Bear Cub" counters "-1/-1" 0 -> 1 by #2

  - id: replay-state/objects-in-id-order
    about: Objects are in the order of their numbers, whenever they last moved.
    covers: [replay.state]
    lines: |
      0:01     new hidden #5 owner "A" in hand
      0:01     new hidden #6 owner "A" in hand
      0:01     new effect #7 of #2 "Crusade" ? controller "B" by #2
      0:01     new hidden #8 owner "A" in hand
      0:01     new hidden #9 owner "A" in hand
      0:01     new hidden #10 owner "A" in hand
      0:01     new hidden #11 owner "A" in hand
      0:01     #9 move hand -> graveyard by #2
      0:01     #1 "Bear Cub" move battlefield -> graveyard by #2

  - id: replay-state/every-zone
    about: An entry has its owner in a library, hand or graveyard, and no player in exile, command or ante.
    covers: [replay.entry-player, replay.listed, replay.new]
    lines: |
      0:01     new card #5 "Opt" owner "B" in library
      0:01     new card #6 "Fog" owner "B" in graveyard
      0:01     new card #7 "Duress" owner "B" in exile
      0:01     new card #8 "Kenrith" owner "B" in command
      0:01     new card #9 "Mox Jet" owner "B" in ante
      0:01     new card #10 "Negate" owner "B" in outside "sideboard"
      0:01     new hidden #11 owner "B" in battlefield

  - id: replay-state/owner-in-private-zones
    about: Stolen permanents that go to a hand and a graveyard are listed under their owners.
    covers: [replay.entry-player]
    lines: |
      0:01     #1 "Bear Cub" control "B" by #2
      0:01     #2 "Crusade" control "A" by #1
      0:01     #1 "Bear Cub" move battlefield -> hand by #2
      0:01     #2 "Crusade" move battlefield -> graveyard by #1

  - id: replay-state/unknown-name
    about: An object whose name is `?` is listed with no name.
    covers: [replay.new, replay.state]
    decisions: ["0048.1"]
    lines: |
      0:01     new card #5 ? owner "B" in graveyard src arena:75000
      0:01     new token #6 ? owner "A" in battlefield types ? by #1

  - id: replay-state/entering-clauses
    about: >-
      New cards, tokens and copies have their entering clauses as written, and `attacking`, printings and sources leave
      no trace.
    covers: [replay.new]
    lines: |
      0:01     new card #5 "Dawn // Dusk" owner "B" in battlefield face "Dusk" tapped types land print "AKH" "210" src mtgo:1
      0:01     new token #6 "Soldier" owner "A" in battlefield tapped attacking "B" types artifact creature pt 1/3 by #1
      0:01     new copy #7 of #6 "Soldier" "Knight" owner "B" in battlefield types creature pt 4/5 by #2

  - id: replay-state/copy-takes-nothing-else
    about: A copy of a permanent has only what its own line says.
    covers: [replay.new]
    lines: |
      0:01     #1 "Bear Cub" tap by #2
      0:01     #1 "Bear Cub" counters "oil" 0 -> 1 by #2
      0:01     new copy #5 of #1 "Bear Cub" "Bear Cub" owner "B" in battlefield types ? by #2

  - id: replay-state/emblems
    about: An emblem is in the command zone, under its owner, with its text if that is known.
    covers: [replay.new-zone, replay.entry-player]
    lines: |
      0:01     new emblem #5 "Draw a card." owner "B" by #2
      0:01     new emblem #6 ? owner "A" by #1

  - id: replay-state/others-in-command-zone
    about: In the command zone, a hidden card and a token have no player.
    covers: [replay.entry-player]
    lines: |
      0:01     new hidden #5 owner "B" in command
      0:01     new token #6 "Dungeon" owner "A" in command by #1

  - id: replay-state/effects
    about: An effect is listed with its source, its controller, and its text if that is known.
    covers: [replay.new-zone, replay.state]
    decisions: ["0044.1"]
    lines: |
      0:01     new effect #5 of #1 "Bear Cub" "Gain 1 life." controller "B" by #2
      0:01     new effect #6 of #4 ? controller "A" by #1

  - id: replay-state/effect-with-current-names
    about: An effect's source has its current name, even once it has ended.
    covers: [replay.state]
    lines: |
      0:01     new effect #5 of #4 ? controller "B" by #4
      0:01     #4 identify "Fog"
      0:01     new effect #6 of #1 "Bear Cub" ? controller "A" by #1
      0:01     #1 "Bear Cub" become-copy #2 "Crusade" by #1
      0:01     new effect #7 of #3 "Shock" ? controller "A" by #3
      0:01     #3 "Shock" untracked

  - id: replay-state/abilities-unlisted
    about: Abilities are never listed, and only one that is `in stack` is on it.
    covers: [replay.listed, replay.new-zone]
    lines: |
      0:01     new ability #5 mana of #1 "Bear Cub" ? controller "A"
      0:01     new ability #6 triggered of #2 "Crusade" ? controller "B"
      0:01     new ability #7 mana of #1 "Bear Cub" ? controller "A" in stack

  - id: replay-state/empty-strings
    about: A name, a face and a text that are empty stay in the state.
    covers: [replay.state]
    lines: |
      0:01     new token #5 "" owner "A" in battlefield face "" types land by #1
      0:01     new effect #6 of #5 "" "" controller "A" by #1
      0:01     new emblem #7 "" owner "A" by #1

  - id: replay-state/pay-in-part
    about: A payment takes what the pool has of it, and leaves the rest of the pool.
    covers: [replay.pool]
    tags: |
      [Partial "mana"]
    lines: |
      0:01     "A" add {U}{R} by #1
      0:01     "A" pay {R}{G} by #1

  - id: replay-state/copy-has-its-own-fields
    about: A copy's name, owner and face are those of its own line, not the original's.
    covers: [replay.new]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "A" in battlefield face "Insect" types creature pt 3/2
      0:01     new copy #6 of #5 "Delver // Insect" ? owner "B" in hand by #2

  - id: replay-state/pay-past-missing-mana
    about: Mana that is not in the pool does not stop the rest from being taken.
    covers: [replay.pool]
    tags: |
      [Partial "mana"]
    lines: |
      0:01     "A" add {R}{G} by #1
      0:01     "A" pay {W}{G} by cost:#3
      0:01     "B" add {B}{C} by #2
      0:01     "B" lose-mana {U}{C} by rule:empty-pool
