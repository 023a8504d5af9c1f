"""The grammar in the notation of the XML Recommendation, section 6.

Every space is explicit. Longer alternatives come first and each statement ends with its line, so the grammar reads the
same to a tool that takes the first alternative that fits as to one that tries them all.
"""

import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mtgr_conformance.export.patterns import LINE_END, least_length, merged, within_line
from mtgr_conformance.spec import Spec, Statement
from mtgr_conformance.spec import grammar as g
from mtgr_conformance.spec.pattern import Chars, Either, Pattern, Series, Times, can_be_empty, overlap

_PLAIN = re.compile(r"[ -\[\]-~]+")


@dataclass(frozen=True)
class _Text:
    text: str


@dataclass(frozen=True)
class _Alternatives:
    options: tuple[str, ...]


_Part = str | _Text | _Alternatives
"""A piece of a production. A plain string is EBNF that needs no brackets around it."""
_Parts = list[_Part]


def ebnf(spec: Spec) -> str:
    return "\n".join(_Grammar(spec).lines()).rstrip() + "\n"


class _Grammar:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec

    def lines(self) -> Iterator[str]:
        spec, name = self.spec, f"{self.spec.format['name']} {self.spec.version}"
        yield _comment(f"The grammar of {name}, spec revision {spec.revision}, in W3C notation.")
        yield _comment("These requirements of the layout hold too. The productions state only some of them.")
        layout_topics = {spec.holder(key).topic for key in ("result_line", "first_tags", "brackets")}
        for rule in spec.requirements.values():
            has_production = "children" in rule.data or ("defines" in rule.data and "tag" not in rule.data)
            if rule.topic in layout_topics and not has_production:
                yield _comment(f"{rule.id}: {rule.says}")
        yield ""
        yield from self._frame()
        for statement in spec.statements.values():
            yield from self._production(statement.requirement, _name(statement.name), self._statement(statement))
        for name, definition in spec.definitions.items():
            render = self.spaced if self.may_be_absent(definition.node) else self.bare
            yield from self._production(definition.requirement, name, render(definition.node))

    def _frame(self) -> Iterator[str]:
        setting, end = self.spec.setting, _Text(LINE_END)
        rest_of_line = _pattern(within_line(Times(Chars((), negated=True), 0, None), self.spec))
        time = _either([[setting("time")], [_Text(setting("no_time"))]])
        indent = _repeated([_Text(" " * setting("indent"))], "*")
        places = {f"Under_{_name(parent)}": children for parent, children in self.spec.nesting.items()}
        productions: dict[str, _Parts] = {
            "File": ["Game", _repeated([end, "Game"], "*")],
            "Game": ["TagLine+", end, "(BodyLine | EscapeLine)+", setting("result_line"), end],
            "TagLine": ["TAG", end],
            "EscapeLine": [_Text(setting("escape_mark")), *rest_of_line, end],
            "BodyLine": [*time, _Text(" "), indent, "(Statement | Bracket)"],
            "Bracket": [*_either([_Text(bracket["write"])] for bracket in setting("brackets")), end],
            "Statement": _either([place] for place in places),
        }
        yield from (f"{name} ::= {_written(parts)}" for name, parts in productions.items())
        yield ""
        yield _comment("What may appear under each parent. Which parent a line has follows from the indents.")
        yield from (f"{place} ::= {' | '.join(map(_name, children))}" for place, children in places.items())
        yield ""

    def _production(self, requirement: str, name: str, parts: _Parts) -> Iterator[str]:
        yield _comment(f"{requirement}: {self.spec.requirements[requirement].says}")
        yield f"{name} ::= {_written(parts)}"
        yield ""

    def _statement(self, statement: Statement) -> _Parts:
        ending = self.spaced(g.Use(statement.ending)) if statement.ending else []
        return [*self.bare(statement.syntax), *ending, _Text(LINE_END)]

    def may_be_absent(self, node: g.Node) -> bool:
        """Whether the node can match nothing. Its production then includes the space before each of its tokens."""
        return g.may_be_absent(node, self.spec.definitions)

    def spaced(self, node: g.Node) -> _Parts:
        """The node, with a space before each token."""
        match node:
            case g.Sequence(items):
                return [part for item in items for part in self.spaced(item)]
            case g.Optional(item) | g.Repeat(item):
                return [_repeated(self.spaced(item), "?" if isinstance(node, g.Optional) else "*")]
            case g.Field(value=value):
                return self.spaced(value)
            case g.Choice(options) if self.may_be_absent(node):
                return _either(map(self.spaced, options))
            case g.Use(name) if self.may_be_absent(node):
                return [f"{name}?"]
        return [_Text(" "), *self.bare(node)]

    def bare(self, node: g.Node) -> _Parts:
        """The node, matching at least one token, with no space before the first."""
        match node:
            case g.Word(text) | g.Flag(text):
                return [_Text(text)]
            case g.Words(words):
                return _either([_Text(word)] for word in _prefixes_last(words))
            case g.SomeInOrder(words):
                return self.bare(g.Sequence(tuple(g.Optional(g.Word(word)) for word in words)))
            case g.Lexical():
                return self._token(node)
            case g.Use(name):
                target = self.spec.definitions[name].node
                if self.may_be_absent(target):
                    return self.bare(target)
                return [f"{name}?" if isinstance(target, g.Lexical) and can_be_empty(target.pattern) else name]
            case g.Field(value=item) | g.Optional(item):
                return self.bare(item)
            case g.Repeat(item):
                return [*self.bare(item), *self.spaced(node)]
            case g.Choice(options):
                return _either(map(self.bare, options))
            case g.Glued(items):
                parts: _Parts = []
                for item in items:
                    parts += [_repeated(self.bare(item), "?")] if self.may_be_absent(item) else self.bare(item)
                return parts
            case g.Sequence(items):
                # The first token may come from any item up to the first that is required.
                starts = []
                for index, item in enumerate(items):
                    starts.append([*self.bare(item), *self.spaced(g.Sequence(items[index + 1 :]))])
                    if not self.may_be_absent(item):
                        break
                return _either(starts)

    def _token(self, token: g.Lexical) -> _Parts:
        pattern = within_line(token.pattern, self.spec)
        match pattern, token.excepted:
            case _, None:
                return _pattern(pattern)
            # Few tools have the `-` operator, and this difference can be written without it.
            case Times(Chars(banned, True) as char, 0, None), Times(Chars(run, False) as in_run, 1, None) if all(
                chr(code) in char for low, high in run for code in range(ord(low), ord(high) + 1)
            ):
                other = Chars(merged([*banned, *run]), negated=True)
                return _pattern(Times(Series((Times(in_run, 0, None), other, pattern)), 0, 1))
        assert token.excepted
        return [f"(({_written(_pattern(pattern))}) - ({_written(_pattern(token.excepted))}))"]


def _pattern(pattern: Pattern) -> _Parts:
    match pattern:
        case Chars(((low, high),), False) if low == high:
            return [_Text(low)]
        case Chars():
            return [_character_class(pattern)]
        # As in `[1-9]? [0-9]`, where a tool that never backtracks would refuse one digit alone.
        case Series((Times(Chars() as first, 0, 1), Chars() as second, *rest)) if overlap(first, second):
            return _pattern(Either((Series((first, second, *rest)), Series((second, *rest)))))
        case Series(items):
            return [part for item in items for part in _pattern(item)]
        case Either(options):
            return _either(map(_pattern, sorted(options, key=least_length, reverse=True)))
        case Times(item, least, None):
            return [*_pattern(item) * max(least - 1, 0), _repeated(_pattern(item), "+" if least else "*")]
        case Times(item, least, most):
            return [*_pattern(item) * least, *[_repeated(_pattern(item), "?")] * ((most or 0) - least)]


def _character_class(chars: Chars) -> str:
    plain, coded = "", ""  # Codes such as #x20 come last, so that no letter is read as another hex digit.
    for span in chars.ranges:
        ends = list(dict.fromkeys(span))
        if all(end.isascii() and end.isalnum() for end in ends):
            plain += "-".join(ends)
        else:
            coded += "-".join(map(_code, ends))
    return f"[{'^' if chars.negated else ''}{plain}{coded}]"


def _either(options: Iterable[_Parts]) -> _Parts:
    first, *others = options
    return [_Alternatives(tuple(map(_written, (first, *others))))] if others else first


def _repeated(parts: _Parts, sign: str) -> str:
    first, *others = _pieces(parts)
    return f"({_written(parts)}){sign}" if others or first[-1] in "?*+" else first + sign


def _written(parts: _Parts) -> str:
    match parts:
        case [_Alternatives(options)]:
            return " | ".join(options)
    return " ".join(_pieces(parts)) or "''"


def _pieces(parts: _Parts) -> Iterator[str]:
    text = ""
    for part in parts:
        if isinstance(part, _Text):
            text += part.text
        else:
            yield from _literals(text)
            text = ""
            yield part if isinstance(part, str) else f"({' | '.join(part.options)})"
    yield from _literals(text)


def _literals(text: str) -> Iterator[str]:
    for piece in re.findall(r"[ -&(-\[\]-~]+|.", text, re.DOTALL):
        yield f"'{piece}'" if piece != "'" and _PLAIN.fullmatch(piece) else _code(piece)


def _code(char: str) -> str:
    return f"#x{ord(char):X}"


def _prefixes_last(words: tuple[str, ...]) -> list[str]:
    return sorted(words, key=lambda word: sum(other.startswith(word) for other in words))


def _name(statement: str) -> str:
    return statement.replace("-", "_")


def _comment(text: str) -> str:
    """An asterisk is written as its code, since some tools end the comment there."""
    return textwrap.fill(f"/* {text.replace('*', _code('*'))} */", 120, subsequent_indent="   ", break_on_hyphens=False)
