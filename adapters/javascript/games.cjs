// Reads a file's bytes as games: tags, body lines and a result. It stops at the first problem.
'use strict'

const { hasChildren, statement } = require('./statements.cjs')
const { Refusal, Tokens, scanString } = require('./tokens.cjs')
const { milliseconds } = require('./values.cjs')

const VERSION = '0.3.0'
const RESULTS = ['1-0', '0-1', '1/2-1/2', '*']
const FIRST_TAGS = [
  'Mtgr', 'Event', 'Site', 'Date', 'Round', 'Player1', 'Player2', 'Result', 'Format', 'Match', 'Game', 'Perspective',
]
const CONTROL_CHARACTER = /[\x00-\x1f\x7f]/
const TAG_START = /^\[([A-Z][A-Za-z0-9_]*) (?=")/
const BODY_LINE = /^([^ ]+) ((?: {2})*)(.*)$/s

function insist(holds, message) {
  if (!holds) throw new Refusal(message)
}

/** A cursor over the lines of a file. `number` is that of the last line read. */
class Lines {
  constructor(text) {
    this.lines = text.split('\n')
    this.number = 0
  }

  get done() {
    return this.number === this.lines.length - 1 && this.lines[this.number] === ''
  }

  next() {
    insist(!this.done, 'the file ends too early')
    const line = this.lines[this.number++]
    insist(this.number < this.lines.length, 'the last line has no line feed')
    insist(!CONTROL_CHARACTER.test(line), 'a control character, such as a tab or a carriage return')
    insist(line === line.normalize('NFC'), 'not in Normalization Form C')
    return line
  }
}

function readTag(line) {
  const start = TAG_START.exec(line)
  insist(start, 'expected a tag, as [Name "value"]')
  const [value, end] = scanString(line, start[0].length)
  insist(line.slice(end) === ']', 'a tag ends with `]`')
  return [start[1], value]
}

function checkTagValue(name, value, tags) {
  if (name === 'Mtgr') insist(value === VERSION, `the version must be ${VERSION}`)
  if (name === 'Result') insist(RESULTS.includes(value), 'not a result')
  if (name === 'Player2') insist(value !== tags.Player1, 'the players must differ')
  if (name === 'Perspective') insist(value === tags.Player1 || value === tags.Player2, 'not one of the players')
}

function readTags(lines) {
  const tags = {}
  const tagLines = {}
  let count = 0
  let lastOther = ''
  for (let line; (line = lines.next()) !== ''; count++) {
    const [name, value] = readTag(line)
    if (count < FIRST_TAGS.length) {
      insist(name === FIRST_TAGS[count], `expected the tag ${FIRST_TAGS[count]}`)
    } else {
      insist(!Object.hasOwn(tags, name), `the tag ${name} appears twice`)
      insist(name > lastOther, 'the other tags follow in ASCII order')
      lastOther = name
    }
    checkTagValue(name, value, tags)
    tags[name] = value
    tagLines[name] = lines.number
  }
  insist(count >= FIRST_TAGS.length, `the tag ${FIRST_TAGS[count]} is missing`)
  return { tags, tagLines }
}

/**
 * `levels[depth]` describes what a line at that depth is under: its `parent` type, whether it is `hypothetical` (inside
 * a variation), and whether a `(` `opened` that level.
 */
function readBodyLine(line, levels) {
  const [, time, indent, text] = BODY_LINE.exec(line) ?? []
  insist(time, 'expected a time, a space and a statement')
  const depth = indent.length / 2
  insist(depth < levels.length, 'this line is too deep for the line above it')
  const { parent, hypothetical } = levels[depth]
  const [closed] = levels.splice(depth + 1)

  const timeless = hypothetical || text === '(' || text === ')'
  const ms = milliseconds(time)
  insist(timeless ? time === '-' : ms !== undefined, timeless ? 'a variation has `-` for a time' : 'expected a time')
  if (text === '(') {
    levels.push({ parent, hypothetical: true, opened: true })
    return { depth, type: 'variation-open' }
  }
  if (text === ')') {
    insist(closed?.opened, 'a `)` with no `(`')
    return { depth, type: 'variation-close' }
  }
  const fields = statement(new Tokens(text), parent)
  if (hasChildren(fields.type)) levels.push({ parent: fields.type, hypothetical })
  return { ms, depth, ...fields }
}

/** A game's `tags`, `body` and `result`, and the numbers of their lines. */
function readGame(lines) {
  const { tags, tagLines } = readTags(lines)
  const body = []
  const bodyLines = []
  const levels = [{ parent: 'top', hypothetical: false }]
  for (;;) {
    const line = lines.next()
    if (RESULTS.includes(line)) {
      insist(body.length, 'a game has at least one body line')
      return { tags, body, result: line, tagLines, bodyLines, resultLine: lines.number }
    }
    if (line.startsWith('%')) continue
    body.push(readBodyLine(line, levels))
    bodyLines.push(lines.number)
  }
}

function decode(bytes) {
  try {
    // With `ignoreBOM`, a byte-order mark stays in the text, where it is refused.
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    throw new Refusal('not UTF-8')
  }
}

/** Yields each game as soon as it is read. Throws a Refusal. */
function* readGames(bytes) {
  const lines = new Lines(decode(bytes))
  try {
    for (let last = false; !last; ) {
      const game = readGame(lines)
      last = lines.done
      // A line straight after the result is a syntax problem of this game, which then gets no checks.
      if (!last) insist(lines.next() === '', 'two games need an empty line between them')
      yield game
    }
  } catch (error) {
    if (error instanceof Refusal) error.line = Math.max(lines.number, 1)
    throw error
  }
}

module.exports = { readGames }
