scene: main
cases:
  - id: check-10/life
    about: Each change of life starts from that player's last total.
    covers: [check.old-life]
    lines: |
      0:01     "A" life 20 -> 17 by #2
      0:01     "B" life 20 -> -2 by #1
      0:01     "A" life 17 -> 0 by #2
      0:01     "B" life -2 -> 3 by #2
      0:01     "A" life 0 -> 5 by #1

  - id: check-10/large-life
    about: Life totals past 65,535 compare like small ones.
    covers: [check.old-life]
    lines: |
      0:01     "A" life 20 -> 70000 by #2
      0:01     "A" life 70000 -> 70001 by #2

  - id: check-10/life-after-damage
    about: A change of life starts from the total before the damage.
    covers: [check.old-life, replay.no-effect]
    lines: |
      0:01     #1 "Bear Cub" damage "B" 2 by rule:combat-damage
      0:01     "B" life 20 -> 18 by rule:combat-damage

  - id: check-10/poison
    about: Each change of poison starts from that player's last count.
    covers: [check.old-poison]
    lines: |
      0:01     "A" poison 0 -> 2 by #2
      0:01     "B" poison 0 -> 5 by #1
      0:01     "A" poison 2 -> 3 by #2

  - id: check-10/player-counters
    about: A player's counters are counted by player and by name.
    covers: [check.old-player-counters]
    lines: |
      0:01     "A" counters "energy" 0 -> 2 by #1
      0:01     "B" counters "energy" 0 -> 3 by #2
      0:01     "A" counters "rad" 0 -> 4 by #2
      0:01     "A" counters "energy" 2 -> 0 by #1
      0:01     "A" counters "energy" 0 -> 5 by #1

  - id: check-10/counters
    about: An object's counters are counted by object and by name, and from 0 in a new zone.
    covers: [check.old-counters]
    lines: |
      0:01     #1 "Bear Cub" counters "oil" 0 -> 2 by #2
      0:01     #2 "Crusade" counters "oil" 0 -> 3 by #2
      0:01     #1 "Bear Cub" counters "stun" 0 -> 4 by #2
      0:01     #1 "Bear Cub" counters "oil" 2 -> 6 by #2
      0:01     #1 "Bear Cub" move battlefield -> exile by #2
      0:01     #1 "Bear Cub" counters "oil" 0 -> 5 by #2

  - id: check-10/pt
    about: Each change of power and toughness starts from the last, which is `none` if there was none.
    covers: [check.old-pt]
    lines: |
      0:01     #1 "Bear Cub" pt 2/2 -> -1/4 by #2
      0:01     #1 "Bear Cub" pt -1/4 -> 0/0 by #2
      0:01     #1 "Bear Cub" pt 0/0 -> none by #2
      0:01     #1 "Bear Cub" pt none -> 5/6 by #2
      0:01     #2 "Crusade" pt none -> 7/8 by #2

  - id: check-10/pt-unknown
    about: An old `?` passes whether the power and toughness is known, `?` or none.
    covers: [check.old-pt]
    lines: |
      0:01     #1 "Bear Cub" pt ? -> ? by #2
      0:01     #1 "Bear Cub" pt ? -> 3/4 by #2
      0:01     #2 "Crusade" pt ? -> 5/6 by #2

  - id: check-10/types
    about: Each change of types starts from the last.
    covers: [check.old-types]
    lines: |
      0:01     #1 "Bear Cub" types creature -> artifact creature by #2
      0:01     #1 "Bear Cub" types artifact creature -> creature land by #2

  - id: check-10/types-unknown
    about: Types pass if the old or the current value is `?`, and having none matches `?`.
    covers: [check.old-types]
    lines: |
      0:01     #2 "Crusade" types ? -> ? by #2
      0:01     #2 "Crusade" types land -> artifact by #2
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" types ? -> creature by #2
      0:01     #3 "Shock" move stack -> graveyard by #2

  - id: check-10/cost
    about: A first `cost` line may start from anything, and each later one from the last.
    covers: [check.old-cost]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" cost {4}{R} -> {2}{R} by #2
      0:01     #3 "Shock" cost {2}{R} -> {0} by #1
      0:01     #3 "Shock" cost {0} -> {1} by #2
      0:01     #4 cast from hand
      0:01     #4 cost {U} -> {1}{U} by #2

  - id: check-10/cost-after-recast
    about: Going to the stack again forgets the last cost, but leaving it does not.
    covers: [check.old-cost, replay.zone-stack]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" cost {R} -> {1}{R} by #2
      0:01     #3 "Shock" move stack -> hand by #2
      0:01     #3 "Shock" cost {1}{R} -> {2}{R} by #2
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" cost {R} -> {3}{R} by #2

  - id: check-10/cost-after-move-to-stack
    about: A `move` to the stack forgets the last cost, as a `cast` does.
    covers: [check.old-cost, replay.zone-stack]
    from: check-10/cost-after-recast
    replace: |
      0:01     #3 "Shock" cost {1}{R} -> {2}{R} by #2
      0:01     #3 "Shock" cast from hand
    with: |
      0:01     #3 "Shock" cost {1}{R} -> {2}{R} by #2
      0:01     #3 "Shock" move hand -> stack by #2

  - id: check-10/cost-of-copy
    about: A copy does not inherit the original's last cost.
    covers: [check.old-cost, replay.copy]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" cost {R} -> {1}{R} by #2
      0:01     new copy #5 of #3 "Shock" "Shock" owner "A" in stack by #1
      0:01     #5 "Shock" cost {G} -> {0} by #2

  - id: check-10/pt-outlasts-types
    about: A change of types leaves the power and toughness, until a `pt` line removes them.
    covers: [check.old-pt, replay.sets-object]
    scene: main
    lines: |
      0:01     #1 "Bear Cub" types creature -> land by #2
      0:01     #1 "Bear Cub" pt 2/2 -> none by #2

  - id: check-10/known-to-unknown
    about: Types and pt go from their current values to `?`.
    covers: [check.old-pt, check.old-types]
    lines: |
      0:01     #1 "Bear Cub" pt 2/2 -> ? by #2
      0:01     #1 "Bear Cub" types creature -> ? by #2

  - id: check-10/cost-with-repeats
    about: A cost with a repeated symbol is the old cost of the next change.
    covers: [check.old-cost]
    lines: |
      0:01     #3 "Shock" cost {R} -> {R}{R}{G} by #2
      0:01     #3 "Shock" cost {R}{R}{G} -> {0} by #2

  - id: check-10/cost-across-keyframe
    about: A cost is still known after a keyframe.
    covers: [check.old-cost]
    lines: |
      0:01     #3 "Shock" cost {R} -> {1}{R} by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   untap
      0:03     #3 "Shock" cost {1}{R} -> {2}{R} by #2

  - id: check-10/counters-to-and-from-zero
    about: Counters of an object and of a player come and go.
    covers: [check.old-counters, check.old-player-counters]
    lines: |
      0:01     #1 "Bear Cub" counters "time" 0 -> 2 by #2
      0:01     #1 "Bear Cub" counters "time" 2 -> 0 by #2
      0:01     "A" counters "energy" 0 -> 3 by #2
      0:01     "A" counters "energy" 3 -> 5 by #2

  - id: check-10/negative-pt-as-old
    about: A negative power and toughness are the old pt of the next change.
    covers: [check.old-pt]
    lines: |
      0:01     #1 "Bear Cub" pt 2/2 -> -1/-3 by #2
      0:01     #1 "Bear Cub" pt -1/-3 -> 2/2 by #2
