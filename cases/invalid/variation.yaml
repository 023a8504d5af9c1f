cases:
  - id: variation/open-with-time
    about: A `(` has `-` for its time.
    covers: [variation.no-time]
    from: variation/plain
    replace: "-     ("
    with: "0:01     ("
    check: 1

  - id: variation/close-with-time
    about: A `)` has `-` for its time.
    covers: [variation.no-time]
    from: variation/plain
    replace: "-     )"
    with: "0:01     )"
    check: 1

  - id: variation/line-with-time
    about: A line in a variation has `-` for its time.
    covers: [variation.no-time]
    from: variation/plain
    replace: "-       #3"
    with: "0:01       #3"
    check: 1

  - id: variation/dash-before
    about: A line outside a variation has a time.
    covers: [variation.no-time]
    from: variation/plain
    replace: '0:01     "A" pass'
    with: '-     "A" pass'
    check: 1

  - id: variation/dash-after
    about: A line after the `)` has a time again.
    covers: [variation.no-time]
    from: variation/plain
    replace: '0:01     "B" pass'
    with: '-     "B" pass'
    check: 1

  - id: variation/two-dashes
    about: The mark for no time is one `-`.
    covers: [variation.no-time]
    from: variation/plain
    replace: "-       #3"
    with: "--       #3"
    check: 1

  - id: variation/dash-at-top
    about: A line at depth 0 has a time too.
    covers: [variation.no-time]
    from: variation/plain
    replace: "0:00 pregame"
    with: "- pregame"
    check: 1

  - id: variation/close-without-open
    about: A `)` needs a `(` before it.
    covers: [variation.brackets]
    from: variation/plain
    replace: '0:01     "A" pass'
    with: "-     )"
    check: 1

  - id: variation/close-twice
    about: Each `(` is closed once.
    covers: [variation.brackets]
    from: variation/plain
    replace: |
      -     )
    with: |
      -     )
      -     )
    check: 1

  - id: variation/close-deeper
    about: A `)` is at the depth of its `(`.
    covers: [variation.brackets]
    from: variation/plain
    replace: "-     )"
    with: "-       )"
    check: 1

  - id: variation/open-with-statement
    about: A `(` is alone on its line.
    covers: [variation.brackets]
    from: variation/plain
    replace: "-     ("
    with: '-     ( "A" pass'
    check: 1

  - id: variation/open-with-comment
    about: A `(` takes no comment.
    covers: [variation.brackets]
    from: variation/plain
    replace: "-     ("
    with: "-     ( ;better"
    check: 1

  - id: variation/close-with-nag
    about: A `)` takes no NAG.
    covers: [variation.brackets]
    from: variation/plain
    replace: "-     )"
    with: "-     ) $1"
    check: 1

  - id: variation/open-space-at-end
    about: No space follows a `(`.
    covers: [variation.brackets]
    from: variation/plain
    replace: "-     ("
    with: "-     ( "
    check: 1

  - id: variation/close-space-at-end
    about: No space follows a `)`.
    covers: [variation.brackets]
    from: variation/plain
    replace: "-     )"
    with: "-     ) "
    check: 1

  - id: variation/close-on-statement
    about: A `)` has a line of its own.
    covers: [variation.brackets]
    from: variation/plain
    replace: |
      -       #3 "Shock" cast from hand
      -     )
    with: |
      -       #3 "Shock" cast from hand )
    check: 1

  - id: variation/square-bracket
    about: A variation opens with a round bracket.
    covers: [variation.brackets]
    from: variation/plain
    replace: "-     ("
    with: "-     ["
    check: 1

  - id: variation/line-not-deeper
    about: A variation's lines are deeper than its `(`.
    covers: [variation.lines]
    from: variation/plain
    replace: "-       #3"
    with: "-     #3"
    check: 1

  - id: variation/line-two-deeper
    about: A variation's lines are only one level deeper than its `(`.
    covers: [variation.lines]
    from: variation/plain
    replace: "-       #3"
    with: "-         #3"
    check: 1

  - id: variation/step-among-events
    about: A variation among events holds no step.
    covers: [variation.lines]
    from: variation/plain
    replace: '#3 "Shock" cast from hand'
    with: "end"
    check: 1

  - id: variation/bad-statement
    about: The lines of a variation are parsed like any other.
    covers: [variation.lines]
    from: variation/plain
    replace: "cast from hand"
    with: "cast hand"
    check: 1

  - id: variation/bad-cause
    about: The causes in a variation are parsed like any other.
    covers: [variation.lines]
    from: variation/plain
    replace: "cast from hand"
    with: "cast from hand by rule:whim"
    check: 1

  - id: variation/child-of-close
    about: A `)` has no child.
    covers: [nest.leaf]
    from: variation/plain
    replace: |
      -     )
    with: |
      -     )
      0:01       "A" pass
    check: 1

  - id: variation/under-event
    about: A variation does not stand where no line may.
    covers: [variation.lines, nest.leaf]
    from: variation/plain
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      -       (
    check: 1

  - id: variation/unclosed
    about: A `(` with no `)` parses, and ends at the next line that is not deeper, but fails check 17.
    covers: [variation.unclosed, check.variation-closed]
    from: variation/plain
    replace: |
      -     )
    with: ""
    parses: true
    problems:
      - {check: 17, at: "-     ("}
      - {check: 17}
      - {check: 17, line: last}

  - id: variation/time-after-inner
    about: The outer variation still has no times after the inner closes.
    covers: [variation.no-time, variation.nested]
    from: variation/nested
    replace: '-       "B" pass'
    with: '0:01       "B" pass'
    check: 1

  - id: variation/step-in-inner
    about: An inner variation holds what the outer does.
    covers: [variation.lines, variation.nested]
    from: variation/nested
    replace: '"B" concede'
    with: "end"
    check: 1

  - id: variation/child-with-time
    about: A child of a line in a variation has no time either.
    covers: [variation.no-time]
    from: variation/with-stack
    replace: "-         stack"
    with: "0:01         stack"
    check: 1

  - id: variation/event-in-stack
    about: Nesting holds inside a variation.
    covers: [variation.lines]
    from: variation/with-stack
    replace: '#3 "Shock" controller "A" target "B"'
    with: '"A" pass'
    check: 1

  - id: variation/event-among-steps
    about: A variation among steps holds no event of its own.
    covers: [variation.lines]
    from: variation/of-steps
    replace: "-     end"
    with: '-     "A" pass'
    check: 1

  - id: variation/step-among-turns
    about: A variation at depth 0 holds no step of its own.
    covers: [variation.lines]
    from: variation/of-turns
    replace: "-     upkeep"
    with: "-   upkeep"
    check: 1

  - id: variation/event-in-deck
    about: A variation in a deck holds no event.
    covers: [variation.lines]
    from: variation/in-deck
    replace: 'main 4 "Opt"'
    with: '"A" pass'
    check: 1
