cases:
  - id: line/without-time
    about: A body line starts with its time.
    covers: [line.form]
    from: line/plain
    replace: '0:01     "A"'
    with: '     "A"'
    check: 1

  - id: line/space-before-time
    about: No space comes before the time.
    covers: [line.form]
    from: line/plain
    replace: '0:01     "A"'
    with: ' 0:01     "A"'
    check: 1

  - id: line/indent-one-short
    about: An indent is a whole number of levels, not one space short.
    covers: [line.form]
    from: line/plain
    replace: '0:01     "A"'
    with: '0:01    "A"'
    check: 1

  - id: line/indent-one-over
    about: An indent is a whole number of levels, not one space over.
    covers: [line.form]
    from: line/plain
    replace: '0:01     "A"'
    with: '0:01      "A"'
    check: 1

  - id: line/indent-before-time
    about: The indent comes after the time.
    covers: [line.form]
    from: line/plain
    replace: '0:01     "A"'
    with: '    0:01 "A"'
    check: 1

  - id: line/no-break-space-after-time
    about: The space after the time is U+0020.
    covers: [line.form]
    from: line/plain
    replace: '0:01     "A"'
    with: "0:01\u00a0    \"A\""
    check: 1

  - id: line/no-break-space-as-indent
    about: An indent is made of U+0020.
    covers: [line.form]
    from: line/plain
    replace: '0:01     "A"'
    with: "0:01   \u00a0\u00a0\"A\""
    check: 1

  - id: line/no-space-after-time
    about: A space follows the time, at depth 0 too.
    covers: [line.form]
    from: line/plain
    replace: "0:00 pregame"
    with: "0:00pregame"
    check: 1

  - id: line/one-space-indent
    about: One space is not a level of depth.
    covers: [line.form]
    from: line/plain
    replace: "0:00 pregame"
    with: "0:00  pregame"
    check: 1

  - id: line/time-alone
    about: A time needs a statement.
    covers: [line.form]
    from: line/plain
    replace: '0:01     "A" life 20 -> 19 by #2'
    with: "0:01"
    check: 1

  - id: line/indent-alone
    about: An indent needs a statement.
    covers: [line.form]
    from: line/plain
    replace: '0:01     "A" life 20 -> 19 by #2'
    with: "0:01     "
    check: 1

  - id: line/comment-alone
    about: A line comment needs a statement before it.
    covers: [line.form]
    from: line/plain
    replace: '0:01     "A" life 20 -> 19 by #2'
    with: "0:01     ;thinking"
    check: 1

  - id: line/brace-comment-alone
    about: A brace comment needs a statement before it.
    covers: [line.form]
    from: line/plain
    replace: '0:01     "A" life 20 -> 19 by #2'
    with: "0:01     {thinking}"
    check: 1

  - id: line/player-alone
    about: A player alone is not a statement.
    covers: [line.form]
    from: line/plain
    replace: '0:01     "A" life 20 -> 19 by #2'
    with: '0:01     "A"'
    check: 1

  - id: line/object-alone
    about: A reference alone is not a statement.
    covers: [line.form]
    from: line/plain
    replace: '0:01     "A" life 20 -> 19 by #2'
    with: '0:01     #1 "Bear Cub"'
    check: 1

  - id: line/two-spaces
    about: Tokens are one space apart, not two.
    covers: [line.spacing]
    from: line/plain
    replace: "life 20"
    with: "life  20"
    check: 1

  - id: line/two-spaces-after-string
    about: Only one space follows a string.
    covers: [line.spacing]
    from: line/plain
    replace: '"A" life'
    with: '"A"  life'
    check: 1

  - id: line/two-spaces-before-cause
    about: Only one space comes before the cause.
    covers: [line.spacing]
    from: line/plain
    replace: "19 by"
    with: "19  by"
    check: 1

  - id: line/no-space-after-string
    about: A space follows a string.
    covers: [line.spacing]
    from: line/plain
    replace: '"A" life'
    with: '"A"life'
    check: 1

  - id: line/no-space-before-number
    about: A space stands between a word and a number.
    covers: [line.spacing]
    from: line/plain
    replace: "life 20"
    with: "life20"
    check: 1

  - id: line/no-space-before-arrow
    about: A space comes before the arrow.
    covers: [line.spacing]
    from: line/plain
    replace: "20 -> 19"
    with: "20-> 19"
    check: 1

  - id: line/no-space-after-arrow
    about: A space follows the arrow.
    covers: [line.spacing]
    from: line/plain
    replace: "20 -> 19"
    with: "20 ->19"
    check: 1

  - id: line/no-space-in-cause
    about: A space follows `by`.
    covers: [line.spacing]
    from: line/plain
    replace: "by #2"
    with: "by#2"
    check: 1

  - id: line/space-at-end
    about: No space ends a line.
    covers: [line.spacing]
    from: line/plain
    replace: "by #2"
    with: "by #2 "
    check: 1

  - id: line/no-break-space
    about: U+00A0 does not separate tokens.
    covers: [line.spacing]
    from: line/plain
    replace: "life 20"
    with: "life\u00a020"
    check: 1

  - id: line/ideographic-space
    about: U+3000 does not separate tokens.
    covers: [line.spacing]
    from: line/plain
    replace: "life 20"
    with: "life\u300020"
    check: 1

  - id: line/no-break-space-at-end
    about: U+00A0 at the end of a line is not trimmed.
    covers: [line.spacing]
    from: line/plain
    replace: "by #2"
    with: "by #2\u00a0"
    check: 1

  - id: line/line-separator-at-end
    about: U+2028 at the end of a line is not trimmed.
    covers: [line.spacing]
    from: line/plain
    replace: "by #2"
    with: "by #2\u2028"
    check: 1

  - id: line/bom-at-end
    about: U+FEFF at the end of a line is not trimmed.
    covers: [line.spacing]
    from: line/plain
    replace: "by #2"
    with: "by #2\ufeff"
    check: 1

  - id: line/word-at-end
    about: Nothing but notes follows the cause.
    covers: [line.spacing]
    from: line/plain
    replace: "by #2"
    with: "by #2 again"
    check: 1

  - id: line/no-space-before-name
    about: A space stands between an ID and its name.
    covers: [line.spacing]
    from: line/plain
    replace: '#3 "Shock" owner'
    with: '#3"Shock" owner'
    check: 1

  - id: line/space-after-word-alone
    about: No space ends a line that is one word.
    covers: [line.spacing]
    from: line/plain
    replace: "0:00 pregame"
    with: "0:00 pregame "
    check: 1

  - id: line/no-break-space-after-space
    about: A no-break space is not padding between tokens.
    covers: [line.spacing]
    from: line/spaces
    replace: '"A" pass'
    with: "\"A\" \u00a0pass"
    check: 1
