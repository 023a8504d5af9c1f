cases:
  - id: nesting/deck-entry-at-top
    about: A deck entry does not stand at depth 0.
    covers: [nest.top]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01 side 1 "Fog"
    check: 1

  - id: nesting/keyframe-at-top
    about: "`keyframe` does not stand at depth 0."
    covers: [nest.top]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01 keyframe
    check: 1

  - id: nesting/step-at-top
    about: A step does not stand at depth 0.
    covers: [nest.top]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01 cleanup
    check: 1

  - id: nesting/event-at-top
    about: An event does not stand at depth 0.
    covers: [nest.top]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01 "A" pass
    check: 1

  - id: nesting/keyframe-entry-at-top
    about: A keyframe entry does not stand at depth 0.
    covers: [nest.top]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01 round-clock 49:00
    check: 1

  - id: nesting/stack-at-top
    about: "`stack` does not stand at depth 0."
    covers: [nest.top]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01 stack
    check: 1

  - id: nesting/stack-entry-at-top
    about: A stack entry does not stand at depth 0.
    covers: [nest.top]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01 #1 "Opt" controller "A"
    check: 1

  - id: nesting/deck-in-deck
    about: "`deck` does not stand under `deck`."
    covers: [nest.deck]
    from: nesting/every-level
    replace: |
      0:01   main 40 "Opt"
    with: |
      0:01   main 40 "Opt"
      0:01   deck "B" unknown
    check: 1

  - id: nesting/pregame-in-deck
    about: "`pregame` does not stand under `deck`."
    covers: [nest.deck]
    from: nesting/every-level
    replace: |
      0:01   main 40 "Opt"
    with: |
      0:01   main 40 "Opt"
      0:01   pregame
    check: 1

  - id: nesting/turn-in-deck
    about: "`turn` does not stand under `deck`."
    covers: [nest.deck]
    from: nesting/every-level
    replace: |
      0:01   main 40 "Opt"
    with: |
      0:01   main 40 "Opt"
      0:01   turn 2 "B"
    check: 1

  - id: nesting/keyframe-in-deck
    about: "`keyframe` does not stand under `deck`."
    covers: [nest.deck]
    from: nesting/every-level
    replace: |
      0:01   main 40 "Opt"
    with: |
      0:01   main 40 "Opt"
      0:01   keyframe
    check: 1

  - id: nesting/step-in-deck
    about: A step does not stand under `deck`.
    covers: [nest.deck]
    from: nesting/every-level
    replace: |
      0:01   main 40 "Opt"
    with: |
      0:01   main 40 "Opt"
      0:01   cleanup
    check: 1

  - id: nesting/event-in-deck
    about: An event does not stand under `deck`.
    covers: [nest.deck]
    from: nesting/every-level
    replace: |
      0:01   main 40 "Opt"
    with: |
      0:01   main 40 "Opt"
      0:01   "A" pass
    check: 1

  - id: nesting/keyframe-entry-in-deck
    about: A keyframe entry does not stand under `deck`.
    covers: [nest.deck]
    from: nesting/every-level
    replace: |
      0:01   main 40 "Opt"
    with: |
      0:01   main 40 "Opt"
      0:01   round-clock 49:00
    check: 1

  - id: nesting/stack-in-deck
    about: "`stack` does not stand under `deck`."
    covers: [nest.deck]
    from: nesting/every-level
    replace: |
      0:01   main 40 "Opt"
    with: |
      0:01   main 40 "Opt"
      0:01   stack
    check: 1

  - id: nesting/stack-entry-in-deck
    about: A stack entry does not stand under `deck`.
    covers: [nest.deck]
    from: nesting/every-level
    replace: |
      0:01   main 40 "Opt"
    with: |
      0:01   main 40 "Opt"
      0:01   #1 "Opt" controller "A"
    check: 1

  - id: nesting/deck-in-pregame
    about: "`deck` does not stand under `pregame`."
    covers: [nest.pregame]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01   deck "B" unknown
    check: 1

  - id: nesting/pregame-in-pregame
    about: "`pregame` does not stand under `pregame`."
    covers: [nest.pregame]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01   pregame
    check: 1

  - id: nesting/turn-in-pregame
    about: "`turn` does not stand under `pregame`."
    covers: [nest.pregame]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01   turn 2 "B"
    check: 1

  - id: nesting/deck-entry-in-pregame
    about: A deck entry does not stand under `pregame`.
    covers: [nest.pregame]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01   side 1 "Fog"
    check: 1

  - id: nesting/step-in-pregame
    about: A step does not stand under `pregame`.
    covers: [nest.pregame]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01   cleanup
    check: 1

  - id: nesting/keyframe-entry-in-pregame
    about: A keyframe entry does not stand under `pregame`.
    covers: [nest.pregame]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01   round-clock 49:00
    check: 1

  - id: nesting/stack-in-pregame
    about: "`stack` does not stand under `pregame`."
    covers: [nest.pregame]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01   stack
    check: 1

  - id: nesting/stack-entry-in-pregame
    about: A stack entry does not stand under `pregame`.
    covers: [nest.pregame]
    from: nesting/every-level
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      0:01   #1 "Opt" controller "A"
    check: 1

  - id: nesting/deck-in-turn
    about: "`deck` does not stand straight under `turn`."
    covers: [nest.turn]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01   deck "B" unknown
    check: 1

  - id: nesting/pregame-in-turn
    about: "`pregame` does not stand straight under `turn`."
    covers: [nest.turn]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01   pregame
    check: 1

  - id: nesting/turn-in-turn
    about: "`turn` does not stand straight under `turn`."
    covers: [nest.turn]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01   turn 2 "B"
    check: 1

  - id: nesting/deck-entry-in-turn
    about: A deck entry does not stand straight under `turn`.
    covers: [nest.turn]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01   side 1 "Fog"
    check: 1

  - id: nesting/event-in-turn
    about: An event does not stand straight under `turn`.
    covers: [nest.turn]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01   "A" pass
    check: 1

  - id: nesting/keyframe-entry-in-turn
    about: A keyframe entry does not stand straight under `turn`.
    covers: [nest.turn]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01   round-clock 49:00
    check: 1

  - id: nesting/stack-in-turn
    about: "`stack` does not stand straight under `turn`."
    covers: [nest.turn]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01   stack
    check: 1

  - id: nesting/stack-entry-in-turn
    about: A stack entry does not stand straight under `turn`.
    covers: [nest.turn]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01   #1 "Opt" controller "A"
    check: 1

  - id: nesting/child-of-event
    about: An event other than `priority` has no child.
    covers: [nest.leaf]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01       "A" pass
    check: 1

  - id: nesting/stack-under-pass
    about: Only `priority` holds a `stack`.
    covers: [nest.leaf]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01       stack
    check: 1

  - id: nesting/child-of-deck-entry
    about: A deck entry has no child.
    covers: [nest.leaf]
    from: nesting/every-level
    replace: |
      0:01   main 40 "Opt"
    with: |
      0:01   main 40 "Opt"
      0:01     side 1 "Fog"
    check: 1

  - id: nesting/child-of-keyframe-entry
    about: A keyframe entry has no child.
    covers: [nest.leaf]
    from: nesting/every-level
    replace: |
      0:01     round-clock 50:00
    with: |
      0:01     round-clock 50:00
      0:01       day
    check: 1

  - id: nesting/child-of-stack-entry
    about: A stack entry has no child.
    covers: [nest.leaf]
    from: nesting/every-level
    replace: |
      0:01         #1 "Opt" controller "A"
    with: |
      0:01         #1 "Opt" controller "A"
      0:01           #1 "Opt" controller "A"
    check: 1

  - id: nesting/child-of-extension
    about: An extension has no child.
    covers: [nest.leaf]
    from: nesting/every-level
    replace: |
      0:01     ACME_ping
    with: |
      0:01     ACME_ping
      0:01       "A" pass
    check: 1

  - id: nesting/extension-under-extension
    about: An extension does not hold extensions.
    covers: [nest.leaf]
    from: nesting/every-level
    replace: |
      0:01     ACME_ping
    with: |
      0:01     ACME_ping
      0:01       ACME_pong
    check: 1

  - id: nesting/extension-under-event
    about: An extension does not stand where no line may.
    covers: [nest.leaf]
    from: nesting/every-level
    replace: |
      0:01     "B" pass
    with: |
      0:01     "B" pass
      0:01       ACME_pong
    check: 1

  - id: nesting/extension-skips-level
    about: An extension is at most one level deeper than its parent.
    covers: [nest.leaf]
    from: nesting/every-level
    replace: |
      0:01   draw
    with: |
      0:01   draw
      0:01       ACME_pong
    check: 1

  - id: nesting/skips-level
    about: A line is at most one level deeper than its parent.
    covers: [nest.leaf]
    from: nesting/every-level
    replace: '0:01     "B" pass'
    with: '0:01       "B" pass'
    check: 1

  - id: nesting/first-line-indented
    about: The first body line is at depth 0.
    covers: [nest.leaf]
    from: nesting/every-level
    replace: "0:01 deck"
    with: "0:01   deck"
    check: 1

  - id: nesting/closed-parent
    about: A `priority` that a shallower line has closed takes no more children.
    covers: [nest.leaf]
    from: nesting/every-level
    replace: |
      0:01   draw
    with: |
      0:01   draw
      0:01       stack
    check: 1

  - id: nesting/event-under-extension-after-step
    about: An extension beside a step closes that step, and holds no events itself.
    covers: [nest.leaf]
    from: extension/between-steps
    replace: |
      0:01   end
    with: ""
    check: 1
