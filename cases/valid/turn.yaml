scene: ending
cases:
  - id: turn/two
    about: Each turn has its number and its active player.
    covers: [statement.turn, nest.top]
    lines: |
      0:01 turn 1 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01 turn 2 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   untap
      0:01     incomplete "end"
      *

  - id: turn/number-zero
    about: The grammar allows turn 0, as a variation shows.
    covers: [statement.turn, token.int]
    lines: |
      - (
      -   turn 0 "B"
      -     keyframe
      -       player "A" life 20 poison 0 library 40
      -       player "B" life 20 poison 0 library 50
      - )
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   untap
      0:01     incomplete "end"
      *
