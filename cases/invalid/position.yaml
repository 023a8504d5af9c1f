cases:
  - id: position/without-count
    about: A position needs its count.
    covers: [token.position]
    from: new-card/position
    replace: "bottom 12"
    with: "bottom"
    check: 1

  - id: position/without-end
    about: A position needs its end.
    covers: [token.position]
    from: new-card/position
    replace: "bottom 12"
    with: "12"
    check: 1

  - id: position/unknown
    about: "`bottom ?` is a move's place, not a position."
    covers: [token.position]
    from: new-card/position
    replace: "bottom 12"
    with: "bottom ?"
    check: 1

  - id: position/negative
    about: A position has no sign.
    covers: [token.position]
    from: new-card/position
    replace: "bottom 12"
    with: "bottom -1"
    check: 1

  - id: position/middle
    about: A position counts from `top` or `bottom`.
    covers: [token.position]
    from: new-card/position
    replace: "bottom 12"
    with: "middle 12"
    check: 1
