scene: main
cases:
  - id: new-ability/plain
    about: An ability need not be on the stack.
    covers: [statement.new-ability, token.ability-kind]
    decisions: ["0006.1"]
    lines: |
      0:01     new ability #5 mana of #1 "Bear Cub" "Add one mana." controller "A"

  - id: new-ability/kinds
    about: An ability on the stack may be activated, triggered or a loyalty ability.
    covers: [token.ability-kind, statement.new-ability]
    lines: |
      0:01     new ability #5 activated of #1 "Bear Cub" "Regenerate." controller "A" in stack
      0:01     new ability #6 triggered of #2 "Crusade" "Draw a card." controller "B" in stack
      0:01     new ability #7 loyalty of #1 "Bear Cub" "+1: Scry 1." controller "A" in stack

  - id: new-ability/unknown-text
    about: An ability's text may be `?`, whether its source has a name or not.
    covers: [statement.new-ability, token.str-or-unknown, token.ref]
    lines: |
      0:01     new ability #5 activated of #1 "Bear Cub" ? controller "A"
      0:01     new ability #6 activated of #4 ? controller "B"

  - id: new-ability/from-effect
    about: An ability on the stack may come from an effect.
    covers: [statement.new-ability]
    lines: |
      0:01     new effect #5 of #2 "Crusade" "At end of turn, draw." controller "B" by #2
      0:01     new ability #6 triggered of #2 "Crusade" "Draw." controller "B" in stack from #5

  - id: new-ability/from-without-stack
    about: "`from` does not need `in stack`."
    covers: [statement.new-ability]
    lines: |
      0:01     new effect #5 of #2 "Crusade" "At end of turn, draw." controller "B" by #2
      0:01     new ability #6 mana of #2 "Crusade" "Add one mana." controller "B" from #5
