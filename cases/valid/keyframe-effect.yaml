scene: resync
cases:
  - id: keyframe-effect/plain
    about: An effect's entry gives its source, text and controller.
    covers: [statement.keyframe-effect]
    lines: |
      0:01     #5 effect of #2 "Crusade" "Gain 1 life." controller "B"

  - id: keyframe-effect/unknown-text
    about: The text in an effect's entry may be `?`, and its source may have no name.
    covers: [statement.keyframe-effect, token.str-or-unknown]
    decisions: ["0044.1"]
    lines: |
      0:01     #5 effect of #4 ? controller "B"
