const FIRST_SHOWN = 25
const form = document.getElementById('filter')
const more = document.getElementById('more')
const rows = [...document.querySelectorAll('.cases tbody')].map((element) => ({
  element,
  text: `${element.textContent} ${element.dataset.covers}`.toLowerCase(),
  results: [...element.querySelectorAll('[data-outcome]')].map((cell) => cell.dataset),
}))

function matches({ element, text, results }, wanted) {
  const outcomes = wanted.outcome.split(' ')
  return (
    wanted.text.toLowerCase().split(/\s+/).every((word) => text.includes(word)) &&
    (!wanted.topic || element.dataset.topic === wanted.topic) &&
    (!wanted.decision || element.dataset.decisions.split(' ').includes(wanted.decision)) &&
    results.some(({ op, outcome }) => (!wanted.op || op === wanted.op) && (!wanted.outcome || outcomes.includes(outcome)))
  )
}

function filter(limit = FIRST_SHOWN) {
  const wanted = Object.fromEntries(new FormData(form))
  let count = 0
  let opened = false
  for (const row of rows) {
    const found = matches(row, wanted)
    row.element.hidden = !found || ++count > limit
    for (const evidence of row.element.querySelectorAll('details')) {
      evidence.hidden = Boolean(wanted.op) && evidence.dataset.op !== wanted.op
      if (found && !evidence.hidden && !opened) evidence.open = opened = true
    }
  }
  document.getElementById('count').value = `${count} of ${rows.length} cases`
  more.hidden = count <= limit
  more.textContent = `Show all ${count}`
}

form.addEventListener('input', () => filter())
form.addEventListener('submit', (event) => event.preventDefault())
more.addEventListener('click', () => filter(Infinity))
for (const link of document.querySelectorAll('a[data-topic], a[data-decision]')) {
  link.addEventListener('click', () => {
    form.reset()
    form.elements.topic.value = link.dataset.topic ?? ''
    form.elements.decision.value = link.dataset.decision ?? ''
    if (!link.closest('tr').querySelector('.bad')) form.elements.outcome.value = ''
    filter()
  })
}
filter()
