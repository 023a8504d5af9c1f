const FIRST_SHOWN = 25
const ANY = { text: '', outcome: '', op: '', topic: '', decision: '', subject: '', differences: '', all: false }
const form = document.getElementById('filter')
const more = document.getElementById('more')
const hint = document.getElementById('hint')
const heading = document.getElementById('cases')
const links = [...document.querySelectorAll('a[data-topic], a[data-decision], a[data-subject]')]
const rows = [...document.querySelectorAll('.cases tbody')].map((element) => ({
  element,
  text: `${element.textContent} ${element.dataset.covers}`.toLowerCase(),
  failures: [...element.querySelectorAll('details')],
}))
let current = ANY

function isWanted(failure, wanted) {
  return ['op', 'outcome', 'subject'].every((name) => !wanted[name] || failure.dataset[name] === wanted[name])
}

function matches({ element, text, failures }, wanted) {
  return (
    wanted.text.toLowerCase().split(/\s+/).every((word) => text.includes(word)) &&
    (!wanted.topic || element.dataset.topic === wanted.topic) &&
    (!wanted.decision || element.dataset.decisions.split(' ').includes(wanted.decision)) &&
    (!wanted.differences || !element.classList.contains('same')) &&
    failures.some((failure) => isWanted(failure, wanted))
  )
}

function show(wanted) {
  current = wanted
  for (const control of form.elements) {
    if (control.type === 'checkbox') control.checked = Boolean(wanted[control.name])
    else if (control.name && control.value !== wanted[control.name]) control.value = wanted[control.name]
  }
  document.body.classList.toggle('only-differences', Boolean(wanted.differences))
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
  document.getElementById('count').value = `${count.toLocaleString('en')} of ${rows.length.toLocaleString('en')}`
  more.hidden = count <= limit
  more.textContent = `Show all ${count.toLocaleString('en')}`
  hint.hidden = count > 0 || !rows.length
}

// The filter is kept in the history entry, so that Back and a reload bring back the controls and the table together.
function change(wanted) {
  show(wanted)
  history.replaceState(wanted, '')
}

// This listens on the document because the checkbox of a comparison is outside the form.
document.addEventListener('input', () => change({ ...ANY, ...Object.fromEntries(new FormData(form)) }))
form.addEventListener('submit', (event) => event.preventDefault())
more.addEventListener('click', () => {
  change({ ...current, all: true })
  // The button has just been hidden, so the focus goes to the first case that it revealed.
  const revealed = rows.filter((row) => !row.element.hidden)[FIRST_SHOWN]
  revealed.element.querySelector('details:not([hidden]) summary').focus()
})
addEventListener('popstate', () => {
  const { followed, ...wanted } = history.state ?? current
  change(wanted)
  links[followed]?.focus()
})
links.forEach((link, index) => {
  link.addEventListener('click', (event) => {
    event.preventDefault()
    history.replaceState({ ...current, followed: index }, '')
    history.pushState(null, '', link.hash)
    change({ ...ANY, ...link.dataset, differences: current.differences })
    heading.focus({ preventScroll: true })
    heading.scrollIntoView()
  })
})
change(history.state ?? ANY)
document.body.classList.add('filtered')
