cases:
  - id: object/tap-without-object
    about: A `tap` line needs its object.
    covers: [statement.tap]
    from: object/tap
    replace: '#1 "Bear Cub" tap'
    with: "tap"
    check: 1

  - id: object/tap-of-player
    about: A `tap` line is about an object, never a player.
    covers: [statement.tap]
    from: object/tap
    replace: '#1 "Bear Cub" tap'
    with: '"B" tap'
    check: 1

  - id: object/tap-without-verb
    about: A `tap` line needs the word `tap`.
    covers: [statement.tap]
    from: object/tap
    replace: '"Bear Cub" tap'
    with: '"Bear Cub"'
    check: 1

  - id: object/tap-as-tapped
    about: The statement is `tap`, and `tapped` is a clause.
    covers: [statement.tap]
    from: object/tap
    replace: "tap by"
    with: "tapped by"
    check: 1

  - id: object/tap-capital
    about: A verb is in lower case.
    covers: [statement.tap]
    from: object/tap
    replace: "tap by"
    with: "Tap by"
    check: 1

  - id: object/tap-with-argument
    about: "`tap` is the word alone."
    covers: [statement.tap]
    from: object/tap
    replace: "tap by"
    with: 'tap "A" by'
    check: 1

  - id: object/tap-two-objects
    about: A statement is about one object.
    covers: [statement.tap]
    from: object/tap
    replace: "tap by"
    with: '#2 "Crusade" tap by'
    check: 1

  - id: object/two-verbs
    about: A line holds one statement.
    covers: [statement.tap]
    from: object/tap
    replace: "tap by"
    with: "tap untap by"
    check: 1

  - id: object/verb-destroy
    about: "`destroy` is not a statement about an object."
    covers: [nest.step]
    from: object/tap
    replace: "tap by"
    with: "destroy by"
    check: 1

  - id: object/verb-phase-out
    about: "`phase-out` is not a statement about an object."
    covers: [nest.step]
    from: object/tap
    replace: "tap by"
    with: "phase-out by"
    check: 1

  - id: object/verb-constructor
    about: "`constructor` is not a statement about an object."
    covers: [nest.step]
    from: object/tap
    replace: "tap by"
    with: "constructor by"
    check: 1

  - id: object/verb-proto
    about: "`__proto__` is not a statement about an object."
    covers: [nest.step]
    from: object/tap
    replace: "tap by"
    with: "__proto__ by"
    check: 1

  - id: object/untap-without-object
    about: An `untap` line needs its object.
    covers: [statement.untap]
    from: object/untap
    replace: '#1 "Bear Cub" untap'
    with: "untap"
    check: 1

  - id: object/untap-of-player
    about: An `untap` line is about an object, never a player.
    covers: [statement.untap]
    from: object/untap
    replace: '#1 "Bear Cub" untap'
    with: '"B" untap'
    check: 1

  - id: object/untap-without-verb
    about: An `untap` line needs the word `untap`.
    covers: [statement.untap]
    from: object/untap
    replace: '"Bear Cub" untap'
    with: '"Bear Cub"'
    check: 1

  - id: object/attach-without-object
    about: An `attach` line needs its object.
    covers: [statement.attach]
    from: object/attach
    replace: '#2 "Crusade" attach'
    with: "attach"
    check: 1

  - id: object/attach-of-player
    about: An `attach` line is about an object, never a player.
    covers: [statement.attach]
    from: object/attach
    replace: '#2 "Crusade" attach'
    with: '"B" attach'
    check: 1

  - id: object/attach-without-verb
    about: An `attach` line needs the word `attach`.
    covers: [statement.attach]
    from: object/attach
    replace: '"Crusade" attach'
    with: '"Crusade"'
    check: 1

  - id: object/attach-without-host
    about: An `attach` line needs its host.
    covers: [statement.attach]
    from: object/attach
    replace: 'attach #1 "Bear Cub"'
    with: "attach"
    check: 1

  - id: object/attach-with-word-to
    about: "`attach` does not say `to`."
    covers: [statement.attach]
    from: object/attach
    replace: "attach #1"
    with: "attach to #1"
    check: 1

  - id: object/unattach-without-object
    about: An `unattach` line needs its object.
    covers: [statement.unattach]
    from: object/unattach
    replace: '#2 "Crusade" unattach'
    with: "unattach"
    check: 1

  - id: object/unattach-of-player
    about: An `unattach` line is about an object, never a player.
    covers: [statement.unattach]
    from: object/unattach
    replace: '#2 "Crusade" unattach'
    with: '"B" unattach'
    check: 1

  - id: object/unattach-without-verb
    about: An `unattach` line needs the word `unattach`.
    covers: [statement.unattach]
    from: object/unattach
    replace: '"Crusade" unattach'
    with: '"Crusade"'
    check: 1

  - id: object/unattach-with-host
    about: "`unattach` does not name the host."
    covers: [statement.unattach]
    from: object/unattach
    replace: "unattach by"
    with: 'unattach #1 "Bear Cub" by'
    check: 1

  - id: object/reveal-without-object
    about: A `reveal` line needs its object.
    covers: [statement.reveal]
    from: object/reveal
    replace: '#3 "Shock" reveal'
    with: "reveal"
    check: 1

  - id: object/reveal-of-player
    about: A `reveal` line is about an object, never a player.
    covers: [statement.reveal]
    from: object/reveal
    replace: '#3 "Shock" reveal'
    with: '"B" reveal'
    check: 1

  - id: object/reveal-without-verb
    about: A `reveal` line needs the word `reveal`.
    covers: [statement.reveal]
    from: object/reveal
    replace: '"Shock" reveal'
    with: '"Shock"'
    check: 1

  - id: object/reveal-to-player
    about: "`reveal` names no player."
    covers: [statement.reveal]
    from: object/reveal
    replace: "reveal by"
    with: 'reveal "B" by'
    check: 1

  - id: object/cease-without-object
    about: A `cease` line needs its object.
    covers: [statement.cease]
    from: object/cease
    replace: '#5 "Clue" cease'
    with: "cease"
    check: 1

  - id: object/cease-of-player
    about: A `cease` line is about an object, never a player.
    covers: [statement.cease]
    from: object/cease
    replace: '#5 "Clue" cease'
    with: '"B" cease'
    check: 1

  - id: object/cease-without-verb
    about: A `cease` line needs the word `cease`.
    covers: [statement.cease]
    from: object/cease
    replace: '"Clue" cease'
    with: '"Clue"'
    check: 1

  - id: object/untracked-without-object
    about: An `untracked` line needs its object.
    covers: [statement.untracked]
    from: object/untracked
    replace: "#4 untracked"
    with: "untracked"
    check: 1

  - id: object/untracked-of-player
    about: An `untracked` line is about an object, never a player.
    covers: [statement.untracked]
    from: object/untracked
    replace: "#4 untracked"
    with: '"B" untracked'
    check: 1

  - id: object/untracked-without-verb
    about: An `untracked` line needs the word `untracked`.
    covers: [statement.untracked]
    from: object/untracked
    replace: "#4 untracked"
    with: "#4"
    check: 1

  - id: object/transform-without-object
    about: A `transform` line needs its object.
    covers: [statement.transform]
    from: object/transform
    replace: '#5 "Front // Back" transform'
    with: "transform"
    check: 1

  - id: object/transform-of-player
    about: A `transform` line is about an object, never a player.
    covers: [statement.transform]
    from: object/transform
    replace: '#5 "Front // Back" transform'
    with: '"B" transform'
    check: 1

  - id: object/transform-without-verb
    about: A `transform` line needs the word `transform`.
    covers: [statement.transform]
    from: object/transform
    replace: '"Front // Back" transform'
    with: '"Front // Back"'
    check: 1

  - id: object/transform-with-face
    about: "`transform` does not name the face."
    covers: [statement.transform]
    from: object/transform
    replace: "transform by"
    with: 'transform face "Back" by'
    check: 1

  - id: object/become-copy-without-object
    about: A `become-copy` line needs its object.
    covers: [statement.become-copy]
    from: object/become-copy
    replace: '#1 "Bear Cub" become-copy'
    with: "become-copy"
    check: 1

  - id: object/become-copy-of-player
    about: A `become-copy` line is about an object, never a player.
    covers: [statement.become-copy]
    from: object/become-copy
    replace: '#1 "Bear Cub" become-copy'
    with: '"B" become-copy'
    check: 1

  - id: object/become-copy-without-verb
    about: A `become-copy` line needs the word `become-copy`.
    covers: [statement.become-copy]
    from: object/become-copy
    replace: '"Bear Cub" become-copy'
    with: '"Bear Cub"'
    check: 1

  - id: object/become-copy-without-original
    about: A `become-copy` line needs its original.
    covers: [statement.become-copy]
    from: object/become-copy
    replace: 'become-copy #2 "Crusade"'
    with: "become-copy"
    check: 1

  - id: object/become-copy-original-is-player
    about: The original in a `become-copy` line is a reference, never a player.
    covers: [statement.become-copy]
    from: object/become-copy
    replace: 'become-copy #2 "Crusade"'
    with: 'become-copy "B"'
    check: 1

  - id: object/become-copy-with-word-of
    about: "`become-copy` does not say `of`."
    covers: [statement.become-copy]
    from: object/become-copy
    replace: "copy #2"
    with: "copy of #2"
    check: 1
