scene: ending
cases:
  - id: check-games/fresh-start
    about: A second game starts its times, IDs and turns again, with none of the first game's state.
    covers: [file.games, check.numbering, check.time-order, check.turn-number, validate.first-keyframe, replay.start]
    lines: |
      0:01   new card #1 "Bear Cub" owner "A" in battlefield tapped types creature pt 2/2
      0:01   new hidden #2 owner "B" in library top 1
      0:01   "A" counters "energy" 0 -> 2 by #1
      0:01   night by #1
      0:02 turn 1 "A"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40 counters "energy" 2
      0:02     player "B" life 20 poison 0 library 50
      0:02     night
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2 tapped
      0:02     #2 library "B" top 1
      0:02   upkeep
      0:02     new card #3 "Shock" owner "A" in stack
      0:02     "A" add {R} by #1
      0:02     incomplete "end"
      *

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
      [Game "2"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 60
      0:00     player "B" life 20 poison 0 library 50
      0:00   new card #1 "Forest" owner "B" in battlefield types land
      0:00 turn 1 "A"
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 60
      0:00     player "B" life 20 poison 0 library 50
      0:00     #1 "Forest" battlefield "B" types land
      0:00   upkeep
      0:01     "A" priority
      0:01     #1 "Forest" tap by ?
      0:01     incomplete "end"
      *

  - id: check-games/after-concession
    about: A second game follows a concession, with its own result and its players in the other order.
    covers: [file.games, check.after-end, check.result-agrees]
    tags: |
      [Result "1-0"]
    lines: |
      0:01   "B" concede
      1-0

      [Mtgr "0.3.0"]
      [Event "Case"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "B"]
      [Player2 "A"]
      [Result "0-1"]
      [Format "Legacy"]
      [Match "case"]
      [Game "2"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:00   "B" keep
      0:00   "B" concede
      0-1

  - id: check-games/other-players
    about: A second game has another opponent.
    covers: [file.games, check.player]
    lines: |
      0:01   incomplete "end"
      *

      [Mtgr "0.3.0"]
      [Event "Case"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "A"]
      [Player2 "C"]
      [Result "*"]
      [Format "Legacy"]
      [Match "case"]
      [Game "2"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "C" life 20 poison 0 library 50
      0:00   "C" keep
      0:00   incomplete "end"
      *

  - id: check-games/waiver-in-first-game
    about: Only the first game waives `mana`, and the second adds what it pays.
    covers: [file.games, validate.waiver]
    tags: |
      [Omits "mana"]
    lines: |
      0:01   "A" keep
      0:01   "A" pay {R} by ?
      0:01   incomplete "end"
      *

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
      [Game "2"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:00   "B" keep
      0:00   "B" add {G} by ?
      0:00   "B" pay {G} by ?
      0:00   incomplete "end"
      *

  - id: check-games/waiver-in-second-game
    about: Only the second game waives `mana`, and the first adds what it pays.
    covers: [file.games, validate.waiver]
    lines: |
      0:01   "A" add {R} by ?
      0:01   "A" pay {R} by ?
      0:01   incomplete "end"
      *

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
      [Game "2"]
      [Perspective "A"]
      [Omits "mana"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:00   "B" keep
      0:00   "B" pay {G} by ?
      0:00   incomplete "end"
      *

  - id: check-games/waivers-in-two-games
    about: A word may be in one game's Omits and the next game's Partial.
    covers: [file.games, check.waiver-overlap]
    tags: |
      [Omits "mana"]
    lines: |
      0:01   incomplete "end"
      *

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
      [Game "2"]
      [Perspective "A"]
      [Partial "mana"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:00   incomplete "end"
      *

  - id: check-games/variation-in-each
    about: Each of two games closes its own variation.
    covers: [file.games, check.variation-closed]
    lines: |
      0:01   incomplete "end"
      -   (
      -     "A" keep
      -   )
      *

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
      [Game "2"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      -   (
      -     "B" keep
      -   )
      0:00   incomplete "end"
      *

  - id: check-games/match-of-three
    about: Each of three games is checked.
    covers: [file.games, check.result-line, defect.stale-after-first-keyframe]
    lines: |
      0:01   incomplete "one"
      *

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
      [Game "2"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:02   incomplete "two"
      *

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
      [Game "3"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:03   "B" life 20 -> 19 by ?
      0:03   incomplete "three"
      *

  - id: check-games/match-of-three-later
    about: Each of three games is checked.
    covers: [file.games, check.result-line]
    lines: |
      0:01   incomplete "one"
      *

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
      [Game "2"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:02   incomplete "two"
      *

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
      [Game "3"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:03   "B" keep
      0:03   "B" life 20 -> 19 by ?
      0:03   incomplete "three"
      *
