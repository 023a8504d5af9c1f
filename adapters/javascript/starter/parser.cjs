// Your parser, which adapter.cjs puts behind the conformance suite's protocol.
'use strict'

/** Says why a record is not .mtgr. Any other exception is a fault of the parser, and never a rejection. */
class Refusal extends Error {
  /** The first line is 1. */
  constructor(message, line) {
    super(message)
    this.line = line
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
 * Gives the record's document, `{ games: [{ tags: {...}, body: [...], result: '*' }] }`, or throws a Refusal.
 *
 * `mtgr-conform cases show file/shortest` prints a record and its document.
 */
function parse(record) {
  const text = decode(record)
  if (text !== text.normalize('NFC')) throw new Refusal('not in Normalization Form C')

  // Split with `text.split('\n')`. A string may hold U+2028, which `.` in a pattern matches only with the `s` flag.

  throw new Refusal('there is no parser here yet', 1)
}

// To certify another operation, export `validate`, `replay` or `write` too.
module.exports = { name: 'my-parser', version: '0.1', Refusal, parse }
