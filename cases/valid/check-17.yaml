scene: main
cases:
  - id: check-17/real-ids
    about: Real IDs stand as an object, a cause and a replacement, and `#h1` only in text.
    covers: [check.hypothetical]
    lines: |
      0:01     #4 reveal by #2 replacement #1 replacement #3
      0:01     new effect #5 of #2 "Crusade" "See #h1." controller "B" by #2 {like #h1} ;or #h2

  - id: check-17/inside-variation
    about: Hypothetical IDs stand inside a closed variation.
    covers: [check.hypothetical, check.variation-closed]
    lines: |
      -     (
      -       new hidden #h1 owner "B" in hand
      -       #h1 reveal by #h1 replacement #h1
      -     )
      0:01     #4 reveal by #2 replacement #1

  - id: check-17/closed
    about: A variation is closed.
    covers: [check.variation-closed]
    lines: |
      -     (
      -       "A" pass
      -     )
      0:01     "B" pass

  - id: check-17/two-closed
    about: Two variations in a row are each closed.
    covers: [check.variation-closed]
    lines: |
      -     (
      -       "A" pass
      -     )
      0:01     "A" roll 3
      -     (
      -       "B" pass
      -     )
      0:01     "B" roll 4

  - id: check-17/nested
    about: A variation and one inside it are both closed.
    covers: [check.variation-closed, variation.nested]
    lines: |
      -     (
      -       "A" pass
      -       (
      -         "B" pass
      -       )
      -     )
      0:01     "A" roll 3

  - id: check-17/closed-at-end
    about: A variation is the last thing before the result line.
    covers: [check.variation-closed]
    scene: ending
    lines: |
      0:01   incomplete "end"
      -   (
      -     "A" keep
      -   )
      *
