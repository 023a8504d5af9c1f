scene: main
cases:
  - id: src/characters
    about: A source ID goes on with letters of either case, digits, `.`, `_` and `-`.
    covers: [token.source-id]
    lines: |
      0:01     #4 identify "Opt" src az:AZaz09._- src z:- src mtgo:007
