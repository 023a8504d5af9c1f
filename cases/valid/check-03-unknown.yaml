scene: main
cases:
  - id: check-03-unknown/permanents
    about: >-
      Statements about permanents name live objects, after an `incomplete` that suspends the checks on what they do.
    covers: [check.introduced, check.not-ended, check.name]
    lines: |
      0:01     incomplete "gap"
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

  - id: check-03-unknown/combat
    about: Statements of combat name live objects, after an `incomplete` that suspends the checks on what they do.
    covers: [check.introduced, check.not-ended, check.name]
    lines: |
      0:01     incomplete "gap"
      0:01     new hidden #5 owner "B" in exile
      0:01     #5 untracked
      0:01     new card #6 "Wall" owner "B" in battlefield types creature pt 0/4
      0:01     #1 "Bear Cub" attack #2 "Crusade"
      0:01     #6 "Wall" block #1 "Bear Cub"
      0:01     #1 "Bear Cub" damage #6 "Wall" 2 by rule:combat-damage

  - id: check-03-unknown/cards
    about: Statements about cards name live objects, after an `incomplete` that suspends the checks on what they do.
    covers: [check.introduced, check.not-ended, check.name]
    lines: |
      0:01     incomplete "gap"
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

  - id: check-03-unknown/spells
    about: Statements about spells name live objects, after an `incomplete` that suspends the checks on what they do.
    covers: [check.introduced, check.not-ended, check.name]
    lines: |
      0:01     incomplete "gap"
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

  - id: check-03-unknown/new-objects
    about: New objects of each kind name live objects, after an `incomplete` that suspends the checks on what they do.
    covers: [check.introduced, check.not-ended, check.name]
    lines: |
      0:01     incomplete "gap"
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

  - id: check-03-unknown/entries
    about: Entries name objects that have been introduced, after an `incomplete` that suspends their comparison.
    covers: [check.introduced, check.name]
    lines: |
      0:01     incomplete "gap"
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:01     #3 "Shock" cast from hand
      0:01     new ability #6 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:02     "A" priority
      0:02       stack
      0:02         #6 triggered of #1 "Bear Cub" ? controller "A" target #2 "Crusade"
      0:02         #3 "Shock" controller "A" target #1 "Bear Cub" object #2 "Crusade"
      0:03 turn 2 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" exile with #2
      0:03     #2 "Crusade" battlefield "B" types enchantment attached #1
      0:03     #4 hand "B"
      0:03     #5 effect of #2 "Crusade" ? controller "B"
      0:03   upkeep

  - id: check-03-unknown/first-keyframe
    about: The first keyframe lists no object, since none has been introduced.
    covers: [check.introduced, validate.first-keyframe]
    scene: bare
    lines: |
      0:01   "A" keep
