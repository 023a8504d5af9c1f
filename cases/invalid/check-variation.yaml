parses: true
cases:
  - id: check-variation/life-from-variation
    about: A change of life starts from the total in a variation.
    covers: [check.old-life, validate.variations]
    from: check-variation/next-lines-ignore-it
    replace: "20 -> 15"
    with: "18 -> 15"
    check: 10

  - id: check-variation/untap-from-variation
    about: A permanent is untapped that only a variation tapped.
    covers: [check.untap, validate.variations]
    from: check-variation/next-lines-ignore-it
    replace: "tap by ?"
    with: "untap by ?"
    check: 12

  - id: check-variation/number-from-variation
    about: A new object's number counts one that a variation made.
    covers: [check.numbering, validate.variations]
    from: check-variation/next-lines-ignore-it
    replace: "new card #5"
    with: "new card #6"
    check: 3

  - id: check-variation/object-from-variation
    about: An object is used that only a variation introduced.
    covers: [check.introduced, validate.variations]
    from: check-variation/next-lines-ignore-it
    replace: '#1 "Bear Cub" tap by ?'
    with: "#5 tap by ?"
    check: 3

  - id: check-variation/gap-inside-does-not-suspend
    about: An `incomplete` in a variation suspends nothing.
    covers: [check.old-life, validate.variations]
    from: check-variation/gap-inside
    replace: "20 -> 18"
    with: "19 -> 18"
    check: 10

  - id: check-variation/gap-inside-allows-no-skip
    about: An `incomplete` in a variation lets no turn be skipped.
    covers: [check.turn-number, validate.variations]
    from: check-variation/gap-inside
    replace: "turn 2"
    with: "turn 4"
    check: 1

  - id: check-variation/incomplete-only-inside
    about: The game's only `incomplete` is in a variation.
    covers: [check.unfinished, validate.variations]
    from: check-variation/unfinished-with-variation
    replace: 'incomplete "end"'
    with: '"A" keep'
    problems: [{check: 16}, {check: 16, line: last}]

  - id: check-variation/syntax-is-still-checked
    about: A syntax problem in a variation is check 1.
    covers: [validate.syntax, validate.variations]
    from: check-variation/syntax-inside
    replace: '"A" pass'
    with: '"A" passes'
    parses: false
    check: 1
