cases:
  - id: tag-line/unopened
    about: A tag starts with `[`.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: 'Annotator "Ann"]'
    check: 1

  - id: tag-line/unclosed
    about: A tag ends with `]`.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: '[Annotator "Ann"'
    check: 1

  - id: tag-line/without-name
    about: A tag needs its name.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: '["Ann"]'
    check: 1

  - id: tag-line/value-alone
    about: A tag needs its `[` and its name.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: ' "Ann"]'
    check: 1

  - id: tag-line/space-for-name
    about: A tag's name is not empty.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: '[ "Ann"]'
    check: 1

  - id: tag-line/name-alone
    about: A tag needs its value and its `]`.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: "[Annotator"
    check: 1

  - id: tag-line/without-value
    about: A tag needs its value.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: "[Annotator]"
    check: 1

  - id: tag-line/value-unquoted
    about: A tag's value is in quotes.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: "[Annotator Ann]"
    check: 1

  - id: tag-line/value-unknown
    about: A tag's value is a string, never a bare `?`.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: "[Annotator ?]"
    check: 1

  - id: tag-line/two-values
    about: A tag has one value.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: '[Annotator "Ann" "Bo"]'
    check: 1

  - id: tag-line/no-space
    about: A space follows a tag's name.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: '[Annotator"Ann"]'
    check: 1

  - id: tag-line/two-spaces
    about: Only one space follows a tag's name.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: '[Annotator  "Ann"]'
    check: 1

  - id: tag-line/no-break-space
    about: The space in a tag is U+0020.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: "[Annotator\u00a0\"Ann\"]"
    check: 1

  - id: tag-line/space-after-bracket
    about: No space follows the `[`.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: '[ Annotator "Ann"]'
    check: 1

  - id: tag-line/space-before-bracket
    about: No space comes before the `]`.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: '[Annotator "Ann" ]'
    check: 1

  - id: tag-line/indented
    about: A tag line is not indented.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: ' [Annotator "Ann"]'
    check: 1

  - id: tag-line/space-at-end
    about: No space ends a tag line.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: '[Annotator "Ann"] '
    check: 1

  - id: tag-line/with-comment
    about: A tag line takes no comment.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: '[Annotator "Ann"] ;late'
    check: 1

  - id: tag-line/two-on-a-line
    about: A line holds one tag.
    covers: [tag.form]
    from: tag-line/other
    replace: '[Annotator "Ann"]'
    with: '[Annotator "Ann"] [Board "1"]'
    check: 1

  - id: tag-line/value-with-bare-quote
    about: A quote in a tag's value is escaped.
    covers: [token.str, tag.form]
    from: tag-line/other
    replace: '"Ann"'
    with: '"A"nn"'
    check: 1

  - id: tag-line/value-with-tab-escape
    about: '`\t` is not an escape in a tag''s value.'
    covers: [token.str, tag.form]
    from: tag-line/other
    replace: '"Ann"'
    with: '"A\tnn"'
    check: 1

  - id: tag-line/value-with-bracket-escape
    about: '`\]` is not an escape in a tag''s value.'
    covers: [token.str, tag.form]
    from: tag-line/other
    replace: '"Ann"'
    with: '"A\]nn"'
    check: 1

  - id: tag-line/value-ends-with-backslash
    about: An escaped quote does not close a tag's value.
    covers: [token.str, tag.form]
    from: tag-line/other
    replace: '"Ann"'
    with: '"Ann\"'
    check: 1

  - id: tag-line/name-lower-case
    about: A tag's name starts with a capital.
    covers: [tag.name]
    from: tag-line/other
    replace: "Annotator"
    with: "annotator"
    check: 1

  - id: tag-line/name-starts-with-digit
    about: A tag's name does not start with a digit.
    covers: [tag.name]
    from: tag-line/other
    replace: "Annotator"
    with: "1Annotator"
    check: 1

  - id: tag-line/name-proto
    about: A tag's name does not start with `_`.
    covers: [tag.name]
    from: tag-line/other
    replace: "Annotator"
    with: "__proto__"
    check: 1

  - id: tag-line/name-with-hyphen
    about: A tag's name has no `-`.
    covers: [tag.name]
    from: tag-line/other
    replace: "Annotator"
    with: "Time-Control"
    check: 1

  - id: tag-line/name-with-dot
    about: A tag's name has no `.`.
    covers: [tag.name]
    from: tag-line/other
    replace: "Annotator"
    with: "Time.Control"
    check: 1

  - id: tag-line/name-with-caret
    about: A tag's name has none of the signs between `Z` and `a` but `_`.
    covers: [tag.name]
    from: tag-line/other
    replace: "Annotator"
    with: "Time^Control"
    check: 1

  - id: tag-line/name-with-space
    about: A tag's name is one word.
    covers: [tag.name]
    from: tag-line/other
    replace: "Annotator"
    with: "Time Control"
    check: 1

  - id: tag-line/name-non-ascii-capital
    about: A tag's name starts with an ASCII capital.
    covers: [tag.name]
    from: tag-line/other
    replace: "Annotator"
    with: "\u00c9quipe"
    check: 1

  - id: tag-line/name-non-ascii-letter
    about: The letters of a tag's name are ASCII.
    covers: [tag.name]
    from: tag-line/other
    replace: "Annotator"
    with: "Caf\u00e9"
    check: 1

  - id: tag-line/name-non-ascii-digit
    about: The digits of a tag's name are ASCII.
    covers: [tag.name]
    from: tag-line/other
    replace: "Annotator"
    with: "Board\u0661"
    check: 1

  - id: tag-line/longer-before-prefix
    about: A name comes before those that start with it.
    covers: [tag.order]
    from: tag-line/ascii-order
    replace: |
      [X "1"]
      [X10 "2"]
    with: |
      [X10 "2"]
      [X "1"]
    problems:
      - {check: 1, offset: 1}

  - id: tag-line/numeric-order
    about: Digits in names are ordered as text, not as numbers.
    covers: [tag.order]
    from: tag-line/ascii-order
    replace: |
      [X10 "2"]
      [X9 "3"]
    with: |
      [X9 "3"]
      [X10 "2"]
    problems:
      - {check: 1, offset: 1}

  - id: tag-line/underscore-before-capital
    about: Capitals come before `_`.
    covers: [tag.order]
    from: tag-line/ascii-order
    replace: |
      [XZ "4"]
      [X_ "5"]
    with: |
      [X_ "5"]
      [XZ "4"]
    problems:
      - {check: 1, offset: 1}

  - id: tag-line/small-before-underscore
    about: "`_` comes before small letters."
    covers: [tag.order]
    from: tag-line/ascii-order
    replace: |
      [X_ "5"]
      [Xa "6"]
    with: |
      [Xa "6"]
      [X_ "5"]
    problems:
      - {check: 1, offset: 1}

  - id: tag-line/other-twice
    about: No other tag stands twice, even with the same value.
    covers: [tag.once]
    from: tag-line/ascii-order
    replace: |
      [X9 "3"]
    with: |
      [X9 "3"]
      [X9 "3"]
    check: 1

  - id: tag-line/other-twice-with-new-value
    about: A later tag does not override an earlier one of its name.
    covers: [tag.once]
    from: tag-line/ascii-order
    replace: |
      [X9 "3"]
    with: |
      [X9 "3"]
      [X9 "7"]
    check: 1

  - id: tag-line/empty-line-among-tags
    about: No empty line stands among the tags.
    covers: [file.game]
    from: tag-line/ascii-order
    replace: '[X9 "3"]'
    with: "\n[X9 \"3\"]"
    problems:
      - {check: 1}
      - {check: 1, offset: 1}

  - id: tag-line/dictionary-order
    about: Tags are in ASCII order, not a dictionary's.
    covers: [tag.order]
    from: tag-line/names-differ-in-case
    replace: |
      [MTGO "2"]
      [Maker "3"]
    with: |
      [Maker "3"]
      [MTGO "2"]
    problems:
      - {check: 1, offset: 1}
