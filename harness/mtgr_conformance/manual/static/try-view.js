// Turns what verdict.js finds into the elements of try.html: the verdict, a line's JSON, and the state.
'use strict'

const MOST_EXPECTED = 20

const span = (className, ...children) => element('span', { className }, ...children)
const paragraph = (...children) => element('p', {}, ...children)
const link = (href, ...children) => element('a', { href }, ...children)
const prose = (text) => text.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? element('code', {}, piece) : piece))

/** Spells out what cannot be seen, such as a CR or a no-break space. */
function visible(text) {
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, (char) => `\\u{${char.codePointAt(0).toString(16)}}`)
}

/** A line of the record, in color, or else with the word at `column` marked. */
function lineView(number, text, column = null) {
  let pieces = colored(visible(text), RECORD_COLORS)
  if (column !== null) {
    const [word] = /^[^ ]+|^ ?/.exec(text.slice(column))
    const mark = element('mark', {}, visible(word) || ' ')
    pieces = [visible(text.slice(0, column)), mark, visible(text.slice(column + word.length))]
  }
  return element('pre', {}, span('line-number', number), span('text', ...pieces))
}

function jsonView(number, { text, json }) {
  if (!json) return []
  const spaced = JSON.stringify(json, null, 1).replace(/,\n */g, ', ').replace(/\n */g, '')
  return [lineView(number, text), element('pre', { className: 'json' }, ...colored(visible(spaced), JSON_COLORS))]
}

function passView() {
  if (!CAN_VALIDATE) return [paragraph(element('b', {}, 'The syntax is right.'), ' The record may still fail a check.')]
  const more = prose(' `mtgr-conform check` also gives the warnings for writers, and notes any open point.')
  return [paragraph(element('b', { className: 'valid' }, 'The record is valid.'), ...more)]
}

/** `goToLine` is called when the reader clicks the line's number. */
function problemView({ line, check, message, column, expected = [], requirement }, lines, goToLine) {
  const place = line
    ? element('button', { className: 'invalid', id: 'problem-line', onclick: () => goToLine(line) }, `Line ${line}`)
    : element('b', { className: 'invalid' }, 'The file')
  const checkLink = link(`checks.html#check-${check}`, `check ${check}`)
  const parts = [paragraph(place, ' fails ', checkLink, ': ', ...prose(visible(message)))]
  if (lines[line - 1]) {
    parts.push(element('div', { className: 'listing named' }, lineView(line, lines[line - 1].text, column)))
  }
  if (expected.length) {
    const options = expected.map((option) => link(`index.html#${option.requirement}`, ...prose(option.text)))
    const listed = options.slice(0, MOST_EXPECTED).flatMap((option) => [', ', option])
    const more = options.length > MOST_EXPECTED ? ` and ${options.length - MOST_EXPECTED} more` : ''
    parts.push(paragraph('Expected ', ...listed.slice(1), `${more}.`))
  }
  if (requirement) {
    const cited = element('a', { href: `index.html#${requirement}`, id: 'requirement' }, element('code', {}, requirement))
    parts.push(paragraph(cited, ' ', ...prose(BUNDLE.requirements[requirement].says)))
  }
  return parts
}

/** A value of the state as a few words. */
function inWords(value) {
  if (value === undefined || value === null) return ''
  if (Array.isArray(value)) return value.map(inWords).join(value.some((item) => typeof item === 'object') ? ', ' : ' ')
  if (typeof value !== 'object') return visible(String(value))
  return Object.values(value).map(inWords).filter(Boolean).join('power' in value ? '/' : ' ')
}

function details(fields) {
  const present = Object.entries(fields).filter(([, value]) => inWords(value) !== '')
  return present.map(([name, value]) => (value === true ? name : `${name} ${inWords(value)}`)).join('; ')
}

/** By title, each table of the state. A row maps each column to its value, and its ID or name identifies it. */
function tablesOf(state) {
  const { players, stack, objects, ...game } = state.toJSON()
  const tables = new Map([
    ['Game', [{ turn: game.turn, active: game.active, 'day or night': game.day_night }]],
    ['Players', players],
    ['Stack, top first', []],
  ])
  for (const id of stack) {
    const { controller, kind, source, text, face, fused, choices } = state.objects.get(id)
    const row = { ...state.ref(id), player: controller, details: details({ kind, of: source, text, face, fused, choices }) }
    tables.get('Stack, top first').push(row)
  }
  for (const { type, id, object = { id, name: '' }, zone = 'effects', player, ...fields } of objects) {
    if (!tables.has(zone)) tables.set(zone, [])
    tables.get(zone).push({ ...object, player, details: details(fields) })
  }
  return tables
}

/** Strikes through the parts of a cell that are gone, and marks the parts that are new. */
function cellView(value, valueBefore) {
  const [parts, partsBefore] = [value, valueBefore].map((whole) => inWords(whole).split('; ').filter(Boolean))
  const gone = partsBefore.filter((part) => !parts.includes(part)).flatMap((part) => [element('del', {}, part), ' '])
  const present = parts.flatMap((part) => ['; ', partsBefore.includes(part) ? part : element('ins', {}, part)])
  return element('td', {}, ...gone, ...present.slice(1))
}

function tableView(title, rows = [], rowsBefore = []) {
  const all = [...rows, ...rowsBefore]
  if (!all.length) return []
  const byKey = (some) => new Map(some.map((row) => [row.id ?? row.name, row]))
  const [after, before] = [byKey(rows), byKey(rowsBefore)]
  const columns = Object.keys(all[0]).filter((column) => all.some((row) => inWords(row[column])))
  const heading = element('tr', {}, ...columns.map((column) => element('th', {}, column)))
  const cells = (key) => columns.map((column) => cellView(after.get(key)?.[column], before.get(key)?.[column]))
  const body = [...byKey(all).keys()].map((key) => element('tr', {}, ...cells(key)))
  return [element('table', {}, element('caption', {}, title), heading, ...body)]
}

/** The state after the line under the cursor, or after the last line that parses if that is earlier. */
function stateView(games, cursor, problem) {
  const game = games.find(({ resultLine }) => cursor <= resultLine) ?? games.at(-1)
  if (!game || cursor < game.bodyLines[0]) return [element('small', {}, 'Put the cursor on a body line to see the state.')]
  const number = Math.min(cursor, game.bodyLines.at(-1))
  const after = tablesOf(stateAfter(game, number))
  const before = tablesOf(stateAfter(game, number - 1))
  const titles = new Set([...after.keys(), ...before.keys()])
  const caution = problem ? ' The record has a problem, so the state may be wrong.' : ''
  return [
    element('h2', {}, `State after line ${number}`),
    element('small', {}, `What that line changed is marked.${caution}`),
    ...[...titles].flatMap((title) => tableView(title, after.get(title), before.get(title))),
  ]
}
