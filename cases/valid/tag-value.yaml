scene: body
cases:
  - id: tag-value/perspective-second
    about: The Perspective may be the second player.
    covers: [tag.perspective, tag.version]
    scene: bare
    tags: |
      [Perspective "B"]

  - id: tag-value/players-differ-in-case
    about: Names that differ only in case are two players.
    covers: [tag.players-differ, defect.stale-after-first-keyframe]
    tags: |
      [Player1 "ann"]
      [Player2 "Ann"]
      [Perspective "ann"]
    lines: |
      0:00 deck "ann" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "ann" life 20 poison 0 library 40
      0:01     player "Ann" life 20 poison 0 library 50
      0:01   "Ann" life 20 -> 19 by "ann"
      0:01   incomplete "end"
      *

  - id: tag-value/players-differ-in-case-later
    about: Names that differ only in case are two players.
    covers: [tag.players-differ]
    tags: |
      [Player1 "ann"]
      [Player2 "Ann"]
      [Perspective "ann"]
    lines: |
      0:00 deck "ann" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "ann" life 20 poison 0 library 40
      0:01     player "Ann" life 20 poison 0 library 50
      0:01   "Ann" keep
      0:01   "Ann" life 20 -> 19 by "ann"
      0:01   incomplete "end"
      *

  - id: tag-value/players-differ-in-space
    about: Names that differ only in a space at the end are two players.
    covers: [tag.players-differ, defect.stale-after-first-keyframe]
    tags: |
      [Player1 "Ann "]
      [Player2 "Ann"]
      [Perspective "Ann "]
    lines: |
      0:00 deck "Ann " unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "Ann " life 20 poison 0 library 40
      0:01     player "Ann" life 20 poison 0 library 50
      0:01   "Ann" life 20 -> 19 by "Ann "
      0:01   incomplete "end"
      *

  - id: tag-value/players-differ-in-space-later
    about: Names that differ only in a space at the end are two players.
    covers: [tag.players-differ]
    tags: |
      [Player1 "Ann "]
      [Player2 "Ann"]
      [Perspective "Ann "]
    lines: |
      0:00 deck "Ann " unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "Ann " life 20 poison 0 library 40
      0:01     player "Ann" life 20 poison 0 library 50
      0:01   "Ann" keep
      0:01   "Ann" life 20 -> 19 by "Ann "
      0:01   incomplete "end"
      *

  - id: tag-value/players-numeric
    about: Names that look like numbers are names, and Player1 stays first.
    covers: [tag.players-differ, defect.stale-after-first-keyframe]
    tags: |
      [Player1 "2"]
      [Player2 "1"]
      [Perspective "2"]
    lines: |
      0:00 deck "2" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "2" life 20 poison 0 library 40
      0:01     player "1" life 20 poison 0 library 50
      0:01   "1" life 20 -> 19 by "2"
      0:01   incomplete "end"
      *

  - id: tag-value/players-numeric-later
    about: Names that look like numbers are names, and Player1 stays first.
    covers: [tag.players-differ]
    tags: |
      [Player1 "2"]
      [Player2 "1"]
      [Perspective "2"]
    lines: |
      0:00 deck "2" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "2" life 20 poison 0 library 40
      0:01     player "1" life 20 poison 0 library 50
      0:01   "1" keep
      0:01   "1" life 20 -> 19 by "2"
      0:01   incomplete "end"
      *

  - id: tag-value/players-equal-as-numbers
    about: Names that are equal only as numbers are two players.
    covers: [tag.players-differ, defect.stale-after-first-keyframe]
    tags: |
      [Player1 "1.0"]
      [Player2 "1"]
      [Perspective "1.0"]
    lines: |
      0:00 deck "1.0" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "1.0" life 20 poison 0 library 40
      0:01     player "1" life 20 poison 0 library 50
      0:01   "1" life 20 -> 19 by "1.0"
      0:01   incomplete "end"
      *

  - id: tag-value/players-equal-as-numbers-later
    about: Names that are equal only as numbers are two players.
    covers: [tag.players-differ]
    tags: |
      [Player1 "1.0"]
      [Player2 "1"]
      [Perspective "1.0"]
    lines: |
      0:00 deck "1.0" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "1.0" life 20 poison 0 library 40
      0:01     player "1" life 20 poison 0 library 50
      0:01   "1" keep
      0:01   "1" life 20 -> 19 by "1.0"
      0:01   incomplete "end"
      *

  - id: tag-value/players-with-escapes
    about: A name is decoded alike in tags and in the body.
    covers: [token.str, tag.perspective, defect.stale-after-first-keyframe]
    tags: |
      [Player1 "A \"Ace\" \\"]
      [Player2 "対戦相手"]
      [Perspective "A \"Ace\" \\"]
    lines: |
      0:00 deck "A \"Ace\" \\" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "A \"Ace\" \\" life 20 poison 0 library 40
      0:01     player "対戦相手" life 20 poison 0 library 50
      0:01   "対戦相手" life 20 -> 19 by "A \"Ace\" \\"
      0:01   incomplete "end"
      *

  - id: tag-value/players-with-escapes-later
    about: A name is decoded alike in tags and in the body.
    covers: [token.str, tag.perspective]
    tags: |
      [Player1 "A \"Ace\" \\"]
      [Player2 "対戦相手"]
      [Perspective "A \"Ace\" \\"]
    lines: |
      0:00 deck "A \"Ace\" \\" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "A \"Ace\" \\" life 20 poison 0 library 40
      0:01     player "対戦相手" life 20 poison 0 library 50
      0:01   "対戦相手" keep
      0:01   "対戦相手" life 20 -> 19 by "A \"Ace\" \\"
      0:01   incomplete "end"
      *

  - id: tag-value/players-like-syntax
    about: A name may look like an ID or a cause.
    covers: [token.str, line.cause, defect.stale-after-first-keyframe]
    tags: |
      [Player1 "#1"]
      [Player2 "rule:sba"]
      [Perspective "#1"]
    lines: |
      0:00 deck "#1" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "#1" life 20 poison 0 library 40
      0:01     player "rule:sba" life 20 poison 0 library 50
      0:01   "rule:sba" life 20 -> 19 by "#1"
      0:01   incomplete "end"
      *

  - id: tag-value/players-like-syntax-later
    about: A name may look like an ID or a cause.
    covers: [token.str, line.cause]
    tags: |
      [Player1 "#1"]
      [Player2 "rule:sba"]
      [Perspective "#1"]
    lines: |
      0:00 deck "#1" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "#1" life 20 poison 0 library 40
      0:01     player "rule:sba" life 20 poison 0 library 50
      0:01   "rule:sba" keep
      0:01   "rule:sba" life 20 -> 19 by "#1"
      0:01   incomplete "end"
      *

  - id: tag-value/escapes
    about: A tag's value has the escapes of any string.
    covers: [tag.form, token.str]
    scene: bare
    tags: |
      [Event "a \"b\" c\\d\ne\\n"]

  - id: tag-value/holds-syntax
    about: A tag's value may hold brackets, braces, `;` and `%`.
    covers: [tag.form, token.str]
    scene: bare
    tags: |
      [Event "] [Site \"x\"] {a} ;b %c"]

  - id: tag-value/empty
    about: An empty value stays in the JSON, and spaces in a value are kept.
    covers: [tag.form, token.str]
    scene: bare
    tags: |
      [Event ""]
      [Site "  two  spaces "]
      [Weather ""]

  - id: tag-value/date-unknown
    about: The Date may be `?`.
    covers: [tag.form]
    scene: bare
    tags: |
      [Date "?"]
