cases:
  - id: check-07/first-of-two-entries-counts
    about: A keyframe has a `night` and then a `day` entry.
    covers: [open.self-contradiction]
    decisions: ["S0001.2"]
    scene: bare
    lines: |
      0:01   night by ?
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     night
      0:02     day
      0:03   day by ?

  - id: check-07/first-of-two-entries-wrong
    about: A keyframe has a wrong `day` and then a right `night` entry.
    covers: [open.self-contradiction]
    decisions: ["S0002.1"]
    from: check-07/night
    replace: |
      0:02     night
    with: |
      0:02     day
      0:02     night
