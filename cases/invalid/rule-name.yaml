cases:
  - id: rule-name/legend
    about: "`legend` is not a rule name."
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:legend"
    check: 1

  - id: rule-name/attack
    about: "`attack` is not a rule name."
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:attack"
    check: 1

  - id: rule-name/upkeep
    about: "`upkeep` is not a rule name."
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:upkeep"
    check: 1

  - id: rule-name/declare-blockers
    about: "`declare-blockers` is not a rule name."
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:declare-blockers"
    check: 1

  - id: rule-name/combat
    about: "`combat` is not a rule name."
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:combat"
    check: 1

  - id: rule-name/discard
    about: "`discard` is not a rule name."
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:discard"
    check: 1

  - id: rule-name/clock
    about: "`clock` is not a rule name."
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:clock"
    check: 1

  - id: rule-name/constructor
    about: "`constructor` is not a rule name."
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:constructor"
    check: 1

  - id: rule-name/capitals
    about: A rule name is in lower case.
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:SBA"
    check: 1

  - id: rule-name/with-suffix
    about: A rule name is matched whole, not by its start.
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:sbas"
    check: 1

  - id: rule-name/with-underscore
    about: The words of a rule name are joined by `-`.
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:day_night"
    check: 1

  - id: rule-name/number
    about: A rule is named, not numbered.
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:704.5g"
    check: 1

  - id: rule-name/quoted
    about: A rule name is not a string.
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: 'rule:"sba"'
    check: 1

  - id: rule-name/unknown
    about: A rule name is never `?`.
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:?"
    check: 1

  - id: rule-name/missing
    about: "`rule:` needs its name."
    covers: [line.rule-name]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule:"
    check: 1

  - id: rule-name/without-prefix
    about: A rule name follows `rule:`.
    covers: [line.cause]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "sba"
    check: 1

  - id: rule-name/spaced
    about: No space follows `rule:`.
    covers: [line.cause]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule: sba"
    check: 1

  - id: rule-name/without-colon
    about: A `:` follows `rule`.
    covers: [line.cause]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "rule sba"
    check: 1

  - id: rule-name/prefix-capital
    about: "`rule:` is in lower case."
    covers: [line.cause]
    from: cause/rule-sba
    replace: "rule:sba"
    with: "Rule:sba"
    check: 1
