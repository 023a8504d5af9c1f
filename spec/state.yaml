# The fields of the state. Replay, the comparison of keyframes, the state's JSON and its schema all follow from these.
# docs/spec-notation.md explains the keys. A field with no `starts` has no value at first.
game:
  - name: turn
    says: The number of the turn.
    starts: 0
    json: <turn:INT>

  - name: active
    says: The player whose turn it is.
    json: <active:STR>

  - name: day_night
    says: Whether it is day or night, once it is either.
    json: <day_night:day|night>
    entries: {keyframe-day: type, keyframe-night: type}

  - name: stack
    says: The objects on the stack, top first.
    holds: stack
    json: <stack[]:ID>

player:
  - name: life
    says: The life total.
    starts: 0
    clause: life <life:SINT>

  - name: poison
    says: The count of poison counters.
    starts: 0
    clause: poison <poison:INT>

  - name: library
    says: The number of cards in the library. Unlike a keyframe's, it may fall below zero.
    starts: 0
    clause: library <library:INT>
    json: <library:SINT>

  - name: counters
    says: The count of each other kind of counter.
    holds: counts
    clause: COUNTERS

  - name: pool
    says: The mana in the pool.
    holds: mana
    json: <pool[]:MANA_KIND>

object:
  - name: zone
    says: The zone where it is. An effect, and an ability that is not on the stack, are in none.
    on_zone_change: kept

  - name: owner
    says: The player who owns it.
    on_zone_change: kept

  - name: controller
    says: The player who controls it.
    on_zone_change: kept

  - name: name
    says: Its current name, if it has one that is known.
    on_zone_change: kept

  - name: seen
    says: Whether it is a card, token or copy whose face has been seen. One that is seen and has no name is named `?`.
    on_zone_change: kept

  - name: own_name
    says: Its `name` and `seen`, kept aside while it is a copy of another object.
    on_zone_change: kept

  - name: face
    says: The part of its name that is in use.
    on_zone_change: written
    clause: "[face <face:STR>]"

  - name: fused
    says: Whether it is a spell with both halves.
    on_zone_change: written

  - name: types
    says: Its card types, or `?`.
    on_zone_change: written
    clause: "[types <types:TYPES>]"

  - name: pt
    says: Its power and toughness, or `?`.
    absent: none
    on_zone_change: written
    clause: "[pt <pt:PT_VALUE>]"

  - name: tapped
    says: Whether it is tapped.
    on_zone_change: written
    clause: "[<tapped=tapped>]"

  - name: attached
    says: The object that it is attached to.
    on_zone_change: cleared
    clause: "[attached <attached:ID>]"

  - name: with
    says: The object that it is exiled with.
    on_zone_change: written
    clause: "[with <with:ID>]"

  - name: adventure
    says: The player who sent it on an adventure.
    on_zone_change: cleared
    clause: "[adventure <adventure:STR>]"

  - name: companion
    says: Whether it is a companion outside the game.
    on_zone_change: cleared
    clause: "[<companion=companion>]"

  - name: goaded
    says: The players who have goaded it, once each and in that order.
    holds: names
    on_zone_change: cleared
    clause: "{goaded <goaded[]:STR>}"

  - name: counters
    says: The count of each kind of counter on it.
    holds: counts
    on_zone_change: cleared
    clause: COUNTERS

  - name: position
    says: Its place in a library, counted from one end, where that is known.
    on_zone_change: cleared
    clause: "[<position:POSITION>]"

  - name: cost
    says: What it costs, by the last `cost` line.
    on_zone_change: kept

  - name: choices
    says: The choices and targets that have been made for it, in order.
    holds: choices
    on_zone_change: kept

  - name: inherits_targets
    says: Whether it is a copy that has had no `target` line yet.
    on_zone_change: kept

  - name: kind
    says: An ability's kind.
    on_zone_change: kept

  - name: source
    says: The object that an ability or an effect is of.
    on_zone_change: kept

  - name: text
    says: The text of an ability, an effect or an emblem, where that is known.
    on_zone_change: kept
