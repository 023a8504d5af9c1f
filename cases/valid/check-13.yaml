scene: main
cases:
  - id: check-13/draw-top
    about: The known top card is drawn.
    covers: [check.top-card]
    decisions: ["0019.1"]
    lines: |
      0:01     new hidden #5 owner "A" in library top 1
      0:01     new hidden #6 owner "A" in library
      0:01     new hidden #7 owner "A" in library top 2
      0:01     new hidden #8 owner "A" in library bottom 1
      0:01     #5 move library -> hand as draw by rule:draw

  - id: check-13/draw-both-in-order
    about: The top two cards are drawn in order.
    covers: [check.top-card, replay.library-leave]
    from: check-13/draw-top
    replace: |
      0:01     #5 move library -> hand as draw by rule:draw
    with: |
      0:01     #5 move library -> hand as draw by rule:draw
      0:01     #7 move library -> hand as draw by #2

  - id: check-13/mill-top
    about: The second player's known top card is milled.
    covers: [check.top-card]
    lines: |
      0:01     new hidden #5 owner "B" in library
      0:01     new hidden #6 owner "B" in library top 1
      0:01     #6 move library -> graveyard as mill by #1

  - id: check-13/search-past-top
    about: A move with no `as` may take a card from under the known top card.
    covers: [check.top-card]
    from: check-13/mill-top
    replace: "#6 move library -> graveyard as mill"
    with: "#5 move library -> graveyard"

  - id: check-13/discard-past-top
    about: Only `as draw` and `as mill` are held to the top card.
    covers: [check.top-card]
    from: check-13/mill-top
    replace: "#6 move library -> graveyard as mill"
    with: "#5 move library -> graveyard as discard"

  - id: check-13/mill-from-hand
    about: A move `as mill` of a card that is not in a library passes over nothing.
    covers: [check.top-card]
    from: check-13/mill-top
    replace: "#6 move library"
    with: "#4 move hand"

  - id: check-13/mill-from-stack
    about: A move `as mill` of a spell passes over nothing.
    covers: [check.top-card]
    lines: |
      0:01     new hidden #5 owner "A" in library top 1
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" move stack -> graveyard as mill by #2

  - id: check-13/top-of-other-library
    about: The other library's top card is not passed over.
    covers: [check.top-card]
    lines: |
      0:01     new hidden #5 owner "B" in library top 1
      0:01     new hidden #6 owner "A" in library
      0:01     #6 move library -> hand as draw by rule:draw

  - id: check-13/top-unknown
    about: A known second or bottom card is not passed over.
    covers: [check.top-card]
    lines: |
      0:01     new hidden #5 owner "A" in library top 2
      0:01     new hidden #6 owner "A" in library bottom 1
      0:01     new hidden #7 owner "A" in library
      0:01     #7 move library -> hand as draw by rule:draw

  - id: check-13/draw-bottom
    about: The known bottom card is drawn while no top card is known, and the second card stays second.
    covers: [check.top-card, replay.library-leave]
    lines: |
      0:01     new card #5 "Opt" owner "A" in library bottom 1
      0:01     new card #6 "Fog" owner "A" in library top 2
      0:01     #5 "Opt" move library -> hand as draw by ?

  - id: check-13/put-on-bottom
    about: A card put on the bottom is not passed over.
    covers: [check.top-card]
    lines: |
      0:01     #3 "Shock" move hand -> library bottom by #2
      0:01     new hidden #5 owner "A" in library
      0:01     #5 move library -> hand as draw by rule:draw

  - id: check-13/top-shuffled-away
    about: After a shuffle, no top card is known.
    covers: [check.top-card, replay.shuffle]
    lines: |
      0:01     new hidden #5 owner "A" in library top 1
      0:01     "A" shuffle by #1
      0:01     new hidden #6 owner "A" in library
      0:01     #6 move library -> hand as draw by rule:draw

  - id: check-13/top-untracked
    about: A top card that has ended is not passed over.
    covers: [check.top-card, replay.end]
    from: check-13/top-shuffled-away
    replace: '"A" shuffle by #1'
    with: "#5 untracked"

  - id: check-13/top-forgotten
    about: A top card whose position is forgotten is not passed over.
    covers: [check.top-card, replay.library-enter]
    from: check-13/top-shuffled-away
    replace: '"A" shuffle by #1'
    with: '#3 "Shock" move hand -> library by #1'

  - id: check-13/top-from-keyframe
    about: The card that a keyframe puts on top is drawn.
    covers: [check.top-card, replay.keyframe-objects]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #3 "Shock" library "A" top 1
      0:02     #4 hand "B"
      0:02   draw
      0:02     new hidden #5 owner "A" in library
      0:02     #3 "Shock" move library -> hand as draw by rule:draw

  - id: check-13/milled-to-exile
    about: The top card is milled, and goes to exile instead.
    covers: [check.top-card]
    lines: |
      0:01     new card #5 "Opt" owner "A" in library top 1
      0:01     new card #6 "Fog" owner "A" in library
      0:01     #5 "Opt" move library -> exile as mill by #1 replacement #2

  - id: check-13/tenth-is-not-top
    about: A draw passes over nothing when the only known position is `top 10`.
    covers: [check.top-card]
    lines: |
      0:01     new hidden #5 owner "A" in library top 10
      0:01     new hidden #6 owner "A" in library
      0:01     #6 move library -> hand as draw by rule:draw
