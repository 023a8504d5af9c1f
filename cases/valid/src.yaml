scene: main
cases:
  - id: src/characters
    about: A source ID goes on with letters of either case, digits, `.`, `_` and `-`.
    covers: [token.source-id]
    lines: |
      0:01     #4 identify "Opt" src az:AZaz09._- src z:- src mtgo:007

  - id: src/repeated
    about: Source IDs are a list, in which one may stand twice.
    covers: [clause.sources]
    lines: |
      0:01     new card #5 "Opt" owner "A" in hand src mtgo:7 src arena:9 src mtgo:7
