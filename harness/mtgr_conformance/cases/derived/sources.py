"""What every rule derives from: the spec, the written cases, and the layout of a record."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived.phrases import Json, Piece, fields_of
from mtgr_conformance.cases.derived.records import BodyLine, GameText, Label, games_of, valid_case, without_place
from mtgr_conformance.cases.derived.statements import Sample, Statements
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.grammar import Lexical, Use
from mtgr_conformance.spec.writing import LineWriter, body_line

SCENE = "scene/bare"
"""The written case on which the cases of the grammar stand."""
WHOLE_GAMES = "game"
"""The topic of the example games."""
_ID = re.compile("#[1-9][0-9]*")
_OF_MEANING = ("check.", "replay.", "validate.")


class Sources:
    def __init__(self, spec: Spec, written: Mapping[str, Case]) -> None:
        self.spec = spec
        self.written = written
        self.statements = Statements(spec)
        self.writer = LineWriter(spec)
        self._tag_line = cache(self.writer.tag)
        self.games = cache(self._games)
        self.largest: int = spec.setting("largest")
        self.no_time: str = spec.setting("no_time")
        self.escape_mark: str = spec.setting("escape_mark")
        self.string = next(
            it.node for it in spec.definitions.values() if isinstance(it.node, Lexical) and it.node.value == "string"
        )
        self.indent = " " * spec.setting("indent")
        self._lines: dict[object, BodyLine] = {}
        self._shapes: dict[object, str] = {}
        self._time_at = cache(lambda text: self.time.spelt(text))
        self._brackets = cache(self._brackets_at)
        self.faults = cache(lambda topic: list(self._faults(topic)))
        self._opening = cache(self._lines_down_to)

    @cached_property
    def scene(self) -> GameText:
        game = self.games(SCENE)[0]
        return game._replace(body=[line._replace(in_focus=False) for line in game.body])

    @cached_property
    def gap(self) -> Json:
        """The statement that says that something is missing, with which the scene ends."""
        return without_place(self.scene.body[-1].json)

    @cached_property
    def topics(self) -> dict[str, list[str]]:
        """The IDs of the written cases of each topic."""
        found: dict[str, list[str]] = {}
        for name in sorted(self.written):
            found.setdefault(name.partition("/")[0], []).append(name)
        return found

    @cached_property
    def player_tags(self) -> list[str]:
        return list(self.spec.setting("same_as_one_of"))

    @cached_property
    def free_tags(self) -> list[str]:
        """The required tags that may have any value."""
        bound = {*self.player_tags, *(it.data["tag"] for it in self.spec.having("tag"))}
        return [tag for tag in self.spec.setting("first_tags") if tag not in bound]

    @cached_property
    def result_tag(self) -> str:
        result = self.spec.definitions[self.spec.setting("result_line")].requirement
        return str(self.spec.requirements[result].data["tag"])

    @cached_property
    def extension(self) -> Json:
        name = self.spec.setting("anywhere")[0]
        return {"type": self.spec.statements[name].type, **fields_of(self.statements.plainest(name))}

    @cached_property
    def time(self) -> Piece:
        return self.statements.phrases.forms(Use(self.spec.setting("time")))[0][0]

    def of_meaning(self, topic: str, kind: str) -> list[Case]:
        """The topic's cases of the checks and of replay, or its whole games.

        A warning would keep a record from `write`, and an upstream defect would hide all else in it.
        """
        cases = (self.written[name] for name in self.topics[topic])
        return [
            case
            for case in cases
            if case.kind == kind and case.parses and not case.warnings and not _cites_defect(case)
            if topic == WHOLE_GAMES or any(it.startswith(_OF_MEANING) for it in case.covers[:1])
        ]

    def _faults(self, topic: str) -> Iterator[tuple[Case, GameText, GameText]]:
        """Each such case that fails a check in its only game, with its neighbour's game and its own."""
        for case in self.of_meaning(topic, "invalid"):
            neighbour = self.written.get(case.neighbour or "")
            if neighbour and not _cites_defect(neighbour) and (neighbour.data + case.data).count(b"\n\n") == 2:
                yield case, self.games(neighbour.id)[0], self.games(case.id)[0]

    def label(self, name: str, about: str, covers: Iterable[str]) -> Label:
        """For a case that comes from the first of those requirements."""
        known = [it for it in covers if it in self.spec.requirements]
        return Label(name, about, known, self.spec.requirements[known[0]].where)

    def line(self, time: Piece | None, depth: int, text: str, fields: Json, in_focus: bool = False) -> BodyLine:
        """With no time, it is a line of a variation."""
        start = {"ms": time.value, "depth": depth} if time else {"depth": depth}
        return BodyLine(
            body_line(self.spec, time.text if time else self.no_time, depth, text), start | fields, in_focus
        )

    def written_line(self, time: str, depth: int, fields: Json, in_focus: bool = False) -> BodyLine:
        """Raises UnwritableError if this version of the format has no such line."""
        key = time, depth, repr(fields), in_focus
        if key not in self._lines:
            self._lines[key] = self.line(self._time_at(time), depth, self._statement(fields, key[2]), fields, in_focus)
        return self._lines[key]

    def _statement(self, fields: Json, shown: str) -> str:
        """Writing by the grammar is slow, and most lines differ from an earlier one only in their IDs."""
        ids = _ID.findall(shown)
        shape = (_ID.sub("#", shown), *map(ids.index, ids))
        if shape not in self._shapes:
            text = self.writer.statement(fields).replace("{", "{{").replace("}", "}}")
            self._shapes[shape] = _ID.sub(lambda found: f"{{{ids.index(found[0])}}}", text)
        return self._shapes[shape].format(*ids)

    def tagged(self, game: GameText, tags: Mapping[str, str]) -> GameText:
        """With those tags, in the place of any of the same name."""
        merged, first = {**game.tags, **tags}, self.spec.setting("first_tags")
        names = [*first, *sorted(merged.keys() - set(first))]
        return game._replace(tags=merged, tag_lines=[self._tag_line(name, merged[name]) for name in names])

    def with_every_waiver(self, game: GameText) -> GameText:
        """Unless it has some already."""
        rule = self.spec.holder("waiver_tags").data
        if not game.tags.keys().isdisjoint(rule["waiver_tags"]):
            return game
        return self.tagged(game, {rule["waiver_tags"][0]: " ".join(self.spec.words(rule["defines"]))})

    def variation(self, depth: int, lines: Iterable[BodyLine]) -> list[BodyLine]:
        opener, closer = self._brackets(depth)
        return [opener, *lines, closer]

    def imagining(self, samples: Iterable[Sample], scene: GameText | None = None) -> GameText:
        """The scene with the samples in a variation, where no check applies, so that whatever parses is valid."""
        scene = scene or self.scene
        at = next(at for at, line in enumerate(scene.body) if at and line.json.get("depth") == 0)
        return scene.spliced(at, at, self.variation(0, self._under_parents(samples)))

    def packed(self, label: Label, samples: Sequence[Sample], scene: GameText | None = None) -> Case:
        """A valid case of all the samples, which can be taken apart into one for each."""

        def case(chosen: Sequence[Sample]) -> Label:
            shown = [*label.covers, *(it.statement.requirement for it in chosen)]
            return label._replace(covers=[*shown, *(it.id for it in self.spec.having("brackets"))])

        def parts() -> list[Case]:
            return [valid_case(case([it]), [self.imagining([it], scene)]) for it in samples]

        return valid_case(case(samples), [self.imagining(samples, scene)], parts if samples[1:] else None)

    def _under_parents(self, samples: Iterable[Sample]) -> Iterator[BodyLine]:
        parents: tuple[str, ...] = ()
        for statement, text, fields in samples:
            if parents != (wanted := self.statements.parents(statement.name)):
                parents = wanted
                yield from self._opening(parents)
            yield self.line(None, len(parents) + 1, text, {"type": statement.type, **fields}, True)

    def _brackets_at(self, depth: int) -> list[BodyLine]:
        return [self.line(None, depth, it["write"], {"type": it["type"]}) for it in self.spec.setting("brackets")]

    def _lines_down_to(self, parents: tuple[str, ...]) -> list[BodyLine]:
        samples = (self.statements.sample(name, self.statements.plainest(name)) for name in parents)
        return [
            self.line(None, depth, it.text, {"type": it.statement.type, **it.fields})
            for depth, it in enumerate(samples, 1)
        ]

    def _games(self, case: str) -> list[GameText]:
        return games_of(self.written[case], self.escape_mark, self.string)


def _cites_defect(case: Case) -> bool:
    return any(it.startswith("defect.") for it in case.covers)
