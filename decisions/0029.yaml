# The outcome is known from the recorders' and the parser's references to this decision.
id: "0029"
by: standard
title: Companions
status: accepted
retold: true
outcome_only: true

items:
  - id: "0029.1"
    says: A companion is introduced in `outside "sideboard"`, and is revealed by itself before the opening hands.
    example: |
      new card #1 "Lurrus of the Dream-Den" owner "A" in outside "sideboard"
      #1 "Lurrus of the Dream-Den" reveal by #1
    requirements: [token.zone, replay.companion, check.keyframe-object]
    shown_by: [{statement: keyframe-object, has: {companion: true}}]

# The recorders cite these rules beside the decision. The edition and the quotes are our choice.
citations:
  - rule: "100.4"
    edition: "2026-08-07"
    quote: Each player may also have a sideboard
    ours: true
    requirements: [replay.companion]

  - rule: "400.11"
    edition: "2026-08-07"
    quote: An object is outside the game if it isn't in any of the game's zones.
    ours: true
    requirements: [token.zone]
