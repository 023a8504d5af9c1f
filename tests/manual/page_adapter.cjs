// node page_adapter.cjs SITE: an adapter for the scripts of a built try.html.
const fs = require('node:fs')
const readline = require('node:readline')
const { isDeepStrictEqual } = require('node:util')
const vm = require('node:vm')

const read = (name) => fs.readFileSync(`${process.argv[2]}/${name}`, 'utf8')
const scripts = [...read('try.html').matchAll(/<script defer src="([^"]+)"/g)].map((match) => match[1])
const withoutDom = scripts.slice(scripts.indexOf('try-data.js'), scripts.indexOf('verdict.js') + 1)
const names = 'BUNDLE, parseRecord, parsedLines, exampleModule, judge, gamesOf, stateAfter'
const source = `${withoutDom.map(read).join('\n')}\nreturn { ${names} }`
// Parameters that get no argument hide these globals of Node.
const page = vm.compileFunction(source, ['Buffer', 'process'])()

const withoutEmptyLists = (_, value) => (Array.isArray(value) && !value.length ? undefined : value)
const normalized = (document) => document && JSON.parse(JSON.stringify(document, withoutEmptyLists))

function exampleDocument(bytes) {
  const { parse, Refusal } = page.exampleModule('./parser.cjs')
  try {
    return parse(bytes)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

const OPERATIONS = {
  /** The page has two parsers. One run certifies both, since they must give the same answer. */
  parse(bytes) {
    const { document, problem } = page.parseRecord(page.BUNDLE, bytes, page.parsedLines)
    if (!isDeepStrictEqual(normalized(document), normalized(exampleDocument(bytes)))) return { error: 'the parsers differ' }
    if (problem && !(problem.requirement in page.BUNDLE.requirements)) return { error: `no ${problem.requirement}` }
    return problem ? { problems: [{ line: problem.line, check: 1 }] } : { document }
  },
  validate(bytes) {
    const { lines, problem } = page.judge(bytes)
    page.gamesOf(lines) // The page does this for an invalid record too, so it must not throw.
    return { problems: problem ? [{ line: problem.line, check: problem.check }] : [] }
  },
  replay: (bytes) => ({
    states: page.gamesOf(page.judge(bytes).lines).map((game) => page.stateAfter(game, game.resultLine)),
  }),
}

readline.createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, op, base64 } = JSON.parse(line)
  const hello = { name: 'try.html', version: '1', ops: Object.keys(OPERATIONS) }
  const reply = op === 'hello' ? hello : OPERATIONS[op](new Uint8Array(Buffer.from(base64, 'base64')))
  console.log(JSON.stringify({ id, ...reply }))
})
