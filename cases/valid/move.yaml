scene: main
cases:
  - id: move/top-nth
    about: A card goes third from the top of its library.
    covers: [clause.place, token.nth, statement.move]
    decisions: ["0045.1"]
    lines: |
      0:01     #3 "Shock" move hand -> library top 3 by #2
