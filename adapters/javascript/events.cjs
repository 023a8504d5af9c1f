// Events: the statements under `pregame` and under a step. Members are read in the order in which they are written.
'use strict'

const v = require('./values.cjs')

const nothing = () => ({})
const change = (t, read) => ({ old: read(t), new: t.after('->', read) })
const counters = (t) => ({ counter: t.string(), ...change(t, v.int) })
const player = (t) => ({ player: t.string() })
const mana = (t) => ({ mana: v.mana(t) })
const owned = (t) => ({ owner: t.after('owner', v.string), zone: t.after('in', v.zone) })
const sources = (t) => t.clauses('src', v.sourceId)
const targeted = (t) => ({ target: v.target(t), amount: t.clause('amount', v.int) })
const faceOrFused = (t) => (t.maybeWord('fused') ? { fused: true } : { face: t.clause('face', v.string) })

/** The source, text and controller of an ability or an effect. */
const origin = (t) => ({
  of: t.after('of', v.ref),
  text: v.stringOrUnknown(t),
  controller: t.after('controller', v.string),
})

const entering = (t, mayAttack = true) => ({
  face: t.clause('face', v.string),
  tapped: t.flag('tapped'),
  attacking: mayAttack ? t.clause('attacking', v.target) : undefined,
  types: t.clause('types', v.types),
  pt: t.clause('pt', v.pt),
})

function place(t) {
  const end = t.maybeWord('top', 'bottom')
  if (end === 'bottom') return { place: end, random: t.flag('?') }
  const nth = end && t.maybeMatch(/^([2-9]|[1-9]\d+)$/)
  return { place: end, nth: nth && Number(nth) }
}

function newCopy(t) {
  const id = t.after('of', v.id)
  if (t.maybeWord('controller')) {
    const controller = t.string()
    t.word('in')
    t.word('stack')
    return { type: 'new-ability-copy', of: { id }, controller }
  }
  // One string alone before `owner` is the copy's name, not the original's.
  const original = t.peek('word', 1) === 'owner' ? undefined : t.maybeKind('string')
  return { of: { id, name: original }, name: v.stringOrUnknown(t), ...owned(t), ...entering(t) }
}

const NEW_OBJECTS = {
  card: (t) => ({
    name: v.stringOrUnknown(t),
    ...owned(t),
    position: v.maybePosition(t),
    ...entering(t),
    print: t.clause('print', v.printing),
    src: sources(t),
  }),
  hidden: (t) => ({ ...owned(t), position: v.maybePosition(t) }),
  token: (t) => ({ name: v.stringOrUnknown(t), ...owned(t), ...entering(t), src: sources(t) }),
  copy: newCopy,
  ability: (t) => ({
    kind: v.abilityKind(t),
    ...origin(t),
    in_stack: t.clause('in', () => Boolean(t.word('stack'))),
    effect: t.clause('from', v.id),
  }),
  effect: origin,
  emblem: (t) => ({ text: v.stringOrUnknown(t), owner: t.after('owner', v.string) }),
}

const GAME_EVENTS = {
  incomplete: (t) => ({ reason: t.string() }),
  'game-draw': nothing,
  day: nothing,
  night: nothing,
  new(t) {
    const kind = t.word(...Object.keys(NEW_OBJECTS))
    return { type: `new-${kind}`, id: v.id(t), ...NEW_OBJECTS[kind](t) }
  },
}

const OBJECT_EVENTS = {
  play: (t) => ({ from: t.after('from', v.zone), ...entering(t, false) }),
  cast: (t) => ({ from: t.after('from', v.zone), ...faceOrFused(t) }),
  move: (t) => ({
    from: v.zone(t),
    to: t.after('->', v.zone),
    as: t.clause('as', () => t.word('draw', 'discard', 'sacrifice', 'destroy', 'mill')),
    ...place(t),
    ...entering(t),
    with: t.clause('with', v.id),
  }),
  choose: (t) => ({ choice: v.choice(t) }),
  target: targeted,
  tap: nothing,
  untap: nothing,
  unattach: nothing,
  reveal: nothing,
  cease: nothing,
  transform: nothing,
  goad: nothing,
  countered: nothing,
  resolve: nothing,
  untracked: nothing,
  fizzle: nothing,
  attach: (t) => ({ to: v.ref(t) }),
  control: player,
  look: player,
  'end-goad': player,
  'become-copy': (t) => ({ of: v.ref(t) }),
  counters,
  pt: (t) => change(t, v.ptValue),
  types: (t) => change(t, v.types),
  cost: (t) => change(t, v.cost),
  damage: (t) => ({ target: v.target(t), amount: v.int(t), prevented: t.flag('prevented') }),
  attack: (t) => ({ target: v.target(t) }),
  block: (t) => ({ attacker: v.ref(t) }),
  identify: (t) => ({ name: v.stringOrUnknown(t), print: t.clause('print', v.printing), src: sources(t) }),
  special: (t) => ({ action: t.word('companion', 'suspend', 'plot') }),
}

const clock = (t) => ({ player: t.string(), ms: v.time(t) })

const PLAYER_EVENTS = {
  roll(t) {
    const die = t.maybeMatch(/^d[1-9]\d*$/)
    return { sides: die && Number(die.slice(1)), result: v.int(t) }
  },
  choose: (t) =>
    t.maybeWord('first') ? { type: 'choose-first', first: t.string() } : { type: 'player-choose', choice: v.choice(t) },
  mulligan: nothing,
  keep: nothing,
  pass: nothing,
  concede: nothing,
  lose: nothing,
  win: nothing,
  shuffle: nothing,
  search: (t) => ({ zone: v.zone(t), of: t.maybeKind('string') }),
  priority: (t) => ({ clocks: t.clause('clock', () => [clock(t), clock(t)]) }),
  add: (t) => ({
    ...mana(t),
    ...t.clause('restriction', () => ({ restricted: true, restriction: v.stringOrUnknown(t) })),
  }),
  pay: mana,
  'lose-mana': mana,
  life: (t) => change(t, v.signed),
  poison: (t) => change(t, v.int),
  counters: (t) => ({ type: 'player-counters', ...counters(t) }),
}

/** The verb is the statement's type, unless its function gives another. */
function verb(t, table, subject) {
  const type = Object.hasOwn(table, t.peek()) ? t.maybeKind('word') : t.refuse('an event')
  return { type, ...subject, ...table[type](t) }
}

function event(t) {
  if (t.peek('string') !== undefined) return verb(t, PLAYER_EVENTS, player(t))
  if (t.peek()?.startsWith('#')) return verb(t, OBJECT_EVENTS, { object: v.ref(t) })
  return verb(t, GAME_EVENTS)
}

module.exports = { event, faceOrFused, origin, targeted }
