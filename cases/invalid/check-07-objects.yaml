parses: true
cases:
  - id: check-07-objects/name-wrong
    about: An entry has another name.
    covers: [check.keyframe-object, check.name]
    from: check-07-objects/plain
    replace: '#3 "Shock" hand'
    with: '#3 "Opt" hand'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 4}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/name-missing
    about: An entry lacks its name.
    covers: [check.keyframe-object, check.name-missing]
    from: check-07-objects/plain
    replace: '#3 "Shock" hand'
    with: "#3 hand"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 4}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/name-needless
    about: A hidden card's entry has a name.
    covers: [check.keyframe-object, check.name-needless]
    from: check-07-objects/plain
    replace: "#4 hand"
    with: '#4 "Opt" hand'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 4}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/zone-wrong
    about: A card in hand is listed in the graveyard.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: '#3 "Shock" hand'
    with: '#3 "Shock" graveyard'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/shared-zone-wrong
    about: A card in exile is listed in the command zone.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: '#5 "Opt" exile'
    with: '#5 "Opt" command'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/owner-wrong
    about: A card is listed in the other player's hand.
    covers: [check.keyframe-object, replay.entry-player]
    from: check-07-objects/plain
    replace: '#4 hand "B"'
    with: '#4 hand "A"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/graveyard-owner-wrong
    about: A card is listed in the other player's graveyard.
    covers: [check.keyframe-object, replay.entry-player]
    from: check-07-objects/plain
    replace: '#6 "Fog" graveyard "B"'
    with: '#6 "Fog" graveyard "A"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/owner-missing
    about: A card in hand has no player.
    covers: [check.keyframe-object, replay.entry-player]
    from: check-07-objects/plain
    replace: '#4 hand "B"'
    with: "#4 hand"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/controller-wrong
    about: A permanent is listed under the other player.
    covers: [check.keyframe-object, replay.entry-player]
    from: check-07-objects/plain
    replace: '#1 "Bear Cub" battlefield "A"'
    with: '#1 "Bear Cub" battlefield "B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/controller-missing
    about: A permanent has no player.
    covers: [check.keyframe-object, replay.entry-player]
    from: check-07-objects/plain
    replace: '#1 "Bear Cub" battlefield "A"'
    with: '#1 "Bear Cub" battlefield'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/player-in-exile
    about: A card in exile has a player.
    covers: [check.keyframe-object, replay.entry-player]
    from: check-07-objects/plain
    replace: '#5 "Opt" exile'
    with: '#5 "Opt" exile "B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/player-in-command-zone
    about: A card in the command zone has a player.
    covers: [check.keyframe-object, replay.entry-player]
    from: check-07-objects/plain
    replace: '#7 "Kenrith" command'
    with: '#7 "Kenrith" command "A"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/player-in-ante
    about: A card in the ante has a player.
    covers: [check.keyframe-object, replay.entry-player]
    from: check-07-objects/plain
    replace: '#8 "Mox Jet" ante'
    with: '#8 "Mox Jet" ante "A"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/face-needless
    about: A permanent with no face has one in its entry.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: '#1 "Bear Cub" battlefield "A"'
    with: '#1 "Bear Cub" battlefield "A" face "Bear Cub"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/types-wrong
    about: A permanent has another type.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: "types enchantment"
    with: "types artifact"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/type-needless
    about: A permanent has one type too many.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: "types enchantment"
    with: "types enchantment land"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/types-unknown-for-known
    about: Known types are written as `?`.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: "types enchantment"
    with: "types ?"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/types-missing
    about: A permanent's entry has no types.
    covers: [check.keyframe-object, check.types-missing]
    from: check-07-objects/plain
    replace: " types enchantment"
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 18}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/power-wrong
    about: A creature has another power.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: "pt 2/2"
    with: "pt 3/2"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/toughness-wrong
    about: A creature has another toughness.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: "pt 2/2"
    with: "pt 2/3"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/pt-unknown-for-known
    about: A known power and toughness is written as `?`.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: "pt 2/2"
    with: "pt ?"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/tapped-needless
    about: An untapped permanent is listed as tapped.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: "types enchantment"
    with: "types enchantment tapped"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/attached-needless
    about: A permanent is listed as attached, though it is not.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: "types enchantment"
    with: "types enchantment attached #1"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/with-needless
    about: An exiled card has a link that no line gave.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: '#5 "Opt" exile'
    with: '#5 "Opt" exile with #2'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/adventure-needless
    about: An exiled card is listed as on an adventure, though it is not.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: '#5 "Opt" exile'
    with: '#5 "Opt" exile adventure "B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/companion-needless
    about: A card in hand is listed as a companion.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: '#3 "Shock" hand "A"'
    with: '#3 "Shock" hand "A" companion'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/goaded-needless
    about: A creature is listed as goaded, though it is not.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: "pt 2/2"
    with: 'pt 2/2 goaded "B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/counters-needless
    about: A creature has counters that no line gave.
    covers: [check.keyframe-object]
    from: check-07-objects/plain
    replace: "pt 2/2"
    with: 'pt 2/2 counters "stun" 1'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/effect-for-card
    about: A hidden card is listed as an effect.
    covers: [check.keyframe-extra, check.keyframe-object]
    from: check-07-objects/plain
    replace: '#4 hand "B"'
    with: '#4 effect of #2 "Crusade" ? controller "B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/owner-for-controller
    about: A stolen permanent is listed under its owner.
    covers: [check.keyframe-object, replay.entry-player]
    from: check-07-objects/changed
    replace: '#5 "Dawn // Dusk" battlefield "B"'
    with: '#5 "Dawn // Dusk" battlefield "A"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/face-wrong
    about: A permanent has its other face.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: '"B" face "Dusk"'
    with: '"B" face "Dawn"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/face-missing
    about: A permanent lacks its face.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: '"B" face "Dusk"'
    with: '"B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/type-missing
    about: A permanent lacks one of its types.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: '#5 "Dawn // Dusk" battlefield "B" face "Dusk" types artifact land'
    with: '#5 "Dawn // Dusk" battlefield "B" face "Dusk" types artifact'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/tapped-missing
    about: A tapped permanent is listed as untapped.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: "tapped goaded"
    with: "goaded"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/attached-wrong
    about: A permanent is attached to another.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: "attached #1"
    with: "attached #5"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/attached-missing
    about: An attached permanent is listed as loose.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: " attached #1"
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/goaded-in-other-order
    about: The goading players are not in the order in which they goaded.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: 'goaded "B" goaded "A"'
    with: 'goaded "A" goaded "B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/one-goad-missing
    about: One of two goading players is left out.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: 'goaded "B" goaded "A"'
    with: 'goaded "B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/goaded-missing
    about: Both goading players are left out.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: ' goaded "B" goaded "A"'
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/goaded-twice
    about: A goading player stands twice.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: 'goaded "B" goaded "A"'
    with: 'goaded "B" goaded "A" goaded "A"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/counter-count-wrong
    about: A counter has another count.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: '"stun" 4'
    with: '"stun" 5'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/counter-counts-swapped
    about: Two counters have each other's counts.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: '"oil" 3 counters "stun" 4'
    with: '"oil" 4 counters "stun" 3'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/counter-name-wrong
    about: A counter has another name.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: '"stun" 4'
    with: '"time" 4'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/one-counter-missing
    about: One of two counters is left out.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: ' counters "stun" 4'
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/counters-missing
    about: Both counters are left out.
    covers: [check.keyframe-object]
    from: check-07-objects/changed
    replace: ' counters "oil" 3 counters "stun" 4'
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/known-for-unknown-types
    about: Types that are `?` are listed as known.
    covers: [check.keyframe-object]
    from: check-07-objects/unknown-values
    replace: '#6 "Mist" battlefield "B" types ?'
    with: '#6 "Mist" battlefield "B" types land'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/known-for-unknown-pt
    about: A power and toughness that is `?` is listed as known.
    covers: [check.keyframe-object]
    from: check-07-objects/unknown-values
    replace: "creature pt ?"
    with: "creature pt 2/2"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/pt-missing
    about: A permanent of unknown types lacks its power and toughness.
    covers: [check.keyframe-object]
    from: check-07-objects/unknown-values
    replace: '"A" types ? pt 3/4'
    with: '"A" types ?'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/pt-needless
    about: A permanent of unknown types has a power and toughness that no line gave.
    covers: [check.keyframe-object]
    from: check-07-objects/unknown-values
    replace: '#6 "Mist" battlefield "B" types ?'
    with: '#6 "Mist" battlefield "B" types ? pt 0/0'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/with-wrong
    about: An exiled card is linked to another source.
    covers: [check.keyframe-object]
    from: check-07-objects/exiled
    replace: '#3 "Shock" exile with #2'
    with: '#3 "Shock" exile with #1'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/with-missing
    about: An exiled card lacks its link.
    covers: [check.keyframe-object]
    from: check-07-objects/exiled
    replace: '#3 "Shock" exile with #2'
    with: '#3 "Shock" exile'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/adventure-wrong
    about: A card is on the other player's adventure.
    covers: [check.keyframe-object]
    from: check-07-objects/exiled
    replace: 'adventure "B"'
    with: 'adventure "A"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/adventure-missing
    about: A card on an adventure is not listed so.
    covers: [check.keyframe-object]
    from: check-07-objects/exiled
    replace: ' adventure "B"'
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/companion-missing
    about: A companion's entry lacks the word.
    covers: [check.keyframe-object]
    from: check-07-objects/companion
    replace: '"B" companion'
    with: '"B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: 'incomplete "end"'}]

  - id: check-07-objects/companion-not-listed
    about: A companion has no entry.
    covers: [check.keyframe-missing]
    from: check-07-objects/companion
    replace: |
      0:02     #1 "Lurrus" outside "sideboard" "B" companion
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}]

  - id: check-07-objects/outside-zone-wrong
    about: A companion is listed in another place outside the game.
    covers: [check.keyframe-object]
    from: check-07-objects/companion
    replace: 'outside "sideboard" "B"'
    with: 'outside "binder" "B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: 'incomplete "end"'}]

  - id: check-07-objects/companion-owner-wrong
    about: A companion is listed under the other player.
    covers: [check.keyframe-object, replay.entry-player]
    from: check-07-objects/companion
    replace: '"B" companion'
    with: '"A" companion'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: 'incomplete "end"'}]

  - id: check-07-objects/position-number-wrong
    about: A card is one place deeper.
    covers: [check.keyframe-object, check.keyframe-library]
    from: check-07-objects/library
    replace: '"B" top 2'
    with: '"B" top 3'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/position-end-wrong
    about: A card is counted from the other end.
    covers: [check.keyframe-object, check.keyframe-library]
    from: check-07-objects/library
    replace: '"B" top 2'
    with: '"B" bottom 2'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/position-missing
    about: A known position is left out.
    covers: [check.keyframe-object, check.keyframe-library]
    from: check-07-objects/library
    replace: '"B" top 2'
    with: '"B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/position-needless
    about: A card has a position that no line gave.
    covers: [check.keyframe-object, check.keyframe-library]
    from: check-07-objects/library
    replace: '#6 library "A"'
    with: '#6 library "A" top 1'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/library-owner-wrong
    about: A card is listed in the other player's library.
    covers: [check.keyframe-object, check.keyframe-library]
    from: check-07-objects/library
    replace: '#6 library "A"'
    with: '#6 library "B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/emblem-text-wrong
    about: An emblem has another text.
    covers: [check.keyframe-object]
    from: check-07-objects/emblems
    replace: 'emblem "Draw a card."'
    with: 'emblem "Scry 1."'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/emblem-text-missing
    about: An emblem lacks its text.
    covers: [check.keyframe-object]
    from: check-07-objects/emblems
    replace: ' emblem "Draw a card."'
    with: ""
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/emblem-text-needless
    about: An emblem made with `?` has a text.
    covers: [check.keyframe-object]
    from: check-07-objects/emblems
    replace: '#6 command "A"'
    with: '#6 command "A" emblem "Scry 1."'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/emblem-player-wrong
    about: An emblem is listed under the other player.
    covers: [check.keyframe-object, replay.entry-player]
    from: check-07-objects/emblems
    replace: '#6 command "A"'
    with: '#6 command "B"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/emblem-player-missing
    about: An emblem has no player.
    covers: [check.keyframe-object, replay.entry-player]
    from: check-07-objects/emblems
    replace: '#6 command "A"'
    with: "#6 command"
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "upkeep"}]

  - id: check-07-objects/face-in-other-case
    about: A face differs only in case.
    covers: [check.keyframe-object]
    from: check-07-effects/texts-are-exact
    replace: '"A" face "Insect"'
    with: '"A" face "insect"'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "untap"}]

  - id: check-07-objects/emblem-text-in-other-case
    about: An emblem's text differs only in case.
    covers: [check.keyframe-object]
    from: check-07-effects/texts-are-exact
    replace: 'emblem "Draw."'
    with: 'emblem "draw."'
    problems: [{check: 7, at: "0:02   keyframe"}, {check: 7}, {check: 7, at: "untap"}]
