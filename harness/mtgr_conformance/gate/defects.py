"""The rule for cases that touch a defect of the standard's own parser, which may fail them through no other fault."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from mtgr_conformance.cases.case import Case
from mtgr_conformance.spec import Spec


def defect_faults(
    spec: Spec, cases: Sequence[Case], touched: Mapping[str, Collection[str]]
) -> Iterator[tuple[Case, str]]:
    """A binding case cites just the defects that it touches, and what else it shows needs a case that touches none.

    `touched` gives, by a case's ID, the IDs of the requirements that its record touches.
    """
    defects = {name for name, requirement in spec.requirements.items() if requirement.kind == "defect"}
    binding = {case: defects.intersection(touched.get(case.id, ())) for case in cases if case.binding}
    shown = {(case.kind, subject) for case, found in binding.items() if not found for subject in _subjects(case)}
    for case, found in binding.items():
        cited = defects.intersection(case.covers)
        for name in sorted(found - cited):
            yield case, f"it touches {name}, so it must name that in `covers`"
        for name in sorted(cited - found):
            yield case, f"it covers {name}, which it does not touch"
        for subject in _subjects(case) if found else ():
            if subject not in defects and (case.kind, subject) not in shown:
                yield case, f"{subject} rests on {case.kind} cases that touch a defect; add one that touches none"


def _subjects(case: Case) -> tuple[str, ...]:
    return (*case.covers, *case.decisions)
