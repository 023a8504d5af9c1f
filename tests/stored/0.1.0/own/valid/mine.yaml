cases:
  - id: mine/on-a-suite-scene
    about: Prevented damage, on a scene of the suite.
    covers: [statement.damage]
    decisions: ["0020.6"]
    scene: main
    lines: |
      0:01     #1 "Bear Cub" damage "B" 2 prevented by rule:combat-damage replacement #2
  - id: mine/on-my-scene
    about: A mulligan, on a scene of this folder.
    scene: opening
    tags: |
      [Event "Friday night"]
    lines: |
      0:01   "A" mulligan
  - id: mine/from-a-suite-case
    about: An edit of a valid case of the suite.
    from: move/top-nth
    replace: "top 3"
    with: "top 4"
  - id: mine/from-a-twin
    about: An edit of one of the suite's twins for `validate`.
    from: validate-keyframe/owner-stays
    replace: '[Site "?"]'
    with: '[Site "Home"]'
  - id: mine/with-a-warning
    about: A date that the recorders would not write.
    scene: bare
    tags: |
      [Date "31/12/2026"]
    warns:
      - {rule: writer.date, line: 4}
  - id: mine/from-a-file
    about: A record in a file of its own.
    file: games/short.mtgr
