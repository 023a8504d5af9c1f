title: Events about a player
about: Each starts with the player's name.
requirements:
  - id: statement.roll
    says: "`roll` records a roll, and may name the die."
    basis: parser
    group: event
    syntax: <player:STR> roll [d<sides:SIDES>] <result:INT>
    cause: none
    example: |
      "A" roll 4
      "B" roll d20 7

  - id: token.sides
    says: A die has 1 or more sides, written with no leading zero.
    basis: parser
    defines: SIDES
    called: a number of sides
    pattern: '[1-9][0-9]*'
    value: integer
    example: |
      "B" roll d6 6

  - id: statement.choose-first
    says: "`choose first` records who a player chooses to go first."
    basis: parser
    group: event
    syntax: <player:STR> choose first <first:STR>
    cause: none
    example: |
      "A" choose first "B"

  - id: statement.player-choose
    says: A player's own `choose` records a choice that belongs to no spell or ability.
    basis: decision
    group: event
    syntax: <player:STR> choose <choice:CHOICE>
    cause: required
    example: |
      "A" choose object #5 "Isamaru, Hound of Konda" by rule:sba

  - id: statement.mulligan
    says: "`mulligan` records a mulligan."
    basis: parser
    group: event
    syntax: <player:STR> mulligan
    cause: none
    example: |
      "A" mulligan

  - id: statement.keep
    says: "`keep` records that a player keeps a hand."
    basis: parser
    group: event
    syntax: <player:STR> keep
    cause: none
    example: |
      "A" keep

  - id: statement.priority
    says: "`priority` gives a player priority, and may show both clocks."
    basis: parser
    group: event
    syntax: <player:STR> priority [clock <clocks[]:CLOCK> <clocks[]:CLOCK>]
    cause: none
    example: |
      "A" priority
      "B" priority clock "A" 24:07 "B" 23:58.5

  - id: token.clock
    says: A clock is a player and a time.
    basis: parser
    defines: CLOCK
    syntax: <player:STR> <ms:TIME>
    example: |
      "B" priority clock "A" 9:23 "B" 0:05

  - id: statement.pass
    says: "`pass` passes priority."
    basis: parser
    group: event
    syntax: <player:STR> pass
    cause: none
    example: |
      "A" pass

  - id: statement.concede
    says: "`concede` ends the game by a player's concession."
    basis: parser
    group: event
    syntax: <player:STR> concede
    cause: none
    example: |
      "A" concede

  - id: statement.lose
    says: "`lose` ends the game with a player's loss."
    basis: parser
    group: event
    syntax: <player:STR> lose
    cause: required
    example: |
      "A" lose by rule:sba

  - id: statement.win
    says: "`win` ends the game with a player's win."
    basis: parser
    group: event
    syntax: <player:STR> win
    cause: required
    example: |
      "A" win by #5

  - id: statement.shuffle
    says: "`shuffle` shuffles a player's library."
    basis: parser
    group: event
    syntax: <player:STR> shuffle
    cause: required
    example: |
      "A" shuffle by #5

  - id: statement.search
    says: "`search` records a search of a zone, and may say whose."
    basis: parser
    group: event
    syntax: <player:STR> search <zone:ZONE> [<of:STR>]
    cause: required
    example: |
      "A" search library by #5
      "A" search library "B" by #6

  - id: statement.add
    says: "`add` puts mana in a player's pool, and may say how it is restricted."
    basis: parser
    group: event
    syntax: <player:STR> add <mana:MANA> [<restricted=restriction> <restriction:STR_OR_UNKNOWN>]
    cause: required
    example: |
      "A" add {G} by #5
      "A" add {G} restriction "Only for creature spells." by #6

  - id: statement.pay
    says: "`pay` spends mana from a player's pool."
    basis: parser
    group: event
    syntax: <player:STR> pay <mana:MANA>
    cause: required
    example: |
      "A" pay {W}{G} by cost:#3

  - id: statement.lose-mana
    says: "`lose-mana` takes unspent mana from a player's pool."
    basis: parser
    group: event
    syntax: <player:STR> lose-mana <mana:MANA>
    cause: required
    example: |
      "A" lose-mana {G} by rule:empty-pool

  - id: statement.life
    says: "`life` changes a player's life total."
    basis: parser
    group: event
    syntax: <player:STR> life <old:SINT> -> <new:SINT>
    cause: required
    example: |
      "A" life 20 -> 18 by rule:combat-damage

  - id: statement.poison
    says: "`poison` changes a player's count of poison counters."
    basis: parser
    group: event
    syntax: <player:STR> poison <old:INT> -> <new:INT>
    cause: required
    example: |
      "A" poison 0 -> 1 by rule:combat-damage

  - id: statement.player-counters
    says: A player's `counters` changes the count of another kind of counter.
    basis: parser
    group: event
    syntax: <player:STR> counters <counter:STR> <old:INT> -> <new:INT>
    cause: required
    example: |
      "A" counters "energy" 0 -> 2 by #5
