"""The lines that each statement can be, kept clear of open points, and the sites at which their values stand."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from itertools import combinations
from typing import Any, NamedTuple

from mtgr_conformance.cases.derived import tokens
from mtgr_conformance.cases.derived.phrases import (
    Json,
    Path,
    Phrase,
    Phrases,
    Piece,
    fields_of,
    is_misread,
    joined,
    replaced,
    text_of,
    varied,
    with_value,
)
from mtgr_conformance.spec import TOP, Spec, Statement
from mtgr_conformance.spec.grammar import Lexical, Use, Words
from mtgr_conformance.spec.lexer import masked
from mtgr_conformance.spec.writing import parent_chains

# The recorders' rules that one line can break by itself. Each is an open point, even in a variation.
_ZONES = {
    "library": ("place", "position"),
    "battlefield": ("face", "tapped", "attacking", "types", "pt"),
    "exile": ("with",),
}
_ZONED = ("move", "new-card", "new-hidden", "new-token", "new-copy", "keyframe-object")
_POSITIVE = ("position-n", "counters-count")


class Sample(NamedTuple):
    """A statement with its ending, as text and as the fields of its JSON."""

    statement: Statement
    text: str
    fields: Json


class Site:
    """One token of a statement, in the plainest line that has it."""

    def __init__(self, statement: Statement, phrase: Phrase, at: int) -> None:
        self.statement, self.phrase, self.piece = statement, phrase, phrase[at]
        self.before = text_of([*phrase[:at], self.piece._replace(text="")])
        self.after = "".join(piece.lead + piece.text for piece in phrase[at + 1 :])
        self.fields = fields_of(phrase)
        self.name = _site_name(self.piece)
        self.takes_zero = not self.name.endswith(_POSITIVE)

    @property
    def requirements(self) -> list[str]:
        return [self.statement.requirement, *([self.piece.definition.requirement] if self.piece.definition else [])]

    def text(self, token: str) -> str:
        return self.before + token + self.after

    def holding(self, token: str, value: Any) -> Sample:
        value = self.piece.prefix + value if self.piece.prefix else value
        return Sample(self.statement, self.text(token), with_value(self.fields, self.piece.path, value))


class Blanks:
    """A line whose strings and comments are to be filled in."""

    def __init__(self, statement: Statement, phrase: Phrase) -> None:
        self.statement, self.phrase, self.fields = statement, phrase, fields_of(phrase)
        self._places = [at for at, piece in enumerate(phrase) if _is_free_text(piece)]
        self.blanks = [phrase[at] for at in self._places]

    def filled(self, filling: Callable[[Piece], tuple[str | None, str]]) -> Sample:
        """`filling` gives a token and its value. With no token, the blank stays as it is."""
        texts, fields = [piece.lead + piece.text for piece in self.phrase], self.fields
        for at, piece in zip(self._places, self.blanks, strict=True):
            token, value = filling(piece)
            if token is not None:
                texts[at], fields = piece.lead + token, with_value(fields, piece.path, piece.prefix + value)
        return Sample(self.statement, "".join(texts)[1:], fields)


class Statements:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.phrases = Phrases(spec.definitions)
        self._with_lists = Phrases(spec.definitions, with_lists=True)
        self.own_parts = cache(self._own_parts)
        self.ending_parts = cache(self._ending_parts)
        self.sites = cache(self._sites)
        self.fullest = cache(self._fullest)
        self._patterns = cache(self._patterns_under)
        self.places = cache(self._places)
        self.parents = cache(self._parents)

    def plainest(self, name: str) -> Phrase:
        return joined(part[0] for part in self.own_parts(name))

    def parts(self, name: str, any_cause: bool = False) -> list[list[Phrase]]:
        """The forms of each part of the statement and of its ending."""
        return self.own_parts(name) + self.ending_parts(name, any_cause)

    def sample(self, name: str, phrase: Phrase) -> Sample:
        return Sample(self.spec.statements[name], text_of(phrase), fields_of(phrase))

    def sound(self, name: str, phrases: Iterable[Phrase]) -> Iterator[Phrase]:
        """Those that are read as they were built, each with the zone that its clauses go with, if there is one."""
        for phrase in phrases:
            zones = _zones_wanted(name, phrase)
            if len(zones) == 1:
                yield from self._in_zone(phrase, *zones)
            elif not zones and not is_misread(phrase):
                yield phrase

    @cached_property
    def ending_sites(self) -> list[Site]:
        """The sites of the cause and the notes, on the first statement that takes them all."""
        name = max(self.spec.statements, key=lambda name: sum(map(len, self.ending_parts(name))))
        own = {site.name for site in self.sites(name)}
        endings = (self.plainest(name) + form for part in self.ending_parts(name) for form in part)
        return [site for site in self._sites_in(name, endings) if site.name not in own]

    @cached_property
    def every_site(self) -> list[Site]:
        return [site for name in self.spec.statements for site in self.sites(name)] + self.ending_sites

    @cached_property
    def string_lines(self) -> list[Blanks]:
        """Few lines, with no ending, that have every site of a string among them."""
        lines = []
        for name, statement in self.spec.statements.items():
            sites = [site for site in self.sites(name) if _is_free_text(site.piece)]
            wanted = {(site.piece.node, site.piece.path) for site in sites}
            phrases = [*self.fullest(name, False), *(site.phrase for site in sites)]
            while wanted:
                best = max(phrases, key=lambda phrase: sum((it.node, it.path) in wanted for it in phrase))
                wanted -= {(it.node, it.path) for it in best}
                lines.append(Blanks(statement, best))
        return lines

    @cached_property
    def noted_lines(self) -> list[Blanks]:
        """With every note: the first statement of each group, and last the one that takes every ending."""
        firsts = {it.group: it.name for it in reversed(self.spec.statements.values()) if it.ending}
        lines = []
        for name in (*reversed(firsts.values()), self.ending_sites[0].statement.name):
            notes = (max(part, key=lambda form: sum(map(_is_free_text, form))) for part in self.ending_parts(name))
            lines.append(Blanks(self.spec.statements[name], joined([self.plainest(name), *notes])))
        return lines

    def _own_parts(self, name: str) -> list[list[Phrase]]:
        return [self.phrases.forms(part) for part in self.phrases.parts(self.spec.statements[name].syntax)]

    def _ending_parts(self, name: str, any_cause: bool = False) -> list[list[Phrase]]:
        statement = self.spec.statements[name]
        parts = self.phrases.parts(Use(statement.ending)) if statement.ending else []
        return [
            [form for form in self.phrases.forms(part) if any_cause or _takes_cause(statement, form)] for part in parts
        ]

    def _sites(self, name: str) -> list[Site]:
        """The statement's own, without those of its ending."""
        parts = self.own_parts(name)
        return self._sites_in(name, (phrase for count in (0, 1) for phrase in varied(parts, count)))

    def _sites_in(self, name: str, phrases: Iterable[Phrase]) -> list[Site]:
        sites: dict[object, Site] = {}
        for phrase in self.sound(name, phrases):
            for at, piece in enumerate(phrase):
                if piece.text and (key := (piece.node, piece.path)) not in sites:
                    sites[key] = Site(self.spec.statements[name], phrase, at)
        return list(sites.values())

    def _fullest(self, name: str, with_ending: bool = True) -> list[Phrase]:
        """With as many clauses as go together: one phrase for each zone that has clauses of its own."""
        parts = self.parts(name) if with_ending else self.own_parts(name)
        longest = [max(part, key=lambda form: (len(form), len(text_of(form)))) for part in parts]
        plain = [part[0] for part in parts]
        zones = dict.fromkeys(zone for form in longest for zone in _zones_wanted(name, form))
        phrases = (
            joined(_fitting(name, zone, form, otherwise) for form, otherwise in zip(longest, plain, strict=True))
            for zone in zones or [""]
        )
        return list(self.sound(name, phrases))

    def lists(self, name: str, of_ending: bool = False) -> Iterator[Phrase]:
        """With several items in one list of the statement's own, or of its ending."""
        statement = self.spec.statements[name]
        nodes = self.phrases.parts(statement.syntax) + (
            self.phrases.parts(Use(statement.ending)) if statement.ending and of_ending else []
        )
        phrases = varied([self._with_lists.forms(node) for node in nodes], 1)
        return self.sound(name, (it for it in phrases if any(1 in piece.path for piece in it)))

    def _places(self, sign: str) -> dict[Path, str | None]:
        """Where tokens that start with the sign put their values, as a line's type and the keys that lead there.

        Each has the text that stands before the value. The places on the way to one are there too, with None.
        """
        found: dict[Path, str | None] = {}
        for statement in self.spec.statements.values():
            pieces = {
                (piece.path, piece.prefix)
                for part in self.parts(statement.name, any_cause=True)
                for form in part
                for piece in form
                if piece.text.startswith(sign)
            }
            for path, prefix in pieces:
                place = (statement.type, *(step for step in path if isinstance(step, str)))
                found = dict.fromkeys(place[:length] for length in range(2, len(place))) | found | {place: prefix}
        return found

    def open_points(self, name: str, text: str) -> Iterator[str | None]:
        """For each open point that the text of the statement may touch: the text that must parse if it does, if any."""
        parent = (TOP, *self.parents(name))[-1]
        text = masked(text)
        for pattern, mend in self._patterns(parent):
            if pattern.search(text):
                yield None if mend is None else pattern.sub(mend, text, count=1)

    def _patterns_under(self, parent: str) -> list[tuple[re.Pattern[str], str | None]]:
        points = [it.data for it in self.spec.having("line_matching") if parent in it.data.get("under", [parent])]
        return [(re.compile(it["line_matching"]), it.get("parses_with")) for it in points]

    def together(self, name: str, count: int) -> Iterator[Phrase]:
        """Each choice of that many of the optional clauses, causes and notes, and of all but one."""
        parts = self.parts(name)
        optional = [at for at, part in enumerate(parts) if not part[0] and part[1:]]
        choices = (it for size in (count, max(len(optional) - 1, 0)) for it in combinations(optional, size))
        return self.sound(name, (joined(part[at in it] for at, part in enumerate(parts)) for it in choices))

    def _in_zone(self, phrase: Phrase, zone: str) -> Iterator[Phrase]:
        """The line's last zone is the one that its clauses speak of."""
        vocabulary = next(
            it for it in self.spec.definitions.values() if isinstance(it.node, Words) and zone in it.node.words
        )
        places = [at for at, piece in enumerate(phrase) if piece.node is vocabulary.node or piece.prefix]
        if not phrase[places[-1]].prefix and not is_misread(phrase):
            yield replaced(phrase, places[-1], phrase[places[-1]].spelt(zone))

    def _parents(self, name: str) -> tuple[str, ...]:
        """The shortest way down from depth 0 to a line that may hold the statement."""
        for chain in parent_chains(self.spec):
            if name in self.spec.nesting[chain[-1] if chain else TOP]:
                return chain
        raise self.spec.refusal(self.spec.statements[name].requirement, "no line may hold this statement")


def _is_free_text(piece: Piece) -> bool:
    return isinstance(piece.node, Lexical) and tokens.is_free_text(piece.node)


def _takes_cause(statement: Statement, ending: Phrase) -> bool:
    kinds = [piece.path[1] for piece in ending if piece.path[:1] == ("cause",) and piece.path[1:]]
    return not kinds or (statement.cause != "none" and kinds[0] in (statement.cause_kinds or kinds))


def _zones_wanted(name: str, phrase: Phrase) -> list[str]:
    keys = {piece.path[0] for piece in phrase if piece.path} if name in _ZONED else set()
    return [zone for zone, clauses in _ZONES.items() if not keys.isdisjoint(clauses)]


def _fitting(name: str, zone: str, form: Phrase, otherwise: Phrase) -> Phrase:
    fits = _zones_wanted(name, form) in ([], [zone]) and not (zone and any(piece.prefix for piece in form))
    return form if fits else otherwise


def _site_name(piece: Piece) -> str:
    """The path to its value, or else its fixed text, as a part of an ID. The first item of a list has no number."""
    steps = [str(step + 1) if isinstance(step, int) else step for step in piece.path if step != 0]
    return slug(" ".join(steps if piece.value is not None else [*steps, piece.text]))


_SIGNS = {"->": "arrow", "?": "unknown", "/": "slash", "{": "brace", "}": "brace-end", "$": "dollar", ";": "semicolon"}


def slug(text: str) -> str:
    """Lower-case words joined by `-`."""
    named = " ".join(_SIGNS.get(word, word) for word in text.split())
    return "-".join(re.findall("[a-z0-9]+", named.lower())) or "sign"
