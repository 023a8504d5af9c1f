about: By a model, after the derived cases were finished, from the spec and the example parser alone.
faults:
  # Reading: files and tags
  - id: surrogates-pass-as-utf8
    says: 'The decoder lets an encoded surrogate through, as decoders of WTF-8 and CESU-8 do.'
    file: games.cjs
    replace: '.decode(bytes)'
    with: '.decode(Buffer.from(bytes.toString(''latin1'').replace(/\xed[\xa0-\xbf][\x80-\xbf]/g, ''\xef\xbf\xbd''), ''latin1''))'
    witness: |
      0:01   "A" keep ; \xed\xa0\x80
      0:02   incomplete "end"
      *

  - id: replacement-character-means-bad-bytes
    says: 'Bad UTF-8 is found by looking for U+FFFD after decoding, so a real U+FFFD is refused.'
    file: games.cjs
    replace: 'const line = this.lines[this.number++]'
    with: "const line = this.lines[this.number++]\n    insist(!line.includes('\\ufffd'), 'not UTF-8')"
    witness: |
      0:01   "A" keep ; caf\xef\xbf\xbd
      0:02   incomplete "end"
      *

  - id: nfc-as-no-combining-marks
    says: 'Normalization is tested by refusing combining accents, even one that has no composed form.'
    file: games.cjs
    replace: 'line === line.normalize(''NFC'')'
    with: 'line === line.normalize(''NFC'') && !/[\u0300-\u036f]/.test(line)'
    witness: |
      0:01   "A" keep ; mean x\xcc\x84
      0:02   incomplete "end"
      *

  - id: c1-controls-refused
    says: 'The library''s test for control characters is used, which also refuses U+0080 to U+009F.'
    file: games.cjs
    replace: '/[\x00-\x1f\x7f]/'
    with: '/\p{Cc}/u'
    witness: |
      0:01   "A" keep ; it\xc2\x92s fine
      0:02   incomplete "end"
      *

  - id: escape-lines-unscanned
    says: 'An escape line is skipped before its characters are examined.'
    file: games.cjs
    replace: 'insist(!CONTROL_CHARACTER.test(line),'
    with: 'insist(line.startsWith(''%'') || !CONTROL_CHARACTER.test(line),'
    witness: |
      % recorder\x09reconnected
      0:02   incomplete "end"
      *

  - id: dot-stops-at-separator
    says: 'The pattern for a body line has a dot that does not match U+2028 or U+2029.'
    file: games.cjs
    replace: '(.*)$/s'
    with: '(.*)$/'
    witness: |
      0:01   "A" keep {one\xe2\x80\xa9two}
      0:02   incomplete "end"
      *

  - id: blank-run-between-games
    says: 'Any number of empty lines may stand between two games.'
    file: games.cjs
    replace: '      yield game'
    with: "      while (!last && !lines.done && lines.lines[lines.number] === '') lines.next()\n      yield game"
    witness: |
      0:01   incomplete "end"
      *


      [Mtgr "0.3.0"]
      [Event "Witness"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "A"]
      [Player2 "B"]
      [Result "*"]
      [Format "Legacy"]
      [Match "witness"]
      [Game "2"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 60
      0:00     player "B" life 20 poison 0 library 60
      0:02   incomplete "end"
      *

  - id: result-line-trimmed
    says: 'Spaces after the result are trimmed before the line is recognized.'
    file: games.cjs
    replace: "    const line = lines.next()\n    if (RESULTS.includes(line)) {"
    with: "    const raw = lines.next()\n    const line = RESULTS.includes(raw.trimEnd()) ? raw.trimEnd() : raw\n    if (RESULTS.includes(line)) {"
    witness: |
      0:01   incomplete "end"
      *\x20

  - id: indented-escape-line
    says: 'A line whose first character after spaces is `%` counts as an escape line.'
    file: games.cjs
    replace: 'line.startsWith(''%'')'
    with: 'line.trimStart().startsWith(''%'')'
    witness: |2
        % a note
      0:02   incomplete "end"
      *

  - id: escape-lines-not-counted
    says: 'Statements are numbered consecutively from the first, so problems after an escape line are reported too early.'
    file: games.cjs
    replace: 'bodyLines.push(lines.number)'
    with: 'bodyLines.push(bodyLines.length ? bodyLines.at(-1) + 1 : lines.number)'
    witness: |
      % reconnected
      0:01   "A" life 19 -> 18 by ?
      0:02   incomplete "end"
      *

  - id: tag-order-folds-case
    says: 'The other tags are put in order without regard to case.'
    file: games.cjs
    replace: 'name > lastOther'
    with: 'name.toLowerCase() > lastOther.toLowerCase()'
    tags: {"MTGO_Id": "1", "Match2": "x"}
    witness: |
      0:01   "A" keep
      0:02   incomplete "end"
      *

  - id: required-tag-may-repeat
    says: 'Repeats are sought only among the other tags, so one of the first twelve may stand again there.'
    file: games.cjs
    replace: 'insist(!Object.hasOwn(tags, name),'
    with: 'insist(!Object.keys(tags).slice(FIRST_TAGS.length).includes(name),'
    whole: true
    witness: |
      [Mtgr "0.3.0"]
      [Event "Witness"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "A"]
      [Player2 "B"]
      [Result "*"]
      [Format "Legacy"]
      [Match "witness"]
      [Game "1"]
      [Perspective "A"]
      [Site "again"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 60
      0:00     player "B" life 20 poison 0 library 60
      0:01   "A" keep
      0:02   incomplete "end"
      *

  - id: tag-cut-at-first-bracket
    says: 'A tag is cut at its first `]`, even one inside the value.'
    file: games.cjs
    replace: 'scanString(line, start[0].length)'
    with: 'scanString(line.slice(0, line.indexOf('']'')), start[0].length)'
    tags: {"Event": "League [week 2]"}
    witness: |
      0:01   "A" keep
      0:02   incomplete "end"
      *

  - id: any-patch-version
    says: 'Only the major and minor numbers of the version are compared.'
    file: games.cjs
    replace: 'value === VERSION,'
    with: '/^0\.3\.\d+$/.test(value),'
    tags: {"Mtgr": "0.3.1"}
    witness: |
      0:01   "A" keep
      0:02   incomplete "end"
      *

  - id: perspective-folds-case
    says: 'The Perspective tag is matched with the players without regard to case.'
    file: games.cjs
    replace: 'value === tags.Player1 || value === tags.Player2'
    with: '[tags.Player1, tags.Player2].some((player) => player.toLowerCase() === value.toLowerCase())'
    tags: {"Perspective": "b"}
    witness: |
      0:01   "A" keep
      0:02   incomplete "end"
      *

  - id: empty-tag-dropped
    says: 'A tag with an empty value is left out of the document.'
    file: games.cjs
    replace: 'tags[name] = value'
    with: 'if (value) tags[name] = value'
    tags: {"Site": ""}
    witness: |
      0:01   "A" keep
      0:02   incomplete "end"
      *

  # Reading: nesting and variations
  - id: close-takes-any-open-level
    says: 'A `)` is accepted if any deeper level was opened by a `(`, not only the next one.'
    file: games.cjs
    replace: 'const [closed] = levels.splice(depth + 1)'
    with: 'const closed = levels.splice(depth + 1).find((level) => level.opened)'
    witness: |
      0:01   "A" priority
      -     (
      -       stack
      -   )
      0:02   incomplete "end"
      *

  - id: variation-always-holds-events
    says: 'Below depth 0, a variation''s lines are read as events unless it stands in a turn, so one in a deck list is refused.'
    file: games.cjs
    replace: 'levels.push({ parent, hypothetical: true, opened: true })'
    with: 'levels.push({ parent: [''top'', ''turn''].includes(parent) ? parent : ''step'', hypothetical: true, opened: true })'
    witness: |
      - (
      -   deck "A"
      -     (
      -       main 4 "Opt"
      -     )
      - )
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:02   cleanup
      0:02     incomplete "end"
      *

  - id: closing-bracket-may-have-time
    says: 'The time of a `)` is not examined.'
    file: games.cjs
    replace: 'insist(timeless ? time === ''-'' : ms !== undefined,'
    with: 'insist(text === '')'' || (timeless ? time === ''-'' : ms !== undefined),'
    witness: |
      -   (
      -     "A" mulligan
      0:01   )
      0:02   incomplete "end"
      *

  - id: extension-keeps-block-open
    says: 'An extension does not close the deeper levels, so the lines after it can join the block before it.'
    file: games.cjs
    replace: 'const [closed] = levels.splice(depth + 1)'
    with: 'const [closed] = /^[A-Z]+_/.test(text) ? [] : levels.splice(depth + 1)'
    witness: |
      0:01 ACME_note "x"
      0:01   "A" keep
      0:02   incomplete "end"
      *

  - id: pass-has-children
    says: 'A `pass` opens a level as `priority` does, so a `stack` may stand under it.'
    file: games.cjs
    replace: 'if (hasChildren(fields.type)) levels.push({ parent: fields.type, hypothetical })'
    with: "const opens = fields.type === 'pass' ? 'priority' : fields.type\n  if (hasChildren(opens)) levels.push({ parent: opens, hypothetical })"
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" cast from hand
      0:01   "A" pass
      0:01     stack
      0:01       #1 "Bear" controller "A"
      0:02   incomplete "end"
      *

  - id: keyframe-inside-step
    says: 'A step''s children are read as those of the pregame, so a keyframe may stand in a step.'
    file: statements.cjs
    replace: 'step: withEnding(event),'
    with: 'step: withEnding((t) => maybeKeyframe(t) ?? event(t)),'
    witness: |
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   upkeep
      0:01     keyframe
      0:01       player "A" life 20 poison 0 library 60
      0:01       player "B" life 20 poison 0 library 60
      0:02   cleanup
      0:02     incomplete "end"
      *

  # Reading: tokens
  - id: seconds-as-float
    says: 'Seconds are read as a float, multiplied by 1000 and truncated, which loses a millisecond for some times.'
    file: values.cjs
    replace: '(Number(minutes) * 60 + Number(seconds)) * 1000 + Number(fraction.padEnd(3, ''0''))'
    with: 'Number(minutes) * 60000 + Math.trunc(Number(`${seconds}.${fraction}0`) * 1000)'
    witness: |
      0:01.001   "A" keep
      0:02   incomplete "end"
      *

  - id: point-without-fraction
    says: 'A time may end with a point and no digit.'
    file: values.cjs
    replace: '(\d{1,3})'
    with: '(\d{0,3})'
    witness: |
      0:01.   "A" keep
      0:02   incomplete "end"
      *

  - id: escapes-replaced-in-turn
    says: 'Escapes are decoded by one replacement after another, so an escaped backslash before `n` gives a line feed.'
    file: tokens.cjs
    replace: 'return [value, at + 1]'
    with: 'return [value.replaceAll(''\\n'', ''\n''), at + 1]'
    witness: |
      0:01   incomplete "lost C:\\new.log"
      0:02   incomplete "end"
      *

  - id: quote-after-backslash-never-closes
    says: 'A quote that follows any backslash is taken as escaped, even where that backslash is itself escaped.'
    file: tokens.cjs
    replace: 'if (text[at] === ''"'') return'
    with: 'if (text[at] === ''"'' && text[at - 1] !== ''\\'') return'
    witness: |
      0:01   incomplete "lost C:\\"
      0:02   incomplete "end"
      *

  - id: json-tab-escape
    says: 'Strings also take the escapes `\t` and `\r` of the host language.'
    file: tokens.cjs
    replace: '[''n'', ''\n'']]'
    with: '[''n'', ''\n''], [''t'', ''\t''], [''r'', ''\r'']]'
    witness: |
      0:01   incomplete "a\tb"
      0:02   incomplete "end"
      *

  - id: line-comment-trimmed-at-end
    says: 'A line comment loses its trailing white space.'
    file: tokens.cjs
    replace: 'text.slice(start + 1), text.length]'
    with: 'text.slice(start + 1).trimEnd(), text.length]'
    witness: |
      0:01   "A" keep ; fine\x20
      0:02   incomplete "end"
      *

  - id: brace-comment-greedy
    says: 'A brace comment runs to the last `}` of the line, even one in the line comment.'
    file: tokens.cjs
    replace: 'text.indexOf(''}'', start)'
    with: 'text.lastIndexOf(''}'')'
    witness: |
      0:01   "A" keep {risky} ; no {G} source
      0:02   incomplete "end"
      *

  - id: mana-test-unanchored
    says: 'A token is taken for mana if it holds a mana symbol anywhere, so a comment that ends in one is refused.'
    file: tokens.cjs
    replace: '/^(\{[WUBRGCSP0-9/]+\})+$/'
    with: '/(\{[WUBRGCSP0-9/]+\})+$/'
    witness: |
      0:01   "A" keep {needs{G}
      0:02   incomplete "end"
      *

  - id: comment-touches-string
    says: 'A `;` straight after a closing quote or brace starts a comment without the space.'
    file: tokens.cjs
    replace: 'if (text[end] !== '' '') throw'
    with: "if (text[end] === ';') {\n      at = end\n      continue\n    }\n    if (text[end] !== ' ') throw"
    witness: |
      0:01   incomplete "gap"; why
      0:02   incomplete "end"
      *

  - id: quoted-question-mark-unknown
    says: 'The string "?" is taken for an unknown name, as the bare `?` is.'
    file: values.cjs
    replace: '(t.maybeWord(''?'') ? undefined : t.string())'
    with: '(t.maybeWord(''?'') ? undefined : [t.string()].find((text) => text !== ''?''))'
    witness: |
      0:01   new card #1 "?" owner "A" in hand
      0:02   incomplete "end"
      *

  - id: plus-sign-accepted
    says: 'A signed number may start with `+`, as the library''s integer parser allows.'
    file: values.cjs
    replace: 'const SINT = /^-?'
    with: 'const SINT = /^[-+]?'
    witness: |
      0:01   "A" life 20 -> +23 by ?
      0:02   incomplete "end"
      *

  - id: toughness-unsigned
    says: 'Only power may be negative.'
    file: values.cjs
    replace: '\/-?(0|[1-9]\d*)$/'
    with: '\/(0|[1-9]\d*)$/'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" pt 2/2 -> -1/-1 by ?
      0:02   incomplete "end"
      *

  - id: cost-split-by-character
    says: 'A cost is cut into symbols one character at a time, so a generic amount of 10 becomes two.'
    file: values.cjs
    replace: 'unbraced(t.match(COST, ''a cost'')).split(''}{'')'
    with: 't.match(COST, ''a cost'').match(/[^{}]/g)'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" cast from hand
      0:01   #1 "Bear" cost {10}{G} -> {9}{G} by ?
      0:02   incomplete "end"
      *

  - id: source-range-slip
    says: 'The class for a source ID has `.-_` as a range, which lets in `/`, `:` and others.'
    file: values.cjs
    replace: '[A-Za-z0-9._-]+'
    with: '[A-Za-z0-9.-_-]+'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand src scry:dom/60
      0:02   incomplete "end"
      *

  - id: phyrexian-after-any-half
    says: 'The Phyrexian form takes the same first half as a hybrid, so `{2/P}` and `{C/P}` pass.'
    file: values.cjs
    replace: '[WUBRG2C]\/[WUBRG]|[WUBRG]\/P|'
    with: '[WUBRG2C]\/[WUBRGP]|'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" cast from hand
      0:01   #1 "Bear" choose symbol {C/P} life
      0:02   incomplete "end"
      *

  - id: type-may-repeat
    says: 'The order of card types is not strict, so a type may stand twice.'
    file: values.cjs
    replace: 'CARD_TYPES.filter((type) => t.maybeWord(type))'
    with: 'CARD_TYPES.flatMap((type) => t.clauses(type, () => type))'
    witness: |
      0:01   new card #1 "Forest" owner "A" in battlefield types land land
      0:02   incomplete "end"
      *

  # Reading: statements
  - id: replacement-without-cause
    says: '`replacement` is read as a clause of its own, with or without `by`.'
    file: values.cjs
    replace: 'return { ...caused, ...notes(t) }'
    with: 'return { ...(caused ?? { replacements: t.clauses(''replacement'', id) }), ...notes(t) }'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" cast from hand replacement #1
      0:02   incomplete "end"
      *

  - id: nth-starts-with-two-to-nine
    says: 'The count after `top` must start with a digit from 2 to 9, so 10 to 19 are refused.'
    file: events.cjs
    replace: '/^([2-9]|[1-9]\d+)$/'
    with: '/^[2-9]\d*$/'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" move hand -> library top 12 by ?
      0:02   incomplete "end"
      *

  - id: face-and-fused-together
    says: '`face` and `fused` are two optional clauses, not alternatives.'
    file: events.cjs
    replace: '(t.maybeWord(''fused'') ? { fused: true } : { face: t.clause(''face'', v.string) })'
    with: '({ face: t.clause(''face'', v.string), fused: t.flag(''fused'') })'
    witness: |
      0:01   new card #1 "Fire // Ice" owner "A" in hand
      0:01   #1 "Fire // Ice" cast from hand face "Fire" fused
      0:02   incomplete "end"
      *

  - id: zero-amount-omitted
    says: 'A target''s amount of 0 is left out of the JSON, as an unset integer would be.'
    file: events.cjs
    replace: 'amount: t.clause(''amount'', v.int) }'
    with: 'amount: t.clause(''amount'', v.int) || undefined }'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" cast from hand
      0:01   #1 "Bear" target "B" amount 0
      0:02   incomplete "end"
      *

  - id: from-only-after-in-stack
    says: 'An ability''s `from` clause is read only after `in stack`.'
    file: events.cjs
    replace: 'effect: t.clause(''from'', v.id),'
    with: 'effect: t.tokens[t.at - 1].value === ''stack'' ? t.clause(''from'', v.id) : undefined,'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new effect #2 of #1 "Bear" ? controller "A" by #1
      0:01   new ability #3 mana of #1 "Bear" ? controller "A" from #2
      0:02   incomplete "end"
      *

  - id: token-takes-print
    says: 'A token is read with a card''s clauses, so it may have `print`.'
    file: events.cjs
    replace: '...owned(t), ...entering(t), src: sources(t) }),'
    with: '...owned(t), ...entering(t), print: t.clause(''print'', v.printing), src: sources(t) }),'
    witness: |
      0:01   new token #1 "Food" owner "A" in battlefield types artifact print "TELD" "15" by ?
      0:02   incomplete "end"
      *

  - id: entry-kind-ignores-quotes
    says: 'The second token of a stack entry is compared with the ability kinds even where it is a quoted name.'
    file: statements.cjs
    replace: 'v.ABILITY_KINDS.includes(t.peek(''word'', 1))'
    with: 'v.ABILITY_KINDS.includes(t.tokens[t.at + 1]?.value)'
    witness: |
      0:01   new card #1 "mana" owner "A" in hand
      0:01   #1 "mana" cast from hand
      0:01   "A" priority
      0:01     stack
      0:01       #1 "mana" controller "A"
      0:02   incomplete "end"
      *

  # Checks: the game as a whole
  - id: times-compared-in-seconds
    says: 'Times are compared in whole seconds.'
    file: validate.cjs
    replace: 's.ms < latest'
    with: 'Math.floor(s.ms / 1000) < Math.floor(latest / 1000)'
    witness: |
      0:00.900   "A" keep
      0:00.100   "B" keep
      0:02   incomplete "end"
      *

  - id: time-restarts-after-incomplete
    says: 'The line after an `incomplete` may have an earlier time.'
    file: validate.cjs
    replace: 'latest = s.ms'
    with: 'latest = s.type === ''incomplete'' ? 0 : s.ms'
    witness: |
      0:05   incomplete "gap"
      0:01   "A" keep
      0:02   incomplete "end"
      *

  - id: sections-only-first-two
    says: 'Only the first two lines of depth 0 are examined, so a second `pregame` or a late `deck` passes.'
    file: validate.cjs
    replace: 'of top.entries()'
    with: 'of top.slice(0, 2).entries()'
    witness: |
      0:01 deck "B" unknown
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:02   cleanup
      0:02     incomplete "end"
      *

  - id: gap-allows-same-turn
    says: 'After an `incomplete`, a turn may repeat the last number.'
    file: validate.cjs
    replace: 's.number <= turn'
    with: 's.number < turn'
    witness: |
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   upkeep
      0:01     incomplete "gap"
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:02   cleanup
      0:02     incomplete "end"
      *

  - id: keyframe-closes-turn-gap
    says: 'A keyframe clears the mark that lets the next turn number jump, as it clears the suspension.'
    file: validate.cjs
    replace: 'if (s.type === ''incomplete'') gap = true'
    with: "if (s.type === 'incomplete') gap = true\n    if (s.type === 'keyframe') gap = false"
    witness: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01 turn 4 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:02   cleanup
      0:02     incomplete "end"
      *

  - id: waiver-word-may-repeat
    says: 'A word may stand twice running in Omits or Partial.'
    file: validate.cjs
    replace: 'inOrder.join('' '') !== tags[name]'
    with: 'inOrder.join('' '') !== waiverWords(tags, name).filter((word, at, all) => word !== all[at - 1]).join('' '')'
    tags: {"Partial": "damage damage"}
    witness: |
      0:01   "A" keep
      0:02   incomplete "end"
      *

  - id: partial-only-without-omits
    says: 'The waived words come from Partial only where there is no Omits tag.'
    file: validate.cjs
    replace: '[...waiverWords(tags, ''Omits''), ...waiverWords(tags, ''Partial'')]'
    with: 'waiverWords(tags, tags.Omits ? ''Omits'' : ''Partial'')'
    tags: {"Omits": "costs", "Partial": "mana"}
    witness: |
      0:01   "A" pay {G} by ?
      0:02   incomplete "end"
      *

  - id: result-from-perspective
    says: '`1-0` is taken as a win for the Perspective player.'
    file: validate.cjs
    replace: 'ending.player === tags.Player1'
    with: 'ending.player === tags.Perspective'
    tags: {"Result": "1-0", "Perspective": "B"}
    witness: |
      0:01   "B" concede
      1-0

  - id: star-agrees-with-any-ending
    says: 'A Result tag of `*` is not compared with the ending line.'
    file: validate.cjs
    replace: '} else if (resultOf(ending, tags) !== tags.Result) {'
    with: '} else if (tags.Result !== ''*'' && resultOf(ending, tags) !== tags.Result) {'
    witness: |
      0:01   "B" concede
      *

  - id: incomplete-after-ending
    says: 'An `incomplete` may follow the line that ends the game.'
    file: validate.cjs
    replace: 'if (ending && s.type !== ''extension'')'
    with: 'if (ending && s.type !== ''extension'' && s.type !== ''incomplete'')'
    tags: {"Result": "1-0"}
    witness: |
      0:01   "B" concede
      0:01   incomplete "log closed"
      1-0

  - id: unfinished-only-with-star
    says: 'A game with no ending line must end with `incomplete` only if its result is `*`.'
    file: validate.cjs
    replace: 'if (statements.at(-1)?.type !== ''incomplete'')'
    with: 'if (result === ''*'' && statements.at(-1)?.type !== ''incomplete'')'
    tags: {"Result": "0-1"}
    witness: |
      0:01   "A" keep
      0-1

  - id: one-bracket-closes-all
    says: 'Being in a variation is a flag, so one `)` settles every `(` before it.'
    file: validate.cjs
    replace: 'open.pop()'
    with: 'open.length = 0'
    witness: |
      -   (
      -     "A" mulligan
      0:01   "A" keep
      -   (
      -     "B" mulligan
      -   )
      0:02   incomplete "end"
      *

  - id: suspension-covers-identify
    says: 'Check 15 is suspended with those that depend on the state.'
    file: validate.cjs
    replace: 'for (const [check, message] of found) yield'
    with: 'for (const [check, message] of found.filter(([check]) => !suspended || check !== 15)) yield'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   incomplete "gap"
      0:01   #1 "Bear" identify "Opt"
      0:02   incomplete "end"
      *

  # Checks: what a line names
  - id: attacking-target-not-a-reference
    says: 'The object after `attacking` is not checked as a reference.'
    file: references.cjs
    replace: 's.attacker, s.attacking, ...chosen'
    with: 's.attacker, ...chosen'
    witness: |
      0:01   new token #1 "Cat" owner "A" in battlefield tapped attacking #7 "Jace" types creature pt 1/1 by ?
      0:02   incomplete "end"
      *

  - id: only-first-choice-checked
    says: 'Only the first choice of a stack entry has its reference checked.'
    file: references.cjs
    replace: '(s.choices ?? [])'
    with: '(s.choices ?? []).slice(0, 1)'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Blaze" owner "A" in hand
      0:01   #2 "Blaze" cast from hand
      0:01   #2 "Blaze" choose x 2
      0:01   #2 "Blaze" target #1 "Bear"
      0:01   "A" priority
      0:01     stack
      0:01       #2 "Blaze" controller "A" x 2 target #1 "Wolf"
      0:02   incomplete "end"
      *

  - id: from-effect-may-have-ended
    says: 'The effect that an ability comes from may have ended, as a cause may.'
    file: references.cjs
    replace: 'object.ended && !isEntry(s)'
    with: 'object.ended && !isEntry(s) && id !== s.effect'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new effect #2 of #1 "Bear" ? controller "A" by #1
      0:01   #2 cease by rule:duration
      0:01   new ability #3 triggered of #1 "Bear" ? controller "A" in stack from #2
      0:02   incomplete "end"
      *

  - id: player-unchecked-beside-object
    says: 'The `player` field is checked only in lines that have no object, so `control`, `look` and `end-goad` may name a stranger.'
    file: references.cjs
    replace: 's.player === undefined || s.type === ''keyframe-object'''
    with: 's.player === undefined || s.object'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" look "C" by ?
      0:02   incomplete "end"
      *

  - id: counter-case-first-letter
    says: 'Only the first character of a counter''s name is tested for upper case.'
    file: references.cjs
    replace: 'name !== name.toLowerCase()'
    with: 'name.charAt(0) !== name.charAt(0).toLowerCase()'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" counters "first Strike" 0 -> 1 by ?
      0:02   incomplete "end"
      *

  - id: poison-counter-on-object
    says: 'The name `poison` is refused only for a player''s counters.'
    file: references.cjs
    replace: 'if (name === ''poison'')'
    with: 'if (name === ''poison'' && !s.object)'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" counters "poison" 0 -> 1 by ?
      0:02   incomplete "end"
      *

  - id: ended-id-may-be-reused
    says: 'A `new` line may take the ID of an object that has ended.'
    file: references.cjs
    replace: 'idNumber(s.id) !== next)'
    with: 'idNumber(s.id) !== next && !state.objects.get(s.id)?.ended)'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" untracked
      0:01   new hidden #1 owner "A" in hand
      0:02   incomplete "end"
      *

  - id: front-name-accepted
    says: 'A reference may carry the front of a two-part name alone.'
    file: references.cjs
    replace: '&& name !== current)'
    with: '&& name !== current && name !== current?.split('' // '')[0])'
    witness: |
      0:01   new card #1 "Fire // Ice" owner "A" in hand
      0:01   #1 "Fire" reveal by ?
      0:02   incomplete "end"
      *

  - id: names-of-ended-unchecked
    says: 'A reference to an object that has ended does not have its name checked.'
    file: references.cjs
    replace: 'state.objects.has(id) && name'
    with: 'state.objects.has(id) && !state.objects.get(id).ended && name'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new ability #2 triggered of #1 "Bear" ? controller "A" in stack
      0:01   #1 "Bear" cease by rule:sba
      0:01   "A" priority
      0:01     stack
      0:01       #2 triggered of #1 "Wolf" ? controller "A"
      0:02   incomplete "end"
      *

  - id: hidden-card-has-no-face
    says: 'A `face` is refused for any object without a name, a hidden card too.'
    file: references.cjs
    replace: '?.name === null'
    with: '?.name == null'
    witness: |
      0:01   new hidden #1 owner "A" in hand
      0:01   #1 cast from hand face "Ice"
      0:02   incomplete "end"
      *

  - id: cast-takes-cost-cause
    says: 'A `cost:` cause counts as an object, so `cast` takes it.'
    file: references.cjs
    replace: 'cast: (cause) => ''object'' in cause,'
    with: 'cast: (cause) => ''object'' in cause || ''cost'' in cause,'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" cast from hand by cost:#1
      0:02   incomplete "end"
      *

  - id: unknown-cause-always-allowed
    says: '`by ?` is treated as no cause where none is needed.'
    file: references.cjs
    replace: 'if (!needed && !MAY_HAVE_A_CAUSE[type]?.(cause))'
    with: 'if (!needed && !cause.unknown && !MAY_HAVE_A_CAUSE[type]?.(cause))'
    witness: |
      0:01   "A" keep by ?
      0:02   incomplete "end"
      *

  - id: new-object-causes-itself
    says: 'A `new` line''s object exists before its cause is checked, so it may be its own cause.'
    file: references.cjs
    replace: '!isHypothetical(id) && !state.objects.has(id))'
    with: '!isHypothetical(id) && id !== s.id && !state.objects.has(id))'
    witness: |
      0:01   new token #1 "Food" owner "A" in battlefield types artifact by #1
      0:02   incomplete "end"
      *

  - id: identify-again-after-unknown
    says: 'A hidden card that was identified as `?` may be identified again.'
    file: references.cjs
    replace: 'object.name !== undefined)) yield'
    with: 'object.name != null)) yield'
    witness: |
      0:01   new hidden #1 owner "B" in hand
      0:01   #1 identify ?
      0:01   #1 identify "Opt"
      0:02   incomplete "end"
      *

  - id: first-replacement-only
    says: 'Only the first `replacement` is tested for a hypothetical ID.'
    file: references.cjs
    replace: '...(s.replacements ?? [])]'
    with: 's.replacements?.[0] ?? '''']'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" tap by ? replacement #1 replacement #h1
      0:02   incomplete "end"
      *

  - id: copy-needs-no-types
    says: 'A copy made on the battlefield is not asked for `types`.'
    file: references.cjs
    replace: '''new-token'', ''new-copy'', ''keyframe-object'']'
    with: '''new-token'', ''keyframe-object'']'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new copy #2 of #1 "Bear" "Bear" owner "A" in battlefield by #1
      0:02   incomplete "end"
      *

  - id: unknown-types-forbid-pt
    says: 'Types of `?` count as not including `creature`, so a `pt` beside them is refused.'
    file: references.cjs
    replace: 's.types !== ''?'' && s.types.includes'
    with: 's.types.includes'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types ? pt 2/2
      0:02   incomplete "end"
      *

  # Checks: continuity and snapshots
  - id: outside-zones-all-alike
    says: 'Zones outside the game are compared without their labels.'
    file: continuity.cjs
    replace: 's.from !== object.zone'
    with: 's.from.split('':'')[0] !== object.zone?.split('':'')[0]'
    witness: |
      0:01   new card #1 "Opt" owner "A" in outside "sideboard"
      0:01   #1 "Opt" move outside "collection" -> hand by ?
      0:02   incomplete "end"
      *

  - id: top-card-from-either-end
    says: 'A card at position 1 from the bottom is also taken for the top card.'
    file: continuity.cjs
    replace: 'position?.end === ''top'' && position.n === 1'
    with: 'position?.n === 1'
    witness: |
      0:01   new card #1 "Opt" owner "A" in library bottom 1
      0:01   new hidden #2 owner "A" in library
      0:01   #2 move library -> hand as draw by rule:draw
      0:02   incomplete "end"
      *

  - id: library-waiver-covers-depth
    says: 'Waiving `library` also turns off check 19.'
    file: continuity.cjs
    replace: 'if (s.to === ''library'' && s.nth) {'
    with: 'if (s.to === ''library'' && s.nth && !waived.has(''library'')) {'
    tags: {"Omits": "library"}
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" move hand -> library top 61 by ?
      0:02   incomplete "end"
      *

  - id: depth-counts-the-mover
    says: 'A card that moves within a library counts among the other cards there.'
    file: continuity.cjs
    replace: ' - (object.zone === ''library'' ? 1 : 0)'
    with: ''
    witness: |
      0:01   new card #1 "Opt" owner "A" in library top 1
      0:01   #1 "Opt" move library -> library top 60 by ?
      0:02   incomplete "end"
      *

  - id: fizzle-anywhere-on-stack
    says: '`fizzle` is checked as `countered` is, so it may name an object under the top.'
    file: continuity.cjs
    replace: 'fizzle: topOfStack,'
    with: 'fizzle: (s, object, context) => OBJECT_CHECKS.countered(s, object, context),'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" cast from hand
      0:01   new ability #2 triggered of #1 "Bear" ? controller "A" in stack
      0:01   #1 "Bear" fizzle
      0:02   incomplete "end"
      *

  - id: unknown-pt-matches-any
    says: 'A current pt of `?` lets any old value pass, as unknown types do.'
    file: continuity.cjs
    replace: 'pt: (s, object) => (s.old === ''?'' ?'
    with: 'pt: (s, object) => (s.old === ''?'' || object.pt === ''?'' ?'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" pt 2/2 -> ? by ?
      0:01   #1 "Bear" pt 3/3 -> 4/4 by ?
      0:02   incomplete "end"
      *

  - id: costs-waiver-covers-old-cost
    says: 'Waiving `costs` turns off the check of a cost''s old value.'
    file: continuity.cjs
    replace: 'cost: (s, object) => (object.cost === undefined ?'
    with: 'cost: (s, object, { waived }) => (object.cost === undefined || waived.has(''costs'') ?'
    tags: {"Partial": "costs"}
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" cast from hand
      0:01   #1 "Bear" cost {1}{G} -> {G} by ?
      0:01   #1 "Bear" cost {1}{G} -> {2}{G} by ?
      0:02   incomplete "end"
      *

  - id: colorless-paid-by-any-mana
    says: '`{C}` is taken for generic mana, so any mana in the pool pays it.'
    file: continuity.cjs
    replace: 'player.pool.get(name) < count))'
    with: '(name === ''C'' ? player.pool.list().reduce((sum, mana) => sum + mana.count, 0) : player.pool.get(name)) < count))'
    witness: |
      0:01   "A" add {G} by ?
      0:01   "A" pay {C} by ?
      0:02   incomplete "end"
      *

  - id: priority-waiver-covers-stack
    says: 'Waiving `priority` lets a `priority` line go without its `stack` block.'
    file: continuity.cjs
    replace: "  *priority(s, { state }) {\n    if ("
    with: "  *priority(s, { state, waived }) {\n    if (!waived.has('priority') && "
    tags: {"Partial": "priority"}
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" cast from hand
      0:01   "A" priority
      0:02   incomplete "end"
      *

  - id: stack-choices-in-any-order
    says: 'The choices of a stack entry are compared as an unordered collection.'
    file: snapshots.cjs
    replace: 'target: bare(choice.target) }))'
    with: 'target: bare(choice.target) })).map((choice) => JSON.stringify(choice)).sort()'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" cast from hand
      0:01   #1 "Bear" target "A"
      0:01   #1 "Bear" target "B"
      0:01   "A" priority
      0:01     stack
      0:01       #1 "Bear" controller "A" target "B" target "A"
      0:02   incomplete "end"
      *

  - id: chosen-object-compared-by-name
    says: 'An object chosen with `choose object` is compared with its name at the time, though targets are compared by ID.'
    file: snapshots.cjs
    replace: 'object: bare(choice.object),'
    with: 'object: choice.object,'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   new hidden #2 owner "A" in hand
      0:01   #1 "Bear" cast from hand
      0:01   #1 "Bear" choose object #2
      0:01   #2 identify "Opt"
      0:01   "A" priority
      0:01     stack
      0:01       #1 "Bear" controller "A" object #2 "Opt"
      0:02   incomplete "end"
      *

  - id: unknown-text-matches-any
    says: 'An entry''s text of `?` matches any text.'
    file: snapshots.cjs
    replace: 'if (same(written[field], actual[field])) continue'
    with: 'if (same(written[field], actual[field]) || (field === ''text'' && written.text === undefined)) continue'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new ability #2 triggered of #1 "Bear" "Draw a card." controller "A" in stack
      0:01   "A" priority
      0:01     stack
      0:01       #2 triggered of #1 "Bear" ? controller "A"
      0:02   incomplete "end"
      *

  - id: counters-compared-one-way
    says: 'Only the counters that an entry writes are compared, so one that it leaves out is missed.'
    file: snapshots.cjs
    replace: '!same(new Counts(entry.counters).list(), counters.list())'
    with: 'entry.counters.some(({ name, count }) => counters.get(name) !== count)'
    witness: |
      0:01   "B" counters "energy" 0 -> 2 by ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:02   incomplete "end"
      *

  - id: library-waiver-covers-size
    says: 'Waiving `library` also leaves a player''s library size out of the comparison.'
    file: snapshots.cjs
    replace: '[''life'', ''poison'', ''library'']'
    with: 'waived.has(''library'') ? [''life'', ''poison''] : [''life'', ''poison'', ''library'']'
    tags: {"Partial": "library"}
    witness: |
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 59
      0:01     player "B" life 20 poison 0 library 60
      0:02   incomplete "end"
      *

  - id: effects-ordered-apart
    says: 'Effect entries are left out of the test of rising ID order.'
    file: snapshots.cjs
    replace: 'if (idNumber(id) <= previous) yield'
    with: 'if (entry.type !== ''keyframe-effect'' && idNumber(id) <= previous) yield'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   new effect #2 of #1 "Bear" ? controller "A" by #1
      0:01   new hidden #3 owner "B" in hand
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Bear" hand "A"
      0:01     #3 hand "B"
      0:01     #2 effect of #1 "Bear" ? controller "A"
      0:02   incomplete "end"
      *

  # Replay: objects
  - id: entering-tapped-lost-for-tokens
    says: 'A new token does not take `tapped` from its line.'
    file: replay.cjs
    replace: '{ what: ''token'', name: s.name ?? null }'
    with: '{ what: ''token'', name: s.name ?? null, tapped: undefined }'
    witness: |
      0:01   new token #1 "Treasure" owner "A" in battlefield tapped types artifact by ?
      0:02   incomplete "end"
      *

  - id: attacking-implies-tapped
    says: 'An object that is made attacking is also made tapped.'
    file: replay.cjs
    replace: 'tapped: s.tapped,'
    with: 'tapped: s.tapped ?? (s.attacking && true),'
    witness: |
      0:01   new token #1 "Cat" owner "A" in battlefield attacking "B" types creature pt 1/1 by ?
      0:02   incomplete "end"
      *

  - id: copy-shares-choice-list
    says: 'A copy shares the original''s list of choices, so a later choice for one shows on both.'
    file: replay.cjs
    replace: '[...(original?.choices ?? [])]'
    with: 'original?.choices ?? []'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" cast from hand
      0:01   new copy #2 of #1 "Bear" "Bear" owner "A" in stack by ?
      0:01   #2 "Bear" choose color red
      0:01   "A" priority
      0:01     stack
      0:01       #2 "Bear" controller "A" color red
      0:01       #1 "Bear" controller "A"
      0:02   incomplete "end"
      *

  - id: copy-takes-original-name
    says: 'A copy named `?` falls back on the original''s name.'
    file: replay.cjs
    replace: '{ what: ''copy'', name: s.name ?? null,'
    with: '{ what: ''copy'', name: s.name ?? original?.name ?? null,'
    witness: |
      0:01   new card #1 "Bear" owner "A" in graveyard
      0:01   new copy #2 of #1 "Bear" ? owner "A" in exile by ?
      0:02   incomplete "end"
      *

  - id: ability-copy-source-is-original
    says: 'The source of an ability''s copy is the copied ability, not that ability''s source.'
    file: replay.cjs
    replace: 'zone: ''stack'', kind, source, text,'
    with: 'zone: ''stack'', kind, source: s.of.id, text,'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new ability #2 activated of #1 "Bear" ? controller "A" in stack
      0:01   new copy #3 of #2 controller "A" in stack by #1
      0:01   "A" priority
      0:01     stack
      0:01       #3 activated of #1 "Bear" ? controller "A"
      0:01       #2 activated of #1 "Bear" ? controller "A"
      0:02   incomplete "end"
      *

  - id: stack-by-ability-kind
    says: 'Every ability but a mana ability goes on the stack, whatever its line says.'
    file: replay.cjs
    replace: 'zone: s.in_stack && ''stack'''
    with: 'zone: s.kind === ''mana'' ? undefined : ''stack'''
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new ability #2 triggered of #1 "Bear" ? controller "A"
      0:02   incomplete "end"
      *

  - id: choose-ends-retargeting
    says: 'A `choose` line clears a copy''s mark too, so its first `target` then keeps the inherited targets.'
    file: replay.cjs
    replace: 'choose: (object, s) => object.choices.push(s.choice),'
    with: 'choose: (object, s) => ((object.inheritsTargets = false), object.choices.push(s.choice)),'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" cast from hand
      0:01   #1 "Bear" target "A"
      0:01   new copy #2 of #1 "Bear" "Bear" owner "A" in stack by ?
      0:01   #2 "Bear" choose color red
      0:01   #2 "Bear" target "B"
      0:01   "A" priority
      0:01     stack
      0:01       #2 "Bear" controller "A" color red target "B"
      0:01       #1 "Bear" controller "A" target "A"
      0:02   incomplete "end"
      *

  - id: same-target-added-once
    says: 'A target that the object already has is not added again.'
    file: replay.cjs
    replace: '  object.choices.push({ kind: ''target'','
    with: "  if (object.choices.some((choice) => JSON.stringify(choice.target) === JSON.stringify(s.target))) return\n  object.choices.push({ kind: 'target',"
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   #1 "Bear" cast from hand
      0:01   #1 "Bear" target "B"
      0:01   #1 "Bear" target "B"
      0:01   "A" priority
      0:01     stack
      0:01       #1 "Bear" controller "A" target "B" target "B"
      0:02   incomplete "end"
      *

  - id: transform-any-other-face-to-back
    says: '`transform` turns every face but the back into the back, even one that is not the front.'
    file: replay.cjs
    replace: 'object.face === undefined || object.face === front ? back : undefined'
    with: 'object.face === back ? undefined : back'
    witness: |
      0:01   new card #1 "Day // Night" owner "A" in battlefield face "Dusk" types land
      0:01   #1 "Day // Night" transform by ?
      0:02   incomplete "end"
      *

  - id: transform-by-own-name
    says: '`transform` cuts the object''s own name, not the name that it has copied.'
    file: replay.cjs
    replace: 'faces(object.name)'
    with: 'faces((object.own ?? object).name)'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Day // Night" owner "A" in battlefield types land
      0:01   #1 "Bear" become-copy #2 "Day // Night" by ?
      0:01   #1 "Day // Night" transform by ?
      0:02   incomplete "end"
      *

  - id: back-is-second-part
    says: 'A name is split at every ` // `, and the back is the second part alone.'
    file: zones.cjs
    replace: 'name.slice(cut + '' // ''.length)'
    with: 'name.split('' // '')[1]'
    witness: |
      0:01   new card #1 "Who // What // When" owner "A" in battlefield types land
      0:01   #1 "Who // What // When" transform by ?
      0:02   incomplete "end"
      *

  - id: own-name-unknown-not-kept
    says: 'An own name of `?` counts as nothing kept aside, so a second `become-copy` keeps the first copied name.'
    file: replay.cjs
    replace: 'object.own ??= { name: object.name }'
    with: 'if (!object.own?.name) object.own = { name: object.name }'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Forest" owner "A" in battlefield types land
      0:01   new card #3 ? owner "A" in battlefield types ?
      0:01   #3 become-copy #1 "Bear" by ?
      0:01   #3 "Bear" become-copy #2 "Forest" by ?
      0:01   #3 "Forest" move battlefield -> graveyard by ?
      0:02   incomplete "end"
      *

  - id: become-copy-takes-face
    says: '`become-copy` also takes the other object''s face.'
    file: replay.cjs
    replace: '  object.name = state.objects.get(s.of.id)?.name'
    with: "  object.name = state.objects.get(s.of.id)?.name\n  object.face = state.objects.get(s.of.id)?.face"
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Day // Night" owner "A" in battlefield face "Night" types land
      0:01   #1 "Bear" become-copy #2 "Day // Night" by ?
      0:02   incomplete "end"
      *

  - id: goad-by-owner
    says: '`goad` adds the owner of the object that causes it, not the controller.'
    file: replay.cjs
    replace: 'cause?.cost)?.controller'
    with: 'cause?.cost)?.owner'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Horn" owner "A" in battlefield types artifact
      0:01   #2 "Horn" control "B" by ?
      0:01   #1 "Bear" goad by #2
      0:02   incomplete "end"
      *

  - id: goad-again-moves-last
    says: 'A second goad by the same player moves that player to the end of the list.'
    file: replay.cjs
    replace: 'if (player !== undefined && !object.goaded.includes(player)) object.goaded = [...object.goaded, player]'
    with: 'if (player !== undefined) object.goaded = [...object.goaded.filter((other) => other !== player), player]'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" goad by "A"
      0:01   #1 "Bear" goad by "B"
      0:01   #1 "Bear" goad by "A"
      0:02   incomplete "end"
      *

  - id: end-goad-splices-at-minus-one
    says: '`end-goad` of a player who has not goaded removes the last one, since the search''s -1 is used as an index.'
    file: replay.cjs
    replace: '(object.goaded = object.goaded.filter((player) => player !== s.player))'
    with: 'object.goaded.splice(object.goaded.indexOf(s.player), 1)'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" goad by "B"
      0:01   #1 "Bear" end-goad "A" by rule:duration
      0:02   incomplete "end"
      *

  - id: companion-by-own-cost
    says: 'A reveal as the object''s own cost counts as a reveal by itself.'
    file: replay.cjs
    replace: 's.cause?.object === object.id'
    with: '(s.cause?.object ?? s.cause?.cost) === object.id'
    witness: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by cost:#1
      0:02   incomplete "end"
      *

  - id: companion-in-turn-one
    says: 'A reveal during turn 1 still makes a companion.'
    file: replay.cjs
    replace: 'state.turn === 0'
    with: 'state.turn <= 1'
    witness: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   upkeep
      0:01     #1 "Lurrus" reveal by #1
      0:02   cleanup
      0:02     incomplete "end"
      *

  - id: ending-detaches-others
    says: 'When an object ends, what was attached to it comes off.'
    file: replay.cjs
    replace: '  state.leaveStack(object.id)'
    with: "  state.leaveStack(object.id)\n  for (const other of state.live()) if (other.attached === object.id) other.attached = undefined"
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Axe" owner "A" in battlefield types artifact
      0:01   #2 "Axe" attach #1 "Bear" by ?
      0:01   #1 "Bear" cease by rule:sba
      0:02   incomplete "end"
      *

  - id: untracked-shrinks-library
    says: 'An object that ends in a library takes 1 from its size.'
    file: replay.cjs
    replace: 'function end(object, s, state) {'
    with: "function end(object, s, state) {\n  if (object.zone === 'library') state.player(object.owner).library--"
    witness: |
      0:01   new card #1 "Opt" owner "A" in library top 1
      0:01   #1 "Opt" untracked
      0:02   incomplete "end"
      *

  - id: types-change-drops-pt
    says: 'A `types` line that leaves out `creature` also removes the pt.'
    file: replay.cjs
    replace: 'types: (object, s) => (object.types = s.new),'
    with: 'types: (object, s) => ((object.types = s.new), s.new.includes(''creature'') || (object.pt = undefined)),'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" types creature -> enchantment by ?
      0:02   incomplete "end"
      *

  # Replay: players and keyframes
  - id: life-applied-as-difference
    says: 'A `life` line adds the difference between its values, which is wrong after a gap.'
    file: replay.cjs
    replace: '(player.life = s.new)'
    with: '(player.life += s.new - s.old)'
    witness: |
      0:01   incomplete "gap"
      0:01   "A" life 15 -> 12 by ?
      0:02   incomplete "end"
      *

  - id: short-payment-takes-nothing
    says: 'A payment that the pool cannot cover in every kind takes nothing from it.'
    file: replay.cjs
    replace: 'const spend = (player, s) => s.mana.forEach('
    with: 'const spend = (player, s) => s.mana.every((kind) => player.pool.get(kind)) && s.mana.forEach('
    tags: {"Partial": "mana"}
    witness: |
      0:01   "A" add {G} by ?
      0:01   "A" pay {R}{G} by ?
      0:02   incomplete "end"
      *

  - id: step-empties-pools
    says: 'A step line empties the pools, which shows where `mana` is waived.'
    file: replay.cjs
    replace: '  turn: startTurn,'
    with: "  turn: startTurn,\n  step: (state) => state.players.forEach((player) => (player.pool = new Counts())),"
    tags: {"Partial": "mana"}
    witness: |
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   upkeep
      0:01     "A" add {G} by ?
      0:02   cleanup
      0:02     incomplete "end"
      *

  - id: shuffle-spares-unplaced
    says: '`shuffle` ends only the cards whose position is known.'
    file: replay.cjs
    replace: 'state.library(player.name).forEach('
    with: 'state.library(player.name).filter((card) => card.position).forEach('
    witness: |
      0:01   new card #1 "Opt" owner "A" in library
      0:01   "A" shuffle by ?
      0:02   incomplete "end"
      *

  - id: keyframe-keeps-day-night
    says: 'A keyframe with no `day` or `night` entry leaves the old value.'
    file: replay.cjs
    replace: 'state.dayNight = dayNightOf(keyframe)'
    with: 'state.dayNight = dayNightOf(keyframe) ?? state.dayNight'
    witness: |
      0:01   day by ?
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:02   incomplete "end"
      *

  - id: keyframe-merges-player-counters
    says: 'A keyframe sets the counters that it writes for a player, and keeps the others.'
    file: replay.cjs
    replace: 'player.counters = new Counts(entry.counters)'
    with: 'for (const { name, count } of entry.counters) player.counters.set(name, count)'
    witness: |
      0:01   "A" counters "energy" 0 -> 2 by ?
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:02   incomplete "end"
      *

  - id: keyframe-sets-owner
    says: 'An entry in a hand, library or graveyard makes its player the owner.'
    file: replay.cjs
    replace: '  if (entry.emblem !== undefined)'
    with: "  if (['hand', 'library', 'graveyard'].includes(entry.zone) && entry.player) object.owner = entry.player\n  if (entry.emblem !== undefined)"
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Bear" hand "B"
      0:02   incomplete "end"
      *

  - id: keyframe-ends-unlisted-companion
    says: 'A keyframe ends every listed object that it leaves out, a companion outside the game too.'
    file: replay.cjs
    replace: '&& !isOutside(object.zone)) object.ended = true'
    with: '&& (!isOutside(object.zone) || object.companion)) object.ended = true'
    witness: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #1
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:02   incomplete "end"
      *

  - id: keyframe-forgets-own-name
    says: 'Loading an entry drops the own name that a copying object has kept aside.'
    file: replay.cjs
    replace: '  object.zone = entry.zone'
    with: "  object.zone = entry.zone\n  object.own = undefined"
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Clone" owner "A" in battlefield types creature pt 0/0
      0:01   #2 "Clone" become-copy #1 "Bear" by #2
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Bear" battlefield "A" types creature pt 2/2
      0:01     #2 "Bear" battlefield "A" types creature pt 0/0
      0:01   #2 "Bear" move battlefield -> graveyard by rule:sba
      0:02   incomplete "end"
      *

  - id: library-cards-survive-keyframe
    says: 'A keyframe does not end the library objects that it leaves out.'
    file: replay.cjs
    replace: 'if (object.what !== ''ability'' &&'
    with: 'if (object.zone !== ''library'' && object.what !== ''ability'' &&'
    tags: {"Partial": "library"}
    witness: |
      0:01   new card #1 "Opt" owner "A" in library top 1
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:02   incomplete "end"
      *

  - id: counters-in-utf16-order
    says: 'Counters are sorted by UTF-16 units, not by code points.'
    file: state.cjs
    replace: '.sort(byCodePoint)'
    with: '.sort()'
    witness: |
      0:01   "A" counters "\xef\xbd\x81" 0 -> 1 by ?
      0:01   "A" counters "\xf0\x9f\x94\xa5" 0 -> 1 by ?
      0:02   incomplete "end"
      *

  - id: command-zone-has-player
    says: 'Every object in the command zone is given a player, not only an emblem.'
    file: state.cjs
    replace: '(zone === ''command'' && what === ''emblem'')'
    with: 'zone === ''command'''
    witness: |
      0:01   new card #1 "Bear" owner "A" in command
      0:02   incomplete "end"
      *

  - id: ended-source-loses-name
    says: 'A reference in the state to an object that has ended has no name.'
    file: state.cjs
    replace: 'of: this.ref(source), text'
    with: 'of: this.objects.get(source)?.ended ? { id: source } : this.ref(source), text'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new effect #2 of #1 "Bear" ? controller "A" by #1
      0:01   #1 "Bear" cease by rule:sba
      0:02   incomplete "end"
      *

  # Replay: zones and libraries
  - id: links-survive-any-arrival
    says: '`with` links to an object last whenever it goes to the battlefield, not only from the stack.'
    file: zones.cjs
    replace: '!(from === ''stack'' && to === ''battlefield'')'
    with: 'to !== ''battlefield'''
    witness: |
      0:01   new card #1 "Bear" owner "A" in graveyard
      0:01   new card #2 "Opt" owner "A" in hand
      0:01   #2 "Opt" move hand -> exile with #1 by #1
      0:01   #1 "Bear" move graveyard -> battlefield types creature pt 2/2 by ?
      0:02   incomplete "end"
      *

  - id: same-zone-move-keeps-counters
    says: 'A move from a zone to the same zone keeps the object''s counters.'
    file: zones.cjs
    replace: '  object.counters = new Counts()'
    with: '  if (from !== to) object.counters = new Counts()'
    witness: |
      0:01   new card #1 "Bear" owner "A" in exile
      0:01   #1 "Bear" counters "time" 0 -> 2 by ?
      0:01   #1 "Bear" move exile -> exile by ?
      0:02   incomplete "end"
      *

  - id: adventure-by-any-rule
    says: 'Any rule cause sends a back face from the stack on an adventure, not only `rule:resolve`.'
    file: zones.cjs
    replace: 'move.cause?.rule === ''resolve'''
    with: 'move.cause?.rule !== undefined'
    witness: |
      0:01   new card #1 "Giant // Stomp" owner "A" in hand
      0:01   #1 "Giant // Stomp" cast from hand face "Stomp"
      0:01   #1 "Giant // Stomp" fizzle
      0:01   #1 "Giant // Stomp" move stack -> exile by rule:fizzle
      0:02   incomplete "end"
      *

  - id: draw-always-leaves-top
    says: 'A drawn or milled card counts as `top 1` even where its position is known to be another.'
    file: zones.cjs
    replace: 'object.position ?? (takesTopCard(move) ? { end: ''top'', n: 1 } : undefined)'
    with: 'takesTopCard(move) ? { end: ''top'', n: 1 } : object.position'
    witness: |
      0:01   new card #1 "Opt" owner "A" in library bottom 1
      0:01   new card #2 "Fog" owner "A" in library bottom 2
      0:01   #1 "Opt" move library -> graveyard as mill by ?
      0:02   incomplete "end"
      *

  - id: nth-uses-size-after
    says: '`top N` tests the bottom-counted cards against the library''s size after the card has entered.'
    file: zones.cjs
    replace: 'state.player(object.owner).library++'
    with: '++state.player(object.owner).library'
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   new card #2 "Opt" owner "A" in library bottom 59
      0:01   #1 "Bear" move hand -> library top 3 by ?
      0:02   incomplete "end"
      *

  - id: random-bottom-forgets-bottom
    says: '`bottom ?` forgets the positions counted from the bottom, where it should push them.'
    file: zones.cjs
    replace: '    shift(others, 1, ({ end }) => end === place)'
    with: "    if (random) forgetPositions(others.filter((card) => card.position?.end === 'bottom'))\n    shift(others, 1, ({ end }) => end === place)"
    witness: |
      0:01   new card #1 "Bear" owner "A" in hand
      0:01   new card #2 "Opt" owner "A" in library bottom 1
      0:01   #1 "Bear" move hand -> library bottom ? by ?
      0:02   incomplete "end"
      *
