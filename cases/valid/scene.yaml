cases:
  - id: scene/main
    about: The scene that most cases stand in is valid by itself.
    covers: [file.game, tag.required, statement.incomplete]
    scene: main

  - id: scene/bare
    about: A game may stop in the pregame, with no turn and no object.
    covers: [file.game, statement.pregame, replay.start]
    scene: bare
