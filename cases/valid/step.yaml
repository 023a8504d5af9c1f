scene: ending
cases:
  - id: step/all
    about: A turn may hold all twelve steps, and a step may be empty.
    covers: [token.step-name, statement.step, nest.turn]
    lines: |
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   untap
      0:01   upkeep
      0:01   draw
      0:01   precombat-main
      0:01   beginning-of-combat
      0:01   declare-attackers
      0:01   declare-blockers
      0:01   combat-damage
      0:01   end-of-combat
      0:01   postcombat-main
      0:01   end
      0:01   cleanup
      0:01     incomplete "end"
      *
