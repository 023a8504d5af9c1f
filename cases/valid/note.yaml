scene: main
cases:
  - id: note/all
    about: A cause and its replacement are followed by NAGs, a brace comment and a line comment.
    covers: [line.notes, line.ending]
    lines: |
      0:01     #1 "Bear Cub" tap by #2 replacement #3 $2 $14 {too early} ; a pity

  - id: note/nag
    about: A NAG may stand alone.
    covers: [line.nag, line.notes]
    lines: |
      0:01     "A" pass $3

  - id: note/nag-range
    about: NAGs run from 0 to 255, and keep their order and their repeats.
    covers: [line.nag]
    lines: |
      0:01     "A" pass $255 $0 $9 $10 $99 $100 $199 $200 $249 $250 $1 $1

  - id: note/nag-zero
    about: "`$0` alone stays in the JSON."
    covers: [line.nag]
    lines: |
      0:01     "A" pass $0

  - id: note/brace
    about: A brace comment may stand alone.
    covers: [line.brace-comment, line.notes]
    lines: |
      0:01     "A" pass {no play}

  - id: note/brace-verbatim
    about: A brace comment keeps its spaces and backslashes, and may hold `{`, a quote, `;` and `$`.
    covers: [line.brace-comment]
    lines: |
      0:01     "A" pass {  a  b }
      0:01     "B" pass {a { "b ;c $1 by #2}
      0:01     "A" pass {a\nb\}

  - id: note/brace-near-mana
    about: A brace comment may start like mana, if it is not only such characters.
    covers: [line.brace-comment]
    lines: |
      0:01     "A" pass {gg}
      0:01     "B" pass {X}
      0:01     "A" pass {G G}
      0:01     "B" pass {GG!}
      0:01     "A" pass {2/2 Bear}

  - id: note/empty
    about: Empty comments stay in the JSON as empty strings.
    covers: [line.brace-comment, line.line-comment]
    lines: |
      0:01     "A" pass {}
      0:01     "B" pass ;
      0:01     "A" pass {} ;

  - id: note/comment
    about: A line comment may stand alone, with no space after its `;`.
    covers: [line.line-comment, line.notes]
    lines: |
      0:01     "A" pass ;no play

  - id: note/comment-spaces
    about: A line comment keeps its spaces, at its start and at its end.
    covers: [line.line-comment, line.spacing]
    from: note/comment
    replace: ";no play"
    with: ";  no  play  "

  - id: note/comment-holds-syntax
    about: A line comment takes the rest of the line, whatever that looks like.
    covers: [line.line-comment]
    lines: |
      0:01     "A" pass ; by #2 $1 {a} ;b
      0:01     "B" pass ;; "open {brace
      0:01     "A" pass ;a\nb\q {G}\

  - id: note/after-lists
    about: Notes end a list of types, mana or source IDs.
    covers: [line.notes]
    lines: |
      0:01     #2 "Crusade" types enchantment -> artifact land by #3 ;a
      0:01     "A" add {G}{G} by #1 {b c}
      0:01     #4 identify "Opt" src arena:1 $1 {d}
      0:01     new card #5 "Forest" owner "A" in battlefield types land {e}

  - id: note/on-events
    about: Events that take no cause still take notes.
    covers: [line.notes]
    lines: |
      0:01     new hidden #5 owner "A" in hand $1
      0:01     new card #6 "Forest" owner "A" in hand
      0:01     #6 "Forest" play from hand types land $2
      0:01     #5 special suspend $3
      0:01     #5 untracked $4
      0:01     new ability #7 triggered of #2 "Crusade" ? controller "B" in stack $5
      0:01     #7 target "A" $6
      0:01     #7 resolve $7
      0:01     "A" roll d6 4 $8
      0:01   declare-attackers
      0:01     #1 "Bear Cub" attack "B" $9
      0:01     new token #8 "Wall" owner "B" in battlefield types creature pt 0/4 by #2
      0:01   declare-blockers
      0:01     #8 "Wall" block #1 "Bear Cub" $10

  - id: note/on-pregame-events
    about: The events of the pregame and a concession take notes.
    covers: [line.notes]
    scene: ending
    tags: |
      [Result "1-0"]
    lines: |
      0:01   "A" choose first "A" $1
      0:01   "A" mulligan {no land}
      0:01   "A" keep ;six cards
      0:01   "B" concede $4
      1-0

  - id: note/on-night-entry
    about: A `night` entry takes notes.
    covers: [line.notes]
    scene: resync
    lines: |
      0:01     night $1 {since turn 3} ;still

  - id: note/on-structure
    about: Decks, turns, steps, keyframes and their entries take notes.
    covers: [line.notes]
    scene: body
    lines: |
      0:01 deck "A" $1 {deck} ;a
      0:01   main 40 "Forest" $2 {entry} ;b
      0:01 pregame $3 {pregame} ;c
      0:01   keyframe $4 {keyframe} ;d
      0:01     player "A" life 20 poison 0 library 40 $5 {player} ;e
      0:01     player "B" life 20 poison 0 library 50
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   new effect #2 of #1 "Opt" ? controller "A" by #1
      0:01   day by #1
      0:01 turn 1 "A" $6 {turn} ;f
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     round-clock 50:00 $7 {clock} ;g
      0:01     day $8 {day} ;h
      0:01     #1 "Opt" hand "A" $9 {object} ;i
      0:01     #2 effect of #1 "Opt" ? controller "A" $10 {effect} ;j
      0:01   upkeep $11 {step} ;k
      0:01     #1 "Opt" cast from hand
      0:01     "A" priority $12 {priority} ;l
      0:01       stack $13 {stack} ;m
      0:01         #1 "Opt" controller "A"
      0:01     incomplete "end" $14 {end} ;n
      *

  - id: note/ends-with-wide-space
    about: A line comment keeps a no-break space or an ideographic space at its end.
    covers: [line.line-comment]
    scene: main
    lines: |
      0:01     "A" pass ;one
      0:01     "B" pass ;two
    replace: "one\n0:01     \"B\" pass ;two"
    with: "one\u00a0\n0:01     \"B\" pass ;two\u3000"

  - id: note/other-symbols
    about: Braces round a symbol outside the mana characters are a comment.
    covers: [line.brace-comment]
    lines: |
      0:01     "A" pass {T}
      0:01     "A" pass {Q}
      0:01     "A" pass {E}
      0:01     "A" pass {Y}
      0:01     "A" pass {Z}

  - id: note/nag-zero-and-top
    about: The NAGs of a line may be the least and the greatest.
    covers: [line.nag]
    lines: |
      0:01     "A" pass $0 $255
