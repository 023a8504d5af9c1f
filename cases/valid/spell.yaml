scene: main
cases:
  - id: spell/resolve
    about: A spell resolves.
    covers: [statement.resolve]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" resolve

  - id: spell/fizzle
    about: A spell fizzles, with no cause.
    covers: [statement.fizzle]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" fizzle

  - id: spell/fizzle-with-cause
    about: A fizzle may have a cause.
    covers: [statement.fizzle]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" fizzle by #2

  - id: spell/countered
    about: A spell is countered.
    covers: [statement.countered]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" countered by #2

  - id: spell/target
    about: A spell targets a player.
    covers: [statement.target]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" target "B"

  - id: spell/target-object
    about: A spell targets an object.
    covers: [token.target, statement.target]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" target #1 "Bear Cub"

  - id: spell/target-amount
    about: A target may have an amount, and 0 stays in the JSON.
    covers: [statement.target]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" target #1 "Bear Cub" amount 2
      0:01     #3 "Shock" target "B" amount 0

  - id: spell/special
    about: The three special actions are written with no cause.
    covers: [statement.special]
    decisions: ["0025.1"]
    lines: |
      0:01     new card #5 "Lurrus of the Dream-Den" owner "A" in outside "sideboard"
      0:01     #5 "Lurrus of the Dream-Den" special companion
      0:01     new card #6 "Rift Bolt" owner "A" in hand
      0:01     #6 "Rift Bolt" special suspend
      0:01     #3 "Shock" special plot

  - id: spell/named-like-a-kind
    about: A spell named `mana` is no ability.
    covers: [statement.stack-spell]
    lines: |
      0:01     new card #5 "mana" owner "A" in stack
      0:01     "A" priority
      0:01       stack
      0:01         #5 "mana" controller "A"
