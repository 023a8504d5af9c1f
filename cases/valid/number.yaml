scene: main
cases:
  - id: number/whole
    about: A whole number is `0`, or digits with no leading zero.
    covers: [token.int]
    lines: |
      0:01     "A" roll 0
      0:01     "A" roll 1
      0:01     "A" roll 9
      0:01     "A" roll 10
      0:01     "A" roll 109
      0:01     "A" roll 25

  - id: number/signed
    about: A signed number may start with `-`.
    covers: [token.sint]
    lines: |
      0:01     "A" life 20 -> 109 by #2
      0:01     "A" life 109 -> -25 by #2

  - id: number/largest
    about: Numbers reach 2^31 - 1, on either side of 0.
    covers: [token.int, token.sint]
    lines: |
      0:01     "A" roll d2147483647 2147483647
      0:01     "A" life 20 -> 2147483647 by #2
      0:01     "B" life 20 -> -2147483647 by #2
      0:01     #1 "Bear Cub" pt 2/2 -> 16777217/-65537 by #2
      0:01     #1 "Bear Cub" counters "charge" 0 -> 2147483647 by #2
