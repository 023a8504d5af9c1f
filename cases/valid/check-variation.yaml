scene: main
cases:
  - id: check-variation/breaks-the-checks
    about: The lines of a variation may break the checks on IDs, names, players and causes.
    covers: [validate.variations]
    lines: |
      -     (
      -       new hidden #9 owner "B" in hand
      -       #77 tap
      -       #1 "Opt" tap by #88
      -       "C" pass by #1
      -       #1 "Bear Cub" counters "Oil" 0 -> 1 by "C"
      -       #3 "Shock" identify "Opt"
      -       #3 "Shock" play from hand
      -     )

  - id: check-variation/disagrees-with-the-state
    about: The lines of a variation may disagree with the state.
    covers: [validate.variations]
    lines: |
      0:01     new hidden #5 owner "A" in library top 1
      0:01     new hidden #6 owner "A" in library
      -     (
      -       #1 "Bear Cub" untap by #2
      -       #3 "Shock" move graveyard -> library top 99 by #2
      -       "A" life 3 -> 2 by #2
      -       "A" pay {R} by cost:#3
      -       #3 "Shock" resolve
      -       #6 move library -> hand as draw by #2
      -       "A" priority
      -         stack
      -           #2 "Crusade" controller "A"
      -     )

  - id: check-variation/changes-nothing
    about: The lines of a variation leave the state as it was.
    covers: [validate.variations]
    lines: |
      -     (
      -       #1 "Bear Cub" tap by #2
      -       #3 "Shock" cast from hand
      -       "B" life 20 -> 18 by #3
      -       "A" add {R} by #1
      -       #4 identify "Opt"
      -       #2 "Crusade" cease by #1
      -       night by #1
      -     )

  - id: check-variation/next-lines-ignore-it
    about: The lines after a variation start from the state before it.
    covers: [validate.variations]
    lines: |
      -     (
      -       #1 "Bear Cub" tap by #2
      -       "B" life 20 -> 18 by #3
      -       new hidden #5 owner "B" in hand
      -     )
      0:01     #1 "Bear Cub" tap by ?
      0:01     "B" life 20 -> 15 by #1
      0:01     new card #5 "Opt" owner "A" in graveyard

  - id: check-variation/after-inner-variation
    about: An outer variation is still neither checked nor replayed once an inner one has closed.
    covers: [validate.variations, variation.nested]
    lines: |
      -     (
      -       (
      -         "A" pass
      -       )
      -       #1 "Bear Cub" untap by #2
      -       "B" life 3 -> 2 by #1
      -     )

  - id: check-variation/gap-inside
    about: A variation holds an `incomplete`, and the play after it agrees with the state.
    covers: [validate.variations, validate.suspension]
    lines: |
      -     (
      -       incomplete "gap"
      -     )
      0:01     "B" life 20 -> 18 by #1
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 18 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-variation/keyframe-inside
    about: A keyframe in a variation neither replaces the state nor ends a suspension.
    covers: [validate.variations, validate.suspension]
    lines: |
      0:01     incomplete "gap"
      -   (
      -     keyframe
      -       player "A" life 5 poison 0 library 40
      -       player "B" life 20 poison 0 library 50
      -   )
      0:02   end
      0:02     "B" life 7 -> 6 by ?

  - id: check-variation/turn-inside
    about: A turn in a variation has any number, and does not count.
    covers: [validate.variations]
    lines: |
      - (
      -   turn 7 "A"
      -     keyframe
      -       player "A" life 20 poison 0 library 40
      -       player "B" life 20 poison 0 library 50
      - )
      0:03 turn 2 "B"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "B" life 20 poison 0 library 50
      0:03     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:03     #2 "Crusade" battlefield "B" types enchantment
      0:03     #3 "Shock" hand "A"
      0:03     #4 hand "B"
      0:03   upkeep

  - id: check-variation/ending-inside
    about: A concession in a variation does not end the game.
    covers: [validate.variations, check.after-end]
    lines: |
      -     (
      -       "B" concede
      -     )
      0:01     "B" pass

  - id: check-variation/variation-after-end
    about: A variation may follow the ending, and end otherwise.
    covers: [validate.variations, check.after-end]
    scene: ending
    tags: |
      [Result "1-0"]
    lines: |
      0:01   "B" concede
      -   (
      -     "B" keep
      -     "A" concede
      -   )
      1-0

  - id: check-variation/unfinished-with-variation
    about: An unfinished game has its own `incomplete`, whatever a variation holds.
    covers: [validate.variations, check.unfinished]
    scene: ending
    lines: |
      0:01   incomplete "end"
      -   (
      -     incomplete "gap"
      -   )
      *

  - id: check-variation/block-inside
    about: A `stack` block in a variation under `priority` is not that line's child.
    covers: [validate.variations, check.stack-needless]
    lines: |
      0:01     "A" priority
      -       (
      -         stack
      -           #3 "Shock" controller "A"
      -       )

  - id: check-variation/syntax-inside
    about: A variation's lines are well formed.
    covers: [validate.syntax, validate.variations]
    lines: |
      -     (
      -       "A" pass
      -     )

  - id: check-variation/keyframe-before-first
    about: A keyframe in a variation is not the game's first.
    covers: [validate.first-keyframe, validate.variations]
    scene: deck
    lines: |
      0:00 deck "A" unknown
      - (
      -   pregame
      -     keyframe
      -       player "A" life 30 poison 0 library 60
      -       player "B" life 30 poison 0 library 60
      - )
