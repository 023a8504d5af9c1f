cases:
  - id: writer/deck-names-out-of-order
    about: Two names of the main deck are out of order.
    covers: [writer.deck-order, open.deck-order]
    from: writer/deck-in-order
    replace: |
      0:00   main 20 "Forest"
      0:00   main 4 "Opt"
    with: |
      0:00   main 4 "Opt"
      0:00   main 20 "Forest"
    warns: [{rule: writer.deck-order, at: 'main 20 "Forest"'}]

  - id: writer/deck-side-names-out-of-order
    about: Two names of the sideboard are out of order.
    covers: [writer.deck-order, open.deck-order]
    from: writer/deck-in-order
    replace: |
      0:00   side 3 "Duress"
      0:00   side 2 "Fog"
    with: |
      0:00   side 2 "Fog"
      0:00   side 3 "Duress"
    warns: [{rule: writer.deck-order, at: 'side 3 "Duress"'}]

  - id: writer/deck-name-twice
    about: A name has two entries in one board.
    covers: [writer.deck-order, open.deck-order]
    from: writer/deck-in-order
    replace: '"Opt"'
    with: '"Forest"'
    warns: [{rule: writer.deck-order}]

  - id: writer/deck-side-before-main
    about: A `side` entry comes before a `main` one.
    covers: [writer.deck-order, open.deck-order]
    from: writer/deck-in-order
    replace: |
      0:00   main 1 ? src arena:9
      0:00   side 3 "Duress"
    with: |
      0:00   side 3 "Duress"
      0:00   main 1 ? src arena:9
    warns: [{rule: writer.deck-order, at: "main 1 ? src arena:9"}]

  - id: writer/deck-unknown-before-name
    about: A `?` entry comes before a named one.
    covers: [writer.deck-order, open.deck-order]
    from: writer/deck-in-order
    replace: |
      0:00   main 4 "Opt"
      0:00   main 2 ? src arena:10
    with: |
      0:00   main 2 ? src arena:10
      0:00   main 4 "Opt"
    warns: [{rule: writer.deck-order, at: 'main 4 "Opt"'}]

  - id: writer/deck-sources-by-number
    about: The `?` entries are in order as numbers, and not as text.
    covers: [writer.deck-order, open.deck-order]
    from: writer/deck-in-order
    replace: |
      0:00   main 2 ? src arena:10
      0:00   main 1 ? src arena:9
    with: |
      0:00   main 1 ? src arena:9
      0:00   main 2 ? src arena:10
    warns: [{rule: writer.deck-order, at: "main 2 ? src arena:10"}]

  - id: writer/mana-added-out-of-order
    about: Added mana is out of order.
    covers: [writer.mana-order, open.mana-order]
    from: writer/mana-in-order
    replace: "{B}{R}"
    with: "{R}{B}"
    warns: [{rule: writer.mana-order}]

  - id: writer/mana-paid-out-of-order
    about: Paid mana is out of order.
    covers: [writer.mana-order, open.mana-order]
    from: writer/mana-in-order
    replace: "{W}{G}"
    with: "{G}{W}"
    warns: [{rule: writer.mana-order}]

  - id: writer/mana-lost-out-of-order
    about: Lost mana is out of order.
    covers: [writer.mana-order, open.mana-order]
    from: writer/mana-in-order
    replace: "{U}{C}"
    with: "{C}{U}"
    warns: [{rule: writer.mana-order}]

  - id: writer/counters-out-of-order
    about: An object's counters are out of order, which check 7 allows.
    covers: [writer.counter-order, open.counter-order]
    from: writer/counters-in-order
    replace: '"oil" 2 counters "stun" 1'
    with: '"stun" 1 counters "oil" 2'
    warns: [{rule: writer.counter-order}]

  - id: writer/player-counters-out-of-order
    about: A player's counters are out of order, which check 7 allows.
    covers: [writer.counter-order, open.counter-order]
    from: writer/counters-in-order
    replace: '"energy" 4 counters "rad" 3'
    with: '"rad" 3 counters "energy" 4'
    warns: [{rule: writer.counter-order}]

  - id: writer/counter-twice
    about: A counter stands twice in one entry.
    covers: [writer.counter-order, open.counter-order]
    from: writer/counters-after-gap
    replace: '"oil" 2'
    with: '"oil" 2 counters "oil" 2'
    warns: [{rule: writer.counter-order}]

  - id: writer/counter-at-zero
    about: A counter stands in an entry with a count of 0.
    covers: [writer.counter-order, open.counter-order]
    from: writer/counters-after-gap
    replace: '"oil" 2'
    with: '"oil" 0'
    warns: [{rule: writer.counter-order}]

  - id: writer/place-outside-library
    about: A move to a graveyard has a place.
    covers: [writer.clause-zone, open.clause-in-wrong-zone]
    from: writer/clauses-in-their-zones
    replace: "library bottom"
    with: "graveyard bottom"
    warns: [{rule: writer.clause-zone}]

  - id: writer/position-outside-library
    about: A new card in a hand has a position.
    covers: [writer.clause-zone, open.clause-in-wrong-zone]
    from: writer/clauses-in-their-zones
    replace: "library top 1"
    with: "hand top 1"
    warns: [{rule: writer.clause-zone}]

  - id: writer/new-entering-outside-battlefield
    about: A token made in exile has entering clauses.
    covers: [writer.clause-zone, open.clause-in-wrong-zone]
    from: writer/clauses-in-their-zones
    replace: "battlefield tapped"
    with: "exile tapped"
    warns: [{rule: writer.clause-zone}]

  - id: writer/move-entering-outside-battlefield
    about: A card moves to exile tapped.
    covers: [writer.clause-zone, open.clause-in-wrong-zone]
    from: writer/clauses-in-their-zones
    replace: "exile with"
    with: "exile tapped with"
    warns: [{rule: writer.clause-zone}]

  - id: writer/with-outside-exile
    about: A move to a graveyard has `with`.
    covers: [writer.clause-zone, open.clause-in-wrong-zone]
    from: writer/clauses-in-their-zones
    replace: "exile with"
    with: "graveyard with"
    warns: [{rule: writer.clause-zone}]

  - id: writer/new-position-zero
    about: A new card is at position 0.
    covers: [writer.position, open.position-zero]
    from: writer/clauses-in-their-zones
    replace: "top 1"
    with: "top 0"
    warns: [{rule: writer.position}]

  - id: writer/entry-position-outside-library
    about: An entry in a hand has a position.
    covers: [writer.clause-zone, open.clause-in-wrong-zone]
    from: writer/entries-in-their-zones
    replace: "#4 library"
    with: "#4 hand"
    warns: [{rule: writer.clause-zone}]

  - id: writer/entry-with-outside-exile
    about: An entry in the command zone has `with`.
    covers: [writer.clause-zone, open.clause-in-wrong-zone]
    from: writer/entries-in-their-zones
    replace: "exile with"
    with: "command with"
    warns: [{rule: writer.clause-zone}]

  - id: writer/entry-position-zero
    about: An entry is at position 0.
    covers: [writer.position, open.position-zero]
    from: writer/entries-in-their-zones
    replace: "bottom 1"
    with: "bottom 0"
    warns: [{rule: writer.position}]

  - id: writer/entry-of-stranger
    about: An object's entry names a player who is not in the game.
    covers: [writer.known-player, open.foreign-owner]
    from: writer/entries-in-their-zones
    replace: 'library "B"'
    with: 'library "C"'
    warns: [{rule: writer.known-player}]

  - id: writer/foreign-owner
    about: An owner is not in the game.
    covers: [writer.known-player, open.foreign-owner]
    from: writer/known-players
    replace: '#5 owner "B"'
    with: '#5 owner "C"'
    warns: [{rule: writer.known-player}]

  - id: writer/foreign-controller
    about: A controller is not in the game.
    covers: [writer.known-player, open.foreign-owner]
    from: writer/known-players
    replace: 'controller "A"'
    with: 'controller "C"'
    warns: [{rule: writer.known-player}]

  - id: writer/foreign-target
    about: A targeted player is not in the game.
    covers: [writer.known-player, open.foreign-owner]
    from: writer/known-players
    replace: 'target "B"'
    with: 'target "C"'
    warns: [{rule: writer.known-player}]

  - id: writer/foreign-player-damaged
    about: A player dealt damage is not in the game.
    covers: [writer.known-player, open.foreign-owner]
    from: writer/known-players
    replace: 'damage "B"'
    with: 'damage "C"'
    warns: [{rule: writer.known-player}]

  - id: writer/foreign-player-attacked
    about: An attacked player is not in the game.
    covers: [writer.known-player, open.foreign-owner]
    from: writer/known-players
    replace: 'attack "B"'
    with: 'attack "C"'
    warns: [{rule: writer.known-player}]

  - id: writer/foreign-player-attacked-on-entering
    about: A token enters attacking a player who is not in the game.
    covers: [writer.known-player, open.foreign-owner]
    from: writer/known-players
    replace: 'attacking "B"'
    with: 'attacking "C"'
    warns: [{rule: writer.known-player}]

  - id: writer/unknown-replacement
    about: A `replacement` has not been introduced.
    covers: [writer.replacement, open.unknown-replacement]
    from: writer/known-players
    replace: "replacement #2"
    with: "replacement #9"
    warns: [{rule: writer.replacement}]

  - id: writer/turn-without-keyframe
    about: A turn has no keyframe.
    covers: [writer.keyframe, open.turn-without-keyframe]
    from: writer/keyframes-first
    replace: |
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
    with: ""
    warns: [{rule: writer.keyframe, at: 'turn 1 "A"'}]

  - id: writer/pregame-without-keyframe
    about: The pregame has no keyframe.
    covers: [writer.keyframe, open.turn-without-keyframe]
    from: writer/keyframes-first
    replace: |
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
    with: ""
    warns: [{rule: writer.keyframe, at: "pregame"}]

  - id: writer/keyframe-after-step
    about: A turn's keyframe is not its first line.
    covers: [writer.keyframe, open.turn-without-keyframe]
    from: writer/keyframes-first
    replace: |
      0:03 turn 1 "A"
    with: |
      0:03 turn 1 "A"
      0:03   untap
    warns: [{rule: writer.keyframe, at: 'turn 1 "A"'}]

  - id: writer/keyframe-without-player
    about: A turn's keyframe has only one player.
    covers: [writer.keyframe, open.turn-without-keyframe]
    from: writer/keyframes-first
    replace: |
      0:03     player "B" life 20 poison 0 library 50
    with: ""
    warns: [{rule: writer.keyframe, at: "0:03   keyframe"}]

  - id: writer/date-with-dashes
    about: The date is written with dashes.
    covers: [writer.date, open.date-spelling]
    from: writer/keyframes-first
    replace: "2026.12.31"
    with: "2026-12-31"
    warns: [{rule: writer.date}]

  - id: writer/date-without-zeros
    about: The date's month and day have one digit.
    covers: [writer.date, open.date-spelling]
    from: writer/keyframes-first
    replace: "2026.12.31"
    with: "2026.1.3"
    warns: [{rule: writer.date}]

  - id: writer/date-partly-unknown
    about: The date has question marks for its month and day.
    covers: [writer.date, open.date-spelling]
    from: writer/keyframes-first
    replace: "2026.12.31"
    with: "2026.??.??"
    warns: [{rule: writer.date}]
