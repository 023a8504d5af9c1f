// Search, the menu on narrow screens, open lists that Back restores, and links to an ID on whatever page it stands.
'use strict'

const MOST_RESULTS = 40
const input = document.getElementById('search')
const results = document.getElementById('results')
const menu = document.getElementById('menu')
const contents = document.getElementById('contents')
const lists = [...document.querySelectorAll('details')]
let selected = 0
let entries // Made at the first search, which most visits never come to.

function fold(text) {
  return text.toLowerCase().replace(/[-_`\s]+/g, ' ').trim()
}

function entryOf([kind, title, href, summary, also]) {
  const name = fold(title)
  const text = fold(`${title} ${summary} ${also}`)
  return { kind, title, href, summary, name, text, words: name.split(/[ .:/]/), anchor: fold(href.split('#')[1] ?? '') }
}

/** What to look for in pasted text, such as a line that `check` printed, `decision 0020` or `rule 603.3d`. */
function queryOf(text) {
  const named = new RegExp(PASTED).exec(text)?.[1] ?? text
  return fold(named).replace(/^decision (?=s?[0-9])/, '').replace(/^(rule|cr) ?(?=[0-9])/, 'cr ').replace(/[.,;]$/, '')
}

/** Lower is better. Cases are many, so they come after all else that fits about as well. */
function rank(entry, query, words) {
  if (entry.name === query || entry.anchor === query) return 0
  const fits = [
    words.every((word) => entry.words.includes(word)),
    words.every((word) => entry.name.includes(word)),
    entry.text.includes(query),
    true,
  ]
  return 1 + fits.indexOf(true) + (entry.kind.endsWith(' case') ? 2.5 : 0)
}

function find(query) {
  const words = query.split(' ')
  entries ??= SEARCH_INDEX.map(entryOf)
  return entries
    .filter((entry) => words.every((word) => entry.text.includes(word)))
    .map((entry) => [rank(entry, query, words), entry])
    .sort(([a], [b]) => a - b)
    .map(([, entry]) => entry)
}

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties)
  node.append(...children)
  return node
}

function option(entry, index) {
  return element(
    'a',
    { href: entry.href, id: `result-${index}`, role: 'option', tabIndex: -1 },
    element('span', { className: 'badge' }, entry.kind),
    element('b', {}, entry.title),
    element('small', {}, entry.summary.replaceAll('`', '')),
  )
}

function showResults(shown) {
  results.hidden = !shown
  input.setAttribute('aria-expanded', shown)
}

function select(index) {
  const options = [...results.querySelectorAll('a')]
  selected = options.length && (index + options.length) % options.length
  options.forEach((node, at) => node.setAttribute('aria-selected', at === selected))
  // Only the list scrolls. scrollIntoView would move the page too.
  const { offsetTop: top = 0, offsetHeight: height = 0 } = options[selected] ?? {}
  results.scrollTop = Math.min(top, Math.max(results.scrollTop, top + height - results.clientHeight))
  input.setAttribute('aria-activedescendant', options[selected]?.id ?? '')
}

function search() {
  const query = queryOf(input.value)
  const found = query ? find(query) : []
  const more = found.length - MOST_RESULTS
  const note = !found.length ? 'Nothing found.' : more > 0 ? `${more} more. Add a word to narrow them.` : ''
  results.replaceChildren(...found.slice(0, MOST_RESULTS).map(option))
  if (note) results.append(element('p', { className: 'quiet' }, note))
  showResults(query !== '')
  select(0)
}

function showMenu(shown) {
  document.body.classList.toggle('menu-open', shown)
  menu.setAttribute('aria-expanded', shown)
}

function rememberLists() {
  history.replaceState({ open: lists.flatMap((list, at) => (list.open ? [at] : [])) }, '')
}

function followId() {
  if (!location.hash || document.getElementById(location.hash.slice(1))) return
  const href = SEARCH_INDEX.map(([, , it]) => it).find((it) => it.endsWith(location.hash))
  if (href && !location.href.endsWith(`/${href}`)) location.replace(href)
}

input.addEventListener('input', search)
input.addEventListener('focus', search)
input.addEventListener('keydown', (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  if (step) {
    event.preventDefault()
    select(selected + step)
  } else if (event.key === 'Enter') {
    results.querySelectorAll('a')[selected]?.click()
    input.blur()
  }
})
document.addEventListener('keydown', (event) => {
  if (event.key === 'Escape') {
    event.preventDefault() // It would empty the search box.
    if (contents.contains(event.target)) menu.focus()
    input.blur()
    showResults(false)
    showMenu(false)
  } else if (event.key === '/' && !event.target.matches('input, textarea') && !event.ctrlKey && !event.metaKey) {
    event.preventDefault()
    input.focus()
    input.select()
  }
})
// Tab closes what the focus leaves.
document.addEventListener('focusin', ({ target }) => {
  if (!input.parentElement.contains(target)) showResults(false)
  if (target !== menu && !contents.contains(target)) showMenu(false)
})
for (const list of lists) list.addEventListener('toggle', rememberLists)
document.addEventListener('click', ({ target }) => {
  if (target !== input) showResults(false)
  showMenu(target === menu && !document.body.classList.contains('menu-open'))
  if (target === menu) (current ?? contents.querySelector('a')).focus() // Does nothing if the menu has closed.
})
window.addEventListener('hashchange', followId)
window.addEventListener('hashchange', rememberLists)

document.body.classList.add('scripted')
menu.hidden = input.parentElement.hidden = false
for (const at of history.state?.open ?? []) lists[at]?.setAttribute('open', '')
const current = contents.querySelector('[aria-current]')
if (current) contents.scrollTop = current.offsetTop - contents.clientHeight / 4
followId()
