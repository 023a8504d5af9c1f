# For each rule of spec/recorders.yaml: a record that keeps it, edits that break it, and its honest exceptions.
scene: main
cases:
  - id: recorder/passes
    about: Both players pass before each of two objects resolves.
    covers: [writer.passes]
    decisions: ["0007.1"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:02     "A" pass
      0:03     new ability #5 activated of #2 "Crusade" ? controller "B" in stack
      0:04     "B" pass
      0:05     "A" pass
      0:05     #5 resolve
      0:05     #5 cease by rule:resolve
      0:06     "A" pass
      0:07     "B" pass
      0:07     #3 "Shock" resolve

  - id: recorder/one-pass
    about: Only one player passes, twice.
    covers: [writer.passes]
    decisions: ["0007.1"]
    from: recorder/passes
    replace: '0:07     "B" pass'
    with: '0:07     "A" pass'
    warns: [{rule: writer.passes, at: '#3 "Shock" resolve'}]

  - id: recorder/pass-before-response
    about: A pass does not count once the other player has responded.
    covers: [writer.passes]
    from: recorder/passes
    replace: |
      0:05     "A" pass
    with: ""
    warns: [{rule: writer.passes, at: "#5 resolve"}]

  - id: recorder/passes-used-twice
    about: One round of passes does not resolve two objects.
    covers: [writer.passes]
    from: recorder/passes
    replace: |
      0:06     "A" pass
      0:07     "B" pass
    with: ""
    warns: [{rule: writer.passes, at: '#3 "Shock" resolve'}]

  - id: recorder/passes-around-other-lines
    about: A mana ability, which never uses the stack, and an extension do not undo a pass.
    covers: [writer.passes]
    from: recorder/passes
    replace: |
      0:07     "B" pass
    with: |
      0:07     new ability #6 mana of #2 "Crusade" ? controller "B"
      0:07     #6 cease by rule:resolve
      0:07     "B" pass
      0:07     ACME_yield

  - id: recorder/no-passes-when-omitted
    about: No pass is needed if priority is never recorded.
    covers: [writer.passes, writer.omitted]
    tags: |
      [Omits "priority"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:02     #3 "Shock" resolve

  - id: recorder/one-pass-when-partial
    about: If priority is recorded in part, some passes may be written and others not.
    covers: [writer.passes, writer.omitted]
    decisions: ["0043.1"]
    tags: |
      [Partial "priority"]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     "A" pass
      0:02     #3 "Shock" resolve

  - id: recorder/no-passes-when-another-word-is-waived
    about: Waiving mana does not waive the passes.
    covers: [writer.passes]
    from: recorder/no-passes-when-omitted
    replace: '[Omits "priority"]'
    with: '[Omits "mana"]'
    warns: [{rule: writer.passes, at: '#3 "Shock" resolve'}]

  - id: recorder/no-passes-in-gap
    about: The passes may have been lost in a gap.
    covers: [writer.passes]
    lines: |
      0:01     #3 "Shock" cast from hand
      0:01     incomplete "lost"
      0:02     #3 "Shock" resolve

  - id: recorder/no-passes-for-mana-ability
    about: A mana ability resolves at once, even if the recorder shows it on the stack.
    covers: [writer.passes]
    lines: |
      0:01     new ability #5 mana of #1 "Bear Cub" ? controller "A" in stack
      0:01     #5 resolve
      0:01     #5 cease by rule:resolve

  - id: recorder/no-passes-for-card-first-seen-on-stack
    about: A recorder that missed the casting may have missed a pass too.
    covers: [writer.passes]
    lines: |
      0:01     new card #5 "Opt" owner "B" in stack
      0:01     "A" pass
      0:01     #5 "Opt" resolve

  - id: recorder/no-passes-in-pregame
    about: Nobody has priority before the first turn.
    covers: [writer.passes]
    scene: bare
    lines: |
      0:01   new card #1 "Serum Powder" owner "A" in hand
      0:01   new ability #2 triggered of #1 "Serum Powder" ? controller "A" in stack
      0:01   #2 resolve
      0:01   #2 cease by rule:resolve

  - id: recorder/turn-based-actions
    about: A turn whose untapping, draw and combat damage each have their rule as the cause.
    covers: [writer.untap-cause, writer.draw-cause, writer.combat-damage-cause]
    decisions: ["0020.1"]
    lines: |
      0:01     new card #5 "Gray Ogre" owner "B" in battlefield tapped types creature pt 2/2
      0:01     #1 "Bear Cub" tap by ?
      0:02 turn 2 "B"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 40
      0:02     player "B" life 20 poison 0 library 50
      0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2 tapped
      0:02     #2 "Crusade" battlefield "B" types enchantment
      0:02     #3 "Shock" hand "A"
      0:02     #4 hand "B"
      0:02     #5 "Gray Ogre" battlefield "B" types creature pt 2/2 tapped
      0:03   untap
      0:03     #5 "Gray Ogre" untap by rule:untap
      0:03     #1 "Bear Cub" untap by #2
      0:04   draw
      0:04     new hidden #6 owner "B" in library top 1
      0:04     #6 move library -> hand as draw by rule:draw
      0:05   declare-attackers
      0:05     #5 "Gray Ogre" attack "A"
      0:06   declare-blockers
      0:06     #1 "Bear Cub" block #5 "Gray Ogre"
      0:07   combat-damage
      0:07     #5 "Gray Ogre" damage #1 "Bear Cub" 2 by rule:combat-damage
      0:07     #1 "Bear Cub" damage #5 "Gray Ogre" 2 by rule:combat-damage

  - id: recorder/untap-by-unknown
    about: The active player's permanent untaps `by ?` in the untap step.
    covers: [writer.untap-cause]
    from: recorder/turn-based-actions
    replace: "by rule:untap"
    with: "by ?"
    warns: [{rule: writer.untap-cause}]

  - id: recorder/other-players-untap-by-unknown
    about: Some effect untaps the other player's permanent in the untap step.
    covers: [writer.untap-cause]
    from: recorder/turn-based-actions
    replace: "untap by #2"
    with: "untap by ?"

  - id: recorder/untap-by-unknown-in-upkeep
    about: After the untap step, the cause of untapping may be unknown.
    covers: [writer.untap-cause]
    from: recorder/turn-based-actions
    replace: |
      0:03     #5 "Gray Ogre" untap by rule:untap
    with: |
      0:03   upkeep
      0:03     #5 "Gray Ogre" untap by ?

  - id: recorder/unknown-causes-in-gap
    about: In a gap, a step's first lines may be missing, so what follows need not be its turn-based action.
    covers: [writer.untap-cause, writer.draw-cause, writer.combat-damage-cause]
    from: recorder/turn-based-actions
    replace: |
      0:03     #5 "Gray Ogre" untap by rule:untap
      0:03     #1 "Bear Cub" untap by #2
      0:04   draw
      0:04     new hidden #6 owner "B" in library top 1
      0:04     #6 move library -> hand as draw by rule:draw
      0:05   declare-attackers
      0:05     #5 "Gray Ogre" attack "A"
      0:06   declare-blockers
      0:06     #1 "Bear Cub" block #5 "Gray Ogre"
      0:07   combat-damage
      0:07     #5 "Gray Ogre" damage #1 "Bear Cub" 2 by rule:combat-damage
    with: |
      0:03     incomplete "lost"
      0:03     #5 "Gray Ogre" untap by ?
      0:04   draw
      0:04     new hidden #6 owner "B" in library top 1
      0:04     #6 move library -> hand as draw by ?
      0:05   declare-attackers
      0:05     #5 "Gray Ogre" attack "A"
      0:07   combat-damage
      0:07     #5 "Gray Ogre" damage #1 "Bear Cub" 2 by ?

  - id: recorder/draw-by-unknown
    about: The turn's draw is `by ?`.
    covers: [writer.draw-cause]
    from: recorder/turn-based-actions
    replace: "by rule:draw"
    with: "by ?"
    warns: [{rule: writer.draw-cause}]

  - id: recorder/second-draw-by-unknown
    about: A further draw in the draw step is not the turn's.
    covers: [writer.draw-cause]
    from: recorder/turn-based-actions
    replace: |
      0:05   declare-attackers
    with: |
      0:04     new hidden #7 owner "B" in library top 1
      0:04     #7 move library -> hand as draw by ?
      0:05   declare-attackers

  - id: recorder/spell-draws-in-draw-step
    about: The turn's draw is skipped, and a spell then draws a card.
    covers: [writer.draw-cause]
    from: recorder/turn-based-actions
    replace: |
      0:04     #6 move library -> hand as draw by rule:draw
    with: |
      0:04     #4 identify "Opt"
      0:04     #4 "Opt" cast from hand
      0:04     "B" pass
      0:04     "A" pass
      0:04     #4 "Opt" resolve
      0:04     #6 move library -> hand as draw by ?
      0:04     #4 "Opt" move stack -> graveyard by rule:resolve

  - id: recorder/replaced-draw-by-unknown
    about: A draw that a replacement effect gives is not the turn's own.
    covers: [writer.draw-cause]
    from: recorder/turn-based-actions
    replace: "by rule:draw"
    with: "by ? replacement #2"

  - id: recorder/other-players-draw-by-unknown
    about: The other player draws in the draw step.
    covers: [writer.draw-cause]
    from: recorder/turn-based-actions
    replace: |
      0:04     new hidden #6 owner "B" in library top 1
      0:04     #6 move library -> hand as draw by rule:draw
    with: |
      0:04     new hidden #6 owner "A" in library top 1
      0:04     #6 move library -> hand as draw by ?

  - id: recorder/draw-by-unknown-in-first-turn
    about: The first turn has no draw of its own.
    covers: [writer.draw-cause]
    scene: ending
    lines: |
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 40
      0:01     player "B" life 20 poison 0 library 50
      0:01   draw
      0:01     new hidden #1 owner "A" in library top 1
      0:01     #1 move library -> hand as draw by ?
      0:02     incomplete "end"
      *

  - id: recorder/attackers-damage-by-unknown
    about: An attacker's combat damage is `by ?`.
    covers: [writer.combat-damage-cause]
    from: recorder/turn-based-actions
    replace: '#1 "Bear Cub" 2 by rule:combat-damage'
    with: '#1 "Bear Cub" 2 by ?'
    warns: [{rule: writer.combat-damage-cause}]

  - id: recorder/blockers-damage-by-unknown
    about: A blocker's combat damage is `by ?`.
    covers: [writer.combat-damage-cause]
    from: recorder/turn-based-actions
    replace: '#5 "Gray Ogre" 2 by rule:combat-damage'
    with: '#5 "Gray Ogre" 2 by ?'
    warns: [{rule: writer.combat-damage-cause}]

  - id: recorder/trigger-deals-damage-in-combat-damage-step
    about: A blocker deals no combat damage, but its trigger then deals damage.
    covers: [writer.combat-damage-cause]
    from: recorder/turn-based-actions
    replace: |
      0:07     #1 "Bear Cub" damage #5 "Gray Ogre" 2 by rule:combat-damage
    with: |
      0:07     new ability #7 triggered of #1 "Bear Cub" ? controller "A" in stack
      0:07     "B" pass
      0:07     "A" pass
      0:07     #7 resolve
      0:07     #1 "Bear Cub" damage "B" 1 by ?

  - id: recorder/other-damage-by-unknown
    about: Damage from a permanent that is not in combat, or that has dealt its combat damage, may have any cause.
    covers: [writer.combat-damage-cause]
    from: recorder/turn-based-actions
    replace: |
      0:07     #1 "Bear Cub" damage #5 "Gray Ogre" 2 by rule:combat-damage
    with: |
      0:07     #2 "Crusade" damage "A" 1 by ?
      0:07     #5 "Gray Ogre" damage "A" 1 by ?

  - id: recorder/unknown-cards
    about: Cards named `?` have a source ID. A hidden card and a token named `?` need none.
    covers: [writer.unknown-card-source]
    decisions: ["0048.1"]
    lines: |
      0:01     new card #5 ? owner "A" in hand src arena:75000
      0:01     #4 identify ? src arena:75001
      0:01     new hidden #6 owner "B" in hand
      0:01     new token #7 ? owner "B" in battlefield types artifact by #2

  - id: recorder/unknown-card-without-source
    about: A card is introduced as `?` with no source ID.
    covers: [writer.unknown-card-source]
    decisions: ["0048.1"]
    from: recorder/unknown-cards
    replace: " src arena:75000"
    with: ""
    warns: [{rule: writer.unknown-card-source}]

  - id: recorder/identified-without-source
    about: A hidden card is identified as `?` with no source ID.
    covers: [writer.unknown-card-source]
    from: recorder/unknown-cards
    replace: " src arena:75001"
    with: ""
    warns: [{rule: writer.unknown-card-source}]

  - id: recorder/faces
    about: The face of an Adventure, of a split card and of a land is a part of the name, and the front may be written.
    covers: [writer.face]
    decisions: ["0022.1"]
    lines: |
      0:01     new card #5 "Bonecrusher Giant // Stomp" owner "A" in hand
      0:01     #5 "Bonecrusher Giant // Stomp" cast from hand face "Stomp"
      0:02     new card #6 "Fire // Ice" owner "A" in hand
      0:02     #6 "Fire // Ice" cast from hand face "Fire"
      0:03     new card #7 "Akoum Warrior // Akoum Teeth" owner "B" in battlefield face "Akoum Teeth" types land

  - id: recorder/face-of-card-named-after-one-face
    about: The card has only its front's name, so the face is no part of it.
    covers: [writer.face]
    decisions: ["0022.1"]
    from: recorder/faces
    replace: "Akoum Warrior // Akoum Teeth"
    with: "Akoum Warrior"
    warns: [{rule: writer.face}]

  - id: recorder/face-is-whole-name
    about: The whole of a name with two parts is not a face.
    covers: [writer.face]
    from: recorder/faces
    replace: 'face "Fire"'
    with: 'face "Fire // Ice"'
    warns: [{rule: writer.face}]

  - id: recorder/faces-of-copies
    about: A card that enters as a copy, and a token copy, show another card's face.
    covers: [writer.face]
    lines: |
      0:01     new card #5 "Akoum Warrior // Akoum Teeth" owner "B" in battlefield face "Akoum Teeth" types land
      0:02     new card #6 "Vesuva" owner "A" in hand
      0:02     #6 "Vesuva" play from hand face "Akoum Teeth" types land
      0:02     #6 "Vesuva" become-copy #5 "Akoum Warrior // Akoum Teeth" by #6
      0:03     new token #7 "Akoum Warrior" owner "B" in battlefield face "Akoum Teeth" types land by #2

  - id: recorder/face-in-gap
    about: A `become-copy` line may have been lost in a gap.
    covers: [writer.face]
    lines: |
      0:01     incomplete "lost"
      0:02     new card #5 "Vesuva" owner "A" in battlefield face "Akoum Teeth" types land

  - id: recorder/partial-lines
    about: Lines of mana, costs and priority may be written when those are recorded in part.
    covers: [writer.omitted]
    decisions: ["0043.1"]
    tags: |
      [Partial "mana costs priority"]
    lines: |
      0:01     "A" priority
      0:01     #3 "Shock" cast from hand
      0:01     #3 "Shock" cost {R} -> {1}{R} by #2
      0:01     "A" add {R}{R}{R} by #1
      0:01     "A" pay {R}{R} by cost:#3
      0:02     "A" pass
      0:03     "A" lose-mana {R} by rule:empty-pool

  - id: recorder/omitted-mana-written
    about: The Omits tag says that mana is never recorded, but it is.
    covers: [writer.omitted]
    from: recorder/partial-lines
    replace: '[Partial "mana costs priority"]'
    with: '[Omits "mana"]'
    warns:
      - {rule: writer.omitted, at: '"A" add'}
      - {rule: writer.omitted, at: '"A" pay'}
      - {rule: writer.omitted, at: '"A" lose-mana'}

  - id: recorder/omitted-costs-written
    about: The Omits tag says that costs are never recorded, but one is.
    covers: [writer.omitted]
    from: recorder/partial-lines
    replace: '[Partial "mana costs priority"]'
    with: '[Omits "costs"]'
    warns: [{rule: writer.omitted, at: "cost {R}"}]

  - id: recorder/omitted-priority-written
    about: The Omits tag says that priority is never recorded, but it is.
    covers: [writer.omitted]
    from: recorder/partial-lines
    replace: '[Partial "mana costs priority"]'
    with: '[Omits "priority"]'
    warns:
      - {rule: writer.omitted, at: '"A" priority'}
      - {rule: writer.omitted, at: '"A" pass'}

  - id: recorder/concession
    about: A game that ended by concession ends with `concede`, and then an extension.
    covers: [writer.concession]
    scene: ending
    tags: |
      [Result "1-0"]
      [Termination "concession"]
    lines: |
      0:01   "B" concede
      0:02   ACME_over
      1-0

  - id: recorder/concession-without-concede
    about: The tag says concession, but the player loses by a rule.
    covers: [writer.concession]
    from: recorder/concession
    replace: '"B" concede'
    with: '"B" lose by rule:sba'
    warns: [{rule: writer.concession}]

  - id: recorder/concession-not-seen
    about: The record stops before the concession.
    covers: [writer.concession]
    tags: |
      [Termination "concession"]
    lines: |
      0:01     "A" pass

  - id: recorder/time-forfeit
    about: Another value of the tag goes with another ending.
    covers: [writer.concession]
    scene: ending
    tags: |
      [Result "1-0"]
      [Termination "time forfeit"]
    lines: |
      0:01   "B" lose by source:clock
      1-0

  - id: recorder/life-total-with-concede
    about: The tag says that a life total ended the game, but a player with 20 life concedes.
    covers: [writer.life-total]
    from: recorder/concession
    replace: '"concession"'
    with: '"life total"'
    warns: [{rule: writer.life-total, at: '"B" concede'}]

  - id: recorder/concede-at-zero-life
    about: A player whose life has reached 0 concedes, so either value of the tag is true.
    covers: [writer.life-total]
    scene: ending
    tags: |
      [Result "1-0"]
      [Termination "life total"]
    lines: |
      0:01   "B" keep
      0:01   "B" life 20 -> 0 by ?
      0:01   "B" concede
      1-0

  - id: recorder/concede-after-gap
    about: The loss of life may have been in a gap.
    covers: [writer.life-total]
    from: recorder/concede-at-zero-life
    replace: '"B" life 20 -> 0 by ?'
    with: 'incomplete "lost"'
