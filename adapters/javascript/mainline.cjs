// What was really played: a game's body without its variations.
'use strict'

/**
 * The statements outside variations, in file order. Each also has its `line` number, its `parent`, and its `children`
 * without the extensions.
 */
function mainLine(game) {
  const statements = []
  const parents = []
  game.body.forEach((fields, index) => {
    if (fields.ms === undefined) return
    const statement = { ...fields, line: game.bodyLines[index], children: [] }
    if (statement.depth > 0 && statement.type !== 'extension') parents[statement.depth - 1].children.push(statement)
    parents[statement.depth] = statement
    statement.parent = parents[statement.depth - 1]
    statements.push(statement)
  })
  return statements
}

module.exports = { mainLine }
