cases:
  - id: types/without-object
    about: A `types` line needs its object.
    covers: [statement.types]
    from: types/change
    replace: '#2 "Crusade" types'
    with: "types"
    check: 1

  - id: types/of-player
    about: A `types` line is about an object, never a player.
    covers: [statement.types]
    from: types/change
    replace: '#2 "Crusade" types'
    with: '"B" types'
    check: 1

  - id: types/without-verb
    about: A `types` line needs the word `types`.
    covers: [statement.types]
    from: types/change
    replace: '"Crusade" types'
    with: '"Crusade"'
    check: 1

  - id: types/without-old-types
    about: A `types` line needs its old types.
    covers: [statement.types]
    from: types/change
    replace: "types enchantment"
    with: "types"
    check: 1

  - id: types/without-arrow
    about: A `types` line needs its `->`.
    covers: [statement.types]
    from: types/change
    replace: "enchantment ->"
    with: "enchantment"
    check: 1

  - id: types/without-new-types
    about: A `types` line needs its new types.
    covers: [statement.types]
    from: types/change
    replace: "-> artifact land"
    with: "->"
    check: 1

  - id: types/instant
    about: "`instant` is not one of the seven types."
    covers: [token.type-list]
    from: types/change
    replace: "artifact land"
    with: "instant"
    check: 1

  - id: types/sorcery
    about: "`sorcery` is not one of the seven types."
    covers: [token.type-list]
    from: types/change
    replace: "artifact land"
    with: "sorcery"
    check: 1

  - id: types/tribal
    about: "`tribal` is not one of the seven types."
    covers: [token.type-list]
    from: types/change
    replace: "artifact land"
    with: "tribal"
    check: 1

  - id: types/legendary
    about: "`legendary` is not one of the seven types."
    covers: [token.type-list]
    from: types/change
    replace: "artifact land"
    with: "legendary"
    check: 1

  - id: types/dungeon
    about: "`dungeon` is not one of the seven types."
    covers: [token.type-list]
    from: types/change
    replace: "artifact land"
    with: "dungeon"
    check: 1

  - id: types/none
    about: Having no types is not written `none`.
    covers: [token.type-list]
    from: types/change
    replace: "artifact land"
    with: "none"
    check: 1

  - id: types/repeated
    about: No type stands twice.
    covers: [token.type-list]
    from: types/change
    replace: "artifact land"
    with: "land land"
    check: 1

  - id: types/capital
    about: Types are in lower case.
    covers: [token.type-list]
    from: types/change
    replace: "artifact land"
    with: "Artifact Land"
    check: 1

  - id: types/with-comma
    about: Types are only a space apart.
    covers: [token.type-list]
    from: types/change
    replace: "artifact land"
    with: "artifact, land"
    check: 1

  - id: types/quoted
    about: A type is not a string.
    covers: [token.type-list]
    from: types/change
    replace: "artifact land"
    with: '"artifact"'
    check: 1

  - id: types/with-subtype
    about: A subtype is not a type.
    covers: [token.type-list]
    from: types/change
    replace: "artifact land"
    with: "land forest"
    check: 1

  - id: types/unknown-after-list
    about: "`?` does not follow a list of types."
    covers: [token.types]
    from: types/change
    replace: "artifact land"
    with: "land ?"
    check: 1

  - id: types/unknown-before-list
    about: No type follows `?`.
    covers: [token.types]
    from: types/change
    replace: "artifact land"
    with: "? land"
    check: 1

  - id: types/battle-before-artifact
    about: "`artifact` comes before `battle`."
    covers: [token.type-list]
    from: types/all
    replace: "artifact battle"
    with: "battle artifact"
    check: 1

  - id: types/creature-before-battle
    about: "`battle` comes before `creature`."
    covers: [token.type-list]
    from: types/all
    replace: "battle creature"
    with: "creature battle"
    check: 1

  - id: types/enchantment-before-creature
    about: "`creature` comes before `enchantment`."
    covers: [token.type-list]
    from: types/all
    replace: "creature enchantment"
    with: "enchantment creature"
    check: 1

  - id: types/kindred-before-enchantment
    about: "`enchantment` comes before `kindred`."
    covers: [token.type-list]
    from: types/all
    replace: "enchantment kindred"
    with: "kindred enchantment"
    check: 1

  - id: types/land-before-kindred
    about: "`kindred` comes before `land`."
    covers: [token.type-list]
    from: types/all
    replace: "kindred land"
    with: "land kindred"
    check: 1

  - id: types/planeswalker-before-land
    about: "`land` comes before `planeswalker`."
    covers: [token.type-list]
    from: types/all
    replace: "land planeswalker"
    with: "planeswalker land"
    check: 1

  - id: types/old-out-of-order
    about: The old types are in order too.
    covers: [token.type-list]
    from: types/each-alone
    replace: "types land ->"
    with: "types land kindred ->"
    check: 1
