# `validate` shows no state, so these repeat replay-library with a keyframe that a wrong state fails.
cases:
  - id: validate-library/known-positions
    about: A keyframe agrees with the state that replay-library/known-positions leaves.
    covers: [replay.new, replay.state]
    from: replay-library/known-positions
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
      9:58     #5 library "A" top 1
      9:58     #6 library "A" top 2
      9:58     #7 library "A" top 4
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/top-leaves
    about: A keyframe agrees with the state that replay-library/top-leaves leaves.
    covers: [replay.library-leave]
    from: replay-library/top-leaves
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
      9:58     #6 library "A" top 1
      9:58     #7 library "A" top 3
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/second-leaves
    about: A keyframe agrees with the state that replay-library/second-leaves leaves.
    covers: [replay.library-leave]
    from: replay-library/second-leaves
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
      9:58     #6 hand "A"
      9:58     #7 library "A" top 3
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/deepest-leaves
    about: A keyframe agrees with the state that replay-library/deepest-leaves leaves.
    covers: [replay.library-leave]
    from: replay-library/deepest-leaves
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
      9:58     #6 library "A" top 2
      9:58     #7 hand "A"
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/bottom-leaves
    about: A keyframe agrees with the state that replay-library/bottom-leaves leaves.
    covers: [replay.library-leave]
    from: replay-library/bottom-leaves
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
      9:58     #6 library "A" top 2
      9:58     #7 library "A" top 4
      9:58     #8 graveyard "A"
      9:58     #9 library "A" bottom 2
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/third-from-bottom-leaves
    about: A keyframe agrees with the state that replay-library/third-from-bottom-leaves leaves.
    covers: [replay.library-leave]
    from: replay-library/third-from-bottom-leaves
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
      9:58     #6 library "A" top 2
      9:58     #7 library "A" top 4
      9:58     #8 library "A" bottom 1
      9:58     #9 graveyard "A"
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/top-drawn
    about: A keyframe agrees with the state that replay-library/top-drawn leaves.
    covers: [replay.library-leave]
    from: replay-library/top-drawn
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
      9:58     #5 hand "A"
      9:58     #6 library "A" top 1
      9:58     #7 library "A" top 3
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/top-cast
    about: A stack block and a keyframe agree with the state that replay-library/top-cast leaves.
    covers: [replay.library-leave, replay.play-cast]
    from: replay-library/top-cast
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #5 controller "A"
      9:58     #5 untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 39
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #6 library "A" top 1
      9:58     #7 library "A" top 3
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/top-played
    about: A keyframe agrees with the state that replay-library/top-played leaves.
    covers: [replay.library-leave, replay.play-cast]
    from: replay-library/top-played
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
      9:58     #5 battlefield "A" types land
      9:58     #6 library "A" top 1
      9:58     #7 library "A" top 3
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/unplaced-leaves
    about: A keyframe agrees with the state that replay-library/unplaced-leaves leaves.
    covers: [replay.library-leave-unknown]
    from: replay-library/unplaced-leaves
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
      9:58     #5 library "A"
      9:58     #6 library "A"
      9:58     #7 library "A"
      9:58     #8 library "A"
      9:58     #9 library "A"
      9:58     #10 hand "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/unplaced-cast
    about: A stack block and a keyframe agree with the state that replay-library/unplaced-cast leaves.
    covers: [replay.library-leave-unknown]
    from: replay-library/unplaced-cast
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #10 controller "A"
      9:58     #10 untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 39
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 library "A"
      9:58     #6 library "A"
      9:58     #7 library "A"
      9:58     #8 library "A"
      9:58     #9 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/unplaced-discarded
    about: A keyframe agrees with the state that replay-library/unplaced-discarded leaves.
    covers: [replay.library-leave-unknown]
    from: replay-library/unplaced-discarded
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
      9:58     #5 library "A"
      9:58     #6 library "A"
      9:58     #7 library "A"
      9:58     #8 library "A"
      9:58     #9 library "A"
      9:58     #10 graveyard "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/enters-unplaced
    about: A keyframe agrees with the state that replay-library/enters-unplaced leaves.
    covers: [replay.library-enter]
    from: replay-library/enters-unplaced
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A"
      9:58     #4 hand "B"
      9:58     #5 library "A"
      9:58     #6 library "A"
      9:58     #7 library "A"
      9:58     #8 library "A"
      9:58     #9 library "A"
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/enters-top
    about: A keyframe agrees with the state that replay-library/enters-top leaves.
    covers: [replay.library-end]
    from: replay-library/enters-top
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
      9:58     #5 library "A" top 2
      9:58     #6 library "A" top 3
      9:58     #7 library "A" top 5
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/enters-bottom
    about: A keyframe agrees with the state that replay-library/enters-bottom leaves.
    covers: [replay.library-end]
    from: replay-library/enters-bottom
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
      9:58     #5 library "A" top 1
      9:58     #6 library "A" top 2
      9:58     #7 library "A" top 4
      9:58     #8 library "A" bottom 2
      9:58     #9 library "A" bottom 4
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/enters-bottom-at-random
    about: A keyframe agrees with the state that replay-library/enters-bottom-at-random leaves.
    covers: [replay.library-end]
    from: replay-library/enters-bottom-at-random
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A"
      9:58     #4 hand "B"
      9:58     #5 library "A" top 1
      9:58     #6 library "A" top 2
      9:58     #7 library "A" top 4
      9:58     #8 library "A" bottom 2
      9:58     #9 library "A" bottom 4
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"
