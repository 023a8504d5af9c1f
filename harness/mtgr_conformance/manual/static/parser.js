// A parser of records that knows the format only from the bundle of `spec export --format json`.
// It does what `parse` does, and stops at the first problem. It runs in a browser and in Node.
'use strict'

/** A syntax problem. `expected` lists what could come at `column`, each as {text, requirement}. */
class SyntaxProblem extends Error {
  constructor(requirement, message, { column = null, expected = [] } = {}) {
    super(message)
    Object.assign(this, { requirement, column, expected, line: null })
  }
}

function insist(holds, requirement, message, place) {
  if (!holds) throw new SyntaxProblem(requirement, message, place)
}

const escapeRegex = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
const use = (name) => ({ node: 'use', name })
const spaceBefore = (at, { glued }) => (glued || at === 0 ? '' : ' ')
const regexes = new Map()
const FEW_STATEMENTS = 3

/** Mistakes that are hard to see, by a pattern for the text from the point where a line stops matching. */
const LIKELY_CAUSES = [
  [/(?<=^(?:[^ "]*|"[^"]*))[\u2018\u2019\u201c-\u201f]/, 'token.str', 'Use straight quotes, not a curly quote.'],
  [/(?<=^[^ ]*)[\u00a0\u2007\u202f]/, 'line.spacing', 'This is a no-break space, and only a plain one is allowed.'],
  [/(?<=^"(?:[^"\\]|\\.)*)"(?=[^ \]].*")/, 'token.str', 'This quote ends the string. Inside a string, write `\\"`.'],
]
/** By their first bytes. */
const OTHER_FILES = [
  [/^(\x1f\x8b|PK\x03\x04|\xfd7zXZ|BZh|\(\xb5\/\xfd)/, 'It is compressed. Unpack it first.'],
  [/^(\xff\xfe|\xfe\xff|\[\0|\0\[)/, 'It is UTF-16. Save it as UTF-8.'],
]

function regex(source, flags) {
  const key = `${flags}/${source}`
  if (!regexes.has(key)) regexes.set(key, new RegExp(source, flags))
  return regexes.get(key)
}

const TOKEN_VALUES = {
  text: (text) => text,
  integer: Number,
  symbols: (text) => text.slice(1, -1).split('}{'),
  milliseconds(text) {
    const [minutes, seconds] = text.split(':')
    return minutes * 60000 + Math.round(seconds * 1000)
  },
  string(text, { escapes }) {
    const written = regex(escapes.map(({ write }) => escapeRegex(write)).join('|') || '(?!)', 'gu')
    return text.slice(1, -1).replace(written, (escape) => escapes.find(({ write }) => write === escape).means)
  },
}

/** What a match yields: an object of the named fields, or the one value that has no name. */
function valueOf(fields) {
  let object
  for (const { name, many, value } of fields) {
    if (name === null) return value
    object ??= {}
    if (many) (object[name] ??= []).push(value)
    else object[name] = value
  }
  return object
}

/** Matches the grammar's trees against one text, and remembers how far the best attempt got. */
class Matcher {
  constructor(bundle, text) {
    Object.assign(this, { bundle, text, furthest: 0, expected: [] })
  }

  /** The fields of the first match of the whole text, or null. */
  whole(items, requirement) {
    const place = { glued: false, followedBy: null, requirement, root: requirement }
    for (const [end, fields] of this.match({ node: 'sequence', items }, 0, place)) {
      if (end === this.text.length) return fields
      this.fail(end + 1, 'the end of the line', place)
    }
    return null
  }

  /**
   * Yields each match of the node at that index, as [end, fields]. In `place`, `glued` says that no space comes first,
   * `followedBy` is the text glued to its end, if any, `requirement` is the one being read, and `root` is that of the line.
   */
  *match(node, at, place) {
    switch (node.node) {
      case 'use': {
        const { tree, requirement } = this.bundle.grammar.definitions[node.name]
        return yield* this.match(tree, at, { ...place, requirement })
      }
      case 'field':
        for (const [end, fields] of this.match(node.value, at, place)) {
          const value = valueOf(fields)
          const field = { name: node.name, many: node.many, value: node.prefix ? node.prefix + value : value }
          yield [end, value === undefined ? [] : [field]]
        }
        return
      case 'sequence':
      case 'glued':
        return yield* this.inTurn(node, 0, at, place)
      case 'choice':
        for (const option of node.options) yield* this.match(option, at, place)
        return
      case 'optional': {
        const taken = [...this.match(node.item, at, place)]
        yield* taken
        if (!(node.always_taken && taken.length)) yield [at, []]
        return
      }
      case 'repeat':
        return yield* this.repeated(node.item, at, place)
      case 'some_in_order':
        return yield* this.someInOrder(node.words, at, place)
      case 'words':
        for (const word of node.words) yield* this.word(word, word, at, place)
        return
      case 'lexical':
        return yield* this.lexical(node, at, place)
      default:
        return yield* this.word(node.text, node.node === 'flag' ? true : undefined, at, place)
    }
  }

  *inTurn(node, index, at, place) {
    if (index === node.items.length) return yield [at, []]
    const glues = node.node === 'glued'
    const next = node.items[index + 1]
    const followedBy = glues && next ? (next.text ?? '') : place.followedBy
    for (const [middle, first] of this.match(node.items[index], at, { ...place, followedBy })) {
      const later = middle > at ? { ...place, glued: glues } : place
      for (const [end, rest] of this.inTurn(node, index + 1, middle, later)) yield [end, [...first, ...rest]]
    }
  }

  /** The longest run first. It keeps a stack of its own, since a line may repeat an item thousands of times. */
  *repeated(item, at, place) {
    const stack = [{ end: at, fields: [], further: this.match(item, at, place) }]
    while (stack.length) {
      const { done, value: [end, fields] = [] } = stack.at(-1).further.next()
      if (done) {
        yield [stack.at(-1).end, stack.flatMap((step) => step.fields)]
        stack.pop()
      } else {
        stack.push({ end, fields, further: this.match(item, end, { ...place, glued: false }) })
      }
    }
  }

  *someInOrder(words, at, place, before = []) {
    for (const [index, word] of words.entries()) {
      for (const [end] of this.word(word, word, at, place)) {
        yield* this.someInOrder(words.slice(index + 1), end, { ...place, glued: false }, [...before, word])
        yield [end, [{ name: null, value: [...before, word] }]]
      }
    }
  }

  *word(word, value, at, place) {
    const space = spaceBefore(at, place)
    const end = at + space.length + word.length
    const isWhole = place.followedBy !== null || (this.text[end] ?? ' ') === ' '
    if (isWhole && this.text.startsWith(space + word, at)) yield [end, value === undefined ? [] : [{ name: null, value }]]
    else this.fail(at + space.length, `\`${word}\``, place)
  }

  *lexical(node, at, place) {
    const space = spaceBefore(at, place)
    const start = at + space.length
    const token = regex(`(?:${node.regex})(?=${place.followedBy === null ? ' |$' : escapeRegex(place.followedBy)})`, 'uy')
    token.lastIndex = start
    const text = this.text.startsWith(space, at) ? token.exec(this.text)?.[0] : undefined
    if (text === undefined || (node.except && regex(`^(?:${node.except})$`, 'u').test(text))) {
      const { called, defines } = this.bundle.requirements[place.requirement].data
      this.fail(start, called ?? defines, place)
    } else {
      yield [start + text.length, [{ name: null, value: TOKEN_VALUES[node.value](text, node) }]]
    }
  }

  fail(at, text, { requirement, root }) {
    if (at > this.furthest) Object.assign(this, { furthest: at, expected: [] })
    if (at === this.furthest) this.expected.push({ text, requirement, root })
  }

  /**
   * The problem at the furthest point reached. It cites the token expected there if there is only one, or else the
   * first statement that got that far if there are few, or else `otherwise`.
   */
  problem(otherwise, offset = 0) {
    const column = offset + Math.min(this.furthest, this.text.length)
    const [found] = this.text.slice(this.furthest).split(' ', 1)
    if (!found && this.text[this.furthest - 1] === ' ') {
      return new SyntaxProblem('line.spacing', 'There is an extra space.', { column: column - 1 })
    }
    for (const [pattern, requirement, message] of LIKELY_CAUSES) {
      const slip = pattern.exec(this.text.slice(this.furthest))
      if (slip && requirement in this.bundle.requirements) {
        return new SyntaxProblem(requirement, message, { column: column + slip.index })
      }
    }
    const distinct = (key) => new Set(this.expected.map((option) => option[key])).size
    let broken = otherwise
    if (distinct('requirement') === 1) broken = this.expected[0].requirement
    else if (this.furthest > 0 && distinct('root') <= FEW_STATEMENTS) broken = this.expected[0]?.root ?? otherwise
    const expected = [...new Map(this.expected.map((option) => [option.text, option])).values()]
    const message = found ? `\`${found}\` is not allowed here.` : 'The line ends too soon.'
    return new SyntaxProblem(broken, message, { column, expected })
  }
}

/** Reads one file, a line at a time. */
class Reader {
  constructor(bundle, known) {
    Object.assign(this, { bundle, known, layout: bundle.layout, grammar: bundle.grammar })
    this.games = []
    this.next = this.firstTag
  }

  /** Returns the JSON that the line adds to the document, if any. */
  read(text) {
    const { forbidden, normal_form: form } = this.layout
    insist(this.games.length || !text.startsWith('\ufeff'), 'file.no-bom', 'The file starts with a byte-order mark.')
    for (const source of forbidden) {
      const found = regex(source, 'u').exec(text)
      const code = found?.[0].codePointAt(0).toString(16).toUpperCase().padStart(4, '0')
      const what = found?.[0] === '\r' ? 'a CR, as in a file with CRLF line ends' : `U+${code}`
      insist(!found, 'file.characters', `The line contains ${what}.`, { column: found?.index })
    }
    insist(!form || text === text.normalize(form), 'file.normal-form', `The line is not in ${form}.`)
    return this.next(text)
  }

  finish() {
    insist(this.games.length, 'file.games', 'It is empty.')
    insist(this.next !== this.firstTag, 'file.games', 'The file ends with an empty line.')
    insist(this.next === this.gap, 'file.game', 'The game ends without a result line. The file may be cut short.')
  }

  firstTag(text) {
    insist(text, 'file.games', 'A game should start here, but the line is empty.')
    this.game = { tags: {}, body: [], result: null }
    this.games.push(this.game)
    // For each depth: the parent, whether it is in a variation, and whether a bracket opened it.
    this.levels = [{ parent: 'top', untimed: false, bracket: false }]
    this.next = this.tag
    return this.tag(text)
  }

  tag(text) {
    const { tags } = this.game
    const names = Object.keys(tags)
    const required = this.layout.first_tags[names.length]
    if (!text) {
      insist(!required, 'tag.required', `The tag \`${required}\` is missing.`)
      this.next = this.bodyLine
      return
    }
    insist(!text.startsWith(this.layout.escape_mark), 'file.escape', 'An escape line is allowed only in the body.')
    if (!text.trimStart().startsWith('[')) {
      insist(!required, 'tag.required', `A game starts with its tags, and \`${required}\` must come here.`)
      throw new SyntaxProblem('file.game', 'This is not a tag, and an empty line must come before the body.')
    }
    const { name, value } = this.once(`tag ${text}`, () => this.valueOf(this.layout.tag_line, text))
    insist(!names.includes(name), 'tag.once', `The tag \`${name}\` appears twice.`)
    insist(!required || name === required, 'tag.required', `The tag \`${required}\` must come next.`)
    const ordered = names.length <= this.layout.first_tags.length || names.at(-1) < name
    insist(ordered, 'tag.order', `The tag \`${name}\` must come before \`${names.at(-1)}\`.`)
    tags[name] = value
    for (const rule of this.layout.tag_rules) {
      const involved = [rule.tag, ...rule.differs_from, ...rule.same_as_one_of]
      if (involved.includes(name) && involved.every((other) => other in tags)) this.checkTag(rule, tags)
    }
    return { [name]: value }
  }

  checkTag({ requirement, tag, matches, differs_from: others, same_as_one_of: choices }, tags) {
    const equals = (other) => tags[other] === tags[tag]
    const fits = !matches || this.fits(matches, tags[tag])
    const agrees = !others.some(equals) && (!choices.length || choices.some(equals))
    if (this.bundle.requirements[requirement].data.names_version) {
      const version = this.bundle.format_version
      insist(fits, requirement, `The game is of version \`${tags[tag]}\`, but this page reads only version ${version}.`)
    }
    insist(fits && agrees, requirement, `The tag \`${tag}\` cannot have this value.`)
  }

  bodyLine(text) {
    const { escape_mark: escapeMark, result_line: result } = this.layout
    insist(text, 'file.game', 'The body may not have an empty line.')
    if (text.startsWith(escapeMark)) return
    if (this.fits(result, text)) {
      insist(this.game.body.length, 'file.game', 'The game has no body line.')
      this.game.result = text
      this.next = this.gap
      return { result: text }
    }
    const line = this.timedLine(text)
    this.game.body.push(line)
    return line
  }

  gap(text) {
    insist(!text, 'file.games', 'Only an empty line may follow the result line.')
    this.next = this.firstTag
  }

  timedLine(line) {
    const { indent, no_time: noTime, brackets: [open, close] } = this.layout
    const [, time, spaces, text] = /^([^ ]+) ( *)([^ ].*)$/su.exec(line) ?? []
    insist(text, 'line.form', 'This is neither a body line nor a result line.')
    const ms = time === noTime ? {} : { ms: this.once(`time ${time}`, () => this.valueOf(this.layout.time, time)) }
    const depth = spaces.length / indent
    const column = line.length - text.length
    insist(Number.isInteger(depth), 'line.form', `The indent is not a multiple of ${indent} spaces.`, { column })
    insist(depth < this.levels.length, 'nest.leaf', 'The line is too deep for the one before it.', { column })
    const [ended] = this.levels.splice(depth + 1)
    const { parent, untimed } = this.levels[depth]
    const bracket = [open, close].find(({ write }) => write === text)
    const timeless = untimed || bracket !== undefined
    const cause = timeless ? `This line must have \`${noTime}\` for its time.` : 'This line must have a time.'
    insist(timeless === (time === noTime), 'variation.no-time', cause, { column: 0 })
    insist(bracket !== close || ended?.bracket, 'variation.brackets', 'No variation is open at this depth.', { column })
    if (bracket === open) this.levels.push({ parent, untimed: true, bracket: true })
    if (bracket) return { depth, type: bracket.type }
    const [name, fields] = this.once(`under ${parent} ${text}`, () => this.statement(parent, text, column))
    if (name in this.grammar.nesting) this.levels.push({ parent: name, untimed, bracket: false })
    return { ...ms, depth, ...fields }
  }

  statement(parent, text, column) {
    const allowed = this.grammar.nesting[parent]
    const found = this.firstStatement(this.candidates(text, allowed), new Matcher(this.bundle, text))
    if (found) return found
    const holdsChildren = ([, { data }]) => data.children && (data.parent ?? 'top') === parent
    const [nesting] = Object.entries(this.bundle.requirements).find(holdsChildren)
    const others = this.candidates(text, Object.keys(this.grammar.statements))
    const [misplaced] = this.firstStatement(others, new Matcher(this.bundle, text)) ?? []
    const where = parent === 'top' ? 'at depth 0' : `under \`${parent}\``
    insist(!misplaced, nesting, `\`${misplaced}\` is not allowed ${where}.`, { column })
    const matcher = new Matcher(this.bundle, text)
    this.firstStatement(allowed, matcher) // This records how far each one gets.
    throw matcher.problem(nesting, column)
  }

  /** Of these statements, the ones whose keywords all appear in the text. */
  candidates(text, names) {
    const isPossible = (item) => item.node !== 'word' || text.includes(item.text)
    return names.filter((name) => this.grammar.statements[name].tree.items?.every(isPossible) ?? true)
  }

  firstStatement(names, matcher) {
    for (const name of names) {
      const { type, tree, ending, requirement } = this.grammar.statements[name]
      const fields = matcher.whole(ending ? [tree, use(ending)] : [tree], requirement)
      if (fields) return [name, { type, ...valueOf(fields) }]
    }
  }

  once(key, read) {
    if (!this.known.has(key)) this.known.set(key, read())
    return this.known.get(key)
  }

  fits(definition, text) {
    return this.once(`fits ${definition} ${text}`, () => new Matcher(this.bundle, text).whole([use(definition)]) !== null)
  }

  valueOf(definition, text) {
    const { requirement } = this.grammar.definitions[definition]
    const matcher = new Matcher(this.bundle, text)
    const fields = matcher.whole([use(definition)], requirement)
    if (!fields) throw matcher.problem(requirement)
    return valueOf(fields)
  }
}

function decodeStrictly(bytes) {
  const start = String.fromCharCode(...bytes.slice(0, 8))
  for (const [signature, message] of OTHER_FILES) insist(!signature.test(start), 'file.utf8', message)
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    throw new SyntaxProblem('file.utf8', 'It is not UTF-8.')
  }
}

/**
 * Parses a record's bytes. Returns {lines, document} or {lines, problem}, where `lines` has the text and the JSON of
 * each line up to the problem's. `known` caches the lines already parsed, which makes the next call quick.
 */
function parseRecord(bundle, bytes, known = new Map()) {
  const lines = []
  try {
    const texts = decodeStrictly(bytes).split('\n')
    const unended = texts.pop()
    const reader = new Reader(bundle, known)
    for (const text of texts) {
      lines.push({ text })
      lines.at(-1).json = reader.read(text)
    }
    if (unended) {
      lines.push({ text: unended })
      insist(!unended.includes('\r'), 'file.characters', 'The lines end with CR, and not with LF.')
      const cause = 'The last line has no line end. The file may be cut short.'
      throw new SyntaxProblem('file.line-end', cause, { column: unended.length })
    }
    reader.finish()
    return { lines, document: { games: reader.games } }
  } catch (problem) {
    if (!(problem instanceof SyntaxProblem)) throw problem
    problem.line = lines.length || null
    return { lines, problem }
  }
}

if (typeof module === 'object') module.exports = { parseRecord }
