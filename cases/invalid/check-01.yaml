parses: true
cases:
  - id: check-01/time-falls-by-a-second
    about: A time is a second before the last.
    covers: [check.time-order]
    from: check-01/times-rise
    replace: '0:05     "B"'
    with: '0:04     "B"'
    check: 1

  - id: check-01/time-falls-by-a-millisecond
    about: A time is a millisecond before the last.
    covers: [check.time-order]
    from: check-01/times-rise
    replace: "0:05.3"
    with: "0:05.249"
    check: 1

  - id: check-01/time-falls-in-fraction
    about: A fraction of `.03` is before one of `.25`.
    covers: [check.time-order]
    from: check-01/times-rise
    replace: "0:05.3"
    with: "0:05.03"
    check: 1

  - id: check-01/time-falls-by-a-minute
    about: A time has more seconds but fewer minutes than the last.
    covers: [check.time-order]
    from: check-01/times-rise
    replace: "2:00"
    with: "0:30"
    check: 1

  - id: check-01/time-falls-to-zero
    about: A time goes back to 0:00.
    covers: [check.time-order]
    from: check-01/times-rise
    replace: "2:00"
    with: "0:00"
    check: 1

  - id: check-01/time-falls-below-ten-minutes
    about: A time that is later as text is earlier as a number.
    covers: [check.time-order]
    from: check-01/times-past-ten-minutes
    replace: "100:00"
    with: "9:59.5"
    check: 1

  - id: check-01/time-falls-on-extension
    about: An extension's time is before the last.
    covers: [check.time-order]
    from: check-01/times-on-every-kind-of-line
    replace: "0:11"
    with: "0:09"
    check: 1

  - id: check-01/time-falls-after-extension
    about: A time is before that of the extension above it.
    covers: [check.time-order]
    from: check-01/times-on-every-kind-of-line
    replace: "0:12"
    with: "0:10"
    check: 1

  - id: check-01/time-falls-after-variation
    about: A time is before the last one ahead of a variation.
    covers: [check.time-order]
    from: check-01/times-on-every-kind-of-line
    replace: "0:12"
    with: "0:01"
    check: 1

  - id: check-01/time-falls-after-escape-line
    about: A time is before the last one ahead of an escape line.
    covers: [check.time-order]
    from: check-01/times-on-every-kind-of-line
    replace: "0:13"
    with: "0:11"
    check: 1

  - id: check-01/time-falls-on-stack
    about: A `stack` line's time is before its `priority`'s.
    covers: [check.time-order]
    from: check-01/times-on-every-kind-of-line
    replace: "0:15"
    with: "0:13"
    check: 1

  - id: check-01/time-falls-on-stack-entry
    about: A stack entry's time is before its block's.
    covers: [check.time-order]
    from: check-01/times-on-every-kind-of-line
    replace: "0:16"
    with: "0:14"
    check: 1

  - id: check-01/time-falls-on-turn
    about: Time does not start again with a turn.
    covers: [check.time-order]
    from: check-01/times-on-every-kind-of-line
    replace: "0:18"
    with: "0:00"
    check: 1

  - id: check-01/time-falls-on-keyframe
    about: A keyframe's time is before its turn's.
    covers: [check.time-order]
    from: check-01/times-on-every-kind-of-line
    replace: "0:19"
    with: "0:17"
    check: 1

  - id: check-01/time-falls-on-keyframe-entry
    about: A keyframe entry's time is before the last entry's.
    covers: [check.time-order]
    from: check-01/times-on-every-kind-of-line
    replace: "0:21"
    with: "0:19"
    check: 1

  - id: check-01/time-falls-on-step
    about: A step's time is before the last keyframe entry's.
    covers: [check.time-order]
    from: check-01/times-on-every-kind-of-line
    replace: "0:22"
    with: "0:20"
    check: 1

  - id: check-01/counter-with-capital
    about: An object's counter starts with a capital.
    covers: [check.counter-case]
    decisions: ["0039.1"]
    from: check-01/counter-names
    replace: '"first strike"'
    with: '"First strike"'
    check: 1

  - id: check-01/counter-with-inner-capital
    about: An object's counter has a capital further in.
    covers: [check.counter-case]
    from: check-01/counter-names
    replace: '"first strike"'
    with: '"first strikE"'
    check: 1

  - id: check-01/player-counter-with-capital
    about: A player's counter has a capital.
    covers: [check.counter-case]
    from: check-01/counter-names
    replace: '"poisoned"'
    with: '"Energy"'
    check: 1

  - id: check-01/counter-named-poison
    about: An object's counter is named `poison`.
    covers: [check.counter-poison]
    from: check-01/counter-names
    replace: '"first strike"'
    with: '"poison"'
    check: 1

  - id: check-01/player-counter-named-poison
    about: A player's poison is written as a named counter.
    covers: [check.counter-poison]
    from: check-01/counter-names
    replace: '"poisoned"'
    with: '"poison"'
    check: 1

  - id: check-01/player-entry-counter-with-capital
    about: A counter in a player's entry has a capital.
    covers: [check.counter-case]
    from: check-01/counter-names-in-keyframe
    replace: '"energy"'
    with: '"Energy"'
    check: 1

  - id: check-01/player-entry-counter-named-poison
    about: A later counter in a player's entry is named `poison`.
    covers: [check.counter-poison]
    from: check-01/counter-names-in-keyframe
    replace: '"rad"'
    with: '"poison"'
    check: 1

  - id: check-01/object-entry-counter-with-capital
    about: A later counter in an object's entry has a capital.
    covers: [check.counter-case]
    from: check-01/counter-names-in-keyframe
    replace: '"stun"'
    with: '"stuN"'
    check: 1

  - id: check-01/object-entry-counter-named-poison
    about: A counter in an object's entry is named `poison`.
    covers: [check.counter-poison]
    from: check-01/counter-names-in-keyframe
    replace: '"oil"'
    with: '"poison"'
    check: 1

  - id: check-01/omits-out-of-order
    about: The words of Omits are in alphabetical order.
    covers: [check.waiver-words]
    from: check-01/waivers
    replace: '"mana priority effects"'
    with: '"effects mana priority"'
    check: 1

  - id: check-01/omits-word-twice
    about: Omits has a word twice.
    covers: [check.waiver-words]
    from: check-01/waivers
    replace: '"mana priority effects"'
    with: '"mana mana"'
    check: 1

  - id: check-01/omits-unknown-word
    about: Omits has a word that cannot be waived.
    covers: [check.waiver-words]
    from: check-01/waivers
    replace: '"mana priority effects"'
    with: '"mana priority life"'
    check: 1

  - id: check-01/omits-empty
    about: Omits has no word.
    covers: [check.waiver-words]
    from: check-01/waivers
    replace: '"mana priority effects"'
    with: '""'
    check: 1

  - id: check-01/omits-two-spaces
    about: Two words of Omits are two spaces apart.
    covers: [check.waiver-words]
    from: check-01/waivers
    replace: "mana priority"
    with: "mana  priority"
    check: 1

  - id: check-01/omits-leading-space
    about: Omits starts with a space.
    covers: [check.waiver-words]
    from: check-01/waivers
    replace: '"mana priority effects"'
    with: '" mana priority effects"'
    check: 1

  - id: check-01/omits-trailing-space
    about: Omits ends with a space.
    covers: [check.waiver-words]
    from: check-01/waivers
    replace: '"mana priority effects"'
    with: '"mana priority effects "'
    check: 1

  - id: check-01/omits-with-commas
    about: The words of Omits are parted by commas.
    covers: [check.waiver-words]
    from: check-01/waivers
    replace: '"mana priority effects"'
    with: '"mana,priority"'
    check: 1

  - id: check-01/omits-capital
    about: A word of Omits has a capital.
    covers: [check.waiver-words]
    from: check-01/waivers
    replace: '"mana priority effects"'
    with: '"Mana"'
    check: 1

  - id: check-01/omits-singular
    about: Omits says `effect` for `effects`.
    covers: [check.waiver-words]
    from: check-01/waivers
    replace: '"mana priority effects"'
    with: '"mana priority effect"'
    check: 1

  - id: check-01/partial-out-of-order
    about: The words of Partial are out of order.
    covers: [check.waiver-words]
    decisions: ["0043.1"]
    from: check-01/waivers
    replace: '"costs library"'
    with: '"library costs"'
    check: 1

  - id: check-01/partial-word-twice
    about: Partial has a word twice.
    covers: [check.waiver-words]
    from: check-01/waivers
    replace: '"costs library"'
    with: '"costs library library"'
    check: 1

  - id: check-01/partial-unknown-word
    about: Partial has a word that cannot be waived.
    covers: [check.waiver-words]
    from: check-01/waivers
    replace: '"costs library"'
    with: '"hand"'
    check: 1

  - id: check-01/partial-empty
    about: Partial has no word.
    covers: [check.waiver-words]
    from: check-01/waivers
    replace: '"costs library"'
    with: '""'
    check: 1

  - id: check-01/waivers-overlap
    about: The first word of Omits is also in Partial.
    covers: [check.waiver-overlap]
    decisions: ["0043.1"]
    from: check-01/waivers
    replace: '"costs library"'
    with: '"mana costs library"'
    check: 1

  - id: check-01/waivers-overlap-in-last-word
    about: The last word of Omits is also in Partial.
    covers: [check.waiver-overlap]
    from: check-01/waivers
    replace: '"costs library"'
    with: '"costs library effects"'
    check: 1

  - id: check-01/omits-costs-before-mana
    about: In Omits, `costs` comes before `mana`.
    covers: [check.waiver-words]
    from: check-01/omits-everything
    replace: "mana costs"
    with: "costs mana"
    check: 1

  - id: check-01/omits-priority-before-costs
    about: In Omits, `priority` comes before `costs`.
    covers: [check.waiver-words]
    from: check-01/omits-everything
    replace: "costs priority"
    with: "priority costs"
    check: 1

  - id: check-01/omits-damage-before-priority
    about: In Omits, `damage` comes before `priority`.
    covers: [check.waiver-words]
    from: check-01/omits-everything
    replace: "priority damage"
    with: "damage priority"
    check: 1

  - id: check-01/omits-library-before-damage
    about: In Omits, `library` comes before `damage`.
    covers: [check.waiver-words]
    from: check-01/omits-everything
    replace: "damage library"
    with: "library damage"
    check: 1

  - id: check-01/omits-effects-before-library
    about: In Omits, `effects` comes before `library`.
    covers: [check.waiver-words]
    from: check-01/omits-everything
    replace: "library effects"
    with: "effects library"
    check: 1

  - id: check-01/partial-alone-unknown-word
    about: Partial is examined even where there is no Omits.
    covers: [check.waiver-words]
    from: check-01/partial-everything
    replace: "damage"
    with: "life"
    check: 1

  - id: check-01/time-falls-in-deck
    about: A deck entry is earlier than the one before it.
    covers: [check.time-order]
    from: check-01/times-in-deck
    replace: '0:00.7'
    with: '0:00.2'
    check: 1

  - id: check-01/time-falls-after-end
    about: An extension after the end is earlier than the line before it.
    covers: [check.time-order]
    from: check-01/times-after-end
    replace: "0:07"
    with: "0:05"
    check: 1

  - id: check-01/capital-in-counter-at-zero
    about: A counter's name has a capital, on a line that leaves none.
    covers: [check.counter-case]
    from: check-01/counters-stay-at-zero
    replace: "charge"
    with: "Charge"
    check: 1

  - id: check-01/poison-counter-at-zero
    about: A counter is named `poison`, on a line that leaves none.
    covers: [check.counter-poison]
    from: check-01/counters-stay-at-zero
    replace: "energy"
    with: "poison"
    check: 1
