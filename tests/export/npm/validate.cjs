// node validate.cjs SCHEMA: for a JSON list of values on standard input, whether the schema accepts each.
const fs = require('node:fs')
const Ajv = require('ajv/dist/2020')

const validate = new Ajv({ inlineRefs: false, strictTypes: false }).compile(JSON.parse(fs.readFileSync(process.argv[2])))
console.log(JSON.stringify(JSON.parse(fs.readFileSync(0)).map((value) => validate(value))))
