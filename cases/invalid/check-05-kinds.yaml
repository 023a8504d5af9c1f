parses: true
cases:
  - id: check-05-kinds/notes-are-no-cause
    about: A NAG and a comment do not stand in for a cause.
    covers: [check.cause-missing]
    from: check-05-kinds/any-kind
    replace: "by #2"
    with: "$1 {by #2}"
    check: 5

  - id: check-05-kinds/object-not-introduced
    about: The cause has not been introduced.
    covers: [check.cause-introduced]
    from: check-05-kinds/any-kind
    replace: "by #2"
    with: "by #5"
    check: 5

  - id: check-05-kinds/cost-not-introduced
    about: The object of a `cost:` cause has not been introduced.
    covers: [check.cause-introduced]
    from: check-05-kinds/any-kind
    replace: "cost:#3"
    with: "cost:#5"
    check: 5

  - id: check-05-kinds/player-not-in-game
    about: The cause is a player who is not in the game.
    covers: [check.cause-player]
    from: check-05-kinds/any-kind
    replace: 'by "A"'
    with: 'by "C"'
    check: 5

  - id: check-05-kinds/player-in-other-case
    about: The cause is a player's name in another case.
    covers: [check.cause-player]
    from: check-05-kinds/any-kind
    replace: 'by "B"'
    with: 'by "b"'
    check: 5

  - id: check-05-kinds/player-empty
    about: The cause is the empty string.
    covers: [check.cause-player]
    from: check-05-kinds/any-kind
    replace: 'by "B"'
    with: 'by ""'
    check: 5

  - id: check-05-kinds/card-name-as-cause
    about: The cause is a card's name, which reads as a player's.
    covers: [check.cause-player]
    from: check-05-kinds/any-kind
    replace: "by #2"
    with: 'by "Crusade"'
    check: 5

  - id: check-05-kinds/caused-by-itself
    about: A new token is its own cause, before it has been introduced.
    covers: [check.cause-introduced]
    from: check-05-kinds/caused-by-earlier-object
    replace: "by #1"
    with: "by #5"
    check: 5

  - id: check-05-kinds/caused-by-later-object
    about: A cause is introduced only on the next line.
    covers: [check.cause-introduced]
    from: check-05-kinds/caused-by-earlier-object
    replace: "by #1"
    with: "by #6"
    check: 5

  - id: check-05-kinds/pass-by-cost
    about: "`pass` has a cost as a cause."
    covers: [check.cause-needless]
    from: check-05-kinds/pass-without-cause
    replace: '"A" pass'
    with: '"A" pass by cost:#3'
    check: 5

  - id: check-05-kinds/pass-by-player
    about: "`pass` has a player as a cause."
    covers: [check.cause-needless]
    from: check-05-kinds/pass-without-cause
    replace: '"A" pass'
    with: '"A" pass by "B"'
    check: 5

  - id: check-05-kinds/pass-by-rule
    about: "`pass` has a rule as a cause."
    covers: [check.cause-needless]
    from: check-05-kinds/pass-without-cause
    replace: '"A" pass'
    with: '"A" pass by rule:resolve'
    check: 5

  - id: check-05-kinds/pass-by-source
    about: "`pass` has the clock as a cause."
    covers: [check.cause-needless]
    from: check-05-kinds/pass-without-cause
    replace: '"A" pass'
    with: '"A" pass by source:clock'
    check: 5

  - id: check-05-kinds/pass-by-unknown
    about: "`pass` has `?` as a cause."
    covers: [check.cause-needless]
    from: check-05-kinds/pass-without-cause
    replace: '"A" pass'
    with: '"A" pass by ?'
    check: 5

  - id: check-05-kinds/cast-by-cost
    about: "`cast` has a cost as its cause."
    covers: [check.cause-kind]
    from: check-05-kinds/cast-by-object
    replace: "by #2"
    with: "by cost:#3"
    check: 5

  - id: check-05-kinds/cast-by-player
    about: "`cast` has a player as its cause."
    covers: [check.cause-kind]
    from: check-05-kinds/cast-by-object
    replace: "by #2"
    with: 'by "B"'
    check: 5

  - id: check-05-kinds/cast-by-rule
    about: "`cast` has a rule as its cause."
    covers: [check.cause-kind]
    from: check-05-kinds/cast-by-object
    replace: "by #2"
    with: "by rule:resolve"
    check: 5

  - id: check-05-kinds/cast-by-source
    about: "`cast` has the clock as its cause."
    covers: [check.cause-kind]
    from: check-05-kinds/cast-by-object
    replace: "by #2"
    with: "by source:clock"
    check: 5

  - id: check-05-kinds/cast-by-unknown
    about: "`cast` has `?` as its cause."
    covers: [check.cause-kind]
    from: check-05-kinds/cast-by-object
    replace: "by #2"
    with: "by ?"
    check: 5

  - id: check-05-kinds/cast-by-unintroduced
    about: The optional cause of `cast` has not been introduced.
    covers: [check.cause-introduced]
    from: check-05-kinds/cast-by-object
    replace: "by #2"
    with: "by #5"
    check: 5

  - id: check-05-kinds/choose-by-object
    about: An object's `choose` has an object as its cause.
    covers: [check.cause-kind]
    from: check-05-kinds/choose-by-player
    replace: 'by "B"'
    with: "by #2"
    check: 5

  - id: check-05-kinds/choose-by-cost
    about: An object's `choose` has a cost as its cause.
    covers: [check.cause-kind]
    from: check-05-kinds/choose-by-player
    replace: 'by "B"'
    with: "by cost:#3"
    check: 5

  - id: check-05-kinds/choose-by-rule
    about: An object's `choose` has a rule as its cause.
    covers: [check.cause-kind]
    from: check-05-kinds/choose-by-player
    replace: 'by "B"'
    with: "by rule:resolve"
    check: 5

  - id: check-05-kinds/choose-by-source
    about: An object's `choose` has the clock as its cause.
    covers: [check.cause-kind]
    from: check-05-kinds/choose-by-player
    replace: 'by "B"'
    with: "by source:clock"
    check: 5

  - id: check-05-kinds/choose-by-unknown
    about: An object's `choose` has `?` as its cause.
    covers: [check.cause-kind]
    from: check-05-kinds/choose-by-player
    replace: 'by "B"'
    with: "by ?"
    check: 5

  - id: check-05-kinds/choose-by-stranger
    about: The optional cause of `choose` is a player who is not in the game.
    covers: [check.cause-player]
    from: check-05-kinds/choose-by-player
    replace: 'by "B"'
    with: 'by "C"'
    check: 5

  - id: check-05-kinds/fizzle-by-unintroduced
    about: The optional cause of `fizzle` has not been introduced.
    covers: [check.cause-introduced]
    from: check-05-kinds/fizzle-by-rule
    replace: "by rule:fizzle"
    with: "by #5"
    check: 5
