cases:
  - id: choice/without-object
    about: A `choose` line needs its object.
    covers: [statement.choose]
    from: choice/hidden
    replace: '#3 "Shock" choose'
    with: "choose"
    check: 1

  - id: choice/without-verb
    about: A `choose` line needs the word `choose`.
    covers: [statement.choose]
    from: choice/hidden
    replace: '"Shock" choose'
    with: '"Shock"'
    check: 1

  - id: choice/without-choice
    about: A `choose` line needs its choice.
    covers: [statement.choose]
    from: choice/hidden
    replace: "choose hidden"
    with: "choose"
    check: 1

  - id: choice/hidden-with-value
    about: A hidden choice has no value.
    covers: [token.choice]
    from: choice/hidden
    replace: "hidden"
    with: 'hidden "Opt"'
    check: 1

  - id: choice/unknown
    about: A choice that is not known is `hidden`, not `?`.
    covers: [token.choice]
    from: choice/hidden
    replace: "hidden"
    with: "?"
    check: 1

  - id: choice/two
    about: Each choice has a line of its own.
    covers: [token.choice]
    from: choice/hidden
    replace: "hidden"
    with: "hidden x 2"
    check: 1

  - id: choice/target
    about: A target is a choice only in a stack entry.
    covers: [token.choice]
    from: choice/hidden
    replace: "hidden"
    with: 'target "B"'
    check: 1

  - id: choice/first
    about: Only a player chooses who goes first.
    covers: [token.choice]
    from: choice/hidden
    replace: "hidden"
    with: 'first "B"'
    check: 1

  - id: choice/kind-card
    about: "`card` is not a kind of choice."
    covers: [token.choice]
    from: choice/hidden
    replace: "hidden"
    with: 'card "Opt"'
    check: 1

  - id: choice/kind-text
    about: "`text` is not a kind of choice."
    covers: [token.choice]
    from: choice/hidden
    replace: "hidden"
    with: 'text "Opt"'
    check: 1

  - id: choice/kind-amount
    about: "`amount` is not a kind of choice."
    covers: [token.choice]
    from: choice/hidden
    replace: "hidden"
    with: "amount 2"
    check: 1

  - id: choice/kind-y
    about: "`y` is not a kind of choice."
    covers: [token.choice]
    from: choice/hidden
    replace: "hidden"
    with: "y 2"
    check: 1

  - id: choice/mode-without-text
    about: A mode needs its text.
    covers: [token.choice]
    from: choice/mode
    replace: 'mode "Draw a card."'
    with: "mode"
    check: 1

  - id: choice/mode-unknown
    about: A mode is never `?`.
    covers: [token.choice]
    from: choice/mode
    replace: 'mode "Draw a card."'
    with: "mode ?"
    check: 1

  - id: choice/mode-number
    about: A mode is a string, not a number.
    covers: [token.choice]
    from: choice/mode
    replace: 'mode "Draw a card."'
    with: "mode 1"
    check: 1

  - id: choice/text-without-kind
    about: A chosen text needs its kind.
    covers: [token.choice]
    from: choice/mode
    replace: 'mode "Draw a card."'
    with: '"Draw a card."'
    check: 1

  - id: choice/cost-unquoted
    about: A chosen cost is a string, not symbols.
    covers: [token.choice]
    from: choice/cost
    replace: '"{1}{R}"'
    with: "{1}{R}"
    check: 1

  - id: choice/type-unquoted
    about: A chosen type is a string, not a word.
    covers: [token.choice]
    from: choice/type
    replace: '"Goblin"'
    with: "creature"
    check: 1

  - id: choice/x-without-value
    about: X needs its value.
    covers: [token.choice]
    from: choice/x
    replace: "x 0"
    with: "x"
    check: 1

  - id: choice/x-negative
    about: X has no sign.
    covers: [token.choice]
    from: choice/x
    replace: "x 0"
    with: "x -1"
    check: 1

  - id: choice/x-unknown
    about: X is never `?`.
    covers: [token.choice]
    from: choice/x
    replace: "x 0"
    with: "x ?"
    check: 1

  - id: choice/x-capital
    about: The kind `x` is in lower case.
    covers: [token.choice]
    from: choice/x
    replace: "x 0"
    with: "X 0"
    check: 1

  - id: choice/value-without-kind
    about: A chosen number needs its kind.
    covers: [token.choice]
    from: choice/x
    replace: "x 0"
    with: "0"
    check: 1

  - id: choice/number-negative
    about: A chosen number has no sign.
    covers: [token.choice]
    from: choice/number
    replace: "number 17"
    with: "number -17"
    check: 1

  - id: choice/number-quoted
    about: A chosen number is not a string.
    covers: [token.choice]
    from: choice/number
    replace: "number 17"
    with: 'number "17"'
    check: 1

  - id: choice/color-colorless
    about: "`colorless` is not a color."
    covers: [token.color]
    from: choice/colors
    replace: "green"
    with: "colorless"
    check: 1

  - id: choice/color-purple
    about: "`purple` is not a color."
    covers: [token.color]
    from: choice/colors
    replace: "green"
    with: "purple"
    check: 1

  - id: choice/color-multicolored
    about: "`multicolored` is not a color."
    covers: [token.color]
    from: choice/colors
    replace: "green"
    with: "multicolored"
    check: 1

  - id: choice/color-letter
    about: A color is a word, not a letter.
    covers: [token.color]
    from: choice/colors
    replace: "color green"
    with: "color G"
    check: 1

  - id: choice/color-quoted
    about: A color is not a string.
    covers: [token.color]
    from: choice/colors
    replace: "color green"
    with: 'color "green"'
    check: 1

  - id: choice/color-without-value
    about: The kind `color` needs its color.
    covers: [token.color]
    from: choice/colors
    replace: "color green"
    with: "color"
    check: 1

  - id: choice/color-without-kind
    about: A chosen color needs its kind.
    covers: [token.color]
    from: choice/colors
    replace: "color green"
    with: "green"
    check: 1

  - id: choice/color-two
    about: A choice holds one color.
    covers: [token.color]
    from: choice/colors
    replace: "color green"
    with: "color red green"
    check: 1

  - id: choice/object-without-value
    about: The kind `object` needs its reference.
    covers: [token.choice]
    from: choice/object
    replace: "object #4"
    with: "object"
    check: 1

  - id: choice/object-without-kind
    about: A chosen object needs its kind.
    covers: [token.choice]
    from: choice/object
    replace: "object #4"
    with: "#4"
    check: 1

  - id: choice/object-is-player
    about: A chosen object is never a player.
    covers: [token.choice]
    from: choice/object
    replace: "object #4"
    with: 'object "B"'
    check: 1

  - id: choice/player-without-value
    about: The kind `player` needs its name.
    covers: [token.choice]
    from: choice/player
    replace: 'player "B"'
    with: "player"
    check: 1

  - id: choice/player-unknown
    about: A chosen player is never `?`.
    covers: [token.choice]
    from: choice/player
    replace: 'player "B"'
    with: "player ?"
    check: 1

  - id: choice/player-is-object
    about: A chosen player is never an object.
    covers: [token.choice]
    from: choice/player
    replace: 'player "B"'
    with: 'player #1 "Bear Cub"'
    check: 1

  - id: choice/name-without-value
    about: The kind `name` needs its name.
    covers: [token.choice]
    from: choice/name
    replace: 'name "Opt"'
    with: "name"
    check: 1

  - id: choice/name-unknown
    about: A chosen name is never `?`.
    covers: [token.choice]
    from: choice/name
    replace: 'name "Opt"'
    with: "name ?"
    check: 1

  - id: choice/mode-capitals
    about: The kind `mode` is in lower case.
    covers: [token.choice]
    from: choice/mode
    replace: "choose mode"
    with: "choose MODE"
    check: 1

  - id: choice/color-capitals
    about: The kind `color` is in lower case.
    covers: [token.choice]
    from: choice/colors
    replace: "choose color green"
    with: "choose COLOR green"
    check: 1

  - id: choice/object-capitals
    about: The kind `object` is in lower case.
    covers: [token.choice]
    from: choice/object
    replace: "choose object #4"
    with: "choose OBJECT #4"
    check: 1

  - id: choice/player-capitals
    about: The kind `player` is in lower case.
    covers: [token.choice]
    from: choice/player
    replace: "choose player"
    with: "choose PLAYER"
    check: 1

  - id: choice/name-capitals
    about: The kind `name` is in lower case.
    covers: [token.choice]
    from: choice/name
    replace: "choose name"
    with: "choose NAME"
    check: 1

  - id: choice/hidden-capitals
    about: The kind `hidden` is in lower case.
    covers: [token.choice]
    from: choice/hidden
    replace: "choose hidden"
    with: "choose HIDDEN"
    check: 1
