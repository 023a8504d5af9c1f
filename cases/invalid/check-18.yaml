parses: true
cases:
  - id: check-18/play-without-types
    about: A played card has no types.
    covers: [check.types-missing]
    from: check-18/play
    replace: " types artifact creature pt 0/3"
    with: ""
    check: 18

  - id: check-18/play-with-only-pt
    about: A played card has power and toughness, but no types.
    covers: [check.types-missing]
    from: check-18/play
    replace: "types artifact creature pt"
    with: "pt"
    check: 18

  - id: check-18/play-without-pt
    about: A played card is a creature with no power and toughness.
    covers: [check.pt-missing]
    from: check-18/play
    replace: " pt 0/3"
    with: ""
    check: 18

  - id: check-18/play-with-needless-pt
    about: A played card has power and toughness, but is no creature.
    covers: [check.pt-needless]
    from: check-18/play
    replace: "artifact creature"
    with: "artifact"
    check: 18

  - id: check-18/move-without-types
    about: A card moved to the battlefield has no types.
    covers: [check.types-missing]
    from: check-18/move
    replace: " types artifact creature pt 0/3"
    with: ""
    check: 18

  - id: check-18/move-with-only-pt
    about: A card moved to the battlefield has power and toughness, but no types.
    covers: [check.types-missing]
    from: check-18/move
    replace: "types artifact creature pt"
    with: "pt"
    check: 18

  - id: check-18/move-without-pt
    about: A card moved to the battlefield is a creature with no power and toughness.
    covers: [check.pt-missing]
    from: check-18/move
    replace: " pt 0/3"
    with: ""
    check: 18

  - id: check-18/move-with-needless-pt
    about: A card moved to the battlefield has power and toughness, but is no creature.
    covers: [check.pt-needless]
    from: check-18/move
    replace: "artifact creature"
    with: "artifact"
    check: 18

  - id: check-18/new-card-without-types
    about: A new card on the battlefield has no types.
    covers: [check.types-missing]
    from: check-18/new-card
    replace: " types artifact creature pt 0/3"
    with: ""
    check: 18

  - id: check-18/new-card-with-only-pt
    about: A new card on the battlefield has power and toughness, but no types.
    covers: [check.types-missing]
    from: check-18/new-card
    replace: "types artifact creature pt"
    with: "pt"
    check: 18

  - id: check-18/new-card-without-pt
    about: A new card on the battlefield is a creature with no power and toughness.
    covers: [check.pt-missing]
    from: check-18/new-card
    replace: " pt 0/3"
    with: ""
    check: 18

  - id: check-18/new-card-with-needless-pt
    about: A new card on the battlefield has power and toughness, but is no creature.
    covers: [check.pt-needless]
    from: check-18/new-card
    replace: "artifact creature"
    with: "artifact"
    check: 18

  - id: check-18/new-token-without-types
    about: A new token on the battlefield has no types.
    covers: [check.types-missing]
    from: check-18/new-token
    replace: " types artifact creature pt 0/3"
    with: ""
    check: 18

  - id: check-18/new-token-with-only-pt
    about: A new token on the battlefield has power and toughness, but no types.
    covers: [check.types-missing]
    from: check-18/new-token
    replace: "types artifact creature pt"
    with: "pt"
    check: 18

  - id: check-18/new-token-without-pt
    about: A new token on the battlefield is a creature with no power and toughness.
    covers: [check.pt-missing]
    from: check-18/new-token
    replace: " pt 0/3"
    with: ""
    check: 18

  - id: check-18/new-token-with-needless-pt
    about: A new token on the battlefield has power and toughness, but is no creature.
    covers: [check.pt-needless]
    from: check-18/new-token
    replace: "artifact creature"
    with: "artifact"
    check: 18

  - id: check-18/new-copy-without-types
    about: A new copy on the battlefield has no types.
    covers: [check.types-missing]
    from: check-18/new-copy
    replace: " types artifact creature pt 0/3"
    with: ""
    check: 18

  - id: check-18/new-copy-with-only-pt
    about: A new copy on the battlefield has power and toughness, but no types.
    covers: [check.types-missing]
    from: check-18/new-copy
    replace: "types artifact creature pt"
    with: "pt"
    check: 18

  - id: check-18/new-copy-without-pt
    about: A new copy on the battlefield is a creature with no power and toughness.
    covers: [check.pt-missing]
    from: check-18/new-copy
    replace: " pt 0/3"
    with: ""
    check: 18

  - id: check-18/new-copy-with-needless-pt
    about: A new copy on the battlefield has power and toughness, but is no creature.
    covers: [check.pt-needless]
    from: check-18/new-copy
    replace: "artifact creature"
    with: "artifact"
    check: 18

  - id: check-18/entry-without-types
    about: A permanent in a keyframe has no types.
    covers: [check.types-missing]
    from: check-18/entry
    replace: " types artifact creature pt 0/3"
    with: ""
    check: 18

  - id: check-18/entry-with-only-pt
    about: A permanent in a keyframe has power and toughness, but no types.
    covers: [check.types-missing]
    from: check-18/entry
    replace: "types artifact creature pt"
    with: "pt"
    check: 18

  - id: check-18/entry-without-pt
    about: A permanent in a keyframe is a creature with no power and toughness.
    covers: [check.pt-missing]
    from: check-18/entry
    replace: " pt 0/3"
    with: ""
    check: 18

  - id: check-18/entry-with-needless-pt
    about: A permanent in a keyframe has power and toughness, but is no creature.
    covers: [check.pt-needless]
    from: check-18/entry
    replace: "artifact creature"
    with: "artifact"
    check: 18

  - id: check-18/entry-with-needless-unknown-pt
    about: A permanent that is no creature has `pt ?`.
    covers: [check.pt-needless]
    from: check-18/entry-with-unknown-pt
    replace: "types creature pt ?"
    with: "types land pt ?"
    check: 18

  - id: check-18/battlefield-to-battlefield-untyped
    about: A move from the battlefield to the battlefield lacks types.
    covers: [check.types-missing]
    from: check-18/battlefield-to-battlefield
    replace: '-> battlefield types enchantment'
    with: '-> battlefield'
    check: 18

  - id: check-18/third-type-without-pt
    about: A permanent whose third type is `creature` has no pt.
    covers: [check.pt-missing]
    from: check-18/creature-among-many-types
    replace: " pt 3/4"
    with: ""
    check: 18

  - id: check-18/zero-pt-needless
    about: An artifact that is no creature has a pt of 0/0.
    covers: [check.pt-needless]
    from: check-18/zero-pt
    replace: "artifact creature"
    with: "artifact"
    check: 18
