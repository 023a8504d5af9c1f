scene: main
cases:
  - id: replay-keyframe/figures
    about: A keyframe sets the players' figures and day or night, and replaces their counters.
    covers: [replay.keyframe]
    lines: |
      0:01     "A" counters "rad" 0 -> 1 by #1
      0:01     "B" counters "rad" 0 -> 2 by #1
      0:01     day by #1
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 11 poison 2 library 33 counters "energy" 4
      0:02     player "B" life -5 poison 6 library 47
      0:02     night
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: replay-keyframe/neither-day-nor-night
    about: A keyframe with no `day` or `night` entry makes it neither.
    covers: [replay.keyframe]
    lines: |
      0:01     night by #1
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep

  - id: replay-keyframe/empties-stack
    about: A keyframe empties the stack, and a spell that it lists is where it says.
    covers: [replay.keyframe, replay.keyframe-ends]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #4 cast from hand
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" graveyard "A"
      0:02   upkeep
      0:03     "A" priority

  - id: replay-keyframe/ability-does-not-end
    about: An ability is off the stack after a keyframe, but has not ended.
    covers: [replay.keyframe-ends]
    from: replay-keyframe/empties-stack
    replace: '"A" priority'
    with: "#5 cease by rule:resolve"

  - id: replay-keyframe/only-stack-differs
    about: A keyframe that differs from the state only by the stack still empties it.
    covers: [replay.keyframe, replay.keyframe-ends]
    lines: |
      0:01     new card #5 "Opt" owner "A" in stack
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep
      0:02     #4 reveal by #2

  - id: replay-keyframe/empties-pools
    about: A keyframe empties both pools.
    covers: [replay.keyframe]
    tags: |
      [Omits "mana"]
    lines: |
      0:01     "A" add {G} by #1
      0:01     "B" add {U} by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep
      0:02     "B" add {R} by #2

  - id: replay-keyframe/ends-the-unlisted
    about: Cards, tokens, effects and emblems that a keyframe leaves out end.
    covers: [replay.keyframe-ends]
    lines: |
      0:01     new token #5 "Soldier" owner "A" in battlefield types creature pt 2/2 by #1
      0:01     new effect #6 of #2 "Crusade" ? controller "B" by #2
      0:01     new emblem #7 ? owner "A" by #1
      0:01     new hidden #8 owner "B" in library top 1
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02   upkeep
      0:02     #2 "Crusade" tap by #1

  - id: replay-keyframe/ends-waived-objects
    about: Library cards and effects that a waiver lets a keyframe leave out still end.
    covers: [replay.keyframe-ends]
    tags: |
      [Omits "library effects"]
    lines: |
      0:01     new hidden #5 owner "B" in library top 1
      0:01     new effect #6 of #2 "Crusade" ? controller "B" by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep
      0:02     #4 look "A" by #1

  - id: replay-keyframe/outside-stays
    about: An unlisted ability or card outside the game may be used after a keyframe.
    covers: [replay.keyframe-ends]
    lines: |
      0:01     new card #5 "Opt" owner "A" in outside "sideboard"
      0:01     new ability #6 mana of #1 "Bear Cub" ? controller "A"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep
      0:02     #5 "Opt" move outside "sideboard" -> hand by #1
      0:02     #6 cease by rule:resolve

  - id: replay-keyframe/unlisted-companion-stays
    about: A companion that a keyframe leaves out stays as it is.
    covers: [replay.keyframe-ends]
    scene: bare
    lines: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #1
      0:01   incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50

  - id: replay-keyframe/companion-as-written
    about: An entry makes or unmakes a companion.
    covers: [replay.keyframe-objects, replay.listed]
    scene: bare
    lines: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   new card #2 "Yorion" owner "B" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #1
      0:01   incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Lurrus" outside "sideboard" "A"
      0:02     #2 "Yorion" outside "sideboard" "B" companion

  - id: replay-keyframe/gives-fields
    about: Each listed object takes its entry's zone and fields.
    covers: [replay.keyframe-objects]
    scene: resync
    lines: |
      0:01     #1 "Bear Cub" battlefield "B" face "Cub" types artifact creature pt 3/4 tapped attached #2 goaded "B" goaded "A" counters "oil" 5
      0:01     #2 "Crusade" exile with #1
      0:01     #3 "Shock" exile adventure "A"
      0:01     #4 library "B" bottom 6

  - id: replay-keyframe/takes-fields-away
    about: What an entry does not say, its object no longer has.
    covers: [replay.keyframe-objects]
    lines: |
      0:01     new card #5 "Giant // Stomp" owner "B" in hand
      0:01     #5 "Giant // Stomp" cast from hand face "Stomp"
      0:01     #5 "Giant // Stomp" move stack -> exile with #2 by rule:resolve
      0:01     new card #6 "Dawn // Dusk" owner "A" in battlefield face "Dusk" tapped types creature pt 2/2
      0:01     #6 "Dawn // Dusk" attach #1 "Bear Cub" by #2
      0:01     #6 "Dawn // Dusk" goad by "B"
      0:01     #6 "Dawn // Dusk" counters "oil" 0 -> 1 by #2
      0:01     new hidden #7 owner "B" in library top 2
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" graveyard "A"
      0:02     #5 "Giant // Stomp" exile
      0:02     #6 "Dawn // Dusk" battlefield "A" types land
      0:02     #7 library "B"
      0:02   upkeep

  - id: replay-keyframe/later-checks-use-it
    about: The lines after a keyframe are checked against the fields that it gave.
    covers: [replay.keyframe-objects]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types artifact creature pt 3/4 tapped counters "oil" 5
      0:02     #3 "Shock" graveyard "A"
      0:02   upkeep
      0:02     #1 "Bear Cub" untap by ?
      0:02     #1 "Bear Cub" counters "oil" 5 -> 6 by ?
      0:02     #1 "Bear Cub" pt 3/4 -> 4/5 by ?
      0:02     #1 "Bear Cub" types artifact creature -> creature by ?
      0:02     #3 "Shock" cast from graveyard

  - id: replay-keyframe/revives
    about: An object that had ended is back once a keyframe lists it.
    covers: [replay.keyframe-objects]
    lines: |
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:01     #5 cease by #2
      0:01     #3 "Shock" untracked
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #3 "Shock" hand "A"
      0:02     #5 effect of #2 "Crusade" ? controller "B"
      0:02   upkeep
      0:02     #3 "Shock" move hand -> graveyard by #5

  - id: replay-keyframe/effect-fields
    about: An effect takes its entry's source, text and controller.
    covers: [replay.keyframe-objects]
    scene: resync
    lines: |
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #5 effect of #1 "Bear Cub" "Scry 1." controller "A"

  - id: replay-keyframe/effect-text-unknown
    about: An effect's entry with `?` takes its text away.
    covers: [replay.keyframe-objects]
    decisions: ["0044.1"]
    scene: resync
    lines: |
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #5 effect of #2 "Crusade" ? controller "B"

  - id: replay-keyframe/owner-stays
    about: An entry's player does not change the owner.
    covers: [replay.keyframe-keeps]
    scene: resync
    lines: |
      0:01     #3 "Shock" hand "B"
      0:01     #4 graveyard "A"

  - id: replay-keyframe/controller-is-not-owner
    about: A permanent that an entry gives to the other player still goes to its owner's graveyard.
    covers: [replay.keyframe-keeps]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "B" types creature pt 2/2
      0:02   upkeep
      0:02     #1 "Bear Cub" move battlefield -> graveyard by rule:sba

  - id: replay-keyframe/controller-stays-unwritten
    about: With no player in its entry, a permanent keeps its controller.
    covers: [replay.keyframe-keeps]
    lines: |
      0:01     #1 "Bear Cub" control "B" by #2
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield types creature pt 2/2
      0:02     #2 "Crusade" battlefield types enchantment
      0:02   upkeep

  - id: replay-keyframe/player-controls-only-permanents
    about: Off the battlefield an entry's player does not come to control the card.
    covers: [replay.keyframe-keeps]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #3 "Shock" hand "B"
      0:02     #4 ante "A"
      0:02   upkeep
      0:02     #3 "Shock" move hand -> battlefield types ? by ?
      0:02     #4 move ante -> battlefield types ? by ?

  - id: replay-keyframe/emblem-keeps-text
    about: An emblem with no `emblem` clause keeps its text.
    covers: [replay.keyframe-keeps]
    scene: resync
    lines: |
      0:01     #6 command "A"

  - id: replay-keyframe/emblem-takes-text
    about: An emblem takes the text in its entry.
    covers: [replay.keyframe-objects]
    scene: resync
    lines: |
      0:01     #6 command "A" emblem "Scry 1."

  - id: replay-keyframe/last-lines-of-block
    about: A keyframe takes effect with all its entries, where the players' come last.
    covers: [replay.keyframe]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     #3 "Shock" graveyard "A"
      0:02     day
      0:02     player "B" life 12 poison 0 library 50
      0:02     player "A" life 13 poison 0 library 40
      0:02   upkeep

  - id: replay-keyframe/figures-of-zero
    about: A keyframe's 0 replaces a player's life and poison.
    covers: [replay.keyframe]
    scene: bare
    lines: |
      0:01   "B" poison 0 -> 3 by ?
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 0 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50

  - id: replay-keyframe/emblem-text-emptied
    about: An empty `emblem` clause replaces the emblem's text.
    covers: [replay.keyframe-objects]
    scene: resync
    lines: |
      0:01     #6 command "A" emblem ""

  - id: replay-keyframe/id-is-prefix
    about: "A keyframe that lists #10 and not #1 ends #1."
    covers: [replay.keyframe-ends]
    lines: |
      0:01     new hidden #5 owner "B" in hand
      0:01     new hidden #6 owner "B" in hand
      0:01     new hidden #7 owner "B" in hand
      0:01     new hidden #8 owner "B" in hand
      0:01     new hidden #9 owner "B" in hand
      0:01     new hidden #10 owner "A" in hand
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 hand "B"
      0:02     #6 hand "B"
      0:02     #7 hand "B"
      0:02     #8 hand "B"
      0:02     #9 hand "B"
      0:02     #10 hand "A"
      0:02   untap

  - id: replay-keyframe/emblem-keeps-controller
    about: An emblem is not on the battlefield, so the player in its entry does not come to control it.
    covers: [replay.keyframe-keeps, replay.entry-player]
    scene: bare
    lines: |
      0:01   new emblem #1 "Draw a card." owner "A" by ?
      0:01   incomplete "gap"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 command "B" emblem "Draw a card."
      0:03   "A" pass
