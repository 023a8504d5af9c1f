cases:
  - id: file/crlf
    about: Lines end with LF, not CRLF.
    covers: [file.characters, file.line-end]
    from: file/one-game
    replace: "\n"
    with: "\r\n"
    every: true
    check: 1

  - id: file/cr
    about: Lines end with LF, not CR.
    covers: [file.characters, file.line-end]
    from: file/one-game
    replace: "\n"
    with: "\r"
    every: true
    check: 1

  - id: file/one-crlf
    about: One CRLF among LFs is refused.
    covers: [file.characters]
    from: file/one-game
    replace: "\"A\" keep\n"
    with: "\"A\" keep\r\n"
    check: 1

  - id: file/crlf-after-comment
    about: A line comment does not take in a CR.
    covers: [file.characters]
    from: file/one-game
    replace: "\"A\" keep\n"
    with: "\"A\" keep ;seven\r\n"
    check: 1

  - id: file/crlf-after-result
    about: The last line ends with LF alone too.
    covers: [file.characters]
    from: file/one-game
    replace: "\n*\n"
    with: "\n*\r\n"
    check: 1

  - id: file/no-final-lf
    about: The last line ends with LF too.
    covers: [file.line-end]
    from: file/one-game
    replace: "\n*\n"
    with: "\n*"
    problems:
      - {check: 1, line: last}

  - id: file/next-line-as-line-end
    about: U+0085 does not end a line.
    covers: [file.line-end]
    from: file/one-game
    replace: "\"A\" keep\n"
    with: "\"A\" keep\u0085"
    check: 1

  - id: file/line-separator-as-line-end
    about: U+2028 does not end a line.
    covers: [file.line-end]
    from: file/one-game
    replace: "\"A\" keep\n"
    with: "\"A\" keep\u2028"
    check: 1

  - id: file/paragraph-separator-as-line-end
    about: U+2029 does not end a line.
    covers: [file.line-end]
    from: file/one-game
    replace: "\"A\" keep\n"
    with: "\"A\" keep\u2029"
    check: 1

  - id: file/form-feed-as-line-end
    about: U+000C does not end a line.
    covers: [file.line-end]
    from: file/one-game
    replace: "\"A\" keep\n"
    with: "\"A\" keep\u000c"
    check: 1

  - id: file/no-result-line
    about: A game needs its result line.
    covers: [file.game]
    from: file/one-game
    replace: |
      9:59   incomplete "end"
      *
    with: |
      9:59   incomplete "end"
    problems:
      - {check: 1, line: last}
      - {check: 1, line: last, offset: 1}

  - id: file/no-empty-line-after-tags
    about: An empty line stands between the tags and the body.
    covers: [file.game]
    from: file/one-game
    replace: "\"A\"]\n\n"
    with: "\"A\"]\n"
    check: 1

  - id: file/two-empty-lines-after-tags
    about: Only one empty line follows the tags.
    covers: [file.game]
    from: file/one-game
    replace: "\"A\"]\n\n"
    with: "\"A\"]\n\n\n"
    problems:
      - {check: 1, line: 14}

  - id: file/space-on-empty-line
    about: The line after the tags is empty, not blank.
    covers: [file.game]
    from: file/one-game
    replace: "\"A\"]\n\n"
    with: "\"A\"]\n \n"
    check: 1

  - id: file/empty-line-first
    about: A file starts with a tag, not an empty line.
    covers: [file.games]
    from: file/one-game
    replace: "[Mtgr"
    with: "\n[Mtgr"
    check: 1

  - id: file/empty-line-in-body
    about: No body line is empty.
    covers: [file.game]
    from: file/one-game
    replace: "\"A\" keep\n"
    with: "\"A\" keep\n\n"
    problems:
      - {check: 1}
      - {check: 1, offset: -1}

  - id: file/empty-line-before-result
    about: No empty line comes before the result line.
    covers: [file.game]
    from: file/one-game
    replace: "\"end\"\n"
    with: "\"end\"\n\n"
    problems:
      - {check: 1}
      - {check: 1, offset: -1}

  - id: file/blank-line-in-body
    about: A body line is not spaces alone.
    covers: [file.game]
    from: file/one-game
    replace: "\"A\" keep\n"
    with: "\"A\" keep\n   \n"
    check: 1

  - id: file/tag-in-body
    about: No tag stands in the body.
    covers: [file.game]
    from: file/one-game
    replace: |
      0:01   "A" keep
    with: |
      0:01   "A" keep
      [Weather "fair"]
    check: 1

  - id: file/result-space-after
    about: No space follows the result.
    covers: [file.result-line]
    from: file/one-game
    replace: "\n*\n"
    with: "\n* \n"
    check: 1

  - id: file/result-indented
    about: No space comes before the result.
    covers: [file.result-line]
    from: file/one-game
    replace: |
      9:59   incomplete "end"
      *
    with: |
      9:59   incomplete "end"
       *
    check: 1

  - id: file/result-with-time
    about: The result line has no time.
    covers: [file.result-line]
    from: file/one-game
    replace: |
      9:59   incomplete "end"
      *
    with: |
      9:59   incomplete "end"
      9:59 *
    check: 1

  - id: file/result-with-comment
    about: The result line takes no comment.
    covers: [file.result-line]
    from: file/one-game
    replace: |
      9:59   incomplete "end"
      *
    with: |
      9:59   incomplete "end"
      * ;unfinished
    check: 1

  - id: file/result-quoted
    about: The result line is not a string.
    covers: [file.result-line]
    from: file/one-game
    replace: |
      9:59   incomplete "end"
      *
    with: |
      9:59   incomplete "end"
      "*"
    check: 1

  - id: file/result-unknown
    about: An unfinished game's result is `*`, not `?`.
    covers: [file.result-line]
    from: file/one-game
    replace: |
      9:59   incomplete "end"
      *
    with: |
      9:59   incomplete "end"
      ?
    check: 1

  - id: file/result-both-lose
    about: "`0-0` is not a result."
    covers: [file.result-line]
    from: file/one-game
    replace: |
      9:59   incomplete "end"
      *
    with: |
      9:59   incomplete "end"
      0-0
    check: 1

  - id: file/result-twice
    about: A game has one result line.
    covers: [file.result-line]
    from: file/one-game
    replace: |
      9:59   incomplete "end"
      *
    with: |
      9:59   incomplete "end"
      *
      *
    check: 1

  - id: file/statement-after-result
    about: A game ends at its result line.
    covers: [file.result-line]
    from: file/one-game
    replace: |
      9:59   incomplete "end"
      *
    with: |
      9:59   incomplete "end"
      *
      9:59   "A" pass
    check: 1

  - id: file/space-after-last-line
    about: A line of spaces does not follow the result line.
    covers: [file.result-line]
    from: file/one-game
    replace: "\n*\n"
    with: "\n*\n \n"
    check: 1

  - id: file/result-on-last-statement
    about: The result has a line of its own.
    covers: [file.result-line]
    from: file/one-game
    replace: |
      9:59   incomplete "end"
      *
    with: |
      9:59   incomplete "end" *
    check: 1

  - id: file/ctrl-z-at-end
    about: Nothing follows the last LF, not even U+001A.
    covers: [file.characters]
    from: file/one-game
    replace: "\n*\n"
    with: "\n*\n\u001a"
    check: 1

  - id: file/result-draw-half-signs
    about: A draw is `1/2-1/2` in full, in ASCII.
    covers: [file.result-line]
    from: event/game-draw
    replace: "\n1/2-1/2"
    with: "\n\u00bd-\u00bd"
    check: 1

  - id: file/result-draw-cut-short
    about: A draw is `1/2-1/2` in full, in ASCII.
    covers: [file.result-line]
    from: event/game-draw
    replace: |
      0:01   game-draw by rule:sba
      1/2-1/2
    with: |
      0:01   game-draw by rule:sba
      1/2
    check: 1

  - id: file/only-tags
    about: A file does not stop after the tags.
    covers: [file.game]
    from: file/shortest
    replace: |

      0:00 deck "A" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   incomplete "end"
      *
    with: ""
    problems:
      - {check: 1, line: last}
      - {check: 1, line: last, offset: 1}

  - id: file/only-tags-and-empty-line
    about: A file does not stop before the body.
    covers: [file.game]
    from: file/shortest
    replace: |
      0:00 deck "A" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   incomplete "end"
      *
    with: ""
    problems:
      - {check: 1, line: 12}
      - {check: 1, line: 13}
      - {check: 1, line: 14}

  - id: file/cut-in-a-line
    about: A file does not stop in the middle of a line.
    covers: [file.game]
    from: file/shortest
    replace: "plete \"end\"\n*\n"
    with: ""
    problems:
      - {check: 1, line: last}
