"""A short record for each derivation of the grammar, in which to search for a difference between two readers."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from mtgr_conformance.generate.builder import RecordBuilder, as_record
from mtgr_conformance.generate.grammar import Grammar, Site, cause_kind
from mtgr_conformance.generate.phrases import LONG_LIST, Phrase, joined, text_of
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.grammar import Lexical, Node, Use, walk

_SMALL_VOCABULARY = 5


def derivations(
    builder: RecordBuilder, spec: Spec | None = None, about: Collection[str] | None = None
) -> Iterator[bytes]:
    """The grammar is that of `spec`, or else the builder's. `about` limits them to what uses those requirements."""
    return _Derivations(builder, spec or builder.spec, about).records()


class _Derivations:
    def __init__(self, builder: RecordBuilder, spec: Spec, about: Collection[str] | None) -> None:
        self.builder = builder
        self.spec = spec
        self.about = about
        self.grammar = builder.grammar if spec is builder.spec else Grammar(spec)
        self.exhausted: set[Node | str] = set()
        """The tokens and the endings that have already appeared in all their forms."""

    def records(self) -> Iterator[bytes]:
        yield self.builder.data
        spec, about = self.spec, self.about or ()
        nesting_matters = any(spec.requirements[name].kind == "nest" for name in about if name in spec.requirements)
        for name in sorted(filter(self._parents, spec.statements), key=self._unsuitability):
            statement = spec.statements[name]
            ending_matters = self._has_new_ending(name) and self._matters(Use(str(statement.ending)))
            if ending_matters or statement.requirement in about or self._matters(statement.syntax):
                yield from chain(self._under_each_parent(name), self._own_forms(name), self._endings(name))
            elif nesting_matters:
                yield from self._under_each_parent(name)
        yield from self._tags()
        yield from self._times()

    def _unsuitability(self, name: str) -> tuple[bool, bool]:
        """Only the first statement to use a token or an ending gets all its forms, so it should be valid with them."""
        fails_a_check = bool(self.builder.reference.validate(next(self._under_each_parent(name))))
        return self.spec.statements[name].cause != "required", fails_a_check

    def _under_each_parent(self, name: str) -> Iterator[bytes]:
        text = self._text(name, self.grammar.plainest(name) + self.grammar.needed_cause(name))
        for parent in self._parents(name):
            yield self.builder.with_statement(parent, text)
            yield self.builder.in_variation(parent, text)

    def _own_forms(self, name: str) -> Iterator[bytes]:
        """A line that parses but fails a check goes in a variation, where it is valid."""
        builder, grammar = self.builder, self.grammar
        lists = (phrase for phrase in grammar.lists(name) if not any(LONG_LIST - 1 in token.path for token in phrase))
        phrases = [*grammar.pairs(name, grammar.own_parts(name)), *lists, *self._respelt(grammar.sites(name))]
        parent, cause = self._parents(name)[0], grammar.needed_cause(name)
        for text in dict.fromkeys(self._text(name, phrase + cause) for phrase in phrases):
            data = builder.with_statement(parent, text)
            problems = builder.reference.validate(data)
            if not problems or builder.reference.parser.read(data).problems:
                yield data
            if problems:
                yield builder.in_variation(parent, text)

    def _endings(self, name: str) -> Iterator[bytes]:
        """No ending, each kind of cause, and the longest. The first statement with this ending gets all its forms."""
        grammar, plainest = self.grammar, self.grammar.plainest(name)
        parts = grammar.ending_parts(name, allowed_only=False)
        endings = [(), *grammar.causes(name, allowed_only=False), joined(max(part, key=len) for part in parts)]
        if self._has_new_ending(name):
            self.exhausted.add(str(self.spec.statements[name].ending))
            cause = grammar.needed_cause(name)
            forms = [form if cause_kind(form) else cause + form for form in grammar.pairs(name, parts)]
            repeated = (form + form[-2:] for form in forms)  # For example, `$2 $2`.
            endings += [*forms, *repeated, *self._respelt(grammar.sites_in(name, forms))]
        for text in dict.fromkeys(self._text(name, plainest + ending) for ending in endings):
            yield self.builder.with_statement(self._parents(name)[0], text)

    def _has_new_ending(self, name: str) -> bool:
        ending = self.spec.statements[name].ending
        return ending is not None and ending not in self.exhausted

    def _respelt(self, sites: Iterable[Site]) -> Iterator[Phrase]:
        """A token gets all its texts at its first site. Later sites get enough to tell it from a similar token."""
        for site in sites:
            node, texts = site.token.node, self.grammar.edge_texts(site.token)
            if node in self.exhausted and len(texts) > _SMALL_VOCABULARY:
                texts = [min(texts, key=len), texts[-1]] if isinstance(node, Lexical) else []
            self.exhausted.add(node)
            yield from map(site.holding, texts)

    def _tags(self) -> Iterator[bytes]:
        if self._matters(Use("TAG")):
            yield from map(self.builder.with_tag, self._texts_of("TAG"))
        for rule in self.spec.having("defines"):
            if self.about is None or rule.id in self.about:
                for tag in filter(None, rule.data.get("waiver_tags") or [rule.data.get("tag")]):
                    for value in self._texts_of(rule.data["defines"]):
                        yield self.builder.with_tag(self.builder.writer.tag(tag, value))

    def _times(self) -> Iterator[bytes]:
        *before, last, result = self.builder.lines
        if self._matters(Use(self.spec.setting("time"))):
            for time in self._texts_of(self.spec.setting("time")):
                yield as_record([*before, f"{time} {last.partition(' ')[2]}", result])

    def _texts_of(self, definition: str) -> Iterator[str]:
        for form in self.grammar.deriver.forms(Use(definition)):
            yield text_of(form)
            for position, token in enumerate(form):
                yield from (text_of(Site("", form, position).holding(text)) for text in self.grammar.edge_texts(token))

    def _text(self, name: str, phrase: Phrase) -> str:
        return self.builder.scene_text(name, phrase, self.spec)

    def _parents(self, name: str) -> list[str]:
        return self.builder.parents(name, self.spec)

    def _matters(self, tree: Node) -> bool:
        """Whether the tree uses a definition that one of the requirements in `about` gives."""
        used = (self.spec.definitions[node.name] for node in walk(tree) if isinstance(node, Use))
        return self.about is None or any(
            definition.requirement in self.about or self._matters(definition.node) for definition in used
        )
