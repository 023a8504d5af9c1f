title: Rules that recorders keep
about: >-
  These rules for writers are for whole games, and the standard's own parser checks none of them. A record that breaks
  one gets a warning from `check`, and a reader must accept it. Each warns only where the record itself shows the fault.
requirements:
  - id: writer.passes
    says: >-
      Before a spell or an ability on the stack resolves, both players `pass`, after the stack last grew and after the
      last `resolve` or `fizzle`.
    basis: inferred
    reason: >-
      Decision 0007 has every `pass` written while there is a stack, and by CR 117.4 an object resolves only when both
      players have passed in succession. This does not hold for a mana ability, which never uses the stack, or in the
      pregame, where nobody has priority. A card that is introduced on the stack may have been passed on unseen.
    whole_games: true
    suspended: true
    waived_by: priority
    applies_to: [resolve]
    example: |
      "A" pass
      "B" pass
      #5 "Opt" resolve

  - id: writer.untap-cause
    says: In the untap step, a permanent of the active player does not untap `by ?`; its cause is `rule:untap`.
    basis: inferred
    reason: >-
      Decision 0020 rejects `by ?` for turn-based actions, and CR 502.3 makes this untapping one. Only some effect
      untaps the other player's permanents, and a recorder may not know which.
    whole_games: true
    suspended: true
    applies_to: [untap]
    example: |
      untap
        #1 "Forest" untap by rule:untap

  - id: writer.draw-cause
    says: The active player's draw that starts the draw step is not `by ?`; its cause is `rule:draw`.
    basis: inferred
    reason: >-
      Decision 0020 rejects `by ?` for turn-based actions, and CR 504.1 makes this draw one. It is taken to be the
      step's first move, before any use of priority or the stack, and with no `replacement`. Turn 1 has no such draw.
    whole_games: true
    suspended: true
    applies_to: [move]
    example: |
      draw
        #5 "Opt" move library -> hand as draw by rule:draw

  - id: writer.combat-damage-cause
    says: >-
      The damage of an attacker or a blocker that starts a combat damage step is not `by ?`; its cause is
      `rule:combat-damage`.
    basis: inferred
    reason: >-
      Decision 0020 rejects `by ?` for turn-based actions, and CR 510.2 makes combat damage one. After any use of
      priority or the stack, or after the same creature's combat damage, the cause of damage may really be unknown.
    whole_games: true
    suspended: true
    applies_to: [damage]
    example: |
      combat-damage
        #1 "Grizzly Bears" damage "B" 2 by rule:combat-damage

  - id: writer.unknown-card-source
    says: A card that is introduced or identified with `?` for its name has a `src`.
    basis: writers
    whole_games: true
    applies_to: [new-card, identify]
    example: |
      new card #5 ? owner "A" in hand src arena:75000

  - id: writer.face
    says: >-
      A card's `face` is one of the parts of its name, as split at ` // `, unless the card becomes a copy at some time
      in the game. Tokens and copies may show any face.
    basis: writers
    whole_games: true
    suspended: true
    applies_to: [play, cast, move, new-card]
    example: |
      #5 "Bonecrusher Giant // Stomp" cast from hand face "Stomp"

  - id: writer.omitted
    says: >-
      With `mana` in the Omits tag there is no `add`, `pay` or `lose-mana`; with `costs` no `cost`; and with `priority`
      no `priority` or `pass`.
    basis: writers
    whole_games: true
    tag: Omits
    applies_to: [add, pay, lose-mana, cost, priority, pass]
    omits:
      mana: [add, pay, lose-mana]
      costs: [cost]
      priority: [priority, pass]
    example: |
      [Omits "costs"]
      [Partial "priority"]
      "A" pass

  - id: writer.concession
    says: A game whose Termination tag is `concession`, and whose ending is written, ends with `concede`.
    basis: writers
    whole_games: true
    tag: Termination
    applies_to: [concede, lose, win, game-draw]
    example: |
      [Termination "concession"]
      "B" concede

  - id: writer.life-total
    says: A game whose Termination tag is `life total` does not end with a `concede` by a player whose life is above 0.
    basis: inferred
    reason: >-
      The recorders use the values `concession`, `life total` and `time forfeit`. We read `life total` as a loss by CR
      704.5a, which such a line contradicts. A platform may report a time forfeit as a concession, so that never warns.
    whole_games: true
    suspended: true
    tag: Termination
    applies_to: [concede]
    example: |
      [Termination "life total"]
      "B" life 2 -> 0 by #2
      "B" lose by rule:sba
