scene: main
cases:
  - id: outside-label/line-feed
    about: A zone whose label contains a line feed is outside the game, so the state does not list the card in it.
    covers: [token.zone, replay.listed]
    lines: |
      0:01     new card #5 "Opt" owner "A" in outside "side\nboard"
