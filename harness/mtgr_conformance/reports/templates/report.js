const FIRST_SHOWN = 25
const form = document.getElementById('filter')
const more = document.getElementById('more')
const hint = document.getElementById('hint')
const ANY = { text: '', outcome: '', op: '', topic: '', decision: '', subject: '', all: false }
const INITIAL = chosen()
const rows = [...document.querySelectorAll('.cases tbody')].map((element) => ({
  element,
  text: `${element.textContent} ${element.dataset.covers}`.toLowerCase(),
  results: [...element.querySelectorAll('[data-outcome]')].map((mark) => ({ ...mark.dataset, ...mark.parentNode.dataset })),
  failures: [...element.querySelectorAll('details')],
}))
let current = INITIAL

function chosen() {
  return { ...ANY, ...Object.fromEntries(new FormData(form)) }
}

function isWanted(failure, wanted) {
  return (!wanted.op || failure.dataset.op === wanted.op) && (!wanted.subject || failure.dataset.subject === wanted.subject)
}

function matches({ element, text, results, failures }, wanted) {
  const outcomes = wanted.outcome.split(' ')
  return (
    wanted.text.toLowerCase().split(/\s+/).every((word) => text.includes(word)) &&
    (!wanted.topic || element.dataset.topic === wanted.topic) &&
    (!wanted.decision || element.dataset.decisions.split(' ').includes(wanted.decision)) &&
    (!wanted.subject || failures.some((failure) => isWanted(failure, wanted))) &&
    results.some(({ op, outcome }) => (!wanted.op || op === wanted.op) && (!wanted.outcome || outcomes.includes(outcome)))
  )
}

function show(wanted) {
  current = wanted
  for (const control of form.querySelectorAll('[name]')) {
    if (control.value !== wanted[control.name]) control.value = wanted[control.name]
  }
  const limit = wanted.all ? Infinity : FIRST_SHOWN
  let count = 0
  let opened = false
  for (const row of rows) {
    row.element.hidden = !matches(row, wanted) || ++count > limit
    for (const failure of row.element.hidden ? [] : row.failures) {
      failure.hidden = !isWanted(failure, wanted)
      if (!failure.hidden && !opened) failure.open = opened = true
    }
  }
  document.getElementById('count').value = `${count.toLocaleString('en')} of ${rows.length.toLocaleString('en')} cases`
  more.hidden = count <= limit
  more.textContent = `Show all ${count.toLocaleString('en')}`
  explainHidden(wanted, count)
}

// Someone who types a passing case's ID is still filtering for failures, and should be told so.
function explainHidden(wanted, count) {
  const byText = wanted.text.trim() ? rows.filter((row) => matches(row, { ...ANY, text: wanted.text })) : []
  const hidden = byText.length ? byText.length - count : 0
  const passes = byText.every((row) => !row.failures.length) ? ` ${hidden === 1 ? 'has' : 'have'} no failure, and` : ''
  hint.hidden = !hidden && (count > 0 || !rows.length)
  hint.lastElementChild.hidden = !hidden
  hint.firstElementChild.textContent = hidden
    ? `${hidden} ${hidden === 1 ? 'case' : 'cases'} with that text${passes} ${hidden === 1 ? 'is' : 'are'} hidden by the other filters.`
    : 'No case of this run matches.'
}

// The filter is kept in the history entry, so that Back and a reload bring back the controls and the table together.
function change(wanted) {
  show(wanted)
  history.replaceState(wanted, '')
}

form.addEventListener('input', () => change(chosen()))
form.addEventListener('submit', (event) => event.preventDefault())
more.addEventListener('click', () => change({ ...current, all: true }))
hint.lastElementChild.addEventListener('click', () => change({ ...ANY, text: current.text }))
addEventListener('popstate', () => change(history.state ?? current))
for (const link of document.querySelectorAll('a[data-topic], a[data-decision], a[data-subject]')) {
  link.addEventListener('click', (event) => {
    event.preventDefault()
    const outcome = link.closest('tr').querySelector('.bad') ? INITIAL.outcome : ''
    history.pushState(null, '', link.hash)
    change({ ...ANY, ...link.dataset, outcome })
    document.querySelector(link.hash).scrollIntoView()
  })
}
change(history.state ?? INITIAL)
document.body.classList.add('filtered')
