// Validates a record: the checks of a game as a whole, and the loop that applies the other checks to each line.
// Each function here yields `[line, check, message]` for each problem.
'use strict'

const { continuity } = require('./continuity.cjs')
const { readGames } = require('./games.cjs')
const { mainLine } = require('./mainline.cjs')
const { REFERENCE_CHECKS } = require('./references.cjs')
const { apply } = require('./replay.cjs')
const { State } = require('./state.cjs')
const { Refusal } = require('./tokens.cjs')

const WAIVABLE = ['mana', 'costs', 'priority', 'damage', 'library', 'effects']
const ENDINGS = ['concede', 'lose', 'win', 'game-draw']

const waiverWords = (tags, name) => tags[name]?.split(' ') ?? []

function* waivers({ tags, tagLines }) {
  for (const name of ['Omits', 'Partial']) {
    if (tags[name] === undefined) continue
    const inOrder = WAIVABLE.filter((word) => waiverWords(tags, name).includes(word))
    if (inOrder.length === 0 || inOrder.join(' ') !== tags[name]) {
      yield [tagLines[name], 1, `${name} lists one or more of these, in order: ${WAIVABLE.join(' ')}`]
    }
  }
  const twice = waiverWords(tags, 'Partial').find((word) => waiverWords(tags, 'Omits').includes(word))
  if (twice) yield [tagLines.Partial, 1, `${twice} is in Omits too`]
}

function* times(statements) {
  let latest = 0
  for (const s of statements) {
    if (s.ms < latest) yield [s.line, 1, 'the time goes back']
    latest = s.ms
  }
}

function* sections(statements) {
  const top = statements.filter((s) => s.depth === 0 && s.type !== 'extension')
  for (const [index, s] of top.entries()) {
    const wanted = ['deck', 'pregame'][index] ?? 'turn'
    if (s.type !== wanted) yield [s.line, 1, `expected \`${wanted}\``]
  }
}

function* turnNumbers(statements) {
  let turn = 0
  let gap = false
  for (const s of statements) {
    if (s.type === 'incomplete') gap = true
    if (s.type !== 'turn') continue
    if (gap ? s.number <= turn : s.number !== turn + 1) yield [s.line, 1, `turn ${s.number} follows turn ${turn}`]
    turn = s.number
    gap = false
  }
}

function resultOf(ending, tags) {
  if (ending.type === 'game-draw') return '1/2-1/2'
  const firstPlayerWon = (ending.player === tags.Player1) === (ending.type === 'win')
  return firstPlayerWon ? '1-0' : '0-1'
}

function* result({ tags, tagLines, result, resultLine }, statements) {
  if (result !== tags.Result) yield [resultLine, 2, `the Result tag is ${tags.Result}`]
  let ending
  for (const s of statements) {
    if (ending && s.type !== 'extension') yield [s.line, 16, 'the game is over']
    if (ENDINGS.includes(s.type)) ending = s
  }
  if (!ending) {
    if (statements.at(-1)?.type !== 'incomplete') yield [resultLine, 16, 'an unfinished game ends with `incomplete`']
  } else if (resultOf(ending, tags) !== tags.Result) {
    yield [tagLines.Result, 16, `line ${ending.line} makes the result ${resultOf(ending, tags)}`]
  }
}

function* brackets({ body, bodyLines }) {
  const open = []
  body.forEach(({ type }, index) => {
    if (type === 'variation-open') open.push(bodyLines[index])
    if (type === 'variation-close') open.pop()
  })
  for (const line of open) yield [line, 17, 'this `(` is never closed']
}

/** Checks each statement against the state before it, and then applies it. */
function* play({ tags }, statements) {
  const state = new State(tags)
  const waived = new Set([...waiverWords(tags, 'Omits'), ...waiverWords(tags, 'Partial')])
  const context = { state, waived, keyframes: 0 }
  let suspended = false
  for (const s of statements) {
    const found = REFERENCE_CHECKS.flatMap((check) => [...check(s, state)])
    if (!suspended) found.push(...continuity(s, context))
    for (const [check, message] of found) yield [s.line, check, message]

    apply(state, s)
    if (s.type === 'incomplete') suspended = true
    if (s.type === 'keyframe') {
      suspended = false
      context.keyframes++
    }
  }
}

function* gameProblems(game) {
  const statements = mainLine(game)
  yield* waivers(game)
  yield* times(statements)
  yield* sections(statements)
  yield* turnNumbers(statements)
  yield* result(game, statements)
  yield* brackets(game)
  yield* play(game, statements)
}

/** The problems, in line order. Nothing is read after a syntax problem. */
function validate(bytes) {
  const problems = []
  try {
    for (const game of readGames(bytes)) {
      for (const [line, check, message] of gameProblems(game)) problems.push({ line, check, message })
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    problems.push({ line: error.line, check: 1, message: error.message })
  }
  return problems.sort((a, b) => a.line - b.line)
}

module.exports = { validate }
