// What happens when an object changes zone, to it and to the libraries.
'use strict'

const { Counts } = require('./state.cjs')

/** The front and the back of a name. A name of one part has no back. */
function faces(name) {
  const cut = name?.indexOf(' // ') ?? -1
  return cut < 0 ? { front: name } : { front: name.slice(0, cut), back: name.slice(cut + ' // '.length) }
}

const takesTopCard = (move) => move.as === 'draw' || move.as === 'mill'
const othersInLibrary = (state, object) => state.library(object.owner).filter((other) => other !== object)

function forgetPositions(cards) {
  for (const card of cards) card.position = undefined
}

/** Moves the cards whose position passes the test `by` that many places from their end. */
function shift(cards, by, test) {
  for (const card of cards) {
    if (card.position && test(card.position)) card.position = { end: card.position.end, n: card.position.n + by }
  }
}

function leaveLibrary(state, object, move) {
  const others = othersInLibrary(state, object)
  const left = object.position ?? (takesTopCard(move) ? { end: 'top', n: 1 } : undefined)
  state.player(object.owner).library -= 1
  if (left) shift(others, -1, ({ end, n }) => end === left.end && n > left.n)
  else forgetPositions(others)
}

function enterLibrary(state, object, { place, nth, random }) {
  const others = othersInLibrary(state, object)
  const sizeBefore = state.player(object.owner).library++
  if (!place) {
    forgetPositions(others)
  } else if (nth) {
    shift(others, 1, ({ end, n }) => (end === 'top' ? n >= nth : sizeBefore - n + 1 < nth))
    object.position = { end: 'top', n: nth }
  } else {
    shift(others, 1, ({ end }) => end === place)
    if (!random) object.position = { end: place, n: 1 }
  }
}

function goesOnAdventure(object, to, move) {
  const resolved = object.zone === 'stack' && to === 'exile' && move.cause?.rule === 'resolve'
  return resolved && object.face !== undefined && object.face === faces(object.name).back
}

function endLinksTo(state, id) {
  for (const other of state.objects.values()) {
    if (other.with === id) other.with = undefined
  }
}

/** `move` is the `play`, `cast` or `move` line. */
function changeZone(state, object, to, move) {
  const from = object.zone
  const adventure = goesOnAdventure(object, to, move) ? object.controller : undefined

  if (from === 'library') leaveLibrary(state, object, move)
  if (from === 'stack') state.leaveStack(object.id)
  if (from === 'battlefield' && object.own) {
    object.name = object.own.name
    object.own = undefined
  }
  if (!(from === 'stack' && to === 'battlefield')) endLinksTo(state, object.id)

  object.zone = to
  object.face = move.face
  object.fused = move.fused
  object.tapped = move.tapped
  object.types = move.types
  object.pt = move.pt
  object.with = move.with
  object.adventure = adventure
  object.counters = new Counts()
  object.attached = undefined
  object.goaded = []
  object.companion = undefined
  object.position = undefined

  if (to === 'library') enterLibrary(state, object, move)
  if (to === 'stack') {
    state.stack.unshift(object.id)
    object.choices = []
    object.cost = undefined
  }
}

module.exports = { changeZone, faces, takesTopCard }
