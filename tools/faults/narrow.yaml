about: By a model asked for faults that need one value at one site or two features together, from the spec and the example parser alone.
faults:
  - id: nfc-after-unescaping
    says: Normalization is checked after escapes are decoded, so a combining mark after `\n` passes.
    file: games.cjs
    replace: 'line === line.normalize(''NFC'')'
    with: '((s) => s === s.normalize(''NFC''))(line.replaceAll(''\\n'', ''\n''))'
    witness: |
      0:01   incomplete "a\n\xcc\x83"
      0:09   incomplete "end"
      *
  - id: nfc-in-chunks
    says: Normalization is checked in chunks of 64 characters, so a pair across a boundary passes.
    file: games.cjs
    replace: 'line === line.normalize(''NFC'')'
    with: '(line.match(/.{1,64}/gsu) ?? []).every((s) => s === s.normalize(''NFC''))'
    witness: |
      0:01   "A" keep ;xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxe\xcc\x81
      0:09   incomplete "end"
      *
  - id: tag-names-cut-at-32
    says: Tag names are ordered by their first 32 characters, the size of a buffer.
    file: games.cjs
    replace: 'name > lastOther'
    with: 'name.slice(0, 32) > lastOther.slice(0, 32)'
    tags:
      RecorderConfigurationOverrideForSeat1: 'a'
      RecorderConfigurationOverrideForSeat2: 'b'
    witness: |
      0:01   "A" keep
      0:09   incomplete "end"
      *
  - id: required-tag-again-if-empty
    says: A required tag may stand again among the others if its first value was empty.
    file: games.cjs
    replace: '!Object.hasOwn(tags, name)'
    with: '!tags[name]'
    witness: |
      0:01   incomplete "end"
      *

      [Mtgr "0.3.0"]
      [Event "Witness"]
      [Site ""]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "A"]
      [Player2 "B"]
      [Result "*"]
      [Format "Legacy"]
      [Match "witness"]
      [Game "2"]
      [Perspective "A"]
      [Site "x"]

      0:00 deck "A" unknown
      0:00 pregame
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   "A" keep
      0:09   incomplete "end"
      *
  - id: perspective-any-game
    says: The Perspective tag is looked up in the players of every game read so far.
    file: games.cjs
    replace: |-
      function readTags(lines) {
        const tags = {}
    with: |-
      function readTags(lines) {
        const tags = {}
        lines.seen ??= []
        const check = checkTagValue
        const checkTag = (name, value) => {
          if (name.startsWith('Player')) lines.seen.push(value)
          if (name !== 'Perspective' || !lines.seen.includes(value)) check(name, value, tags)
        }
        return readTagsWith(lines, tags, checkTag)
      }

      function readTagsWith(lines, tags, checkTagValue) {
    witness: |
      0:01   incomplete "end"
      *

      [Mtgr "0.3.0"]
      [Event "Witness"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "A"]
      [Player2 "C"]
      [Result "*"]
      [Format "Legacy"]
      [Match "witness"]
      [Game "2"]
      [Perspective "B"]

      0:00 deck "A" unknown
      0:00 pregame
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   "A" keep
      0:09   incomplete "end"
      *
  - id: escape-ends-stack-block
    says: An escape line closes an open `stack` block.
    file: games.cjs
    replace: 'if (line.startsWith(''%'')) continue'
    with: |-
      if (line.startsWith('%')) {
            if (levels.at(-1).parent === 'stack' && body.at(-1).type !== 'stack') levels.pop()
            continue
          }
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   new card #2 "Y" owner "A" in stack
      0:01   "A" priority
      0:01     stack
      0:01       #2 "Y" controller "A"
      % note
      0:01       #1 "X" controller "A"
      0:09   incomplete "end"
      *
  - id: variation-under-priority-holds-events
    says: A variation under `priority` is read as if it stood in a step.
    file: games.cjs
    replace: 'levels.push({ parent, hypothetical: true, opened: true })'
    with: 'levels.push({ parent: parent === ''priority'' ? ''step'' : parent, hypothetical: true, opened: true })'
    witness: |
      0:01   "A" priority
      -     (
      -       "A" pass
      -     )
      0:09   incomplete "end"
      *
  - id: stack-entry-in-variation-takes-time
    says: The entries of a `stack` block in a variation may have a time.
    file: games.cjs
    replace: 'timeless ? time === ''-'' : ms !== undefined'
    with: 'timeless ? time === ''-'' || (parent === ''stack'' && ms !== undefined) : ms !== undefined'
    witness: |
      -   (
      -     "A" priority
      -       stack
      0:01         #h1 "X" controller "A"
      -   )
      0:09   incomplete "end"
      *
  - id: close-after-close-nested
    says: Inside a variation, a `)` needs no `(` of its own depth.
    file: games.cjs
    replace: 'closed?.opened,'
    with: 'closed?.opened || (hypothetical && !closed),'
    witness: |
      -   (
      -     "A" pass
      -     )
      0:09   incomplete "end"
      *
  - id: levels-table-of-64
    says: Open levels are kept in a table of 64, so deeper variations are refused.
    file: games.cjs
    replace: 'depth < levels.length,'
    with: 'depth < Math.min(levels.length, 64),'
    witness: |
      -   (
      -     (
      -       (
      -         (
      -           (
      -             (
      -               (
      -                 (
      -                   (
      -                     (
      -                       (
      -                         (
      -                           (
      -                             (
      -                               (
      -                                 (
      -                                   (
      -                                     (
      -                                       (
      -                                         (
      -                                           (
      -                                             (
      -                                               (
      -                                                 (
      -                                                   (
      -                                                     (
      -                                                       (
      -                                                         (
      -                                                           (
      -                                                             (
      -                                                               (
      -                                                                 (
      -                                                                   (
      -                                                                     (
      -                                                                       (
      -                                                                         (
      -                                                                           (
      -                                                                             (
      -                                                                               (
      -                                                                                 (
      -                                                                                   (
      -                                                                                     (
      -                                                                                       (
      -                                                                                         (
      -                                                                                           (
      -                                                                                             (
      -                                                                                               (
      -                                                                                                 (
      -                                                                                                   (
      -                                                                                                     (
      -                                                                                                       (
      -                                                                                                         (
      -                                                                                                           (
      -                                                                                                             (
      -                                                                                                               (
      -                                                                                                                 (
      -                                                                                                                   (
      -                                                                                                                     (
      -                                                                                                                       (
      -                                                                                                                         (
      -                                                                                                                           (
      -                                                                                                                             (
      -                                                                                                                               (
      -                                                                                                                                 "A" pass
      -                                                                                                                               )
      -                                                                                                                             )
      -                                                                                                                           )
      -                                                                                                                         )
      -                                                                                                                       )
      -                                                                                                                     )
      -                                                                                                                   )
      -                                                                                                                 )
      -                                                                                                               )
      -                                                                                                             )
      -                                                                                                           )
      -                                                                                                         )
      -                                                                                                       )
      -                                                                                                     )
      -                                                                                                   )
      -                                                                                                 )
      -                                                                                               )
      -                                                                                             )
      -                                                                                           )
      -                                                                                         )
      -                                                                                       )
      -                                                                                     )
      -                                                                                   )
      -                                                                                 )
      -                                                                               )
      -                                                                             )
      -                                                                           )
      -                                                                         )
      -                                                                       )
      -                                                                     )
      -                                                                   )
      -                                                                 )
      -                                                               )
      -                                                             )
      -                                                           )
      -                                                         )
      -                                                       )
      -                                                     )
      -                                                   )
      -                                                 )
      -                                               )
      -                                             )
      -                                           )
      -                                         )
      -                                       )
      -                                     )
      -                                   )
      -                                 )
      -                               )
      -                             )
      -                           )
      -                         )
      -                       )
      -                     )
      -                   )
      -                 )
      -               )
      -             )
      -           )
      -         )
      -       )
      -     )
      -   )
      0:09   incomplete "end"
      *
  - id: brace-comment-escaped-close
    says: In a brace comment that a line comment with `}` follows, a backslash escapes the closing brace.
    file: tokens.cjs
    replace: 'const close = text.indexOf(''}'', start)'
    with: |-
      let close = text.indexOf('}', start)
        if (text[close - 1] === '\\' && text.includes('}', close + 1)) close = text.indexOf('}', close + 1)
    witness: |
      0:01   "A" keep {a\} ; b}
      0:09   incomplete "end"
      *
  - id: brace-comment-first-word-like-mana
    says: A brace comment that starts with a mana-like group left open and then a second brace is taken for mana.
    file: tokens.cjs
    replace: '/^(\{[WUBRGCSP0-9/]+\})+$/'
    with: '/^\{[WUBRGCSP0-9/{]+\}(\{[WUBRGCSP0-9/]+\})*$/'
    witness: |
      0:01   "A" keep {2{G}
      0:09   incomplete "end"
      *
  - id: line-comment-leading-bom
    says: A line comment is decoded by itself, by a decoder that drops a leading U+FEFF.
    file: tokens.cjs
    replace: 'text.slice(start + 1), text.length]'
    with: 'new TextDecoder().decode(Buffer.from(text.slice(start + 1))), text.length]'
    witness: |
      0:01   "A" keep ;\xef\xbb\xbfx
      0:09   incomplete "end"
      *
  - id: outside-label-prefix-once
    says: A label that already starts with `outside:` does not get the prefix again.
    file: values.cjs
    replace: '`outside:${t.string()}`'
    with: '`outside:${t.string().replace(/^outside:/, '''')}`'
    witness: |
      0:01   new card #1 "X" owner "A" in outside "outside:x"
      0:09   incomplete "end"
      *
  - id: cost-three-digits-before-symbols
    says: A generic amount of three or more digits is refused before colored symbols.
    file: values.cjs
    replace: '\{[1-9]\d*\}(\{[WUBRGCS]\})*|'
    with: '\{[1-9]\d*\}|\{[1-9]\d?\}(\{[WUBRGCS]\})*|'
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   #1 "X" cost {100}{G} -> {G} by ?
      0:09   incomplete "end"
      *
  - id: symbol-phyrexian-hybrid-colorless
    says: A three-part symbol may start with `C`, as a two-part one may.
    file: values.cjs
    replace: '[WUBRG]\/[WUBRG]\/P)'
    with: '[WUBRGC]\/[WUBRG]\/P)'
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   #1 "X" choose symbol {C/W/P} life
      0:09   incomplete "end"
      *
  - id: symbol-same-color-twice
    says: A hybrid Phyrexian symbol is read into a set of colors, so `{G/G/P}` loses one.
    file: values.cjs
    replace: 'unbraced(t.match(SYMBOL, ''a hybrid or Phyrexian symbol''))'
    with: 'unbraced(t.match(SYMBOL, ''a hybrid or Phyrexian symbol'')).replace(/^(.)\/\1\/P$/, ''$1/P'')'
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   #1 "X" choose symbol {G/G/P} life
      0:09   incomplete "end"
      *
  - id: print-number-hash
    says: A collector number loses a leading `#`.
    file: values.cjs
    replace: 'number: t.string() })'
    with: 'number: t.string().replace(/^#/, '''') })'
    witness: |
      0:01   new card #1 "X" owner "A" in hand print "PRM" "#12"
      0:09   incomplete "end"
      *
  - id: print-joined-by-slash
    says: A printing is kept as one `set/number` key and split again.
    file: values.cjs
    replace: 'const printing = (t) => ({ set: t.string(), number: t.string() })'
    with: |-
      const printing = (t) => {
        const [set, ...rest] = `${t.string()}/${t.string()}`.split('/')
        return { set, number: rest.join('/') }
      }
    witness: |
      0:01   new card #1 "X" owner "A" in hand print "M/10" "12"
      0:09   incomplete "end"
      *
  - id: player-cause-like-source
    says: A quoted cause that spells `source:clock` or `source:disconnect` is read as that cause.
    file: values.cjs
    replace: 'if (t.peek(''string'') !== undefined) return { player: t.string() }'
    with: |-
      if (/^source:(clock|disconnect)$/.test(t.peek('string'))) return { source: t.string().slice(7) }
        if (t.peek('string') !== undefined) return { player: t.string() }
    witness: |
      -   (
      -     "A" lose by "source:clock"
      -   )
      0:09   incomplete "end"
      *
  - id: replacement-same-as-cause-dropped
    says: A replacement that is also the `cost:` cause is dropped.
    file: values.cjs
    replace: 'return { ...caused, ...notes(t) }'
    with: |-
      if (caused) caused.replacements = caused.replacements.filter((id) => id !== caused.cause.cost)
        return { ...caused, ...notes(t) }
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   #1 "X" tap by cost:#1 replacement #1
      0:09   incomplete "end"
      *
  - id: nag-range-ends-only
    says: Only the first and the last NAG of a line are held to 255.
    file: values.cjs
    replace: 'nags.some((nag) => nag > LARGEST_NAG)'
    with: 'nags[0] > LARGEST_NAG || nags.at(-1) > LARGEST_NAG'
    witness: |
      0:01   "A" keep $1 $256 $2
      0:09   incomplete "end"
      *
  - id: nag-wraps-in-16-bits
    says: A NAG is read into 16 bits before its range is checked.
    file: values.cjs
    replace: 'nags.push(Number(nag.slice(1)))'
    with: 'nags.push(Number(nag.slice(1)) & 0xffff)'
    witness: |
      0:01   "A" keep $65537
      0:09   incomplete "end"
      *
  - id: clock-float-seconds
    says: A `priority` clock goes through single-precision seconds.
    file: events.cjs
    replace: 'ms: v.time(t) })'
    with: 'ms: Math.round(Math.fround(v.time(t) / 1000) * 1000) })'
    witness: |
      0:01   "A" priority clock "A" 600:00.001 "B" 1:00
      0:09   incomplete "end"
      *
  - id: nth-with-plus
    says: The N of `top N` on a move is read by a call that forgives a plus sign.
    file: events.cjs
    replace: '/^([2-9]|[1-9]\d+)$/'
    with: '/^\+?([2-9]|[1-9]\d+)$/'
    witness: |
      0:01   new card #1 "X" owner "A" in hand
      0:01   #1 "X" move hand -> library top +2 by ?
      0:09   incomplete "end"
      *
  - id: die-prefix-trimmed-repeatedly
    says: All leading `d`s of a die are trimmed, so `dd6` passes.
    file: events.cjs
    replace: |-
      /^d[1-9]\d*$/)
          return { sides: die && Number(die.slice(1))
    with: |-
      /^d+[1-9]\d*$/)
          return { sides: die && Number(die.replace(/^d+/, ''))
    witness: |
      0:01   "A" roll dd6 3
      0:09   incomplete "end"
      *
  - id: hypothetical-prefix-trimmed-repeatedly
    says: All leading `h`s of an ID are trimmed, so `#hh1` passes.
    file: values.cjs
    replace: 'const ID = /^#h?'
    with: 'const ID = /^#h*'
    witness: |
      -   (
      -     #hh1 resolve
      -   )
      0:09   incomplete "end"
      *
  - id: copy-of-named-owner
    says: A copy whose own name is the string "owner" is mistaken for the keyword by the look-ahead.
    file: events.cjs
    replace: 't.peek(''word'', 1) === ''owner'''
    with: 't.tokens[t.at + 1]?.value === ''owner'''
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   new copy #2 of #1 "X" "owner" owner "A" in stack by ?
      0:09   incomplete "end"
      *
  - id: copy-unknown-name-takes-original
    says: A copy named `?` of a named original that enters the battlefield gets the original's name.
    file: events.cjs
    replace: 'return { of: { id, name: original }, name: v.stringOrUnknown(t), ...owned(t), ...entering(t) }'
    with: |-
      const copy = { of: { id, name: original }, name: v.stringOrUnknown(t), ...owned(t), ...entering(t) }
        return copy.zone === 'battlefield' ? { ...copy, name: copy.name ?? original } : copy
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   new copy #2 of #1 "X" ? owner "A" in battlefield types land by ?
      0:09   incomplete "end"
      *
  - id: ability-copy-takes-from
    says: A copy of an ability accepts the `from` clause of a new ability.
    file: events.cjs
    replace: |-
      t.word('stack')
          return
    with: |-
      t.word('stack')
          t.clause('from', v.id)
          return
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   new ability #2 triggered of #1 "X" "t" controller "A" in stack
      0:01   new copy #3 of #2 controller "A" in stack from #1 by ?
      0:09   incomplete "end"
      *
  - id: token-src-by-provider
    says: The source IDs of a token are kept in a map by provider, so a later one replaces an earlier.
    file: events.cjs
    replace: '...owned(t), ...entering(t), src: sources(t) }),'
    with: '...owned(t), ...entering(t), src: [...new Map(sources(t).map((s) => [s.split('':'')[0], s])).values()] }),'
    witness: |
      0:01   new token #1 "X" owner "A" in battlefield types land src arena:1 src arena:2 by ?
      0:09   incomplete "end"
      *
  - id: search-own-zone-drops-of
    says: '`search` drops the zone''s player where it is the searcher and the zone is outside the game.'
    file: events.cjs
    replace: 'return { type, ...subject, ...table[type](t) }'
    with: |-
      const s = { type, ...subject, ...table[type](t) }
        if (type === 'search' && s.zone.startsWith('outside:') && s.of === s.player) s.of = undefined
        return s
    witness: |
      0:01   "A" search outside "sideboard" "A" by ?
      0:09   incomplete "end"
      *
  - id: with-before-face
    says: A move accepts `with` before its entering clauses as well, when it has a face.
    file: events.cjs
    replace: |2-
          ...place(t),
          ...entering(t),
          with: t.clause('with', v.id),
    with: |2-
          ...place(t),
          ...(t.peek() === 'with' && t.peek('word', 2) === 'face'
            ? { with: t.clause('with', v.id), ...entering(t) }
            : { ...entering(t), with: t.clause('with', v.id) }),
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   new card #2 "Y" owner "A" in hand
      0:01   #2 "Y" move hand -> exile with #1 face "Y" by ?
      0:09   incomplete "end"
      *
  - id: stack-spell-named-like-kind
    says: A stack spell whose name spells a kind of ability is taken for an ability.
    file: statements.cjs
    replace: 'v.ABILITY_KINDS.includes(t.peek(''word'', 1))'
    with: 'v.ABILITY_KINDS.includes(t.tokens[t.at + 1]?.value)'
    witness: |
      0:01   new card #1 "loyalty" owner "A" in stack
      0:01   "A" priority
      0:01     stack
      0:01       #1 "loyalty" controller "A"
      0:09   incomplete "end"
      *
  - id: stack-amount-carries-over
    says: In a stack entry, a target with no amount keeps the amount of the target before it.
    file: statements.cjs
    replace: 'return { ...entry, choices }'
    with: |-
      choices.forEach((c, i) => {
          if (c.kind === 'target' && choices[i - 1]?.amount !== undefined) c.amount ??= choices[i - 1].amount
        })
        return { ...entry, choices }
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   #1 "X" target "A" amount 2
      0:01   #1 "X" target "B"
      0:01   "A" priority
      0:01     stack
      0:01       #1 "X" controller "A" target "A" amount 2 target "B"
      0:09   incomplete "end"
      *
  - id: keyword-like-number
    says: An extension keyword such as `infinity` or `nan` is taken by the number parser, and refused.
    file: statements.cjs
    replace: 'const keyword = t.maybeMatch(KEYWORD)'
    with: |-
      if (/^-?(inf|infinity|nan)$/.test(t.peek() ?? '')) t.refuse('a whole number')
        const keyword = t.maybeMatch(KEYWORD)
    witness: |
      0:01   ACME_limit infinity
      0:09   incomplete "end"
      *
  - id: extension-args-cap
    says: An extension keeps at most 255 arguments.
    file: statements.cjs
    replace: 'name, args, ...v.notes(t)'
    with: 'name, args: args.slice(0, 255), ...v.notes(t)'
    witness: |
      0:01   ACME_x 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
      0:09   incomplete "end"
      *
  - id: keyframe-goaded-after-counters
    says: A keyframe entry accepts more `goaded` clauses after its counters, when it had one before them.
    file: statements.cjs
    replace: |2-
        goaded: t.clauses('goaded', v.string),
        counters: t.clauses('counters', v.counter),
    with: |2-
        ...((goaded, counters) => ({ goaded: goaded.length ? [...goaded, ...t.clauses('goaded', v.string)] : goaded, counters }))(
          t.clauses('goaded', v.string),
          t.clauses('counters', v.counter),
        ),
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types creature pt 2/2
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "X" battlefield "A" types creature pt 2/2 goaded "A" counters "c" 1 goaded "B"
      0:09   incomplete "end"
      *
  - id: deck-entry-name-a-prefix
    says: A deck entry's name loses the `A-` that Arena puts before a rebalanced card.
    file: statements.cjs
    replace: '{ ...entry, name: t.string() }'
    with: '{ ...entry, name: t.string().replace(/^A-/, '''') }'
    witness: |
      - (
      -   deck "A"
      -     main 4 "A-Luminarch Aspirant"
      - )
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:09   cleanup
      0:09     incomplete "end"
      *
  - id: negative-pt-16-bits
    says: Where power and toughness are both negative, the toughness is kept in 16 bits.
    file: values.cjs
    replace: 'return { power, toughness }'
    with: 'return { power, toughness: power < 0 && toughness < 0 ? (toughness << 16) >> 16 : toughness }'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types creature pt -1/-40000
      0:09   incomplete "end"
      *
  - id: time-skips-after-variation
    says: The time of a line at depth 0 is not compared if a variation or an escape line comes just before it.
    file: validate.cjs
    replace: 'if (s.ms < latest) yield'
    with: 'if (s.ms < latest && !(s.depth === 0 && s.line > statements[statements.indexOf(s) - 1].line + 1)) yield'
    witness: |
      0:05   "A" keep
      - (
      -   turn 1 "B"
      - )
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:09   cleanup
      0:09     incomplete "end"
      *
  - id: time-reset-by-gap-keyframe
    says: The keyframe straight after an `incomplete` may go back in time.
    file: validate.cjs
    replace: '    latest = s.ms'
    with: '    latest = s.type === ''incomplete'' && statements[statements.indexOf(s) + 1]?.type === ''keyframe'' ? 0 : s.ms'
    witness: |
      0:05   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:09   incomplete "end"
      *
  - id: turn-gap-survives-next-turn
    says: The leave to skip turn numbers lasts until a number is in fact skipped.
    file: validate.cjs
    replace: |2-
          turn = s.number
          gap = false
    with: |2-
          gap &&= s.number === turn + 1
          turn = s.number
    witness: |
      0:01   incomplete "gap"
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01 turn 3 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:09   cleanup
      0:09     incomplete "end"
      *
  - id: turn-zero-after-gap
    says: After an `incomplete` in the pregame, the first turn may be number 0.
    file: validate.cjs
    replace: 'gap ? s.number <= turn :'
    with: 'gap ? turn > 0 && s.number <= turn :'
    witness: |
      0:01   incomplete "gap"
      0:01 turn 0 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:09   cleanup
      0:09     incomplete "end"
      *
  - id: waiver-split-on-newline
    says: The words of Partial are split at an escaped line feed as at a space.
    file: validate.cjs
    replace: 'function* waivers({ tags, tagLines }) {'
    with: |-
      function* waivers({ tags, tagLines }) {
        tags = { ...tags, Partial: tags.Partial?.replaceAll('\n', ' ') }
    tags:
      Partial: 'mana\ncosts'
    witness: |
      0:01   "A" keep
      0:09   incomplete "end"
      *
  - id: incomplete-after-end-and-extension
    says: After the ending line, an extension lets one `incomplete` follow.
    file: validate.cjs
    replace: 'if (ending && s.type !== ''extension'')'
    with: 'if (ending && s.type !== ''extension'' && !(s.type === ''incomplete'' && statements[statements.indexOf(s) - 1].type === ''extension''))'
    tags:
      Result: '1-0'
    witness: |
      0:01   "B" concede
      0:01   ACME_bye
      0:01   incomplete "gap"
      1-0
  - id: winner-by-prefix
    says: A `win` counts for Player1 if the winner's name starts with Player1's.
    file: validate.cjs
    replace: '(ending.player === tags.Player1) ==='
    with: '(ending.type === ''win'' ? ending.player.startsWith(tags.Player1) : ending.player === tags.Player1) ==='
    tags:
      Player2: 'Ab'
      Result: '0-1'
    witness: |
      0:01   "Ab" win by ?
      0-1
  - id: unclosed-variation-after-end
    says: A `(` after the ending line need not be closed.
    file: validate.cjs
    replace: 'if (type === ''variation-open'') open'
    with: 'if (type === ''variation-open'' && !body.slice(0, index).some((s) => s.ms !== undefined && ENDINGS.includes(s.type))) open'
    tags:
      Result: '1-0'
    witness: |
      0:01   "B" concede
      -   (
      -     "B" keep
      1-0
  - id: gaps-counted
    says: Gaps in different steps are counted, and each needs a keyframe of its own.
    file: validate.cjs
    replace: |2-
          if (s.type === 'incomplete') suspended = true
          if (s.type === 'keyframe') {
            suspended = false
    with: |2-
          if (s.type === 'incomplete') suspended = Math.max(1, suspended + (context.gapStep !== s.parent))
          if (s.type === 'incomplete') context.gapStep = s.parent
          if (s.type === 'keyframe') {
            suspended = Math.max(0, suspended - 1)
    witness: |
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   upkeep
      0:01     incomplete "a"
      0:01   draw
      0:01     incomplete "b"
      0:01 turn 2 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   upkeep
      0:01     "A" life 5 -> 4 by ?
      0:09   cleanup
      0:09     incomplete "end"
      *
  - id: effects-waiver-skips-from
    says: With `effects` waived, the effect in an ability's `from` need not exist.
    file: validate.cjs
    replace: '[...check(s, state)])'
    with: '[...check(waived.has(''effects'') ? { ...s, effect: undefined } : s, state)])'
    tags:
      Omits: 'effects'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   new ability #2 triggered of #1 "X" "t" controller "A" from #9
      0:09   incomplete "end"
      *
  - id: costs-waiver-skips-cost-cause
    says: With `costs` waived, a `cost:` cause need not have been introduced.
    file: validate.cjs
    replace: '[...check(s, state)])'
    with: '[...check(waived.has(''costs'') && s.cause?.cost ? { ...s, cause: { unknown: true } } : s, state)])'
    tags:
      Partial: 'costs'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   #1 "X" tap by cost:#9
      0:09   incomplete "end"
      *
  - id: library-waiver-allows-shuffled
    says: With `library` waived, a card that a shuffle ended may still be named.
    file: validate.cjs
    replace: '[...check(s, state)])'
    with: |-
      [...check(s, state)])
            .filter(([check]) => !(check === 3 && waived.has('library') && state.objects.get(s.object?.id)?.zone === 'library'))
    tags:
      Omits: 'library'
    witness: |
      0:01   new card #1 "X" owner "A" in library
      0:01   "A" shuffle by ?
      0:01   #1 "X" reveal by ?
      0:09   incomplete "end"
      *
  - id: stack-choices-first-eight
    says: Only the first eight choices of a stack entry are compared.
    file: snapshots.cjs
    replace: 'return choices.map((choice)'
    with: 'return choices.slice(0, 8).map((choice)'
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   #1 "X" choose x 1
      0:01   #1 "X" choose x 1
      0:01   #1 "X" choose x 1
      0:01   #1 "X" choose x 1
      0:01   #1 "X" choose x 1
      0:01   #1 "X" choose x 1
      0:01   #1 "X" choose x 1
      0:01   #1 "X" choose x 1
      0:01   #1 "X" choose x 1
      0:01   "A" priority
      0:01     stack
      0:01       #1 "X" controller "A" x 1 x 1 x 1 x 1 x 1 x 1 x 1 x 1 x 2
      0:09   incomplete "end"
      *
  - id: self-source-new-effect
    says: A new effect is registered before its source is looked up, so it may be of itself.
    file: references.cjs
    replace: 'if (!object) yield [3,'
    with: |-
      if (!object && s.type === 'new-effect' && id === s.id) continue
          if (!object) yield [3,
    witness: |
      0:01   new effect #1 of #1 ? controller "A" by ?
      0:09   incomplete "end"
      *
  - id: self-attacking-new-token
    says: A new token is registered before its `attacking` is looked up, so it may attack itself.
    file: references.cjs
    replace: 'if (!object) yield [3,'
    with: |-
      if (!object && s.attacking?.id === id && id === s.id) continue
          if (!object) yield [3,
    witness: |
      0:01   new token #1 ? owner "A" in battlefield attacking #1 types creature pt 1/1 by ?
      0:09   incomplete "end"
      *
  - id: ended-allowed-if-cause
    says: An ended object may be a target if it is also the line's cause.
    file: references.cjs
    replace: 'object.ended && !isEntry(s)'
    with: 'object.ended && !isEntry(s) && !(s.cause?.object === id && s.object?.id !== id)'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Y" owner "A" in battlefield types creature pt 2/2
      0:01   #2 "Y" cease by ?
      0:01   #1 "X" damage #2 "Y" 1 by #2
      0:09   incomplete "end"
      *
  - id: name-checked-once-per-line
    says: An ID that stands twice in a line has its name checked only the first time.
    file: references.cjs
    replace: 'for (const { id, name } of refs(s)) {'
    with: 'for (const { id, name } of refs(s).filter((r, i, all) => all.findIndex((o) => o.id === r.id) === i)) {'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "X" damage #1 "Y" 1 by ?
      0:09   incomplete "end"
      *
  - id: ended-source-name-unchecked
    says: The name of an ended source in a stack entry is not checked.
    file: references.cjs
    replace: 'state.objects.has(id) && name !== current'
    with: 'state.objects.has(id) && !(s.type === ''stack-ability'' && state.objects.get(id).ended && id === s.of.id) && name !== current'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types creature pt 2/2
      0:01   new ability #2 triggered of #1 "X" "t" controller "A" in stack
      0:01   #1 "X" cease by ?
      0:01   "A" priority
      0:01     stack
      0:01       #2 triggered of #1 "Y" "t" controller "A"
      0:09   incomplete "end"
      *
  - id: empty-name-on-nameless-attacker
    says: An empty name on a nameless blocked attacker counts as no name.
    file: references.cjs
    replace: 's.target, s.attacker,'
    with: 's.target, s.attacker && { ...s.attacker, name: s.attacker.name || undefined },'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 ? owner "B" in battlefield types creature pt 2/2
      0:01   #1 "X" block #2 ""
      0:09   incomplete "end"
      *
  - id: face-of-copied-unknown
    says: A face passes on a keyframe entry whose name is `?` only through `become-copy`.
    file: references.cjs
    replace: 'state.objects.get(s.object.id)?.name === null'
    with: 'state.objects.get(s.object.id)?.name === null && !(isEntry(s) && state.objects.get(s.object.id).own)'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   new card #2 ? owner "A" in battlefield types land
      0:01   #1 "X" become-copy #2 by ?
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 battlefield "A" face "X" types land
      0:01     #2 battlefield "A" types land
      0:09   incomplete "end"
      *
  - id: empty-face-of-unknown-token
    says: An empty `face` on a new object named `?` counts as no face.
    file: references.cjs
    replace: 'if (s.face === undefined) return'
    with: 'if (isNew(s) ? !s.face : s.face === undefined) return'
    witness: |
      0:01   new token #1 ? owner "A" in battlefield face "" types land by ?
      0:09   incomplete "end"
      *
  - id: fizzle-cause-player-unchecked
    says: The player in the cause of a `fizzle` is not looked up.
    file: references.cjs
    replace: 'if (cause.player !== undefined &&'
    with: 'if (type !== ''fizzle'' && cause.player !== undefined &&'
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   #1 "X" fizzle by "C"
      0:09   incomplete "end"
      *
  - id: counter-case-stops-at-non-ascii
    says: The scan of a counter's name for capitals stops at the first byte outside ASCII.
    file: references.cjs
    replace: 'name !== name.toLowerCase()'
    with: '/^[\x00-\x7f]*[A-Z]/.test(name)'
    witness: |
      0:01   "A" counters "\xc3\xa9X" 0 -> 1 by ?
      0:09   incomplete "end"
      *
  - id: poison-removed-counter
    says: A counter line that sets the count to 0 may name `poison`.
    file: references.cjs
    replace: '    if (name === ''poison'')'
    with: '    if (name === ''poison'' && s.new !== 0)'
    witness: |
      0:01   "A" counters "poison" 0 -> 0 by ?
      0:09   incomplete "end"
      *
  - id: identify-again-on-battlefield
    says: A hidden card identified as `?` may be identified again once it has changed to the battlefield.
    file: references.cjs
    replace: 'object.name !== undefined))'
    with: '(object.zone === ''battlefield'' ? object.name != null : object.name !== undefined)))'
    witness: |
      0:01   new hidden #1 owner "A" in hand
      0:01   #1 identify ?
      0:01   #1 play from hand types ?
      0:01   #1 identify "X"
      0:09   incomplete "end"
      *
  - id: hypothetical-third-replacement
    says: Only the first two replacements are searched for a hypothetical ID.
    file: references.cjs
    replace: '...(s.replacements ?? [])]'
    with: '...(s.replacements ?? []).slice(0, 2)]'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   #1 "X" tap by ? replacement #1 replacement #1 replacement #h1
      0:09   incomplete "end"
      *
  - id: types-skipped-within-battlefield
    says: A move from the battlefield to the battlefield needs no `types`.
    file: references.cjs
    replace: 'if (s.types === undefined) yield'
    with: |-
      if (s.types === undefined && s.from === 'battlefield') return
        if (s.types === undefined) yield
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   #1 "X" move battlefield -> battlefield by ?
      0:09   incomplete "end"
      *
  - id: pt-unknown-on-noncreature-entry
    says: A `pt ?` in the keyframe entry of a noncreature counts as no pt.
    file: references.cjs
    replace: '!== (s.pt !== undefined))'
    with: '!== (s.pt !== undefined && (s.pt !== ''?'' || s.types.includes(''creature''))))'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "X" battlefield "A" types land pt ?
      0:09   incomplete "end"
      *
  - id: cost-ignores-snow
    says: The old cost is compared as counts of mana, which have no place for `{S}`.
    file: continuity.cjs
    replace: 'oldValue(s, object.cost))'
    with: 'oldValue({ old: s.old.filter((k) => k !== ''S'') }, object.cost.filter((k) => k !== ''S'')))'
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   #1 "X" cost {2} -> {1}{S} by ?
      0:01   #1 "X" cost {1}{S}{S} -> {1} by ?
      0:09   incomplete "end"
      *
  - id: pt-none-matches-unknown
    says: An old pt of `none` matches a current pt of `?`.
    file: continuity.cjs
    replace: '(s.old === ''?'' ? [] : oldValue(s, object.pt'
    with: '(s.old === ''?'' || (s.old === ''none'' && object.pt === ''?'') ? [] : oldValue(s, object.pt'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "X" pt 2/2 -> ? by ?
      0:01   #1 "X" pt none -> 1/1 by ?
      0:09   incomplete "end"
      *
  - id: top-card-skipped-within-library
    says: A draw or mill whose destination is the library is not held to the top card.
    file: continuity.cjs
    replace: 'takesTopCard(s) && object.zone === ''library'''
    with: 'takesTopCard(s) && s.to !== ''library'' && object.zone === ''library'''
    witness: |
      0:01   new hidden #1 owner "A" in library top 1
      0:01   new hidden #2 owner "A" in library top 2
      0:01   #2 move library -> library as mill bottom by ?
      0:09   incomplete "end"
      *
  - id: top-card-skipped-for-replaced-draw
    says: A draw with a `replacement` is not held to the top card.
    file: continuity.cjs
    replace: 'takesTopCard(s) && object.zone === ''library'''
    with: 'takesTopCard(s) && !s.replacements?.length && object.zone === ''library'''
    witness: |
      0:01   new hidden #1 owner "A" in library top 1
      0:01   new hidden #2 owner "A" in library top 2
      0:01   #2 move library -> hand as draw by ? replacement #1
      0:09   incomplete "end"
      *
  - id: depth-counts-token-itself
    says: A token put `top N` counts itself among the other cards.
    file: continuity.cjs
    replace: 'if (others < s.nth)'
    with: 'if (others + (object.what === ''token'' ? 1 : 0) < s.nth)'
    witness: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 2
      0:01     player "B" life 20 poison 0 library 60
      0:01   new token #1 "X" owner "A" in battlefield types land by ?
      0:01   #1 "X" move battlefield -> library top 3 by ?
      0:09   incomplete "end"
      *
  - id: outside-label-case-in-cast
    says: '`cast` compares the label of an outside zone without regard to case.'
    file: continuity.cjs
    replace: '  cast: fromZone,'
    with: '  cast: (s, object) => (s.from.toLowerCase() === object.zone?.toLowerCase() ? [] : fromZone(s, object)),'
    witness: |
      0:01   new card #1 "X" owner "A" in outside "sideboard"
      0:01   #1 "X" cast from outside "Sideboard"
      0:09   incomplete "end"
      *
  - id: mana-ability-resolves-anywhere
    says: A mana ability that is on the stack may resolve from under the top.
    file: continuity.cjs
    replace: 'if (state.stack[0] !== object.id)'
    with: 'if (state.stack[0] !== object.id && !(object.kind === ''mana'' && object.zone === ''stack''))'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   new ability #2 mana of #1 "X" "t" controller "A" in stack
      0:01   new card #3 "Y" owner "A" in stack
      0:01   #2 resolve
      0:09   incomplete "end"
      *
  - id: pool-kept-through-combat
    says: Pools are not examined at the steps inside combat if the mana was added with a restriction.
    file: continuity.cjs
    replace: 'if (!state.poolsEmpty && !waived.has(''mana'')) yield [11'
    with: |-
      const before = s.parent.children[s.parent.children.indexOf(s) - 1]
          const inCombat = ['declare-blockers', 'combat-damage', 'end-of-combat'].includes(s.step)
          if (inCombat && before?.children.some((line) => line.restricted)) return
          if (!state.poolsEmpty && !waived.has('mana')) yield [11
    witness: |
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   declare-attackers
      0:01     "A" add {R} restriction ? by ?
      0:01   declare-blockers
      0:01     "A" pay {R} by ?
      0:09   cleanup
      0:09     incomplete "end"
      *
  - id: order-ignored-for-effects-with-library-waiver
    says: With `library` waived, effects are matched by ID and not held to their order.
    file: snapshots.cjs
    replace: 'if (idNumber(id) <= previous)'
    with: 'if (idNumber(id) <= previous && !(waived.has(''library'') && entry.type === ''keyframe-effect''))'
    tags:
      Omits: 'library'
    witness: |
      0:01   new card #1 "X" owner "A" in hand
      0:01   new effect #2 of #1 "X" "t" controller "A" by ?
      0:01   new card #3 "Y" owner "A" in hand
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "X" hand "A"
      0:01     #3 "Y" hand "A"
      0:01     #2 effect of #1 "X" "t" controller "A"
      0:09   incomplete "end"
      *
  - id: effects-waiver-covers-emblem-text
    says: With `effects` waived, an emblem's text is not compared.
    file: snapshots.cjs
    replace: 'else yield* entryDifferences(entry, unmatched.get(id), state)'
    with: 'else yield* entryDifferences(waived.has(''effects'') && entry.emblem ? { ...entry, emblem: unmatched.get(id).text } : entry, unmatched.get(id), state)'
    tags:
      Partial: 'effects'
    witness: |
      0:01   new emblem #1 "t" owner "A" by ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 command "A" emblem "u"
      0:09   incomplete "end"
      *
  - id: stack-choice-amount-zero
    says: In a stack ability's entry, `amount 0` equals no amount.
    file: snapshots.cjs
    replace: '  const ownFields ='
    with: |2-
        if (entry.type === 'stack-ability') for (const c of [...written.choices, ...actual.choices]) if (c.amount === 0) c.amount = undefined
        const ownFields =
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   new ability #2 activated of #1 "X" "t" controller "A" in stack
      0:01   #2 target "B" amount 0
      0:01   "A" priority
      0:01     stack
      0:01       #2 activated of #1 "X" "t" controller "A" target "B"
      0:09   incomplete "end"
      *
  - id: stack-target-player-like-id
    says: 'Targets in a stack entry are compared as bare text, so the player "#1" equals the object #1.'
    file: snapshots.cjs
    replace: '(ref?.id ? { id: ref.id } : ref)'
    with: 'ref?.id ?? ref?.player'
    tags:
      Player2: '#1'
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   #1 "X" target #1 "X"
      0:01   "A" priority
      0:01     stack
      0:01       #1 "X" controller "A" target "#1"
      0:09   incomplete "end"
      *
  - id: transform-cuts-own-name
    says: '`transform` of a hidden card that became a copy cuts its own name, not the current one.'
    file: replay.cjs
    replace: |-
      faces(object.name)
        object.face
    with: |-
      faces(object.own && object.what === 'hidden' ? object.own.name : object.name)
        object.face
    witness: |
      0:01   new card #1 "F // K" owner "A" in battlefield types land
      0:01   new hidden #2 owner "A" in hand
      0:01   #2 play from hand types ?
      0:01   #2 become-copy #1 "F // K" by ?
      0:01   #2 "F // K" transform by ?
      0:09   incomplete "end"
      *
  - id: empty-back-is-no-face
    says: A name that ends with ` // ` has no back.
    file: zones.cjs
    replace: 'name.slice(cut + '' // ''.length) }'
    with: 'name.slice(cut + '' // ''.length) || undefined }'
    witness: |
      0:01   new card #1 "F // " owner "A" in battlefield types land
      0:01   #1 "F // " transform by ?
      0:09   incomplete "end"
      *
  - id: transform-twin-faces
    says: '`transform` tests for the back first, so a front that has the same name as the back turns into no face.'
    file: replay.cjs
    replace: 'object.face === undefined || object.face === front ?'
    with: 'object.face === undefined || (object.face === front && front !== back) ?'
    witness: |
      0:01   new card #1 "F // F" owner "A" in battlefield face "F" types land
      0:01   #1 "F // F" transform by ?
      0:09   incomplete "end"
      *
  - id: own-unknown-name-overwritten
    says: A second `become-copy` overwrites the kept name if that was `?`.
    file: replay.cjs
    replace: 'object.own ??= { name: object.name }'
    with: 'if (object.own?.name == null) object.own = { name: object.name }'
    witness: |
      0:01   new card #1 ? owner "A" in battlefield types land
      0:01   new card #2 "Y" owner "A" in battlefield types land
      0:01   new card #3 "Z" owner "A" in battlefield types land
      0:01   #1 become-copy #2 "Y" by ?
      0:01   #1 "Y" become-copy #3 "Z" by ?
      0:01   #1 "Z" move battlefield -> hand by ?
      0:09   incomplete "end"
      *
  - id: revived-loses-own-name
    says: A keyframe that brings back an object ended by `untracked` forgets its kept name.
    file: replay.cjs
    replace: |2-
        object.ended = true
        state.leaveStack
    with: |2-
        object.own = undefined
        object.ended = true
        state.leaveStack
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   new card #2 "Y" owner "A" in battlefield types land
      0:01   #1 "X" become-copy #2 "Y" by ?
      0:01   #1 "Y" untracked
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Y" battlefield "A" types land
      0:01     #2 "Y" battlefield "A" types land
      0:01   #1 "Y" move battlefield -> hand by ?
      0:09   incomplete "end"
      *
  - id: keyframe-zone-restores-name
    says: A keyframe that takes a copy off the battlefield restores its own name.
    file: replay.cjs
    replace: '  object.zone = entry.zone'
    with: |2-
        if (object.own && object.zone === 'battlefield' && entry.zone !== 'battlefield') object.name = object.own.name
        object.zone = entry.zone
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   new card #2 "Y" owner "A" in battlefield types land
      0:01   #1 "X" become-copy #2 "Y" by ?
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Y" graveyard "A"
      0:01     #2 "Y" battlefield "A" types land
      0:09   incomplete "end"
      *
  - id: goad-by-emblem-nobody
    says: A goad caused by an emblem adds nobody.
    file: replay.cjs
    replace: '  if (player !== undefined && !object.goaded'
    with: |2-
        if (state.objects.get(cause?.object)?.what === 'emblem') return
        if (player !== undefined && !object.goaded
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types creature pt 2/2
      0:01   new emblem #2 "t" owner "B" by ?
      0:01   #1 "X" goad by #2
      0:09   incomplete "end"
      *
  - id: goad-by-ability-copy-original-controller
    says: A goad caused by a copy of an ability adds the controller of the ability's source.
    file: replay.cjs
    replace: 'const player = cause?.player ??'
    with: |-
      const by = state.objects.get(cause?.object)
        const player = (by?.what === 'ability' && 'inheritsTargets' in by ? state.objects.get(by.source)?.controller : undefined) ?? cause?.player ??
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types creature pt 2/2
      0:01   new ability #2 triggered of #1 "X" "t" controller "A" in stack
      0:01   new copy #3 of #2 controller "B" in stack by ?
      0:01   #1 "X" goad by #3
      0:09   incomplete "end"
      *
  - id: control-ends-own-goad
    says: A change of control removes the goad of the new controller.
    file: replay.cjs
    replace: '(object.controller = s.player),'
    with: '((object.controller = s.player), (object.goaded = object.goaded.filter((p) => p !== s.player))),'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "X" goad by "B"
      0:01   #1 "X" control "B" by ?
      0:09   incomplete "end"
      *
  - id: companion-one-per-player
    says: A second companion of one player takes the mark from the first.
    file: replay.cjs
    replace: '=== object.id) object.companion = true'
    with: |-
      === object.id) {
          for (const other of state.live()) if (other.owner === object.owner) other.companion = undefined
          object.companion = true
        }
    witness: |
      0:01   new card #1 "X" owner "A" in outside "sideboard"
      0:01   new card #2 "Y" owner "A" in outside "sideboard"
      0:01   #1 "X" reveal by #1
      0:01   #2 "Y" reveal by #2
      0:09   incomplete "end"
      *
  - id: companion-needs-name
    says: A card with no known name does not become a companion.
    file: replay.cjs
    replace: 'state.turn === 0 &&'
    with: 'state.turn === 0 && object.name &&'
    witness: |
      0:01   new card #1 ? owner "A" in outside "sideboard"
      0:01   #1 reveal by #1
      0:09   incomplete "end"
      *
  - id: companion-not-after-keep
    says: A reveal makes no companion once anyone has kept a hand.
    file: replay.cjs
    replace: 'state.turn === 0 &&'
    with: 'state.turn === 0 && !s.parent.children.some((c) => c.type === ''keep'' && c.line < s.line) &&'
    witness: |
      0:01   "A" keep
      0:01   new card #1 "X" owner "A" in outside "sideboard"
      0:01   #1 "X" reveal by #1
      0:09   incomplete "end"
      *
  - id: shuffle-spares-tokens
    says: A shuffle ends only cards, and not a token or a copy in that library.
    file: replay.cjs
    replace: '(card.ended = true)'
    with: '(card.ended = card.what === ''card'' || card.what === ''hidden'')'
    witness: |
      0:01   new token #1 "X" owner "A" in battlefield types land by ?
      0:01   #1 "X" move battlefield -> library by ?
      0:01   "A" shuffle by ?
      0:09   incomplete "end"
      *
  - id: shuffle-spares-its-cause
    says: A shuffle does not end the card that causes it.
    file: replay.cjs
    replace: '(card.ended = true)'
    with: '(card.ended = card.id !== s.cause?.object)'
    witness: |
      0:01   new card #1 "X" owner "A" in graveyard
      0:01   #1 "X" move graveyard -> library by ?
      0:01   "A" shuffle by #1
      0:09   incomplete "end"
      *
  - id: copy-of-retargeted-copy
    says: A copy of a copy that was retargeted inherits its flag, and so keeps the targets on its first `target`.
    file: replay.cjs
    replace: 'inheritsTargets: true })'
    with: 'inheritsTargets: original?.inheritsTargets ?? true })'
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   #1 "X" target "A"
      0:01   new copy #2 of #1 "X" "X" owner "A" in stack by ?
      0:01   #2 "X" target "B"
      0:01   new copy #3 of #2 "X" "X" owner "A" in stack by ?
      0:01   #3 "X" target "A"
      0:01   "A" priority
      0:01     stack
      0:01       #3 "X" controller "A" target "A"
      0:01       #2 "X" controller "A" target "B"
      0:01       #1 "X" controller "A" target "A"
      0:09   incomplete "end"
      *
  - id: retarget-drops-chosen-objects
    says: A copy's first `target` also drops the inherited choices of an object.
    file: replay.cjs
    replace: 'choice.kind !== ''target'')'
    with: 'choice.kind !== ''target'' && choice.kind !== ''object'')'
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   #1 "X" choose object #1 "X"
      0:01   new copy #2 of #1 "X" "X" owner "A" in stack by ?
      0:01   #2 "X" target "B"
      0:01   "A" priority
      0:01     stack
      0:01       #2 "X" controller "A" object #1 "X" target "B"
      0:01       #1 "X" controller "A" object #1 "X"
      0:09   incomplete "end"
      *
  - id: copy-inherits-cost
    says: A copy on the stack inherits the original's cost.
    file: replay.cjs
    replace: 'inheritsTargets: true })'
    with: 'inheritsTargets: true, cost: original?.cost })'
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   #1 "X" cost {2} -> {1} by ?
      0:01   new copy #2 of #1 "X" "X" owner "A" in stack by ?
      0:01   #2 "X" cost {3} -> {2} by ?
      0:09   incomplete "end"
      *
  - id: pool-debt-per-line
    says: '`lose-mana` of more than the pool holds of one kind stops at that kind.'
    file: replay.cjs
    replace: '  ''lose-mana'': spend,'
    with: '  ''lose-mana'': (player, s) => s.mana.every((kind) => player.pool.get(kind) > 0 && (player.pool.add(kind, -1), true)),'
    tags:
      Partial: 'mana'
    witness: |
      0:01   "A" add {G} by ?
      0:01   "A" lose-mana {R}{G} by ?
      0:09   incomplete "end"
      *
  - id: unknown-types-drop-pt
    says: A change of types to `?` also removes the pt.
    file: replay.cjs
    replace: '(object.types = s.new),'
    with: '((object.types = s.new), s.new === ''?'' && (object.pt = undefined)),'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "X" types creature -> ? by ?
      0:09   incomplete "end"
      *
  - id: counters-annihilate
    says: Setting -1/-1 counters by the state-based rule also takes as many +1/+1 counters away.
    file: replay.cjs
    replace: 'object.counters.set(s.counter, s.new),'
    with: |-
      {
          if (s.counter === '-1/-1' && s.cause?.rule === 'sba') object.counters.add('+1/+1', s.new - s.old)
          object.counters.set(s.counter, s.new)
        },
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "X" counters "+1/+1" 0 -> 2 by ?
      0:01   #1 "X" counters "-1/-1" 0 -> 1 by ?
      0:01   #1 "X" counters "-1/-1" 1 -> 0 by rule:sba
      0:09   incomplete "end"
      *
  - id: keyframe-ends-outside-hidden
    says: A keyframe ends an unlisted hidden card outside the game.
    file: replay.cjs
    replace: '!isOutside(object.zone)) object.ended'
    with: '!(isOutside(object.zone) && object.what !== ''hidden'')) object.ended'
    witness: |
      0:01   new hidden #1 owner "A" in outside "sideboard"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   #1 move outside "sideboard" -> hand by ?
      0:09   incomplete "end"
      *
  - id: keyframe-zone-forgets-cost
    says: A keyframe that changes an object's zone forgets its cost.
    file: replay.cjs
    replace: '  object.zone = entry.zone'
    with: |2-
        if (object.zone !== entry.zone) object.cost = undefined
        object.zone = entry.zone
    witness: |
      0:01   new card #1 "X" owner "A" in hand
      0:01   #1 "X" cost {2} -> {1} by ?
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "X" graveyard "A"
      0:01   #1 "X" cost {3} -> {2} by ?
      0:09   incomplete "end"
      *
  - id: adventure-only-for-cards
    says: A copy of a spell that resolves into exile with its back face up gets no `adventure`.
    file: zones.cjs
    replace: 'return resolved &&'
    with: 'return resolved && object.what !== ''copy'' &&'
    witness: |
      0:01   new card #1 "F // K" owner "A" in hand
      0:01   new copy #2 of #1 "F // K" "F // K" owner "A" in exile by ?
      0:01   #2 "F // K" cast from exile face "K"
      0:01   #2 "F // K" move stack -> exile by rule:resolve
      0:09   incomplete "end"
      *
  - id: adventure-not-with-link
    says: A resolving spell that is exiled `with` an object gets no `adventure`.
    file: zones.cjs
    replace: 'return resolved &&'
    with: 'return resolved && !move.with &&'
    witness: |
      0:01   new card #1 "X" owner "A" in battlefield types land
      0:01   new card #2 "F // K" owner "A" in hand
      0:01   #2 "F // K" cast from hand face "K"
      0:01   #2 "F // K" move stack -> exile with #1 by rule:resolve
      0:09   incomplete "end"
      *
  - id: links-kept-on-same-zone
    says: A move from exile to exile does not end the links to the object.
    file: zones.cjs
    replace: 'if (!(from === ''stack'' && to === ''battlefield''))'
    with: 'if (!(from === ''stack'' && to === ''battlefield'') && !(from === ''exile'' && to === ''exile''))'
    witness: |
      0:01   new card #1 "X" owner "A" in exile
      0:01   new card #2 "Y" owner "A" in hand
      0:01   #2 "Y" move hand -> exile with #1 by ?
      0:01   #1 "X" move exile -> exile by ?
      0:09   incomplete "end"
      *
  - id: links-kept-on-play
    says: A card that is played from the library keeps the links to it, as `play` has its own path for libraries.
    file: zones.cjs
    replace: 'if (!(from === ''stack'' && to === ''battlefield''))'
    with: 'if (!(from === ''stack'' && to === ''battlefield'') && !(move.type === ''play'' && from === ''library''))'
    witness: |
      0:01   new card #1 "X" owner "A" in library top 1
      0:01   new card #2 "Y" owner "A" in hand
      0:01   #2 "Y" move hand -> exile with #1 by ?
      0:01   #1 "X" play from library types land
      0:09   incomplete "end"
      *
  - id: companion-kept-between-outside-zones
    says: A move between two zones outside the game keeps the companion mark.
    file: zones.cjs
    replace: '  object.companion = undefined'
    with: '  if (!(from?.startsWith(''outside:'') && to.startsWith(''outside:''))) object.companion = undefined'
    witness: |
      0:01   new card #1 "X" owner "A" in outside "sideboard"
      0:01   #1 "X" reveal by #1
      0:01   #1 "X" move outside "sideboard" -> outside "box" by ?
      0:09   incomplete "end"
      *
  - id: stack-to-stack-keeps-cost
    says: A move from the stack to the stack keeps the object's cost.
    file: zones.cjs
    replace: '    object.cost = undefined'
    with: '    if (from !== ''stack'') object.cost = undefined'
    witness: |
      0:01   new card #1 "X" owner "A" in stack
      0:01   #1 "X" cost {2} -> {1} by ?
      0:01   #1 "X" move stack -> stack by ?
      0:01   #1 "X" cost {3} -> {2} by ?
      0:09   incomplete "end"
      *
  - id: bottom-of-empty-is-top
    says: A card put on the bottom of an empty library is recorded as `top 1`.
    file: zones.cjs
    replace: 'object.position = { end: place, n: 1 }'
    with: 'object.position = { end: sizeBefore === 0 ? ''top'' : place, n: 1 }'
    witness: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 0
      0:01     player "B" life 20 poison 0 library 60
      0:01   new card #1 "X" owner "A" in hand
      0:01   #1 "X" move hand -> library bottom by ?
      0:09   incomplete "end"
      *
  - id: last-card-leaves-shifts-both-ends
    says: A card known as `bottom N` of a library of N counts as `top 1` when it leaves.
    file: zones.cjs
    replace: 'const left = object.position ??'
    with: |-
      const onTop = object.position?.end === 'bottom' && object.position.n === state.player(object.owner).library
        const left = (onTop ? { end: 'top', n: 1 } : object.position) ??
    witness: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 3
      0:01     player "B" life 20 poison 0 library 60
      0:01   new hidden #1 owner "A" in library bottom 3
      0:01   new hidden #2 owner "A" in library top 2
      0:01   #1 move library -> hand by ?
      0:09   incomplete "end"
      *
