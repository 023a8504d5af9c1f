// node bundle_adapter.cjs PARSER BUNDLE: an adapter for the parser of try.html, which is given the bundle alone.
const fs = require('node:fs')
const readline = require('node:readline')

const { parseRecord } = require(process.argv[2])
const bundle = JSON.parse(fs.readFileSync(process.argv[3]))
const known = new Map()

function answer({ op, base64 }) {
  if (op === 'hello') return { name: 'try.html', version: '1', ops: ['parse'], formats: [bundle.format_version] }
  const { document, problem } = parseRecord(bundle, Buffer.from(base64, 'base64'), known)
  if (!problem) return { document }
  // The page links to the requirement, so one that the bundle lacks must fail the run.
  if (!(problem.requirement in bundle.requirements)) return { error: `no requirement ${problem.requirement}` }
  return { problems: [{ line: problem.line, check: 1, message: problem.message }] }
}

readline.createInterface({ input: process.stdin }).on('line', (line) => {
  const request = JSON.parse(line)
  console.log(JSON.stringify({ id: request.id, ...answer(request) }))
})
