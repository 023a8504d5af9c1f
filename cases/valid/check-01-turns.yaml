scene: body
cases:
  - id: check-01-turns/in-order
    about: A deck, a pregame, and turns numbered from 1.
    covers: [check.top-order, check.turn-number]
    lines: |
      0:01 deck "A" unknown
      0:02 pregame
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:03 turn 1 "A"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:04 turn 2 "B"
      0:04   keyframe
      0:04     player "A" life 20 poison 0 library 40
      0:04     player "B" life 20 poison 0 library 50
      0:05 turn 3 "A"
      0:05   keyframe
      0:05     player "A" life 20 poison 0 library 40
      0:05     player "B" life 20 poison 0 library 50
      0:05   upkeep
      0:05     incomplete "end"
      *

  - id: check-01-turns/same-player-twice
    about: One player may take two turns in a row.
    covers: [check.turn-number, check.player]
    from: check-01-turns/in-order
    replace: 'turn 3 "A"'
    with: 'turn 3 "B"'

  - id: check-01-turns/keyframes-only
    about: The pregame and a turn may hold only their keyframes.
    covers: [check.top-order]
    lines: |
      0:01 deck "B" unknown
      0:02 pregame
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:03 turn 1 "A"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:04 turn 2 "B"
      0:04   keyframe
      0:04     player "A" life 20 poison 0 library 40
      0:04     player "B" life 20 poison 0 library 50
      0:05 turn 3 "A"
      0:05   keyframe
      0:05     player "A" life 20 poison 0 library 40
      0:05     player "B" life 20 poison 0 library 50
      0:05   upkeep
      0:05     incomplete "end"
      *

  - id: check-01-turns/extensions-at-depth-zero
    about: Extensions at depth 0 do not count in the order of deck, pregame and turns.
    covers: [check.top-order, nest.anywhere]
    lines: |
      0:01 ACME_start
      0:02 deck "A" unknown
      0:02 ACME_table 4
      0:03 pregame
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03 ACME_ready
      0:04 turn 1 "A"
      0:04   keyframe
      0:04     player "A" life 20 poison 0 library 40
      0:04     player "B" life 20 poison 0 library 50
      0:04 ACME_saved
      0:05 turn 2 "B"
      0:05   keyframe
      0:05     player "A" life 20 poison 0 library 40
      0:05     player "B" life 20 poison 0 library 50
      0:05   upkeep
      0:05     incomplete "end"
      *

  - id: check-01-turns/numbers-skip-after-gap
    about: After an `incomplete`, the next turn's number may go up by more than one.
    covers: [check.turn-number]
    lines: |
      0:01 deck "A" unknown
      0:02 pregame
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:03 turn 1 "A"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03   upkeep
      0:03     incomplete "gap"
      0:04 turn 5 "A"
      0:04   keyframe
      0:04     player "A" life 20 poison 0 library 40
      0:04     player "B" life 20 poison 0 library 50
      0:05 turn 6 "B"
      0:05   keyframe
      0:05     player "A" life 20 poison 0 library 40
      0:05     player "B" life 20 poison 0 library 50
      0:05   upkeep
      0:05     incomplete "end"
      *

  - id: check-01-turns/no-skip-after-gap
    about: After an `incomplete`, the number may also go up by just one.
    covers: [check.turn-number]
    lines: |
      0:01 deck "A" unknown
      0:02 pregame
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:03 turn 1 "A"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03   upkeep
      0:03     incomplete "gap"
      0:04 turn 2 "B"
      0:04   keyframe
      0:04     player "A" life 20 poison 0 library 40
      0:04     player "B" life 20 poison 0 library 50
      0:05 turn 3 "A"
      0:05   keyframe
      0:05     player "A" life 20 poison 0 library 40
      0:05     player "B" life 20 poison 0 library 50
      0:05   upkeep
      0:05     incomplete "end"
      *

  - id: check-01-turns/late-start
    about: After an `incomplete` in the pregame, the first turn may have any number.
    covers: [check.turn-number]
    lines: |
      0:01 deck "A" unknown
      0:02 pregame
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02   incomplete "joined late"
      0:03 turn 9 "A"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:04 turn 10 "B"
      0:04   keyframe
      0:04     player "A" life 20 poison 0 library 40
      0:04     player "B" life 20 poison 0 library 50
      0:04   upkeep
      0:04     incomplete "end"
      *

  - id: check-01-turns/long-game
    about: Turn numbers go on past 256.
    covers: [check.turn-number]
    lines: |
      0:01 deck "A" unknown
      0:02 pregame
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02   incomplete "joined late"
      0:03 turn 299 "A"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:04 turn 300 "B"
      0:04   keyframe
      0:04     player "A" life 20 poison 0 library 40
      0:04     player "B" life 20 poison 0 library 50
      0:04   upkeep
      0:04     incomplete "end"
      *

  - id: check-01-turns/skip-after-gap-and-keyframe
    about: A keyframe ends the suspension, but the next turn may still skip.
    covers: [check.turn-number]
    lines: |
      0:01 deck "A" unknown
      0:02 pregame
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:03 turn 1 "A"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03   upkeep
      0:03     incomplete "gap"
      0:04   keyframe
      0:04     player "A" life 20 poison 0 library 40
      0:04     player "B" life 20 poison 0 library 50
      0:04   end
      0:05 turn 4 "B"
      0:05   keyframe
      0:05     player "A" life 20 poison 0 library 40
      0:05     player "B" life 20 poison 0 library 50
      0:05   upkeep
      0:05     incomplete "end"
      *

  - id: check-01-turns/gap-to-two-digits
    about: After a gap, turn 10 is later than turn 9.
    covers: [check.turn-number]
    scene: main
    lines: |
      0:01     incomplete "gap"
      0:02 turn 9 "A"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   untap
      0:02     incomplete "gap"
      0:03 turn 10 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:03     #2 "Crusade" battlefield "B" types enchantment
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
      0:03   untap
      0:03     incomplete "gap"
      0:04 turn 12 "B"
      0:04   keyframe
      0:04     player "A" life 20 poison 0 library 40
      0:04     player "B" life 20 poison 0 library 50
      0:04     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:04     #2 "Crusade" battlefield "B" types enchantment
      0:04     #3 "Shock" hand "A"
      0:04     #4 hand "B"
      0:04   untap
