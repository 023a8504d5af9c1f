scene: main
cases:
  - id: variation/plain
    about: A variation's brackets and lines have no time, and its lines are one level deeper.
    covers: [variation.brackets, variation.lines, variation.no-time]
    lines: |
      0:01     "A" pass
      -     (
      -       #3 "Shock" cast from hand
      -     )
      0:01     "B" pass

  - id: variation/two-in-a-row
    about: One variation may follow another.
    covers: [variation.brackets]
    lines: |
      -     (
      -       "A" pass
      -     )
      -     (
      -       "A" concede
      -     )

  - id: variation/nested
    about: Variations nest, and the outer goes on after the inner.
    covers: [variation.nested]
    lines: |
      -     (
      -       "A" pass
      -       (
      -         "B" concede
      -       )
      -       "B" pass
      -     )

  - id: variation/deeply-nested
    about: Variations nest twelve deep.
    covers: [variation.nested]
    lines: |
      -     (
      -       (
      -         (
      -           (
      -             (
      -               (
      -                 (
      -                   (
      -                     (
      -                       (
      -                         (
      -                           (
      -                             "A" pass
      -                           )
      -                         )
      -                       )
      -                     )
      -                   )
      -                 )
      -               )
      -             )
      -           )
      -         )
      -       )
      -     )

  - id: variation/with-stack
    about: Lines in a variation have their usual children.
    covers: [variation.lines, nest.priority]
    lines: |
      -     (
      -       #3 "Shock" cast from hand
      -       "A" priority
      -         stack
      -           #3 "Shock" controller "A" target "B"
      -     )

  - id: variation/of-steps
    about: A variation under a turn holds steps.
    covers: [variation.lines, nest.turn]
    lines: |
      -   (
      -     declare-attackers
      -       #1 "Bear Cub" attack "B"
      -     end
      -   )
      0:01   end

  - id: variation/of-turns
    about: A variation at depth 0 holds turns.
    covers: [variation.lines, nest.top]
    scene: ending
    lines: |
      - (
      -   turn 1 "B"
      -     keyframe
      -       player "A" life 20 poison 0 library 40
      -       player "B" life 20 poison 0 library 50
      -     upkeep
      -       "B" pass
      - )
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   upkeep
      0:01     incomplete "end"
      *

  - id: variation/in-pregame
    about: A variation in the pregame holds events.
    covers: [variation.lines, nest.pregame]
    scene: bare
    lines: |
      -   (
      -     "A" mulligan
      -   )
      0:01   "A" keep

  - id: variation/in-deck
    about: A variation in a deck holds deck entries.
    covers: [variation.lines, nest.deck]
    scene: deck
    lines: |
      0:00 deck "A"
      -   (
      -     main 4 "Opt"
      -   )
      0:00   main 4 "Shock"

  - id: variation/in-priority
    about: A variation under `priority` holds a `stack`.
    covers: [variation.lines, nest.priority]
    lines: |
      0:01     "A" priority
      -       (
      -         stack
      -           #3 "Shock" controller "A"
      -       )

  - id: variation/extension-and-notes
    about: A variation may hold extensions, and its lines take notes.
    covers: [variation.lines, nest.anywhere, line.notes]
    lines: |
      -     (
      -       ACME_score 3
      -       #3 "Shock" cast from hand $1 {better (by far)} ;)
      -     )
