scene: main
cases:
  - id: check-06/three-deep
    about: A `stack` block lists the last thing made first.
    covers: [check.stack-list]
    decisions: ["0007.1"]
    lines: |
      0:01     new card #5 "Opt" owner "B" in hand
      0:01     #3 "Shock" cast from hand
      0:01     new ability #6 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     #5 "Opt" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #5 "Opt" controller "B"
      0:02         #6 triggered of #1 "Bear Cub" ? controller "A"
      0:02         #3 "Shock" controller "A"

  - id: check-06/twins
    about: Two spells of one name are told apart by their IDs.
    covers: [check.stack-list]
    lines: |
      0:01     new card #5 "Shock" owner "A" in hand
      0:01     #3 "Shock" cast from hand
      0:01     #5 "Shock" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #5 "Shock" controller "A"
      0:02         #3 "Shock" controller "A"

  - id: check-06/spell
    about: A plain spell's entry has its name and its controller.
    covers: [check.stack-entry]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:02     "B" priority
      0:02       stack
      0:02         #3 "Shock" controller "A"

  - id: check-06/hidden-spell
    about: A hidden card on the stack has an entry with no name.
    covers: [check.stack-entry]
    lines: |
      0:01     #4 cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #4 controller "B"

  - id: check-06/faces
    about: Entries have the face that was cast, or `fused`.
    covers: [check.stack-entry]
    decisions: ["0022.1"]
    lines: |
      0:01     new card #5 "Fire // Ice" owner "A" in hand
      0:01     new card #6 "Wear // Tear" owner "B" in hand
      0:01     #5 "Fire // Ice" cast from hand face "Ice"
      0:01     #6 "Wear // Tear" cast from hand fused
      0:02     "A" priority
      0:02       stack
      0:02         #6 "Wear // Tear" fused controller "B"
      0:02         #5 "Fire // Ice" face "Ice" controller "A"

  - id: check-06/abilities
    about: An ability's entry has its kind, source, text and controller.
    covers: [check.stack-entry]
    lines: |
      0:01     new card #5 "Bear Cub" owner "B" in battlefield types creature pt 2/2
      0:01     new ability #6 activated of #1 "Bear Cub" "Scry 1." controller "A" in stack
      0:01     new ability #7 triggered of #2 "Crusade" ? controller "B" in stack
      0:01     #7 target "A"
      0:02     "A" priority
      0:02       stack
      0:02         #7 triggered of #2 "Crusade" ? controller "B" target "A"
      0:02         #6 activated of #1 "Bear Cub" "Scry 1." controller "A"

  - id: check-06/stolen-spell
    about: A spell's entry has its controller, who need not be its owner.
    covers: [check.stack-entry, replay.sets-object]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" control "B" by #2
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "B"

  - id: check-06/renamed-source-and-target
    about: Sources and chosen objects compare by ID, so they may have gained a name since.
    covers: [check.stack-entry]
    lines: |
      0:01     new ability #5 triggered of #4 ? controller "B" in stack
      0:01     #5 target #4
      0:01     #5 choose object #4
      0:01     #4 identify "Opt"
      0:02     "A" priority
      0:02       stack
      0:02         #5 triggered of #4 "Opt" ? controller "B" target #4 "Opt" object #4 "Opt"

  - id: check-06/second-block
    about: Every `priority` has its own block, each against the stack as it is then.
    covers: [check.stack-list]
    decisions: ["0007.1"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A"
      0:02     "A" pass
      0:02     #4 cast from hand
      0:03     "B" priority
      0:03       stack
      0:03         #4 controller "B"
      0:03         #3 "Shock" controller "A"

  - id: check-06/straight-before-step
    about: A step line ends a `stack` block.
    covers: [check.stack-entry]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     "A" priority
      0:01       stack
      0:01         #3 "Shock" controller "A"
      0:02   cleanup

  - id: check-06/four-deep
    about: A block has four entries, with texts, choices and a two-digit source.
    covers: [check.stack-entry]
    lines: |
      0:01     new hidden #5 owner "B" in hand
      0:01     new hidden #6 owner "B" in hand
      0:01     new hidden #7 owner "B" in hand
      0:01     new hidden #8 owner "B" in hand
      0:01     new hidden #9 owner "B" in hand
      0:01     new card #10 "Jace" owner "B" in exile
      0:01     new ability #11 triggered of #10 "Jace" "Scry 1." controller "B" in stack
      0:01     #11 choose mode "Up"
      0:01     #11 choose x 0
      0:01     #11 choose name "Opt"
      0:01     new ability #12 activated of #4 ? controller "B" in stack
      0:01     new ability #13 activated of #4 ? controller "B" in stack
      0:01     #3 "Shock" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A"
      0:02         #13 activated of #4 ? controller "B"
      0:02         #12 activated of #4 ? controller "B"
      0:02         #11 triggered of #10 "Jace" "Scry 1." controller "B" mode "Up" x 0 name "Opt"
