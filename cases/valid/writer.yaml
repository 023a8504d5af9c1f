scene: main
cases:
  - id: writer/no-choice
    about: A trigger with no legal choice ceases straight after its `new` line.
    covers: [writer.no-choice]
    decisions: ["0020.2"]
    lines: |
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     #5 cease by rule:no-choice

  - id: writer/no-choice-not-straight-after-new
    about: Another line stands between the trigger's `new` and its removal.
    covers: [writer.no-choice]
    from: writer/no-choice
    replace: |
      0:01     #5 cease by rule:no-choice
    with: |
      0:01     "A" pass
      0:01     #5 cease by rule:no-choice
    warns: [{rule: writer.no-choice, at: "#5 cease by rule:no-choice"}]

  - id: writer/no-choice-after-another-new
    about: The `new` line before the removal is another trigger's.
    covers: [writer.no-choice]
    from: writer/no-choice
    replace: |
      0:01     #5 cease by rule:no-choice
    with: |
      0:01     new ability #6 triggered of #2 "Crusade" ? controller "B" in stack
      0:01     #5 cease by rule:no-choice
    warns: [{rule: writer.no-choice, at: "#5 cease by rule:no-choice"}]

  - id: writer/no-choice-of-activated-ability
    about: The ability removed for want of a choice is not a triggered one.
    covers: [writer.no-choice]
    from: writer/no-choice
    replace: "triggered"
    with: "activated"
    warns: [{rule: writer.no-choice, at: "#5 cease by rule:no-choice"}]

  - id: writer/no-choice-of-card
    about: What is removed for want of a choice is not an ability.
    covers: [writer.no-choice]
    from: writer/no-choice
    replace: "#5 cease"
    with: '#3 "Shock" cease'
    warns: [{rule: writer.no-choice}]

  - id: writer/intervening-if
    about: A trigger with a false intervening "if" ceases straight after its `resolve`.
    covers: [writer.intervening-if]
    decisions: ["0020.2"]
    lines: |
      0:01     new ability #5 triggered of #2 "Crusade" ? controller "B" in stack
      0:01     new ability #6 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     #6 resolve
      0:01     #6 cease by rule:intervening-if

  - id: writer/intervening-if-without-resolve
    about: The trigger ceases with no `resolve`.
    covers: [writer.intervening-if]
    from: writer/intervening-if
    replace: |
      0:01     #6 resolve
    with: ""
    warns: [{rule: writer.intervening-if}]

  - id: writer/intervening-if-not-straight-after-resolve
    about: The trigger does something between its `resolve` and its removal.
    covers: [writer.intervening-if]
    from: writer/intervening-if
    replace: |
      0:01     #6 cease by rule:intervening-if
    with: |
      0:01     "A" life 20 -> 21 by #6
      0:01     #6 cease by rule:intervening-if
    warns: [{rule: writer.intervening-if, at: "#6 cease by rule:intervening-if"}]

  - id: writer/intervening-if-after-another-resolve
    about: The `resolve` before the removal is another trigger's.
    covers: [writer.intervening-if]
    from: writer/intervening-if
    replace: "#6 cease"
    with: "#5 cease"
    warns: [{rule: writer.intervening-if}]

  - id: writer/intervening-if-of-activated-ability
    about: The ability removed by its intervening "if" is not a triggered one.
    covers: [writer.intervening-if]
    from: writer/intervening-if
    replace: "#6 triggered"
    with: "#6 activated"
    warns: [{rule: writer.intervening-if, at: "#6 cease by rule:intervening-if"}]

  - id: writer/attackers-tap
    about: Two attackers are declared, and then both are tapped by the rule.
    covers: [writer.attacker-tap, writer.known-cause]
    decisions: ["0020.3"]
    lines: |
      0:01     new card #5 "Gray Ogre" owner "A" in battlefield types creature pt 2/2
      0:01   declare-attackers
      0:01     #1 "Bear Cub" attack "B"
      0:01     #5 "Gray Ogre" attack "B"
      0:01     #1 "Bear Cub" tap by rule:declare-attackers
      0:01     #5 "Gray Ogre" tap by rule:declare-attackers

  - id: writer/declare-attackers-tap-without-attack
    about: A creature that did not attack is tapped as an attacker.
    covers: [writer.attacker-tap]
    from: writer/attackers-tap
    replace: |
      0:01     #5 "Gray Ogre" attack "B"
    with: ""
    warns: [{rule: writer.attacker-tap, at: '#5 "Gray Ogre" tap by rule:declare-attackers'}]

  - id: writer/declare-attackers-tap-before-attack
    about: The attacker's tap comes before its `attack`.
    covers: [writer.attacker-tap]
    from: writer/attackers-tap
    replace: |
      0:01     #5 "Gray Ogre" attack "B"
      0:01     #1 "Bear Cub" tap by rule:declare-attackers
      0:01     #5 "Gray Ogre" tap by rule:declare-attackers
    with: |
      0:01     #5 "Gray Ogre" tap by rule:declare-attackers
      0:01     #5 "Gray Ogre" attack "B"
    warns: [{rule: writer.attacker-tap}]

  - id: writer/declare-attackers-tap-in-later-step
    about: The attacker's tap comes a step after its `attack`.
    covers: [writer.attacker-tap]
    from: writer/attackers-tap
    replace: |
      0:01     #5 "Gray Ogre" tap by rule:declare-attackers
    with: |
      0:01   declare-blockers
      0:01     #5 "Gray Ogre" tap by rule:declare-attackers
    warns: [{rule: writer.attacker-tap, at: '#5 "Gray Ogre" tap by rule:declare-attackers'}]

  - id: writer/second-attacker-tapped-by-unknown
    about: The second attacker is tapped `by ?`.
    covers: [writer.known-cause]
    from: writer/attackers-tap
    replace: '#5 "Gray Ogre" tap by rule:declare-attackers'
    with: '#5 "Gray Ogre" tap by ?'
    warns: [{rule: writer.known-cause}]

  - id: writer/unknown-tap-after-priority
    about: Once a player has had priority, an attacker may be tapped `by ?`.
    covers: [writer.known-cause]
    lines: |
      0:01   declare-attackers
      0:01     #1 "Bear Cub" attack "B"
      0:02     "A" priority
      0:02     #1 "Bear Cub" tap by ?

  - id: writer/unknown-tap-before-priority
    about: With no `priority` before it, the same tap warns.
    covers: [writer.known-cause]
    from: writer/unknown-tap-after-priority
    replace: |
      0:02     "A" priority
    with: ""
    warns: [{rule: writer.known-cause}]

  - id: writer/unknown-tap-of-bystander
    about: A permanent that did not attack may be tapped `by ?` while attackers are declared.
    covers: [writer.known-cause]
    lines: |
      0:01   declare-attackers
      0:01     #1 "Bear Cub" attack "B"
      0:01     #2 "Crusade" tap by ?

  - id: writer/unknown-tap-in-later-step
    about: An attacker may be tapped `by ?` in a later step.
    covers: [writer.known-cause]
    lines: |
      0:01   declare-attackers
      0:01     #1 "Bear Cub" attack "B"
      0:01   declare-blockers
      0:01     #1 "Bear Cub" tap by ?

  - id: writer/player-choice
    about: A player's own choice has a rule as its cause, and `choose first` has none.
    covers: [writer.player-choice]
    decisions: ["0020.4"]
    lines: |
      0:01     "B" choose first "A"
      0:01     "B" choose object #2 "Crusade" by rule:replacement-order

  - id: writer/player-choice-by-object
    about: A player's own choice is caused by an object.
    covers: [writer.player-choice]
    from: writer/player-choice
    replace: "rule:replacement-order"
    with: "#1"
    warns: [{rule: writer.player-choice}]

  - id: writer/player-choice-by-cost
    about: A player's own choice is caused by a cost.
    covers: [writer.player-choice]
    from: writer/player-choice
    replace: "rule:replacement-order"
    with: "cost:#3"
    warns: [{rule: writer.player-choice}]

  - id: writer/player-choice-by-player
    about: A player's own choice is caused by a player.
    covers: [writer.player-choice]
    from: writer/player-choice
    replace: "rule:replacement-order"
    with: '"A"'
    warns: [{rule: writer.player-choice}]

  - id: writer/player-choice-by-source
    about: A player's own choice is caused by the clock.
    covers: [writer.player-choice]
    from: writer/player-choice
    replace: "rule:replacement-order"
    with: "source:clock"
    warns: [{rule: writer.player-choice}]

  - id: writer/player-choice-by-unknown
    about: A player's own choice has an unknown cause.
    covers: [writer.player-choice]
    from: writer/player-choice
    replace: "rule:replacement-order"
    with: "?"
    warns: [{rule: writer.player-choice}]

  - id: writer/prevented
    about: Prevented damage to a creature names the prevention effect's source.
    covers: [writer.prevented]
    decisions: ["0020.6"]
    lines: |
      0:01     #3 "Shock" damage #1 "Bear Cub" 2 prevented by #3 replacement #2

  - id: writer/prevented-without-replacement
    about: Prevented damage does not say what prevented it.
    covers: [writer.prevented]
    from: writer/prevented
    replace: " replacement #2"
    with: ""
    warns: [{rule: writer.prevented}]

  - id: writer/legend-put-away
    about: The legends that are not kept are put into the graveyard, with no `as`.
    covers: [writer.legend-rule]
    decisions: ["0020.4"]
    lines: |
      0:01     new card #5 "Mox Opal" owner "A" in battlefield types artifact
      0:01     new card #6 "Mox Opal" owner "A" in battlefield types artifact
      0:01     new card #7 "Mox Opal" owner "A" in battlefield types artifact
      0:01     "A" choose object #7 "Mox Opal" by rule:sba
      0:01     #5 "Mox Opal" move battlefield -> graveyard by rule:sba
      0:01     #6 "Mox Opal" move battlefield -> graveyard by rule:sba

  - id: writer/legend-destroyed
    about: The legend rule is written as destroying.
    covers: [writer.legend-rule]
    from: writer/legend-put-away
    replace: '#5 "Mox Opal" move battlefield -> graveyard'
    with: '#5 "Mox Opal" move battlefield -> graveyard as destroy'
    warns: [{rule: writer.legend-rule}]

  - id: writer/legend-sacrificed
    about: The legend rule is written as a sacrifice.
    covers: [writer.legend-rule]
    from: writer/legend-put-away
    replace: '#5 "Mox Opal" move battlefield -> graveyard'
    with: '#5 "Mox Opal" move battlefield -> graveyard as sacrifice'
    warns: [{rule: writer.legend-rule}]

  - id: writer/legend-second-destroyed
    about: The second legend to go is written as destroyed.
    covers: [writer.legend-rule]
    from: writer/legend-put-away
    replace: '#6 "Mox Opal" move battlefield -> graveyard'
    with: '#6 "Mox Opal" move battlefield -> graveyard as destroy'
    warns: [{rule: writer.legend-rule}]

  - id: writer/legend-bystander-destroyed
    about: A permanent of another name may be destroyed straight after the choice.
    covers: [writer.legend-rule]
    from: writer/legend-put-away
    replace: |
      0:01     #5 "Mox Opal" move battlefield -> graveyard by rule:sba
    with: |
      0:01     #1 "Bear Cub" move battlefield -> graveyard as destroy by rule:sba
      0:01     #5 "Mox Opal" move battlefield -> graveyard by rule:sba

  - id: writer/vigilance
    about: An attack with no tap never warns, since the attacker may have vigilance.
    covers: [writer.vigilance]
    decisions: ["0020.3"]
    lines: |
      0:01     new card #5 "Serra Angel" owner "A" in battlefield types creature pt 4/4
      0:01   declare-attackers
      0:01     #5 "Serra Angel" attack "B"
      0:02     "A" priority

  - id: writer/lore-by-unknown
    about: A lore counter `by ?` never warns, since it may not be the turn's.
    covers: [writer.lore]
    lines: |
      0:01     new card #5 "History of Benalia" owner "A" in battlefield types enchantment
      0:01     #5 "History of Benalia" counters "lore" 0 -> 1 by ?

  - id: writer/attack-without-damage
    about: An unblocked attack with no `damage` line never warns, since no reader can tell that one is missing.
    covers: [writer.completely-prevented]
    lines: |
      0:01   declare-attackers
      0:01     #1 "Bear Cub" attack "B"
      0:01     #1 "Bear Cub" tap by rule:declare-attackers
      0:01   combat-damage

  - id: writer/less-damage-without-replacement
    about: Less damage than the attacker's power, with no `replacement`, never warns.
    covers: [writer.partly-prevented]
    lines: |
      0:01   combat-damage
      0:01     #1 "Bear Cub" damage "B" 1 by rule:combat-damage

  - id: writer/aura-by-unknown
    about: An `attach` with another cause never warns, since no reader knows what is an Aura.
    covers: [writer.aura]
    lines: |
      0:01     new card #5 "Rancor" owner "A" in battlefield types enchantment
      0:01     #5 "Rancor" attach #1 "Bear Cub" by ?

  - id: writer/deck-in-order
    about: Deck entries are `main` and then `side`, each by name and then by source ID as text.
    covers: [writer.deck-order]
    scene: deck
    lines: |
      0:00 deck "A"
      0:00   main 20 "Forest"
      0:00   main 4 "Opt"
      0:00   main 2 ? src arena:10
      0:00   main 1 ? src arena:9
      0:00   side 3 "Duress"
      0:00   side 2 "Fog"

  - id: writer/mana-in-order
    about: Mana is written in WUBRGC order.
    covers: [writer.mana-order]
    decisions: ["0006.1"]
    lines: |
      0:01     "A" add {W}{U}{B}{R}{G}{C} by #1
      0:01     "A" pay {W}{G} by cost:#3
      0:01     "A" lose-mana {U}{C} by rule:empty-pool

  - id: writer/counters-in-order
    about: A keyframe's counters are in code point order, once each, and above zero.
    covers: [writer.counter-order]
    lines: |
      0:01     #1 "Bear Cub" counters "stun" 0 -> 1 by #2
      0:01     #1 "Bear Cub" counters "oil" 0 -> 2 by #2
      0:01     "A" counters "rad" 0 -> 3 by #2
      0:01     "A" counters "energy" 0 -> 4 by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40 counters "energy" 4 counters "rad" 3
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2 counters "oil" 2 counters "stun" 1
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: writer/counters-after-gap
    about: A keyframe that ends a suspension gives an object counters.
    covers: [writer.counter-order]
    scene: resync
    lines: |
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2 counters "oil" 2

  - id: writer/clauses-in-their-zones
    about: Places go with a library, entering clauses with the battlefield, and `with` with exile.
    covers: [writer.clause-zone, writer.position]
    lines: |
      0:01     new hidden #5 owner "B" in library top 1
      0:01     new token #6 "Soldier" owner "A" in battlefield tapped types creature pt 2/2 by #2
      0:01     #3 "Shock" move hand -> library bottom by #2
      0:01     #1 "Bear Cub" move battlefield -> exile with #2 by #2

  - id: writer/entries-in-their-zones
    about: A keyframe gives a position in a library, and `with` in exile.
    covers: [writer.clause-zone, writer.position]
    scene: resync
    lines: |
      0:01     #1 "Bear Cub" exile with #2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #4 library "B" bottom 1

  - id: writer/known-players
    about: Owners, controllers and targeted players are in the game, and a `replacement` has been introduced.
    covers: [writer.known-player, writer.replacement]
    lines: |
      0:01     new hidden #5 owner "B" in hand
      0:01     new ability #6 activated of #1 "Bear Cub" ? controller "A" in stack
      0:01     #6 target "B"
      0:01     #1 "Bear Cub" damage "B" 1 by #6 replacement #2
      0:01     #1 "Bear Cub" attack "B"
      0:01     new token #7 "Soldier" owner "A" in battlefield attacking "B" types creature pt 2/2 by #6

  - id: writer/keyframes-first
    about: The pregame and the turn start with a keyframe that has both players.
    covers: [writer.keyframe, writer.date]
    scene: body
    lines: |
      0:01 deck "A" unknown
      0:02 pregame
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:03 turn 1 "A"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03   upkeep
      0:03     incomplete "end"
      *

  - id: writer/date-unknown
    about: The date may be `?`.
    covers: [writer.date]
    from: writer/keyframes-first
    replace: "2026.12.31"
    with: "?"
