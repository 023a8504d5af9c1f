"""Lays each difference between the two versions at the door of an edit, and gives each edit its class."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.gate.edits import Edits
from mtgr_conformance.gate.evidence import BECAME_OPEN, SETTLED, Comparison, Evidence
from mtgr_conformance.gate.findings import Change, Class
from mtgr_conformance.generate import Witness, contrast, reader_of, shortest_witness
from mtgr_conformance.generate.witness import witness_of
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.coverage import Coverage
from mtgr_conformance.runner import lowest_problems

CODE = "the reference's code"
ORDER = "the order of the requirements"


class _Blame(NamedTuple):
    subjects: tuple[str, ...]
    by_code: bool


class Classifier:
    def __init__(self, comparison: Comparison, edits: Edits, code_changed: bool) -> None:
        self.comparison = comparison
        self.spec = comparison.suite.spec
        self.edits = edits
        self.code_changed = code_changed
        self.old_spec = None if edits.same_data else comparison.base.under_new_code
        self.references = [comparison.builder.reference, *filter(None, [self.old_spec])]
        self.coverage = cache(Coverage)
        recorded = self.spec.format["no_change"]
        self.excused = {
            it["requirement"]: it["reason"] for it in recorded if edits.changed.get(it["requirement"]) == it["digest"]
        }

    def changes(self, evidence: Iterable[Evidence]) -> Iterator[Change]:
        sole: dict[str, list[Evidence]] = {}
        shared: dict[str, list[Evidence]] = {}
        mends: list[Evidence] = []
        for found in evidence:
            blame = self._blame(found)
            if blame.by_code and not found.promised and self.edits.reworded.isdisjoint(blame.subjects):
                mends.append(found)
            else:
                for subject in blame.subjects:
                    (sole if len(blame.subjects) == 1 else shared).setdefault(subject, []).append(found)
        for subject in {**self.edits.changed, **sole, **shared}:
            own, others = sole.get(subject, []), shared.get(subject, [])
            yield self._change(subject, own, others) if own or others else self._unwitnessed(subject)
        explained = any(self._blame(found).by_code for group in sole.values() for found in group[:1])
        if mends and not (explained and not any(found.kept or found.shown_by for found in mends)):
            yield self._mend(mends)

    def _change(self, subject: str, own: list[Evidence], others: list[Evidence]) -> Change:
        """Records that show several edits at once may hide a break, but make poor witnesses."""
        every = own + others
        breaks = [it for it in own if not it.contrast.widens] or [it for it in others if not it.contrast.widens]
        class_: Class = "breaking" if breaks else "additive"
        linkable = [subject] if subject in self.edits.changed else [subject, *(n for it in every for n in it.covers)]
        return Change(
            subject,
            self._where(subject),
            class_,
            self._witness(breaks or own or others),
            cases=tuple(dict.fromkeys(name for it in every for name in it.shown_by)),
            linkable=tuple(dict.fromkeys(linkable)),
            digest=self.edits.changed.get(subject, ""),
            note="its entry in `no_change` is wrong" if subject in self.excused else "",
        )

    def _unwitnessed(self, subject: str) -> Change:
        class_: Class = "editorial" if subject in self.excused else "unclassified"
        digest, note = self.edits.changed[subject], self.excused.get(subject, "")
        return Change(subject, self._where(subject), class_, digest=digest, note=note)

    def _mend(self, mends: list[Evidence]) -> Change:
        """Only a case can say which version is right: with none, a mend cannot be told from a slip."""
        shown = [found for found in mends if found.kept or found.shown_by]
        cases = tuple(name for found in shown for name in found.shown_by)
        class_: Class = "mended" if shown else "unclassified"
        return Change(CODE, self._where(CODE), class_, self._witness(shown or mends), cases)

    def _witness(self, candidates: list[Evidence]) -> Witness:
        comparison, builder = self.comparison, self.comparison.builder
        best = min(candidates, key=lambda it: (not it.valid, len(builder.own_lines(it.data)), len(it.data)))
        if best.contrast.what in (BECAME_OPEN, SETTLED):
            return witness_of(best.data, best.contrast, builder)
        subjects = self._blame(best).subjects

        def counts(data: bytes) -> bool:
            if not comparison.is_binding(data):
                return False
            found = contrast(comparison.old(data), comparison.new(data))
            return found is not None and self._blame(best._replace(data=data, contrast=found)).subjects == subjects

        return shortest_witness(comparison.old, comparison.new, best.data, builder, counts)

    def _blame(self, found: Evidence) -> _Blame:
        edits = self.edits
        if self._is_by_code(found):
            said = [name for name in found.covers if name in edits.reworded or name in edits.changed]
            return _Blame(tuple(said or found.covers[:1] or [CODE]), by_code=edits.changed.keys().isdisjoint(said))
        edited = [*edits.changed, *sorted(edits.reordered)]
        if len(edited) > 1:
            for involved in self._involved(found):
                if near := [name for name in edited if name in involved]:
                    edited = near
                    break
        # An edit that is said to change nothing is blamed only if no other can be.
        likely = [name for name in edited if name in edits.changed and name not in self.excused]
        return _Blame(tuple(likely or edited or [ORDER]), by_code=False)

    def _is_by_code(self, found: Evidence) -> bool:
        if not self.code_changed or self.edits.same_data:
            return self.code_changed
        if self.old_spec is None:
            return all(self.edits.changed.keys().isdisjoint(involved) for involved in self._involved(found))
        if found.contrast.what in (BECAME_OPEN, SETTLED):
            with suppress(InputError):
                return self.old_spec.open_points(found.data) == self.references[0].open_points(found.data)
            return False
        return contrast(reader_of(self.old_spec)(found.data), self.comparison.new(found.data)) is None

    def _involved(self, found: Evidence) -> Iterator[set[str]]:
        """The requirements that the record bears on, in widening circles around the line that differs."""
        data = found.data
        if found.contrast.what in (BECAME_OPEN, SETTLED):
            for reference in self.references:
                with suppress(InputError):
                    yield set(reference.open_points(data))
        lines, at = data.split(b"\n"), witness_of(data, found.contrast, self.comparison.builder).line
        rest = b"\n".join(lines[: at - 1] + lines[at:])
        on_line: set[str] = set()
        anywhere: set[str] = set()
        for reference in self.references:
            features = self.coverage(reference).features
            used = features(data)
            on_line |= {feature.requirement for feature in used - features(rest)}
            anywhere |= {feature.requirement for feature in used}
            with suppress(InputError):  # Today's code need not suit the base's spec.
                on_line |= _failed(reference, data)
        yield from (on_line, set(found.covers), anywhere)

    def _where(self, subject: str) -> Location:
        if subject in self.spec.requirements:
            return self.spec.requirements[subject].where
        if subject == CODE:
            return Location(self.spec.root / "harness" / "mtgr_conformance" / "reference")
        return self.spec.format.where("retired" if subject in self.edits.changed else "topics")


def _failed(reference: Reference, data: bytes) -> set[str]:
    return {problem.requirement or "" for problem in lowest_problems(reference.validate(data))}
