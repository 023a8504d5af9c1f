// Your parser, which adapter.cjs puts behind the conformance suite's protocol.
'use strict'

/** Says why a record is not valid. Any other exception is a fault of the parser, and never a rejection. */
class Refusal extends Error {
  /** The first line is 1, and syntax is check 1. */
  constructor(message, line, check = 1) {
    super(message)
    this.line = line
    this.check = check
  }
}

function decode(record) {
  try {
    // Bytes that are not UTF-8 must be refused, so `toString()` will not do. So must a byte-order mark, which
    // `ignoreBOM` leaves in the text.
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(record)
  } catch {
    throw new Refusal('not UTF-8')
  }
}

/**
 * Returns the record's document, `{ games: [{ tags: {...}, body: [...], result: '*' }] }`, or throws a Refusal.
 *
 * `mtgr-conform cases show file/shortest` prints a record and its document.
 */
function parse(record) {
  const text = decode(record)
  if (text !== text.normalize('NFC')) throw new Refusal('not in Normalization Form C')

  // Split with `text.split('\n')`. A string may hold U+2028, which `.` in a pattern matches only with the `s` flag.

  throw new Refusal('there is no parser here yet', 1)
}

/** Throws a Refusal for the record's first problem. Returns an empty list of problems if the record is valid. */
function validate(record) {
  parse(record)

  // Run the checks here, and refuse like this: throw new Refusal('the line has no cause', 20, 5)

  return []
}

/** Returns the state at the end of each game. It is only sent valid records. */
function replay(record) {
  parse(record)

  // Apply each game's lines here. `mtgr-conform show --state FILE` prints the states of a record.

  return []
}

/** Returns the text of a record that parses to the document. */
function write(document) {
  return ''
}

// To switch on another operation, add `validate`, `replay` or `write` to this line.
const ops = { parse }

module.exports = { name: 'my-parser', version: '0.1', Refusal, ...ops }
