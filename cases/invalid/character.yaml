cases:
  - id: character/nul-in-string
    about: U+0000 may not stand in a string.
    covers: [file.characters]
    from: character/places
    replace: '"Opt"'
    with: "\"O\u0000pt\""
    check: 1

  - id: character/backspace-in-string
    about: U+0008 may not stand in a string.
    covers: [file.characters]
    from: character/places
    replace: '"Opt"'
    with: "\"O\u0008pt\""
    check: 1

  - id: character/tab-in-string
    about: U+0009 may not stand in a string.
    covers: [file.characters]
    from: character/places
    replace: '"Opt"'
    with: "\"O\tpt\""
    check: 1

  - id: character/vertical-tab-in-string
    about: U+000B may not stand in a string.
    covers: [file.characters]
    from: character/places
    replace: '"Opt"'
    with: "\"O\u000bpt\""
    check: 1

  - id: character/form-feed-in-string
    about: U+000C may not stand in a string.
    covers: [file.characters]
    from: character/places
    replace: '"Opt"'
    with: "\"O\u000cpt\""
    check: 1

  - id: character/cr-in-string
    about: U+000D may not stand in a string.
    covers: [file.characters]
    from: character/places
    replace: '"Opt"'
    with: "\"O\rpt\""
    check: 1

  - id: character/shift-out-in-string
    about: U+000E may not stand in a string.
    covers: [file.characters]
    from: character/places
    replace: '"Opt"'
    with: "\"O\u000ept\""
    check: 1

  - id: character/ctrl-z-in-string
    about: U+001A may not stand in a string.
    covers: [file.characters]
    from: character/places
    replace: '"Opt"'
    with: "\"O\u001apt\""
    check: 1

  - id: character/esc-in-string
    about: U+001B may not stand in a string.
    covers: [file.characters]
    from: character/places
    replace: '"Opt"'
    with: "\"O\u001bpt\""
    check: 1

  - id: character/unit-separator-in-string
    about: U+001F may not stand in a string.
    covers: [file.characters]
    from: character/places
    replace: '"Opt"'
    with: "\"O\u001fpt\""
    check: 1

  - id: character/delete-in-string
    about: U+007F may not stand in a string.
    covers: [file.characters]
    from: character/places
    replace: '"Opt"'
    with: "\"O\u007fpt\""
    check: 1

  - id: character/nul-in-tag
    about: U+0000 may not stand in a tag.
    covers: [file.characters]
    from: character/places
    replace: "Friday"
    with: "Fr\u0000iday"
    check: 1

  - id: character/tab-in-tag
    about: U+0009 may not stand in a tag.
    covers: [file.characters]
    from: character/places
    replace: "Friday"
    with: "Fr\tiday"
    check: 1

  - id: character/delete-in-tag
    about: U+007F may not stand in a tag.
    covers: [file.characters]
    from: character/places
    replace: "Friday"
    with: "Fr\u007fiday"
    check: 1

  - id: character/nul-in-brace-comment
    about: U+0000 may not stand in a brace comment.
    covers: [file.characters]
    from: character/places
    replace: "brace"
    with: "br\u0000ace"
    check: 1

  - id: character/tab-in-brace-comment
    about: U+0009 may not stand in a brace comment.
    covers: [file.characters]
    from: character/places
    replace: "brace"
    with: "br\tace"
    check: 1

  - id: character/delete-in-brace-comment
    about: U+007F may not stand in a brace comment.
    covers: [file.characters]
    from: character/places
    replace: "brace"
    with: "br\u007face"
    check: 1

  - id: character/nul-in-line-comment
    about: U+0000 may not stand in a line comment.
    covers: [file.characters]
    from: character/places
    replace: "remark"
    with: "re\u0000mark"
    check: 1

  - id: character/tab-in-line-comment
    about: U+0009 may not stand in a line comment.
    covers: [file.characters]
    from: character/places
    replace: "remark"
    with: "re\tmark"
    check: 1

  - id: character/delete-in-line-comment
    about: U+007F may not stand in a line comment.
    covers: [file.characters]
    from: character/places
    replace: "remark"
    with: "re\u007fmark"
    check: 1

  - id: character/nul-in-escape-line
    about: U+0000 may not stand in an escape line.
    covers: [file.characters]
    from: character/places
    replace: "escape"
    with: "es\u0000cape"
    check: 1

  - id: character/tab-in-escape-line
    about: U+0009 may not stand in an escape line.
    covers: [file.characters]
    from: character/places
    replace: "escape"
    with: "es\tcape"
    check: 1

  - id: character/delete-in-escape-line
    about: U+007F may not stand in an escape line.
    covers: [file.characters]
    from: character/places
    replace: "escape"
    with: "es\u007fcape"
    check: 1

  - id: character/tab-between-tokens
    about: A tab does not separate tokens.
    covers: [file.characters]
    from: character/places
    replace: '"Opt" owner'
    with: "\"Opt\"\towner"
    check: 1

  - id: character/tab-as-indent
    about: A tab is not an indent.
    covers: [file.characters]
    from: character/places
    replace: "0:01     new"
    with: "0:01 \t\tnew"
    check: 1

  - id: character/mark-composes-with-escape
    about: The file is in Normalization Form C as written, before any escape is decoded.
    covers: [file.normal-form]
    from: character/mark-after-escape
    replace: "\u0308"
    with: "\u0303"
    check: 1
