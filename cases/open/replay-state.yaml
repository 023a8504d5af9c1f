scene: main
cases:
  - id: replay-state/effect-changes-controller
    about: An effect changes its controller.
    covers: [open.not-a-card]
    decisions: ["S0001.5"]
    lines: |
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:01     #5 control "A" by #1

  - id: replay-state/emblem-elsewhere
    about: Two emblems leave the command zone.
    covers: [open.not-a-card]
    decisions: ["S0001.5"]
    lines: |
      0:01     new emblem #5 ? owner "B" by #2
      0:01     new emblem #6 ? owner "B" by #2
      0:01     #5 move command -> exile by #1
      0:01     #6 move command -> ante by #1

  - id: replay-state/emblem-under-controller
    about: An emblem changes its controller.
    covers: [open.not-a-card]
    decisions: ["S0001.5"]
    lines: |
      0:01     new emblem #5 ? owner "B" by #2
      0:01     #5 control "A" by #1
