scene: main
cases:
  - id: history/legend-rule-newest-goes
    about: >-
      From Legends to Champions of Kamigawa, the newer of two legends went, whoever controlled it, and nobody chose.
    covers: [writer.legend-rule, replay.play-cast]
    lines: |
      0:01     new card #5 "Lin Sivvi, Defiant Hero" owner "B" in battlefield types creature pt 1/3
      0:01     new card #6 "Lin Sivvi, Defiant Hero" owner "A" in hand
      0:01     #6 "Lin Sivvi, Defiant Hero" cast from hand
      0:01     #6 "Lin Sivvi, Defiant Hero" resolve
      0:01     #6 "Lin Sivvi, Defiant Hero" move stack -> battlefield types creature pt 1/3 by rule:resolve
      0:01     #6 "Lin Sivvi, Defiant Hero" move battlefield -> graveyard by rule:sba

  - id: history/legend-rule-both-go
    about: From Champions of Kamigawa to Magic 2014, both legends went, whoever controlled them.
    covers: [writer.legend-rule, replay.play-cast]
    lines: |
      0:01     new card #5 "Umezawa's Jitte" owner "B" in battlefield types artifact
      0:01     new card #6 "Umezawa's Jitte" owner "A" in hand
      0:01     #6 "Umezawa's Jitte" cast from hand
      0:01     #6 "Umezawa's Jitte" resolve
      0:01     #6 "Umezawa's Jitte" move stack -> battlefield types artifact by rule:resolve
      0:01     #5 "Umezawa's Jitte" move battlefield -> graveyard by rule:sba
      0:01     #6 "Umezawa's Jitte" move battlefield -> graveyard by rule:sba

  - id: history/legend-rule-player-chooses
    about: Since Magic 2014, a player with two legends chooses one to keep, and the opponent's stays.
    covers: [writer.legend-rule, statement.player-choose]
    decisions: ["0020.4"]
    lines: |
      0:01     new card #5 "Umezawa's Jitte" owner "B" in battlefield types artifact
      0:01     new card #6 "Umezawa's Jitte" owner "A" in battlefield tapped types artifact
      0:01     new card #7 "Umezawa's Jitte" owner "A" in hand
      0:01     #7 "Umezawa's Jitte" cast from hand
      0:01     #7 "Umezawa's Jitte" resolve
      0:01     #7 "Umezawa's Jitte" move stack -> battlefield types artifact by rule:resolve
      0:01     "A" choose object #7 "Umezawa's Jitte" by rule:sba
      0:01     #6 "Umezawa's Jitte" move battlefield -> graveyard by rule:sba

  - id: history/revised-protection
    about: Under Revised Edition rules, protection reduces damage to 0, which is written as an amount of 0.
    covers: [statement.damage, replay.no-effect]
    lines: |
      0:01     new card #5 "Zombie Master" owner "A" in battlefield types creature pt 2/3
      0:01     new card #6 "White Knight" owner "B" in battlefield types creature pt 2/2
      0:01   declare-attackers
      0:01     #5 "Zombie Master" attack "B"
      0:01     #5 "Zombie Master" tap by rule:declare-attackers
      0:01   declare-blockers
      0:01     #6 "White Knight" block #5 "Zombie Master"
      0:01   combat-damage
      0:01     #6 "White Knight" damage #5 "Zombie Master" 2 by rule:combat-damage
      0:01     #5 "Zombie Master" damage #6 "White Knight" 0 by rule:combat-damage replacement #6 {protection from black}

  - id: history/revised-bury
    about: Burying is a move to the graveyard with no `as`.
    covers: [statement.move]
    lines: |
      0:01     new card #5 "Terror" owner "B" in hand
      0:01     #5 "Terror" cast from hand
      0:01     #5 "Terror" target #1 "Bear Cub"
      0:01     #5 "Terror" resolve
      0:01     #1 "Bear Cub" move battlefield -> graveyard by #5 {buried}
      0:01     #5 "Terror" move stack -> graveyard by rule:resolve

  - id: history/revised-sacrifice-then-countered
    about: A creature sacrificed for a spell stays in the graveyard when an interrupt counters that spell.
    covers: [replay.no-effect, statement.countered]
    lines: |
      0:01     new card #5 "Sacrifice" owner "A" in hand
      0:01     #5 "Sacrifice" cast from hand
      0:01     #1 "Bear Cub" move battlefield -> graveyard as sacrifice by cost:#5
      0:01     #4 identify "Counterspell"
      0:01     #4 "Counterspell" cast from hand {an interrupt}
      0:01     #4 "Counterspell" target #5 "Sacrifice"
      0:01     #4 "Counterspell" resolve
      0:01     #5 "Sacrifice" countered by #4
      0:01     #5 "Sacrifice" move stack -> graveyard by #4
      0:01     #4 "Counterspell" move stack -> graveyard by rule:resolve

  - id: history/revised-below-one-life
    about: Under Revised Edition rules, a player falls below 1 life, casts a spell in the same phase, and lives.
    covers: [replay.sets-game, check.old-life]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 3 "A"
      0:02   keyframe
      0:02     player "A" life 2 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   precombat-main
      0:02     #4 identify "Lightning Bolt"
      0:02     #4 "Lightning Bolt" cast from hand
      0:02     #4 "Lightning Bolt" target "A"
      0:02     #4 "Lightning Bolt" resolve
      0:02     #4 "Lightning Bolt" damage "A" 3 by #4
      0:02     "A" life 2 -> -1 by #4
      0:02     #4 "Lightning Bolt" move stack -> graveyard by rule:resolve
      0:02     new card #5 "Stream of Life" owner "A" in hand
      0:02     #5 "Stream of Life" cast from hand
      0:02     #5 "Stream of Life" choose x 4
      0:02     #5 "Stream of Life" target "A"
      0:02     #5 "Stream of Life" resolve
      0:02     "A" life -1 -> 3 by #5
      0:02     #5 "Stream of Life" move stack -> graveyard by rule:resolve
      0:02   end
