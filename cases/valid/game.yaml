cases:
  - id: game/combat-and-prevention
    about: >-
      A whole game with attackers with and without vigilance, a Saga, an Aura, and damage prevented in part and in full
      by two effects that the player orders.
    covers:
      [writer.vigilance, writer.attacker-tap, writer.lore, writer.aura, writer.completely-prevented,
       writer.partly-prevented, writer.player-choice]
    decisions: ["0006.1", "0007.1", "0019.1", "0020.1", "0020.3", "0020.4", "0020.6", "0020.7"]
    file: games/combat-and-prevention.mtgr

  - id: game/removed-triggers
    about: >-
      A whole game with a trigger that has no legal target, one with no mode, one whose intervening "if" is false, and a
      look at a hand.
    covers: [writer.no-choice, writer.intervening-if, statement.look]
    decisions: ["0020.2", "0020.5", "0046.1"]
    file: games/removed-triggers.mtgr

  - id: game/lasting-effects
    about: A whole game with effects that end by their duration and by a delayed trigger, and with day and night.
    covers: [line.rule-name, statement.new-effect, check.keyframe-effect, check.keyframe-day-night, replay.transform]
    decisions: ["0020.1", "0022.1", "0026.1"]
    file: games/lasting-effects.mtgr

  - id: game/first
    about: A short game in which one player casts one spell and the other concedes. It records only the cards played.
    covers: [file.game, statement.damage, statement.life]
    file: games/first.mtgr
