parses: true
cases:
  - id: check-05/roll-with-cause
    about: "`roll` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/players
    replace: '"A" roll d20 7'
    with: '"A" roll d20 7 by #2'
    check: 5

  - id: check-05/choose-first-with-cause
    about: "`choose first` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/players
    replace: '"B" choose first "A"'
    with: '"B" choose first "A" by #2'
    check: 5

  - id: check-05/mulligan-with-cause
    about: "`mulligan` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/players
    replace: '"A" mulligan'
    with: '"A" mulligan by #2'
    check: 5

  - id: check-05/keep-with-cause
    about: "`keep` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/players
    replace: '"B" keep'
    with: '"B" keep by #2'
    check: 5

  - id: check-05/priority-with-cause
    about: "`priority` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/players
    replace: '"A" priority'
    with: '"A" priority by #2'
    check: 5

  - id: check-05/pass-with-cause
    about: "`pass` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/players
    replace: '"B" pass'
    with: '"B" pass by #2'
    check: 5

  - id: check-05/player-choose-without-cause
    about: A player's `choose` lacks the cause that it requires.
    covers: [check.cause-missing]
    from: check-05/players
    replace: " by rule:sba"
    with: ""
    check: 5

  - id: check-05/search-without-cause
    about: "`search` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: '"B" search library by #2'
    with: '"B" search library'
    check: 5

  - id: check-05/shuffle-without-cause
    about: "`shuffle` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: '"B" shuffle by #2'
    with: '"B" shuffle'
    check: 5

  - id: check-05/add-without-cause
    about: "`add` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: '"A" add {R}{G} by #1'
    with: '"A" add {R}{G}'
    check: 5

  - id: check-05/pay-without-cause
    about: "`pay` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: " by cost:#3"
    with: ""
    check: 5

  - id: check-05/lose-mana-without-cause
    about: "`lose-mana` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: " by rule:empty-pool"
    with: ""
    check: 5

  - id: check-05/life-without-cause
    about: "`life` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: '"B" life 20 -> 18 by #1'
    with: '"B" life 20 -> 18'
    check: 5

  - id: check-05/poison-without-cause
    about: "`poison` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: '"A" poison 0 -> 1 by #2'
    with: '"A" poison 0 -> 1'
    check: 5

  - id: check-05/player-counters-without-cause
    about: A player's `counters` lacks the cause that it requires.
    covers: [check.cause-missing]
    from: check-05/players
    replace: '"B" counters "energy" 0 -> 2 by #2'
    with: '"B" counters "energy" 0 -> 2'
    check: 5

  - id: check-05/day-without-cause
    about: "`day` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: "day by #2"
    with: "day"
    check: 5

  - id: check-05/night-without-cause
    about: "`night` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/players
    replace: " by rule:day-night"
    with: ""
    check: 5

  - id: check-05/deck-with-cause
    about: "`deck` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: 'deck "A"'
    with: 'deck "A" by ?'
    check: 5

  - id: check-05/deck-entry-with-cause
    about: A deck entry has a cause, and takes none.
    covers: [check.cause-needless]
    from: check-05/structure
    replace: 'main 60 "Forest"'
    with: 'main 60 "Forest" by ?'
    check: 5

  - id: check-05/pregame-with-cause
    about: "`pregame` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: "pregame"
    with: "pregame by ?"
    check: 5

  - id: check-05/keyframe-with-cause
    about: "`keyframe` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: "0:03   keyframe"
    with: "0:03   keyframe by ?"
    check: 5

  - id: check-05/turn-with-cause
    about: "`turn` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: 'turn 1 "A"'
    with: 'turn 1 "A" by ?'
    check: 5

  - id: check-05/step-with-cause
    about: A step has a cause, and takes none.
    covers: [check.cause-needless]
    from: check-05/structure
    replace: "upkeep"
    with: "upkeep by ?"
    check: 5

  - id: check-05/stack-with-cause
    about: "`stack` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: "  stack"
    with: "  stack by ?"
    check: 5

  - id: check-05/incomplete-with-cause
    about: "`incomplete` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: 'incomplete "end"'
    with: 'incomplete "end" by ?'
    check: 5

  - id: check-05/player-entry-with-cause
    about: A player's keyframe entry has a cause, and takes none.
    covers: [check.cause-needless]
    from: check-05/structure
    replace: '0:03     player "B" life 20 poison 0 library 50'
    with: '0:03     player "B" life 20 poison 0 library 50 by ?'
    check: 5

  - id: check-05/round-clock-with-cause
    about: "`round-clock` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: "round-clock 50:00"
    with: "round-clock 50:00 by ?"
    check: 5

  - id: check-05/day-entry-with-cause
    about: "`day` in a keyframe has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: " day"
    with: " day by ?"
    check: 5

  - id: check-05/night-entry-with-cause
    about: "`night` in a keyframe has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/structure
    replace: "0:03     night"
    with: "0:03     night by ?"
    check: 5

  - id: check-05/object-entry-with-cause
    about: An object's keyframe entry has a cause, and takes none.
    covers: [check.cause-needless]
    from: check-05/structure
    replace: '#1 "Forest" hand "A"'
    with: '#1 "Forest" hand "A" by ?'
    check: 5

  - id: check-05/effect-entry-with-cause
    about: An effect's keyframe entry has a cause, and takes none.
    covers: [check.cause-needless]
    from: check-05/structure
    replace: '#2 effect of #1 "Forest" ? controller "A"'
    with: '#2 effect of #1 "Forest" ? controller "A" by ?'
    check: 5

  - id: check-05/concede-with-cause
    about: "`concede` has a cause, and takes none."
    covers: [check.cause-needless]
    from: check-05/conceding
    replace: "concede"
    with: "concede by source:disconnect"
    check: 5

  - id: check-05/lose-without-cause
    about: "`lose` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/losing
    replace: " by source:clock"
    with: ""
    check: 5

  - id: check-05/win-without-cause
    about: "`win` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/winning
    replace: " by source:disconnect"
    with: ""
    check: 5

  - id: check-05/game-draw-without-cause
    about: "`game-draw` lacks the cause that it requires."
    covers: [check.cause-missing]
    from: check-05/drawing
    replace: " by rule:sba"
    with: ""
    check: 5
