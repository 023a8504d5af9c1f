scene: main
cases:
  - id: open/empty-file
    about: A file with no bytes.
    covers: [open.empty-file]
    base64: ""

  - id: open/only-escape-body
    about: A game whose body is one escape line.
    covers: [open.only-escape-body]
    scene: body
    lines: |
      % nothing was recorded
      *

  - id: open/blank-line-at-end
    about: An empty line after the last game.
    covers: [open.blank-line-at-end]
    from: writer/keyframes-first
    replace: "\"end\"\n*"
    with: "\"end\"\n*\n"

  - id: open/negative-zero
    about: A life total of `-0`.
    covers: [open.negative-zero]
    lines: |
      0:01     "A" life 20 -> -0 by #2

  - id: open/huge-time
    about: A time of more than 2^31 - 1 milliseconds.
    covers: [open.huge-time]
    scene: ending
    lines: |
      40000:00   incomplete "end"
      *

  - id: open/huge-integer
    about: A life total of 2^31.
    covers: [open.huge-time]
    lines: |
      0:01     "A" life 20 -> 2147483648 by #2

  - id: open/non-ascii-capital
    about: A counter's name with a capital from outside ASCII.
    covers: [open.non-ascii-capital]
    lines: |
      0:01     #1 "Bear Cub" counters "Éclat" 0 -> 1 by #2

  - id: open/comment-like-mana
    about: A brace comment that looks like a mana symbol.
    covers: [open.comment-like-mana]
    lines: |
      0:01     "A" pass {GG}

  - id: open/note-on-stack-entry
    about: A NAG on a stack entry.
    covers: [open.note-on-stack-entry]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A" $1

  - id: open/cause-on-stack-entry
    about: A cause on a stack entry.
    covers: [open.note-on-stack-entry]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #3 "Shock" controller "A" by #1

  - id: open/extension-with-cause
    about: A cause on an extension.
    covers: [open.extension-with-cause]
    lines: |
      0:01     ACME_glow "red" by #1

  - id: open/hypothetical-cost
    about: A hypothetical object's cost, in a variation.
    covers: [open.hypothetical-cost]
    lines: |
      -     (
      -       new card #h1 "Opt" owner "A" in hand
      -       "A" pay {U} by cost:#h1
      -     )

  - id: open/extension-in-keyframe
    about: An extension among a keyframe's entries.
    covers: [open.extension-in-keyframe]
    lines: |
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     ACME_layout 2
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep

  - id: open/variation-in-keyframe
    about: A variation among a keyframe's entries.
    covers: [open.extension-in-keyframe]
    lines: |
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      -     (
      -       #2 "Crusade" graveyard "B"
      -     )
      0:01     #2 "Crusade" battlefield "B" types enchantment
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep

  - id: open/extension-in-stack
    about: An extension in a `stack` block.
    covers: [open.extension-in-stack]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         ACME_layout 2
      0:02         #3 "Shock" controller "A"

  - id: open/variation-in-stack
    about: A variation in a `stack` block.
    covers: [open.extension-in-stack]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:02     "A" priority
      0:02       stack
      -         (
      -           #3 "Shock" controller "B"
      -         )
      0:02         #3 "Shock" controller "A"

  - id: open/extension-after-last-incomplete
    about: An extension as the last line of an unfinished game.
    covers: [open.extension-after-last-incomplete]
    scene: ending
    lines: |
      0:01   incomplete "end"
      0:01   ACME_saved
      *

  - id: open/nameless-source-with-text
    about: An ability's text straight after the ID of a source with no name.
    covers: [open.nameless-source-with-text]
    lines: |
      0:01     new ability #5 triggered of #4 "Scry 1." controller "B" in stack

  - id: open/aura-on-player
    about: An Aura attached to a player.
    covers: [open.aura-on-player]
    lines: |
      0:01     new card #5 "Curse of Thirst" owner "A" in battlefield types enchantment
      0:01     #5 "Curse of Thirst" attach "B" by rule:resolve

  - id: open/both-lose
    about: A draw written as two losses.
    covers: [open.both-lose]
    scene: ending
    tags: |
      [Result "1/2-1/2"]
    lines: |
      0:01   "A" lose by rule:sba
      0:01   "B" lose by rule:sba
      1/2-1/2

  - id: open/late-start-without-types
    about: A permanent introduced after an `incomplete`, with no `types`.
    covers: [open.late-start-without-types]
    lines: |
      0:01     incomplete "joined late"
      0:01     new card #5 "Island" owner "B" in battlefield

  - id: open/library-on-one-side
    about: With `library` waived, a keyframe has a card in a library that the state has in a hand.
    covers: [open.library-on-one-side]
    scene: bare
    tags: |
      [Omits "library"]
    lines: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Opt" library "A"

  - id: open/pt-none-in-keyframe
    about: A keyframe entry with `pt none`.
    covers: [open.pt-none-in-keyframe]
    lines: |
      0:01 turn 2 "B"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01     #1 "Bear Cub" battlefield "A" types creature pt 2/2
      0:01     #2 "Crusade" battlefield "B" types enchantment pt none
      0:01     #3 "Shock" hand "A"
      0:01     #4 hand "B"
      0:01   upkeep

  - id: open/controller-after-leaving
    about: A stolen creature goes to its owner's hand, and its owner casts it again.
    covers: [open.controller-after-leaving]
    lines: |
      0:01     #1 "Bear Cub" control "B" by #2
      0:01     #1 "Bear Cub" move battlefield -> hand by #2
      0:01     #1 "Bear Cub" cast from hand
      0:02     "A" priority
      0:02       stack
      0:02         #1 "Bear Cub" controller "A"

  - id: open/steps-out-of-order
    about: The upkeep comes after the main phase.
    covers: [open.steps-out-of-order]
    lines: |
      0:01   upkeep

  - id: open/step-twice
    about: A turn has two combat damage steps, as with first strike.
    covers: [open.steps-out-of-order]
    lines: |
      0:01   combat-damage
      0:01   combat-damage

  - id: open/hypothetical-new
    about: A hypothetical object introduced outside a variation.
    covers: [open.hypothetical-new]
    lines: |
      0:01     new hidden #h5 owner "B" in hand

  - id: open/token-on-stack
    about: A token made in the stack.
    covers: [open.token-on-stack]
    lines: |
      0:01     new token #5 "Soldier" owner "A" in stack by #1

  - id: open/not-a-card
    about: An effect is tapped.
    covers: [open.not-a-card]
    lines: |
      0:01     new effect #5 of #2 "Crusade" ? controller "B" by #2
      0:01     #5 tap by #1

  - id: open/other-kind
    about: A keyframe lists a card as an effect.
    covers: [open.other-kind]
    scene: resync
    lines: |
      0:01     #1 effect of #2 "Crusade" ? controller "A"

  - id: open/needs-name
    about: A hidden card transforms.
    covers: [open.needs-name]
    lines: |
      0:01     #4 transform by #2

  - id: open/new-character
    about: A comment has two combining marks out of order, which only a reader with the tables of Unicode 5.0 can tell.
    covers: [open.new-character]
    from: scene/main
    replace: '"end"'
    with: "\"end\" ; a\u1DC4\u0323"

  - id: open/deep-nesting
    about: Variations are nested 101 deep.
    covers: [open.deep-nesting]
    file: open/deep-nesting.mtgr
