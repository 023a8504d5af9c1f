// Search, the menu on narrow screens, and links to an ID that outlast a move to another page.
'use strict'

const MOST_RESULTS = 40
const entries = SEARCH_INDEX.map(([kind, title, href, summary, also]) => {
  const name = fold(title)
  return { kind, title, href, summary, name, words: name.split(/[ .:/]/), text: fold(`${title} ${summary} ${also}`) }
})
const input = document.getElementById('search')
const results = document.getElementById('results')
const menu = document.getElementById('menu')
let selected = 0

function fold(text) {
  return text.toLowerCase().replace(/[-_`\s]+/g, ' ').trim()
}

/** Lower is better. Cases are many, so they come after all else that fits about as well. */
function rank(entry, query, words) {
  if (entry.name === query) return 0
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
  options[selected]?.scrollIntoView({ block: 'nearest' })
  input.setAttribute('aria-activedescendant', options[selected]?.id ?? '')
}

function search() {
  const query = fold(input.value)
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

function followId() {
  if (!location.hash || document.getElementById(location.hash.slice(1))) return
  const entry = entries.find(({ href }) => href.endsWith(location.hash))
  if (entry && !location.href.endsWith(`/${entry.href}`)) location.replace(entry.href)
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
  } else if (event.key === 'Escape') {
    showResults(false)
    input.blur()
  }
})
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === input || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  input.focus()
  input.select()
})
document.addEventListener('click', ({ target }) => {
  if (target !== input) showResults(false)
  showMenu(target === menu && !document.body.classList.contains('menu-open'))
})
window.addEventListener('hashchange', followId)

document.body.classList.add('scripted')
menu.hidden = input.parentElement.hidden = false
const contents = document.getElementById('contents')
const current = contents.querySelector('[aria-current]')
if (current) contents.scrollTop = current.offsetTop - contents.clientHeight / 4
followId()
