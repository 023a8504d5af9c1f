scene: main
cases:
  - id: check-05/permanents
    about: Statements about permanents, each with a cause just where it needs one.
    covers: [check.cause-missing, check.cause-needless]
    lines: |
      0:01     new hidden #5 owner "B" in exile
      0:01     #5 untracked
      0:01     #1 "Bear Cub" tap by #2
      0:01     #1 "Bear Cub" untap by #2
      0:01     #2 "Crusade" attach #1 "Bear Cub" by #2
      0:01     #2 "Crusade" unattach by #1
      0:01     #1 "Bear Cub" goad by #2
      0:01     #1 "Bear Cub" end-goad "B" by rule:duration
      0:01     #2 "Crusade" control "A" by #1
      0:01     #1 "Bear Cub" counters "oil" 0 -> 1 by #2
      0:01     #1 "Bear Cub" pt 2/2 -> 3/4 by #2
      0:01     #2 "Crusade" types enchantment -> artifact by #1
      0:01     #1 "Bear Cub" transform by #2
      0:01     #2 "Crusade" become-copy #1 "Bear Cub" by #1

  - id: check-05/combat
    about: Statements of combat, each with a cause just where it needs one.
    covers: [check.cause-missing, check.cause-needless]
    lines: |
      0:01     new hidden #5 owner "B" in exile
      0:01     #5 untracked
      0:01     new card #6 "Wall" owner "B" in battlefield types creature pt 0/4
      0:01     #1 "Bear Cub" attack #2 "Crusade"
      0:01     #6 "Wall" block #1 "Bear Cub"
      0:01     #1 "Bear Cub" damage #6 "Wall" 2 by rule:combat-damage

  - id: check-05/cards
    about: Statements about cards, each with a cause just where it needs one.
    covers: [check.cause-missing, check.cause-needless]
    lines: |
      0:01     new hidden #5 owner "B" in exile
      0:01     #5 untracked
      0:01     new card #6 "Forest" owner "A" in hand
      0:01     new card #7 "Gray Ogre" owner "A" in hand
      0:01     #6 "Forest" play from hand types land
      0:01     #3 "Shock" reveal by #2
      0:01     #3 "Shock" look "B" by #2
      0:01     #3 "Shock" special plot
      0:01     #3 "Shock" move hand -> exile with #2 by #2
      0:01     #7 "Gray Ogre" move hand -> battlefield attacking #2 "Crusade" types creature pt 2/2 by #1
      0:01     #4 identify "Opt"
      0:01     "B" choose object #2 "Crusade" by rule:sba
      0:01     #6 "Forest" untracked
      0:01     #7 "Gray Ogre" cease by rule:sba

  - id: check-05/spells
    about: Statements about spells, each with a cause just where it needs one.
    covers: [check.cause-missing, check.cause-needless]
    lines: |
      0:01     new hidden #5 owner "B" in exile
      0:01     #5 untracked
      0:01     new card #6 "Opt" owner "B" in stack
      0:01     new card #7 "Fog" owner "B" in stack
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose object #2 "Crusade"
      0:01     #3 "Shock" target #1 "Bear Cub"
      0:01     #3 "Shock" cost {R} -> {1}{R} by #2
      0:01     #6 "Opt" countered by #3
      0:01     #3 "Shock" resolve
      0:01     #3 "Shock" move stack -> graveyard by rule:resolve
      0:01     #7 "Fog" fizzle

  - id: check-05/new-objects
    about: New objects of each kind, each with a cause just where it needs one.
    covers: [check.cause-missing, check.cause-needless]
    lines: |
      0:01     new hidden #5 owner "B" in exile
      0:01     #5 untracked
      0:01     new card #6 "Gray Ogre" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2
      0:01     new hidden #7 owner "B" in hand
      0:01     new token #8 "Soldier" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1
      0:01     new copy #9 of #1 "Bear Cub" "Bear Cub" owner "A" in battlefield attacking #2 "Crusade" types creature pt 2/2 by #1
      0:01     new effect #10 of #2 "Crusade" ? controller "B" by #2
      0:01     new ability #11 triggered of #2 "Crusade" ? controller "B" in stack from #10
      0:01     new copy #12 of #11 controller "B" in stack by #2
      0:01     new emblem #13 ? owner "A" by #1

  - id: check-05/players
    about: Statements by players, each with a cause just where it needs one.
    covers: [check.cause-missing, check.cause-needless]
    lines: |
      0:01     new hidden #5 owner "B" in exile
      0:01     #5 untracked
      0:01     "A" roll d20 7
      0:01     "B" choose first "A"
      0:01     "A" mulligan
      0:01     "B" keep
      0:02     "A" priority
      0:02     "B" pass
      0:02     "A" choose number 3 by rule:sba
      0:02     "B" search library by #2
      0:02     "B" shuffle by #2
      0:02     "A" add {R}{G} by #1
      0:02     "A" pay {R} by cost:#3
      0:02     "A" lose-mana {G} by rule:empty-pool
      0:02     "B" life 20 -> 18 by #1
      0:02     "A" poison 0 -> 1 by #2
      0:02     "B" counters "energy" 0 -> 2 by #2
      0:02     day by #2
      0:02     night by rule:day-night

  - id: check-05/structure
    about: The lines that hold others, and their entries, have no cause.
    covers: [check.cause-needless]
    scene: body
    lines: |
      0:01 deck "A"
      0:01   main 60 "Forest"
      0:02 pregame
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     round-clock 50:00
      0:02     day
      0:02   new card #1 "Forest" owner "A" in hand
      0:02   new effect #2 of #1 "Forest" ? controller "A" by #1
      0:02   night by #1
      0:03 turn 1 "A"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     night
      0:03     #1 "Forest" hand "A"
      0:03     #2 effect of #1 "Forest" ? controller "A"
      0:03   upkeep
      0:03     new ability #3 triggered of #1 "Forest" ? controller "A" in stack
      0:04     "A" priority
      0:04       stack
      0:04         #3 triggered of #1 "Forest" ? controller "A"
      0:04     incomplete "end"
      *

  - id: check-05/conceding
    about: A concession has no cause.
    covers: [check.cause-needless]
    scene: ending
    tags: |
      [Result "0-1"]
    lines: |
      0:01   "A" concede
      0-1

  - id: check-05/losing
    about: A loss has a cause.
    covers: [check.cause-missing]
    scene: ending
    tags: |
      [Result "0-1"]
    lines: |
      0:01   "A" lose by source:clock
      0-1

  - id: check-05/winning
    about: A win has a cause.
    covers: [check.cause-missing]
    scene: ending
    tags: |
      [Result "1-0"]
    lines: |
      0:01   "A" win by source:disconnect
      1-0

  - id: check-05/drawing
    about: A draw has a cause.
    covers: [check.cause-missing]
    scene: ending
    tags: |
      [Result "1/2-1/2"]
    lines: |
      0:01   game-draw by rule:sba
      1/2-1/2
