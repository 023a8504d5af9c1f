scene: main
cases:
  - id: character/places
    about: Text may stand in a tag, a string, a brace comment, a line comment and an escape line.
    covers: [file.characters]
    tags: |
      [Event "Friday"]
    lines: |
      0:01     new card #5 "Opt" owner "A" in hand {brace} ;remark
      % escape

  - id: character/next-to-controls
    about: "The neighbours of the forbidden ranges are text: space, `~`, U+0080, U+009F and U+00A0."
    covers: [file.characters]
    from: character/places
    replace: '"Opt"'
    with: "\"O ~\u0080\u009f\u00a0pt\""

  - id: character/line-separators-in-string
    about: U+0085, U+2028 and U+2029 in a string are text, and do not end the line.
    covers: [file.line-end]
    from: character/places
    replace: '"Opt"'
    with: "\"a\u0085b\u2028c\u2029d\""

  - id: character/line-separators-in-comments
    about: U+0085, U+2028 and U+2029 in comments are text, even at the end of the line.
    covers: [file.line-end, line.line-comment, line.brace-comment]
    from: character/places
    replace: "{brace} ;remark"
    with: "{a\u0085b\u2028c\u2029d} ;e\u2028f\u2029g\u0085"

  - id: character/line-separators-in-escape-line
    about: U+0085, U+2028 and U+2029 do not end an escape line.
    covers: [file.line-end, file.escape]
    from: character/places
    replace: "% escape"
    with: "% a\u0085b\u2028c\u2029d"

  - id: character/astral
    about: Characters past U+FFFF are kept whole, up to U+10FFFF.
    covers: [file.utf8]
    from: character/places
    replace: '"Opt" owner "A" in hand {brace} ;remark'
    with: "\"\U0001f409\U00010000\" owner \"A\" in hand {\U0001f525} ;\U0010ffff"

  - id: character/replacement-character
    about: U+FFFD, written as such, is text and no sign of bad UTF-8.
    covers: [file.utf8]
    from: character/places
    replace: '"Opt"'
    with: "\"O\ufffdpt\""

  - id: character/noncharacters
    about: U+FFFE, U+FFFF and the neighbours of the surrogates are text.
    covers: [file.utf8]
    from: character/places
    replace: '"Opt"'
    with: "\"\ud7ff\ue000\ufffe\uffff\""

  - id: character/bom-as-text
    about: U+FEFF inside a file is text, and is kept.
    covers: [file.no-bom]
    from: character/places
    replace: '"Opt" owner "A" in hand {brace} ;remark'
    with: "\"\ufeffOpt\" owner \"A\" in hand {\ufeff} ;remark\ufeff"

  - id: character/mark-after-escape
    about: A combining mark that does not compose with `n` may follow the escape for a line break.
    covers: [file.normal-form]
    lines: |
      0:01     incomplete "one\ntwo"
    replace: "two"
    with: "\u0308two"
