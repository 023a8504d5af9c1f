scene: main
cases:
  - id: check-15/hidden
    about: A hidden card is identified, though it has changed zone since it was introduced.
    covers: [check.identify]
    lines: |
      0:01     new card #5 ? owner "B" in hand
      0:01     new token #6 ? owner "A" in battlefield types creature pt 2/2 by #1
      0:01     new copy #7 of #6 ? owner "A" in battlefield types creature pt 2/2 by #1
      0:01     new ability #8 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     new effect #9 of #2 "Crusade" ? controller "B" by #2
      0:01     new emblem #10 ? owner "A" by #1
      0:01     #4 move hand -> exile by #2
      0:01     #4 identify "Opt"

  - id: check-15/once
    about: A hidden card is identified once.
    covers: [check.identify]
    lines: |
      0:01     #4 identify "Opt"

  - id: check-15/as-unknown
    about: A hidden card is identified as `?`.
    covers: [check.identify]
    decisions: ["0048.1"]
    lines: |
      0:01     #4 identify ? src arena:75000

  - id: check-15/after-keyframe
    about: A card is still hidden after a keyframe lists it.
    covers: [check.identify, replay.keyframe-objects]
    lines: |
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep
      0:01     #4 identify "Opt"

  - id: check-15/after-being-a-copy
    about: A hidden permanent that was a copy is hidden again once it has left.
    covers: [check.identify, replay.zone-name]
    lines: |
      0:01     #4 move hand -> battlefield types creature pt 2/2 by #2
      0:01     #4 become-copy #1 "Bear Cub" by #2
      0:01     #4 "Bear Cub" move battlefield -> graveyard by #2
      0:01     #4 identify "Opt"

  - id: check-15/unknown-then-moved
    about: A card that was identified as `?` changes zone.
    covers: [check.identify]
    lines: |
      0:01     #4 identify ?
      0:01     #4 move hand -> graveyard by #2
      0:02     #4 reveal by #2

  - id: check-15/hidden-and-unknown-after-keyframe
    about: A hidden card can still be identified after a keyframe.
    covers: [check.identify]
    scene: bare
    lines: |
      0:01   new hidden #1 owner "B" in hand
      0:01   new card #2 ? owner "B" in hand
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 hand "B"
      0:02     #2 hand "B"
      0:03   #1 identify "Opt"

  - id: check-15/identified-as-empty
    about: A hidden card may be identified with the empty name.
    covers: [check.identify]
    lines: |
      0:01     #4 identify ""
      0:01     #4 "" reveal by #2

  - id: check-15/hidden-copy
    about: A hidden permanent that has become a copy goes by the copied name.
    covers: [replay.become-copy, check.name]
    lines: |
      0:01     #4 move hand -> battlefield types creature pt 2/2 by #2
      0:01     #4 become-copy #1 "Bear Cub" by #2
      0:01     #4 "Bear Cub" tap by #2
