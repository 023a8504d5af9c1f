scene: main
cases:
  - id: check-07/unchanged
    about: A turn's keyframe lists the four objects, and both players' figures.
    covers: [check.keyframe-missing, check.keyframe-extra, check.keyframe-order, check.keyframe-player]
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

  - id: check-07/players-in-other-order
    about: The players' entries may come in either order.
    covers: [check.keyframe-player]
    from: check-07/unchanged
    replace: |
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
    with: |
      0:01     player "B" life 20 poison 0 library 50
      0:01     player "A" life 20 poison 0 library 40

  - id: check-07/clocks-not-compared
    about: A player's clock is no part of the comparison.
    covers: [check.keyframe-player]
    from: check-07/unchanged
    replace: "library 40"
    with: "library 40 clock 12:30"

  - id: check-07/round-clock-not-compared
    about: The round's clock is no part of the comparison.
    covers: [check.keyframe-extra]
    from: check-07/unchanged
    replace: |
      0:01     player "B" life 20 poison 0 library 50
    with: |
      0:01     player "B" life 20 poison 0 library 50
      0:01     round-clock 45:00

  - id: check-07/figures
    about: A keyframe has the figures that the lines before it gave.
    covers: [check.keyframe-player]
    lines: |
      0:01     "A" life 20 -> -3 by #2
      0:01     "B" poison 0 -> 4 by #1
      0:01     "B" counters "energy" 0 -> 5 by #2
      0:01     "B" counters "rad" 0 -> 6 by #2
      0:01     "A" counters "ticket" 0 -> 1 by #1
      0:01     "A" counters "ticket" 1 -> 0 by #1
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life -3 poison 0 library 40
      0:02     player "B" life 20 poison 4 library 50 counters "energy" 5 counters "rad" 6
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-07/night
    about: A keyframe says that it is night.
    covers: [check.keyframe-day-night]
    lines: |
      0:01     night by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     night
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-07/day
    about: A keyframe says that it is day, after its objects.
    covers: [check.keyframe-day-night]
    lines: |
      0:01     day by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     day
      0:02   upkeep

  - id: check-07/unlisted
    about: Abilities, cards outside the game, ended objects and spent mana leave no trace in a keyframe.
    covers: [check.keyframe-extra, check.keyframe-stack, check.keyframe-pools, replay.listed]
    lines: |
      0:01     new ability #5 mana of #1 "Bear Cub" ? controller "A"
      0:01     "A" add {G} by #5
      0:01     "A" pay {G} by cost:#3
      0:01     new card #6 "Opt" owner "A" in outside "sideboard"
      0:01     new effect #7 of #2 "Crusade" ? controller "B" by #2
      0:01     #7 cease by rule:duration
      0:01     new hidden #8 owner "B" in library
      0:01     "B" shuffle by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: check-07/past-nine
    about: IDs rise as numbers, with effects in their places among the objects.
    covers: [check.keyframe-order]
    lines: |
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:01     new hidden #6 owner "B" in hand
      0:01     new hidden #7 owner "B" in hand
      0:01     new hidden #8 owner "B" in hand
      0:01     new hidden #9 owner "B" in hand
      0:01     new hidden #10 owner "B" in hand
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 effect of #2 "Crusade" ? controller "B"
      0:02     #6 hand "B"
      0:02     #7 hand "B"
      0:02     #8 hand "B"
      0:02     #9 hand "B"
      0:02     #10 hand "B"
      0:02   upkeep

  - id: check-07/in-mid-turn
    about: A keyframe between two steps is compared too.
    covers: [check.keyframe-player]
    lines: |
      0:01     "B" life 20 -> 18 by #1
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 18 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   end

  - id: check-07/second-in-pregame
    about: The pregame's first keyframe is taken as it is, and its second is compared.
    covers: [validate.first-keyframe, check.keyframe-player]
    scene: bare
    lines: |
      0:01   "A" keep
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02   "B" keep

  - id: check-07/first-is-not-compared
    about: The first keyframe may say anything, and the next must agree with it.
    covers: [validate.first-keyframe]
    scene: body
    lines: |
      0:01 deck "A" unknown
      0:02 pregame
      0:02   keyframe
      0:02     player "A" life 7 poison 2 library 33 counters "energy" 4
      0:02     player "B" life 20 poison 0 library 50
      0:02     night
      0:03 turn 1 "A"
      0:03   keyframe
      0:03     player "A" life 7 poison 2 library 33 counters "energy" 4
      0:03     player "B" life 20 poison 0 library 50
      0:03     night
      0:03   upkeep
      0:03     incomplete "end"
      *

  - id: check-07/straight-before-turn
    about: A keyframe that ends the pregame is compared.
    covers: [check.keyframe-player]
    scene: ending
    lines: |
      0:01   "A" keep
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:02 turn 1 "A"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02   upkeep
      0:02     incomplete "end"
      *
