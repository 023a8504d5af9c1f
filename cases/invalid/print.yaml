cases:
  - id: print/without-number
    about: A printing needs a set and a collector number.
    covers: [token.printing, clause.print]
    from: new-card/position-print-sources
    replace: 'print "XLN" "65"'
    with: 'print "XLN"'
    check: 1

  - id: print/without-values
    about: The word `print` needs its two strings.
    covers: [token.printing, clause.print]
    from: new-card/position-print-sources
    replace: 'print "XLN" "65"'
    with: "print"
    check: 1

  - id: print/without-word
    about: A printing follows the word `print`.
    covers: [token.printing, clause.print]
    from: new-card/position-print-sources
    replace: 'print "XLN" "65"'
    with: '"XLN" "65"'
    check: 1

  - id: print/number-unquoted
    about: A collector number is a string.
    covers: [token.printing, clause.print]
    from: new-card/position-print-sources
    replace: 'print "XLN" "65"'
    with: 'print "XLN" 65'
    check: 1

  - id: print/set-unknown
    about: A printing's set is never `?`.
    covers: [token.printing, clause.print]
    from: new-card/position-print-sources
    replace: 'print "XLN" "65"'
    with: 'print ? "65"'
    check: 1

  - id: print/number-unknown
    about: A collector number is never `?`.
    covers: [token.printing, clause.print]
    from: new-card/position-print-sources
    replace: 'print "XLN" "65"'
    with: 'print "XLN" ?'
    check: 1
