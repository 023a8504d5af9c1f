"""Valid cases from the grammar: every site against awkward values, and a statement's clauses together."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import combinations, product

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived import tokens
from mtgr_conformance.cases.derived.changes import with_second_player
from mtgr_conformance.cases.derived.phrases import Piece, varied
from mtgr_conformance.cases.derived.records import BodyLine, Family, GameText, valid_case
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.statements import Blanks, Sample, Site, slug
from mtgr_conformance.spec.grammar import Flag, Lexical, SomeInOrder, Word, Words
from mtgr_conformance.spec.writing import matches, token_text

_LONG, _LONGER = "long", 17
"""The text that is also tried past 4,096 bytes, once in each kind of token."""
_PUNCTUATION = ('a} ; "b {c \\', 'a ; "b {c \\')
"""The second is for a token that cannot hold the first."""


def families(sources: Sources) -> Iterator[Family]:
    for name in sources.spec.statements:
        for topic, rule in (("plain", _plain), ("clauses", _clauses), ("values", _values)):
            yield Family(f"derived-{topic}/{name}", partial(rule, sources, name))
    yield Family("derived-values/ending", partial(_ending_values, sources))
    yield Family("derived-values/line-time", partial(_line_times, sources))
    for name in tokens.AWKWARD_TEXTS:
        yield Family(f"derived-text/{name}", partial(_awkward_text, sources, name))
    yield Family("derived-keyword/", partial(_keywords, sources))


def _plain(sources: Sources, name: str) -> Iterator[Case]:
    """The neighbour of the statement's near misses."""
    sample = sources.statements.sample(name, sources.statements.plainest(name))
    label = sources.label(f"derived-plain/{name}", f"`{name}` in its plainest form.", [sample.statement.requirement])
    yield sources.packed(label, [sample])


def _clauses(sources: Sources, name: str) -> Iterator[Case]:
    statements = sources.statements
    pairs = (phrase for count in (1, 2) for phrase in varied(statements.parts(name), count))
    phrases = [
        *statements.sound(name, pairs),
        *statements.together(name, 3),
        *statements.fullest(name),
        *statements.lists(name),
    ]
    samples = {sample.text: sample for sample in (statements.sample(name, phrase) for phrase in phrases)}
    about = f"Each two forms of the parts of `{name}` together, each three of its clauses and notes, and long lists."
    label = sources.label(f"derived-clauses/{name}", about, [sources.spec.statements[name].requirement])
    yield sources.packed(label, _binding(sources, samples.values()))


def _binding(sources: Sources, samples: Iterable[Sample]) -> list[Sample]:
    return [it for it in samples if None not in sources.statements.open_points(it.statement.name, it.text)]


def _values(sources: Sources, name: str) -> Iterator[Case]:
    sites = sources.statements.sites(name)
    alone = (it for site in sites for it in _extremes(sources, site))
    samples = _binding(sources, (*alone, *_largest_together(sources, name)))
    if samples:
        about = f"Each word, and each extreme number, ID, time and symbol, at each place in `{name}` that takes it."
        label = sources.label(f"derived-values/{name}", about, [samples[0].statement.requirement])
        yield sources.packed(label, samples)


def _ending_values(sources: Sources) -> Iterator[Case]:
    statements, sites = sources.statements, sources.statements.ending_sites
    name = sites[0].statement.name
    samples = [sample for site in sites for sample in _extremes(sources, site)]
    samples += [statements.sample(name, phrase) for phrase in statements.lists(name, of_ending=True)]
    about = "Each word and each extreme value in a cause and in notes, and long lists of them."
    covers = [requirement for site in sites for requirement in site.requirements[1:]]
    yield sources.packed(sources.label("derived-values/ending", about, covers), samples)


def _extremes(sources: Sources, site: Site) -> Iterator[Sample]:
    node, texts = site.piece.node, []
    if isinstance(node, Lexical) and not tokens.is_free_text(node):
        texts = tokens.extremes(node, sources.largest)
    elif isinstance(node, Words) and node.words[1:]:
        texts = list(node.words)
    elif isinstance(node, SomeInOrder):
        sizes = (1, 2, len(node.words) - 1, len(node.words))
        texts = [" ".join(words) for size in sizes for words in combinations(node.words, size) if words]
    for text in texts:
        value = site.piece._replace(prefix="").spelt(text).value
        if value != 0 or site.takes_zero:
            yield site.holding(text, value)


def _largest_together(sources: Sources, name: str) -> Iterator[Sample]:
    """All the numbers of a line at their largest, and with each choice of signs for those that may have one."""
    statements = sources.statements
    for phrase in {id(it.phrase): it.phrase for it in statements.sites(name)}.values():
        forms = [
            [piece.spelt(it) for it in (str(sources.largest), str(-sources.largest)) if matches(piece.node, it)]
            if isinstance(piece.node, Lexical) and piece.node.value == "integer"
            else []
            for piece in phrase
        ]
        if sum(map(bool, forms)) > 1:
            choices = product(*(it or [piece] for it, piece in zip(forms, phrase, strict=True)))
            yield from (statements.sample(name, it) for it in choices)


def _line_times(sources: Sources) -> Iterator[Case]:
    time, statements = sources.time, sources.statements
    assert isinstance(time.node, Lexical) and time.definition
    texts = [*tokens.extremes(time.node, sources.largest), *(token_text(time.node, 1001 * it) for it in range(200))]
    times = sorted(map(time.spelt, texts), key=lambda piece: piece.value)
    name = sources.spec.setting("anywhere")[0]
    sample = statements.sample(name, statements.plainest(name))
    *start, last = sources.scene.body
    depth, fields = last.json["depth"], {"type": sample.statement.type, **sample.fields}

    def game(times: list[Piece]) -> GameText:
        lines = [sources.line(it, depth, sample.text, fields, True) for it in times]
        end = sources.line(times[-1], depth, last.statement, sources.gap)
        return sources.scene.spliced(len(start), len(start) + 1, [*lines, end])

    about = "A game's clock runs through each edge of a width and each spelling of a fraction."
    label = sources.label(
        "derived-values/line-time", about, [time.definition.requirement, sample.statement.requirement]
    )
    yield valid_case(label, [game(times)], lambda: [valid_case(label, [game([it])]) for it in times])


def _awkward_text(sources: Sources, name: str) -> Iterator[Case]:
    text, statements = tokens.AWKWARD_TEXTS[name], sources.statements
    samples = [*_filled(statements.string_lines, text), *_holding(statements.ending_sites, text)]
    samples += _beside_others(sources, text)
    if name == _LONG:
        samples += _holding(statements.ending_sites, text * _LONGER)
    about = f"The text `{name}` in each string of each statement, and in each comment, alone and beside others."
    defects = [defect for it, defect in tokens.UPSTREAM_TRIPS_ON.items() if it == name]
    yield _with_text(sources, f"derived-text/{name}", about, text, samples, defects)


def _keywords(sources: Sources) -> Iterator[Case]:
    """A string is never a keyword, nor searched for one."""
    statements = sources.statements
    users: dict[str, list[Site]] = {}
    of_ending = [site.piece.text for site in statements.ending_sites if isinstance(site.piece.node, Word)]
    all_in_one: list[tuple[str, list[Sample]]] = []
    for name, statement in sources.spec.statements.items():
        sites = statements.sites(name)
        words = dict.fromkeys(word for site in sites for word in _words(site.piece) if word[0].islower())
        # A reader tells the kinds of entry apart by a word, and may take a string for it.
        rivals = [it for it in statements.every_site if it.statement.group == statement.group != "event"]
        for word in words:
            users.setdefault(word, []).extend(it for it in rivals or sites if it not in users[word])
        text = " ".join(["", *words, *filter(str.isalpha, of_ending), ""])
        if lines := [line for line in statements.string_lines if line.statement is statement and words]:
            all_in_one.append((text, list(_filled(lines, text))))
    users |= {word: statements.every_site for word in of_ending if word.isalpha()}
    for word, sites in users.items():
        if samples := list(_holding(sites, word)):
            about = f"The keyword `{word}` as each string of the statements that have that keyword."
            yield _with_text(sources, f"derived-keyword/{slug(word)}", about, word, samples, [])
    about = "All the keywords of a statement, in each of its strings."
    whole = sources.label("derived-keyword/all-in-one", about, [_string_requirement(sources)])
    games = [
        sources.imagining(samples, with_second_player(sources, sources.scene, text)) for text, samples in all_in_one
    ]
    yield valid_case(whole, games, lambda: [valid_case(whole, [game]) for game in games])
    causes = [it for it in statements.ending_sites if it.piece.path[:1] == ("cause",)]
    texts = dict.fromkeys(it.text.rpartition(" ")[2] for site in causes for it in _extremes(sources, site))
    about = "Each cause that is no player's, as the name of a player who is a cause."
    label = sources.label("derived-keyword/causes", about, causes[0].requirements[::-1])
    yield sources.packed(label, [sample for text in texts for sample in _holding(causes, text)])


def _words(piece: Piece) -> Iterable[str]:
    """The fixed words that may stand here as tokens of their own."""
    if not piece.lead:
        return ()
    if isinstance(piece.node, Words | SomeInOrder):
        return piece.node.words
    return piece.text.split() if isinstance(piece.node, Word | Flag) else ()


def _with_text(
    sources: Sources, name: str, about: str, text: str, samples: list[Sample], defects: Iterable[str]
) -> Case:
    """The text is also the second player's name, so that it may stand where a player must, and fills the free tags."""
    free = dict.fromkeys(sources.free_tags, text)
    scene = sources.tagged(with_second_player(sources, sources.scene, text), free | {"Note": text})
    scene = scene.spliced(1, 1, [BodyLine(sources.escape_mark + it, {}) for it in text.split("\n")])
    return sources.packed(sources.label(name, about, [_string_requirement(sources), *defects]), samples, scene)


def _string_requirement(sources: Sources) -> str:
    return next(it.requirement for it in sources.spec.definitions.values() if it.node is sources.string)


def _holding(sites: Iterable[Site], text: str) -> Iterator[Sample]:
    spelling = cache(partial(_spelling, text))
    for site in sites:
        if (token := spelling(site.piece.node)) is not None:
            yield site.holding(token, text)


def _filled(lines: Iterable[Blanks], text: str) -> Iterator[Sample]:
    spelling = cache(partial(_spelling, text))
    return (line.filled(lambda piece: (spelling(piece.node), text)) for line in lines)


def _beside_others(sources: Sources, text: str) -> Iterator[Sample]:
    """In all the strings and comments of a line at once, and in each while the others hold the format's punctuation."""
    *lines, last = sources.statements.noted_lines
    yield from _filled([*lines, last], text)

    def beside(chosen: Piece, piece: Piece) -> tuple[str | None, str]:
        texts = [text] if piece is chosen else _PUNCTUATION
        return next(((token, it) for it in texts if (token := _spelling(it, piece.node)) is not None), (None, ""))

    yield from (last.filled(partial(beside, chosen)) for chosen in last.blanks)


def _spelling(text: str, node: object) -> str | None:
    """How the text is written as that token, if it is a string or a comment that can hold it."""
    if isinstance(node, Lexical) and tokens.is_free_text(node):
        token = token_text(node, text)
        return token if matches(node, token) else None
    return None
