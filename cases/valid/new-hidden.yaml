scene: main
cases:
  - id: new-hidden/plain
    about: A hidden card has only an ID, an owner and a zone.
    covers: [statement.new-hidden]
    lines: |
      0:01     new hidden #5 owner "A" in exile

  - id: new-hidden/position
    about: A hidden card in a library may have a position from either end.
    covers: [statement.new-hidden, token.position]
    decisions: ["0019.1"]
    lines: |
      0:01     new hidden #5 owner "B" in library top 3
      0:01     new hidden #6 owner "B" in library bottom 1
