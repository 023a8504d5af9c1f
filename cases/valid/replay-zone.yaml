scene: main
cases:
  - id: replay-zone/play
    about: "`play` goes to the battlefield, with what its line says."
    covers: [replay.play-cast, replay.zone-fields]
    lines: |
      0:01     new card #5 "Pathway // Grove" owner "A" in hand
      0:01     #5 "Pathway // Grove" play from hand face "Grove" tapped types creature land pt 1/3

  - id: replay-zone/move-to-battlefield
    about: A move to the battlefield gives what its line says, under the owner and not the cause's controller.
    covers: [replay.play-cast, replay.zone-fields]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "A" in graveyard
      0:01     #5 "Delver // Insect" move graveyard -> battlefield face "Insect" tapped attacking "B" types creature pt 3/2 by #2

  - id: replay-zone/leaves-everything-behind
    about: A permanent that leaves loses its face, tap, types, power and toughness, counters, attachment and goads.
    covers: [replay.zone-fields, replay.zone-clears]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "A" in battlefield face "Insect" tapped types creature pt 3/2
      0:01     #5 "Delver // Insect" counters "oil" 0 -> 1 by #2
      0:01     #5 "Delver // Insect" attach #1 "Bear Cub" by #2
      0:01     #5 "Delver // Insect" goad by "B"
      0:01     #5 "Delver // Insect" move battlefield -> graveyard by #2

  - id: replay-zone/face-does-not-follow
    about: A spell's face does not follow it to the battlefield.
    covers: [replay.zone-fields]
    lines: |
      0:01     new card #5 "Dawn // Dusk" owner "A" in hand
      0:01     #5 "Dawn // Dusk" cast from hand face "Dusk"
      0:01     #5 "Dawn // Dusk" move stack -> battlefield types enchantment by rule:resolve

  - id: replay-zone/counters-do-not-follow
    about: Counters are cleared on the way to the battlefield too.
    covers: [replay.zone-clears]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" counters "oil" 0 -> 2 by #3
      0:01     #3 "Shock" move stack -> battlefield types artifact by rule:resolve

  - id: replay-zone/counters-cleared-by-cast
    about: "`cast` and `play` clear counters, as a move does."
    covers: [replay.zone-clears]
    lines: |
      0:01     #3 "Shock" counters "time" 0 -> 1 by #3
      0:01     #4 counters "time" 0 -> 2 by #4
      0:01     #4 play from hand types land
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" move stack -> graveyard by rule:resolve

  - id: replay-zone/attached-stay-attached
    about: What is attached to an object stays so when that leaves.
    covers: [replay.zone-clears]
    lines: |
      0:01     #2 "Crusade" attach #1 "Bear Cub" by #2
      0:01     #1 "Bear Cub" move battlefield -> graveyard by rule:sba

  - id: replay-zone/to-outside
    about: A card that moves outside the game is no longer listed, and one that moves in is.
    covers: [replay.listed]
    lines: |
      0:01     new card #5 "Opt" owner "A" in outside "sideboard"
      0:01     #5 "Opt" move outside "sideboard" -> hand by #1
      0:01     #3 "Shock" move hand -> outside "sideboard" by #1

  - id: replay-zone/linked
    about: "`with` links an exiled card to its source."
    covers: [replay.zone-fields]
    decisions: ["0024.1"]
    lines: |
      0:01     #3 "Shock" move hand -> exile with #2 by #2
      0:01     #4 move hand -> exile with #2 by #2
      0:01     new card #5 "Opt" owner "A" in graveyard
      0:01     #5 "Opt" move graveyard -> exile with #1 by #1

  - id: replay-zone/source-leaves
    about: When a source leaves, every link to it ends, and no other.
    covers: [replay.zone-links]
    decisions: ["0024.1"]
    from: replay-zone/linked
    replace: |
      0:01     #5 "Opt" move graveyard -> exile with #1 by #1
    with: |
      0:01     #5 "Opt" move graveyard -> exile with #1 by #1
      0:01     #2 "Crusade" move battlefield -> graveyard by #1

  - id: replay-zone/linked-card-leaves
    about: When a linked card leaves exile, only its own link ends.
    covers: [replay.zone-fields]
    decisions: ["0024.1"]
    from: replay-zone/linked
    replace: |
      0:01     #5 "Opt" move graveyard -> exile with #1 by #1
    with: |
      0:01     #5 "Opt" move graveyard -> exile with #1 by #1
      0:01     #3 "Shock" move exile -> hand by #2

  - id: replay-zone/linked-card-exiled-again
    about: A move within exile with no `with` ends the link.
    covers: [replay.zone-fields]
    from: replay-zone/linked
    replace: |
      0:01     #5 "Opt" move graveyard -> exile with #1 by #1
    with: |
      0:01     #5 "Opt" move graveyard -> exile with #1 by #1
      0:01     #3 "Shock" move exile -> exile by #2

  - id: replay-zone/linked-anew
    about: A card that is now linked to another source keeps that link when the first leaves.
    covers: [replay.zone-links]
    lines: |
      0:01     #3 "Shock" move hand -> exile with #2 by #2
      0:01     #3 "Shock" move exile -> hand by #2
      0:01     #3 "Shock" move hand -> exile with #1 by #1
      0:01     #2 "Crusade" move battlefield -> graveyard by #1

  - id: replay-zone/linked-anew-to-later-object
    about: A card that is now linked to a later source keeps that link when the earlier leaves.
    covers: [replay.zone-links]
    lines: |
      0:01     #3 "Shock" move hand -> exile with #1 by #1
      0:01     #3 "Shock" move exile -> hand by #1
      0:01     #3 "Shock" move hand -> exile with #2 by #2
      0:01     #1 "Bear Cub" move battlefield -> graveyard by #2

  - id: replay-zone/linked-to-spell
    about: A card is exiled with a spell.
    covers: [replay.zone-links]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #4 move hand -> exile with #3 by cost:#3

  - id: replay-zone/spell-resolves-to-battlefield
    about: A spell that goes from the stack to the battlefield keeps its links.
    covers: [replay.zone-links]
    decisions: ["0024.1"]
    from: replay-zone/linked-to-spell
    replace: |
      0:01     #4 move hand -> exile with #3 by cost:#3
    with: |
      0:01     #4 move hand -> exile with #3 by cost:#3
      0:01     #3 "Shock" move stack -> battlefield types artifact by rule:resolve

  - id: replay-zone/spell-resolves-to-graveyard
    about: A spell that goes from the stack elsewhere loses its links.
    covers: [replay.zone-links]
    from: replay-zone/linked-to-spell
    replace: |
      0:01     #4 move hand -> exile with #3 by cost:#3
    with: |
      0:01     #4 move hand -> exile with #3 by cost:#3
      0:01     #3 "Shock" move stack -> graveyard by rule:resolve

  - id: replay-zone/kept-link-ends-later
    about: A link that outlasted the spell's resolving ends when the permanent leaves.
    covers: [replay.zone-links]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #4 move hand -> exile with #3 by cost:#3
      0:01     #3 "Shock" move stack -> battlefield types artifact by rule:resolve
      0:01     #3 "Shock" move battlefield -> graveyard by #2

  - id: replay-zone/source-enters-from-hand
    about: A source that enters the battlefield from another zone than the stack loses its links.
    covers: [replay.zone-links]
    lines: |
      0:01     #4 move hand -> exile with #3 by #3
      0:01     #3 "Shock" play from hand types land

  - id: replay-zone/source-is-cast
    about: A source that is cast loses its links.
    covers: [replay.zone-links]
    lines: |
      0:01     #4 move hand -> exile with #3 by #3
      0:01     #3 "Shock" cast from hand

  - id: replay-zone/link-from-keyframe
    about: A link that a keyframe gave ends when its source leaves.
    covers: [replay.zone-links, replay.keyframe-objects]
    lines: |
      0:01     incomplete "gap"
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" exile with #2
      0:02   upkeep
      0:02     #2 "Crusade" move battlefield -> graveyard by #1

  - id: replay-zone/adventure
    about: A spell that resolves to exile with its back face up is on its controller's adventure.
    covers: [replay.adventure]
    decisions: ["0022.1"]
    lines: |
      0:01     new card #5 "Giant // Stomp" owner "B" in hand
      0:01     #5 "Giant // Stomp" cast from hand face "Stomp"
      0:01     #5 "Giant // Stomp" resolve
      0:01     #5 "Giant // Stomp" move stack -> exile by rule:resolve

  - id: replay-zone/no-adventure-with-front
    about: With the front face up, there is no adventure.
    covers: [replay.adventure]
    from: replay-zone/adventure
    replace: 'face "Stomp"'
    with: 'face "Giant"'

  - id: replay-zone/no-adventure-without-face
    about: With no face, there is no adventure.
    covers: [replay.adventure]
    from: replay-zone/adventure
    replace: ' face "Stomp"'
    with: ""

  - id: replay-zone/no-adventure-with-other-face
    about: With a face that is not the back, there is no adventure.
    covers: [replay.adventure]
    from: replay-zone/adventure
    replace: 'face "Stomp"'
    with: 'face "Roar"'

  - id: replay-zone/no-adventure-by-other-rule
    about: By another rule, there is no adventure.
    covers: [replay.adventure]
    from: replay-zone/adventure
    replace: "rule:resolve"
    with: "rule:fizzle"

  - id: replay-zone/no-adventure-by-object
    about: By an object, there is no adventure.
    covers: [replay.adventure]
    from: replay-zone/adventure
    replace: "rule:resolve"
    with: "#5"

  - id: replay-zone/no-adventure-in-graveyard
    about: In another zone, there is no adventure.
    covers: [replay.adventure]
    from: replay-zone/adventure
    replace: "-> exile"
    with: "-> graveyard"

  - id: replay-zone/adventure-with-replacement
    about: A `replacement` after the cause does not stop the adventure.
    covers: [replay.adventure]
    from: replay-zone/adventure
    replace: "rule:resolve"
    with: "rule:resolve replacement #2"

  - id: replay-zone/adventure-ends
    about: A change of zone clears the adventure.
    covers: [replay.zone-clears]
    from: replay-zone/adventure
    replace: |
      0:01     #5 "Giant // Stomp" move stack -> exile by rule:resolve
    with: |
      0:01     #5 "Giant // Stomp" move stack -> exile by rule:resolve
      0:01     #5 "Giant // Stomp" move exile -> hand by #2

  - id: replay-zone/no-adventure-for-one-part
    about: A name of one part has no back, with or without a face.
    covers: [replay.adventure]
    lines: |
      0:01     new card #5 "Opt" owner "A" in hand
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" move stack -> exile by rule:resolve
      0:01     #5 "Opt" cast from hand face "Opt"
      0:01     #5 "Opt" move stack -> exile by rule:resolve

  - id: replay-zone/no-adventure-from-battlefield
    about: From another zone than the stack, there is no adventure.
    covers: [replay.adventure]
    lines: |
      0:01     new card #5 "Giant // Stomp" owner "B" in battlefield face "Stomp" types creature pt 2/2
      0:01     #5 "Giant // Stomp" move battlefield -> exile by rule:resolve

  - id: replay-zone/companion
    about: A sideboard card that reveals itself before turn 1 is a companion, listed under its owner.
    covers: [replay.companion, replay.listed, replay.entry-player]
    decisions: ["0029.1"]
    scene: bare
    lines: |
      0:01   new card #1 "Opt" owner "B" in outside "sideboard"
      0:01   new card #2 "Lurrus" owner "B" in outside "sideboard"
      0:01   #2 "Lurrus" reveal by #2

  - id: replay-zone/no-companion-by-another
    about: A card that another reveals is no companion.
    covers: [replay.companion]
    from: replay-zone/companion
    replace: "by #2"
    with: "by #1"

  - id: replay-zone/no-companion-by-own-cost
    about: A card revealed for its own cost is no companion.
    covers: [replay.companion]
    from: replay-zone/companion
    replace: "by #2"
    with: "by cost:#2"

  - id: replay-zone/no-companion-by-player
    about: A card that its owner reveals is no companion.
    covers: [replay.companion]
    from: replay-zone/companion
    replace: "by #2"
    with: 'by "B"'

  - id: replay-zone/no-companion-by-look
    about: A card that is only looked at is no companion.
    covers: [replay.companion]
    from: replay-zone/companion
    replace: "reveal by"
    with: 'look "A" by'

  - id: replay-zone/no-companion-in-hand
    about: A card that reveals itself in a hand is no companion.
    covers: [replay.companion]
    from: replay-zone/companion
    replace: '"Lurrus" owner "B" in outside "sideboard"'
    with: '"Lurrus" owner "B" in hand'

  - id: replay-zone/no-companion-elsewhere-outside
    about: A card in another place outside the game is no companion.
    covers: [replay.companion]
    from: replay-zone/companion
    replace: '"Lurrus" owner "B" in outside "sideboard"'
    with: '"Lurrus" owner "B" in outside "binder"'

  - id: replay-zone/no-companion-in-longer-name
    about: A place whose name only starts with `sideboard` holds no companion.
    covers: [replay.companion]
    from: replay-zone/companion
    replace: '"Lurrus" owner "B" in outside "sideboard"'
    with: '"Lurrus" owner "B" in outside "sideboard 2"'

  - id: replay-zone/companion-joins-hand
    about: A companion that changes zone is one no longer.
    covers: [replay.zone-clears]
    decisions: ["0029.1"]
    from: replay-zone/companion
    replace: |
      0:01   #2 "Lurrus" reveal by #2
    with: |
      0:01   #2 "Lurrus" reveal by #2
      0:01   #2 "Lurrus" move outside "sideboard" -> hand by #2

  - id: replay-zone/no-companion-in-turn-one
    about: In turn 1 it is too late to become a companion.
    covers: [replay.companion]
    lines: |
      0:01     new card #5 "Lurrus" owner "B" in outside "sideboard"
      0:01     #5 "Lurrus" reveal by #5

  - id: replay-zone/companion-back-outside
    about: A companion that goes back outside is not listed.
    covers: [replay.zone-clears, replay.listed]
    scene: bare
    lines: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #1
      0:01   #1 "Lurrus" special companion
      0:01   #1 "Lurrus" move outside "sideboard" -> hand by #1
      0:01   #1 "Lurrus" move hand -> outside "sideboard" by #1

  - id: replay-zone/attached-on-stack
    about: An attachment made on the stack does not follow the spell to the battlefield.
    covers: [replay.zone-clears]
    lines: |
      0:01     new card #5 "Rancor" owner "A" in stack
      0:01     #5 "Rancor" attach #1 "Bear Cub" by rule:resolve
      0:01     #5 "Rancor" move stack -> battlefield types enchantment by rule:resolve

  - id: replay-zone/attacking-untapped
    about: To enter attacking is not to enter tapped.
    covers: [replay.zone-fields]
    lines: |
      0:01     #3 "Shock" move hand -> battlefield attacking "B" types creature pt 1/1 by #2

  - id: replay-zone/put-in-by-opponent
    about: A player who causes a move does not gain control.
    covers: [replay.zone-fields]
    lines: |
      0:01     #3 "Shock" move hand -> battlefield types artifact by "B"

  - id: replay-zone/link-id-is-prefix
    about: "A link to #10 stays when #1 changes zone."
    covers: [replay.zone-links]
    lines: |
      0:01     new hidden #5 owner "B" in hand
      0:01     new hidden #6 owner "B" in hand
      0:01     new hidden #7 owner "B" in hand
      0:01     new hidden #8 owner "B" in hand
      0:01     new hidden #9 owner "B" in hand
      0:01     new card #10 "Banishing Light" owner "B" in battlefield types enchantment
      0:01     #3 "Shock" move hand -> exile with #10 by #10
      0:01     #1 "Bear Cub" move battlefield -> graveyard by #2

  - id: replay-zone/exiled-again
    about: A move from exile to exile clears the adventure mark.
    covers: [replay.zone-clears, replay.adventure]
    lines: |
      0:01     new card #5 "Giant // Stomp" owner "A" in hand
      0:01     #5 "Giant // Stomp" cast from hand face "Stomp"
      0:01     #5 "Giant // Stomp" resolve
      0:01     #5 "Giant // Stomp" move stack -> exile by rule:resolve
      0:01     #5 "Giant // Stomp" move exile -> exile by #2

  - id: replay-zone/linked-as-its-links-end
    about: A move ends other objects' links to the card, not the link that it writes.
    covers: [replay.zone-links, replay.zone-fields]
    lines: |
      0:01     #3 "Shock" move hand -> exile with #1 by #1
      0:01     #1 "Bear Cub" move battlefield -> exile with #2 by #2
