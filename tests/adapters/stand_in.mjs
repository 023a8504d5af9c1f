// Stands in for @mtgreplay/mtgr, with canned values in the shapes that the adapter reads. It parses nothing.
const id = (n) => ({ n, hypothetical: false })
const tags = [{ name: 'Player1', value: 'A' }, { name: 'Player2', value: 'B' }]
const move = {
  kind: 'statement',
  time: 1.5,
  depth: 2,
  statement: {
    type: 'move',
    object: { id: id(1), name: 'Opt' },
    from: { zone: 'outside', label: 'sideboard' },
    to: { zone: 'library' },
    position: 'top',
    entering: { tapped: false },
  },
  cause: { by: 'rule', rule: 'resolve' },
  replacements: [id(2)],
  nags: [],
}
const game = { tags, body: [{ kind: 'escape' }, move], result: '*' }
const player = { life: 20, poison: 0, librarySize: 7, counters: {}, pool: { W: 0, U: 0, B: 0, R: 2, G: 0, C: 0 } }

export function validate(text) {
  if (text === 'throw') throw new TypeError('broken')
  return text === 'good' ? [] : [{ line: 1, check: 1, message: `refused ${text}` }]
}
export const parse = (text) => ({ file: { games: [game] }, problems: validate(text) })
export const idKey = ({ n }) => `#${n}`
export const tagValue = (g, name) => g.tags.find((tag) => tag.name === name).value
export const initialState = () => ({ turn: 0, players: { A: player, B: player }, stack: [id(1)], objects: {} })
export const apply = (state) => ({ ...state, turn: state.turn + 1 })
