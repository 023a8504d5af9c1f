"""Cases from the written cases of the checks and of replay: their keyframe twins, and their games changed."""

from collections.abc import Iterator
from functools import partial

from mtgr_conformance.cases import Case, FairAnswer
from mtgr_conformance.generate.builder import as_record, lines_of
from mtgr_conformance.generate.changes import CHANGES, changed
from mtgr_conformance.generate.games import GameBuilder
from mtgr_conformance.generate.rules.maker import CaseDraft, CaseMaker, CasePlan
from mtgr_conformance.spec.model import SHOWN_BY_CASES
from mtgr_conformance.spec.yamlfile import JSON_LINES

_REPLAY, _TWIN = "replay-", "validate-"
_WHOLE_GAMES = "game"
TYPE_CHECKS = ("check.types-missing", "check.pt-missing", "check.pt-needless")
"""A state may break these, by a line that they do not apply to. No keyframe can then show that state."""


def game_plans(maker: CaseMaker) -> Iterator[CasePlan]:
    cases = maker.suite.cases
    topics: dict[str, list[Case]] = {}
    written = sorted(case_id for case_id, path in maker.suite.files.ids.items() if path.suffix != JSON_LINES)
    for case in (cases[case_id] for case_id in written if case_id in cases):
        if case.warnings:  # A warning would keep the new record from `write`.
            continue
        if case.kind == "valid" and case.id.startswith(_REPLAY) and _has_one_game(case):
            yield CasePlan(_TWIN + case.id.removeprefix(_REPLAY), partial(_twin, maker, case))
        if not _is_about_meaning(case):
            continue
        if case.kind == "valid":
            topics.setdefault(case.topic, []).append(case)
        elif case.kind == "invalid" and case.neighbour and _has_one_game(case):
            neighbour = cases[case.neighbour]
            if _has_one_game(neighbour) and not _cites_defect(neighbour):
                yield CasePlan(f"derived-changed-{case.id}", partial(_changed_fault, maker, case, neighbour))
    for topic, valid in topics.items():
        yield CasePlan(f"derived-joined/{topic}", partial(_joined, valid))
        yield CasePlan(f"derived-changed/{topic}", partial(_changed, maker, valid))


def shown_in_keyframe(maker: CaseMaker, game: GameBuilder) -> GameBuilder | None:
    """The game, and then a keyframe of its state. None if no keyframe may show that state, or if that is open."""
    twin = game.emptied().plus_turn()
    problems = maker.reference.validate(twin.data)
    cannot_be_shown = problems and all(problem.requirement in TYPE_CHECKS for problem in problems)
    return None if cannot_be_shown or maker.reference.open_points(twin.data) else twin


def _is_about_meaning(case: Case) -> bool:
    """A case that touches an upstream defect is left out, since the defect would hide all else from that parser."""
    is_of_checks = any(requirement.partition(".")[0] in SHOWN_BY_CASES for requirement in case.covers[:1])
    return case.parses and not _cites_defect(case) and (is_of_checks or case.topic == _WHOLE_GAMES)


def _cites_defect(case: Case) -> bool:
    return any(requirement.startswith("defect.") for requirement in case.covers)


def _has_one_game(case: Case) -> bool:
    return case.data.count(b"\n\n") == 1


def _twin(maker: CaseMaker, case: Case) -> CaseDraft | None:
    """A validator's wrong state shows only at a keyframe. A game that is over has no twin."""
    game = GameBuilder.of(maker.builder, case.data)
    if not game or not (twin := shown_in_keyframe(maker, game)):
        return None
    covers = [requirement for requirement in case.covers if not requirement.startswith("defect.")]
    return CaseDraft(f"A keyframe agrees with the state that {case.id} leaves.", covers, twin.data, neighbour=case)


def _joined(cases: list[Case]) -> CaseDraft:
    about = f"The valid games of {cases[0].topic}/* in one record, last first."
    return CaseDraft(about, _covered(cases), b"\n".join(case.data for case in reversed(cases)))


def _changed(maker: CaseMaker, cases: list[Case]) -> CaseDraft:
    """Of the cases that are about the same requirement, only the first is taken."""
    chosen = list({case.covers[:1]: case for case in reversed(cases)}.values())
    lines = changed(maker.builder, b"\n".join(case.data for case in chosen)).lines
    return CaseDraft(f"Valid games of {cases[0].topic}/*, each with {CHANGES}.", _covered(chosen), as_record(lines))


def _covered(cases: list[Case]) -> list[str]:
    return [requirement for case in cases for requirement in case.covers]


def _changed_fault(maker: CaseMaker, case: Case, valid: Case) -> CaseDraft:
    """The game comes after the valid one, from which a validator may keep something that hides the fault."""

    def after_valid_game(source: Case) -> CaseDraft:
        data = valid.data + b"\n" + source.data
        first = len(lines_of(valid.data)) + 1
        lines, places = changed(maker.builder, data)
        # A validator that notices a fault only at the next line now notices it at a line that was put in.
        fair = [
            FairAnswer(number, check)
            for line, check in source.fair
            for number in (reversed(places[first + line - 1]) if line else [None])
        ]
        about = f"A valid game and then that of {source.id}, each with {CHANGES}."
        return CaseDraft(about, source.covers, as_record(lines), fair=fair)

    neighbour = maker.neighbour(CasePlan(f"derived-changed-{valid.id}", partial(after_valid_game, valid)))
    return after_valid_game(case)._replace(neighbour=neighbour)
