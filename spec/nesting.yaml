title: Nesting
about: >-
  A line's parent is the nearest open line one level up, and decides what the line may be. `children` lists
  statements, or groups of them.
requirements:
  - id: nest.top
    says: The statements at depth 0 are `deck`, `pregame` and `turn`.
    basis: parser
    children: [deck, pregame, turn]
    example: |
      deck "A" unknown
      pregame
      turn 1 "A"

  - id: nest.deck
    says: A `deck` holds deck entries.
    basis: parser
    parent: deck
    children: [deck-entry]
    example: |
      deck "A"
        main 60 "Forest"

  - id: nest.pregame
    says: The `pregame` holds keyframes and events.
    basis: parser
    parent: pregame
    children: [keyframe, event]
    example: |
      pregame
        keyframe
        "A" keep

  - id: nest.turn
    says: A `turn` holds keyframes and steps.
    basis: parser
    parent: turn
    children: [keyframe, step]
    example: |
      turn 1 "A"
        keyframe
        untap

  - id: nest.step
    says: A step holds events.
    basis: parser
    parent: step
    children: [event]
    example: |
      upkeep
        "A" pass

  - id: nest.keyframe
    says: A `keyframe` holds keyframe entries.
    basis: parser
    parent: keyframe
    children: [keyframe-entry]
    example: |
      keyframe
        player "A" life 20 poison 0 library 60

  - id: nest.priority
    says: A `priority` holds a `stack`.
    basis: parser
    parent: priority
    children: [stack]
    example: |
      "A" priority
        stack

  - id: nest.stack
    says: A `stack` holds stack entries.
    basis: parser
    parent: stack
    children: [stack-entry]
    example: |
      stack
        #3 "Pacifism" controller "A"

  - id: nest.leaf
    says: No other line has children, and no line is more than one level deeper than the line before.
    basis: parser
    example: |
      "A" pass
      "B" pass

  - id: nest.anywhere
    says: An extension may appear wherever a line may.
    basis: parser
    anywhere: [extension]
    example: |
      deck "A" unknown
        ACME_sleeves "blue"

  - id: variation.brackets
    says: A variation, play that did not happen, opens with `(` and closes with `)`, each alone, at one depth.
    basis: parser
    brackets:
      - {write: "(", type: variation-open}
      - {write: ")", type: variation-close}
    example: |
      - (
      -   "A" concede
      - )

  - id: variation.lines
    says: A variation's lines are one level deeper than its `(`, and are those that could appear where the `(` does.
    basis: parser
    example: |
      turn 1 "A"
      -   (
      -     upkeep
      -       "A" pass
      -   )

  - id: variation.no-time
    says: The brackets and every line inside have `-` for a time and no `ms` in JSON, and no other line does.
    basis: parser
    no_time: "-"
    example: |
      0:07 "A" pass
      - (
      -   "A" concede
      - )

  - id: variation.nested
    says: Variations nest.
    basis: parser
    example: |
      - (
      -   (
      -     "A" concede
      -   )
      - )

  - id: variation.unclosed
    says: A `(` that is never closed parses, and its variation ends at the first line that is not deeper than it.
    basis: parser
    example: |
      - (
      -   "A" concede
      "A" pass
