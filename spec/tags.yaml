title: Tags
about: Tags name the game. In JSON they are one object, `tags`, of names and values.
requirements:
  - id: tag.form
    says: A tag line is a name and a string, one space apart, in square brackets.
    basis: parser
    defines: TAG
    called: a tag
    syntax: "'['<name:TAG_NAME> <value:STR>']'"
    example: |
      [Event "Friday \"Night\" Magic"]

  - id: tag.name
    says: A tag's name is an ASCII capital, then ASCII letters, digits or `_`.
    basis: parser
    defines: TAG_NAME
    called: a tag name
    pattern: '[A-Z][A-Za-z0-9_]*'
    example: |
      [MTGO_Id "1"]

  - id: tag.required
    says: A game starts with these twelve tags, in this order.
    basis: parser
    first_tags: [Mtgr, Event, Site, Date, Round, Player1, Player2, Result, Format, Match, Game, Perspective]
    # The other examples borrow the tags that they lack from this one.
    example: |
      [Mtgr "0.3.0"]
      [Event "Example"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "A"]
      [Player2 "B"]
      [Result "*"]
      [Format "Legacy"]
      [Match "example"]
      [Game "1"]
      [Perspective "A"]

  - id: tag.order
    says: Any other tags follow those, in ASCII order of name.
    basis: parser
    example: |
      [MTGO_Id "1"]
      [Match2 ""]

  - id: tag.once
    says: No name appears twice among a game's tags.
    basis: parser
    example: |
      [TimeControl "1500"]

  - id: tag.version
    says: The Mtgr tag is the version of the format.
    basis: parser
    tag: Mtgr
    defines: VERSION
    called: a known version
    names_version: true
    example: |
      [Mtgr "0.3.0"]

  - id: tag.result
    says: The Result tag is one of the four results.
    basis: parser
    tag: Result
    defines: RESULT
    called: a result
    words: ["1-0", "0-1", "1/2-1/2", "*"]
    example: |
      [Result "1/2-1/2"]

  - id: tag.players-differ
    says: The two players have different names.
    basis: parser
    tag: Player2
    differs_from: [Player1]
    example: |
      [Player1 "Ann"]
      [Player2 "ann"]
      [Perspective "Ann"]

  - id: tag.perspective
    says: The Perspective tag names one of the two players.
    basis: parser
    tag: Perspective
    same_as_one_of: [Player1, Player2]
    example: |
      [Perspective "B"]
