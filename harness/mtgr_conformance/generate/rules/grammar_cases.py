"""Cases from the grammar: values at each site, clauses in combination, and near misses.

Their lines are in a variation, where a line is valid exactly if it parses.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from mtgr_conformance.cases import FairAnswer, read_golden
from mtgr_conformance.cases.carried import BODY_LINE
from mtgr_conformance.generate.builder import RecordBuilder, as_record, lines_of
from mtgr_conformance.generate.grammar import Site
from mtgr_conformance.generate.near_misses import NearMiss, is_wrong, near_misses
from mtgr_conformance.generate.phrases import Phrase, slug, text_of
from mtgr_conformance.generate.rules.maker import CaseDraft, CaseMaker, CasePlan, RuleError
from mtgr_conformance.generate.values import TABLES, is_kind, spellings, words_of
from mtgr_conformance.reference.record import SYNTAX
from mtgr_conformance.spec.grammar import Word

_SCENE = "bare"
_Line = tuple[str, Phrase]
"""A statement's name, and one of its phrases."""


def grammar_plans(maker: CaseMaker) -> Iterator[CasePlan]:
    rules = _GrammarRules(maker)
    for name in maker.spec.statements:
        yield rules.plain_plan(name)
        yield CasePlan(f"derived-clauses/{name}", partial(rules.clauses, name))
        if sites := [site for site in rules.grammar.sites(name) if site.token.has_value]:
            yield from rules.value_plans(f"derived-values/{name}", sites, f"derived-clauses/{name}")
    sites = [site for site in rules.grammar.ending_sites if site.token.has_value]
    yield from rules.value_plans("derived-values/ending", sites, f"derived-clauses/{sites[0].statement}")
    for name in TABLES["awkward_texts"]:
        yield CasePlan(f"derived-text/{name}", partial(rules.awkward_text, name))
    for miss in near_misses(rules.grammar):  # If several share an ID, the first that is wrong gets it.
        yield CasePlan(miss.id, partial(rules.near_miss, miss))


class _GrammarRules:
    def __init__(self, maker: CaseMaker) -> None:
        self.maker = maker
        self.spec = maker.spec
        self.grammar = maker.builder.grammar
        self.builder = RecordBuilder(maker.reference, maker.suite.scenes[_SCENE])
        self.brackets = [rule.id for rule in self.spec.having("brackets")]

    def plain_plan(self, name: str) -> CasePlan:
        """The valid case that the statement's near misses edit."""
        lines = [(name, self.grammar.plainest(name))]
        return CasePlan(f"derived-plain/{name}", partial(self._packed, f"`{name}` in its plainest form.", lines))

    def clauses(self, name: str) -> CaseDraft:
        about = f"Every two forms of the parts of `{name}` together, every three of its clauses, and long lists."
        return self._packed(about, [(name, phrase) for phrase in self.grammar.combinations(name)])

    def value_plans(self, case_id: str, sites: list[Site], clauses_id: str) -> Iterator[CasePlan]:
        """One case for all the sites. A stored case never grows, so a field or a word added later gets its own."""
        if self.maker.lacks(case_id):
            yield CasePlan(case_id, partial(self._values, sites))
        elif stored := [case for case in map(self.maker.suite.find, (case_id, clauses_id)) if case]:
            lines = (line for case in stored for game in read_golden(case).document["games"] for line in game["body"])
            shown = {leaf for line in lines for leaf in _leaves(line, ())}
            paths = {keys for keys, _ in shown}
            for site in sites:
                token = site.token
                if token.keys not in paths:
                    yield CasePlan(f"{case_id}-{token.name}", partial(self._values, [site]))
                else:
                    for word in (word for word in words_of(token.node) if (token.keys, word) not in shown):
                        yield CasePlan(f"{case_id}-{token.name}-{slug(word)}", partial(self._word, site, word))

    def awkward_text(self, name: str) -> CaseDraft:
        """The text is also the second player's name, so that it may appear where a player must."""
        text, builder = TABLES["awkward_texts"][name], self.builder
        sites = self.grammar.every_site
        lines = [
            (site.statement, site.holding(token)) for site in sites for token in spellings(site.token.node, [text])
        ]
        string = next(site.token.node for site in sites if is_kind(site.token.node, "string"))
        old, new = (spellings(string, [value])[0].encode() for value in (builder.state.names[1], text))
        scene = builder.scene.rewritten(lambda line: line.replace(old, new))
        about = f"The text `{name}` in each string of each statement, in each kind of comment, and as a player's name."
        return self._packed(about, lines, RecordBuilder(builder.reference, scene))

    def near_miss(self, miss: NearMiss) -> CaseDraft | None:
        """There is no case if the line is right after all, or if the standard leaves that open."""
        if not is_wrong(self.grammar, miss):
            return None
        neighbour = self.maker.neighbour(self.plain_plan(miss.statement))
        lines, number = lines_of(neighbour.data), neighbour.focus[-1]
        lines[number - 1] = BODY_LINE.sub(lambda line: line["start"] + miss.text, lines[number - 1])
        data = as_record(lines)
        if self.maker.reference.open_points(data):
            return None
        # A decoder need not know on which line a wrong byte is.
        fair = FairAnswer(None if "file.utf8" in miss.covers else number, self.spec.checks[SYNTAX].number)
        covers = [*miss.covers, self.spec.statements[miss.statement].requirement, *self.brackets]
        return CaseDraft(miss.about, covers, data, neighbour=neighbour, fair=[fair], parses=False)

    def _word(self, site: Site, word: str) -> CaseDraft | None:
        """There is no case if the standard leaves open whether the word may be there."""
        phrase = site.holding(word)
        if _is_open(self.builder, site.statement, phrase):
            return None
        return self._packed(f"In `{site.statement}`, `{site.token.name}` is `{word}`.", [(site.statement, phrase)])

    def _values(self, sites: list[Site]) -> CaseDraft:
        """A string also holds each of the statement's keywords, since a parser may search a line for one."""
        name = sites[0].statement
        keywords = [site.token.text for site in self.grammar.sites(name) if isinstance(site.token.node, Word)]
        lines = [(name, site.phrase) for site in sites]
        for site in sites:
            texts = [*self.grammar.edge_texts(site.token), *spellings(site.token.node, keywords)]
            lines += [(name, site.holding(text)) for text in texts]
        fields = ", ".join(dict.fromkeys(f"`{site.token.name}`" for site in sites))
        return self._packed(f"In `{name}`, each word, edge value and awkward text as {fields}.", lines)

    def _packed(self, about: str, lines: Iterable[_Line], builder: RecordBuilder | None = None) -> CaseDraft:
        """A valid record of those lines that touch no open point."""
        builder = builder or self.builder
        kept = dict.fromkeys((name, text_of(phrase)) for name, phrase in lines if not _is_open(builder, name, phrase))
        if not kept:
            raise RuleError("each of its lines touches an open point")
        texts_by_parent: dict[str, list[str]] = {}
        for name, text in kept:
            texts_by_parent.setdefault(self.grammar.parent(name), []).append(text)
        data = builder.in_variations(texts_by_parent)
        covers = [*(self.spec.statements[name].requirement for name, _ in kept), *self.brackets]
        opening_bracket, *_, closing_bracket = builder.own_lines(data)
        return CaseDraft(about, covers, data, range(opening_bracket + 1, closing_bracket))


def _is_open(builder: RecordBuilder, name: str, phrase: Phrase) -> bool:
    return bool(builder.reference.open_points(builder.in_variation(builder.grammar.parent(name), text_of(phrase))))


def _leaves(value: Any, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Each plain value in the JSON, with the keys that lead to it."""
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _leaves(member, (*keys, key))
    elif isinstance(value, list):
        for item in value:
            yield from _leaves(item, keys)
    else:
        yield keys, value
