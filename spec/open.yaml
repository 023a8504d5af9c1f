title: Open points
about: >-
  The standard's own parser may answer these by accident, and its prose was not available, so no certificate depends on
  them. This project's parser answers as upstream does, except where `ours` says otherwise.
requirements:
  - id: open.empty-file
    says: Whether a file may hold no game is open.
    basis: parser
    upstream: accepts
    ours: rejects
    example: |
      [Game "1"]

  - id: open.only-escape-body
    says: Whether a game may have no statement is open.
    basis: parser
    upstream: accepts
    ours: rejects a body of escape lines alone
    example: |
      % nothing was recorded

  - id: open.blank-line-at-end
    says: Whether an empty line may follow the last game is open.
    basis: parser
    upstream: accepts
    example: |
      incomplete "end"
      *

  - id: open.negative-zero
    says: Whether `-0` is a number is open.
    basis: parser
    upstream: accepts
    line_matching: '[ /]-0($|[ /])'
    example: |
      "A" life 20 -> -0 by ?

  - id: open.huge-time
    says: Whether a reader must hold an integer, or a time in milliseconds, past 2^31 - 1 is open.
    basis: parser
    upstream: accepts
    ours: rejects a number of more than 100 digits
    largest: 2147483647
    example: |
      40000:00 "A" pass

  - id: open.non-ascii-capital
    says: What is upper case in a counter's name, outside ASCII, is open.
    basis: parser
    upstream: rejects whatever lower-casing changes
    example: |
      #1 "Grizzly Bears" counters "Ⅳ" 0 -> 1 by ?

  - id: open.comment-like-mana
    says: Whether a brace comment may look like mana is open.
    basis: parser
    upstream: rejects
    line_matching: ' \{[WUBRGCSP0-9/]+\}( ;)?$'
    parses_with: ''
    example: |
      "A" pass {GG}

  - id: open.note-on-stack-entry
    says: Whether a stack entry may have a cause or notes is open.
    basis: parser
    upstream: rejects
    line_matching: '( by [^ ]+( replacement [^ ]+)*)?( \$[0-9]+)*( \{\})?( ;)?$'
    parses_with: ''
    under: [stack]
    example: |
      stack
        #3 "Pacifism" controller "A" $1

  - id: open.extension-with-cause
    says: Whether an extension may have a cause is open.
    basis: parser
    upstream: rejects a cause that is not also arguments
    line_matching: '^[A-Z]+_.* by (#|""|\?|cost:|rule:|source:)'
    example: |
      ACME_say "hi" by #1

  - id: open.hypothetical-cost
    says: Whether `cost:` may name a hypothetical object is open.
    basis: parser
    upstream: rejects
    line_matching: ' cost:#h'
    parses_with: ' cost:#'
    example: |
      - (
      -   "A" pay {G} by cost:#h1
      - )

  - id: open.extension-in-keyframe
    says: Whether an extension or a variation may stand in a keyframe is open.
    basis: parser
    upstream: misreads the block
    ours: passes over it
    line_matching: '^([A-Z]+_|\()'
    under: [keyframe]
    example: |
      keyframe
        ACME_say "hi"

  - id: open.extension-in-stack
    says: Whether an extension or a variation may stand in a `stack` block is open.
    basis: parser
    upstream: misreads the block
    ours: passes over it
    line_matching: '^([A-Z]+_|\()'
    under: [stack]
    example: |
      stack
        ACME_say "hi"

  - id: open.extension-after-last-incomplete
    says: Whether an extension may be the last line of an unfinished game is open.
    basis: parser
    upstream: rejects
    example: |
      incomplete "end"
      ACME_say "bye"

  - id: open.nameless-source-with-text
    says: Whether one string alone after a source's ID may be the text is open.
    basis: parser
    upstream: rejects
    line_matching: '( of #h?[0-9]+ "") controller'
    parses_with: '\1 ? controller'
    example: |
      new ability #5 triggered of #4 "Draw a card." controller "B" in stack

  - id: open.aura-on-player
    says: Whether `attach` may name a player, as an Aura can enchant one, is open.
    basis: parser
    upstream: rejects
    line_matching: ' attach ""'
    parses_with: ' attach #1'
    example: |
      #5 "Curse of Thirst" attach "B" by rule:resolve

  - id: open.both-lose
    says: Whether a game may have two ending lines, as for a draw, is open.
    basis: parser
    upstream: rejects
    example: |
      "A" lose by rule:sba
      "B" lose by rule:sba

  - id: open.late-start-without-types
    says: Whether a card introduced on the battlefield after an `incomplete` needs `types` is open.
    basis: parser
    upstream: rejects
    example: |
      incomplete "joined late"
      new card #5 "Island" owner "A" in battlefield

  - id: open.pt-none-in-keyframe
    says: Whether a keyframe entry may say `pt none` is open.
    basis: parser
    upstream: rejects
    line_matching: ' pt none( |$)'
    under: [keyframe]
    example: |
      keyframe
        #5 "Island" battlefield "A" types land pt none

  - id: open.controller-after-leaving
    says: Whether a change of control outlasts a change of zone is open.
    basis: parser
    upstream: keeps the controller
    example: |
      #1 "Grizzly Bears" control "B" by ?
      #1 "Grizzly Bears" move battlefield -> hand by ?
      #1 "Grizzly Bears" cast from hand

  - id: open.steps-out-of-order
    says: Whether the steps of a turn must come in order, once each, is open.
    basis: parser
    upstream: accepts
    example: |
      end
      upkeep

  - id: open.hypothetical-new
    says: Whether `new` may introduce a hypothetical ID outside a variation is open.
    basis: parser
    upstream: accepts
    ours: fails checks 3 and 17
    example: |
      new hidden #h5 owner "A" in hand

  - id: open.token-on-stack
    says: Whether a token may be made in the stack is open.
    basis: parser
    upstream: accepts, and leaves it off the stack
    ours: puts it on top of the stack
    example: |
      new token #5 "Soldier" owner "A" in stack by ?

  - id: open.deck-order
    says: Whether a reader may refuse deck entries that are out of order is open.
    basis: writers
    upstream: accepts
    example: |
      deck "A"
        main 4 "Opt"
        main 20 "Forest"

  - id: open.mana-order
    says: Whether a reader may refuse mana that is out of order is open.
    basis: writers
    upstream: accepts
    example: |
      "A" add {G}{W} by ?

  - id: open.counter-order
    says: Whether a reader may refuse a keyframe's counters that are out of order, repeated or zero is open.
    basis: writers
    upstream: accepts
    example: |
      player "A" life 20 poison 0 library 60 counters "rad" 1 counters "energy" 2

  - id: open.clause-in-wrong-zone
    says: Whether a reader may refuse a clause that does not go with its zone is open.
    basis: writers
    upstream: accepts
    example: |
      #3 "Pacifism" move hand -> graveyard top tapped by ?

  - id: open.position-zero
    says: Whether a reader may refuse position 0 is open.
    basis: writers
    upstream: accepts
    example: |
      new hidden #5 owner "A" in library top 0

  - id: open.foreign-owner
    says: Whether a reader may refuse an owner, controller or targeted player who is not in the game is open.
    basis: writers
    upstream: accepts
    example: |
      new hidden #5 owner "C" in hand

  - id: open.unknown-replacement
    says: Whether a reader may refuse a `replacement` that was not introduced is open.
    basis: writers
    upstream: accepts
    example: |
      #1 "Grizzly Bears" tap by ? replacement #99

  - id: open.turn-without-keyframe
    says: >-
      Whether a reader may refuse a `pregame` or `turn` that does not start with a keyframe of both players is open.
    basis: writers
    upstream: accepts
    example: |
      turn 1 "A"
        untap

  - id: open.date-spelling
    says: Whether a reader may refuse another spelling of the Date tag is open.
    basis: writers
    upstream: accepts
    example: |
      [Date "31/12/2026"]
