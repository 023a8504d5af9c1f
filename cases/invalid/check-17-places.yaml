parses: true
cases:
  - id: check-17-places/attach-host
    about: The host of `attach` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/permanents
    replace: 'attach #1 "Bear Cub"'
    with: "attach #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/become-copy-original
    about: The original of `become-copy` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/permanents
    replace: 'become-copy #1 "Bear Cub"'
    with: "become-copy #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/attack-target
    about: The target of `attack` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/combat
    replace: 'attack #2 "Crusade"'
    with: "attack #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/block-attacker
    about: The attacker of `block` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/combat
    replace: 'block #1 "Bear Cub"'
    with: "block #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/damage-target
    about: The target of `damage` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/combat
    replace: 'damage #6 "Wall"'
    with: "damage #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/move
    about: The object of `move` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/cards
    replace: '#3 "Shock" move'
    with: "#h1 move"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/move-link
    about: The link of `move` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/cards
    replace: "with #2"
    with: "with #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/move-defender
    about: The defender of `move` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/cards
    replace: 'attacking #2 "Crusade"'
    with: "attacking #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/player-choose-chosen-object
    about: The chosen object of a player's `choose` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/cards
    replace: 'object #2 "Crusade"'
    with: "object #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/cease
    about: The object of `cease` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/cards
    replace: '#7 "Gray Ogre" cease'
    with: "#h1 cease"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/choose-chosen-object
    about: The chosen object of `choose` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/spells
    replace: 'object #2 "Crusade"'
    with: "object #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/target-target
    about: The target of `target` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/spells
    replace: 'target #1 "Bear Cub"'
    with: "target #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/new-card-defender
    about: The defender of `new card` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/new-objects
    replace: 'new card #6 "Gray Ogre" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2'
    with: 'new card #6 "Gray Ogre" owner "A" in battlefield attacking #h1 types creature pt 2/2'
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/new-token-defender
    about: The defender of `new token` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/new-objects
    replace: 'new token #8 "Soldier" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1'
    with: 'new token #8 "Soldier" owner "A" in battlefield attacking #h1 types creature pt 2/2 by #1'
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/new-copy-original
    about: The original of `new copy` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/new-objects
    replace: 'of #1 "Bear Cub"'
    with: "of #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/new-copy-defender
    about: The defender of `new copy` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/new-objects
    replace: 'new copy #9 of #1 "Bear Cub" "Bear Cub" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1'
    with: 'new copy #9 of #1 "Bear Cub" "Bear Cub" owner "A" in battlefield attacking #h1 types creature pt 2/2 by #1'
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/new-effect-source
    about: The source of `new effect` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/new-objects
    replace: 'new effect #10 of #2 "Crusade" ? controller "B" by #2'
    with: 'new effect #10 of #h1 ? controller "B" by #2'
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/new-ability-source
    about: The source of `new ability` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/new-objects
    replace: 'new ability #11 triggered of #2 "Crusade" ? controller "B" in stack from #10'
    with: 'new ability #11 triggered of #h1 ? controller "B" in stack from #10'
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/new-ability-effect
    about: The effect of `new ability` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/new-objects
    replace: "from #10"
    with: "from #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/new-ability-copy-original
    about: The original of an ability's `new copy` is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/new-objects
    replace: "of #11"
    with: "of #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/stack-spell
    about: The object of a stack entry is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/entries
    replace: '#3 "Shock" controller'
    with: "#h1 controller"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/stack-ability
    about: The ability of a stack entry is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/entries
    replace: '#6 triggered of #1 "Bear Cub" ? controller "A" target #2 "Crusade"'
    with: '#h1 triggered of #1 "Bear Cub" ? controller "A" target #2 "Crusade"'
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/stack-source
    about: The source in an ability's stack entry is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/entries
    replace: '#6 triggered of #1 "Bear Cub" ? controller "A" target #2 "Crusade"'
    with: '#6 triggered of #h1 ? controller "A" target #2 "Crusade"'
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/stack-ability-target
    about: The target in an ability's stack entry is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/entries
    replace: 'target #2 "Crusade"'
    with: "target #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/stack-spell-target
    about: The target in a spell's stack entry is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/entries
    replace: 'target #1 "Bear Cub"'
    with: "target #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/stack-chosen-object
    about: The chosen object in a stack entry is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/entries
    replace: 'object #2 "Crusade"'
    with: "object #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/keyframe-object
    about: The object of a keyframe entry is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/entries
    replace: '#1 "Bear Cub" exile'
    with: "#h1 exile"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/keyframe-link
    about: The link in a keyframe entry is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/entries
    replace: "with #2"
    with: "with #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/keyframe-host
    about: The host in a keyframe entry is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/entries
    replace: "attached #1"
    with: "attached #h1"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/keyframe-effect
    about: The effect of a keyframe entry is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/entries
    replace: "#5 effect"
    with: "#h1 effect"
    problems: [{check: 3}, {check: 17}]

  - id: check-17-places/keyframe-source
    about: The source in an effect's keyframe entry is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-03-unknown/entries
    replace: 'effect of #2 "Crusade"'
    with: "effect of #h1"
    problems: [{check: 3}, {check: 17}]
