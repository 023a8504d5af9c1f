# `validate` shows no state, so these repeat replay-state with a keyframe that a wrong state fails.
cases:
  - id: validate-state/before-turn-one
    about: A keyframe agrees with the state that replay-state/before-turn-one leaves.
    covers: [replay.start, replay.state]
    from: replay-state/before-turn-one
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:59   incomplete "end"

  - id: validate-state/later-turn
    about: A keyframe agrees with the state that replay-state/later-turn leaves.
    covers: [replay.sets-game]
    from: replay-state/later-turn
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 5 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/players-in-tag-order
    about: A keyframe agrees with the state that replay-state/players-in-tag-order leaves.
    covers: [replay.state]
    from: replay-state/players-in-tag-order
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "B" life 20 poison 0 library 50
      9:58     player "A" life 13 poison 0 library 40
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/life-and-poison
    about: A keyframe agrees with the state that replay-state/life-and-poison leaves.
    covers: [replay.sets-game]
    from: replay-state/life-and-poison
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 0 poison 11 library 40
      9:58     player "B" life -4 poison 1 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/day
    about: A keyframe agrees with the state that replay-state/day leaves.
    covers: [replay.sets-game]
    from: replay-state/day
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     day
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/night
    about: A keyframe agrees with the state that replay-state/night leaves.
    covers: [replay.sets-game]
    from: replay-state/night
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     night
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/stack-top-first
    about: A stack block and a keyframe agree with the state that replay-state/stack-top-first leaves.
    covers: [replay.state, replay.new-zone, replay.zone-stack, replay.listed]
    from: replay-state/stack-top-first
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #9 "Shock" controller "A"
      9:58         #2 "Crusade" controller "B"
      9:58         #8 triggered of #1 "Bear Cub" ? controller "A"
      9:58         #7 controller "B"
      9:58         #6 triggered of #1 "Bear Cub" ? controller "A"
      9:58         #3 "Shock" controller "A"
      9:58         #5 "Opt" controller "B"
      9:58     #9 "Shock" untracked
      9:58     #2 "Crusade" untracked
      9:58     #8 untracked
      9:58     #7 untracked
      9:58     #6 untracked
      9:58     #3 "Shock" untracked
      9:58     #5 "Opt" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/leaves-middle-of-stack
    about: A stack block and a keyframe agree with the state that replay-state/leaves-middle-of-stack leaves.
    covers: [replay.end, replay.play-cast]
    from: replay-state/leaves-middle-of-stack
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #8 triggered of #2 "Crusade" ? controller "B"
      9:58         #6 triggered of #2 "Crusade" ? controller "B"
      9:58         #3 "Shock" controller "A"
      9:58     #8 untracked
      9:58     #6 untracked
      9:58     #3 "Shock" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #4 graveyard "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/back-on-top
    about: A stack block and a keyframe agree with the state that replay-state/back-on-top leaves.
    covers: [replay.zone-stack]
    from: replay-state/back-on-top
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #3 "Shock" controller "A"
      9:58         #4 controller "B"
      9:58     #3 "Shock" untracked
      9:58     #4 untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/pool-in-order
    about: A keyframe agrees with the state that replay-state/pool-in-order leaves.
    covers: [replay.pool, replay.state]
    from: replay-state/pool-in-order
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" lose-mana {W}{U}{B}{R}{G}{G}{G}{C} by rule:empty-pool
      9:58     "B" lose-mana {U} by rule:empty-pool
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/pool-spent-in-part
    about: A keyframe agrees with the state that replay-state/pool-spent-in-part leaves.
    covers: [replay.pool]
    from: replay-state/pool-spent-in-part
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "B" lose-mana {W}{U}{G} by rule:empty-pool
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/pool-never-negative
    about: A keyframe agrees with the state that replay-state/pool-never-negative leaves.
    covers: [replay.pool]
    from: replay-state/pool-never-negative
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/pool-outlasts-step
    about: A keyframe agrees with the state that replay-state/pool-outlasts-step leaves.
    covers: [replay.pool, replay.no-effect]
    from: replay-state/pool-outlasts-step
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/counters-in-order
    about: A keyframe agrees with the state that replay-state/counters-in-order leaves.
    covers: [replay.state, replay.counters]
    from: replay-state/counters-in-order
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50 counters "energy" 8 counters "rad" 7
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 counters "+1/+1" 6 counters "-1/-1" 5 counters "10" 3 counters "9" 2 counters "stun" 1 counters "éclat" 4
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/counters-by-code-point
    about: A keyframe agrees with the state that replay-state/counters-by-code-point leaves.
    covers: [replay.state]
    from: replay-state/counters-by-code-point
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 counters "ｘ" 2 counters "🔥" 1
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/counters-set-and-removed
    about: A keyframe agrees with the state that replay-state/counters-set-and-removed leaves.
    covers: [replay.counters]
    from: replay-state/counters-set-and-removed
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 counters "oil" 3
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/player-counters-set-and-removed
    about: A keyframe agrees with the state that replay-state/player-counters-set-and-removed leaves.
    covers: [replay.counters]
    from: replay-state/player-counters-set-and-removed
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40 counters "energy" 2
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"
