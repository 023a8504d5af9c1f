parses: true
cases:
  - id: check-09/play-from-other-zone
    about: A card in hand is played from exile.
    covers: [check.from-zone]
    from: check-09/from-its-zone
    replace: "play from hand"
    with: "play from exile"
    check: 9

  - id: check-09/cast-from-other-zone
    about: A card in hand is cast from the graveyard.
    covers: [check.from-zone]
    from: check-09/from-its-zone
    replace: "cast from hand"
    with: "cast from graveyard"
    check: 9

  - id: check-09/move-from-other-zone
    about: A permanent moves from the graveyard.
    covers: [check.from-zone]
    from: check-09/from-its-zone
    replace: "move battlefield"
    with: "move graveyard"
    check: 9

  - id: check-09/move-from-zone-before-cast
    about: A spell moves from the hand that it was cast from.
    covers: [check.from-zone]
    from: check-09/from-its-zone
    replace: "move stack"
    with: "move hand"
    check: 9

  - id: check-09/cast-from-earlier-zone
    about: A card is cast from the zone where it was introduced, and no longer is.
    covers: [check.from-zone]
    from: check-09/from-its-zone
    replace: "cast from graveyard"
    with: "cast from hand"
    check: 9

  - id: check-09/move-from-earlier-zone
    about: A card leaves the battlefield twice.
    covers: [check.from-zone]
    from: check-09/from-its-zone
    replace: "move exile"
    with: "move battlefield"
    check: 9

  - id: check-09/move-from-destination
    about: A move starts from the zone that it goes to.
    covers: [check.from-zone]
    from: check-09/from-its-zone
    replace: "move exile"
    with: "move command"
    check: 9

  - id: check-09/played-twice
    about: A land is played twice.
    covers: [check.from-zone]
    from: check-09/from-its-zone
    replace: |
      0:01     #4 play from hand types land
    with: |
      0:01     #4 play from hand types land
      0:01     #4 play from hand types land
    check: 9

  - id: check-09/from-other-outside
    about: A card in the sideboard moves from another place outside the game.
    covers: [check.from-zone]
    from: check-09/from-outside
    replace: 'move outside "sideboard"'
    with: 'move outside "binder"'
    check: 9

  - id: check-09/from-exile-for-outside
    about: A card in the sideboard moves from exile.
    covers: [check.from-zone]
    from: check-09/from-outside
    replace: 'move outside "sideboard"'
    with: "move exile"
    check: 9

  - id: check-09/introduced-in-destination
    about: A drawn card is introduced in the hand that it goes to.
    covers: [check.from-zone]
    decisions: ["0019.1"]
    from: check-09/from-library
    replace: "in library"
    with: "in hand"
    problems: [{check: 9, at: "#5 move library -> hand as draw by rule:draw"}]

  - id: check-09/ability-in-no-zone
    about: An ability that is not `in stack` moves from the stack.
    covers: [check.from-zone, replay.new-zone]
    from: check-09/spell-moves-but-not-ability
    replace: "#4 move hand"
    with: "#5 move stack"
    check: 9

  - id: check-09/effect-in-no-zone
    about: An effect moves from the command zone.
    covers: [check.from-zone, replay.new-zone]
    from: check-09/spell-moves-but-not-ability
    replace: "#4 move hand"
    with: "#6 move command"
    check: 9

  - id: check-09/outside-name-in-other-case
    about: The place outside the game is named in another case.
    covers: [check.from-zone]
    from: check-09/outside-name-is-exact
    replace: '"Binder" ->'
    with: '"binder" ->'
    check: 9

  - id: check-09/outside-name-with-space
    about: The place outside the game is named with a space after it.
    covers: [check.from-zone]
    from: check-09/outside-name-is-exact
    replace: '"Binder" ->'
    with: '"Binder " ->'
    check: 9
