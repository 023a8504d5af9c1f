// The checks of what a statement names: players, counters, objects and its cause. They are never suspended.
// Each yields `[check, message]` for each problem.
'use strict'

const { idNumber } = require('./state.cjs')

const NEED_A_CAUSE = new Set([
  'game-draw', 'day', 'night', 'new-token', 'new-copy', 'new-ability-copy', 'new-effect', 'new-emblem',
  'move', 'tap', 'untap', 'unattach', 'reveal', 'cease', 'transform', 'goad', 'countered', 'attach', 'control', 'look',
  'end-goad', 'become-copy', 'counters', 'pt', 'types', 'cost', 'damage',
  'player-choose', 'lose', 'win', 'shuffle', 'search', 'add', 'pay', 'lose-mana', 'life', 'poison', 'player-counters',
])
/** The statements that may have a cause or not, with a test of its kind. All others take none. */
const MAY_HAVE_A_CAUSE = {
  cast: (cause) => 'object' in cause,
  choose: (cause) => 'player' in cause,
  fizzle: () => true,
}

const isNew = (s) => s.type.startsWith('new-')
const isEntry = (s) => s.parent?.type === 'keyframe' || s.parent?.type === 'stack'
const isHypothetical = (id) => id.startsWith('#h')

/** The places where the statement has a REF: an ID that carries its object's name. */
function refs(s) {
  const choices = s.choice ? [s.choice] : (s.choices ?? [])
  const chosen = choices.map((choice) => choice.object ?? choice.target)
  const source = s.type === 'new-ability-copy' ? undefined : s.of
  // `of`, `to` and the targets are zones or players in some statements, and then have no `id`.
  return [s.object, source, s.to, s.target, s.attacker, s.attacking, ...chosen].filter((ref) => ref?.id)
}

/** Every ID in the statement but that of a new object, its cause and its replacements. */
function usedIds(s) {
  const bare = [s.with, s.attached, s.effect, isNew(s) ? undefined : s.id, s.type === 'new-ability-copy' && s.of.id]
  return [...refs(s).map((ref) => ref.id), ...bare.filter(Boolean)]
}

function* playerName(s, state) {
  if (s.player === undefined || s.type === 'keyframe-object') return
  if (!state.players.has(s.player)) yield [1, `${s.player} is not one of the players`]
}

function* counterNames(s) {
  const names = s.counter === undefined ? (s.counters ?? []).map(({ name }) => name) : [s.counter]
  for (const name of names) {
    if (name !== name.toLowerCase()) yield [1, "a counter's name has no upper-case letter"]
    if (name === 'poison') yield [1, 'poison is not a counter']
  }
}

function* numbering(s, state) {
  const next = state.objects.size + 1
  if (isNew(s) && idNumber(s.id) !== next) yield [3, `the next new object is #${next}`]
}

function* existence(s, state) {
  for (const id of usedIds(s).filter((id) => !isHypothetical(id))) {
    const object = state.objects.get(id)
    if (!object) yield [3, `${id} has not been introduced`]
    else if (object.ended && !isEntry(s)) yield [3, `${id} has ended`]
  }
}

function* names(s, state) {
  for (const { id, name } of refs(s)) {
    const current = state.ref(id).name
    if (state.objects.has(id) && name !== current) yield [4, `${id} is called ${current ?? 'nothing'}`]
  }
}

function* faceOfUnknown(s, state) {
  if (s.face === undefined) return
  const unknown = isNew(s) ? s.name === undefined : state.objects.get(s.object.id)?.name === null
  if (unknown) yield [4, 'an object whose name is `?` has no face']
}

function* causes(s, state) {
  const { type, cause } = s
  // `day` and `night` are events that need a cause, and also entries that take none.
  const needed = NEED_A_CAUSE.has(type) && !isEntry(s)
  if (!cause) {
    if (needed) yield [5, `\`${type}\` needs a cause`]
    return
  }
  if (!needed && !MAY_HAVE_A_CAUSE[type]?.(cause)) yield [5, `\`${type}\` takes no such cause`]
  const id = cause.object ?? cause.cost
  if (id && !isHypothetical(id) && !state.objects.has(id)) yield [5, `the cause ${id} has not been introduced`]
  if (cause.player !== undefined && !state.players.has(cause.player)) yield [5, 'the cause is not one of the players']
}

function* identification(s, state) {
  const object = s.type === 'identify' && state.objects.get(s.object.id)
  if (object && (object.what !== 'hidden' || object.name !== undefined)) yield [15, `${object.id} is not hidden`]
}

function* hypotheticals(s) {
  const ids = [...usedIds(s), s.cause?.object ?? '', ...(s.replacements ?? [])]
  if (ids.some(isHypothetical)) yield [17, 'a hypothetical ID is allowed only in a variation']
}

function* permanentTypes(s) {
  const destination = s.type === 'move' ? s.to : s.zone
  const arrives = ['move', 'new-card', 'new-token', 'new-copy', 'keyframe-object'].includes(s.type)
  if (s.type !== 'play' && !(arrives && destination === 'battlefield')) return
  if (s.types === undefined) yield [18, 'a permanent has `types`']
  else if (s.types !== '?' && s.types.includes('creature') !== (s.pt !== undefined)) {
    yield [18, 'a creature has `pt`, and no other permanent does']
  }
}

const REFERENCE_CHECKS = [
  playerName, counterNames, numbering, existence, names, faceOfUnknown, causes, identification, hypotheticals,
  permanentTypes,
]

module.exports = { REFERENCE_CHECKS }
