cases:
  - id: tag-value/version-older
    about: An older version is refused.
    covers: [tag.version]
    from: tag-value/perspective-second
    replace: '"0.3.0"'
    with: '"0.2.0"'
    check: 1

  - id: tag-value/version-patch
    about: A later patch is another version.
    covers: [tag.version]
    from: tag-value/perspective-second
    replace: '"0.3.0"'
    with: '"0.3.1"'
    check: 1

  - id: tag-value/version-newer
    about: A newer version is refused.
    covers: [tag.version]
    from: tag-value/perspective-second
    replace: '"0.3.0"'
    with: '"0.4.0"'
    check: 1

  - id: tag-value/version-short
    about: The version has three parts.
    covers: [tag.version]
    from: tag-value/perspective-second
    replace: '"0.3.0"'
    with: '"0.3"'
    check: 1

  - id: tag-value/version-with-suffix
    about: Nothing follows the version.
    covers: [tag.version]
    from: tag-value/perspective-second
    replace: '"0.3.0"'
    with: '"0.3.0-beta"'
    check: 1

  - id: tag-value/version-other-dots
    about: The dots of the version are dots.
    covers: [tag.version]
    from: tag-value/perspective-second
    replace: '"0.3.0"'
    with: '"0-3-0"'
    check: 1

  - id: tag-value/version-with-lf
    about: No line feed follows the version.
    covers: [tag.version]
    from: tag-value/perspective-second
    replace: '"0.3.0"'
    with: '"0.3.0\n"'
    check: 1

  - id: tag-value/version-empty
    about: The version is not empty.
    covers: [tag.version]
    from: tag-value/perspective-second
    replace: '"0.3.0"'
    with: '""'
    check: 1

  - id: tag-value/result-unknown
    about: "`?` is not a result."
    covers: [tag.result]
    from: tag-value/perspective-second
    replace: '[Result "*"]'
    with: '[Result "?"]'
    check: 1

  - id: tag-value/result-both-lose
    about: "`0-0` is not a result."
    covers: [tag.result]
    from: tag-value/perspective-second
    replace: '[Result "*"]'
    with: '[Result "0-0"]'
    check: 1

  - id: tag-value/result-both-win
    about: "`1-1` is not a result."
    covers: [tag.result]
    from: tag-value/perspective-second
    replace: '[Result "*"]'
    with: '[Result "1-1"]'
    check: 1

  - id: tag-value/result-draw-cut-short
    about: A draw is `1/2-1/2` in full.
    covers: [tag.result]
    from: tag-value/perspective-second
    replace: '[Result "*"]'
    with: '[Result "1/2"]'
    check: 1

  - id: tag-value/result-empty
    about: The Result tag is not empty.
    covers: [tag.result]
    from: tag-value/perspective-second
    replace: '[Result "*"]'
    with: '[Result ""]'
    check: 1

  - id: tag-value/result-with-lf
    about: No line feed follows the result.
    covers: [tag.result]
    from: tag-value/perspective-second
    replace: '[Result "*"]'
    with: '[Result "*\n"]'
    check: 1

  - id: tag-value/same-players
    about: The two players have different names.
    covers: [tag.players-differ]
    from: tag-value/perspective-second
    replace: '[Player1 "A"]'
    with: '[Player1 "B"]'
    problems:
      - {check: 1, line: 7}

  - id: tag-value/perspective-foreign
    about: The Perspective is one of the players.
    covers: [tag.perspective]
    from: tag-value/perspective-second
    replace: '[Perspective "B"]'
    with: '[Perspective "C"]'
    check: 1

  - id: tag-value/perspective-other-case
    about: The Perspective is compared with its case.
    covers: [tag.perspective]
    from: tag-value/perspective-second
    replace: '[Perspective "B"]'
    with: '[Perspective "b"]'
    check: 1

  - id: tag-value/perspective-with-space
    about: The Perspective is compared untrimmed.
    covers: [tag.perspective]
    from: tag-value/perspective-second
    replace: '[Perspective "B"]'
    with: '[Perspective "B "]'
    check: 1

  - id: tag-value/perspective-unknown
    about: The Perspective is never `?`.
    covers: [tag.perspective]
    from: tag-value/perspective-second
    replace: '[Perspective "B"]'
    with: '[Perspective "?"]'
    check: 1

  - id: tag-value/perspective-empty
    about: The Perspective is not empty.
    covers: [tag.perspective]
    from: tag-value/perspective-second
    replace: '[Perspective "B"]'
    with: '[Perspective ""]'
    check: 1

  - id: tag-value/perspective-tag-name
    about: The Perspective is a player's name, not a tag's.
    covers: [tag.perspective]
    from: tag-value/perspective-second
    replace: '[Perspective "B"]'
    with: '[Perspective "Player2"]'
    check: 1

  - id: tag-value/perspective-constructor
    about: "`constructor` is not a player unless a tag names it."
    covers: [tag.perspective]
    from: tag-value/perspective-second
    replace: '[Perspective "B"]'
    with: '[Perspective "constructor"]'
    check: 1
