scene: main
cases:
  - id: choice/hidden
    about: A choice may be hidden, and then has only its kind.
    covers: [statement.choose, token.choice]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose hidden

  - id: choice/mode
    about: A mode is chosen.
    covers: [token.choice, statement.choose]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose mode "Draw a card."

  - id: choice/cost
    about: A cost is chosen, as text.
    covers: [token.choice, statement.choose]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose cost "{1}{R}"

  - id: choice/option
    about: An option is chosen.
    covers: [token.choice, statement.choose]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose option "Khans"

  - id: choice/type
    about: A type is chosen, as text.
    covers: [token.choice, statement.choose]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose type "Goblin"

  - id: choice/x
    about: X is chosen, and 0 stays in the JSON.
    covers: [token.choice, statement.choose]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose x 0

  - id: choice/number
    about: A number is chosen, and may be 0.
    covers: [token.choice, statement.choose]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose number 17
      0:01     #3 "Shock" choose number 0

  - id: choice/colors
    about: Each of the five colors may be chosen.
    covers: [token.color, token.choice]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose color white
      0:01     #3 "Shock" choose color blue
      0:01     #3 "Shock" choose color black
      0:01     #3 "Shock" choose color red
      0:01     #3 "Shock" choose color green

  - id: choice/object
    about: An object is chosen, with its name or with none.
    covers: [token.choice, statement.choose]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose object #1 "Bear Cub"
      0:01     #3 "Shock" choose object #4

  - id: choice/player
    about: A player is chosen.
    covers: [token.choice, statement.choose]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose player "B"

  - id: choice/name
    about: A card name is chosen.
    covers: [token.choice, statement.choose]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose name "Opt"

  - id: choice/by-player
    about: A choice for an object may be made by a player.
    covers: [statement.choose, line.cause]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" choose mode "Discard." by "B"
