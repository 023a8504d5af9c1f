// How each statement changes the state.
'use strict'

const { readGames } = require('./games.cjs')
const { mainLine } = require('./mainline.cjs')
const { Counts, State, isOutside } = require('./state.cjs')
const { changeZone, faces } = require('./zones.cjs')

function introduce(state, s, fields) {
  const object = {
    id: s.id,
    owner: s.owner ?? s.controller,
    controller: s.owner ?? s.controller,
    zone: s.zone,
    face: s.face,
    tapped: s.tapped,
    types: s.types,
    pt: s.pt,
    position: s.position,
    text: s.text,
    counters: new Counts(),
    goaded: [],
    choices: [],
    ...fields,
  }
  state.objects.set(object.id, object)
  if (object.zone === 'stack') state.stack.unshift(object.id)
}

const inherited = (original) => ({ choices: [...(original?.choices ?? [])], inheritsTargets: true })

function newCopy(state, s) {
  const original = state.objects.get(s.of.id)
  introduce(state, s, { what: 'copy', name: s.name ?? null, ...(s.zone === 'stack' && inherited(original)) })
}

function newAbilityCopy(state, s) {
  const original = state.objects.get(s.of.id)
  const { kind, source, text } = original ?? {}
  introduce(state, s, { what: 'ability', zone: 'stack', kind, source, text, ...inherited(original) })
}

const dayNightOf = (keyframe) => keyframe.children.find(({ type }) => type === 'day' || type === 'night')?.type

function loadObject(object, entry) {
  object.zone = entry.zone
  object.face = entry.face
  object.types = entry.types
  object.pt = entry.pt === 'none' ? undefined : entry.pt
  object.tapped = entry.tapped
  object.attached = entry.attached
  object.with = entry.with
  object.adventure = entry.adventure
  object.companion = entry.companion
  object.goaded = entry.goaded
  object.counters = new Counts(entry.counters)
  object.position = entry.position
  if (entry.zone === 'battlefield' && entry.player) object.controller = entry.player
  if (entry.emblem !== undefined) object.text = entry.emblem
}

function loadEffect(effect, entry) {
  effect.source = entry.of.id
  effect.text = entry.text
  effect.controller = entry.controller
}

function loadPlayer(player, entry) {
  player.life = entry.life
  player.poison = entry.poison
  player.library = entry.library
  player.counters = new Counts(entry.counters)
}

function loadKeyframe(state, keyframe) {
  state.stack = []
  state.dayNight = dayNightOf(keyframe)
  for (const player of state.players.values()) player.pool = new Counts()
  for (const object of state.live()) {
    if (object.what !== 'ability' && !isOutside(object.zone)) object.ended = true
  }
  for (const entry of keyframe.children) {
    if (entry.type === 'keyframe-player') loadPlayer(state.player(entry.player), entry)
    const object = state.objects.get(entry.id ?? entry.object?.id)
    if (!object) continue
    object.ended = false
    if (entry.type === 'keyframe-effect') loadEffect(object, entry)
    else loadObject(object, entry)
  }
}

function startTurn(state, s) {
  state.turn = s.number
  state.active = s.player
}

const GAME_EFFECTS = {
  turn: startTurn,
  keyframe: loadKeyframe,
  day: (state) => (state.dayNight = 'day'),
  night: (state) => (state.dayNight = 'night'),
  'new-card': (state, s) => introduce(state, s, { what: 'card', name: s.name ?? null }),
  'new-hidden': (state, s) => introduce(state, s, { what: 'hidden' }),
  'new-token': (state, s) => introduce(state, s, { what: 'token', name: s.name ?? null }),
  'new-copy': newCopy,
  'new-ability-copy': newAbilityCopy,
  'new-ability': (state, s) =>
    introduce(state, s, { what: 'ability', zone: s.in_stack && 'stack', kind: s.kind, source: s.of.id }),
  'new-effect': (state, s) => introduce(state, s, { what: 'effect', source: s.of.id }),
  'new-emblem': (state, s) => introduce(state, s, { what: 'emblem', zone: 'command' }),
}

function target(object, s) {
  if (object.inheritsTargets) object.choices = object.choices.filter((choice) => choice.kind !== 'target')
  object.inheritsTargets = false
  object.choices.push({ kind: 'target', target: s.target, amount: s.amount })
}

function transform(object) {
  const { front, back } = faces(object.name)
  object.face = object.face === undefined || object.face === front ? back : undefined
}

function becomeCopy(object, s, state) {
  object.own ??= { name: object.name }
  object.name = state.objects.get(s.of.id)?.name
}

function goad(object, { cause }, state) {
  const player = cause?.player ?? state.objects.get(cause?.object ?? cause?.cost)?.controller
  if (player !== undefined && !object.goaded.includes(player)) object.goaded = [...object.goaded, player]
}

function reveal(object, s, state) {
  if (state.turn === 0 && object.zone === 'outside:sideboard' && s.cause?.object === object.id) object.companion = true
}

function end(object, s, state) {
  object.ended = true
  state.leaveStack(object.id)
}

const OBJECT_EFFECTS = {
  play: (object, s, state) => changeZone(state, object, 'battlefield', s),
  cast: (object, s, state) => changeZone(state, object, 'stack', s),
  move: (object, s, state) => changeZone(state, object, s.to, s),
  choose: (object, s) => object.choices.push(s.choice),
  target,
  tap: (object) => (object.tapped = true),
  untap: (object) => (object.tapped = undefined),
  attach: (object, s) => (object.attached = s.to.id),
  unattach: (object) => (object.attached = undefined),
  control: (object, s) => (object.controller = s.player),
  types: (object, s) => (object.types = s.new),
  cost: (object, s) => (object.cost = s.new),
  identify: (object, s) => (object.name = s.name ?? null),
  counters: (object, s) => object.counters.set(s.counter, s.new),
  pt: (object, s) => (object.pt = s.new === 'none' ? undefined : s.new),
  transform,
  'become-copy': becomeCopy,
  goad,
  'end-goad': (object, s) => (object.goaded = object.goaded.filter((player) => player !== s.player)),
  reveal,
  cease: end,
  untracked: end,
}

const spend = (player, s) => s.mana.forEach((kind) => player.pool.add(kind, -1))

const PLAYER_EFFECTS = {
  life: (player, s) => (player.life = s.new),
  poison: (player, s) => (player.poison = s.new),
  'player-counters': (player, s) => player.counters.set(s.counter, s.new),
  add: (player, s) => s.mana.forEach((kind) => player.pool.add(kind, 1)),
  pay: spend,
  'lose-mana': spend,
  shuffle: (player, s, state) => state.library(player.name).forEach((card) => (card.ended = true)),
}

/** A keyframe takes effect whole, with its entries. A line about an object that was never introduced does nothing. */
function apply(state, s) {
  if (s.parent?.type === 'keyframe') return
  const object = state.objects.get(s.object?.id)
  GAME_EFFECTS[s.type]?.(state, s)
  PLAYER_EFFECTS[s.type]?.(state.player(s.player), s, state)
  if (object) OBJECT_EFFECTS[s.type]?.(object, s, state)
}

/** The state after each game of a valid record. */
function replay(bytes) {
  return Array.from(readGames(bytes), (game) => {
    const state = new State(game.tags)
    for (const statement of mainLine(game)) apply(state, statement)
    return state.toJSON()
  })
}

module.exports = { apply, dayNightOf, replay }
