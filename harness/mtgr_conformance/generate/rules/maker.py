"""Turns what a rule plans into a case, once the reference has confirmed the rule's verdict."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.cases import Case, ExpectedWarning, FairAnswer, Golden, Suite
from mtgr_conformance.cases.records import changed_lines, whole_focus
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.generate.builder import builder_for, lines_of
from mtgr_conformance.generate.phrases import slug
from mtgr_conformance.reference import Problem, RecordError, Reference
from mtgr_conformance.runner import is_right_problem
from mtgr_conformance.spec.writing import UnwritableError
from mtgr_conformance.text import shortened, visible


class CaseDraft(NamedTuple):
    """A record and the verdict that a rule gives it."""

    about: str
    covers: Sequence[str]
    data: bytes
    focus: range | None = None
    """By default, the lines that differ from the neighbour, or else the whole record."""
    neighbour: Case | None = None
    fair: Sequence[FairAnswer] = ()
    """Empty for a valid record."""
    parses: bool = True


class CasePlan(NamedTuple):
    """A case's ID, which is quick to work out, and the way to build the case if the suite lacks it."""

    id: str
    build: Callable[[], CaseDraft | None]
    """It gives None only for one of the exceptions that its rule states."""


class RuleError(Exception):
    """A rule cannot build its case."""


class CaseMaker:
    def __init__(self, suite: Suite) -> None:
        self.suite = suite
        self.spec = suite.spec
        self.reference = Reference(suite.spec)
        self.builder = builder_for(suite, self.reference)
        self.made: dict[str, tuple[Case, Golden | None]] = {}

    def lacks(self, case_id: str) -> bool:
        return not (case_id in self.suite.files.ids or case_id in self.suite.retired or case_id in self.made)

    def make_if_missing(self, plan: CasePlan) -> None:
        if not self.lacks(plan.id):
            return
        try:
            if draft := plan.build():
                self.made[plan.id] = self._confirmed(plan.id, draft)
        except (RuleError, RecordError, UnwritableError) as error:
            cause = (
                f"the grammar has no line for {shortened(str(error))}" if isinstance(error, UnwritableError) else error
            )
            raise InputError(f"cannot generate `{plan.id}` for format {self.spec.version}: {cause}") from None

    def neighbour(self, plan: CasePlan) -> Case:
        """The valid case that an invalid one edits. If that case has ended, this version gets one under a new ID."""
        for case_id in (plan.id, f"{plan.id}-since-{slug(self.spec.version)}"):
            self.make_if_missing(plan._replace(id=case_id))
            if case := self.made[case_id][0] if case_id in self.made else self.suite.find(case_id):
                return case
        raise RuleError(f"it is an edit of `{plan.id}`, which does not hold in this version")

    def _may_cover(self, requirement: str) -> bool:
        """A generated record is a fragment, so it shows no rule for writers that is about whole games."""
        return requirement in self.spec.requirements and not self.spec.requirements[requirement].data.get("whole_games")

    def _confirmed(self, case_id: str, draft: CaseDraft) -> tuple[Case, Golden | None]:
        reference, data = self.reference, draft.data
        lint = reference.lint(data)
        if open_points := reference.open_points(data):
            raise RuleError(f"its record touches {open_points[0]}")
        agrees = is_right_problem(lint.problems, draft.fair) if draft.fair else not lint.problems
        if not agrees or draft.parses == bool(reference.parser.read(data).problems):
            verdict = " or ".join(map(str, draft.fair)) or "valid"
            raise RuleError(f"its rule says {verdict}, but the reference {_describe(lint.problems, data)}")
        defects = [note.requirement for note in lint.touches]
        covers = tuple(filter(self._may_cover, dict.fromkeys([*draft.covers, *defects])))
        edited = draft.neighbour and changed_lines(draft.neighbour.data, data)[1]
        case = Case(
            id=case_id,
            kind="invalid" if draft.fair else "valid",
            about=draft.about,
            covers=covers,
            decisions=(),
            data=data,
            focus=draft.focus or edited or whole_focus(data),
            neighbour=draft.neighbour.id if draft.neighbour else None,
            parses=draft.parses,
            fair=tuple(dict.fromkeys(draft.fair)),
            warnings=tuple(ExpectedWarning(note.line, note.requirement) for note in lint.warnings if not draft.fair),
            where=Location(Path()),
            golden_path=Path(),
            derived=True,
        )
        return case, None if draft.fair else Golden(reference.parse(data), reference.replay(data))


def _describe(problems: list[Problem], data: bytes) -> str:
    if not problems:
        return "finds no problem"
    first = problems[0]
    text = shortened(visible("".join(lines_of(data)[(first.line or 0) - 1 : first.line]).strip()))
    return f"finds check {first.check} at line {first.line}, `{text}`: {first.message}"
