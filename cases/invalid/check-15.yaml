parses: true
cases:
  - id: check-15/named-card
    about: A `new card` with a name is identified.
    covers: [check.identify]
    from: check-15/hidden
    replace: '#4 identify "Opt"'
    with: '#3 "Shock" identify "Shock"'
    check: 15

  - id: check-15/unknown-card
    about: A `new card` named `?` is identified.
    covers: [check.identify]
    from: check-15/hidden
    replace: "#4 identify"
    with: "#5 identify"
    check: 15

  - id: check-15/token
    about: A token named `?` is identified.
    covers: [check.identify]
    from: check-15/hidden
    replace: "#4 identify"
    with: "#6 identify"
    check: 15

  - id: check-15/copy
    about: A copy named `?` is identified.
    covers: [check.identify]
    from: check-15/hidden
    replace: "#4 identify"
    with: "#7 identify"
    check: 15

  - id: check-15/ability
    about: An ability is identified.
    covers: [check.identify]
    from: check-15/hidden
    replace: "#4 identify"
    with: "#8 identify"
    check: 15

  - id: check-15/effect
    about: An effect is identified.
    covers: [check.identify]
    from: check-15/hidden
    replace: "#4 identify"
    with: "#9 identify"
    check: 15

  - id: check-15/emblem
    about: An emblem is identified.
    covers: [check.identify]
    from: check-15/hidden
    replace: "#4 identify"
    with: "#10 identify"
    check: 15

  - id: check-15/twice-alike
    about: A card is identified twice, with one name.
    covers: [check.identify]
    from: check-15/once
    replace: |
      0:01     #4 identify "Opt"
    with: |
      0:01     #4 identify "Opt"
      0:01     #4 "Opt" identify "Opt"
    check: 15

  - id: check-15/twice-differently
    about: A card is identified twice, with two names.
    covers: [check.identify]
    from: check-15/once
    replace: |
      0:01     #4 identify "Opt"
    with: |
      0:01     #4 identify "Opt"
      0:01     #4 "Opt" identify "Fog"
    check: 15

  - id: check-15/named-after-unknown
    about: A card that was identified as `?` is then given a name.
    covers: [check.identify]
    from: check-15/as-unknown
    replace: |
      0:01     #4 identify ? src arena:75000
    with: |
      0:01     #4 identify ? src arena:75000
      0:01     #4 identify "Opt"
    check: 15

  - id: check-15/unknown-twice
    about: A card is identified as `?` twice.
    covers: [check.identify]
    from: check-15/as-unknown
    replace: |
      0:01     #4 identify ? src arena:75000
    with: |
      0:01     #4 identify ? src arena:75000
      0:01     #4 identify ?
    check: 15

  - id: check-15/unknown-outlasts-keyframe
    about: A card identified as `?` before a keyframe is identified again after it.
    covers: [check.identify]
    from: check-15/after-keyframe
    replace: |
      0:01 turn 2 "B"
    with: |
      0:01     #4 identify ?
      0:01 turn 2 "B"
    problems: [{check: 15, at: '#4 identify "Opt"'}]

  - id: check-15/again-after-move
    about: A change of zone does not let a card be identified again.
    covers: [check.identify]
    from: check-15/unknown-then-moved
    replace: '#4 reveal by #2'
    with: '#4 identify "Opt"'
    check: 15

  - id: check-15/unknown-card-after-keyframe
    about: A keyframe does not turn a `?` card into a hidden one.
    covers: [check.identify]
    from: check-15/hidden-and-unknown-after-keyframe
    replace: '#1 identify'
    with: '#2 identify'
    check: 15

  - id: check-15/again-after-empty-name
    about: A card whose name is empty is identified again.
    covers: [check.identify]
    from: check-15/identified-as-empty
    replace: "reveal by #2"
    with: 'identify "Opt"'
    check: 15

  - id: check-15/while-a-copy
    about: A hidden permanent is identified while it has the name of what it copies.
    covers: [check.identify]
    from: check-15/hidden-copy
    replace: "tap by #2"
    with: 'identify "Opt"'
    check: 15
