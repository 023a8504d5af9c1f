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

  - id: number/large-in-every-place
    about: No count or amount is limited to 8 or 16 bits.
    covers: [token.int, token.sint]
    scene: body
    lines: |
      0:00 deck "A"
      0:00   main 70001 "Relentless Rats"
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 70002 poison 70003 library 70004 counters "energy" 70005
      0:00     player "B" life -70006 poison 0 library 50
      0:01   "A" roll d70008 70007
      0:01   "A" poison 70003 -> 70009 by ?
      0:01   "A" counters "energy" 70005 -> 70010 by ?
      0:01   new card #1 "Fireball" owner "A" in library top 70001
      0:01   #1 "Fireball" move library -> library top 70002 by ?
      0:01   new card #2 "Blaze" owner "A" in stack
      0:01   #2 "Blaze" choose x 70011
      0:01   #2 "Blaze" choose number 70012
      0:01   #2 "Blaze" target "B" amount 70013
      0:01   #2 "Blaze" damage "B" 70014 by #2
      0:01   #2 "Blaze" counters "charge" 0 -> 70015 by #2
      0:01   ACME_score 70016
      0:01   incomplete "end"
      *
