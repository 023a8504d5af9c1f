// The values that statements are made of. Each function reads one from a Tokens cursor, and gives its JSON.
'use strict'

const TIME = /^(0|[1-9]\d*):([0-5]\d)(?:\.(\d{1,3}))?$/
const INT = /^(0|[1-9]\d*)$/
const SINT = /^-?(0|[1-9]\d*)$/
const ID = /^#h?[1-9]\d*$/
const PT = /^-?(0|[1-9]\d*)\/-?(0|[1-9]\d*)$/
const MANA = /^(\{[WUBRGC]\})+$/
const COST = /^(\{0\}|\{[1-9]\d*\}(\{[WUBRGCS]\})*|(\{[WUBRGCS]\})+)$/
const SOURCE_ID = /^[a-z]+:[A-Za-z0-9._-]+$/
const SYMBOL = /^\{([WUBRG2C]\/[WUBRG]|[WUBRG]\/P|[WUBRG]\/[WUBRG]\/P)\}$/
const PAYMENT = /^\{[WUBRGC2]\}$/
const NAG = /^\$(0|[1-9]\d*)$/
const LARGEST_NAG = 255

const ZONES = ['library', 'hand', 'graveyard', 'battlefield', 'stack', 'exile', 'command', 'ante']
const CARD_TYPES = ['artifact', 'battle', 'creature', 'enchantment', 'kindred', 'land', 'planeswalker']
const COLORS = ['white', 'blue', 'black', 'red', 'green']
const ABILITY_KINDS = ['activated', 'triggered', 'loyalty', 'mana']
const RULES = [
  'opening-hand', 'mulligan', 'untap', 'draw', 'combat-damage', 'cleanup', 'sba', 'empty-pool', 'resolve', 'fizzle',
  'no-choice', 'intervening-if', 'declare-attackers', 'lore', 'replacement-order', 'duration', 'delayed-trigger',
  'day-night',
]

/** Undefined if the text is not a time. */
function milliseconds(text) {
  const [, minutes, seconds, fraction = ''] = TIME.exec(text) ?? []
  return minutes && (Number(minutes) * 60 + Number(seconds)) * 1000 + Number(fraction.padEnd(3, '0'))
}

const unbraced = (text) => text.slice(1, -1)

const time = (t) => milliseconds(t.match(TIME, 'a time'))
const string = (t) => t.string()
const stringOrUnknown = (t) => (t.maybeWord('?') ? undefined : t.string())
const int = (t) => Number(t.match(INT, 'a whole number'))
const signed = (t) => Number(t.match(SINT, 'a number'))
const id = (t) => t.match(ID, 'an ID')
const ref = (t) => ({ id: id(t), name: t.maybeKind('string') })
const target = (t) => (t.peek('string') === undefined ? ref(t) : { player: t.string() })
const zone = (t) => (t.maybeWord('outside') ? `outside:${t.string()}` : t.word(...ZONES))
const mana = (t) => unbraced(t.match(MANA, 'mana')).split('}{')
const cost = (t) => unbraced(t.match(COST, 'a cost')).split('}{')
const sourceId = (t) => t.match(SOURCE_ID, 'a source ID')
const abilityKind = (t) => t.word(...ABILITY_KINDS)
const printing = (t) => ({ set: t.string(), number: t.string() })
const counter = (t) => ({ name: t.string(), count: int(t) })
const ptValue = (t) => t.maybeWord('none', '?') ?? pt(t)

function pt(t) {
  const [power, toughness] = t.match(PT, 'power/toughness').split('/').map(Number)
  return { power, toughness }
}

function types(t) {
  if (t.maybeWord('?')) return '?'
  const found = CARD_TYPES.filter((type) => t.maybeWord(type))
  return found.length ? found : t.refuse('a card type')
}

function maybePosition(t) {
  const end = t.maybeWord('top', 'bottom')
  return end && { end, n: int(t) }
}

const text = (t) => ({ text: t.string() })
const value = (t) => ({ value: int(t) })
const CHOICES = {
  mode: text,
  cost: text,
  option: text,
  type: text,
  x: value,
  number: value,
  color: (t) => ({ color: t.word(...COLORS) }),
  object: (t) => ({ object: ref(t) }),
  player: (t) => ({ player: t.string() }),
  name: (t) => ({ name: t.string() }),
  hidden: () => ({}),
  symbol: (t) => ({
    symbol: unbraced(t.match(SYMBOL, 'a hybrid or Phyrexian symbol')),
    payment: t.maybeWord('life') ?? unbraced(t.match(PAYMENT, 'a payment')),
  }),
}

function choice(t) {
  const kind = t.word(...Object.keys(CHOICES))
  return { kind, ...CHOICES[kind](t) }
}

function cause(t) {
  if (t.peek('string') !== undefined) return { player: t.string() }
  if (t.maybeWord('?')) return { unknown: true }
  const object = t.maybeMatch(ID)
  if (object) return { object }
  const prefixed =
    t.maybeMatch(/^cost:#[1-9]\d*$/) ??
    t.maybeWord('source:clock', 'source:disconnect', ...RULES.map((rule) => `rule:${rule}`)) ??
    t.refuse('a cause')
  const [kind, name] = prefixed.split(':')
  return { [kind]: name }
}

function notes(t) {
  const nags = []
  for (let nag; (nag = t.maybeMatch(NAG)); ) nags.push(Number(nag.slice(1)))
  if (nags.some((nag) => nag > LARGEST_NAG)) t.refuse(`no NAG above ${LARGEST_NAG}`)
  return { nags, brace_comment: t.maybeKind('brace comment'), line_comment: t.maybeKind('line comment') }
}

/** What may follow most statements. */
function ending(t) {
  const caused = t.clause('by', () => ({ cause: cause(t), replacements: t.clauses('replacement', id) }))
  return { ...caused, ...notes(t) }
}

module.exports = {
  ABILITY_KINDS, INT, abilityKind, choice, cost, counter, ending, id, int, mana, maybePosition, milliseconds, notes,
  printing, pt, ptValue, ref, signed, sourceId, string, stringOrUnknown, target, time, types, zone,
}
