scene: main
cases:
  - id: check-03/numbered
    about: Every kind of `new` line takes the next number.
    covers: [check.numbering]
    lines: |
      0:01     new card #5 "Opt" owner "A" in stack
      0:01     new hidden #6 owner "B" in hand
      0:01     new token #7 "Soldier" owner "A" in battlefield types creature pt 2/2 by #1
      0:01     new copy #8 of #5 "Opt" "Opt" owner "A" in stack by #1
      0:01     new ability #9 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:01     new copy #10 of #9 controller "A" in stack by #1
      0:01     new effect #11 of #2 "Crusade" ? controller "B" by #2
      0:01     new emblem #12 ? owner "A" by #1
      0:01     new hidden #13 owner "B" in hand

  - id: check-03/first-object
    about: A game's first object is number 1.
    covers: [check.numbering]
    scene: bare
    lines: |
      0:01   new hidden #1 owner "A" in hand

  - id: check-03/number-after-ended
    about: An ended object's number is not free again.
    covers: [check.numbering]
    lines: |
      0:01     new ability #5 mana of #1 "Bear Cub" ? controller "A" in stack
      0:01     #5 cease by rule:resolve
      0:01     new hidden #6 owner "B" in hand

  - id: check-03/used-after-new
    about: An object is used on the line after its `new`.
    covers: [check.introduced]
    lines: |
      0:01     new hidden #5 owner "B" in hand
      0:01     #5 reveal by #2

  - id: check-03/ability-of-another
    about: An ability's source is an object that came before it.
    covers: [check.introduced]
    lines: |
      0:01     new ability #5 triggered of #4 ? controller "B" in stack

  - id: check-03/used-after-other-shuffle
    about: A card in one library may be used after the other is shuffled.
    covers: [check.not-ended, replay.shuffle]
    lines: |
      0:01     new hidden #5 owner "B" in library
      0:01     "A" shuffle by #1
      0:01     #5 look "B" by #2

  - id: check-03/used-after-keyframe
    about: An object that a keyframe lists may be used after it.
    covers: [check.not-ended, replay.keyframe-ends]
    lines: |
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

  - id: check-03/ended-as-cause
    about: An ended object may be a cause, a cost's object or a replacement.
    covers: [check.not-ended, check.cause-introduced]
    lines: |
      0:01     new ability #5 activated of #1 "Bear Cub" ? controller "A" in stack
      0:01     #5 cease by rule:resolve
      0:01     "A" life 20 -> 22 by #5
      0:01     #1 "Bear Cub" tap by cost:#5
      0:01     "B" life 20 -> 19 by #1 replacement #5

  - id: check-03/ended-in-stack-entry
    about: A stack entry may name a source and a target that have ended.
    covers: [check.not-ended, check.stack-entry]
    lines: |
      0:01     new token #5 "Clue" owner "A" in battlefield types artifact by #1
      0:01     new token #6 "Soldier" owner "B" in battlefield types creature pt 2/2 by #2
      0:01     new ability #7 activated of #5 "Clue" ? controller "A" in stack
      0:01     #7 target #6 "Soldier"
      0:01     #7 choose object #6 "Soldier"
      0:01     #5 "Clue" cease by rule:sba
      0:01     #6 "Soldier" cease by rule:sba
      0:02     "A" priority
      0:02       stack
      0:02         #7 activated of #5 "Clue" ? controller "A" target #6 "Soldier" object #6 "Soldier"

  - id: check-03/ended-in-keyframe-entry
    about: A keyframe entry may be attached to, exiled with or an effect of an object that has ended.
    covers: [check.not-ended, check.keyframe-object, check.keyframe-effect]
    lines: |
      0:01     new token #5 "Soldier" owner "B" in battlefield types creature pt 2/2 by #2
      0:01     #2 "Crusade" attach #5 "Soldier" by #2
      0:01     #3 "Shock" move hand -> exile with #5 by #5
      0:01     new effect #6 of #5 "Soldier" ? controller "B" by #5
      0:01     #5 "Soldier" cease by rule:sba
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:02     #2 "Crusade" battlefield "B" types enchantment attached #5
      0:02     #3 "Shock" exile with #5
      0:02     #4 hand "B"
      0:02     #6 effect of #5 "Soldier" ? controller "B"
      0:02   upkeep
