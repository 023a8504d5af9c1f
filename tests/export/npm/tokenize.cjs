// node tokenize.cjs GRAMMAR: for a JSON list of lines on standard input, the [text, scope] of each token of each.
const fs = require('node:fs')
const oniguruma = require('vscode-oniguruma')
const textmate = require('vscode-textmate')

async function main() {
  await oniguruma.loadWASM(fs.readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')))
  const raw = textmate.parseRawGrammar(fs.readFileSync(process.argv[2], 'utf8'), process.argv[2])
  const registry = new textmate.Registry({ onigLib: Promise.resolve(oniguruma), loadGrammar: async () => raw })
  const grammar = await registry.loadGrammar(raw.scopeName)
  let state = textmate.INITIAL
  const tokenized = JSON.parse(fs.readFileSync(0)).map((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state)
    state = ruleStack
    return tokens.map(({ startIndex, endIndex, scopes }) => [line.slice(startIndex, endIndex), scopes[1] ?? ''])
  })
  console.log(JSON.stringify(tokenized))
}

main()
