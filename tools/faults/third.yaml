about: >-
  A model wrote these faults from the spec, the format's notes and the example parser, without sight of the cases or
  the other sets. They are realistic slips that need one awkward value, or two features together, to show.
faults:
  # Lexing and syntax
  - id: quote-looks-back-two
    says: >-
      The end of a string is found by looking back two characters, so an escaped backslash before an escaped quote
      ends it.
    file: tokens.cjs
    replace: 'if (text[start] === ''"'') return [''string'', ...scanString(text, start)]'
    with: |-
      if (text[start] === '"') {
        let end = start
        do end = text.indexOf('"', end + 1)
        while (end > 0 && text[end - 1] === '\\' && text[end - 2] !== '\\')
        return ['string', ...scanString(text.slice(0, end + 1), start)]
      }
    witness: |
      0:01   incomplete "the log ends at \\\" here"
      0:09   incomplete "end"
      *

  - id: tag-unescaped-in-passes
    says: >-
      A tag's value is unescaped by one replacement after another, so an escaped backslash before `n` gives a line
      feed.
    file: games.cjs
    replace: 'return [start[1], value]'
    with: |-
      const raw = line.slice(start[0].length + 1, end - 1)
      return [start[1], raw.replaceAll('\\"', '"').replaceAll('\\n', '\n').replaceAll('\\\\', '\\')]
    tags: {Site: 'C:\\new'}
    witness: |
      0:01   "A" keep
      0:09   incomplete "end"
      *

  - id: tag-cut-at-quote-and-bracket
    says: A tag is cut at its first `"]`, even where that quote is escaped.
    file: games.cjs
    replace: 'scanString(line, start[0].length)'
    with: 'scanString(line.slice(0, line.indexOf(''"]'') + 1), start[0].length)'
    tags: {Event: 'The [\"Open\"] final'}
    witness: |
      0:01   "A" keep
      0:09   incomplete "end"
      *

  - id: string-loses-leading-feff
    says: Each string goes through a decoder that drops a U+FEFF at its start.
    file: tokens.cjs
    replace: 'return [value, at + 1]'
    with: 'return [new TextDecoder().decode(Buffer.from(value)), at + 1]'
    witness: |
      0:01   incomplete "\xef\xbb\xbflost"
      0:09   incomplete "end"
      *

  - id: nfc-after-unescaping
    says: Normalization is tested after unescaping, so a mark that composes with the `n` of an escape passes.
    file: games.cjs
    replace: 'insist(line === line.normalize(''NFC''),'
    with: |-
      const decoded = line.replaceAll('\\n', '\n')
      insist(decoded === decoded.normalize('NFC'),
    witness: |
      0:01   incomplete "one\n\xcc\x83two"
      0:09   incomplete "end"
      *

  - id: nfc-by-byte-length
    says: A line counts as normalized if normalizing keeps its length in bytes.
    file: games.cjs
    replace: 'line === line.normalize(''NFC'')'
    with: 'Buffer.byteLength(line) === Buffer.byteLength(line.normalize(''NFC''))'
    witness: |
      0:01   "A" keep ; q\xcc\x87\xcc\xa3
      0:09   incomplete "end"
      *

  - id: nfc-fast-path-stops-at-bmp
    says: >-
      Normalization passes over surrogates, so characters past U+FFFF are never examined.
    file: games.cjs
    replace: 'insist(line === line.normalize(''NFC''), ''not in Normalization Form C'')'
    with: |-
      const runs = line.split(/[\ud800-\udfff]/)
      insist(runs.every((run) => run === run.normalize('NFC')), 'not in Normalization Form C')
    witness: |
      0:01   "A" keep ; \xf0\xaf\xa0\x80
      0:09   incomplete "end"
      *

  - id: replacement-character-means-bad-bytes
    says: Bad UTF-8 is found by looking for U+FFFD after a lossy decoding, so a real U+FFFD is refused.
    file: games.cjs
    replace: 'return new TextDecoder(''utf-8'', { fatal: true, ignoreBOM: true }).decode(bytes)'
    with: |-
      const text = Buffer.from(bytes).toString('utf8')
      if (text.includes('\ufffd')) throw new Error('bad bytes')
      return text
    witness: |
      0:01   incomplete "Lim-D\xef\xbf\xbdl"
      0:09   incomplete "end"
      *

  - id: escape-line-never-decoded
    says: Escape lines are skipped as bytes, so one that is not UTF-8 passes.
    file: games.cjs
    replace: 'new Lines(decode(bytes))'
    with: |-
      new Lines(decode(Buffer.from(
        Buffer.from(bytes).toString('latin1').replace(/\n%[^\n]*/g, (line) => line.replace(/[\x80-\xff]/g, '?')),
        'latin1',
      )))
    witness: |
      % caf\xe9 au lait
      0:09   incomplete "end"
      *

  - id: decoded-block-by-block
    says: The file is decoded in blocks of 4096 bytes, so a character that lies across two blocks is refused.
    file: games.cjs
    replace: 'return new TextDecoder(''utf-8'', { fatal: true, ignoreBOM: true }).decode(bytes)'
    with: |-
      const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })
      let text = ''
      for (let at = 0; at < bytes.length; at += 4096) text += decoder.decode(bytes.subarray(at, at + 4096))
      return text
    witness: |
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:01   "A" pass ;ああああああああああああああああああああああああああああああああああああああああああああああああ
      0:09   incomplete "end"
      *

  - id: ffff-is-end-of-text
    says: The string scanner takes U+FFFF for the end of its input, as Java's character iterator does.
    file: tokens.cjs
    replace: 'at < text.length; at++'
    with: '(text[at] ?? ''\uffff'') !== ''\uffff''; at++'
    witness: |
      0:01   incomplete "a\xef\xbf\xbfb"
      0:09   incomplete "end"
      *

  - id: quote-by-low-byte
    says: The string scanner narrows each character to a byte, so a bullet (U+2022) closes a string.
    file: tokens.cjs
    replace: 'if (text[at] === ''"'') return'
    with: 'if ((text.charCodeAt(at) & 0xff) === 0x22) return'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" choose mode "\xe2\x80\xa2 Draw a card."
      0:09   incomplete "end"
      *

  - id: any-space-after-string
    says: Any Unicode white space is taken as the space after a string or a brace comment.
    file: tokens.cjs
    replace: 'if (text[end] !== '' '')'
    with: 'if (!/\s/.test(text[end]))'
    witness: |
      0:01   "A"\xc2\xa0keep
      0:09   incomplete "end"
      *

  - id: brace-comment-has-escapes
    says: A backslash in a brace comment escapes the next character, as in a string.
    file: tokens.cjs
    replace: 'const close = text.indexOf(''}'', start)'
    with: |-
      let close = start
      while (close < text.length && text[close] !== '}') close += text[close] === '\\' ? 2 : 1
      if (close >= text.length) close = -1
    witness: |
      0:01   "A" keep {see logs\}
      0:09   incomplete "end"
      *

  - id: brace-comment-skips-quoted-text
    says: The search for the end of a brace comment passes over text between two quotes.
    file: tokens.cjs
    replace: 'const close = text.indexOf(''}'', start)'
    with: 'const close = start + (/^\{(?:"[^"]*"|[^}])*\}/.exec(text.slice(start))?.[0].length ?? -start) - 1'
    witness: |
      0:01   "A" keep {a "}" b}
      0:09   incomplete "end"
      *

  - id: x-and-t-are-mana
    says: The test for mana symbols also knows X and T, so a brace comment of those letters is refused.
    file: tokens.cjs
    replace: '[WUBRGCSP0-9/]'
    with: '[WUBRGCSPXT0-9/]'
    witness: |
      0:01   "A" keep {X}
      0:09   incomplete "end"
      *

  - id: mana-by-first-letter
    says: A braced word with no space is taken for mana if its first character could start a symbol.
    file: tokens.cjs
    replace: 'MANA_SYMBOLS.test(word)'
    with: '/^\{[WUBRGCSP0-9].*\}$/.test(word)'
    witness: |
      0:01   "A" keep {Blunder}
      0:09   incomplete "end"
      *

  - id: line-comment-loses-semicolons
    says: Every leading `;` is stripped from a line comment, not just the first.
    file: tokens.cjs
    replace: 'text.slice(start + 1), text.length]'
    with: 'text.slice(start).replace(/^;+/, ''''), text.length]'
    witness: |
      0:01   "A" keep ;; a close one
      0:09   incomplete "end"
      *

  - id: brace-comment-trimmed-of-braces
    says: A brace comment is unwrapped by trimming braces, so a `{` that starts its text is lost.
    file: tokens.cjs
    replace: 'text.slice(start + 1, close)'
    with: 'text.slice(start, close + 1).replace(/^\{+|\}+$/g, '''')'
    witness: |
      0:01   "A" keep {{sic}
      0:09   incomplete "end"
      *

  - id: seconds-through-a-float
    says: Seconds and their fraction are read as one float and truncated, so some times lose a millisecond.
    file: values.cjs
    replace: '(Number(minutes) * 60 + Number(seconds)) * 1000 + Number(fraction.padEnd(3, ''0''))'
    with: 'Number(minutes) * 60000 + Math.trunc(Number(`${seconds}.${fraction}0`) * 1000)'
    witness: |
      0:01.001   "A" keep
      0:09   incomplete "end"
      *

  - id: clock-in-single-precision
    says: A clock is held in a 32-bit float, so one of more than about 280 minutes loses milliseconds.
    file: values.cjs
    replace: 'milliseconds(t.match(TIME, ''a time''))'
    with: 'Math.fround(milliseconds(t.match(TIME, ''a time'')))'
    witness: |
      0:00     round-clock 300:00.001
      0:09   incomplete "end"
      *

  - id: time-dot-unescaped
    says: The dot in the pattern of a time is not escaped, so any character may stand before the fraction.
    file: values.cjs
    replace: '(?:\.(\d{1,3}))?'
    with: '(?:.(\d{1,3}))?'
    witness: |
      0:01,5   "A" keep
      0:09   incomplete "end"
      *

  - id: clock-with-padded-minutes
    says: A priority's clocks are read as a display shows them, so their minutes may have a leading zero.
    file: events.cjs
    replace: 'ms: v.time(t) })'
    with: 'ms: v.milliseconds(t.match(/^\d+:[0-5]\d(\.\d{1,3})?$/, ''a time'').replace(/^0(?=\d)/, '''')) })'
    witness: |
      0:01   "A" priority clock "A" 24:07 "B" 09:30
      0:09   incomplete "end"
      *

  - id: no-time-by-first-character
    says: In a variation, anything that starts with `-` stands for no time.
    file: games.cjs
    replace: 'timeless ? time === ''-'' :'
    with: 'timeless ? time[0] === ''-'' :'
    witness: |
      -   (
      -0:01     "A" keep
      -   )
      0:09   incomplete "end"
      *

  - id: tag-name-range-a-to-z
    says: A tag's name is matched with the range `A-z`, which lets in the marks between the two alphabets.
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
      [Time^Control "1"]

      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 60
      0:00     player "B" life 20 poison 0 library 60
      0:09   incomplete "end"
      *

  - id: source-id-range-dot-to-underscore
    says: The hyphen in the class of a source ID makes a range from `.` to `_`, which lets in `/`, `:` and `@`.
    file: values.cjs
    replace: '[A-Za-z0-9._-]'
    with: '[-A-Za-z0-9.-_]'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand src forge:XLN/65
      0:09   incomplete "end"
      *

  - id: extension-name-without-empty-parts
    says: An extension's name is read as parts between underscores, none of which may be empty.
    file: statements.cjs
    replace: '/^[A-Z]+_[A-Za-z0-9_]+$/'
    with: '/^[A-Z]+(_[A-Za-z0-9]+)+$/'
    witness: |
      0:01   ACME_note_ "x"
      0:09   incomplete "end"
      *

  - id: dash-starts-a-number
    says: An extension's argument that starts with `-` is sent to the reader of numbers, so such a keyword is refused.
    file: statements.cjs
    replace: 'v.INT.test(t.peek() ?? '''')'
    with: '/^[-\d]/.test(t.peek() ?? '''')'
    witness: |
      0:01   ACME_run --fast
      0:09   incomplete "end"
      *

  - id: spell-named-like-a-kind
    says: The look-ahead in a stack entry ignores quotes, so a spell named "mana" is taken for an ability.
    file: statements.cjs
    replace: 'v.ABILITY_KINDS.includes(t.peek(''word'', 1))'
    with: 'v.ABILITY_KINDS.includes(t.tokens[t.at + 1]?.value)'
    witness: |
      0:01   new card #1 "mana" owner "A" in hand
      0:01   #1 "mana" cast from hand
      0:01   "A" priority
      0:01     stack
      0:01       #1 "mana" controller "A"
      0:09   incomplete "end"
      *

  - id: copy-with-unknown-name-takes-string
    says: A copy's first string is the original's name only if a second string follows, so `?` after it is refused.
    file: events.cjs
    replace: 't.peek(''word'', 1) === ''owner'' ? undefined'
    with: 't.peek(''string'', 1) === undefined ? undefined'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   new copy #2 of #1 "Opt" ? owner "A" in stack by #1
      0:09   incomplete "end"
      *

  - id: cause-by-player-named-question-mark
    says: A cause is tested for `?` before its quotes are looked at, so a player named "?" is an unknown cause.
    file: values.cjs
    replace: 'if (t.peek(''string'') !== undefined) return { player: t.string() }'
    with: |-
      if (t.peek('string') !== undefined) {
        const player = t.string()
        return player === '?' ? { unknown: true } : { player }
      }
    tags: {Player2: '?'}
    witness: |
      0:01   "A" shuffle by "?"
      0:09   incomplete "end"
      *

  - id: hypothetical-number-unchecked
    says: The number of a hypothetical ID may have a leading zero.
    file: values.cjs
    replace: '/^#h?[1-9]\d*$/'
    with: '/^#(h0*)?[1-9]\d*$/'
    witness: |
      -   (
      -     #h01 tap by ?
      -   )
      0:09   incomplete "end"
      *

  - id: pt-ignores-third-part
    says: Power and toughness are the first two parts between slashes, and any further part is ignored.
    file: values.cjs
    replace: '\/-?(0|[1-9]\d*)$/'
    with: '\/-?(0|[1-9]\d*)(\/|$)/'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" pt 2/2 -> 3/3/3 by ?
      0:09   incomplete "end"
      *

  - id: phyrexian-suffix-on-any-hybrid
    says: A `/P` may follow any hybrid symbol, also one that starts with 2 or C.
    file: values.cjs
    replace: '[WUBRG]\/[WUBRG]\/P)'
    with: '[WUBRG2C]\/[WUBRG]\/P)'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" choose symbol {2/W/P} life
      0:09   incomplete "end"
      *

  - id: signed-number-of-nine-digits
    says: A signed number may have at most nine digits, as a guard against overflow.
    file: values.cjs
    replace: 'const SINT = /^-?(0|[1-9]\d*)$/'
    with: 'const SINT = /^-?(0|[1-9]\d{0,8})$/'
    witness: |
      0:01   "A" life 20 -> 1000000020 by ?
      0:09   incomplete "end"
      *

  - id: damage-in-sixteen-bits
    says: An amount of damage is held in a signed 16-bit number.
    file: events.cjs
    replace: 'amount: v.int(t), prevented'
    with: 'amount: (v.int(t) << 16) >> 16, prevented'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" damage "B" 40000 by ?
      0:09   incomplete "end"
      *

  - id: tags-in-natural-order
    says: Runs of digits in the names of other tags are compared as numbers.
    file: games.cjs
    replace: 'insist(name > lastOther, ''the other tags follow in ASCII order'')'
    with: |-
      const key = (text) => text.replace(/\d+/g, (digits) => digits.padStart(10, '0'))
      insist(key(name) > key(lastOther), 'the other tags follow in ASCII order')
    tags: {Note10: 'x', Note2: 'y'}
    witness: |
      0:01   "A" keep
      0:09   incomplete "end"
      *

  - id: nesting-outlives-its-game
    says: The open lines are not reset between games, so a later game's body may start indented.
    file: games.cjs
    replace: 'const levels = [{ parent: ''top'', hypothetical: false }]'
    with: 'const levels = (lines.levels ??= [{ parent: ''top'', hypothetical: false }])'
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
      0:09   incomplete "end"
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

      0:00   "A" keep
      0:00 deck "A" unknown
      0:00 pregame
      0:00   keyframe
      0:00     player "A" life 20 poison 0 library 60
      0:00     player "B" life 20 poison 0 library 60
      0:09   incomplete "end"
      *

  - id: escape-line-after-result
    says: Escape lines are still skipped straight after a result line, before the empty line between games.
    file: games.cjs
    replace: 'if (!last) insist(lines.next() === '''','
    with: |-
      while (!last && lines.lines[lines.number].startsWith('%')) lines.next()
      if (!last) insist(lines.next() === '',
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
      0:09   incomplete "end"
      *
      % next game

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
      0:09   incomplete "end"
      *

  - id: variation-restores-open-line
    says: >-
      Closing a variation restores the lines that were open before it, so the line before `(` can take children after
      `)`.
    file: games.cjs
    replace: |-
      levels.push({ parent, hypothetical: true, opened: true })
          return { depth, type: 'variation-open' }
        }
        if (text === ')') {
          insist(closed?.opened, 'a `)` with no `(`')
    with: |-
      levels.push({ parent, hypothetical: true, opened: true, saved: closed?.opened ? undefined : closed })
          return { depth, type: 'variation-open' }
        }
        if (text === ')') {
          insist(closed?.opened, 'a `)` with no `(`')
          if (closed.saved) levels.push(closed.saved)
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   "A" priority
      -   (
      -     "A" pass
      -   )
      0:01     stack
      0:01       #1 "Opt" controller "A"
      0:09   incomplete "end"
      *

  - id: extension-closes-nothing
    says: An extension does not close the line before it, so a deeper line after it becomes a child of that line.
    file: games.cjs
    replace: 'if (hasChildren(fields.type)) levels.push({ parent: fields.type, hypothetical })'
    with: |-
      if (hasChildren(fields.type)) levels.push({ parent: fields.type, hypothetical })
      else if (fields.type === 'extension' && closed && !closed.opened) levels.push(closed)
    witness: |
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   upkeep
      0:01   ACME_note "x"
      0:01     "A" pass
      0:09   end
      0:09     incomplete "end"
      *

  - id: comment-after-closing-bracket
    says: A line comment is stripped before a `)` is recognized, so one may follow it.
    file: games.cjs
    replace: 'if (text === '')'') {'
    with: 'if (text.split('' ;'')[0] === '')'') {'
    witness: |
      -   (
      -     (
      -       "A" keep
      -     ) ; better
      -   )
      0:09   incomplete "end"
      *

  - id: empty-collector-number-dropped
    says: A printing's empty set or number is left out of the JSON, as an unset string would be.
    file: values.cjs
    replace: '({ set: t.string(), number: t.string() })'
    with: '({ set: t.string() || undefined, number: t.string() || undefined })'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand print "XLN" ""
      0:09   incomplete "end"
      *

  - id: one-source-for-each-client
    says: Source IDs are kept in a map by their prefix, so the second of one prefix replaces the first.
    file: events.cjs
    replace: 'const sources = (t) => t.clauses(''src'', v.sourceId)'
    with: 'const sources = (t) => [...new Map(t.clauses(''src'', v.sourceId).map((id) => [id.split('':'')[0], id])).values()]'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand src arena:1 src arena:2
      0:09   incomplete "end"
      *

  - id: clocks-in-name-order
    says: A priority's clocks are kept in a sorted map, so they come out in order of name.
    file: events.cjs
    replace: '[clock(t), clock(t)]'
    with: '[clock(t), clock(t)].sort((a, b) => (a.player < b.player ? -1 : 1))'
    witness: |
      0:01   "B" priority clock "B" 24:07 "A" 23:58
      0:09   incomplete "end"
      *

  # Checks
  - id: stack-entry-times-unchecked
    says: The entries of a `stack` block are consumed with it, so their times are never compared.
    file: validate.cjs
    replace: 'yield* times(statements)'
    with: 'yield* times(statements.filter((s) => s.parent?.type !== ''stack''))'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   "A" priority
      0:01     stack
      0:00       #1 "Opt" controller "A"
      0:09   incomplete "end"
      *

  - id: variation-forgets-the-time
    says: Each time is compared with that of the line before, so time may go back across a variation.
    file: validate.cjs
    replace: 'yield* times(statements)'
    with: 'yield* times(game.body.map(({ ms }, index) => ({ ms, line: game.bodyLines[index] })))'
    witness: |
      0:05   "A" keep
      -   (
      -     "B" mulligan
      -   )
      0:03   "B" keep
      0:09   incomplete "end"
      *

  - id: keyframe-closes-turn-gap
    says: One flag serves for the suspension and for skipped turns, so a keyframe after `incomplete` forbids the skip.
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
      0:09   end
      0:09     incomplete "end"
      *

  - id: turn-gap-kept-until-used
    says: The leave to skip turns that `incomplete` gives lasts until a turn is really skipped.
    file: validate.cjs
    replace: |-
      turn = s.number
          gap = false
    with: |-
      if (s.number > turn + 1) gap = false
          turn = s.number
    witness: |
      0:01   incomplete "lost"
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01 turn 3 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:09   end
      0:09     incomplete "end"
      *

  - id: hypothetical-incomplete-opens-gap
    says: An `incomplete` inside a variation lets the next turn skip numbers.
    file: validate.cjs
    replace: 'yield* turnNumbers(statements)'
    with: |-
      const lines = game.body.map((s, index) => ({ ...s, line: game.bodyLines[index] }))
      yield* turnNumbers(lines.filter((s) => s.type !== 'turn' || s.ms !== undefined))
    witness: |
      -   (
      -     incomplete "unclear"
      -   )
      0:01 turn 2 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:09   end
      0:09     incomplete "end"
      *

  - id: waiver-list-with-trailing-space
    says: Omits and Partial are split as Java splits, dropping empty words at the end, so a trailing space passes.
    file: validate.cjs
    replace: 'inOrder.join('' '') !== tags[name]'
    with: 'inOrder.join('' '') !== tags[name].replace(/ +$/, '''')'
    tags: {Partial: 'mana costs '}
    witness: |
      0:01   "A" keep
      0:09   incomplete "end"
      *

  - id: last-counter-name-decides
    says: The verdict on an entry's counter names is overwritten in a loop, so only the last name counts.
    file: references.cjs
    replace: 'for (const name of names) {'
    with: 'for (const name of names.slice(-1)) {'
    witness: |
      0:01   incomplete "lost"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60 counters "Energy" 1 counters "rad" 1
      0:01     player "B" life 20 poison 0 library 60
      0:09   incomplete "end"
      *

  - id: empty-player-is-no-player
    says: An empty name counts as no `player` field, so it is not checked against the two players.
    file: references.cjs
    replace: 's.player === undefined ||'
    with: '!s.player ||'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" look "" by ?
      0:09   incomplete "end"
      *

  - id: new-object-causes-itself
    says: A new object is registered before its cause is checked, so it may be its own cause.
    file: references.cjs
    replace: '!isHypothetical(id) && !state.objects.has(id))'
    with: '!isHypothetical(id) && !state.objects.has(id) && id !== s.id)'
    witness: |
      0:01   new token #1 "Cat" owner "A" in battlefield types creature pt 2/2 by #1
      0:09   incomplete "end"
      *

  - id: trigger-from-ended-effect
    says: The effect after an ability's `from` is treated like a cause, so it may have ended.
    file: references.cjs
    replace: 'object.ended && !isEntry(s))'
    with: 'object.ended && !isEntry(s) && id !== s.effect)'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new effect #2 of #1 "Bear" "Later." controller "A" by #1
      0:01   #2 cease by rule:duration
      0:01   new ability #3 triggered of #1 "Bear" "Now." controller "A" in stack from #2
      0:09   incomplete "end"
      *

  - id: entry-link-must-be-live
    says: An entry's references may name ended objects, but its bare `with` ID may not.
    file: references.cjs
    replace: 'object.ended && !isEntry(s))'
    with: 'object.ended && (!isEntry(s) || id === s.with))'
    witness: |
      0:01   new token #1 "Cat" owner "A" in battlefield types creature pt 2/2 by ?
      0:01   new card #2 "Opt" owner "A" in hand
      0:01   #2 "Opt" move hand -> exile with #1 by #1
      0:01   #1 "Cat" cease by ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #2 "Opt" exile with #1
      0:09   incomplete "end"
      *

  - id: face-serves-as-name
    says: A reference may carry the name of the face that is up instead of the whole name.
    file: references.cjs
    replace: 'state.objects.has(id) && name !== current)'
    with: 'state.objects.has(id) && name !== current && name !== (state.objects.get(id).face ?? current))'
    witness: |
      0:01   new card #1 "Fire // Ice" owner "A" in hand
      0:01   #1 "Fire // Ice" cast from hand face "Ice"
      0:01   #1 "Ice" resolve
      0:09   incomplete "end"
      *

  - id: references-once-each
    says: >-
      The references of a statement are gathered in a map by ID, so only the last mention of an object has its name
      checked.
    file: references.cjs
    replace: 'for (const { id, name } of refs(s)) {'
    with: 'for (const { id, name } of new Map(refs(s).map((ref) => [ref.id, ref])).values()) {'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Boar" damage #1 "Bear" 2 by ?
      0:09   incomplete "end"
      *

  - id: empty-name-is-no-name
    says: A missing name is held as the empty string, so `""` passes on an object that has none.
    file: references.cjs
    replace: '&& name !== current)'
    with: '&& (name ?? '''') !== (current ?? ''''))'
    witness: |
      0:01   new hidden #1 owner "B" in hand
      0:01   #1 "" look "A" by ?
      0:09   incomplete "end"
      *

  - id: face-on-copy-of-unknown
    says: The ban on a face looks at the object's own name, so it misses one that became a copy of a `?` card.
    file: references.cjs
    replace: 'state.objects.get(s.object.id)?.name === null'
    with: '(state.objects.get(s.object.id)?.own ?? state.objects.get(s.object.id))?.name === null'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 ? owner "B" in battlefield types land
      0:01   #1 "Bear" become-copy #2 by ?
      0:01   incomplete "lost"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 battlefield "A" face "Bear" types land
      0:01     #2 battlefield "B" types land
      0:09   incomplete "end"
      *

  - id: cost-of-ended-object
    says: A `cost:` cause is looked up among live objects only.
    file: references.cjs
    replace: '!isHypothetical(id) && !state.objects.has(id))'
    with: '!isHypothetical(id) && (!state.objects.has(id) || state.objects.get(cause.cost)?.ended))'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new ability #2 mana of #1 "Bear" "Add G." controller "A"
      0:01   #2 cease by rule:resolve
      0:01   #1 "Bear" tap by cost:#2
      0:09   incomplete "end"
      *

  - id: only-first-replacement-tested
    says: Only the first `replacement` is tested for a hypothetical ID.
    file: references.cjs
    replace: '...(s.replacements ?? [])]'
    with: 's.replacements?.[0] ?? '''']'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" tap by ? replacement #1 replacement #h1
      0:09   incomplete "end"
      *

  - id: identify-while-copy
    says: Whether a hidden card has a name yet is judged by its own name, not the one that it has as a copy.
    file: references.cjs
    replace: '|| object.name !== undefined))'
    with: '|| (object.own ?? object).name !== undefined))'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new hidden #2 owner "A" in hand
      0:01   #2 move hand -> battlefield types creature pt 2/2 by ?
      0:01   #2 become-copy #1 "Bear" by ?
      0:01   #2 "Bear" identify "Clone"
      0:09   incomplete "end"
      *

  - id: types-only-on-arrival
    says: A move from the battlefield to the battlefield is not held to have `types`.
    file: references.cjs
    replace: 's.type === ''move'' ? s.to : s.zone'
    with: 's.type === ''move'' ? s.from !== s.to && s.to : s.zone'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" move battlefield -> battlefield by ?
      0:09   incomplete "end"
      *

  - id: unknown-pt-is-no-pt
    says: Check 18 takes an entry's `pt ?` for no `pt` at all.
    file: references.cjs
    replace: '(s.pt !== undefined)'
    with: '(s.pt?.power !== undefined)'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" pt 2/2 -> ? by ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Bear" battlefield "A" types creature pt ?
      0:09   incomplete "end"
      *

  - id: zero-pt-matches-none
    says: Having no power and toughness is held as 0/0, so an old value of `none` and one of 0/0 match each other.
    file: continuity.cjs
    replace: 'oldValue(s, object.pt ?? ''none'')'
    with: |-
      oldValue({ old: s.old === 'none' ? { power: 0, toughness: 0 } : s.old },
        object.pt ?? { power: 0, toughness: 0 })
    witness: |
      0:01   new card #1 "Ballista" owner "A" in battlefield types creature pt 0/0
      0:01   #1 "Ballista" pt none -> 1/1 by ?
      0:09   incomplete "end"
      *

  - id: old-cost-as-a-set
    says: Costs are compared as sets of symbols, so the number of symbols of one color does not matter.
    file: continuity.cjs
    replace: 'oldValue(s, object.cost)'
    with: 'oldValue({ old: [...new Set(s.old)] }, [...new Set(object.cost)])'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" cost {U} -> {U}{U} by ?
      0:01   #1 "Opt" cost {U} -> {1}{U} by ?
      0:09   incomplete "end"
      *

  - id: old-types-zipped
    says: Old types are compared pair by pair until the shorter list ends.
    file: continuity.cjs
    replace: 'oldValue(s, object.types ?? ''none'')'
    with: |-
      oldValue({ old: s.old.slice(0, object.types?.length) },
        object.types?.slice(0, s.old.length) ?? 'none')
    witness: |
      0:01   new card #1 "Arbor" owner "A" in battlefield types creature land pt 1/1
      0:01   #1 "Arbor" types creature -> artifact creature by ?
      0:09   incomplete "end"
      *

  - id: draw-of-deeper-card-refused
    says: A draw of a card that is known to lie deeper fails check 13, though no other card is known to be on top.
    file: continuity.cjs
    replace: 'if (top && top !== object) yield [13, `${top.id} is on top of that library`]'
    with: |-
      if ((top && top !== object) || (object.position?.end === 'top' && object.position.n > 1)) {
        yield [13, 'that is not the top card']
      }
    witness: |
      0:01   new card #1 "Opt" owner "A" in library top 2
      0:01   #1 "Opt" move library -> hand as draw by ?
      0:09   incomplete "end"
      *

  - id: top-card-only-when-leaving
    says: Check 13 is made only for a draw into the hand or a mill into the graveyard, so a replaced one escapes it.
    file: continuity.cjs
    replace: 'takesTopCard(s) && object.zone === ''library'''
    with: 'takesTopCard(s) && [''hand'', ''graveyard''].includes(s.to) && object.zone === ''library'''
    witness: |
      0:01   new card #1 "Opt" owner "A" in library top 1
      0:01   new card #2 "Fog" owner "A" in library top 2
      0:01   #2 "Fog" move library -> exile as mill by ?
      0:09   incomplete "end"
      *

  - id: depth-in-active-players-library
    says: Check 19 measures the active player's library once the turns have begun, not the owner's.
    file: continuity.cjs
    replace: 'state.player(object.owner).library -'
    with: 'state.player(state.active ?? object.owner).library -'
    witness: |
      0:01   incomplete "lost"
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 2
      0:01   upkeep
      0:01     new card #1 "Opt" owner "B" in hand
      0:01     #1 "Opt" move hand -> library top 3 by ?
      0:01     incomplete "end"
      *

  - id: colorless-paid-with-any-mana
    says: A `{C}` in a payment is taken for generic mana, which any mana in the pool covers.
    file: continuity.cjs
    replace: 'if (wanted.list().some(({ name, count }) => player.pool.get(name) < count))'
    with: |-
      const total = player.pool.list().reduce((sum, { count }) => sum + count, 0)
      if (total < s.mana.length || wanted.list().some(({ name, count }) => name !== 'C' && player.pool.get(name) < count))
    witness: |
      0:01   "A" add {G} by ?
      0:01   "A" pay {C} by ?
      0:09   incomplete "end"
      *

  - id: empty-pool-counts-five-colors
    says: A pool counts as empty if it has none of the five colors, whatever colorless mana is left.
    file: state.cjs
    replace: 'player.pool.empty)'
    with: '[...''WUBRG''].every((kind) => player.pool.get(kind) === 0))'
    witness: |
      0:01 turn 1 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   upkeep
      0:01     "B" add {C} by ?
      0:09   end
      0:09     incomplete "end"
      *

  - id: extension-serves-as-stack-block
    says: Any child of `priority` counts as its `stack` block, even an extension.
    file: mainline.cjs
    replace: 'statement.depth > 0 && statement.type !== ''extension'')'
    with: |-
      statement.depth > 0 && (statement.type !== 'extension' || parents[statement.depth - 1].type === 'priority'))

    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   "A" priority
      0:01     ACME_think 3
      0:09   incomplete "end"
      *

  - id: amount-zero-is-no-amount
    says: In a stack entry, a target with `amount 0` equals one with no amount.
    file: snapshots.cjs
    replace: '({ ...choice, object: bare(choice.object), target: bare(choice.target) })'
    with: |-
      ({
        ...choice, amount: choice.amount ?? 0, object: bare(choice.object), target: bare(choice.target),
      })
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" target "B" amount 0
      0:01   "A" priority
      0:01     stack
      0:01       #1 "Opt" controller "A" target "B"
      0:09   incomplete "end"
      *

  - id: choices-compared-by-value
    says: Choices in a stack entry are compared by their values alone, so `x 3` equals `number 3`.
    file: snapshots.cjs
    replace: '({ ...choice, object:'
    with: '({ ...choice, kind: undefined, object:'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" choose x 3
      0:01   "A" priority
      0:01     stack
      0:01       #1 "Opt" controller "A" number 3
      0:09   incomplete "end"
      *

  - id: targets-apart-from-choices
    says: Targets and other choices are kept in two lists, so their order among each other is not compared.
    file: snapshots.cjs
    replace: 'return choices.map((choice)'
    with: |-
      const isTarget = (choice) => choice.kind === 'target'
      return [...choices.filter((choice) => !isTarget(choice)), ...choices.filter(isTarget)].map((choice)
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" choose x 3
      0:01   #1 "Opt" target "B"
      0:01   "A" priority
      0:01     stack
      0:01       #1 "Opt" controller "A" target "B" x 3
      0:09   incomplete "end"
      *

  - id: unknown-types-match-in-keyframe
    says: A keyframe's types are compared as check 10 compares them, so `?` on either side matches anything.
    file: snapshots.cjs
    replace: 'if (same(written[field], actual[field])) continue'
    with: |-
      if (same(written[field], actual[field])) continue
      if (field === 'types' && (written.types === '?' || actual.types === '?')) continue
    witness: |
      0:01   new card #1 "Forest" owner "A" in battlefield types land
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Forest" battlefield "A" types ?
      0:09   incomplete "end"
      *

  - id: effects-ordered-by-themselves
    says: Rising order is checked among objects and among effects, but not between the two.
    file: snapshots.cjs
    replace: |-
      let previous = 0
        for (const entry of entries) {
          const id = idOf(entry)
    with: |-
      let previous = 0
        let kind
        for (const entry of entries.sort((a, b) => a.type.localeCompare(b.type))) {
          if (entry.type !== kind) previous = 0
          kind = entry.type
          const id = idOf(entry)
    witness: |
      0:01   new card #1 "Fog" owner "A" in hand
      0:01   new effect #2 of #1 "Fog" ? controller "A" by #1
      0:01   new card #3 "Opt" owner "A" in hand
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Fog" hand "A"
      0:01     #3 "Opt" hand "A"
      0:01     #2 effect of #1 "Fog" ? controller "A"
      0:09   incomplete "end"
      *

  - id: outside-label-not-compared
    says: A move from outside the game is checked for the zone but not for its label.
    file: continuity.cjs
    replace: 'if (s.from !== object.zone)'
    with: 'if (s.from.split('':'')[0] !== object.zone?.split('':'')[0])'
    witness: |
      0:01   new card #1 "Opt" owner "A" in outside "sideboard"
      0:01   #1 "Opt" move outside "collection" -> hand by ?
      0:09   incomplete "end"
      *

  - id: effects-waiver-covers-emblems
    says: Waiving `effects` also leaves emblems out of the comparison of a keyframe.
    file: snapshots.cjs
    replace: |-
      ({ type, zone }) =>
          type === 'keyframe-effect' ?
    with: |-
      ({ type, zone, emblem }) =>
          type === 'keyframe-effect' || emblem !== undefined ?
    tags: {Omits: 'effects'}
    witness: |
      0:01   new emblem #1 "You have no maximum hand size." owner "A" by ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:09   incomplete "end"
      *

  - id: suspensions-are-counted
    says: Suspensions are counted, so two `incomplete` lines need two keyframes to end them.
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
      0:09   incomplete "end"
      *

  - id: library-waiver-covers-size
    says: Waiving `library` also leaves the size of each library out of the comparison of a keyframe.
    file: snapshots.cjs
    replace: "['life', 'poison', 'library'])"
    with: "['life', 'poison', 'library'].filter((field) => !waived.has(field)))"
    tags: {Partial: 'library'}
    witness: |
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 59
      0:01     player "B" life 20 poison 0 library 60
      0:09   incomplete "end"
      *

  - id: result-by-first-character
    says: The result line and the Result tag are compared by their first character, so `1-0` equals `1/2-1/2`.
    file: validate.cjs
    replace: 'if (result !== tags.Result)'
    with: 'if (result[0] !== tags.Result[0])'
    tags: {Result: '1-0'}
    witness: |
      0:01   "B" concede
      1/2-1/2

  - id: back-is-second-part
    says: The back of a name is its second part alone, not all that follows the first ` // `.
    file: zones.cjs
    replace: 'back: name.slice(cut + '' // ''.length)'
    with: 'back: name.split('' // '')[1]'
    witness: |
      0:01   new card #1 "Who // What // When" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Who // What // When" transform by ?
      0:09   incomplete "end"
      *

  - id: name-cut-at-bare-slashes
    says: A name is cut at `//` and its parts trimmed, so one with unspaced slashes gets a back.
    file: zones.cjs
    replace: |-
      const cut = name?.indexOf(' // ') ?? -1
        return cut < 0 ? { front: name } : { front: name.slice(0, cut), back: name.slice(cut + ' // '.length) }
    with: |-
      const cut = name?.indexOf('//') ?? -1
        return cut < 0 ? { front: name } : { front: name.slice(0, cut).trim(), back: name.slice(cut + 2).trim() }
    witness: |
      0:01   new card #1 "SP//dr, Piloted by Peni" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "SP//dr, Piloted by Peni" transform by ?
      0:09   incomplete "end"
      *

  - id: transform-tests-for-the-back
    says: >-
      `transform` shows the back unless the back is up, so a face left from before a copy turns to the back.
    file: replay.cjs
    replace: 'object.face === undefined || object.face === front ? back : undefined'
    with: 'object.face === back ? undefined : back'
    witness: |
      0:01   new card #1 "Cub // Bear" owner "A" in battlefield face "Bear" types creature pt 2/2
      0:01   new card #2 "Man // Wolf" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Cub // Bear" become-copy #2 "Man // Wolf" by ?
      0:01   #1 "Man // Wolf" transform by ?
      0:09   incomplete "end"
      *

  - id: unknown-own-name-overwritten
    says: An own name of `?` looks like none kept aside, so a second `become-copy` stores the copied name as its own.
    file: replay.cjs
    replace: 'object.own ??= { name: object.name }'
    with: 'object.own = { name: object.own?.name ?? object.name }'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Wolf" owner "A" in battlefield types creature pt 2/2
      0:01   new card #3 ? owner "A" in battlefield types creature pt 2/2
      0:01   #3 become-copy #1 "Bear" by ?
      0:01   #3 "Bear" become-copy #2 "Wolf" by ?
      0:01   #3 "Wolf" move battlefield -> graveyard by ?
      0:09   incomplete "end"
      *

  - id: own-name-never-let-go
    says: The name kept aside is not cleared once restored, so it comes back over a later `identify`.
    file: zones.cjs
    replace: |-
      object.name = object.own.name
          object.own = undefined
    with: 'object.name = object.own.name'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new hidden #2 owner "A" in hand
      0:01   #2 move hand -> battlefield types creature pt 2/2 by ?
      0:01   #2 become-copy #1 "Bear" by ?
      0:01   #2 "Bear" move battlefield -> hand by ?
      0:01   #2 identify "Clone"
      0:01   #2 "Clone" move hand -> battlefield types creature pt 2/2 by ?
      0:01   #2 "Clone" move battlefield -> graveyard by ?
      0:09   incomplete "end"
      *

  - id: own-name-on-any-move
    says: >-
      Any change of zone restores an object's own name, also that of a spell that became a copy before it resolved.
    file: zones.cjs
    replace: 'from === ''battlefield'' && object.own'
    with: 'object.own'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Clone" owner "A" in hand
      0:01   #2 "Clone" cast from hand
      0:01   #2 "Clone" become-copy #1 "Bear" by #2
      0:01   #2 "Bear" move stack -> battlefield types creature pt 2/2 by rule:resolve
      0:09   incomplete "end"
      *

  - id: keyframe-drops-own-name
    says: A keyframe rebuilds each object from its entry, and loses the name that a copy keeps aside.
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
      0:09   incomplete "end"
      *

  - id: keyframe-drops-cost
    says: A keyframe clears the cost that an earlier `cost` line gave a listed object.
    file: replay.cjs
    replace: 'object.face = entry.face'
    with: |-
      object.face = entry.face
      object.cost = undefined
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cost {U} -> {1}{U} by ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Opt" hand "A"
      0:01   #1 "Opt" cost {U} -> {2}{U} by ?
      0:09   incomplete "end"
      *

  - id: second-goad-moves-to-end
    says: A player who goads again is moved to the end of the list.
    file: replay.cjs
    replace: 'if (player !== undefined && !object.goaded.includes(player)) object.goaded = [...object.goaded, player]'
    with: 'if (player !== undefined) object.goaded = [...object.goaded.filter((other) => other !== player), player]'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" goad by "A"
      0:01   #1 "Bear" goad by "B"
      0:01   #1 "Bear" goad by "A"
      0:09   incomplete "end"
      *

  - id: goad-by-source-of-ability
    says: A goad caused by an ability is credited to the controller of the ability's source.
    file: replay.cjs
    replace: 'const player = cause?.player ?? state.objects.get(cause?.object ?? cause?.cost)?.controller'
    with: |-
      const by = state.objects.get(cause?.object ?? cause?.cost)
      const player = cause?.player ?? (state.objects.get(by?.source) ?? by)?.controller
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new ability #2 triggered of #1 "Bear" "Goad it." controller "B" in stack
      0:01   #1 "Bear" goad by #2
      0:09   incomplete "end"
      *

  - id: end-goad-splices-minus-one
    says: >-
      `end-goad` of a player who has not goaded the object removes the last player who has.
    file: replay.cjs
    replace: '(object.goaded = object.goaded.filter((player) => player !== s.player))'
    with: 'object.goaded.splice(object.goaded.indexOf(s.player), 1)'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" goad by "B"
      0:01   #1 "Bear" end-goad "A" by rule:duration
      0:09   incomplete "end"
      *

  - id: companion-by-own-cost
    says: A reveal caused by the card's own `cost:` counts as revealed by itself.
    file: replay.cjs
    replace: 's.cause?.object === object.id)'
    with: |-
      (s.cause?.object ?? s.cause?.cost) === object.id)

    witness: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by cost:#1
      0:09   incomplete "end"
      *

  - id: later-reveal-unmakes-companion
    says: Each `reveal` assigns the companion mark, so a later ordinary reveal takes it away.
    file: replay.cjs
    replace: 'if (state.turn === 0 && object.zone === ''outside:sideboard'' && s.cause?.object === object.id) object.companion = true'
    with: |-
      object.companion =
        (state.turn === 0 && object.zone === 'outside:sideboard' && s.cause?.object === object.id) || undefined
    witness: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #1
      0:01   #1 "Lurrus" reveal by "B"
      0:09   incomplete "end"
      *

  - id: shuffle-ends-links
    says: A shuffle also ends the `with` links to the cards that it ends.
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
      0:09   incomplete "end"
      *

  - id: same-zone-move-keeps-links
    says: A move to the zone where the object already is does not end the `with` links to it.
    file: zones.cjs
    replace: 'if (!(from === ''stack'' && to === ''battlefield''))'
    with: 'if (from !== to && !(from === ''stack'' && to === ''battlefield''))'
    witness: |
      0:01   new card #1 "Opt" owner "A" in exile
      0:01   new card #2 "Fog" owner "A" in hand
      0:01   #2 "Fog" move hand -> exile with #1 by ?
      0:01   #1 "Opt" move exile -> exile by ?
      0:09   incomplete "end"
      *

  - id: adventure-by-suffix
    says: The back face counts as up if the name ends with the face, even in a name of one part.
    file: zones.cjs
    replace: 'object.face === faces(object.name).back'
    with: 'object.name?.endsWith(object.face)'
    witness: |
      0:01   new card #1 "Stomp" owner "A" in hand
      0:01   #1 "Stomp" cast from hand face "Stomp"
      0:01   #1 "Stomp" move stack -> exile by rule:resolve
      0:09   incomplete "end"
      *

  - id: move-within-library-sees-old-size
    says: >-
      A move to `top N` within one library uses the size from before the card left, when it pushes cards counted from
      the bottom.
    file: zones.cjs
    replace: |-
      { place, nth, random }) {
        const others = othersInLibrary(state, object)
        const sizeBefore = state.player(object.owner).library++
    with: |-
      { from, place, nth, random }) {
        const others = othersInLibrary(state, object)
        const sizeBefore = state.player(object.owner).library++ + (from === 'library' ? 1 : 0)
    witness: |
      0:01   new card #1 "Opt" owner "A" in library top 1
      0:01   new card #2 "Fog" owner "A" in library bottom 2
      0:01   #1 "Opt" move library -> library top 59 by ?
      0:09   incomplete "end"
      *

  - id: drawn-card-always-top
    says: A drawn or milled card counts as `top 1` even where its position is known to be another.
    file: zones.cjs
    replace: 'object.position ?? (takesTopCard(move) ? { end: ''top'', n: 1 } : undefined)'
    with: 'takesTopCard(move) ? { end: ''top'', n: 1 } : object.position'
    witness: |
      0:01   new card #1 "Opt" owner "A" in library bottom 1
      0:01   new card #2 "Fog" owner "A" in library bottom 2
      0:01   #1 "Opt" move library -> graveyard as mill by ?
      0:09   incomplete "end"
      *

  - id: move-trusts-written-zone
    says: >-
      A move leaves the zone that its line names, not the one where the object is, which differ after `incomplete`.
    file: zones.cjs
    replace: 'const from = object.zone'
    with: 'const from = move.from'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   incomplete "lost"
      0:01   #1 "Opt" move library -> graveyard by ?
      0:09   incomplete "end"
      *

  - id: copy-shares-choices
    says: A copy shares its original's list of choices, so a later choice for one shows on both.
    file: replay.cjs
    replace: 'choices: [...(original?.choices ?? [])]'
    with: 'choices: original?.choices ?? []'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   new copy #2 of #1 "Opt" "Opt" owner "A" in stack by ?
      0:01   #2 "Opt" choose x 2
      0:01   "A" priority
      0:01     stack
      0:01       #2 "Opt" controller "A" x 2
      0:01       #1 "Opt" controller "A"
      0:09   incomplete "end"
      *

  - id: copy-of-copy-clones-flag
    says: >-
      A copy of a copy clones the mark that says whether its targets are inherited, so it keeps a retargeted
      original's.
    file: replay.cjs
    replace: 'inheritsTargets: true })'
    with: 'inheritsTargets: original?.inheritsTargets ?? true })'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   new copy #2 of #1 "Opt" "Opt" owner "A" in stack by ?
      0:01   #2 "Opt" target "A"
      0:01   new copy #3 of #2 "Opt" "Opt" owner "A" in stack by ?
      0:01   #3 "Opt" target "B"
      0:01   "A" priority
      0:01     stack
      0:01       #3 "Opt" controller "A" target "B"
      0:01       #2 "Opt" controller "A" target "A"
      0:01       #1 "Opt" controller "A"
      0:09   incomplete "end"
      *

  - id: retarget-drops-other-choices
    says: A copy's first `target` line also drops the objects and players that were chosen without targeting.
    file: replay.cjs
    replace: 'object.choices.filter((choice) => choice.kind !== ''target'')'
    with: 'object.choices.filter((c) => !(c.target ?? c.object ?? c.player))'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" choose player "B"
      0:01   new copy #2 of #1 "Opt" "Opt" owner "A" in stack by ?
      0:01   #2 "Opt" target "A"
      0:01   "A" priority
      0:01     stack
      0:01       #2 "Opt" controller "A" player "B" target "A"
      0:01       #1 "Opt" controller "A" player "B"
      0:09   incomplete "end"
      *

  - id: copy-inherits-cost
    says: A copy on the stack is cloned with its original's cost, so its first `cost` line is compared with that.
    file: replay.cjs
    replace: 'const inherited = (original) => ({ choices'
    with: 'const inherited = (original) => ({ cost: original?.cost, choices'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand
      0:01   #1 "Opt" cost {U} -> {1}{U} by ?
      0:01   new copy #2 of #1 "Opt" "Opt" owner "A" in stack by ?
      0:01   #2 "Opt" cost {U} -> {0} by ?
      0:09   incomplete "end"
      *

  - id: choices-cleared-on-leaving
    says: Choices are cleared on leaving the stack instead of on going there, so one made elsewhere survives a cast.
    file: zones.cjs
    replace: |-
      object.choices = []
          object.cost = undefined
        }
    with: |-
      object.cost = undefined
        }
        if (from === 'stack') object.choices = []
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" choose color red
      0:01   #1 "Bear" move battlefield -> hand by ?
      0:01   #1 "Bear" cast from hand
      0:01   "A" priority
      0:01     stack
      0:01       #1 "Bear" controller "A"
      0:09   incomplete "end"
      *

  - id: keyframe-sets-emblem-controller
    says: An entry's player becomes the controller in the command zone too, not only on the battlefield.
    file: replay.cjs
    replace: 'entry.zone === ''battlefield'' && entry.player'
    with: '[''battlefield'', ''command''].includes(entry.zone) && entry.player'
    witness: |
      0:01   new emblem #1 "Draw more." owner "A" by ?
      0:01   incomplete "lost"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 command "B" emblem "Draw more."
      0:09   incomplete "end"
      *

  - id: keyframe-merges-player-counters
    says: A keyframe writes a player's counters over the old ones, so a kind that it leaves out stays.
    file: replay.cjs
    replace: 'player.counters = new Counts(entry.counters)'
    with: 'for (const { name, count } of entry.counters) player.counters.set(name, count)'
    witness: |
      0:01   "A" counters "energy" 0 -> 2 by ?
      0:01   incomplete "lost"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:09   incomplete "end"
      *

  - id: keyframe-revives-abilities
    says: A keyframe sets each object as ended or not by its kind alone, so an ability that had ceased lives again.
    file: replay.cjs
    replace: |-
      for (const object of state.live()) {
          if (object.what !== 'ability' && !isOutside(object.zone)) object.ended = true
    with: |-
      for (const object of state.objects.values()) {
          if (!isOutside(object.zone)) object.ended = object.what !== 'ability'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   new ability #2 activated of #1 "Opt" ? controller "A"
      0:01   #2 cease by ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Opt" hand "A"
      0:01   #2 cease by ?
      0:09   incomplete "end"
      *

  - id: counters-sorted-as-signed-bytes
    says: Counter names are sorted by signed bytes, so one that starts outside ASCII comes first.
    file: state.cjs
    replace: 'Buffer.compare(Buffer.from(a), Buffer.from(b))'
    with: 'Buffer.compare(...[a, b].map((name) => Buffer.from(name).map((byte) => byte ^ 0x80)))'
    witness: |
      0:01   "A" counters "\xc3\xa9lan" 0 -> 1 by ?
      0:01   "A" counters "rad" 0 -> 1 by ?
      0:09   incomplete "end"
      *

  - id: counters-sorted-with-their-counts
    says: >-
      Counters are sorted as `name:count`, so a name that goes on with a space or a hyphen comes before its own start.
    file: state.cjs
    replace: '.sort(byCodePoint)'
    with: |-
      .sort((a, b) => byCodePoint(`${a}:${this.get(a)}`, `${b}:${this.get(b)}`))

    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" counters "double" 0 -> 1 by ?
      0:01   #1 "Bear" counters "double strike" 0 -> 1 by ?
      0:09   incomplete "end"
      *

  - id: counters-through-plain-object
    says: Sorted counters pass through a plain object, which puts names that are whole numbers first.
    file: state.cjs
    replace: 'return [...this.counts.keys()].sort(byCodePoint).map((name) => ({ name, count: this.get(name) }))'
    with: |-
      const sorted = Object.fromEntries([...this.counts].sort(([a], [b]) => byCodePoint(a, b)))
      return Object.entries(sorted).map(([name, count]) => ({ name, count }))
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" counters "+1/+1" 0 -> 1 by ?
      0:01   #1 "Bear" counters "2" 0 -> 1 by ?
      0:09   incomplete "end"
      *

  - id: empty-label-is-not-outside
    says: A zone counts as outside the game only if its label is not empty.
    file: state.cjs
    replace: 'zone?.startsWith(''outside:'') ?? false'
    with: '/^outside:./s.test(zone ?? '''')'
    witness: |
      0:01   new card #1 "Opt" owner "A" in outside ""
      0:09   incomplete "end"
      *

  - id: payment-stops-at-first-lack
    says: A payment stops at the first mana that the pool lacks, so later symbols stay in the pool.
    file: replay.cjs
    replace: 's.mana.forEach((kind) => player.pool.add(kind, -1))'
    with: |-
      s.mana.every((kind) => {
        if (player.pool.get(kind) === 0) return false
        player.pool.add(kind, -1)
        return true
      })
    tags: {Partial: 'mana'}
    witness: |
      0:01   "A" add {G} by ?
      0:01   "A" pay {W}{G} by ?
      0:09   incomplete "end"
      *

  - id: player-counters-by-difference
    says: A player's `counters` line adds the difference of its two values, which goes wrong after `incomplete`.
    file: replay.cjs
    replace: 'player.counters.set(s.counter, s.new)'
    with: 'player.counters.add(s.counter, s.new - s.old)'
    witness: |
      0:01   incomplete "lost"
      0:01   "A" counters "energy" 3 -> 1 by ?
      0:09   incomplete "end"
      *

  - id: mana-ability-never-on-stack
    says: A mana ability is never put on the stack, even where its line says `in stack`.
    file: replay.cjs
    replace: 'zone: s.in_stack && ''stack'', kind: s.kind,'
    with: |-
      zone: s.in_stack && s.kind !== 'mana' ? 'stack' : undefined,
        kind: s.kind,
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new ability #2 mana of #1 "Bear" "Add G." controller "A" in stack
      0:09   incomplete "end"
      *

  - id: effect-names-source-by-own-name
    says: An effect's entry gives its source's own name, not the current one that it has as a copy.
    file: state.cjs
    replace: 'of: this.ref(source),'
    with: 'of: { ...this.ref(source), ...this.objects.get(source)?.own },'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Clone" owner "A" in battlefield types creature pt 2/2
      0:01   new effect #3 of #2 "Clone" ? controller "A" by #2
      0:01   #2 "Clone" become-copy #1 "Bear" by ?
      0:09   incomplete "end"
      *
