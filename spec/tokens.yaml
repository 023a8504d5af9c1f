title: Tokens
about: The values that statements are made of. Digits are ASCII.
requirements:
  - id: token.time
    says: >-
      A time is minutes with no leading zero, `:`, seconds from 00 to 59, and optionally `.` and one to three digits.
    basis: parser
    defines: TIME
    called: a time
    pattern: '(0|[1-9][0-9]*):[0-5][0-9](\.[0-9]{1,3})?'
    value: milliseconds
    example: |
      round-clock 61:05.25

  - id: token.str
    says: A string is in double quotes, and its only escapes are `\"`, `\\` and `\n`.
    basis: parser
    defines: STR
    called: a string
    pattern: '"[^"\\]*(\\["\\n][^"\\]*)*"'
    value: string
    escapes:
      - {write: '\"', means: '"'}
      - {write: '\\', means: '\'}
      - {write: '\n', means: "\n"}
    example: |
      main 1 "Kongming, \"Sleeping Dragon\""

  - id: token.str-or-unknown
    says: Where a string may be unknown it is written `?`, and its field is absent.
    basis: parser
    defines: STR_OR_UNKNOWN
    syntax: <STR> | ?
    example: |
      new card #5 ? owner "B" in hand

  - id: token.int
    says: A whole number is `0`, or digits with no leading zero.
    basis: parser
    defines: INT
    called: a whole number
    pattern: '0|[1-9][0-9]*'
    value: integer
    example: |
      "A" poison 0 -> 10 by #1

  - id: token.sint
    says: A signed number is a whole number that may start with `-`.
    basis: parser
    defines: SINT
    called: a number
    pattern: '-?(0|[1-9][0-9]*)'
    value: integer
    example: |
      "A" life 2 -> -1 by #1

  - id: token.id
    says: An ID is `#N` or, for a hypothetical object, `#hN`, where N is 1 or more with no leading zero.
    basis: parser
    defines: ID
    called: an ID
    pattern: '#h?[1-9][0-9]*'
    role: mention
    example: |
      #12 resolve

  - id: token.new-id
    says: The ID in a `new` line introduces an object.
    basis: parser
    defines: NEW_ID
    syntax: <ID>
    role: introduction
    example: |
      new hidden #5 owner "B" in hand

  - id: token.ref
    says: A reference is an ID and its object's name, and a string that follows the ID is always taken as that name.
    basis: parser
    defines: REF
    syntax: <id:ID> [<name:STR>]!
    role: reference
    example: |
      #1 "Grizzly Bears" tap by ?

  - id: token.target
    says: A target is a player's name or a reference.
    basis: parser
    defines: TARGET
    syntax: <player:STR> | REF
    example: |
      #1 "Grizzly Bears" attack "B"

  - id: token.zone
    says: A zone is one of eight names, or `outside` and a label, which JSON joins with `:`.
    basis: parser
    defines: ZONE
    syntax: <ZONE_NAME> | outside <'outside:'+STR>
    example: |
      #5 "Karn, the Great Creator" move outside "sideboard" -> hand by #1

  - id: token.zone-name
    says: The zones of the game are these eight.
    basis: parser
    defines: ZONE_NAME
    called: a zone
    words: [library, hand, graveyard, battlefield, stack, exile, command, ante]
    example: |
      new hidden #5 owner "B" in exile

  - id: token.pt
    says: Power and toughness are two signed numbers around `/`.
    basis: parser
    defines: PT
    called: power/toughness
    syntax: <power:SINT>/<toughness:SINT>
    example: |
      #1 "Grizzly Bears" pt 2/2 -> -1/2 by #3

  - id: token.pt-value
    says: Where power and toughness may be lacking or unknown, they are `none` or `?`.
    basis: parser
    defines: PT_VALUE
    syntax: <PT> | <none|?>
    example: |
      #5 "Mutavault" pt none -> 2/2 by #6

  - id: token.types
    says: Types are a list of card types, or `?` if unknown.
    basis: parser
    defines: TYPES
    syntax: <TYPE_LIST> | <?>
    example: |
      #5 "Mutavault" types ? -> creature land by #6

  - id: token.type-list
    says: A list of card types is one or more of these words, in this order.
    basis: parser
    defines: TYPE_LIST
    called: a card type
    some_in_order: [artifact, battle, creature, enchantment, kindred, land, planeswalker]
    example: |
      #5 "Dryad Arbor" play from hand types creature land pt 1/1

  - id: token.position
    says: A library position is an end and the count from that end.
    basis: parser
    defines: POSITION
    syntax: <end:top|bottom> <n:INT>
    example: |
      new hidden #5 owner "B" in library top 1

  - id: token.mana
    says: Mana is one or more of `{W}`, `{U}`, `{B}`, `{R}`, `{G}` and `{C}`, with no space between.
    basis: parser
    defines: MANA
    called: mana
    pattern: '(\{[WUBRGC]\})+'
    value: symbols
    example: |
      "A" add {R}{R} by #5

  - id: token.cost
    says: >-
      A cost is `{0}` alone, or an optional generic amount of 1 or more and then any colored, `{C}` or `{S}` symbols.
    basis: parser
    defines: COST
    called: a cost
    pattern: '\{0\}|\{[1-9][0-9]*\}(\{[WUBRGCS]\})*|(\{[WUBRGCS]\})+'
    value: symbols
    example: |
      #3 "Pacifism" cost {1}{W} -> {W} by #2

  - id: token.source-id
    says: A source ID is lower-case letters, `:`, and then letters, digits, `.`, `_` or `-`.
    basis: parser
    defines: SOURCE_ID
    called: a source ID
    pattern: '[a-z]+:[A-Za-z0-9._\-]+'
    example: |
      #4 identify ? src arena:75000

  - id: token.ability-kind
    says: An ability is of one of four kinds.
    basis: parser
    defines: ABILITY_KIND
    called: a kind of ability
    words: [activated, triggered, loyalty, mana]
    example: |
      new ability #6 mana of #5 "Forest" "{T}: Add {G}." controller "A"
