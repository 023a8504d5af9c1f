// What every page has: colors, copy buttons, the menu on narrow screens, and a place that Back restores.
'use strict'

const JSON_COLORS = {
  regex: String.raw`("(?:[^"\\]|\\.)*"(?=:))|("(?:[^"\\]|\\.)*")|(-?[0-9]+|true)`,
  kinds: ['key', 'string', 'number'],
}
const menu = document.getElementById('menu')
const contents = document.getElementById('contents')
const currentPage = contents.querySelector('[aria-current]')
const lists = [...document.querySelectorAll('details')]
const focusable = [...document.querySelectorAll('a, input, textarea, #menu')]

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties)
  node.append(...children)
  return node
}

/** The text as strings and spans. Each group of the regular expression has a kind, which becomes its span's class. */
function colored(text, { regex, kinds }) {
  const pieces = []
  let end = 0
  for (const match of text.matchAll(regex)) {
    pieces.push(text.slice(end, match.index))
    kinds.forEach((kind, at) => match[at + 1] && pieces.push(element('span', { className: kind }, match[at + 1])))
    end = match.index + match[0].length
  }
  return [...pieces, text.slice(end)]
}

function colorAll(selector, colors) {
  for (const parent of document.querySelectorAll(selector)) {
    const texts = [...parent.childNodes].filter((node) => node instanceof Text)
    for (const node of texts) node.replaceWith(...colored(node.data, colors))
  }
}

/** Shows a short message beside a button. */
function tell(button, message) {
  button.parentElement.querySelector('[role=status]').textContent = message
}

async function copy(button, text, success = 'Copied.', failure = 'The browser does not allow copying here.') {
  try {
    await navigator.clipboard.writeText(text)
    tell(button, success)
  } catch {
    tell(button, failure)
  }
}

function showMenu(shown) {
  document.body.classList.toggle('menu-open', shown)
  menu.setAttribute('aria-expanded', shown)
}

/** Adds to what the browser keeps for this step of its history. */
function remember(values) {
  history.replaceState({ ...history.state, ...values }, '')
}

function rememberLists() {
  remember({ open: lists.flatMap((list, at) => (list.open ? [at] : [])) })
}

/** If the link will be gone after Back, the control that it came from gets the focus instead. */
function rememberFocus(link) {
  const field = link.closest('.search, .workbench')?.querySelector('input, textarea')
  remember({ focus: focusable.indexOf(link.closest('.menu-open nav') ? menu : (field ?? link)) })
}

function restoreFocus() {
  focusable[history.state?.focus]?.focus({ preventScroll: true })
}

for (const button of document.querySelectorAll('[data-copy]')) {
  button.hidden = false
  button.addEventListener('click', () => copy(button, decodeURIComponent(button.dataset.copy)))
}
// Skipping leaves the address alone, since on try.html the address says which record is open.
document.querySelector('.skip').addEventListener('click', (event) => {
  event.preventDefault()
  document.getElementById('content').focus()
})
document.addEventListener('keydown', (event) => {
  if (event.key !== 'Escape') return
  if (contents.contains(event.target)) menu.focus()
  showMenu(false)
})
document.addEventListener('focusin', ({ target }) => {
  if (target !== menu && !contents.contains(target)) showMenu(false)
})
document.addEventListener('click', ({ target }) => {
  const link = target.closest('a')
  if (link) rememberFocus(link)
  showMenu(target === menu && !document.body.classList.contains('menu-open'))
  if (target === menu) (currentPage ?? contents.querySelector('a')).focus() // This does nothing if the menu closed.
})
for (const list of lists) list.addEventListener('toggle', rememberLists)
window.addEventListener('hashchange', rememberLists)
for (const type of ['pageshow', 'hashchange']) window.addEventListener(type, restoreFocus)

for (const colors of [RECORD_COLORS, JSON_COLORS]) colors.regex = new RegExp(colors.regex, 'g')
colorAll('.text', RECORD_COLORS)
colorAll('.json', JSON_COLORS)
document.body.classList.add('scripted')
menu.hidden = false
for (const at of history.state?.open ?? []) lists[at]?.setAttribute('open', '')
if (currentPage) contents.scrollTop = currentPage.offsetTop - contents.clientHeight / 4
