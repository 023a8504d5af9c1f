# Rules of the game on which requirements rest, beyond those that a decision cites. This project chose every quote,
# from Wizards of the Coast's Comprehensive Rules. To add one, write it here and run `mtgr-conform cr update`.
citations:
  - rule: "103.2b"
    edition: "2026-08-07"
    quote: reveal a card with a companion ability that they own from outside the game
    ours: true
    requirements: [replay.companion]

  - rule: "103.8a"
    edition: "2026-08-07"
    quote: the player who plays first skips the draw step
    ours: true
    requirements: [writer.draw-cause]

  - rule: "104.3a"
    edition: "2026-08-07"
    quote: A player can concede the game at any time.
    ours: true
    requirements: [writer.concession]

  - rule: "105.1"
    edition: "2026-08-07"
    quote: >-
      There are five colors in the Magic game: white, blue, black, red, and green.
    ours: true
    requirements: [token.color]

  - rule: "106.1b"
    edition: "2026-08-07"
    quote: >-
      There are six types of mana: white, blue, black, red, green, and colorless.
    ours: true
    requirements: [token.mana, token.mana-kind]

  - rule: "106.4"
    edition: "2026-08-07"
    quote: Each player's mana pool empties at the end of each step and phase
    ours: true
    requirements: [check.step-pools, statement.lose-mana]

  - rule: "114.2"
    edition: "2026-08-07"
    quote: puts an emblem with [ability] into the command zone
    ours: true
    requirements: [replay.new-zone]

  - rule: "121.1"
    edition: "2026-08-07"
    quote: A player draws a card by putting the top card of their library into their hand.
    ours: true
    requirements: [check.top-card, replay.library-leave-unknown]

  - rule: "205.4d"
    edition: "2026-08-07"
    quote: Any permanent with the supertype "legendary" is subject to the state-based action for legendary permanents
    ours: true
    requirements: [writer.legend-rule]

  - rule: "208.3"
    edition: "2026-08-07"
    quote: A noncreature permanent has no power or toughness
    ours: true
    requirements: [check.pt-needless]

  - rule: "306.4"
    edition: "2026-08-07"
    quote: Like other legendary permanents, they are subject to the "legend rule"
    ours: true
    requirements: [writer.legend-rule]

  - rule: "400.1"
    edition: "2026-08-07"
    quote: >-
      There are normally seven zones: library, hand, battlefield, graveyard, stack, exile, and command. Some older
      cards also use the ante zone.
    ours: true
    requirements: [token.zone-name]

  - rule: "400.3"
    edition: "2026-08-07"
    quote: >-
      If an object would go to any library, graveyard, or hand other than its owner's, it goes to its owner's
      corresponding zone.
    ours: true
    requirements: [replay.library-owner, replay.entry-player]

  - rule: "401.7"
    edition: "2026-08-07"
    quote: that library has fewer than N cards in it, the player puts that card on the bottom of that library
    ours: true
    requirements: [check.library-size]

  - rule: "405.2"
    edition: "2026-08-07"
    quote: Each time an object is put on the stack, it's put on top of all objects already there.
    ours: true
    requirements: [replay.zone-stack, replay.new-zone]

  - rule: "405.5"
    edition: "2026-08-07"
    quote: the top (last-added) spell or ability on the stack resolves
    ours: true
    requirements: [check.resolve-top]

  - rule: "502.3"
    edition: "2026-08-07"
    quote: Then they untap them all simultaneously. This turn-based action doesn't use the stack.
    ours: true
    requirements: [writer.untap-cause]

  - rule: "504.1"
    edition: "2026-08-07"
    quote: the active player draws a card. This turn-based action doesn't use the stack.
    ours: true
    requirements: [writer.draw-cause]

  - rule: "510.2"
    edition: "2026-08-07"
    quote: >-
      all combat damage that's been assigned is dealt simultaneously. This turn-based action doesn't use the stack.
    ours: true
    requirements: [writer.combat-damage-cause]

  - rule: "605.3b"
    edition: "2026-08-07"
    quote: An activated mana ability doesn't go on the stack
    ours: true
    requirements: [writer.passes]

  - rule: "701.17a"
    edition: "2026-08-07"
    quote: that player puts that many cards from the top of their library into their graveyard
    ours: true
    requirements: [check.top-card, replay.library-leave-unknown]

  - rule: "701.26a"
    edition: "2026-08-07"
    quote: Only untapped permanents can be tapped.
    ours: true
    requirements: [check.tap]

  - rule: "701.26b"
    edition: "2026-08-07"
    quote: Only tapped permanents can be untapped.
    ours: true
    requirements: [check.untap]

  - rule: "704.5a"
    edition: "2026-08-07"
    quote: If a player has 0 or less life, that player loses the game.
    ours: true
    requirements: [writer.life-total]

  - rule: "704.5j"
    edition: "2026-08-07"
    quote: >-
      If two or more legendary permanents with the same name are controlled by the same player ... the rest are put
      into their owners' graveyards.
    ours: true
    requirements: [writer.legend-rule]

  - rule: "709.4a"
    edition: "2026-08-07"
    quote: Each split card has two names.
    ours: true
    requirements: [writer.face]

  - rule: "715.3d"
    edition: "2026-08-07"
    quote: >-
      Instead of putting a spell that was cast as an Adventure into its owner's graveyard as it resolves, its
      controller exiles it.
    ours: true
    requirements: [replay.adventure]

  - rule: "731.1"
    edition: "2026-08-07"
    quote: Day and night are designations that the game itself can have.
    ours: true
    requirements: [statement.day, statement.night]
