parses: true
cases:
  - id: check-13/draw-unplaced-card
    about: A card with no position is drawn past the known top card.
    covers: [check.top-card]
    from: check-13/draw-top
    replace: "#5 move"
    with: "#6 move"
    check: 13

  - id: check-13/draw-second-card
    about: The second card is drawn past the known top card.
    covers: [check.top-card]
    from: check-13/draw-top
    replace: "#5 move"
    with: "#7 move"
    check: 13

  - id: check-13/draw-bottom-card
    about: The bottom card is drawn past the known top card.
    covers: [check.top-card]
    from: check-13/draw-top
    replace: "#5 move"
    with: "#8 move"
    check: 13

  - id: check-13/draw-past-risen-card
    about: A second draw passes over the card that rose to the top.
    covers: [check.top-card, replay.library-leave]
    from: check-13/draw-top
    replace: |
      0:01     #5 move library -> hand as draw by rule:draw
    with: |
      0:01     #5 move library -> hand as draw by rule:draw
      0:01     #6 move library -> hand as draw by #2
    check: 13

  - id: check-13/mill-past-top
    about: A card is milled past the second player's known top card.
    covers: [check.top-card]
    from: check-13/mill-top
    replace: "#6 move"
    with: "#5 move"
    check: 13

  - id: check-13/top-of-same-library
    about: The known top card is in the library that is drawn from.
    covers: [check.top-card]
    from: check-13/top-of-other-library
    replace: '#5 owner "B"'
    with: '#5 owner "A"'
    problems: [{check: 13, at: "#6 move library -> hand as draw by rule:draw"}]

  - id: check-13/second-draw-past-top
    about: A draw of an unplaced card made the second card the top, and the next passes over it.
    covers: [check.top-card, replay.library-leave-unknown]
    from: check-13/top-unknown
    replace: |
      0:01     #7 move library -> hand as draw by rule:draw
    with: |
      0:01     #7 move library -> hand as draw by rule:draw
      0:01     #6 move library -> hand as draw by #2
    check: 13

  - id: check-13/put-on-top
    about: A card that was put on top is passed over.
    covers: [check.top-card, replay.library-end]
    from: check-13/put-on-bottom
    replace: "library bottom"
    with: "library top"
    problems: [{check: 13, at: "#5 move library -> hand as draw by rule:draw"}]

  - id: check-13/top-outlasts-other-shuffle
    about: The other player's shuffle leaves the top card known.
    covers: [check.top-card, replay.shuffle]
    from: check-13/top-shuffled-away
    replace: '"A" shuffle'
    with: '"B" shuffle'
    problems: [{check: 13, at: "#6 move library -> hand as draw by rule:draw"}]

  - id: check-13/draw-past-top-from-keyframe
    about: A draw passes over the card that a keyframe put on top.
    covers: [check.top-card, replay.keyframe-objects]
    from: check-13/top-from-keyframe
    replace: '#3 "Shock" move'
    with: "#5 move"
    check: 13

  - id: check-13/passed-over-to-exile
    about: A mill passes over the top card, though it goes to exile.
    covers: [check.top-card]
    from: check-13/milled-to-exile
    replace: '#5 "Opt" move'
    with: '#6 "Fog" move'
    check: 13
