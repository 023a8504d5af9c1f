parses: true
cases:
  - id: check-01-turns/no-deck
    about: The game starts with its pregame.
    covers: [check.top-order]
    from: check-01-turns/in-order
    replace: |
      0:01 deck "A" unknown
    with: ""
    check: 1

  - id: check-01-turns/two-decks
    about: Each player has a `deck`.
    covers: [check.top-order]
    from: check-01-turns/in-order
    replace: |
      0:01 deck "A" unknown
    with: |
      0:01 deck "A" unknown
      0:01 deck "B" unknown
    check: 1

  - id: check-01-turns/deck-after-pregame
    about: A second `deck` follows the pregame.
    covers: [check.top-order]
    from: check-01-turns/in-order
    replace: |
      0:03 turn 1 "A"
    with: |
      0:03 deck "B" unknown
      0:03 turn 1 "A"
    check: 1

  - id: check-01-turns/deck-after-turn
    about: A second `deck` stands between two turns.
    covers: [check.top-order]
    from: check-01-turns/in-order
    replace: |
      0:05 turn 3 "A"
    with: |
      0:05 deck "B" unknown
      0:05 turn 3 "A"
    check: 1

  - id: check-01-turns/no-pregame
    about: The first turn follows the deck.
    covers: [check.top-order]
    from: check-01-turns/in-order
    replace: |
      0:02 pregame
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
    with: ""
    check: 1

  - id: check-01-turns/starts-at-two
    about: The first turn is turn 2.
    covers: [check.turn-number]
    from: check-01-turns/in-order
    replace: |
      0:03 turn 1 "A"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
    with: ""
    check: 1

  - id: check-01-turns/starts-at-zero
    about: The first turn is turn 0.
    covers: [check.turn-number]
    from: check-01-turns/in-order
    replace: "turn 1"
    with: "turn 0"
    check: 1

  - id: check-01-turns/number-repeated
    about: Two turns have one number.
    covers: [check.turn-number]
    from: check-01-turns/in-order
    replace: "turn 3"
    with: "turn 2"
    check: 1

  - id: check-01-turns/number-skipped
    about: A turn's number is skipped.
    covers: [check.turn-number]
    from: check-01-turns/in-order
    replace: "turn 3"
    with: "turn 4"
    check: 1

  - id: check-01-turns/number-falls
    about: A turn's number goes down.
    covers: [check.turn-number]
    from: check-01-turns/in-order
    replace: "turn 3"
    with: "turn 1"
    check: 1

  - id: check-01-turns/two-pregames
    about: A second `pregame` follows the first.
    covers: [check.top-order]
    from: check-01-turns/keyframes-only
    replace: 'turn 1 "A"'
    with: "pregame"
    check: 1

  - id: check-01-turns/pregame-after-turn
    about: A second `pregame` follows a turn.
    covers: [check.top-order]
    from: check-01-turns/keyframes-only
    replace: 'turn 2 "B"'
    with: "pregame"
    check: 1

  - id: check-01-turns/extension-for-deck
    about: An extension does not stand in for the deck.
    covers: [check.top-order]
    from: check-01-turns/extensions-at-depth-zero
    replace: |
      0:02 deck "A" unknown
    with: ""
    problems: [{check: 1, at: "pregame"}]

  - id: check-01-turns/skip-without-gap
    about: With no `incomplete`, no number may be skipped.
    covers: [check.turn-number]
    from: check-01-turns/numbers-skip-after-gap
    replace: |
      0:03     incomplete "gap"
    with: ""
    check: 1

  - id: check-01-turns/repeated-after-gap
    about: Even after an `incomplete`, the number must go up.
    covers: [check.turn-number]
    from: check-01-turns/numbers-skip-after-gap
    replace: "turn 5"
    with: "turn 1"
    check: 1

  - id: check-01-turns/falls-after-gap
    about: Even after an `incomplete`, the number may not go down.
    covers: [check.turn-number]
    from: check-01-turns/numbers-skip-after-gap
    replace: "turn 5"
    with: "turn 0"
    check: 1

  - id: check-01-turns/second-skip-after-one-gap
    about: An `incomplete` allows a skip only to the next turn.
    covers: [check.turn-number]
    from: check-01-turns/numbers-skip-after-gap
    replace: "turn 6"
    with: "turn 7"
    check: 1

  - id: check-01-turns/unused-gap-does-not-last
    about: An `incomplete` that skipped no turn allows no skip later.
    covers: [check.turn-number]
    from: check-01-turns/no-skip-after-gap
    replace: "turn 3"
    with: "turn 4"
    check: 1

  - id: check-01-turns/late-start-at-zero
    about: Even a late start is at turn 1 or later.
    covers: [check.turn-number]
    from: check-01-turns/late-start
    replace: "turn 9"
    with: "turn 0"
    check: 1

  - id: check-01-turns/gap-back-to-one-digit
    about: After a gap, turn 2 is not later than turn 10.
    covers: [check.turn-number]
    from: check-01-turns/gap-to-two-digits
    replace: "turn 12"
    with: "turn 2"
    check: 1
