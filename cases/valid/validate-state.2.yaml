# `validate` shows no state, so these repeat replay-state with a keyframe that a wrong state fails.
cases:
  - id: validate-state/opposite-counters-stay
    about: A keyframe agrees with the state that replay-state/opposite-counters-stay leaves.
    covers: [replay.counters, replay.no-effect]
    from: replay-state/opposite-counters-stay
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 counters "+1/+1" 3 counters "-1/-1" 1
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/objects-in-id-order
    about: A keyframe agrees with the state that replay-state/objects-in-id-order leaves.
    covers: [replay.state]
    from: replay-state/objects-in-id-order
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" graveyard "A"
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 hand "A"
      9:58     #6 hand "A"
      9:58     #7 effect of #2 "Crusade" ? controller "B"
      9:58     #8 hand "A"
      9:58     #9 graveyard "A"
      9:58     #10 hand "A"
      9:58     #11 hand "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/owner-in-private-zones
    about: A keyframe agrees with the state that replay-state/owner-in-private-zones leaves.
    covers: [replay.entry-player]
    from: replay-state/owner-in-private-zones
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" hand "A"
      9:58     #2 "Crusade" graveyard "B"
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/unknown-name
    about: A keyframe agrees with the state that replay-state/unknown-name leaves.
    covers: [replay.new, replay.state]
    from: replay-state/unknown-name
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
      9:58     #5 graveyard "B"
      9:58     #6 battlefield "A" types ?
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/entering-clauses
    about: A keyframe agrees with the state that replay-state/entering-clauses leaves.
    covers: [replay.new]
    from: replay-state/entering-clauses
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
      9:58     #5 "Dawn // Dusk" battlefield "B" face "Dusk" types land tapped
      9:58     #6 "Soldier" battlefield "A" types artifact creature pt 1/3 tapped
      9:58     #7 "Knight" battlefield "B" types creature pt 4/5
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/copy-takes-nothing-else
    about: A keyframe agrees with the state that replay-state/copy-takes-nothing-else leaves.
    covers: [replay.new]
    from: replay-state/copy-takes-nothing-else
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 tapped counters "oil" 1
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Bear Cub" battlefield "B" types ?
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/emblems
    about: A keyframe agrees with the state that replay-state/emblems leaves.
    covers: [replay.new-zone, replay.entry-player]
    from: replay-state/emblems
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
      9:58     #5 command "B" emblem "Draw a card."
      9:58     #6 command "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/emblem-under-controller
    about: A keyframe agrees with the state that replay-state/emblem-under-controller leaves.
    covers: [replay.entry-player, replay.sets-object]
    from: replay-state/emblem-under-controller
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
      9:58     #5 command "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/emblem-elsewhere
    about: A keyframe agrees with the state that replay-state/emblem-elsewhere leaves.
    covers: [replay.entry-player]
    from: replay-state/emblem-elsewhere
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
      9:58     #5 exile
      9:58     #6 ante
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/others-in-command-zone
    about: A keyframe agrees with the state that replay-state/others-in-command-zone leaves.
    covers: [replay.entry-player]
    from: replay-state/others-in-command-zone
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
      9:58     #5 command
      9:58     #6 "Dungeon" command
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/effects
    about: A keyframe agrees with the state that replay-state/effects leaves.
    covers: [replay.new-zone, replay.state]
    from: replay-state/effects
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
      9:58     #5 effect of #1 "Bear Cub" "Gain 1 life." controller "B"
      9:58     #6 effect of #4 ? controller "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/effect-with-current-names
    about: A keyframe agrees with the state that replay-state/effect-with-current-names leaves.
    covers: [replay.state]
    from: replay-state/effect-with-current-names
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Crusade" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #4 "Fog" hand "B"
      9:58     #5 effect of #4 "Fog" ? controller "B"
      9:58     #6 effect of #1 "Crusade" ? controller "A"
      9:58     #7 effect of #3 "Shock" ? controller "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/effect-changes-controller
    about: A keyframe agrees with the state that replay-state/effect-changes-controller leaves.
    covers: [replay.sets-object]
    from: replay-state/effect-changes-controller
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
      9:58     #5 effect of #2 "Crusade" ? controller "A"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/abilities-unlisted
    about: A stack block and a keyframe agree with the state that replay-state/abilities-unlisted leaves.
    covers: [replay.listed, replay.new-zone]
    from: replay-state/abilities-unlisted
    replace: '9:59     incomplete "end"'
    with: |-
      9:58     "A" priority
      9:58       stack
      9:58         #7 mana of #1 "Bear Cub" ? controller "A"
      9:58     #7 untracked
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

  - id: validate-state/empty-strings
    about: A keyframe agrees with the state that replay-state/empty-strings leaves.
    covers: [replay.state]
    from: replay-state/empty-strings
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
      9:58     #5 "" battlefield "A" face "" types land
      9:58     #6 effect of #5 "" "" controller "A"
      9:58     #7 command "A" emblem ""
      9:58   untap
      9:59     incomplete "end"

  - id: validate-state/pay-in-part
    about: A keyframe agrees with the state that replay-state/pay-in-part leaves.
    covers: [replay.pool]
    from: replay-state/pay-in-part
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

  - id: validate-state/copy-has-its-own-fields
    about: A keyframe agrees with the state that replay-state/copy-has-its-own-fields leaves.
    covers: [replay.new]
    from: replay-state/copy-has-its-own-fields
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
      9:58     #5 "Delver // Insect" battlefield "A" face "Insect" types creature pt 3/2
      9:58     #6 hand "B"
      9:58   untap
      9:59     incomplete "end"
