# What `mtgr-conform mutate` cannot derive from the spec. docs/mutants.md explains it.

# Words that a parser might wrongly add to the vocabulary that holds `beside`. A vocabulary with no entry here gets its
# first word in the other case.
near_words:
  - {beside: "0.3.0", words: ["0.2.0", "0.3.1"]}
  - {beside: "1-0", words: ["1/2", "0-0"]}
  - {beside: ante, words: [sideboard, outside]}
  - {beside: artifact, words: [instant, sorcery, tribal]}
  - {beside: activated, words: [static]}
  - {beside: white, words: [colorless]}
  - {beside: sba, words: [attack, legend]}
  - {beside: disconnect, words: [timeout]}
  - {beside: upkeep, words: [main, first-strike-damage]}
  - {beside: mill, words: [bury, exile]}
  - {beside: plot, words: [foretell]}
  - {beside: side, words: [sideboard]}
  - {beside: bottom, words: [middle]}
  - {beside: G, words: [S]}
  - {beside: "2", words: ["1", "3"]}
  - {beside: costs, words: [life]}

# Definitions that a parser might take one for the other, in either direction.
mixed_up:
  - {narrow: INT, wide: SINT}
  - {narrow: NTH, wide: INT}
  - {narrow: SIDES, wide: INT}
  - {narrow: STR, wide: STR_OR_UNKNOWN}
  - {narrow: REAL_ID, wide: ID}
  - {narrow: REF, wide: TARGET}
  - {narrow: PT, wide: PT_VALUE}
  - {narrow: TYPE_LIST, wide: TYPES}
  - {narrow: ZONE_NAME, wide: ZONE}
  - {narrow: MANA, wide: COST}
  - {narrow: CHOICE, wide: STACK_CHOICE}

# Mutants that no binding case can catch. `why` is `same` (it cannot differ), `open` (it differs only on an open point)
# or `fair` (its answer differs, but is one that a sound validator may give).
survivors:
  - why: same
    reason: With that digit left out, the number is a smaller NAG, which is already allowed.
    mutants:
      - "line.nag: widen 2 to optional"
      - "line.nag: widen 5 to optional"
      - "line.nag: widen [0-5] to optional"
      - "line.nag: widen [0-4] to optional"
      - "line.nag: widen [0-9] to optional"
      - "line.nag: widen [0-9] to optional (2)"
      - "line.nag: widen [0-9] to optional (3)"

  - why: same
    reason: A comment's text may already be empty, and may hold spaces and `;`.
    mutants:
      - "line.notes: make optional <brace_comment:BRACE_TEXT>"
      - "line.notes: make optional <line_comment:LINE_TEXT>"
      - "line.notes: allow spaces in '{'<brace_comment:BRACE_TEXT>'}'"
      - "line.notes: allow spaces in ;<line_comment:LINE_TEXT>"
      - "line.notes: repeat [;<line_comment:LINE_TEXT>]"

  - why: same
    reason: The first form of `new copy` already takes `?` there.
    mutants: ["statement.new-copy: widen <name:STR> to STR_OR_UNKNOWN"]

  - why: same
    reason: The two clocks have one form.
    mutants: ["statement.priority: swap <clocks[]:CLOCK> <clocks[]:CLOCK>"]

  - why: same
    reason: >-
      These two only choose which entries the other parts of check 7 compare. Those parts give the number, and are
      suspended themselves.
    mutants:
      - "check.keyframe-library: renumber"
      - "check.keyframe-library: never suspend"
      - "check.keyframe-effects: renumber"
      - "check.keyframe-effects: never suspend"

  - why: same
    reason: While check 7 is suspended, check.keyframe-effects already leaves every effect out.
    mutants: ["check.keyframe-effect: never suspend"]

  - why: same
    reason: >-
      It is a mutant of `replay`, and no state holds a cost. Only `validate` can differ, where check-10/cost-stale
      catches it.
    mutants: ["replay.sets-object: skip object.cost of cost"]

  - why: fair
    reason: A wrong name in an entry is also check 4 at that entry, which a validator may report instead.
    mutants:
      - "check.stack-entry: ignore field object"
      - "check.keyframe-object: ignore field object"

  - why: open
    reason: It differs only on open.comment-like-mana.
    mutants: ["line.brace-comment: widen by dropping `except`"]

  - why: open
    reason: It differs only on open.hypothetical-cost.
    mutants: ["line.cause: widen <cost:REAL_ID> to ID"]

  - why: open
    reason: They differ only on open.extension-in-keyframe and open.extension-in-stack.
    mutants: ["nest.keyframe: refuse child extension", "nest.stack: refuse child extension"]

  - why: open
    reason: It differs only on open.aura-on-player.
    mutants: ["statement.attach: widen <to:REF> to TARGET"]

  - why: open
    reason: They refuse only a count of 0, which is open.counter-order, or a position of 0, which is open.position-zero.
    mutants: ["token.counter: narrow <count:INT> to SIDES", "token.position: narrow <n:INT> to SIDES"]

  - why: open
    reason: It differs only on open.nameless-source-with-text.
    mutants: ["token.ref: allow backtracking over [<name:STR>]!"]
