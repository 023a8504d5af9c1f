"""Colors record text and JSON. A record's tokens are found with the spec's own patterns."""

import re
from typing import Any

from markupsafe import Markup

from mtgr_conformance.manual.wording import compact
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec import grammar as g
from mtgr_conformance.spec.pattern import to_regex
from mtgr_conformance.text import shortened, visible

_LONGEST_LINE = 400
_STYLE_OF_VALUE = {"string": "str", "milliseconds": "time", "symbols": "mana", "integer": "num"}
_STYLE_OF_GLUED = {"CAUSE": "cause", "NOTES": "note", "PT": "num"}
_JSON = re.compile(r'(?P<key>"(?:[^"\\]|\\.)*"(?=:))|(?P<str>"(?:[^"\\]|\\.)*")|(?P<num>-?[0-9]+|true)')


class Highlighter:
    def __init__(self, spec: Spec) -> None:
        self.definitions = spec.definitions
        styles: dict[str, list[str]] = {style: [] for style in _STYLE_OF_VALUE.values()}
        for name, it in spec.definitions.items():
            if isinstance(it.node, g.Lexical) and (style := "id" if it.role else _STYLE_OF_VALUE.get(it.node.value)):
                styles.setdefault(style, []).append(self._regex(it.node))
            elif name in _STYLE_OF_GLUED:
                glued = (node for node in g.walk(it.node) if isinstance(node, g.Glued))
                styles.setdefault(_STYLE_OF_GLUED[name], []).extend(map(self._regex, glued))
        styles.setdefault("note", []).append(f"^{re.escape(spec.setting('escape_mark'))}.*")
        tokens = "|".join(f"(?P<{style}>{'|'.join(regexes)})" for style, regexes in styles.items() if regexes)
        self.tokens = re.compile(rf"(?<![^ ])(?:{tokens})(?![^ \]])")

    def record(self, line: str) -> Markup:
        line = shortened(line, _LONGEST_LINE)
        text = line.rstrip(" ")
        return _colored(text, self.tokens) + (_span("unseen", line[len(text) :]) if text != line else "")

    def _regex(self, node: g.Node) -> str:
        match node:
            case g.Lexical(pattern):
                return to_regex(pattern)
            case g.Word(text) | g.Flag(text):
                return re.escape(text)
            case g.Words(words):
                return f"(?:{'|'.join(map(re.escape, words))})"
            case g.Use(name):
                return self._regex(self.definitions[name].node)
        return "".join(map(self._regex, g.children(node)))


def json_text(value: Any) -> Markup:
    return _colored(shortened(compact(value), 4 * _LONGEST_LINE), _JSON)


def _colored(text: str, tokens: re.Pattern[str]) -> Markup:
    pieces, end = [], 0
    for token in tokens.finditer(text):
        pieces += [_plain(text[end : token.start()]), _span(token.lastgroup or "", _plain(token[0]))]
        end = token.end()
    return Markup().join([*pieces, _plain(text[end:])])


def _plain(text: str) -> Markup:
    """Escaped, with each invisible character spelled out and set apart from an escape in a string."""
    if text.isprintable():
        return Markup.escape(text)
    return Markup().join(char if char.isprintable() else _span("unseen", visible(char)) for char in text)


def _span(style: str, content: str) -> Markup:
    return Markup('<span class="{}">{}</span>').format(style, content)
