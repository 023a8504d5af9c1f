parses: true
cases:
  - id: check-10/life-too-high
    about: The old life is one too high.
    covers: [check.old-life]
    from: check-10/life
    replace: '"A" life 20 -> 17'
    with: '"A" life 21 -> 17'
    check: 10

  - id: check-10/life-too-low
    about: The second player's old life is one too low.
    covers: [check.old-life]
    from: check-10/life
    replace: '"B" life 20 -> -2'
    with: '"B" life 19 -> -2'
    check: 10

  - id: check-10/life-stale
    about: The old life is the keyframe's, though it has changed since.
    covers: [check.old-life]
    from: check-10/life
    replace: "life 17 -> 0"
    with: "life 20 -> 0"
    check: 10

  - id: check-10/life-of-other-player
    about: The old life is the other player's.
    covers: [check.old-life]
    from: check-10/life
    replace: '"B" life -2'
    with: '"B" life 0'
    check: 10

  - id: check-10/life-sign-wrong
    about: The old life lacks its sign.
    covers: [check.old-life]
    from: check-10/life
    replace: '"B" life -2'
    with: '"B" life 2'
    check: 10

  - id: check-10/life-not-zero
    about: The old life is not the 0 that it fell to.
    covers: [check.old-life]
    from: check-10/life
    replace: "life 0 -> 5"
    with: "life 17 -> 5"
    check: 10

  - id: check-10/large-life-wrong
    about: The old life is 65,536 too low.
    covers: [check.old-life]
    from: check-10/large-life
    replace: "life 70000 ->"
    with: "life 4464 ->"
    check: 10

  - id: check-10/life-assumes-damage
    about: The old life takes the damage as already subtracted.
    covers: [check.old-life, replay.no-effect]
    from: check-10/life-after-damage
    replace: "20 -> 18"
    with: "18 -> 16"
    check: 10

  - id: check-10/poison-from-nothing
    about: A player with no poison has an old count of 1.
    covers: [check.old-poison]
    from: check-10/poison
    replace: '"A" poison 0 -> 2'
    with: '"A" poison 1 -> 2'
    check: 10

  - id: check-10/poison-of-other-player
    about: The old poison is the other player's.
    covers: [check.old-poison]
    from: check-10/poison
    replace: '"B" poison 0 -> 5'
    with: '"B" poison 2 -> 5'
    check: 10

  - id: check-10/poison-stale
    about: The old poison is 0, though it has changed since.
    covers: [check.old-poison]
    from: check-10/poison
    replace: "poison 2 -> 3"
    with: "poison 0 -> 3"
    check: 10

  - id: check-10/player-counters-from-nothing
    about: A player with no such counter has an old count of 1.
    covers: [check.old-player-counters]
    from: check-10/player-counters
    replace: "0 -> 2"
    with: "1 -> 2"
    check: 10

  - id: check-10/player-counters-of-other-player
    about: The old count is the other player's.
    covers: [check.old-player-counters]
    from: check-10/player-counters
    replace: "0 -> 3"
    with: "2 -> 3"
    check: 10

  - id: check-10/player-counters-of-other-name
    about: The old count is that of another counter.
    covers: [check.old-player-counters]
    from: check-10/player-counters
    replace: "0 -> 4"
    with: "2 -> 4"
    check: 10

  - id: check-10/player-counters-too-few
    about: The old count is too low.
    covers: [check.old-player-counters]
    from: check-10/player-counters
    replace: "2 -> 0"
    with: "1 -> 0"
    check: 10

  - id: check-10/player-counters-after-removal
    about: The old count is from before the counters were removed.
    covers: [check.old-player-counters]
    from: check-10/player-counters
    replace: "0 -> 5"
    with: "2 -> 5"
    check: 10

  - id: check-10/counters-from-nothing
    about: An object with no such counter has an old count of 1.
    covers: [check.old-counters]
    from: check-10/counters
    replace: "0 -> 2"
    with: "1 -> 2"
    check: 10

  - id: check-10/counters-of-other-object
    about: The old count is another object's.
    covers: [check.old-counters]
    from: check-10/counters
    replace: "0 -> 3"
    with: "2 -> 3"
    check: 10

  - id: check-10/counters-of-other-name
    about: The old count is that of another counter.
    covers: [check.old-counters]
    from: check-10/counters
    replace: "0 -> 4"
    with: "2 -> 4"
    check: 10

  - id: check-10/counters-stale
    about: The old count is 0, though it has changed since.
    covers: [check.old-counters]
    from: check-10/counters
    replace: "2 -> 6"
    with: "0 -> 6"
    check: 10

  - id: check-10/counters-from-last-zone
    about: The old count is from before a change of zone.
    covers: [check.old-counters, replay.zone-clears]
    from: check-10/counters
    replace: "0 -> 5"
    with: "6 -> 5"
    check: 10

  - id: check-10/power-wrong
    about: The old power is wrong.
    covers: [check.old-pt]
    from: check-10/pt
    replace: "pt 2/2 ->"
    with: "pt 3/2 ->"
    check: 10

  - id: check-10/toughness-wrong
    about: The old toughness is wrong.
    covers: [check.old-pt]
    from: check-10/pt
    replace: "pt 2/2 ->"
    with: "pt 2/1 ->"
    check: 10

  - id: check-10/pt-swapped
    about: The old power and toughness are swapped.
    covers: [check.old-pt]
    from: check-10/pt
    replace: "pt -1/4 ->"
    with: "pt 4/-1 ->"
    check: 10

  - id: check-10/pt-none-for-creature
    about: A creature's old power and toughness is `none`.
    covers: [check.old-pt]
    from: check-10/pt
    replace: "pt 2/2 ->"
    with: "pt none ->"
    check: 10

  - id: check-10/pt-none-for-zero
    about: An old 0/0 is written as `none`.
    covers: [check.old-pt]
    from: check-10/pt
    replace: "pt 0/0 ->"
    with: "pt none ->"
    check: 10

  - id: check-10/pt-after-removal
    about: The old power and toughness is from before it was removed.
    covers: [check.old-pt]
    from: check-10/pt
    replace: "none -> 5/6"
    with: "0/0 -> 5/6"
    check: 10

  - id: check-10/pt-of-noncreature
    about: An enchantment's old power and toughness is 0/0.
    covers: [check.old-pt]
    from: check-10/pt
    replace: "none -> 7/8"
    with: "0/0 -> 7/8"
    check: 10

  - id: check-10/pt-known-for-unknown
    about: Unlike types, a power and toughness of `?` matches no known old value.
    covers: [check.old-pt]
    from: check-10/pt-unknown
    replace: "pt ? -> 3/4"
    with: "pt 2/2 -> 3/4"
    check: 10

  - id: check-10/pt-none-for-unknown
    about: A power and toughness of `?` is not `none`.
    covers: [check.old-pt]
    from: check-10/pt-unknown
    replace: "pt ? -> 3/4"
    with: "pt none -> 3/4"
    check: 10

  - id: check-10/types-wrong
    about: The old type is another.
    covers: [check.old-types]
    from: check-10/types
    replace: "types creature ->"
    with: "types land ->"
    check: 10

  - id: check-10/types-too-many
    about: The old types have one too many.
    covers: [check.old-types]
    from: check-10/types
    replace: "types creature ->"
    with: "types creature land ->"
    check: 10

  - id: check-10/types-too-few
    about: The old types lack the last.
    covers: [check.old-types]
    from: check-10/types
    replace: "types artifact creature ->"
    with: "types artifact ->"
    check: 10

  - id: check-10/types-stale
    about: The old types are from before the last change.
    covers: [check.old-types]
    from: check-10/types
    replace: "types artifact creature ->"
    with: "types creature ->"
    check: 10

  - id: check-10/types-known-for-none
    about: A spell has no types, so a known old value fails.
    covers: [check.old-types]
    from: check-10/types-unknown
    replace: "types ? -> creature"
    with: "types artifact -> creature"
    check: 10

  - id: check-10/types-after-unknown-is-replaced
    about: Once `?` is replaced, the old types are compared again.
    covers: [check.old-types]
    from: check-10/types-unknown
    replace: |
      0:01     #2 "Crusade" types land -> artifact by #2
    with: |
      0:01     #2 "Crusade" types land -> artifact by #2
      0:01     #2 "Crusade" types land -> battle by #2
    check: 10

  - id: check-10/cost-stale
    about: The old cost is that of the first line.
    covers: [check.old-cost]
    from: check-10/cost
    replace: "cost {2}{R} ->"
    with: "cost {4}{R} ->"
    check: 10

  - id: check-10/cost-colour-wrong
    about: The old cost has another colour.
    covers: [check.old-cost]
    from: check-10/cost
    replace: "cost {2}{R} ->"
    with: "cost {2}{G} ->"
    check: 10

  - id: check-10/cost-symbol-missing
    about: The old cost lacks a symbol.
    covers: [check.old-cost]
    from: check-10/cost
    replace: "cost {2}{R} ->"
    with: "cost {2} ->"
    check: 10

  - id: check-10/cost-after-zero
    about: The old cost is not the `{0}` that the last line gave.
    covers: [check.old-cost]
    from: check-10/cost
    replace: "cost {0} ->"
    with: "cost {2}{R} ->"
    check: 10

  - id: check-10/cost-after-leaving-stack
    about: A cost is still compared after the card has left the stack.
    covers: [check.old-cost]
    from: check-10/cost-after-recast
    replace: "cost {1}{R} ->"
    with: "cost {R} ->"
    check: 10

  - id: check-10/wrong-pt-to-unknown
    about: A new pt of `?` does not excuse a wrong old one.
    covers: [check.old-pt]
    from: check-10/known-to-unknown
    replace: "2/2 -> ?"
    with: "2/3 -> ?"
    check: 10

  - id: check-10/wrong-types-to-unknown
    about: New types of `?` do not excuse wrong old ones.
    covers: [check.old-types]
    from: check-10/known-to-unknown
    replace: "creature -> ?"
    with: "land -> ?"
    check: 10

  - id: check-10/cost-with-other-repeats
    about: The old cost has the right colours in the wrong numbers.
    covers: [check.old-cost]
    from: check-10/cost-with-repeats
    replace: "cost {R}{R}{G}"
    with: "cost {R}{G}{G}"
    check: 10

  - id: check-10/cost-wrong-after-keyframe
    about: The old cost is not the one that a line before the keyframe set.
    covers: [check.old-cost]
    from: check-10/cost-across-keyframe
    replace: "cost {1}{R} ->"
    with: "cost {R} ->"
    check: 10

  - id: check-10/wrong-counters-to-zero
    about: Removing every counter does not excuse a wrong old count.
    covers: [check.old-counters]
    from: check-10/counters-to-and-from-zero
    replace: "2 -> 0"
    with: "1 -> 0"
    check: 10

  - id: check-10/player-counters-not-zero
    about: A player's old count is 0, though there are counters.
    covers: [check.old-player-counters]
    from: check-10/counters-to-and-from-zero
    replace: "3 -> 5"
    with: "0 -> 5"
    check: 10

  - id: check-10/old-power-lacks-sign
    about: The old power lacks its minus sign.
    covers: [check.old-pt]
    from: check-10/negative-pt-as-old
    replace: "pt -1/-3"
    with: "pt 1/-3"
    check: 10

  - id: check-10/old-toughness-lacks-sign
    about: The old toughness lacks its minus sign.
    covers: [check.old-pt]
    from: check-10/negative-pt-as-old
    replace: "pt -1/-3"
    with: "pt -1/3"
    check: 10
