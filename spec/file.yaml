title: File
about: A file is UTF-8 text that holds games. A game is its tags, an empty line, its body and its result.
requirements:
  - id: file.utf8
    says: A file is UTF-8.
    basis: parser
    example: |
      "Zoë" pass

  - id: file.no-bom
    says: A file does not start with a byte-order mark.
    basis: parser
    example: |
      [Mtgr "0.3.0"]

  - id: file.normal-form
    says: A file is in Unicode Normalization Form C.
    basis: parser
    normal_form: NFC
    example: |
      main 1 "Lim-Dûl the Necromancer"

  - id: file.characters
    says: A file holds no CR, no tab, and no other character from U+0000 to U+001F or U+007F but LF.
    basis: parser
    forbids: '[\x00-\x09\x0b-\x1f\x7f]'
    example: |
      incomplete "one line\nand the next"

  - id: file.line-end
    says: Every line ends with LF, the last one too, and nothing else ends a line (not U+0085, U+2028 or U+2029).
    basis: parser
    example: |
      "A" pass

  - id: file.games
    says: >-
      A file is games, with exactly one empty line between two. A line that is not empty, straight after a result line, is
      a problem of the game that has just ended.
    basis: parser
    example: |
      [Game "2"]

  - id: file.game
    says: A game is tag lines, one empty line, one or more body lines of which none is empty, and a result line.
    basis: parser
    example: |
      0:00 deck "A" unknown

  - id: file.result-line
    says: A game ends at its first line that is a RESULT alone.
    basis: parser
    result_line: RESULT
    example: |
      [Result "1-0"]
      "B" concede
      1-0

  - id: file.escape
    says: A body line that starts with `%` is an escape line, which readers ignore; none appears among the tags.
    basis: parser
    escape_mark: "%"
    example: |
      "A" pass
      % the recorder reconnected here
