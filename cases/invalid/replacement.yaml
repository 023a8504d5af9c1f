cases:
  - id: replacement/without-cause
    about: A `replacement` needs a cause before it.
    covers: [line.ending]
    from: replacement/one
    replace: "by #3 replacement #2"
    with: "replacement #2"
    check: 1

  - id: replacement/before-cause
    about: A `replacement` comes after the cause.
    covers: [line.ending]
    from: replacement/one
    replace: "by #3 replacement #2"
    with: "replacement #2 by #3"
    check: 1

  - id: replacement/without-id
    about: "`replacement` needs its ID."
    covers: [line.ending]
    from: replacement/one
    replace: "by #3 replacement #2"
    with: "by #3 replacement"
    check: 1

  - id: replacement/sharing-word
    about: Each ID has its own `replacement`.
    covers: [line.ending]
    from: replacement/one
    replace: "by #3 replacement #2"
    with: "by #3 replacement #2 #1"
    check: 1

  - id: replacement/named
    about: A `replacement` is an ID alone, with no name.
    covers: [line.ending]
    from: replacement/one
    replace: "by #3 replacement #2"
    with: 'by #3 replacement #2 "Crusade"'
    check: 1

  - id: replacement/unknown
    about: A `replacement` is never `?`.
    covers: [line.ending]
    from: replacement/one
    replace: "by #3 replacement #2"
    with: "by #3 replacement ?"
    check: 1

  - id: replacement/player
    about: A `replacement` is never a player.
    covers: [line.ending]
    from: replacement/one
    replace: "by #3 replacement #2"
    with: 'by #3 replacement "B"'
    check: 1

  - id: replacement/rule
    about: A `replacement` is never a rule.
    covers: [line.ending]
    from: replacement/one
    replace: "by #3 replacement #2"
    with: "by #3 replacement rule:sba"
    check: 1

  - id: replacement/after-nag
    about: A `replacement` comes before the notes.
    covers: [line.ending]
    from: replacement/one
    replace: "by #3 replacement #2"
    with: "by #3 $1 replacement #2"
    check: 1
