scene: main
cases:
  - id: replay-stack/spell-copy
    about: A copy of a spell has the original's choices, but not its face, and its own owner as controller.
    covers: [replay.copy]
    decisions: ["0023.1"]
    lines: |
      0:01     new card #5 "Fire // Ice" owner "A" in hand
      0:01     #5 "Fire // Ice" cast from hand face "Fire"
      0:01     #5 "Fire // Ice" choose x 2
      0:01     #5 "Fire // Ice" target "B"
      0:01     new copy #6 of #5 "Fire // Ice" "Fire // Ice" owner "B" in stack by #2
      0:02     "A" priority
      0:02       stack
      0:02         #6 "Fire // Ice" controller "B" x 2 target "B"
      0:02         #5 "Fire // Ice" face "Fire" controller "A" x 2 target "B"

  - id: replay-stack/copy-of-fused
    about: A copy of a fused spell is not fused.
    covers: [replay.copy]
    lines: |
      0:01     new card #5 "Wear // Tear" owner "A" in hand
      0:01     #5 "Wear // Tear" cast from hand fused
      0:01     new copy #6 of #5 "Wear // Tear" "Wear // Tear" owner "A" in stack by #1
      0:02     "A" priority
      0:02       stack
      0:02         #6 "Wear // Tear" controller "A"
      0:02         #5 "Wear // Tear" fused controller "A"

  - id: replay-stack/ability-copy
    about: A copy of an ability has its kind, source, text and choices, and a controller of its own.
    covers: [replay.copy]
    decisions: ["0023.1"]
    lines: |
      0:01     new ability #5 loyalty of #1 "Bear Cub" "Scry 1." controller "A" in stack
      0:01     #5 choose mode "Up"
      0:01     #5 target #2 "Crusade"
      0:01     new copy #6 of #5 controller "B" in stack by #2
      0:02     "A" priority
      0:02       stack
      0:02         #6 loyalty of #1 "Bear Cub" "Scry 1." controller "B" mode "Up" target #2 "Crusade"
      0:02         #5 loyalty of #1 "Bear Cub" "Scry 1." controller "A" mode "Up" target #2 "Crusade"

  - id: replay-stack/retarget
    about: A copy's first `target` drops the inherited targets and keeps its other choices, and its second is appended.
    covers: [replay.retarget]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" target #1 "Bear Cub"
      0:01     #3 "Shock" choose x 2
      0:01     #3 "Shock" target #2 "Crusade"
      0:01     new copy #5 of #3 "Shock" "Shock" owner "A" in stack by #1
      0:01     #5 "Shock" target "B"
      0:01     #5 "Shock" target "A"
      0:02     "A" priority
      0:02       stack
      0:02         #5 "Shock" controller "A" x 2 target "B" target "A"
      0:02         #3 "Shock" controller "A" target #1 "Bear Cub" x 2 target #2 "Crusade"

  - id: replay-stack/retarget-keeps-mode
    about: A copy keeps its mode and its chosen object when it gets a new target.
    covers: [replay.retarget]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose mode "Burn"
      0:01     #3 "Shock" choose object #1 "Bear Cub"
      0:01     #3 "Shock" target "B"
      0:01     new copy #5 of #3 "Shock" "Shock" owner "A" in stack by #1
      0:01     #5 "Shock" target "A"
      0:02     "A" priority
      0:02       stack
      0:02         #5 "Shock" controller "A" mode "Burn" object #1 "Bear Cub" target "A"
      0:02         #3 "Shock" controller "A" mode "Burn" object #1 "Bear Cub" target "B"

  - id: replay-stack/retarget-ability
    about: A copy of an ability drops its inherited targets too.
    covers: [replay.retarget]
    lines: |
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     #5 target "B"
      0:01     new copy #6 of #5 controller "A" in stack by #1
      0:01     #6 target "A"
      0:02     "A" priority
      0:02       stack
      0:02         #6 triggered of #1 "Bear Cub" ? controller "A" target "A"
      0:02         #5 triggered of #1 "Bear Cub" ? controller "A" target "B"

  - id: replay-stack/choose-on-copy
    about: A copy's `choose` drops nothing, and its first `target` after that still does.
    covers: [replay.retarget, replay.choices]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" target "B"
      0:01     new copy #5 of #3 "Shock" "Shock" owner "A" in stack by #1
      0:01     #5 "Shock" choose x 2
      0:02     "A" priority
      0:02       stack
      0:02         #5 "Shock" controller "A" target "B" x 2
      0:02         #3 "Shock" controller "A" target "B"
      0:02     #5 "Shock" target "A"
      0:03     "A" priority
      0:03       stack
      0:03         #5 "Shock" controller "A" x 2 target "A"
      0:03         #3 "Shock" controller "A" target "B"

  - id: replay-stack/original-chooses-later
    about: A copy does not get the choices that the original makes afterwards.
    covers: [replay.copy]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" target "B"
      0:01     new copy #5 of #3 "Shock" "Shock" owner "A" in stack by #1
      0:01     #3 "Shock" target "A"
      0:02     "A" priority
      0:02       stack
      0:02         #5 "Shock" controller "A" target "B"
      0:02         #3 "Shock" controller "A" target "B" target "A"

  - id: replay-stack/copy-of-copy
    about: A copy of a copy inherits the new targets, and may drop them in turn.
    covers: [replay.copy, replay.retarget]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" target "B"
      0:01     new copy #5 of #3 "Shock" "Shock" owner "A" in stack by #1
      0:01     #5 "Shock" target "A"
      0:01     new copy #6 of #5 "Shock" "Shock" owner "A" in stack by #1
      0:01     new copy #7 of #5 "Shock" "Shock" owner "A" in stack by #1
      0:01     #7 "Shock" target #1 "Bear Cub"
      0:02     "A" priority
      0:02       stack
      0:02         #7 "Shock" controller "A" target #1 "Bear Cub"
      0:02         #6 "Shock" controller "A" target "A"
      0:02         #5 "Shock" controller "A" target "A"
      0:02         #3 "Shock" controller "A" target "B"

  - id: replay-stack/copy-cast-from-exile
    about: A copy made in exile is listed, and has no choices when it is cast.
    covers: [replay.copy, replay.zone-stack]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" target "B"
      0:01     new copy #5 of #3 "Shock" "Shock" owner "A" in exile by #1
      0:01     new copy #6 of #3 "Shock" "Shock" owner "A" in exile by #1
      0:01     #5 "Shock" cast from exile by #1
      0:01     #5 "Shock" target "A"
      0:01     #5 "Shock" target #1 "Bear Cub"
      0:02     "A" priority
      0:02       stack
      0:02         #5 "Shock" controller "A" target "A" target #1 "Bear Cub"
      0:02         #3 "Shock" controller "A" target "B"

  - id: replay-stack/copy-in-exile-inherits-nothing
    about: A copy made off the stack has no choices to pass on.
    covers: [replay.copy]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" target "B"
      0:01     new copy #5 of #3 "Shock" "Shock" owner "A" in exile by #1
      0:01     new copy #6 of #5 "Shock" "Shock" owner "A" in stack by #1
      0:02     "A" priority
      0:02       stack
      0:02         #6 "Shock" controller "A"
      0:02         #3 "Shock" controller "A" target "B"

  - id: replay-stack/copy-becomes-permanent
    about: A copy of a permanent spell keeps its ID on the battlefield.
    covers: [replay.copy, replay.play-cast]
    decisions: ["0023.1"]
    lines: |
      0:01     new card #5 "Gray Ogre" owner "A" in stack
      0:01     new copy #6 of #5 "Gray Ogre" "Gray Ogre" owner "A" in stack by #1
      0:01     #6 "Gray Ogre" resolve
      0:01     #6 "Gray Ogre" move stack -> battlefield types creature pt 2/2 by rule:resolve

  - id: replay-stack/cast-again
    about: A spell that is cast again has none of its old choices, nor its old face or `fused`.
    covers: [replay.zone-stack, replay.zone-fields]
    lines: |
      0:01     new card #5 "Wear // Tear" owner "A" in hand
      0:01     #5 "Wear // Tear" cast from hand fused
      0:01     #5 "Wear // Tear" choose x 2
      0:01     #5 "Wear // Tear" target "B"
      0:01     #5 "Wear // Tear" move stack -> hand by #2
      0:01     #5 "Wear // Tear" cast from hand face "Wear"
      0:01     #5 "Wear // Tear" move stack -> graveyard by #2
      0:01     #5 "Wear // Tear" cast from graveyard
      0:01     #5 "Wear // Tear" target "A"
      0:02     "A" priority
      0:02       stack
      0:02         #5 "Wear // Tear" controller "A" target "A"

  - id: replay-stack/choices-before-cast
    about: Choices made before a card goes to the stack are cleared, by a `move` as by a `cast`.
    covers: [replay.zone-stack]
    lines: |
      0:01     #3 "Shock" choose x 2
      0:01     #4 choose x 3
      0:01     #3 "Shock" cast from hand
      0:01     #4 move hand -> stack by #2
      0:02     "A" priority
      0:02       stack
      0:02         #4 controller "B"
      0:02         #3 "Shock" controller "A"

  - id: replay-stack/fused-does-not-last
    about: A spell that was fused is not so when a move puts it back on the stack.
    covers: [replay.zone-fields]
    lines: |
      0:01     new card #5 "Wear // Tear" owner "A" in hand
      0:01     #5 "Wear // Tear" cast from hand fused
      0:01     #5 "Wear // Tear" move stack -> exile by #2
      0:01     #5 "Wear // Tear" move exile -> stack by #2
      0:02     "A" priority
      0:02       stack
      0:02         #5 "Wear // Tear" controller "A"

  - id: replay-stack/target-that-moved
    about: A target stays in the choices when it changes zone.
    covers: [replay.choices]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" target #1 "Bear Cub"
      0:01     #1 "Bear Cub" move battlefield -> hand by #2
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A" target #1 "Bear Cub"

  - id: replay-stack/copy-of-departed-spell
    about: A copy inherits the choices of a spell that has left the stack.
    covers: [replay.copy, replay.zone-stack]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" target "B"
      0:01     #3 "Shock" move stack -> graveyard by #2
      0:01     new copy #5 of #3 "Shock" "Shock" owner "A" in stack by #1
      0:01     "A" priority
      0:01       stack
      0:01         #5 "Shock" controller "A" target "B"

  - id: replay-stack/stack-to-stack
    about: A move from the stack to the stack puts the object on top, once.
    covers: [replay.zone-stack]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     new card #5 "Opt" owner "B" in stack
      0:01     #3 "Shock" move stack -> stack by #2

  - id: replay-stack/id-is-prefix
    about: "#1 changes zone and ends, and #10 stays on the stack."
    covers: [replay.zone-stack, replay.end]
    lines: |
      0:01     new hidden #5 owner "B" in hand
      0:01     new hidden #6 owner "B" in hand
      0:01     new hidden #7 owner "B" in hand
      0:01     new hidden #8 owner "B" in hand
      0:01     new hidden #9 owner "B" in hand
      0:01     new card #10 "Opt" owner "A" in stack
      0:01     #1 "Bear Cub" move battlefield -> exile by #2
      0:01     #1 "Bear Cub" untracked
      0:02     "A" priority
      0:02       stack
      0:02         #10 "Opt" controller "A"

  - id: replay-stack/copy-of-ability-copy
    about: A copy of an ability's copy has the first source, and drops targets that were inherited twice.
    covers: [replay.copy, replay.retarget]
    lines: |
      0:01     new ability #5 activated of #1 "Bear Cub" "Ping." controller "A" in stack
      0:01     #5 target "B"
      0:01     new copy #6 of #5 controller "A" in stack by #2
      0:01     new copy #7 of #6 controller "B" in stack by #2
      0:01     #7 target "A"
      0:02     "A" priority
      0:02       stack
      0:02         #7 activated of #1 "Bear Cub" "Ping." controller "B" target "A"
      0:02         #6 activated of #1 "Bear Cub" "Ping." controller "A" target "B"
      0:02         #5 activated of #1 "Bear Cub" "Ping." controller "A" target "B"
