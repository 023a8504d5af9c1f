# The outcome is known from the recorders' and the parser's references to this decision.
id: "0022"
by: standard
title: Names and faces
status: accepted
retold: true
outcome_only: true

items:
  - id: "0022.1"
    says: An object has its whole card's name, `face` names the part in use, and `transform` is a statement.
    example: |
      #5 "Bonecrusher Giant // Stomp" cast from hand face "Stomp"
      #6 "Delver of Secrets // Insectile Aberration" transform by #7
    requirements: [clause.entering, statement.cast, statement.transform, replay.transform, writer.face]
    shown_by:
      - {statement: transform}
      - {statement: cast, has: {face: true}}
      - {statement: play, has: {face: true}}
      - {statement: move, has: {face: true}}

ruled_out:
  - id: "0022.r1"
    says: Naming an object after one face.
    caught_by: unobservable  # A reader has no card database.

# The recorders cite these rules beside the decision. The edition and the quotes are our choice.
citations:
  - rule: "715.2"
    edition: "2026-08-07"
    quote: defines alternative characteristics that the object may have while it's a spell
    ours: true
    requirements: [statement.cast]

  - rule: "715.3"
    edition: "2026-08-07"
    quote: the player chooses whether they ... the card normally or as an Adventure
    ours: true
    requirements: [statement.cast]
