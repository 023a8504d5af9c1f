cases:
  - id: src/word-alone
    about: The word `src` needs its source ID.
    covers: [clause.sources]
    from: new-card/position-print-sources
    replace: "src arena:1"
    with: "src"
    check: 1

  - id: src/without-word
    about: A source ID follows the word `src`.
    covers: [clause.sources]
    from: new-card/position-print-sources
    replace: "src arena:1"
    with: "arena:1"
    check: 1

  - id: src/two-values
    about: Each source ID has its own `src`.
    covers: [clause.sources]
    from: new-card/position-print-sources
    replace: "src arena:1"
    with: "src arena:1 mtgo:2"
    check: 1

  - id: src/capital-in-source
    about: The part before the `:` is in lower case.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "Mtgo:007"
    check: 1

  - id: src/digit-in-source
    about: The part before the `:` has no digit.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "mtg0:007"
    check: 1

  - id: src/hyphen-in-source
    about: The part before the `:` has no `-`.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "mtg-o:007"
    check: 1

  - id: src/underscore-in-source
    about: The part before the `:` has no `_`.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "mtg_o:007"
    check: 1

  - id: src/sign-in-source
    about: The part before the `:` has no sign from beyond ASCII.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "mtg\u20ac:007"
    check: 1

  - id: src/without-source
    about: A source ID needs its part before the `:`.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: ":007"
    check: 1

  - id: src/without-key
    about: A source ID needs its part after the `:`.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "mtgo:"
    check: 1

  - id: src/without-colon
    about: A source ID has a `:`.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "mtgo"
    check: 1

  - id: src/number-alone
    about: A source ID is not a number alone.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "7"
    check: 1

  - id: src/two-colons
    about: A source ID has one `:`.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "mtgo:0:07"
    check: 1

  - id: src/slash
    about: A source ID has no `/`.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "mtgo:0/07"
    check: 1

  - id: src/plus
    about: A source ID has no `+`.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "mtgo:0+07"
    check: 1

  - id: src/caret
    about: A source ID has none of the signs between `Z` and `a` but `_`.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "mtgo:0^07"
    check: 1

  - id: src/spaced
    about: No space follows the `:`.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "mtgo: 7"
    check: 1

  - id: src/quoted
    about: A source ID is not a string.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: '"mtgo:007"'
    check: 1

  - id: src/non-ascii-digit
    about: The digits of a source ID are ASCII.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "mtgo:00\u0667"
    check: 1

  - id: src/unknown
    about: A source ID is never `?`.
    covers: [token.source-id]
    from: src/characters
    replace: "mtgo:007"
    with: "?"
    check: 1
