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
   replay, writers, open, defects]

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

# Edits to the spec's data that change no answer, each with a reason. The gate prints the entry to add.
no_change:
  - {requirement: "tag.version", digest: "1e1ef8130c3a2055", reason: "Its one word now comes from `versions`."}
  - {requirement: "open.new-character", digest: "1055295deca6f2b7", reason: No binding case touches it.}
  - {requirement: "open.deep-nesting", digest: "a5b92c01a2e86d4c", reason: No binding case touches it.}
  - {requirement: "open.other-kind", digest: "ebe90bb7899a90b2", reason: No binding case touches it.}
  - {requirement: "open.needs-name", digest: "1e627ff290eb59b4", reason: No binding case touches it.}
  - {requirement: "open.library-on-one-side", digest: "c4297f4e62c0a9a3", reason: No binding case touches it.}
  - {requirement: "defect.two-keyframes", digest: "7174abc3f3868c2a", reason: It only describes the standard's parser.}
  - {requirement: "defect.counter-named-proto", digest: "81dcaa2196e19adc", reason: It only describes the standard's parser.}
  - {requirement: "defect.bracket-too-deep", digest: "04f15ede43c3417d", reason: It only describes the standard's parser.}

# Edits to an accepted decision's substance, or to a requirement's basis, each with a reason. The gate prints the entry.
amended:
  - {id: "0006", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0007", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0019", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0020", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0022", digest: "fcbb09bdd1060af9", reason: Marked as our retelling; its alternative is only ruled out.}
  - {id: "0023", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0024", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0025", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0026", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0029", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0034", digest: "90ed6d83ba737540", reason: Marked as our retelling; its alternative is only ruled out.}
  - {id: "0039", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0042", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0043", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0044", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0045", digest: "ad0b1fdf4d78cd71", reason: Marked as our retelling; its alternative is only ruled out.}
  - {id: "0046", digest: "ca7ee6f57bd728aa", reason: Marked as our retelling.}
  - {id: "0047", digest: "2037d196080eede7", reason: Marked as our retelling; its alternative is only ruled out.}
  - {id: "0048", digest: "a54013973ce628cf", reason: Marked as our retelling; its alternative is only ruled out.}
  - {id: "writer.known-cause", digest: "266533f816dc122d", reason: Its narrowing is ours and not that of 0020.}

# The releases of the suite, each with a digest of its binding cases, so that two suites never share a version.
releases:
  - {suite: "0.1.0", cases: "29710f49207cbf98"}
  - {suite: "0.2.0", cases: "21da81f567a631d6"}
