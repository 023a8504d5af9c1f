// Puts parser.cjs behind the harness's protocol. From the root of the repository:
//
//   mtgr-conform run -- node adapters/javascript/adapter.cjs
//   mtgr-conform run --one-shot -- node adapters/javascript/adapter.cjs
'use strict'

const fs = require('node:fs')
const { Refusal, parse } = require('./parser.cjs')

function answer(op, bytes) {
  if (op === 'hello') return { name: 'mtgr-js', version: '1.0', ops: ['parse'] }
  if (op !== 'parse') return { error: `unknown operation ${op}` }
  try {
    return { document: parse(bytes) }
  } catch (error) {
    // Only a refusal is a rejection. Any other exception is a fault of the parser.
    if (error instanceof Refusal) return { problems: [{ line: error.line, check: 1, message: error.message }] }
    return { error: error.stack }
  }
}

const oneShotOp = process.argv[2]
if (oneShotOp) {
  // CommonJS and plain file descriptors, since this starts once for each case.
  fs.writeFileSync(1, JSON.stringify(answer(oneShotOp, oneShotOp === 'hello' ? null : fs.readFileSync(0))) + '\n')
} else {
  require('node:readline')
    .createInterface({ input: process.stdin })
    .on('line', (line) => {
      const { id, op, base64 = '' } = JSON.parse(line)
      console.log(JSON.stringify({ id, ...answer(op, Buffer.from(base64, 'base64')) }))
    })
}
