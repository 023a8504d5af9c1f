scene: main
cases:
  - id: new-emblem/plain
    about: An emblem has a text and an owner.
    covers: [statement.new-emblem]
    lines: |
      0:01     new emblem #5 "You have no maximum hand size." owner "A" by #1

  - id: new-emblem/unknown-text
    about: An emblem's text may be `?`.
    covers: [statement.new-emblem, token.str-or-unknown]
    lines: |
      0:01     new emblem #5 ? owner "B" by #2
