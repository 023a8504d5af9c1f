# `validate` shows no state, so these repeat replay-library with a keyframe that a wrong state fails.
cases:
  - id: validate-library/top-unknown
    about: A keyframe agrees with the state that replay-library/top-unknown leaves.
    covers: [replay.new]
    from: replay-library/top-unknown
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 library "A" top 2
      9:58     #6 library "A" top 5
      9:58     #7 library "A" bottom 2
      9:58     #8 library "A"
      9:58     #9 library "B" top 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/unplaced-drawn
    about: A keyframe agrees with the state that replay-library/unplaced-drawn leaves.
    covers: [replay.library-leave-unknown]
    from: replay-library/unplaced-drawn
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 39
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 library "A" top 1
      9:58     #6 library "A" top 4
      9:58     #7 library "A" bottom 2
      9:58     #8 hand "A"
      9:58     #9 library "B" top 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/unplaced-milled
    about: A keyframe agrees with the state that replay-library/unplaced-milled leaves.
    covers: [replay.library-leave-unknown]
    from: replay-library/unplaced-milled
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 39
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 library "A" top 1
      9:58     #6 library "A" top 4
      9:58     #7 library "A" bottom 2
      9:58     #8 graveyard "A"
      9:58     #9 library "B" top 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/placed-drawn
    about: A keyframe agrees with the state that replay-library/placed-drawn leaves.
    covers: [replay.library-leave]
    from: replay-library/placed-drawn
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 39
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 library "A" top 2
      9:58     #6 hand "A"
      9:58     #7 library "A" bottom 2
      9:58     #8 library "A"
      9:58     #9 library "B" top 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/bottom-counted-milled
    about: A keyframe agrees with the state that replay-library/bottom-counted-milled leaves.
    covers: [replay.library-leave]
    from: replay-library/bottom-counted-milled
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 39
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 library "A" top 2
      9:58     #6 library "A" top 5
      9:58     #7 graveyard "A"
      9:58     #8 library "A"
      9:58     #9 library "B" top 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/drawn-from-elsewhere
    about: A keyframe agrees with the state that replay-library/drawn-from-elsewhere leaves.
    covers: [replay.library-leave-unknown]
    from: replay-library/drawn-from-elsewhere
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" hand "A"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 library "A" top 2
      9:58     #6 library "A" top 5
      9:58     #7 library "A" bottom 2
      9:58     #8 library "A"
      9:58     #9 library "B" top 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/near-bottom
    about: A keyframe agrees with the state that replay-library/near-bottom leaves.
    covers: [replay.new]
    from: replay-library/near-bottom
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 library "A" bottom 2
      9:58     #6 library "A" bottom 3
      9:58     #7 library "A" bottom 4
      9:58     #8 library "A" bottom 5
      9:58     #9 library "B" bottom 20
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/nth-among-bottom-cards
    about: A keyframe agrees with the state that replay-library/nth-among-bottom-cards leaves.
    covers: [replay.library-nth]
    from: replay-library/nth-among-bottom-cards
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A" top 38
      9:58     #4 hand "B"
      9:58     #5 library "A" bottom 2
      9:58     #6 library "A" bottom 3
      9:58     #7 library "A" bottom 5
      9:58     #8 library "A" bottom 6
      9:58     #9 library "B" bottom 20
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/nth-just-above-bottom-cards
    about: A keyframe agrees with the state that replay-library/nth-just-above-bottom-cards leaves.
    covers: [replay.library-nth]
    from: replay-library/nth-just-above-bottom-cards
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A" top 36
      9:58     #4 hand "B"
      9:58     #5 library "A" bottom 2
      9:58     #6 library "A" bottom 3
      9:58     #7 library "A" bottom 4
      9:58     #8 library "A" bottom 5
      9:58     #9 library "B" bottom 20
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/nth-at-size
    about: A keyframe agrees with the state that replay-library/nth-at-size leaves.
    covers: [replay.library-nth]
    from: replay-library/nth-at-size
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A" top 40
      9:58     #4 hand "B"
      9:58     #5 library "A" bottom 3
      9:58     #6 library "A" bottom 4
      9:58     #7 library "A" bottom 5
      9:58     #8 library "A" bottom 6
      9:58     #9 library "B" bottom 20
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/nth-within-library
    about: A keyframe agrees with the state that replay-library/nth-within-library leaves.
    covers: [replay.library-nth, replay.library-owner]
    from: replay-library/nth-within-library
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 library "A" top 38
      9:58     #6 library "A" bottom 2
      9:58     #7 library "A" bottom 4
      9:58     #8 library "A" bottom 5
      9:58     #9 library "B" bottom 20
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/nth-by-owners-size
    about: A keyframe agrees with the state that replay-library/nth-by-owners-size leaves.
    covers: [replay.library-nth, replay.library-owner]
    from: replay-library/nth-by-owners-size
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 51
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 library "B" top 32
      9:58     #5 library "A" bottom 2
      9:58     #6 library "A" bottom 3
      9:58     #7 library "A" bottom 4
      9:58     #8 library "A" bottom 5
      9:58     #9 library "B" bottom 21
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/nth-short-of-owners-card
    about: A keyframe agrees with the state that replay-library/nth-short-of-owners-card leaves.
    covers: [replay.library-nth, replay.library-owner]
    from: replay-library/nth-short-of-owners-card
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 51
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 library "B" top 31
      9:58     #5 library "A" bottom 2
      9:58     #6 library "A" bottom 3
      9:58     #7 library "A" bottom 4
      9:58     #8 library "A" bottom 5
      9:58     #9 library "B" bottom 20
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/top-over-whole-library
    about: A keyframe agrees with the state that replay-library/top-over-whole-library leaves.
    covers: [replay.library-end]
    from: replay-library/top-over-whole-library
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A" top 1
      9:58     #4 hand "B"
      9:58     #5 library "A" bottom 40
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/bottom-under-whole-library
    about: A keyframe agrees with the state that replay-library/bottom-under-whole-library leaves.
    covers: [replay.library-end]
    from: replay-library/bottom-under-whole-library
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A" bottom 1
      9:58     #4 hand "B"
      9:58     #5 library "A" top 40
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/only-same-end-closes
    about: A keyframe agrees with the state that replay-library/only-same-end-closes leaves.
    covers: [replay.library-leave]
    from: replay-library/only-same-end-closes
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 39
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 exile
      9:58     #6 library "A" bottom 35
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/two-digit-leaves
    about: A keyframe agrees with the state that replay-library/two-digit-leaves leaves.
    covers: [replay.library-leave]
    from: replay-library/two-digit-leaves
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 38
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 exile
      9:58     #6 library "A" top 9
      9:58     #7 library "A" bottom 2
      9:58     #8 exile
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/two-digit-enters
    about: A keyframe agrees with the state that replay-library/two-digit-enters leaves.
    covers: [replay.library-nth]
    from: replay-library/two-digit-enters
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 42
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" library "A" top 9
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A" top 11
      9:58     #4 hand "B"
      9:58     #5 library "A" top 2
      9:58     #6 library "A" top 12
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/outside-named-library
    about: A keyframe agrees with the state that replay-library/outside-named-library leaves.
    covers: [replay.shuffle]
    from: replay-library/outside-named-library
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Opt" hand "A"
      9:58   untap
      9:59     incomplete "end"
