scene: main
cases:
  - id: escape/plain
    about: An escape line is ignored, and is not in the JSON.
    covers: [file.escape]
    lines: |
      0:01     "A" pass
      % reconnected
      0:01     "B" pass

  - id: escape/first-and-last
    about: Escape lines may start and end the body.
    covers: [file.escape]
    scene: body
    lines: |
      % first
      0:00 deck "A" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   incomplete "end"
      % last
      *

  - id: escape/any-text
    about: An escape line may be `%` alone, or hold what would be bad syntax.
    covers: [file.escape]
    lines: |
      %
      %%
      %"open {brace \q
      %1-0
      %0:01     "A" concede
      %[Event "x"]
      % two  spaces

  - id: escape/in-blocks
    about: An escape line does not end a keyframe, a stack or a variation.
    covers: [file.escape]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     "A" priority
      % before the stack
      0:01       stack
      % in the stack
      0:01         #3 "Shock" controller "A"
      -     (
      % in a variation
      -       "A" pass
      -     )
      0:01     incomplete "gap"
      0:01   keyframe
      % in a keyframe
      0:01     player "A" life 7 poison 0 library 40
      % between entries
      0:01     player "B" life 9 poison 0 library 50
      0:01   end

  - id: escape/percent-in-text
    about: "`%` is plain text in a string or a comment."
    covers: [file.escape, token.str]
    lines: |
      0:01     incomplete "%s 100%" {%d} ;%

  - id: escape/line-separator-first
    about: A line with U+2028 in a string is one line.
    covers: [file.line-end]
    from: escape/plain
    replace: '"A" pass'
    with: "incomplete \"a\u2028b\u0085c\u2029d\""

  - id: escape/between-stack-entries
    about: An escape line between two stack entries does not end their block.
    covers: [file.escape]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     "A" priority
      0:01       stack
      0:01         #5 triggered of #1 "Bear Cub" ? controller "A"
      % one more
      0:01         #3 "Shock" controller "A"

  - id: escape/ends-like-a-result
    about: An escape line that ends with a result does not end the game.
    covers: [file.escape]
    lines: |
      % the first game ended 1-0
      0:01     "A" pass
