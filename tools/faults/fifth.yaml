about: >-
  A model wrote these from the spec, the format's notes and the example parser, without sight of the cases or the other
  sets, as realistic slips that need one awkward value or two features together.
faults:
  - id: tag-unescaped-in-passes
    says: >-
      A tag's escapes are undone one kind after another, so an escaped backslash before an n becomes a line feed.
    file: games.cjs
    replace: 'return [start[1], value]'
    with: |-
      const raw = line.slice(start[0].length + 1, end - 1)
        return [start[1], raw.replaceAll('\\n', '\n').replaceAll('\\"', '"').replaceAll('\\\\', '\\')]
    tags: {"Event": "C:\\\\new"}
    witness: |
      0:01   "A" keep
      0:01   incomplete "end"
      *

  - id: nfc-after-unescaping
    says: >-
      Normal form is tested after escapes are undone, so a combining tilde after the n of an escape passes.
    file: games.cjs
    replace: 'insist(line === line.normalize(''NFC''), ''not in Normalization Form C'')'
    with: |-
      const decoded = line.replace(/\\(.)/g, (_, c) => (c === 'n' ? '\n' : c))
          insist(decoded === decoded.normalize('NFC'), 'not in Normalization Form C')
    witness: |
      0:01   incomplete "a\n\xcc\x83"
      0:01   incomplete "end"
      *

  - id: nfc-only-with-marks
    says: >-
      Normal form is tested only on lines that hold a combining mark, so uncomposed Hangul passes.
    file: games.cjs
    replace: 'line === line.normalize(''NFC'')'
    with: '!/\p{M}/u.test(line) || line === line.normalize(''NFC'')'
    witness: |
      0:01   "A" keep ; \xe1\x84\x80\xe1\x85\xa1
      0:01   incomplete "end"
      *

  - id: nfc-by-length
    says: >-
      A line counts as normal if normalizing does not shorten it, so a letter that NFC takes apart passes.
    file: games.cjs
    replace: 'line === line.normalize(''NFC'')'
    with: 'line.length <= line.normalize(''NFC'').length'
    witness: |
      0:01   "A" keep ; \xe0\xa5\x98
      0:01   incomplete "end"
      *

  - id: replacement-character-means-bad-bytes
    says: >-
      Bad UTF-8 is found by looking for U+FFFD after a lossy decoding, so a real U+FFFD is refused.
    file: games.cjs
    replace: 'return new TextDecoder(''utf-8'', { fatal: true, ignoreBOM: true }).decode(bytes)'
    with: |-
      const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
          insist(!text.includes('\ufffd'), 'not UTF-8')
          return text
    witness: |
      0:01   "A" keep {Zo\xef\xbf\xbd}
      0:01   incomplete "end"
      *

  - id: string-refuses-format-characters
    says: >-
      A string refuses every character that Unicode does not class as printable, such as a zero-width joiner.
    file: tokens.cjs
    replace: 'value += char'
    with: |-
      if (/[\p{Cf}\p{Co}]/u.test(char)) throw new Refusal('an unprintable character')
          value += char
    witness: |
      0:01   incomplete "a\xe2\x80\x8db"
      0:01   incomplete "end"
      *

  - id: bom-stripped-for-each-game
    says: >-
      A byte-order mark is dropped at the start of any game but the first, as when files are joined.
    file: games.cjs
    replace: 'const line = this.lines[this.number++]'
    with: |-
      const raw = this.lines[this.number++]
          const line = this.lines[this.number - 2] === '' ? raw.replace(/^\ufeff(?=\[)/, '') : raw
    witness: |
      0:01   incomplete "end"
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
      0:01   incomplete "end"
      *

  - id: line-buffer-of-4096
    says: >-
      Lines are read into a buffer of 4096 bytes, and a longer one seems to have no line feed.
    file: games.cjs
    replace: 'insist(this.number < this.lines.length, ''the last line has no line feed'')'
    with: |-
      insist(this.number < this.lines.length && Buffer.byteLength(line) < 4096, 'the last line has no line feed')
    witness: |
      0:01   "A" keep ; and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on.
      0:01   incomplete "end"
      *

  - id: string-length-in-a-byte
    says: >-
      A string's length is kept in one byte, so a rules text of more than 255 characters is cut short.
    file: tokens.cjs
    replace: 'return [value, at + 1]'
    with: 'return [value.slice(0, value.length & 255), at + 1]'
    witness: |
      0:01   new emblem #1 "and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on and so on." owner "A" by ?
      0:01   incomplete "end"
      *

  - id: seconds-as-float-truncated
    says: >-
      Seconds are read as a float and truncated to milliseconds, so 0:01.001 loses one.
    file: values.cjs
    replace: '(Number(minutes) * 60 + Number(seconds)) * 1000 + Number(fraction.padEnd(3, ''0''))'
    with: 'Number(minutes) * 60000 + Math.trunc(Number(`${seconds}.${fraction}0`) * 1000)'
    witness: |
      0:01.001   "A" keep
      0:02   incomplete "end"
      *

  - id: clock-in-single-precision
    says: >-
      A clock is held in a 32-bit float, so one of many hours loses its last millisecond.
    file: values.cjs
    replace: 'const time = (t) => milliseconds(t.match(TIME, ''a time''))'
    with: 'const time = (t) => Math.fround(milliseconds(t.match(TIME, ''a time'')))'
    witness: |
      0:01   "A" priority clock "A" 1440:00.001 "B" 25:00
      0:01   incomplete "end"
      *

  - id: clocks-in-player-order
    says: >-
      The two clocks of a priority are kept in a sorted map by player, so their written order is lost.
    file: events.cjs
    replace: '() => [clock(t), clock(t)]'
    with: '() => [clock(t), clock(t)].sort((a, b) => (a.player < b.player ? -1 : 1))'
    witness: |
      0:01   "B" priority clock "B" 24:00 "A" 25:00
      0:01   incomplete "end"
      *

  - id: only-last-nag-in-range
    says: >-
      The range of NAGs is tested once after the loop, on the last one read.
    file: values.cjs
    replace: 'nags.some((nag) => nag > LARGEST_NAG)'
    with: 'nags.at(-1) > LARGEST_NAG'
    witness: |
      0:01   "A" keep $256 $1
      0:01   incomplete "end"
      *

  - id: toughness-with-plus
    says: >-
      The toughness goes to the library's integer parser, which takes a plus sign.
    file: values.cjs
    replace: '\/-?(0|[1-9]\d*)$/'
    with: '\/[-+]?(0|[1-9]\d*)$/'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/+2
      0:01   incomplete "end"
      *

  - id: pt-third-part-ignored
    says: >-
      Power and toughness are the first two parts of a split at slashes, and a third part is ignored.
    file: values.cjs
    replace: 't.match(PT, ''power/toughness'').split(''/'').map(Number)'
    with: |-
      t.match({ test: (word) => PT.test(word.split('/', 2).join('/')) }, 'power/toughness').split('/').map(Number)
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2/2
      0:01   incomplete "end"
      *

  - id: die-prefix-trimmed-repeatedly
    says: >-
      Every leading d is trimmed from a die, so dd6 is a die.
    file: events.cjs
    replace: 'const die = t.maybeMatch(/^d[1-9]\d*$/)'
    with: 'const die = t.maybeMatch(/^d+[1-9]\d*$/)?.replace(/^d+/, ''d'')'
    witness: |
      0:01   "A" roll dd6 3
      0:01   incomplete "end"
      *

  - id: cost-prefix-trimmed-repeatedly
    says: >-
      Every leading # is trimmed from the ID after cost:, so two of them pass.
    file: values.cjs
    replace: 't.maybeMatch(/^cost:#[1-9]\d*$/) ??'
    with: 't.maybeMatch(/^cost:#+[1-9]\d*$/)?.replace(/#+/, ''#'') ??'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" tap by cost:##1
      0:01   incomplete "end"
      *

  - id: nth-in-a-byte
    says: >-
      The count after top on a move is held in 8 bits.
    file: events.cjs
    replace: 'nth: nth && Number(nth)'
    with: 'nth: nth && Number(nth) & 255'
    witness: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 400
      0:01     player "B" life 20 poison 0 library 60
      0:01   new hidden #1 owner "A" in hand
      0:01   #1 move hand -> library top 300 by ?
      0:01   incomplete "end"
      *

  - id: source-id-class-is-a-range
    says: >-
      The hyphen in a source ID's character class makes a range from the dot to the underscore.
    file: values.cjs
    replace: '[A-Za-z0-9._-]+$/'
    with: '[-A-Za-z0-9.-_]+$/'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand src arena:75@0
      0:01   incomplete "end"
      *

  - id: source-number-normalized
    says: >-
      A source ID whose second part is all digits is kept as a number, and loses its leading zeros.
    file: values.cjs
    replace: 't.match(SOURCE_ID, ''a source ID'')'
    with: 't.match(SOURCE_ID, ''a source ID'').replace(/:0+(?=\d+$)/, '':'')'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand src mtgo:0042
      0:01   incomplete "end"
      *

  - id: sources-keyed-by-site
    says: >-
      Source IDs are kept in a map by their prefix, so the second from one site replaces the first.
    file: events.cjs
    replace: 'const sources = (t) => t.clauses(''src'', v.sourceId)'
    with: |-
      const sources = (t) => [...new Map(t.clauses('src', v.sourceId).map((src) => [src.split(':')[0], src])).values()]
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand src arena:1 src arena:2
      0:01   incomplete "end"
      *

  - id: tag-name-a-to-z-range
    says: >-
      A tag's name is matched with the range A-z, which takes in a caret and a backquote.
    file: games.cjs
    replace: '[A-Z][A-Za-z0-9_]*) (?='
    with: '[A-Z][A-z0-9_]*) (?='
    tags: {"Time^Control": "1"}
    witness: |
      0:01   "A" keep
      0:01   incomplete "end"
      *

  - id: tag-twice-ignoring-case
    says: >-
      Tag names are looked up without regard to case, so EVENT counts as a second Event.
    file: games.cjs
    replace: '!Object.hasOwn(tags, name)'
    with: '!Object.keys(tags).some((other) => other.toLowerCase() === name.toLowerCase())'
    tags: {"EVENT": "x"}
    witness: |
      0:01   "A" keep
      0:01   incomplete "end"
      *

  - id: tag-order-over-shared-length
    says: >-
      Tag names are compared only over the length of the shorter, so a name may follow a longer one that it starts.
    file: games.cjs
    replace: 'name > lastOther'
    with: 'name >= lastOther.slice(0, name.length)'
    tags: {"TimeControl": "1", "Time": "2"}
    witness: |
      0:01   "A" keep
      0:01   incomplete "end"
      *

  - id: version-compared-as-numbers
    says: >-
      The version is split at its dots and compared as numbers, so 0.03.0 passes.
    file: games.cjs
    replace: 'value === VERSION'
    with: '/^[\d.]+$/.test(value) && value.split(''.'').map((part) => parseInt(part)).join(''.'') === VERSION'
    tags: {"Mtgr": "0.03.0"}
    witness: |
      0:01   "A" keep
      0:01   incomplete "end"
      *

  - id: empty-tag-left-out
    says: >-
      An optional tag with an empty value is left out of the document, as an encoder omits empty fields.
    file: games.cjs
    replace: 'tags[name] = value'
    with: |-
      if (value || count < FIRST_TAGS.length || name === 'Omits' || name === 'Partial') tags[name] = value
    tags: {"Annotator": ""}
    witness: |
      0:01   "A" keep
      0:01   incomplete "end"
      *

  - id: levels-outlive-the-game
    says: >-
      The open levels are not reset between games, so a game may start under the last game's pregame.
    file: games.cjs
    replace: 'const levels = [{ parent: ''top'', hypothetical: false }]'
    with: 'const levels = (lines.levels ??= [{ parent: ''top'', hypothetical: false }])'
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

      0:00   "A" keep
      0:01   incomplete "end"
      *

  - id: escape-line-after-result
    says: >-
      Escape lines are skipped after a result as they are in a body.
    file: games.cjs
    replace: 'last = lines.done'
    with: |-
      while (lines.lines[lines.number]?.startsWith('%')) lines.next()
            last = lines.done
    witness: |
      0:01   incomplete "end"
      *
      % saved

  - id: escape-line-trimmed
    says: >-
      A line is trimmed before the test for an escape line, so an indented one is skipped.
    file: games.cjs
    replace: 'line.startsWith(''%'')'
    with: 'line.trimStart().startsWith(''%'')'
    witness: |
      0:01   "A" keep
        % note
      0:01   incomplete "end"
      *

  - id: extension-number-string
    says: >-
      An extension's arguments are classed by their text, so a string of digits becomes a number.
    file: statements.cjs
    replace: 'if (t.peek(''string'') !== undefined) return { text: t.string() }'
    with: |-
      if (v.INT.test(t.peek('string') ?? '')) return { number: Number(t.string()) }
        if (t.peek('string') !== undefined) return { text: t.string() }
    witness: |
      0:01   ACME_seat "12"
      0:01   incomplete "end"
      *

  - id: extension-name-two-parts
    says: >-
      An extension's name is split at underscores and no part may be empty.
    file: statements.cjs
    replace: '/^[A-Z]+_[A-Za-z0-9_]+$/'
    with: '/^[A-Z]+(_[A-Za-z0-9]+)+$/'
    witness: |
      0:01   ACME__say "hi"
      0:01   incomplete "end"
      *

  - id: keyword-hyphen-starts-number
    says: >-
      An extension's argument that starts with a hyphen is taken for a number, and refused.
    file: statements.cjs
    replace: 'const KEYWORD = /^[a-z-]+$/'
    with: 'const KEYWORD = /^[a-z][a-z-]*$/'
    witness: |
      0:01   ACME_run --fast
      0:01   incomplete "end"
      *

  - id: brace-comment-x-is-mana
    says: >-
      The test for mana symbols also knows X, T and Q, so a comment such as {X} is refused.
    file: tokens.cjs
    replace: '[WUBRGCSP0-9/]'
    with: '[WUBRGCSPXTQ0-9/]'
    witness: |
      0:01   "A" keep {X}
      0:01   incomplete "end"
      *

  - id: brace-comment-backslash
    says: >-
      A backslash in a brace comment escapes the next character, as in a string.
    file: tokens.cjs
    replace: 'const close = text.indexOf(''}'', start)'
    with: |-
      let close = start
        while (close < text.length && text[close] !== '}') close += text[close] === '\\' ? 2 : 1
        if (close >= text.length) close = -1
    witness: |
      0:01   "A" keep {yay \o/\}
      0:01   incomplete "end"
      *

  - id: line-comment-marks-stripped
    says: >-
      All the semicolons that open a line comment are stripped, not just the first.
    file: tokens.cjs
    replace: 'text.slice(start + 1), text.length]'
    with: 'text.slice(start).replace(/^;+/, ''''), text.length]'
    witness: |
      0:01   "A" keep ;; heading
      0:01   incomplete "end"
      *

  - id: cause-player-question-mark
    says: >-
      A cause is tested for a question mark before its kind, so a player named ? is an unknown cause.
    file: values.cjs
    replace: 'function cause(t) {'
    with: |-
      function cause(t) {
        if (t.peek('string') === '?' && t.string()) return { unknown: true }
    tags: {"Player2": "?"}
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" tap by "?"
      0:01   incomplete "end"
      *

  - id: target-player-like-id
    says: >-
      A target is told from a player by its first character, so a player whose name starts with # is refused.
    file: values.cjs
    replace: '(t.peek(''string'') === undefined ? ref(t)'
    with: '((t.peek(''string'') ?? ''#'').startsWith(''#'') ? ref(t)'
    tags: {"Player2": "#1 fan"}
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" attack "#1 fan"
      0:01   incomplete "end"
      *

  - id: copy-named-owner
    says: >-
      The look-ahead for owner in a new copy does not mind the token's kind, so a copy named owner is misread.
    file: events.cjs
    replace: 't.peek(''word'', 1) === ''owner'''
    with: 't.tokens[t.at + 1]?.value === ''owner'''
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new copy #2 of #1 "Bear" "owner" owner "A" in battlefield types creature pt 2/2 by ?
      0:01   incomplete "end"
      *

  - id: spell-named-like-a-kind
    says: >-
      The look-ahead in a stack entry does not mind the token's kind, so a spell named mana is read as an ability.
    file: statements.cjs
    replace: 'v.ABILITY_KINDS.includes(t.peek(''word'', 1))'
    with: 'v.ABILITY_KINDS.includes(t.tokens[t.at + 1]?.value)'
    witness: |
      0:01   new card #1 "mana" owner "A" in stack
      0:01   "A" priority
      0:01     stack
      0:01       #1 "mana" controller "A"
      0:01   incomplete "end"
      *

  - id: symbol-needs-two-colors
    says: >-
      A hybrid symbol is read as a set of colors, and one color twice is refused.
    file: values.cjs
    replace: 'const SYMBOL = /^\{('
    with: 'const SYMBOL = /^\{(?!(.)\/\1)('
    witness: |
      0:01   new card #1 "Opt" owner "A" in stack
      0:01   #1 "Opt" choose symbol {W/W} {W}
      0:01   incomplete "end"
      *

  - id: nesting-of-32-levels
    says: >-
      The open levels are a fixed array of 32, so deeper variations are refused.
    file: games.cjs
    replace: 'depth < levels.length'
    with: 'depth < Math.min(levels.length, 32)'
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
      -                                                                   "A" pass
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
      0:01   incomplete "end"
      *

  - id: extension-leaves-sibling-open
    says: >-
      An extension does not close the levels below it, so a deeper line after it joins the line before it.
    file: games.cjs
    replace: 'const [closed] = levels.splice(depth + 1)'
    with: 'const [closed] = /^[A-Z]+_/.test(text) ? [] : levels.splice(depth + 1)'
    witness: |
      0:01 ACME_note
      0:01   "A" keep
      0:01   incomplete "end"
      *

  - id: variation-resumes-sibling
    says: >-
      After a variation the levels that were open before it are restored, so a deeper line may follow the bracket.
    file: games.cjs
    replace: |-
      levels.push({ parent, hypothetical: true, opened: true })
          return { depth, type: 'variation-open' }
        }
        if (text === ')') {
    with: |-
      levels.push({ parent, hypothetical: true, opened: true, before: closed?.opened ? closed.before : closed })
          return { depth, type: 'variation-open' }
        }
        if (text === ')') {
          if (closed?.before) levels.push(closed.before)
    witness: |
      - (
      -   turn 1 "A"
      - )
      0:01   "A" keep
      0:01   incomplete "end"
      *

  - id: signed-ten-characters
    says: >-
      A signed number is guarded against overflow by a limit of ten characters, sign included.
    file: values.cjs
    replace: 'const signed = (t) => Number(t.match(SINT, ''a number''))'
    with: |-
      const signed = (t) => (t.peek()?.length > 10 ? t.refuse('a number') : Number(t.match(SINT, 'a number')))
    witness: |
      0:01   "A" life 20 -> -1000000000 by ?
      0:01   incomplete "end"
      *

  - id: outside-label-cut-at-colon
    says: >-
      An outside zone goes through a form split at colons, so a label is cut at its own colon.
    file: values.cjs
    replace: '`outside:${t.string()}`'
    with: '`outside:${t.string()}`.split('':'', 2).join('':'')'
    witness: |
      0:01   new card #1 "Opt" owner "A" in outside "wish:board"
      0:01   incomplete "end"
      *

  - id: time-order-forgets-at-gap
    says: >-
      The latest time is forgotten at an incomplete line, so the time may go back after it.
    file: validate.cjs
    replace: 'latest = s.ms'
    with: 'latest = s.type === ''incomplete'' ? 0 : s.ms'
    witness: |
      0:05   incomplete "gap"
      0:01   "A" keep
      0:01   incomplete "end"
      *

  - id: time-order-skips-extensions
    says: >-
      An extension's time is checked but not remembered, so the next line may be earlier than it.
    file: validate.cjs
    replace: 'latest = s.ms'
    with: 'if (s.type !== ''extension'') latest = s.ms'
    witness: |
      0:05   ACME_note
      0:01   "A" keep
      0:01   incomplete "end"
      *

  - id: turn-gap-ends-at-keyframe
    says: >-
      The leave to skip turn numbers ends at a keyframe, along with the suspension of checks.
    file: validate.cjs
    replace: 'if (s.type === ''incomplete'') gap = true'
    with: |-
      if (s.type === 'incomplete') gap = true
          if (s.type === 'keyframe') gap = false
    witness: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01 turn 4 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   upkeep
      0:01     incomplete "end"
      *

  - id: turn-zero-after-gap
    says: >-
      After a gap the first turn has no earlier number to exceed, so it may be turn 0.
    file: validate.cjs
    replace: 'gap ? s.number <= turn :'
    with: 'gap ? turn > 0 && s.number <= turn :'
    witness: |
      0:01   incomplete "gap"
      0:01 turn 0 "A"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   upkeep
      0:01     incomplete "end"
      *

  - id: last-line-counts-variations
    says: >-
      The last statement of an unfinished game is taken from the whole body, so a closing variation spoils it.
    file: validate.cjs
    replace: 'function* result({ tags, tagLines, result, resultLine }, statements) {'
    with: |-
      function* result({ tags, tagLines, result, resultLine, body }, played) {
        const statements = played.some((s) => ENDINGS.includes(s.type)) ? played : body
    witness: |
      0:01   incomplete "end"
      -   (
      -     "A" pass
      -   )
      *

  - id: close-clears-all-brackets
    says: >-
      A closing bracket clears the whole list of open ones, so an earlier variation that was never closed is
      forgotten.
    file: validate.cjs
    replace: 'open.pop()'
    with: 'open.length = 0'
    witness: |
      -   (
      -     "A" pass
      0:01   "A" keep
      -   (
      -     "B" pass
      -   )
      0:01   incomplete "end"
      *

  - id: partial-replaces-omits
    says: >-
      The waived words come from Partial if it is there and otherwise from Omits, not from both.
    file: validate.cjs
    replace: '[...waiverWords(tags, ''Omits''), ...waiverWords(tags, ''Partial'')]'
    with: 'waiverWords(tags, tags.Partial ? ''Partial'' : ''Omits'')'
    tags: {"Omits": "mana", "Partial": "damage"}
    witness: |
      0:01   "A" pay {G} by ?
      0:01   incomplete "end"
      *

  - id: waiver-trailing-space
    says: >-
      A waiver tag is split as Java splits, dropping empty words at the end, so a trailing space passes.
    file: validate.cjs
    replace: 'inOrder.join('' '') !== tags[name]'
    with: 'inOrder.join('' '') !== tags[name].replace(/ +$/, '''')'
    tags: {"Partial": "mana "}
    witness: |
      0:01   "A" keep
      0:01   incomplete "end"
      *

  - id: overlap-by-position
    says: >-
      Omits and Partial are compared pair by pair, so a shared word at different places is missed.
    file: validate.cjs
    replace: '.find((word) => waiverWords(tags, ''Omits'').includes(word))'
    with: '.find((word, at) => waiverWords(tags, ''Omits'')[at] === word)'
    tags: {"Omits": "mana library", "Partial": "library"}
    witness: |
      0:01   "A" keep
      0:01   incomplete "end"
      *

  - id: gaps-are-counted
    says: >-
      Gaps are counted and each keyframe closes one, so two incomplete lines suspend the checks past a keyframe.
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
      0:01   incomplete "gap"
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   "A" life 19 -> 18 by ?
      0:01   incomplete "end"
      *

  - id: chosen-object-compared-by-name
    says: >-
      A chosen object in a stack entry is compared by its name where it has one, so a namesake passes.
    file: snapshots.cjs
    replace: 'object: bare(choice.object)'
    with: 'object: choice.object?.name ?? bare(choice.object)'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #3 "Opt" owner "A" in stack
      0:01   #3 "Opt" choose object #1 "Bear"
      0:01   "A" priority
      0:01     stack
      0:01       #3 "Opt" controller "A" object #2 "Bear"
      0:01   incomplete "end"
      *

  - id: result-line-number-by-count
    says: >-
      The result's line number is worked out as one after the last statement, which forgets an escape line between.
    file: games.cjs
    replace: 'resultLine: lines.number'
    with: 'resultLine: bodyLines.at(-1) + 1'
    witness: |
      0:01   incomplete "end"
      % saved
      1-0

  - id: counter-poison-by-prefix
    says: >-
      A counter's name is compared with poison over six characters only.
    file: references.cjs
    replace: 'name === ''poison'''
    with: 'name.startsWith(''poison'')'
    witness: |
      0:01   "A" counters "poisonous" 0 -> 1 by ?
      0:01   incomplete "end"
      *

  - id: counter-name-needs-lower-case
    says: >-
      A counter's name is tested as Python's islower does, with names such as +1/+1 let through, so a caseless name
      fails.
    file: references.cjs
    replace: 'name !== name.toLowerCase()'
    with: 'name !== name.toLowerCase() || (/^[^+-]/.test(name) && name === name.toUpperCase())'
    witness: |
      0:01   "A" counters "7" 0 -> 1 by ?
      0:01   incomplete "end"
      *

  - id: empty-cause-player-unchecked
    says: >-
      An empty string as a cause counts as no player, and is not checked.
    file: references.cjs
    replace: 'cause.player !== undefined && !state'
    with: 'cause.player && !state'
    witness: |
      0:01   "A" life 20 -> 19 by ""
      0:01   incomplete "end"
      *

  - id: new-object-causes-itself
    says: >-
      A new object is registered before its cause is checked, so it may be its own cause.
    file: references.cjs
    replace: 'if (id && !isHypothetical(id) && !state.objects.has(id))'
    with: 'if (id && !isHypothetical(id) && !state.objects.has(id) && !(isNew(s) && id === s.id))'
    witness: |
      0:01   new token #1 "Cat" owner "A" in battlefield types creature pt 2/2 by #1
      0:01   incomplete "end"
      *

  - id: ended-names-unchecked
    says: >-
      Names are looked up among live objects only, so an entry may misname an ended source.
    file: references.cjs
    replace: 'state.objects.has(id) && name !== current'
    with: 'state.objects.has(id) && !state.objects.get(id).ended && name !== current'
    witness: |
      0:01   new token #1 "Cat" owner "A" in battlefield types creature pt 2/2 by ?
      0:01   new effect #2 of #1 "Cat" "Fog." controller "A" by #1
      0:01   #1 "Cat" cease by ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #2 effect of #1 "Dog" "Fog." controller "A"
      0:01   incomplete "end"
      *

  - id: empty-name-is-no-name
    says: >-
      A reference's missing name is an empty string, so an empty name passes on a hidden card.
    file: references.cjs
    replace: '&& name !== current)'
    with: '&& (name ?? '''') !== (current ?? ''''))'
    witness: |
      0:01   new hidden #1 owner "A" in hand
      0:01   #1 "" reveal by ?
      0:01   incomplete "end"
      *

  - id: refs-checked-once-per-id
    says: >-
      A line's references are put in a map by ID, so only the last name is checked when an object stands twice.
    file: references.cjs
    replace: 'for (const { id, name } of refs(s)) {'
    with: 'for (const [id, name] of new Map(refs(s).map((ref) => [ref.id, ref.name]))) {'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Boar" damage #1 "Bear" 2 by ?
      0:01   incomplete "end"
      *

  - id: face-of-unknown-by-own-name
    says: >-
      The face rule looks at an object's own name, so a copy of an unknown card may show a face.
    file: references.cjs
    replace: 'state.objects.get(s.object.id)?.name === null'
    with: '(state.objects.get(s.object.id)?.own ?? state.objects.get(s.object.id))?.name === null'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 ? owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" become-copy #2 by ?
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 battlefield "A" face "Bear" types creature pt 2/2
      0:01     #2 battlefield "A" types creature pt 2/2
      0:01   incomplete "end"
      *

  - id: hypothetical-last-replacement
    says: >-
      The test for hypothetical replacements overwrites its flag in the loop, so only the last counts.
    file: references.cjs
    replace: '...(s.replacements ?? [])]'
    with: '...(s.replacements ?? []).slice(-1)]'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" tap by ? replacement #h1 replacement #1
      0:01   incomplete "end"
      *

  - id: zero-pt-is-unwritten
    says: >-
      A pt of 0/0 is the zero value of its struct, and counts as not written on a permanent that is no creature.
    file: references.cjs
    replace: 's.types.includes(''creature'') !== (s.pt !== undefined)'
    with: |-
      (s.types.includes('creature') ? s.pt === undefined : s.pt === '?' || Boolean(s.pt?.power || s.pt?.toughness))
    witness: |
      0:01   new card #1 "Cart" owner "A" in battlefield types artifact pt 0/0
      0:01   incomplete "end"
      *

  - id: permanent-move-needs-other-zone
    says: >-
      Only a move that enters the battlefield from elsewhere needs types.
    file: references.cjs
    replace: 'const destination = s.type === ''move'' ? s.to : s.zone'
    with: 'const destination = s.type === ''move'' ? s.from !== s.to && s.to : s.zone'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" move battlefield -> battlefield by ?
      0:01   incomplete "end"
      *

  - id: zone-compared-ignoring-case
    says: >-
      Zones are compared without regard to case, which makes two outside labels one.
    file: continuity.cjs
    replace: 's.from !== object.zone'
    with: 's.from.toLowerCase() !== object.zone?.toLowerCase()'
    witness: |
      0:01   new card #1 "Opt" owner "A" in outside "sideboard"
      0:01   #1 "Opt" move outside "Sideboard" -> hand by ?
      0:01   incomplete "end"
      *

  - id: top-card-inferred-from-bottom
    says: >-
      A card as far from the bottom as the library is deep is taken as a known top 1.
    file: continuity.cjs
    replace: 'position?.end === ''top'' && position.n === 1'
    with: 'position && position.n === (position.end === ''top'' ? 1 : state.player(object.owner).library)'
    witness: |
      0:01   new hidden #1 owner "A" in library bottom 60
      0:01   new hidden #2 owner "A" in library
      0:01   #2 move library -> hand as draw by rule:draw
      0:01   incomplete "end"
      *

  - id: top-card-only-to-usual-zone
    says: >-
      The top card is checked only for a draw or mill that ends in the hand or graveyard.
    file: continuity.cjs
    replace: 'if (takesTopCard(s) && object.zone'
    with: 'if (takesTopCard(s) && [''hand'', ''graveyard''].includes(s.to) && object.zone'
    witness: |
      0:01   new hidden #1 owner "A" in library top 1
      0:01   new hidden #2 owner "A" in library top 2
      0:01   #2 move library -> exile as mill by ?
      0:01   incomplete "end"
      *

  - id: depth-in-controllers-library
    says: >-
      The depth of a move to a library is checked against the controller's library.
    file: continuity.cjs
    replace: 'const others = state.player(object.owner).library'
    with: 'const others = state.player(object.controller).library'
    witness: |
      0:01   incomplete "gap"
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 2
      0:01     player "B" life 20 poison 0 library 60
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" control "B" by ?
      0:01   #1 "Bear" move battlefield -> library top 3 by ?
      0:01   incomplete "end"
      *

  - id: countered-found-as-substring
    says: >-
      The stack is searched as joined text, so #1 is found where only #10 is on it.
    file: continuity.cjs
    replace: '!state.stack.includes(object.id)'
    with: '!state.stack.join('' '').includes(object.id)'
    witness: |
      0:01   new hidden #1 owner "A" in hand
      0:01   new hidden #2 owner "A" in hand
      0:01   new hidden #3 owner "A" in hand
      0:01   new hidden #4 owner "A" in hand
      0:01   new hidden #5 owner "A" in hand
      0:01   new hidden #6 owner "A" in hand
      0:01   new hidden #7 owner "A" in hand
      0:01   new hidden #8 owner "A" in hand
      0:01   new hidden #9 owner "A" in hand
      0:01   new card #10 "Opt" owner "A" in stack
      0:01   #1 countered by ?
      0:01   incomplete "end"
      *

  - id: old-cost-snow-as-colorless
    says: >-
      Costs are compared as counts of six kinds and a generic amount, with snow counted as colorless.
    file: continuity.cjs
    replace: 'oldValue(s, object.cost)'
    with: 'oldValue({ old: s.old.join().replaceAll(''S'', ''C'') }, object.cost.join().replaceAll(''S'', ''C''))'
    witness: |
      0:01   new card #1 "Opt" owner "A" in stack
      0:01   #1 "Opt" cost {1}{S} -> {S} by ?
      0:01   #1 "Opt" cost {C} -> {0} by ?
      0:01   incomplete "end"
      *

  - id: unknown-pt-matches-any
    says: >-
      A current pt of ? matches any old value, as unknown types do.
    file: continuity.cjs
    replace: '(s.old === ''?'' ? [] : oldValue(s, object.pt'
    with: '(s.old === ''?'' || object.pt === ''?'' ? [] : oldValue(s, object.pt'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" pt 2/2 -> ? by ?
      0:01   #1 "Bear" pt 2/2 -> 3/3 by ?
      0:01   incomplete "end"
      *

  - id: old-types-zipped
    says: >-
      Old and current types are compared pair by pair up to the shorter list.
    file: continuity.cjs
    replace: 'oldValue(s, object.types ?? ''none'')'
    with: |-
      oldValue({ old: s.old.slice(0, object.types?.length) }, object.types?.slice(0, s.old.length) ?? 'none')
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" types creature land -> land by ?
      0:01   incomplete "end"
      *

  - id: unchanged-value-unchecked
    says: >-
      A line whose old and new values are equal is passed over as changing nothing.
    file: continuity.cjs
    replace: 'if (!same(s.old, current))'
    with: 'if (!same(s.old, s.new) && !same(s.old, current))'
    witness: |
      0:01   "A" life 17 -> 17 by ?
      0:01   incomplete "end"
      *

  - id: extension-is-a-stack-child
    says: >-
      Any line under a priority counts as its stack block, an extension too.
    file: mainline.cjs
    replace: 'statement.depth > 0 && statement.type !== ''extension'''
    with: |-
      statement.depth > 0 && (statement.type !== 'extension' || parents[statement.depth - 1].type === 'priority')
    witness: |
      0:01   new card #1 "Opt" owner "A" in stack
      0:01   "A" priority
      0:01     ACME_note
      0:01   incomplete "end"
      *

  - id: stack-amount-zero-is-absent
    says: >-
      A target's missing amount is held as 0, so a stack entry may add amount 0.
    file: snapshots.cjs
    replace: 'target: bare(choice.target) }))'
    with: 'target: bare(choice.target), amount: choice.amount ?? 0 }))'
    witness: |
      0:01   new card #1 "Bolt" owner "A" in stack
      0:01   #1 "Bolt" target "B"
      0:01   "A" priority
      0:01     stack
      0:01       #1 "Bolt" controller "A" target "B" amount 0
      0:01   incomplete "end"
      *

  - id: stack-targets-kept-apart
    says: >-
      Targets and other choices are kept in two lists, so their order among each other is not compared.
    file: snapshots.cjs
    replace: 'return choices.map((choice) =>'
    with: |-
      const apart = [...choices].sort((a, b) => (a.kind === 'target') - (b.kind === 'target'))
        return apart.map((choice) =>
    witness: |
      0:01   new card #1 "Bolt" owner "A" in stack
      0:01   #1 "Bolt" choose x 2
      0:01   #1 "Bolt" target "B"
      0:01   "A" priority
      0:01     stack
      0:01       #1 "Bolt" controller "A" target "B" x 2
      0:01   incomplete "end"
      *

  - id: effect-text-empty-is-unknown
    says: >-
      An effect's unknown text is held as an empty string when a keyframe is compared.
    file: snapshots.cjs
    replace: '{ ...entry, source: entry.of.id }, object,'
    with: '{ ...entry, source: entry.of.id, text: entry.text ?? '''' }, { ...object, text: object.text ?? '''' },'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new effect #2 of #1 "Bear" ? controller "A" by #1
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Bear" battlefield "A" types creature pt 2/2
      0:01     #2 effect of #1 "Bear" "" controller "A"
      0:01   incomplete "end"
      *

  - id: effects-waiver-covers-emblems
    says: >-
      Waiving effects also leaves the command zone's emblems out of a keyframe's comparison.
    file: snapshots.cjs
    replace: |-
      const takesPart = ({ type, zone }) =>
          type === 'keyframe-effect' ?
    with: |-
      const takesPart = ({ type, zone, emblem }) =>
          type === 'keyframe-effect' || emblem !== undefined ?
    tags: {"Omits": "effects"}
    witness: |
      0:01   new emblem #1 "Haste." owner "A" by ?
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01   incomplete "end"
      *

  - id: effects-ordered-apart
    says: >-
      Object entries and effect entries are each checked for rising order by themselves.
    file: snapshots.cjs
    replace: |-
      let previous = 0
        for (const entry of entries) {
    with: |-
      let previous = 0
        let kind
        for (const entry of [...entries].sort((a, b) => a.type.localeCompare(b.type))) {
          if (entry.type !== kind) [kind, previous] = [entry.type, 0]
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new effect #2 of #1 "Bear" ? controller "A" by #1
      0:01   new hidden #3 owner "A" in hand
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Bear" battlefield "A" types creature pt 2/2
      0:01     #3 hand "A"
      0:01     #2 effect of #1 "Bear" ? controller "A"
      0:01   incomplete "end"
      *

  - id: keyframe-players-by-position
    says: >-
      A keyframe's player entries are compared with the players by position and not by name.
    file: snapshots.cjs
    replace: 'entry.type === ''keyframe-player'' && state.players.get(entry.player)'
    with: |-
      [...state.players.values()][keyframe.children.filter(({ type }) => type === 'keyframe-player').indexOf(entry)]
    witness: |
      0:01   "A" life 20 -> 18 by ?
      0:01   keyframe
      0:01     player "B" life 20 poison 0 library 60
      0:01     player "A" life 18 poison 0 library 60
      0:01   incomplete "end"
      *

  - id: back-is-second-part
    says: >-
      A name is split at every separator and the back is the second part alone.
    file: zones.cjs
    replace: 'back: name.slice(cut + '' // ''.length)'
    with: 'back: name.split('' // '')[1]'
    witness: |
      0:01   new card #1 "Who // What // When" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Who // What // When" transform by ?
      0:01   incomplete "end"
      *

  - id: faces-cut-at-bare-slashes
    says: >-
      A name is cut at two slashes with or without spaces around them.
    file: zones.cjs
    replace: 'const cut = name?.indexOf('' // '') ?? -1'
    with: |-
      if (name?.includes('//') && !name.includes(' // ')) return faces(name.replace('//', ' // '))
        const cut = name?.indexOf(' // ') ?? -1
    witness: |
      0:01   new card #1 "SP//dr" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "SP//dr" transform by ?
      0:01   incomplete "end"
      *

  - id: transform-tests-back-first
    says: >-
      Transform tests for the back face first, which goes wrong when both faces have one name.
    file: replay.cjs
    replace: 'object.face === undefined || object.face === front ? back : undefined'
    with: 'object.face === undefined || (object.face !== back && object.face === front) ? back : undefined'
    witness: |
      0:01   new card #1 "Echo // Echo" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Echo // Echo" transform by ?
      0:01   #1 "Echo // Echo" transform by ?
      0:01   incomplete "end"
      *

  - id: transform-by-own-name
    says: >-
      Transform cuts the object's own name even while it is a copy of another.
    file: replay.cjs
    replace: 'const { front, back } = faces(object.name)'
    with: 'const { front, back } = faces((object.own ?? object).name)'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Day // Night" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" become-copy #2 "Day // Night" by ?
      0:01   #1 "Day // Night" transform by ?
      0:01   incomplete "end"
      *

  - id: own-name-unknown-not-kept
    says: >-
      An unknown own name looks like none kept aside, so the copied name stays after the object leaves.
    file: replay.cjs
    replace: 'object.own ??= { name: object.name }'
    with: 'if (object.name) object.own ??= { name: object.name }'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 ? owner "A" in battlefield types creature pt 2/2
      0:01   #2 become-copy #1 "Bear" by ?
      0:01   #2 "Bear" move battlefield -> graveyard by ?
      0:01   incomplete "end"
      *

  - id: own-name-back-on-any-move
    says: >-
      An object's own name is restored on any change of zone, not only on leaving the battlefield.
    file: zones.cjs
    replace: 'from === ''battlefield'' && object.own'
    with: 'object.own'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Clone" owner "A" in stack
      0:01   #2 "Clone" become-copy #1 "Bear" by ?
      0:01   #2 "Bear" move stack -> battlefield types creature pt 2/2 by rule:resolve
      0:01   incomplete "end"
      *

  - id: keyframe-forgets-own-name
    says: >-
      A keyframe rebuilds each object from its entry, and the name kept aside is lost.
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
      0:01   incomplete "end"
      *

  - id: goad-again-moves-to-end
    says: >-
      A repeated goad removes the player and appends the name again, which changes the order.
    file: replay.cjs
    replace: |-
      if (player !== undefined && !object.goaded.includes(player)) object.goaded = [...object.goaded, player]
    with: |-
      if (player !== undefined) object.goaded = [...object.goaded.filter((other) => other !== player), player]
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" goad by "A"
      0:01   #1 "Bear" goad by "B"
      0:01   #1 "Bear" goad by "A"
      0:01   incomplete "end"
      *

  - id: goad-cause-must-be-live
    says: >-
      The cause of a goad is looked up among live objects, so one that has ceased goads for nobody.
    file: replay.cjs
    replace: 'state.objects.get(cause?.object ?? cause?.cost)?.controller'
    with: 'state.live().find(({ id }) => id === (cause?.object ?? cause?.cost))?.controller'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new token #2 "Imp" owner "B" in battlefield types creature pt 2/2 by ?
      0:01   #2 "Imp" cease by ?
      0:01   #1 "Bear" goad by #2
      0:01   incomplete "end"
      *

  - id: goad-by-source-controller
    says: >-
      A goad caused by an ability is credited to the controller of the ability's source.
    file: replay.cjs
    replace: 'state.objects.get(cause?.object ?? cause?.cost)?.controller'
    with: |-
      ((by) => (state.objects.get(by?.source) ?? by)?.controller)(state.objects.get(cause?.object ?? cause?.cost))
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new ability #2 activated of #1 "Bear" "Goad." controller "B" in stack
      0:01   #1 "Bear" goad by #2
      0:01   incomplete "end"
      *

  - id: control-change-ends-goads
    says: >-
      A change of control drops the new controller from those who goaded the object.
    file: replay.cjs
    replace: 'control: (object, s) => (object.controller = s.player),'
    with: |-
      control(object, s) {
          object.controller = s.player
          object.goaded = object.goaded.filter((player) => player !== s.player)
        },
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" goad by "B"
      0:01   #1 "Bear" control "B" by ?
      0:01   incomplete "end"
      *

  - id: companion-by-own-cost
    says: >-
      A cause is reduced to its ID, so a reveal by the card's own cost makes a companion.
    file: replay.cjs
    replace: 's.cause?.object === object.id'
    with: '(s.cause?.object ?? s.cause?.cost) === object.id'
    witness: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by cost:#1
      0:01   incomplete "end"
      *

  - id: companion-assigned-not-set
    says: >-
      Each reveal assigns the companion mark, so a later reveal by something else clears it.
    file: replay.cjs
    replace: |-
      if (state.turn === 0 && object.zone === 'outside:sideboard' && s.cause?.object === object.id) object.companion = true
    with: |-
      object.companion = (state.turn === 0 && object.zone === 'outside:sideboard' && s.cause?.object === object.id) || undefined
    witness: |
      0:01   new card #1 "Lurrus" owner "A" in outside "sideboard"
      0:01   #1 "Lurrus" reveal by #1
      0:01   #1 "Lurrus" reveal by ?
      0:01   incomplete "end"
      *

  - id: counters-in-object-order
    says: >-
      Counters go through a JavaScript object, which puts names that are whole numbers first.
    file: state.cjs
    replace: '[...this.counts.keys()].sort(byCodePoint).map('
    with: 'Object.keys(Object.fromEntries([...this.counts].sort(([a], [b]) => byCodePoint(a, b)))).map('
    witness: |
      0:01   "A" counters "9" 0 -> 1 by ?
      0:01   "A" counters "10" 0 -> 1 by ?
      0:01   incomplete "end"
      *

  - id: counters-sorted-as-written
    says: >-
      Counters are sorted by their quoted form, so a name sorts after a longer one that goes on with a space.
    file: state.cjs
    replace: 'Buffer.compare(Buffer.from(a), Buffer.from(b))'
    with: 'Buffer.compare(Buffer.from(JSON.stringify(a)), Buffer.from(JSON.stringify(b)))'
    witness: |
      0:01   "A" counters "first" 0 -> 1 by ?
      0:01   "A" counters "first strike" 0 -> 1 by ?
      0:01   incomplete "end"
      *

  - id: counters-set-by-difference
    says: >-
      A player's counters change by new minus old, which differs when the old value is stale after a gap.
    file: replay.cjs
    replace: 'player.counters.set(s.counter, s.new)'
    with: 'player.counters.add(s.counter, s.new - s.old)'
    witness: |
      0:01   incomplete "gap"
      0:01   "A" counters "energy" 3 -> 5 by ?
      0:01   incomplete "end"
      *

  - id: pay-stops-at-first-lack
    says: >-
      Paying stops at the first mana that the pool lacks, and leaves the rest in it.
    file: replay.cjs
    replace: 's.mana.forEach((kind) => player.pool.add(kind, -1))'
    with: 's.mana.every((kind) => player.pool.get(kind) > 0 && (player.pool.add(kind, -1), true))'
    tags: {"Partial": "mana"}
    witness: |
      0:01   "A" add {G} by ?
      0:01   "A" pay {W}{G} by ?
      0:01   incomplete "end"
      *

  - id: copy-of-copy-keeps-flag
    says: >-
      A copy is cloned with its original's mark of having been retargeted, so a copy of such a copy keeps old targets.
    file: replay.cjs
    replace: 'inheritsTargets: true })'
    with: 'inheritsTargets: original?.inheritsTargets ?? true })'
    witness: |
      0:01   new card #1 "Bolt" owner "A" in stack
      0:01   #1 "Bolt" target "B"
      0:01   new copy #2 of #1 "Bolt" "Bolt" owner "A" in stack by ?
      0:01   #2 "Bolt" target "A"
      0:01   new copy #3 of #2 "Bolt" "Bolt" owner "A" in stack by ?
      0:01   #3 "Bolt" target "B"
      0:01   "A" priority
      0:01     stack
      0:01       #3 "Bolt" controller "A" target "B"
      0:01       #2 "Bolt" controller "A" target "A"
      0:01       #1 "Bolt" controller "A" target "B"
      0:01   incomplete "end"
      *

  - id: retarget-in-place
    says: >-
      A copy's first new target takes the place of its first inherited one, and is not appended.
    file: replay.cjs
    replace: |-
      if (object.inheritsTargets) object.choices = object.choices.filter((choice) => choice.kind !== 'target')
        object.inheritsTargets = false
        object.choices.push({ kind: 'target', target: s.target, amount: s.amount })
    with: |-
      const at = object.inheritsTargets ? object.choices.findIndex((choice) => choice.kind === 'target') : -1
        if (at >= 0) object.choices = object.choices.filter((choice) => choice.kind !== 'target')
        object.inheritsTargets = false
        object.choices.splice(at < 0 ? Infinity : at, 0, { kind: 'target', target: s.target, amount: s.amount })
    witness: |
      0:01   new card #1 "Bolt" owner "A" in stack
      0:01   #1 "Bolt" target "B"
      0:01   #1 "Bolt" choose x 2
      0:01   new copy #2 of #1 "Bolt" "Bolt" owner "A" in stack by ?
      0:01   #2 "Bolt" target "A"
      0:01   "A" priority
      0:01     stack
      0:01       #2 "Bolt" controller "A" x 2 target "A"
      0:01       #1 "Bolt" controller "A" target "B" x 2
      0:01   incomplete "end"
      *

  - id: leaving-stack-clears-choices
    says: >-
      Choices are also cleared on leaving the stack, so a later copy of the spell inherits none.
    file: zones.cjs
    replace: 'if (from === ''stack'') state.leaveStack(object.id)'
    with: |-
      if (from === 'stack') {
          state.leaveStack(object.id)
          object.choices = []
        }
    witness: |
      0:01   new card #1 "Bolt" owner "A" in stack
      0:01   #1 "Bolt" target "B"
      0:01   #1 "Bolt" move stack -> graveyard by ?
      0:01   new copy #2 of #1 "Bolt" "Bolt" owner "A" in stack by ?
      0:01   "A" priority
      0:01     stack
      0:01       #2 "Bolt" controller "A" target "B"
      0:01   incomplete "end"
      *

  - id: unknown-copy-takes-name
    says: >-
      A copy whose name is ? falls back on its original's name.
    file: replay.cjs
    replace: 'what: ''copy'', name: s.name ?? null'
    with: 'what: ''copy'', name: s.name ?? original?.name ?? null'
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new copy #2 of #1 "Bear" ? owner "A" in battlefield types creature pt 2/2 by ?
      0:01   incomplete "end"
      *

  - id: adventure-by-suffix
    says: >-
      The back face is recognized as the end of the name, so a one-part name cast as its own face goes on an
      adventure.
    file: zones.cjs
    replace: 'object.face === faces(object.name).back'
    with: 'Boolean(object.name?.endsWith(object.face))'
    witness: |
      0:01   new card #1 "Opt" owner "A" in hand
      0:01   #1 "Opt" cast from hand face "Opt"
      0:01   #1 "Opt" move stack -> exile by rule:resolve
      0:01   incomplete "end"
      *

  - id: adventure-from-written-zone
    says: >-
      An adventure goes by the zone that the line names, not the one where the object is after a gap.
    file: zones.cjs
    replace: 'object.zone === ''stack'' && to === ''exile'''
    with: 'move.from === ''stack'' && to === ''exile'''
    witness: |
      0:01   new card #1 "Giant // Stomp" owner "A" in hand
      0:01   #1 "Giant // Stomp" cast from hand face "Stomp"
      0:01   incomplete "gap"
      0:01   #1 "Giant // Stomp" move hand -> exile by rule:resolve
      0:01   incomplete "end"
      *

  - id: links-stay-within-zone
    says: >-
      A move that ends in the zone where it began leaves other objects' links in place.
    file: zones.cjs
    replace: 'if (!(from === ''stack'' && to === ''battlefield''))'
    with: 'if (from !== to && !(from === ''stack'' && to === ''battlefield''))'
    witness: |
      0:01   new card #1 "Opt" owner "A" in exile
      0:01   new hidden #2 owner "A" in hand
      0:01   #2 move hand -> exile with #1 by ?
      0:01   #1 "Opt" move exile -> exile by ?
      0:01   incomplete "end"
      *

  - id: link-index-goes-stale
    says: >-
      Links are ended through a list kept on the source, which is not updated when a card is exiled again with
      another.
    file: zones.cjs
    replace: 'if (!(from === ''stack'' && to === ''battlefield'')) endLinksTo(state, object.id)'
    with: |-
      if (!(from === 'stack' && to === 'battlefield')) {
          endLinksTo(state, object.id)
          for (const card of object.holds?.splice(0) ?? []) card.with = undefined
        }
        const holder = state.objects.get(move.with)
        if (holder) (holder.holds ??= []).push(object)
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new card #2 "Ring" owner "A" in battlefield types artifact
      0:01   new hidden #3 owner "A" in hand
      0:01   #3 move hand -> exile with #1 by ?
      0:01   #3 move exile -> hand by ?
      0:01   #3 move hand -> exile with #2 by ?
      0:01   #1 "Bear" move battlefield -> graveyard by ?
      0:01   incomplete "end"
      *

  - id: restacked-keeps-place
    says: >-
      An object that goes to the stack while it is on it keeps its place.
    file: zones.cjs
    replace: 'if (from === ''stack'') state.leaveStack(object.id)'
    with: |-
      if (from === 'stack' && to === 'stack') {
          Object.assign(object, { face: move.face, fused: move.fused, choices: [], cost: undefined })
          return endLinksTo(state, object.id)
        }
        if (from === 'stack') state.leaveStack(object.id)
    witness: |
      0:01   new card #1 "Opt" owner "A" in stack
      0:01   new card #2 "Bolt" owner "A" in stack
      0:01   #1 "Opt" move stack -> stack by ?
      0:01   incomplete "end"
      *

  - id: drawn-card-always-top
    says: >-
      A drawn or milled card counts as top 1 even when it has a position from the bottom.
    file: zones.cjs
    replace: 'object.position ?? (takesTopCard(move) ? { end: ''top'', n: 1 } : undefined)'
    with: 'takesTopCard(move) ? { end: ''top'', n: 1 } : object.position'
    witness: |
      0:01   new hidden #1 owner "A" in library bottom 1
      0:01   new hidden #2 owner "A" in library bottom 2
      0:01   #1 move library -> graveyard as mill by ?
      0:01   incomplete "end"
      *

  - id: nth-size-before-leaving
    says: >-
      For a move within a library, top N uses the size from before the card left.
    file: zones.cjs
    replace: 'if (to === ''library'') enterLibrary(state, object, move)'
    with: |-
      if (to === 'library') {
          const extra = from === 'library' ? 1 : 0
          state.player(object.owner).library += extra
          enterLibrary(state, object, move)
          state.player(object.owner).library -= extra
        }
    witness: |
      0:01   new hidden #1 owner "A" in library top 1
      0:01   new hidden #2 owner "A" in library bottom 59
      0:01   #1 move library -> library top 2 by ?
      0:01   incomplete "end"
      *

  - id: tokens-do-not-fill-library
    says: >-
      A token that enters a library does not add to its size.
    file: zones.cjs
    replace: 'const sizeBefore = state.player(object.owner).library++'
    with: |-
      const sizeBefore = state.player(object.owner).library
        if (object.what !== 'token') state.player(object.owner).library++
    witness: |
      0:01   new token #1 "Cat" owner "A" in battlefield types creature pt 2/2 by ?
      0:01   #1 "Cat" move battlefield -> library top by ?
      0:01   incomplete "end"
      *

  - id: ended-card-closes-gap
    says: >-
      An untracked card with a library position closes its gap, as if it had left.
    file: replay.cjs
    replace: |-
      object.ended = true
        state.leaveStack(object.id)
    with: |-
      object.ended = true
        for (const { position } of object.position ? state.library(object.owner) : []) {
          if (position?.end === object.position.end && position.n > object.position.n) position.n--
        }
        state.leaveStack(object.id)
    witness: |
      0:01   new hidden #1 owner "A" in library top 1
      0:01   new hidden #2 owner "A" in library top 2
      0:01   #1 untracked
      0:01   incomplete "end"
      *

  - id: outside-label-dot
    says: >-
      An outside zone is recognized by a pattern whose dot does not match a line feed in the label.
    file: state.cjs
    replace: 'zone?.startsWith(''outside:'') ?? false'
    with: '/^outside:.*$/.test(zone)'
    witness: |
      0:01   new card #1 "Opt" owner "A" in outside "side\nboard"
      0:01   incomplete "end"
      *

  - id: keyframe-spares-the-zoneless
    says: >-
      A keyframe leaves unlisted objects in no zone alone, which spares effects along with abilities.
    file: replay.cjs
    replace: 'object.what !== ''ability'' && !isOutside'
    with: 'object.zone && object.what !== ''ability'' && !isOutside'
    tags: {"Partial": "effects"}
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   new effect #2 of #1 "Bear" ? controller "A" by #1
      0:01   keyframe
      0:01     player "A" life 20 poison 0 library 60
      0:01     player "B" life 20 poison 0 library 60
      0:01     #1 "Bear" battlefield "A" types creature pt 2/2
      0:01   incomplete "end"
      *

  - id: ended-source-loses-name
    says: >-
      An effect whose source has ended is written without the source's name.
    file: state.cjs
    replace: 'of: this.ref(source), text'
    with: 'of: this.objects.get(source)?.ended ? { id: source } : this.ref(source), text'
    witness: |
      0:01   new token #1 "Cat" owner "A" in battlefield types creature pt 2/2 by ?
      0:01   new effect #2 of #1 "Cat" "Fog." controller "A" by #1
      0:01   #1 "Cat" cease by ?
      0:01   incomplete "end"
      *

  - id: emblem-known-by-text
    says: >-
      An emblem is recognized by having a text, so one whose text is ? gets no player.
    file: state.cjs
    replace: 'function entryPlayer({ what, zone, owner, controller }) {'
    with: |-
      function entryPlayer({ text, zone, owner, controller }) {
        const what = text === undefined ? 'card' : 'emblem'
    witness: |
      0:01   new emblem #1 ? owner "A" by ?
      0:01   incomplete "end"
      *

  - id: state-pt-in-16-bits
    says: >-
      A pt line stores power and toughness in 16 bits each.
    file: replay.cjs
    replace: '(object.pt = s.new === ''none'' ? undefined : s.new)'
    with: |-
      (object.pt = s.new === 'none' ? undefined : s.new === '?' ? '?' :
          { power: (s.new.power << 16) >> 16, toughness: (s.new.toughness << 16) >> 16 })
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" pt 2/2 -> 65536/65536 by ?
      0:01   incomplete "end"
      *

  - id: losing-creature-drops-pt
    says: >-
      A types line that leaves out creature also removes the pt.
    file: replay.cjs
    replace: 'types: (object, s) => (object.types = s.new),'
    with: |-
      types(object, s) {
          object.types = s.new
          if (s.new !== '?' && !s.new.includes('creature')) object.pt = undefined
        },
    witness: |
      0:01   new card #1 "Bear" owner "A" in battlefield types creature pt 2/2
      0:01   #1 "Bear" types creature -> artifact by ?
      0:01   incomplete "end"
      *
