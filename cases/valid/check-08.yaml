scene: main
cases:
  - id: check-08/resolve-top
    about: The top of the stack resolves.
    covers: [check.resolve-top]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #4 cast from hand
      0:01     #4 resolve

  - id: check-08/resolve-under-mana-ability
    about: An ability that is not `in stack` does not cover the top spell.
    covers: [check.resolve-top, replay.new-zone]
    from: check-08/resolve-top
    replace: |
      0:01     #4 resolve
    with: |
      0:01     new ability #5 mana of #1 "Bear Cub" ? controller "A"
      0:01     #4 resolve

  - id: check-08/resolve-after-top-left
    about: Once the top spell has left, the next one resolves.
    covers: [check.resolve-top]
    from: check-08/resolve-top
    replace: |
      0:01     #4 resolve
    with: |
      0:01     #4 move stack -> graveyard by #2
      0:01     #3 "Shock" resolve

  - id: check-08/resolve-only-spell
    about: The only spell on the stack resolves.
    covers: [check.resolve-top]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" resolve

  - id: check-08/resolve-ability
    about: An ability that is `in stack` resolves.
    covers: [check.resolve-top]
    lines: |
      0:01     new ability #5 activated of #1 "Bear Cub" ? controller "A" in stack
      0:01     #5 resolve

  - id: check-08/fizzle-top
    about: The top of the stack fizzles.
    covers: [check.resolve-top]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     new ability #5 triggered of #2 "Crusade" ? controller "B" in stack
      0:01     #5 fizzle

  - id: check-08/fizzle-only-spell
    about: The only spell on the stack fizzles.
    covers: [check.resolve-top]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" fizzle

  - id: check-08/countered-anywhere
    about: The bottom, the middle and the top of the stack may each be countered.
    covers: [check.countered-on-stack]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     #4 cast from hand
      0:01     #3 "Shock" countered by #4
      0:01     #5 countered by #4
      0:01     #4 countered by #2

  - id: check-08/countered-only-spell
    about: The only spell on the stack is countered.
    covers: [check.countered-on-stack]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" countered by #2

  - id: check-08/mana-ability-on-stack
    about: A mana ability that is on the stack resolves from its top.
    covers: [check.resolve-top]
    lines: |
      0:01     new ability #5 mana of #1 "Bear Cub" ? controller "A" in stack
      0:01     #5 resolve

  - id: check-08/ability-before-keyframe
    about: A keyframe takes an ability off the stack, but does not end it.
    covers: [replay.keyframe, replay.keyframe-ends]
    scene: bare
    lines: |
      0:01   new card #1 "Crusade" owner "B" in hand
      0:01   new ability #2 triggered of #1 "Crusade" ? controller "B" in stack
      0:01   incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Crusade" hand "B"
      0:03   #2 cease by #1

  - id: check-08/ability-before-keyframe-later
    about: A keyframe takes an ability off the stack, but does not end it.
    covers: [replay.keyframe, replay.keyframe-ends]
    scene: bare
    lines: |
      0:01   new card #1 "Crusade" owner "B" in hand
      0:01   new ability #2 triggered of #1 "Crusade" ? controller "B" in stack
      0:01   incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Crusade" hand "B"
      0:03   "A" keep
      0:03   #2 cease by #1

  - id: check-08/two-digit-id
    about: An object with a two-digit ID resolves, and another is countered.
    covers: [check.resolve-top, check.countered-on-stack]
    lines: |
      0:01     new hidden #5 owner "B" in hand
      0:01     new hidden #6 owner "B" in hand
      0:01     new hidden #7 owner "B" in hand
      0:01     new hidden #8 owner "B" in hand
      0:01     new hidden #9 owner "B" in hand
      0:01     new card #10 "Opt" owner "A" in stack
      0:01     new card #11 "Duress" owner "A" in stack
      0:01     #10 "Opt" countered by #2
      0:01     #11 "Duress" resolve
