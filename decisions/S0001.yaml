id: "S0001"
by: suite
title: Nonsense binds no reader
status: accepted
context: >-
  The standard's own parser accepts some records that describe nothing a game can do, because it has no check for them.
  Suite 0.1.0 made several of those answers binding, so a stricter validator failed. One more case asked for a problem
  that the standard's parser does not report.

items:
  - id: "S0001.1"
    says: >-
      An emblem's text in a card's entry is open. The standard's parser compares that text only on an emblem, so the
      case that asked for check 7 was unfair.
    requirements: [open.emblem-text-on-card]
    weakens: [check-07-objects/emblem-needless]

  - id: "S0001.2"
    says: A keyframe with both `night` and `day` is open. It contradicts itself, so a validator may refuse it.
    requirements: [open.self-contradiction]
    weakens: [check-07/first-of-two-entries-counts]

  - id: "S0001.3"
    says: A card that leaves an empty library is open. No library holds fewer than no cards.
    requirements: [open.empty-library]
    weakens:
      - replay-library/below-empty-and-back
      - replay-library/below-zero
      - validate-library/below-empty-and-back

  - id: "S0001.4"
    says: Two cards at one place in a library are open. At most one of them can be there.
    requirements: [open.same-position]
    weakens: [replay-library/same-position-stays, validate-library/same-position-stays]

  - id: "S0001.5"
    says: >-
      An effect or an emblem that changes its controller or its zone is open. Those statements are for cards, tokens and
      copies.
    requirements: [open.not-a-card]
    weakens:
      - replay-state/effect-changes-controller
      - replay-state/emblem-elsewhere
      - replay-state/emblem-under-controller
      - validate-state/effect-changes-controller
      - validate-state/emblem-elsewhere
      - validate-state/emblem-under-controller

  - id: "S0001.6"
    says: A card that is exiled with itself is open. Only the lack of a check lets `with` name the card itself.
    requirements: [open.linked-to-itself]
    weakens: [replay-zone/exiled-with-itself, validate-zone/exiled-with-itself]

  - id: "S0001.7"
    says: A variation with no lines is open. It shows no other play, and only the lack of a check lets it pass.
    requirements: [open.empty-variation]
    weakens: [variation/no-lines]

consequences:
  - These cases keep their IDs and their bytes, and a case of your own may still be made `from` one.
  - An entry for one of them in a list of known failures gives a notice, and can be deleted.
