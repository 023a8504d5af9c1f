parses: true
cases:
  - id: replay-stack/copy-without-choices
    about: A copy's entry lacks the choices that it inherited.
    covers: [check.stack-entry, replay.copy]
    from: replay-stack/spell-copy
    replace: 'controller "B" x 2 target "B"'
    with: 'controller "B"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: replay-stack/copy-with-face
    about: A copy's entry has the original's face.
    covers: [check.stack-entry, replay.copy]
    from: replay-stack/spell-copy
    replace: '#6 "Fire // Ice" controller'
    with: '#6 "Fire // Ice" face "Fire" controller'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: replay-stack/copy-under-originals-controller
    about: A copy's entry has the original's controller.
    covers: [check.stack-entry, replay.copy]
    from: replay-stack/spell-copy
    replace: '#6 "Fire // Ice" controller "B"'
    with: '#6 "Fire // Ice" controller "A"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: replay-stack/copy-fused
    about: A copy's entry is fused like the original.
    covers: [check.stack-entry, replay.copy]
    from: replay-stack/copy-of-fused
    replace: '#6 "Wear // Tear" controller'
    with: '#6 "Wear // Tear" fused controller'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: replay-stack/ability-as-source-of-copy
    about: The entry for a copy of an ability has that ability as its source.
    covers: [check.stack-entry, replay.copy]
    from: replay-stack/ability-copy
    replace: '#6 loyalty of #1 "Bear Cub" "Scry 1."'
    with: "#6 loyalty of #5 ?"
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: replay-stack/ability-copy-without-text
    about: The entry for a copy of an ability lacks the text.
    covers: [check.stack-entry, replay.copy]
    from: replay-stack/ability-copy
    replace: '#6 loyalty of #1 "Bear Cub" "Scry 1."'
    with: '#6 loyalty of #1 "Bear Cub" ?'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: replay-stack/ability-copy-without-choices
    about: The entry for a copy of an ability lacks its choices.
    covers: [check.stack-entry, replay.copy]
    from: replay-stack/ability-copy
    replace: 'controller "B" mode "Up" target #2 "Crusade"'
    with: 'controller "B"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: replay-stack/inherited-targets-kept
    about: A copy's entry still has the targets that it inherited.
    covers: [check.stack-entry, replay.retarget]
    from: replay-stack/retarget
    replace: 'x 2 target "B" target "A"'
    with: 'target #1 "Bear Cub" x 2 target #2 "Crusade" target "B" target "A"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: replay-stack/each-target-drops
    about: A copy's entry has only its last target.
    covers: [check.stack-entry, replay.retarget]
    from: replay-stack/retarget
    replace: 'x 2 target "B" target "A"'
    with: 'x 2 target "A"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: replay-stack/other-choices-dropped
    about: A copy's entry lost its other choices with its targets.
    covers: [check.stack-entry, replay.retarget]
    from: replay-stack/retarget
    replace: 'x 2 target "B" target "A"'
    with: 'target "B" target "A"'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: replay-stack/old-choices-kept
    about: An entry has a choice from before the spell was cast.
    covers: [check.stack-entry, replay.zone-stack]
    from: replay-stack/choices-before-cast
    replace: '#3 "Shock" controller "A"'
    with: '#3 "Shock" controller "A" x 2'
    problems: [{check: 6, at: "0:02       stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]
