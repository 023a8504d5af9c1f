parses: true
cases:
  - id: check-04/other-objects-name
    about: A reference has another object's name.
    covers: [check.name]
    from: check-04/named
    replace: '#1 "Bear Cub" tap'
    with: '#1 "Crusade" tap'
    check: 4

  - id: check-04/name-in-other-case
    about: A name differs only in case.
    covers: [check.name]
    from: check-04/named
    replace: '#1 "Bear Cub" tap'
    with: '#1 "Bear cub" tap'
    check: 4

  - id: check-04/name-cut-short
    about: A name is only the start of the object's.
    covers: [check.name]
    from: check-04/named
    replace: '#1 "Bear Cub" tap'
    with: '#1 "Bear" tap'
    check: 4

  - id: check-04/name-with-extra-space
    about: A name has a space at its end.
    covers: [check.name]
    from: check-04/named
    replace: '#1 "Bear Cub" tap'
    with: '#1 "Bear Cub " tap'
    check: 4

  - id: check-04/name-without-accent
    about: A name lacks its accent.
    covers: [check.name]
    from: check-04/named
    replace: '#5 "Lim-Dûl''s Vault" reveal'
    with: '#5 "Lim-Dul''s Vault" reveal'
    check: 4

  - id: check-04/name-empty
    about: A name is the empty string.
    covers: [check.name, check.name-missing]
    from: check-04/named
    replace: '#1 "Bear Cub" tap'
    with: '#1 "" tap'
    check: 4

  - id: check-04/name-missing
    about: A named card is called by its ID alone.
    covers: [check.name-missing]
    from: check-04/named
    replace: '#1 "Bear Cub" tap'
    with: "#1 tap"
    check: 4

  - id: check-04/name-on-hidden
    about: A hidden card is given a name.
    covers: [check.name-needless]
    from: check-04/named
    replace: "#4 reveal"
    with: '#4 "Opt" reveal'
    check: 4

  - id: check-04/empty-name-on-hidden
    about: A hidden card is given the empty string as a name.
    covers: [check.name-needless]
    from: check-04/named
    replace: "#4 reveal"
    with: '#4 "" reveal'
    check: 4

  - id: check-04/empty-name-missing
    about: An object whose name is the empty string is called by its ID alone.
    covers: [check.name-missing]
    from: check-04/empty-name
    replace: '#5 "" tap'
    with: "#5 tap"
    check: 4

  - id: check-04/face-as-name
    about: A spell is called by its face.
    covers: [check.name]
    decisions: ["0022.1"]
    from: check-04/whole-name
    replace: '#5 "Fire // Ice" target'
    with: '#5 "Ice" target'
    check: 4

  - id: check-04/name-on-unknown
    about: A card whose name is `?` is given one.
    covers: [check.name-needless]
    from: check-04/nameless
    replace: "#5 reveal"
    with: '#5 "Opt" reveal'
    check: 4

  - id: check-04/question-mark-as-name
    about: A card whose name is `?` is given that as a string.
    covers: [check.name-needless]
    from: check-04/nameless
    replace: "#5 reveal"
    with: '#5 "?" reveal'
    check: 4

  - id: check-04/source-name-on-ability
    about: An ability is called by its source's name.
    covers: [check.name-needless]
    from: check-04/nameless
    replace: "#6 target"
    with: '#6 "Bear Cub" target'
    check: 4

  - id: check-04/text-as-name-of-ability
    about: An ability is called by its text.
    covers: [check.name-needless]
    from: check-04/nameless
    replace: "#6 target"
    with: '#6 "Scry 1." target'
    check: 4

  - id: check-04/name-on-ability-copy
    about: A copy of an ability is called by its source's name.
    covers: [check.name-needless]
    from: check-04/nameless
    replace: "#7 target"
    with: '#7 "Bear Cub" target'
    check: 4

  - id: check-04/name-on-effect
    about: An effect is called by its source's name.
    covers: [check.name-needless]
    from: check-04/nameless
    replace: "#8 cease"
    with: '#8 "Crusade" cease'
    check: 4

  - id: check-04/name-on-emblem
    about: An emblem is called by its text.
    covers: [check.name-needless]
    from: check-04/nameless
    replace: "#9 untracked"
    with: '#9 "Draw a card." untracked'
    check: 4

  - id: check-04/token-name-missing
    about: A token is called by its ID alone.
    covers: [check.name-missing]
    from: check-04/token-and-copy
    replace: '#5 "Soldier" tap'
    with: "#5 tap"
    check: 4

  - id: check-04/copy-called-as-original
    about: A copy is called by the original's name, not its own.
    covers: [check.name]
    from: check-04/token-and-copy
    replace: '#6 "Bear Twin" tap'
    with: '#6 "Bear Cub" tap'
    check: 4

  - id: check-04/name-on-identify-line
    about: A hidden card carries its name on the line that gives it.
    covers: [check.name-needless]
    from: check-04/identified
    replace: "#4 identify"
    with: '#4 "Opt" identify'
    check: 4

  - id: check-04/identified-name-missing
    about: An identified card is still called by its ID alone.
    covers: [check.name-missing]
    from: check-04/identified
    replace: '#4 "Opt" reveal'
    with: "#4 reveal"
    check: 4

  - id: check-04/copied-name-too-early
    about: A permanent carries the copied name on its `become-copy` line.
    covers: [check.name]
    from: check-04/copying
    replace: '#1 "Bear Cub" become-copy'
    with: '#1 "Crusade" become-copy'
    check: 4

  - id: check-04/own-name-while-copy
    about: A permanent carries its own name while it is a copy.
    covers: [check.name]
    from: check-04/copying
    replace: '#1 "Crusade" tap'
    with: '#1 "Bear Cub" tap'
    check: 4

  - id: check-04/own-name-too-early
    about: A copy carries its own name on the line where it leaves.
    covers: [check.name]
    from: check-04/copying
    replace: '#1 "Crusade" move'
    with: '#1 "Bear Cub" move'
    check: 4

  - id: check-04/copied-name-after-leaving
    about: A card carries the copied name after it has left the battlefield.
    covers: [check.name]
    from: check-04/copying
    replace: '#1 "Bear Cub" move graveyard'
    with: '#1 "Crusade" move graveyard'
    check: 4

  - id: check-04/face-on-unknown-new-card
    about: A new card named `?` has a face.
    covers: [check.face-of-unknown]
    from: check-04/no-face-for-unknown
    replace: 'new card #5 ? owner "A" in battlefield types land'
    with: 'new card #5 ? owner "A" in battlefield face "Cave" types land'
    check: 4

  - id: check-04/face-on-unknown-new-token
    about: A new token named `?` has a face.
    covers: [check.face-of-unknown]
    from: check-04/no-face-for-unknown
    replace: "types artifact"
    with: 'face "Cave" types artifact'
    check: 4

  - id: check-04/face-on-unknown-new-copy
    about: A new copy named `?` has a face.
    covers: [check.face-of-unknown]
    from: check-04/no-face-for-unknown
    replace: "types ?"
    with: 'face "Cave" types ?'
    check: 4

  - id: check-04/face-on-unknown-play
    about: A card named `?` is played with a face.
    covers: [check.face-of-unknown]
    from: check-04/no-face-for-unknown
    replace: "play from hand"
    with: 'play from hand face "Cave"'
    check: 4

  - id: check-04/face-on-unknown-move
    about: A card named `?` enters with a face.
    covers: [check.face-of-unknown]
    from: check-04/no-face-for-unknown
    replace: "hand -> battlefield"
    with: 'hand -> battlefield face "Cave"'
    check: 4

  - id: check-04/face-on-unknown-cast
    about: A card named `?` is cast with a face.
    covers: [check.face-of-unknown]
    decisions: ["0048.1"]
    from: check-04/no-face-for-unknown
    replace: "cast from graveyard"
    with: 'cast from graveyard face "Ice"'
    check: 4

  - id: check-04/face-on-identified-as-unknown
    about: A card identified as `?` is cast with a face.
    covers: [check.face-of-unknown]
    from: check-04/no-face-for-unknown
    replace: "#4 cast from hand"
    with: '#4 cast from hand face "Ice"'
    check: 4

  - id: check-04/face-on-unknown-stack-entry
    about: A stack entry for a card named `?` has a face.
    covers: [check.face-of-unknown]
    from: check-04/no-face-in-entries
    replace: "#6 controller"
    with: '#6 face "Ice" controller'
    check: 4

  - id: check-04/face-on-unknown-keyframe-entry
    about: A keyframe entry for a card named `?` has a face.
    covers: [check.face-of-unknown]
    from: check-04/no-face-in-entries
    replace: '#5 battlefield "A"'
    with: '#5 battlefield "A" face "Cave"'
    check: 4

  - id: check-04/face-on-copy-of-unknown
    about: An entry has a face, for a permanent that copies one named `?`.
    covers: [check.face-of-unknown, replay.become-copy]
    from: check-04/no-face-in-entries
    replace: '#2 battlefield "B"'
    with: '#2 battlefield "B" face "Cave"'
    check: 4

  - id: check-04/face-on-unknown-token-entry
    about: A keyframe entry for a token named `?` has a face.
    covers: [check.face-of-unknown]
    from: check-04/unknown-token-in-keyframe
    replace: '#5 battlefield "A"'
    with: '#5 battlefield "A" face "Cave"'
    check: 4

  - id: check-04/face-on-unknown-after-copy
    about: A card's `?` name came back when it left, so it may have no face.
    covers: [check.face-of-unknown, replay.zone-name]
    from: check-04/unknown-again-after-copy
    replace: "play from hand"
    with: 'play from hand face "Cave"'
    check: 4

  - id: check-04/ended-source-misnamed
    about: An entry gives an ended source the wrong name.
    covers: [check.name]
    from: check-04/ended-source
    replace: '0:02         #6 activated of #5 "Clue"'
    with: '0:02         #6 activated of #5 "Food"'
    check: 4

  - id: check-04/front-for-whole-name
    about: The front part is not the card's name.
    covers: [check.name]
    from: check-04/two-part-name
    replace: '"Delver // Insect" reveal'
    with: '"Delver" reveal'
    check: 4

  - id: check-04/empty-face-of-unknown
    about: An empty `face` is written for an object whose name is `?`.
    covers: [check.face-of-unknown]
    from: check-04/no-face-for-unknown
    replace: "cast from graveyard"
    with: 'cast from graveyard face ""'
    check: 4

  - id: check-04/named-in-resync
    about: A keyframe that ends a suspension gives a name to a card that was never identified.
    covers: [check.name-needless]
    from: check-04/hidden-in-resync
    replace: "#4 graveyard"
    with: '#4 "Opt" graveyard'
    check: 4
