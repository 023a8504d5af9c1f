title: Checks
about: >-
  What `validate` adds to `parse`. Each line outside a variation is checked against the state before it, and a problem
  is at the line at fault unless its requirement names another.
# In `compares`, PLAYER_CLAUSES and OBJECT_CLAUSES stand for the fields of state.yaml that have a clause.
requirements:
  - id: validate.syntax
    says: Every problem that `parse` finds is check 1, and a game that has one gets no further checks.
    basis: parser
    check: 1
    example: |
      "A" pass

  - id: validate.variations
    says: The lines of a variation are parsed, but neither checked nor replayed.
    basis: parser
    example: |
      - (
      -   #h1 tap
      - )

  - id: validate.suspension
    says: >-
      A check marked as suspended is off after an `incomplete` line, up to and including the next `keyframe` line.
    basis: parser
    applies_to: [incomplete, keyframe]
    example: |
      incomplete "messages lost"
      "A" life 12 -> 9 by ?

  - id: validate.waiver
    says: >-
      A check that a word waives is off if that word is in the Omits tag (never recorded) or the Partial tag (recorded
      in part).
    basis: parser
    waiver_tags: [Omits, Partial]
    defines: WAIVED
    called: something that may be left out
    some_in_order: [mana, costs, priority, damage, library, effects]
    example: |
      [Omits "mana costs"]
      [Partial "library"]

  - id: check.time-order
    says: Times never decrease.
    basis: parser
    check: 1
    applies_to: [every]
    example: |
      0:05 "A" pass
      0:05 "B" pass

  - id: check.top-order
    says: Extensions aside, depth 0 is one `deck`, one `pregame`, and then turns.
    basis: parser
    check: 1
    applies_to: [deck, pregame, turn]
    example: |
      deck "A" unknown
      pregame
      turn 1 "A"

  - id: check.turn-number
    says: Turn numbers go up by one from 1, or by one or more if an `incomplete` came since the last `turn`.
    basis: parser
    check: 1
    applies_to: [turn]
    example: |
      turn 1 "A"
      turn 2 "B"

  - id: check.counter-case
    says: A counter's name has no upper-case letter.
    basis: parser
    check: 1
    applies_to: [counters, player-counters, keyframe-player, keyframe-object]
    example: |
      #1 "Grizzly Bears" counters "stun" 0 -> 1 by #2

  - id: check.counter-poison
    says: No counter is named `poison`.
    basis: parser
    check: 1
    applies_to: [counters, player-counters, keyframe-player, keyframe-object]
    example: |
      "A" poison 0 -> 1 by #1

  - id: check.player
    says: A statement's own `player` field names one of the two players, except in an object's keyframe entry.
    basis: parser
    check: 1
    applies_to: ["field:player"]
    but: [keyframe-object]
    example: |
      #4 look "A" by #1

  - id: check.waiver-words
    says: Omits and Partial each list one or more waivable words, in their order and one space apart (at that tag).
    basis: parser
    check: 1
    applies_to: [game]
    example: |
      [Omits "mana priority"]

  - id: check.waiver-overlap
    says: No word is in both Omits and Partial (at Partial).
    basis: parser
    check: 1
    applies_to: [game]
    example: |
      [Omits "mana"]
      [Partial "damage"]

  - id: check.result-line
    says: The result line equals the Result tag (at the result line).
    basis: parser
    check: 2
    applies_to: [game]
    example: |
      [Result "0-1"]
      "A" concede
      0-1

  - id: check.numbering
    says: "`new` lines number their objects 1, 2, 3 and so on."
    basis: parser
    check: 3
    applies_to: ["role:introduction"]
    example: |
      new hidden #1 owner "B" in hand
      new hidden #2 owner "B" in hand

  - id: check.introduced
    says: Every other ID in a statement, its cause and replacements aside, has been introduced.
    basis: parser
    check: 3
    applies_to: ["role:mention", "role:reference"]
    example: |
      new hidden #1 owner "B" in hand
      #1 look "A" by ?

  - id: check.not-ended
    says: No such ID names an object that has ended, except in a keyframe entry or a stack entry.
    basis: parser
    check: 3
    applies_to: ["role:mention", "role:reference"]
    but: [keyframe-entry, stack-entry]
    example: |
      #5 resolve
      #5 cease by rule:resolve

  - id: check.name
    says: A reference carries no name but its object's current one.
    basis: parser
    check: 4
    applies_to: ["role:reference"]
    example: |
      #5 "Clone" become-copy #1 "Grizzly Bears" by #5
      #5 "Grizzly Bears" tap by ?

  - id: check.name-missing
    says: A reference to an object that has a name carries it.
    basis: parser
    check: 4
    applies_to: ["role:reference"]
    example: |
      #4 identify "Opt"
      #4 "Opt" cast from hand

  - id: check.name-needless
    says: >-
      A reference carries no name if its object has none, as a hidden card, a `?` name, an ability, an effect and an
      emblem do not.
    basis: parser
    check: 4
    applies_to: ["role:reference"]
    example: |
      #4 look "A" by #1

  - id: check.face-of-unknown
    says: No `face` is written for an object whose name is `?`.
    basis: parser
    check: 4
    applies_to: [play, cast, move, new-card, new-token, new-copy, keyframe-object, stack-spell]
    example: |
      new card #5 ? owner "B" in hand
      #5 cast from hand

  - id: check.cause-missing
    says: A statement that requires a cause has one.
    basis: parser
    check: 5
    applies_to: ["cause:required"]
    example: |
      #1 "Grizzly Bears" tap by ?

  - id: check.cause-needless
    says: A statement that takes no cause has none.
    basis: parser
    check: 5
    applies_to: ["cause:none"]
    example: |
      #1 "Grizzly Bears" attack "B"

  - id: check.cause-kind
    says: A statement that takes only some kinds of cause has no other kind.
    basis: parser
    check: 5
    applies_to: ["cause:limited"]
    example: |
      #3 "Pacifism" cast from exile by #2

  - id: check.cause-introduced
    says: An object or `cost:` cause has been introduced, though it may have ended.
    basis: parser
    check: 5
    applies_to: ["cause:required", "cause:optional"]
    example: |
      #5 cease by rule:resolve
      "A" life 20 -> 22 by #5

  - id: check.cause-player
    says: A player cause is one of the two players.
    basis: parser
    check: 5
    applies_to: ["cause:required", "cause:optional"]
    example: |
      #5 "Fact or Fiction" choose option "left pile" by "B"

  - id: check.stack-list
    says: A `stack` block lists the stack, top first (at the `stack` line).
    basis: parser
    check: 6
    suspended: true
    applies_to: [stack]
    example: |
      "A" priority
        stack
          #3 "Pacifism" controller "A"

  - id: check.stack-entry
    says: >-
      Each of these fields of a stack entry, where its form has it, equals the object's, with objects in choices and
      sources compared by ID (at the `stack` line).
    basis: parser
    check: 6
    suspended: true
    compares: [object, face, fused, kind, of, text, controller, choices]
    applies_to: [stack]
    example: |
      "A" priority
        stack
          #3 "Pacifism" controller "A" target #1 "Grizzly Bears"

  - id: validate.first-keyframe
    says: A game's first keyframe is not compared with the state.
    basis: parser
    applies_to: [keyframe]
    example: |
      pregame
        keyframe
          player "A" life 20 poison 0 library 60

  - id: check.keyframe-stack
    says: At a keyframe the stack is empty.
    basis: parser
    check: 7
    suspended: true
    applies_to: [keyframe]
    example: |
      turn 2 "B"
        keyframe

  - id: check.keyframe-pools
    says: At a keyframe both pools are empty.
    basis: parser
    check: 7
    suspended: true
    waived_by: mana
    applies_to: [keyframe]
    example: |
      cleanup
        "A" lose-mana {G} by rule:empty-pool
      keyframe

  - id: check.keyframe-day-night
    says: A keyframe's first `day` or `night` entry, or its lack of one, is right (at the `keyframe` line).
    basis: parser
    check: 7
    suspended: true
    applies_to: [keyframe]
    example: |
      keyframe
        night

  - id: check.keyframe-player
    says: Each `player` entry has these fields right, with counters in any order (at the `keyframe` line).
    basis: parser
    check: 7
    suspended: true
    compares: [PLAYER_CLAUSES]
    applies_to: [keyframe]
    example: |
      keyframe
        player "A" life 17 poison 0 library 52

  - id: check.keyframe-missing
    says: Every listed object has an entry (at the `keyframe` line).
    basis: parser
    check: 7
    suspended: true
    applies_to: [keyframe]
    example: |
      keyframe
        #4 hand "B"

  - id: check.keyframe-extra
    says: Only listed objects have entries (at the `keyframe` line).
    basis: parser
    check: 7
    suspended: true
    applies_to: [keyframe]
    example: |
      keyframe
        #3 "Pacifism" graveyard "A"

  - id: check.keyframe-order
    says: Object and effect entries are in rising ID order, once each (at the `keyframe` line).
    basis: parser
    check: 7
    suspended: true
    applies_to: [keyframe]
    example: |
      keyframe
        #9 hand "B"
        #10 hand "B"

  - id: check.keyframe-object
    says: >-
      Each object entry has these fields right, with counters in any order and `goaded` in order (at the `keyframe`
      line).
    basis: parser
    check: 7
    suspended: true
    compares: [object, zone, player, OBJECT_CLAUSES, emblem]
    applies_to: [keyframe]
    example: |
      keyframe
        #1 "Grizzly Bears" battlefield "A" types creature pt 2/2 tapped

  - id: check.keyframe-effect
    says: Each effect entry has these fields right, with its source compared by ID (at the `keyframe` line).
    basis: parser
    check: 7
    suspended: true
    compares: [of, text, controller]
    applies_to: [keyframe]
    example: |
      keyframe
        #6 effect of #5 "Fog" ? controller "B"

  - id: check.keyframe-library
    says: Objects in a library, and their entries, take part in a keyframe's comparison.
    basis: parser
    check: 7
    suspended: true
    waived_by: library
    applies_to: [keyframe]
    example: |
      keyframe
        #5 library "B" top 1

  - id: check.keyframe-effects
    says: Effects, and their entries, take part in a keyframe's comparison.
    basis: parser
    check: 7
    suspended: true
    waived_by: effects
    applies_to: [keyframe]
    example: |
      keyframe
        #7 effect of #2 "Teferi, Time Raveler" ? controller "B"

  - id: check.resolve-top
    says: "`resolve` and `fizzle` name the top of the stack."
    basis: parser
    check: 8
    suspended: true
    applies_to: [resolve, fizzle]
    example: |
      #3 "Pacifism" cast from hand
      #3 "Pacifism" resolve

  - id: check.countered-on-stack
    says: "`countered` names something on the stack."
    basis: parser
    check: 8
    suspended: true
    applies_to: [countered]
    example: |
      #3 "Pacifism" cast from hand
      #3 "Pacifism" countered by #4

  - id: check.from-zone
    says: "`play`, `cast` and `move` start from the zone where the object is."
    basis: parser
    check: 9
    suspended: true
    applies_to: [play, cast, move]
    expects: {object.zone: from}
    example: |
      new hidden #5 owner "B" in library
      #5 move library -> hand as draw by rule:draw

  - id: check.old-life
    says: The old value of `life` is the player's life.
    basis: parser
    check: 10
    suspended: true
    applies_to: [life]
    expects: {player.life: old}
    example: |
      "A" life 20 -> 17 by #1
      "A" life 17 -> 19 by #2

  - id: check.old-poison
    says: The old value of `poison` is the player's poison.
    basis: parser
    check: 10
    suspended: true
    applies_to: [poison]
    expects: {player.poison: old}
    example: |
      "A" poison 0 -> 2 by #1

  - id: check.old-player-counters
    says: The old value of a player's `counters` is the player's count of them.
    basis: parser
    check: 10
    suspended: true
    applies_to: [player-counters]
    expects: {player.counters: old}
    named_by: counter
    example: |
      "A" counters "energy" 0 -> 2 by #1

  - id: check.old-counters
    says: The old value of an object's `counters` is its count of them.
    basis: parser
    check: 10
    suspended: true
    applies_to: [counters]
    expects: {object.counters: old}
    named_by: counter
    example: |
      #1 "Grizzly Bears" counters "+1/+1" 0 -> 1 by #2

  - id: check.old-pt
    says: The old value of `pt` is `?`, or the object's power and toughness, which is `none` if it has none.
    basis: parser
    check: 10
    suspended: true
    applies_to: [pt]
    example: |
      #1 "Grizzly Bears" pt ? -> 4/4 by #2

  - id: check.old-types
    says: The old value of `types` is `?` or the object's types, unless those are `?`; having none matches only `?`.
    basis: parser
    check: 10
    suspended: true
    applies_to: [types]
    example: |
      #1 "Grizzly Bears" types creature -> land by #2

  - id: check.old-cost
    says: >-
      The old value of `cost` is the new value of the last `cost` line since the object last went to the stack, if
      there is one.
    basis: parser
    check: 10
    suspended: true
    applies_to: [cost]
    example: |
      #3 "Pacifism" cost {1}{W} -> {2}{W} by #2
      #3 "Pacifism" cost {2}{W} -> {W} by #1

  - id: check.mana-in-pool
    says: "`pay` and `lose-mana` find that mana in the player's pool."
    basis: parser
    check: 11
    suspended: true
    waived_by: mana
    applies_to: [pay, lose-mana]
    example: |
      "A" add {W} by #5
      "A" pay {W} by cost:#3

  - id: check.step-pools
    says: At each step line both pools are empty.
    basis: parser
    check: 11
    suspended: true
    waived_by: mana
    applies_to: [step]
    example: |
      upkeep
        "A" lose-mana {G} by rule:empty-pool
      draw

  - id: check.tap
    says: "`tap` finds the object untapped."
    basis: parser
    check: 12
    suspended: true
    applies_to: [tap]
    expects: {object.tapped: false}
    example: |
      #1 "Grizzly Bears" tap by #2

  - id: check.untap
    says: "`untap` finds the object tapped."
    basis: parser
    check: 12
    suspended: true
    applies_to: [untap]
    expects: {object.tapped: true}
    example: |
      #1 "Grizzly Bears" tap by #2
      #1 "Grizzly Bears" untap by #2

  - id: check.top-card
    says: >-
      A move `as draw` or `as mill` of a library object does not pass over another that is known to be that library's
      `top 1`.
    basis: parser
    check: 13
    suspended: true
    waived_by: library
    applies_to: [move]
    example: |
      new hidden #5 owner "B" in library top 1
      #5 move library -> hand as draw by rule:draw

  - id: check.stack-missing
    says: While the stack is not empty, `priority` has a `stack` child.
    basis: parser
    check: 14
    suspended: true
    applies_to: [priority]
    example: |
      "A" priority
        stack
          #3 "Pacifism" controller "A"

  - id: check.stack-needless
    says: While the stack is empty, `priority` has no `stack` child (at the `stack` line).
    basis: parser
    check: 14
    suspended: true
    applies_to: [priority]
    example: |
      "A" priority
      "A" pass

  - id: check.identify
    says: "`identify` is used only on a `new hidden` object that has no name yet and was not identified as `?`."
    basis: parser
    check: 15
    applies_to: [identify]
    example: |
      new hidden #5 owner "B" in hand
      #5 identify "Opt"

  - id: check.after-end
    says: After `concede`, `lose`, `win` or `game-draw` come only extensions.
    basis: parser
    check: 16
    applies_to: [concede, lose, win, game-draw]
    example: |
      "B" concede
      ACME_chat "good game"

  - id: check.result-agrees
    says: The Result tag agrees with the last such line, `1-0` being Player1's win (at the tag).
    basis: parser
    check: 16
    applies_to: [concede, lose, win, game-draw]
    example: |
      [Result "1-0"]
      "B" lose by rule:sba
      1-0

  - id: check.unfinished
    says: With no such line, the last statement is `incomplete` (at the result line).
    basis: parser
    check: 16
    applies_to: [game]
    example: |
      incomplete "the recording stopped"
      *

  - id: check.hypothetical
    says: No hypothetical ID stands outside a variation, in a statement, a cause or a replacement.
    basis: parser
    check: 17
    applies_to: [every]
    example: |
      - (
      -   new hidden #h1 owner "B" in hand
      - )

  - id: check.variation-closed
    says: >-
      Every `(` is closed, where each `)` pairs with the latest unpaired `(` whatever their depths (at each `(` left
      over).
    basis: parser
    check: 17
    applies_to: [game]
    example: |
      - (
      -   "A" pass
      - )

  - id: check.types-missing
    says: >-
      `play`, a move to the battlefield, a new card, token or copy there, and a keyframe entry there have `types`.
    basis: parser
    check: 18
    applies_to: [play, move, new-card, new-token, new-copy, keyframe-object]
    example: |
      #5 "Forest" play from hand types land

  - id: check.pt-missing
    says: Where those types include `creature`, `pt` is written.
    basis: parser
    check: 18
    applies_to: [play, move, new-card, new-token, new-copy, keyframe-object]
    example: |
      #5 "Dryad Arbor" play from hand types creature land pt 1/1

  - id: check.pt-needless
    says: Where those types are known and do not include `creature`, no `pt` is written.
    basis: parser
    check: 18
    applies_to: [play, move, new-card, new-token, new-copy, keyframe-object]
    example: |
      #3 "Pacifism" move stack -> battlefield types enchantment by rule:resolve

  - id: check.library-size
    says: A move to `library top N` finds at least N other cards in that library.
    basis: parser
    check: 19
    suspended: true
    applies_to: [move]
    example: |
      #1 "Grizzly Bears" move battlefield -> library top 3 by #2
