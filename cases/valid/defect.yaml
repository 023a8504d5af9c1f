scene: main
cases:
  - id: defect/counter-named-constructor
    about: A counter may be named `constructor`, on an object or a player.
    covers: [defect.counter-named-constructor]
    lines: |
      0:01     #1 "Bear Cub" counters "constructor" 0 -> 1 by #2
      0:01     "B" counters "constructor" 0 -> 2 by #2

  - id: defect/plain-tag
    about: A tag's value may be two words.
    covers: [tag.form]
    tags: |
      [Event "Round one"]

  - id: defect/line-separator-in-tag
    about: A tag's value may hold U+2028.
    covers: [defect.line-separator-in-tag]
    from: defect/plain-tag
    replace: "Round one"
    with: "Round\u2028one"

  - id: defect/player-named-proto-spends
    about: A player named `__proto__` adds mana and spends it before the next step.
    covers: [defect.player-named-proto]
    scene: body
    tags: |
      [Player2 "__proto__"]
    lines: |
      0:01 deck "A" unknown
      0:02 pregame
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "__proto__" life 20 poison 0 library 50
      0:03 turn 1 "A"
      0:03   keyframe
      0:03     player "A" life 20 poison 0 library 40
      0:03     player "__proto__" life 20 poison 0 library 50
      0:03   upkeep
      0:03     "__proto__" add {G} by ?
      0:03     "__proto__" lose-mana {G} by rule:empty-pool
      0:03   draw
      0:03     incomplete "end"
      *

  - id: defect/known-player-pays
    about: A player of the game pays mana.
    covers: [check.player]
    lines: |
      0:01     "A" add {G} by #1
      0:01     "A" pay {G} by cost:#3

  - id: defect/stale-after-first-keyframe
    about: The line straight after the first keyframe starts from that keyframe's life.
    covers: [defect.stale-after-first-keyframe]
    scene: bare
    lines: |
      0:01   "A" life 20 -> 18 by ?

  - id: defect/stale-after-resync
    about: The step straight after a keyframe that ends a suspension finds the pools empty.
    covers: [defect.stale-after-resync]
    lines: |
      0:01     incomplete "gap"
      0:01     "A" add {G} by ?
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: defect/counter-named-proto
    about: A counter may be named `__proto__`, on an object or a player.
    covers: [defect.counter-named-proto]
    lines: |
      0:01     #1 "Bear Cub" counters "__proto__" 0 -> 1 by #2
      0:01     "B" counters "__proto__" 0 -> 2 by #2

  - id: defect/two-keyframes
    about: The first of two keyframes in a row gives the state, and the second agrees with it.
    covers: [defect.two-keyframes]
    scene: bare
    lines: |
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50

  - id: defect/copy-keeps-name
    about: A `?` card that a keyframe lists under a copied name has no name again when it leaves the battlefield.
    covers: [defect.copy-keeps-name]
    lines: |
      0:01     new card #5 ? owner "A" in battlefield types enchantment src arena:1
      0:01     #5 become-copy #2 "Crusade" by #5
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 "Crusade" battlefield "A" types enchantment
      0:02   upkeep
      0:02     #5 "Crusade" move battlefield -> hand by ?
      0:02     #5 reveal by ?
