parses: true
cases:
  - id: check-16/second-concedes-wrong-player
    about: The first player concedes a game whose result is `1-0`.
    covers: [check.result-agrees]
    from: check-16/second-concedes
    replace: '"B" concede'
    with: '"A" concede'
    problems: [{check: 16, at: "[Result"}, {check: 16}, {check: 16, line: last}]

  - id: check-16/second-concedes-then-statement
    about: A player passes after the line that ends the game.
    covers: [check.after-end]
    from: check-16/second-concedes
    replace: |
      0:01   "B" concede
    with: |
      0:01   "B" concede
      0:01   "A" pass
    check: 16

  - id: check-16/first-concedes-wrong-player
    about: The second player concedes a game whose result is `0-1`.
    covers: [check.result-agrees]
    from: check-16/first-concedes
    replace: '"A" concede'
    with: '"B" concede'
    problems: [{check: 16, at: "[Result"}, {check: 16}, {check: 16, line: last}]

  - id: check-16/first-concedes-then-statement
    about: A player passes after the line that ends the game.
    covers: [check.after-end]
    from: check-16/first-concedes
    replace: |
      0:01   "A" concede
    with: |
      0:01   "A" concede
      0:01   "A" pass
    check: 16

  - id: check-16/second-loses-wrong-player
    about: The first player loses a game whose result is `1-0`.
    covers: [check.result-agrees]
    from: check-16/second-loses
    replace: '"B" lose by rule:sba'
    with: '"A" lose by rule:sba'
    problems: [{check: 16, at: "[Result"}, {check: 16}, {check: 16, line: last}]

  - id: check-16/second-loses-then-statement
    about: A player passes after the line that ends the game.
    covers: [check.after-end]
    from: check-16/second-loses
    replace: |
      0:01   "B" lose by rule:sba
    with: |
      0:01   "B" lose by rule:sba
      0:01   "A" pass
    check: 16

  - id: check-16/first-loses-wrong-verb
    about: The first player wins a game whose result is `0-1`.
    covers: [check.result-agrees]
    from: check-16/first-loses
    replace: '"A" lose by source:clock'
    with: '"A" win by source:clock'
    problems: [{check: 16, at: "[Result"}, {check: 16}, {check: 16, line: last}]

  - id: check-16/first-loses-then-statement
    about: A player passes after the line that ends the game.
    covers: [check.after-end]
    from: check-16/first-loses
    replace: |
      0:01   "A" lose by source:clock
    with: |
      0:01   "A" lose by source:clock
      0:01   "A" pass
    check: 16

  - id: check-16/first-wins-wrong-player
    about: The second player wins a game whose result is `1-0`.
    covers: [check.result-agrees]
    from: check-16/first-wins
    replace: '"A" win by ?'
    with: '"B" win by ?'
    problems: [{check: 16, at: "[Result"}, {check: 16}, {check: 16, line: last}]

  - id: check-16/first-wins-then-statement
    about: A player passes after the line that ends the game.
    covers: [check.after-end]
    from: check-16/first-wins
    replace: |
      0:01   "A" win by ?
    with: |
      0:01   "A" win by ?
      0:01   "A" pass
    check: 16

  - id: check-16/second-wins-wrong-verb
    about: A game whose result is `0-1` ends in a draw.
    covers: [check.result-agrees]
    from: check-16/second-wins
    replace: '"B" win by source:disconnect'
    with: "game-draw by source:disconnect"
    problems: [{check: 16, at: "[Result"}, {check: 16}, {check: 16, line: last}]

  - id: check-16/second-wins-then-statement
    about: A player passes after the line that ends the game.
    covers: [check.after-end]
    from: check-16/second-wins
    replace: |
      0:01   "B" win by source:disconnect
    with: |
      0:01   "B" win by source:disconnect
      0:01   "A" pass
    check: 16

  - id: check-16/drawn-wrong-verb
    about: A game whose result is a draw ends with a concession.
    covers: [check.result-agrees]
    from: check-16/drawn
    replace: "game-draw by rule:sba"
    with: '"A" concede'
    problems: [{check: 16, at: "[Result"}, {check: 16}, {check: 16, line: last}]

  - id: check-16/drawn-then-statement
    about: A player passes after the line that ends the game.
    covers: [check.after-end]
    from: check-16/drawn
    replace: |
      0:01   game-draw by rule:sba
    with: |
      0:01   game-draw by rule:sba
      0:01   "A" pass
    check: 16

  - id: check-16/no-last-line
    about: A game has neither an ending nor an `incomplete`.
    covers: [check.unfinished]
    from: check-16/unfinished
    replace: |
      0:01   incomplete "end"
    with: ""
    problems: [{check: 16, at: '"A" keep'}, {check: 16}]

  - id: check-16/statement-after-last-incomplete
    about: The `incomplete` is not the last statement.
    covers: [check.unfinished]
    from: check-16/unfinished
    replace: |
      0:01   incomplete "end"
    with: |
      0:01   incomplete "end"
      0:01   "B" keep
    problems: [{check: 16}, {check: 16, line: last}]

  - id: check-16/change-of-day-after-last-incomplete
    about: The game's last statement is `day`, after its `incomplete`.
    covers: [check.unfinished]
    from: check-16/unfinished
    replace: |
      0:01   incomplete "end"
    with: |
      0:01   incomplete "end"
      0:01   day by ?
    problems: [{check: 16}, {check: 16, line: last}]

  - id: check-16/extension-for-incomplete
    about: An extension does not stand in for the `incomplete`.
    covers: [check.unfinished]
    from: check-16/unfinished
    replace: 'incomplete "end"'
    with: 'ACME_incomplete "end"'
    problems: [{check: 16, at: '"A" keep'}, {check: 16}, {check: 16, line: last}]

  - id: check-16/concession-in-unfinished-game
    about: A game whose result is `*` ends with a concession.
    covers: [check.result-agrees]
    from: check-16/unfinished
    replace: 'incomplete "end"'
    with: '"A" concede'
    problems: [{check: 16, at: "[Result"}, {check: 16}, {check: 16, line: last}]

  - id: check-16/draw-in-unfinished-game
    about: A game whose result is `*` ends in a draw.
    covers: [check.result-agrees]
    from: check-16/unfinished
    replace: 'incomplete "end"'
    with: "game-draw by ?"
    problems: [{check: 16, at: "[Result"}, {check: 16}, {check: 16, line: last}]

  - id: check-16/result-without-ending
    about: A game has a winner, but no line that ends it.
    covers: [check.unfinished]
    from: check-16/first-wins
    replace: '"A" win by ?'
    with: '"A" pass'
    problems: [{check: 16, at: "[Result"}, {check: 16}, {check: 16, line: last}]

  - id: check-16/step-after-last-incomplete
    about: A step follows the last `incomplete`.
    covers: [check.unfinished]
    from: check-16/ends-in-step
    replace: |
      0:03     incomplete "end"
    with: |
      0:03     incomplete "end"
      0:03   draw
    problems: [{check: 16}, {check: 16, line: last}]

  - id: check-16/statement-after-extension
    about: A statement follows an extension after the ending.
    covers: [check.after-end]
    from: check-16/extensions-after-end
    replace: |
      0:03     ACME_chat "gg"
    with: |
      0:03     ACME_chat "gg"
      0:03     "A" pass
    check: 16

  - id: check-16/incomplete-after-end
    about: An `incomplete` follows the ending.
    covers: [check.after-end]
    from: check-16/second-concedes
    replace: |
      0:01   "B" concede
    with: |
      0:01   "B" concede
      0:01   incomplete "end"
    check: 16

  - id: check-16/change-of-day-after-end
    about: A statement with no player or object follows the ending.
    covers: [check.after-end]
    from: check-16/extensions-after-end
    replace: |
      0:03     "B" concede
    with: |
      0:03     "B" concede
      0:03     day by ?
    check: 16

  - id: check-16/step-after-end
    about: A step follows the ending.
    covers: [check.after-end]
    from: check-16/extensions-after-end
    replace: |
      0:03   ACME_rating 12
    with: |
      0:03   cleanup
      0:03   ACME_rating 12
    check: 16

  - id: check-16/result-by-perspective
    about: The result is `1-0`, though the winner is the recording player and not Player1.
    covers: [check.result-agrees]
    from: check-16/perspective-does-not-matter
    replace: '"A" concede'
    with: '"B" concede'
    problems: [{check: 16, at: "[Result"}, {check: 16}, {check: 16, line: last}]
