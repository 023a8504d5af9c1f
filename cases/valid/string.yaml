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

  - id: string/escapes-in-every-text
    about: Every string of a card or a line is escaped, and none is a template.
    covers: [token.str]
    scene: body
    lines: |
      0:00 deck "A" name "\"Z\" \\ $& %s"
      0:00   main 1 "\"Z\" \\ $& %s"
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:01   new card #1 "\"Z\" \\ $& %s" owner "A" in battlefield face "\"Z\" \\ $& %s" types land print "\"Z\" \\ $& %s" "\"Z\" \\ $& %s"
      0:01   new token #2 "\"Z\" \\ $& %s" owner "A" in battlefield types artifact by #1
      0:01   new copy #3 of #2 "\"Z\" \\ $& %s" "\"Z\" \\ $& %s" owner "A" in battlefield types artifact by #1
      0:01   new effect #4 of #1 "\"Z\" \\ $& %s" "\"Z\" \\ $& %s" controller "A" by #1
      0:01   new emblem #5 "\"Z\" \\ $& %s" owner "A" by #1
      0:01   new hidden #6 owner "A" in outside "\"Z\" \\ $& %s"
      0:01   #6 identify "\"Z\" \\ $& %s"
      0:01   #1 "\"Z\" \\ $& %s" counters "\"z\\" 0 -> 1 by #1
      0:01   "A" counters "\"z\\" 0 -> 2 by #1
      0:01   "A" add {G} restriction "\"Z\" \\ $& %s" by #1
      0:01   "A" pay {G} by #1
      0:01   ACME_say "\"Z\" \\ $& %s"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40 counters "\"z\\" 2
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "\"Z\" \\ $& %s" battlefield "A" face "\"Z\" \\ $& %s" types land counters "\"z\\" 1
      0:02     #2 "\"Z\" \\ $& %s" battlefield "A" types artifact
      0:02     #3 "\"Z\" \\ $& %s" battlefield "A" types artifact
      0:02     #4 effect of #1 "\"Z\" \\ $& %s" "\"Z\" \\ $& %s" controller "A"
      0:02     #5 command "A" emblem "\"Z\" \\ $& %s"
      0:03   #6 "\"Z\" \\ $& %s" cast from outside "\"Z\" \\ $& %s" face "\"Z\" \\ $& %s"
      0:03   #6 "\"Z\" \\ $& %s" choose mode "\"Z\" \\ $& %s"
      0:03   #6 "\"Z\" \\ $& %s" choose name "\"Z\" \\ $& %s"
      0:03   new ability #7 triggered of #1 "\"Z\" \\ $& %s" "\"Z\" \\ $& %s" controller "A" in stack
      0:03   "A" priority
      0:03     stack
      0:03       #7 triggered of #1 "\"Z\" \\ $& %s" "\"Z\" \\ $& %s" controller "A"
      0:03       #6 "\"Z\" \\ $& %s" face "\"Z\" \\ $& %s" controller "A" mode "\"Z\" \\ $& %s" name "\"Z\" \\ $& %s"
      0:04   incomplete "\"Z\" \\ $& %s"
      *

  - id: string/escapes-in-every-player
    about: A player's name is escaped wherever it stands, and is no template.
    covers: [token.str]
    scene: body
    tags: |
      [Player2 "\"Z\" \\ $& %s"]
    lines: |
      0:00 deck "\"Z\" \\ $& %s" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "\"Z\" \\ $& %s" life 20 poison 0 library 50
      0:01   "\"Z\" \\ $& %s" choose first "\"Z\" \\ $& %s"
      0:01   new card #1 "Bear Cub" owner "\"Z\" \\ $& %s" in battlefield attacking "\"Z\" \\ $& %s" types creature pt 2/2
      0:01   new emblem #2 ? owner "\"Z\" \\ $& %s" by "\"Z\" \\ $& %s"
      0:01   new effect #3 of #1 "Bear Cub" ? controller "\"Z\" \\ $& %s" by #1
      0:01   new card #4 "Giant // Stomp" owner "\"Z\" \\ $& %s" in hand
      0:01   #1 "Bear Cub" control "\"Z\" \\ $& %s" by #1
      0:01   #1 "Bear Cub" goad by "\"Z\" \\ $& %s"
      0:01   #1 "Bear Cub" damage "\"Z\" \\ $& %s" 1 by #1
      0:01   "A" search library "\"Z\" \\ $& %s" by #1
      0:01   #4 "Giant // Stomp" cast from hand face "Stomp"
      0:01   #4 "Giant // Stomp" target "\"Z\" \\ $& %s"
      0:01   #4 "Giant // Stomp" choose player "\"Z\" \\ $& %s"
      0:01   new ability #5 triggered of #1 "Bear Cub" ? controller "\"Z\" \\ $& %s" in stack
      0:01   new copy #6 of #5 controller "\"Z\" \\ $& %s" in stack by #1
      0:01   "\"Z\" \\ $& %s" priority clock "A" 9:00 "\"Z\" \\ $& %s" 8:00
      0:01     stack
      0:01       #6 triggered of #1 "Bear Cub" ? controller "\"Z\" \\ $& %s"
      0:01       #5 triggered of #1 "Bear Cub" ? controller "\"Z\" \\ $& %s"
      0:01       #4 "Giant // Stomp" face "Stomp" controller "\"Z\" \\ $& %s" target "\"Z\" \\ $& %s" player "\"Z\" \\ $& %s"
      0:01   #6 cease by #1
      0:01   #5 cease by #1
      0:01   #4 "Giant // Stomp" move stack -> exile by rule:resolve
      0:02 turn 1 "\"Z\" \\ $& %s"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "\"Z\" \\ $& %s" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "\"Z\" \\ $& %s" types creature pt 2/2 goaded "\"Z\" \\ $& %s"
      0:02     #2 command "\"Z\" \\ $& %s"
      0:02     #3 effect of #1 "Bear Cub" ? controller "\"Z\" \\ $& %s"
      0:02     #4 "Giant // Stomp" exile adventure "\"Z\" \\ $& %s"
      0:02   upkeep
      0:02     incomplete "end"
      *

  - id: string/typographic-quotes
    about: Only the ASCII double quote ends a string.
    covers: [token.str]
    lines: |
      0:01     new card #5 "Kongming, “Sleeping Dragon”" owner "A" in hand
      0:01     new emblem #6 "‘a’ «b» „c“ ＂d＂" owner "A" by #1

  - id: string/empty-in-events
    about: An empty string is not an absent one as a place, a face or a text of an event or a stack entry.
    covers: [token.str, token.target]
    lines: |
      -     (
      -       #h1 cast from outside "" face ""
      -       #h1 move hand -> battlefield face "" types land by #2
      -       #h1 counters "" 0 -> 1 by #2
      -       "A" search outside "" by #2
      -       new effect #h2 of #h1 "" "" controller "A" by #2
      -       "A" priority
      -         stack
      -           #h1 "" face "" controller "A" mode "" name "" object #h2 ""
      -           #h3 triggered of #h1 "" "" controller "A"
      -       incomplete ""
      -     )

  - id: string/empty-in-entries
    about: An empty string is not an absent one in a keyframe entry.
    covers: [token.str, statement.keyframe-object]
    lines: |
      -   (
      -     keyframe
      -       player "A" life 20 poison 0 library 40 counters "" 1
      -       #h1 "" battlefield "A" face "" types land counters "" 2
      -       #h2 "" outside "" "A" companion
      -       #h3 command "A" emblem ""
      -       #h4 effect of #h1 "" "" controller "A"
      -   )
      0:01   end

  - id: string/invisible-characters
    about: A string keeps its zero-width and other invisible characters.
    covers: [token.str]
    lines: |
      0:01     new emblem #5 "text" owner "A" by #1
    replace: "text"
    with: "a\u200bb\u200cc\u200dd\u00ade\u200ef\u2060g"

  - id: string/players-like-tokens
    about: A string is a player as a target or a cause, even if its text is `?` or an ID.
    covers: [token.target, line.cause]
    scene: body
    tags: |
      [Player1 "#1"]
      [Player2 "?"]
      [Perspective "#1"]
    lines: |
      0:00 deck "#1" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "#1" life 20 poison 0 library 40
      0:00     player "?" life 20 poison 0 library 50
      0:01   new card #1 "Shock" owner "#1" in stack
      0:01   #1 "Shock" target "#1"
      0:01   #1 "Shock" damage "?" 2 by "#1"
      0:01   "#1" life 20 -> 18 by "?"
      9:59   incomplete "end"
      *
