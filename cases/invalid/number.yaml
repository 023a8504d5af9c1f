cases:
  - id: number/leading-zero
    about: A whole number has no leading zero.
    covers: [token.int]
    from: number/whole
    replace: "roll 25"
    with: "roll 025"
    check: 1

  - id: number/double-zero
    about: A whole number is not two zeros.
    covers: [token.int]
    from: number/whole
    replace: "roll 25"
    with: "roll 00"
    check: 1

  - id: number/plus-sign
    about: A whole number has no plus sign.
    covers: [token.int]
    from: number/whole
    replace: "roll 25"
    with: "roll +25"
    check: 1

  - id: number/decimal
    about: A whole number has no decimals.
    covers: [token.int]
    from: number/whole
    replace: "roll 25"
    with: "roll 25.0"
    check: 1

  - id: number/exponent
    about: A whole number has no exponent.
    covers: [token.int]
    from: number/whole
    replace: "roll 25"
    with: "roll 2e1"
    check: 1

  - id: number/hexadecimal
    about: A whole number is not hexadecimal.
    covers: [token.int]
    from: number/whole
    replace: "roll 25"
    with: "roll 0x19"
    check: 1

  - id: number/underscore
    about: A whole number has no `_`.
    covers: [token.int]
    from: number/whole
    replace: "roll 25"
    with: "roll 2_5"
    check: 1

  - id: number/comma
    about: A whole number has no `,`.
    covers: [token.int]
    from: number/whole
    replace: "roll 25"
    with: "roll 2,500"
    check: 1

  - id: number/letter-after
    about: A whole number has no letter after it.
    covers: [token.int]
    from: number/whole
    replace: "roll 25"
    with: "roll 25a"
    check: 1

  - id: number/quoted
    about: A whole number is not a string.
    covers: [token.int]
    from: number/whole
    replace: "roll 25"
    with: 'roll "25"'
    check: 1

  - id: number/non-ascii-digit
    about: A whole number is in ASCII digits.
    covers: [token.int]
    from: number/whole
    replace: "roll 25"
    with: "roll 2\u0665"
    check: 1

  - id: number/full-width-digit
    about: A whole number is not in full-width digits.
    covers: [token.int]
    from: number/whole
    replace: "roll 25"
    with: "roll \uff15"
    check: 1

  - id: number/superscript
    about: A superscript is not a digit.
    covers: [token.int]
    from: number/whole
    replace: "roll 25"
    with: "roll \u00b2"
    check: 1

  - id: number/signed-leading-zero
    about: A signed number has no leading zero.
    covers: [token.sint]
    from: number/signed
    replace: "-> -25"
    with: "-> 025"
    check: 1

  - id: number/signed-double-zero
    about: A signed number is not two zeros.
    covers: [token.sint]
    from: number/signed
    replace: "-> -25"
    with: "-> 00"
    check: 1

  - id: number/signed-plus-sign
    about: A signed number has no plus sign.
    covers: [token.sint]
    from: number/signed
    replace: "-> -25"
    with: "-> +25"
    check: 1

  - id: number/signed-decimal
    about: A signed number has no decimals.
    covers: [token.sint]
    from: number/signed
    replace: "-> -25"
    with: "-> 25.0"
    check: 1

  - id: number/signed-exponent
    about: A signed number has no exponent.
    covers: [token.sint]
    from: number/signed
    replace: "-> -25"
    with: "-> 2e1"
    check: 1

  - id: number/signed-underscore
    about: A signed number has no `_`.
    covers: [token.sint]
    from: number/signed
    replace: "-> -25"
    with: "-> 2_5"
    check: 1

  - id: number/signed-non-ascii-digit
    about: A signed number is in ASCII digits.
    covers: [token.sint]
    from: number/signed
    replace: "-> -25"
    with: "-> 2\u0665"
    check: 1

  - id: number/signed-full-width-digit
    about: A signed number is not in full-width digits.
    covers: [token.sint]
    from: number/signed
    replace: "-> -25"
    with: "-> \uff15"
    check: 1

  - id: number/negative-leading-zero
    about: No zero follows the minus sign.
    covers: [token.sint]
    from: number/signed
    replace: "-> -25"
    with: "-> -025"
    check: 1

  - id: number/two-minus-signs
    about: A number has at most one minus sign.
    covers: [token.sint]
    from: number/signed
    replace: "-> -25"
    with: "-> --25"
    check: 1

  - id: number/minus-alone
    about: A minus sign needs digits.
    covers: [token.sint]
    from: number/signed
    replace: "-> -25"
    with: "-> -"
    check: 1

  - id: number/minus-spaced
    about: No space follows the minus sign.
    covers: [token.sint]
    from: number/signed
    replace: "-> -25"
    with: "-> - 25"
    check: 1

  - id: number/unicode-minus
    about: The minus sign is U+002D.
    covers: [token.sint]
    from: number/signed
    replace: "-> -25"
    with: "-> \u221225"
    check: 1
