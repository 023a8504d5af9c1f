scene: bare
cases:
  - id: keyframe/player
    about: A player's entry gives life, poison and library size.
    covers: [statement.keyframe-player, statement.keyframe, nest.keyframe]
    lines: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 17 poison 3 library 48

  - id: keyframe/player-extremes
    about: Life may be negative, and a library of 0 stays in the JSON.
    covers: [statement.keyframe-player, token.sint]
    lines: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life -4 poison 10 library 0

  - id: keyframe/player-counters
    about: A player's entry may list a counter.
    covers: [clause.counters, token.counter, statement.keyframe-player]
    lines: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50 counters "energy" 2

  - id: keyframe/player-several-counters
    about: A player's entry may list several counters.
    covers: [clause.counters, statement.keyframe-player]
    lines: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50 counters "energy" 2 counters "rad" 1

  - id: keyframe/player-clock
    about: A player's entry may give a clock, and 0:00 stays in the JSON.
    covers: [statement.keyframe-player, token.time]
    lines: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50 clock 0:00

  - id: keyframe/player-every-clause
    about: A player's counters come before the clock.
    covers: [statement.keyframe-player, clause.counters, token.counter]
    lines: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50 counters "rad" 11 clock 21:30.25

  - id: keyframe/round-clock
    about: A keyframe may give the round's clock.
    covers: [statement.round-clock]
    scene: resync
    lines: |
      0:01     round-clock 49:58.5

  - id: keyframe/day
    about: A keyframe may say that it is day, with no cause.
    covers: [statement.keyframe-day]
    scene: resync
    lines: |
      0:01     day

  - id: keyframe/night
    about: A keyframe may say that it is night, with no cause.
    covers: [statement.keyframe-night]
    scene: resync
    lines: |
      0:01     night

  - id: keyframe/clocks-run-out
    about: A clock that has run out is 0, not absent.
    covers: [statement.round-clock, defect.two-keyframes]
    lines: |
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40 clock 0:00
      0:01     player "B" life 20 poison 0 library 50
      0:01     round-clock 0:00

  - id: keyframe/clocks-run-out-later
    about: A clock that has run out is 0, not absent.
    covers: [statement.round-clock]
    lines: |
      0:01   "A" keep
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40 clock 0:00
      0:01     player "B" life 20 poison 0 library 50
      0:01     round-clock 0:00
