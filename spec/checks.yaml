title: Checks
about: >-
  What `validate` adds to `parse`. Each line outside a variation is checked against the state before it, and a problem
  is at the line at fault unless its requirement names another.
# In `compares`, PLAYER_CLAUSES and OBJECT_CLAUSES stand for the fields of state.yaml that have a clause.
requirements:
  - id: validate.syntax
    says: Every problem that `parse` finds is check 1, and a game that has one gets no further checks.
    purpose: It makes sure that the record is well formed, from its syntax to the order of its times and turns.
    basis: parser
    check: 1
    example_cases: [move/plain]
    failing_cases: [move/arrow-as-word]

  - id: validate.variations
    says: The lines of a variation are parsed, but neither checked nor replayed.
    basis: parser
    example_cases: [check-variation/ending-inside]

  - id: validate.suspension
    says: >-
      A check marked as suspended is off after an `incomplete` line, up to and including the next `keyframe` line.
    basis: parser
    applies_to: [incomplete, keyframe]
    example_cases: [check-suspension/poison]

  - id: validate.waiver
    says: >-
      A check that a word waives is off if that word is in the Omits tag (never recorded) or the Partial tag (recorded
      in part).
    basis: parser
    waiver_tags: [Omits, Partial]
    defines: WAIVED
    called: something that may be left out
    some_in_order: [mana, costs, priority, damage, library, effects]
    example_cases: [check-waiver/omitted]

  - id: check.time-order
    says: Times never decrease.
    basis: parser
    check: 1
    applies_to: [every]
    example_cases: [check-01/times-rise]
    failing_cases: [check-01/time-falls-by-a-second]

  - id: check.top-order
    says: Extensions aside, depth 0 is one `deck`, one `pregame`, and then turns.
    basis: parser
    check: 1
    applies_to: [deck, pregame, turn]
    example_cases: [check-01-turns/in-order]
    failing_cases: [check-01-turns/no-pregame]

  - id: check.turn-number
    says: Turn numbers go up by one from 1, or by one or more if an `incomplete` came since the last `turn`.
    basis: parser
    check: 1
    applies_to: [turn]
    example_cases: [check-01-turns/in-order]
    failing_cases: [check-01-turns/number-skipped]

  - id: check.counter-case
    says: A counter's name has no upper-case letter.
    basis: parser
    check: 1
    applies_to: [counters, player-counters, keyframe-player, keyframe-object]
    example_cases: [check-01/counter-names]
    failing_cases: [check-01/counter-with-capital]

  - id: check.counter-poison
    says: No counter is named `poison`.
    basis: parser
    check: 1
    applies_to: [counters, player-counters, keyframe-player, keyframe-object]
    example_cases: [check-01/counter-names]
    failing_cases: [check-01/player-counter-named-poison]

  - id: check.player
    says: A statement's own `player` field names one of the two players, except in an object's keyframe entry.
    basis: parser
    check: 1
    applies_to: ["field:player"]
    but: [keyframe-object]
    example_cases: [check-01-players/losing]
    failing_cases: [check-01-players/lose]

  - id: check.waiver-words
    says: Omits and Partial each list one or more waivable words, in their order and one space apart (at that tag).
    basis: parser
    check: 1
    applies_to: [game]
    example_cases: [check-01/waivers]
    failing_cases: [check-01/omits-out-of-order]

  - id: check.waiver-overlap
    says: No word is in both Omits and Partial (at Partial).
    basis: parser
    check: 1
    applies_to: [game]
    example_cases: [check-01/waivers]
    failing_cases: [check-01/waivers-overlap]

  - id: check.result-line
    says: The result line equals the Result tag (at the result line).
    purpose: It makes sure that the start and the end of a game give the same result.
    basis: parser
    check: 2
    applies_to: [game]
    example_cases: [check-02/first-player-wins]
    failing_cases: [check-02/other-winner]

  - id: check.numbering
    says: "`new` lines number their objects 1, 2, 3 and so on."
    basis: parser
    check: 3
    applies_to: ["role:introduction"]
    example_cases: [check-03/first-object]
    failing_cases: [check-03/first-object-is-two]

  - id: check.introduced
    says: Each ID in a statement has been introduced, except the ID of a `new` line, the cause and the replacements.
    purpose: It makes sure that each ID stands for one object, which exists when a line uses it.
    basis: parser
    check: 3
    applies_to: ["role:mention", "role:reference"]
    example_cases: [check-03/used-after-new]
    failing_cases: [check-03/never-introduced]

  - id: check.not-ended
    says: >-
      No ID in a statement names an object that has ended, except as a cause or a replacement, or in a keyframe entry or
      a stack entry.
    basis: parser
    check: 3
    applies_to: ["role:mention", "role:reference"]
    but: [keyframe-entry, stack-entry]
    example_cases: [check-03/used-after-new]
    failing_cases: [check-03/ended-by-cease]

  - id: check.name
    says: A reference carries no name but its object's current one.
    purpose: It makes sure that the name beside an ID is that object's name.
    basis: parser
    check: 4
    applies_to: ["role:reference"]
    example_cases: [check-04/copying]
    failing_cases: [check-04/own-name-while-copy]

  - id: check.name-missing
    says: A reference to an object that has a name carries it.
    basis: parser
    check: 4
    applies_to: ["role:reference"]
    example_cases: [check-04/named]
    failing_cases: [check-04/name-missing]

  - id: check.name-needless
    says: >-
      A reference carries no name if its object has none, as a hidden card, a `?` name, an ability, an effect and an
      emblem do not.
    basis: parser
    check: 4
    applies_to: ["role:reference"]
    example_cases: [check-04/named]
    failing_cases: [check-04/name-on-hidden]

  - id: check.face-of-unknown
    says: No `face` is written for an object whose name is `?`.
    basis: parser
    check: 4
    applies_to: [play, cast, move, new-card, new-token, new-copy, keyframe-object, stack-spell]
    example_cases: [check-04/no-face-for-unknown]
    failing_cases: [check-04/face-on-unknown-cast]

  - id: check.cause-missing
    says: A statement that requires a cause has one.
    purpose: It makes sure that an event says what caused it where it must, and that the cause exists.
    basis: parser
    check: 5
    applies_to: ["cause:required"]
    example_cases: [check-05/losing]
    failing_cases: [check-05/lose-without-cause]

  - id: check.cause-needless
    says: A statement that takes no cause has none.
    basis: parser
    check: 5
    applies_to: ["cause:none"]
    example_cases: [check-05-kinds/pass-without-cause]
    failing_cases: [check-05-kinds/pass-by-rule]

  - id: check.cause-kind
    says: A statement that takes only some kinds of cause has no other kind.
    basis: parser
    check: 5
    applies_to: ["cause:limited"]
    example_cases: [check-05-kinds/cast-by-object]
    failing_cases: [check-05-kinds/cast-by-player]

  - id: check.cause-introduced
    says: An object or `cost:` cause has been introduced, though it may have ended.
    basis: parser
    check: 5
    applies_to: ["cause:required", "cause:optional"]
    example_cases: [check-05-kinds/caused-by-earlier-object]
    failing_cases: [check-05-kinds/caused-by-later-object]

  - id: check.cause-player
    says: A player cause is one of the two players.
    basis: parser
    check: 5
    applies_to: ["cause:required", "cause:optional"]
    example_cases: [check-05-kinds/choose-by-player]
    failing_cases: [check-05-kinds/choose-by-stranger]

  - id: check.stack-list
    says: A `stack` block lists the stack, top first (at the `stack` line).
    basis: parser
    check: 6
    suspended: true
    applies_to: [stack]
    example_cases: [check-06/spell]
    failing_cases: [check-06/no-entries]

  - id: check.stack-entry
    says: >-
      Each of these fields of a stack entry, where its form has it, equals the object's, with objects in choices and
      sources compared by ID (at the `stack` line).
    purpose: It makes sure that a snapshot of the stack agrees with the events before it.
    basis: parser
    check: 6
    suspended: true
    compares: [object, face, fused, kind, of, text, controller, choices]
    applies_to: [stack]
    example_cases: [check-06/spell]
    failing_cases: [check-06/spell-controller-wrong]

  - id: validate.first-keyframe
    says: A game's first keyframe is not compared with the state.
    basis: parser
    applies_to: [keyframe]
    example_cases: [check-07/first-is-not-compared]

  - id: check.keyframe-stack
    says: At a keyframe the stack is empty.
    basis: parser
    check: 7
    suspended: true
    applies_to: [keyframe]
    example_cases: [check-07/unchanged]
    failing_cases: [check-07/spell-on-stack]

  - id: check.keyframe-pools
    says: At a keyframe both pools are empty.
    basis: parser
    check: 7
    suspended: true
    waived_by: mana
    applies_to: [keyframe]
    example_cases: [check-07/unchanged]
    failing_cases: [check-07/first-pool-not-empty]

  - id: check.keyframe-day-night
    says: A keyframe's `day` or `night` entry, or its lack of one, is right (at the `keyframe` line).
    basis: parser
    check: 7
    suspended: true
    compares_game: day_night
    applies_to: [keyframe]
    example_cases: [check-07/day]
    failing_cases: [check-07/night-for-day]

  - id: check.keyframe-player
    says: Each `player` entry has these fields right, with counters in any order (at the `keyframe` line).
    purpose: It finds events that are missing or wrong, by comparing each keyframe with what the lines before it gave.
    basis: parser
    check: 7
    suspended: true
    compares: [PLAYER_CLAUSES]
    applies_to: [keyframe]
    example_cases: [check-07/unchanged]
    failing_cases: [check-07/first-life-wrong]

  - id: check.keyframe-missing
    says: Every listed object has an entry (at the `keyframe` line).
    basis: parser
    check: 7
    suspended: true
    applies_to: [keyframe]
    example_cases: [check-07/unchanged]
    failing_cases: [check-07/first-object-missing]

  - id: check.keyframe-extra
    says: Only listed objects have entries (at the `keyframe` line).
    basis: parser
    check: 7
    suspended: true
    applies_to: [keyframe]
    example_cases: [check-07/unchanged]
    failing_cases: [check-07/ceased-object-listed]

  - id: check.keyframe-order
    says: Object and effect entries are in rising ID order, once each (at the `keyframe` line).
    basis: parser
    check: 7
    suspended: true
    applies_to: [keyframe]
    example_cases: [check-07/unchanged]
    failing_cases: [check-07/first-two-swapped]

  - id: check.keyframe-object
    says: >-
      Each object entry has these fields right, with counters in any order and `goaded` in order (at the `keyframe`
      line).
    basis: parser
    check: 7
    suspended: true
    compares: [object, zone, player, OBJECT_CLAUSES, emblem]
    applies_to: [keyframe]
    example_cases: [0020/vigilance-in-keyframe]
    failing_cases: [0020/keyframe-assumes-attack-taps]

  - id: check.keyframe-effect
    says: Each effect entry has these fields right, with its source compared by ID (at the `keyframe` line).
    basis: parser
    check: 7
    suspended: true
    compares: [of, text, controller]
    applies_to: [keyframe]
    example_cases: [check-07-effects/listed]
    failing_cases: [check-07-effects/controller-wrong]

  - id: check.keyframe-library
    says: Objects in a library, and their entries, take part in a keyframe's comparison.
    basis: parser
    check: 7
    suspended: true
    waived_by: library
    applies_to: [keyframe]
    example_cases: [check-07-objects/library]
    failing_cases: [check-07-objects/position-number-wrong]

  - id: check.keyframe-effects
    says: Effects, and their entries, take part in a keyframe's comparison.
    basis: parser
    check: 7
    suspended: true
    waived_by: effects
    applies_to: [keyframe]
    example_cases: [check-07/unchanged]
    failing_cases: [check-07/effect-missing]

  - id: check.resolve-top
    says: "`resolve` and `fizzle` name the top of the stack."
    purpose: It makes sure that a spell or ability resolves, fizzles or is countered only from its place on the stack.
    basis: parser
    check: 8
    suspended: true
    applies_to: [resolve, fizzle]
    example_cases: [check-08/resolve-top]
    failing_cases: [check-08/resolve-under-top]

  - id: check.countered-on-stack
    says: "`countered` names something on the stack."
    basis: parser
    check: 8
    suspended: true
    applies_to: [countered]
    example_cases: [check-08/countered-only-spell]
    failing_cases: [check-08/countered-on-empty-stack]

  - id: check.from-zone
    says: "`play`, `cast` and `move` start from the zone where the object is."
    purpose: It finds a missing change of zone, by comparing where an object comes from with where it last went.
    basis: parser
    check: 9
    suspended: true
    applies_to: [play, cast, move]
    expects: {object.zone: from}
    example_cases: [check-09/from-its-zone]
    failing_cases: [check-09/cast-from-other-zone]

  - id: check.old-life
    says: The old value of `life` is the player's life.
    purpose: It finds a missing change, by comparing the value before each `->` with the current one.
    basis: parser
    check: 10
    suspended: true
    applies_to: [life]
    expects: {player.life: old}
    example_cases: [check-10/life-after-damage]
    failing_cases: [check-10/life-assumes-damage]

  - id: check.old-poison
    says: The old value of `poison` is the player's poison.
    basis: parser
    check: 10
    suspended: true
    applies_to: [poison]
    expects: {player.poison: old}
    example_cases: [check-10/poison]
    failing_cases: [check-10/poison-stale]

  - id: check.old-player-counters
    says: The old value of a player's `counters` is the player's count of them.
    basis: parser
    check: 10
    suspended: true
    applies_to: [player-counters]
    expects: {player.counters: old}
    named_by: counter
    example_cases: [check-10/player-counters]
    failing_cases: [check-10/player-counters-too-few]

  - id: check.old-counters
    says: The old value of an object's `counters` is its count of them.
    basis: parser
    check: 10
    suspended: true
    applies_to: [counters]
    expects: {object.counters: old}
    named_by: counter
    example_cases: [check-10/counters]
    failing_cases: [check-10/counters-stale]

  - id: check.old-pt
    says: The old value of `pt` is `?`, or the object's power and toughness, which is `none` if it has none.
    basis: parser
    check: 10
    suspended: true
    applies_to: [pt]
    example_cases: [check-10/pt]
    failing_cases: [check-10/power-wrong]

  - id: check.old-types
    says: The old value of `types` is `?` or the object's types, unless those are `?`; having none matches only `?`.
    basis: parser
    check: 10
    suspended: true
    applies_to: [types]
    example_cases: [check-10/types]
    failing_cases: [check-10/types-stale]

  - id: check.old-cost
    says: >-
      The old value of `cost` is the new value of the last `cost` line since the object last went to the stack, if
      there is one.
    basis: parser
    check: 10
    suspended: true
    applies_to: [cost]
    example_cases: [check-10/cost]
    failing_cases: [check-10/cost-stale]

  - id: check.mana-in-pool
    says: "`pay` and `lose-mana` find that mana in the player's pool."
    purpose: It makes sure that all mana is accounted for, from where it is added to where it is paid or lost.
    basis: parser
    check: 11
    suspended: true
    waived_by: mana
    applies_to: [pay, lose-mana]
    example_cases: [check-11/paid-after-adding]
    failing_cases: [check-11/pay-from-empty-pool]

  - id: check.step-pools
    says: At each step line both pools are empty.
    basis: parser
    check: 11
    suspended: true
    waived_by: mana
    applies_to: [step]
    example_cases: [check-11/emptied-before-step]
    failing_cases: [check-11/first-pool-at-step]

  - id: check.tap
    says: "`tap` finds the object untapped."
    purpose: It finds a missing `tap` or `untap`.
    basis: parser
    check: 12
    suspended: true
    applies_to: [tap]
    expects: {object.tapped: false}
    example_cases: [check-12/tap-untap-tap]
    failing_cases: [check-12/tap-twice]

  - id: check.untap
    says: "`untap` finds the object tapped."
    basis: parser
    check: 12
    suspended: true
    applies_to: [untap]
    expects: {object.tapped: true}
    example_cases: [check-12/tap-untap-tap]
    failing_cases: [check-12/untap-twice]

  - id: check.top-card
    says: >-
      A move `as draw` or `as mill` of a library object does not pass over another that is known to be that library's
      `top 1`. The object's own position does not matter.
    purpose: It makes sure that a draw or a mill takes the top card, where that card is known.
    basis: parser
    check: 13
    suspended: true
    waived_by: library
    applies_to: [move]
    example_cases: [check-13/draw-top]
    failing_cases: [check-13/draw-second-card]

  - id: check.stack-missing
    says: While the stack is not empty, `priority` has a `stack` child.
    purpose: It makes sure that each `priority` shows the stack, if there is anything on it.
    basis: parser
    check: 14
    suspended: true
    applies_to: [priority]
    example_cases: [check-14/block-for-ability]
    failing_cases: [check-14/block-missing-for-ability]

  - id: check.stack-needless
    says: While the stack is empty, `priority` has no `stack` child (at the `stack` line).
    basis: parser
    check: 14
    suspended: true
    applies_to: [priority]
    example_cases: [check-14/no-block]
    failing_cases: [check-14/empty-block-needless]

  - id: check.identify
    says: "`identify` is used only on a `new hidden` object that has no name yet and was not identified as `?`."
    purpose: It makes sure that a hidden card is given its name only once.
    basis: parser
    check: 15
    applies_to: [identify]
    example_cases: [check-15/once]
    failing_cases: [check-15/twice-differently]

  - id: check.after-end
    says: After `concede`, `lose`, `win` or `game-draw` come only extensions.
    basis: parser
    check: 16
    applies_to: [concede, lose, win, game-draw]
    example_cases: [check-16/second-concedes]
    failing_cases: [check-16/second-concedes-then-statement]

  - id: check.result-agrees
    says: >-
      The Result tag agrees with the last `concede`, `lose`, `win` or `game-draw`, `1-0` being Player1's win (at the
      tag).
    purpose: It makes sure that a game ends as its result says, or says that it is incomplete.
    basis: parser
    check: 16
    applies_to: [concede, lose, win, game-draw]
    example_cases: [check-16/second-concedes]
    failing_cases: [check-16/second-concedes-wrong-player]

  - id: check.unfinished
    says: >-
      In a game with no `concede`, `lose`, `win` or `game-draw`, the last statement is `incomplete` (at the result
      line).
    basis: parser
    check: 16
    applies_to: [game]
    example_cases: [check-16/unfinished]
    failing_cases: [check-16/no-last-line]

  - id: check.hypothetical
    says: No hypothetical ID appears outside a variation, in a statement, a cause or a replacement.
    purpose: It keeps play that did not happen apart from the game.
    basis: parser
    check: 17
    applies_to: [every]
    example_cases: [check-17/real-ids]
    failing_cases: [check-17/as-replacement]

  - id: check.variation-closed
    says: >-
      Every `(` is closed, where each `)` pairs with the latest unpaired `(` whatever their depths (at each `(` left
      over).
    basis: parser
    check: 17
    applies_to: [game]
    example_cases: [check-17/closed]
    failing_cases: [check-17/never-closed]

  - id: check.types-missing
    says: >-
      `play`, a move to the battlefield, a new card, token or copy there, and a keyframe entry there have `types`.
    purpose: It makes sure that the record gives each permanent's types, and each creature's power and toughness.
    basis: parser
    check: 18
    applies_to: [play, move, new-card, new-token, new-copy, keyframe-object]
    example_cases: [check-18/move]
    failing_cases: [check-18/move-without-types]

  - id: check.pt-missing
    says: Where a line must have `types` and they include `creature`, `pt` is written.
    basis: parser
    check: 18
    applies_to: [play, move, new-card, new-token, new-copy, keyframe-object]
    example_cases: [check-18/move]
    failing_cases: [check-18/move-without-pt]

  - id: check.pt-needless
    says: Where a line must have `types`, and they are known and do not include `creature`, no `pt` is written.
    basis: parser
    check: 18
    applies_to: [play, move, new-card, new-token, new-copy, keyframe-object]
    example_cases: [check-18/move]
    failing_cases: [check-18/move-with-needless-pt]

  - id: check.library-size
    says: A move to `library top N` finds at least N other cards in that library.
    purpose: It makes sure that a card goes only as deep as its library is.
    basis: parser
    check: 19
    suspended: true
    applies_to: [move]
    example_cases: [check-19/as-deep-as-library]
    failing_cases: [check-19/one-too-deep]
