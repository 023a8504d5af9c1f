scene: main
cases:
  - id: check-07-effects/listed
    about: An effect's entry has its source, text and controller.
    covers: [check.keyframe-effect, check.keyframe-effects]
    decisions: ["0044.1"]
    lines: |
      0:01     new card #5 "Crusade" owner "A" in battlefield types enchantment
      0:01     new effect #6 of #2 "Crusade" "Gain 1 life." controller "B" by #2
      0:01     new effect #7 of #1 "Bear Cub" ? controller "A" by #1
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 "Crusade" battlefield "A" types enchantment
      0:02     #6 effect of #2 "Crusade" "Gain 1 life." controller "B"
      0:02     #7 effect of #1 "Bear Cub" ? controller "A"
      0:02   upkeep

  - id: check-07-effects/renamed-source
    about: An effect's source compares by ID, so it may have gained a name since.
    covers: [check.keyframe-effect]
    lines: |
      0:01     new effect #5 of #4 ? controller "B" by #4
      0:01     #4 identify "Fog"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 "Fog" hand "B"
      0:02     #5 effect of #4 "Fog" ? controller "B"
      0:02   upkeep

  - id: check-07-effects/texts-are-exact
    about: A keyframe repeats a face, an empty text and other texts exactly.
    covers: [check.keyframe-effect, check.keyframe-object]
    lines: |
      0:01     new effect #5 of #2 "Crusade" "" controller "B" by #2
      0:01     new effect #6 of #2 "Crusade" "Gain 1 life." controller "B" by #2
      0:01     new card #7 "Delver // Insect" owner "A" in battlefield face "Insect" types land
      0:01     new emblem #8 "Draw." owner "A" by #1
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 effect of #2 "Crusade" "" controller "B"
      0:02     #6 effect of #2 "Crusade" "Gain 1 life." controller "B"
      0:02     #7 "Delver // Insect" battlefield "A" face "Insect" types land
      0:02     #8 command "A" emblem "Draw."
      0:02   untap
