parses: true
cases:
  - id: check-11/pay-one-too-many
    about: A player pays three red with two in the pool.
    covers: [check.mana-in-pool]
    from: check-11/paid-exactly
    replace: "pay {R}{R}{C}"
    with: "pay {R}{R}{R}"
    check: 11

  - id: check-11/pay-other-colour
    about: A player pays a colour that is not in the pool.
    covers: [check.mana-in-pool]
    from: check-11/paid-exactly
    replace: "pay {R}{R}{C}"
    with: "pay {R}{R}{G}"
    check: 11

  - id: check-11/pay-colourless-with-colour
    about: Coloured mana does not pay for `{C}`.
    covers: [check.mana-in-pool]
    from: check-11/paid-exactly
    replace: "pay {R}{R}{C}"
    with: "pay {R}{C}{C}"
    check: 11

  - id: check-11/pay-from-other-pool
    about: A player pays the other's mana.
    covers: [check.mana-in-pool]
    from: check-11/paid-exactly
    replace: '"A" pay'
    with: '"B" pay'
    check: 11

  - id: check-11/pay-twice
    about: The same mana is paid twice.
    covers: [check.mana-in-pool]
    from: check-11/paid-exactly
    replace: |
      0:01     "A" pay {R}{R}{C} by cost:#3
    with: |
      0:01     "A" pay {R}{R}{C} by cost:#3
      0:01     "A" pay {R} by cost:#3
    check: 11

  - id: check-11/lose-one-too-many
    about: A player loses more mana than the pool holds.
    covers: [check.mana-in-pool]
    from: check-11/paid-exactly
    replace: "lose-mana {W}{U}"
    with: "lose-mana {W}{W}{U}"
    check: 11

  - id: check-11/lose-other-colour
    about: A player loses a colour that is not in the pool.
    covers: [check.mana-in-pool]
    from: check-11/paid-exactly
    replace: "lose-mana {W}{U}"
    with: "lose-mana {W}{B}"
    check: 11

  - id: check-11/lose-from-other-pool
    about: A player loses the other's mana.
    covers: [check.mana-in-pool]
    from: check-11/paid-exactly
    replace: '"B" lose-mana'
    with: '"A" lose-mana'
    check: 11

  - id: check-11/pay-after-losing
    about: Mana is paid after it was lost.
    covers: [check.mana-in-pool]
    from: check-11/paid-exactly
    replace: |
      0:01     "B" lose-mana {W}{U} by rule:empty-pool
    with: |
      0:01     "B" lose-mana {W}{U} by rule:empty-pool
      0:01     "B" pay {U} by cost:#4
    check: 11

  - id: check-11/pay-before-adding
    about: Mana is paid before it is added.
    covers: [check.mana-in-pool]
    from: check-11/paid-after-adding
    replace: |
      0:01     "A" add {G} by #1
      0:01     "A" pay {G} by cost:#3
    with: |
      0:01     "A" pay {G} by cost:#3
      0:01     "A" add {G} by #1
    check: 11

  - id: check-11/pay-from-empty-pool
    about: Mana is paid that was never added.
    covers: [check.mana-in-pool]
    decisions: ["0006.1"]
    from: check-11/paid-after-adding
    replace: |
      0:01     "A" add {G} by #1
    with: ""
    check: 11

  - id: check-11/first-pool-at-step
    about: The first player has one mana left at a step.
    covers: [check.step-pools]
    from: check-11/emptied-before-step
    replace: |
      0:01     "A" lose-mana {G} by rule:empty-pool
    with: ""
    problems: [{check: 11, at: "0:01   end"}]

  - id: check-11/second-pool-at-step
    about: The second player has mana left at a step.
    covers: [check.step-pools]
    from: check-11/emptied-before-step
    replace: |
      0:01     "B" lose-mana {C} by rule:empty-pool
    with: ""
    check: 11

  - id: check-11/pool-at-upkeep
    about: Mana is left in a pool at the `upkeep` line.
    covers: [check.step-pools]
    from: check-11/every-step
    replace: |
      0:01   upkeep
    with: |
      0:01     "B" add {U} by #2
      0:01   upkeep
    problems: [{check: 11, at: "upkeep"}]

  - id: check-11/pool-at-draw
    about: Mana is left in a pool at the `draw` line.
    covers: [check.step-pools]
    from: check-11/every-step
    replace: |
      0:01   draw
    with: |
      0:01     "A" add {B} by #2
      0:01   draw
    problems: [{check: 11, at: "draw"}]

  - id: check-11/pool-at-precombat-main
    about: Mana is left in a pool at the `precombat-main` line.
    covers: [check.step-pools]
    from: check-11/every-step
    replace: |
      0:01   precombat-main
    with: |
      0:01     "B" add {R} by #2
      0:01   precombat-main
    problems: [{check: 11, at: "0:01   precombat-main"}]

  - id: check-11/pool-at-beginning-of-combat
    about: Mana is left in a pool at the `beginning-of-combat` line.
    covers: [check.step-pools]
    from: check-11/every-step
    replace: |
      0:01   beginning-of-combat
    with: |
      0:01     "A" add {G} by #2
      0:01   beginning-of-combat
    problems: [{check: 11, at: "beginning-of-combat"}]

  - id: check-11/pool-at-declare-attackers
    about: Mana is left in a pool at the `declare-attackers` line.
    covers: [check.step-pools]
    from: check-11/every-step
    replace: |
      0:01   declare-attackers
    with: |
      0:01     "B" add {C} by #2
      0:01   declare-attackers
    problems: [{check: 11, at: "declare-attackers"}]

  - id: check-11/pool-at-declare-blockers
    about: Mana is left in a pool at the `declare-blockers` line.
    covers: [check.step-pools]
    from: check-11/every-step
    replace: |
      0:01   declare-blockers
    with: |
      0:01     "A" add {W} by #2
      0:01   declare-blockers
    problems: [{check: 11, at: "declare-blockers"}]

  - id: check-11/pool-at-combat-damage
    about: Mana is left in a pool at the `combat-damage` line.
    covers: [check.step-pools]
    from: check-11/every-step
    replace: |
      0:01   combat-damage
    with: |
      0:01     "B" add {U} by #2
      0:01   combat-damage
    problems: [{check: 11, at: "combat-damage"}]

  - id: check-11/pool-at-end-of-combat
    about: Mana is left in a pool at the `end-of-combat` line.
    covers: [check.step-pools]
    from: check-11/every-step
    replace: |
      0:01   end-of-combat
    with: |
      0:01     "A" add {B} by #2
      0:01   end-of-combat
    problems: [{check: 11, at: "end-of-combat"}]

  - id: check-11/pool-at-postcombat-main
    about: Mana is left in a pool at the `postcombat-main` line.
    covers: [check.step-pools]
    from: check-11/every-step
    replace: |
      0:01   postcombat-main
    with: |
      0:01     "B" add {R} by #2
      0:01   postcombat-main
    problems: [{check: 11, at: "postcombat-main"}]

  - id: check-11/pool-at-end
    about: Mana is left in a pool at the `end` line.
    covers: [check.step-pools]
    from: check-11/every-step
    replace: |
      0:01   postcombat-main
      0:01   end
    with: |
      0:01   postcombat-main
      0:01     "A" add {G} by #2
      0:01   end
    problems: [{check: 11, offset: 1}]

  - id: check-11/pool-at-cleanup
    about: Mana is left in a pool at the `cleanup` line.
    covers: [check.step-pools]
    from: check-11/every-step
    replace: |
      0:01   cleanup
    with: |
      0:01     "B" add {C} by #2
      0:01   cleanup
    problems: [{check: 11, at: "cleanup"}]
