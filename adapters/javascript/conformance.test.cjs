// Runs parser.cjs against the cases in cases.jsonl, which `mtgr-conform cases export --format jsonl` writes.
'use strict'

const assert = require('node:assert/strict')
const { readFileSync } = require('node:fs')
const { test } = require('node:test')
const parser = require('./parser.cjs')

const cases = readFileSync('cases.jsonl', 'utf8').trimEnd().split('\n').map((line) => JSON.parse(line))

/** A member that is null, false, [] or {} counts as absent. */
function normalize(answer) {
  return JSON.parse(JSON.stringify(answer), function (key, value) {
    const empty = value === null || value === false || (typeof value === 'object' && Object.keys(value).length === 0)
    return empty && !Array.isArray(this) ? undefined : value
  })
}

const judges = {
  parse(record, expected) {
    if (expected.kind === 'invalid') assert.throws(() => parser.parse(record), parser.Refusal)
    else assert.deepEqual(normalize(parser.parse(record)), expected.document)
  },
  validate(record, expected) {
    const problems = parser.validate(record)
    assert.equal(problems.length > 0, expected.kind === 'invalid', 'the verdict is wrong')
    // Every problem on the lowest line must be a fair answer. A fair answer with no line allows any line.
    const lowest = Math.min(...problems.map(({ line }) => line ?? 0))
    for (const { line, check } of problems.filter(({ line }) => (line ?? 0) === lowest)) {
      const isFair = expected.problems.some((fair) => fair.check === check && (fair.line ?? line) === line)
      assert.ok(isFair, `check ${check} at line ${line} is not a fair answer`)
    }
  },
  replay(record, expected) {
    assert.deepEqual(normalize(parser.replay(record)), expected.states)
  },
}

for (const expected of cases.filter(({ kind }) => kind !== 'open')) {
  const record = 'text' in expected ? Buffer.from(expected.text) : Buffer.from(expected.base64, 'base64')
  test(expected.id, () => expected.operations.forEach((op) => judges[op]?.(record, expected)))
}
