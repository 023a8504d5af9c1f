scene: main
cases:
  - id: check-01/times-rise
    about: Times may stay level, and may rise by a millisecond or past a minute.
    covers: [check.time-order]
    lines: |
      0:05     "A" pass
      0:05     "B" pass
      0:05.001     "A" pass
      0:05.25     "B" pass
      0:05.3     "A" pass
      0:59.999     "B" pass
      1:00     "A" pass
      2:00     "B" pass

  - id: check-01/times-past-ten-minutes
    about: Times compare as numbers, so 10:00 is after 9:59.
    covers: [check.time-order]
    scene: ending
    lines: |
      9:59   "A" pass
      10:00   "B" pass
      100:00   incomplete "end"
      *

  - id: check-01/times-on-every-kind-of-line
    about: Times rise through extensions, blocks and entries, and across a variation and an escape line.
    covers: [check.time-order]
    lines: |
      0:10     "A" pass
      0:11     ACME_ping
      -     (
      -       "B" concede
      -     )
      0:12     "B" pass
      % a note
      0:13     #3 "Shock" cast from hand
      0:14     "A" priority
      0:15       stack
      0:16         #3 "Shock" controller "A"
      0:17     #3 "Shock" move stack -> graveyard by rule:resolve
      0:18 turn 2 "B"
      0:19   keyframe
      0:20     player "A" life 20 poison 0 library 40
      0:20     player "B" life 20 poison 0 library 50
      0:20     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:20     #2 "Crusade" battlefield "B" types enchantment
      0:20     #3 "Shock" graveyard "A"
      0:21     #4 hand "B"
      0:22   upkeep

  - id: check-01/counter-names
    about: A counter's name may have signs, digits, spaces and lower-case accents, and may contain `poison`.
    covers: [check.counter-case, check.counter-poison]
    decisions: ["0039.1"]
    lines: |
      0:01     #1 "Bear Cub" counters "first strike" 0 -> 1 by #2
      0:01     #1 "Bear Cub" counters "+1/+1" 0 -> 2 by #2
      0:01     #1 "Bear Cub" counters "épée" 0 -> 3 by #2
      0:01     "B" counters "poisoned" 0 -> 4 by #2

  - id: check-01/counter-names-in-keyframe
    about: A keyframe names counters in lower case.
    covers: [check.counter-case, check.counter-poison]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50 counters "energy" 1 counters "rad" 2
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2 counters "+1/+1" 3 counters "oil" 4 counters "stun" 5
      0:02   upkeep

  - id: check-01/waivers
    about: Omits and Partial each list words in their order, and share none.
    covers: [check.waiver-words, check.waiver-overlap, validate.waiver]
    decisions: ["0043.1"]
    tags: |
      [Omits "mana priority effects"]
      [Partial "costs library"]

  - id: check-01/omits-everything
    about: Omits may list all six words.
    covers: [check.waiver-words]
    tags: |
      [Omits "mana costs priority damage library effects"]

  - id: check-01/partial-everything
    about: Partial may list all six words, with no Omits.
    covers: [check.waiver-words]
    decisions: ["0043.1"]
    tags: |
      [Partial "mana costs priority damage library effects"]

  - id: check-01/times-in-deck
    about: Times may rise among the entries of a deck.
    covers: [check.time-order]
    scene: deck
    lines: |
      0:00 deck "A"
      0:00.5   main 4 "Island"
      0:00.7   main 4 "Opt"

  - id: check-01/times-after-end
    about: Times go on rising in the extensions after the end.
    covers: [check.time-order]
    scene: ending
    tags: |
      [Result "1-0"]
    lines: |
      0:05   "B" concede
      0:06   ACME_rating 12
      0:07   ACME_rating 13
      1-0

  - id: check-01/counters-stay-at-zero
    about: A counter may go from 0 to 0.
    covers: [check.counter-case, check.counter-poison]
    lines: |
      0:01     #1 "Bear Cub" counters "charge" 0 -> 0 by #2
      0:01     "A" counters "energy" 0 -> 0 by #2
