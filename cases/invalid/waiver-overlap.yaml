parses: true
cases:
  - id: waiver-overlap/different-positions
    about: The second word of Omits is the first word of Partial.
    covers: [check.waiver-overlap]
    from: check-01/waivers
    replace: '"costs library"'
    with: '"priority library"'
    check: 1
