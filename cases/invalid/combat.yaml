cases:
  - id: combat/attack-without-object
    about: An `attack` line needs its object.
    covers: [statement.attack]
    from: combat/attack
    replace: '#1 "Bear Cub" attack'
    with: "attack"
    check: 1

  - id: combat/attack-of-player
    about: An `attack` line is about an object, never a player.
    covers: [statement.attack]
    from: combat/attack
    replace: '#1 "Bear Cub" attack'
    with: '"B" attack'
    check: 1

  - id: combat/attack-without-verb
    about: An `attack` line needs the word `attack`.
    covers: [statement.attack]
    from: combat/attack
    replace: '"Bear Cub" attack'
    with: '"Bear Cub"'
    check: 1

  - id: combat/attack-without-target
    about: An `attack` line needs its target.
    covers: [statement.attack]
    from: combat/attack
    replace: 'attack "B"'
    with: "attack"
    check: 1

  - id: combat/attack-unknown
    about: What is attacked is never `?`.
    covers: [statement.attack]
    from: combat/attack
    replace: 'attack "B"'
    with: "attack ?"
    check: 1

  - id: combat/attack-tapped
    about: "`attack` takes no `tapped`."
    covers: [statement.attack]
    from: combat/attack
    replace: 'attack "B"'
    with: 'attack "B" tapped'
    check: 1

  - id: combat/attack-with-amount
    about: "`attack` takes no `amount`."
    covers: [statement.attack]
    from: combat/attack
    replace: 'attack "B"'
    with: 'attack "B" amount 2'
    check: 1

  - id: combat/block-without-object
    about: A `block` line needs its object.
    covers: [statement.block]
    from: combat/block
    replace: '#5 "Wall of Wood" block'
    with: "block"
    check: 1

  - id: combat/block-of-player
    about: A `block` line is about an object, never a player.
    covers: [statement.block]
    from: combat/block
    replace: '#5 "Wall of Wood" block'
    with: '"B" block'
    check: 1

  - id: combat/block-without-verb
    about: A `block` line needs the word `block`.
    covers: [statement.block]
    from: combat/block
    replace: '"Wall of Wood" block'
    with: '"Wall of Wood"'
    check: 1

  - id: combat/block-without-attacker
    about: A `block` line needs its attacker.
    covers: [statement.block]
    from: combat/block
    replace: 'block #1 "Bear Cub"'
    with: "block"
    check: 1

  - id: combat/block-attacker-is-player
    about: The attacker in a `block` line is a reference, never a player.
    covers: [statement.block]
    from: combat/block
    replace: 'block #1 "Bear Cub"'
    with: 'block "B"'
    check: 1

  - id: combat/block-two
    about: Each blocked attacker has a line of its own.
    covers: [statement.block]
    from: combat/block
    replace: 'block #1 "Bear Cub"'
    with: 'block #1 "Bear Cub" #2 "Crusade"'
    check: 1

  - id: combat/damage-without-object
    about: A `damage` line needs its object.
    covers: [statement.damage]
    from: combat/damage
    replace: '#3 "Shock" damage'
    with: "damage"
    check: 1

  - id: combat/damage-of-player
    about: A `damage` line is about an object, never a player.
    covers: [statement.damage]
    from: combat/damage
    replace: '#3 "Shock" damage'
    with: '"B" damage'
    check: 1

  - id: combat/damage-without-verb
    about: A `damage` line needs the word `damage`.
    covers: [statement.damage]
    from: combat/damage
    replace: '"Shock" damage'
    with: '"Shock"'
    check: 1

  - id: combat/damage-without-target
    about: A `damage` line needs its target.
    covers: [statement.damage]
    from: combat/damage
    replace: 'damage "B"'
    with: "damage"
    check: 1

  - id: combat/damage-without-amount
    about: A `damage` line needs its amount.
    covers: [statement.damage]
    from: combat/damage
    replace: 'damage "B" 2'
    with: 'damage "B"'
    check: 1

  - id: combat/damage-amount-negative
    about: The amount in a `damage` line has no sign.
    covers: [statement.damage]
    from: combat/damage
    replace: 'damage "B" 2'
    with: 'damage "B" -2'
    check: 1

  - id: combat/damage-amount-first
    about: The target of damage comes before its amount.
    covers: [statement.damage]
    from: combat/damage
    replace: '"B" 2'
    with: '2 "B"'
    check: 1

  - id: combat/damage-with-word-amount
    about: The amount of damage has no word before it.
    covers: [statement.damage]
    from: combat/damage
    replace: '"B" 2'
    with: '"B" amount 2'
    check: 1

  - id: combat/damage-amount-unknown
    about: The amount of damage is never `?`.
    covers: [statement.damage]
    from: combat/damage
    replace: '"B" 2'
    with: '"B" ?'
    check: 1

  - id: combat/damage-combat
    about: Combat damage is shown by its cause, not by a word.
    covers: [statement.damage]
    from: combat/damage
    replace: '"B" 2'
    with: '"B" 2 combat'
    check: 1

  - id: combat/damage-prevented-twice
    about: A `damage` line has `prevented` at most once.
    covers: [statement.damage]
    from: combat/damage-prevented
    replace: "prevented"
    with: "prevented prevented"
    check: 1

  - id: combat/damage-prevented-before-amount
    about: "`prevented` comes after the amount."
    covers: [statement.damage]
    from: combat/damage-prevented
    replace: "2 prevented"
    with: "prevented 2"
    check: 1

  - id: combat/damage-prevented-with-amount
    about: "`prevented` takes no amount of its own."
    covers: [statement.damage]
    from: combat/damage-prevented
    replace: "prevented"
    with: "prevented 1"
    check: 1
