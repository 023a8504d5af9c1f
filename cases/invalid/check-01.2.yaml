parses: true
cases:
  - id: check-01/capital-in-counter-at-zero
    about: A counter's name has a capital, on a line that leaves none.
    covers: [check.counter-case]
    from: check-01/counters-stay-at-zero
    replace: "charge"
    with: "Charge"
    check: 1

  - id: check-01/poison-counter-at-zero
    about: A counter is named `poison`, on a line that leaves none.
    covers: [check.counter-poison]
    from: check-01/counters-stay-at-zero
    replace: "energy"
    with: "poison"
    check: 1
