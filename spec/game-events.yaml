title: Game events and new objects
about: Events about the whole game, and the lines that introduce objects.
requirements:
  - id: statement.incomplete
    says: "`incomplete` says that the record misses something here, and why."
    basis: parser
    group: event
    syntax: incomplete <reason:STR>
    cause: none
    example: |
      incomplete "connection lost"

  - id: statement.game-draw
    says: "`game-draw` ends the game as a draw."
    basis: parser
    group: event
    syntax: game-draw
    cause: required
    example: |
      game-draw by rule:sba

  - id: statement.day
    says: "`day` says that it becomes day."
    basis: parser
    group: event
    syntax: day
    cause: required
    example: |
      day by rule:day-night

  - id: statement.night
    says: "`night` says that it becomes night."
    basis: parser
    group: event
    syntax: night
    cause: required
    example: |
      night by rule:day-night

  - id: statement.new-card
    says: "`new card` introduces a card, in the zone where it is, with its name or `?`."
    basis: parser
    group: event
    makes: card
    syntax: >-
      new card <id:NEW_ID> <name:STR_OR_UNKNOWN> owner <owner:STR> in <zone:ZONE> [<position:POSITION>]
      ENTERING PRINT SOURCES
    cause: none
    example: |
      new card #5 "Forest" owner "A" in hand
      new card #6 "Forest" owner "A" in library top 1 print "DOM" "266" src arena:75000

  - id: statement.new-hidden
    says: "`new hidden` introduces a card whose face has not been seen."
    basis: parser
    group: event
    makes: hidden
    syntax: new hidden <id:NEW_ID> owner <owner:STR> in <zone:ZONE> [<position:POSITION>]
    cause: none
    example: |
      new hidden #5 owner "B" in library

  - id: statement.new-token
    says: "`new token` introduces a token."
    basis: parser
    group: event
    makes: token
    syntax: new token <id:NEW_ID> <name:STR_OR_UNKNOWN> owner <owner:STR> in <zone:ZONE> ENTERING SOURCES
    cause: required
    example: |
      new token #5 "Soldier" owner "A" in battlefield types creature pt 1/1 by #3

  - id: statement.new-copy
    says: "`new copy` introduces a copy of a card, and one string alone before `owner` is the copy's name."
    basis: parser
    group: event
    makes: copy
    syntax: >-
      new copy <id:NEW_ID> of (<of:REF> <name:STR_OR_UNKNOWN> | <of:NAMELESS_REF> <name:STR>)
      owner <owner:STR> in <zone:ZONE> ENTERING
    cause: required
    example: |
      new copy #6 of #5 "Opt" "Opt" owner "A" in stack by #3

  - id: token.nameless-ref
    says: Before a copy's own name, a reference to an object with no name is its ID alone.
    basis: parser
    defines: NAMELESS_REF
    syntax: <id:ID>
    role: reference
    example: |
      new copy #6 of #4 "Opt" owner "B" in stack by #3

  - id: statement.new-ability-copy
    says: "`new copy` with a controller introduces a copy of an ability, on the stack."
    basis: parser
    group: event
    makes: ability
    syntax: new copy <id:NEW_ID> of <of:COPIED_ABILITY> controller <controller:STR> in stack
    cause: required
    example: |
      new copy #6 of #5 controller "A" in stack by #3

  - id: token.copied-ability
    says: A copied ability is named by its ID alone, which JSON holds in an object.
    basis: parser
    defines: COPIED_ABILITY
    syntax: <id:ID>
    example: |
      new copy #7 of #6 controller "B" in stack by #2

  - id: statement.new-ability
    says: "`new ability` introduces an ability of a source, which may be on the stack and may come from an effect."
    basis: parser
    group: event
    makes: ability
    syntax: >-
      new ability <id:NEW_ID> <kind:ABILITY_KIND> of <of:REF> <text:STR_OR_UNKNOWN> controller <controller:STR>
      [<in_stack=in stack>] [from <effect:ID>]
    cause: none
    example: |
      new ability #5 triggered of #1 "Wall of Omens" "Draw a card." controller "A" in stack

  - id: statement.new-effect
    says: "`new effect` introduces a lasting effect of a source."
    basis: parser
    group: event
    makes: effect
    syntax: new effect <id:NEW_ID> of <of:REF> <text:STR_OR_UNKNOWN> controller <controller:STR>
    cause: required
    example: |
      new effect #6 of #5 "Fog" "Prevent all combat damage." controller "B" by #5

  - id: statement.new-emblem
    says: "`new emblem` introduces an emblem."
    basis: parser
    group: event
    makes: emblem
    syntax: new emblem <id:NEW_ID> <text:STR_OR_UNKNOWN> owner <owner:STR>
    cause: required
    example: |
      new emblem #6 "Creatures you control get +1/+1." owner "A" by #5

  - id: clause.entering
    says: An object may enter with a face, tapped, attacking, with types, and with power and toughness, in that order.
    basis: parser
    defines: ENTERING
    syntax: "[face <face:STR>] [<tapped=tapped>] [attacking <attacking:TARGET>] [types <types:TYPES>] [pt <pt:PT>]"
    example: |
      new token #5 "Cat" owner "A" in battlefield tapped attacking "B" types creature pt 1/1 by #1

  - id: clause.print
    says: A card may name its printing.
    basis: parser
    defines: PRINT
    syntax: "[print <print:PRINTING>]"
    example: |
      #4 identify "Opt" print "DOM" "60"

  - id: token.printing
    says: A printing is a set and a collector number, both strings.
    basis: parser
    defines: PRINTING
    syntax: <set:STR> <number:STR>
    example: |
      new card #5 "Opt" owner "A" in hand print "XLN" "65"

  - id: clause.sources
    says: A card or token may carry any number of source IDs.
    basis: parser
    defines: SOURCES
    syntax: "{src <src[]:SOURCE_ID>}"
    example: |
      #4 identify "Opt" src arena:67224 src mtgo:65126
