# `validate` shows no state, so these repeat replay-keyframe with a keyframe that a wrong state fails.
cases:
  - id: validate-keyframe/figures
    about: A keyframe agrees with the state that replay-keyframe/figures leaves.
    covers: [replay.keyframe]
    from: replay-keyframe/figures
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 11 poison 2 library 33 counters "energy" 4
      9:58     player "B" life -5 poison 6 library 47
      9:58     night
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/neither-day-nor-night
    about: A keyframe agrees with the state that replay-keyframe/neither-day-nor-night leaves.
    covers: [replay.keyframe]
    from: replay-keyframe/neither-day-nor-night
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/empties-stack
    about: A keyframe agrees with the state that replay-keyframe/empties-stack leaves.
    covers: [replay.keyframe, replay.keyframe-ends]
    from: replay-keyframe/empties-stack
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" graveyard "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/ability-does-not-end
    about: A keyframe agrees with the state that replay-keyframe/ability-does-not-end leaves.
    covers: [replay.keyframe-ends]
    from: replay-keyframe/ability-does-not-end
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" graveyard "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/only-stack-differs
    about: A keyframe agrees with the state that replay-keyframe/only-stack-differs leaves.
    covers: [replay.keyframe, replay.keyframe-ends]
    from: replay-keyframe/only-stack-differs
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/empties-pools
    about: A keyframe agrees with the state that replay-keyframe/empties-pools leaves.
    covers: [replay.keyframe]
    from: replay-keyframe/empties-pools
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/ends-the-unlisted
    about: A keyframe agrees with the state that replay-keyframe/ends-the-unlisted leaves.
    covers: [replay.keyframe-ends]
    from: replay-keyframe/ends-the-unlisted
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #2 "Crusade" battlefield "B" types enchantment tapped
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/ends-waived-objects
    about: A keyframe agrees with the state that replay-keyframe/ends-waived-objects leaves.
    covers: [replay.keyframe-ends]
    from: replay-keyframe/ends-waived-objects
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/outside-stays
    about: A keyframe agrees with the state that replay-keyframe/outside-stays leaves.
    covers: [replay.keyframe-ends]
    from: replay-keyframe/outside-stays
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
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

  - id: validate-keyframe/unlisted-companion-stays
    about: A keyframe agrees with the state that replay-keyframe/unlisted-companion-stays leaves.
    covers: [replay.keyframe-ends]
    from: replay-keyframe/unlisted-companion-stays
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Lurrus" outside "sideboard" "A" companion
      9:59   incomplete "end"

  - id: validate-keyframe/companion-as-written
    about: A keyframe agrees with the state that replay-keyframe/companion-as-written leaves.
    covers: [replay.keyframe-objects, replay.listed]
    from: replay-keyframe/companion-as-written
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #2 "Yorion" outside "sideboard" "B" companion
      9:59   incomplete "end"

  - id: validate-keyframe/gives-fields
    about: A keyframe agrees with the state that replay-keyframe/gives-fields leaves.
    covers: [replay.keyframe-objects]
    from: replay-keyframe/gives-fields
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "B" face "Cub" types artifact creature pt 3/4 tapped attached #2 goaded "B" goaded "A" counters "oil" 5
      9:58     #2 "Crusade" exile with #1
      9:58     #3 "Shock" exile adventure "A"
      9:58     #4 library "B" bottom 6
      9:59   incomplete "end"

  - id: validate-keyframe/takes-fields-away
    about: A keyframe agrees with the state that replay-keyframe/takes-fields-away leaves.
    covers: [replay.keyframe-objects]
    from: replay-keyframe/takes-fields-away
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" graveyard "A"
      9:58     #5 "Giant // Stomp" exile
      9:58     #6 "Dawn // Dusk" battlefield "A" types land
      9:58     #7 library "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/later-checks-use-it
    about: A stack block and a keyframe agree with the state that replay-keyframe/later-checks-use-it leaves.
    covers: [replay.keyframe-objects]
    from: replay-keyframe/later-checks-use-it
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #3 "Shock" controller "A"
      9:58     #3 "Shock" untracked
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 4/5 counters "oil" 6
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/revives
    about: A keyframe agrees with the state that replay-keyframe/revives leaves.
    covers: [replay.keyframe-objects]
    from: replay-keyframe/revives
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #3 "Shock" graveyard "A"
      9:58     #5 effect of #2 "Crusade" ? controller "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/effect-fields
    about: A keyframe agrees with the state that replay-keyframe/effect-fields leaves.
    covers: [replay.keyframe-objects]
    from: replay-keyframe/effect-fields
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #5 effect of #1 "Bear Cub" "Scry 1." controller "A"
      9:59   incomplete "end"

  - id: validate-keyframe/effect-text-unknown
    about: A keyframe agrees with the state that replay-keyframe/effect-text-unknown leaves.
    covers: [replay.keyframe-objects]
    from: replay-keyframe/effect-text-unknown
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #5 effect of #2 "Crusade" ? controller "B"
      9:59   incomplete "end"

  - id: validate-keyframe/owner-stays
    about: A keyframe agrees with the state that replay-keyframe/owner-stays leaves.
    covers: [replay.keyframe-keeps]
    from: replay-keyframe/owner-stays
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #3 "Shock" hand "A"
      9:58     #4 graveyard "B"
      9:59   incomplete "end"

  - id: validate-keyframe/controller-is-not-owner
    about: A keyframe agrees with the state that replay-keyframe/controller-is-not-owner leaves.
    covers: [replay.keyframe-keeps]
    from: replay-keyframe/controller-is-not-owner
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" graveyard "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/controller-stays-unwritten
    about: A keyframe agrees with the state that replay-keyframe/controller-stays-unwritten leaves.
    covers: [replay.keyframe-keeps]
    from: replay-keyframe/controller-stays-unwritten
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "B" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/player-controls-only-permanents
    about: A keyframe agrees with the state that replay-keyframe/player-controls-only-permanents leaves.
    covers: [replay.keyframe-keeps]
    from: replay-keyframe/player-controls-only-permanents
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #3 "Shock" battlefield "A" types ?
      9:58     #4 battlefield "B" types ?
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/emblem-keeps-text
    about: A keyframe agrees with the state that replay-keyframe/emblem-keeps-text leaves.
    covers: [replay.keyframe-keeps]
    from: replay-keyframe/emblem-keeps-text
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #6 command "A" emblem "Draw a card."
      9:59   incomplete "end"

  - id: validate-keyframe/emblem-takes-text
    about: A keyframe agrees with the state that replay-keyframe/emblem-takes-text leaves.
    covers: [replay.keyframe-objects]
    from: replay-keyframe/emblem-takes-text
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #6 command "A" emblem "Scry 1."
      9:59   incomplete "end"

  - id: validate-keyframe/last-lines-of-block
    about: A keyframe agrees with the state that replay-keyframe/last-lines-of-block leaves.
    covers: [replay.keyframe]
    from: replay-keyframe/last-lines-of-block
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 13 poison 0 library 40
      9:58     player "B" life 12 poison 0 library 50
      9:58     day
      9:58     #3 "Shock" graveyard "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-keyframe/figures-of-zero
    about: A keyframe agrees with the state that replay-keyframe/figures-of-zero leaves.
    covers: [replay.keyframe]
    from: replay-keyframe/figures-of-zero
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 0 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:59   incomplete "end"

  - id: validate-keyframe/emblem-text-emptied
    about: A keyframe agrees with the state that replay-keyframe/emblem-text-emptied leaves.
    covers: [replay.keyframe-objects]
    from: replay-keyframe/emblem-text-emptied
    replace: '9:59   incomplete "end"'
    with: |-
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #6 command "A" emblem ""
      9:59   incomplete "end"

  - id: validate-keyframe/id-is-prefix
    about: A keyframe agrees with the state that replay-keyframe/id-is-prefix leaves.
    covers: [replay.keyframe-ends]
    from: replay-keyframe/id-is-prefix
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 3 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 hand "B"
      9:58     #6 hand "B"
      9:58     #7 hand "B"
      9:58     #8 hand "B"
      9:58     #9 hand "B"
      9:58     #10 hand "A"
      9:58   untap
      9:59     incomplete "end"
