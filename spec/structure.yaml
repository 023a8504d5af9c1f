title: Structure
about: The statements that hold others, the deck list, and extensions.
requirements:
  - id: statement.deck
    says: A player's deck may have a name, and may be marked as unknown.
    basis: parser
    syntax: deck <player:STR> [name <name:STR>] [<unknown=unknown>]
    cause: none
    example: |
      deck "A" name "Mono Green"
        main 4 "Llanowar Elves"

  - id: statement.deck-entry
    says: A deck entry is a board, a count, and a card's name or else `?` and exactly one source ID.
    basis: parser
    syntax: <board:main|side> <count:INT> (<name:STR> | ? src <src[]:SOURCE_ID>)
    cause: none
    example: |
      main 4 "Llanowar Elves"

  - id: statement.pregame
    says: The `pregame` holds what happens before the first turn.
    basis: parser
    syntax: pregame
    cause: none
    example: |
      pregame

  - id: statement.turn
    says: A turn has a number and an active player.
    basis: parser
    syntax: turn <number:INT> <player:STR>
    cause: none
    example: |
      turn 1 "A"

  - id: statement.step
    says: A step is its name alone.
    basis: parser
    syntax: <step:STEP_NAME>
    cause: none
    example: |
      precombat-main

  - id: token.step-name
    says: The steps of a turn are these twelve.
    basis: parser
    defines: STEP_NAME
    called: a step
    words:
      - untap
      - upkeep
      - draw
      - precombat-main
      - beginning-of-combat
      - declare-attackers
      - declare-blockers
      - combat-damage
      - end-of-combat
      - postcombat-main
      - end
      - cleanup
    example: |
      declare-attackers

  - id: statement.keyframe
    says: A `keyframe` holds the whole state of the game.
    basis: parser
    syntax: keyframe
    cause: none
    example: |
      keyframe
        player "A" life 20 poison 0 library 53
        player "B" life 20 poison 0 library 53

  - id: statement.stack
    says: A `stack` holds what is on the stack, top first.
    basis: parser
    syntax: stack
    cause: none
    example: |
      stack
        #3 "Pacifism" controller "A" target #1 "Grizzly Bears"

  - id: statement.extension
    says: An extension is a name and any number of arguments, with notes but no cause, so that `by` is one more word.
    basis: parser
    syntax: <name:EXTENSION_NAME> {<args[]:ARGUMENT>}
    cause: none
    ending: NOTES
    example: |
      ACME_chat "A" "good luck" 3 to-all

  - id: token.extension-name
    says: An extension's name is capitals, `_`, and one or more letters, digits or `_`.
    basis: parser
    defines: EXTENSION_NAME
    called: an extension's name
    pattern: '[A-Z]+_[A-Za-z0-9_]+'
    example: |
      ACME_roll_2

  - id: token.argument
    says: An extension's argument is a string, a whole number or a keyword.
    basis: parser
    defines: ARGUMENT
    syntax: <text:STR> | <number:INT> | <keyword:KEYWORD>
    example: |
      ACME_emote "B" 2 thumbs-up

  - id: token.keyword
    says: A keyword is one or more of `a` to `z` and `-`.
    basis: parser
    defines: KEYWORD
    called: a keyword
    pattern: '[a-z\-]+'
    example: |
      ACME_stop own-upkeep
