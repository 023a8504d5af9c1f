title: Body lines
about: >-
  A body line is a time, an indent, a statement, and an ending of cause and notes. Its JSON holds `ms`, `depth`, the
  statement's `type` and fields, and the fields of the ending.
requirements:
  - id: line.form
    says: A body line is a TIME, one space, two spaces for each level of depth, and a statement.
    basis: parser
    time: TIME
    indent: 2
    example: |
      10:04 #10 "Ragavan, Nimble Pilferer" tap by rule:declare-attackers

  - id: line.spacing
    says: Tokens are exactly one space apart, and no space ends a line outside a line comment.
    basis: parser
    example: |
      "A" life 20 -> 17 by #1

  - id: line.ending
    says: A statement may be followed by its cause, that by the IDs of replacement effects, and all of it by notes.
    basis: parser
    defines: ENDING
    syntax: "[by <cause:CAUSE> {replacement <replacements[]:ID>}] NOTES"
    example: |
      #1 "Grizzly Bears" damage "B" 2 by rule:combat-damage
      #5 "Hill Giant" damage "B" 1 by rule:combat-damage replacement #2 ; two were prevented

  - id: line.cause
    says: A cause is an object, a cost, a player, a rule, something outside the game, or unknown.
    basis: parser
    defines: CAUSE
    syntax:
      - <object:ID>
      - cost:<cost:REAL_ID>
      - <player:STR>
      - rule:<rule:RULE_NAME>
      - source:<source:OUTSIDE_CAUSE>
      - <unknown=?>
    example: |
      #5 "Forest" tap by cost:#6

  - id: line.cost-id
    says: The ID after `cost:` is never hypothetical.
    basis: parser
    defines: REAL_ID
    called: an ID that is not hypothetical
    pattern: '#[1-9][0-9]*'
    example: |
      "A" pay {W} by cost:#3

  - id: line.rule-name
    says: A rule that causes an event has one of these names.
    basis: parser
    defines: RULE_NAME
    called: a rule name
    words:
      - opening-hand
      - mulligan
      - untap
      - draw
      - combat-damage
      - cleanup
      - sba
      - empty-pool
      - resolve
      - fizzle
      - no-choice
      - intervening-if
      - declare-attackers
      - lore
      - replacement-order
      - duration
      - delayed-trigger
      - day-night
    example: |
      #1 "Grizzly Bears" untap by rule:untap

  - id: line.outside-cause
    says: A cause outside the game is the clock or a lost connection.
    basis: parser
    defines: OUTSIDE_CAUSE
    called: a cause outside the game
    words: [clock, disconnect]
    example: |
      "B" lose by source:clock

  - id: line.notes
    says: Notes are any number of NAGs, then at most one brace comment, then at most one line comment.
    basis: parser
    defines: NOTES
    syntax: "{$<nags[]:NAG>} ['{'<brace_comment:BRACE_TEXT>'}'] [;<line_comment:LINE_TEXT>]"
    example: |
      "A" pass $2 {too early} ; held a counterspell

  - id: line.nag
    says: A NAG (numeric annotation glyph) is a number from 0 to 255 with no leading zero.
    basis: parser
    defines: NAG
    called: a number from 0 to 255
    pattern: '25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9]'
    value: integer
    example: |
      "A" pass $0 $255

  - id: line.brace-comment
    says: A brace comment runs to the first `}`, unless its text is only characters of mana symbols.
    basis: parser
    defines: BRACE_TEXT
    called: a comment that does not look like mana
    pattern: '[^}]*'
    except: '[WUBRGCSP0-9/]+'
    example: |
      "A" pass {a "quoted" word; and more}

  - id: line.line-comment
    says: A line comment runs from a `;` that starts a token to the end of the line, and is kept as written.
    basis: parser
    defines: LINE_TEXT
    called: a comment
    pattern: '[^\n]*'
    example: |
      "A" pass ; with {G} floating
