cases:
  - id: note/nag-before-cause
    about: A NAG comes after the cause.
    covers: [line.notes]
    from: note/all
    replace: "by #2 replacement #3 $2"
    with: "$2 by #2 replacement #3"
    check: 1

  - id: note/brace-before-cause
    about: A brace comment comes after the cause.
    covers: [line.notes]
    from: note/all
    replace: "by #2 replacement #3 $2 $14 {too early}"
    with: "{too early} by #2"
    check: 1

  - id: note/nag-after-brace
    about: A NAG comes before the brace comment.
    covers: [line.notes]
    from: note/all
    replace: "$2 $14 {too early}"
    with: "{too early} $2"
    check: 1

  - id: note/two-braces
    about: A line has at most one brace comment.
    covers: [line.notes]
    from: note/all
    replace: "{too early}"
    with: "{too} {early}"
    check: 1

  - id: note/no-space-before-brace
    about: A space comes before a brace comment.
    covers: [line.notes]
    from: note/all
    replace: "$14 {too"
    with: "$14{too"
    check: 1

  - id: note/no-space-after-brace
    about: A space stands between a brace comment and a line comment.
    covers: [line.notes]
    from: note/all
    replace: "early} ;"
    with: "early};"
    check: 1

  - id: note/two-spaces-before-comment
    about: Only one space comes before a line comment.
    covers: [line.notes]
    from: note/all
    replace: "early} ;"
    with: "early}  ;"
    check: 1

  - id: note/nag-256
    about: A NAG stops at 255.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$256"
    check: 1

  - id: note/nag-260
    about: 260 is past the last NAG.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$260"
    check: 1

  - id: note/nag-300
    about: 300 is past the last NAG.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$300"
    check: 1

  - id: note/nag-1000
    about: A NAG has at most three digits.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$1000"
    check: 1

  - id: note/nag-leading-zero
    about: A NAG has no leading zero.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$03"
    check: 1

  - id: note/nag-two-leading-zeros
    about: A NAG is not padded to three digits.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$003"
    check: 1

  - id: note/nag-negative
    about: A NAG has no sign.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$-3"
    check: 1

  - id: note/nag-without-number
    about: "`$` needs its number."
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$"
    check: 1

  - id: note/nag-without-dollar
    about: A NAG starts with `$`.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "3"
    check: 1

  - id: note/nag-spaced
    about: No space follows the `$`.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$ 3"
    check: 1

  - id: note/nag-unspaced
    about: NAGs are a space apart.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$3$4"
    check: 1

  - id: note/nag-non-ascii-digit
    about: A NAG is in ASCII digits.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$\u0663"
    check: 1

  - id: note/nag-non-ascii-tens
    about: The tens of a NAG are an ASCII digit.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$\u06610"
    check: 1

  - id: note/nag-non-ascii-tens-past-100
    about: The tens of a NAG from 100 are an ASCII digit.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$1\u06600"
    check: 1

  - id: note/nag-non-ascii-units-past-100
    about: The units of a NAG from 100 are an ASCII digit.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$10\u0660"
    check: 1

  - id: note/nag-non-ascii-tens-past-200
    about: The tens of a NAG from 200 are an ASCII digit.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$2\u06600"
    check: 1

  - id: note/nag-non-ascii-units-past-200
    about: The units of a NAG from 200 are an ASCII digit.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$20\u0660"
    check: 1

  - id: note/nag-non-ascii-units-past-250
    about: The units of a NAG from 250 are an ASCII digit.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "$25\u0660"
    check: 1

  - id: note/nag-as-glyph
    about: A NAG is a number, not a glyph.
    covers: [line.nag]
    from: note/nag
    replace: "$3"
    with: "!?"
    check: 1

  - id: note/brace-unclosed
    about: A brace comment needs its `}`.
    covers: [line.brace-comment]
    from: note/brace
    replace: "{no play}"
    with: "{no play"
    check: 1

  - id: note/brace-unopened
    about: A brace comment needs its `{`.
    covers: [line.brace-comment]
    from: note/brace
    replace: "{no play}"
    with: "no play}"
    check: 1

  - id: note/brace-nested
    about: Brace comments do not nest.
    covers: [line.brace-comment]
    from: note/brace
    replace: "{no play}"
    with: "{no {good} play}"
    check: 1

  - id: note/brace-escaped
    about: A `}` in a brace comment cannot be escaped.
    covers: [line.brace-comment]
    from: note/brace
    replace: "{no play}"
    with: '{no \} play}'
    check: 1

  - id: note/brace-closed-in-quotes
    about: Quotes do not hide a `}` in a brace comment.
    covers: [line.brace-comment]
    from: note/brace
    replace: "{no play}"
    with: '{no "}" play}'
    check: 1

  - id: note/brace-over-two-lines
    about: A brace comment does not go on to the next line.
    covers: [line.brace-comment]
    from: note/brace
    replace: |
      0:01     "A" pass {no play}
    with: |
      0:01     "A" pass {no
      play}
    check: 1

  - id: note/brace-then-word
    about: Only a line comment follows a brace comment.
    covers: [line.brace-comment]
    from: note/brace
    replace: "{no play}"
    with: "{no play} now"
    check: 1

  - id: note/brace-then-space
    about: No space ends a line after a brace comment.
    covers: [line.brace-comment]
    from: note/brace
    replace: "{no play}"
    with: "{no play} "
    check: 1

  - id: note/brace-inside-statement
    about: A brace comment does not stand inside a statement.
    covers: [line.brace-comment]
    from: note/brace
    replace: '"A" pass {no play}'
    with: '"A" {no play} pass'
    check: 1

  - id: note/comment-unspaced
    about: A `;` starts a comment only at the start of a token.
    covers: [line.line-comment]
    from: note/comment
    replace: "pass ;no play"
    with: "pass;no play"
    check: 1

  - id: note/comment-with-slashes
    about: "`//` does not start a comment."
    covers: [line.line-comment]
    from: note/comment
    replace: "pass ;no play"
    with: "pass //no play"
    check: 1

  - id: note/comment-after-string-unspaced
    about: A space stands between a string and a line comment.
    covers: [line.line-comment]
    from: note/comment
    replace: '"end"'
    with: '"end";late'
    check: 1

  - id: note/nag-past-16-bits
    about: A NAG of 65536 does not wrap round to 0.
    covers: [line.nag]
    from: note/nag-zero-and-top
    replace: "$0"
    with: "$65536"
    check: 1

  - id: note/brace-mana-then-text
    about: A brace comment ends at its first `}`, even where it starts like a mana symbol.
    covers: [line.brace-comment]
    from: note/brace
    replace: "{no play}"
    with: "{G}x}"
    check: 1
