about: >-
  A model wrote these from the spec, the format's notes and the example parser, without sight of the cases or the
  other sets, as realistic slips that need one awkward value or two features together.
faults:
  - id: nfc-after-unescaping
    says: Normal form is judged after escapes are decoded, so an accent that composes with the n of `\n` passes.
    file: games.cjs
    replace: 'line === line.normalize(''NFC'')'
    with: 'line.split(''\\n'').every((part) => part === part.normalize(''NFC''))'
    witness: |
      0:01   "A" mulligan
      0:01   incomplete "one\n\xcc\x81two"
      0:02   incomplete "end"
      *

  - id: nfc-fast-path-on-first-plane
    says: The fast path of the normal form test sees only the first plane, so astral characters are not tested.
    file: games.cjs
    replace: 'line === line.normalize(''NFC'')'
    with: 'line.split(/[\u{10000}-\u{10ffff}]/u).every((run) => run === run.normalize(''NFC''))'
    witness: |
      0:01   "A" keep ; \xf0\xaf\xa0\x80
      0:02   incomplete "end"
      *

  - id: nfc-by-byte-length
    says: A line counts as normalized if normalizing keeps its length in bytes, so marks out of order pass.
    file: games.cjs
    replace: 'line === line.normalize(''NFC'')'
    with: 'Buffer.byteLength(line) === Buffer.byteLength(line.normalize(''NFC''))'
    witness: |
      0:01   "A" keep ; q\xcc\x87\xcc\xa3
      0:02   incomplete "end"
      *

  - id: nfc-by-adjacent-pairs
    says: Normal form is tested on adjacent pairs, so a mark that composes across another mark passes.
    file: games.cjs
    replace: 'line === line.normalize(''NFC'')'
    with: '[...line].map((c, i, all) => c + (all[i + 1] ?? '''')).every((pair) => pair === pair.normalize(''NFC''))'
    witness: |
      0:01   "A" keep ; a\xcc\x96\xcc\x81
      0:02   incomplete "end"
      *

  - id: blocks-decoded-apart
    says: Each block of 4096 bytes is decoded by itself, so a character that straddles two is refused.
    file: games.cjs
    replace: 'return new TextDecoder(''utf-8'', { fatal: true, ignoreBOM: true }).decode(bytes)'
    with: |-
      const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })
      let text = ''
      for (let at = 0; at < bytes.length; at += 4096) text += decoder.decode(bytes.subarray(at, at + 4096))
      return text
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

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 60
      0:00     player "B" life 20 poison 0 library 60
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      % the recorder reconnected the recorder reconnected the recorder reconnected the recorder reconnected
      0:01   "A" keep ; ...........................................................................\xc3\xa9
      0:02   incomplete "end"
      *

  - id: overlong-four-bytes
    says: The UTF-8 decoder has no lower bound for four-byte forms, so an overlong one is read as its character.
    file: games.cjs
    replace: 'return new TextDecoder(''utf-8'', { fatal: true, ignoreBOM: true }).decode(bytes)'
    with: |-
      const shortest = (form) => String.fromCharCode(0xe0 | (form.charCodeAt(1) & 15)) + form.slice(2)
      const raw = bytes.toString('latin1').replace(/\xf0[\x80-\x8f][\x80-\xbf]{2}/g, shortest)
      return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(Buffer.from(raw, 'latin1'))
    witness: |
      0:01   "A" keep ; \xf0\x82\x82\xac
      0:02   incomplete "end"
      *

  - id: bom-dropped-on-later-lines
    says: Lines go through a decoder that drops a leading byte-order mark, and only the first is tested for one.
    file: games.cjs
    replace: 'this.lines = text.split(''\n'')'
    with: 'this.lines = text.split(''\n'').map((line, index) => (index ? line.replace(/^\ufeff/, '''') : line))'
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

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 60
      0:00     player "B" life 20 poison 0 library 60
      0:02   incomplete "end"
      *

      \xef\xbb\xbf[Mtgr "0.3.0"]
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

  - id: string-loses-leading-feff
    says: Each string is decoded by a routine that drops a leading U+FEFF.
    file: tokens.cjs
    replace: 'return [value, at + 1]'
    with: 'return [new TextDecoder().decode(Buffer.from(value)), at + 1]'
    witness: |
      0:01   incomplete "\xef\xbb\xbflost"
      0:02   incomplete "end"
      *

  - id: ffff-ends-the-input
    says: The string scanner uses U+FFFF to mean the end of input, so a string that holds it is never closed.
    file: tokens.cjs
    replace: 'at < text.length; at++) {'
    with: '(text[at] ?? ''\uffff'') !== ''\uffff''; at++) {'
    witness: |
      0:01   incomplete "a\xef\xbf\xbfb"
      0:02   incomplete "end"
      *

  - id: tags-in-natural-order
    says: Digits in the names of further tags are ordered as numbers.
    file: games.cjs
    replace: 'name > lastOther'
    with: |-
      name.replace(/\d+/g, (n) => n.padStart(9, '0')) > lastOther.replace(/\d+/g, (n) => n.padStart(9, '0'))
    tags: {Note10: 'a', Note2: 'b'}
    witness: |
      0:02   incomplete "end"
      *

  - id: tag-cut-at-quote-bracket
    says: A tag ends at the first quote and bracket, even if that quote is escaped.
    file: games.cjs
    replace: 'scanString(line, start[0].length)'
    with: 'scanString(line.slice(0, line.indexOf(''"]'') + 1), start[0].length)'
    tags: {Event: 'Open [\"Legacy\"] final'}
    witness: |
      0:02   incomplete "end"
      *

  - id: tag-brackets-trimmed
    says: All closing brackets are trimmed from a tag, so two of them pass.
    file: games.cjs
    replace: 'line.slice(end) === '']'''
    with: '/^\]+$/.test(line.slice(end))'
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
      [Format "Legacy"]]
      [Match "witness"]
      [Game "1"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 60
      0:00     player "B" life 20 poison 0 library 60
      0:02   incomplete "end"
      *

  - id: version-parts-as-numbers
    says: The version is compared part by part as numbers, so `0.03.0` passes.
    file: games.cjs
    replace: 'value === VERSION'
    with: '/^\d+\.\d+\.\d+$/.test(value) && value.split(''.'').map(Number).join(''.'') === VERSION'
    tags: {Mtgr: '0.03.0'}
    witness: |
      0:02   incomplete "end"
      *

  - id: players-equal-by-collation
    says: The players are compared by collation, so names that differ by a soft hyphen count as the same.
    file: games.cjs
    replace: 'insist(value !== tags.Player1,'
    with: 'insist(value.localeCompare(tags.Player1, ''en'') !== 0,'
    whole: true
    witness: |
      [Mtgr "0.3.0"]
      [Event "Witness"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "A"]
      [Player2 "A\xc2\xad"]
      [Result "*"]
      [Format "Legacy"]
      [Match "witness"]
      [Game "1"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 60
      0:00     player "A\xc2\xad" life 20 poison 0 library 60
      0:02   incomplete "end"
      *

  - id: tag-twice-ignoring-case
    says: Tags are kept in a table that ignores case, so `EVENT` counts as a second `Event`.
    file: games.cjs
    replace: '!Object.hasOwn(tags, name)'
    with: '!Object.keys(tags).some((other) => other.toLowerCase() === name.toLowerCase())'
    tags: {EVENT: 'x'}
    witness: |
      0:02   incomplete "end"
      *

  - id: tag-name-range-a-to-z
    says: The letters of a tag's name are matched by `A-z`, which lets in `^` and its neighbours.
    file: games.cjs
    replace: '[A-Z][A-Za-z0-9_]*'
    with: '[A-Z][A-z0-9_]*'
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
      [Note^ "x"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 60
      0:00     player "B" life 20 poison 0 library 60
      0:02   incomplete "end"
      *

  - id: tag-value-decoded-twice
    says: A tag's value is unescaped a second time, so a backslash before `n` becomes a line feed.
    file: games.cjs
    replace: 'return [start[1], value]'
    with: 'return [start[1], value.replaceAll(''\\n'', ''\n'')]'
    tags: {Site: 'C:\\new'}
    witness: |
      0:02   incomplete "end"
      *

  - id: seconds-as-float-truncated
    says: Seconds are read as a float and truncated to milliseconds, so `0:01.005` loses one.
    file: values.cjs
    replace: '(Number(minutes) * 60 + Number(seconds)) * 1000 + Number(fraction.padEnd(3, ''0''))'
    with: 'Number(minutes) * 60000 + Math.trunc(Number(`${seconds}.${fraction}0`) * 1000)'
    witness: |
      0:01.005   "A" keep
      0:02   incomplete "end"
      *

  - id: clock-in-single-precision
    says: A clock is held in a single-precision float, so one of many hours loses its last millisecond.
    file: values.cjs
    replace: 'const time = (t) => milliseconds(t.match(TIME, ''a time''))'
    with: 'const time = (t) => Math.fround(milliseconds(t.match(TIME, ''a time'')))'
    witness: |
      0:01   "A" priority clock "A" 300:00.001 "B" 25:00
      0:02   incomplete "end"
      *

  - id: fraction-after-comma
    says: A time is read by a routine that takes a comma as the decimal mark too.
    file: values.cjs
    replace: '(?:\.(\d{1,3}))?'
    with: '(?:[.,](\d{1,3}))?'
    witness: |
      0:01,5   "A" keep
      0:02   incomplete "end"
      *

  - id: time-with-third-part
    says: A time is split at `:` and only two parts are looked at, so `0:01:30` passes.
    file: games.cjs
    replace: 'const ms = milliseconds(time)'
    with: 'const ms = milliseconds(time.split('':'', 2).join('':''))'
    witness: |
      0:01:30   "A" keep
      0:02   incomplete "end"
      *

  - id: keyword-without-empty-parts
    says: An extension's keyword is read as words joined by hyphens, so two hyphens together are refused.
    file: statements.cjs
    replace: 'const KEYWORD = /^[a-z-]+$/'
    with: 'const KEYWORD = /^-?([a-z]+-?)*(?<=.)$/'
    witness: |
      0:01   ACME_opt dry--run
      0:02   incomplete "end"
      *

  - id: extension-cut-at-last-underscore
    says: An extension's name is cut at its last `_`, so one that ends in `_` seems to have no second part.
    file: statements.cjs
    replace: '/^[A-Z]+_[A-Za-z0-9_]+$/'
    with: '/^[A-Z]+_[A-Za-z0-9_]*[A-Za-z0-9]$/'
    witness: |
      0:01   ACME_say_ "hi"
      0:02   incomplete "end"
      *

  - id: extension-number-in-16-bits
    says: An extension's number is held in 16 bits.
    file: statements.cjs
    replace: 'return { number: v.int(t) }'
    with: 'return { number: v.int(t) & 0xffff }'
    witness: |
      0:01   ACME_card 75000
      0:02   incomplete "end"
      *

  - id: id-prefix-trimmed
    says: Every leading `h` is trimmed from an ID, so `#hh1` passes.
    file: values.cjs
    replace: 'const ID = /^#h?[1-9]\d*$/'
    with: 'const ID = /^#h*[1-9]\d*$/'
    witness: |
      -   (
      -     #hh1 resolve
      -   )
      0:02   incomplete "end"
      *

  - id: rule-cause-third-part
    says: A rule cause is split at `:` and a third part is ignored.
    file: values.cjs
    replace: 't.maybeMatch(/^cost:#[1-9]\d*$/) ??'
    with: |-
      t.maybeMatch(/^cost:#[1-9]\d*$/) ??
      t.maybeMatch(new RegExp(`^rule:(${RULES.join('|')}):`)) ??
    witness: |
      0:01   "A" shuffle by rule:mulligan:2
      0:02   incomplete "end"
      *

  - id: source-id-unicode-letters
    says: A source ID's second part is tested by a routine that accepts the letters and digits of any script.
    file: values.cjs
    replace: '/^[a-z]+:[A-Za-z0-9._-]+$/'
    with: '/^[a-z]+:[\p{L}\p{N}._-]+$/u'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand src forge:Lim-D\xc3\xbbl
      0:02   incomplete "end"
      *

  - id: sources-keyed-by-scheme
    says: Source IDs are kept in a map by their first part, so only the last of two from one program stays.
    file: events.cjs
    replace: 'const sources = (t) => t.clauses(''src'', v.sourceId)'
    with: |-
      const sources = (t) => [...new Map(t.clauses('src', v.sourceId).map((id) => [id.split(':')[0], id])).values()]
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand src arena:1 src arena:2
      0:02   incomplete "end"
      *

  - id: toughness-zero-after-minus
    says: The test for a leading zero in a toughness looks at its first character, so `-01` passes.
    file: values.cjs
    replace: '\/-?(0|[1-9]\d*)$/'
    with: '\/(0|[1-9]\d*|-\d+)$/'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" pt 2/2 -> 1/-01 by ?
      0:02   incomplete "end"
      *

  - id: mana-symbol-by-substring
    says: A mana symbol is looked up as a substring of `WUBRGC`, so `{WU}` passes.
    file: values.cjs
    replace: 'const MANA = /^(\{[WUBRGC]\})+$/'
    with: |-
      const MANA = { test: (word) => /^(\{\w+\})+$/.test(word) && word.match(/\w+/g).every((s) => 'WUBRGC'.includes(s)) }
    witness: |
      0:01   "A" add {WU} by ?
      0:02   incomplete "end"
      *

  - id: hybrid-halves-must-differ
    says: A hybrid symbol is held as a set of two colors, so one with the same color twice is refused.
    file: values.cjs
    replace: 'const SYMBOL = /^\{('
    with: 'const SYMBOL = /^\{(?!(.)\/\1)('
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" choose symbol {W/W} {W}
      0:02   incomplete "end"
      *

  - id: phyrexian-suffix-on-any-hybrid
    says: '`/P` is stripped before a hybrid symbol is read, so `{2/W/P}` passes.'
    file: values.cjs
    replace: '|[WUBRG]\/[WUBRG]\/P)'
    with: '|[WUBRG2C]\/[WUBRG]\/P)'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" choose symbol {2/W/P} life
      0:02   incomplete "end"
      *

  - id: copy-named-owner
    says: The look-ahead for `owner` in a copy ignores quotes, so a copy named so is misread.
    file: events.cjs
    replace: 't.peek(''word'', 1) === ''owner'''
    with: 't.tokens[t.at + 1]?.value === ''owner'''
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   new copy #2 of #1 "Opt" "owner" owner "A" in stack by ?
      0:02   incomplete "end"
      *

  - id: spell-named-like-a-kind
    says: The look-ahead for a kind of ability ignores quotes, so the stack entry of a spell named `mana` is refused.
    file: statements.cjs
    replace: 'v.ABILITY_KINDS.includes(t.peek(''word'', 1))'
    with: 'v.ABILITY_KINDS.includes(t.tokens[1]?.value)'
    witness: |
      0:01   new card #1 "mana" owner "A" in hand
      0:01   #1 "mana" cast from hand
      0:01   "A" priority
      0:01     stack
      0:01       #1 "mana" controller "A"
      0:02   incomplete "end"
      *

  - id: effect-entry-by-search
    says: A keyframe entry is taken for an effect if any token is `effect`, even the name of a counter.
    file: statements.cjs
    replace: 't.peek(''word'', 1) === ''effect'''
    with: 't.tokens.some(({ value }) => value === ''effect'')'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" counters "effect" 0 -> 1 by ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Bear" battlefield "A" types creature pt 2/2 counters "effect" 1
      0:02   incomplete "end"
      *

  - id: brace-comment-honours-backslash
    says: A brace comment shares the string scanner, so a backslash hides its closing brace.
    file: tokens.cjs
    replace: 'const close = text.indexOf(''}'', start)'
    with: |-
      let close = start
      while (close < text.length && text[close] !== '}') close += text[close] === '\\' ? 2 : 1
      if (close >= text.length) close = -1
    witness: |
      0:01   "A" keep {saved in C:\}
      0:02   incomplete "end"
      *

  - id: brace-comment-opening-trimmed
    says: All opening braces are trimmed from a brace comment, not just the first.
    file: tokens.cjs
    replace: 'text.slice(start + 1, close), close + 1]'
    with: 'text.slice(start, close).replace(/^\{+/, ''''), close + 1]'
    witness: |
      0:01   "A" keep {{sic}
      0:02   incomplete "end"
      *

  - id: comment-that-starts-like-mana
    says: A brace comment is taken for mana if its first word has only the characters of mana symbols.
    file: tokens.cjs
    replace: 'MANA_SYMBOLS.test(word))'
    with: 'MANA_SYMBOLS.test(word) || /^\{[WUBRGCSP0-9/]+$/.test(word))'
    witness: |
      0:01   "A" keep {2/2 for two}
      0:02   incomplete "end"
      *

  - id: empty-line-comment-after-brace
    says: The text left after a brace comment counts as a line comment only if it is not empty.
    file: values.cjs
    replace: |-
      return { nags, brace_comment: t.maybeKind('brace comment'), line_comment: t.maybeKind('line comment') }
    with: |-
      const brace = t.maybeKind('brace comment')
      const rest = t.maybeKind('line comment')
      return { nags, brace_comment: brace, line_comment: brace === undefined ? rest : rest || undefined }
    witness: |
      0:01   "A" keep {fine} ;
      0:02   incomplete "end"
      *

  - id: replacements-sorted
    says: Replacement IDs are kept in an ordered set, so they come out by number and not as written.
    file: values.cjs
    replace: 't.clauses(''replacement'', id) }'
    with: 't.clauses(''replacement'', id).sort((a, b) => a.replace(/\D+/, '''') - b.replace(/\D+/, '''')) }'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" tap by ? replacement #2 replacement #1
      0:02   incomplete "end"
      *

  - id: outside-label-cut-at-colon
    says: An outside zone is joined with `:` and split again, so a label loses what follows its own colon.
    file: values.cjs
    replace: '`outside:${t.string()}`'
    with: '`outside:${t.string()}`.split('':'', 2).join('':'')'
    witness: |
      0:01   new card #1 "Opt" owner "A" in outside "deck:attractions"
      0:02   incomplete "end"
      *

  - id: clocks-in-name-order
    says: The two clocks of `priority` are kept in a sorted map, so they come out in order of name.
    file: events.cjs
    replace: '[clock(t), clock(t)]'
    with: '[clock(t), clock(t)].sort((a, b) => (a.player > b.player) - (a.player < b.player))'
    witness: |
      0:01   "B" priority clock "B" 24:00 "A" 25:00
      0:02   incomplete "end"
      *

  - id: close-finds-any-deeper-open
    says: A `)` is content with an open variation at its depth or any deeper one.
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

  - id: closed-variation-keeps-children
    says: A `)` leaves the levels as they were before its `(`, so the line above the variation takes children again.
    file: games.cjs
    replace: |-
      levels.push({ parent, hypothetical: true, opened: true })
          return { depth, type: 'variation-open' }
        }
        if (text === ')') {
    with: |-
      levels.push({ parent, hypothetical: true, opened: true, before: closed })
          return { depth, type: 'variation-open' }
        }
        if (text === ')') {
          if (closed?.before) levels.push(closed.before)
    witness: |
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   upkeep
      -   (
      -     draw
      -   )
      0:01     "A" pass
      0:02   end
      0:02     incomplete "end"
      *

  - id: nag-wraps-in-16-bits
    says: A NAG is gathered in 16 bits before its range is tested, so `$65537` passes as 1.
    file: values.cjs
    replace: 'nags.push(Number(nag.slice(1)))'
    with: 'nags.push(Number(nag.slice(1)) & 0xffff)'
    witness: |
      0:01   "A" keep $65537
      0:02   incomplete "end"
      *

  - id: time-forgotten-after-variation
    says: The time is compared with that of the line above, which a `)` lacks, so it may fall across a variation.
    file: validate.cjs
    replace: 'yield* times(statements)'
    with: 'yield* times(game.body.map(({ ms }, index) => ({ ms, line: game.bodyLines[index] })))'
    witness: |
      0:05   "A" keep
      -   (
      -     "B" mulligan
      -   )
      0:01   "B" keep
      0:02   incomplete "end"
      *

  - id: stack-entry-time-not-kept
    says: A stack entry's time is tested but not remembered, so the line after the block may be earlier.
    file: validate.cjs
    replace: 'latest = s.ms'
    with: 'if (s.parent?.type !== ''stack'') latest = s.ms'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   "A" priority
      0:01     stack
      0:09       #1 "Opt" controller "A"
      0:01   "A" pass
      0:02   incomplete "end"
      *

  - id: turn-gap-ends-at-keyframe
    says: The right to skip turns shares its flag with the suspension, so a keyframe takes it away.
    file: validate.cjs
    replace: 'if (s.type === ''incomplete'') gap = true'
    with: |-
      if (s.type === 'incomplete') gap = true
      if (s.type === 'keyframe') gap = false
    witness: |
      0:01   incomplete "lost"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01 turn 3 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:02   end
      0:02     incomplete "end"
      *

  - id: first-turn-after-gap-unbounded
    says: After an `incomplete` the first turn has no earlier one to be compared with, so turn 0 passes.
    file: validate.cjs
    replace: 'gap ? s.number <= turn :'
    with: 'gap ? turn > 0 && s.number <= turn :'
    witness: |
      0:01   incomplete "late"
      0:01 turn 0 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:02   end
      0:02     incomplete "end"
      *

  - id: waiver-split-at-any-whitespace
    says: The words of a waiver tag may be parted by any one whitespace character, such as an escaped line feed.
    file: validate.cjs
    replace: 'function* waivers({ tags, tagLines }) {'
    with: |-
      function* waivers({ tags: written, tagLines }) {
      const tags = { Omits: written.Omits?.split(/\s/).join(' '), Partial: written.Partial?.split(/\s/).join(' ') }
    tags: {Omits: 'mana\ncosts'}
    witness: |
      0:02   incomplete "end"
      *

  - id: waivers-joined-before-order-test
    says: The order of the waived words is tested across both tags, so Partial may not list an earlier word than Omits.
    file: validate.cjs
    replace: 'if (twice) yield'
    with: |-
      const rank = (word) => WAIVABLE.indexOf(word)
      const [first] = waiverWords(tags, 'Partial')
      if (twice || (first && rank(first) < rank(waiverWords(tags, 'Omits')[0]))) yield
    tags: {Omits: 'library', Partial: 'mana'}
    witness: |
      0:02   incomplete "end"
      *

  - id: counter-name-checked-on-insert
    says: A counter's name is checked only when it is stored, so a line that sets it to 0 escapes.
    file: references.cjs
    replace: ': [s.counter]'
    with: ': s.new > 0 ? [s.counter] : []'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" counters "Lore" 0 -> 0 by ?
      0:02   incomplete "end"
      *

  - id: counter-lower-case-by-round-trip
    says: A counter's name must equal its case-folded form, so a lower-case `ß` is refused.
    file: references.cjs
    replace: 'name !== name.toLowerCase()'
    with: 'name !== name.toUpperCase().toLowerCase()'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" counters "bu\xc3\x9fe" 0 -> 1 by ?
      0:02   incomplete "end"
      *

  - id: new-object-is-its-own-cost
    says: A `cost:` cause is tested against the next free number with the wrong bound, so it may be one too high.
    file: references.cjs
    replace: '!isHypothetical(id) && !state.objects.has(id)'
    with: '!isHypothetical(id) && !(cause.cost ? idNumber(id) <= state.objects.size + 1 : state.objects.has(id))'
    witness: |
      0:01   new token #1 "Food" owner "A" in battlefield types artifact by cost:#1
      0:02   incomplete "end"
      *

  - id: new-object-known-to-its-own-line
    says: A new object is registered before its line is checked, so an ability may come `from` itself.
    file: references.cjs
    replace: 'usedIds(s).filter((id) => !isHypothetical(id))'
    with: 'usedIds(s).filter((id) => !isHypothetical(id) && !(isNew(s) && id === s.id))'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new ability #2 triggered of #1 "Bear" "Draw." controller "A" in stack from #2
      0:02   incomplete "end"
      *

  - id: ids-checked-once-for-each-line
    says: A line's references are gathered by ID, so of two to one object only the first has its name checked.
    file: references.cjs
    replace: 'for (const { id, name } of refs(s)) {'
    with: |-
      for (const { id, name } of refs(s).filter((ref, at, all) => all.findIndex((r) => r.id === ref.id) === at)) {
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" damage #1 "Elk" 2 by ?
      0:02   incomplete "end"
      *

  - id: empty-name-is-no-name
    says: An empty name in a reference counts as none, so a hidden card may carry one.
    file: references.cjs
    replace: 'name !== current)'
    with: '(name ?? '''') !== (current ?? ''''))'
    witness: |
      0:01   new hidden #1 owner "B" in hand
      0:01   #1 "" reveal by ?
      0:02   incomplete "end"
      *

  - id: ended-object-name-unchecked
    says: Names are looked up among the live objects only, so an entry may misname a source that has ended.
    file: references.cjs
    replace: 'if (state.objects.has(id) && name'
    with: 'if (state.objects.has(id) && !state.objects.get(id).ended && name'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new effect #2 of #1 "Bear" "Fog." controller "A" by #1
      0:01   #1 "Bear" untracked
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #2 effect of #1 "Elk" "Fog." controller "A"
      0:02   incomplete "end"
      *

  - id: face-judged-by-own-name
    says: The ban on a face looks at the own name, so a copy of a `?` card may have one in a keyframe.
    file: references.cjs
    replace: 'state.objects.get(s.object.id)?.name === null'
    with: '(state.objects.get(s.object.id)?.own ?? state.objects.get(s.object.id))?.name === null'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 ? owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" become-copy #2 by ?
      0:01   incomplete "lost"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 battlefield "A" face "Bear" types creature pt 2/2
      0:02   incomplete "end"
      *

  - id: empty-face-of-unknown
    says: An empty face counts as none, so an object named `?` may have it.
    file: references.cjs
    replace: 'if (s.face === undefined) return'
    with: 'if (!s.face) return'
    witness: |
      0:01   new card #1 ? owner "A" in hand
      0:01   #1 cast from hand face ""
      0:02   incomplete "end"
      *

  - id: cause-player-question-mark
    says: A player cause of `"?"` is checked as the unknown cause.
    file: references.cjs
    replace: 'cause.player !== undefined && !state'
    with: '(cause.player ?? ''?'') !== ''?'' && !state'
    witness: |
      0:01   "A" shuffle by "?"
      0:02   incomplete "end"
      *

  - id: identify-ignores-borrowed-name
    says: '`identify` looks at the own name, so it passes on a hidden card that has a name as a copy.'
    file: references.cjs
    replace: 'object.name !== undefined))'
    with: '(object.own ?? object).name !== undefined))'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new hidden #2 owner "A" in battlefield
      0:01   #2 become-copy #1 "Bear" by ?
      0:01   #2 "Bear" identify "Elk"
      0:02   incomplete "end"
      *

  - id: hypothetical-replacement-needs-object
    says: Replacements are examined along with an object cause, so beside another cause a hypothetical one passes.
    file: references.cjs
    replace: '...(s.replacements ?? [])]'
    with: '...(s.cause?.object || s.cause?.unknown ? s.replacements : [])]'
    witness: |
      0:01   "A" life 20 -> 18 by rule:combat-damage replacement #h1
      0:02   incomplete "end"
      *

  - id: zero-pt-is-unwritten
    says: Power and toughness of 0/0 count as not written, so a land may enter with them.
    file: references.cjs
    replace: '(s.pt !== undefined))'
    with: 'Boolean(s.pt && (s.pt.power !== 0 || s.pt.toughness !== 0)))'
    witness: |
      0:01   new card #1 "Forest" owner "A" in battlefield types land pt 0/0
      0:02   incomplete "end"
      *

  - id: types-not-asked-of-a-blink
    says: Types are asked for only when the zone changes, so a move from the battlefield to itself needs none.
    file: references.cjs
    replace: 's.type === ''move'' ? s.to : s.zone'
    with: 's.type === ''move'' ? s.from !== s.to && s.to : s.zone'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" move battlefield -> battlefield by ?
      0:02   incomplete "end"
      *

  - id: from-zone-by-label
    says: Zones are compared by their last word, so `outside "hand"` passes for the hand.
    file: continuity.cjs
    replace: 'if (s.from !== object.zone)'
    with: 'if (s.from.replace(/^outside:/, '''') !== object.zone?.replace(/^outside:/, ''''))'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from outside "hand"
      0:02   incomplete "end"
      *

  - id: top-card-inferred-from-bottom
    says: A card as far from the bottom as the library is deep counts as its known top card.
    file: continuity.cjs
    replace: 'position?.end === ''top'' && position.n === 1'
    with: 'position && position.n === (position.end === ''top'' ? 1 : state.player(object.owner).library)'
    witness: |
      0:01   new card #1 "Opt" owner "A" in library bottom 60
      0:01   new hidden #2 owner "A" in library
      0:01   #2 move library -> hand as draw by ?
      0:02   incomplete "end"
      *

  - id: top-card-only-for-usual-destination
    says: The top card is checked only for a draw to the hand or a mill to the graveyard, not one that goes to exile.
    file: continuity.cjs
    replace: 'if (takesTopCard(s) && object.zone'
    with: 'if (s.as === { hand: ''draw'', graveyard: ''mill'' }[s.to] && s.as && object.zone'
    witness: |
      0:01   new card #1 "Opt" owner "A" in library top 1
      0:01   new card #2 "Fog" owner "A" in library top 2
      0:01   #2 "Fog" move library -> exile as mill by ?
      0:02   incomplete "end"
      *

  - id: depth-counts-unplaced-mover
    says: A card moved within its library is left out of the count only if its position is known.
    file: continuity.cjs
    replace: '(object.zone === ''library'' ? 1 : 0)'
    with: '(object.position ? 1 : 0)'
    witness: |
      0:01   new card #1 "Opt" owner "A" in library
      0:01   #1 "Opt" move library -> library top 60 by ?
      0:02   incomplete "end"
      *

  - id: depth-in-controllers-library
    says: The depth of `top N` is tested against the controller's library.
    file: continuity.cjs
    replace: 'const others = state.player(object.owner).library'
    with: 'const others = state.player(object.controller).library'
    witness: |
      0:01   incomplete "lost"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 2
      0:01     player "B" life 20 poison 0 library 60
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" control "B" by ?
      0:01   #1 "Bear" move battlefield -> library top 3 by ?
      0:02   incomplete "end"
      *

  - id: old-pt-digits-run-together
    says: Power and toughness are compared as their digits run together, so 1/11 passes for 11/1.
    file: continuity.cjs
    replace: 'oldValue(s, object.pt ?? ''none'')),'
    with: 'oldValue({ old: Object.values(s.old).join('''') }, Object.values(object.pt ?? ''none'').join(''''))),'
    witness: |
      0:01   new card #1 "Wall" owner "A" in battlefield types creature pt 1/11
      0:01   #1 "Wall" pt 11/1 -> 2/2 by ?
      0:02   incomplete "end"
      *

  - id: zero-cost-is-no-cost
    says: A stored cost of `{0}` counts as no cost yet, so any old value passes after it.
    file: continuity.cjs
    replace: '(object.cost === undefined ? []'
    with: '(object.cost === undefined || object.cost[0] === ''0'' ? []'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" cost {U} -> {0} by ?
      0:01   #1 "Opt" cost {U} -> {1} by ?
      0:02   incomplete "end"
      *

  - id: snow-counted-as-colorless
    says: Costs are compared by six kinds of mana, with `{S}` counted as `{C}`.
    file: continuity.cjs
    replace: 'oldValue(s, object.cost)),'
    with: 'oldValue({ old: s.old.join().replaceAll(''S'', ''C'') }, object.cost.join().replaceAll(''S'', ''C''))),'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" cost {U} -> {S} by ?
      0:01   #1 "Opt" cost {C} -> {1} by ?
      0:02   incomplete "end"
      *

  - id: old-life-floored-at-zero
    says: Life totals are floored at zero before they are compared, so any two below 1 agree.
    file: continuity.cjs
    replace: 'oldValue(s, player.life)'
    with: 'oldValue({ old: Math.max(s.old, 0) }, Math.max(player.life, 0))'
    witness: |
      0:01   "A" life 20 -> -2 by ?
      0:01   "A" life -3 -> 1 by ?
      0:02   incomplete "end"
      *

  - id: stack-amount-zero-is-absent
    says: In a stack entry an amount of 0 compares equal to no amount.
    file: snapshots.cjs
    replace: 'target: bare(choice.target) }))'
    with: 'target: bare(choice.target), amount: choice.amount || undefined }))'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" target "B" amount 0
      0:01   "A" priority
      0:01     stack
      0:01       #1 "Opt" controller "A" target "B"
      0:02   incomplete "end"
      *

  - id: targets-apart-from-choices
    says: Targets and other choices are kept in two lists, so the order between the two is not compared.
    file: snapshots.cjs
    replace: 'return choices.map((choice)'
    with: |-
      const isTarget = (choice) => choice.kind === 'target'
      return [...choices].sort((a, b) => isTarget(a) - isTarget(b)).map((choice)
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" choose x 1
      0:01   #1 "Opt" target "B"
      0:01   "A" priority
      0:01     stack
      0:01       #1 "Opt" controller "A" target "B" x 1
      0:02   incomplete "end"
      *

  - id: target-player-equals-id
    says: A target in a stack entry is compared as one string, so a player named `#1` passes for that object.
    file: snapshots.cjs
    replace: '(ref?.id ? { id: ref.id } : ref)'
    with: 'ref?.id ?? ref?.player'
    whole: true
    witness: |
      [Mtgr "0.3.0"]
      [Event "Witness"]
      [Site "?"]
      [Date "2026.12.31"]
      [Round "-"]
      [Player1 "A"]
      [Player2 "#1"]
      [Result "*"]
      [Format "Legacy"]
      [Match "witness"]
      [Game "1"]
      [Perspective "A"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 60
      0:00     player "#1" life 20 poison 0 library 60
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Shock" owner "A" in hand
      0:01   #2 "Shock" cast from hand
      0:01   #2 "Shock" target #1 "Bear"
      0:01   "A" priority
      0:01     stack
      0:01       #2 "Shock" controller "A" target "#1"
      0:02   incomplete "end"
      *

  - id: empty-text-equals-unknown
    says: In a stack entry an ability's empty text compares equal to `?`.
    file: snapshots.cjs
    replace: 'const ownFields ='
    with: |-
      written.text ??= ''
      actual.text ??= ''
      const ownFields =
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new ability #2 triggered of #1 "Bear" "" controller "A" in stack
      0:01   "A" priority
      0:01     stack
      0:01       #2 triggered of #1 "Bear" ? controller "A"
      0:02   incomplete "end"
      *

  - id: entry-order-for-each-kind
    says: Objects and effects are read into two lists, so the order of IDs between the two is not tested.
    file: snapshots.cjs
    replace: 'if (idNumber(id) <= previous) yield'
    with: |-
      const before = entries.slice(0, entries.indexOf(entry)).findLast(({ type }) => type === entry.type)
      if (before && idNumber(id) <= idNumber(idOf(before))) yield
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new effect #2 of #1 "Bear" "Fog." controller "A" by #1
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #2 effect of #1 "Bear" "Fog." controller "A"
      0:01     #1 "Bear" battlefield "A" types creature pt 2/2
      0:02   incomplete "end"
      *

  - id: waived-entries-still-ordered
    says: The order of IDs is tested before waived entries are left out.
    file: snapshots.cjs
    replace: 'let previous = 0'
    with: |-
      let previous = 0
      const all = keyframe.children.filter((entry) => entry.id ?? entry.object).map((entry) => idNumber(idOf(entry)))
      if (all.some((number, at) => number < all[at - 1])) yield 'the entries are out of order'
    tags: {Partial: 'library'}
    witness: |
      0:01   new card #1 "Opt" owner "A" in library
      0:01   new card #2 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #2 "Bear" battlefield "A" types creature pt 2/2
      0:01     #1 "Opt" library "A"
      0:02   incomplete "end"
      *

  - id: keyframe-position-from-either-end
    says: A keyframe's position is turned into a count from the top before it is compared.
    file: snapshots.cjs
    replace: 'yield* differences(object.id, entry, actual, OBJECT_FIELDS)'
    with: |-
      const size = state.player(object.owner).library
      const fromTop = (e) => ({ ...e, position: e.position?.end === 'bottom' ? size - e.position.n + 1 : e.position?.n })
      yield* differences(object.id, fromTop(entry), fromTop(actual), OBJECT_FIELDS)
    witness: |
      0:01   new card #1 "Opt" owner "A" in library bottom 1
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Opt" library "A" top 60
      0:02   incomplete "end"
      *

  - id: keyframe-unknown-types-match-any
    says: The leniency of check 10 is reused in a keyframe, so any types pass for an object whose types are `?`.
    file: snapshots.cjs
    replace: 'if (same(written[field], actual[field])) continue'
    with: 'if (same(written[field], actual[field]) || (field === ''types'' && actual.types === ''?'')) continue'
    witness: |
      0:01   new card #1 "Forest" owner "A" in battlefield types ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Forest" battlefield "A" types land
      0:02   incomplete "end"
      *

  - id: extension-taken-for-stack-block
    says: Any deeper line under `priority` counts as its stack block, even an extension.
    file: mainline.cjs
    replace: 'statement.type !== ''extension'')'
    with: '(statement.type !== ''extension'' || parents[statement.depth - 1].type === ''priority''))'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   "A" priority
      0:01     ACME_think 3
      0:02   incomplete "end"
      *

  - id: last-line-taken-from-variation
    says: The last statement of an unfinished game is looked for among all lines but the brackets, variations included.
    file: validate.cjs
    replace: 'yield* result(game, statements)'
    with: |-
      const last = game.body.findLast(({ type }) => !type.startsWith('variation-'))
      const unfinished = !statements.some((s) => ENDINGS.includes(s.type))
      yield* result(game, unfinished && last ? [last] : statements)
    witness: |
      0:01   "A" keep
      -   (
      -     incomplete "end"
      -   )
      *

  - id: suspensions-are-counted
    says: Each `incomplete` is counted and each keyframe takes one off, so after two the checks stay off.
    file: validate.cjs
    replace: |-
      if (s.type === 'incomplete') suspended = true
          if (s.type === 'keyframe') {
            suspended = false
    with: |-
      if (s.type === 'incomplete') suspended++
          if (s.type === 'keyframe') {
            if (suspended) suspended--
    witness: |
      0:01   incomplete "lost"
      0:01   incomplete "lost again"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   "A" life 19 -> 18 by ?
      0:02   incomplete "end"
      *

  - id: name-cut-at-bare-slashes
    says: A name is cut at `//` and its parts trimmed, so one with no spaces around the slashes has a back.
    file: zones.cjs
    replace: 'const cut = name?.indexOf('' // '') ?? -1'
    with: |-
      name = name?.replace(/ ?\/\/ ?/, ' // ')
      const cut = name?.indexOf(' // ') ?? -1
    witness: |
      0:01   new card #1 "SP//dr" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "SP//dr" transform by ?
      0:02   incomplete "end"
      *

  - id: empty-back-is-no-back
    says: An empty back is dropped when a name is split, so such a card transforms to no face.
    file: zones.cjs
    replace: 'name.slice(cut + '' // ''.length) }'
    with: 'name.slice(cut + '' // ''.length) || undefined }'
    witness: |
      0:01   new card #1 "Day // " owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Day // " transform by ?
      0:02   incomplete "end"
      *

  - id: transform-tests-back-first
    says: '`transform` first asks whether the face is the back, so a card with two equal parts turns to no face.'
    file: replay.cjs
    replace: 'object.face === undefined || object.face === front ?'
    with: 'object.face === undefined || (object.face !== back && object.face === front) ?'
    witness: |
      0:01   new card #1 "Elk // Elk" owner "A" in battlefield face "Elk" types land
      0:01   #1 "Elk // Elk" transform by ?
      0:02   incomplete "end"
      *

  - id: own-unknown-name-overwritten
    says: An own name of `?` counts as not yet kept, so a second `become-copy` keeps the borrowed name instead.
    file: replay.cjs
    replace: 'object.own ??= { name: object.name }'
    with: 'if (!object.own?.name) object.own = { name: object.name }'
    witness: |
      0:01   new card #1 ? owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #3 "Elk" owner "A" in battlefield types creature pt 2/2
      0:01   #1 become-copy #2 "Bear" by ?
      0:01   #1 "Bear" become-copy #3 "Elk" by ?
      0:01   #1 "Elk" move battlefield -> graveyard by ?
      0:02   incomplete "end"
      *

  - id: become-copy-takes-face
    says: '`become-copy` takes the other object''s face along with its name.'
    file: replay.cjs
    replace: 'object.name = state.objects.get(s.of.id)?.name'
    with: |-
      object.name = state.objects.get(s.of.id)?.name
      object.face = state.objects.get(s.of.id)?.face ?? object.face
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Day // Night" owner "A" in battlefield face "Night" types land
      0:01   #1 "Bear" become-copy #2 "Day // Night" by ?
      0:02   incomplete "end"
      *

  - id: own-name-kept-aside-for-good
    says: The name kept aside is not cleared when it is restored, so a card identified later loses its name again.
    file: zones.cjs
    replace: 'object.own = undefined'
    with: '// The own name stays for the next time.'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new hidden #2 owner "A" in battlefield
      0:01   #2 become-copy #1 "Bear" by ?
      0:01   #2 "Bear" move battlefield -> hand by ?
      0:01   #2 identify "Forest"
      0:01   #2 "Forest" play from hand types land
      0:01   #2 "Forest" move battlefield -> graveyard by ?
      0:02   incomplete "end"
      *

  - id: own-name-back-on-any-move
    says: The own name returns whenever the object goes anywhere but the battlefield, even from a graveyard.
    file: zones.cjs
    replace: 'if (from === ''battlefield'' && object.own)'
    with: 'if ((from === ''battlefield'' || to !== ''battlefield'') && object.own)'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Elk" owner "A" in graveyard
      0:01   #2 "Elk" become-copy #1 "Bear" by ?
      0:01   #2 "Bear" move graveyard -> exile by ?
      0:02   incomplete "end"
      *

  - id: keyframe-forgets-own-name
    says: A keyframe rebuilds each object from its entry, so a copy no longer gets its own name back.
    file: replay.cjs
    replace: 'object.zone = entry.zone'
    with: |-
      object.zone = entry.zone
      object.own = undefined
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Clone" owner "A" in battlefield types creature pt 2/2
      0:01   #2 "Clone" become-copy #1 "Bear" by ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Bear" battlefield "A" types creature pt 2/2
      0:01     #2 "Bear" battlefield "A" types creature pt 2/2
      0:01   #2 "Bear" move battlefield -> graveyard by ?
      0:02   incomplete "end"
      *

  - id: keyframe-zone-restores-name
    says: A keyframe that puts a copy in another zone restores its own name, as a move would.
    file: replay.cjs
    replace: 'function loadObject(object, entry) {'
    with: |-
      function loadObject(object, entry) {
      if (object.own && object.zone === 'battlefield' && entry.zone !== 'battlefield') {
        object.name = object.own.name
        object.own = undefined
      }
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Clone" owner "A" in battlefield types creature pt 2/2
      0:01   #2 "Clone" become-copy #1 "Bear" by ?
      0:01   incomplete "lost"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Bear" battlefield "A" types creature pt 2/2
      0:01     #2 "Bear" graveyard "A"
      0:02   incomplete "end"
      *

  - id: keyframe-forgets-cost
    says: A keyframe drops the cost that it cannot list, so the next `cost` line is not compared.
    file: replay.cjs
    replace: 'object.position = entry.position'
    with: |-
      object.position = entry.position
      object.cost = undefined
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cost {U} -> {1}{U} by ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Opt" hand "A"
      0:01   #1 "Opt" cost {U} -> {0} by ?
      0:02   incomplete "end"
      *

  - id: goad-again-moves-to-end
    says: A second goad by one player moves that player to the end of the list.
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

  - id: goad-by-ability-uses-source
    says: A goad by an ability or effect is credited to the controller of its source.
    file: replay.cjs
    replace: 'state.objects.get(cause?.object ?? cause?.cost)?.controller'
    with: |-
      [state.objects.get(cause?.object ?? cause?.cost)]
        .map((by) => state.objects.get(by?.source) ?? by)[0]?.controller
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new ability #2 activated of #1 "Bear" "Goad it." controller "B" in stack
      0:01   #1 "Bear" goad by #2
      0:02   incomplete "end"
      *

  - id: control-clears-goads
    says: A change of control is replayed as a new arrival, which clears the goads.
    file: replay.cjs
    replace: 'control: (object, s) => (object.controller = s.player),'
    with: 'control: (object, s) => Object.assign(object, { controller: s.player, goaded: [] }),'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" goad by "B"
      0:01   #1 "Bear" control "B" by ?
      0:02   incomplete "end"
      *

  - id: companion-by-own-cost
    says: A `cost:` cause counts as the object itself when a reveal makes a companion.
    file: replay.cjs
    replace: 's.cause?.object === object.id'
    with: '(s.cause?.object ?? s.cause?.cost) === object.id'
    witness: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by cost:#1
      0:02   incomplete "end"
      *

  - id: one-companion-for-each-player
    says: A player's companion is held in one slot, so a second one displaces the first.
    file: replay.cjs
    replace: 's.cause?.object === object.id) object.companion = true'
    with: |-
      s.cause?.object === object.id) {
        for (const other of state.live()) if (other.owner === object.owner) other.companion = undefined
        object.companion = true
      }
    witness: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   new card #2 "Yorion" owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #1
      0:01   #2 "Yorion" reveal by #2
      0:02   incomplete "end"
      *

  - id: shuffle-ends-links
    says: '`shuffle` ends its cards as a change of zone would, so `with` links to them end.'
    file: replay.cjs
    replace: 'state.library(player.name).forEach((card) => (card.ended = true)),'
    with: |-
      state.library(player.name).forEach((card) => {
        card.ended = true
        for (const other of state.live()) if (other.with === card.id) other.with = undefined
      }),
    witness: |
      0:01   new card #1 "Opt" owner "A" in library
      0:01   new card #2 "Fog" owner "A" in hand
      0:01   #2 "Fog" move hand -> exile with #1 by ?
      0:01   "A" shuffle by ?
      0:02   incomplete "end"
      *

  - id: copy-of-copy-keeps-flag
    says: A copy takes its original's flag for inherited targets, so a copy of a retargeted copy keeps the old ones.
    file: replay.cjs
    replace: 'inheritsTargets: true })'
    with: 'inheritsTargets: original?.inheritsTargets ?? true })'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" target "A"
      0:01   new copy #2 of #1 "Opt" "Opt" owner "A" in stack by ?
      0:01   #2 "Opt" target "B"
      0:01   new copy #3 of #2 "Opt" "Opt" owner "A" in stack by ?
      0:01   #3 "Opt" target "A"
      0:01   "A" priority
      0:01     stack
      0:01       #3 "Opt" controller "A" target "A"
      0:01       #2 "Opt" controller "A" target "B"
      0:01       #1 "Opt" controller "A" target "A"
      0:02   incomplete "end"
      *

  - id: retarget-drops-chosen-objects
    says: A copy's first `target` drops every inherited choice that names an object, not only the targets.
    file: replay.cjs
    replace: 'choice.kind !== ''target'')'
    with: '!(choice.target ?? choice.object))'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   new card #2 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Opt" choose object #2 "Bear"
      0:01   new copy #3 of #1 "Opt" "Opt" owner "A" in stack by ?
      0:01   #3 "Opt" target "B"
      0:01   "A" priority
      0:01     stack
      0:01       #3 "Opt" controller "A" object #2 "Bear" target "B"
      0:01       #1 "Opt" controller "A" object #2 "Bear"
      0:02   incomplete "end"
      *

  - id: copy-inherits-cost
    says: A copy on the stack takes the original's cost along with its choices.
    file: replay.cjs
    replace: '({ choices: [...(original?.choices ?? [])],'
    with: '({ cost: original?.cost, choices: [...(original?.choices ?? [])],'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" cost {U} -> {0} by ?
      0:01   new copy #2 of #1 "Opt" "Opt" owner "A" in stack by ?
      0:01   #2 "Opt" cost {U} -> {1} by ?
      0:02   incomplete "end"
      *

  - id: choices-cleared-on-leaving-stack
    says: Choices are cleared on leaving the stack too, so a copy made of a resolved spell inherits none.
    file: zones.cjs
    replace: 'if (from === ''stack'') state.leaveStack(object.id)'
    with: |-
      if (from === 'stack') {
        state.leaveStack(object.id)
        object.choices = []
      }
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" choose x 2
      0:01   #1 "Opt" move stack -> graveyard by ?
      0:01   new copy #2 of #1 "Opt" "Opt" owner "A" in stack by ?
      0:01   "A" priority
      0:01     stack
      0:01       #2 "Opt" controller "A" x 2
      0:02   incomplete "end"
      *

  - id: same-target-replaces-amount
    says: Targets are kept in a map, so a second `target` line for the same one replaces the first.
    file: replay.cjs
    replace: 'object.inheritsTargets = false'
    with: |-
      object.inheritsTargets = false
      object.choices = object.choices.filter((choice) => JSON.stringify(choice.target) !== JSON.stringify(s.target))
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" target "B" amount 1
      0:01   #1 "Opt" target "B" amount 2
      0:01   "A" priority
      0:01     stack
      0:01       #1 "Opt" controller "A" target "B" amount 1 target "B" amount 2
      0:02   incomplete "end"
      *

  - id: adventure-by-name-ending
    says: The back face is recognized by the end of the name, so the last of three parts goes on an adventure.
    file: zones.cjs
    replace: 'object.face === faces(object.name).back'
    with: 'Boolean(object.name?.endsWith(` // ${object.face}`))'
    witness: |
      0:01   new card #1 "Who // What // When" owner "A" in hand
      0:01   #1 "Who // What // When" cast from hand face "When"
      0:01   #1 "Who // What // When" move stack -> exile by rule:resolve
      0:02   incomplete "end"
      *

  - id: adventure-from-written-zone
    says: The adventure mark goes by the zone that the line names, not by where the card is.
    file: zones.cjs
    replace: 'const resolved = object.zone === ''stack'''
    with: 'const resolved = move.from === ''stack'''
    witness: |
      0:01   new card #1 "Giant // Stomp" owner "A" in hand
      0:01   #1 "Giant // Stomp" cast from hand face "Stomp"
      0:01   incomplete "lost"
      0:01   #1 "Giant // Stomp" move hand -> exile by rule:resolve
      0:02   incomplete "end"
      *

  - id: links-survive-move-in-place
    says: Links end only when the zone differs, so they outlast a move from exile to exile.
    file: zones.cjs
    replace: 'if (!(from === ''stack'' && to === ''battlefield''))'
    with: 'if (from !== to && !(from === ''stack'' && to === ''battlefield''))'
    witness: |
      0:01   new card #1 "Opt" owner "A" in exile
      0:01   new card #2 "Fog" owner "A" in hand
      0:01   #2 "Fog" move hand -> exile with #1 by ?
      0:01   #1 "Opt" move exile -> exile by ?
      0:02   incomplete "end"
      *

  - id: stack-to-stack-keeps-place
    says: A move from the stack to the stack leaves the object where it lay.
    file: zones.cjs
    replace: 'function changeZone(state, object, to, move) {'
    with: |-
      function changeZone(state, object, to, move) {
        const stack = object.zone === 'stack' && to === 'stack' && [...state.stack]
        moveObject(state, object, to, move)
        if (stack) state.stack = stack
      }
      
      function moveObject(state, object, to, move) {
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   new card #2 "Fog" owner "A" in hand
      0:01   #2 "Fog" cast from hand
      0:01   #1 "Opt" move stack -> stack by ?
      0:02   incomplete "end"
      *

  - id: drawn-card-always-from-top
    says: A drawn or milled card counts as `top 1` even when it is known to lie elsewhere.
    file: zones.cjs
    replace: 'object.position ?? (takesTopCard(move) ? { end: ''top'', n: 1 } : undefined)'
    with: 'takesTopCard(move) ? { end: ''top'', n: 1 } : object.position'
    witness: |
      0:01   new card #1 "Opt" owner "A" in library bottom 1
      0:01   new card #2 "Fog" owner "A" in library bottom 2
      0:01   #1 "Opt" move library -> hand as draw by ?
      0:02   incomplete "end"
      *

  - id: nth-size-taken-before-leaving
    says: For a move within a library, `top N` uses the size from before the card left.
    file: zones.cjs
    replace: 'if (to === ''library'') enterLibrary(state, object, move)'
    with: |-
      const within = from === 'library' && to === 'library' ? 1 : 0
      state.player(object.owner).library += within
      if (to === 'library') enterLibrary(state, object, move)
      state.player(object.owner).library -= within
    witness: |
      0:01   new card #1 "Opt" owner "A" in library top 1
      0:01   new card #2 "Fog" owner "A" in library bottom 58
      0:01   #1 "Opt" move library -> library top 3 by ?
      0:02   incomplete "end"
      *

  - id: tokens-not-counted-in-library
    says: A token that goes to a library does not add to its size.
    file: zones.cjs
    replace: 'const sizeBefore = state.player(object.owner).library++'
    with: |-
      const sizeBefore = state.player(object.owner).library
      if (object.what !== 'token') state.player(object.owner).library++
    witness: |
      0:01   new token #1 "Food" owner "A" in battlefield types artifact by ?
      0:01   #1 "Food" move battlefield -> library top by ?
      0:02   incomplete "end"
      *

  - id: pushed-position-in-8-bits
    says: A position that is pushed is held in 8 bits, so it wraps in a library of hundreds.
    file: zones.cjs
    replace: 'n: card.position.n + by }'
    with: 'n: (card.position.n + by) & 0xff }'
    witness: |
      0:01   incomplete "lost"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 300
      0:01     player "B" life 20 poison 0 library 60
      0:01   new card #1 "Opt" owner "A" in library top 255
      0:01   new card #2 "Fog" owner "A" in hand
      0:01   #2 "Fog" move hand -> library top by ?
      0:02   incomplete "end"
      *

  - id: counters-in-plain-object
    says: Sorted counters pass through a plain object, which puts names that are whole numbers first and by value.
    file: state.cjs
    replace: '[...this.counts.keys()].sort(byCodePoint).map('
    with: |-
      Object.keys(Object.fromEntries([...this.counts].sort(([a], [b]) => byCodePoint(a, b))))
        .map(
    witness: |
      0:01   "A" counters "9" 0 -> 1 by ?
      0:01   "A" counters "10" 0 -> 1 by ?
      0:02   incomplete "end"
      *

  - id: counters-sorted-as-written
    says: Counters are sorted by their quoted form, so a name comes after a longer one that goes on with a space.
    file: state.cjs
    replace: 'Buffer.compare(Buffer.from(a), Buffer.from(b))'
    with: 'Buffer.compare(Buffer.from(JSON.stringify(a)), Buffer.from(JSON.stringify(b)))'
    witness: |
      0:01   "A" counters "first" 0 -> 1 by ?
      0:01   "A" counters "first strike" 0 -> 1 by ?
      0:02   incomplete "end"
      *

  - id: players-in-plain-object
    says: The players are listed from a plain object, so a second player whose name is a number comes first.
    file: state.cjs
    replace: 'players: [...this.players.values()].map('
    with: 'players: Object.values(Object.fromEntries(this.players)).map('
    tags: {Player2: '42'}
    witness: |
      0:02   incomplete "end"
      *

  - id: overspending-stops-the-payment
    says: A payment stops at the first symbol that the pool lacks, so later symbols stay in it.
    file: replay.cjs
    replace: 's.mana.forEach((kind) => player.pool.add(kind, -1))'
    with: 's.mana.every((kind) => player.pool.get(kind) > 0 && (player.pool.add(kind, -1), true))'
    tags: {Partial: 'mana'}
    witness: |
      0:01   "A" add {G} by ?
      0:01   "A" pay {W}{G} by ?
      0:02   incomplete "end"
      *

  - id: keyframe-ends-unlisted-companion
    says: A keyframe ends whatever it should have listed and does not, even a companion outside the game.
    file: replay.cjs
    replace: '&& !isOutside(object.zone)) object.ended'
    with: '&& (!isOutside(object.zone) || object.companion)) object.ended'
    witness: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #1
      0:01   incomplete "lost"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:02   incomplete "end"
      *

  - id: keyframe-control-in-any-zone
    says: An entry's player becomes the controller in every zone, so a keyframe can give an emblem away.
    file: replay.cjs
    replace: 'if (entry.zone === ''battlefield'' && entry.player)'
    with: 'if (entry.player)'
    witness: |
      0:01   new emblem #1 "Draw." owner "A" by ?
      0:01   incomplete "lost"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 command "B" emblem "Draw."
      0:02   incomplete "end"
      *
