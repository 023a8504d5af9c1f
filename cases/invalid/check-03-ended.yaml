parses: true
cases:
  - id: check-03-ended/tap
    about: The object of `tap` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" tap'
    with: "#5 tap"
    check: 3

  - id: check-03-ended/untap
    about: The object of `untap` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" untap'
    with: "#5 untap"
    check: 3

  - id: check-03-ended/attach
    about: The object of `attach` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" attach'
    with: "#5 attach"
    check: 3

  - id: check-03-ended/attach-host
    about: The host of `attach` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: 'attach #1 "Bear Cub"'
    with: "attach #5"
    check: 3

  - id: check-03-ended/unattach
    about: The object of `unattach` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" unattach'
    with: "#5 unattach"
    check: 3

  - id: check-03-ended/goad
    about: The object of `goad` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" goad'
    with: "#5 goad"
    check: 3

  - id: check-03-ended/end-goad
    about: The object of `end-goad` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" end-goad'
    with: "#5 end-goad"
    check: 3

  - id: check-03-ended/control
    about: The object of `control` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" control'
    with: "#5 control"
    check: 3

  - id: check-03-ended/counters
    about: The object of `counters` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" counters'
    with: "#5 counters"
    check: 3

  - id: check-03-ended/pt
    about: The object of `pt` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" pt'
    with: "#5 pt"
    check: 3

  - id: check-03-ended/types
    about: The object of `types` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" types'
    with: "#5 types"
    check: 3

  - id: check-03-ended/transform
    about: The object of `transform` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" transform'
    with: "#5 transform"
    check: 3

  - id: check-03-ended/become-copy
    about: The object of `become-copy` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" become-copy'
    with: "#5 become-copy"
    check: 3

  - id: check-03-ended/become-copy-original
    about: The original of `become-copy` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/permanents
    replace: 'become-copy #1 "Bear Cub"'
    with: "become-copy #5"
    check: 3

  - id: check-03-ended/attack
    about: The object of `attack` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/combat
    replace: '#1 "Bear Cub" attack'
    with: "#5 attack"
    check: 3

  - id: check-03-ended/attack-target
    about: The target of `attack` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/combat
    replace: 'attack #2 "Crusade"'
    with: "attack #5"
    check: 3

  - id: check-03-ended/block
    about: The object of `block` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/combat
    replace: '#6 "Wall" block'
    with: "#5 block"
    check: 3

  - id: check-03-ended/block-attacker
    about: The attacker of `block` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/combat
    replace: 'block #1 "Bear Cub"'
    with: "block #5"
    check: 3

  - id: check-03-ended/damage
    about: The object of `damage` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/combat
    replace: '#1 "Bear Cub" damage'
    with: "#5 damage"
    check: 3

  - id: check-03-ended/damage-target
    about: The target of `damage` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/combat
    replace: 'damage #6 "Wall"'
    with: "damage #5"
    check: 3

  - id: check-03-ended/play
    about: The object of `play` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/cards
    replace: '#6 "Forest" play'
    with: "#5 play"
    check: 3

  - id: check-03-ended/reveal
    about: The object of `reveal` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/cards
    replace: '#3 "Shock" reveal'
    with: "#5 reveal"
    check: 3

  - id: check-03-ended/look
    about: The object of `look` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/cards
    replace: '#3 "Shock" look'
    with: "#5 look"
    check: 3

  - id: check-03-ended/special
    about: The object of `special` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/cards
    replace: '#3 "Shock" special'
    with: "#5 special"
    check: 3

  - id: check-03-ended/move
    about: The object of `move` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/cards
    replace: '#3 "Shock" move'
    with: "#5 move"
    check: 3

  - id: check-03-ended/move-link
    about: The link of `move` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/cards
    replace: "with #2"
    with: "with #5"
    check: 3

  - id: check-03-ended/move-defender
    about: The defender of `move` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/cards
    replace: 'attacking #2 "Crusade"'
    with: "attacking #5"
    check: 3

  - id: check-03-ended/identify
    about: The object of `identify` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/cards
    replace: "#4 identify"
    with: "#5 identify"
    check: 3

  - id: check-03-ended/player-choose-chosen-object
    about: The chosen object of a player's `choose` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/cards
    replace: 'object #2 "Crusade"'
    with: "object #5"
    check: 3

  - id: check-03-ended/untracked
    about: The object of `untracked` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/cards
    replace: '#6 "Forest" untracked'
    with: "#5 untracked"
    check: 3

  - id: check-03-ended/cease
    about: The object of `cease` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/cards
    replace: '#7 "Gray Ogre" cease'
    with: "#5 cease"
    check: 3

  - id: check-03-ended/cast
    about: The object of `cast` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/spells
    replace: '#3 "Shock" cast'
    with: "#5 cast"
    check: 3

  - id: check-03-ended/choose
    about: The object of `choose` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/spells
    replace: '#3 "Shock" choose'
    with: "#5 choose"
    check: 3

  - id: check-03-ended/choose-chosen-object
    about: The chosen object of `choose` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/spells
    replace: 'object #2 "Crusade"'
    with: "object #5"
    check: 3

  - id: check-03-ended/target
    about: The object of `target` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/spells
    replace: '#3 "Shock" target'
    with: "#5 target"
    check: 3

  - id: check-03-ended/target-target
    about: The target of `target` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/spells
    replace: 'target #1 "Bear Cub"'
    with: "target #5"
    check: 3

  - id: check-03-ended/cost
    about: The object of `cost` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/spells
    replace: '#3 "Shock" cost'
    with: "#5 cost"
    check: 3

  - id: check-03-ended/countered
    about: The object of `countered` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/spells
    replace: '#6 "Opt" countered'
    with: "#5 countered"
    check: 3

  - id: check-03-ended/resolve
    about: The object of `resolve` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/spells
    replace: '#3 "Shock" resolve'
    with: "#5 resolve"
    check: 3

  - id: check-03-ended/fizzle
    about: The object of `fizzle` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/spells
    replace: '#7 "Fog" fizzle'
    with: "#5 fizzle"
    check: 3

  - id: check-03-ended/new-card-defender
    about: The defender of `new card` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/new-objects
    replace: 'new card #6 "Gray Ogre" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2'
    with: 'new card #6 "Gray Ogre" owner "A" in battlefield attacking #5 types creature pt 2/2'
    check: 3

  - id: check-03-ended/new-token-defender
    about: The defender of `new token` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/new-objects
    replace: 'new token #8 "Soldier" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1'
    with: 'new token #8 "Soldier" owner "A" in battlefield attacking #5 types creature pt 2/2 by #1'
    check: 3

  - id: check-03-ended/new-copy-original
    about: The original of `new copy` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/new-objects
    replace: 'of #1 "Bear Cub"'
    with: "of #5"
    check: 3

  - id: check-03-ended/new-copy-defender
    about: The defender of `new copy` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/new-objects
    replace: 'new copy #9 of #1 "Bear Cub" "Bear Cub" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1'
    with: 'new copy #9 of #1 "Bear Cub" "Bear Cub" owner "A" in battlefield attacking #5 types creature pt 2/2 by #1'
    check: 3

  - id: check-03-ended/new-effect-source
    about: The source of `new effect` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/new-objects
    replace: 'new effect #10 of #2 "Crusade" ? controller "B" by #2'
    with: 'new effect #10 of #5 ? controller "B" by #2'
    check: 3

  - id: check-03-ended/new-ability-source
    about: The source of `new ability` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/new-objects
    replace: 'new ability #11 triggered of #2 "Crusade" ? controller "B" in stack from #10'
    with: 'new ability #11 triggered of #5 ? controller "B" in stack from #10'
    check: 3

  - id: check-03-ended/new-ability-effect
    about: The effect of `new ability` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/new-objects
    replace: "from #10"
    with: "from #5"
    check: 3

  - id: check-03-ended/new-ability-copy-original
    about: The original of an ability's `new copy` has ended.
    covers: [check.not-ended]
    from: check-03-unknown/new-objects
    replace: "of #11"
    with: "of #5"
    check: 3
