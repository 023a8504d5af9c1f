scene: main
cases:
  - id: stack/spell
    about: A `priority` holds a `stack`, and that a spell with its controller.
    covers: [statement.stack-spell, statement.stack, nest.priority, nest.stack]
    decisions: ["0007.1"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     "A" priority
      0:01       stack
      0:01         #3 "Shock" controller "A"

  - id: stack/spell-nameless
    about: A spell with no name is its ID alone.
    covers: [statement.stack-spell, token.ref]
    lines: |
      0:01     #4 cast from hand
      0:01     "A" priority
      0:01       stack
      0:01         #4 controller "B"

  - id: stack/spell-face
    about: A spell's entry gives its face.
    covers: [statement.stack-spell]
    decisions: ["0022.1"]
    lines: |
      0:01     new card #5 "Wear // Tear" owner "A" in hand
      0:01     #5 "Wear // Tear" cast from hand face "Wear"
      0:01     "A" priority
      0:01       stack
      0:01         #5 "Wear // Tear" face "Wear" controller "A"

  - id: stack/spell-fused
    about: A spell's entry says that it is fused.
    covers: [statement.stack-spell]
    lines: |
      0:01     new card #5 "Wear // Tear" owner "A" in hand
      0:01     #5 "Wear // Tear" cast from hand fused
      0:01     "A" priority
      0:01       stack
      0:01         #5 "Wear // Tear" fused controller "A"

  - id: stack/choices
    about: A spell's entry lists choices of every kind, in the order made.
    covers: [token.stack-choice, statement.stack-spell]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose x 0
      0:01     #3 "Shock" choose mode "Burn"
      0:01     #3 "Shock" choose cost "Kicker"
      0:01     #3 "Shock" choose option "Yes"
      0:01     #3 "Shock" choose type "Elf"
      0:01     #3 "Shock" choose number 3
      0:01     #3 "Shock" choose color red
      0:01     #3 "Shock" choose object #4
      0:01     #3 "Shock" choose player "B"
      0:01     #3 "Shock" choose object #1 "Bear Cub"
      0:01     #3 "Shock" choose name "Opt"
      0:01     #3 "Shock" choose hidden
      0:01     #3 "Shock" choose symbol {R/P} life
      0:01     #3 "Shock" choose symbol {R/G} {R}
      0:01     "A" priority
      0:01       stack
      0:01         #3 "Shock" controller "A" x 0 mode "Burn" cost "Kicker" option "Yes" type "Elf" number 3 color red object #4 player "B" object #1 "Bear Cub" name "Opt" hidden symbol {R/P} life symbol {R/G} {R}

  - id: stack/targets
    about: Targets stand among an entry's choices, each with an amount or with none.
    covers: [token.stack-choice, statement.stack-spell]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" target "B" amount 2
      0:01     #3 "Shock" target #4
      0:01     #3 "Shock" choose x 2
      0:01     #3 "Shock" target #1 "Bear Cub" amount 0
      0:01     #3 "Shock" target "A"
      0:01     "A" priority
      0:01       stack
      0:01         #3 "Shock" controller "A" target "B" amount 2 target #4 x 2 target #1 "Bear Cub" amount 0 target "A"

  - id: stack/after-extension
    about: An extension may stand between a `priority` and its `stack`.
    covers: [nest.anywhere, nest.priority, check.stack-missing]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     "A" priority
      0:01       ACME_think 3
      0:01       stack
      0:01         #3 "Shock" controller "A"
