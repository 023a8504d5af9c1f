cases:
  - id: keyframe-effect/without-id
    about: An effect's entry needs its ID.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/plain
    replace: "#5 effect"
    with: "effect"
    check: 1

  - id: keyframe-effect/id-named
    about: The ID in an effect's entry is an ID alone, with no name.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/plain
    replace: "#5 effect"
    with: '#5 "Shock" effect'
    check: 1

  - id: keyframe-effect/without-word-effect
    about: An effect's entry needs the word `effect`.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/plain
    replace: "#5 effect"
    with: "#5"
    check: 1

  - id: keyframe-effect/without-of-clause
    about: An effect's entry needs its `of` clause.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/plain
    replace: 'effect of #2 "Crusade"'
    with: "effect"
    check: 1

  - id: keyframe-effect/without-word-of
    about: An effect's entry needs the word `of`.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/plain
    replace: "effect of"
    with: "effect"
    check: 1

  - id: keyframe-effect/without-source
    about: In an effect's entry, `of` needs its source.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/plain
    replace: 'of #2 "Crusade"'
    with: "of"
    check: 1

  - id: keyframe-effect/source-is-player
    about: The source in an effect's entry is a reference, never a player.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/plain
    replace: 'of #2 "Crusade"'
    with: 'of "B"'
    check: 1

  - id: keyframe-effect/without-controller-clause
    about: An effect's entry needs its `controller` clause.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/plain
    replace: '"Gain 1 life." controller "B"'
    with: '"Gain 1 life."'
    check: 1

  - id: keyframe-effect/without-word-controller
    about: An effect's entry needs the word `controller`.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/plain
    replace: '"Gain 1 life." controller'
    with: '"Gain 1 life."'
    check: 1

  - id: keyframe-effect/without-controller
    about: In an effect's entry, `controller` needs its value.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/plain
    replace: 'controller "B"'
    with: "controller"
    check: 1

  - id: keyframe-effect/controller-unknown
    about: The controller in an effect's entry is a string, never `?`.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/plain
    replace: 'controller "B"'
    with: "controller ?"
    check: 1

  - id: keyframe-effect/with-counters
    about: An effect's entry takes no counters.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/plain
    replace: |
      0:01     #5 effect of #2 "Crusade" "Gain 1 life." controller "B"
    with: |
      0:01     #5 effect of #2 "Crusade" "Gain 1 life." controller "B" counters "time" 1
    check: 1

  - id: keyframe-effect/with-choice
    about: An effect's entry takes no choice.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/plain
    replace: |
      0:01     #5 effect of #2 "Crusade" "Gain 1 life." controller "B"
    with: |
      0:01     #5 effect of #2 "Crusade" "Gain 1 life." controller "B" x 1
    check: 1

  - id: keyframe-effect/without-text
    about: An effect's entry needs its text, or `?`.
    covers: [statement.keyframe-effect]
    from: keyframe-effect/unknown-text
    replace: "#4 ?"
    with: "#4"
    check: 1
