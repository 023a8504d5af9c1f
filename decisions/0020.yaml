id: "0020"
by: standard
title: Stack removal, rule causes, and other review gaps
status: accepted
retold: true  # From the decision's full text. The title and the rule quotes are its own.
context: >-
  A review showed that writers had to fall back on `by ?` for events whose cause they knew, because the format had no
  name for it: the tapping of attackers, a Saga's lore counters, and a triggered ability that leaves the stack without
  resolving. Three more things could not be written at all: a choice made outside any spell or ability, a look at a
  card, and damage that was prevented.

items:
  - id: "0020.1"
    says: >-
      Eight rule causes are added: `no-choice`, `intervening-if`, `declare-attackers`, `lore` and `replacement-order`,
      and, credited to decision 0026, `duration`, `delayed-trigger` and `day-night`.
    example: |
      #5 cease by rule:no-choice
      #6 cease by rule:intervening-if
      #1 "Grizzly Bears" tap by rule:declare-attackers
      #7 "History of Benalia" counters "lore" 1 -> 2 by rule:lore
      "B" choose object #2 "Furnace of Rath" by rule:replacement-order
      #8 cease by rule:duration
      #9 cease by rule:delayed-trigger
      night by rule:day-night
    requirements: [line.rule-name, writer.lore, writer.untap-cause, writer.draw-cause, writer.combat-damage-cause]
    shown_by:
      - {rule: "no-choice"}
      - {rule: "intervening-if"}
      - {rule: "declare-attackers"}
      - {rule: "lore"}
      - {rule: "replacement-order"}
      - {rule: "duration"}
      - {rule: "delayed-trigger"}
      - {rule: "day-night"}

  - id: "0020.2"
    says: >-
      When a triggered ability has no legal choice or no mode, the line after its `new` is `cease by rule:no-choice`.
      When its intervening "if" turns out false, it gets `resolve` and then `cease by rule:intervening-if`.
    example: |
      new ability #5 triggered of #1 "Grizzly Bears" ? controller "A" in stack
      #5 cease by rule:no-choice
      new ability #6 triggered of #1 "Grizzly Bears" ? controller "A" in stack
      #6 resolve
      #6 cease by rule:intervening-if
    requirements: [statement.cease, writer.no-choice, writer.intervening-if]
    shown_by: [{rule: "no-choice"}, {rule: "intervening-if"}]

  - id: "0020.3"
    says: An attacker without vigilance gets `tap by rule:declare-attackers` after it is declared.
    example: |
      #1 "Grizzly Bears" attack "B"
      #1 "Grizzly Bears" tap by rule:declare-attackers
      #5 "Serra Angel" attack "B"
    requirements: [statement.attack, replay.no-effect, writer.attacker-tap, writer.known-cause, writer.vigilance]
    shown_by: [{rule: "declare-attackers"}]

  - id: "0020.4"
    says: >-
      A choice made outside any spell or ability, as for the legend rule or the order of replacement effects, is the
      player's own statement, `PLAYER choose CHOICE`, and its cause is a rule.
    example: |
      "A" choose object #6 "Isamaru, Hound of Konda" by rule:sba
      "B" choose object #2 "Furnace of Rath" by rule:replacement-order
    requirements: [statement.player-choose, writer.player-choice, writer.legend-rule]

  - id: "0020.5"
    says: A player's look at a card is written `OBJREF look PLAYER`.
    example: |
      #3 "Pacifism" look "B" by #2
    requirements: [statement.look]

  - id: "0020.6"
    says: >-
      Damage that is prevented in part shows the amount dealt. Damage that is prevented in full shows the amount that
      would have been dealt, and `prevented`. Either way, `replacement ID` names the source of the prevention effect.
    example: |
      #1 "Grizzly Bears" damage "B" 1 by rule:combat-damage replacement #2
      #1 "Grizzly Bears" damage "B" 2 prevented by rule:combat-damage replacement #2
    requirements: [statement.damage, writer.prevented, writer.completely-prevented, writer.partly-prevented]
    shown_by: [{statement: damage, has: {replacements: true}}]

  - id: "0020.7"
    says: When a resolving Aura becomes attached, the cause is `rule:resolve`.
    example: |
      #3 "Pacifism" attach #1 "Grizzly Bears" by rule:resolve
    requirements: [statement.attach, writer.aura]
    shown_by: [{statement: attach, has: {cause: {rule: "resolve"}}}]
    unobservable: A record has no subtypes, so it does not show which enchantments are Auras.

rejected:
  - id: "0020.r1"
    says: Writing turn-based actions `by ?`.
    reason: The cause of such an action is known, and `?` says that it is not.
    caught_by: warning
    case: 0020/attacker-tapped-by-unknown

  - id: "0020.r2"
    says: Letting `attack` tap the attacker.
    reason: Every parser would need to know vigilance and all other exceptions, whereas a `tap` line can be checked.
    caught_by: state
    case: 0020/attack-does-not-tap
    shows: '{"object":{"id":"#1"},"tapped":false}'

  - id: "0020.r3"
    says: Writing no line for damage that is prevented in full.
    reason: >-
      The record would show an attack that dealt nothing, and not why, which goes against the standard's design
      principle 4.
    caught_by: document
    case: 0020/completely-prevented
    shows: '{"type":"damage","prevented":true}'

citations:
  - rule: "603.3d"
    edition: "2026-09-25"
    quote: >-
      if a choice is required when the triggered ability goes on the stack but no legal choices can be made for it ...
      the ability is simply removed from the stack.
    requirements: [writer.no-choice]

  - rule: "700.2b"
    edition: "2026-09-25"
    quote: If no mode is chosen, the ability is removed from the stack.
    requirements: [writer.no-choice]

  - rule: "608.2a"
    edition: "2026-09-25"
    quote: >-
      If a triggered ability has an intervening 'if' clause, it checks whether the clause's condition is true. If it
      isn't, the ability is removed from the stack and does nothing.
    requirements: [writer.intervening-if]

  - rule: "508.1f"
    edition: "2026-09-25"
    quote: >-
      The active player taps the chosen creatures. Tapping a creature when it's declared as an attacker isn't a cost;
      attacking simply causes creatures to become tapped.
    requirements: [writer.attacker-tap, writer.known-cause]

  - rule: "702.20b"
    edition: "2026-09-25"
    quote: Attacking doesn't cause creatures with vigilance to tap.
    requirements: [writer.vigilance]

  - rule: "703.4f"
    edition: "2026-09-25"
    quote: >-
      Immediately after a player's precombat main phase begins, that player puts a lore counter on each Saga
      enchantment they control
    requirements: [writer.lore]

  - rule: "704.5j"
    edition: "2026-09-25"
    quote: that player chooses one of them, and the rest are put into their owners' graveyards.
    requirements: [statement.player-choose, writer.player-choice]

  - rule: "616.1"
    edition: "2026-09-25"
    quote: chooses one to apply
    requirements: [statement.player-choose, writer.player-choice]

  - rule: "701.20e"
    edition: "2026-09-25"
    quote: >-
      Looking at a card follows the same rules as revealing a card, except that the card is shown only to the
      specified player.
    requirements: [statement.look]

  - rule: "615.1"
    edition: "2026-09-25"
    quote: watch for a damage event that would happen and completely or partially prevent the damage
    requirements: [writer.prevented, writer.partly-prevented]

  - rule: "615.6"
    edition: "2026-09-25"
    quote: If damage that would be dealt is prevented, it never happens.
    requirements: [writer.completely-prevented]

  - rule: "608.3c"
    edition: "2026-09-25"
    quote: >-
      is put onto the battlefield under the control of the spell's controller attached to the player or object it was
      targeting.
    requirements: [writer.aura, open.aura-on-player]

consequences:
  - The decision points to two of the standard's examples, examples/more-situations.md and examples/lasting-effects.mtgr.
