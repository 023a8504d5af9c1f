parses: true
cases:
  - id: check-03/card-skips-number
    about: A new card skips a number.
    covers: [check.numbering]
    from: check-03/numbered
    replace: "new card #5"
    with: "new card #6"
    check: 3

  - id: check-03/hidden-skips-number
    about: A new hidden card skips a number.
    covers: [check.numbering]
    from: check-03/numbered
    replace: "new hidden #13"
    with: "new hidden #14"
    check: 3

  - id: check-03/token-skips-number
    about: A new token skips a number.
    covers: [check.numbering]
    from: check-03/numbered
    replace: "new token #7"
    with: "new token #8"
    check: 3

  - id: check-03/copy-skips-number
    about: A new copy skips a number.
    covers: [check.numbering]
    from: check-03/numbered
    replace: "new copy #8"
    with: "new copy #9"
    check: 3

  - id: check-03/ability-skips-number
    about: A new ability skips a number.
    covers: [check.numbering]
    from: check-03/numbered
    replace: "new ability #9"
    with: "new ability #10"
    check: 3

  - id: check-03/ability-copy-skips-number
    about: A new copy of an ability skips a number.
    covers: [check.numbering]
    from: check-03/numbered
    replace: "new copy #10"
    with: "new copy #11"
    check: 3

  - id: check-03/effect-skips-number
    about: A new effect skips a number.
    covers: [check.numbering]
    from: check-03/numbered
    replace: "new effect #11"
    with: "new effect #12"
    check: 3

  - id: check-03/emblem-skips-number
    about: A new emblem skips a number.
    covers: [check.numbering]
    from: check-03/numbered
    replace: "new emblem #12"
    with: "new emblem #13"
    check: 3

  - id: check-03/number-used-twice
    about: A new object takes the last one's number.
    covers: [check.numbering]
    from: check-03/numbered
    replace: "new hidden #13"
    with: "new hidden #12"
    check: 3

  - id: check-03/number-goes-back
    about: A new object takes an early number again.
    covers: [check.numbering]
    from: check-03/numbered
    replace: "new hidden #13"
    with: "new hidden #4"
    check: 3

  - id: check-03/first-object-is-two
    about: A game's first object is number 2.
    covers: [check.numbering]
    from: check-03/first-object
    replace: 'new hidden #1 owner "A" in hand'
    with: 'new hidden #2 owner "A" in hand'
    check: 3

  - id: check-03/ended-number-reused
    about: A new object takes the number of one that has ended.
    covers: [check.numbering]
    from: check-03/number-after-ended
    replace: 'new hidden #6 owner "B" in hand'
    with: 'new hidden #5 owner "B" in hand'
    check: 3

  - id: check-03/used-before-new
    about: An object is used on the line before its `new`.
    covers: [check.introduced]
    from: check-03/used-after-new
    replace: |
      0:01     new hidden #5 owner "B" in hand
      0:01     #5 reveal by #2
    with: |
      0:01     #5 reveal by #2
      0:01     new hidden #5 owner "B" in hand
    check: 3

  - id: check-03/never-introduced
    about: An object is used that has no `new` line.
    covers: [check.introduced]
    from: check-03/used-after-new
    replace: "#5 reveal"
    with: "#50 reveal"
    check: 3

  - id: check-03/ended-by-cease
    about: An object is used after its `cease`.
    covers: [check.not-ended]
    from: check-03/used-after-new
    replace: |
      0:01     #5 reveal by #2
    with: |
      0:01     #5 cease by #2
      0:01     #5 reveal by #2
    problems: [{check: 3, at: "#5 reveal by #2"}]

  - id: check-03/ended-by-untracked
    about: An object is used after its `untracked`.
    covers: [check.not-ended]
    from: check-03/used-after-new
    replace: |
      0:01     #5 reveal by #2
    with: |
      0:01     #5 untracked
      0:01     #5 reveal by #2
    problems: [{check: 3, at: "#5 reveal by #2"}]

  - id: check-03/ability-of-itself
    about: An ability is its own source, before it has been introduced.
    covers: [check.introduced]
    from: check-03/ability-of-another
    replace: "of #4"
    with: "of #5"
    check: 3

  - id: check-03/ended-by-shuffle
    about: A card is used after its library was shuffled.
    covers: [check.not-ended]
    from: check-03/used-after-other-shuffle
    replace: '"A" shuffle'
    with: '"B" shuffle'
    problems: [{check: 3, at: '#5 look "B" by #2'}]

  - id: check-03/ended-by-keyframe
    about: An object is used after a keyframe that left it out.
    covers: [check.not-ended, replay.keyframe-ends]
    from: check-03/used-after-keyframe
    replace: |
      0:02     #4 hand "B"
    with: ""
    problems: [{check: 3, at: "#4 reveal by #2"}]
