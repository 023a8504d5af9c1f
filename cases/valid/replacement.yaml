scene: main
cases:
  - id: replacement/one
    about: A cause may be followed by a replacement effect's ID.
    covers: [line.ending]
    decisions: ["0020.6"]
    lines: |
      0:01     #1 "Bear Cub" move battlefield -> exile by #3 replacement #2

  - id: replacement/several
    about: Replacements keep their order, and one may stand twice.
    covers: [line.ending]
    lines: |
      0:01     #1 "Bear Cub" move battlefield -> exile by #3 replacement #2 replacement #1 replacement #2

  - id: replacement/after-each-cause
    about: A replacement may follow every kind of cause.
    covers: [line.ending, line.cause]
    lines: |
      0:01     "A" life 20 -> 19 by cost:#3 replacement #2
      0:01     "A" life 19 -> 18 by "B" replacement #2
      0:01     "A" life 18 -> 17 by rule:combat-damage replacement #2
      0:01     "A" life 17 -> 16 by source:clock replacement #2
      0:01     "A" life 16 -> 15 by ? replacement #2
