parses: true
cases:
  - id: check-suspension/not-before-incomplete
    about: A suspension does not reach back to the line before the `incomplete`.
    covers: [check.old-life, validate.suspension]
    from: check-suspension/lasts-across-steps
    replace: |
      0:01     incomplete "gap"
    with: |
      0:01     "B" life 7 -> 6 by ?
      0:01     incomplete "gap"
    check: 10

  - id: check-suspension/only-one-gap
    about: With no second `incomplete`, the checks stay on.
    covers: [check.old-life, validate.suspension]
    from: check-suspension/second-gap
    replace: |
      0:02     incomplete "another gap"
    with: ""
    check: 10

  - id: check-suspension/life-from-before-keyframe
    about: A change of life starts from the total before the keyframe.
    covers: [check.old-life, validate.suspension]
    from: check-suspension/two-gaps-one-keyframe
    replace: "11 -> 9"
    with: "20 -> 9"
    check: 10

  - id: check-suspension/wrong-after-keyframe-in-pregame
    about: The old life is wrong after a keyframe in the pregame.
    covers: [check.old-life, validate.suspension]
    from: check-suspension/ends-at-keyframe-in-pregame
    replace: "11 -> 9"
    with: "12 -> 9"
    check: 10
