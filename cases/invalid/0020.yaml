parses: true
cases:
  - id: 0020/no-choice-without-cause
    about: A trigger's removal needs its cause.
    covers: [check.cause-missing]
    decisions: ["0020.2"]
    from: 0020/no-choice
    replace: " by rule:no-choice"
    with: ""
    check: 5

  - id: 0020/no-choice-still-on-stack
    about: A trigger that does not cease is still on the stack.
    covers: [check.stack-missing]
    decisions: ["0020.2"]
    from: 0020/no-choice
    replace: |
      0:01     #5 cease by rule:no-choice
    with: ""
    problems: [{check: 14}, {check: 14, at: 'incomplete "end"'}]

  - id: 0020/intervening-if-before-resolve
    about: A trigger that has ceased cannot then resolve.
    covers: [check.not-ended, check.resolve-top]
    decisions: ["0020.2"]
    from: 0020/intervening-if
    replace: |
      0:01     #5 resolve
      0:01     #5 cease by rule:intervening-if
    with: |
      0:01     #5 cease by rule:intervening-if
      0:01     #5 resolve
    problems: [{check: 3, at: "#5 resolve"}, {check: 8, at: "#5 resolve"}]

  - id: 0020/untap-after-attack
    about: An `attack` alone leaves nothing to untap.
    covers: [check.untap]
    decisions: ["0020.3"]
    from: 0020/attack-does-not-tap
    replace: |
      0:01     #1 "Bear Cub" attack "B"
    with: |
      0:01     #1 "Bear Cub" attack "B"
      0:01     #1 "Bear Cub" untap by #2
    check: 12

  - id: 0020/keyframe-assumes-attack-taps
    about: A keyframe may not take `attack` to have tapped the attacker.
    covers: [check.keyframe-object]
    decisions: ["0020.3"]
    from: 0020/vigilance-in-keyframe
    replace: "pt 2/2"
    with: "pt 2/2 tapped"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: 0020/lore-miscounted
    about: A lore counter's old count is checked like any other.
    covers: [check.old-counters]
    decisions: ["0020.1"]
    from: 0020/lore
    replace: "0 -> 1"
    with: "1 -> 2"
    check: 10

  - id: 0020/player-choice-without-cause
    about: A player's own choice needs a cause.
    covers: [check.cause-missing]
    decisions: ["0020.4"]
    from: 0020/legend-rule
    replace: '"A" choose object #6 "Isamaru, Hound of Konda" by rule:sba'
    with: '"A" choose object #6 "Isamaru, Hound of Konda"'
    check: 5

  - id: 0020/look-without-player
    about: A `look` says who looks.
    covers: [statement.look]
    decisions: ["0020.5"]
    from: 0020/look
    replace: 'look "B"'
    with: "look"
    parses: false
    check: 1

  - id: 0020/look-without-cause
    about: A `look` needs a cause.
    covers: [check.cause-missing]
    decisions: ["0020.5"]
    from: 0020/look
    replace: " by #2"
    with: ""
    check: 5

  - id: 0020/replacement-without-cause
    about: A `replacement` stands only after a cause.
    covers: [line.ending]
    decisions: ["0020.6"]
    from: 0020/partly-prevented
    replace: "by rule:combat-damage replacement"
    with: "replacement"
    parses: false
    check: 1

  - id: 0020/prevented-after-cause
    about: The word `prevented` comes before the cause.
    covers: [statement.damage]
    decisions: ["0020.6"]
    from: 0020/completely-prevented
    replace: "prevented by rule:combat-damage"
    with: "by rule:combat-damage prevented"
    parses: false
    check: 1
