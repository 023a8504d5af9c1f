scene: main
cases:
  - id: replay-object/tap-and-untap
    about: "`tap` and `untap` set whether the object is tapped."
    covers: [replay.sets-object]
    lines: |
      0:01     #1 "Bear Cub" tap by #2
      0:01     #2 "Crusade" tap by #2
      0:01     #1 "Bear Cub" untap by #2

  - id: replay-object/attach-again
    about: A second `attach` replaces the first.
    covers: [replay.sets-object]
    lines: |
      0:01     new card #5 "Bonesplitter" owner "A" in battlefield types artifact
      0:01     #5 "Bonesplitter" attach #1 "Bear Cub" by #5
      0:01     #5 "Bonesplitter" attach #2 "Crusade" by #5

  - id: replay-object/unattach
    about: "`unattach` frees its object, and not what is attached to that."
    covers: [replay.sets-object]
    lines: |
      0:01     new card #5 "Bonesplitter" owner "A" in battlefield types artifact
      0:01     #5 "Bonesplitter" attach #1 "Bear Cub" by #5
      0:01     #2 "Crusade" attach #5 "Bonesplitter" by #2
      0:01     #5 "Bonesplitter" unattach by #5

  - id: replay-object/control
    about: A permanent is listed under its controller, and what is attached to it does not follow.
    covers: [replay.sets-object, replay.entry-player]
    lines: |
      0:01     new card #5 "Bonesplitter" owner "A" in battlefield types artifact
      0:01     #5 "Bonesplitter" attach #1 "Bear Cub" by #5
      0:01     #1 "Bear Cub" control "B" by #2

  - id: replay-object/types
    about: "`types` replaces the types, and leaves power and toughness."
    covers: [replay.sets-object]
    lines: |
      0:01     #1 "Bear Cub" types creature -> artifact land by #2
      0:01     #2 "Crusade" types enchantment -> ? by #2

  - id: replay-object/pt
    about: "`pt` sets power and toughness, which may be 0, negative or `?`."
    covers: [replay.pt]
    lines: |
      0:01     #1 "Bear Cub" pt 2/2 -> -1/0 by #2
      0:01     #2 "Crusade" pt none -> ? by #2

  - id: replay-object/pt-none
    about: "`none` removes power and toughness."
    covers: [replay.pt]
    lines: |
      0:01     #1 "Bear Cub" pt 2/2 -> none by #2

  - id: replay-object/identify
    about: "`identify` gives the name, and `?` gives none."
    covers: [replay.sets-object]
    lines: |
      0:01     new hidden #5 owner "B" in hand
      0:01     #4 identify "Opt" print "XLN" "65" src arena:1
      0:01     #5 identify ?

  - id: replay-object/name-outlasts-zones
    about: A hidden permanent that is identified keeps that name when it leaves.
    covers: [replay.sets-object, replay.zone-name]
    lines: |
      0:01     #4 move hand -> battlefield types creature pt 2/2 by #2
      0:01     #4 identify "Willbender"
      0:01     #4 "Willbender" move battlefield -> library top by #2

  - id: replay-object/transform-to-back
    about: With no face, `transform` turns up the back, and changes nothing else.
    covers: [replay.transform]
    decisions: ["0022.1"]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "A" in battlefield tapped types creature pt 1/1
      0:01     #5 "Delver // Insect" counters "oil" 0 -> 1 by #2
      0:01     #5 "Delver // Insect" transform by #2

  - id: replay-object/transform-from-front
    about: With the front up, `transform` turns up the back.
    covers: [replay.transform]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "A" in battlefield face "Delver" types creature pt 2/2
      0:01     #5 "Delver // Insect" transform by #2

  - id: replay-object/transform-from-back
    about: With the back up, `transform` leaves no face, and not the front's name.
    covers: [replay.transform]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "A" in battlefield face "Insect" types creature pt 2/2
      0:01     #5 "Delver // Insect" transform by #2

  - id: replay-object/transform-from-other-face
    about: With a face that is neither, `transform` leaves no face.
    covers: [replay.transform]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "A" in battlefield face "Wizard" types creature pt 2/2
      0:01     #5 "Delver // Insect" transform by #2

  - id: replay-object/transform-thrice
    about: Three transforms end on the back.
    covers: [replay.transform]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "A" in battlefield types creature pt 2/2
      0:01     #5 "Delver // Insect" transform by #2
      0:01     #5 "Delver // Insect" transform by #2
      0:01     #5 "Delver // Insect" transform by #2

  - id: replay-object/transform-one-part
    about: A name of one part has no back, so `transform` leaves no face.
    covers: [replay.transform]
    lines: |
      0:01     new card #5 "Gray Ogre" owner "A" in battlefield face "Gray Ogre" types creature pt 2/2
      0:01     #5 "Gray Ogre" transform by #2
      0:01     #1 "Bear Cub" transform by #2

  - id: replay-object/transform-three-parts
    about: A name is cut at its first ` // `, so the back holds the rest.
    covers: [replay.transform]
    lines: |
      0:01     new card #5 "Who // What // When" owner "A" in battlefield face "Who" types creature pt 2/2
      0:01     #5 "Who // What // When" transform by #2

  - id: replay-object/transform-needs-spaces
    about: Slashes without spaces do not cut a name.
    covers: [replay.transform]
    lines: |
      0:01     new card #5 "SP//dr" owner "A" in battlefield types creature pt 2/2
      0:01     #5 "SP//dr" transform by #2

  - id: replay-object/transform-of-copy
    about: "`transform` goes by the current name."
    covers: [replay.transform, replay.become-copy]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "B" in battlefield types creature pt 2/2
      0:01     #1 "Bear Cub" become-copy #5 "Delver // Insect" by #2
      0:01     #1 "Delver // Insect" transform by #2

  - id: replay-object/become-copy
    about: "`become-copy` takes the other's name, and nothing else of it."
    covers: [replay.become-copy]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "B" in battlefield face "Insect" tapped types creature pt 3/2
      0:01     #1 "Bear Cub" become-copy #5 "Delver // Insect" by #2

  - id: replay-object/copy-of-copy
    about: A copy of a copy takes the current name, and keeps it when that object leaves.
    covers: [replay.become-copy]
    lines: |
      0:01     new card #5 "Clone" owner "A" in battlefield types creature pt 2/2
      0:01     #1 "Bear Cub" become-copy #2 "Crusade" by #2
      0:01     #5 "Clone" become-copy #1 "Crusade" by #5
      0:01     #1 "Crusade" move battlefield -> graveyard by #2

  - id: replay-object/copy-of-unknown
    about: A copy of an object named `?` has no name.
    covers: [replay.become-copy]
    lines: |
      0:01     new card #5 ? owner "B" in battlefield types creature pt 2/2
      0:01     #1 "Bear Cub" become-copy #5 by #2

  - id: replay-object/own-name-after-two-copies
    about: After two `become-copy` lines, leaving restores the object's own name and not the first copied.
    covers: [replay.become-copy, replay.zone-name]
    lines: |
      0:01     new card #5 "Gray Ogre" owner "B" in battlefield types creature pt 2/2
      0:01     #1 "Bear Cub" become-copy #2 "Crusade" by #2
      0:01     #1 "Crusade" become-copy #5 "Gray Ogre" by #2
      0:01     #1 "Gray Ogre" move battlefield -> graveyard by #2

  - id: replay-object/own-name-in-later-zones
    about: A restored name stays when the card comes back and leaves again.
    covers: [replay.zone-name]
    lines: |
      0:01     #1 "Bear Cub" become-copy #2 "Crusade" by #2
      0:01     #1 "Crusade" move battlefield -> exile by #2
      0:01     #1 "Bear Cub" move exile -> battlefield types creature pt 2/2 by #2
      0:01     #1 "Bear Cub" become-copy #3 "Shock" by #2
      0:01     #1 "Shock" move battlefield -> hand by #2

  - id: replay-object/name-learnt-after-copying
    about: A name that is kept aside is restored only once, so one learnt later stays.
    covers: [replay.zone-name]
    lines: |
      0:01     #4 move hand -> battlefield types creature pt 2/2 by #2
      0:01     #4 become-copy #1 "Bear Cub" by #2
      0:01     #4 "Bear Cub" move battlefield -> hand by #2
      0:01     #4 identify "Clone"
      0:01     #4 "Clone" move hand -> battlefield types creature pt 2/2 by #2
      0:01     #4 "Clone" move battlefield -> graveyard by #1

  - id: replay-object/copy-enters-battlefield
    about: Only leaving the battlefield restores a name, so a spell that became a copy enters as one.
    covers: [replay.zone-name]
    lines: |
      0:01     new card #5 "Clone" owner "A" in stack
      0:01     #5 "Clone" become-copy #1 "Bear Cub" by #5
      0:01     #5 "Bear Cub" move stack -> battlefield types creature pt 2/2 by rule:resolve

  - id: replay-object/copy-outlasts-keyframe
    about: An object's own name is still kept aside after a keyframe.
    covers: [replay.zone-name, replay.keyframe-objects]
    lines: |
      0:01     #1 "Bear Cub" become-copy #2 "Crusade" by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Crusade" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02   upkeep
      0:02     #1 "Crusade" move battlefield -> graveyard by #2

  - id: replay-object/goad-by-player
    about: "`goad` adds the player that its cause names, in order and once each."
    covers: [replay.goad]
    lines: |
      0:01     #1 "Bear Cub" goad by "B"
      0:01     #1 "Bear Cub" goad by "A"
      0:01     #1 "Bear Cub" goad by "B"

  - id: replay-object/goad-by-object
    about: "`goad` adds the controller of its cause, not the owner."
    covers: [replay.goad]
    lines: |
      0:01     new card #5 "Gray Ogre" owner "A" in battlefield types creature pt 2/2
      0:01     #5 "Gray Ogre" control "B" by #2
      0:01     #1 "Bear Cub" goad by #5

  - id: replay-object/goad-by-cost
    about: "`goad` adds the controller of the object whose cost is the cause."
    covers: [replay.goad]
    lines: |
      0:01     #4 cast from hand
      0:01     #1 "Bear Cub" goad by cost:#4

  - id: replay-object/goad-by-ended-ability
    about: "`goad` adds the controller of an ability that has ended, and not its source's."
    covers: [replay.goad]
    lines: |
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "B" in stack
      0:01     #5 cease by rule:resolve
      0:01     #1 "Bear Cub" goad by #5

  - id: replay-object/goad-by-nobody
    about: A rule, the clock and `?` goad for nobody.
    covers: [replay.goad]
    lines: |
      0:01     #1 "Bear Cub" goad by rule:resolve
      0:01     #1 "Bear Cub" goad by source:clock
      0:01     #1 "Bear Cub" goad by ?

  - id: replay-object/goad-stays-with-player
    about: A goad stays the player's when its cause changes controller.
    covers: [replay.goad]
    lines: |
      0:01     #1 "Bear Cub" goad by #2
      0:01     #2 "Crusade" control "A" by #1

  - id: replay-object/end-goad
    about: "`end-goad` removes the player that it names, and not its cause's."
    covers: [replay.end-goad]
    lines: |
      0:01     #1 "Bear Cub" goad by "A"
      0:01     #1 "Bear Cub" goad by "B"
      0:01     #1 "Bear Cub" end-goad "A" by #2

  - id: replay-object/end-goad-of-nobody
    about: "`end-goad` for a player who has not goaded changes nothing."
    covers: [replay.end-goad]
    lines: |
      0:01     #1 "Bear Cub" goad by "B"
      0:01     #1 "Bear Cub" end-goad "A" by rule:duration
      0:01     #2 "Crusade" end-goad "A" by rule:duration

  - id: replay-object/end-goad-after-two
    about: One `end-goad` ends two goads by one player.
    covers: [replay.goad, replay.end-goad]
    lines: |
      0:01     #1 "Bear Cub" goad by "B"
      0:01     #1 "Bear Cub" goad by #2
      0:01     #1 "Bear Cub" end-goad "B" by rule:duration

  - id: replay-object/goad-again
    about: A player who goads again after `end-goad` comes last.
    covers: [replay.goad, replay.end-goad]
    lines: |
      0:01     #1 "Bear Cub" goad by "A"
      0:01     #1 "Bear Cub" goad by "B"
      0:01     #1 "Bear Cub" end-goad "A" by rule:duration
      0:01     #1 "Bear Cub" goad by "A"

  - id: replay-object/cease-and-untracked
    about: "`cease` and `untracked` end their objects."
    covers: [replay.end, replay.listed]
    lines: |
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:01     new emblem #6 ? owner "A" by #1
      0:01     #1 "Bear Cub" cease by rule:sba
      0:01     #4 untracked
      0:01     #5 cease by rule:duration
      0:01     #6 untracked

  - id: replay-object/links-to-ended
    about: Links to an ended object stay.
    covers: [replay.end]
    lines: |
      0:01     new card #5 "Rancor" owner "A" in battlefield types enchantment
      0:01     #5 "Rancor" attach #1 "Bear Cub" by #5
      0:01     #3 "Shock" move hand -> exile with #2 by #2
      0:01     #1 "Bear Cub" cease by rule:sba
      0:01     #2 "Crusade" untracked

  - id: replay-object/token-outside-battlefield
    about: A token that leaves the battlefield is listed until it ceases.
    covers: [replay.no-effect]
    lines: |
      0:01     new token #5 "Soldier" owner "A" in battlefield types creature pt 2/2 by #1
      0:01     #5 "Soldier" move battlefield -> graveyard by rule:sba

  - id: replay-object/combat-changes-nothing
    about: "`attack`, `block` and `damage` change nothing."
    covers: [replay.no-effect]
    lines: |
      0:01     new card #5 "Jace Beleren" owner "B" in battlefield types planeswalker
      0:01     #5 "Jace Beleren" counters "loyalty" 0 -> 3 by #5
      0:01     new card #6 "Wall" owner "B" in battlefield types creature pt 0/1
      0:01     #1 "Bear Cub" attack #5 "Jace Beleren"
      0:01     #6 "Wall" block #1 "Bear Cub"
      0:01     #1 "Bear Cub" damage #6 "Wall" 2 by rule:combat-damage
      0:01     #1 "Bear Cub" damage #5 "Jace Beleren" 2 by #2
      0:01     #1 "Bear Cub" damage "B" 2 by #2

  - id: replay-object/resolve-changes-nothing
    about: "`resolve` leaves the spell on the stack."
    covers: [replay.no-effect]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" resolve

  - id: replay-object/fizzle-changes-nothing
    about: "`fizzle` leaves the ability on the stack."
    covers: [replay.no-effect]
    lines: |
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     #5 fizzle

  - id: replay-object/countered-changes-nothing
    about: "`countered` leaves the spell and the ability on the stack."
    covers: [replay.no-effect]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     new ability #5 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     #3 "Shock" countered by #2
      0:01     #5 countered by #2

  - id: replay-object/seeing-changes-nothing
    about: "`reveal`, `look` and `special` change nothing."
    covers: [replay.no-effect]
    decisions: ["0025.1", "0046.1"]
    lines: |
      0:01     #4 reveal by #4
      0:01     #4 look "A" by #1
      0:01     #3 "Shock" special suspend
      0:01     #3 "Shock" special plot
      0:01     #3 "Shock" special companion

  - id: replay-object/players-change-nothing
    about: Rolls, choices, mulligans, keeps, searches, priority and passes change nothing.
    covers: [replay.no-effect]
    lines: |
      0:01     "A" roll d20 7
      0:01     "A" choose first "B"
      0:01     "A" mulligan
      0:01     "B" keep
      0:01     "A" choose object #1 "Bear Cub" by rule:sba
      0:01     "A" search library "B" by #1
      0:02     "B" priority clock "A" 20:00 "B" 19:00
      0:02     "B" pass
      0:02     ACME_life "A" 3

  - id: replay-object/steps-change-nothing
    about: The untap, draw and cleanup steps change nothing by themselves.
    covers: [replay.no-effect]
    lines: |
      0:01     #2 "Crusade" tap by #1
      0:01     new effect #5 of #1 "Bear Cub" ? controller "A" by #1
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment tapped
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 effect of #1 "Bear Cub" ? controller "A"
      0:02   untap
      0:02   draw
      0:02   cleanup

  - id: replay-object/choices-leave-no-trace
    about: Choices, targets and costs are no part of a listed object.
    covers: [replay.choices, replay.no-effect]
    lines: |
      0:01     #1 "Bear Cub" choose color red
      0:01     #1 "Bear Cub" target "B"
      0:01     #3 "Shock" cost {R} -> {0} by #2

  - id: replay-object/losing-changes-nothing
    about: A player's loss leaves that player's figures and objects.
    covers: [replay.no-effect]
    scene: ending
    tags: |
      [Result "1-0"]
    lines: |
      0:01   new card #1 "Island" owner "B" in battlefield types land
      0:01   "B" lose by source:clock
      1-0

  - id: replay-object/conceding-changes-nothing
    about: A concession leaves the stack and the pools.
    covers: [replay.no-effect]
    scene: ending
    tags: |
      [Result "0-1"]
    lines: |
      0:01   new card #1 "Opt" owner "A" in stack
      0:01   "A" add {U} by ?
      0:01   "A" concede
      0-1

  - id: replay-object/delve-and-convoke
    about: Delve and convoke are a move and a tap for the spell's cost, and no mana.
    covers: [replay.play-cast, replay.sets-object]
    decisions: ["0034.1"]
    lines: |
      0:01     new card #5 "Opt" owner "A" in graveyard
      0:01     new card #6 "Hogaak, Arisen Necropolis" owner "A" in hand
      0:01     #6 "Hogaak, Arisen Necropolis" cast from hand
      0:01     #5 "Opt" move graveyard -> exile by cost:#6
      0:01     #1 "Bear Cub" tap by cost:#6

  - id: replay-object/copy-keeps-face
    about: "`become-copy` changes the name and leaves the face."
    covers: [replay.become-copy]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "A" in battlefield face "Insect" types creature pt 3/2
      0:01     #5 "Delver // Insect" become-copy #1 "Bear Cub" by #2

  - id: replay-object/identified-in-place
    about: "`identify` leaves a card at its place in the library."
    covers: [replay.sets-object]
    lines: |
      0:01     new hidden #5 owner "B" in library top 2
      0:01     #5 identify "Opt"

  - id: replay-object/goad-outlasts-control
    about: A change of control does not end a goad.
    covers: [replay.sets-object, replay.goad]
    lines: |
      0:01     #1 "Bear Cub" goad by "B"
      0:01     #1 "Bear Cub" control "B" by #2

  - id: replay-object/special-keeps-companion
    about: "`special companion` moves nothing, and leaves the mark."
    covers: [replay.no-effect, replay.companion]
    scene: bare
    lines: |
      0:01   new card #1 "Yorion" owner "A" in outside "sideboard"
      0:01   #1 "Yorion" reveal by #1
      0:02   #1 "Yorion" special companion

  - id: replay-object/counter-names-are-exact
    about: Counters whose names differ only by a space are different counters.
    covers: [replay.counters]
    lines: |
      0:01     #1 "Bear Cub" counters "time" 0 -> 1 by #2
      0:01     #1 "Bear Cub" counters "time " 0 -> 2 by #2
      0:01     #1 "Bear Cub" counters " time" 0 -> 3 by #2

  - id: replay-object/companion-revealed-again
    about: A companion stays one when it is revealed for another cause.
    covers: [replay.companion]
    scene: bare
    lines: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #1
      0:01   #1 "Lurrus" reveal by "A"

  - id: replay-object/goader-is-prefix
    about: "`end-goad` leaves a player whose name only starts with the one that it names."
    covers: [replay.end-goad]
    scene: body
    tags: |
      [Player1 "A"]
      [Player2 "AB"]
      [Perspective "A"]
    lines: |
      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "AB" life 20 poison 0 library 50
      0:01   new card #1 "Bear Cub" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear Cub" goad by "AB"
      0:01   #1 "Bear Cub" goad by "A"
      0:01   #1 "Bear Cub" end-goad "A" by rule:duration
      9:59   incomplete "end"
      *

  - id: replay-object/two-attachments
    about: Two objects stay attached to one, though one of them changes controller.
    covers: [replay.sets-object]
    lines: |
      0:01     new card #5 "Bonesplitter" owner "A" in battlefield types artifact
      0:01     new card #6 "Rancor" owner "A" in battlefield types enchantment
      0:01     #5 "Bonesplitter" attach #1 "Bear Cub" by #5
      0:01     #6 "Rancor" attach #1 "Bear Cub" by #6
      0:01     #6 "Rancor" control "B" by #2

  - id: replay-object/face-is-neither-part
    about: "`transform` clears a face that only starts like the front, and an empty one."
    covers: [replay.transform]
    lines: |
      0:01     new card #5 "Delver // Insect" owner "A" in battlefield face "Delve" types land
      0:01     new card #6 "Delver // Insect" owner "A" in battlefield face "" types land
      0:01     #5 "Delver // Insect" transform by #2
      0:01     #6 "Delver // Insect" transform by #2

  - id: replay-object/almost-companions
    about: A companion needs exactly `sideboard`, and exactly its own ID as the cause.
    covers: [replay.companion]
    scene: bare
    lines: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   new card #2 "Yorion" owner "A" in outside "Sideboard"
      0:01   new hidden #3 owner "A" in outside "sideboard"
      0:01   new hidden #4 owner "A" in outside "sideboard"
      0:01   new hidden #5 owner "A" in outside "sideboard"
      0:01   new hidden #6 owner "A" in outside "sideboard"
      0:01   new hidden #7 owner "A" in outside "sideboard"
      0:01   new hidden #8 owner "A" in outside "sideboard"
      0:01   new hidden #9 owner "A" in outside "sideboard"
      0:01   new hidden #10 owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #10
      0:01   #2 "Yorion" reveal by #2

  - id: replay-object/transform-to-empty-back
    about: A name that ends in ` // ` has a back, which is the empty string.
    covers: [replay.transform]
    lines: |
      0:01     new card #5 "Delver // " owner "A" in battlefield types land
      0:01     #5 "Delver // " transform by #2
