cases:
  - id: tags/without-mtgr
    about: The Mtgr tag is required.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Mtgr "0.3.0"]
    with: ""
    problems:
      - {check: 1, line: 1}
      - {check: 1, line: 11}
      - {check: 1, line: 12}

  - id: tags/without-event
    about: The Event tag is required.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Event "Case"]
    with: ""
    problems:
      - {check: 1, line: 1}
      - {check: 1, line: 2}
      - {check: 1, line: 11}
      - {check: 1, line: 12}

  - id: tags/without-site
    about: The Site tag is required.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Site "?"]
    with: ""
    problems:
      - {check: 1, line: 1}
      - {check: 1, line: 3}
      - {check: 1, line: 11}
      - {check: 1, line: 12}

  - id: tags/without-date
    about: The Date tag is required.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Date "2026.12.31"]
    with: ""
    problems:
      - {check: 1, line: 1}
      - {check: 1, line: 4}
      - {check: 1, line: 11}
      - {check: 1, line: 12}

  - id: tags/without-round
    about: The Round tag is required.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Round "3"]
    with: ""
    problems:
      - {check: 1, line: 1}
      - {check: 1, line: 5}
      - {check: 1, line: 11}
      - {check: 1, line: 12}

  - id: tags/without-player1
    about: The Player1 tag is required.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Player1 "A"]
    with: ""
    problems:
      - {check: 1, line: 1}
      - {check: 1, line: 6}
      - {check: 1, line: 11}
      - {check: 1, line: 12}

  - id: tags/without-player2
    about: The Player2 tag is required.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Player2 "B"]
    with: ""
    problems:
      - {check: 1, line: 1}
      - {check: 1, line: 7}
      - {check: 1, line: 11}
      - {check: 1, line: 12}

  - id: tags/without-result
    about: The Result tag is required.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Result "*"]
    with: ""
    problems:
      - {check: 1, line: 1}
      - {check: 1, line: 8}
      - {check: 1, line: 11}
      - {check: 1, line: 12}

  - id: tags/without-format
    about: The Format tag is required.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Format "Legacy"]
    with: ""
    problems:
      - {check: 1, line: 1}
      - {check: 1, line: 9}
      - {check: 1, line: 11}
      - {check: 1, line: 12}

  - id: tags/without-match
    about: The Match tag is required.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Match "007"]
    with: ""
    problems:
      - {check: 1, line: 1}
      - {check: 1, line: 10}
      - {check: 1, line: 11}
      - {check: 1, line: 12}

  - id: tags/without-game
    about: The Game tag is required.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Game "2"]
    with: ""
    problems:
      - {check: 1, line: 1}
      - {check: 1, line: 11}
      - {check: 1, line: 12}

  - id: tags/without-perspective
    about: The Perspective tag is required.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Perspective "A"]
    with: ""
    problems:
      - {check: 1, line: 1}
      - {check: 1, line: 11}
      - {check: 1, line: 12}

  - id: tags/event-before-mtgr
    about: Mtgr comes before Event.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Mtgr "0.3.0"]
      [Event "Case"]
    with: |
      [Event "Case"]
      [Mtgr "0.3.0"]
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: tags/site-before-event
    about: Event comes before Site.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Event "Case"]
      [Site "?"]
    with: |
      [Site "?"]
      [Event "Case"]
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: tags/date-before-site
    about: Site comes before Date.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Site "?"]
      [Date "2026.12.31"]
    with: |
      [Date "2026.12.31"]
      [Site "?"]
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: tags/round-before-date
    about: Date comes before Round.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Date "2026.12.31"]
      [Round "3"]
    with: |
      [Round "3"]
      [Date "2026.12.31"]
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: tags/player1-before-round
    about: Round comes before Player1.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Round "3"]
      [Player1 "A"]
    with: |
      [Player1 "A"]
      [Round "3"]
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: tags/player2-before-player1
    about: Player1 comes before Player2.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Player1 "A"]
      [Player2 "B"]
    with: |
      [Player2 "B"]
      [Player1 "A"]
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: tags/result-before-player2
    about: Player2 comes before Result.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Player2 "B"]
      [Result "*"]
    with: |
      [Result "*"]
      [Player2 "B"]
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: tags/format-before-result
    about: Result comes before Format.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Result "*"]
      [Format "Legacy"]
    with: |
      [Format "Legacy"]
      [Result "*"]
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: tags/match-before-format
    about: Format comes before Match.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Format "Legacy"]
      [Match "007"]
    with: |
      [Match "007"]
      [Format "Legacy"]
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: tags/game-before-match
    about: Match comes before Game.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Match "007"]
      [Game "2"]
    with: |
      [Game "2"]
      [Match "007"]
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: tags/perspective-before-game
    about: Game comes before Perspective.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Game "2"]
      [Perspective "A"]
    with: |
      [Perspective "A"]
      [Game "2"]
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: tags/other-among-required
    about: No other tag stands among the required ones.
    covers: [tag.required]
    from: tags/required
    replace: |
      [Format "Legacy"]
    with: |
      [Annotator "A"]
      [Format "Legacy"]
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: tags/required-in-capitals
    about: A required tag's name is matched with its case.
    covers: [tag.required]
    from: tags/required
    replace: "[Site"
    with: "[SITE"
    problems:
      - {check: 1}
      - {check: 1, line: 1}
      - {check: 1, line: 13}

  - id: tags/required-twice
    about: A required tag does not stand twice in a row.
    covers: [tag.once]
    from: tags/required
    replace: |
      [Round "3"]
    with: |
      [Round "3"]
      [Round "3"]
    check: 1

  - id: tags/required-again-at-end
    about: A required tag does not come again among the others.
    covers: [tag.once]
    from: tags/required
    replace: "\"A\"]\n\n"
    with: "\"A\"]\n[Site \"?\"]\n\n"
    check: 1

  - id: tags/perspective-twice
    about: The last required tag does not stand twice.
    covers: [tag.once]
    from: tags/required
    replace: "\"A\"]\n\n"
    with: "\"A\"]\n[Perspective \"A\"]\n\n"
    check: 1

  - id: tags/empty-tag-twice
    about: A tag is not repeated even if its first value is empty.
    covers: [tag.once]
    from: tag-line/empty-extra
    replace: |
      [Note ""]
    with: |
      [Note ""]
      [Note "late"]
    check: 1
