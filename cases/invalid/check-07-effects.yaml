parses: true
cases:
  - id: check-07-effects/source-wrong
    about: An effect has another source of the same name.
    covers: [check.keyframe-effect]
    from: check-07-effects/listed
    replace: 'effect of #2 "Crusade"'
    with: 'effect of #5 "Crusade"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-effects/text-wrong
    about: An effect has another text.
    covers: [check.keyframe-effect]
    from: check-07-effects/listed
    replace: '#6 effect of #2 "Crusade" "Gain 1 life." controller "B"'
    with: '#6 effect of #2 "Crusade" "Gain 2 life." controller "B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-effects/text-missing
    about: An effect has `?` for a known text.
    covers: [check.keyframe-effect]
    from: check-07-effects/listed
    replace: '#6 effect of #2 "Crusade" "Gain 1 life." controller "B"'
    with: '#6 effect of #2 "Crusade" ? controller "B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-effects/text-needless
    about: An effect made with `?` has a text.
    covers: [check.keyframe-effect]
    from: check-07-effects/listed
    replace: '#7 effect of #1 "Bear Cub" ? controller "A"'
    with: '#7 effect of #1 "Bear Cub" "Scry 1." controller "A"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-effects/controller-wrong
    about: An effect has the other player as controller.
    covers: [check.keyframe-effect]
    from: check-07-effects/listed
    replace: '#7 effect of #1 "Bear Cub" ? controller "A"'
    with: '#7 effect of #1 "Bear Cub" ? controller "B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-effects/card-for-effect
    about: An effect is listed as a card.
    covers: [check.keyframe-extra, check.keyframe-effect]
    from: check-07-effects/listed
    replace: '#7 effect of #1 "Bear Cub" ? controller "A"'
    with: '#7 command "A"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-effects/source-under-old-name
    about: An effect's source lacks the name that it has gained.
    covers: [check.name-missing]
    from: check-07-effects/renamed-source
    replace: 'effect of #4 "Fog"'
    with: "effect of #4"
    problems: [{check: 4}, {check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-effects/unknown-for-empty-text
    about: An effect's entry has `?` where its text is empty.
    covers: [check.keyframe-effect]
    from: check-07-effects/texts-are-exact
    replace: '#5 effect of #2 "Crusade" ""'
    with: '#5 effect of #2 "Crusade" ?'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "untap"}]

  - id: check-07-effects/text-with-space
    about: An effect's text differs only by a space.
    covers: [check.keyframe-effect]
    from: check-07-effects/texts-are-exact
    replace: '#6 effect of #2 "Crusade" "Gain 1 life."'
    with: '#6 effect of #2 "Crusade" "Gain 1 life. "'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "untap"}]
