// node recognize.cjs GRAMMAR: for a JSON list of [production, text] on standard input, whether each matches whole.
const fs = require('node:fs')
const { Grammars } = require('ebnf')

const parser = new Grammars.W3C.Parser(fs.readFileSync(process.argv[2], 'utf8'))
const matches = ([production, text]) => parser.parse(text, production)?.text === text
console.log(JSON.stringify(JSON.parse(fs.readFileSync(0)).map(matches)))
