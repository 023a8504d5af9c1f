title: Upstream defects
about: >-
  Here the standard's own parser contradicts what it does elsewhere. The right answers are binding, so that parser
  fails their cases.
requirements:
  - id: defect.counter-named-constructor
    says: A counter may have any lower-case name, `constructor` included.
    basis: inferred
    reason: Upstream accepts the same line with any ordinary name.
    upstream: fails check 10
    applies_to: [counters, player-counters, keyframe-player, keyframe-object]
    names: [constructor]
    example: |
      #1 "Grizzly Bears" counters "constructor" 0 -> 1 by ?

  - id: defect.line-separator-in-tag
    says: A tag's value may hold U+2028.
    basis: inferred
    reason: Upstream accepts the same string in the body, and a tag's value is a string like any other.
    upstream: fails check 1
    applies_to: [file]
    example_cases: [defect/line-separator-in-tag]

  - id: defect.player-named-proto
    says: A player named `__proto__` is checked like any other.
    basis: inferred
    reason: Upstream reports the same record with any ordinary name.
    upstream: misses check 11 for that player
    applies_to: [game]
    names: [__proto__]
    example: |
      [Player2 "__proto__"]
      "__proto__" add {G} by ?

  - id: defect.foreign-player-crashes
    says: A statement by a player who is not in the game fails check 1, whatever the name.
    basis: inferred
    reason: Upstream reports check 1 for any ordinary name.
    upstream: throws for the name `constructor`
    applies_to: ["field:player"]
    but: [keyframe-object]
    names: [constructor]
    example: |
      "constructor" pay {G} by ?

  - id: defect.stale-after-first-keyframe
    says: The line after the first keyframe is checked against the state that the keyframe gives.
    basis: inferred
    reason: Upstream checks every later line against the keyframe's state.
    upstream: checks it against the state before the keyframe
    applies_to: [keyframe]
    example: |
      pregame
        keyframe
          player "A" life 20 poison 0 library 60
        "A" life 20 -> 18 by ?

  - id: defect.stale-after-resync
    says: The line after a keyframe that ends a suspension is checked against the state that the keyframe gives.
    basis: inferred
    reason: Upstream checks every later line against the keyframe's state.
    upstream: checks it against the state before the keyframe
    applies_to: [keyframe]
    example: |
      upkeep
        incomplete "lost"
        "A" add {G} by ?
      keyframe
      draw

  - id: defect.two-keyframes
    says: A keyframe counts even when another follows it at once.
    basis: inferred
    reason: Upstream checks and replays a keyframe that any other line follows.
    upstream: drops the first, in checks and in replay
    applies_to: [keyframe]
    example: |
      pregame
        keyframe
          player "A" life 20 poison 0 library 60
        keyframe
          player "A" life 20 poison 0 library 60

  - id: defect.counter-named-proto
    says: A counter may be named `__proto__`.
    basis: inferred
    reason: Upstream accepts the same line with any ordinary name.
    upstream: fails check 10, and loses the counter
    applies_to: [counters, player-counters, keyframe-player, keyframe-object]
    names: [__proto__]
    example: |
      #1 "Grizzly Bears" counters "__proto__" 0 -> 1 by ?

  - id: defect.bracket-too-deep
    says: A `)` closes a variation only at the depth of its `(`.
    basis: inferred
    reason: Upstream holds every other line of a variation to its depth.
    upstream: lets a `)` one level too deep close it, where the line before it at that depth may have children
    applies_to: [file]
    example: |
      - (
      -   upkeep
      - )

  - id: defect.copy-keeps-name
    says: >-
      A hidden or `?` object that copies another has no name again once it leaves the battlefield, even if a keyframe
      has listed it under the copied name.
    basis: inferred
    reason: Upstream gives the object no name if no keyframe comes between.
    upstream: takes the name in the keyframe's entry as the object's own
    applies_to: [keyframe-object, play, cast, move]
    example_cases: [defect/copy-keeps-name]
