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
survivors: []
