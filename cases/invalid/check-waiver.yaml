parses: true
cases:
  - id: check-waiver/pay-not-waived
    about: With no waiver, it is a problem that mana is paid that was never added.
    covers: [check.mana-in-pool, validate.waiver]
    from: check-waiver/pay-omitted
    replace: |
      [Omits "mana"]
    with: ""
    problems: [{check: 11, at: '"A" pay {R} by cost:#3'}]

  - id: check-waiver/pay-other-words
    about: With every word but `mana` in Omits, it is a problem that mana is paid that was never added.
    covers: [check.mana-in-pool, validate.waiver]
    from: check-waiver/pay-omitted
    replace: 'Omits "mana"'
    with: 'Omits "costs priority damage library effects"'
    problems: [{check: 11, at: '"A" pay {R} by cost:#3'}]

  - id: check-waiver/lose-mana-not-waived
    about: With no waiver, it is a problem that mana is lost that was never added.
    covers: [check.mana-in-pool, validate.waiver]
    from: check-waiver/lose-mana-omitted
    replace: |
      [Omits "mana"]
    with: ""
    problems: [{check: 11, at: '"B" lose-mana {U} by rule:empty-pool'}]

  - id: check-waiver/lose-mana-other-words
    about: With every word but `mana` in Omits, it is a problem that mana is lost that was never added.
    covers: [check.mana-in-pool, validate.waiver]
    from: check-waiver/lose-mana-omitted
    replace: 'Omits "mana"'
    with: 'Omits "costs priority damage library effects"'
    problems: [{check: 11, at: '"B" lose-mana {U} by rule:empty-pool'}]

  - id: check-waiver/step-pools-not-waived
    about: With no waiver, it is a problem that mana is left in a pool at a step.
    covers: [check.step-pools, validate.waiver]
    from: check-waiver/step-pools-omitted
    replace: |
      [Omits "mana"]
    with: ""
    problems: [{check: 11, at: "cleanup"}]

  - id: check-waiver/step-pools-other-words
    about: With every word but `mana` in Omits, it is a problem that mana is left in a pool at a step.
    covers: [check.step-pools, validate.waiver]
    from: check-waiver/step-pools-omitted
    replace: 'Omits "mana"'
    with: 'Omits "costs priority damage library effects"'
    problems: [{check: 11, at: "cleanup"}]

  - id: check-waiver/keyframe-pools-not-waived
    about: With no waiver, it is a problem that mana is left in a pool at a keyframe.
    covers: [check.keyframe-pools, validate.waiver]
    from: check-waiver/keyframe-pools-omitted
    replace: |
      [Omits "mana"]
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7, at: 'incomplete "end"'}]

  - id: check-waiver/keyframe-pools-other-words
    about: With every word but `mana` in Omits, it is a problem that mana is left in a pool at a keyframe.
    covers: [check.keyframe-pools, validate.waiver]
    from: check-waiver/keyframe-pools-omitted
    replace: 'Omits "mana"'
    with: 'Omits "costs priority damage library effects"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7, at: 'incomplete "end"'}]

  - id: check-waiver/top-card-not-waived
    about: With no waiver, it is a problem that a draw passes over the known top card.
    covers: [check.top-card, validate.waiver]
    from: check-waiver/top-card-omitted
    replace: |
      [Omits "library"]
    with: ""
    problems: [{check: 13, at: "#6 move library -> hand as draw by rule:draw"}]

  - id: check-waiver/top-card-other-words
    about: With every word but `library` in Omits, it is a problem that a draw passes over the known top card.
    covers: [check.top-card, validate.waiver]
    from: check-waiver/top-card-omitted
    replace: 'Omits "library"'
    with: 'Omits "mana costs priority damage effects"'
    problems: [{check: 13, at: "#6 move library -> hand as draw by rule:draw"}]

  - id: check-waiver/library-missing-not-waived
    about: With no waiver, it is a problem that a keyframe leaves out a card in a library.
    covers: [check.keyframe-library, check.keyframe-missing, validate.waiver]
    from: check-waiver/library-missing-omitted
    replace: |
      [Omits "library"]
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-waiver/library-missing-other-words
    about: With every word but `library` in Omits, it is a problem that a keyframe leaves out a card in a library.
    covers: [check.keyframe-library, check.keyframe-missing, validate.waiver]
    from: check-waiver/library-missing-omitted
    replace: 'Omits "library"'
    with: 'Omits "mana costs priority damage effects"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-waiver/library-extra-not-waived
    about: With no waiver, it is a problem that a keyframe lists a card that was shuffled away.
    covers: [check.keyframe-library, check.keyframe-extra, validate.waiver]
    from: check-waiver/library-extra-omitted
    replace: |
      [Omits "library"]
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7, at: '#5 library "B"'}, {check: 7, at: "upkeep"}]

  - id: check-waiver/library-extra-other-words
    about: With every word but `library` in Omits, it is a problem that a keyframe lists a card that was shuffled away.
    covers: [check.keyframe-library, check.keyframe-extra, validate.waiver]
    from: check-waiver/library-extra-omitted
    replace: 'Omits "library"'
    with: 'Omits "mana costs priority damage effects"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7, at: '#5 library "B"'}, {check: 7, at: "upkeep"}]

  - id: check-waiver/library-position-not-waived
    about: With no waiver, it is a problem that a keyframe gives a card another position.
    covers: [check.keyframe-library, check.keyframe-object, validate.waiver]
    from: check-waiver/library-position-omitted
    replace: |
      [Omits "library"]
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7, at: '#5 library "B" top 3'}, {check: 7, at: "upkeep"}]

  - id: check-waiver/library-position-other-words
    about: With every word but `library` in Omits, it is a problem that a keyframe gives a card another position.
    covers: [check.keyframe-library, check.keyframe-object, validate.waiver]
    from: check-waiver/library-position-omitted
    replace: 'Omits "library"'
    with: 'Omits "mana costs priority damage effects"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7, at: '#5 library "B" top 3'}, {check: 7, at: "upkeep"}]

  - id: check-waiver/effect-missing-not-waived
    about: With no waiver, it is a problem that a keyframe leaves out an effect.
    covers: [check.keyframe-effects, check.keyframe-missing, validate.waiver]
    from: check-waiver/effect-missing-omitted
    replace: |
      [Omits "effects"]
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-waiver/effect-missing-other-words
    about: With every word but `effects` in Omits, it is a problem that a keyframe leaves out an effect.
    covers: [check.keyframe-effects, check.keyframe-missing, validate.waiver]
    from: check-waiver/effect-missing-omitted
    replace: 'Omits "effects"'
    with: 'Omits "mana costs priority damage library"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7, at: "upkeep"}]

  - id: check-waiver/effect-extra-not-waived
    about: With no waiver, it is a problem that a keyframe lists an effect that has ceased.
    covers: [check.keyframe-effects, check.keyframe-extra, validate.waiver]
    from: check-waiver/effect-extra-omitted
    replace: |
      [Omits "effects"]
    with: ""
    problems:
      - {check: 7, at: "0:02   keyframe"}
      - {check: 7, at: '#5 effect of #2 "Crusade" ? controller "B"'}
      - {check: 7, at: "upkeep"}

  - id: check-waiver/effect-extra-other-words
    about: With every word but `effects` in Omits, it is a problem that a keyframe lists an effect that has ceased.
    covers: [check.keyframe-effects, check.keyframe-extra, validate.waiver]
    from: check-waiver/effect-extra-omitted
    replace: 'Omits "effects"'
    with: 'Omits "mana costs priority damage library"'
    problems:
      - {check: 7, at: "0:02   keyframe"}
      - {check: 7, at: '#5 effect of #2 "Crusade" ? controller "B"'}
      - {check: 7, at: "upkeep"}

  - id: check-waiver/effect-text-not-waived
    about: With no waiver, it is a problem that a keyframe gives an effect another text.
    covers: [check.keyframe-effects, check.keyframe-effect, validate.waiver]
    from: check-waiver/effect-text-omitted
    replace: |
      [Omits "effects"]
    with: ""
    problems:
      - {check: 7, at: "0:02   keyframe"}
      - {check: 7, at: '#5 effect of #2 "Crusade" "Scry 1." controller "B"'}
      - {check: 7, at: "upkeep"}

  - id: check-waiver/effect-text-other-words
    about: With every word but `effects` in Omits, it is a problem that a keyframe gives an effect another text.
    covers: [check.keyframe-effects, check.keyframe-effect, validate.waiver]
    from: check-waiver/effect-text-omitted
    replace: 'Omits "effects"'
    with: 'Omits "mana costs priority damage library"'
    problems:
      - {check: 7, at: "0:02   keyframe"}
      - {check: 7, at: '#5 effect of #2 "Crusade" "Scry 1." controller "B"'}
      - {check: 7, at: "upkeep"}

  - id: check-waiver/word-in-another-tag
    about: The word `mana` in a tag of another name waives nothing.
    covers: [check.mana-in-pool, validate.waiver]
    from: check-waiver/omitted
    replace: "[Omits"
    with: "[Notes"
    problems: [{check: 11, at: '"A" pay {R} by cost:#3'}]

  - id: check-waiver/emblem-missing-with-effects-waived
    about: Waiving `effects` does not excuse a missing emblem.
    covers: [check.keyframe-missing, validate.waiver]
    from: check-waiver/emblem-with-effects-waived
    replace: |
      0:02     #5 command "A" emblem "Draw a card."
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7, at: "untap"}]
