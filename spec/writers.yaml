title: Rules for writers
about: >-
  A record that breaks one of these gets a warning from `check`. A reader must accept it, unless the rule names an
  open point. A rule marked `unobservable` cannot be checked from the record, and never warns.
requirements:
  - id: writer.no-choice
    says: "`cease by rule:no-choice` is of a triggered ability, straight after its `new` line."
    basis: decision
    applies_to: [cease]
    example: |
      new ability #5 triggered of #1 "Grizzly Bears" ? controller "A" in stack
      #5 cease by rule:no-choice

  - id: writer.intervening-if
    says: "`cease by rule:intervening-if` is of a triggered ability, straight after its `resolve`."
    basis: decision
    applies_to: [cease]
    example: |
      #5 resolve
      #5 cease by rule:intervening-if

  - id: writer.attacker-tap
    says: "`tap by rule:declare-attackers` follows an `attack` by that object in the same step."
    basis: decision
    applies_to: [tap]
    example: |
      #1 "Grizzly Bears" attack "B"
      #1 "Grizzly Bears" tap by rule:declare-attackers

  - id: writer.known-cause
    says: In `declare-attackers`, before any `priority`, an object that attacked is not tapped `by ?`.
    basis: inferred
    reason: >-
      Decision 0020 rejects `by ?` for turn-based actions. "Before any `priority`" is this project's narrowing: once a
      player has had priority, the cause of a tap may really be unknown.
    applies_to: [tap]
    example: |
      declare-attackers
        #1 "Grizzly Bears" attack "B"
        #1 "Grizzly Bears" tap by rule:declare-attackers

  - id: writer.player-choice
    says: The cause of a player's own `choose` is a rule.
    basis: decision
    applies_to: [player-choose]
    example: |
      "B" choose object #2 "Furnace of Rath" by rule:replacement-order

  - id: writer.prevented
    says: "`prevented` comes with a `replacement` that names the prevention effect's source."
    basis: decision
    applies_to: [damage]
    example: |
      #1 "Grizzly Bears" damage "B" 2 prevented by rule:combat-damage replacement #2

  - id: writer.legend-rule
    says: >-
      Straight after a player's `choose object ... by rule:sba`, no other permanent of that name moves `as destroy` or
      `as sacrifice`.
    basis: inferred
    reason: >-
      Decision 0020 gives the legend rule's choice only "a rule cause". CR 704.5j makes it a state-based action, which
      puts the other permanents into graveyards and neither destroys nor sacrifices them.
    applies_to: [player-choose]
    example: |
      "A" choose object #6 "Isamaru, Hound of Konda" by rule:sba
      #5 "Isamaru, Hound of Konda" move battlefield -> graveyard by rule:sba

  - id: writer.vigilance
    says: An attacker's tap is written unless it has vigilance.
    basis: decision
    unobservable: true
    example: |
      #5 "Serra Angel" attack "B"

  - id: writer.lore
    says: The lore counter that a Saga gets each turn is written `by rule:lore`.
    basis: decision
    unobservable: true
    example: |
      #5 "History of Benalia" counters "lore" 1 -> 2 by rule:lore

  - id: writer.completely-prevented
    says: Completely prevented damage gets its line, with the amount that would have been dealt.
    basis: decision
    unobservable: true
    example: |
      #1 "Grizzly Bears" damage "B" 2 prevented by rule:combat-damage replacement #2

  - id: writer.partly-prevented
    says: Partly prevented damage has the amount dealt, and a `replacement`.
    basis: decision
    unobservable: true
    example: |
      #1 "Grizzly Bears" damage "B" 1 by rule:combat-damage replacement #2

  - id: writer.aura
    says: An Aura that resolves attaches `by rule:resolve`.
    basis: decision
    unobservable: true
    example: |
      #3 "Pacifism" attach #1 "Grizzly Bears" by rule:resolve

  - id: writer.deck-order
    says: >-
      Deck entries are `main` and then `side`, and in each the names in order and once each, then the `?` entries by
      source ID as text.
    basis: writers
    open_point: open.deck-order
    applies_to: [deck]
    example: |
      deck "A"
        main 20 "Forest"
        main 4 "Opt"
        main 1 ? src arena:5
        side 2 "Fog"

  - id: writer.mana-order
    says: Mana is in WUBRGC order.
    basis: writers
    open_point: open.mana-order
    applies_to: [add, pay, lose-mana]
    example: |
      "A" add {W}{G}{C} by #5

  - id: writer.counter-order
    says: A keyframe entry's counters are in code point order, once each, and above zero.
    basis: writers
    open_point: open.counter-order
    applies_to: [keyframe-player, keyframe-object]
    example: |
      player "A" life 20 poison 0 library 60 counters "energy" 2 counters "rad" 1

  - id: writer.clause-zone
    says: >-
      A place or position goes only with a library, the entering clauses only with the battlefield, and `with` only
      with exile.
    basis: writers
    open_point: open.clause-in-wrong-zone
    applies_to: [move, new-card, new-hidden, new-token, new-copy, keyframe-object]
    zones:
      library: [place, position]
      battlefield: [face, tapped, attacking, types, pt]
      exile: [with]
    example: |
      #1 "Grizzly Bears" move battlefield -> exile with #2 by #2

  - id: writer.position
    says: Positions count from 1.
    basis: writers
    open_point: open.position-zero
    applies_to: [new-card, new-hidden, keyframe-object]
    example: |
      new hidden #5 owner "B" in library bottom 1

  - id: writer.known-player
    says: Owners, controllers and targeted players are one of the two players.
    basis: writers
    open_point: open.foreign-owner
    applies_to: ["field:owner", "field:controller", "field:target", "field:attacking", keyframe-object]
    example: |
      new hidden #5 owner "B" in hand

  - id: writer.replacement
    says: The ID after `replacement` has been introduced.
    basis: writers
    open_point: open.unknown-replacement
    applies_to: ["cause:required", "cause:optional", "cause:none"]
    example: |
      #1 "Grizzly Bears" move battlefield -> exile by rule:sba replacement #2

  - id: writer.keyframe
    says: The `pregame` and each `turn` start with a keyframe that has both players.
    basis: writers
    open_point: open.turn-without-keyframe
    applies_to: [pregame, turn]
    example: |
      turn 1 "A"
        keyframe
          player "A" life 20 poison 0 library 53
          player "B" life 20 poison 0 library 53

  - id: writer.date
    says: The Date tag is YYYY.MM.DD, or `?`.
    basis: writers
    open_point: open.date-spelling
    tag: Date
    defines: DATE
    called: a date
    pattern: '[0-9]{4}\.[0-9]{2}\.[0-9]{2}|\?'
    applies_to: [game]
    example: |
      [Date "2026.12.31"]
