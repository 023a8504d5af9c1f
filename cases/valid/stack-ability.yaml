scene: main
cases:
  - id: stack-ability/plain
    about: An ability's entry gives its kind, source, text and controller.
    covers: [statement.stack-ability]
    lines: |
      0:01     new ability #5 triggered of #1 "Bear Cub" "Draw a card." controller "A" in stack
      0:01     "A" priority
      0:01       stack
      0:01         #5 triggered of #1 "Bear Cub" "Draw a card." controller "A"

  - id: stack-ability/unknown-text
    about: The text in an ability's entry may be `?`, and its source may have no name.
    covers: [statement.stack-ability, token.str-or-unknown]
    lines: |
      0:01     new ability #5 activated of #4 ? controller "B" in stack
      0:01     "A" priority
      0:01       stack
      0:01         #5 activated of #4 ? controller "B"

  - id: stack-ability/choices
    about: Abilities of each other kind are listed top first, with their choices.
    covers: [statement.stack-ability, token.stack-choice, token.ability-kind]
    lines: |
      0:01     new ability #5 loyalty of #1 "Bear Cub" "-X: Burn." controller "A" in stack
      0:01     #5 choose x 3
      0:01     #5 target "B" amount 3
      0:01     new ability #6 mana of #2 "Crusade" ? controller "B" in stack
      0:01     #6 choose color green
      0:01     "A" priority
      0:01       stack
      0:01         #6 mana of #2 "Crusade" ? controller "B" color green
      0:01         #5 loyalty of #1 "Bear Cub" "-X: Burn." controller "A" x 3 target "B" amount 3
