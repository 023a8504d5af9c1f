parses: true
cases:
  - id: check-01-players/roll
    about: The player of `roll` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"A" roll'
    with: '"C" roll'
    check: 1

  - id: check-01-players/choose-first
    about: The player of `choose first` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"B" choose'
    with: '"C" choose'
    check: 1

  - id: check-01-players/mulligan
    about: The player of `mulligan` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"A" mulligan'
    with: '"C" mulligan'
    check: 1

  - id: check-01-players/keep
    about: The player of `keep` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"B" keep'
    with: '"C" keep'
    check: 1

  - id: check-01-players/priority
    about: The player of `priority` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"A" priority'
    with: '"C" priority'
    check: 1

  - id: check-01-players/pass
    about: The player of `pass` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"B" pass'
    with: '"C" pass'
    check: 1

  - id: check-01-players/player-choose
    about: The player of a player's `choose` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"A" choose'
    with: '"C" choose'
    check: 1

  - id: check-01-players/search
    about: The player of `search` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"B" search'
    with: '"C" search'
    check: 1

  - id: check-01-players/shuffle
    about: The player of `shuffle` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"B" shuffle'
    with: '"C" shuffle'
    check: 1

  - id: check-01-players/add
    about: The player of `add` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"A" add'
    with: '"C" add'
    check: 1

  - id: check-01-players/pay
    about: The player of `pay` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"A" pay'
    with: '"C" pay'
    check: 1

  - id: check-01-players/lose-mana
    about: The player of `lose-mana` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"A" lose-mana'
    with: '"C" lose-mana'
    check: 1

  - id: check-01-players/life
    about: The player of `life` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"B" life'
    with: '"C" life'
    check: 1

  - id: check-01-players/poison
    about: The player of `poison` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"A" poison'
    with: '"C" poison'
    check: 1

  - id: check-01-players/player-counters
    about: The player of a player's `counters` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"B" counters'
    with: '"C" counters'
    check: 1

  - id: check-01-players/control
    about: The player of `control` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: 'control "A"'
    with: 'control "C"'
    check: 1

  - id: check-01-players/look
    about: The player of `look` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: 'look "B"'
    with: 'look "C"'
    check: 1

  - id: check-01-players/end-goad
    about: The player of `end-goad` is not in the game.
    covers: [check.player]
    from: check-01-players/statements
    replace: 'end-goad "B"'
    with: 'end-goad "C"'
    check: 1

  - id: check-01-players/in-other-case
    about: A player's name is in another case.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"B" pass'
    with: '"b" pass'
    check: 1

  - id: check-01-players/with-extra-space
    about: A player's name has a space at its end.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"B" pass'
    with: '"B " pass'
    check: 1

  - id: check-01-players/empty
    about: A player's name is empty.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"B" pass'
    with: '"" pass'
    check: 1

  - id: check-01-players/by-tag-name
    about: A player is called by the name of the tag.
    covers: [check.player]
    from: check-01-players/statements
    replace: '"B" pass'
    with: '"Player2" pass'
    check: 1

  - id: check-01-players/deck
    about: The deck's player is not in the game.
    covers: [check.player]
    from: check-01-players/structure
    replace: 'deck "B"'
    with: 'deck "C"'
    check: 1

  - id: check-01-players/turn
    about: The turn's player is not in the game.
    covers: [check.player]
    from: check-01-players/structure
    replace: 'turn 1 "A"'
    with: 'turn 1 "C"'
    check: 1

  - id: check-01-players/first-keyframe-entry
    about: The first keyframe has a third player.
    covers: [check.player]
    from: check-01-players/structure
    replace: |
      0:02     player "B" life 20 poison 0 library 50
    with: |
      0:02     player "B" life 20 poison 0 library 50
      0:02     player "C" life 20 poison 0 library 60
    check: 1

  - id: check-01-players/later-keyframe-entry
    about: A later keyframe has a third player.
    covers: [check.player]
    from: check-01-players/structure
    replace: |
      0:03     player "B" life 20 poison 0 library 50
    with: |
      0:03     player "B" life 20 poison 0 library 50
      0:03     player "C" life 20 poison 0 library 60
    problems: [{check: 7, at: "0:03   keyframe"}, {check: 1}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-01-players/concede
    about: The player who concedes is not in the game.
    covers: [check.player]
    from: check-01-players/conceding
    replace: '"B" concede'
    with: '"C" concede'
    problems: [{check: 16, at: "[Result"}, {check: 1}, {check: 16}]

  - id: check-01-players/lose
    about: The player who loses is not in the game.
    covers: [check.player]
    from: check-01-players/losing
    replace: '"B" lose'
    with: '"C" lose'
    problems: [{check: 16, at: "[Result"}, {check: 1}, {check: 16}]

  - id: check-01-players/win
    about: The player who wins is not in the game.
    covers: [check.player]
    from: check-01-players/winning
    replace: '"B" win'
    with: '"C" win'
    problems: [{check: 16, at: "[Result"}, {check: 1}, {check: 16}]
