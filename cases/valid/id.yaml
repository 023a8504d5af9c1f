scene: main
cases:
  - id: id/plain
    about: An ID is `#` and a number, and a string in JSON.
    covers: [token.id, token.ref]
    lines: |
      0:01     #4 reveal by #2

  - id: id/two-digits
    about: IDs go on past 9.
    covers: [token.id, line.cost-id]
    lines: |
      0:01     new hidden #5 owner "A" in hand
      0:01     new hidden #6 owner "A" in hand
      0:01     new hidden #7 owner "A" in hand
      0:01     new hidden #8 owner "A" in hand
      0:01     new hidden #9 owner "A" in hand
      0:01     new hidden #10 owner "A" in hand
      0:01     #10 reveal by cost:#9
      0:01     #9 reveal by cost:#10

  - id: id/many-digits
    about: An ID may have any number of digits.
    covers: [token.id, line.cost-id]
    lines: |
      -     (
      -       #199 tap by cost:#2147483647
      -       #2147483647 tap by cost:#199
      -       #100 tap by cost:#1
      -     )

  - id: id/hypothetical
    about: In a variation, a hypothetical ID may stand wherever an ID does, but after `cost:`.
    covers: [token.id, token.new-id]
    lines: |
      -     (
      -       new hidden #h1 owner "A" in hand
      -       new emblem #h9 ? owner "A" by #h1
      -       new effect #h10 of #h1 ? controller "A" by #h1
      -       new ability #h19 triggered of #h1 ? controller "A" in stack from #h10
      -       new copy #h20 of #h19 controller "A" in stack by #h9
      -       "A" priority
      -         stack
      -           #h20 triggered of #h1 ? controller "A"
      -           #h1 controller "A"
      -       #1 "Bear Cub" move battlefield -> exile with #h1 by #h19 replacement #h10
      -     )
