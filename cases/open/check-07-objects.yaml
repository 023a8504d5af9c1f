cases:
  - id: check-07-objects/emblem-needless
    about: A card's entry has an emblem's text.
    covers: [open.emblem-text-on-card]
    decisions: ["S0001.1"]
    from: check-07-objects/plain
    replace: '#7 "Kenrith" command'
    with: '#7 "Kenrith" command emblem "Draw a card."'
