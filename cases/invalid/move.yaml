cases:
  - id: move/without-object
    about: A `move` line needs its object.
    covers: [statement.move]
    from: move/plain
    replace: '#3 "Shock" move'
    with: "move"
    check: 1

  - id: move/of-player
    about: A `move` line is about an object, never a player.
    covers: [statement.move]
    from: move/plain
    replace: '#3 "Shock" move'
    with: '"B" move'
    check: 1

  - id: move/without-verb
    about: A `move` line needs the word `move`.
    covers: [statement.move]
    from: move/plain
    replace: '"Shock" move'
    with: '"Shock"'
    check: 1

  - id: move/without-origin
    about: A `move` line needs its origin.
    covers: [statement.move]
    from: move/plain
    replace: "move hand"
    with: "move"
    check: 1

  - id: move/without-arrow
    about: A `move` line needs its `->`.
    covers: [statement.move]
    from: move/plain
    replace: "hand ->"
    with: "hand"
    check: 1

  - id: move/without-destination
    about: A `move` line needs its destination.
    covers: [statement.move]
    from: move/plain
    replace: "-> graveyard"
    with: "->"
    check: 1

  - id: move/arrow-unspaced
    about: The arrow is a token, with a space on each side.
    covers: [statement.move]
    from: move/plain
    replace: "hand -> graveyard"
    with: "hand->graveyard"
    check: 1

  - id: move/arrow-as-word
    about: The zones are joined by `->`, not `to`.
    covers: [statement.move]
    from: move/plain
    replace: "hand -> graveyard"
    with: "hand to graveyard"
    check: 1

  - id: move/arrow-fat
    about: The zones are joined by `->`, not `=>`.
    covers: [statement.move]
    from: move/plain
    replace: "hand -> graveyard"
    with: "hand => graveyard"
    check: 1

  - id: move/arrow-unicode
    about: The arrow is two ASCII characters.
    covers: [statement.move]
    from: move/plain
    replace: "hand -> graveyard"
    with: "hand \u2192 graveyard"
    check: 1

  - id: move/one-zone
    about: A move names two zones.
    covers: [statement.move]
    from: move/plain
    replace: "hand -> graveyard"
    with: "graveyard"
    check: 1

  - id: move/three-zones
    about: A move has one arrow.
    covers: [statement.move]
    from: move/plain
    replace: "hand -> graveyard"
    with: "hand -> stack -> graveyard"
    check: 1

  - id: move/with-word-from
    about: A move does not say `from`.
    covers: [statement.move]
    from: move/plain
    replace: "hand -> graveyard"
    with: "from hand -> graveyard"
    check: 1

  - id: move/with-print
    about: A move has no printing.
    covers: [statement.move]
    from: move/plain
    replace: "hand -> graveyard"
    with: 'hand -> graveyard print "M19" "156"'
    check: 1

  - id: move/with-src
    about: A move has no source ID.
    covers: [statement.move]
    from: move/plain
    replace: "hand -> graveyard"
    with: "hand -> graveyard src arena:1"
    check: 1

  - id: move/fused
    about: A move takes no `fused`.
    covers: [statement.move]
    from: move/plain
    replace: "hand -> graveyard"
    with: "hand -> stack fused"
    check: 1

  - id: move/as-twice
    about: A `move` line has `as` at most once.
    covers: [statement.move]
    from: move/as-discard
    replace: "discard"
    with: "discard as discard"
    check: 1

  - id: move/without-word-as
    about: A `move` line needs the word `as` to start that clause.
    covers: [statement.move]
    from: move/as-discard
    replace: "graveyard as"
    with: "graveyard"
    check: 1

  - id: move/without-reason
    about: In a `move` line, `as` needs its reason.
    covers: [statement.move]
    from: move/as-discard
    replace: "as discard"
    with: "as"
    check: 1

  - id: move/as-exile
    about: "`exile` is not a reason to move."
    covers: [token.move-reason]
    from: move/as-discard
    replace: "as discard"
    with: "as exile"
    check: 1

  - id: move/as-bury
    about: "`bury` is not a reason to move."
    covers: [token.move-reason]
    from: move/as-discard
    replace: "as discard"
    with: "as bury"
    check: 1

  - id: move/as-bounce
    about: "`bounce` is not a reason to move."
    covers: [token.move-reason]
    from: move/as-discard
    replace: "as discard"
    with: "as bounce"
    check: 1

  - id: move/as-counter
    about: "`counter` is not a reason to move."
    covers: [token.move-reason]
    from: move/as-discard
    replace: "as discard"
    with: "as counter"
    check: 1

  - id: move/as-surveil
    about: "`surveil` is not a reason to move."
    covers: [token.move-reason]
    from: move/as-discard
    replace: "as discard"
    with: "as surveil"
    check: 1

  - id: move/as-unknown
    about: A reason that is not known is left out, not written `?`.
    covers: [token.move-reason]
    from: move/as-discard
    replace: "as discard"
    with: "as ?"
    check: 1

  - id: move/top-unknown
    about: Only the bottom may be in a random order.
    covers: [clause.place]
    decisions: ["0047.1"]
    from: move/top
    replace: "top by"
    with: "top ? by"
    check: 1

  - id: move/top-and-bottom
    about: A move has at most one place.
    covers: [clause.place]
    from: move/top
    replace: "top by"
    with: "top bottom by"
    check: 1

  - id: move/place-capitals
    about: A place is in lower case.
    covers: [clause.place]
    from: move/top
    replace: "top by"
    with: "TOP by"
    check: 1

  - id: move/place-middle
    about: A place is `top` or `bottom`.
    covers: [clause.place]
    from: move/top
    replace: "top by"
    with: "middle by"
    check: 1

  - id: move/face-before-place
    about: A place comes before a face.
    covers: [statement.move]
    from: move/top
    replace: "top by"
    with: 'face "Shock" top by'
    check: 1

  - id: move/top-1
    about: The top of a library is `top`, never `top 1`.
    covers: [token.nth]
    decisions: ["0045.1"]
    from: move/top-nth
    replace: "top 3"
    with: "top 1"
    check: 1

  - id: move/top-0
    about: The count after `top` is never 0.
    covers: [token.nth]
    from: move/top-nth
    replace: "top 3"
    with: "top 0"
    check: 1

  - id: move/top-leading-zero
    about: The count after `top` has no leading zero.
    covers: [token.nth]
    from: move/top-nth
    replace: "top 3"
    with: "top 03"
    check: 1

  - id: move/top-negative
    about: The count after `top` has no sign.
    covers: [token.nth]
    from: move/top-nth
    replace: "top 3"
    with: "top -3"
    check: 1

  - id: move/top-non-ascii-digit
    about: The count after `top` is in ASCII digits.
    covers: [token.nth]
    from: move/top-nth
    replace: "top 3"
    with: "top \u0663"
    check: 1

  - id: move/top-non-ascii-first-digit
    about: The first of two digits after `top` is ASCII.
    covers: [token.nth]
    from: move/top-nth
    replace: "top 3"
    with: "top \u06610"
    check: 1

  - id: move/top-non-ascii-second-digit
    about: The second digit after `top` is ASCII.
    covers: [token.nth]
    from: move/top-nth
    replace: "top 3"
    with: "top 1\u0663"
    check: 1

  - id: move/top-two-counts
    about: "`top` takes at most one count."
    covers: [clause.place]
    from: move/top-nth
    replace: "top 3"
    with: "top 3 4"
    check: 1

  - id: move/count-without-top
    about: A count follows the word `top`.
    covers: [clause.place]
    from: move/top-nth
    replace: "top 3"
    with: "3"
    check: 1

  - id: move/bottom-nth
    about: On a move, `bottom` takes no count.
    covers: [clause.place]
    from: move/top-nth
    replace: "top 3"
    with: "bottom 3"
    check: 1

  - id: move/random-twice
    about: "`bottom` takes at most one `?`."
    covers: [clause.place]
    from: move/bottom-random
    replace: "bottom ?"
    with: "bottom ? ?"
    check: 1

  - id: move/random-without-bottom
    about: "`?` as a place follows the word `bottom`."
    covers: [clause.place]
    from: move/bottom-random
    replace: "bottom ?"
    with: "?"
    check: 1

  - id: move/place-before-as
    about: A place does not come before the reason.
    covers: [statement.move]
    from: move/as-and-place
    replace: "as discard top"
    with: "top as discard"
    check: 1

  - id: move/types-before-as
    about: Types do not come before the reason.
    covers: [statement.move]
    from: move/as-and-entering
    replace: "as discard types land"
    with: "types land as discard"
    check: 1

  - id: move/with-twice
    about: A `move` line has `with` at most once.
    covers: [statement.move]
    from: move/with
    replace: "with #2"
    with: "with #2 with #2"
    check: 1

  - id: move/without-word-with
    about: A `move` line needs the word `with` to start that clause.
    covers: [statement.move]
    from: move/with
    replace: "exile with"
    with: "exile"
    check: 1

  - id: move/without-link
    about: In a `move` line, `with` needs its link.
    covers: [statement.move]
    from: move/with
    replace: "with #2"
    with: "with"
    check: 1

  - id: move/link-named
    about: The link in a `move` line is an ID alone, with no name.
    covers: [statement.move]
    from: move/with
    replace: "with #2"
    with: 'with #2 "Crusade"'
    check: 1

  - id: move/with-before-pt
    about: "`with` comes after the clauses of entering."
    covers: [statement.move]
    from: move/with
    replace: "with #2"
    with: "with #2 pt 2/2"
    check: 1

  - id: move/with-before-as
    about: A link does not come before the reason.
    covers: [statement.move]
    from: move/as-and-with
    replace: "as discard with #2"
    with: "with #2 as discard"
    check: 1
