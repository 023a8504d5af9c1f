scene: main
cases:
  - id: control/change
    about: An object changes controller.
    covers: [statement.control]
    lines: |
      0:01     #1 "Bear Cub" control "B" by #2

  - id: control/look
    about: A player looks at a card.
    covers: [statement.look]
    decisions: ["0020.5", "0046.1"]
    lines: |
      0:01     #3 "Shock" look "B" by #2

  - id: control/goad
    about: A creature is goaded.
    covers: [statement.goad]
    lines: |
      0:01     #1 "Bear Cub" goad by #2

  - id: control/end-goad
    about: A player's goad ends.
    covers: [statement.end-goad]
    lines: |
      0:01     #1 "Bear Cub" goad by #2
      0:01     #1 "Bear Cub" end-goad "B" by rule:duration
