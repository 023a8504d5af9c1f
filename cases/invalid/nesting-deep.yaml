cases:
  - id: nesting-deep/deck-in-step
    about: "`deck` does not stand under a step."
    covers: [nest.step]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01     deck "B" unknown
    check: 1

  - id: nesting-deep/pregame-in-step
    about: "`pregame` does not stand under a step."
    covers: [nest.step]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01     pregame
    check: 1

  - id: nesting-deep/turn-in-step
    about: "`turn` does not stand under a step."
    covers: [nest.step]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01     turn 2 "B"
    check: 1

  - id: nesting-deep/deck-entry-in-step
    about: A deck entry does not stand under a step.
    covers: [nest.step]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01     side 1 "Fog"
    check: 1

  - id: nesting-deep/keyframe-in-step
    about: "`keyframe` does not stand under a step."
    covers: [nest.step]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01     keyframe
    check: 1

  - id: nesting-deep/step-in-step
    about: A step does not stand under a step.
    covers: [nest.step]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01     cleanup
    check: 1

  - id: nesting-deep/keyframe-entry-in-step
    about: A keyframe entry does not stand under a step.
    covers: [nest.step]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01     round-clock 49:00
    check: 1

  - id: nesting-deep/stack-in-step
    about: "`stack` does not stand under a step."
    covers: [nest.step]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01     stack
    check: 1

  - id: nesting-deep/stack-entry-in-step
    about: A stack entry does not stand under a step.
    covers: [nest.step]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01     #1 "Opt" controller "A"
    check: 1

  - id: nesting-deep/deck-in-keyframe
    about: "`deck` does not stand under `keyframe`."
    covers: [nest.keyframe]
    from: nesting/every-level
    replace: |
      0:01     round-clock 50:00
    with: |
      0:01     round-clock 50:00
      0:01     deck "B" unknown
    check: 1

  - id: nesting-deep/pregame-in-keyframe
    about: "`pregame` does not stand under `keyframe`."
    covers: [nest.keyframe]
    from: nesting/every-level
    replace: |
      0:01     round-clock 50:00
    with: |
      0:01     round-clock 50:00
      0:01     pregame
    check: 1

  - id: nesting-deep/turn-in-keyframe
    about: "`turn` does not stand under `keyframe`."
    covers: [nest.keyframe]
    from: nesting/every-level
    replace: |
      0:01     round-clock 50:00
    with: |
      0:01     round-clock 50:00
      0:01     turn 2 "B"
    check: 1

  - id: nesting-deep/deck-entry-in-keyframe
    about: A deck entry does not stand under `keyframe`.
    covers: [nest.keyframe]
    from: nesting/every-level
    replace: |
      0:01     round-clock 50:00
    with: |
      0:01     round-clock 50:00
      0:01     side 1 "Fog"
    check: 1

  - id: nesting-deep/keyframe-in-keyframe
    about: "`keyframe` does not stand under `keyframe`."
    covers: [nest.keyframe]
    from: nesting/every-level
    replace: |
      0:01     round-clock 50:00
    with: |
      0:01     round-clock 50:00
      0:01     keyframe
    check: 1

  - id: nesting-deep/step-in-keyframe
    about: A step does not stand under `keyframe`.
    covers: [nest.keyframe]
    from: nesting/every-level
    replace: |
      0:01     round-clock 50:00
    with: |
      0:01     round-clock 50:00
      0:01     cleanup
    check: 1

  - id: nesting-deep/event-in-keyframe
    about: An event does not stand under `keyframe`.
    covers: [nest.keyframe]
    from: nesting/every-level
    replace: |
      0:01     round-clock 50:00
    with: |
      0:01     round-clock 50:00
      0:01     "A" pass
    check: 1

  - id: nesting-deep/stack-in-keyframe
    about: "`stack` does not stand under `keyframe`."
    covers: [nest.keyframe]
    from: nesting/every-level
    replace: |
      0:01     round-clock 50:00
    with: |
      0:01     round-clock 50:00
      0:01     stack
    check: 1

  - id: nesting-deep/stack-entry-in-keyframe
    about: A stack entry does not stand under `keyframe`.
    covers: [nest.keyframe]
    from: nesting/every-level
    replace: |
      0:01     round-clock 50:00
    with: |
      0:01     round-clock 50:00
      0:01     #1 "Opt" controller "A"
    check: 1

  - id: nesting-deep/deck-in-priority
    about: "`deck` does not stand straight under `priority`."
    covers: [nest.priority]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01       deck "B" unknown
    check: 1

  - id: nesting-deep/pregame-in-priority
    about: "`pregame` does not stand straight under `priority`."
    covers: [nest.priority]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01       pregame
    check: 1

  - id: nesting-deep/turn-in-priority
    about: "`turn` does not stand straight under `priority`."
    covers: [nest.priority]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01       turn 2 "B"
    check: 1

  - id: nesting-deep/deck-entry-in-priority
    about: A deck entry does not stand straight under `priority`.
    covers: [nest.priority]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01       side 1 "Fog"
    check: 1

  - id: nesting-deep/keyframe-in-priority
    about: "`keyframe` does not stand straight under `priority`."
    covers: [nest.priority]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01       keyframe
    check: 1

  - id: nesting-deep/step-in-priority
    about: A step does not stand straight under `priority`.
    covers: [nest.priority]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01       cleanup
    check: 1

  - id: nesting-deep/event-in-priority
    about: An event does not stand straight under `priority`.
    covers: [nest.priority]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01       "A" pass
    check: 1

  - id: nesting-deep/keyframe-entry-in-priority
    about: A keyframe entry does not stand straight under `priority`.
    covers: [nest.priority]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01       round-clock 49:00
    check: 1

  - id: nesting-deep/stack-entry-in-priority
    about: A stack entry does not stand straight under `priority`.
    covers: [nest.priority]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01       #1 "Opt" controller "A"
    check: 1

  - id: nesting-deep/deck-in-stack
    about: "`deck` does not stand under `stack`."
    covers: [nest.stack]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01         deck "B" unknown
    check: 1

  - id: nesting-deep/pregame-in-stack
    about: "`pregame` does not stand under `stack`."
    covers: [nest.stack]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01         pregame
    check: 1

  - id: nesting-deep/turn-in-stack
    about: "`turn` does not stand under `stack`."
    covers: [nest.stack]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01         turn 2 "B"
    check: 1

  - id: nesting-deep/deck-entry-in-stack
    about: A deck entry does not stand under `stack`.
    covers: [nest.stack]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01         side 1 "Fog"
    check: 1

  - id: nesting-deep/keyframe-in-stack
    about: "`keyframe` does not stand under `stack`."
    covers: [nest.stack]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01         keyframe
    check: 1

  - id: nesting-deep/step-in-stack
    about: A step does not stand under `stack`.
    covers: [nest.stack]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01         cleanup
    check: 1

  - id: nesting-deep/event-in-stack
    about: An event does not stand under `stack`.
    covers: [nest.stack]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01         "A" pass
    check: 1

  - id: nesting-deep/keyframe-entry-in-stack
    about: A keyframe entry does not stand under `stack`.
    covers: [nest.stack]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01         round-clock 49:00
    check: 1

  - id: nesting-deep/stack-in-stack
    about: "`stack` does not stand under `stack`."
    covers: [nest.stack]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01         stack
    check: 1

  - id: nesting-deep/object-entry-in-step
    about: An object's keyframe entry is not an event.
    covers: [nest.step]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01     #1 "Opt" hand "A"
    check: 1

  - id: nesting-deep/player-entry-in-step
    about: A player's keyframe entry is not an event.
    covers: [nest.step]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01     player "A" life 20 poison 0 library 40
    check: 1
