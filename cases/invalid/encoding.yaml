cases:
  - id: encoding/latin-1-byte
    about: A Latin-1 letter is not UTF-8.
    covers: [file.utf8]
    from: encoding/accents
    replace: "\u00e9"
    with_hex: "e9"
    problems:
      - {check: 1, line: any}

  - id: encoding/lone-continuation
    about: A continuation byte cannot stand alone.
    covers: [file.utf8]
    from: encoding/accents
    replace: "\u00e9"
    with_hex: "80"
    problems:
      - {check: 1, line: any}

  - id: encoding/truncated
    about: A sequence of three bytes cannot stop after two.
    covers: [file.utf8]
    from: encoding/accents
    replace: "\u00e9"
    with_hex: "e2 82"
    problems:
      - {check: 1, line: any}

  - id: encoding/truncated-astral
    about: A sequence of four bytes cannot stop after three.
    covers: [file.utf8]
    from: encoding/accents
    replace: "\u00e9"
    with_hex: "f0 9f 90"
    problems:
      - {check: 1, line: any}

  - id: encoding/overlong-two
    about: An ASCII letter in two bytes is not UTF-8.
    covers: [file.utf8]
    from: encoding/accents
    replace: "\u00e9"
    with_hex: "c1 a5"
    problems:
      - {check: 1, line: any}

  - id: encoding/overlong-three
    about: A letter of two bytes written in three is not UTF-8.
    covers: [file.utf8]
    from: encoding/accents
    replace: "\u00e9"
    with_hex: "e0 83 a9"
    problems:
      - {check: 1, line: any}

  - id: encoding/overlong-four
    about: A letter of two bytes written in four is not UTF-8.
    covers: [file.utf8]
    from: encoding/accents
    replace: "\u00e9"
    with_hex: "f0 80 83 a9"
    problems:
      - {check: 1, line: any}

  - id: encoding/overlong-nul
    about: Java's two-byte NUL is not UTF-8.
    covers: [file.utf8]
    from: encoding/accents
    replace: "\u00e9"
    with_hex: "c0 80"
    problems:
      - {check: 1, line: any}

  - id: encoding/lone-surrogate
    about: A surrogate is not UTF-8.
    covers: [file.utf8]
    from: encoding/accents
    replace: "\u00e9"
    with_hex: "ed a0 80"
    problems:
      - {check: 1, line: any}

  - id: encoding/surrogate-pair
    about: A pair of surrogates, as in CESU-8, is not UTF-8.
    covers: [file.utf8]
    from: encoding/accents
    replace: "\u00e9"
    with_hex: "ed a0 bd ed b0 89"
    problems:
      - {check: 1, line: any}

  - id: encoding/past-last-code-point
    about: Nothing past U+10FFFF is UTF-8.
    covers: [file.utf8]
    from: encoding/accents
    replace: "\u00e9"
    with_hex: "f4 90 80 80"
    problems:
      - {check: 1, line: any}

  - id: encoding/byte-ff
    about: The byte FF is never UTF-8.
    covers: [file.utf8]
    from: encoding/accents
    replace: "\u00e9"
    with_hex: "ff"
    problems:
      - {check: 1, line: any}

  - id: encoding/bad-byte-in-comment
    about: A line comment is UTF-8 too.
    covers: [file.utf8]
    from: encoding/accents
    replace: "\u59bb"
    with_hex: "e5 a6"
    problems:
      - {check: 1, line: any}

  - id: encoding/bad-byte-in-escape-line
    about: An escape line is UTF-8 too.
    covers: [file.utf8]
    from: encoding/accents
    replace: "escape"
    with_hex: "e9"
    problems:
      - {check: 1, line: any}

  - id: encoding/bad-byte-in-tag
    about: A tag is UTF-8 too.
    covers: [file.utf8]
    from: encoding/accents
    replace: "Friday"
    with_hex: "e9"
    problems:
      - {check: 1, line: any}

  - id: encoding/utf-16
    about: A file saved as UTF-16 is refused.
    covers: [file.utf8]
    from: encoding/accents
    encoding: utf-16
    problems:
      - {check: 1, line: any}

  - id: encoding/bom
    about: A file does not start with a byte-order mark.
    covers: [file.no-bom]
    from: encoding/accents
    replace: "[Mtgr"
    with: "\ufeff[Mtgr"
    check: 1

  - id: encoding/decomposed
    about: A letter and its accent are one character where Unicode has one.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u00e9"
    with: "e\u0301"
    check: 1

  - id: encoding/singleton
    about: The angstrom sign is not in Normalization Form C, though it has no combining mark.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u00e9"
    with: "\u212b"
    check: 1

  - id: encoding/hangul-jamo
    about: Hangul letters that make a syllable are not in Normalization Form C.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u00e9"
    with: "\u1100\u1161"
    check: 1

  - id: encoding/marks-out-of-order
    about: Combining marks stand in canonical order.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u00e9"
    with: "q\u0307\u0323"
    check: 1

  - id: encoding/long-run-out-of-order
    about: Combining marks are in canonical order even after 30 of them.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u00e9"
    with: "\u0071\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\
      \u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0307\u0323"
    check: 1

  - id: encoding/composition-exclusion
    about: U+0958 is precomposed, but not in Normalization Form C.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u00e9"
    with: "\u0958"
    check: 1

  - id: encoding/decomposed-in-tag
    about: A tag is in Normalization Form C too.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "Friday"
    with: "Cafe\u0301"
    check: 1

  - id: encoding/decomposed-in-comment
    about: A comment is in Normalization Form C too.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u7a32\u59bb"
    with: "cafe\u0301"
    check: 1

  - id: encoding/decomposed-in-escape-line
    about: An escape line is in Normalization Form C too.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "escape"
    with: "cafe\u0301"
    check: 1
