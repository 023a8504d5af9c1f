parses: true
cases:
  - id: replay-keyframe/unlisted-spell-has-ended
    about: A spell that the keyframe left out has ended.
    covers: [check.not-ended, replay.keyframe-ends]
    from: replay-keyframe/empties-stack
    replace: '"A" priority'
    with: "#4 reveal by #2"
    check: 3

  - id: replay-keyframe/ability-off-stack
    about: An ability cannot resolve once a keyframe has emptied the stack.
    covers: [check.resolve-top, replay.keyframe]
    from: replay-keyframe/empties-stack
    replace: '"A" priority'
    with: "#5 resolve"
    check: 8

  - id: replay-keyframe/only-spell-has-ended
    about: A spell has ended, though the keyframe changed nothing else.
    covers: [check.not-ended, replay.keyframe-ends]
    from: replay-keyframe/only-stack-differs
    replace: "#4 reveal"
    with: '#5 "Opt" reveal'
    check: 3

  - id: replay-keyframe/unlisted-effect-has-ended
    about: An effect that the keyframe left out has ended.
    covers: [check.not-ended, replay.keyframe-ends]
    from: replay-keyframe/ends-the-unlisted
    replace: '#2 "Crusade" tap'
    with: "#6 cease"
    check: 3

  - id: replay-keyframe/waived-card-has-ended
    about: A library card that the keyframe left out has ended, waiver or not.
    covers: [check.not-ended, replay.keyframe-ends]
    from: replay-keyframe/ends-waived-objects
    replace: "#4 look"
    with: "#5 look"
    check: 3
