id: "S0002"
by: suite
title: A keyframe with both day and night binds no reader, whichever comes first
status: accepted
context: >-
  S0001.2 made a keyframe with both `day` and `night` open, but one case still asked for a problem when the first of the
  two was wrong. A reader that takes the last entry accepts that record, and so could not be certified. The search for
  open points had missed the case, because it ignored everything after the line of the first problem, and a keyframe's
  problems are reported at its first line.

items:
  - id: "S0002.1"
    says: >-
      A keyframe with a wrong `day` and then a right `night` is open. The verdict depends on which of the two entries a
      reader believes.
    requirements: [open.self-contradiction]
    weakens: [check-07/first-of-two-entries-wrong, derived-changed-check-07/first-of-two-entries-wrong]

consequences:
  - These cases keep their IDs and their bytes.
  - An entry for one of them in a list of known failures gives a notice, and can be deleted.
