// Compares a `stack` block or a keyframe with the state. Each comparison yields a message for each difference.
'use strict'

const { dayNightOf } = require('./replay.cjs')
const { Counts, idNumber } = require('./state.cjs')

const OBJECT_FIELDS = [
  'object', 'zone', 'player', 'face', 'types', 'pt', 'tapped', 'attached', 'with', 'adventure', 'companion', 'goaded',
  'position',
]

/** Values are always built with their members in one order, so their JSON can be compared. */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b)

function* differences(subject, written, actual, fields) {
  for (const field of fields) {
    if (same(written[field], actual[field])) continue
    yield `the ${field} of ${subject} is ${JSON.stringify(actual[field]) ?? 'absent'}`
  }
}

function* counterDifferences(subject, entry, counters) {
  if (!same(new Counts(entry.counters).list(), counters.list())) yield `the counters of ${subject} are wrong`
}

const idOf = (entry) => entry.id ?? entry.object.id

/** Objects in choices compare by ID, since a name may have changed since the choice. */
function withoutNames(choices) {
  const bare = (ref) => (ref?.id ? { id: ref.id } : ref)
  return choices.map((choice) => ({ ...choice, object: bare(choice.object), target: bare(choice.target) }))
}

function* stackEntryDifferences(entry, object, state) {
  const written = { ...entry, name: entry.object?.name, source: entry.of?.id, choices: withoutNames(entry.choices) }
  const actual = { ...object, name: state.ref(object.id).name, choices: withoutNames(object.choices) }
  const ownFields = entry.type === 'stack-spell' ? ['name', 'face', 'fused'] : ['kind', 'source', 'text']
  yield* differences(object.id, written, actual, [...ownFields, 'controller', 'choices'])
}

function* stackDifferences(block, state) {
  if (!same(block.children.map(idOf), state.stack)) {
    yield `the stack is ${state.stack.join(' ')}, top first`
    return
  }
  for (const entry of block.children) yield* stackEntryDifferences(entry, state.objects.get(idOf(entry)), state)
}

function* entryDifferences(entry, object, state) {
  const actual = state.entry(object)
  if (entry.type !== actual.type) {
    yield `${object.id} has the wrong kind of entry`
  } else if (entry.type === 'keyframe-effect') {
    yield* differences(object.id, { ...entry, source: entry.of.id }, object, ['source', 'text', 'controller'])
  } else {
    yield* differences(object.id, entry, actual, OBJECT_FIELDS)
    yield* counterDifferences(object.id, entry, object.counters)
    if (object.what === 'emblem') yield* differences(object.id, entry, actual, ['emblem'])
  }
}

function* objectDifferences(keyframe, state, waived) {
  const takesPart = ({ type, zone }) =>
    type === 'keyframe-effect' ? !waived.has('effects') : !(zone === 'library' && waived.has('library'))
  const entries = keyframe.children
    .filter(({ type }) => type === 'keyframe-object' || type === 'keyframe-effect')
    .filter(takesPart)
  const unmatched = new Map(
    state.listed().filter((object) => takesPart(state.entry(object))).map((object) => [object.id, object]),
  )
  let previous = 0
  for (const entry of entries) {
    const id = idOf(entry)
    if (idNumber(id) <= previous) yield `${id} is out of order`
    else if (!unmatched.has(id)) yield `${id} should have no entry`
    else yield* entryDifferences(entry, unmatched.get(id), state)
    unmatched.delete(id)
    previous = idNumber(id)
  }
  for (const id of unmatched.keys()) yield `${id} has no entry`
}

function* keyframeDifferences(keyframe, state, waived) {
  if (state.stack.length > 0) yield 'the stack is not empty'
  if (!state.poolsEmpty && !waived.has('mana')) yield 'a pool is not empty'
  if (dayNightOf(keyframe) !== state.dayNight) yield `it is ${state.dayNight ?? 'neither day nor night'}`
  for (const entry of keyframe.children) {
    const player = entry.type === 'keyframe-player' && state.players.get(entry.player)
    if (!player) continue
    yield* differences(player.name, entry, player, ['life', 'poison', 'library'])
    yield* counterDifferences(player.name, entry, player.counters)
  }
  yield* objectDifferences(keyframe, state, waived)
}

module.exports = { keyframeDifferences, same, stackDifferences }
