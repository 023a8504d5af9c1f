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
    applies_to: [file]
    example_cases: [open/empty-file]

  - id: open.only-escape-body
    says: Whether a game may have no statement is open.
    basis: parser
    upstream: accepts
    ours: rejects a body of escape lines alone
    applies_to: [file]
    example_cases: [open/only-escape-body]

  - id: open.blank-line-at-end
    says: Whether an empty line may follow the last game is open.
    basis: parser
    upstream: accepts
    applies_to: [file]
    example_cases: [open/blank-line-at-end]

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
    applies_to: [file]
    example: |
      40000:00 "A" pass

  - id: open.non-ascii-capital
    says: What is upper case in a counter's name, outside ASCII, is open.
    basis: parser
    upstream: rejects whatever lower-casing changes
    applies_to: [counters, player-counters, keyframe-player, keyframe-object]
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
    says: Whether an extension or a variation may appear in a keyframe is open.
    basis: parser
    upstream: misreads the block
    ours: passes over it
    line_matching: '^([A-Z]+_|\()'
    under: [keyframe]
    example: |
      keyframe
        ACME_say "hi"

  - id: open.extension-in-stack
    says: Whether an extension or a variation may appear in a `stack` block is open.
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
    applies_to: [game]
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
    applies_to: [game]
    example: |
      "A" lose by rule:sba
      "B" lose by rule:sba

  - id: open.late-start-without-types
    says: >-
      Whether a card introduced on the battlefield after an `incomplete` needs `types`, on that line and in its keyframe
      entries, is open.
    basis: parser
    upstream: rejects
    applies_to: [new-card, keyframe-object]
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
    applies_to: [play, cast, move, keyframe-object, goad]
    example: |
      new card #1 "Grizzly Bears" owner "A" in battlefield types creature pt 2/2
      #1 "Grizzly Bears" control "B" by ?
      #1 "Grizzly Bears" move battlefield -> hand by ?
      #1 "Grizzly Bears" cast from hand

  - id: open.steps-out-of-order
    says: Whether the steps of a turn must come in order, once each, is open.
    basis: parser
    upstream: accepts
    applies_to: [turn]
    example: |
      end
      upkeep

  - id: open.hypothetical-new
    says: Whether `new` may introduce a hypothetical ID outside a variation is open.
    basis: parser
    upstream: accepts
    ours: fails checks 3 and 17
    applies_to: ["role:introduction"]
    example: |
      new hidden #h5 owner "A" in hand

  - id: open.token-on-stack
    says: Whether a token may be made in the stack is open.
    basis: parser
    upstream: accepts, and leaves it off the stack
    ours: puts it on top of the stack
    applies_to: [new-token]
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
    applies_to: [cost]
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
    applies_to: [choose-first, search, priority, choose, player-choose, keyframe-object, stack-entry]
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

  - id: open.new-character
    says: >-
      Whether text is in NFC is open where that depends on a character newer than Unicode 3.2, since readers have
      the tables of different versions.
    basis: parser
    upstream: goes by the tables of the Node.js that runs it
    ours: goes by the tables of the Python that runs it
    applies_to: [file]
    example: |
      "A" pass ; a᷄

  - id: open.deep-nesting
    says: Whether a reader must follow variations to a depth of more than 100 is open.
    basis: parser
    upstream: accepts
    largest: 100
    applies_to: [file]
    example: |
      - (
      -   (
      -     "A" pass
      -   )
      - )

  - id: open.empty-variation
    says: Whether a variation may hold no line is open.
    basis: parser
    upstream: accepts
    applies_to: [game]
    example: |
      - (
      - )

  - id: open.library-on-one-side
    says: >-
      With `library` waived, whether an object is compared is open if it is in a library by its keyframe entry or by the
      state, and not by both.
    basis: inferred
    reason: Library objects are left out of the comparison, and no recorded answer shows which side says what one is.
    upstream: not known
    ours: leaves out the side that is in a library, and so finds a fault
    applies_to: [keyframe]
    example_cases: [open/library-on-one-side]

  - id: open.empty-library
    says: Whether a card may leave a library that holds none is open.
    basis: parser
    upstream: accepts, and counts below zero
    nonsense: true
    applies_to: [play, cast, move]
    example_cases: [replay-library/below-empty-and-back]

  - id: open.same-position
    says: Whether a card may be introduced at a place in a library that another is known to have is open.
    basis: parser
    upstream: accepts, and holds a draw to one of the two alone
    ours: fails check 13 for a draw or a mill of either
    nonsense: true
    applies_to: [new-card, new-hidden]
    example_cases: [replay-library/same-position-stays]

  - id: open.emblem-text-on-card
    says: Whether a keyframe may give an emblem's text to an object that is no emblem is open.
    basis: parser
    upstream: accepts
    ours: fails check 7 where the keyframe is compared
    applies_to: [keyframe-object]
    example: |
      keyframe
        #1 "Grizzly Bears" command emblem "Creatures you control have haste."

  - id: open.linked-to-itself
    says: Whether an object may be exiled with itself, or attached to itself, is open.
    basis: parser
    upstream: accepts
    nonsense: true
    applies_to: [move, attach, keyframe-object]
    example_cases: [replay-zone/exiled-with-itself]

  - id: open.not-a-card
    says: Whether an ability, an effect or an emblem may do what only a card, a token or a copy can is open.
    basis: parser
    upstream: accepts
    nonsense: true
    applies_to: ["field:object", new-copy]
    but: [cease, untracked, resolve, fizzle, countered, choose, target, damage, keyframe-entry, stack-entry]
    example_cases: [open/not-a-card]

  - id: open.other-kind
    says: Whether an entry, a copy or a trigger may take an object for another kind of thing than it was made as is open.
    basis: parser
    upstream: accepts
    ours: keeps the kind that the `new` line gave
    nonsense: true
    applies_to: [new-ability, new-ability-copy, stack-spell, stack-ability, keyframe-object, keyframe-effect]
    example_cases: [open/other-kind]

  - id: open.needs-name
    says: Whether an object with no name may transform, or one that has never been seen be copied, is open.
    basis: parser
    upstream: accepts
    nonsense: true
    applies_to: [transform, become-copy]
    example_cases: [open/needs-name]

  - id: open.self-contradiction
    says: >-
      Whether a keyframe or a `priority` may contradict itself is open: by two entries for one thing, two cards at one
      place in a library, a player named twice in `goaded`, or an object on the stack in a keyframe.
    basis: parser
    upstream: accepts
    nonsense: true
    applies_to: [keyframe, priority]
    example_cases: [check-07/first-of-two-entries-counts]
