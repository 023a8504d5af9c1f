// try.html: shows what parser.js makes of a record. `element` is that of manual.js.
'use strict'

const MOST_BYTES = 1 << 20
const LONGEST_LINE = 10_000
const MOST_EXPECTED = 20
const editor = document.getElementById('record')
const link = document.getElementById('link')
const verdict = document.getElementById('verdict')
const lineList = document.getElementById('lines')
const known = new Map()
const recordTokens = new RegExp(COLORS.regex, 'g')

const span = (className, ...children) => element('span', { className }, ...children)
const requirementLink = (id, ...text) => element('a', { href: `index.html#${id}` }, ...text)
const prose = (text) => text.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? element('code', {}, piece) : piece))

/** Spells out what cannot be seen, such as a CR or a no-break space. */
function visible(text) {
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, (char) => `\\u{${char.codePointAt(0).toString(16)}}`)
}

function colored(text) {
  const pieces = []
  let end = 0
  for (const { 0: whole, index, ...groups } of text.matchAll(recordTokens)) {
    pieces.push(visible(text.slice(end, index)))
    pieces.push(...COLORS.kinds.flatMap((kind, at) => (groups[at + 1] ? span(kind, visible(groups[at + 1])) : [])))
    end = index + whole.length
  }
  return [...pieces, visible(text.slice(end))]
}

function marked(text, column) {
  const [word] = /^[^ ]+|^ ?/.exec(text.slice(column))
  const mark = element('mark', {}, visible(word) || ' ')
  return [visible(text.slice(0, column)), mark, visible(text.slice(column + word.length))]
}

function numbered(number, pieces) {
  return element('pre', {}, span('line-number', number), span('text', ...pieces))
}

function row(text, json) {
  const cell = element('pre', { className: 'json' }, json)
  return element('div', { className: 'row', key: text + json }, numbered('', colored(text)), cell)
}

/** Rows at either end that are already there stay, so that typing in a long record is quick. */
function showLines(lines) {
  const spaced = (json) => JSON.stringify(json, null, 1).replace(/,\n */g, ', ').replace(/\n */g, '')
  const wanted = lines.map(({ text, json }) => [text, json ? spaced(json) : ''])
  const rows = [...lineList.children]
  let start = 0
  while (start < wanted.length && rows[start]?.key === wanted[start].join('')) start++
  while (wanted.length > start && rows.length > start && rows.at(-1).key === wanted.at(-1).join('')) {
    rows.pop()
    wanted.pop()
  }
  for (const old of rows.slice(start)) old.remove()
  const following = lineList.children[start] ?? null
  for (const line of wanted.slice(start)) lineList.insertBefore(row(...line), following)
}

function explained({ line, column, message, expected, requirement }, text) {
  const heading = element('b', { className: 'invalid' }, line ? `Line ${line}:` : 'Not a record:')
  const parts = [element('p', {}, heading, ' ', ...prose(visible(message)))]
  if (line) {
    const pieces = column === null ? colored(text) : marked(text, column)
    parts.push(element('div', { className: 'listing named' }, numbered(line, pieces)))
  }
  if (expected.length) {
    const some = expected.slice(0, MOST_EXPECTED).flatMap((it) => [', ', requirementLink(it.requirement, ...prose(it.text))])
    const more = expected.length > MOST_EXPECTED ? ` and ${expected.length - MOST_EXPECTED} more` : ''
    parts.push(element('p', {}, 'Expected ', ...some.slice(1), `${more}.`))
  }
  const cited = Object.assign(requirementLink(requirement, element('code', {}, requirement)), { id: 'requirement' })
  return [...parts, element('p', {}, cited, ' ', ...prose(BUNDLE.requirements[requirement].says))]
}

function show(text, bytes) {
  if (bytes.length > MOST_BYTES || text.split('\n').some((line) => line.length > LONGEST_LINE)) {
    const cause = 'This page reads up to 1 MiB, in lines of up to 10,000 characters. Use `mtgr-conform show FILE` instead.'
    verdict.replaceChildren(element('p', { className: 'open' }, ...prose(cause)))
    return showLines([])
  }
  const { lines, problem } = parseRecord(BUNDLE, bytes, known)
  const parses = () => [element('p', {}, element('b', { className: 'valid' }, 'The record parses.'), ' It may still fail a check.')]
  verdict.replaceChildren(...(problem ? explained(problem, lines.at(-1)?.text) : parses()))
  showLines(lines)
  followCursor()
}

/** Keeps the JSON of the line being edited in sight. */
function followCursor() {
  const index = editor.value.slice(0, editor.selectionStart).split('\n').length - 1
  const current = lineList.children[index] ?? lineList.lastElementChild
  lineList.querySelector('.current')?.classList.remove('current')
  current?.classList.add('current')
  lineList.scrollTop = (current?.offsetTop ?? 0) - lineList.clientHeight / 3
}

/** A file's own bytes are parsed, since the editor hides CR and what is not UTF-8. */
function showRecord(text, bytes = new TextEncoder().encode(text)) {
  if (editor.value !== text) editor.value = text
  link.href = `try.html#${new URLSearchParams({ record: text })}`
  show(text, bytes)
}

function keepInAddress() {
  history.replaceState(history.state, '', link.href)
}

async function openFile(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer())
  showRecord(bytes.length > MOST_BYTES ? '' : new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes), bytes)
  keepInAddress()
}

function showLinked() {
  showRecord(new URLSearchParams(location.hash.slice(1)).get('record') ?? editor.value)
}

editor.addEventListener('input', () => showRecord(editor.value))
for (const type of ['keyup', 'click']) editor.addEventListener(type, followCursor)
editor.addEventListener('change', keepInAddress)
document.getElementById('file').addEventListener('change', ({ target }) => target.files[0] && openFile(target.files[0]))
document.addEventListener('dragover', (event) => event.dataTransfer.types.includes('Files') && event.preventDefault())
document.addEventListener('drop', (event) => {
  if (!event.dataTransfer.files.length) return
  event.preventDefault()
  openFile(event.dataTransfer.files[0])
})
window.addEventListener('hashchange', showLinked)
editor.selectionStart = editor.value.length
showLinked()
editor.scrollTop = editor.scrollHeight
