scene: main
cases:
  - id: check-12/tap-untap-tap
    about: A permanent is tapped, untapped and tapped again.
    covers: [check.tap, check.untap]
    lines: |
      0:01     #1 "Bear Cub" tap by #2
      0:01     #2 "Crusade" tap by cost:#2
      0:01     #1 "Bear Cub" untap by rule:untap
      0:01     #1 "Bear Cub" tap by ?

  - id: check-12/enters-tapped
    about: What is made, played or moved `tapped` can be untapped.
    covers: [check.tap, check.untap, replay.zone-fields]
    lines: |
      0:01     new token #5 "Clue" owner "A" in battlefield tapped types artifact by #1
      0:01     #5 "Clue" untap by #2
      0:01     #4 play from hand tapped types land
      0:01     #4 untap by #2
      0:01     #3 "Shock" move hand -> battlefield tapped types ? by #2
      0:01     #3 "Shock" untap by #2

  - id: check-12/returns-untapped
    about: A tapped permanent that leaves and comes back can be tapped again.
    covers: [check.tap, replay.zone-fields]
    lines: |
      0:01     #1 "Bear Cub" tap by #2
      0:01     #1 "Bear Cub" move battlefield -> exile by #2
      0:01     #1 "Bear Cub" move exile -> battlefield types creature pt 2/2 by #2
      0:01     #1 "Bear Cub" tap by ?

  - id: check-12/untap-step-does-not-untap
    about: A permanent stays tapped into its controller's untap step, until its `untap` line.
    covers: [check.untap, replay.no-effect]
    lines: |
      0:01     #2 "Crusade" tap by #1
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment tapped
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   untap
      0:02     #2 "Crusade" untap by rule:untap

  - id: check-12/after-unicode-line-breaks
    about: A tap follows a comment that holds U+0085, U+2028 and U+2029.
    covers: [check.tap, file.line-end]
    lines: |
      0:01     "A" pass ;one two
      0:02     #1 "Bear Cub" tap by #2
    replace: "one two"
    with: "one\u0085two\u2028three\u2029four"

  - id: check-12/outside-battlefield
    about: The check of `tap` and `untap` does not ask for a zone.
    covers: [check.tap, check.untap]
    lines: |
      0:01     #3 "Shock" tap by #2
      0:01     #3 "Shock" untap by #2
