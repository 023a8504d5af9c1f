scene: resync
cases:
  - id: keyframe-permanent/every-clause
    about: A permanent's entry has every clause that goes with the battlefield.
    covers: [statement.keyframe-object]
    lines: |
      0:01     #1 "Bear Cub" battlefield "A" face "Bear Cub" types artifact creature pt 4/-1 tapped attached #2 goaded "B"
      0:01     #2 "Crusade" battlefield "B" types enchantment

  - id: keyframe-permanent/goaded-and-counters
    about: An entry lists its goads and then its counters.
    covers: [statement.keyframe-object, clause.counters, token.counter]
    lines: |
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 3/3 goaded "B" counters "+1/+1" 1

  - id: keyframe-permanent/several-goads-and-counters
    about: An entry may list several goads and several counters.
    covers: [statement.keyframe-object, clause.counters, token.counter]
    lines: |
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 3/3 goaded "B" goaded "A" counters "+1/+1" 1 counters "stun" 2

  - id: keyframe-permanent/unknown-types-and-pt
    about: An entry's types and its power and toughness may be `?`.
    covers: [statement.keyframe-object, token.pt-value, token.types]
    lines: |
      0:01     #1 "Bear Cub" battlefield "A" types creature pt ?
      0:01     #2 "Crusade" battlefield "B" types ?
