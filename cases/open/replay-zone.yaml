scene: main
cases:
  - id: replay-zone/exiled-with-itself
    about: A card is exiled with itself.
    covers: [open.linked-to-itself]
    decisions: ["S0001.6"]
    lines: |
      0:01     #3 "Shock" move hand -> exile with #3 by #3
