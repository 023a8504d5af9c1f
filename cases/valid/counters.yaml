scene: main
cases:
  - id: counters/object
    about: The count of a counter on an object rises from 0 and falls back to it.
    covers: [statement.counters]
    decisions: ["0039.1"]
    lines: |
      0:01     #1 "Bear Cub" counters "+1/+1" 0 -> 2 by #3
      0:01     #1 "Bear Cub" counters "+1/+1" 2 -> 0 by #2

  - id: counters/player
    about: The count of a player's counter rises from 0 and falls back to it.
    covers: [statement.player-counters]
    lines: |
      0:01     "A" counters "energy" 0 -> 3 by #1
      0:01     "A" counters "energy" 3 -> 0 by cost:#1
