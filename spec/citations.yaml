# Rules of the game on which requirements rest, beyond those that a decision cites. This project chose every quote,
# from Wizards of the Coast's Comprehensive Rules. To add one, leave out `verified` and run `mtgr-conform cr update`.
citations:
  - rule: "103.2b"
    edition: "2026-08-07"
    quote: reveal a card with a companion ability that they own from outside the game
    ours: true
    requirements: [replay.companion]
    verified:
      edition: "2026-08-07"
      rule: "103.2b"
      under: "Starting the Game"
      digest: "5157c6421fb6bb52"
      checksum: "f27c5e012f964d6f"

  - rule: "105.1"
    edition: "2026-08-07"
    quote: >-
      There are five colors in the Magic game: white, blue, black, red, and green.
    ours: true
    requirements: [token.color]
    verified:
      edition: "2026-08-07"
      rule: "105.1"
      under: "Colors"
      digest: "12ff33f3c2700f20"
      checksum: "786b286f81037d31"

  - rule: "106.1b"
    edition: "2026-08-07"
    quote: >-
      There are six types of mana: white, blue, black, red, green, and colorless.
    ours: true
    requirements: [token.mana, token.mana-kind]
    verified:
      edition: "2026-08-07"
      rule: "106.1b"
      under: "Mana"
      digest: "099a640a40aa60d9"
      checksum: "9808068c9ab62587"

  - rule: "106.4"
    edition: "2026-08-07"
    quote: Each player's mana pool empties at the end of each step and phase
    ours: true
    requirements: [check.step-pools, statement.lose-mana]
    verified:
      edition: "2026-08-07"
      rule: "106.4"
      under: "Mana"
      digest: "bbca12d36164c1a3"
      checksum: "3e7e0fcdfcaeb1c8"

  - rule: "114.2"
    edition: "2026-08-07"
    quote: puts an emblem with [ability] into the command zone
    ours: true
    requirements: [replay.new-zone]
    verified:
      edition: "2026-08-07"
      rule: "114.2"
      under: "Emblems"
      digest: "0f02b2326db91b40"
      checksum: "31a06ef736dd071a"

  - rule: "121.1"
    edition: "2026-08-07"
    quote: A player draws a card by putting the top card of their library into their hand.
    ours: true
    requirements: [check.top-card, replay.library-leave-unknown]
    verified:
      edition: "2026-08-07"
      rule: "121.1"
      under: "Drawing a Card"
      digest: "c9c335faa840e970"
      checksum: "46d4371270f25485"

  - rule: "205.4d"
    edition: "2026-08-07"
    quote: Any permanent with the supertype "legendary" is subject to the state-based action for legendary permanents
    ours: true
    requirements: [writer.legend-rule]
    verified:
      edition: "2026-08-07"
      rule: "205.4d"
      under: "Supertypes"
      digest: "166c47a010615ede"
      checksum: "db61f024e4ecd924"

  - rule: "208.3"
    edition: "2026-08-07"
    quote: A noncreature permanent has no power or toughness
    ours: true
    requirements: [check.pt-needless]
    verified:
      edition: "2026-08-07"
      rule: "208.3"
      under: "Power/Toughness"
      digest: "be06239574b50f1e"
      checksum: "d1679f48faa5b3c8"

  - rule: "306.4"
    edition: "2026-08-07"
    quote: Like other legendary permanents, they are subject to the "legend rule"
    ours: true
    requirements: [writer.legend-rule]
    verified:
      edition: "2026-08-07"
      rule: "306.4"
      under: "Planeswalkers"
      digest: "b317775a547632b6"
      checksum: "11bdbee8f4750797"

  - rule: "400.1"
    edition: "2026-08-07"
    quote: >-
      There are normally seven zones: library, hand, battlefield, graveyard, stack, exile, and command. Some older
      cards also use the ante zone.
    ours: true
    requirements: [token.zone-name]
    verified:
      edition: "2026-08-07"
      rule: "400.1"
      under: "General"
      digest: "e2961293d7a0012c"
      checksum: "21e3ee823b591aa1"

  - rule: "400.3"
    edition: "2026-08-07"
    quote: >-
      If an object would go to any library, graveyard, or hand other than its owner's, it goes to its owner's
      corresponding zone.
    ours: true
    requirements: [replay.library-owner, replay.entry-player]
    verified:
      edition: "2026-08-07"
      rule: "400.3"
      under: "General"
      digest: "3ac3821ec6932745"
      checksum: "beae6be52d53d8c1"

  - rule: "401.7"
    edition: "2026-08-07"
    quote: that library has fewer than N cards in it, the player puts that card on the bottom of that library
    ours: true
    requirements: [check.library-size]
    verified:
      edition: "2026-08-07"
      rule: "401.7"
      under: "Library"
      digest: "1ac0ef362b1e9eab"
      checksum: "864f522b43bb2c49"

  - rule: "405.2"
    edition: "2026-08-07"
    quote: Each time an object is put on the stack, it's put on top of all objects already there.
    ours: true
    requirements: [replay.zone-stack, replay.new-zone]
    verified:
      edition: "2026-08-07"
      rule: "405.2"
      under: "Stack"
      digest: "00fe50e98d58b840"
      checksum: "12e949a82371e9a5"

  - rule: "405.5"
    edition: "2026-08-07"
    quote: the top (last-added) spell or ability on the stack resolves
    ours: true
    requirements: [check.resolve-top]
    verified:
      edition: "2026-08-07"
      rule: "405.5"
      under: "Stack"
      digest: "39609981052a54ce"
      checksum: "d180a78dd68ba9a6"

  - rule: "701.17a"
    edition: "2026-08-07"
    quote: that player puts that many cards from the top of their library into their graveyard
    ours: true
    requirements: [check.top-card, replay.library-leave-unknown]
    verified:
      edition: "2026-08-07"
      rule: "701.17a"
      under: "Mill"
      digest: "77acad551a7a25e1"
      checksum: "7c9253b8fa48db4a"

  - rule: "701.26a"
    edition: "2026-08-07"
    quote: Only untapped permanents can be tapped.
    ours: true
    requirements: [check.tap]
    verified:
      edition: "2026-08-07"
      rule: "701.26a"
      under: "Tap and Untap"
      digest: "41ed9b9dbc1b8363"
      checksum: "d5fe724cd01b7ae1"

  - rule: "701.26b"
    edition: "2026-08-07"
    quote: Only tapped permanents can be untapped.
    ours: true
    requirements: [check.untap]
    verified:
      edition: "2026-08-07"
      rule: "701.26b"
      under: "Tap and Untap"
      digest: "709cf18c9c7276ba"
      checksum: "e7a20bec8fe91435"

  - rule: "704.5j"
    edition: "2026-08-07"
    quote: >-
      If two or more legendary permanents with the same name are controlled by the same player ... the rest are put
      into their owners' graveyards.
    ours: true
    requirements: [writer.legend-rule]
    verified:
      edition: "2026-08-07"
      rule: "704.5j"
      under: "State-Based Actions"
      digest: "5d378b736b8bfb08"
      checksum: "52c84547f08e294a"

  - rule: "715.3d"
    edition: "2026-08-07"
    quote: >-
      Instead of putting a spell that was cast as an Adventure into its owner's graveyard as it resolves, its
      controller exiles it.
    ours: true
    requirements: [replay.adventure]
    verified:
      edition: "2026-08-07"
      rule: "715.3d"
      under: "Adventurer Cards"
      digest: "258778d4e7300378"
      checksum: "8cb692fd6dd8ff55"

  - rule: "731.1"
    edition: "2026-08-07"
    quote: Day and night are designations that the game itself can have.
    ours: true
    requirements: [statement.day, statement.night]
    verified:
      edition: "2026-08-07"
      rule: "731.1"
      under: "Day and Night"
      digest: "fe6f274108b00fb5"
      checksum: "e4f32becb89e1c6a"
