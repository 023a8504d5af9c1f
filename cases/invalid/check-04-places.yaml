parses: true
cases:
  - id: check-04-places/tap
    about: The object of `tap` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" tap'
    with: '#1 "Island" tap'
    check: 4

  - id: check-04-places/untap
    about: The object of `untap` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" untap'
    with: '#1 "Island" untap'
    check: 4

  - id: check-04-places/attach
    about: The object of `attach` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" attach'
    with: '#2 "Island" attach'
    check: 4

  - id: check-04-places/attach-host
    about: The host of `attach` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: 'attach #1 "Bear Cub"'
    with: 'attach #1 "Island"'
    check: 4

  - id: check-04-places/attach-host-unnamed
    about: The host of `attach` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/permanents
    replace: 'attach #1 "Bear Cub"'
    with: "attach #1"
    check: 4

  - id: check-04-places/unattach
    about: The object of `unattach` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" unattach'
    with: '#2 "Island" unattach'
    check: 4

  - id: check-04-places/goad
    about: The object of `goad` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" goad'
    with: '#1 "Island" goad'
    check: 4

  - id: check-04-places/end-goad
    about: The object of `end-goad` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" end-goad'
    with: '#1 "Island" end-goad'
    check: 4

  - id: check-04-places/control
    about: The object of `control` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" control'
    with: '#2 "Island" control'
    check: 4

  - id: check-04-places/counters
    about: The object of `counters` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" counters'
    with: '#1 "Island" counters'
    check: 4

  - id: check-04-places/pt
    about: The object of `pt` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" pt'
    with: '#1 "Island" pt'
    check: 4

  - id: check-04-places/types
    about: The object of `types` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" types'
    with: '#2 "Island" types'
    check: 4

  - id: check-04-places/transform
    about: The object of `transform` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" transform'
    with: '#1 "Island" transform'
    check: 4

  - id: check-04-places/become-copy
    about: The object of `become-copy` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" become-copy'
    with: '#2 "Island" become-copy'
    check: 4

  - id: check-04-places/become-copy-original
    about: The original of `become-copy` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/permanents
    replace: 'become-copy #1 "Bear Cub"'
    with: 'become-copy #1 "Island"'
    check: 4

  - id: check-04-places/become-copy-original-unnamed
    about: The original of `become-copy` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/permanents
    replace: 'become-copy #1 "Bear Cub"'
    with: "become-copy #1"
    check: 4

  - id: check-04-places/attack
    about: The object of `attack` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/combat
    replace: '#1 "Bear Cub" attack'
    with: '#1 "Island" attack'
    check: 4

  - id: check-04-places/attack-target
    about: The target of `attack` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/combat
    replace: 'attack #2 "Crusade"'
    with: 'attack #2 "Island"'
    check: 4

  - id: check-04-places/attack-target-unnamed
    about: The target of `attack` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/combat
    replace: 'attack #2 "Crusade"'
    with: "attack #2"
    check: 4

  - id: check-04-places/block
    about: The object of `block` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/combat
    replace: '#6 "Wall" block'
    with: '#6 "Island" block'
    check: 4

  - id: check-04-places/block-attacker
    about: The attacker of `block` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/combat
    replace: 'block #1 "Bear Cub"'
    with: 'block #1 "Island"'
    check: 4

  - id: check-04-places/block-attacker-unnamed
    about: The attacker of `block` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/combat
    replace: 'block #1 "Bear Cub"'
    with: "block #1"
    check: 4

  - id: check-04-places/damage
    about: The object of `damage` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/combat
    replace: '#1 "Bear Cub" damage'
    with: '#1 "Island" damage'
    check: 4

  - id: check-04-places/damage-target
    about: The target of `damage` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/combat
    replace: 'damage #6 "Wall"'
    with: 'damage #6 "Island"'
    check: 4

  - id: check-04-places/damage-target-unnamed
    about: The target of `damage` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/combat
    replace: 'damage #6 "Wall"'
    with: "damage #6"
    check: 4

  - id: check-04-places/play
    about: The object of `play` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/cards
    replace: '#6 "Forest" play'
    with: '#6 "Island" play'
    check: 4

  - id: check-04-places/reveal
    about: The object of `reveal` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/cards
    replace: '#3 "Shock" reveal'
    with: '#3 "Island" reveal'
    check: 4

  - id: check-04-places/look
    about: The object of `look` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/cards
    replace: '#3 "Shock" look'
    with: '#3 "Island" look'
    check: 4

  - id: check-04-places/special
    about: The object of `special` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/cards
    replace: '#3 "Shock" special'
    with: '#3 "Island" special'
    check: 4

  - id: check-04-places/move
    about: The object of `move` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/cards
    replace: '#3 "Shock" move'
    with: '#3 "Island" move'
    check: 4

  - id: check-04-places/move-defender
    about: The defender of `move` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/cards
    replace: 'attacking #2 "Crusade"'
    with: 'attacking #2 "Island"'
    check: 4

  - id: check-04-places/move-defender-unnamed
    about: The defender of `move` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/cards
    replace: 'attacking #2 "Crusade"'
    with: "attacking #2"
    check: 4

  - id: check-04-places/player-choose-chosen-object
    about: The chosen object of a player's `choose` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/cards
    replace: 'object #2 "Crusade"'
    with: 'object #2 "Island"'
    check: 4

  - id: check-04-places/player-choose-chosen-object-unnamed
    about: The chosen object of a player's `choose` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/cards
    replace: 'object #2 "Crusade"'
    with: "object #2"
    check: 4

  - id: check-04-places/untracked
    about: The object of `untracked` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/cards
    replace: '#6 "Forest" untracked'
    with: '#6 "Island" untracked'
    check: 4

  - id: check-04-places/cease
    about: The object of `cease` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/cards
    replace: '#7 "Gray Ogre" cease'
    with: '#7 "Island" cease'
    check: 4

  - id: check-04-places/cast
    about: The object of `cast` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/spells
    replace: '#3 "Shock" cast'
    with: '#3 "Island" cast'
    check: 4

  - id: check-04-places/choose
    about: The object of `choose` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/spells
    replace: '#3 "Shock" choose'
    with: '#3 "Island" choose'
    check: 4

  - id: check-04-places/choose-chosen-object
    about: The chosen object of `choose` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/spells
    replace: 'object #2 "Crusade"'
    with: 'object #2 "Island"'
    check: 4

  - id: check-04-places/choose-chosen-object-unnamed
    about: The chosen object of `choose` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/spells
    replace: 'object #2 "Crusade"'
    with: "object #2"
    check: 4

  - id: check-04-places/target
    about: The object of `target` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/spells
    replace: '#3 "Shock" target'
    with: '#3 "Island" target'
    check: 4

  - id: check-04-places/target-target
    about: The target of `target` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/spells
    replace: 'target #1 "Bear Cub"'
    with: 'target #1 "Island"'
    check: 4

  - id: check-04-places/target-target-unnamed
    about: The target of `target` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/spells
    replace: 'target #1 "Bear Cub"'
    with: "target #1"
    check: 4

  - id: check-04-places/cost
    about: The object of `cost` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/spells
    replace: '#3 "Shock" cost'
    with: '#3 "Island" cost'
    check: 4

  - id: check-04-places/countered
    about: The object of `countered` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/spells
    replace: '#6 "Opt" countered'
    with: '#6 "Island" countered'
    check: 4

  - id: check-04-places/resolve
    about: The object of `resolve` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/spells
    replace: '#3 "Shock" resolve'
    with: '#3 "Island" resolve'
    check: 4

  - id: check-04-places/fizzle
    about: The object of `fizzle` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/spells
    replace: '#7 "Fog" fizzle'
    with: '#7 "Island" fizzle'
    check: 4

  - id: check-04-places/new-card-defender
    about: The defender of `new card` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/new-objects
    replace: 'new card #6 "Gray Ogre" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2'
    with: 'new card #6 "Gray Ogre" owner "A" in battlefield attacking #2 "Island" types creature pt 2/2'
    check: 4

  - id: check-04-places/new-card-defender-unnamed
    about: The defender of `new card` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/new-objects
    replace: 'new card #6 "Gray Ogre" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2'
    with: 'new card #6 "Gray Ogre" owner "A" in battlefield attacking #2 types creature pt 2/2'
    check: 4

  - id: check-04-places/new-token-defender
    about: The defender of `new token` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/new-objects
    replace: 'new token #8 "Soldier" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1'
    with: 'new token #8 "Soldier" owner "A" in battlefield attacking #2 "Island" types creature pt 2/2 by #1'
    check: 4

  - id: check-04-places/new-token-defender-unnamed
    about: The defender of `new token` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/new-objects
    replace: 'new token #8 "Soldier" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1'
    with: 'new token #8 "Soldier" owner "A" in battlefield attacking #2 types creature pt 2/2 by #1'
    check: 4

  - id: check-04-places/new-copy-original
    about: The original of `new copy` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/new-objects
    replace: 'of #1 "Bear Cub"'
    with: 'of #1 "Island"'
    check: 4

  - id: check-04-places/new-copy-original-unnamed
    about: The original of `new copy` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/new-objects
    replace: 'of #1 "Bear Cub"'
    with: "of #1"
    check: 4

  - id: check-04-places/new-copy-defender
    about: The defender of `new copy` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/new-objects
    replace: 'new copy #9 of #1 "Bear Cub" "Bear Cub" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1'
    with: 'new copy #9 of #1 "Bear Cub" "Bear Cub" owner "A" in battlefield attacking #2 "Island" types creature pt 2/2 by #1'
    check: 4

  - id: check-04-places/new-copy-defender-unnamed
    about: The defender of `new copy` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/new-objects
    replace: 'new copy #9 of #1 "Bear Cub" "Bear Cub" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1'
    with: 'new copy #9 of #1 "Bear Cub" "Bear Cub" owner "A" in battlefield attacking #2 types creature pt 2/2 by #1'
    check: 4

  - id: check-04-places/new-effect-source
    about: The source of `new effect` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/new-objects
    replace: 'new effect #10 of #2 "Crusade" ? controller "B" by #2'
    with: 'new effect #10 of #2 "Island" ? controller "B" by #2'
    check: 4

  - id: check-04-places/new-effect-source-unnamed
    about: The source of `new effect` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/new-objects
    replace: 'new effect #10 of #2 "Crusade" ? controller "B" by #2'
    with: 'new effect #10 of #2 ? controller "B" by #2'
    check: 4

  - id: check-04-places/new-ability-source
    about: The source of `new ability` has a wrong name.
    covers: [check.name]
    from: check-03-unknown/new-objects
    replace: 'new ability #11 triggered of #2 "Crusade" ? controller "B" in stack from #10'
    with: 'new ability #11 triggered of #2 "Island" ? controller "B" in stack from #10'
    check: 4

  - id: check-04-places/new-ability-source-unnamed
    about: The source of `new ability` lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/new-objects
    replace: 'new ability #11 triggered of #2 "Crusade" ? controller "B" in stack from #10'
    with: 'new ability #11 triggered of #2 ? controller "B" in stack from #10'
    check: 4

  - id: check-04-places/stack-spell
    about: The object of a stack entry has a wrong name.
    covers: [check.name]
    from: check-03-unknown/entries
    replace: '#3 "Shock" controller'
    with: '#3 "Island" controller'
    check: 4

  - id: check-04-places/stack-spell-unnamed
    about: The object of a stack entry lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/entries
    replace: '#3 "Shock" controller'
    with: "#3 controller"
    check: 4

  - id: check-04-places/stack-source
    about: The source in an ability's stack entry has a wrong name.
    covers: [check.name]
    from: check-03-unknown/entries
    replace: '#6 triggered of #1 "Bear Cub" ? controller "A" target #2 "Crusade"'
    with: '#6 triggered of #1 "Island" ? controller "A" target #2 "Crusade"'
    check: 4

  - id: check-04-places/stack-source-unnamed
    about: The source in an ability's stack entry lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/entries
    replace: '#6 triggered of #1 "Bear Cub" ? controller "A" target #2 "Crusade"'
    with: '#6 triggered of #1 ? controller "A" target #2 "Crusade"'
    check: 4

  - id: check-04-places/stack-ability-target
    about: The target in an ability's stack entry has a wrong name.
    covers: [check.name]
    from: check-03-unknown/entries
    replace: 'target #2 "Crusade"'
    with: 'target #2 "Island"'
    check: 4

  - id: check-04-places/stack-ability-target-unnamed
    about: The target in an ability's stack entry lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/entries
    replace: 'target #2 "Crusade"'
    with: "target #2"
    check: 4

  - id: check-04-places/stack-spell-target
    about: The target in a spell's stack entry has a wrong name.
    covers: [check.name]
    from: check-03-unknown/entries
    replace: 'target #1 "Bear Cub"'
    with: 'target #1 "Island"'
    check: 4

  - id: check-04-places/stack-spell-target-unnamed
    about: The target in a spell's stack entry lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/entries
    replace: 'target #1 "Bear Cub"'
    with: "target #1"
    check: 4

  - id: check-04-places/stack-chosen-object
    about: The chosen object in a stack entry has a wrong name.
    covers: [check.name]
    from: check-03-unknown/entries
    replace: 'object #2 "Crusade"'
    with: 'object #2 "Island"'
    check: 4

  - id: check-04-places/stack-chosen-object-unnamed
    about: The chosen object in a stack entry lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/entries
    replace: 'object #2 "Crusade"'
    with: "object #2"
    check: 4

  - id: check-04-places/keyframe-object
    about: The object of a keyframe entry has a wrong name.
    covers: [check.name]
    from: check-03-unknown/entries
    replace: '#1 "Bear Cub" exile'
    with: '#1 "Island" exile'
    check: 4

  - id: check-04-places/keyframe-object-unnamed
    about: The object of a keyframe entry lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/entries
    replace: '#1 "Bear Cub" exile'
    with: "#1 exile"
    check: 4

  - id: check-04-places/keyframe-source
    about: The source in an effect's keyframe entry has a wrong name.
    covers: [check.name]
    from: check-03-unknown/entries
    replace: 'effect of #2 "Crusade"'
    with: 'effect of #2 "Island"'
    check: 4

  - id: check-04-places/keyframe-source-unnamed
    about: The source in an effect's keyframe entry lacks its name.
    covers: [check.name-missing]
    from: check-03-unknown/entries
    replace: 'effect of #2 "Crusade"'
    with: "effect of #2"
    check: 4
