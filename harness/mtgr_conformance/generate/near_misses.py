"""Lines that leave the grammar at one place, in a way that a lenient parser would accept."""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations, dropwhile, product
from typing import NamedTuple

from mtgr_conformance.generate.grammar import Grammar, Site
from mtgr_conformance.generate.operators import misspellings
from mtgr_conformance.generate.phrases import Phrase, Token, is_clause, slug, text_of, with_forms
from mtgr_conformance.generate.values import TABLES, is_free_text, is_kind
from mtgr_conformance.spec.grammar import Lexical, Word
from mtgr_conformance.spec.writing import token_text

_OTHER_SUBJECTS = {"object": '"A"', "player": '#1 "A"'}
"""For each holder of the state, a line's start that names the other."""
_STRAY_WORD = " x!"


class NearMiss(NamedTuple):
    id: str
    about: str
    statement: str
    """The statement whose line it replaces."""
    text: str
    covers: tuple[str, ...] = ()
    """The requirements that it breaks, besides the statement's."""
    breaks_file: bool = False
    """Whether it breaks a rule for the file's text, so that the grammar has no say."""


def near_misses(grammar: Grammar) -> Iterator[NearMiss]:
    """Some of these lines are right after all, which `is_wrong` tells, and some touch an open point."""
    for name in grammar.spec.statements:
        yield from _bad_tokens(name, grammar.sites(name))
        yield from _bad_shapes(grammar, name)
    yield from _bad_tokens("ending", grammar.ending_sites)
    yield from _misplaced(grammar)
    yield from _bad_spaces(grammar)
    yield from _bad_text(grammar)


def is_wrong(grammar: Grammar, miss: NearMiss) -> bool:
    return miss.breaks_file or not grammar.may_derive(grammar.parent(miss.statement), miss.text)


def _bad_tokens(group: str, sites: Iterable[Site]) -> Iterator[NearMiss]:
    for site in sites:
        name, definition = site.token.name, site.token.definition
        covers = (definition.requirement,) if definition else ()
        for operator, text in misspellings(site.token):
            about = f"In `{site.statement}`, `{name}` is misspelt: {operator.replace('-', ' ')}."
            line = text_of(site.holding(text))
            yield NearMiss(f"derived-bad-token/{group}-{name}-{operator}", about, site.statement, line, covers)


def _bad_shapes(grammar: Grammar, name: str) -> Iterator[NearMiss]:
    plain, parts = grammar.plainest(name), grammar.parts(name)
    clauses = {index: part[1] for index, part in enumerate(parts) if is_clause(part)}
    own = [index for index in clauses if index < len(grammar.own_parts(name))]

    def miss(how: str, about: str, text: str) -> NearMiss:
        return NearMiss(f"derived-bad-shape/{name}-{slug(how)}", f"`{name}` {about}.", name, text)

    def having(forms: dict[int, Phrase]) -> str:
        return text_of(with_forms(parts, forms))

    yield miss("word after", "has a word too many", text_of(plain) + _STRAY_WORD)
    if subject := _OTHER_SUBJECTS.get("".join(plain[0].keys[:1])):
        rest = text_of(dropwhile(lambda token: token.keys[:1] == plain[0].keys[:1], plain))
        yield miss("other subject", "has the wrong kind of subject", f"{subject} {rest}")
    for index in own:
        clause, key = clauses[index], _clause_name(clauses[index])
        yield miss(f"{key} twice", f"has `{key}` twice", having({index: clause * 2}))
        yield miss(f"word after {key}", f"has a stray word after `{key}`", having({index: clause}) + _STRAY_WORD)
    for first, second in (pair for pair in combinations(clauses, 2) if pair[0] in own):
        early, late = _clause_name(clauses[first]), _clause_name(clauses[second])
        swapped = having({first: clauses[second], second: clauses[first]})
        yield miss(f"{late} before {early}", f"has `{late}` before `{early}`", swapped)
        if any(0 in token.path for token in clauses[first]):
            interrupted = having({first: clauses[first], second: clauses[second] + clauses[first]})
            yield miss(f"{late} amid {early}", f"has `{late}` amid its `{early}`", interrupted)
    for key, clause in _similar_clauses(grammar, name):
        yield miss(f"with {key}", f"has another statement's `{key}`", text_of(plain + clause))
    for site in grammar.sites(name):
        if site.position:
            yield miss(f"cut before {site.token.name}", "is cut short", text_of(site.phrase[: site.position]))


def _similar_clauses(grammar: Grammar, name: str) -> Iterator[tuple[str, Phrase]]:
    """The other clauses of statements that share a clause or a first keyword with this one, and so may share code."""

    def clauses(statement: str) -> dict[str, Phrase]:
        return {_clause_name(part[1]): part[1] for part in grammar.own_parts(statement) if is_clause(part)}

    def first_word(statement: str) -> str:
        return grammar.own_parts(statement)[0][0][0].text

    own = clauses(name)
    for other in grammar.spec.statements:
        if own.keys() & clauses(other).keys() or (first_word(name).isalpha() and first_word(name) == first_word(other)):
            yield from ((key, clause) for key, clause in clauses(other).items() if key not in own)


def _clause_name(clause: Phrase) -> str:
    return next((token.keys[0] for token in clause if token.keys), clause[0].text)


def _misplaced(grammar: Grammar) -> Iterator[NearMiss]:
    """Each statement in place of a child of each parent. Of the events that start alike, only the first is tried."""
    spec = grammar.spec
    children = {grammar.parent(name): name for name in reversed(spec.statements)}
    for parent, child in children.items():
        starts = set()
        for name, statement in spec.statements.items():
            phrase = grammar.plainest(name)
            start = phrase[0].text if statement.group == "event" else name
            if start not in starts or name in spec.nesting:
                starts.add(start)
                case_id, about = f"derived-bad-shape/under-{parent}-{name}", f"`{name}` is where `{child}` may be."
                yield NearMiss(case_id, about, child, text_of(phrase), (statement.requirement,))


def _bad_spaces(grammar: Grammar) -> Iterator[NearMiss]:
    """A wrong space before and after each kind of token, since a parser may have separate code for each."""
    gaps: dict[str, tuple[str, str, str]] = {}
    for site in grammar.every_site:
        before = [token for token in site.phrase[: site.position] if token.text]
        if before and site.token.space:
            for place in (f"after-{_kind(before[-1])}", f"before-{_kind(site.token)}"):
                gaps.setdefault(place, (site.statement, text_of(before), text_of(site.phrase[site.position :])))
    for (place, (name, head, tail)), (how, space) in product(gaps.items(), TABLES["wrong_spaces"].items()):
        about = f"In `{name}`, the space {place.replace('-', ' ')} is wrong: {how.replace('-', ' ')}."
        yield NearMiss(f"derived-bad-token/space-{place}-{how}", about, name, head + space + tail, ("line.spacing",))


def _kind(token: Token) -> str:
    if token.definition and not isinstance(token.node, Word):
        return slug(token.definition.name)
    return "keyword" if token.text[0].isalpha() else f"sign-{token.text.encode().hex()}"


def _bad_text(grammar: Grammar) -> Iterator[NearMiss]:
    """Text that no record may contain, in a string and in each kind of comment."""
    spec = grammar.spec
    texts = [
        (f"character-{code:02x}", f"a{chr(code)}b", rule.id)
        for rule in spec.having("forbids")
        for code in range(256)
        if re.match(rule.data["forbids"], chr(code))
    ]
    for rule in spec.having("normal_form"):
        texts += [(f"not-normal-{how}", text, rule.id) for how, text in TABLES["not_normal"].items()]
    sites = [site for site in grammar.ending_sites if is_free_text(site.token.node)]
    for site, (how, text, requirement) in product(sites, texts):
        yield _holding(site, f"{how}-in-{site.token.name}", text, requirement)
    string = next(site for site in sites if is_kind(site.token.node, "string"))
    for how, digits in TABLES["not_utf8"].items():
        yield _holding(
            string, f"bytes-{how}", f"a{bytes.fromhex(digits).decode(errors='surrogateescape')}bcde", "file.utf8"
        )


def _holding(site: Site, name: str, text: str, requirement: str) -> NearMiss:
    assert isinstance(site.token.node, Lexical)
    about = f"The text of a line is wrong: {name.replace('-', ' ')}."
    line = text_of(site.holding(token_text(site.token.node, text)))
    return NearMiss(f"derived-bad-token/{name}", about, site.statement, line, (requirement,), breaks_file=True)
