"""Gives each change between two sides its class, and a shortest witness."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from mtgr_conformance.errors import Location
from mtgr_conformance.gate.causes import Cause, CauseFinder, fields_used
from mtgr_conformance.gate.comparison import SETTLED, Comparison, Evidence
from mtgr_conformance.gate.findings import Class, FormatChange
from mtgr_conformance.gate.rules import is_field
from mtgr_conformance.generate import Reader, Reading, Witness, contrast, shortest_witness
from mtgr_conformance.generate.witness import witness_of

_Shown = list[tuple[Evidence, Cause]]


class Classifier:
    def __init__(self, comparison: Comparison) -> None:
        self._comparison = comparison
        self._spec = comparison.suite.spec
        self._edits = comparison.edits
        entries = self._spec.format["no_change"]
        current = (it for it in entries if self._edits.changed.get(it["requirement"]) == it["digest"])
        self._excuses = {it["requirement"]: it["reason"] for it in current}
        self._finder = CauseFinder(comparison, set(self._excuses))

    def changes(self) -> Iterator[FormatChange]:
        by_data: dict[str, _Shown] = {name: [] for name in self._edits.changed}
        by_code: dict[str, _Shown] = {}
        for found in self._comparison.evidence():
            for cause in self._finder.causes(found):
                for subject in cause.subjects:
                    (by_code if cause.by_code else by_data).setdefault(subject, []).append((found, cause))
        for subject, shown in by_data.items():
            yield self._change(subject, shown) if shown else self._unwitnessed(subject)
        for subject, shown in by_code.items():
            change = self._change(subject, shown)
            is_reworded = not self._edits.reworded.isdisjoint(change.linkable)
            yield change if is_reworded or any(found.promised for found, _ in shown) else _as_mend(change, shown)

    def _change(self, subject: str, shown: _Shown) -> FormatChange:
        """Records that show several edits at once may hide a break, but make poor witnesses."""
        own = [(found, cause) for found, cause in shown if len(cause.subjects) == 1]
        own_breaks, breaks = ([it for it in group if not it[0].contrast.widens] for group in (own, shown))
        by_code = shown[0][1].by_code
        linkable = set().union(*(cause.linkable for _, cause in shown)) if by_code else self._linkable(subject)
        return FormatChange(
            subject,
            self._spec.version,
            self._where(subject),
            "breaking" if breaks else "additive",
            self._witness(own_breaks or breaks or own or shown),
            cases=tuple(dict.fromkeys(name for found, _ in shown for name in found.shown_by)),
            linkable=tuple(sorted(linkable)),
            records=frozenset(found.data for found, _ in shown),
            by_code=by_code,
            digest="" if by_code else self._edits.changed.get(subject, ""),
            note="its entry in `no_change` is wrong" if subject in self._excuses and not by_code else "",
        )

    def _unwitnessed(self, subject: str) -> FormatChange:
        return FormatChange(
            subject,
            self._spec.version,
            self._where(subject),
            "editorial" if subject in self._excuses else "unclassified",
            linkable=tuple(sorted(self._linkable(subject))),
            digest=self._edits.changed[subject],
            note=self._excuses.get(subject, ""),
        )

    def _linkable(self, subject: str) -> set[str]:
        """A decision links requirements. For a field, those are the ones that use it or show it in a keyframe."""
        if not is_field(subject):
            known = self._comparison.old.rules.keys() | self._spec.requirements.keys()
            return {subject} if subject in known else set(self._spec.requirements)
        specs = [side.suite.spec for side in self._comparison.sides_at_hand if side.suite]
        users = {name for spec in specs for name in spec.bindings if subject in fields_used(spec, name)}
        wholes = {name for name, it in self._spec.bindings.items() if it.wholes and name.startswith("replay.")}
        return users | wholes | {name for name, fields in self._edits.implied.items() if subject in fields}

    def _witness(self, candidates: _Shown) -> Witness:
        builder = self._comparison.builder

        def plainness(candidate: tuple[Evidence, Cause]) -> tuple[bool, int, int]:
            found = candidate[0]
            is_valid = found.was.states is not None or found.now.states is not None
            return not is_valid, len(builder.own_lines(found.data)), len(found.data)

        best, cause = min(candidates, key=plainness)
        if best.contrast.what == SETTLED:
            return witness_of(best.data, best.contrast, builder)
        old, new = (lru_cache(2)(side.read) for side in best.stage[:2])

        def counts(data: bytes) -> bool:
            found = contrast(was := old(data), now := new(data))
            if not found or not self._comparison.is_binding(data):
                return False
            causes = self._finder.causes(Evidence(data, best.stage, was, now, found))
            return any(it.subjects == cause.subjects for it in causes)

        narrowed = _narrowed_to(cause.field)
        return shortest_witness(narrowed(old), narrowed(new), best.data, builder, counts)

    def _where(self, subject: str) -> Location:
        if holder := self._spec.requirements.get(subject) or self._spec.state.get(subject):
            return holder.where
        if subject in self._edits.changed:
            return self._spec.format.where("retired" if subject not in self._spec.elsewhere else "versions")
        return Location(self._spec.root / "harness" / "mtgr_conformance" / "reference")


def _as_mend(change: FormatChange, shown: _Shown) -> FormatChange:
    """Only a case can say which answer is right: with none, a mend cannot be told from a slip."""
    class_: Class = "mended" if any(found.kept or found.shown_by for found, _ in shown) else "unclassified"
    return change._replace(class_=class_)


def _narrowed_to(field: str | None) -> Callable[[Reader], Reader]:
    """Makes a reader give only one field of the state, so that a witness shows that field and no other."""
    holder, _, name = (field or "").partition(".")

    def kept(members: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in members.items() if key == name}

    def narrow(reading: Reading) -> Reading:
        if field is None or reading.states is None:
            return reading
        if holder == "game":
            return Reading({}, (), [kept(state) for state in reading.states])
        return Reading({}, (), [{f"{holder}s": list(map(kept, it.get(f"{holder}s", ())))} for it in reading.states])

    return lambda read: lambda data: narrow(read(data))
