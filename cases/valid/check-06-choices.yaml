scene: main
cases:
  - id: check-06-choices/targets
    about: An entry has each target in order, with its amount.
    covers: [check.stack-entry, replay.choices]
    lines: |
      0:01     new card #5 "Bear Cub" owner "B" in battlefield types creature pt 2/2
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" target #1 "Bear Cub" amount 2
      0:01     #3 "Shock" target "B" amount 0
      0:01     #3 "Shock" target #2 "Crusade"
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade"

  - id: check-06-choices/same-choice-twice
    about: A choice or a target that is made twice stands twice.
    covers: [check.stack-entry, replay.choices]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose mode "Draw"
      0:01     #3 "Shock" choose mode "Draw"
      0:01     #3 "Shock" target "B"
      0:01     #3 "Shock" target "B"
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A" mode "Draw" mode "Draw" target "B" target "B"

  - id: check-06-choices/texts-and-numbers
    about: An entry has choices and targets in the order in which they were made.
    covers: [check.stack-entry, replay.choices]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose mode "Burn"
      0:01     #3 "Shock" target "B"
      0:01     #3 "Shock" choose cost "kicker"
      0:01     #3 "Shock" choose x 0
      0:01     #3 "Shock" choose number 7
      0:01     #3 "Shock" choose option "left"
      0:01     #3 "Shock" choose type "Elf"
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" x 0 number 7 option "left" type "Elf"

  - id: check-06-choices/other-choices
    about: An entry has each other kind of choice, whoever made it.
    covers: [check.stack-entry, replay.choices]
    lines: |
      0:01     new card #5 "Bear Cub" owner "B" in battlefield types creature pt 2/2
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose color red
      0:01     #3 "Shock" choose object #1 "Bear Cub" by "B"
      0:01     #3 "Shock" choose player "B"
      0:01     #3 "Shock" choose name "Opt"
      0:01     #3 "Shock" choose hidden
      0:01     #3 "Shock" choose symbol {B/P} life
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A" color red object #1 "Bear Cub" player "B" name "Opt" hidden symbol {B/P} life
