// Cuts a line into tokens, and reads them one at a time.
'use strict'

/** The record is not .mtgr. `line` is set by the caller that knows it. */
class Refusal extends Error {}

const MANA_SYMBOLS = /^(\{[WUBRGCSP0-9/]+\})+$/
const ESCAPES = new Map([['"', '"'], ['\\', '\\'], ['n', '\n']])

/** The string whose opening quote is at `start`, and the index after its closing quote. */
function scanString(text, start) {
  let value = ''
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === '"') return [value, at + 1]
    const char = text[at] === '\\' ? ESCAPES.get(text[++at]) : text[at]
    if (char === undefined) throw new Refusal('the only escapes are \\", \\\\ and \\n')
    value += char
  }
  throw new Refusal('a string is never closed')
}

/** The kind and text of the token at `start`, and the index after it. */
function scanToken(text, start) {
  if (text[start] === '"') return ['string', ...scanString(text, start)]
  if (text[start] === ';') return ['line comment', text.slice(start + 1), text.length]
  const space = text.indexOf(' ', start)
  const word = text.slice(start, space < 0 ? text.length : space)
  if (word === '') throw new Refusal('tokens are exactly one space apart')
  if (word[0] !== '{' || MANA_SYMBOLS.test(word)) return ['word', word, start + word.length]
  const close = text.indexOf('}', start)
  if (close < 0) throw new Refusal('a brace comment is never closed')
  return ['brace comment', text.slice(start + 1, close), close + 1]
}

function tokenize(text) {
  const tokens = []
  for (let at = 0; ; ) {
    const [kind, value, end] = scanToken(text, at)
    tokens.push({ kind, value })
    if (end === text.length) return tokens
    if (text[end] !== ' ') throw new Refusal(`a space must follow a ${kind}`)
    at = end + 1
  }
}

/** A cursor. The `maybe` methods give undefined, and stay put, where the next token is something else. */
class Tokens {
  constructor(text) {
    this.tokens = tokenize(text)
    this.at = 0
  }

  get done() {
    return this.at === this.tokens.length
  }

  /** The text of a token ahead, if it is of that kind. */
  peek(kind = 'word', ahead = 0) {
    const token = this.tokens[this.at + ahead]
    return token?.kind === kind ? token.value : undefined
  }

  maybeKind(kind) {
    const value = this.peek(kind)
    if (value !== undefined) this.at++
    return value
  }

  maybeWord(...words) {
    return words.includes(this.peek()) ? this.maybeKind('word') : undefined
  }

  maybeMatch(pattern) {
    return pattern.test(this.peek() ?? '') ? this.maybeKind('word') : undefined
  }

  string() {
    return this.maybeKind('string') ?? this.refuse('a string')
  }

  word(...words) {
    return this.maybeWord(...words) ?? this.refuse(words.map((word) => `\`${word}\``).join(' or '))
  }

  match(pattern, called) {
    return this.maybeMatch(pattern) ?? this.refuse(called)
  }

  flag(word) {
    return this.maybeWord(word) ? true : undefined
  }

  /** The value after a keyword that must be there. */
  after(keyword, read) {
    this.word(keyword)
    return read(this)
  }

  /** The value after a keyword, if the keyword is there. */
  clause(keyword, read) {
    return this.maybeWord(keyword) && read(this)
  }

  /** The values of any number of such clauses. */
  clauses(keyword, read) {
    const values = []
    while (this.maybeWord(keyword)) values.push(read(this))
    return values
  }

  end() {
    if (!this.done) this.refuse('the end of the line')
  }

  refuse(wanted) {
    const token = this.tokens[this.at]
    const found = !token ? 'the end of the line' : token.kind === 'word' ? `\`${token.value}\`` : `a ${token.kind}`
    throw new Refusal(`expected ${wanted}, found ${found}`)
  }
}

module.exports = { Refusal, Tokens, scanString }
