scene: main
cases:
  - id: move/top-nth
    about: A card goes third from the top of its library.
    covers: [statement.move]
    decisions: ["0045.1"]
    lines: |
      0:01     #3 "Shock" move hand -> library top 3 by #2
  - id: tap/after-escape
    about: A creature taps, after an escape line.
    covers: [statement.tap]
    lines: |
      % ignored
      0:01     #1 "Bear Cub" tap by #2
