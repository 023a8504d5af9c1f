// The editor of try.html. The record is kept as bytes, since a text area hides a CR and bytes that are not UTF-8.
// The address names the record: #record=TEXT or #case=ID. Under any other address, the tab stores what was typed.
'use strict'

const MOST_BYTES = 1 << 20
const LONGEST_LINE = 10_000
const LIMITS = 'This page reads up to 1 MiB, in lines of up to 10,000 characters.'
const LONGEST_PAUSE_MS = 200
const BYTES_FOR_EACH_MS = 250
const [editor, gutter, fileInput, notice, source, verdict, linePanel, statePanel] = [
  'record', 'gutter', 'file', 'notice', 'source', 'verdict', 'line', 'state',
].map((id) => document.getElementById(id))

let recordBytes = new Uint8Array()
let found = { lines: [], games: [] }
let shownCursor = null
let pendingCheck

const encode = (text) => new TextEncoder().encode(text)
const decode = (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
const fromLatin1 = (text) => Uint8Array.from(text, (char) => char.charCodeAt(0))
const isUtf8 = (bytes) => BYTES.compare(encode(decode(bytes)), bytes) === 0

const PERCENT_CODES = Array.from({ length: 256 }, (_, byte) =>
  byte < 128 ? encodeURIComponent(String.fromCharCode(byte)).replace('%20', '+') : `%${byte.toString(16)}`,
)
const percentEncoded = (bytes) => Array.from(bytes, (byte) => PERCENT_CODES[byte]).join('')

function percentDecoded(text) {
  const toChar = (_, hex) => String.fromCharCode(parseInt(hex, 16))
  return fromLatin1(text.replaceAll('+', ' ').replace(/%([0-9a-f]{2})/gi, toChar))
}

function showNotice(text) {
  notice.replaceChildren(...prose(text))
  notice.hidden = !text
}

/** Takes away the verdict, the JSON and the state, and says why. */
function refuse(cause) {
  clearTimeout(pendingCheck)
  verdict.ariaBusy = false
  found = { lines: [], games: [] }
  source.replaceChildren()
  verdict.replaceChildren(element('p', { className: 'warns' }, ...prose(visible(cause))))
  linePanel.replaceChildren()
  statePanel.replaceChildren()
}

function numberLines() {
  const numbers = editor.value.split('\n').map((_, at) => at + 1).join('\n')
  if (gutter.textContent !== numbers) gutter.textContent = numbers
}

function showVerdict() {
  tell(fileInput, '')
  if (recordBytes.length > MOST_BYTES || editor.value.split('\n').some((text) => text.length > LONGEST_LINE)) {
    return refuse(`${LIMITS} Use \`mtgr-conform check FILE\` instead.`)
  }
  // If a parser throws, this message stays, and not the verdict on an earlier record.
  refuse('This page failed to read the record. Use `mtgr-conform check FILE` instead.')
  const { lines, problem } = judge(recordBytes)
  found = { lines, problem, games: CAN_VALIDATE ? gamesOf(lines) : [] }
  verdict.replaceChildren(...(problem ? problemView(problem, lines, goToLine) : passView()))
  shownCursor = null
  showCursorLine()
}

function showCursorLine() {
  const { lines, games, problem } = found
  const cursor = editor.value.slice(0, editor.selectionStart).split('\n').length
  if (cursor === shownCursor || !lines.length) return
  shownCursor = cursor
  const number = Math.min(cursor, lines.length)
  linePanel.replaceChildren(...jsonView(number, lines[number - 1]))
  if (CAN_VALIDATE) statePanel.replaceChildren(...stateView(games, cursor, problem))
}

function placeCursor(number) {
  const start = editor.value.split('\n', Math.max(number - 1, 0)).reduce((length, text) => length + text.length + 1, 0)
  editor.setSelectionRange(start, start)
  editor.scrollTo(0, (number - editor.rows / 2) * parseFloat(getComputedStyle(editor).lineHeight))
  showCursorLine()
}

function goToLine(number) {
  editor.focus()
  placeCursor(number)
}

/** `origin` says where the record came from. */
function load(bytes, ...origin) {
  recordBytes = bytes
  editor.value = decode(bytes)
  numberLines()
  showNotice('')
  showVerdict()
  source.replaceChildren(...origin)
  placeCursor(found.problem?.line ?? found.lines.length - 1)
}

/** Stores the record for a reload or Back. A link in the address is replaced, since it is to another record now. */
function store() {
  if (location.hash.includes('=')) history.replaceState(history.state, '', `#edited-${Date.now()}`)
  try {
    sessionStorage.setItem(location.href, percentEncoded(recordBytes))
  } catch {
    showNotice('The browser cannot store this record, so copy it before you reload or leave the page.')
  }
}

function storedRecord() {
  try {
    return sessionStorage.getItem(location.href)
  } catch {
    return null
  }
}

async function loadCase(id) {
  const topic = id.split('/')[0]
  let records = {}
  if (Object.hasOwn(RECORDS, topic)) {
    const packed = new Blob([fromLatin1(atob(RECORDS[topic]))]).stream()
    records = await new Response(packed.pipeThrough(new DecompressionStream('deflate'))).json()
  }
  if (!Object.hasOwn(records, id)) return refuse(`There is no case \`${id}\` in this version of the format.`)
  const command = prose(`. \`mtgr-conform cases show ${id}\` prints it.`)
  const [record, line] = records[id]
  load(fromLatin1(record), link(`index.html#${id}`, 'A case'), ...command)
  if (!found.problem) placeCursor(line)
}

function loadFromAddress() {
  const [, kind, value] = /^#(record|case)=(.*)/.exec(location.hash) ?? []
  if (kind === 'case') loadCase(decode(percentDecoded(value)))
  else load(percentDecoded(value ?? storedRecord() ?? editor.dataset.sample))
}

async function openFiles(files) {
  const [file] = files
  const notOpened = (cause) => refuse(`${cause} The editor still has your earlier record.`)
  if (files.length > 1) return notOpened('Drop one file at a time.')
  if (file.size > MOST_BYTES) return notOpened(`${file.name} is too large. ${LIMITS}`)
  const buffer = await file.arrayBuffer().catch(() => null)
  if (!buffer) return notOpened(`${file.name} cannot be read. If it is a folder, drop one of its files.`)
  load(new Uint8Array(buffer), `The file ${visible(file.name)}`)
  store()
}

function onEdit() {
  const caution = 'The verdict is now for the text in the editor, and not for the original.'
  if (!isUtf8(recordBytes)) showNotice(`Editing replaced the bytes that were not UTF-8. ${caution}`)
  else if (recordBytes.includes(0x0d)) showNotice(`Editing changed the line ends to LF. ${caution}`)
  recordBytes = encode(editor.value)
  store()
  numberLines()
  // A long record is checked when the typing pauses. Until then, the old verdict is hidden.
  verdict.ariaBusy = true
  clearTimeout(pendingCheck)
  pendingCheck = setTimeout(showVerdict, Math.min(recordBytes.length / BYTES_FOR_EACH_MS, LONGEST_PAUSE_MS))
}

editor.addEventListener('input', onEdit)
editor.addEventListener('scroll', () => (gutter.scrollTop = editor.scrollTop))
for (const type of ['selectionchange', 'keyup', 'click']) editor.addEventListener(type, showCursorLine)
document.getElementById('open').addEventListener('click', () => fileInput.click())
fileInput.addEventListener('change', () => {
  if (fileInput.files.length) openFiles([...fileInput.files])
  fileInput.value = '' // Otherwise, choosing the same file again would not be a change.
})
document.getElementById('copy').addEventListener('click', ({ target }) => {
  if (isUtf8(recordBytes)) copy(target, decode(recordBytes))
  else tell(target, 'The record is not UTF-8, so it cannot be copied as text.')
})
document.getElementById('link').addEventListener('click', ({ target }) => {
  history.replaceState(history.state, '', `#record=${percentEncoded(recordBytes)}`)
  copy(target, location.href, 'Copied the link.', 'The link is now in the address bar.')
})
document.addEventListener('dragover', (event) => event.dataTransfer.types.includes('Files') && event.preventDefault())
document.addEventListener('drop', (event) => {
  if (!event.dataTransfer.files.length) return
  event.preventDefault()
  openFiles([...event.dataTransfer.files])
})
window.addEventListener('hashchange', loadFromAddress)
loadFromAddress()
