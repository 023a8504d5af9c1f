parses: true
cases:
  - id: check-06/top-two-swapped
    about: The top two entries are swapped.
    covers: [check.stack-list]
    from: check-06/three-deep
    replace: |
      0:02         #5 "Opt" controller "B"
      0:02         #6 triggered of #1 "Bear Cub" ? controller "A"
    with: |
      0:02         #6 triggered of #1 "Bear Cub" ? controller "A"
      0:02         #5 "Opt" controller "B"
    problems:
      - {check: 6, at: "0:02       stack"}
      - {check: 6}
      - {check: 6, at: '#5 "Opt" controller "B"'}
      - {check: 6, at: 'incomplete "end"'}

  - id: check-06/bottom-two-swapped
    about: The bottom two entries are swapped.
    covers: [check.stack-list]
    from: check-06/three-deep
    replace: |
      0:02         #6 triggered of #1 "Bear Cub" ? controller "A"
      0:02         #3 "Shock" controller "A"
    with: |
      0:02         #3 "Shock" controller "A"
      0:02         #6 triggered of #1 "Bear Cub" ? controller "A"
    problems:
      - {check: 6, at: "0:02       stack"}
      - {check: 6}
      - {check: 6, at: '0:02         #6 triggered of #1 "Bear Cub" ? controller "A"'}
      - {check: 6, at: 'incomplete "end"'}

  - id: check-06/top-missing
    about: The top of the stack has no entry.
    covers: [check.stack-list]
    from: check-06/three-deep
    replace: |
      0:02         #5 "Opt" controller "B"
    with: ""
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/middle-missing
    about: The ability in the middle has no entry.
    covers: [check.stack-list]
    from: check-06/three-deep
    replace: |
      0:02         #6 triggered of #1 "Bear Cub" ? controller "A"
    with: ""
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/bottom-missing
    about: The bottom of the stack has no entry.
    covers: [check.stack-list]
    from: check-06/three-deep
    replace: |
      0:02         #3 "Shock" controller "A"
    with: ""
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}]

  - id: check-06/extra-at-bottom
    about: A permanent has an entry under the others.
    covers: [check.stack-list]
    from: check-06/three-deep
    replace: |
      0:02         #3 "Shock" controller "A"
    with: |
      0:02         #3 "Shock" controller "A"
      0:02         #1 "Bear Cub" controller "A"
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/extra-at-top
    about: A card in hand has an entry above the others.
    covers: [check.stack-list]
    from: check-06/three-deep
    replace: |
      0:02         #5 "Opt" controller "B"
    with: |
      0:02         #4 controller "B"
      0:02         #5 "Opt" controller "B"
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/entry-twice
    about: The bottom entry stands twice.
    covers: [check.stack-list]
    from: check-06/three-deep
    replace: |
      0:02         #3 "Shock" controller "A"
    with: |
      0:02         #3 "Shock" controller "A"
      0:02         #3 "Shock" controller "A"
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/gone-but-listed
    about: A spell that has left the stack still has an entry.
    covers: [check.stack-list]
    from: check-06/three-deep
    replace: |
      0:02     "A" priority
    with: |
      0:02     #5 "Opt" move stack -> graveyard by rule:resolve
      0:02     "A" priority
    problems:
      - {check: 6, at: "0:02       stack"}
      - {check: 6, at: '#5 "Opt" controller "B"'}
      - {check: 6, at: 'incomplete "end"'}

  - id: check-06/ceased-but-listed
    about: An ability that has ceased still has an entry.
    covers: [check.stack-list]
    from: check-06/three-deep
    replace: |
      0:02     "A" priority
    with: |
      0:02     #6 cease by #2
      0:02     "A" priority
    problems:
      - {check: 6, at: "0:02       stack"}
      - {check: 6, at: '0:02         #6 triggered of #1 "Bear Cub" ? controller "A"'}
      - {check: 6, at: 'incomplete "end"'}

  - id: check-06/ability-not-in-stack
    about: An ability made without `in stack` has an entry.
    covers: [check.stack-list]
    from: check-06/three-deep
    replace: " in stack"
    with: ""
    problems:
      - {check: 6, at: "stack"}
      - {check: 6, at: '0:02         #6 triggered of #1 "Bear Cub" ? controller "A"'}
      - {check: 6, at: 'incomplete "end"'}

  - id: check-06/twins-swapped
    about: Two spells of one name are listed bottom first.
    covers: [check.stack-list]
    from: check-06/twins
    replace: |
      0:02         #5 "Shock" controller "A"
      0:02         #3 "Shock" controller "A"
    with: |
      0:02         #3 "Shock" controller "A"
      0:02         #5 "Shock" controller "A"
    problems:
      - {check: 6, at: "stack"}
      - {check: 6}
      - {check: 6, at: '#5 "Shock" controller "A"'}
      - {check: 6, at: 'incomplete "end"'}

  - id: check-06/no-entries
    about: A `stack` block is empty, though the stack is not.
    covers: [check.stack-list]
    from: check-06/spell
    replace: |
      0:02         #3 "Shock" controller "A"
    with: ""
    problems: [{check: 6, at: "stack"}, {check: 6}]

  - id: check-06/spell-name-wrong
    about: A spell's entry has another name.
    covers: [check.stack-entry, check.name]
    from: check-06/spell
    replace: '#3 "Shock" controller'
    with: '#3 "Opt" controller'
    problems: [{check: 6, at: "stack"}, {check: 4}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/spell-name-missing
    about: A spell's entry has no name.
    covers: [check.stack-entry, check.name-missing]
    from: check-06/spell
    replace: '#3 "Shock" controller'
    with: "#3 controller"
    problems: [{check: 6, at: "stack"}, {check: 4}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/spell-controller-wrong
    about: A spell's entry has the other player as controller.
    covers: [check.stack-entry]
    from: check-06/spell
    replace: 'controller "A"'
    with: 'controller "B"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/face-needless
    about: A spell cast with no face has one in its entry.
    covers: [check.stack-entry]
    from: check-06/spell
    replace: '#3 "Shock" controller'
    with: '#3 "Shock" face "Shock" controller'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/fused-needless
    about: A spell that was not fused is so in its entry.
    covers: [check.stack-entry]
    from: check-06/spell
    replace: '#3 "Shock" controller'
    with: '#3 "Shock" fused controller'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/choice-needless
    about: A spell with no choices has one in its entry.
    covers: [check.stack-entry]
    from: check-06/spell
    replace: 'controller "A"'
    with: 'controller "A" target "B"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/spell-name-needless
    about: A hidden spell's entry has a name.
    covers: [check.stack-entry, check.name-needless]
    from: check-06/hidden-spell
    replace: "#4 controller"
    with: '#4 "Opt" controller'
    problems: [{check: 6, at: "stack"}, {check: 4}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/face-wrong
    about: An entry has the other face.
    covers: [check.stack-entry]
    from: check-06/faces
    replace: 'face "Ice" controller'
    with: 'face "Fire" controller'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/face-missing
    about: An entry lacks its face.
    covers: [check.stack-entry]
    from: check-06/faces
    replace: 'face "Ice" controller'
    with: "controller"
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/fused-missing
    about: An entry lacks `fused`.
    covers: [check.stack-entry]
    from: check-06/faces
    replace: "fused controller"
    with: "controller"
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/kind-wrong
    about: An ability's entry has another kind.
    covers: [check.stack-entry]
    from: check-06/abilities
    replace: '0:02         #6 activated of #1 "Bear Cub" "Scry 1." controller "A"'
    with: '0:02         #6 loyalty of #1 "Bear Cub" "Scry 1." controller "A"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/source-wrong
    about: An ability's entry has another source of the same name.
    covers: [check.stack-entry]
    from: check-06/abilities
    replace: '0:02         #6 activated of #1 "Bear Cub" "Scry 1." controller "A"'
    with: '0:02         #6 activated of #5 "Bear Cub" "Scry 1." controller "A"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/text-wrong
    about: An ability's entry has another text.
    covers: [check.stack-entry]
    from: check-06/abilities
    replace: '0:02         #6 activated of #1 "Bear Cub" "Scry 1." controller "A"'
    with: '0:02         #6 activated of #1 "Bear Cub" "Scry 2." controller "A"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/text-missing
    about: An ability's entry has `?` for a known text.
    covers: [check.stack-entry]
    from: check-06/abilities
    replace: '0:02         #6 activated of #1 "Bear Cub" "Scry 1." controller "A"'
    with: '0:02         #6 activated of #1 "Bear Cub" ? controller "A"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/text-needless
    about: An ability's entry has a text where its `new` line had `?`.
    covers: [check.stack-entry]
    from: check-06/abilities
    replace: '#7 triggered of #2 "Crusade" ? controller "B" target "A"'
    with: '#7 triggered of #2 "Crusade" "Scry 1." controller "B" target "A"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/text-empty-for-unknown
    about: An ability's entry has an empty text where its `new` line had `?`.
    covers: [check.stack-entry]
    from: check-06/abilities
    replace: '#7 triggered of #2 "Crusade" ? controller "B" target "A"'
    with: '#7 triggered of #2 "Crusade" "" controller "B" target "A"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/ability-controller-wrong
    about: An ability's entry has the other player as controller.
    covers: [check.stack-entry]
    from: check-06/abilities
    replace: '0:02         #6 activated of #1 "Bear Cub" "Scry 1." controller "A"'
    with: '0:02         #6 activated of #1 "Bear Cub" "Scry 1." controller "B"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/ability-target-wrong
    about: An ability's entry has another target.
    covers: [check.stack-entry]
    from: check-06/abilities
    replace: 'controller "B" target "A"'
    with: 'controller "B" target "B"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/ability-target-missing
    about: An ability's entry lacks its target.
    covers: [check.stack-entry]
    from: check-06/abilities
    replace: 'controller "B" target "A"'
    with: 'controller "B"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/owner-for-controller
    about: A stolen spell's entry has its owner as controller.
    covers: [check.stack-entry]
    from: check-06/stolen-spell
    replace: 'controller "B"'
    with: 'controller "A"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/source-under-old-name
    about: An entry's source lacks the name that it has gained, which is for check 4 alone.
    covers: [check.name-missing]
    from: check-06/renamed-source-and-target
    replace: 'of #4 "Opt"'
    with: "of #4"
    check: 4

  - id: check-06/target-under-old-name
    about: An entry's target lacks the name that it has gained, which is for check 4 alone.
    covers: [check.name-missing]
    from: check-06/renamed-source-and-target
    replace: 'target #4 "Opt"'
    with: "target #4"
    check: 4

  - id: check-06/second-block-stale
    about: A later block repeats the first, though a spell has been cast since.
    covers: [check.stack-list]
    from: check-06/second-block
    replace: |
      0:03         #4 controller "B"
    with: ""
    problems: [{check: 6, at: "0:03       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/wrong-straight-before-step
    about: An entry is wrong, and a step line ends its block.
    covers: [check.stack-entry]
    from: check-06/straight-before-step
    replace: 'controller "A"'
    with: 'controller "B"'
    problems: [{check: 6, at: "0:01       stack"}, {check: 6}, {check: 6, at: "cleanup"}]

  - id: check-06/fourth-entry-wrong
    about: The fourth entry has the other controller.
    covers: [check.stack-entry]
    from: check-06/four-deep
    replace: 'controller "B" mode'
    with: 'controller "A" mode'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/text-in-other-case
    about: An ability's text differs only in case.
    covers: [check.stack-entry]
    from: check-06/four-deep
    replace: '#11 triggered of #10 "Jace" "Scry 1." controller "B" mode'
    with: '#11 triggered of #10 "Jace" "scry 1." controller "B" mode'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/source-id-is-prefix
    about: "An ability's source is #1, where it was #10."
    covers: [check.stack-entry]
    from: check-06/four-deep
    replace: '#10 "Jace" "Scry 1." controller "B" mode'
    with: '#1 "Bear Cub" "Scry 1." controller "B" mode'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/mode-in-other-case
    about: A mode differs only in case.
    covers: [check.stack-entry]
    from: check-06/four-deep
    replace: '"Up" x'
    with: '"up" x'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06/chosen-name-with-space
    about: A chosen name differs only by a space.
    covers: [check.stack-entry]
    from: check-06/four-deep
    replace: '0 name "Opt"'
    with: '0 name "Opt "'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]
