parses: true
cases:
  - id: check-07/life-zero
    about: A player's entry has 0 for a life that is not.
    covers: [check.keyframe-player]
    from: check-07-effects/texts-are-exact
    replace: '0:02     player "A" life 20'
    with: '0:02     player "A" life 0'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "untap"}]

  - id: check-07/library-zero
    about: A player's entry has 0 for a library that is not empty.
    covers: [check.keyframe-player]
    from: check-07-effects/texts-are-exact
    replace: '0:02     player "B" life 20 poison 0 library 50'
    with: '0:02     player "B" life 20 poison 0 library 0'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "untap"}]
