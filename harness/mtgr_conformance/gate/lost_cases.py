"""The binding cases that have ended or ask less than they did, and the rule that a decision must name them."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from mtgr_conformance.errors import Location
from mtgr_conformance.gate.comparison import Comparison
from mtgr_conformance.gate.findings import Change, Fault, LostCase
from mtgr_conformance.gate.history import NewItem
from mtgr_conformance.gate.side import CaseFacts
from mtgr_conformance.text import counted


def lost_cases(
    comparison: Comparison, changes: list[Change], items: list[NewItem], is_next_version: bool
) -> Iterator[LostCase]:
    """`is_next_version` says that the old side is the version before, and not the base."""
    old_cases, new_cases, files = comparison.old.cases, comparison.new.cases, comparison.suite.files
    changed = {name for change in changes if change.class_ in ("additive", "breaking") for name in change.subjects}
    differing = {difference.data for difference in comparison.differences}
    ours = (new.item for new in items if new.decision.by == "suite" and new.decision.status == "accepted")
    named = {name: item.id for item in ours for name in item.weakens}

    def is_outdated(case: CaseFacts | None) -> bool:
        """Whether the new spec reads it differently, or the case that it is made from."""
        return case is not None and (case.data in differing or is_outdated(old_cases.get(case.neighbour or "")))

    for old in (case for case in old_cases.values() if case.binding):
        new = new_cases.get(old.id)
        if new is None:
            how = _why_it_ends(old, comparison) if is_next_version else "is gone"
        elif is_next_version or (is_outdated(old) and new.expected == old.expected):
            continue  # Only its spelling follows the format.
        elif not (how := _how_it_asks_less(old, new)):
            continue
        is_about_the_change = is_outdated(old) and not changed.isdisjoint(_own_subjects(old, comparison))
        is_weakened = not is_about_the_change or (new is not None and _has_more_answers(old, new))
        if new is None or is_weakened:
            where = files.entry(old.id).data.where("id") if old.id in files.ids else Location(files.folder)
            made_from = old.neighbour if new is None and old.neighbour not in new_cases else None
            yield LostCase(old.id, comparison.spec.version, how, where, made_from, is_weakened, _item(old, named))


def _own_subjects(case: CaseFacts, comparison: Comparison) -> set[str]:
    """A valid case may show dozens of things, so only the chief one counts. An invalid case is about its fault."""
    if case.kind == "valid":
        return set(case.covers[:1])
    return set(case.covers).union(*(comparison.old.matched(case.data, line) for line, _ in case.fair if line))


def _why_it_ends(case: CaseFacts, comparison: Comparison) -> str:
    if case.neighbour and case.neighbour not in comparison.new.cases:
        return f"ends with {case.neighbour}"
    reason = comparison.suite.carried[comparison.spec.version].ended.get(case.id)
    return f"ends: {reason}" if reason else "ends by its `until`"


def _how_it_asks_less(old: CaseFacts, new: CaseFacts) -> str:
    """We cannot tell whether another record tests as much, so any change to the record counts."""
    if not new.binding:
        return "is now open"
    if new.kind != old.kind:
        return f"is now {new.kind}"
    if dropped := [op for op in old.ops if op not in new.ops]:
        return f"no longer goes to {' or '.join(dropped)}"
    if new.data != old.data:
        return "has another record"
    if any(answer not in old.fair and answer._replace(line=None) not in old.fair for answer in new.fair):
        return f"now accepts {' or '.join(sorted(map(str, new.fair)))}"
    return ""


def _has_more_answers(old: CaseFacts, new: CaseFacts) -> bool:
    """No change to the format explains that."""
    was_any, is_any = (sum(answer.line is None for answer in case.fair) for case in (old, new))
    return old.kind == new.kind and (is_any, len(new.fair)) > (was_any, len(old.fair))


def _item(case: CaseFacts, named: dict[str, str]) -> str | None:
    """A glob names only generated cases, so that each written case is given up by name."""
    by_glob = (item for glob, item in named.items() if case.derived and fnmatchcase(case.id, glob))
    return named.get(case.id) or next(by_glob, None)


def weakening_faults(lost: list[LostCase]) -> Iterator[Fault]:
    undecided = {case.id: case for case in lost if case.is_weakened and not case.item}
    if undecided:
        cause = f"weakening {counted(len(undecided), 'case')} needs an accepted decision of this project"
        remedy = f"weakens: [{', '.join(undecided)}]"
        yield Fault(next(iter(undecided.values())).where, f"{cause}, with a new item that names each", remedy)
