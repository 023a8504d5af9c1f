parses: true
cases:
  - id: check-05/tap-without-cause
    about: "`tap` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/permanents
    replace: '#1 "Bear Cub" tap by #2'
    with: '#1 "Bear Cub" tap'
    check: 5

  - id: check-05/untap-without-cause
    about: "`untap` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/permanents
    replace: '#1 "Bear Cub" untap by #2'
    with: '#1 "Bear Cub" untap'
    check: 5

  - id: check-05/attach-without-cause
    about: "`attach` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/permanents
    replace: '#2 "Crusade" attach #1 "Bear Cub" by #2'
    with: '#2 "Crusade" attach #1 "Bear Cub"'
    check: 5

  - id: check-05/unattach-without-cause
    about: "`unattach` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/permanents
    replace: '#2 "Crusade" unattach by #1'
    with: '#2 "Crusade" unattach'
    check: 5

  - id: check-05/goad-without-cause
    about: "`goad` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/permanents
    replace: '#1 "Bear Cub" goad by #2'
    with: '#1 "Bear Cub" goad'
    check: 5

  - id: check-05/end-goad-without-cause
    about: "`end-goad` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/permanents
    replace: " by rule:duration"
    with: ""
    check: 5

  - id: check-05/control-without-cause
    about: "`control` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/permanents
    replace: '#2 "Crusade" control "A" by #1'
    with: '#2 "Crusade" control "A"'
    check: 5

  - id: check-05/counters-without-cause
    about: "`counters` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/permanents
    replace: '#1 "Bear Cub" counters "oil" 0 -> 1 by #2'
    with: '#1 "Bear Cub" counters "oil" 0 -> 1'
    check: 5

  - id: check-05/pt-without-cause
    about: "`pt` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/permanents
    replace: '#1 "Bear Cub" pt 2/2 -> 3/4 by #2'
    with: '#1 "Bear Cub" pt 2/2 -> 3/4'
    check: 5

  - id: check-05/types-without-cause
    about: "`types` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/permanents
    replace: '#2 "Crusade" types enchantment -> artifact by #1'
    with: '#2 "Crusade" types enchantment -> artifact'
    check: 5

  - id: check-05/transform-without-cause
    about: "`transform` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/permanents
    replace: '#1 "Bear Cub" transform by #2'
    with: '#1 "Bear Cub" transform'
    check: 5

  - id: check-05/become-copy-without-cause
    about: "`become-copy` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/permanents
    replace: '#2 "Crusade" become-copy #1 "Bear Cub" by #1'
    with: '#2 "Crusade" become-copy #1 "Bear Cub"'
    check: 5

  - id: check-05/attack-with-cause
    about: "`attack` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/combat
    replace: '#1 "Bear Cub" attack #2 "Crusade"'
    with: '#1 "Bear Cub" attack #2 "Crusade" by #2'
    check: 5

  - id: check-05/block-with-cause
    about: "`block` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/combat
    replace: '#6 "Wall" block #1 "Bear Cub"'
    with: '#6 "Wall" block #1 "Bear Cub" by #2'
    check: 5

  - id: check-05/damage-without-cause
    about: "`damage` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/combat
    replace: " by rule:combat-damage"
    with: ""
    check: 5

  - id: check-05/play-with-cause
    about: "`play` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/cards
    replace: '#6 "Forest" play from hand types land'
    with: '#6 "Forest" play from hand types land by #2'
    check: 5

  - id: check-05/reveal-without-cause
    about: "`reveal` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/cards
    replace: '#3 "Shock" reveal by #2'
    with: '#3 "Shock" reveal'
    check: 5

  - id: check-05/look-without-cause
    about: "`look` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/cards
    replace: '#3 "Shock" look "B" by #2'
    with: '#3 "Shock" look "B"'
    check: 5

  - id: check-05/special-with-cause
    about: "`special` has a cause, and takes none."
    covers: [check.cause-needless]
    decisions: ["0025.1"]
    from: check-05/cards
    replace: '#3 "Shock" special plot'
    with: '#3 "Shock" special plot by #2'
    check: 5

  - id: check-05/move-without-cause
    about: "`move` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/cards
    replace: '#3 "Shock" move hand -> exile with #2 by #2'
    with: '#3 "Shock" move hand -> exile with #2'
    check: 5

  - id: check-05/identify-with-cause
    about: "`identify` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/cards
    replace: '#4 identify "Opt"'
    with: '#4 identify "Opt" by #2'
    check: 5

  - id: check-05/untracked-with-cause
    about: "`untracked` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/cards
    replace: '#6 "Forest" untracked'
    with: '#6 "Forest" untracked by #2'
    check: 5

  - id: check-05/cease-without-cause
    about: "`cease` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/cards
    replace: '#7 "Gray Ogre" cease by rule:sba'
    with: '#7 "Gray Ogre" cease'
    check: 5

  - id: check-05/target-with-cause
    about: "`target` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/spells
    replace: '#3 "Shock" target #1 "Bear Cub"'
    with: '#3 "Shock" target #1 "Bear Cub" by #2'
    check: 5

  - id: check-05/cost-without-cause
    about: "`cost` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/spells
    replace: " by #2"
    with: ""
    check: 5

  - id: check-05/countered-without-cause
    about: "`countered` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/spells
    replace: " by #3"
    with: ""
    check: 5

  - id: check-05/resolve-with-cause
    about: "`resolve` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/spells
    replace: '#3 "Shock" resolve'
    with: '#3 "Shock" resolve by #2'
    check: 5

  - id: check-05/new-card-with-cause
    about: "`new card` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/new-objects
    replace: 'new card #6 "Gray Ogre" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2'
    with: 'new card #6 "Gray Ogre" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #2'
    check: 5

  - id: check-05/new-hidden-with-cause
    about: "`new hidden` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/new-objects
    replace: 'new hidden #7 owner "B" in hand'
    with: 'new hidden #7 owner "B" in hand by #2'
    check: 5

  - id: check-05/new-token-without-cause
    about: "`new token` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/new-objects
    replace: 'new token #8 "Soldier" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1'
    with: 'new token #8 "Soldier" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2'
    check: 5

  - id: check-05/new-copy-without-cause
    about: "`new copy` lacks the cause that it requires."
    covers: [check.cause-missing]
    decisions: ["0023.1"]
    from: check-05/new-objects
    replace: 'new copy #9 of #1 "Bear Cub" "Bear Cub" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1'
    with: 'new copy #9 of #1 "Bear Cub" "Bear Cub" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2'
    check: 5

  - id: check-05/new-effect-without-cause
    about: "`new effect` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/new-objects
    replace: 'new effect #10 of #2 "Crusade" ? controller "B" by #2'
    with: 'new effect #10 of #2 "Crusade" ? controller "B"'
    check: 5

  - id: check-05/new-ability-with-cause
    about: "`new ability` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/new-objects
    replace: 'new ability #11 triggered of #2 "Crusade" ? controller "B" in stack from #10'
    with: 'new ability #11 triggered of #2 "Crusade" ? controller "B" in stack from #10 by #2'
    check: 5

  - id: check-05/new-ability-copy-without-cause
    about: An ability's `new copy` lacks the cause that it requires.
    covers: [check.cause-missing]
    decisions: ["0023.1"]
    from: check-05/new-objects
    replace: 'new copy #12 of #11 controller "B" in stack by #2'
    with: 'new copy #12 of #11 controller "B" in stack'
    check: 5

  - id: check-05/new-emblem-without-cause
    about: "`new emblem` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/new-objects
    replace: 'new emblem #13 ? owner "A" by #1'
    with: 'new emblem #13 ? owner "A"'
    check: 5

  - id: check-05/roll-with-cause
    about: "`roll` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/players
    replace: '"A" roll d20 7'
    with: '"A" roll d20 7 by #2'
    check: 5

  - id: check-05/choose-first-with-cause
    about: "`choose first` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/players
    replace: '"B" choose first "A"'
    with: '"B" choose first "A" by #2'
    check: 5

  - id: check-05/mulligan-with-cause
    about: "`mulligan` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/players
    replace: '"A" mulligan'
    with: '"A" mulligan by #2'
    check: 5

  - id: check-05/keep-with-cause
    about: "`keep` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/players
    replace: '"B" keep'
    with: '"B" keep by #2'
    check: 5

  - id: check-05/priority-with-cause
    about: "`priority` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/players
    replace: '"A" priority'
    with: '"A" priority by #2'
    check: 5

  - id: check-05/pass-with-cause
    about: "`pass` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/players
    replace: '"B" pass'
    with: '"B" pass by #2'
    check: 5

  - id: check-05/player-choose-without-cause
    about: A player's `choose` lacks the cause that it requires.
    covers: [check.cause-missing]
    from: check-05/players
    replace: " by rule:sba"
    with: ""
    check: 5

  - id: check-05/search-without-cause
    about: "`search` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: '"B" search library by #2'
    with: '"B" search library'
    check: 5

  - id: check-05/shuffle-without-cause
    about: "`shuffle` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: '"B" shuffle by #2'
    with: '"B" shuffle'
    check: 5

  - id: check-05/add-without-cause
    about: "`add` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: '"A" add {R}{G} by #1'
    with: '"A" add {R}{G}'
    check: 5

  - id: check-05/pay-without-cause
    about: "`pay` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: " by cost:#3"
    with: ""
    check: 5

  - id: check-05/lose-mana-without-cause
    about: "`lose-mana` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: " by rule:empty-pool"
    with: ""
    check: 5

  - id: check-05/life-without-cause
    about: "`life` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: '"B" life 20 -> 18 by #1'
    with: '"B" life 20 -> 18'
    check: 5

  - id: check-05/poison-without-cause
    about: "`poison` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: '"A" poison 0 -> 1 by #2'
    with: '"A" poison 0 -> 1'
    check: 5

  - id: check-05/player-counters-without-cause
    about: A player's `counters` lacks the cause that it requires.
    covers: [check.cause-missing]
    from: check-05/players
    replace: '"B" counters "energy" 0 -> 2 by #2'
    with: '"B" counters "energy" 0 -> 2'
    check: 5

  - id: check-05/day-without-cause
    about: "`day` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: "day by #2"
    with: "day"
    check: 5

  - id: check-05/night-without-cause
    about: "`night` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: " by rule:day-night"
    with: ""
    check: 5

  - id: check-05/deck-with-cause
    about: "`deck` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: 'deck "A"'
    with: 'deck "A" by ?'
    check: 5

  - id: check-05/deck-entry-with-cause
    about: A deck entry has a cause, and takes none.
    covers: [check.cause-needless]
    from: check-05/structure
    replace: 'main 60 "Forest"'
    with: 'main 60 "Forest" by ?'
    check: 5

  - id: check-05/pregame-with-cause
    about: "`pregame` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: "pregame"
    with: "pregame by ?"
    check: 5

  - id: check-05/keyframe-with-cause
    about: "`keyframe` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: "0:03   keyframe"
    with: "0:03   keyframe by ?"
    check: 5

  - id: check-05/turn-with-cause
    about: "`turn` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: 'turn 1 "A"'
    with: 'turn 1 "A" by ?'
    check: 5

  - id: check-05/step-with-cause
    about: A step has a cause, and takes none.
    covers: [check.cause-needless]
    from: check-05/structure
    replace: "upkeep"
    with: "upkeep by ?"
    check: 5

  - id: check-05/stack-with-cause
    about: "`stack` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: "  stack"
    with: "  stack by ?"
    check: 5

  - id: check-05/incomplete-with-cause
    about: "`incomplete` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: 'incomplete "end"'
    with: 'incomplete "end" by ?'
    check: 5

  - id: check-05/player-entry-with-cause
    about: A player's keyframe entry has a cause, and takes none.
    covers: [check.cause-needless]
    from: check-05/structure
    replace: '0:03     player "B" life 20 poison 0 library 50'
    with: '0:03     player "B" life 20 poison 0 library 50 by ?'
    check: 5

  - id: check-05/round-clock-with-cause
    about: "`round-clock` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: "round-clock 50:00"
    with: "round-clock 50:00 by ?"
    check: 5

  - id: check-05/day-entry-with-cause
    about: "`day` in a keyframe has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: " day"
    with: " day by ?"
    check: 5

  - id: check-05/night-entry-with-cause
    about: "`night` in a keyframe has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: "0:03     night"
    with: "0:03     night by ?"
    check: 5

  - id: check-05/object-entry-with-cause
    about: An object's keyframe entry has a cause, and takes none.
    covers: [check.cause-needless]
    from: check-05/structure
    replace: '#1 "Forest" hand "A"'
    with: '#1 "Forest" hand "A" by ?'
    check: 5

  - id: check-05/effect-entry-with-cause
    about: An effect's keyframe entry has a cause, and takes none.
    covers: [check.cause-needless]
    from: check-05/structure
    replace: '#2 effect of #1 "Forest" ? controller "A"'
    with: '#2 effect of #1 "Forest" ? controller "A" by ?'
    check: 5

  - id: check-05/concede-with-cause
    about: "`concede` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/conceding
    replace: "concede"
    with: "concede by source:disconnect"
    check: 5

  - id: check-05/lose-without-cause
    about: "`lose` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/losing
    replace: " by source:clock"
    with: ""
    check: 5

  - id: check-05/win-without-cause
    about: "`win` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/winning
    replace: " by source:disconnect"
    with: ""
    check: 5

  - id: check-05/game-draw-without-cause
    about: "`game-draw` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/drawing
    replace: " by rule:sba"
    with: ""
    check: 5
