parses: true
cases:
  - id: check-08/resolve-under-top
    about: A spell resolves from under another.
    covers: [check.resolve-top]
    from: check-08/resolve-top
    replace: "#4 resolve"
    with: '#3 "Shock" resolve'
    check: 8

  - id: check-08/resolve-off-stack
    about: A permanent resolves, while the stack holds other things.
    covers: [check.resolve-top]
    from: check-08/resolve-top
    replace: "#4 resolve"
    with: '#1 "Bear Cub" resolve'
    check: 8

  - id: check-08/resolve-under-resolved
    about: A spell resolves while the one above it has resolved but not left.
    covers: [check.resolve-top, replay.no-effect]
    from: check-08/resolve-top
    replace: |
      0:01     #4 resolve
    with: |
      0:01     #4 resolve
      0:01     #3 "Shock" resolve
    check: 8

  - id: check-08/resolve-under-ability
    about: A spell resolves from under a trigger.
    covers: [check.resolve-top]
    from: check-08/resolve-top
    replace: |
      0:01     #4 resolve
    with: |
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     #4 resolve
    problems: [{check: 8, at: "#4 resolve"}]

  - id: check-08/resolve-on-empty-stack
    about: A card that was never cast resolves.
    covers: [check.resolve-top]
    from: check-08/resolve-only-spell
    replace: |
      0:01     #3 "Shock" cast from hand
    with: ""
    check: 8

  - id: check-08/resolve-after-leaving
    about: A spell resolves after it has left the stack.
    covers: [check.resolve-top]
    from: check-08/resolve-only-spell
    replace: |
      0:01     #3 "Shock" resolve
    with: |
      0:01     #3 "Shock" move stack -> graveyard by rule:resolve
      0:01     #3 "Shock" resolve
    problems: [{check: 8, at: '#3 "Shock" resolve'}]

  - id: check-08/resolve-ability-off-stack
    about: An ability that is not `in stack` resolves.
    covers: [check.resolve-top]
    from: check-08/resolve-ability
    replace: " in stack"
    with: ""
    problems: [{check: 8, at: "#5 resolve"}]

  - id: check-08/fizzle-under-top
    about: A spell fizzles from under a trigger.
    covers: [check.resolve-top]
    from: check-08/fizzle-top
    replace: "#5 fizzle"
    with: '#3 "Shock" fizzle'
    check: 8

  - id: check-08/fizzle-ability-off-stack
    about: An ability that is not `in stack` fizzles.
    covers: [check.resolve-top]
    from: check-08/fizzle-top
    replace: " in stack"
    with: ""
    problems: [{check: 8, at: "#5 fizzle"}]

  - id: check-08/fizzle-on-empty-stack
    about: A card that was never cast fizzles.
    covers: [check.resolve-top]
    from: check-08/fizzle-only-spell
    replace: |
      0:01     #3 "Shock" cast from hand
    with: ""
    check: 8

  - id: check-08/countered-permanent
    about: A permanent is countered.
    covers: [check.countered-on-stack]
    from: check-08/countered-anywhere
    replace: '#3 "Shock" countered'
    with: '#1 "Bear Cub" countered'
    check: 8

  - id: check-08/countered-ability-off-stack
    about: An ability that is not `in stack` is countered.
    covers: [check.countered-on-stack]
    from: check-08/countered-anywhere
    replace: " in stack"
    with: ""
    problems: [{check: 8, at: "#5 countered by #4"}]

  - id: check-08/countered-after-leaving
    about: A spell is countered after it has left the stack.
    covers: [check.countered-on-stack]
    from: check-08/countered-anywhere
    replace: |
      0:01     #3 "Shock" countered by #4
    with: |
      0:01     #3 "Shock" move stack -> graveyard by #4
      0:01     #3 "Shock" countered by #4
    problems: [{check: 8, at: '#3 "Shock" countered by #4'}]

  - id: check-08/countered-on-empty-stack
    about: A card that was never cast is countered.
    covers: [check.countered-on-stack]
    from: check-08/countered-only-spell
    replace: |
      0:01     #3 "Shock" cast from hand
    with: ""
    check: 8

  - id: check-08/mana-ability-off-stack
    about: A mana ability that is not on the stack has no `resolve`.
    covers: [check.resolve-top]
    from: check-08/mana-ability-on-stack
    replace: '"A" in stack'
    with: '"A"'
    problems: [{check: 8, at: "#5 resolve"}]

  - id: check-08/countered-after-keyframe
    about: An ability is countered after a keyframe emptied the stack.
    covers: [check.countered-on-stack, defect.stale-after-resync]
    from: check-08/ability-before-keyframe
    replace: '#2 cease'
    with: '#2 countered'
    check: 8

  - id: check-08/countered-after-keyframe-later
    about: An ability is countered after a keyframe emptied the stack.
    covers: [check.countered-on-stack]
    from: check-08/ability-before-keyframe-later
    replace: '#2 cease'
    with: '#2 countered'
    check: 8

  - id: check-08/countered-id-is-prefix
    about: "#1 is countered, though only #10 and #11 are on the stack."
    covers: [check.countered-on-stack]
    from: check-08/two-digit-id
    replace: '#10 "Opt" countered'
    with: '#1 "Bear Cub" countered'
    check: 8

  - id: check-08/resolved-id-is-prefix
    about: "#1 resolves, though the top of the stack is #11."
    covers: [check.resolve-top]
    from: check-08/two-digit-id
    replace: '#11 "Duress" resolve'
    with: '#1 "Bear Cub" resolve'
    check: 8
