scenes:
  - name: opening
    about: A pregame in which the die has been rolled.
    record: |
      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 60
      0:00     player "B" life 20 poison 0 library 60
      0:00   "A" roll d20 7
      ...
      9:59   incomplete "end"
      *
