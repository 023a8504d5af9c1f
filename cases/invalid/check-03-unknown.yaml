parses: true
cases:
  - id: check-03-unknown/tap
    about: The object of `tap` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" tap'
    with: "#99 tap"
    check: 3

  - id: check-03-unknown/untap
    about: The object of `untap` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" untap'
    with: "#99 untap"
    check: 3

  - id: check-03-unknown/attach
    about: The object of `attach` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" attach'
    with: "#99 attach"
    check: 3

  - id: check-03-unknown/attach-host
    about: The host of `attach` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: 'attach #1 "Bear Cub"'
    with: "attach #99"
    check: 3

  - id: check-03-unknown/unattach
    about: The object of `unattach` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" unattach'
    with: "#99 unattach"
    check: 3

  - id: check-03-unknown/goad
    about: The object of `goad` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" goad'
    with: "#99 goad"
    check: 3

  - id: check-03-unknown/end-goad
    about: The object of `end-goad` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" end-goad'
    with: "#99 end-goad"
    check: 3

  - id: check-03-unknown/control
    about: The object of `control` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" control'
    with: "#99 control"
    check: 3

  - id: check-03-unknown/counters
    about: The object of `counters` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" counters'
    with: "#99 counters"
    check: 3

  - id: check-03-unknown/pt
    about: The object of `pt` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" pt'
    with: "#99 pt"
    check: 3

  - id: check-03-unknown/types
    about: The object of `types` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" types'
    with: "#99 types"
    check: 3

  - id: check-03-unknown/transform
    about: The object of `transform` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: '#1 "Bear Cub" transform'
    with: "#99 transform"
    check: 3

  - id: check-03-unknown/become-copy
    about: The object of `become-copy` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: '#2 "Crusade" become-copy'
    with: "#99 become-copy"
    check: 3

  - id: check-03-unknown/become-copy-original
    about: The original of `become-copy` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/permanents
    replace: 'become-copy #1 "Bear Cub"'
    with: "become-copy #99"
    check: 3

  - id: check-03-unknown/attack
    about: The object of `attack` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/combat
    replace: '#1 "Bear Cub" attack'
    with: "#99 attack"
    check: 3

  - id: check-03-unknown/attack-target
    about: The target of `attack` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/combat
    replace: 'attack #2 "Crusade"'
    with: "attack #99"
    check: 3

  - id: check-03-unknown/block
    about: The object of `block` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/combat
    replace: '#6 "Wall" block'
    with: "#99 block"
    check: 3

  - id: check-03-unknown/block-attacker
    about: The attacker of `block` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/combat
    replace: 'block #1 "Bear Cub"'
    with: "block #99"
    check: 3

  - id: check-03-unknown/damage
    about: The object of `damage` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/combat
    replace: '#1 "Bear Cub" damage'
    with: "#99 damage"
    check: 3

  - id: check-03-unknown/damage-target
    about: The target of `damage` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/combat
    replace: 'damage #6 "Wall"'
    with: "damage #99"
    check: 3

  - id: check-03-unknown/play
    about: The object of `play` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/cards
    replace: '#6 "Forest" play'
    with: "#99 play"
    check: 3

  - id: check-03-unknown/reveal
    about: The object of `reveal` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/cards
    replace: '#3 "Shock" reveal'
    with: "#99 reveal"
    check: 3

  - id: check-03-unknown/look
    about: The object of `look` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/cards
    replace: '#3 "Shock" look'
    with: "#99 look"
    check: 3

  - id: check-03-unknown/special
    about: The object of `special` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/cards
    replace: '#3 "Shock" special'
    with: "#99 special"
    check: 3

  - id: check-03-unknown/move
    about: The object of `move` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/cards
    replace: '#3 "Shock" move'
    with: "#99 move"
    check: 3

  - id: check-03-unknown/move-link
    about: The link of `move` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/cards
    replace: "with #2"
    with: "with #99"
    check: 3

  - id: check-03-unknown/move-defender
    about: The defender of `move` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/cards
    replace: 'attacking #2 "Crusade"'
    with: "attacking #99"
    check: 3

  - id: check-03-unknown/identify
    about: The object of `identify` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/cards
    replace: "#4 identify"
    with: "#99 identify"
    problems: [{check: 3}, {check: 15}]

  - id: check-03-unknown/player-choose-chosen-object
    about: The chosen object of a player's `choose` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/cards
    replace: 'object #2 "Crusade"'
    with: "object #99"
    check: 3

  - id: check-03-unknown/untracked
    about: The object of `untracked` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/cards
    replace: '#6 "Forest" untracked'
    with: "#99 untracked"
    check: 3

  - id: check-03-unknown/cease
    about: The object of `cease` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/cards
    replace: '#7 "Gray Ogre" cease'
    with: "#99 cease"
    check: 3

  - id: check-03-unknown/cast
    about: The object of `cast` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/spells
    replace: '#3 "Shock" cast'
    with: "#99 cast"
    check: 3

  - id: check-03-unknown/choose
    about: The object of `choose` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/spells
    replace: '#3 "Shock" choose'
    with: "#99 choose"
    check: 3

  - id: check-03-unknown/choose-chosen-object
    about: The chosen object of `choose` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/spells
    replace: 'object #2 "Crusade"'
    with: "object #99"
    check: 3

  - id: check-03-unknown/target
    about: The object of `target` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/spells
    replace: '#3 "Shock" target'
    with: "#99 target"
    check: 3

  - id: check-03-unknown/target-target
    about: The target of `target` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/spells
    replace: 'target #1 "Bear Cub"'
    with: "target #99"
    check: 3

  - id: check-03-unknown/cost
    about: The object of `cost` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/spells
    replace: '#3 "Shock" cost'
    with: "#99 cost"
    check: 3

  - id: check-03-unknown/countered
    about: The object of `countered` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/spells
    replace: '#6 "Opt" countered'
    with: "#99 countered"
    check: 3

  - id: check-03-unknown/resolve
    about: The object of `resolve` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/spells
    replace: '#3 "Shock" resolve'
    with: "#99 resolve"
    check: 3

  - id: check-03-unknown/fizzle
    about: The object of `fizzle` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/spells
    replace: '#7 "Fog" fizzle'
    with: "#99 fizzle"
    check: 3

  - id: check-03-unknown/new-card-defender
    about: The defender of `new card` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/new-objects
    replace: 'new card #6 "Gray Ogre" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2'
    with: 'new card #6 "Gray Ogre" owner "A" in battlefield attacking #99 types creature pt 2/2'
    check: 3

  - id: check-03-unknown/new-token-defender
    about: The defender of `new token` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/new-objects
    replace: 'new token #8 "Soldier" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1'
    with: 'new token #8 "Soldier" owner "A" in battlefield attacking #99 types creature pt 2/2 by #1'
    check: 3

  - id: check-03-unknown/new-copy-original
    about: The original of `new copy` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/new-objects
    replace: 'of #1 "Bear Cub"'
    with: "of #99"
    check: 3

  - id: check-03-unknown/new-copy-defender
    about: The defender of `new copy` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/new-objects
    replace: 'new copy #9 of #1 "Bear Cub" "Bear Cub" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1'
    with: 'new copy #9 of #1 "Bear Cub" "Bear Cub" owner "A" in battlefield attacking #99 types creature pt 2/2 by #1'
    check: 3

  - id: check-03-unknown/new-effect-source
    about: The source of `new effect` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/new-objects
    replace: 'new effect #10 of #2 "Crusade" ? controller "B" by #2'
    with: 'new effect #10 of #99 ? controller "B" by #2'
    check: 3

  - id: check-03-unknown/new-ability-source
    about: The source of `new ability` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/new-objects
    replace: 'new ability #11 triggered of #2 "Crusade" ? controller "B" in stack from #10'
    with: 'new ability #11 triggered of #99 ? controller "B" in stack from #10'
    check: 3

  - id: check-03-unknown/new-ability-effect
    about: The effect of `new ability` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/new-objects
    replace: "from #10"
    with: "from #99"
    check: 3

  - id: check-03-unknown/new-ability-copy-original
    about: The original of an ability's `new copy` has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/new-objects
    replace: "of #11"
    with: "of #99"
    check: 3

  - id: check-03-unknown/stack-spell
    about: The object of a stack entry has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/entries
    replace: '#3 "Shock" controller'
    with: "#99 controller"
    check: 3

  - id: check-03-unknown/stack-ability
    about: The ability of a stack entry has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/entries
    replace: '#6 triggered of #1 "Bear Cub" ? controller "A" target #2 "Crusade"'
    with: '#99 triggered of #1 "Bear Cub" ? controller "A" target #2 "Crusade"'
    check: 3

  - id: check-03-unknown/stack-source
    about: The source in an ability's stack entry has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/entries
    replace: '#6 triggered of #1 "Bear Cub" ? controller "A" target #2 "Crusade"'
    with: '#6 triggered of #99 ? controller "A" target #2 "Crusade"'
    check: 3

  - id: check-03-unknown/stack-ability-target
    about: The target in an ability's stack entry has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/entries
    replace: 'target #2 "Crusade"'
    with: "target #99"
    check: 3

  - id: check-03-unknown/stack-spell-target
    about: The target in a spell's stack entry has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/entries
    replace: 'target #1 "Bear Cub"'
    with: "target #99"
    check: 3

  - id: check-03-unknown/stack-chosen-object
    about: The chosen object in a stack entry has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/entries
    replace: 'object #2 "Crusade"'
    with: "object #99"
    check: 3

  - id: check-03-unknown/keyframe-object
    about: The object of a keyframe entry has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/entries
    replace: '#1 "Bear Cub" exile'
    with: "#99 exile"
    check: 3

  - id: check-03-unknown/keyframe-link
    about: The link in a keyframe entry has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/entries
    replace: "with #2"
    with: "with #99"
    check: 3

  - id: check-03-unknown/keyframe-host
    about: The host in a keyframe entry has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/entries
    replace: "attached #1"
    with: "attached #99"
    check: 3

  - id: check-03-unknown/keyframe-effect
    about: The effect of a keyframe entry has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/entries
    replace: "#5 effect"
    with: "#99 effect"
    check: 3

  - id: check-03-unknown/keyframe-source
    about: The source in an effect's keyframe entry has not been introduced.
    covers: [check.introduced]
    from: check-03-unknown/entries
    replace: 'effect of #2 "Crusade"'
    with: "effect of #99"
    check: 3

  - id: check-03-unknown/first-keyframe-object
    about: The first keyframe does not introduce the object that it lists.
    covers: [check.introduced, validate.first-keyframe]
    from: check-03-unknown/first-keyframe
    replace: |
      0:00     player "B" life 20 poison 0 library 50
    with: |
      0:00     player "B" life 20 poison 0 library 50
      0:00     #1 hand "A"
    check: 3
