# `validate` shows no state, so these repeat replay-object with a keyframe that a wrong state fails.
cases:
  - id: validate-object/tap-and-untap
    about: A keyframe agrees with the state that replay-object/tap-and-untap leaves.
    covers: [replay.sets-object]
    from: replay-object/tap-and-untap
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment tapped
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/attach-again
    about: A keyframe agrees with the state that replay-object/attach-again leaves.
    covers: [replay.sets-object]
    from: replay-object/attach-again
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
      9:58     #5 "Bonesplitter" battlefield "A" types artifact attached #2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/unattach
    about: A keyframe agrees with the state that replay-object/unattach leaves.
    covers: [replay.sets-object]
    from: replay-object/unattach
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment attached #5
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Bonesplitter" battlefield "A" types artifact
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/control
    about: A keyframe agrees with the state that replay-object/control leaves.
    covers: [replay.sets-object, replay.entry-player]
    from: replay-object/control
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "B" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Bonesplitter" battlefield "A" types artifact attached #1
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/identify
    about: A keyframe agrees with the state that replay-object/identify leaves.
    covers: [replay.sets-object]
    from: replay-object/identify
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 "Opt" hand "B"
      9:58     #5 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/name-outlasts-zones
    about: A keyframe agrees with the state that replay-object/name-outlasts-zones leaves.
    covers: [replay.sets-object, replay.zone-name]
    from: replay-object/name-outlasts-zones
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 51
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 "Willbender" library "B" top 1
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/transform-to-back
    about: A keyframe agrees with the state that replay-object/transform-to-back leaves.
    covers: [replay.transform]
    from: replay-object/transform-to-back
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
      9:58     #5 "Delver // Insect" battlefield "A" face "Insect" types creature pt 1/1 tapped counters "oil" 1
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/transform-from-front
    about: A keyframe agrees with the state that replay-object/transform-from-front leaves.
    covers: [replay.transform]
    from: replay-object/transform-from-front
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
      9:58     #5 "Delver // Insect" battlefield "A" face "Insect" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/transform-from-back
    about: A keyframe agrees with the state that replay-object/transform-from-back leaves.
    covers: [replay.transform]
    from: replay-object/transform-from-back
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
      9:58     #5 "Delver // Insect" battlefield "A" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/transform-from-other-face
    about: A keyframe agrees with the state that replay-object/transform-from-other-face leaves.
    covers: [replay.transform]
    from: replay-object/transform-from-other-face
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
      9:58     #5 "Delver // Insect" battlefield "A" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/transform-thrice
    about: A keyframe agrees with the state that replay-object/transform-thrice leaves.
    covers: [replay.transform]
    from: replay-object/transform-thrice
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
      9:58     #5 "Delver // Insect" battlefield "A" face "Insect" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/transform-one-part
    about: A keyframe agrees with the state that replay-object/transform-one-part leaves.
    covers: [replay.transform]
    from: replay-object/transform-one-part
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
      9:58     #5 "Gray Ogre" battlefield "A" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/transform-three-parts
    about: A keyframe agrees with the state that replay-object/transform-three-parts leaves.
    covers: [replay.transform]
    from: replay-object/transform-three-parts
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
      9:58     #5 "Who // What // When" battlefield "A" face "What // When" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/transform-needs-spaces
    about: A keyframe agrees with the state that replay-object/transform-needs-spaces leaves.
    covers: [replay.transform]
    from: replay-object/transform-needs-spaces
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
      9:58     #5 "SP//dr" battlefield "A" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/transform-of-copy
    about: A keyframe agrees with the state that replay-object/transform-of-copy leaves.
    covers: [replay.transform, replay.become-copy]
    from: replay-object/transform-of-copy
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Delver // Insect" battlefield "A" face "Insect" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Delver // Insect" battlefield "B" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/become-copy
    about: A keyframe agrees with the state that replay-object/become-copy leaves.
    covers: [replay.become-copy]
    from: replay-object/become-copy
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Delver // Insect" battlefield "A" types creature pt 2/2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58     #5 "Delver // Insect" battlefield "B" face "Insect" types creature pt 3/2 tapped
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/copy-of-copy
    about: A keyframe agrees with the state that replay-object/copy-of-copy leaves.
    covers: [replay.become-copy]
    from: replay-object/copy-of-copy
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
      9:58     #5 "Crusade" battlefield "A" types creature pt 2/2
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/counter-names-are-exact
    about: A keyframe agrees with the state that replay-object/counter-names-are-exact leaves.
    covers: [replay.counters]
    from: replay-object/counter-names-are-exact
    replace: '9:59     incomplete "end"'
    with: |-
      9:58 turn 2 "B"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 counters " time" 3 counters "time" 1 counters "time " 2
      9:58     #2 "Crusade" battlefield "B" types enchantment
      9:58     #3 "Shock" hand "A"
      9:58     #4 hand "B"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/companion-revealed-again
    about: A keyframe agrees with the state that replay-object/companion-revealed-again leaves.
    covers: [replay.companion]
    from: replay-object/companion-revealed-again
    replace: '9:59   incomplete "end"'
    with: |-
      9:58 turn 1 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58     #1 "Lurrus" outside "sideboard" "A" companion
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/goader-is-prefix
    about: A keyframe agrees with the state that replay-object/goader-is-prefix leaves.
    covers: [replay.end-goad]
    from: replay-object/goader-is-prefix
    replace: '9:59   incomplete "end"'
    with: |-
      9:58 turn 1 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "AB" life 20 poison 0 library 50
      9:58     #1 "Bear Cub" battlefield "A" types creature pt 2/2 goaded "AB"
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/two-attachments
    about: A keyframe agrees with the state that replay-object/two-attachments leaves.
    covers: [replay.sets-object]
    from: replay-object/two-attachments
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
      9:58     #5 "Bonesplitter" battlefield "A" types artifact attached #1
      9:58     #6 "Rancor" battlefield "B" types enchantment attached #1
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/face-is-neither-part
    about: A keyframe agrees with the state that replay-object/face-is-neither-part leaves.
    covers: [replay.transform]
    from: replay-object/face-is-neither-part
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
      9:58     #5 "Delver // Insect" battlefield "A" types land
      9:58     #6 "Delver // Insect" battlefield "A" types land
      9:58   untap
      9:59     incomplete "end"

  - id: validate-object/almost-companions
    about: A keyframe agrees with the state that replay-object/almost-companions leaves.
    covers: [replay.companion]
    from: replay-object/almost-companions
    replace: '9:59   incomplete "end"'
    with: |-
      9:58 turn 1 "A"
      9:58   keyframe
      9:58     player "A" life 20 poison 0 library 40
      9:58     player "B" life 20 poison 0 library 50
      9:58   untap
      9:59     incomplete "end"
