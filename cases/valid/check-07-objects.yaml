scene: main
cases:
  - id: check-07-objects/plain
    about: Each entry has its object's name, zone, player, types and power and toughness.
    covers: [check.keyframe-object]
    lines: |
      0:01     new card #5 "Opt" owner "B" in exile
      0:01     new card #6 "Fog" owner "B" in graveyard
      0:01     new card #7 "Kenrith" owner "A" in command
      0:01     new card #8 "Mox Jet" owner "A" in ante
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 "Opt" exile
      0:02     #6 "Fog" graveyard "B"
      0:02     #7 "Kenrith" command
      0:02     #8 "Mox Jet" ante
      0:02   upkeep

  - id: check-07-objects/changed
    about: Entries show what has happened to each permanent.
    covers: [check.keyframe-object]
    lines: |
      0:01     new card #5 "Dawn // Dusk" owner "A" in battlefield face "Dusk" types artifact land
      0:01     #5 "Dawn // Dusk" control "B" by #2
      0:01     #1 "Bear Cub" tap by #2
      0:01     #1 "Bear Cub" goad by "B"
      0:01     #1 "Bear Cub" goad by "A"
      0:01     #1 "Bear Cub" counters "oil" 0 -> 3 by #2
      0:01     #1 "Bear Cub" counters "stun" 0 -> 4 by #2
      0:01     #2 "Crusade" attach #1 "Bear Cub" by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2 tapped goaded "B" goaded "A" counters "oil" 3 counters "stun" 4
      0:02     #2 "Crusade" battlefield "B" types enchantment attached #1
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 "Dawn // Dusk" battlefield "B" face "Dusk" types artifact land
      0:02   upkeep

  - id: check-07-objects/unknown-values
    about: Types, and power and toughness, that are `?` are listed so.
    covers: [check.keyframe-object]
    lines: |
      0:01     new card #5 "Ooze" owner "A" in battlefield types ? pt 3/4
      0:01     new card #6 "Mist" owner "B" in battlefield types ?
      0:01     #1 "Bear Cub" pt 2/2 -> ? by #2
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt ?
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 "Ooze" battlefield "A" types ? pt 3/4
      0:02     #6 "Mist" battlefield "B" types ?
      0:02   upkeep

  - id: check-07-objects/exiled
    about: Entries in exile have their links and their adventures.
    covers: [check.keyframe-object, replay.adventure]
    decisions: ["0024.1"]
    lines: |
      0:01     #3 "Shock" move hand -> exile with #2 by #2
      0:01     new card #5 "Giant // Stomp" owner "B" in hand
      0:01     #5 "Giant // Stomp" cast from hand face "Stomp"
      0:01     #5 "Giant // Stomp" move stack -> exile by rule:resolve
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" exile with #2
      0:02     #4 hand "B"
      0:02     #5 "Giant // Stomp" exile adventure "B"
      0:02   upkeep

  - id: check-07-objects/companion
    about: A companion is listed, outside the game, under its owner.
    covers: [check.keyframe-object, replay.companion]
    decisions: ["0029.1"]
    scene: bare
    lines: |
      0:01   new card #1 "Lurrus" owner "B" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #1
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Lurrus" outside "sideboard" "B" companion

  - id: check-07-objects/library
    about: Entries in a library have their owner, and their position if it is known.
    covers: [check.keyframe-object, check.keyframe-library]
    decisions: ["0019.1"]
    lines: |
      0:01     new hidden #5 owner "B" in library top 2
      0:01     new hidden #6 owner "A" in library
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 library "B" top 2
      0:02     #6 library "A"
      0:02   upkeep

  - id: check-07-objects/emblems
    about: An emblem's entry has its controller, and its text if that is known.
    covers: [check.keyframe-object, replay.entry-player]
    lines: |
      0:01     new emblem #5 "Draw a card." owner "B" by #2
      0:01     new emblem #6 ? owner "A" by #1
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 command "B" emblem "Draw a card."
      0:02     #6 command "A"
      0:02   upkeep
