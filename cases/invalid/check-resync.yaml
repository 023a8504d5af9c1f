parses: true
cases:
  - id: check-resync/stack-list
    about: The suspension has ended when a `stack` block lists a card that is not on the stack.
    covers: [check.stack-list, validate.suspension]
    from: check-resync/stack-list-right
    replace: '#3 "Shock" controller "A"'
    with: '#1 "Bear Cub" controller "A"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-resync/stack-entry
    about: The suspension has ended when a stack entry has the wrong controller.
    covers: [check.stack-entry, validate.suspension]
    from: check-resync/stack-entry-right
    replace: 'controller "A"'
    with: 'controller "B"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-resync/resolve
    about: The suspension has ended when a spell resolves from under another.
    covers: [check.resolve-top, validate.suspension]
    from: check-resync/resolve-right
    replace: "#4 resolve"
    with: '#3 "Shock" resolve'
    check: 8

  - id: check-resync/fizzle
    about: The suspension has ended when a spell fizzles from under another.
    covers: [check.resolve-top, validate.suspension]
    from: check-resync/fizzle-right
    replace: "#4 fizzle"
    with: '#3 "Shock" fizzle'
    check: 8

  - id: check-resync/countered
    about: The suspension has ended when a card in hand is countered.
    covers: [check.countered-on-stack, validate.suspension]
    from: check-resync/countered-right
    replace: '#3 "Shock" countered'
    with: "#4 countered"
    check: 8

  - id: check-resync/move
    about: The suspension has ended when a card moves from a zone where it is not.
    covers: [check.from-zone, validate.suspension]
    from: check-resync/move-right
    replace: "move hand"
    with: "move graveyard"
    check: 9

  - id: check-resync/cast
    about: The suspension has ended when a card is cast from a zone where it is not.
    covers: [check.from-zone, validate.suspension]
    from: check-resync/cast-right
    replace: "from hand"
    with: "from exile"
    check: 9

  - id: check-resync/play
    about: The suspension has ended when a card is played from a zone where it is not.
    covers: [check.from-zone, validate.suspension]
    from: check-resync/play-right
    replace: "from hand"
    with: "from exile"
    check: 9

  - id: check-resync/life
    about: The suspension has ended when the old life is wrong.
    covers: [check.old-life, validate.suspension]
    from: check-resync/life-right
    replace: "20 -> 9"
    with: "12 -> 9"
    check: 10

  - id: check-resync/poison
    about: The suspension has ended when the old poison is wrong.
    covers: [check.old-poison, validate.suspension]
    from: check-resync/poison-right
    replace: "0 -> 5"
    with: "3 -> 5"
    check: 10

  - id: check-resync/player-counters
    about: The suspension has ended when a player's old count is wrong.
    covers: [check.old-player-counters, validate.suspension]
    from: check-resync/player-counters-right
    replace: "0 -> 5"
    with: "3 -> 5"
    check: 10

  - id: check-resync/counters
    about: The suspension has ended when an object's old count is wrong.
    covers: [check.old-counters, validate.suspension]
    from: check-resync/counters-right
    replace: "0 -> 5"
    with: "3 -> 5"
    check: 10

  - id: check-resync/pt
    about: The suspension has ended when the old power and toughness is wrong.
    covers: [check.old-pt, validate.suspension]
    from: check-resync/pt-right
    replace: "2/2 -> 5/6"
    with: "3/4 -> 5/6"
    check: 10

  - id: check-resync/types
    about: The suspension has ended when the old types are wrong.
    covers: [check.old-types, validate.suspension]
    from: check-resync/types-right
    replace: "enchantment ->"
    with: "artifact ->"
    check: 10

  - id: check-resync/cost
    about: The suspension has ended when the old cost is wrong.
    covers: [check.old-cost, validate.suspension]
    from: check-resync/cost-right
    replace: "{1}{R} -> {0}"
    with: "{5} -> {0}"
    check: 10

  - id: check-resync/pay
    about: The suspension has ended when mana is paid that is not in the pool.
    covers: [check.mana-in-pool, validate.suspension]
    from: check-resync/pay-right
    replace: "pay {G}"
    with: "pay {R}"
    check: 11

  - id: check-resync/lose-mana
    about: The suspension has ended when mana is lost that is not in the pool.
    covers: [check.mana-in-pool, validate.suspension]
    from: check-resync/lose-mana-right
    replace: "lose-mana {G}"
    with: "lose-mana {G}{G}"
    check: 11

  - id: check-resync/step-pools
    about: The suspension has ended when mana is left in a pool at a step.
    covers: [check.step-pools, validate.suspension]
    from: check-resync/step-pools-right
    replace: "add {G}"
    with: "add {G}{G}"
    problems: [{check: 11, at: "cleanup"}]

  - id: check-resync/tap
    about: The suspension has ended when a tapped permanent is tapped.
    covers: [check.tap, validate.suspension]
    from: check-resync/tap-right
    replace: '#2 "Crusade" tap'
    with: '#1 "Bear Cub" tap'
    check: 12

  - id: check-resync/untap
    about: The suspension has ended when an untapped permanent is untapped.
    covers: [check.untap, validate.suspension]
    from: check-resync/untap-right
    replace: '#1 "Bear Cub" untap'
    with: '#2 "Crusade" untap'
    check: 12

  - id: check-resync/top-card
    about: The suspension has ended when a draw passes over the known top card.
    covers: [check.top-card, validate.suspension]
    from: check-resync/top-card-right
    replace: "#5 move"
    with: "#6 move"
    check: 13

  - id: check-resync/stack-missing
    about: The suspension has ended when a `priority` lacks its block.
    covers: [check.stack-missing, validate.suspension]
    from: check-resync/stack-missing-right
    replace: |
      0:03       stack
      0:03         #3 "Shock" controller "A"
    with: ""
    problems: [{check: 14, at: '"A" priority'}, {check: 14}]

  - id: check-resync/stack-needless
    about: The suspension has ended when a `priority` has a needless block.
    covers: [check.stack-needless, validate.suspension]
    from: check-resync/stack-needless-right
    replace: |
      0:03     "A" priority
    with: |
      0:03     "A" priority
      0:03       stack
    problems: [{check: 14}, {check: 14, offset: -1}]

  - id: check-resync/library-size
    about: The suspension has ended when a card goes deeper than its library.
    covers: [check.library-size, validate.suspension]
    from: check-resync/library-size-right
    replace: "top 40"
    with: "top 45"
    check: 19

  - id: check-resync/keyframe-stack
    about: The suspension has ended when a spell is on the stack at a keyframe.
    covers: [check.keyframe-stack, validate.suspension]
    from: check-resync/keyframe-stack-right
    replace: |
      0:02     #5 "Opt" untracked
    with: ""
    problems: [{check: 7, at: "0:03   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-resync/keyframe-pools
    about: The suspension has ended when mana is in a pool at a keyframe.
    covers: [check.keyframe-pools, validate.suspension]
    from: check-resync/keyframe-pools-right
    replace: |
      0:02     "A" pay {G} by cost:#3
    with: ""
    problems: [{check: 7, at: "0:03   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-resync/keyframe-day-night
    about: The suspension has ended when a keyframe says `night` with no cause for it.
    covers: [check.keyframe-day-night, validate.suspension]
    from: check-resync/keyframe-day-night-right
    replace: |
      0:03     player "B" life 20 poison 0 library 50
    with: |
      0:03     player "B" life 20 poison 0 library 50
      0:03     night
    problems: [{check: 7, at: "0:03   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-resync/keyframe-player
    about: The suspension has ended when a keyframe has another life total.
    covers: [check.keyframe-player, validate.suspension]
    from: check-resync/keyframe-player-right
    replace: '0:03     player "B" life 20 poison 0 library 50'
    with: '0:03     player "B" life 11 poison 0 library 50'
    problems: [{check: 7, at: "0:03   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-resync/keyframe-missing
    about: The suspension has ended when a keyframe leaves out an object.
    covers: [check.keyframe-missing, validate.suspension]
    from: check-resync/keyframe-missing-right
    replace: |
      0:03     #3 "Shock" hand "A"
    with: ""
    problems: [{check: 7, at: "0:03   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-resync/keyframe-extra
    about: The suspension has ended when a keyframe lists an object that has ended.
    covers: [check.keyframe-extra, validate.suspension]
    from: check-resync/keyframe-extra-right
    replace: |
      0:03     #4 hand "B"
    with: |
      0:03     #4 hand "B"
      0:03     #5 hand "B"
    problems: [{check: 7, at: "0:03   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-resync/keyframe-order
    about: The suspension has ended when a keyframe's entries are out of order.
    covers: [check.keyframe-order, validate.suspension]
    from: check-resync/keyframe-order-right
    replace: |
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
    with: |
      0:03     #4 hand "B"
      0:03     #3 "Shock" hand "A"
    problems:
      - {check: 7, at: "0:03   keyframe"}
      - {check: 7}
      - {check: 7, at: '0:03     #3 "Shock" hand "A"'}
      - {check: 7, at: "upkeep"}

  - id: check-resync/keyframe-object
    about: The suspension has ended when a keyframe has an object in another zone.
    covers: [check.keyframe-object, validate.suspension]
    from: check-resync/keyframe-object-right
    replace: '0:03     #3 "Shock" hand "A"'
    with: '0:03     #3 "Shock" graveyard "A"'
    problems: [{check: 7, at: "0:03   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-resync/keyframe-effect
    about: The suspension has ended when a keyframe gives an effect another controller.
    covers: [check.keyframe-effect, check.keyframe-effects, validate.suspension]
    from: check-resync/keyframe-effect-right
    replace: '#5 effect of #2 "Crusade" ? controller "B"'
    with: '#5 effect of #2 "Crusade" ? controller "A"'
    problems: [{check: 7, at: "0:03   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-resync/keyframe-library
    about: The suspension has ended when a keyframe gives a card another position.
    covers: [check.keyframe-library, check.keyframe-object, validate.suspension]
    from: check-resync/keyframe-library-right
    replace: '"B" top 1'
    with: '"B" top 3'
    problems: [{check: 7, at: "0:03   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]
