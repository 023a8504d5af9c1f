parses: true
cases:
  - id: check-07-objects/face-in-other-case
    about: A face differs only in case.
    covers: [check.keyframe-object]
    from: check-07-effects/texts-are-exact
    replace: '"A" face "Insect"'
    with: '"A" face "insect"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "untap"}]

  - id: check-07-objects/emblem-text-in-other-case
    about: An emblem's text differs only in case.
    covers: [check.keyframe-object]
    from: check-07-effects/texts-are-exact
    replace: 'emblem "Draw."'
    with: 'emblem "draw."'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "untap"}]
