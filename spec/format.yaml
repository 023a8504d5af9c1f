# What this spec describes, and the record of its own changes.
name: .mtgr
# The values of the Mtgr tag, oldest first. The last may have `draft: true`.
versions:
  - version: "0.3.0"
# MAJOR.MINOR of this spec. The gate says when it must step. It is apart from the value of the Mtgr tag.
revision: "1.0"

upstream:
  package: "@mtgreplay/mtgr"
  commit: "f8918fc"
  # The answers recorded from that commit bind this version, at every revision.
  described_by: "0.3.0"

# The files of spec/, in reading order. One that is not named here comes last.
topics:
  [file, tags, lines, tokens, choices, nesting, structure, game-events, object-events, player-events, entries, checks,
   replay, writers, recorders, open, defects]

bases:
  - name: decision
    means: The full text of a decision of the standard's maintainers.
  - name: parser
    means: What the standard's own TypeScript parser does, at the commit that this spec names.
  - name: writers
    means: What the MyMTGO recorders document and write.
  - name: inferred
    means: This project's own reading, with its reason given.

# IDs of requirements, cases and decisions that have gone, each with a reason. An ID is never used again.
retired: []

# The releases of the suite, each with a digest of its binding cases, so that two suites never share a version.
# To release, add `- {suite: "YEAR.MONTH"}` and run `mtgr-conform gate --update`.
releases:
  - {suite: "0.1.0", cases: "29710f49207cbf98"}
  - {suite: "0.2.0", cases: "21da81f567a631d6"}
