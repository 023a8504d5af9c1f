scene: main
cases:
  - id: string/plain
    about: A string is text in double quotes.
    covers: [token.str]
    lines: |
      0:01     new card #5 "Fog" owner "A" in hand

  - id: string/quote
    about: '`\"` is a quote.'
    covers: [token.str]
    lines: |
      0:01     new card #5 "Kongming, \"Sleeping Dragon\"" owner "A" in hand

  - id: string/backslash
    about: '`\\` is a backslash, also just before the closing quote.'
    covers: [token.str]
    lines: |
      0:01     new card #5 "a\\b" owner "A" in hand
      0:01     new card #6 "c\\" owner "A" in hand

  - id: string/line-feed
    about: '`\n` is a line feed.'
    covers: [token.str]
    lines: |
      0:01     new card #5 "one\ntwo\n\n" owner "A" in hand

  - id: string/backslash-then-n
    about: Escapes are read left to right, so `\\n` is a backslash and an `n`.
    covers: [token.str]
    lines: |
      0:01     new card #5 "a\\nb" owner "A" in hand
      0:01     new card #6 "c\\\nd" owner "A" in hand
      0:01     new card #7 "e\\\"f" owner "A" in hand
      0:01     new card #8 "g\\\\" owner "A" in hand
      0:01     new card #9 "h\\u0041\\t" owner "A" in hand

  - id: string/accents-around-escape
    about: Letters beyond ASCII may stand on either side of an escape.
    covers: [token.str]
    lines: |
      0:01     new card #5 "Lim-Dûl \"Æther\" 稲妻" owner "A" in hand

  - id: string/spaces
    about: Spaces in a string are kept, at its ends and in runs.
    covers: [token.str]
    lines: |
      0:01     new card #5 "  a   b " owner "A" in hand
      0:01     new card #6 " " owner "A" in hand

  - id: string/holds-notes
    about: "`;`, braces and `$` in a string start no note."
    covers: [token.str]
    lines: |
      0:01     new card #5 "a ;b" owner "A" in hand
      0:01     new card #6 "c {d} e" owner "A" in hand
      0:01     new card #7 "f {g" owner "A" in hand
      0:01     new card #8 "h} $1" owner "A" in hand
      0:01     new card #9 "{G}" owner "A" in hand

  - id: string/holds-statement
    about: Words in a string are not syntax.
    covers: [token.str]
    lines: |
      0:01     new card #5 "a by #2" owner "A" in hand
      0:01     new card #6 "b\" owner \"B\" in exile" owner "A" in hand
      0:01     new card #7 "hand -> stack" owner "A" in hand
      0:01     new card #8 "(" owner "A" in hand
      0:01     new card #9 "1-0" owner "A" in hand

  - id: string/special-names
    about: Names that mean something in a programming language are plain names.
    covers: [token.str]
    lines: |
      0:01     new card #5 "__proto__" owner "A" in hand
      0:01     new card #6 "constructor" owner "A" in hand
      0:01     new card #7 "null" owner "A" in hand
      0:01     new card #8 "true" owner "A" in hand
      0:01     new card #9 "12" owner "A" in hand
      0:01     new card #10 "$&$1" owner "A" in hand
      0:01     new card #11 "<b>&amp;'" owner "A" in hand

  - id: string/empty
    about: An empty string stays in the JSON.
    covers: [token.str]
    lines: |
      0:01     incomplete ""

  - id: string/empty-everywhere
    about: An empty string is not an absent one, in any field.
    covers: [token.str, token.str-or-unknown, token.ref]
    lines: |
      -     (
      -       new card #h1 "" owner "A" in battlefield face "" types land print "" ""
      -       #h1 "" choose mode ""
      -       #h1 "" choose name ""
      -       #h1 "" identify ""
      -       new ability #h2 mana of #h1 "" "" controller "A"
      -       new emblem #h3 "" owner "A" by #h1
      -       "A" add {G} restriction "" by #h2
      -     )

  - id: string/empty-deck-name
    about: A deck's empty name stays in the JSON.
    covers: [token.str, statement.deck]
    scene: deck
    lines: |
      0:00 deck "A" name ""

  - id: string/question-mark
    about: The string "?" is text, unlike a bare `?`.
    covers: [token.str-or-unknown, token.str]
    lines: |
      -     (
      -       new card #h1 "?" owner "A" in hand
      -       new emblem #h2 "?" owner "A" by #1
      -       "A" add {G} restriction "?" by #1
      -     )
