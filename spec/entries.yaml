title: Keyframe and stack entries
about: The lines of the two kinds of snapshot.
# PLAYER_CLAUSES and OBJECT_CLAUSES stand for the clauses of the fields in state.yaml, in that order.
requirements:
  - id: statement.keyframe-player
    says: A player's entry gives life, poison, library size, other counters and the clock.
    basis: parser
    group: keyframe-entry
    syntax: player <player:STR> PLAYER_CLAUSES [clock <clock_ms:TIME>]
    cause: none
    example: |
      player "A" life 20 poison 0 library 53
      player "B" life 17 poison 0 library 48 counters "energy" 2 clock 21:30

  - id: statement.round-clock
    says: "`round-clock` gives the round's clock."
    basis: parser
    group: keyframe-entry
    syntax: round-clock <clock_ms:TIME>
    cause: none
    example: |
      round-clock 49:59

  - id: statement.keyframe-day
    says: A `day` entry says that it is day.
    basis: parser
    group: keyframe-entry
    type: day
    syntax: day
    cause: none
    example: |
      day

  - id: statement.keyframe-night
    says: A `night` entry says that it is night.
    basis: parser
    group: keyframe-entry
    type: night
    syntax: night
    cause: none
    example: |
      night

  - id: statement.keyframe-object
    says: An object's entry gives its zone, its player and all that is known of it.
    basis: parser
    group: keyframe-entry
    syntax: <object:REF> <zone:ZONE> [<player:STR>] OBJECT_CLAUSES [emblem <emblem:STR>]
    cause: none
    example: |
      #1 "Forest" battlefield "A" types land
      #2 "Grizzly Bears" battlefield "A" types creature pt 3/3 tapped counters "+1/+1" 1
      #3 hand "B"

  - id: statement.keyframe-effect
    says: An effect's entry gives its source, text and controller.
    basis: parser
    group: keyframe-entry
    syntax: <id:ID> effect of <of:REF> <text:STR_OR_UNKNOWN> controller <controller:STR>
    cause: none
    example: |
      #6 effect of #5 "Fog" ? controller "B"

  - id: clause.counters
    says: An entry lists each kind of counter after its own `counters`.
    basis: parser
    defines: COUNTERS
    syntax: "{counters <counters[]:COUNTER>}"
    example: |
      player "B" life 20 poison 0 library 50 counters "energy" 2 counters "rad" 1

  - id: token.counter
    says: A kind of counter is its name and its count.
    basis: parser
    defines: COUNTER
    syntax: <name:STR> <count:INT>
    example: |
      #5 "Urza's Saga" battlefield "A" types enchantment land counters "lore" 2

  - id: statement.stack-spell
    says: A spell's entry gives its face, controller and choices, and nothing follows those.
    basis: parser
    group: stack-entry
    syntax: <object:REF> [face <face:STR> | <fused=fused>] controller <controller:STR> {<choices[]:STACK_CHOICE>}
    cause: none
    ending: nothing
    example: |
      #3 "Pacifism" controller "A" target #1 "Grizzly Bears"

  - id: statement.stack-ability
    says: An ability's entry gives its kind, source, text, controller and choices, and nothing follows those.
    basis: parser
    group: stack-entry
    syntax: >-
      <id:ID> <kind:ABILITY_KIND> of <of:REF> <text:STR_OR_UNKNOWN> controller <controller:STR>
      {<choices[]:STACK_CHOICE>}
    cause: none
    ending: nothing
    example: |
      #5 triggered of #1 "Wall of Omens" "Draw a card." controller "A"
