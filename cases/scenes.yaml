# A case's `lines` take the place of the `...`. Give them times of 0:01 to 9:58, so that they stand out.
scenes:
  - name: main
    about: The main phase of turn 1, with a creature, an enchantment, a card in hand and a hidden card.
    tags: |
      [Mtgr "0.3.0"]
      [Event "Case"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "A"]
      [Player2 "B"]
      [Result "*"]
      [Format "Legacy"]
      [Match "case"]
      [Game "1"]
      [Perspective "A"]
    record: |
      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:00 turn 1 "A"
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:00   precombat-main
      0:00     new card #1 "Bear Cub" owner "A" in battlefield types creature pt 2/2
      0:00     new card #2 "Crusade" owner "B" in battlefield types enchantment
      0:00     new card #3 "Shock" owner "A" in hand
      0:00     new hidden #4 owner "B" in hand
      ...
      9:59     incomplete "end"
      *

  - name: bare
    about: The pregame, after its keyframe, with no object. Events stand at depth 1.
    record: |
      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      ...
      9:59   incomplete "end"
      *

  - name: ending
    about: The same, with no last line. The case gives its own ending and result line.
    record: |
      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      ...

  - name: deck
    about: The start of the body. The case gives the deck, at 0:00.
    record: |
      ...
      0:01 pregame
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      9:59   incomplete "end"
      *

  - name: resync
    about: >-
      A keyframe that follows an `incomplete`, and so is not compared with the state. The case gives the entries after
      the players', at depth 2. The objects are those of `main`, and an effect and an emblem.
    record: |
      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:00   new card #1 "Bear Cub" owner "A" in battlefield types creature pt 2/2
      0:00   new card #2 "Crusade" owner "B" in battlefield types enchantment
      0:00   new card #3 "Shock" owner "A" in hand
      0:00   new hidden #4 owner "B" in hand
      0:00   new effect #5 of #2 "Crusade" "Gain 1 life." controller "B" by #2
      0:00   new emblem #6 "Draw a card." owner "A" by #1
      0:00   incomplete "gap"
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      ...
      9:59   incomplete "end"
      *

  - name: body
    about: Only the tags. The case gives the whole body and the result line.
    record: |
      ...
