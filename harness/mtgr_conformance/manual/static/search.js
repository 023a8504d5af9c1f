// The search box, and links such as index.html#move/plain, which lead to the page that has that ID.
'use strict'

const MOST_RESULTS = 40
const input = document.getElementById('search')
const results = document.getElementById('results')
let selected = 0
let focusedBefore = null
let entries // Built when first needed, since most visits never search.

function fold(text) {
  return text.toLowerCase().replace(/[-_`\s]+/g, ' ').trim()
}

function entryOf([kind, title, href, summary, body]) {
  const name = fold(title)
  const anchor = decodeURIComponent(href.split('#')[1] ?? '')
  const text = fold(`${title} ${summary} ${body} ${kind}`)
  return { kind, title, href, summary, name, anchor, id: fold(anchor), text }
}

function allEntries() {
  const casesOf = ([page, topic, cases]) =>
    cases.map(([name, kind, about]) => [`${kind} case`, `${topic}/${name}`, `${page}#${topic}/${name}`, about, ''])
  return (entries ??= [...SEARCH_INDEX, ...CASE_INDEX.flatMap(casesOf)].map(entryOf))
}

/** The names in text that was pasted from `check`, from a run or from a citation, the most exact first. */
function namesIn(text) {
  const words = text.toLowerCase().split(/[\s`'"()[\],;]+/).map((word) => word.replace(/[.:]$/, ''))
  const check = /\bcheck[ :]*([0-9]+)/i.exec(text)
  const rule = /\b(?:rule|cr) ?([0-9]+(\.[0-9]+[a-z]*)?)/i.exec(text)
  return [
    new RegExp(PASTED).exec(text)?.[1],
    text,
    ...words.filter((word) => /.[./:]./.test(word)),
    check && `check ${check[1]}`,
    rule && `cr ${rule[1]}`,
    /\bdecision (s?[0-9]+)/i.exec(text)?.[1],
  ].filter(Boolean).map(fold)
}

/** Lower is better. Cases are many, so they come after other entries that match about as well. */
function rank(entry, words) {
  const nameWords = entry.name.split(/[ .:/]/)
  const tests = [
    nameWords.every((word) => words.includes(word)),
    words.every((word) => nameWords.includes(word)),
    words.every((word) => entry.name.includes(word)),
    words.includes(entry.kind),
    entry.text.includes(words.join(' ')),
    true,
  ]
  return tests.indexOf(true) + (entry.kind.endsWith(' case') ? 3.5 : 0)
}

/** The entries that the text names, and then those that contain all its words, in any order. */
function find(text) {
  const words = fold(text).split(' ')
  const named = (name) => allEntries().filter((entry) => entry.name === name || entry.id === name)
  const matching = allEntries()
    .filter((entry) => words.every((word) => entry.text.includes(word)))
    .map((entry) => ({ entry, rank: rank(entry, words) }))
    .sort((a, b) => a.rank - b.rank)
  return [...new Set([...namesIn(text).flatMap(named), ...matching.map(({ entry }) => entry)])]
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
  const hasQuery = fold(input.value) !== ''
  const found = hasQuery ? find(input.value) : []
  const more = found.length - MOST_RESULTS
  results.replaceChildren(...found.slice(0, MOST_RESULTS).map(option))
  if (!found.length) results.append(element('p', { className: 'quiet' }, 'Nothing found.'))
  if (more > 0) results.append(element('p', { className: 'quiet' }, `${more} more. Add a word to narrow them.`))
  showResults(hasQuery)
  select(0)
}

function followId() {
  const id = location.hash.slice(1).replaceAll('%2F', '/')
  if (!id || id.includes('=') || document.getElementById(id)) return
  const entry = allEntries().find(({ anchor }) => anchor === id)
  if (entry) location.replace(entry.href)
}

input.addEventListener('input', search)
input.addEventListener('focus', ({ relatedTarget }) => {
  focusedBefore = relatedTarget
  search()
})
input.addEventListener('keydown', (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  if (step) {
    event.preventDefault()
    showResults(fold(input.value) !== '')
    select(selected + step)
  } else if (event.key === 'Enter') {
    results.querySelectorAll('a')[selected]?.click()
  } else if (event.key === 'Escape') {
    event.preventDefault() // It would empty the search box.
    showResults(false)
    focusedBefore?.focus({ preventScroll: true })
  }
})
results.addEventListener('click', () => input.blur()) // This closes a phone's keyboard.
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target.matches('input, textarea') || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  input.focus()
  input.select()
})
document.addEventListener('focusin', ({ target }) => {
  if (!input.parentElement.contains(target)) showResults(false)
})
document.addEventListener('click', ({ target }) => {
  if (target !== input) showResults(false)
})
window.addEventListener('hashchange', followId)

input.parentElement.hidden = false
followId()
