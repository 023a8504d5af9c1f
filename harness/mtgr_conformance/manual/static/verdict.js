// The verdict and the states that try.html shows. This file does not touch the page, so the tests can certify it.
// parser.js reads the syntax of any version. The example parser applies the checks and replays, if the site has it.
'use strict'

const CAN_VALIDATE = typeof EXAMPLE_MODULES === 'object'

/** All that the example parser uses of Node's Buffer. */
const BYTES = {
  from: (text) => new TextEncoder().encode(text),
  compare(a, b) {
    const at = a.findIndex((byte, index) => byte !== b[index])
    return at < 0 || at === b.length ? a.length - b.length : a[at] - b[at]
  },
}
const loadedModules = new Map()
const parsedLines = new Map()

function exampleModule(name) {
  if (!loadedModules.has(name)) {
    const module = {}
    EXAMPLE_MODULES[name](exampleModule, module, BYTES)
    loadedModules.set(name, module.exports)
  }
  return loadedModules.get(name)
}

/** Returns {lines, problem}: the text and JSON of each line that was read, and the first problem, if there is one. */
function judge(bytes) {
  const { lines, problem: syntax } = parseRecord(BUNDLE, bytes, parsedLines)
  const [failed] = CAN_VALIDATE ? exampleModule('./parser.cjs').validate(bytes) : []
  // On the same line, the syntax problem is the better one to show: it has a column and a requirement.
  const isSyntaxFirst = syntax && (!failed || (syntax.line ?? 0) <= (failed.line ?? 0))
  return { lines, problem: isSyntaxFirst ? Object.assign(syntax, { check: 1 }) : failed }
}

/** The example parser's games for the lines that parse. A game that a syntax problem cuts short is given a result. */
function gamesOf(lines) {
  const parsed = lines.slice(0, lines.findLastIndex(({ json }) => json?.type || json?.result) + 1)
  const texts = parsed.map(({ text }) => text)
  if (parsed.at(-1)?.json.type) texts.push('*')
  return parsed.length ? [...exampleModule('./games.cjs').readGames(BYTES.from(`${texts.join('\n')}\n`))] : []
}

/** The state of a game after the line with that number. A keyframe takes effect whole, at its first line. */
function stateAfter(game, number) {
  const state = new (exampleModule('./state.cjs').State)(game.tags)
  for (const statement of exampleModule('./mainline.cjs').mainLine(game)) {
    if (statement.line <= number) exampleModule('./replay.cjs').apply(state, statement)
  }
  return state
}
