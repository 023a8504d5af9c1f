scene: ending
cases:
  - id: time/whole-seconds
    about: A time is minutes and seconds, and JSON holds milliseconds.
    covers: [token.time]
    lines: |
      0:08   "A" mulligan
      0:09   "B" mulligan
      1:05   "A" mulligan
      9:59   incomplete "end"
      *

  - id: time/fractions
    about: One, two and three decimals are tenths, hundredths and thousandths.
    covers: [token.time]
    lines: |
      0:02.005   "A" mulligan
      0:02.05   "B" mulligan
      0:02.5   "A" mulligan
      0:02.999   incomplete "end"
      *

  - id: time/fraction-zeros
    about: Zeros at the end of a fraction change nothing.
    covers: [token.time]
    lines: |
      0:03   "A" mulligan
      0:03.0   "B" mulligan
      0:03.000   "A" mulligan
      0:03.90   "B" mulligan
      0:03.900   incomplete "end"
      *

  - id: time/exact-milliseconds
    about: Times that binary fractions cannot hold are still exact.
    covers: [token.time]
    lines: |
      0:01.001   "A" mulligan
      0:01.005   "B" mulligan
      0:02.01   "A" mulligan
      0:08.03   "B" mulligan
      0:32.3   "A" mulligan
      1:04.1   incomplete "end"
      *

  - id: time/past-an-hour
    about: Minutes go on past 9, 59 and 99.
    covers: [token.time]
    lines: |
      10:00   "A" mulligan
      19:59   "B" mulligan
      60:00   "A" mulligan
      99:50   "B" mulligan
      100:00   "A" mulligan
      1440:00   incomplete "end"
      *

  - id: time/largest
    about: A time may reach 2^31 - 1 milliseconds.
    covers: [token.time]
    lines: |
      279:37.217   "A" mulligan
      35791:23.647   incomplete "end"
      *

  - id: time/zeros-in-fraction
    about: A zero counts in any place of a fraction.
    covers: [token.time]
    scene: main
    lines: |
      0:01.007     "A" pass
      0:01.070     "A" pass
      0:01.105     "A" pass
      0:01.150     "A" pass
      0:01.909     "A" pass
