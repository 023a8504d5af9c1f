scene: ending
cases:
  - id: check-16/second-concedes
    about: The second player concedes, so the result is `1-0`.
    covers: [check.result-agrees, check.after-end]
    tags: |
      [Result "1-0"]
    lines: |
      0:01   "B" concede
      1-0

  - id: check-16/first-concedes
    about: The first player concedes, so the result is `0-1`.
    covers: [check.result-agrees, check.after-end]
    tags: |
      [Result "0-1"]
    lines: |
      0:01   "A" concede
      0-1

  - id: check-16/second-loses
    about: The second player loses, so the result is `1-0`.
    covers: [check.result-agrees, check.after-end]
    tags: |
      [Result "1-0"]
    lines: |
      0:01   "B" lose by rule:sba
      1-0

  - id: check-16/first-loses
    about: The first player loses, so the result is `0-1`.
    covers: [check.result-agrees, check.after-end]
    tags: |
      [Result "0-1"]
    lines: |
      0:01   "A" lose by source:clock
      0-1

  - id: check-16/first-wins
    about: The first player wins, so the result is `1-0`.
    covers: [check.result-agrees, check.after-end]
    tags: |
      [Result "1-0"]
    lines: |
      0:01   "A" win by ?
      1-0

  - id: check-16/second-wins
    about: The second player wins, so the result is `0-1`.
    covers: [check.result-agrees, check.after-end]
    tags: |
      [Result "0-1"]
    lines: |
      0:01   "B" win by source:disconnect
      0-1

  - id: check-16/drawn
    about: The game is drawn, so the result is `1/2-1/2`.
    covers: [check.result-agrees, check.after-end]
    tags: |
      [Result "1/2-1/2"]
    lines: |
      0:01   game-draw by rule:sba
      1/2-1/2

  - id: check-16/unfinished
    about: A game with no ending line ends with `incomplete`.
    covers: [check.unfinished]
    lines: |
      0:01   "A" keep
      0:01   incomplete "end"
      *

  - id: check-16/escape-line-after-incomplete
    about: An escape line after the last `incomplete` is no statement.
    covers: [check.unfinished, file.escape]
    from: check-16/unfinished
    replace: |
      0:01   incomplete "end"
    with: |
      0:01   incomplete "end"
      % saved

  - id: check-16/ends-in-step
    about: A turn's last step holds the `incomplete`.
    covers: [check.unfinished]
    scene: body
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
      0:03     incomplete "end"
      *

  - id: check-16/extensions-after-end
    about: Extensions and escape lines may follow the ending, at any depth.
    covers: [check.after-end]
    scene: body
    tags: |
      [Result "1-0"]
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
      0:03     "B" concede
      0:03     ACME_chat "gg"
      0:03   ACME_rating 12
      % saved
      0:03 ACME_done
      1-0

  - id: check-16/perspective-does-not-matter
    about: "`1-0` is Player1's win, whoever recorded the game and whatever the names' order."
    covers: [check.result-agrees]
    tags: |
      [Player1 "B"]
      [Player2 "A"]
      [Result "1-0"]
    lines: |
      0:01   "A" concede
      1-0
