cases:
  - id: id/zero
    about: IDs start at 1.
    covers: [token.id]
    from: id/plain
    replace: "#4 reveal"
    with: "#0 reveal"
    check: 1

  - id: id/leading-zero
    about: An ID has no leading zero.
    covers: [token.id]
    from: id/plain
    replace: "#4 reveal"
    with: "#04 reveal"
    check: 1

  - id: id/without-hash
    about: An ID starts with `#`.
    covers: [token.id]
    from: id/plain
    replace: "#4 reveal"
    with: "4 reveal"
    check: 1

  - id: id/without-number
    about: An ID needs its number.
    covers: [token.id]
    from: id/plain
    replace: "#4 reveal"
    with: "# reveal"
    check: 1

  - id: id/two-hashes
    about: An ID has one `#`.
    covers: [token.id]
    from: id/plain
    replace: "#4 reveal"
    with: "##4 reveal"
    check: 1

  - id: id/spaced
    about: No space follows the `#`.
    covers: [token.id]
    from: id/plain
    replace: "#4 reveal"
    with: "# 4 reveal"
    check: 1

  - id: id/negative
    about: An ID has no sign.
    covers: [token.id]
    from: id/plain
    replace: "#4 reveal"
    with: "#-4 reveal"
    check: 1

  - id: id/letter-after
    about: Nothing follows an ID's number.
    covers: [token.id]
    from: id/plain
    replace: "#4 reveal"
    with: "#4a reveal"
    check: 1

  - id: id/non-ascii-digit
    about: An ID is in ASCII digits.
    covers: [token.id]
    from: id/plain
    replace: "#4 reveal"
    with: "#\u0664 reveal"
    check: 1

  - id: id/non-ascii-second-digit
    about: Every digit of an ID is ASCII.
    covers: [token.id]
    from: id/plain
    replace: "#4 reveal"
    with: "#1\u0664 reveal"
    check: 1

  - id: id/name-unknown
    about: A reference with no name is its ID alone, with no `?`.
    covers: [token.ref]
    from: id/plain
    replace: "#4 reveal"
    with: "#4 ? reveal"
    check: 1

  - id: id/name-alone
    about: A reference needs its ID.
    covers: [token.ref]
    from: id/plain
    replace: "#4 reveal"
    with: '"Shock" reveal'
    check: 1

  - id: id/name-first
    about: A reference has its ID first.
    covers: [token.ref]
    from: id/plain
    replace: "#4 reveal"
    with: '"Shock" #3 reveal'
    check: 1

  - id: id/two-names
    about: A reference has at most one name.
    covers: [token.ref]
    from: id/plain
    replace: "#4 reveal"
    with: '#3 "Shock" "Shock" reveal'
    check: 1

  - id: id/hypothetical-zero
    about: Hypothetical IDs start at 1.
    covers: [token.id]
    from: id/hypothetical
    replace: "hidden #h1"
    with: "hidden #h0"
    check: 1

  - id: id/hypothetical-leading-zero
    about: A hypothetical ID has no leading zero.
    covers: [token.id]
    from: id/hypothetical
    replace: "hidden #h1"
    with: "hidden #h01"
    check: 1

  - id: id/hypothetical-without-number
    about: A hypothetical ID needs its number.
    covers: [token.id]
    from: id/hypothetical
    replace: "hidden #h1"
    with: "hidden #h"
    check: 1

  - id: id/hypothetical-capital
    about: The `h` of an ID is in lower case.
    covers: [token.id]
    from: id/hypothetical
    replace: "hidden #h1"
    with: "hidden #H1"
    check: 1

  - id: id/hypothetical-twice
    about: An ID has at most one `h`.
    covers: [token.id]
    from: id/hypothetical
    replace: "hidden #h1"
    with: "hidden #hh1"
    check: 1

  - id: id/hypothetical-other-letter
    about: The only letter in an ID is `h`.
    covers: [token.id]
    from: id/hypothetical
    replace: "hidden #h1"
    with: "hidden #t1"
    check: 1

  - id: id/hypothetical-without-hash
    about: A hypothetical ID starts with `#`.
    covers: [token.id]
    from: id/hypothetical
    replace: "hidden #h1"
    with: "hidden h1"
    check: 1
