title: Replay
about: How each line changes the state of the game, and the state that `replay` gives after the last line.
requirements:
  - id: replay.start
    says: A game starts at turn 0, with players at 0 life, poison and library size until a keyframe says otherwise.
    basis: parser
    applies_to: [game]
    example_cases: [replay-state/before-turn-one]

  - id: replay.state
    says: >-
      A state holds the turn, the active player, day or night, the stack top first, Player1 and Player2 with their
      counters in code point order and their pools in WUBRGC order, and the listed objects in ID order as keyframe
      entries with current names.
    basis: parser
    applies_to: [game]
    example_cases: [replay-state/stack-top-first]

  - id: replay.listed
    says: >-
      The listed objects are all that have not ended, except abilities, objects on the stack, and objects outside the
      game that are not companions.
    basis: parser
    applies_to: [game, keyframe]
    example_cases: [replay-state/abilities-unlisted]

  - id: replay.entry-player
    says: >-
      An entry's player is the owner in a library, hand or graveyard or outside, the controller on the battlefield and
      for an emblem in the command zone, and absent elsewhere.
    basis: parser
    applies_to: [game, keyframe]
    example_cases: [replay-state/every-zone]

  - id: replay.new
    says: >-
      `new` makes the object, controlled by its owner, with its entering clauses and position as written, and changes
      no library's size and no other position.
    basis: parser
    applies_to: ["role:introduction"]
    each:
      - applies_to: [new-card, new-hidden, new-token, new-copy, new-emblem]
        sets: {object.owner: owner, object.controller: owner}
      - applies_to: [new-ability, new-ability-copy, new-effect]
        sets: {object.owner: controller, object.controller: controller}
      - applies_to: [new-card, new-token, new-copy]
        sets: {object.name: name, object.seen: true}
      - applies_to: [new-ability, new-effect]
        sets: {object.source: of.id}
      - applies_to: [new-ability, new-effect, new-emblem]
        sets: {object.text: text}
      - applies_to: [new-ability]
        sets: {object.kind: kind}
    example_cases: [replay-state/entering-clauses]

  - id: replay.new-zone
    says: >-
      What is made in the stack goes on top, an emblem is in the command zone, and an effect or an ability without `in
      stack` is in no zone.
    basis: parser
    applies_to: ["role:introduction"]
    example_cases: [replay-state/emblems]

  - id: replay.copy
    says: >-
      A copy on the stack inherits the original's choices but not its face or fused, and a copy of an ability also its
      kind, source and text.
    basis: parser
    applies_to: [new-copy, new-ability-copy]
    example_cases: [replay-stack/spell-copy]

  - id: replay.play-cast
    says: >-
      `play` moves its object to the battlefield, `cast` to the stack, and `move` to the zone that it names. The object
      leaves the zone where it is, even if the line names another while check 9 is suspended.
    basis: parser
    applies_to: [play, cast, move]
    example_cases: [replay-zone/play]

  - id: replay.choices
    says: "`choose` and `target` append to the object's choices."
    basis: parser
    applies_to: [target]
    each:
      - applies_to: [choose]
        adds: {object.choices: choice}
    example_cases: [replay-stack/target-that-moved]

  - id: replay.retarget
    says: A copy's first `target` line first drops the targets that it inherited.
    basis: parser
    applies_to: [target]
    example_cases: [replay-stack/retarget]

  - id: replay.sets-object
    says: >-
      `tap`, `untap`, `attach`, `unattach`, `control`, `types`, `cost` and `identify` set that value of the object.
    basis: parser
    each:
      - {applies_to: [tap], sets: {object.tapped: true}}
      - {applies_to: [untap], sets: {object.tapped: false}}
      - {applies_to: [attach], sets: {object.attached: to.id}}
      - {applies_to: [unattach], sets: {object.attached: false}}
      - {applies_to: [control], sets: {object.controller: player}}
      - {applies_to: [types], sets: {object.types: new}}
      - {applies_to: [cost], sets: {object.cost: new}}
      - {applies_to: [identify], sets: {object.name: name, object.seen: true}}
    example_cases: [replay-object/tap-and-untap]

  - id: replay.sets-game
    says: "`life`, `poison`, `turn`, `day` and `night` set that value."
    basis: parser
    each:
      - {applies_to: [life], sets: {player.life: new}}
      - {applies_to: [poison], sets: {player.poison: new}}
      - {applies_to: [turn], sets: {game.turn: number, game.active: player}}
      - {applies_to: [day, night], sets: {game.day_night: type}}
    example_cases: [replay-state/life-and-poison]

  - id: replay.counters
    says: "`counters` sets that count, and 0 removes the counter."
    basis: parser
    each:
      - {applies_to: [counters], sets: {object.counters: new}, named_by: counter}
      - {applies_to: [player-counters], sets: {player.counters: new}, named_by: counter}
    example_cases: [replay-state/counters-set-and-removed]

  - id: replay.pt
    says: "`pt` sets power and toughness, and `none` removes them."
    basis: parser
    applies_to: [pt]
    sets: {object.pt: new}
    example_cases: [replay-object/pt]

  - id: replay.pool
    says: "`add`, `pay` and `lose-mana` change the pool, never to below zero."
    basis: parser
    each:
      - {applies_to: [add], adds: {player.pool: mana}}
      - {applies_to: [pay, lose-mana], removes: {player.pool: mana}}
    example_cases: [replay-state/pay-in-part]

  - id: replay.transform
    says: >-
      With the current name cut at its first ` // ` into a front and a back, `transform` turns no face or the front
      into the back (no face, if there is none), and any other face into no face.
    basis: parser
    applies_to: [transform]
    example_cases: [replay-object/transform-from-front]

  - id: replay.become-copy
    says: >-
      `become-copy` makes the other object's current name, `?` included, the current name, and keeps the object's own
      name aside.
    basis: parser
    applies_to: [become-copy]
    example_cases: [replay-object/become-copy]

  - id: replay.goad
    says: >-
      `goad` adds, once, the player that its cause names, or the controller of the object or cost that it names, and
      nobody for other causes.
    basis: parser
    applies_to: [goad]
    example_cases: [replay-object/goad-by-object]

  - id: replay.end-goad
    says: "`end-goad` removes the player that it names."
    basis: parser
    applies_to: [end-goad]
    removes: {object.goaded: player}
    example_cases: [replay-object/end-goad]

  - id: replay.companion
    says: Before turn 1, an object in `outside "sideboard"` that is revealed by itself becomes a companion.
    basis: parser
    applies_to: [reveal]
    example_cases: [replay-zone/companion]

  - id: replay.end
    says: "`cease` and `untracked` end the object and take it off the stack, and links to it stay."
    basis: parser
    applies_to: [cease, untracked]
    example_cases: [replay-object/cease-and-untracked]

  - id: replay.shuffle
    says: "`shuffle` ends every object in that player's library."
    basis: parser
    applies_to: [shuffle]
    example_cases: [replay-library/shuffle-takes-what-is-there]

  - id: replay.no-effect
    says: >-
      A statement that no other step of replay applies to changes nothing, so `attack` does not tap, `damage` does not
      change life, and `resolve`, `fizzle` and `countered` take nothing off the stack.
    basis: parser
    applies_to: [others]
    example_cases: [0020/attack-does-not-tap]

  - id: replay.zone-fields
    says: >-
      On a change of zone the object's face, fused, tapped, types, pt and `with` become what the line says, or
      nothing.
    basis: parser
    applies_to: [play, cast, move]
    example_cases: [replay-zone/move-to-battlefield]

  - id: replay.zone-clears
    says: >-
      A change of zone clears the object's counters, attachment, goads, companion and adventure marks and position,
      and leaves attached what is attached to it.
    basis: parser
    applies_to: [play, cast, move]
    example_cases: [replay-zone/leaves-everything-behind]

  - id: replay.zone-name
    says: Leaving the battlefield restores the object's own name.
    basis: parser
    applies_to: [play, cast, move]
    example_cases: [replay-object/own-name-after-two-copies]

  - id: replay.zone-stack
    says: Going to the stack puts the object on top, and clears its choices and cost.
    basis: parser
    applies_to: [cast, move]
    example_cases: [replay-stack/cast-again]

  - id: replay.zone-links
    says: >-
      A change of zone ends other objects' `with` links to the object, unless it goes from the stack to the
      battlefield.
    basis: parser
    applies_to: [play, cast, move]
    example_cases: [replay-zone/source-leaves]

  - id: replay.adventure
    says: >-
      Going from the stack to exile `by rule:resolve` with the back face up sets `adventure` to the object's
      controller.
    basis: parser
    applies_to: [move]
    example_cases: [replay-zone/adventure]

  - id: replay.library-owner
    says: A library belongs to the card's owner, and a move within one is a leaving and then an entering.
    basis: parser
    applies_to: [play, cast, move]
    example_cases: [replay-library/stolen-card-goes-home]

  - id: replay.library-leave
    says: >-
      Leaving a library takes 1 from its size, and brings one closer the cards counted from the same end
      and further from it.
    basis: parser
    applies_to: [play, cast, move]
    example_cases: [replay-library/top-drawn]

  - id: replay.library-leave-unknown
    says: >-
      A card with no position that leaves a library counts as `top 1` if it is drawn or milled, and otherwise every
      position in that library is forgotten.
    basis: parser
    applies_to: [play, cast, move]
    example_cases: [replay-library/unplaced-drawn]

  - id: replay.library-enter
    says: Entering a library adds 1 to its size, and with no place every position there is forgotten.
    basis: parser
    applies_to: [move]
    example_cases: [replay-library/enters-unplaced]

  - id: replay.library-end
    says: >-
      `top` and `bottom` give position 1 from that end and push the cards counted from that end one further, and
      `bottom ?` pushes alike but gets no position.
    basis: parser
    applies_to: [move]
    example_cases: [replay-library/enters-top]

  - id: replay.library-nth
    says: >-
      `top N` gets that position, and pushes by one the cards counted from the top at N or more and the cards counted
      from the bottom that lie above it (those at n with size before - n + 1 < N).
    basis: parser
    applies_to: [move]
    example_cases: [replay-library/enters-second]

  - id: replay.keyframe
    says: >-
      Once its entries end, a keyframe empties the stack and the pools, and sets day or night and the players' figures
      as written.
    basis: parser
    applies_to: [keyframe]
    example_cases: [replay-keyframe/figures]

  - id: replay.keyframe-ends
    says: >-
      A keyframe ends the objects that it does not list, except abilities and objects outside the game, which stay as
      they are.
    basis: parser
    applies_to: [keyframe]
    example_cases: [replay-keyframe/ends-the-unlisted]

  - id: replay.keyframe-objects
    says: >-
      Each object that a keyframe lists, even one that had ended, takes its entry's zone and fields, and an effect its
      source, text and controller.
    basis: parser
    applies_to: [keyframe]
    example_cases: [replay-keyframe/revives]

  - id: replay.keyframe-keeps
    says: >-
      On the battlefield an entry's player, if written and not empty, controls the object; no owner changes, and an
      emblem with no `emblem` clause keeps its text.
    basis: parser
    applies_to: [keyframe]
    example_cases: [replay-keyframe/gives-fields]
