# `validate` shows no state, so these repeat replay-library with a keyframe that a wrong state fails.
cases:
  - id: validate-library/enters-second
    about: A keyframe agrees with the state that replay-library/enters-second leaves.
    covers: [replay.library-nth]
    from: replay-library/enters-second
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A" top 2
      9:58     #4 hand "B"
      9:58     #5 library "A" top 1
      9:58     #6 library "A" top 3
      9:58     #7 library "A" top 5
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/enters-third
    about: A keyframe agrees with the state that replay-library/enters-third leaves.
    covers: [replay.library-nth]
    from: replay-library/enters-third
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A" top 3
      9:58     #4 hand "B"
      9:58     #5 library "A" top 1
      9:58     #6 library "A" top 2
      9:58     #7 library "A" top 5
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/enters-under-all-known
    about: A keyframe agrees with the state that replay-library/enters-under-all-known leaves.
    covers: [replay.library-nth]
    from: replay-library/enters-under-all-known
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A" top 5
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

  - id: validate-library/enters-other-library
    about: A keyframe agrees with the state that replay-library/enters-other-library leaves.
    covers: [replay.library-owner, replay.library-end]
    from: replay-library/enters-other-library
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 51
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 library "B" top 1
      9:58     #5 library "A" top 1
      9:58     #6 library "A" top 2
      9:58     #7 library "A" top 4
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 4
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/top-to-bottom
    about: A keyframe agrees with the state that replay-library/top-to-bottom leaves.
    covers: [replay.library-owner]
    from: replay-library/top-to-bottom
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
      9:58     #5 library "A" bottom 1
      9:58     #6 library "A" top 1
      9:58     #7 library "A" top 3
      9:58     #8 library "A" bottom 2
      9:58     #9 library "A" bottom 4
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/bottom-to-top
    about: A keyframe agrees with the state that replay-library/bottom-to-top leaves.
    covers: [replay.library-owner]
    from: replay-library/bottom-to-top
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
      9:58     #6 library "A" top 3
      9:58     #7 library "A" top 5
      9:58     #8 library "A" top 1
      9:58     #9 library "A" bottom 2
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/second-to-top
    about: A keyframe agrees with the state that replay-library/second-to-top leaves.
    covers: [replay.library-owner]
    from: replay-library/second-to-top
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
      9:58     #6 library "A" top 1
      9:58     #7 library "A" top 4
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/top-to-top
    about: A keyframe agrees with the state that replay-library/top-to-top leaves.
    covers: [replay.library-owner]
    from: replay-library/top-to-top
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

  - id: validate-library/top-to-third
    about: A keyframe agrees with the state that replay-library/top-to-third leaves.
    covers: [replay.library-owner, replay.library-nth]
    from: replay-library/top-to-third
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
      9:58     #5 library "A" top 3
      9:58     #6 library "A" top 1
      9:58     #7 library "A" top 4
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/unplaced-to-top
    about: A keyframe agrees with the state that replay-library/unplaced-to-top leaves.
    covers: [replay.library-owner, replay.library-leave-unknown]
    from: replay-library/unplaced-to-top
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
      9:58     #5 library "A"
      9:58     #6 library "A"
      9:58     #7 library "A"
      9:58     #8 library "A"
      9:58     #9 library "A"
      9:58     #10 library "A" top 1
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/top-to-unplaced
    about: A keyframe agrees with the state that replay-library/top-to-unplaced leaves.
    covers: [replay.library-owner, replay.library-enter]
    from: replay-library/top-to-unplaced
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

  - id: validate-library/top-to-random-bottom
    about: A keyframe agrees with the state that replay-library/top-to-random-bottom leaves.
    covers: [replay.library-owner, replay.library-end]
    from: replay-library/top-to-random-bottom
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
      9:58     #5 library "A"
      9:58     #6 library "A" top 1
      9:58     #7 library "A" top 3
      9:58     #8 library "A" bottom 2
      9:58     #9 library "A" bottom 4
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/top-untracked
    about: A keyframe agrees with the state that replay-library/top-untracked leaves.
    covers: [replay.end]
    from: replay-library/top-untracked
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
      9:58     #6 library "A" top 2
      9:58     #7 library "A" top 4
      9:58     #8 library "A" bottom 1
      9:58     #9 library "A" bottom 3
      9:58     #10 library "A"
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/shuffled
    about: A keyframe agrees with the state that replay-library/shuffled leaves.
    covers: [replay.shuffle]
    from: replay-library/shuffled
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
      9:58     #11 library "B" top 3
      9:58     #12 library "B" bottom 2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/other-shuffled
    about: A keyframe agrees with the state that replay-library/other-shuffled leaves.
    covers: [replay.shuffle]
    from: replay-library/other-shuffled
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
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/searched-and-seen
    about: A keyframe agrees with the state that replay-library/searched-and-seen leaves.
    covers: [replay.no-effect]
    from: replay-library/searched-and-seen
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
