parses: true
cases:
  - id: defect/player-named-proto
    about: Mana left in the pool of a player named `__proto__` fails like anyone's.
    covers: [defect.player-named-proto, check.step-pools]
    from: defect/player-named-proto-spends
    replace: |
      0:03     "__proto__" lose-mana {G} by rule:empty-pool
    with: ""
    check: 11

  - id: defect/foreign-player-crashes
    about: A payment by `constructor`, who is not in the game, is a problem and no crash.
    covers: [defect.foreign-player-crashes, check.player]
    from: defect/known-player-pays
    replace: '"A" pay'
    with: '"constructor" pay'
    problems: [{check: 1}, {check: 11}]

  - id: defect/stale-life-after-first-keyframe
    about: The line straight after the first keyframe may not start from the life before it.
    covers: [defect.stale-after-first-keyframe, check.old-life]
    from: defect/stale-after-first-keyframe
    replace: "20 -> 18"
    with: "0 -> 18"
    check: 10

  - id: defect/bracket-too-deep
    about: A `)` at the depth of a variation's steps does not close it.
    covers: [defect.bracket-too-deep, variation.brackets]
    from: variation/of-steps
    replace: "-   )"
    with: "-     )"
    parses: false
    check: 1
