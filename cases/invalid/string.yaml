cases:
  - id: string/escape-tab
    about: '`\t` is not an escape.'
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F\tog"'
    check: 1

  - id: string/escape-cr
    about: '`\r` is not an escape.'
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F\rog"'
    check: 1

  - id: string/escape-backspace
    about: '`\b` is not an escape.'
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F\bog"'
    check: 1

  - id: string/escape-slash
    about: '`\/` is not an escape.'
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F\/og"'
    check: 1

  - id: string/escape-apostrophe
    about: '`\''` is not an escape.'
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F\''og"'
    check: 1

  - id: string/escape-unicode
    about: '`\u0041` is not an escape.'
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F\u0041og"'
    check: 1

  - id: string/escape-hexadecimal
    about: '`\x41` is not an escape.'
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F\x41og"'
    check: 1

  - id: string/escape-nul
    about: '`\0` is not an escape.'
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F\0og"'
    check: 1

  - id: string/escape-capital-n
    about: '`\N` is not an escape.'
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F\Nog"'
    check: 1

  - id: string/escape-other-letter
    about: '`\q` is not an escape.'
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F\qog"'
    check: 1

  - id: string/escape-space
    about: A backslash does not stand before a space.
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F\ og"'
    check: 1

  - id: string/escape-non-ascii
    about: A backslash does not stand before a letter beyond ASCII.
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: "\"F\\\u00e9g\""
    check: 1

  - id: string/bad-escape-after-good
    about: Every escape is checked, not only the first.
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F\\\tog"'
    check: 1

  - id: string/unclosed
    about: An escaped quote does not close a string.
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"Fog\"'
    check: 1

  - id: string/closed-by-escaped-backslash
    about: A quote after an escaped backslash closes the string.
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F\\"og"'
    check: 1

  - id: string/bare-quote
    about: A quote in a string is escaped.
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F"og"'
    check: 1

  - id: string/doubled-quote
    about: A quote is not escaped by doubling it.
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: '"F""og"'
    check: 1

  - id: string/single-quotes
    about: A string is not in single quotes.
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: "'Fog'"
    check: 1

  - id: string/curly-quotes
    about: A string is not in curly quotes.
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: "\u201cFog\u201d"
    check: 1

  - id: string/unquoted
    about: A string of one word still needs its quotes.
    covers: [token.str]
    from: string/plain
    replace: '"Fog"'
    with: "Fog"
    check: 1

  - id: string/over-two-lines
    about: A string does not go on to the next line.
    covers: [token.str]
    from: string/plain
    replace: |
      0:01     new card #5 "Fog" owner "A" in hand
    with: |
      0:01     new card #5 "F
      og" owner "A" in hand
    check: 1

  - id: string/backslash-at-line-end
    about: A backslash does not join two lines.
    covers: [token.str]
    from: string/plain
    replace: |
      0:01     new card #5 "Fog" owner "A" in hand
    with: |
      0:01     new card #5 "F\
      og" owner "A" in hand
    check: 1

  - id: string/open-at-line-end
    about: The end of the line does not close a string.
    covers: [token.str]
    from: string/plain
    replace: '"end"'
    with: '"end'
    check: 1

  - id: string/escaped-quote-at-line-end
    about: An escaped quote does not close a string at the end of a line.
    covers: [token.str]
    from: string/plain
    replace: '"end"'
    with: '"end\"'
    check: 1
