parses: true
cases:
  - id: check-unsuspended/time-order
    about: After an `incomplete`, it is still a problem that a time falls.
    covers: [check.time-order, validate.suspension]
    from: check-unsuspended/events
    replace: '0:02     "B" pass'
    with: '0:00     "B" pass'
    check: 1

  - id: check-unsuspended/counter-case
    about: After an `incomplete`, it is still a problem that a counter's name has a capital.
    covers: [check.counter-case, validate.suspension]
    from: check-unsuspended/events
    replace: '"oil"'
    with: '"Oil"'
    check: 1

  - id: check-unsuspended/counter-poison
    about: After an `incomplete`, it is still a problem that a counter is named `poison`.
    covers: [check.counter-poison, validate.suspension]
    from: check-unsuspended/events
    replace: '"oil"'
    with: '"poison"'
    check: 1

  - id: check-unsuspended/player
    about: After an `incomplete`, it is still a problem that a player is not in the game.
    covers: [check.player, validate.suspension]
    from: check-unsuspended/events
    replace: '"B" pass'
    with: '"C" pass'
    check: 1

  - id: check-unsuspended/numbering
    about: After an `incomplete`, it is still a problem that a number is skipped.
    covers: [check.numbering, validate.suspension]
    from: check-unsuspended/events
    replace: "new hidden #5"
    with: "new hidden #6"
    check: 3

  - id: check-unsuspended/introduced
    about: After an `incomplete`, it is still a problem that an object has not been introduced.
    covers: [check.introduced, validate.suspension]
    from: check-unsuspended/events
    replace: "#4 reveal"
    with: "#9 reveal"
    check: 3

  - id: check-unsuspended/not-ended
    about: After an `incomplete`, it is still a problem that an object has ended.
    covers: [check.not-ended, validate.suspension]
    from: check-unsuspended/events
    replace: "#4 reveal"
    with: "#5 reveal"
    check: 3

  - id: check-unsuspended/name
    about: After an `incomplete`, it is still a problem that a name is wrong.
    covers: [check.name, validate.suspension]
    from: check-unsuspended/events
    replace: '#1 "Bear Cub" counters'
    with: '#1 "Opt" counters'
    check: 4

  - id: check-unsuspended/name-missing
    about: After an `incomplete`, it is still a problem that a name is missing.
    covers: [check.name-missing, validate.suspension]
    from: check-unsuspended/events
    replace: '#1 "Bear Cub" counters'
    with: "#1 counters"
    check: 4

  - id: check-unsuspended/name-needless
    about: After an `incomplete`, it is still a problem that a hidden card has a name.
    covers: [check.name-needless, validate.suspension]
    from: check-unsuspended/events
    replace: "#4 reveal"
    with: '#4 "Opt" reveal'
    check: 4

  - id: check-unsuspended/face-of-unknown
    about: After an `incomplete`, it is still a problem that a card named `?` has a face.
    covers: [check.face-of-unknown, validate.suspension]
    from: check-unsuspended/events
    replace: "cast from hand"
    with: 'cast from hand face "Ice"'
    check: 4

  - id: check-unsuspended/cause-missing
    about: After an `incomplete`, it is still a problem that a cause is missing.
    covers: [check.cause-missing, validate.suspension]
    from: check-unsuspended/events
    replace: 'reveal by "A"'
    with: "reveal"
    check: 5

  - id: check-unsuspended/cause-needless
    about: After an `incomplete`, it is still a problem that a cause is needless.
    covers: [check.cause-needless, validate.suspension]
    from: check-unsuspended/events
    replace: '"B" pass'
    with: '"B" pass by ?'
    check: 5

  - id: check-unsuspended/cause-kind
    about: After an `incomplete`, it is still a problem that a cause is of the wrong kind.
    covers: [check.cause-kind, validate.suspension]
    from: check-unsuspended/events
    replace: "cast from hand"
    with: "cast from hand by ?"
    check: 5

  - id: check-unsuspended/cause-introduced
    about: After an `incomplete`, it is still a problem that a cause has not been introduced.
    covers: [check.cause-introduced, validate.suspension]
    from: check-unsuspended/events
    replace: 'by "A"'
    with: "by #9"
    check: 5

  - id: check-unsuspended/cause-player
    about: After an `incomplete`, it is still a problem that a cause is no player of the game.
    covers: [check.cause-player, validate.suspension]
    from: check-unsuspended/events
    replace: 'by "A"'
    with: 'by "C"'
    check: 5

  - id: check-unsuspended/identify
    about: After an `incomplete`, it is still a problem that a `new card` is identified.
    covers: [check.identify, validate.suspension]
    from: check-unsuspended/events
    replace: "#4 identify"
    with: "#6 identify"
    check: 15

  - id: check-unsuspended/hypothetical
    about: After an `incomplete`, it is still a problem that a replacement is hypothetical.
    covers: [check.hypothetical, validate.suspension]
    from: check-unsuspended/events
    replace: "replacement #2"
    with: "replacement #h2"
    problems: [{check: 1}, {check: 3}, {check: 5}, {check: 17}]

  - id: check-unsuspended/variation-closed
    about: After an `incomplete`, it is still a problem that a variation is never closed.
    covers: [check.variation-closed, validate.suspension]
    from: check-unsuspended/events
    replace: |
      -     )
    with: ""
    problems: [{check: 17, at: "("}, {check: 17}, {check: 17, line: last}]

  - id: check-unsuspended/types-missing
    about: After an `incomplete`, it is still a problem that a permanent has no types.
    covers: [check.types-missing, validate.suspension]
    from: check-unsuspended/events
    replace: "battlefield types creature pt 2/2 by"
    with: "battlefield by"
    check: 18

  - id: check-unsuspended/pt-missing
    about: After an `incomplete`, it is still a problem that a creature has no power and toughness.
    covers: [check.pt-missing, validate.suspension]
    from: check-unsuspended/events
    replace: "pt 2/2 by"
    with: "by"
    check: 18

  - id: check-unsuspended/pt-needless
    about: After an `incomplete`, it is still a problem that a land has power and toughness.
    covers: [check.pt-needless, validate.suspension]
    from: check-unsuspended/events
    replace: "types creature"
    with: "types land"
    check: 18

  - id: check-unsuspended/top-order
    about: After an `incomplete`, it is still a problem that a second `deck` comes.
    covers: [check.top-order, validate.suspension]
    from: check-unsuspended/ending
    replace: |
      0:02 turn 1 "A"
    with: |
      0:02 deck "B" unknown
      0:02 turn 1 "A"
    check: 1

  - id: check-unsuspended/after-end
    about: After an `incomplete`, it is still a problem that a statement follows the ending.
    covers: [check.after-end, validate.suspension]
    from: check-unsuspended/ending
    replace: |
      0:02     "B" concede
    with: |
      0:02     "B" concede
      0:02     "A" pass
    check: 16

  - id: check-unsuspended/result-agrees
    about: After an `incomplete`, it is still a problem that the wrong player concedes.
    covers: [check.result-agrees, validate.suspension]
    from: check-unsuspended/ending
    replace: '"B" concede'
    with: '"A" concede'
    problems: [{check: 16, at: "[Result"}, {check: 16}, {check: 16, line: last}]

  - id: check-unsuspended/result-line
    about: After an `incomplete`, it is still a problem that the result line differs from the tag.
    covers: [check.result-line, validate.suspension]
    from: check-unsuspended/ending
    replace: |
      0:02     "B" concede
      1-0
    with: |
      0:02     "B" concede
      *
    check: 2
