cases:
  - id: keyframe-permanent/face-before-player
    about: In an object's entry, the player comes before `face`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: 'battlefield "A" face "Bear Cub"'
    with: 'battlefield face "Bear Cub" "A"'
    check: 1

  - id: keyframe-permanent/face-twice
    about: An object's entry has `face` at most once.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: 'face "Bear Cub"'
    with: 'face "Bear Cub" face "Bear Cub"'
    check: 1

  - id: keyframe-permanent/types-before-face
    about: In an object's entry, `face` comes before `types`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: '"A" face "Bear Cub" types artifact creature'
    with: '"A" types artifact creature face "Bear Cub"'
    check: 1

  - id: keyframe-permanent/without-word-face
    about: An object's entry needs the word `face` to start that clause.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: '"A" face'
    with: '"A"'
    check: 1

  - id: keyframe-permanent/without-face
    about: In an object's entry, `face` needs its value.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: 'face "Bear Cub"'
    with: "face"
    check: 1

  - id: keyframe-permanent/face-unknown
    about: The face in an object's entry is a string, never `?`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: 'face "Bear Cub"'
    with: "face ?"
    check: 1

  - id: keyframe-permanent/types-twice
    about: An object's entry has `types` at most once.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "creature"
    with: "creature types artifact creature"
    check: 1

  - id: keyframe-permanent/pt-before-types
    about: In an object's entry, `types` comes before `pt`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: '"Bear Cub" types artifact creature pt 4/-1'
    with: '"Bear Cub" pt 4/-1 types artifact creature'
    check: 1

  - id: keyframe-permanent/without-word-types
    about: An object's entry needs the word `types` to start that clause.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: '"Bear Cub" types'
    with: '"Bear Cub"'
    check: 1

  - id: keyframe-permanent/without-types
    about: In an object's entry, `types` needs its value.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "types artifact creature"
    with: "types"
    check: 1

  - id: keyframe-permanent/pt-twice
    about: An object's entry has `pt` at most once.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "pt 4/-1"
    with: "pt 4/-1 pt 4/-1"
    check: 1

  - id: keyframe-permanent/tapped-before-pt
    about: In an object's entry, `pt` comes before `tapped`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "creature pt 4/-1 tapped"
    with: "creature tapped pt 4/-1"
    check: 1

  - id: keyframe-permanent/without-word-pt
    about: An object's entry needs the word `pt` to start that clause.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "creature pt"
    with: "creature"
    check: 1

  - id: keyframe-permanent/without-pt
    about: In an object's entry, `pt` needs its value.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "pt 4/-1"
    with: "pt"
    check: 1

  - id: keyframe-permanent/tapped-twice
    about: An object's entry has `tapped` at most once.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "tapped"
    with: "tapped tapped"
    check: 1

  - id: keyframe-permanent/attached-before-tapped
    about: In an object's entry, `tapped` comes before `attached`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "4/-1 tapped attached #2"
    with: "4/-1 attached #2 tapped"
    check: 1

  - id: keyframe-permanent/attached-twice
    about: An object's entry has `attached` at most once.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "attached #2"
    with: "attached #2 attached #2"
    check: 1

  - id: keyframe-permanent/without-word-attached
    about: An object's entry needs the word `attached` to start that clause.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "tapped attached"
    with: "tapped"
    check: 1

  - id: keyframe-permanent/without-host
    about: In an object's entry, `attached` needs its host.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "attached #2"
    with: "attached"
    check: 1

  - id: keyframe-permanent/host-named
    about: The host in an object's entry is an ID alone, with no name.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "attached #2"
    with: 'attached #2 "Crusade"'
    check: 1

  - id: keyframe-permanent/attacking
    about: An entry does not say that an object is attacking.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "tapped"
    with: 'tapped attacking "B"'
    check: 1

  - id: keyframe-permanent/fused
    about: An object's entry takes no `fused`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: 'face "Bear Cub"'
    with: "fused"
    check: 1

  - id: keyframe-permanent/with-before-attached
    about: In an object's entry, `attached` comes before `with`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: "attached #2"
    with: "with #2 attached #2"
    check: 1

  - id: keyframe-permanent/goaded-before-attached
    about: In an object's entry, `attached` comes before `goaded`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: 'attached #2 goaded "B"'
    with: 'goaded "B" attached #2'
    check: 1

  - id: keyframe-permanent/goaded-before-companion
    about: In an object's entry, `companion` comes before `goaded`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/every-clause
    replace: 'goaded "B"'
    with: 'goaded "B" companion'
    check: 1

  - id: keyframe-permanent/counters-before-goaded
    about: In an object's entry, `goaded` comes before `counters`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/goaded-and-counters
    replace: '3/3 goaded "B" counters "+1/+1" 1'
    with: '3/3 counters "+1/+1" 1 goaded "B"'
    check: 1

  - id: keyframe-permanent/without-word-goaded
    about: An object's entry needs the word `goaded` to start that clause.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/goaded-and-counters
    replace: "3/3 goaded"
    with: "3/3"
    check: 1

  - id: keyframe-permanent/without-goading-player
    about: In an object's entry, `goaded` needs its goading player.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/goaded-and-counters
    replace: 'goaded "B"'
    with: "goaded"
    check: 1

  - id: keyframe-permanent/goading-player-unknown
    about: The goading player in an object's entry is a string, never `?`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/goaded-and-counters
    replace: 'goaded "B"'
    with: "goaded ?"
    check: 1

  - id: keyframe-permanent/without-word-counters
    about: An object's entry needs the word `counters` to start that clause.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/goaded-and-counters
    replace: '"B" counters'
    with: '"B"'
    check: 1

  - id: keyframe-permanent/without-counter-name
    about: In an object's entry, `counters` needs its counter name.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/goaded-and-counters
    replace: 'counters "+1/+1"'
    with: "counters"
    check: 1

  - id: keyframe-permanent/counter-name-unknown
    about: The counter name in an object's entry is a string, never `?`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/goaded-and-counters
    replace: 'counters "+1/+1"'
    with: "counters ?"
    check: 1

  - id: keyframe-permanent/without-counter-count
    about: In an object's entry, `counters` needs its counter count.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/goaded-and-counters
    replace: '"+1/+1" 1'
    with: '"+1/+1"'
    check: 1

  - id: keyframe-permanent/counter-count-negative
    about: The counter count in an object's entry has no sign.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/goaded-and-counters
    replace: '"+1/+1" 1'
    with: '"+1/+1" -1'
    check: 1

  - id: keyframe-permanent/counters-alone
    about: In an object's entry, `counters` needs a name and a count.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/goaded-and-counters
    replace: 'counters "+1/+1" 1'
    with: "counters"
    check: 1

  - id: keyframe-permanent/goaded-sharing-word
    about: Each goading player has its own `goaded`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/several-goads-and-counters
    replace: 'goaded "B" goaded "A"'
    with: 'goaded "B" "A"'
    check: 1

  - id: keyframe-permanent/counters-sharing-word
    about: Each counter has its own `counters`.
    covers: [statement.keyframe-object]
    from: keyframe-permanent/several-goads-and-counters
    replace: '1 counters "stun"'
    with: '1 "stun"'
    check: 1
