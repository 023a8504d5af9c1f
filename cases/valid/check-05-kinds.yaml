scene: main
cases:
  - id: check-05-kinds/any-kind
    about: A statement that requires a cause takes one of any kind.
    covers: [check.cause-kind, check.cause-player, check.cause-introduced]
    lines: |
      0:01     #4 reveal by #2
      0:01     #4 reveal by cost:#3
      0:01     #4 reveal by "A"
      0:01     #4 reveal by "B"
      0:01     #4 reveal by rule:cleanup
      0:01     #4 reveal by source:clock
      0:01     #4 reveal by ?

  - id: check-05-kinds/caused-by-earlier-object
    about: A new token's cause is an earlier object.
    covers: [check.cause-introduced]
    lines: |
      0:01     new token #5 "Soldier" owner "A" in battlefield types creature pt 2/2 by #1
      0:01     new hidden #6 owner "B" in hand

  - id: check-05-kinds/pass-without-cause
    about: "`pass` has no cause of any kind."
    covers: [check.cause-needless]
    lines: |
      0:01     "A" pass

  - id: check-05-kinds/cast-by-object
    about: "`cast` may have an object as its cause."
    covers: [check.cause-kind]
    lines: |
      0:01     #3 "Shock" cast from hand by #2

  - id: check-05-kinds/choose-by-player
    about: An object's `choose` may have a player as its cause.
    covers: [check.cause-kind]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose mode "Burn" by "B"

  - id: check-05-kinds/fizzle-by-rule
    about: "`fizzle` may have a rule as its cause."
    covers: [check.cause-kind]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" fizzle by rule:fizzle

  - id: check-05-kinds/fizzle-by-object
    about: "`fizzle` may have an object as its cause."
    covers: [check.cause-kind]
    from: check-05-kinds/fizzle-by-rule
    replace: "by rule:fizzle"
    with: "by #2"

  - id: check-05-kinds/fizzle-by-cost
    about: "`fizzle` may have a cost as its cause."
    covers: [check.cause-kind]
    from: check-05-kinds/fizzle-by-rule
    replace: "by rule:fizzle"
    with: "by cost:#3"

  - id: check-05-kinds/fizzle-by-player
    about: "`fizzle` may have a player as its cause."
    covers: [check.cause-kind]
    from: check-05-kinds/fizzle-by-rule
    replace: "by rule:fizzle"
    with: 'by "B"'

  - id: check-05-kinds/fizzle-by-source
    about: "`fizzle` may have the clock as its cause."
    covers: [check.cause-kind]
    from: check-05-kinds/fizzle-by-rule
    replace: "by rule:fizzle"
    with: "by source:clock"

  - id: check-05-kinds/fizzle-by-unknown
    about: "`fizzle` may have `?` as its cause."
    covers: [check.cause-kind]
    from: check-05-kinds/fizzle-by-rule
    replace: "by rule:fizzle"
    with: "by ?"
