// The state of a game, and how a keyframe or a reply to `replay` writes it.
'use strict'

const MANA_ORDER = ['W', 'U', 'B', 'R', 'G', 'C']
const OWNED_ZONES = ['library', 'hand', 'graveyard']

const idNumber = (id) => Number(id.slice(1))
const isOutside = (zone) => zone?.startsWith('outside:') ?? false

// The bytes of UTF-8 sort as code points do. JavaScript's own order is by UTF-16 units, which differs.
const byCodePoint = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b))

/** How many there are of each name: counters, or mana. A count of 0 is not kept. */
class Counts {
  constructor(list = []) {
    this.counts = new Map()
    for (const { name, count } of list) this.set(name, count)
  }

  get empty() {
    return this.counts.size === 0
  }

  get(name) {
    return this.counts.get(name) ?? 0
  }

  set(name, count) {
    if (count > 0) this.counts.set(name, count)
    else this.counts.delete(name)
  }

  add(name, change) {
    this.set(name, this.get(name) + change)
  }

  list() {
    return [...this.counts.keys()].sort(byCodePoint).map((name) => ({ name, count: this.get(name) }))
  }
}

const newPlayer = (name) => ({ name, life: 0, poison: 0, library: 0, counters: new Counts(), pool: new Counts() })

class State {
  constructor(tags) {
    this.turn = 0
    this.active = undefined
    this.dayNight = undefined
    /** IDs, top first. */
    this.stack = []
    this.players = new Map([tags.Player1, tags.Player2].map((name) => [name, newPlayer(name)]))
    /**
     * Every object by ID, including those that have ended. `what` is card, hidden, token, copy, ability, effect or emblem. `name` is the
     * current name: undefined where there is none, and null for `?`.
     */
    this.objects = new Map()
  }

  /** A name that is not in the game gets a throwaway player. */
  player(name) {
    return this.players.get(name) ?? newPlayer(name)
  }

  get poolsEmpty() {
    return [...this.players.values()].every((player) => player.pool.empty)
  }

  /** The objects that have not ended. */
  live() {
    return [...this.objects.values()].filter((object) => !object.ended)
  }

  /** The known objects in that player's library. */
  library(owner) {
    return this.live().filter((object) => object.zone === 'library' && object.owner === owner)
  }

  /** The objects that a keyframe lists, in ID order. */
  listed() {
    return this.live().filter(isListed).sort((a, b) => idNumber(a.id) - idNumber(b.id))
  }

  leaveStack(id) {
    this.stack = this.stack.filter((other) => other !== id)
  }

  ref(id) {
    return { id, name: this.objects.get(id)?.name ?? undefined }
  }

  /** The object as a keyframe's entry. */
  entry(object) {
    if (object.what === 'effect') {
      const { id, source, text, controller } = object
      return { type: 'keyframe-effect', id, of: this.ref(source), text, controller }
    }
    return {
      type: 'keyframe-object',
      object: this.ref(object.id),
      zone: object.zone,
      player: entryPlayer(object),
      face: object.face,
      types: object.types,
      pt: object.pt,
      tapped: object.tapped,
      attached: object.attached,
      with: object.with,
      adventure: object.adventure,
      companion: object.companion,
      goaded: object.goaded,
      counters: object.counters.list(),
      position: object.position,
      emblem: object.text,
    }
  }

  toJSON() {
    return {
      turn: this.turn,
      active: this.active,
      day_night: this.dayNight,
      stack: this.stack,
      players: [...this.players.values()].map((player) => ({
        ...player,
        counters: player.counters.list(),
        pool: MANA_ORDER.flatMap((kind) => Array(player.pool.get(kind)).fill(kind)),
      })),
      objects: this.listed().map((object) => this.entry(object)),
    }
  }
}

function isListed(object) {
  if (object.what === 'ability' || object.zone === 'stack') return false
  return !isOutside(object.zone) || object.companion
}

function entryPlayer({ what, zone, owner, controller }) {
  if (OWNED_ZONES.includes(zone) || isOutside(zone)) return owner
  if (zone === 'battlefield' || (zone === 'command' && what === 'emblem')) return controller
  return undefined
}

module.exports = { Counts, State, idNumber, isOutside }
