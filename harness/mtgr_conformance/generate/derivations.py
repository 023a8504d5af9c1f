"""A record for each derivation of the grammar, each one line beyond a scene."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import chain, combinations

from mtgr_conformance.cases.derived import tokens
from mtgr_conformance.cases.derived.phrases import Phrase, Piece, joined, replaced, text_of, varied
from mtgr_conformance.cases.derived.statements import Statements
from mtgr_conformance.generate.builder import RecordBuilder, as_record
from mtgr_conformance.spec import Spec, Statement
from mtgr_conformance.spec.grammar import Lexical, Node, SomeInOrder, Use, Words, walk
from mtgr_conformance.spec.writing import matches, token_text

_FEW = 5


def derivations(
    builder: RecordBuilder, spec: Spec | None = None, about: Collection[str] | None = None
) -> Iterator[bytes]:
    """By the builder's grammar or that of `spec`: all of them, or those for what uses a requirement in `about`."""
    return _Derivations(builder, spec or builder.spec, about).records()


@lru_cache(256)
def token_texts(node: Node, largest: int) -> list[str]:
    """Each word of a vocabulary, or the texts at a pattern's boundaries and those that trip hand-written code."""
    match node:
        case Words(words):
            return list(words)
        case SomeInOrder(words):
            return [*words, *map(" ".join, combinations(words, 2)), " ".join(words)]
        case Lexical():
            awkward = [token_text(node, it) for it in tokens.AWKWARD_TEXTS.values() if tokens.is_free_text(node)]
            negative = [f"-{number}" for number in tokens.edges(largest) if node.value == "integer"]
            texts = dict.fromkeys([*tokens.extremes(node, largest), *negative, *awkward])
            return [text for text in texts if has_value(node, text)]
    return []


def has_value(token: Lexical, text: str) -> bool:
    """Whether it matches and has a value. An edited pattern may match an escape or a number that means nothing."""
    if not matches(token, text):
        return False
    try:
        tokens.value_of(token, text)
    except (ValueError, KeyError):
        return False
    return True


class _Derivations:
    def __init__(self, builder: RecordBuilder, spec: Spec, about: Collection[str] | None) -> None:
        self.builder = builder
        self.spec = spec
        self.about = about
        self.statements = builder.statements if spec is builder.spec else Statements(spec)
        self.largest: int = builder.spec.setting("largest")
        self.shown: set[Node | str] = set()
        """The tokens and the endings that some statement has had in all their forms."""

    def records(self) -> Iterator[bytes]:
        yield self.builder.data
        rules = [self.spec.requirements[name] for name in self.about or () if name in self.spec.requirements]
        placed = [it for it in self.spec.statements.values() if self._parents(it)]
        # A token is shown in full only once, so that had best be in a statement that can be valid.
        for it in sorted(placed, key=lambda it: (it.cause != "required", not self._is_plainly_valid(it))):
            by_ending = it.ending and it.ending not in self.shown and self._uses(Use(it.ending))
            if by_ending or it.requirement in (self.about or ()) or self._uses(it.syntax):
                yield from self._of_statement(it)
            elif any(rule.kind == "nest" for rule in rules):
                yield from self._under_each_parent(it)
        yield from self._tags()
        yield from self._times()

    def _under_each_parent(self, statement: Statement) -> Iterator[bytes]:
        text = self._text(statement, self.statements.plainest(statement.name) + self._needed_ending(statement))
        for parent in self._parents(statement):
            yield self.builder.with_statement(parent, text)
            yield self.builder.in_variation(parent, text)

    def _of_statement(self, statement: Statement) -> Iterator[bytes]:
        """Each of its own phrases with the ending that it needs, then its plainest with other endings."""
        yield from self._under_each_parent(statement)
        parent, needed = self._parents(statement)[0], self._needed_ending(statement)
        texts = (self._text(statement, phrase + needed) for phrase in self._phrases(statement.name))
        for text in dict.fromkeys(texts):
            data = self.builder.with_statement(parent, text)
            problems = self.builder.reference.validate(data)
            if not problems or self.builder.reference.parser.read(data).problems:
                yield data
            if problems:
                yield self.builder.in_variation(parent, text)
        plainest = self.statements.plainest(statement.name)
        for text in dict.fromkeys(self._text(statement, plainest + it) for it in self._endings(statement, needed)):
            yield self.builder.with_statement(parent, text)

    def _phrases(self, name: str) -> Iterator[Phrase]:
        """Each part varied alone, each two together, which shows their order, all at once, and each token's texts."""
        statements, parts = self.statements, self.statements.own_parts(name)
        clauses = [part[:2] if not part[0] else part[:1] for part in parts]
        fullest = joined(max(part, key=len) for part in parts)
        yield from statements.sound(name, chain(varied(parts, 1), varied(clauses, 2), [fullest]))
        yield from (phrase for phrase in statements.lists(name) if len(phrase) < len(fullest) * 3)
        for site in statements.sites(name):
            yield from self._respelt(site.phrase, site.phrase.index(site.piece))

    def _endings(self, statement: Statement, needed: Phrase) -> Iterator[Phrase]:
        """None, and one for each kind of cause. The first statement that has this ending gets all its forms."""
        parts = self.statements.ending_parts(statement.name, True)
        yield from ((), *self._by_cause(parts).values(), joined(max(part, key=len) for part in parts))
        if statement.ending and statement.ending not in self.shown:
            self.shown.add(statement.ending)
            for phrase in chain(varied(parts, 1), varied([part[:2] for part in parts], 2)):
                start = () if _cause_kind(phrase) else needed
                yield from (start + phrase, start + joined([phrase, phrase[-2:]]))
                for at in (at for at, piece in enumerate(phrase) if piece.node not in self.shown):
                    yield from (start + it for it in self._respelt(phrase, at))

    def _needed_ending(self, statement: Statement) -> Phrase:
        causes = self._by_cause(self.statements.ending_parts(statement.name)).values()
        return min(causes, key=lambda it: len(text_of(it)), default=()) if statement.cause == "required" else ()

    def _by_cause(self, parts: list[list[Phrase]]) -> dict[str, Phrase]:
        return {kind: form for part in parts for form in reversed(part) if (kind := _cause_kind(form))}

    def _respelt(self, phrase: Phrase, at: int) -> Iterator[Phrase]:
        return (replaced(phrase, at, phrase[at].spelt(text)) for text in self._texts(phrase[at]))

    def _texts(self, piece: Piece) -> list[str]:
        """All of them where the token is first met. Elsewhere, a few that tell it from a token much like it."""
        texts = token_texts(piece.node, self.largest)
        if piece.node not in self.shown or len(texts) <= _FEW:
            self.shown.add(piece.node)
            return texts
        return [tokens.shortest(piece.node.pattern), texts[-1]] if isinstance(piece.node, Lexical) else []

    def _is_plainly_valid(self, statement: Statement) -> bool:
        return not self.builder.reference.validate(next(self._under_each_parent(statement)))

    def _tags(self) -> Iterator[bytes]:
        if self._uses(Use("TAG")):
            yield from map(self.builder.with_tag, self._texts_of("TAG"))
        for rule in self.spec.having("defines"):
            if self.about is None or rule.id in self.about:
                for tag in filter(None, rule.data.get("waiver_tags") or [rule.data.get("tag")]):
                    for value in self._texts_of(rule.data["defines"]):
                        yield self.builder.with_tag(self.builder.writer.tag(tag, value))

    def _times(self) -> Iterator[bytes]:
        *before, last, result = self.builder.lines
        for time in self._texts_of(self.spec.setting("time")) if self._uses(Use(self.spec.setting("time"))) else ():
            yield as_record([*before, f"{time} {last.partition(' ')[2]}", result])

    def _texts_of(self, definition: str) -> Iterator[str]:
        for form in self.statements.phrases.forms(Use(definition)):
            yield text_of(form)
            for at, piece in enumerate(form):
                yield from (
                    text_of(replaced(form, at, piece.spelt(it))) for it in token_texts(piece.node, self.largest)
                )

    def _text(self, statement: Statement, phrase: Phrase) -> str:
        return self.builder.scene_text(self.spec, statement.name, phrase)

    def _parents(self, statement: Statement) -> list[str]:
        return self.builder.parents(statement.name, self.spec)

    def _uses(self, tree: Node) -> bool:
        used = (self.spec.definitions[node.name] for node in walk(tree) if isinstance(node, Use))
        return self.about is None or any(it.requirement in self.about or self._uses(it.node) for it in used)


def _cause_kind(phrase: Phrase) -> str:
    return next((str(piece.path[1]) for piece in phrase if piece.path[:1] == ("cause",) and piece.path[1:]), "")
