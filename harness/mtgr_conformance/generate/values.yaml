# The values that the generator uses. The keys of the first four tables are parts of case IDs, so never rename one.

# Texts for strings and comments. Each is in Normalization Form C in every version of Unicode, and has no capital
# outside ASCII.
awkward_texts:
  empty: ''
  space: ' '
  edge-spaces: ' a '
  two-spaces: 'a  b   c'
  wide-spaces: "\xa0a\u3000b\u2003"
  semicolon: ';a ; b ;c'
  braces: '{a} {b c} d'
  open-brace: 'a {b'
  close-brace: 'a} b'
  first-braces: '{{a'
  last-brackets: '[[a]]'
  mana: '{T}: {2}{W/U} {G}'
  mana-letters: 'G/2 WU'
  mana-left-open: '2{G'
  arrow: 'a -> b->c'
  cause: 'a by #1 replacement #2'
  nag: 'a $1'
  id: '#1'
  hypothetical-id: 'a #h1 cost:#h2'
  unknown-id: '#9999'
  only-a-hypothetical-id: '#h1'
  number: '12'
  zero: '0'
  number-spellings: '007'
  time: '1:05'
  question-mark: '?'
  dash: '-'
  result: '1-0'
  star: '*'
  brackets: '( a ) ('
  square-brackets: '[a] b] ['
  colons: 'outside:a:b rule:c'
  slashes: '+1/+1 // a/b'
  separators: 'a,b|c=d'
  percent: '%s %d 100% %'
  substitutions: '$& $1 ${a} {0} {{'
  markup: '<a> &amp; ''b'' `c`'
  cases: 'aB Cd'
  deck-list-marks: 'A-b (CD) 12 *F*'
  'null': 'null'
  'false': 'false'
  undefined: 'undefined'
  constructor: 'constructor'
  proto: '__proto__'
  quote: '"'
  quoted: '"a" b "c"'
  quote-then-syntax: 'a" ; {b} by "'
  odd-quote: 'a " b'
  quote-then-bracket: 'a"] b'
  backslash: '\'
  last-backslash: 'a \'
  two-backslashes: 'a\\'
  backslash-quote: '\" a\\" b'
  quote-backslash: '"\'
  backslash-n: 'a\nb\\n'
  other-escapes: '\t \u0041 \x41 \1'
  line-feed: "\n"
  line-feeds: "a\n\nb\n"
  backslash-line-feed: "\\\n\\\"\n\""
  latin: "\xe9\xdf\xff \xe0"
  wide: "\u4e2d\u0800\uffe0 \u03c9"
  astral: "\U0001f600 a\U00020000"
  last-code-point: "\U0010ffff\ud7ff\ue000"
  low-byte-syntax: "\u2022\u4e5c\u4e20\u4e0a\u4e3b\u4e7d"  # Cut to 8 bits: " \ space LF ; }
  compatibility: "\ufb01 \xb2 \uff41 \u2026"
  combining: "q\u0323\u0307"
  curly-quotes: "\u201ca\u201d \u2019"
  invisible: "\ufeffa\u200b\xad\u202e\ufeff"
  high-controls: "\x80a\x9f\x85"
  line-separators: "\u2028a\u2029"
  replacement-character: "\ufffd"
  long: "\xe9\xe9\xe9\xe9\xe9\xe9\xe9\xe9\xe9\xe9\
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"

# Each is outside Normalization Form C for a different reason, in every version of Unicode from 3.2.
not_normal:
  decomposed: "e\u0301"
  partly-composed: "\xe2\u0323"
  marks-out-of-order: "q\u0307\u0323"
  across-a-mark: "a\u0316\u0301"
  singleton: "\u2126"
  syntax-singleton: "\u037e"
  excluded: "\u0958"
  jamo: "\u1100\u1161"
  last-jamo: "\uac00\u11a8"
  kana: "\u304b\u3099"
  astral-singleton: "\U0002f800"
  astral-excluded: "\U0001d15e"
  after-astral: "\U00020000e\u0301"

# Bytes, in hexadecimal: just past each limit of each length of sequence, and a wrong byte at each place in one.
not_utf8:
  overlong-2: 'c1a1'
  overlong-3: 'e09fbf'
  overlong-4: 'f08fbfbd'
  first-surrogate: 'eda080'
  last-surrogate: 'edbfbf'
  surrogate-pair: 'eda0bdedb880'
  past-the-last: 'f4908080'
  first-byte-too-high: 'f5808080'
  five-bytes: 'f888808080'
  no-first-byte: 'a9'
  a-byte-too-many: 'c3a9a9'
  cut-1-of-2: 'c3'
  cut-1-of-3: 'e4'
  cut-2-of-3: 'e4b8'
  cut-1-of-4: 'f0'
  cut-2-of-4: 'f09f'
  cut-3-of-4: 'f09f98'
  wrong-2-of-2: 'c3e9'
  wrong-2-of-3: 'e438ad'
  wrong-3-of-3: 'e4b8ed'
  wrong-2-of-4: 'f0df9880'
  wrong-3-of-4: 'f09f5880'
  wrong-4-of-4: 'f09f98c0'

# What a library's `split` or its class of white space accepts for the single space between two tokens.
wrong_spaces:
  none: ''
  two: '  '
  no-break: "\xa0"
  wide: "\u3000"
  next-line: "\x85"
  mark: "\ufeff"

# The lists below hold tokens as a record spells them. A token of the grammar takes those that match its pattern.

# The first match is the token's usual text. The strings are the players of the scenes.
ordinary: ['"A"', '"B"', '2', '3', '#1', '#2', '1:05.25', '2:06', '{2}{G}', '{G}', 'ab:12', 'ACME_say', 'W/U', 'ab']

# These are tried beside the boundaries of each pattern and the limits of each integer width.
unusual: [
  '0:00', '0:08', '0:09.09', '0:00.1', '0:00.10', '0:00.100', '0:00.010', '0:00.0', '0:00.000', '100:00.001',
  # Each of these times comes out a millisecond short in some floating-point calculation.
  '0:01.001', '0:01.005', '0:02.01', '0:04.02', '0:08.03', '0:32.3', '1:04.1', '1:00.007', '17:04.1',
  'ab:007', 'ab:1e3', 'ab:1.50', 'ab:-', 'ab:a.b-c_D', 'by:by', 'rule:sba', 'A__', 'AB_1_c', '-', '--a-',
  'null', 'nan', 'inf', '-inf', 'infinity', 'e', 'true', 'false', '{W}{U}{B}{R}{G}{C}', '{10}{W}{W}{C}{S}',
]

# The values that a state case stores in a field, beside the ordinary one. The empty ones come first.
state_edges: [
  '0', '""', '{0}', '0:00',
  '2147483647', '-2147483647', '"B"', '"a\" ; {é} \\"', '#2', '{W}{U}{B}{R}{G}{G}{C}',
]

# In a random game, a field with one of these names usually gets one of its values, so that lines affect each other.
everyday:
  name: ['"Opt"', '"Fire // Ice"', '"Giant // Stomp"', '"Who // What // When"']
  face: ['"Opt"', '"Fire"', '"Ice"', '"Giant"', '"Stomp"', '"What"']
  counter: ['"+1/+1"', '"lore"', '"constructor"']
  zone: [library, library, battlefield, battlefield, stack, exile, hand, '"sideboard"']
  to: [library, library, battlefield, battlefield, stack, exile, hand, '"sideboard"']
  rule: [resolve, draw, sba]
  mana: ['{G}', '{G}{G}', '{W}{U}{C}', '{B}{R}']
