parses: true
cases:
  - id: check-17/as-object
    about: A statement's object is hypothetical.
    covers: [check.hypothetical, check.introduced]
    from: check-17/real-ids
    replace: "#4 reveal"
    with: "#h4 reveal"
    problems: [{check: 3}, {check: 17}]

  - id: check-17/as-cause
    about: A cause is hypothetical.
    covers: [check.hypothetical, check.cause-introduced]
    from: check-17/real-ids
    replace: "reveal by #2"
    with: "reveal by #h2"
    problems: [{check: 5}, {check: 17}]

  - id: check-17/as-replacement
    about: A replacement is hypothetical.
    covers: [check.hypothetical]
    from: check-17/real-ids
    replace: "replacement #1"
    with: "replacement #h1"
    problems: [{check: 1}, {check: 3}, {check: 5}, {check: 17}]

  - id: check-17/as-second-replacement
    about: A second replacement is hypothetical.
    covers: [check.hypothetical]
    from: check-17/real-ids
    replace: "replacement #3"
    with: "replacement #h3"
    problems: [{check: 1}, {check: 3}, {check: 5}, {check: 17}]

  - id: check-17/object-after-variation
    about: A variation's object is used after the variation.
    covers: [check.hypothetical, check.introduced]
    from: check-17/inside-variation
    replace: "#4 reveal"
    with: "#h1 reveal"
    problems: [{check: 3}, {check: 17}]

  - id: check-17/cause-after-variation
    about: A variation's object is a cause after the variation.
    covers: [check.hypothetical, check.cause-introduced]
    from: check-17/inside-variation
    replace: "by #2"
    with: "by #h1"
    problems: [{check: 5}, {check: 17}]

  - id: check-17/replacement-after-variation
    about: A variation's object is a replacement after the variation.
    covers: [check.hypothetical]
    from: check-17/inside-variation
    replace: "replacement #1"
    with: "replacement #h1"
    problems: [{check: 1}, {check: 3}, {check: 5}, {check: 17}]

  - id: check-17/never-closed
    about: A variation has no `)`.
    covers: [check.variation-closed, variation.unclosed]
    from: check-17/closed
    replace: |
      -     )
    with: ""
    problems: [{check: 17, at: "("}, {check: 17}, {check: 17, line: last}]

  - id: check-17/first-never-closed
    about: The first of two variations has no `)`, and the second's does not close it.
    covers: [check.variation-closed]
    from: check-17/two-closed
    replace: |
      -       "A" pass
      -     )
    with: |
      -       "A" pass
    problems: [{check: 17, offset: -2}, {check: 17}, {check: 17, line: last}]

  - id: check-17/second-never-closed
    about: The second of two variations has no `)`.
    covers: [check.variation-closed]
    from: check-17/two-closed
    replace: |
      -       "B" pass
      -     )
    with: |
      -       "B" pass
    problems: [{check: 17, offset: -2}, {check: 17}, {check: 17, line: last}]

  - id: check-17/outer-never-closed
    about: The outer variation has no `)`.
    covers: [check.variation-closed]
    from: check-17/nested
    replace: |
      -     )
    with: ""
    problems: [{check: 17, at: "-     ("}, {check: 17}, {check: 17, line: last}]

  - id: check-17/inner-never-closed
    about: The only `)` pairs with the inner `(`, whatever its depth, so the outer is left over.
    covers: [check.variation-closed]
    from: check-17/nested
    replace: |
      -       )
    with: ""
    problems:
      - {check: 17, at: "-     ("}
      - {check: 17, at: "-       ("}
      - {check: 17}
      - {check: 17, at: '"A" roll 3'}
      - {check: 17, line: last}

  - id: check-17/open-at-result-line
    about: A variation is still open at the result line.
    covers: [check.variation-closed]
    from: check-17/closed-at-end
    replace: |
      -   )
    with: ""
    problems: [{check: 17, at: "("}, {check: 17}]
