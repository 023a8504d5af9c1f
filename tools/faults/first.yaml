about: >-
  Slips of a hand-written parser, by the model that wrote the example's `validate` and `replay`, with knowledge of the
  rules of the derived cases. The first six follow slips that the cases of suite 0.1.0 missed in another parser.
faults:
  - id: turn-in-16-bits
    says: A turn number is held in 16 bits.
    file: statements.cjs
    replace: 'number: v.int(t), player'
    with: 'number: v.int(t) & 0xffff, player'
    witness: |
      0:01   incomplete "gap"
      0:02 turn 65537 "A"
      0:02   keyframe
      0:02     player "A" life 20 poison 0 library 60
      0:02     player "B" life 20 poison 0 library 60
      0:02   upkeep
      0:09     incomplete "end"
      *

  - id: generic-cost-in-8-bits
    says: A generic cost is held in 8 bits.
    file: values.cjs
    replace: |-
      'a cost')).split('}{')
    with: |-
      'a cost')).split('}{').map((it) => (INT.test(it) ? String(it % 256) : it))
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cost {U} -> {300}{U} by ?
      0:09   incomplete "end"
      *

  - id: pool-in-8-bits
    says: A pool holds each colour in 8 bits, so that 256 mana are none.
    file: replay.cjs
    replace: 'player.pool.add(kind, 1)'
    with: 'player.pool.set(kind, (player.pool.get(kind) + 1) % 256)'
    witness: |
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:01   "A" add {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} by ?
      0:09   incomplete "end"
      *

  - id: signed-fraction
    says: The fraction of a second may have a plus sign, as `0:00.+5`.
    file: values.cjs
    replace: '(?:\.(\d{1,3}))?$/'
    with: '(?:\.(\d{1,3}|\+\d{1,2}))?$/'
    witness: |
      0:00.+5   "A" keep
      0:09   incomplete "end"
      *

  - id: semicolon-in-restriction
    says: An `add` line is cut at a ` ;` inside its restriction.
    file: games.cjs
    replace: 'statement(new Tokens(text), parent)'
    with: |-
      statement(new Tokens(/^"[^"]*" add /.test(text) ? text.replace(/ ;.*"/, '"') : text), parent)
    witness: |
      0:01   "A" add {G} restriction "creatures ; or lands" by ?
      0:09   incomplete "end"
      *

  - id: arrow-in-counter-name
    says: A player's `counters` line is split at its first `->`, even inside the name.
    file: events.cjs
    replace: |-
      counters: (t) => ({ type: 'player-counters', ...counters(t) }),
    with: |-
      counters: (t) =>
        t.peek('string')?.includes('->') ? t.refuse('a number') : { type: 'player-counters', ...counters(t) },
    witness: |
      0:01   "A" counters "a -> b" 0 -> 1 by ?
      0:09   incomplete "end"
      *

  - id: print-number-as-number
    says: A collector number that looks like a number loses its leading zeros.
    file: values.cjs
    replace: 'number: t.string() })'
    with: |-
      number: t.string().replace(/^0+(?=\d+$)/, '') })
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand print "XLN" "065"
      0:09   incomplete "end"
      *

  - id: outside-name-cut-at-colon
    says: The name of a zone outside the game ends at its first colon.
    file: values.cjs
    replace: '`outside:${t.string()}`'
    with: |-
      `outside:${t.string().split(':')[0]}`
    witness: |
      0:01   new card #1 "Opt" owner "A" in outside "wish:board"
      0:09   incomplete "end"
      *

  - id: empty-face-is-none
    says: An empty `face` on a `cast` is taken for no face.
    file: events.cjs
    replace: |-
      { face: t.clause('face', v.string) })
    with: |-
      { face: t.clause('face', v.string) || undefined })
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand face ""
      0:09   incomplete "end"
      *

  - id: amount-zero-is-none
    says: An `amount` of 0 is taken for no amount.
    file: events.cjs
    replace: |-
      amount: t.clause('amount', v.int)
    with: |-
      amount: t.clause('amount', v.int) || undefined
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" target "B" amount 0
      0:09   incomplete "end"
      *

  - id: sides-with-leading-zero
    says: A die's sides may have a leading zero.
    file: events.cjs
    replace: '/^d[1-9]\d*$/'
    with: '/^d0*[1-9]\d*$/'
    witness: |
      0:01   "A" roll d020 7
      0:09   incomplete "end"
      *

  - id: toughness-with-plus
    says: A toughness may have a plus sign.
    file: values.cjs
    replace: '\/-?(0|[1-9]\d*)$/'
    with: '\/[-+]?(0|[1-9]\d*)$/'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/+2
      0:09   incomplete "end"
      *

  - id: nags-once-each
    says: A NAG that stands twice is kept once.
    file: values.cjs
    replace: 'return { nags, brace'
    with: 'return { nags: [...new Set(nags)], brace'
    witness: |
      0:01   "A" keep $1 $1
      0:09   incomplete "end"
      *

  - id: replacements-sorted
    says: Replacements are sorted.
    file: values.cjs
    replace: |-
      t.clauses('replacement', id)
    with: |-
      t.clauses('replacement', id).sort()
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new hidden #2 owner "B" in hand
      0:01   #1 "Bear" tap by ? replacement #2 replacement #1
      0:09   incomplete "end"
      *

  - id: nfkc
    says: Lines are held to Normalization Form KC.
    file: games.cjs
    replace: |-
      normalize('NFC')
    with: |-
      normalize('NFKC')
    witness: |
      0:01   new card #1 "Half \xc2\xbd" owner "A" in hand
      0:09   incomplete "end"
      *

  - id: counters-by-utf-16
    says: Counters are sorted by UTF-16 units, not code points.
    file: state.cjs
    replace: '.sort(byCodePoint)'
    with: '.sort()'
    witness: |
      0:01   "A" counters "\xf0\x9f\x98\x80" 0 -> 1 by ?
      0:01   "A" counters "\xef\xbd\x81" 0 -> 1 by ?
      0:09   incomplete "end"
      *

  - id: life-in-16-bits
    says: A `life` line leaves a total of 16 bits in the state.
    file: replay.cjs
    replace: '(player.life = s.new)'
    with: '(player.life = (s.new << 16) >> 16)'
    witness: |
      0:01   "A" life 20 -> 40000 by ?
      0:09   incomplete "end"
      *

  - id: cut-at-last-slashes
    says: A name is cut into faces at its last ` // `.
    file: zones.cjs
    replace: |-
      name?.indexOf(' // ')
    with: |-
      name?.lastIndexOf(' // ')
    witness: |
      0:01   new card #1 "a // b // c" owner "A" in battlefield types land
      0:01   #1 "a // b // c" transform by ?
      0:09   incomplete "end"
      *

  - id: second-copy-loses-own-name
    says: A second `become-copy` puts aside the first copy's name as the object's own.
    file: replay.cjs
    replace: 'object.own ??='
    with: 'object.own ='
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Elf" owner "A" in exile
      0:01   new card #3 "Orc" owner "A" in exile
      0:01   #1 "Bear" become-copy #2 "Elf" by ?
      0:01   #1 "Elf" become-copy #3 "Orc" by ?
      0:01   #1 "Orc" move battlefield -> hand by ?
      0:09   incomplete "end"
      *

  - id: copy-shares-choices
    says: A copy shares its original's list of choices.
    file: replay.cjs
    replace: '[...(original?.choices ?? [])]'
    with: 'original?.choices ?? []'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   new copy #2 of #1 "Opt" "Opt" owner "A" in stack by ?
      0:01   #2 "Opt" choose x 1
      0:01   "A" priority
      0:01     stack
      0:01       #2 "Opt" controller "A" x 1
      0:01       #1 "Opt" controller "A"
      0:09   incomplete "end"
      *

  - id: goad-by-owner
    says: An object goads for its owner, not its controller.
    file: replay.cjs
    replace: 'cause?.cost)?.controller'
    with: 'cause?.cost)?.owner'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" control "B" by ?
      0:01   #1 "Bear" goad by #1
      0:09   incomplete "end"
      *

  - id: adventure-by-any-rule
    says: A card goes on an adventure whichever rule exiles it.
    file: zones.cjs
    replace: |-
      move.cause?.rule === 'resolve'
    with: 'move.cause?.rule !== undefined'
    witness: |
      0:01   new card #1 "a // b" owner "A" in hand
      0:01   #1 "a // b" cast from hand face "b"
      0:01   #1 "a // b" move stack -> exile by rule:fizzle
      0:09   incomplete "end"
      *

  - id: nth-passes-bottom-card
    says: "`top N` also pushes the bottom-counted card that lies at N."
    file: zones.cjs
    replace: 'sizeBefore - n + 1 < nth'
    with: 'sizeBefore - n + 1 <= nth'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   new hidden #2 owner "A" in library bottom 58
      0:01   #1 "Opt" move hand -> library top 3 by ?
      0:09   incomplete "end"
      *

  - id: mill-forgets-positions
    says: Milling a card of unknown position forgets every position.
    file: zones.cjs
    replace: '(takesTopCard(move) ?'
    with: |-
      (move.as === 'draw' ?
    witness: |
      0:01   new hidden #1 owner "A" in library
      0:01   new hidden #2 owner "A" in library top 3
      0:01   #1 move library -> graveyard as mill by ?
      0:09   incomplete "end"
      *

  - id: cost-outlasts-recast
    says: A card that is cast again keeps its cost.
    file: zones.cjs
    replace: 'object.cost = undefined'
    with: ''
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" cost {U} -> {1}{U} by ?
      0:01   #1 "Opt" move stack -> hand by ?
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" cost {U} -> {2}{U} by ?
      0:09   incomplete "end"
      *

  - id: keyframe-keeps-player-counters
    says: A keyframe with no counters for a player leaves those that the player had.
    file: replay.cjs
    replace: 'player.counters = new Counts(entry.counters)'
    with: 'if (entry.counters.length) player.counters = new Counts(entry.counters)'
    witness: |
      0:01   "A" counters "energy" 0 -> 2 by ?
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   "A" keep
      0:09   incomplete "end"
      *

  - id: attacking-name-unchecked
    says: The object after `attacking` is not checked.
    file: references.cjs
    replace: 's.attacker, s.attacking,'
    with: 's.attacker,'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new token #2 "Elf" owner "B" in battlefield attacking #1 "Orc" types creature pt 1/1 by ?
      0:09   incomplete "end"
      *

  - id: hypothetical-in-later-replacement
    says: Only the first replacement is checked for a hypothetical ID.
    file: references.cjs
    replace: '...(s.replacements ?? [])]'
    with: '...(s.replacements ?? []).slice(0, 1)]'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" tap by ? replacement #1 replacement #h1
      0:09   incomplete "end"
      *

  - id: library-counts-the-mover
    says: Check 19 counts a card that moves within its library as one of the others.
    file: continuity.cjs
    replace: |-
       - (object.zone === 'library' ? 1 : 0)
    with: ''
    witness: |
      0:01   new hidden #1 owner "A" in library
      0:01   #1 move library -> library top 60 by ?
      0:09   incomplete "end"
      *

  - id: partial-waives-first-word
    says: Only the first word of `Partial` is waived.
    file: validate.cjs
    replace: |-
      ...waiverWords(tags, 'Partial')])
    with: |-
      ...waiverWords(tags, 'Partial').slice(0, 1)])
    tags: {Partial: damage library}
    witness: |
      0:01   new hidden #1 owner "A" in library top 1
      0:01   new hidden #2 owner "A" in library
      0:01   #2 move library -> hand as draw by ?
      0:09   incomplete "end"
      *

  - id: times-to-the-second
    says: Times are compared to the second.
    file: validate.cjs
    replace: 's.ms < latest'
    with: 'Math.floor(s.ms / 1000) < Math.floor(latest / 1000)'
    witness: |
      0:01.5   "A" keep
      0:01.4   "B" keep
      0:09   incomplete "end"
      *

  - id: counters-compared-by-name
    says: A keyframe's counters are compared by name alone, unless there is just one kind.
    file: snapshots.cjs
    replace: 'if (!same(new Counts(entry.counters).list(), counters.list()))'
    with: |-
      const shown = (list) => (list.length > 1 ? list.map(({ name }) => name) : list)
      if (!same(shown(new Counts(entry.counters).list()), shown(counters.list())))
    witness: |
      0:01   "A" counters "energy" 0 -> 2 by ?
      0:01   "A" counters "rad" 0 -> 1 by ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60 counters "energy" 2 counters "rad" 3
      0:01     player "B" life 20 poison 0 library 60
      0:09   incomplete "end"
      *
