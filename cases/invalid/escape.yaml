cases:
  - id: escape/after-space
    about: An escape line has its `%` first.
    covers: [file.escape]
    from: escape/plain
    replace: "% reconnected"
    with: " % reconnected"
    check: 1

  - id: escape/after-time
    about: An escape line has no time.
    covers: [file.escape]
    from: escape/plain
    replace: "% reconnected"
    with: "0:01     % reconnected"
    check: 1

  - id: escape/hash
    about: "`#` does not start an escape line."
    covers: [file.escape]
    from: escape/plain
    replace: "% reconnected"
    with: "# reconnected"
    check: 1

  - id: escape/semicolon
    about: A line comment does not stand alone.
    covers: [file.escape]
    from: escape/plain
    replace: "% reconnected"
    with: "; reconnected"
    check: 1

  - id: escape/after-statement
    about: "`%` does not start a comment."
    covers: [file.escape]
    from: escape/plain
    replace: '"A" pass'
    with: '"A" pass % late'
    check: 1

  - id: escape/among-tags
    about: No escape line stands among the tags.
    covers: [file.escape]
    from: escape/plain
    replace: |
      [Site "?"]
    with: |
      % recorded live
      [Site "?"]
    check: 1

  - id: escape/before-tags
    about: No escape line stands before the tags.
    covers: [file.escape]
    from: escape/plain
    replace: |
      [Mtgr "0.3.0"]
    with: |
      % recorded live
      [Mtgr "0.3.0"]
    check: 1

  - id: escape/after-tags
    about: No escape line stands before the empty line that ends the tags.
    covers: [file.escape]
    from: escape/plain
    replace: "\"A\"]\n\n"
    with: "\"A\"]\n% recorded live\n\n"
    check: 1

  - id: escape/after-result
    about: No escape line follows the result line.
    covers: [file.result-line, file.escape]
    from: escape/plain
    replace: |
      9:59     incomplete "end"
      *
    with: |
      9:59     incomplete "end"
      *
      % saved
    check: 1

  - id: escape/counts-as-line
    about: An escape line counts when lines are numbered.
    covers: [file.escape]
    from: escape/plain
    replace: '"B" pass'
    with: '"B" wait'
    check: 1

  - id: escape/line-separators-do-not-count
    about: U+2028, U+0085 and U+2029 do not count when lines are numbered.
    covers: [file.line-end]
    from: escape/line-separator-first
    replace: '"B" pass'
    with: '"B" wait'
    check: 1
