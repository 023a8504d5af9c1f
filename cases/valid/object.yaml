scene: main
cases:
  - id: object/tap
    about: An object becomes tapped.
    covers: [statement.tap]
    lines: |
      0:01     #1 "Bear Cub" tap by #2

  - id: object/untap
    about: An object becomes untapped.
    covers: [statement.untap]
    lines: |
      0:01     #1 "Bear Cub" tap by #2
      0:01     #1 "Bear Cub" untap by #3

  - id: object/attach
    about: An object is attached to another.
    covers: [statement.attach]
    lines: |
      0:01     #2 "Crusade" attach #1 "Bear Cub" by #3

  - id: object/unattach
    about: An object is no longer attached.
    covers: [statement.unattach]
    lines: |
      0:01     #2 "Crusade" attach #1 "Bear Cub" by #3
      0:01     #2 "Crusade" unattach by rule:sba

  - id: object/reveal
    about: A card is revealed.
    covers: [statement.reveal]
    lines: |
      0:01     #3 "Shock" reveal by #2

  - id: object/cease
    about: A token stops existing.
    covers: [statement.cease]
    lines: |
      0:01     new token #5 "Clue" owner "A" in graveyard by #1
      0:01     #5 "Clue" cease by rule:sba

  - id: object/untracked
    about: The record stops following a card.
    covers: [statement.untracked]
    lines: |
      0:01     #4 untracked

  - id: object/transform
    about: A card turns to its other face.
    covers: [statement.transform]
    decisions: ["0022.1"]
    lines: |
      0:01     new card #5 "Front // Back" owner "A" in battlefield types land
      0:01     #5 "Front // Back" transform by #2

  - id: object/become-copy
    about: An object becomes a copy of another.
    covers: [statement.become-copy]
    lines: |
      0:01     #1 "Bear Cub" become-copy #2 "Crusade" by #3

  - id: object/nameless-others
    about: The other object of a statement may have no name.
    covers:
      - token.ref
      - statement.attach
      - statement.become-copy
      - statement.block
      - statement.attack
      - statement.damage
      - statement.target
    lines: |
      -     (
      -       #2 "Crusade" attach #h1 by #3
      -       #1 "Bear Cub" become-copy #h2 by #3
      -       #1 "Bear Cub" block #h3
      -       #1 "Bear Cub" attack #h4
      -       #1 "Bear Cub" damage #h5 2 by #3
      -       #3 "Shock" target #h6
      -       #3 "Shock" choose object #h7
      -     )

  - id: object/nameless-subjects
    about: Every statement about an object may be about one with no name.
    covers: [token.ref, token.id]
    lines: |
      -     (
      -       #h1 play from hand types ?
      -       #h1 cast from hand
      -       #h1 move stack -> hand by ?
      -       #h1 choose hidden
      -       #h1 target "B"
      -       #h1 tap by ?
      -       #h1 untap by ?
      -       #h1 attach #1 "Bear Cub" by ?
      -       #h1 unattach by ?
      -       #h1 reveal by ?
      -       #h1 look "A" by ?
      -       #h1 transform by ?
      -       #h1 goad by ?
      -       #h1 end-goad "B" by ?
      -       #h1 resolve
      -       #h1 fizzle
      -       #h1 countered by ?
      -       #h1 control "B" by ?
      -       #h1 become-copy #1 "Bear Cub" by ?
      -       #h1 counters "time" 1 -> 0 by ?
      -       #h1 pt ? -> 1/1 by ?
      -       #h1 types ? -> land by ?
      -       #h1 cost {1} -> {0} by ?
      -       #h1 damage "B" 1 by ?
      -       #h1 attack "B"
      -       #h1 block #1 "Bear Cub"
      -       #h1 identify ?
      -       #h1 special plot
      -       #h1 cease by ?
      -       #h1 untracked
      -     )

  - id: object/named-subjects
    about: The grammar lets `untracked` and `identify` carry a name, as any reference may.
    covers: [token.ref, statement.untracked, statement.identify]
    lines: |
      -     (
      -       #3 "Shock" identify "Opt"
      -       #3 "Shock" untracked
      -     )
