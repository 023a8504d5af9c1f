"""The spec for programs: a JSON bundle, a JSON Schema, EBNF and a TextMate grammar."""
