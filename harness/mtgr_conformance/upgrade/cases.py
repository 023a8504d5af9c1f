"""Works out how the cases follow the format into its next version."""

from collections.abc import Callable, Iterable, Iterator

from mtgr_conformance.cases import Case, Suite
from mtgr_conformance.cases.carried import Carried
from mtgr_conformance.cases.load import Cases
from mtgr_conformance.cases.records import changed_lines, common_start
from mtgr_conformance.reference import Reference
from mtgr_conformance.upgrade.step import LineChange, VersionStep, statement_of


def carry_cases(old: Suite, new: Suite, verdict_faults: Callable[[Case], Iterable[str]]) -> Carried:
    """What cases/carried/ should hold for the new suite's version, whatever it holds now.

    `verdict_faults` says how a case fails to hold in the new version. Such a case ends.
    """
    step, parser = VersionStep(old.spec, new.spec), Reference(old.spec).parser
    spellings: dict[str, str] = {}
    ended: dict[str, str] = {}

    def note(case: Case, changes: Iterable[LineChange]) -> None:
        for change in changes:
            if change.new is None:
                ended.setdefault(case.id, f"line {change.number}: {change.reason}")
            else:
                spellings.setdefault(change.old, change.new)

    unparsed: dict[Case, list[int]] = {}
    for case in old.cases.values():
        record = parser.read(case.data)
        note(case, (change for game in record.games for change in step.changes(game)))
        unparsed[case] = [number for game in record.games for number in game.problems]
    # A faulty line follows the line that it replaces, so this waits until every valid line has its new spelling.
    for case, numbers in unparsed.items():
        note(case, _faulty_line_changes(case, numbers, old.find(case.neighbour or ""), step, spellings))

    carried = {**new.carried, new.spec.version: Carried(spellings, {})}
    cases = Cases(new.files, new.spec, new.scenes, carried)

    def ends(case_id: str | None) -> bool:
        return case_id is not None and (case_id in ended or ends(old.cases[case_id].neighbour))

    for case in (cases[case_id] for case_id in old.cases if case_id in cases):
        if case.id not in ended and (faults := "; ".join(verdict_faults(case))):
            ended[case.id] = faults
    own_endings = (case_id for case_id in ended if case_id in cases and not ends(old.cases[case_id].neighbour))
    return Carried(spellings, {case_id: ended[case_id] for case_id in own_endings})


def _faulty_line_changes(
    case: Case, numbers: list[int], neighbour: Case | None, step: VersionStep, spellings: dict[str, str]
) -> Iterator[LineChange]:
    """Lines that do not parse get the renamed keywords, and the change made to the valid line that they replace."""
    lines = _statements(case)
    replaced = changed_lines(neighbour.data, case.data)[0] if neighbour and numbers else range(0)
    for number in numbers:
        faulty = lines[number - 1] if number <= len(lines) else ""
        carried: str | None = step.rename_keywords(faulty)
        if neighbour and number in replaced and faulty not in spellings:
            valid = _statements(neighbour)[number - 1]
            if valid in spellings:
                carried = _merge(step.rename_keywords(valid), spellings[valid], step.rename_keywords(faulty))
        if carried != faulty:
            yield LineChange(number, faulty, carried, f"its edit is to text that changes in {step.new.version}")


def _statements(case: Case) -> list[str]:
    return [statement_of(line) for line in case.data.decode(errors="surrogateescape").split("\n")]


def _merge(base: str, one: str, other: str) -> str | None:
    """The base with the changes that made both other texts of it, or None if those changes meet."""
    if base in (one, other):
        return other if base == one else one
    (start, end, text), (later_start, later_end, later_text) = sorted([_edit(base, one), _edit(base, other)])
    if end >= later_start:
        return None
    return base[:start] + text + base[end:later_start] + later_text + base[later_end:]


def _edit(old: str, new: str) -> tuple[int, int, str]:
    """The span of the old text that differs, and what replaces it."""
    head = common_start(old, new)
    tail = common_start(old[head:][::-1], new[head:][::-1])
    return head, len(old) - tail, new[head : len(new) - tail]
