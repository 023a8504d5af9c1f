cases:
  - id: time/leading-zero
    about: Minutes have no leading zero.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "01:05"
    check: 1

  - id: time/double-zero
    about: No minutes is one `0`.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "00:15"
    check: 1

  - id: time/one-digit-seconds
    about: Seconds have two digits.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1:5"
    check: 1

  - id: time/three-digit-seconds
    about: Seconds have no more than two digits.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1:005"
    check: 1

  - id: time/sixty-seconds
    about: Seconds stop at 59.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1:60"
    check: 1

  - id: time/with-hours
    about: A time has no hours.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "0:01:05"
    check: 1

  - id: time/without-minutes
    about: A time needs its minutes.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: ":15"
    check: 1

  - id: time/without-seconds
    about: A time needs its seconds.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1:"
    check: 1

  - id: time/without-colon
    about: A time has a `:`.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "105"
    check: 1

  - id: time/dot-for-colon
    about: Minutes and seconds are joined by `:`.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1.05"
    check: 1

  - id: time/plus-sign
    about: A time has no plus sign.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "+1:05"
    check: 1

  - id: time/negative
    about: A time has no minus sign.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "-1:05"
    check: 1

  - id: time/dot-without-digits
    about: A `.` in a time needs digits after it.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1:05."
    check: 1

  - id: time/four-decimals
    about: A time has at most three decimals.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1:05.1230"
    check: 1

  - id: time/comma
    about: The decimals of a time follow a `.`, not a `,`.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1:05,5"
    check: 1

  - id: time/two-fractions
    about: A time has at most one fraction.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1:05.1.2"
    check: 1

  - id: time/exponent
    about: A time has no exponent.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1:05.1e1"
    check: 1

  - id: time/non-ascii-minute
    about: Minutes are in ASCII digits.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "\u0661:05"
    check: 1

  - id: time/non-ascii-second-minute-digit
    about: Every digit of the minutes is ASCII.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1\u0661:05"
    check: 1

  - id: time/non-ascii-tens-of-seconds
    about: The tens of the seconds are an ASCII digit.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1:\u06605"
    check: 1

  - id: time/non-ascii-seconds
    about: Seconds are in ASCII digits.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1:0\u0665"
    check: 1

  - id: time/non-ascii-fraction
    about: Decimals are in ASCII digits.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "1:05.\u0665"
    check: 1

  - id: time/unknown
    about: A time is never `?`.
    covers: [token.time]
    from: time/whole-seconds
    replace: "1:05"
    with: "?"
    check: 1
