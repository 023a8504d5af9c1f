scene: main
cases:
  - id: check-11/paid-exactly
    about: Each player pays or loses just the mana that was added.
    covers: [check.mana-in-pool]
    decisions: ["0006.1"]
    lines: |
      0:01     "A" add {R}{R} by #1
      0:01     "A" add {C} by #1
      0:01     "B" add {W}{U} by #2
      0:01     "A" pay {R}{R}{C} by cost:#3
      0:01     "B" lose-mana {W}{U} by rule:empty-pool

  - id: check-11/restricted
    about: Restricted mana is in the pool like any other.
    covers: [check.mana-in-pool, replay.pool]
    decisions: ["0042.1"]
    lines: |
      0:01     "A" add {G} restriction ? by #1
      0:01     "A" add {G} restriction "Creatures only." by #1
      0:01     "A" pay {G}{G} by cost:#3

  - id: check-11/paid-after-adding
    about: Mana is added, and then paid.
    covers: [check.mana-in-pool]
    lines: |
      0:01     "A" add {G} by #1
      0:01     "A" pay {G} by cost:#3

  - id: check-11/emptied-before-step
    about: Both pools are emptied before the next step.
    covers: [check.step-pools]
    decisions: ["0006.1"]
    lines: |
      0:01     "A" add {G}{G} by #1
      0:01     "B" add {C} by #2
      0:01     "A" pay {G} by cost:#3
      0:01     "A" lose-mana {G} by rule:empty-pool
      0:01     "B" lose-mana {C} by rule:empty-pool
      0:01   end

  - id: check-11/every-step
    about: A turn passes through every step with empty pools.
    covers: [check.step-pools]
    lines: |
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   untap
      0:01   upkeep
      0:01   draw
      0:01   precombat-main
      0:01   beginning-of-combat
      0:01   declare-attackers
      0:01   declare-blockers
      0:01   combat-damage
      0:01   end-of-combat
      0:01   postcombat-main
      0:01   end
      0:01   cleanup
