scene: main
cases:
  - id: replay-library/known-positions
    about: New cards take their positions as written, and change no size and no other position.
    covers: [replay.new, replay.state]
    decisions: ["0019.1"]
    lines: |
      0:01     new hidden #5 owner "A" in library top 1
      0:01     new hidden #6 owner "A" in library top 2
      0:01     new hidden #7 owner "A" in library top 4
      0:01     new hidden #8 owner "A" in library bottom 1
      0:01     new hidden #9 owner "A" in library bottom 3
      0:01     new hidden #10 owner "A" in library
      0:01     new hidden #11 owner "B" in library top 3
      0:01     new hidden #12 owner "B" in library bottom 2

  - id: replay-library/top-leaves
    about: The top card leaves, and only the cards counted from that library's top come closer.
    covers: [replay.library-leave]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #5 move library -> exile by #2

  - id: replay-library/second-leaves
    about: The second card leaves, and only the cards under it come closer.
    covers: [replay.library-leave]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #6 move library -> hand by #2

  - id: replay-library/deepest-leaves
    about: The deepest card counted from the top leaves, and no position changes.
    covers: [replay.library-leave]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #7 move library -> hand by #2

  - id: replay-library/bottom-leaves
    about: The bottom card leaves, and only the cards counted from the bottom come closer.
    covers: [replay.library-leave]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #8 move library -> graveyard by #2

  - id: replay-library/third-from-bottom-leaves
    about: A card leaves from above the bottom one, and no position changes.
    covers: [replay.library-leave]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #9 move library -> graveyard by #2

  - id: replay-library/top-drawn
    about: The known top card is drawn, and the cards under it come one closer, not two.
    covers: [replay.library-leave]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #5 move library -> hand as draw by rule:draw

  - id: replay-library/top-cast
    about: A card that is cast from a library leaves it like any other.
    covers: [replay.library-leave, replay.play-cast]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #5 cast from library

  - id: replay-library/top-played
    about: A card that is played from a library leaves it like any other.
    covers: [replay.library-leave, replay.play-cast]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #5 play from library types land

  - id: replay-library/unplaced-leaves
    about: A card with no position leaves, and every position in that library alone is forgotten.
    covers: [replay.library-leave-unknown]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #10 move library -> hand by #2

  - id: replay-library/unplaced-cast
    about: A card with no position is cast, and every position in that library is forgotten.
    covers: [replay.library-leave-unknown]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #10 cast from library

  - id: replay-library/unplaced-discarded
    about: Only a draw or a mill counts as taking the top card.
    covers: [replay.library-leave-unknown]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #10 move library -> graveyard as discard by #2

  - id: replay-library/enters-unplaced
    about: A card enters with no place, and every position in that library alone is forgotten.
    covers: [replay.library-enter]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #3 "Shock" move hand -> library by #2

  - id: replay-library/enters-top
    about: A card goes on top, and pushes only the cards counted from the top.
    covers: [replay.library-end]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #3 "Shock" move hand -> library top by #2

  - id: replay-library/enters-bottom
    about: A card goes to the bottom, and pushes only the cards counted from the bottom.
    covers: [replay.library-end]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #3 "Shock" move hand -> library bottom by #2

  - id: replay-library/enters-bottom-at-random
    about: "`bottom ?` pushes the cards counted from the bottom, and gets no position."
    covers: [replay.library-end]
    decisions: ["0047.1"]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #3 "Shock" move hand -> library bottom ? by #2

  - id: replay-library/enters-second
    about: "`top 2` pushes the card that was second, and leaves the top one."
    covers: [replay.library-nth]
    decisions: ["0045.1"]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #3 "Shock" move hand -> library top 2 by #2

  - id: replay-library/enters-third
    about: "`top 3` leaves the second card, and pushes the fourth."
    covers: [replay.library-nth]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #3 "Shock" move hand -> library top 3 by #2

  - id: replay-library/enters-under-all-known
    about: "`top 5` pushes none of the cards above it, nor those near the bottom."
    covers: [replay.library-nth]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #3 "Shock" move hand -> library top 5 by #2

  - id: replay-library/enters-other-library
    about: The second player's card goes on top of that player's library.
    covers: [replay.library-owner, replay.library-end]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #4 move hand -> library top by #1

  - id: replay-library/top-to-bottom
    about: A move from top to bottom is a leaving and then an entering, and the size stays.
    covers: [replay.library-owner]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #5 move library -> library bottom by #2

  - id: replay-library/bottom-to-top
    about: A move from bottom to top is a leaving and then an entering.
    covers: [replay.library-owner]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #8 move library -> library top by #2

  - id: replay-library/second-to-top
    about: The second card goes on top, so the top two change places and the rest stay.
    covers: [replay.library-owner]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #6 move library -> library top by #2

  - id: replay-library/top-to-top
    about: The top card goes back on top, and nothing changes.
    covers: [replay.library-owner]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #5 move library -> library top by #2

  - id: replay-library/top-to-third
    about: The top card goes third, and the card that was fourth is so again.
    covers: [replay.library-owner, replay.library-nth]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #5 move library -> library top 3 by #2

  - id: replay-library/unplaced-to-top
    about: A card with no position goes on top, and is then the only one with a position.
    covers: [replay.library-owner, replay.library-leave-unknown]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #10 move library -> library top by #2

  - id: replay-library/top-to-unplaced
    about: The top card moves within its library to no place, and every position there is forgotten.
    covers: [replay.library-owner, replay.library-enter]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #5 move library -> library by #2

  - id: replay-library/top-to-random-bottom
    about: A card that goes to `bottom ?` loses the position that it had.
    covers: [replay.library-owner, replay.library-end]
    decisions: ["0047.1"]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #5 move library -> library bottom ? by #2

  - id: replay-library/top-untracked
    about: A card that ends in a library changes neither its size nor other positions.
    covers: [replay.end]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     #5 untracked

  - id: replay-library/shuffled
    about: A shuffle ends every object in that player's library, and keeps its size.
    covers: [replay.shuffle]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     "A" shuffle by #2

  - id: replay-library/other-shuffled
    about: The second player's shuffle ends only the objects in that library.
    covers: [replay.shuffle]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     "B" shuffle by #1

  - id: replay-library/searched-and-seen
    about: A search changes nothing in a library.
    covers: [replay.no-effect]
    from: replay-library/known-positions
    replace: |
      0:01     new hidden #12 owner "B" in library bottom 2
    with: |
      0:01     new hidden #12 owner "B" in library bottom 2
      0:01     "A" search library by #2

  - id: replay-library/top-unknown
    about: A library has known positions, but no known top card.
    covers: [replay.new]
    lines: |
      0:01     new hidden #5 owner "A" in library top 2
      0:01     new hidden #6 owner "A" in library top 5
      0:01     new hidden #7 owner "A" in library bottom 2
      0:01     new hidden #8 owner "A" in library
      0:01     new hidden #9 owner "B" in library top 2

  - id: replay-library/unplaced-drawn
    about: A drawn card with no position counts as the top one.
    covers: [replay.library-leave-unknown]
    from: replay-library/top-unknown
    replace: |
      0:01     new hidden #9 owner "B" in library top 2
    with: |
      0:01     new hidden #9 owner "B" in library top 2
      0:01     #8 move library -> hand as draw by rule:draw

  - id: replay-library/unplaced-milled
    about: A milled card with no position counts as the top one.
    covers: [replay.library-leave-unknown]
    from: replay-library/top-unknown
    replace: |
      0:01     new hidden #9 owner "B" in library top 2
    with: |
      0:01     new hidden #9 owner "B" in library top 2
      0:01     #8 move library -> graveyard as mill by #2

  - id: replay-library/placed-drawn
    about: A drawn card that has a position leaves from there, not from the top.
    covers: [replay.library-leave]
    from: replay-library/top-unknown
    replace: |
      0:01     new hidden #9 owner "B" in library top 2
    with: |
      0:01     new hidden #9 owner "B" in library top 2
      0:01     #6 move library -> hand as draw by #2

  - id: replay-library/bottom-counted-milled
    about: A milled card that is counted from the bottom brings no top-counted card closer.
    covers: [replay.library-leave]
    from: replay-library/top-unknown
    replace: |
      0:01     new hidden #9 owner "B" in library top 2
    with: |
      0:01     new hidden #9 owner "B" in library top 2
      0:01     #7 move library -> graveyard as mill by #2

  - id: replay-library/drawn-from-elsewhere
    about: A move `as draw` from another zone leaves the library as it is.
    covers: [replay.library-leave-unknown]
    from: replay-library/top-unknown
    replace: |
      0:01     new hidden #9 owner "B" in library top 2
    with: |
      0:01     new hidden #9 owner "B" in library top 2
      0:01     #1 "Bear Cub" move battlefield -> hand as draw by #2

  - id: replay-library/near-bottom
    about: Cards lie second to fifth from the bottom of a library of 40.
    covers: [replay.new]
    lines: |
      0:01     new hidden #5 owner "A" in library bottom 2
      0:01     new hidden #6 owner "A" in library bottom 3
      0:01     new hidden #7 owner "A" in library bottom 4
      0:01     new hidden #8 owner "A" in library bottom 5
      0:01     new hidden #9 owner "B" in library bottom 20

  - id: replay-library/nth-among-bottom-cards
    about: "`top 38` pushes the cards that were 36th and 37th from the top, and not the 38th."
    covers: [replay.library-nth]
    decisions: ["0045.1"]
    from: replay-library/near-bottom
    replace: |
      0:01     new hidden #9 owner "B" in library bottom 20
    with: |
      0:01     new hidden #9 owner "B" in library bottom 20
      0:01     #3 "Shock" move hand -> library top 38 by #2

  - id: replay-library/nth-just-above-bottom-cards
    about: "`top 36` lies above the card that was 36th, so it pushes none."
    covers: [replay.library-nth]
    from: replay-library/near-bottom
    replace: |
      0:01     new hidden #9 owner "B" in library bottom 20
    with: |
      0:01     new hidden #9 owner "B" in library bottom 20
      0:01     #3 "Shock" move hand -> library top 36 by #2

  - id: replay-library/nth-at-size
    about: "`top 40` in a library of 40 pushes every card but the last."
    covers: [replay.library-nth]
    from: replay-library/near-bottom
    replace: |
      0:01     new hidden #9 owner "B" in library bottom 20
    with: |
      0:01     new hidden #9 owner "B" in library bottom 20
      0:01     #3 "Shock" move hand -> library top 40 by #2

  - id: replay-library/nth-within-library
    about: In a move within a library, the size before the entering is that after the leaving.
    covers: [replay.library-nth, replay.library-owner]
    from: replay-library/near-bottom
    replace: |
      0:01     new hidden #9 owner "B" in library bottom 20
    with: |
      0:01     new hidden #9 owner "B" in library bottom 20
      0:01     #5 move library -> library top 38 by #2

  - id: replay-library/nth-by-owners-size
    about: The second player's `top 32` is measured against that library's 50 cards.
    covers: [replay.library-nth, replay.library-owner]
    from: replay-library/near-bottom
    replace: |
      0:01     new hidden #9 owner "B" in library bottom 20
    with: |
      0:01     new hidden #9 owner "B" in library bottom 20
      0:01     #4 move hand -> library top 32 by #2

  - id: replay-library/nth-short-of-owners-card
    about: The second player's `top 31` lies just above the card that is 20th from the bottom.
    covers: [replay.library-nth, replay.library-owner]
    from: replay-library/near-bottom
    replace: |
      0:01     new hidden #9 owner "B" in library bottom 20
    with: |
      0:01     new hidden #9 owner "B" in library bottom 20
      0:01     #4 move hand -> library top 31 by #2

  - id: replay-library/top-over-whole-library
    about: "`top` pushes no card counted from the bottom, even one that is also the top card."
    covers: [replay.library-end]
    lines: |
      0:01     new hidden #5 owner "A" in library bottom 40
      0:01     #3 "Shock" move hand -> library top by #2

  - id: replay-library/bottom-under-whole-library
    about: "`bottom` pushes no card counted from the top, even one that is also the bottom card."
    covers: [replay.library-end]
    lines: |
      0:01     new hidden #5 owner "A" in library top 40
      0:01     #3 "Shock" move hand -> library bottom by #2

  - id: replay-library/only-same-end-closes
    about: A leaver brings no card closer that is counted from the other end, even one that lies beyond it.
    covers: [replay.library-leave]
    lines: |
      0:01     new hidden #5 owner "A" in library top 30
      0:01     new hidden #6 owner "A" in library bottom 35
      0:01     #5 move library -> exile by #2

  - id: replay-library/new-card-between
    about: A new card's position pushes no other, and a named card has one like a hidden one.
    covers: [replay.new]
    lines: |
      0:01     new hidden #5 owner "A" in library top 3
      0:01     new hidden #6 owner "A" in library bottom 2
      0:01     new card #7 "Opt" owner "A" in library top 1
      0:01     new card #8 "Fog" owner "A" in library bottom 1
      0:01     new card #9 "Forest" owner "A" in library

  - id: replay-library/stolen-card-goes-home
    about: A stolen permanent goes to its owner's library.
    covers: [replay.library-owner, replay.entry-player]
    lines: |
      0:01     new hidden #5 owner "A" in library top 1
      0:01     new hidden #6 owner "B" in library top 1
      0:01     #1 "Bear Cub" control "B" by #2
      0:01     #1 "Bear Cub" move battlefield -> library top by #2

  - id: replay-library/two-on-top
    about: Cards that moves put in a library are pushed and brought closer like any others.
    covers: [replay.library-end, replay.library-leave]
    lines: |
      0:01     #3 "Shock" move hand -> library top by #2
      0:01     #1 "Bear Cub" move battlefield -> library top by #2
      0:01     new hidden #5 owner "A" in hand
      0:01     #5 move hand -> library top by #2
      0:01     #1 "Bear Cub" move library -> exile by #2

  - id: replay-library/forgotten-for-good
    about: A forgotten position does not come back when cards are pushed.
    covers: [replay.library-enter, replay.library-end]
    lines: |
      0:01     new hidden #5 owner "A" in library top 1
      0:01     #3 "Shock" move hand -> library by #2
      0:01     #1 "Bear Cub" move battlefield -> library top by #2

  - id: replay-library/leaver-is-not-pushed
    about: A card that has left a library has no position to be pushed.
    covers: [replay.zone-clears, replay.library-end]
    lines: |
      0:01     new hidden #5 owner "A" in library top 1
      0:01     #5 move library -> hand as draw by rule:draw
      0:01     #3 "Shock" move hand -> library top by #2

  - id: replay-library/shuffle-takes-what-is-there
    about: A shuffle ends a card that moved into the library, and not one that has left or that comes later.
    covers: [replay.shuffle]
    lines: |
      0:01     new hidden #5 owner "A" in library
      0:01     #5 move library -> hand by #2
      0:01     #3 "Shock" move hand -> library top by #2
      0:01     "A" shuffle by #2
      0:01     #1 "Bear Cub" move battlefield -> library top by #2

  - id: replay-library/shuffle-spares-other-zones
    about: A shuffle leaves the player's spell on the stack, and the player's card outside the game.
    covers: [replay.shuffle]
    lines: |
      0:01     new card #5 "Opt" owner "A" in outside "sideboard"
      0:01     #3 "Shock" cast from hand
      0:01     "A" shuffle by #3
      0:01     #5 "Opt" move outside "sideboard" -> hand by #3

  - id: replay-library/positions-from-keyframe
    about: Positions that a keyframe gives or takes away are the ones that later moves push.
    covers: [replay.keyframe-objects, replay.library-end]
    lines: |
      0:01     new hidden #5 owner "A" in library top 1
      0:01     new hidden #6 owner "A" in library top 2
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #3 "Shock" library "A" top 3
      0:02     #5 library "A"
      0:02     #6 hand "A"
      0:02   upkeep
      0:02     #1 "Bear Cub" move battlefield -> library top by #1

  - id: replay-library/shuffle-after-keyframe
    about: A shuffle ends a card that a keyframe put in the library, and not one that it took out.
    covers: [replay.shuffle, replay.keyframe-objects]
    lines: |
      0:01     new hidden #5 owner "A" in library
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #3 "Shock" library "A"
      0:02     #5 hand "A"
      0:02   upkeep
      0:02     "A" shuffle by ?

  - id: replay-library/size-from-keyframe
    about: "`top N` is measured against the size that the last keyframe gave."
    covers: [replay.keyframe, replay.library-nth]
    lines: |
      0:01     new hidden #5 owner "A" in library
      0:01     new hidden #6 owner "A" in library
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 4
      0:02     player "B" life 20 poison 0 library 50
      0:02     #3 "Shock" hand "A"
      0:02     #5 library "A" bottom 2
      0:02     #6 library "A" bottom 3
      0:02   upkeep
      0:02     #3 "Shock" move hand -> library top 3 by #3

  - id: replay-library/mulligan-is-no-shuffle
    about: "`mulligan` ends nothing in the library."
    covers: [replay.no-effect]
    scene: bare
    lines: |
      0:01   new card #1 "Opt" owner "A" in library top 2
      0:01   "A" mulligan

  - id: replay-library/controlled-card-leaves
    about: A card leaves its owner's library, whoever controls it.
    covers: [replay.library-owner]
    lines: |
      0:01     new card #5 "Opt" owner "A" in library top 2
      0:01     new card #6 "Fog" owner "B" in library top 1
      0:01     new card #7 "Duress" owner "A" in library top 1
      0:01     #7 "Duress" control "B" by #2
      0:01     #7 "Duress" move library -> graveyard as mill by #2

  - id: replay-library/controlled-card-shuffled
    about: A shuffle ends the cards that the player owns, whoever controls them.
    covers: [replay.shuffle]
    lines: |
      0:01     new card #5 "Opt" owner "A" in library
      0:01     #5 "Opt" control "B" by #2
      0:01     "A" shuffle by #2

  - id: replay-library/token-enters
    about: A token that goes to a library adds to its size, like a card.
    covers: [replay.library-enter]
    lines: |
      0:01     new token #5 "Clue" owner "A" in battlefield types artifact by #2
      0:01     #5 "Clue" move battlefield -> library top by #2

  - id: replay-library/two-digit-leaves
    about: Position 10 is further from its end than 9, and 2 is not further than 10.
    covers: [replay.library-leave]
    lines: |
      0:01     new hidden #5 owner "A" in library top 9
      0:01     new hidden #6 owner "A" in library top 10
      0:01     new hidden #7 owner "A" in library bottom 2
      0:01     new hidden #8 owner "A" in library bottom 10
      0:01     #5 move library -> exile by #2
      0:01     #8 move library -> exile by #2

  - id: replay-library/two-digit-enters
    about: A card put tenth pushes the cards at 10 or more, and not the card at 2.
    covers: [replay.library-nth]
    lines: |
      0:01     new hidden #5 owner "A" in library top 2
      0:01     new hidden #6 owner "A" in library top 10
      0:01     #3 "Shock" move hand -> library top 10 by #2
      0:01     #1 "Bear Cub" move battlefield -> library top 9 by #2

  - id: replay-library/outside-named-library
    about: "`outside \"library\"` is no library, so a shuffle ends nothing there."
    covers: [replay.shuffle]
    lines: |
      0:01     new card #5 "Opt" owner "A" in outside "library"
      0:01     "A" shuffle by #2
      0:01     #5 "Opt" move outside "library" -> hand by #2

  - id: replay-library/last-card-and-back
    about: A library's last card leaves it, and the size counts up again from 0.
    covers: [replay.library-leave, replay.library-enter]
    scene: bare
    lines: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 1
      0:01     player "B" life 20 poison 0 library 1
      0:01   new card #1 "Opt" owner "A" in library
      0:01   new card #2 "Fog" owner "B" in library
      0:01   #1 "Opt" move library -> hand by ?
      0:01   #2 "Fog" move library -> hand by ?
      0:01   #1 "Opt" move hand -> library top by ?
