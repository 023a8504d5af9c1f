parses: true
cases:
  - id: check-07/first-object-missing
    about: The first object has no entry.
    covers: [check.keyframe-missing]
    from: check-07/unchanged
    replace: |
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
    with: ""
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/middle-object-missing
    about: A card in hand has no entry.
    covers: [check.keyframe-missing]
    from: check-07/unchanged
    replace: |
      0:01     #3 "Shock" hand "A"
    with: ""
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/hidden-object-missing
    about: A hidden card, the last object, has no entry.
    covers: [check.keyframe-missing]
    from: check-07/unchanged
    replace: |
      0:01     #4 hand "B"
    with: ""
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}]

  - id: check-07/first-two-swapped
    about: The first two entries are swapped.
    covers: [check.keyframe-order]
    from: check-07/unchanged
    replace: |
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
    with: |
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
    problems:
      - {check: 7, at: "0:01   keyframe"}
      - {check: 7}
      - {check: 7, at: '#1 "Bear Cub" battlefield "A" types creature pt 2/2'}
      - {check: 7, at: "upkeep"}

  - id: check-07/last-two-swapped
    about: The last two entries are swapped.
    covers: [check.keyframe-order]
    from: check-07/unchanged
    replace: |
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
    with: |
      0:01     #4 hand "B"
      0:01     #3 "Shock" hand "A"
    problems:
      - {check: 7, at: "0:01   keyframe"}
      - {check: 7}
      - {check: 7, at: '#3 "Shock" hand "A"'}
      - {check: 7, at: "upkeep"}

  - id: check-07/entry-twice
    about: An object has two entries.
    covers: [check.keyframe-order, check.keyframe-extra]
    from: check-07/unchanged
    replace: |
      0:01     #4 hand "B"
    with: |
      0:01     #4 hand "B"
      0:01     #4 hand "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/first-life-wrong
    about: The first player's life is wrong.
    covers: [check.keyframe-player]
    from: check-07/unchanged
    replace: '"A" life 20'
    with: '"A" life 19'
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/second-life-wrong
    about: The second player's life is wrong.
    covers: [check.keyframe-player]
    from: check-07/unchanged
    replace: '"B" life 20'
    with: '"B" life 21'
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/first-poison-wrong
    about: The first player's poison is wrong.
    covers: [check.keyframe-player]
    from: check-07/unchanged
    replace: "poison 0 library 40"
    with: "poison 1 library 40"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/second-poison-wrong
    about: The second player's poison is wrong.
    covers: [check.keyframe-player]
    from: check-07/unchanged
    replace: "poison 0 library 50"
    with: "poison 1 library 50"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/first-library-wrong
    about: The first player's library is one too small.
    covers: [check.keyframe-player]
    from: check-07/unchanged
    replace: "library 40"
    with: "library 39"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/second-library-wrong
    about: The second player's library is one too large.
    covers: [check.keyframe-player]
    from: check-07/unchanged
    replace: "library 50"
    with: "library 51"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/player-counters-needless
    about: A player has counters that no line gave.
    covers: [check.keyframe-player]
    from: check-07/unchanged
    replace: "library 50"
    with: 'library 50 counters "energy" 1'
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/day-needless
    about: The keyframe says `day`, though it is neither.
    covers: [check.keyframe-day-night]
    from: check-07/unchanged
    replace: |
      0:01     player "B" life 20 poison 0 library 50
    with: |
      0:01     player "B" life 20 poison 0 library 50
      0:01     day
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/night-needless
    about: The keyframe says `night`, though it is neither.
    covers: [check.keyframe-day-night]
    from: check-07/unchanged
    replace: |
      0:01     player "B" life 20 poison 0 library 50
    with: |
      0:01     player "B" life 20 poison 0 library 50
      0:01     night
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/spell-on-stack
    about: A spell is still on the stack.
    covers: [check.keyframe-stack]
    from: check-07/unchanged
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     new card #5 "Opt" owner "A" in stack
      0:01 turn 2 "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-07/ability-on-stack
    about: An ability is still on the stack.
    covers: [check.keyframe-stack]
    from: check-07/unchanged
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01 turn 2 "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-07/first-pool-not-empty
    about: The first player still has mana.
    covers: [check.keyframe-pools]
    from: check-07/unchanged
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     "A" add {G} by #1
      0:01 turn 2 "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-07/second-pool-not-empty
    about: The second player still has mana.
    covers: [check.keyframe-pools]
    from: check-07/unchanged
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     "B" add {C} by #2
      0:01 turn 2 "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-07/effect-missing
    about: An effect has no entry.
    covers: [check.keyframe-missing, check.keyframe-effects]
    from: check-07/unchanged
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:01 turn 2 "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-07/emblem-missing
    about: An emblem has no entry.
    covers: [check.keyframe-missing]
    from: check-07/unchanged
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     new emblem #5 ? owner "A" by #1
      0:01 turn 2 "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-07/token-missing
    about: A token has no entry.
    covers: [check.keyframe-missing]
    from: check-07/unchanged
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     new token #5 "Soldier" owner "A" in battlefield types creature pt 2/2 by #1
      0:01 turn 2 "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-07/library-card-missing
    about: A known card in a library has no entry.
    covers: [check.keyframe-missing, check.keyframe-library]
    from: check-07/unchanged
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     new hidden #5 owner "B" in library
      0:01 turn 2 "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-07/graveyard-card-missing
    about: A card in a graveyard has no entry.
    covers: [check.keyframe-missing]
    from: check-07/unchanged
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     new card #5 "Opt" owner "B" in graveyard
      0:01 turn 2 "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-07/exiled-card-missing
    about: A card in exile has no entry.
    covers: [check.keyframe-missing]
    from: check-07/unchanged
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     new card #5 "Opt" owner "B" in exile
      0:01 turn 2 "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-07/ante-card-missing
    about: A card in the ante has no entry.
    covers: [check.keyframe-missing]
    from: check-07/unchanged
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     new card #5 "Opt" owner "B" in ante
      0:01 turn 2 "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-07/ceased-object-listed
    about: An object that has ceased has an entry.
    covers: [check.keyframe-extra]
    from: check-07/unchanged
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     #4 cease by #2
      0:01 turn 2 "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7, at: '#4 hand "B"'}, {check: 7, at: "upkeep"}]

  - id: check-07/untracked-object-listed
    about: An object that is no longer tracked has an entry.
    covers: [check.keyframe-extra]
    from: check-07/unchanged
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     #3 "Shock" untracked
      0:01 turn 2 "B"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7, at: '#3 "Shock" hand "A"'}, {check: 7, at: "upkeep"}]

  - id: check-07/life-sign-wrong
    about: A negative life total is written without its sign.
    covers: [check.keyframe-player]
    from: check-07/figures
    replace: "life -3 poison"
    with: "life 3 poison"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/poison-forgotten
    about: A player's poison is written as 0.
    covers: [check.keyframe-player]
    from: check-07/figures
    replace: "poison 4"
    with: "poison 0"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/player-counter-count-wrong
    about: A player's second counter has another count.
    covers: [check.keyframe-player]
    from: check-07/figures
    replace: '"rad" 6'
    with: '"rad" 7'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/player-counter-name-wrong
    about: A player's counter has another name.
    covers: [check.keyframe-player]
    from: check-07/figures
    replace: '"rad" 6'
    with: '"ticket" 6'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/player-counter-missing
    about: One of a player's counters is left out.
    covers: [check.keyframe-player]
    from: check-07/figures
    replace: ' counters "rad" 6'
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/player-counters-missing
    about: All of a player's counters are left out.
    covers: [check.keyframe-player]
    from: check-07/figures
    replace: ' counters "energy" 5 counters "rad" 6'
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/all-figures-too-low
    about: A player's entry has every figure too low.
    covers: [check.keyframe-player]
    from: check-07/figures
    replace: 'life 20 poison 4 library 50 counters "energy" 5 counters "rad" 6'
    with: "life 19 poison 3 library 49"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/all-figures-too-high
    about: A player's entry has every figure too high.
    covers: [check.keyframe-player]
    from: check-07/figures
    replace: "life -3 poison 0 library 40"
    with: 'life 20 poison 1 library 41 counters "rad" 1'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/spent-counter-listed
    about: A counter that went back to 0 is still listed.
    covers: [check.keyframe-player]
    from: check-07/figures
    replace: "library 40"
    with: 'library 40 counters "ticket" 1'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/day-for-night
    about: The keyframe says `day` at night.
    covers: [check.keyframe-day-night]
    from: check-07/night
    replace: |
      0:02     night
    with: |
      0:02     day
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/night-missing
    about: The keyframe says nothing at night.
    covers: [check.keyframe-day-night]
    from: check-07/night
    replace: |
      0:02     night
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/night-for-day
    about: The keyframe says `night` by day.
    covers: [check.keyframe-day-night]
    from: check-07/day
    replace: |
      0:02     day
    with: |
      0:02     night
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/day-missing
    about: The keyframe says nothing by day.
    covers: [check.keyframe-day-night]
    from: check-07/day
    replace: |
      0:02     day
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}]

  - id: check-07/ability-listed
    about: An ability has an entry.
    covers: [check.keyframe-extra]
    from: check-07/unlisted
    replace: |
      0:02     #4 hand "B"
    with: |
      0:02     #4 hand "B"
      0:02     #5 exile
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/outside-card-listed
    about: A card outside the game that is no companion has an entry.
    covers: [check.keyframe-extra]
    from: check-07/unlisted
    replace: |
      0:02     #4 hand "B"
    with: |
      0:02     #4 hand "B"
      0:02     #6 "Opt" outside "sideboard" "A"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/ended-effect-listed
    about: An effect that has ceased has an entry.
    covers: [check.keyframe-extra, check.keyframe-effects]
    from: check-07/unlisted
    replace: |
      0:02     #4 hand "B"
    with: |
      0:02     #4 hand "B"
      0:02     #7 effect of #2 "Crusade" ? controller "B"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/shuffled-card-listed
    about: A card that was shuffled away has an entry.
    covers: [check.keyframe-extra, check.keyframe-library]
    from: check-07/unlisted
    replace: |
      0:02     #4 hand "B"
    with: |
      0:02     #4 hand "B"
      0:02     #8 library "B"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/ten-before-nine
    about: Two IDs are in order as text, and not as numbers.
    covers: [check.keyframe-order]
    from: check-07/past-nine
    replace: |
      0:02     #9 hand "B"
      0:02     #10 hand "B"
    with: |
      0:02     #10 hand "B"
      0:02     #9 hand "B"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: '#9 hand "B"'}, {check: 7, at: "upkeep"}]

  - id: check-07/effect-after-later-object
    about: An effect comes after an object with a higher ID.
    covers: [check.keyframe-order]
    from: check-07/past-nine
    replace: |
      0:02     #5 effect of #2 "Crusade" ? controller "B"
      0:02     #6 hand "B"
    with: |
      0:02     #6 hand "B"
      0:02     #5 effect of #2 "Crusade" ? controller "B"
    problems:
      - {check: 7, at: "0:02   keyframe"}
      - {check: 7}
      - {check: 7, at: '#5 effect of #2 "Crusade" ? controller "B"'}
      - {check: 7, at: "upkeep"}

  - id: check-07/wrong-in-mid-turn
    about: A keyframe between two steps misses a change of life.
    covers: [check.keyframe-player]
    from: check-07/in-mid-turn
    replace: "life 18 poison"
    with: "life 20 poison"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "0:02   end"}]

  - id: check-07/second-in-pregame-wrong
    about: The pregame's second keyframe differs from its first.
    covers: [check.keyframe-player, validate.first-keyframe]
    from: check-07/second-in-pregame
    replace: "library 50"
    with: "library 43"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: '"B" keep'}]

  - id: check-07/turn-one-differs
    about: Turn 1's keyframe is not the game's first, so it is compared.
    covers: [check.keyframe-player, validate.first-keyframe]
    from: check-07/first-is-not-compared
    replace: '0:03     player "A" life 7 poison 2 library 33 counters "energy" 4'
    with: '0:03     player "A" life 20 poison 2 library 33 counters "energy" 4'
    problems: [{check: 7, at: "0:03   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07/wrong-straight-before-turn
    about: A keyframe is wrong, and a `turn` line ends its block.
    covers: [check.keyframe-player]
    from: check-07/straight-before-turn
    replace: '0:01     player "B" life 20 poison 0 library 50'
    with: '0:01     player "B" life 20 poison 0 library 51'
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: 'turn 1 "A"'}]

  - id: check-07/life-zero
    about: A player's entry has 0 for a life that is not.
    covers: [check.keyframe-player]
    from: check-07-effects/texts-are-exact
    replace: '0:02     player "A" life 20'
    with: '0:02     player "A" life 0'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "untap"}]

  - id: check-07/library-zero
    about: A player's entry has 0 for a library that is not empty.
    covers: [check.keyframe-player]
    from: check-07-effects/texts-are-exact
    replace: '0:02     player "B" life 20 poison 0 library 50'
    with: '0:02     player "B" life 20 poison 0 library 0'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "untap"}]
