scene: main
cases:
  - id: cause/object
    about: A cause may be an object, by its ID alone.
    covers: [line.cause, line.ending]
    lines: |
      0:01     #1 "Bear Cub" tap by #2

  - id: cause/player
    about: A cause may be a player.
    covers: [line.cause]
    lines: |
      0:01     #1 "Bear Cub" tap by "B"

  - id: cause/unknown
    about: A cause may be unknown.
    covers: [line.cause]
    lines: |
      0:01     #1 "Bear Cub" tap by ?

  - id: cause/cost
    about: A cause may be the cost of an object.
    covers: [line.cause, line.cost-id]
    decisions: ["0034.1"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #1 "Bear Cub" tap by cost:#3

  - id: cause/source-clock
    about: A game may be lost by `source:clock`.
    covers: [line.outside-cause, line.cause]
    scene: ending
    tags: |
      [Result "1-0"]
    lines: |
      0:01   "B" lose by source:clock
      1-0

  - id: cause/source-disconnect
    about: A game may be lost by `source:disconnect`.
    covers: [line.outside-cause, line.cause]
    scene: ending
    tags: |
      [Result "1-0"]
    lines: |
      0:01   "B" lose by source:disconnect
      1-0

  - id: cause/rule-opening-hand
    about: A card of the opening hand is drawn by `rule:opening-hand`.
    covers: [line.rule-name]
    scene: bare
    lines: |
      0:01   new hidden #1 owner "A" in library top 1
      0:01   #1 move library -> hand as draw by rule:opening-hand

  - id: cause/rule-mulligan
    about: A mulligan shuffles the library by `rule:mulligan`.
    covers: [line.rule-name]
    scene: bare
    lines: |
      0:01   "A" mulligan
      0:01   "A" shuffle by rule:mulligan

  - id: cause/rule-untap
    about: A permanent untaps by `rule:untap`.
    covers: [line.rule-name]
    lines: |
      0:01     #1 "Bear Cub" tap by #2
      0:01     #1 "Bear Cub" untap by rule:untap

  - id: cause/rule-draw
    about: The turn's card is drawn by `rule:draw`.
    covers: [line.rule-name]
    lines: |
      0:01     new hidden #5 owner "A" in library top 1
      0:01     #5 move library -> hand as draw by rule:draw

  - id: cause/rule-combat-damage
    about: An attacker deals damage by `rule:combat-damage`.
    covers: [line.rule-name]
    lines: |
      0:01   combat-damage
      0:01     #1 "Bear Cub" damage "B" 2 by rule:combat-damage

  - id: cause/rule-cleanup
    about: A card is discarded by `rule:cleanup`.
    covers: [line.rule-name]
    lines: |
      0:01   cleanup
      0:01     #3 "Shock" move hand -> graveyard as discard by rule:cleanup

  - id: cause/rule-empty-pool
    about: Unspent mana is lost by `rule:empty-pool`.
    covers: [line.rule-name]
    lines: |
      0:01     "A" add {G} by #1
      0:01     "A" lose-mana {G} by rule:empty-pool

  - id: cause/rule-resolve
    about: A resolved spell goes to the graveyard by `rule:resolve`.
    covers: [line.rule-name]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" resolve
      0:01     #3 "Shock" move stack -> graveyard by rule:resolve

  - id: cause/rule-fizzle
    about: A fizzled spell goes to the graveyard by `rule:fizzle`.
    covers: [line.rule-name]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" fizzle
      0:01     #3 "Shock" move stack -> graveyard by rule:fizzle

  - id: cause/rule-no-choice
    about: A trigger with no legal choice ceases by `rule:no-choice`.
    covers: [line.rule-name]
    decisions: ["0020.1"]
    lines: |
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     #5 cease by rule:no-choice

  - id: cause/rule-intervening-if
    about: A trigger whose condition is false ceases by `rule:intervening-if`.
    covers: [line.rule-name]
    decisions: ["0020.1"]
    lines: |
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     #5 resolve
      0:01     #5 cease by rule:intervening-if

  - id: cause/rule-declare-attackers
    about: An attacker taps by `rule:declare-attackers`.
    covers: [line.rule-name]
    decisions: ["0020.1"]
    lines: |
      0:01   declare-attackers
      0:01     #1 "Bear Cub" attack "B"
      0:01     #1 "Bear Cub" tap by rule:declare-attackers

  - id: cause/rule-lore
    about: A Saga gets its counter by `rule:lore`.
    covers: [line.rule-name]
    decisions: ["0020.1"]
    lines: |
      0:01     new card #5 "History of Benalia" owner "A" in battlefield types enchantment
      0:01     #5 "History of Benalia" counters "lore" 0 -> 1 by rule:lore

  - id: cause/rule-replacement-order
    about: A player orders replacement effects by `rule:replacement-order`.
    covers: [line.rule-name]
    decisions: ["0020.1"]
    lines: |
      0:01     "A" choose object #2 "Crusade" by rule:replacement-order

  - id: cause/rule-duration
    about: An effect ends by `rule:duration`.
    covers: [line.rule-name]
    decisions: ["0020.1", "0026.1"]
    lines: |
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:01     #5 cease by rule:duration

  - id: cause/rule-delayed-trigger
    about: A delayed trigger is used up by `rule:delayed-trigger`.
    covers: [line.rule-name]
    decisions: ["0020.1", "0026.1"]
    lines: |
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:01     #5 cease by rule:delayed-trigger

  - id: cause/rule-day-night
    about: Day turns to night by `rule:day-night`.
    covers: [line.rule-name]
    decisions: ["0020.1", "0026.1"]
    lines: |
      0:01     day by #2
      0:01     night by rule:day-night

  - id: cause/rule-sba
    about: A creature dies by `rule:sba`.
    covers: [line.rule-name]
    lines: |
      0:01     #1 "Bear Cub" move battlefield -> graveyard by rule:sba
