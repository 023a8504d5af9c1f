// Which statements may appear under each kind of line.
'use strict'

const { event, faceOrFused, origin, targeted } = require('./events.cjs')
const v = require('./values.cjs')

const EXTENSION_NAME = /^[A-Z]+_[A-Za-z0-9_]+$/
const KEYWORD = /^[a-z-]+$/
const STEPS = [
  'untap', 'upkeep', 'draw', 'precombat-main', 'beginning-of-combat', 'declare-attackers', 'declare-blockers',
  'combat-damage', 'end-of-combat', 'postcombat-main', 'end', 'cleanup',
]

function section(t) {
  const type = t.word('deck', 'pregame', 'turn')
  if (type === 'deck') return { type, player: t.string(), name: t.clause('name', v.string), unknown: t.flag('unknown') }
  return type === 'turn' ? { type, number: v.int(t), player: t.string() } : { type }
}

function deckEntry(t) {
  const entry = { type: 'deck-entry', board: t.word('main', 'side'), count: v.int(t) }
  return t.maybeWord('?') ? { ...entry, src: [t.after('src', v.sourceId)] } : { ...entry, name: t.string() }
}

const maybeKeyframe = (t) => t.maybeWord('keyframe') && { type: 'keyframe' }

const keyframePlayer = (t) => ({
  type: 'keyframe-player',
  player: t.string(),
  life: t.after('life', v.signed),
  poison: t.after('poison', v.int),
  library: t.after('library', v.int),
  counters: t.clauses('counters', v.counter),
  clock_ms: t.clause('clock', v.time),
})

const keyframeObject = (t) => ({
  type: 'keyframe-object',
  object: v.ref(t),
  zone: v.zone(t),
  player: t.maybeKind('string'),
  face: t.clause('face', v.string),
  types: t.clause('types', v.types),
  pt: t.clause('pt', v.ptValue),
  tapped: t.flag('tapped'),
  attached: t.clause('attached', v.id),
  with: t.clause('with', v.id),
  adventure: t.clause('adventure', v.string),
  companion: t.flag('companion'),
  goaded: t.clauses('goaded', v.string),
  counters: t.clauses('counters', v.counter),
  position: v.maybePosition(t),
  emblem: t.clause('emblem', v.string),
})

function keyframeEntry(t) {
  if (t.maybeWord('player')) return keyframePlayer(t)
  if (t.maybeWord('round-clock')) return { type: 'round-clock', clock_ms: v.time(t) }
  const time = t.maybeWord('day', 'night')
  if (time) return { type: time }
  if (t.peek('word', 1) === 'effect') return { type: 'keyframe-effect', id: v.id(t), ...t.after('effect', origin) }
  return keyframeObject(t)
}

function stackEntry(t) {
  const entry = v.ABILITY_KINDS.includes(t.peek('word', 1))
    ? { type: 'stack-ability', id: v.id(t), kind: v.abilityKind(t), ...origin(t) }
    : { type: 'stack-spell', object: v.ref(t), ...faceOrFused(t), controller: t.after('controller', v.string) }
  const choices = []
  while (!t.done) choices.push(t.maybeWord('target') ? { kind: 'target', ...targeted(t) } : v.choice(t))
  return { ...entry, choices }
}

function maybeArgument(t) {
  if (t.peek('string') !== undefined) return { text: t.string() }
  if (v.INT.test(t.peek() ?? '')) return { number: v.int(t) }
  const keyword = t.maybeMatch(KEYWORD)
  return keyword && { keyword }
}

function maybeExtension(t) {
  const name = t.maybeMatch(EXTENSION_NAME)
  if (!name) return undefined
  const args = []
  for (let argument; (argument = maybeArgument(t)); ) args.push(argument)
  return { type: 'extension', name, args, ...v.notes(t) }
}

const withEnding = (read) => (t) => ({ ...read(t), ...v.ending(t) })

/** For `top`, and for each type of line that has children: how to read one of them. */
const CHILDREN = {
  top: withEnding(section),
  deck: withEnding(deckEntry),
  pregame: withEnding((t) => maybeKeyframe(t) ?? event(t)),
  turn: withEnding((t) => maybeKeyframe(t) ?? { type: 'step', step: t.word(...STEPS) }),
  step: withEnding(event),
  keyframe: withEnding(keyframeEntry),
  priority: withEnding((t) => ({ type: t.word('stack') })),
  stack: stackEntry,
}

function statement(t, parent) {
  const fields = maybeExtension(t) ?? CHILDREN[parent](t)
  t.end()
  return fields
}

module.exports = { statement, hasChildren: (type) => Object.hasOwn(CHILDREN, type) }
