cases:
  - id: keyframe-object/without-object
    about: An object's entry needs its object.
    covers: [statement.keyframe-object]
    from: keyframe-object/plain
    replace: '#3 "Shock" exile'
    with: "exile"
    check: 1

  - id: keyframe-object/of-player
    about: An object's entry is about an object, never a player.
    covers: [statement.keyframe-object]
    from: keyframe-object/plain
    replace: '#3 "Shock" exile'
    with: '"B" exile'
    check: 1

  - id: keyframe-object/without-zone
    about: An object's entry needs its zone.
    covers: [statement.keyframe-object]
    from: keyframe-object/plain
    replace: '"Shock" exile'
    with: '"Shock"'
    check: 1

  - id: keyframe-object/player-twice
    about: An object's entry has the player at most once.
    covers: [statement.keyframe-object]
    from: keyframe-object/player
    replace: 'hand "B"'
    with: 'hand "B" "B"'
    check: 1

  - id: keyframe-object/player-unknown
    about: The player in an object's entry is a string, never `?`.
    covers: [statement.keyframe-object]
    from: keyframe-object/player
    replace: 'hand "B"'
    with: "hand ?"
    check: 1

  - id: keyframe-object/with-word-owner
    about: An entry's player has no word before it.
    covers: [statement.keyframe-object]
    from: keyframe-object/player
    replace: '#4 hand "B"'
    with: '#4 hand owner "B"'
    check: 1

  - id: keyframe-object/with-word-in
    about: An entry's zone has no word before it.
    covers: [statement.keyframe-object]
    from: keyframe-object/player
    replace: '#4 hand "B"'
    with: '#4 in hand "B"'
    check: 1

  - id: keyframe-object/player-before-zone
    about: An entry's zone comes before its player.
    covers: [statement.keyframe-object]
    from: keyframe-object/player
    replace: '#4 hand "B"'
    with: '#4 "Opt" "B" hand'
    check: 1

  - id: keyframe-object/with-print
    about: An entry has no printing.
    covers: [statement.keyframe-object]
    from: keyframe-object/player
    replace: '#4 hand "B"'
    with: '#4 hand "B" print "DOM" "60"'
    check: 1

  - id: keyframe-object/with-src
    about: An entry has no source ID.
    covers: [statement.keyframe-object]
    from: keyframe-object/player
    replace: '#4 hand "B"'
    with: '#4 hand "B" src arena:1'
    check: 1

  - id: keyframe-object/with-twice
    about: An object's entry has `with` at most once.
    covers: [statement.keyframe-object]
    from: keyframe-object/exile
    replace: "with #2"
    with: "with #2 with #2"
    check: 1

  - id: keyframe-object/adventure-before-with
    about: In an object's entry, `with` comes before `adventure`.
    covers: [statement.keyframe-object]
    from: keyframe-object/exile
    replace: 'exile with #2 adventure "A"'
    with: 'exile adventure "A" with #2'
    check: 1

  - id: keyframe-object/without-word-with
    about: An object's entry needs the word `with` to start that clause.
    covers: [statement.keyframe-object]
    from: keyframe-object/exile
    replace: "exile with"
    with: "exile"
    check: 1

  - id: keyframe-object/without-link
    about: In an object's entry, `with` needs its link.
    covers: [statement.keyframe-object]
    from: keyframe-object/exile
    replace: "with #2"
    with: "with"
    check: 1

  - id: keyframe-object/link-named
    about: The link in an object's entry is an ID alone, with no name.
    covers: [statement.keyframe-object]
    from: keyframe-object/exile
    replace: "with #2"
    with: 'with #2 "Crusade"'
    check: 1

  - id: keyframe-object/adventure-twice
    about: An object's entry has `adventure` at most once.
    covers: [statement.keyframe-object]
    from: keyframe-object/exile
    replace: 'adventure "A"'
    with: 'adventure "A" adventure "A"'
    check: 1

  - id: keyframe-object/without-word-adventure
    about: An object's entry needs the word `adventure` to start that clause.
    covers: [statement.keyframe-object]
    from: keyframe-object/exile
    replace: "#2 adventure"
    with: "#2"
    check: 1

  - id: keyframe-object/without-adventurer
    about: In an object's entry, `adventure` needs its adventurer.
    covers: [statement.keyframe-object]
    from: keyframe-object/exile
    replace: 'adventure "A"'
    with: "adventure"
    check: 1

  - id: keyframe-object/adventurer-unknown
    about: The adventurer in an object's entry is a string, never `?`.
    covers: [statement.keyframe-object]
    from: keyframe-object/exile
    replace: 'adventure "A"'
    with: "adventure ?"
    check: 1

  - id: keyframe-object/companion-before-adventure
    about: In an object's entry, `adventure` comes before `companion`.
    covers: [statement.keyframe-object]
    from: keyframe-object/exile
    replace: 'adventure "A"'
    with: 'companion adventure "A"'
    check: 1

  - id: keyframe-object/companion-twice
    about: An object's entry has `companion` at most once.
    covers: [statement.keyframe-object]
    from: keyframe-object/companion
    replace: "companion"
    with: "companion companion"
    check: 1

  - id: keyframe-object/position-twice
    about: An entry has at most one position.
    covers: [statement.keyframe-object]
    from: keyframe-object/position
    replace: "top 2"
    with: "top 2 bottom 39"
    check: 1

  - id: keyframe-object/position-without-count
    about: An entry's position needs its count.
    covers: [statement.keyframe-object]
    from: keyframe-object/position
    replace: "top 2"
    with: "top"
    check: 1

  - id: keyframe-object/position-unknown
    about: An entry's position is never `?`.
    covers: [statement.keyframe-object]
    from: keyframe-object/position
    replace: "top 2"
    with: "bottom ?"
    check: 1

  - id: keyframe-object/position-before-counters
    about: In an object's entry, counters come before the position.
    covers: [statement.keyframe-object]
    from: keyframe-object/position
    replace: "top 2"
    with: 'top 2 counters "time" 1'
    check: 1

  - id: keyframe-object/emblem-before-position
    about: In an object's entry, the position comes before `emblem`.
    covers: [statement.keyframe-object]
    from: keyframe-object/position
    replace: "top 2"
    with: 'emblem "Draw a card." top 2'
    check: 1

  - id: keyframe-object/emblem-twice
    about: An object's entry has `emblem` at most once.
    covers: [statement.keyframe-object]
    from: keyframe-object/emblem
    replace: '"Draw a card."'
    with: '"Draw a card." emblem "Draw a card."'
    check: 1

  - id: keyframe-object/without-word-emblem
    about: An object's entry needs the word `emblem` to start that clause.
    covers: [statement.keyframe-object]
    from: keyframe-object/emblem
    replace: '"A" emblem'
    with: '"A"'
    check: 1

  - id: keyframe-object/without-emblem-text
    about: In an object's entry, `emblem` needs its emblem text.
    covers: [statement.keyframe-object]
    from: keyframe-object/emblem
    replace: 'emblem "Draw a card."'
    with: "emblem"
    check: 1

  - id: keyframe-object/emblem-text-unknown
    about: The emblem text in an object's entry is a string, never `?`.
    covers: [statement.keyframe-object]
    from: keyframe-object/emblem
    replace: 'emblem "Draw a card."'
    with: "emblem ?"
    check: 1
