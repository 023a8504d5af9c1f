parses: true
cases:
  - id: check-19/one-too-deep
    about: A card goes `top 41` into a library of 40.
    covers: [check.library-size]
    decisions: ["0045.1"]
    from: check-19/as-deep-as-library
    replace: "top 40"
    with: "top 41"
    check: 19

  - id: check-19/far-too-deep
    about: A card goes `top 100` into a library of 40.
    covers: [check.library-size]
    from: check-19/as-deep-as-library
    replace: "top 40"
    with: "top 100"
    check: 19

  - id: check-19/too-deep-for-second-player
    about: A card goes `top 51` into the second player's library of 50.
    covers: [check.library-size]
    from: check-19/owners-library
    replace: "top 50"
    with: "top 51"
    check: 19

  - id: check-19/counts-itself
    about: A card that moves within a library counts itself among the others.
    covers: [check.library-size]
    from: check-19/within-library
    replace: "top 39"
    with: "top 40"
    check: 19

  - id: check-19/size-before-draw
    about: A move counts a card that has been drawn.
    covers: [check.library-size]
    from: check-19/after-draw
    replace: "top 39"
    with: "top 40"
    check: 19

  - id: check-19/top-two-under-one-card
    about: A card goes `top 2` into a library of one.
    covers: [check.library-size]
    from: check-19/small-library
    replace: |
      0:02     #3 "Shock" move hand -> library bottom by #2
    with: ""
    problems: [{check: 19, at: "#5 move hand -> library top 2 by #2"}]

  - id: check-19/top-two-of-empty-library
    about: A card goes `top 2` into an empty library.
    covers: [check.library-size]
    from: check-19/small-library
    replace: "library bottom ?"
    with: "library top 2"
    check: 19
