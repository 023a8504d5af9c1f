"""Finds what each changed answer is about, by the grammar that its line matched and by the spec's bindings."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from mtgr_conformance.gate.base import Side
from mtgr_conformance.gate.comparison import SETTLED, Comparison, Evidence
from mtgr_conformance.generate import Reading
from mtgr_conformance.reference.coverage import Coverage
from mtgr_conformance.reference.functions import FUNCTIONS
from mtgr_conformance.runner import line_at
from mtgr_conformance.spec import Spec

ORDER = "the order of the requirements"
LISTED = "game.objects"
"""Stands for which objects a state lists, as if that were a field."""


class Cause(NamedTuple):
    subjects: tuple[str, ...]
    """Several, if the record shows several edits at once."""
    by_code: bool = False
    linkable: frozenset[str] = frozenset()
    """For an edit to the code: the requirements that govern the answer."""
    field: str | None = None
    """The field of the state that differs, if the cause is known only by that."""


class CauseFinder:
    def __init__(self, comparison: Comparison, excused: set[str]) -> None:
        """`excused` are the edits that are said to change no answer."""
        self._comparison = comparison
        self._edits = comparison.edits
        self._excused = excused
        self._specs = [side.reference.spec for side in comparison.sides_at_hand if side.reference]
        self._coverage = cache(Coverage)
        self._setting = cache(self._requirements_setting)

    def causes(self, found: Evidence) -> list[Cause]:
        if found.stage.cause == "code":
            return list(self._in_code(found))
        edits = self._edits
        edited = [*edits.changed, *sorted(edits.restated if found.stage.cause == "data" else ())]
        if found.stage.cause == "either":
            # Only an edit that bears on the very thing that differs may answer for it. The rest is the code's.
            near = self._among(edited, next(self._circles(found)))
            in_state = [cause for cause in self._in_code(found) if cause.field] if near else self._in_code(found)
            unexplained = [it for it in in_state if not it.field or not self._among(edited, {it.field, *it.linkable})]
            return [*([Cause(near)] if near else []), *unexplained]
        circles = self._circles(found) if edited[1:] else ()
        near = next(filter(None, (self._among(edited, circle) for circle in circles)), ())
        return [Cause(near or self._among(edited, set(edited)) or (ORDER,))]

    def _among(self, edited: list[str], circle: set[str]) -> tuple[str, ...]:
        """An edit that is said to change nothing is blamed only if no other can be."""
        edits = self._edits
        circle = circle.union(*(edits.implied.get(name, ()) for name in circle))
        near = [name for name in edited if name in circle]
        return tuple([name for name in near if name in edits.changed and name not in self._excused] or near)

    def _circles(self, found: Evidence) -> Iterator[set[str]]:
        """The requirements and fields that could give this difference: the likeliest, and then more."""
        data, was, now = found.data, found.was, found.now
        old, new = found.stage.old, found.stage.new
        if found.contrast.what == SETTLED:
            sides = self._comparison.sides_at_hand
            yield {name for it in sides if it.reference for name in it.reference.open_points(it.own_record(data))}
        failed = (old.failed(data) if was.problems else set()) | (new.failed(data) if now.problems else set())
        grammar = self._grammar(data)
        if was.document != now.document or now.document is None:
            on_line = self._grammar(data, self._line(found))
            # What only one side has is at stake wherever the record uses it, and so is what applies to a new line.
            one_sided = (grammar | self._bound_to(on_line)) & (old.rules.keys() ^ new.rules.keys())
            yield failed | on_line | one_sided
        elif failed:
            yield failed | self._fields_of(failed)
            yield self._grammar(data, self._line(found))  # A statement's own data says which causes it takes.
        else:
            fields = set(differing_fields(was, now))
            yield fields | (set().union(*map(self._setting, fields)) & self._bound_to(grammar))
        yield self._bound_to(grammar) if was.document and now.document else grammar
        yield grammar

    def _in_code(self, found: Evidence) -> Iterator[Cause]:
        """Each thing that the code answers otherwise is a cause of its own, so that one slip cannot hide another."""
        data, was, now = found.data, found.was, found.now
        if found.contrast.what == SETTLED:
            cases = (case for case in self._comparison.old.written.values() if case.data == data)
            points = sorted(name for case in cases for name in case.covers if name.startswith("open."))
            yield Cause((*points, "an open point")[:1], True, frozenset(points))
            return
        if was.states is not None and now.states is not None:
            for field in differing_fields(was, now):
                yield Cause((field,), True, frozenset(self._setting(field)), field)
            if was.document == now.document:
                return
        on_line = self._grammar(data, self._line(found))
        if was.document and now.document and was.document != now.document:
            member = next((step for step in found.contrast.steps[4:] or found.contrast.steps[2:]), "games")
            yield Cause((f"the document's `{member}`",), True, frozenset(on_line))
            return
        refusing = (found.stage.old, was), (found.stage.new, now)
        failed = [side.failed(data) for side, it in refusing if it.problems and it.first[0][0] == self._line(found)]
        names = sorted((failed[0] ^ failed[1] or failed[0]) if failed[1:] else set().union(*failed))
        linkable = {*names, *(() if was.document and now.document else on_line)}
        yield Cause((*names, "the reference's code")[:1], True, frozenset(linkable))

    def _line(self, found: Evidence) -> int:
        steps, document = found.contrast.steps, found.now.document
        return (line_at(found.data, document, steps) if steps and document else found.contrast.line) or 0

    def _grammar(self, data: bytes, line: int | None = None) -> set[str]:
        """The requirements that the record, or one line of it, matched on either side."""
        return set().union(*(self._matched(side, data, line) for side in self._comparison.sides_at_hand))

    def _matched(self, side: Side, data: bytes, line: int | None) -> set[str]:
        features = self._coverage(side.reference).features(side.own_record(data), None if line is None else [line])
        return {feature.requirement for feature in features}

    def _bound_to(self, grammar: set[str]) -> set[str]:
        """The requirements that apply to these statements or to a whole game, with the fields that they use."""
        names = set()
        for spec in self._specs:
            statements = {name for name, it in spec.statements.items() if it.requirement in grammar}
            names |= {name for name, it in spec.bindings.items() if it.wholes or statements.intersection(it.statements)}
        return names | self._fields_of(names)

    def _fields_of(self, requirements: set[str]) -> set[str]:
        return {field for spec in self._specs for name in requirements for field in fields_used(spec, name)}

    def _requirements_setting(self, field: str) -> set[str]:
        """The steps of replay that use the field, and those that make the state as a whole."""
        return {
            name
            for spec in self._specs
            for name, binding in spec.bindings.items()
            if spec.requirements[name].kind == "replay"
            and (field in (LISTED, *fields_used(spec, name)) or binding.wholes or _uses_any_field(name))
        }


def fields_used(spec: Spec, requirement: str) -> set[str]:
    """The fields of the state that its data, or a function that is bound to it, reads or sets."""
    binding = spec.bindings.get(requirement)
    by_data = {action.field for action in binding.actions} if binding else set()
    return by_data.union(*(bound.state for bound in FUNCTIONS if requirement in bound.requirements))


def _uses_any_field(requirement: str) -> bool:
    """A function that names no field goes by their declarations, as a change of zone does."""
    return any(not bound.state for bound in FUNCTIONS if requirement in bound.requirements)


def differing_fields(was: Reading, now: Reading) -> list[str]:
    old, new = (state_by_field(reading) for reading in (was, now))
    if old.get(LISTED) != new.get(LISTED):  # The objects' own fields cannot then be paired.
        old, new = ({key: it[key] for key in it if not key.startswith("object.")} for it in (old, new))
    return sorted(field for field in old | new if old.get(field) != new.get(field))


def state_by_field(reading: Reading) -> dict[str, list[Any]]:
    """For each field, such as `player.life`: where the record's states have it, and its value there."""
    found: dict[str, list[Any]] = {}
    for game, state in enumerate(reading.states or ()):
        objects = state.get("objects", ())
        holders = [("game", state), *(("player", it) for it in state.get("players", ()))]
        for at, (holder, members) in enumerate([*holders, *(("object", it) for it in objects)]):
            for key in members.keys() - {"players", "objects"}:
                found.setdefault(f"{holder}.{key}", []).append((game, at, members[key]))
        found.setdefault(LISTED, []).append([it.get("id") or it.get("object", {}).get("id") for it in objects])
    return found
