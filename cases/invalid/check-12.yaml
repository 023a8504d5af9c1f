parses: true
cases:
  - id: check-12/tap-twice
    about: A tapped permanent is tapped again.
    covers: [check.tap]
    from: check-12/tap-untap-tap
    replace: |
      0:01     #1 "Bear Cub" untap by rule:untap
    with: ""
    check: 12

  - id: check-12/untap-twice
    about: A permanent is untapped twice.
    covers: [check.untap]
    from: check-12/tap-untap-tap
    replace: '#1 "Bear Cub" tap by ?'
    with: '#1 "Bear Cub" untap by ?'
    check: 12

  - id: check-12/untap-never-tapped
    about: A permanent that was never tapped is untapped.
    covers: [check.untap]
    from: check-12/tap-untap-tap
    replace: |
      0:01     #1 "Bear Cub" tap by #2
    with: ""
    problems: [{check: 12, at: '#1 "Bear Cub" untap by rule:untap'}]

  - id: check-12/tap-token-made-tapped
    about: A token that was made tapped is tapped.
    covers: [check.tap]
    from: check-12/enters-tapped
    replace: '#5 "Clue" untap'
    with: '#5 "Clue" tap'
    check: 12

  - id: check-12/tap-land-played-tapped
    about: A land that was played tapped is tapped.
    covers: [check.tap]
    from: check-12/enters-tapped
    replace: "#4 untap"
    with: "#4 tap"
    check: 12

  - id: check-12/tap-card-entered-tapped
    about: A card that entered tapped is tapped.
    covers: [check.tap]
    from: check-12/enters-tapped
    replace: '#3 "Shock" untap'
    with: '#3 "Shock" tap'
    check: 12

  - id: check-12/untap-after-return
    about: A permanent that left tapped and came back is untapped.
    covers: [check.untap, replay.zone-fields]
    from: check-12/returns-untapped
    replace: "tap by ?"
    with: "untap by ?"
    check: 12

  - id: check-12/tap-after-untap-step
    about: A permanent is tapped again, as though the step had untapped it.
    covers: [check.tap, replay.no-effect]
    from: check-12/untap-step-does-not-untap
    replace: "untap by rule:untap"
    with: "tap by ?"
    check: 12

  - id: check-12/line-after-unicode-line-breaks
    about: Only LF counts toward the number of the line at fault.
    covers: [check.untap, file.line-end]
    from: check-12/after-unicode-line-breaks
    replace: '" tap'
    with: '" untap'
    check: 12
