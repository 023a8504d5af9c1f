title: Choices
about: What a spell, an ability or a player can choose.
requirements:
  - id: token.choice
    says: A choice is its kind, then a value of the form that the kind takes.
    basis: parser
    defines: CHOICE
    syntax:
      - <kind:mode|cost|option|type> <text:STR>
      - <kind:x|number> <value:INT>
      - <kind:color> <color:COLOR>
      - <kind:object> <object:REF>
      - <kind:player> <player:STR>
      - <kind:name> <name:STR>
      - <kind:hidden>
      - <kind:symbol> '{'<symbol:SYMBOL>'}' <payment:PAYMENT>
    example: |
      #5 "Fireball" choose x 3

  - id: token.stack-choice
    says: In a stack entry, and only there, a target counts among the choices.
    basis: parser
    defines: STACK_CHOICE
    syntax: CHOICE | <kind:target> <target:TARGET> [amount <amount:INT>]
    example: |
      #5 "Fireball" controller "A" x 3 target "B" amount 3

  - id: token.color
    says: A color is one of the five.
    basis: parser
    defines: COLOR
    called: a color
    words: [white, blue, black, red, green]
    example: |
      #5 "Voice of All" choose color red

  - id: token.symbol
    says: A symbol that can be paid in several ways is c/c, 2/c, C/c, c/P or c/c/P, where each c is one of WUBRG.
    basis: parser
    defines: SYMBOL
    called: a hybrid or Phyrexian symbol
    pattern: '[WUBRG2C]/[WUBRG]|[WUBRG]/P|[WUBRG]/[WUBRG]/P'
    example: |
      #5 "Dismember" choose symbol {B/P} life

  - id: token.payment
    says: Such a symbol is paid with `life`, with one mana or with `{2}`, and JSON drops the braces.
    basis: parser
    defines: PAYMENT
    syntax: "<life> | '{'<MANA_KIND>'}' | '{'<2>'}'"
    example: |
      #5 "Spectral Procession" choose symbol {2/W} {2}

  - id: token.mana-kind
    says: There are six kinds of mana, and this is their order.
    basis: parser
    defines: MANA_KIND
    called: a kind of mana
    words: [W, U, B, R, G, C]
    example: |
      #5 "Kitchen Finks" choose symbol {G/W} {G}
