scene: main
cases:
  - id: new-effect/plain
    about: An effect has a source, a text and a controller.
    covers: [statement.new-effect]
    lines: |
      0:01     new effect #5 of #2 "Crusade" "Prevent all damage." controller "A" by #2

  - id: new-effect/unknown-text
    about: An effect's text may be `?`, whether its source has a name or not.
    covers: [statement.new-effect, token.str-or-unknown]
    decisions: ["0044.1"]
    lines: |
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:01     new effect #6 of #4 ? controller "B" by #4
