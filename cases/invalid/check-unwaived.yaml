parses: true
cases:
  - id: check-unwaived/stack-list
    about: Whatever is waived, it is a problem that a `stack` block lists a card that is not on the stack.
    covers: [check.stack-list, validate.waiver]
    from: check-unwaived/stack-list-right
    replace: '#3 "Shock" controller "A"'
    with: '#1 "Bear Cub" controller "A"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-unwaived/stack-entry
    about: Whatever is waived, it is a problem that a stack entry has the wrong controller.
    covers: [check.stack-entry, validate.waiver]
    from: check-unwaived/stack-entry-right
    replace: 'controller "A"'
    with: 'controller "B"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-unwaived/resolve
    about: Whatever is waived, it is a problem that a spell resolves from under another.
    covers: [check.resolve-top, validate.waiver]
    from: check-unwaived/resolve-right
    replace: "#4 resolve"
    with: '#3 "Shock" resolve'
    check: 8

  - id: check-unwaived/countered
    about: Whatever is waived, it is a problem that a card in hand is countered.
    covers: [check.countered-on-stack, validate.waiver]
    from: check-unwaived/countered-right
    replace: '#3 "Shock" countered'
    with: "#4 countered"
    check: 8

  - id: check-unwaived/move
    about: Whatever is waived, it is a problem that a card moves from a zone where it is not.
    covers: [check.from-zone, validate.waiver]
    from: check-unwaived/move-right
    replace: "move hand"
    with: "move graveyard"
    check: 9

  - id: check-unwaived/life
    about: Whatever is waived, it is a problem that the old life is wrong.
    covers: [check.old-life, validate.waiver]
    from: check-unwaived/life-right
    replace: "20 -> 9"
    with: "12 -> 9"
    check: 10

  - id: check-unwaived/poison
    about: Whatever is waived, it is a problem that the old poison is wrong.
    covers: [check.old-poison, validate.waiver]
    from: check-unwaived/poison-right
    replace: "0 -> 5"
    with: "3 -> 5"
    check: 10

  - id: check-unwaived/player-counters
    about: Whatever is waived, it is a problem that a player's old count is wrong.
    covers: [check.old-player-counters, validate.waiver]
    from: check-unwaived/player-counters-right
    replace: "0 -> 5"
    with: "3 -> 5"
    check: 10

  - id: check-unwaived/counters
    about: Whatever is waived, it is a problem that an object's old count is wrong.
    covers: [check.old-counters, validate.waiver]
    from: check-unwaived/counters-right
    replace: "0 -> 5"
    with: "3 -> 5"
    check: 10

  - id: check-unwaived/pt
    about: Whatever is waived, it is a problem that the old power and toughness is wrong.
    covers: [check.old-pt, validate.waiver]
    from: check-unwaived/pt-right
    replace: "2/2 -> 5/6"
    with: "3/4 -> 5/6"
    check: 10

  - id: check-unwaived/types
    about: Whatever is waived, it is a problem that the old types are wrong.
    covers: [check.old-types, validate.waiver]
    from: check-unwaived/types-right
    replace: "enchantment ->"
    with: "artifact ->"
    check: 10

  - id: check-unwaived/cost
    about: Whatever is waived, it is a problem that the old cost is wrong.
    covers: [check.old-cost, validate.waiver]
    from: check-unwaived/cost-right
    replace: "{1}{R} -> {0}"
    with: "{5} -> {0}"
    check: 10

  - id: check-unwaived/tap
    about: Whatever is waived, it is a problem that a tapped permanent is tapped.
    covers: [check.tap, validate.waiver]
    from: check-unwaived/tap-right
    replace: '#2 "Crusade" tap'
    with: '#1 "Bear Cub" tap'
    check: 12

  - id: check-unwaived/untap
    about: Whatever is waived, it is a problem that an untapped permanent is untapped.
    covers: [check.untap, validate.waiver]
    from: check-unwaived/untap-right
    replace: '#1 "Bear Cub" untap'
    with: '#2 "Crusade" untap'
    check: 12

  - id: check-unwaived/stack-missing
    about: Whatever is waived, it is a problem that a `priority` lacks its block.
    covers: [check.stack-missing, validate.waiver]
    from: check-unwaived/stack-missing-right
    replace: |
      0:02       stack
      0:02         #3 "Shock" controller "A"
    with: ""
    problems: [{check: 14, at: '"A" priority'}, {check: 14}]

  - id: check-unwaived/stack-needless
    about: Whatever is waived, it is a problem that a `priority` has a needless block.
    covers: [check.stack-needless, validate.waiver]
    from: check-unwaived/stack-needless-right
    replace: |
      0:01     "A" priority
    with: |
      0:01     "A" priority
      0:01       stack
    problems: [{check: 14}, {check: 14, offset: -1}]

  - id: check-unwaived/library-size
    about: Whatever is waived, it is a problem that a card goes deeper than its library.
    covers: [check.library-size, validate.waiver]
    from: check-unwaived/library-size-right
    replace: "top 40"
    with: "top 45"
    check: 19

  - id: check-unwaived/keyframe-stack
    about: Whatever is waived, it is a problem that a spell is on the stack at a keyframe.
    covers: [check.keyframe-stack, validate.waiver]
    from: check-unwaived/keyframe-stack-right
    replace: |
      0:01     #5 "Opt" untracked
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-unwaived/keyframe-day-night
    about: Whatever is waived, it is a problem that a keyframe says `night` with no cause for it.
    covers: [check.keyframe-day-night, validate.waiver]
    from: check-unwaived/keyframe-day-night-right
    replace: |
      0:01     player "B" life 20 poison 0 library 50
    with: |
      0:01     player "B" life 20 poison 0 library 50
      0:01     night
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-unwaived/keyframe-player
    about: Whatever is waived, it is a problem that a keyframe has another life total.
    covers: [check.keyframe-player, validate.waiver]
    from: check-unwaived/keyframe-player-right
    replace: '"B" life 20'
    with: '"B" life 11'
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-unwaived/keyframe-missing
    about: Whatever is waived, it is a problem that a keyframe leaves out an object.
    covers: [check.keyframe-missing, validate.waiver]
    from: check-unwaived/keyframe-missing-right
    replace: |
      0:01     #3 "Shock" hand "A"
    with: ""
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-unwaived/keyframe-extra
    about: Whatever is waived, it is a problem that a keyframe lists an object that has ended.
    covers: [check.keyframe-extra, validate.waiver]
    from: check-unwaived/keyframe-extra-right
    replace: |
      0:02     #4 hand "B"
    with: |
      0:02     #4 hand "B"
      0:02     #5 hand "B"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-unwaived/keyframe-order
    about: Whatever is waived, it is a problem that a keyframe's entries are out of order.
    covers: [check.keyframe-order, validate.waiver]
    from: check-unwaived/keyframe-order-right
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

  - id: check-unwaived/keyframe-object
    about: Whatever is waived, it is a problem that a keyframe has an object in another zone.
    covers: [check.keyframe-object, validate.waiver]
    from: check-unwaived/keyframe-object-right
    replace: '#3 "Shock" hand'
    with: '#3 "Shock" graveyard'
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-unwaived/library-figure
    about: Waiving `library` leaves the library's size in the comparison.
    covers: [check.keyframe-player, validate.waiver]
    from: check-unwaived/keyframe-player-right
    replace: "library 50"
    with: "library 49"
    problems: [{check: 7, at: "0:01   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-unwaived/companion
    about: Waiving `library` leaves a card outside the game in the comparison.
    covers: [check.keyframe-object, validate.waiver]
    from: check-unwaived/companion-right
    replace: '"B" companion'
    with: '"A" companion'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: 'incomplete "end"'}]

  - id: check-unwaived/library-from-zone
    about: Waiving `library` does not let a card in hand be drawn.
    covers: [check.from-zone, validate.waiver]
    from: check-unwaived/library-from-zone-right
    replace: "#5 move"
    with: "#4 move"
    check: 9

  - id: check-unwaived/effect-under-library
    about: Waiving the other five words leaves an effect's fields in the comparison.
    covers: [check.keyframe-effect, validate.waiver]
    from: check-unwaived/effect-under-library-right
    replace: '#5 effect of #2 "Crusade" ? controller "B"'
    with: '#5 effect of #2 "Crusade" ? controller "A"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-unwaived/time-order
    about: Whatever is waived, it is a problem that a time falls.
    covers: [check.time-order, validate.waiver]
    from: check-unwaived/events
    replace: '0:02     "B" pass'
    with: '0:00     "B" pass'
    check: 1

  - id: check-unwaived/player
    about: Whatever is waived, it is a problem that a player is not in the game.
    covers: [check.player, validate.waiver]
    from: check-unwaived/events
    replace: '"B" pass'
    with: '"C" pass'
    check: 1

  - id: check-unwaived/introduced
    about: Whatever is waived, it is a problem that an object has not been introduced.
    covers: [check.introduced, validate.waiver]
    from: check-unwaived/events
    replace: "#4 reveal"
    with: "#9 reveal"
    check: 3

  - id: check-unwaived/name
    about: Whatever is waived, it is a problem that a name is wrong.
    covers: [check.name, validate.waiver]
    from: check-unwaived/events
    replace: '#1 "Bear Cub" counters'
    with: '#1 "Opt" counters'
    check: 4

  - id: check-unwaived/cause-missing
    about: Whatever is waived, it is a problem that a cause is missing.
    covers: [check.cause-missing, validate.waiver]
    from: check-unwaived/events
    replace: 'reveal by "A"'
    with: "reveal"
    check: 5

  - id: check-unwaived/identify
    about: Whatever is waived, it is a problem that a `new card` is identified.
    covers: [check.identify, validate.waiver]
    from: check-unwaived/events
    replace: "#4 identify"
    with: "#6 identify"
    check: 15

  - id: check-unwaived/hypothetical
    about: Whatever is waived, it is a problem that a replacement is hypothetical.
    covers: [check.hypothetical, validate.waiver]
    from: check-unwaived/events
    replace: "replacement #2"
    with: "replacement #h2"
    problems: [{check: 1}, {check: 3}, {check: 5}, {check: 17}]

  - id: check-unwaived/types-missing
    about: Whatever is waived, it is a problem that a permanent has no types.
    covers: [check.types-missing, validate.waiver]
    from: check-unwaived/events
    replace: "battlefield types creature pt 2/2 by"
    with: "battlefield by"
    check: 18
