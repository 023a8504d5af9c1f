"""Valid cases from the grammar: every site against awkward values, and a statement's clauses together."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import combinations

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived import tokens
from mtgr_conformance.cases.derived.changes import with_second_player
from mtgr_conformance.cases.derived.phrases import Piece, varied
from mtgr_conformance.cases.derived.records import BodyLine, Family, GameText, valid_case
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.statements import Sample, Site, slug
from mtgr_conformance.spec.grammar import Flag, Lexical, SomeInOrder, Word, Words
from mtgr_conformance.spec.writing import matches, token_text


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
    samples = _binding(sources, (it for site in sources.statements.sites(name) for it in _extremes(sources, site)))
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
    samples = [*_holding(statements.every_site, text), *_everywhere(sources, text)]
    about = f"The text `{name}` in each string and comment by itself, and in all those of a line at once."
    defects = [defect for it, defect in tokens.UPSTREAM_TRIPS_ON.items() if it == name]
    yield _with_text(sources, f"derived-text/{name}", about, text, samples, defects)


def _keywords(sources: Sources) -> Iterator[Case]:
    """A string is never a keyword, nor searched for one."""
    statements = sources.statements
    users: dict[str, list[Site]] = {}
    for name in sources.spec.statements:
        sites = statements.sites(name)
        for word in dict.fromkeys(word for site in sites for word in _words(site.piece) if word[0].islower()):
            users.setdefault(word, []).extend(sites)
    every_site = statements.every_site
    for site in statements.ending_sites:
        if isinstance(site.piece.node, Word) and site.piece.text.isalpha():
            users[site.piece.text] = every_site
    for word, sites in users.items():
        if samples := list(_holding(sites, word)):
            about = f"The keyword `{word}` as each string of the statements that have that keyword."
            yield _with_text(sources, f"derived-keyword/{slug(word)}", about, word, samples, [])
    text = " ".join(["", *users, ""])
    about = "All the keywords, in each string and comment."
    yield _with_text(sources, "derived-keyword/all-in-one", about, text, list(_holding(every_site, text)), [])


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
    spec = sources.spec
    bound = {*sources.player_tags, *(it.data["tag"] for it in spec.having("tag"))}
    free = {tag: text for tag in spec.setting("first_tags") if tag not in bound}
    scene = sources.tagged(with_second_player(sources, sources.scene, text), free | {"Note": text})
    scene = scene.spliced(1, 1, [BodyLine(sources.escape_mark + it, {}) for it in text.split("\n")])
    string = next(it.requirement for it in spec.definitions.values() if it.node is sources.string)
    return sources.packed(sources.label(name, about, [string, *defects]), samples, scene)


def _holding(sites: Iterable[Site], text: str) -> Iterator[Sample]:
    spelling = cache(partial(_spelling, text))
    for site in sites:
        if (token := spelling(site.piece.node)) is not None:
            yield site.holding(token, text)


def _everywhere(sources: Sources, text: str) -> Iterator[Sample]:
    spelling = cache(partial(_spelling, text))
    for name in sources.spec.statements:
        for phrase in sources.statements.fullest(name)[-1:]:
            filled = (piece if (token := spelling(piece.node)) is None else piece.spelt(token) for piece in phrase)
            yield sources.statements.sample(name, tuple(filled))


def _spelling(text: str, node: object) -> str | None:
    """How the text is written as that token, if it is a string or a comment that can hold it."""
    if isinstance(node, Lexical) and tokens.is_free_text(node):
        token = token_text(node, text)
        return token if matches(node, token) else None
    return None
