parses: true
cases:
  - id: check-games/ids-go-on
    about: The second game goes on numbering from the first.
    covers: [check.numbering, file.games]
    from: check-games/fresh-start
    replace: 'new card #1 "Forest"'
    with: 'new card #4 "Forest"'
    check: 3

  - id: check-games/object-of-first-game
    about: The second game uses an object of the first.
    covers: [check.introduced, file.games]
    from: check-games/fresh-start
    replace: '#1 "Forest" tap'
    with: "#2 tap"
    check: 3

  - id: check-games/cause-of-first-game
    about: A cause in the second game is an object of the first.
    covers: [check.cause-introduced, file.games]
    from: check-games/fresh-start
    replace: "tap by ?"
    with: "tap by #3"
    check: 5

  - id: check-games/name-of-first-game
    about: The second game calls an ID by its name in the first.
    covers: [check.name, file.games]
    from: check-games/fresh-start
    replace: '#1 "Forest" tap'
    with: '#1 "Bear Cub" tap'
    check: 4

  - id: check-games/turns-go-on
    about: The second game starts at turn 2, as if the first's `incomplete` allowed it.
    covers: [check.turn-number, file.games]
    from: check-games/fresh-start
    replace: '0:00 turn 1 "A"'
    with: '0:00 turn 2 "A"'
    check: 1

  - id: check-games/mana-of-first-game
    about: The second game pays mana that was added in the first.
    covers: [check.mana-in-pool, file.games]
    from: check-games/fresh-start
    replace: |
      0:01     #1 "Forest" tap by ?
    with: |
      0:01     #1 "Forest" tap by ?
      0:01     "A" pay {R} by ?
    check: 11

  - id: check-games/second-game-without-deck
    about: The second game has no `deck` of its own.
    covers: [check.top-order, file.games]
    from: check-games/fresh-start
    replace: |
      0:00 deck "A" unknown
    with: ""
    check: 1

  - id: check-games/first-game-is-checked
    about: A problem in the first game is reported, though the last is valid.
    covers: [check.old-player-counters, file.games]
    from: check-games/fresh-start
    replace: "0 -> 2"
    with: "1 -> 2"
    check: 10

  - id: check-games/second-result-line
    about: The second game's result line differs from its tag.
    covers: [check.result-line, file.games]
    from: check-games/fresh-start
    replace: |
      0:01     incomplete "end"
      *
    with: |
      0:01     incomplete "end"
      1-0
    check: 2

  - id: check-games/winner-by-first-games-order
    about: The second game's result is right only for the first game's order of players.
    covers: [check.result-agrees, file.games]
    from: check-games/after-concession
    replace: '0:00   "B" concede'
    with: '0:00   "A" concede'
    problems: [{check: 16, at: '[Result "0-1"]'}, {check: 16}, {check: 16, line: last}]

  - id: check-games/ending-of-first-game
    about: The second game has no ending of its own.
    covers: [check.unfinished, file.games]
    from: check-games/after-concession
    replace: |
      0:00   "B" concede
    with: ""
    problems: [{check: 16, at: '[Result "0-1"]'}, {check: 16, at: '"B" keep'}, {check: 16}]

  - id: check-games/player-of-first-game
    about: The second game names the first game's opponent.
    covers: [check.player, file.games]
    from: check-games/other-players
    replace: '"C" keep'
    with: '"B" keep'
    check: 1

  - id: check-games/waiver-does-not-carry-on
    about: The first game's waiver does not hold in the second.
    covers: [check.mana-in-pool, validate.waiver]
    from: check-games/waiver-in-first-game
    replace: |
      0:00   "B" add {G} by ?
    with: ""
    check: 11

  - id: check-games/waiver-does-not-reach-back
    about: The second game's waiver does not hold in the first.
    covers: [check.mana-in-pool, validate.waiver]
    from: check-games/waiver-in-second-game
    replace: '"A" add {R}'
    with: '"A" add {W}'
    problems: [{check: 11, at: '"A" pay {R} by ?'}]

  - id: check-games/second-games-waiver-words
    about: The second game's Omits is examined too.
    covers: [check.waiver-words, file.games]
    from: check-games/waiver-in-second-game
    replace: 'Omits "mana"'
    with: 'Omits "mana land"'
    check: 1

  - id: check-games/variation-open-across-games
    about: The first game's variation is not closed by the second's `)`.
    covers: [check.variation-closed, file.games]
    from: check-games/variation-in-each
    replace: |
      -     "A" keep
      -   )
    with: |
      -     "A" keep
    problems: [{check: 17, offset: -2}, {check: 17}]

  - id: check-games/result-line-of-first
    about: The first game's result line differs from its tag, and is not the file's last line.
    covers: [check.result-line]
    from: check-games/match-of-three
    replace: |
      0:01   incomplete "one"
      *
    with: |
      0:01   incomplete "one"
      1-0
    check: 2

  - id: check-games/result-line-of-first-later
    about: The first game's result line differs from its tag, and is not the file's last line.
    covers: [check.result-line]
    from: check-games/match-of-three-later
    replace: |
      0:01   incomplete "one"
      *
    with: |
      0:01   incomplete "one"
      1-0
    check: 2

  - id: check-games/fault-in-third
    about: A life total is wrong in the third game alone.
    covers: [check.old-life, file.games]
    from: check-games/match-of-three
    replace: 'life 20 -> 19'
    with: 'life 21 -> 19'
    check: 10

  - id: check-games/fault-in-third-later
    about: A life total is wrong in the third game alone.
    covers: [check.old-life, file.games]
    from: check-games/match-of-three-later
    replace: 'life 20 -> 19'
    with: 'life 21 -> 19'
    check: 10
