// A parser, validator and replayer for .mtgr 0.3.0. Each function takes a file's bytes.
'use strict'

const { readGames } = require('./games.cjs')
const { replay } = require('./replay.cjs')
const { Refusal } = require('./tokens.cjs')
const { validate } = require('./validate.cjs')

/** The document. Members that are undefined or empty lists count as absent. Throws a Refusal. */
function parse(bytes) {
  return { games: Array.from(readGames(bytes), ({ tags, body, result }) => ({ tags, body, result })) }
}

module.exports = { name: 'mtgr-js', version: '1.1', Refusal, parse, validate, replay }
