scene: main
cases:
  - id: player-choice/first
    about: A player chooses who goes first.
    covers: [statement.choose-first]
    lines: |
      0:01     "A" choose first "B"

  - id: player-choice/object
    about: A player's own choice has a rule as its cause.
    covers: [statement.player-choose, token.choice]
    decisions: ["0020.4"]
    lines: |
      0:01     "B" choose object #2 "Crusade" by rule:replacement-order

  - id: player-choice/every-kind
    about: A player's own choice may be of every kind.
    covers: [statement.player-choose, token.choice]
    decisions: ["0020.4"]
    lines: |
      0:01     "A" choose mode "First" by rule:replacement-order
      0:01     "A" choose cost "Kicker" by rule:replacement-order
      0:01     "A" choose option "Yes" by rule:replacement-order
      0:01     "A" choose type "Elf" by rule:replacement-order
      0:01     "A" choose x 2 by rule:replacement-order
      0:01     "A" choose number 3 by rule:replacement-order
      0:01     "A" choose color blue by rule:replacement-order
      0:01     "A" choose player "B" by rule:replacement-order
      0:01     "A" choose name "Opt" by rule:replacement-order
      0:01     "A" choose hidden by rule:replacement-order
      0:01     "A" choose symbol {B/P} life by rule:replacement-order
