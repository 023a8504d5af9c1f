"""Writes a document as a record, by the same grammar that reads one."""

from typing import Any, NamedTuple

from mtgr_conformance.problems import DocumentError
from mtgr_conformance.reference.compiler import Fields, terminal_pattern
from mtgr_conformance.reference.language import Language, Rule
from mtgr_conformance.reference.values import write_milliseconds, write_value
from mtgr_conformance.spec.grammar import (
    Choice,
    Field,
    Flag,
    Glued,
    Lexical,
    Node,
    Optional,
    Repeat,
    Sequence,
    SomeInOrder,
    Terminal,
    Use,
    Word,
    Words,
    yields_object,
)
from mtgr_conformance.text import shortened

DEPTH_LIMIT = 1_000_000
_WHOLE = ""  # The key under which a definition that passes one value on finds it.


class _Written(NamedTuple):
    text: str
    left: Fields
    """The fields, and the items of lists, that are still to be written."""


class Writer:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.definitions = language.spec.definitions
        self.by_type: dict[str, list[Rule]] = {}
        for rule in (*language.rules.values(), language.opener, language.closer):
            self.by_type.setdefault(rule.type, []).append(rule)
        self.objects = {name for name, it in self.definitions.items() if yields_object(it.node, self.definitions)}

    def write(self, document: dict[str, Any]) -> str:
        """The document must be in normal form."""
        return "\n".join(self._game(game) for game in document["games"])

    def statement(self, fields: Fields) -> str:
        """A body line without its time and indent."""
        wanted = {key: value for key, value in fields.items() if key not in ("ms", "depth", "type")}
        for rule in self.by_type.get(fields["type"], ()):
            parts = (rule.statement.syntax, Use(rule.ending)) if rule.ending else (rule.statement.syntax,)
            if (text := self._whole(Sequence(parts), wanted, " ")) is not None:
                return text[1:]
        raise DocumentError(f"no statement means {shortened(repr(fields))}")

    def _game(self, game: dict[str, Any]) -> str:
        required = self.language.spec.setting("first_tags")
        tags = game["tags"]
        names = [name for name in required if name in tags] + sorted(tags.keys() - set(required))
        lines = [*(self._tag(name, tags[name]) for name in names), "", *(self._line(line) for line in game["body"])]
        return "\n".join([*lines, game["result"], ""])

    def _tag(self, name: str, value: Any) -> str:
        text = self._whole(Use("TAG"), {"name": name, "value": value}, "")
        if text is None:
            raise DocumentError(f"no tag means {shortened(repr({name: value}))}")
        return text

    def _line(self, line: Fields) -> str:
        if line["depth"] > DEPTH_LIMIT:
            raise DocumentError(f"a line is deeper than the limit of {DEPTH_LIMIT:,} levels")
        time = write_milliseconds(line["ms"]) if "ms" in line else self.language.no_time
        return f"{time} {' ' * (self.language.indent * line['depth'])}{self.statement(line)}"

    def _whole(self, tree: Node, fields: Fields, lead: str) -> str | None:
        written = self._part(tree, fields, lead)
        return written.text if written and not written.left else None

    def _part(self, tree: Node, fields: Fields, lead: str) -> _Written | None:
        if isinstance(tree, Field):
            return self._field(tree, fields, lead)
        if isinstance(tree, Word):
            return _Written(lead + tree.text, fields)
        if isinstance(tree, Optional):
            written = self._part(tree.item, fields, lead) if fields else None
            return written if written and written.left is not fields else _Written("", fields)
        if isinstance(tree, Sequence | Glued):
            return self._series(tree, fields, lead)
        if isinstance(tree, Use):
            return self._part(self.definitions[tree.name].node, fields, lead)
        if isinstance(tree, Choice):
            fitting = filter(None, (self._part(option, fields, lead) for option in tree.options))
            return min(fitting, key=lambda written: len(written.left), default=None)
        return self._repeat(tree, fields, lead) if isinstance(tree, Repeat) else None

    def _series(self, tree: Sequence | Glued, fields: Fields, lead: str) -> _Written | None:
        text = ""
        for item in tree.items:
            written = self._part(item, fields, lead)
            if written is None:
                return None
            text, fields, lead = text + written.text, written.left, " " if isinstance(tree, Sequence) else ""
        return _Written(text, fields)

    def _repeat(self, tree: Repeat, fields: Fields, lead: str) -> _Written:
        texts = []
        while fields and (written := self._part(tree.item, fields, lead)) and written.left is not fields:
            texts.append(written.text)
            fields = written.left
        return _Written("".join(texts), fields)

    def _field(self, field: Field, fields: Fields, lead: str) -> _Written | None:
        key = field.name or _WHOLE
        value = fields.get(key)
        rest = None
        if field.many:
            value, rest = _take_first(value)
        if field.prefix:
            value = value[len(field.prefix) :] if isinstance(value, str) and value.startswith(field.prefix) else None
        text = self._value(field.value, value, lead)
        if text is None:
            return None
        if value is None:
            return _Written(text, fields)
        left = dict(fields)
        if rest:
            left[key] = rest
        else:
            del left[key]
        return _Written(text, left)

    def _value(self, tree: Node, value: Any, lead: str) -> str | None:
        if isinstance(tree, Use):
            name, tree = tree.name, self.definitions[tree.name].node
            if name in self.objects:
                return self._whole(tree, value, lead) if isinstance(value, dict) else None
            if not isinstance(tree, Terminal):
                return self._whole(tree, {} if value is None else {_WHOLE: value}, lead)
        text = None if value is None else self._terminal(tree, value)
        return None if text is None else lead + text

    def _terminal(self, tree: Node, value: Any) -> str | None:
        if isinstance(tree, Flag):
            return tree.text if value is True else None
        if isinstance(tree, Words):
            return value if value in tree.words else None
        assert isinstance(tree, SomeInOrder | Lexical)
        if isinstance(tree, Lexical):
            text = write_value(tree, value)
        else:
            text = " ".join(map(str, value)) if isinstance(value, list) else None
        return text if text is not None and terminal_pattern(tree).fullmatch(text) else None


def _take_first(items: Any) -> tuple[Any, tuple[list[Any], int] | None]:
    """The next item of a list, and the rest as the list and an index, since slicing would take quadratic time."""
    whole, index = items if isinstance(items, tuple) else (items, 0)
    if not isinstance(whole, list) or not whole:
        return None, None
    return whole[index], (whole, index + 1) if index + 1 < len(whole) else None
