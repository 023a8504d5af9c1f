"""The fuzzer asks no more of a validator than the cases' authors do, or than the standard's own parser gives."""

import pytest

from mtgr_conformance.cases import load_suite
from mtgr_conformance.fuzz.fairness import FairCaseMaker
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import ReportedProblem, is_right_problem
from recorded import binding_rows, record_of
from support import FIRST_VERSION

SUITE = load_suite(version=FIRST_VERSION)
MAKER = FairCaseMaker(Reference(SUITE.spec))


def allows(generated, answers):
    return all(is_right_problem([ReportedProblem(line, check, "")], generated.case.fair) for line, check in answers)


def test_every_fair_answer_of_a_case_is_allowed_and_most_lines_are_held_to():
    written = (case for case in SUITE.cases.values() if case.kind != "valid" and not case.derived)
    made = {case: MAKER.fair_case(case.data) for case in written}
    assert [case.id for case, generated in made.items() if generated and case.kind == "open"] == []
    judged = {case: generated for case, generated in made.items() if generated}
    assert [case.id for case, generated in judged.items() if not allows(generated, case.fair)] == []
    assert sum(generated.case.fair[0].line is not None for generated in judged.values()) > len(made) / 2


@pytest.mark.parametrize(("fault", "check"), [('"A" life 20 -> 19', 5), ('"A" nonsense', 1)])
def test_of_two_unrelated_faults_either_may_be_reported(fault, check):
    def case_with(*lines):
        return MAKER.fair_case(SUITE.scenes["main"].fill([], [f"0:01     {line}" for line in lines])[0].encode())

    first, second = fault, fault.replace('"A"', '"B"')
    (line,) = {answer.line for answer in case_with(first).case.fair}
    assert not allows(case_with(first), [(line + 1, check)])
    assert allows(case_with(first, second), [(line, check), (line + 1, check)])


def test_the_first_problem_of_the_standards_parser_is_allowed():
    unfair, judged = [], 0
    for number, row in enumerate(binding_rows()):
        if not row.get("problems") or ("at" in row and number % 60):
            continue
        if generated := MAKER.fair_case(record_of(row)):
            judged += 1
            first = [pair for pair in row["problems"] if pair[0] == min(row["problems"])[0]]
            unfair += [] if allows(generated, first) else [row["name"]]
    assert unfair == [] and judged > 25
