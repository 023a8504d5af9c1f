"""The spec in other forms: a JSON bundle, a JSON Schema, EBNF, a TextMate grammar and Markdown."""
