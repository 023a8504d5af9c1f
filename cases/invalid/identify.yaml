cases:
  - id: identify/without-object
    about: An `identify` line needs its object.
    covers: [statement.identify]
    from: identify/name
    replace: "#4 identify"
    with: "identify"
    check: 1

  - id: identify/of-player
    about: An `identify` line is about an object, never a player.
    covers: [statement.identify]
    from: identify/name
    replace: "#4 identify"
    with: '"B" identify'
    check: 1

  - id: identify/without-verb
    about: An `identify` line needs the word `identify`.
    covers: [statement.identify]
    from: identify/name
    replace: "#4 identify"
    with: "#4"
    check: 1

  - id: identify/without-name
    about: An `identify` line needs its name.
    covers: [statement.identify]
    from: identify/name
    replace: 'identify "Opt"'
    with: "identify"
    check: 1

  - id: identify/two-names
    about: "`identify` gives one name."
    covers: [statement.identify]
    from: identify/name
    replace: '"Opt"'
    with: '"Opt" "Opt"'
    check: 1

  - id: identify/with-face
    about: "`identify` takes no `face`."
    covers: [statement.identify]
    from: identify/name
    replace: '"Opt"'
    with: '"Opt" face "Opt"'
    check: 1

  - id: identify/with-types
    about: "`identify` takes no `types`."
    covers: [statement.identify]
    from: identify/name
    replace: '"Opt"'
    with: '"Opt" types land'
    check: 1

  - id: identify/with-owner
    about: "`identify` takes no `owner`."
    covers: [statement.identify]
    from: identify/name
    replace: '"Opt"'
    with: '"Opt" owner "B"'
    check: 1

  - id: identify/unknown-without-verb
    about: A `?` after an ID is not an `identify` line.
    covers: [statement.identify]
    from: identify/unknown
    replace: "identify ?"
    with: "?"
    check: 1

  - id: identify/print-twice
    about: An `identify` line has `print` at most once.
    covers: [statement.identify]
    from: identify/every-clause
    replace: '"DOM" "60"'
    with: '"DOM" "60" print "DOM" "60"'
    check: 1

  - id: identify/src-before-print
    about: In an `identify` line, `print` comes before `src`.
    covers: [statement.identify]
    from: identify/every-clause
    replace: '"Opt" print "DOM" "60" src arena:67224'
    with: '"Opt" src arena:67224 print "DOM" "60"'
    check: 1

  - id: identify/without-word-print
    about: An `identify` line needs the word `print` to start that clause.
    covers: [statement.identify]
    from: identify/every-clause
    replace: '"Opt" print'
    with: '"Opt"'
    check: 1

  - id: identify/set-unknown
    about: The set in an `identify` line is a string, never `?`.
    covers: [statement.identify]
    from: identify/every-clause
    replace: 'print "DOM"'
    with: "print ?"
    check: 1

  - id: identify/without-collector-number
    about: In an `identify` line, `print` needs its collector number.
    covers: [statement.identify]
    from: identify/every-clause
    replace: '"DOM" "60"'
    with: '"DOM"'
    check: 1

  - id: identify/collector-number-unknown
    about: The collector number in an `identify` line is a string, never `?`.
    covers: [statement.identify]
    from: identify/every-clause
    replace: '"DOM" "60"'
    with: '"DOM" ?'
    check: 1

  - id: identify/without-word-src
    about: An `identify` line needs the word `src` to start that clause.
    covers: [statement.identify]
    from: identify/every-clause
    replace: '"60" src'
    with: '"60"'
    check: 1

  - id: identify/without-source-id
    about: In an `identify` line, `src` needs its source ID.
    covers: [statement.identify]
    from: identify/every-clause
    replace: "src arena:67224"
    with: "src"
    check: 1

  - id: identify/print-without-values
    about: In an `identify` line, `print` needs its two strings.
    covers: [statement.identify]
    from: identify/every-clause
    replace: 'print "DOM" "60"'
    with: "print"
    check: 1
