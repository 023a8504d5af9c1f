// Puts parser.cjs behind the conformance suite's protocol, with each operation that it exports. In this folder:
//
//   mtgr-conform run -- node adapter.cjs
//   mtgr-conform run --one-shot -- node adapter.cjs
'use strict'

// What the parser logs must not land among the replies.
console.log = console.info = console.debug = console.error

const fs = require('node:fs')
const parser = require('./parser.cjs')

/** The member of the reply that holds each operation's answer. */
const MEMBERS = { parse: 'document', validate: 'problems', replay: 'states', write: 'text' }
const ops = Object.keys(MEMBERS).filter((op) => parser[op])

/** `input` is a record's bytes, or for `write` a document. */
function answer(op, input) {
  if (op === 'hello') return { name: parser.name, version: parser.version, ops }
  if (!ops.includes(op)) return { error: `unknown operation ${op}` }
  try {
    return { [MEMBERS[op]]: parser[op](input) }
  } catch (error) {
    // Only a refusal is a rejection. Any other exception is a fault of the parser.
    if (error instanceof parser.Refusal) return { problems: [{ line: error.line, check: error.check ?? 1, message: error.message }] }
    return { error: String(error?.stack ?? error) }
  }
}

const oneShotOp = process.argv[2]
if (oneShotOp) {
  // CommonJS and plain file descriptors, since this starts once for each case.
  const bytes = oneShotOp === 'hello' ? null : fs.readFileSync(0)
  fs.writeFileSync(1, JSON.stringify(answer(oneShotOp, oneShotOp === 'write' ? JSON.parse(bytes) : bytes)) + '\n')
} else {
  require('node:readline')
    .createInterface({ input: process.stdin })
    .on('line', (line) => {
      const { id, op, base64 = '', document } = JSON.parse(line)
      process.stdout.write(JSON.stringify({ id, ...answer(op, document ?? Buffer.from(base64, 'base64')) }) + '\n')
    })
}
