# `validate` shows no state, so these repeat replay-library with a keyframe that a wrong state fails.
cases:
  - id: validate-library/new-card-between
    about: A keyframe agrees with the state that replay-library/new-card-between leaves.
    covers: [replay.new]
    from: replay-library/new-card-between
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
      9:58     #6 library "A" bottom 2
      9:58     #7 "Opt" library "A" top 1
      9:58     #8 "Fog" library "A" bottom 1
      9:58     #9 "Forest" library "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/stolen-card-goes-home
    about: A keyframe agrees with the state that replay-library/stolen-card-goes-home leaves.
    covers: [replay.library-owner, replay.entry-player]
    from: replay-library/stolen-card-goes-home
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" library "A" top 1
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 library "A" top 2
      9:58     #6 library "B" top 1
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/two-on-top
    about: A keyframe agrees with the state that replay-library/two-on-top leaves.
    covers: [replay.library-end, replay.library-leave]
    from: replay-library/two-on-top
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 42
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" exile
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A" top 2
      9:58     #4 hand "B"
      9:58     #5 library "A" top 1
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/forgotten-for-good
    about: A keyframe agrees with the state that replay-library/forgotten-for-good leaves.
    covers: [replay.library-enter, replay.library-end]
    from: replay-library/forgotten-for-good
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 42
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" library "A" top 1
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A"
      9:58     #4 hand "B"
      9:58     #5 library "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/leaver-is-not-pushed
    about: A keyframe agrees with the state that replay-library/leaver-is-not-pushed leaves.
    covers: [replay.zone-clears, replay.library-end]
    from: replay-library/leaver-is-not-pushed
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" library "A" top 1
      9:58     #4 hand "B"
      9:58     #5 hand "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/shuffle-takes-what-is-there
    about: A keyframe agrees with the state that replay-library/shuffle-takes-what-is-there leaves.
    covers: [replay.shuffle]
    from: replay-library/shuffle-takes-what-is-there
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" library "A" top 1
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #4 hand "B"
      9:58     #5 hand "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/shuffle-spares-other-zones
    about: A stack block and a keyframe agree with the state that replay-library/shuffle-spares-other-zones leaves.
    covers: [replay.shuffle]
    from: replay-library/shuffle-spares-other-zones
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #3 "Shock" controller "A"
      9:58     #3 "Shock" untracked
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #4 hand "B"
      9:58     #5 "Opt" hand "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/positions-from-keyframe
    about: A keyframe agrees with the state that replay-library/positions-from-keyframe leaves.
    covers: [replay.keyframe-objects, replay.library-end]
    from: replay-library/positions-from-keyframe
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" library "A" top 1
      9:58     #3 "Shock" library "A" top 4
      9:58     #5 library "A"
      9:58     #6 hand "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/shuffle-after-keyframe
    about: A keyframe agrees with the state that replay-library/shuffle-after-keyframe leaves.
    covers: [replay.shuffle, replay.keyframe-objects]
    from: replay-library/shuffle-after-keyframe
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #5 hand "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/size-from-keyframe
    about: A keyframe agrees with the state that replay-library/size-from-keyframe leaves.
    covers: [replay.keyframe, replay.library-nth]
    from: replay-library/size-from-keyframe
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 5
      9:58     player "B" life 20 poison 0 library 50
      9:58     #3 "Shock" library "A" top 3
      9:58     #5 library "A" bottom 2
      9:58     #6 library "A" bottom 4
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/mulligan-is-no-shuffle
    about: A keyframe agrees with the state that replay-library/mulligan-is-no-shuffle leaves.
    covers: [replay.no-effect]
    from: replay-library/mulligan-is-no-shuffle
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Opt" library "A" top 2
      9:59   incomplete "end"

  - id: validate-library/controlled-card-leaves
    about: A keyframe agrees with the state that replay-library/controlled-card-leaves leaves.
    covers: [replay.library-owner]
    from: replay-library/controlled-card-leaves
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
      9:58     #5 "Opt" library "A" top 1
      9:58     #6 "Fog" library "B" top 1
      9:58     #7 "Duress" graveyard "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/controlled-card-shuffled
    about: A keyframe agrees with the state that replay-library/controlled-card-shuffled leaves.
    covers: [replay.shuffle]
    from: replay-library/controlled-card-shuffled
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
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/below-empty-and-back
    about: A keyframe agrees with the state that replay-library/below-empty-and-back leaves.
    covers: [replay.library-leave, replay.library-enter]
    from: replay-library/below-empty-and-back
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 0
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Opt" library "A" top 1
      9:59   incomplete "end"

  - id: validate-library/token-enters
    about: A keyframe agrees with the state that replay-library/token-enters leaves.
    covers: [replay.library-enter]
    from: replay-library/token-enters
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 41
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Clue" library "A" top 1
      9:58   untap
      9:59     incomplete "end"

  - id: validate-library/same-position-stays
    about: A keyframe agrees with the state that replay-library/same-position-stays leaves.
    covers: [replay.library-leave]
    from: replay-library/same-position-stays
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
      9:58     #5 "Opt" exile
      9:58     #6 "Fog" library "A" top 2
      9:58   untap
      9:59     incomplete "end"
