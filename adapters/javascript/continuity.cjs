// The checks that a statement follows from the state before it. `incomplete` suspends them all.
// Each yields `[check, message]` for each problem.
'use strict'

const { keyframeDifferences, same, stackDifferences } = require('./snapshots.cjs')
const { Counts } = require('./state.cjs')
const { takesTopCard } = require('./zones.cjs')

function* oldValue(s, current) {
  if (!same(s.old, current)) yield [10, `the old value is ${JSON.stringify(current)}`]
}

function* fromZone(s, object) {
  if (s.from !== object.zone) yield [9, `${object.id} is in ${object.zone ?? 'no zone'}`]
}

function* move(s, object, { state, waived }) {
  yield* fromZone(s, object)
  if (takesTopCard(s) && object.zone === 'library' && !waived.has('library')) {
    const top = state.library(object.owner).find(({ position }) => position?.end === 'top' && position.n === 1)
    if (top && top !== object) yield [13, `${top.id} is on top of that library`]
  }
  if (s.to === 'library' && s.nth) {
    const others = state.player(object.owner).library - (object.zone === 'library' ? 1 : 0)
    if (others < s.nth) yield [19, `that library has ${others} other cards`]
  }
}

function* topOfStack(s, object, { state }) {
  if (state.stack[0] !== object.id) yield [8, `${object.id} is not the top of the stack`]
}

const OBJECT_CHECKS = {
  play: fromZone,
  cast: fromZone,
  move,
  resolve: topOfStack,
  fizzle: topOfStack,
  *countered(s, object, { state }) {
    if (!state.stack.includes(object.id)) yield [8, `${object.id} is not on the stack`]
  },
  counters: (s, object) => oldValue(s, object.counters.get(s.counter)),
  pt: (s, object) => (s.old === '?' ? [] : oldValue(s, object.pt ?? 'none')),
  types: (s, object) => (s.old === '?' || object.types === '?' ? [] : oldValue(s, object.types ?? 'none')),
  cost: (s, object) => (object.cost === undefined ? [] : oldValue(s, object.cost)),
  *tap(s, object) {
    if (object.tapped) yield [12, `${object.id} is already tapped`]
  },
  *untap(s, object) {
    if (!object.tapped) yield [12, `${object.id} is not tapped`]
  },
}

function* manaInPool(s, player, { waived }) {
  if (waived.has('mana')) return
  const wanted = new Counts()
  for (const kind of s.mana) wanted.add(kind, 1)
  if (wanted.list().some(({ name, count }) => player.pool.get(name) < count)) yield [11, 'the pool lacks that mana']
}

const PLAYER_CHECKS = {
  life: (s, player) => oldValue(s, player.life),
  poison: (s, player) => oldValue(s, player.poison),
  'player-counters': (s, player) => oldValue(s, player.counters.get(s.counter)),
  pay: manaInPool,
  'lose-mana': manaInPool,
}

const GAME_CHECKS = {
  *step(s, { state, waived }) {
    if (!state.poolsEmpty && !waived.has('mana')) yield [11, 'mana is left in a pool']
  },
  *priority(s, { state }) {
    if (state.stack.length > 0 && s.children.length === 0) yield [14, 'the stack is not empty, and is not listed']
  },
  *stack(s, { state }) {
    if (state.stack.length === 0) yield [14, 'the stack is empty']
    else for (const difference of stackDifferences(s, state)) yield [6, difference]
  },
  *keyframe(s, { state, waived, keyframes }) {
    if (keyframes > 0) for (const difference of keyframeDifferences(s, state, waived)) yield [7, difference]
  },
}

/** `context` has the `state`, the `waived` words, and the number of `keyframes` so far. */
function* continuity(s, context) {
  const object = context.state.objects.get(s.object?.id)
  const player = context.state.players.get(s.player)
  yield* GAME_CHECKS[s.type]?.(s, context) ?? []
  if (object && !object.ended) yield* OBJECT_CHECKS[s.type]?.(s, object, context) ?? []
  if (player) yield* PLAYER_CHECKS[s.type]?.(s, player, context) ?? []
}

module.exports = { continuity }
