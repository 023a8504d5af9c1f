scene: body
cases:
  - id: games/two
    about: A file may hold two games, each with its own tags, players and times.
    covers: [file.games]
    tags: |
      [TimeControl "1500"]
    lines: |
      0:00 deck "A" unknown
      5:00 pregame
      5:00   keyframe
      5:00     player "A" life 20 poison 0 library 40
      5:00     player "B" life 20 poison 0 library 50
      5:00   incomplete "end"
      *

      [Mtgr "0.3.0"]
      [Event "Second"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "C"]
      [Player2 "D"]
      [Result "1-0"]
      [Format "Legacy"]
      [Match "case"]
      [Game "2"]
      [Perspective "D"]

      0:00 deck "C" unknown
      0:02 pregame
      0:02   keyframe
      0:02     player "C" life 20 poison 0 library 40
      0:02     player "D" life 20 poison 0 library 50
      0:02   "D" concede
      1-0

  - id: games/three
    about: A file may hold three games, and two may have the same body.
    covers: [file.games]
    lines: |
      0:00 deck "A" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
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
      0:01 pregame
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   incomplete "end"
      *

      [Mtgr "0.3.0"]
      [Event "Case"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "A"]
      [Player2 "B"]
      [Result "0-1"]
      [Format "Legacy"]
      [Match "case"]
      [Game "3"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:01 pregame
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   "A" concede
      0-1

  - id: games/other-players-and-result
    about: The second game has its own players, perspective and result.
    covers: [file.games]
    lines: |
      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 40
      0:00     player "B" life 20 poison 0 library 50
      0:01   incomplete "end"
      *

      [Mtgr "0.3.0"]
      [Event "Case"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "C"]
      [Player2 "D"]
      [Result "0-1"]
      [Format "Legacy"]
      [Match "case"]
      [Game "2"]
      [Perspective "D"]

      0:00 deck "C" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "C" life 20 poison 0 library 40
      0:00     player "D" life 20 poison 0 library 50
      0:01   "C" concede
      0-1

  - id: games/extra-tags-in-second
    about: Only the second game has further tags.
    covers: [tag.order, file.games]
    from: games/other-players-and-result
    replace: |
      [Perspective "D"]
    with: |
      [Perspective "D"]
      [Note "a"]
      [Team "b"]
