# Numbers at the edges of narrow integers, where the checks count with them.
parses: true
cases:
  - id: replay-large/turn-repeated
    about: A turn number is repeated, though a float cannot tell it from the next.
    covers: [check.turn-number]
    from: replay-large/turn-16777217
    replace: 'turn 16777217'
    with: 'turn 16777216'
    check: 1

  - id: replay-large/nth-past-the-bottom
    about: The library is too small, though not in the low 16 bits of the count.
    covers: [check.library-size]
    from: replay-large/nth
    replace: 'top 65537'
    with: 'top 131073'
    check: 19

  - id: replay-large/time-falls-late
    about: A time falls by a millisecond, which a float that large cannot show.
    covers: [check.time-order]
    from: replay-large/late-times
    replace: '35791:23.647 '
    with: '35791:23.645 '
    check: 1
