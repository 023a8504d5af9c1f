scene: main
cases:
  - id: check-14/block-with-stack
    about: Each `priority` has a block while a spell is on the stack.
    covers: [check.stack-missing]
    decisions: ["0007.1"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A"
      0:02     "A" pass
      0:03     "B" priority
      0:03       stack
      0:03         #3 "Shock" controller "A"
      0:03     "B" pass

  - id: check-14/block-for-ability
    about: A `priority` with clocks has a block while only an ability is on the stack.
    covers: [check.stack-missing]
    lines: |
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:02     "A" priority clock "A" 20:00 "B" 19:00
      0:02       stack
      0:02         #5 triggered of #1 "Bear Cub" ? controller "A"
      0:02   end

  - id: check-14/block-after-resolve
    about: A spell that has resolved is on the stack until it moves.
    covers: [check.stack-missing, replay.no-effect]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" resolve
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A"

  - id: check-14/no-block
    about: With an empty stack, `priority` has no block.
    covers: [check.stack-needless]
    lines: |
      0:01     "A" priority
      0:01     "A" pass
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" move stack -> graveyard by #2
      0:01     new ability #5 mana of #1 "Bear Cub" ? controller "A"
      0:02     "B" priority

  - id: check-14/extension-is-no-block
    about: An extension under `priority` is not a `stack` block.
    covers: [check.stack-needless, nest.anywhere]
    lines: |
      0:01     "A" priority
      0:01       ACME_think 4

  - id: check-14/variation-is-no-block
    about: A `stack` inside a variation is not needless, since it did not happen.
    covers: [check.stack-needless, validate.variations]
    lines: |
      0:01     "A" priority
      -       (
      -         stack
      -       )
