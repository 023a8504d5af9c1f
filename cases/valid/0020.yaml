scene: main
cases:
  - id: 0020/no-choice
    about: A trigger with no legal target ceases straight after its `new` line.
    covers: [writer.no-choice, statement.cease, line.rule-name]
    decisions: ["0020.1", "0020.2"]
    lines: |
      0:01     new ability #5 triggered of #1 "Bear Cub" "Destroy target artifact." controller "A" in stack
      0:01     #5 cease by rule:no-choice
      0:02     "A" priority

  - id: 0020/no-mode
    about: A modal trigger with no mode ceases, and the spell under it stays on the stack.
    covers: [writer.no-choice, statement.cease]
    decisions: ["0020.2"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     new ability #5 triggered of #2 "Crusade" "Choose one." controller "B" in stack
      0:01     #5 cease by rule:no-choice

  - id: 0020/intervening-if
    about: A trigger whose intervening "if" is false resolves, and then ceases.
    covers: [writer.intervening-if, statement.cease, line.rule-name]
    decisions: ["0020.1", "0020.2"]
    lines: |
      0:01     new ability #5 triggered of #2 "Crusade" "If you have no cards in hand, draw a card." controller "B" in stack
      0:01     #5 resolve
      0:01     #5 cease by rule:intervening-if

  - id: 0020/attack-then-tap
    about: An attacker is declared, and then tapped by the rule.
    covers: [writer.attacker-tap, writer.known-cause, line.rule-name]
    decisions: ["0020.1", "0020.3"]
    lines: |
      0:01   declare-attackers
      0:01     #1 "Bear Cub" attack "B"
      0:01     #1 "Bear Cub" tap by rule:declare-attackers

  - id: 0020/attacker-tapped-by-unknown
    about: An attacker tapped `by ?` is valid, and draws a warning.
    covers: [writer.known-cause]
    decisions: ["0020.3"]
    from: 0020/attack-then-tap
    replace: "rule:declare-attackers"
    with: "?"
    warns: [{rule: writer.known-cause}]

  - id: 0020/attack-does-not-tap
    about: An attacker with no `tap` line, as with vigilance, stays untapped.
    covers: [replay.no-effect, writer.vigilance]
    decisions: ["0020.3"]
    lines: |
      0:01   declare-attackers
      0:01     #1 "Bear Cub" attack "B"

  - id: 0020/vigilance-in-keyframe
    about: The next keyframe shows an attacker with no `tap` line untapped.
    covers: [check.keyframe-object, writer.vigilance]
    decisions: ["0020.3"]
    lines: |
      0:01   declare-attackers
      0:01     #1 "Bear Cub" attack "B"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: 0020/lore
    about: A Saga gets its lore counter by the rule.
    covers: [writer.lore, line.rule-name, replay.counters]
    decisions: ["0020.1"]
    lines: |
      0:01     new card #5 "History of Benalia" owner "A" in battlefield types enchantment
      0:01     #5 "History of Benalia" counters "lore" 0 -> 1 by rule:lore

  - id: 0020/lore-triggers-chapter
    about: A lore counter triggers the Saga's next chapter.
    covers: [writer.lore, line.rule-name]
    decisions: ["0020.1"]
    lines: |
      0:01     new card #5 "History of Benalia" owner "A" in battlefield types enchantment
      0:01     #5 "History of Benalia" counters "lore" 0 -> 1 by #5
      0:01     #5 "History of Benalia" counters "lore" 1 -> 2 by rule:lore
      0:01     new ability #6 triggered of #5 "History of Benalia" "Create a Knight token." controller "A" in stack

  - id: 0020/legend-rule
    about: A player chooses the legend to keep, by a rule, and the other goes to the graveyard.
    covers: [statement.player-choose, writer.player-choice, writer.legend-rule]
    decisions: ["0020.4"]
    lines: |
      0:01     new card #5 "Isamaru, Hound of Konda" owner "A" in battlefield types creature pt 2/2
      0:01     new card #6 "Isamaru, Hound of Konda" owner "A" in battlefield types creature pt 2/2
      0:01     "A" choose object #6 "Isamaru, Hound of Konda" by rule:sba
      0:01     #5 "Isamaru, Hound of Konda" move battlefield -> graveyard by rule:sba

  - id: 0020/replacement-order
    about: The affected player orders two replacement effects.
    covers: [statement.player-choose, writer.player-choice, line.rule-name]
    decisions: ["0020.1", "0020.4"]
    lines: |
      0:01     new card #5 "Furnace of Rath" owner "A" in battlefield types enchantment
      0:01     new card #6 "Urza's Armor" owner "B" in battlefield types artifact
      0:01     "B" choose object #6 "Urza's Armor" by rule:replacement-order
      0:01     #1 "Bear Cub" damage "B" 2 by rule:combat-damage replacement #6 replacement #5

  - id: 0020/look
    about: A player looks at a card, which stays as it was.
    covers: [statement.look, replay.no-effect]
    decisions: ["0020.5", "0046.1"]
    lines: |
      0:01     #3 "Shock" look "B" by #2

  - id: 0020/partly-prevented
    about: Partly prevented damage has the amount dealt and a `replacement`.
    covers: [writer.partly-prevented, statement.damage]
    decisions: ["0020.6"]
    lines: |
      0:01     #1 "Bear Cub" damage "B" 1 by rule:combat-damage replacement #2
      0:01     "B" life 20 -> 19 by rule:combat-damage

  - id: 0020/completely-prevented
    about: Completely prevented damage keeps its line, with `prevented` and the amount that would have been dealt.
    covers: [writer.completely-prevented, writer.prevented, statement.damage]
    decisions: ["0020.6"]
    lines: |
      0:01     #1 "Bear Cub" damage "B" 2 prevented by rule:combat-damage replacement #2

  - id: 0020/aura
    about: An Aura resolves, and becomes attached by the same rule.
    covers: [writer.aura, statement.attach, replay.sets-object]
    decisions: ["0020.7"]
    lines: |
      0:01     new card #5 "Rancor" owner "A" in hand
      0:01     #5 "Rancor" cast from hand
      0:01     #5 "Rancor" target #1 "Bear Cub"
      0:01     #5 "Rancor" resolve
      0:01     #5 "Rancor" move stack -> battlefield types enchantment by rule:resolve
      0:01     #5 "Rancor" attach #1 "Bear Cub" by rule:resolve

  - id: 0020/duration
    about: An effect ends because its duration is over.
    covers: [line.rule-name, replay.end]
    decisions: ["0020.1", "0026.1", "0044.1"]
    lines: |
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:01   cleanup
      0:01     #5 cease by rule:duration

  - id: 0020/delayed-trigger
    about: An effect that waits to trigger ends when it has triggered.
    covers: [line.rule-name, statement.new-ability]
    decisions: ["0020.1", "0026.1"]
    lines: |
      0:01     new effect #5 of #2 "Crusade" "At the next end step, draw a card." controller "B" by #2
      0:01   end
      0:01     new ability #6 triggered of #2 "Crusade" "Draw a card." controller "B" in stack from #5
      0:01     #5 cease by rule:delayed-trigger

  - id: 0020/day-night
    about: Day becomes night by the rule.
    covers: [line.rule-name, replay.sets-game]
    decisions: ["0020.1", "0026.1"]
    lines: |
      0:01     day by #2
      0:01     night by rule:day-night
