"""Invalid cases from the grammar: a line that leaves it at one place, as a lenient parser would allow."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, dropwhile, product
from typing import NamedTuple

from mtgr_conformance.cases.case import Case, FairAnswer
from mtgr_conformance.cases.derived import tokens
from mtgr_conformance.cases.derived.phrases import Path, Phrase, Piece, joined, text_of
from mtgr_conformance.cases.derived.records import BodyLine, Family, invalid_case
from mtgr_conformance.cases.derived.refusals import Refusals
from mtgr_conformance.cases.derived.sources import SCENE, Sources
from mtgr_conformance.cases.derived.statements import Blanks, Sample, Site, slug
from mtgr_conformance.spec import TOP, Statement
from mtgr_conformance.spec import grammar as g
from mtgr_conformance.spec.writing import matches, token_text

SYNTAX_CHECK = 1
_OTHER_SYMBOLS = {
    "generic": "{2}",
    "snow": "{S}",
    "x": "{X}",
    "hybrid": "{W/U}",
    "two": "{WU}",
    "empty": "{}",
    "open": "{G",
}
_OTHER_SUBJECTS: dict[Path, str] = {("object",): '"A"', ("player",): '#1 "A"'}
_STRAY_CHARACTERS = "Aa0_-.:,/@^`"
_ID_MISSPELLINGS = 4
"""IDs stand at so many sites that they get only the first few."""
_NEGATIVE_MISSPELLINGS = 2
_ITEM_MISSPELLINGS = ("leading-zero", "past-a-byte", "sign-after")


class NearMiss(NamedTuple):
    name: str
    about: str
    statement: Statement
    text: str
    covers: Iterable[str] = ()


def families(sources: Sources) -> Iterator[Family]:
    refuses = Refusals(sources).refuses

    def family(topic: str, name: str, rule: Callable[[], Iterable[NearMiss]]) -> Family:
        prefix = f"derived-{topic}/{name}-"
        return Family(prefix, lambda: _cases(sources, prefix, (it for it in rule() if refuses(it.statement, it.text))))

    statements = sources.statements
    for name in sources.spec.statements:
        yield family("bad-token", name, partial(lambda name: _bad_tokens(statements.sites(name)), name))
        yield family("bad-shape", name, partial(_bad_shapes, sources, name))
    for parent in sources.spec.nesting:
        yield family("bad-shape", f"under-{parent}", partial(_misplaced, sources, parent))
    yield family("bad-token", "ending", lambda: _bad_tokens(statements.ending_sites))
    yield family("bad-token", "escape", partial(_bad_escapes, sources))
    yield family("bad-token", "spelling", partial(_bad_spellings, sources))
    yield family("bad-token", "doubled", partial(_doubled_characters, sources))
    yield family("bad-token", "amid", partial(_bad_items, sources))
    yield family("bad-token", "character", partial(_bad_characters, sources))
    yield family("bad-token", "not-normal", partial(_not_normal, sources))
    yield family("bad-token", "space", partial(_bad_spaces, sources))
    yield Family("derived-bad-token/bytes-", partial(_bad_bytes, sources))
    yield Family("derived-bad-token/line-time-", partial(_bad_line_times, sources))


def _cases(sources: Sources, prefix: str, misses: Iterable[NearMiss]) -> Iterator[Case]:
    brackets = [it.id for it in sources.spec.having("brackets")]
    for miss in {it.name: it for it in reversed(list(misses))}.values():
        game = sources.imagining([Sample(miss.statement, miss.text, {})])
        line = game.number(next(at for at, it in enumerate(game.body) if it.in_focus))
        label = sources.label(prefix + miss.name, miss.about, [*miss.covers, miss.statement.requirement, *brackets])
        neighbour = f"derived-plain/{miss.statement.name}"
        yield invalid_case(label, [game], line, neighbour, [FairAnswer(line, SYNTAX_CHECK)], parses=False)


def _bad_tokens(sites: Iterable[Site]) -> Iterator[NearMiss]:
    for site in sites:
        for how, token in misspellings(site.piece):
            about = f"In `{site.statement.name}`, `{site.name}` is misspelt: {how.replace('-', ' ')}."
            yield NearMiss(f"{site.name}-{how}", about, site.statement, site.text(token), site.requirements[1:])


def misspellings(piece: Piece) -> Iterator[tuple[str, str]]:
    node, text = piece.node, piece.text
    if not isinstance(node, g.Lexical):
        yield from _bad_words(node, text) if text[0].isalpha() else ()
    elif node.value == "string":
        yield from {"unquoted": text[1:-1], "unknown": "?", "id": "#1", "other-escape": text[:-1] + '\\t"'}.items()
    elif piece.definition and piece.definition.role:
        yield from bad_numbers(text, _ID_MISSPELLINGS)
        yield "named", f'{text} "A"'
    elif not tokens.is_free_text(node):
        yield from bad_numbers(text) if node.value != "text" or text[0] == "#" else ()
        if matches(node, f"-{text}"):
            yield from ((f"negative-{how}", it) for how, it in bad_numbers(f"-{text}", _NEGATIVE_MISSPELLINGS))
        yield from {"quoted": f'"{text}"', "unknown": "?", "other-case": text.swapcase()}.items()
        if not text.isdigit():
            yield from {"sign-after": text + "!", "accent-after": text + "é", "sign-before": "!" + text}.items()
        if node.value == "milliseconds":
            yield from {"dash": "-", "hours": f"1:0{text}", "comma": text.replace(".", ",")}.items()
        if node.value == "symbols":
            yield from ((f"then-{how}", text + symbol) for how, symbol in _OTHER_SYMBOLS.items())


def _bad_words(node: g.Node, text: str) -> Iterator[tuple[str, str]]:
    yield from {"quoted": f'"{text}"', "longer": text + "s"}.items()
    if isinstance(node, g.Words | g.SomeInOrder) and node.words[1:]:
        # `constructor` is found in every JavaScript object, and so in a table of words that is one.
        yield from {"shorter": text[:-1], "other-case": text.swapcase(), "constructor": "constructor"}.items()
    if isinstance(node, g.SomeInOrder):
        first, *_, last = node.words
        yield from {"twice": f"{last} {last}", "out-of-order": f"{first} {last} {node.words[1]}"}.items()
        yield from {"then-unknown": f"{first} ?", "after-unknown": f"? {first}"}.items()


def bad_numbers(text: str, most: int | None = None) -> Iterator[tuple[str, str]]:
    for count, run in enumerate(tokens.DIGITS.finditer(text), 1):
        for how, digits in list(tokens.misspelt(run[0]))[:most]:
            yield how if count == 1 else f"part-{count}-{how}", text[: run.start()] + digits + text[run.end() :]


def _bad_line_times(sources: Sources) -> Iterator[Case]:
    time, scene = sources.time, sources.scene
    assert isinstance(time.node, g.Lexical) and time.definition
    last = len(scene.body) - 1
    line, rest = scene.number(last), scene.body[last].text.removeprefix(scene.body[last].time)
    for how, text in bad_numbers(time.text):
        if not matches(time.node, text):
            about = f"A line's time is misspelt: {how.replace('-', ' ')}."
            label = sources.label(f"derived-bad-token/line-time-{how}", about, [time.definition.requirement])
            game = scene.spliced(last, last + 1, [BodyLine(text + rest, {})])
            yield invalid_case(label, [game], line, SCENE, [FairAnswer(line, SYNTAX_CHECK)], parses=False)


def _bad_characters(sources: Sources) -> Iterator[NearMiss]:
    """Each character that no record may hold, in a string and in each kind of comment."""
    for site in sources.statements.ending_sites:
        if isinstance(token := site.piece.node, g.Lexical) and tokens.is_free_text(token):
            for rule in sources.spec.having("forbids"):
                for code in (code for code in range(256) if re.match(rule.data["forbids"], chr(code))):
                    text = site.text(token_text(token, f"a{chr(code)}b"))
                    about = f"U+{code:04X} stands in `{site.name}`."
                    yield NearMiss(f"{code:02x}-in-{site.name}", about, site.statement, text, [rule.id])


def _bad_bytes(sources: Sources) -> Iterator[Case]:
    """Each way to be no UTF-8, in a string. A decoder need not know on which line it is."""
    site, mark = next(it for it in sources.statements.ending_sites if it.piece.node is sources.string), "\ufffd"
    for how, digits in tokens.NOT_UTF8.items():
        about, text = f"A string has the bytes {digits.upper()}.", site.text(f'"a{mark}bcde"')
        for case in _cases(
            sources, "derived-bad-token/bytes-", [NearMiss(how, about, site.statement, text, ["file.utf8"])]
        ):
            data = case.data.replace(mark.encode(), bytes.fromhex(digits))
            yield replace(case, data=data, fair=(FairAnswer(None, SYNTAX_CHECK),))


def _not_normal(sources: Sources) -> Iterator[NearMiss]:
    """Each way to be outside the normal form, in a string and in each kind of comment."""
    for site in sources.statements.ending_sites:
        if isinstance(token := site.piece.node, g.Lexical) and tokens.is_free_text(token):
            for rule, (how, text) in product(sources.spec.having("normal_form"), tokens.NOT_NORMAL_TEXTS.items()):
                about = f"`{site.name}` is not in normal form: {how.replace('-', ' ')}."
                line = site.text(token_text(token, text))
                yield NearMiss(f"{how}-in-{site.name}", about, site.statement, line, [rule.id])


def _bad_spaces(sources: Sources) -> Iterator[NearMiss]:
    """Something else for the space before and after each kind of token, which other code may read for each."""
    statements, found = sources.statements, dict[str, tuple[Statement, str, str]]()
    lines: list[Site | Blanks] = [*statements.every_site, *statements.noted_lines]
    for line in lines:
        pieces = [piece for piece in line.phrase if piece.text]
        for at in (at for at, piece in enumerate(pieces) if at and piece.lead):
            for place in (f"after-{_kind(pieces[at - 1])}", f"before-{_kind(pieces[at])}"):
                if place not in found:
                    found[place] = line.statement, text_of(pieces[:at]), text_of(pieces[at:])
    for (place, (statement, before, after)), (how, space) in product(found.items(), tokens.WRONG_SPACES.items()):
        about = f"In `{statement.name}`, the space {place.replace('-', ' ')} is wrong: {how.replace('-', ' ')}."
        yield NearMiss(f"{place}-{how}", about, statement, before + space + after, ["line.spacing"])


def _kind(piece: Piece) -> str:
    if not isinstance(piece.node, g.Word) and piece.definition:
        return slug(piece.definition.name)
    return "keyword" if piece.text[0].isalpha() else f"sign-{piece.text.encode().hex()}"


def _bad_escapes(sources: Sources) -> Iterator[NearMiss]:
    """Each character of ASCII after a backslash, with the digits that another language's escape would want."""
    site = next(it for it in sources.statements.ending_sites if it.piece.node is sources.string)
    for code in range(ord(" "), ord("~") + 1):
        about, text = f"U+{code:04X} follows a backslash in a string.", site.text(f'"\\{chr(code)}0041"')
        yield NearMiss(f"{code:02x}", about, site.statement, text, site.requirements[1:])


def _bad_spellings(sources: Sources) -> Iterator[NearMiss]:
    """A character of each class, and each that a wrongly written range lets in, at each end of a name's parts."""
    first_sites = {site.piece.node: site for site in reversed(sources.statements.every_site)}
    for token, site in first_sites.items():
        text, definition = site.piece.text, site.piece.definition
        if isinstance(token, g.Lexical) and definition and text[0].isalpha() and not tokens.is_free_text(token):
            places = sorted({at for run in re.finditer("[A-Za-z0-9]+", text) for at in run.span()})
            for (count, at), char in product(enumerate(places, 1), _STRAY_CHARACTERS):
                name, misspelt = f"{slug(definition.name)}-{ord(char):02x}-at-{count}", text[:at] + char + text[at:]
                about = f"U+{ord(char):04X} stands in a `{definition.name}`."
                yield NearMiss(name, about, site.statement, site.text(misspelt), site.requirements[1:])


def _doubled_characters(sources: Sources) -> Iterator[NearMiss]:
    """Each sign and prefix of each kind of token twice, which a call that trims all of them would forgive."""
    first_sites = {site.piece.node: site for site in reversed(sources.statements.every_site)}
    for node, site in first_sites.items():
        texts = [site.piece.text] if isinstance(node, g.Word) and site.after[:1].strip() else []
        if isinstance(node, g.Lexical) and not tokens.is_free_text(node):
            texts = list({re.sub("[0-9A-Z]", "", it): it for it in reversed(tokens.ordinary(node))}.values())
        for sign in (it for text in texts for it in re.finditer("[a-z]+:|[^0-9A-Z]", text)):
            name = f"{site.statement.name}-{site.name}-{sign[0].encode().hex()}"
            about = f"In `{site.statement.name}`, `{sign[0]}` of `{site.name}` is doubled."
            misspelt = sign.string[: sign.end()] + sign.string[sign.start() :]
            yield NearMiss(name, about, site.statement, site.text(misspelt), site.requirements[1:])


def _bad_items(sources: Sources) -> Iterator[NearMiss]:
    """The second of three items of a list is misspelt."""
    statements = sources.statements
    for name, statement in sources.spec.statements.items():
        for phrase in statements.lists(name, of_ending=statement is statements.ending_sites[0].statement):
            if max(step for piece in phrase for step in piece.path if isinstance(step, int)) == 2:
                sites = (Site(statement, phrase, at) for at, piece in enumerate(phrase) if 1 in piece.path)
                for miss in _bad_tokens(it for it in sites if isinstance(it.piece.node, g.Lexical)):
                    if miss.name.endswith(_ITEM_MISSPELLINGS):
                        yield miss._replace(name=f"{name}-{miss.name}")


def _bad_shapes(sources: Sources, name: str) -> Iterator[NearMiss]:
    statements, statement = sources.statements, sources.spec.statements[name]
    plain, parts = statements.plainest(name), statements.parts(name)
    clauses = {at: part[1] for at, part in enumerate(parts) if not part[0] and part[1:]}
    own = [at for at in clauses if at < len(statements.own_parts(name))]

    def miss(how: str, about: str, phrase: Iterable[Piece], tail: str = "") -> NearMiss:
        return NearMiss(slug(how), f"`{name}` {about}.", statement, text_of(phrase) + tail)

    def having(changes: dict[int, Phrase]) -> Phrase:
        return joined(changes.get(at, part[0]) for at, part in enumerate(parts))

    yield miss("word after", "has a word too many", plain, " x!")
    if subject := _OTHER_SUBJECTS.get(plain[0].path[:1]):
        rest = text_of(dropwhile(lambda piece: piece.path[:1] == plain[0].path[:1], plain))
        yield NearMiss("other-subject", f"`{name}` has the wrong kind of subject.", statement, f"{subject} {rest}")
    for at in own:
        clause = _clause_name(clauses[at])
        yield miss(f"{clause} twice", f"has `{clause}` twice", having({at: clauses[at] * 2}))
        yield miss(f"word after {clause}", f"has a stray word after `{clause}`", having({at: clauses[at]}), " x!")
    for first, second in combinations(clauses, 2):
        if first in own:
            names = _clause_name(clauses[second]), _clause_name(clauses[first])
            swapped = having({first: clauses[second], second: clauses[first]})
            yield miss("{} before {}".format(*names), "has `{}` before `{}`".format(*names), swapped)
            if any(0 in piece.path for piece in clauses[first]):
                around = having({first: clauses[first], second: clauses[second] + clauses[first]})
                yield miss("{} amid {}".format(*names), "has `{}` amid its `{}`".format(*names), around)
    for other in _similar_clauses(sources, name):
        clause = _clause_name(other)
        yield miss(f"with {clause}", f"has another statement's `{clause}`", plain + other)
    for site in statements.sites(name):
        if site.before.strip():
            yield NearMiss(f"cut-before-{site.name}", f"`{name}` is cut short.", statement, site.before.rstrip())


def _misplaced(sources: Sources, parent: str) -> Iterator[NearMiss]:
    """Each statement in the place of a child of the parent. Of events that start alike, only the first."""
    statements, spec = sources.statements, sources.spec
    children = (it for it in spec.nesting[parent] if (TOP, *statements.parents(it))[-1] == parent)
    child, starts = next(children, None), set()
    for name, statement in spec.statements.items() if child else ():
        phrase = statements.plainest(name)
        if statement.group != "event" or phrase[0].text not in starts or name in spec.nesting:
            starts.add(phrase[0].text if statement.group == "event" else "")
            about, rule = f"`{name}` stands where `{child}` may.", spec.statements[str(child)]
            yield NearMiss(name, about, rule, text_of(phrase), [statement.requirement])


def _similar_clauses(sources: Sources, name: str) -> Iterator[Phrase]:
    """Those of statements with a clause or a first keyword in common with this, which the same code may read."""

    def clauses(name: str) -> dict[str, Phrase]:
        return {_clause_name(it[1]): it[1] for it in sources.statements.own_parts(name) if not it[0] and it[1:]}

    def start(name: str) -> str:
        return sources.statements.own_parts(name)[0][0][0].text.partition(" ")[0]

    own = clauses(name)
    for other in sources.spec.statements if own or start(name).isalpha() else ():
        if own.keys() & clauses(other).keys() or (start(name).isalpha() and start(name) == start(other)):
            yield from (clause for key, clause in clauses(other).items() if key not in own)


def _clause_name(clause: Phrase) -> str:
    return next((str(piece.path[0]) for piece in clause if piece.path), clause[0].text)
