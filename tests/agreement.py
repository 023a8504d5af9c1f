"""Whether the reference agrees with a case in every way, and finds nothing open in it."""

import json

from mtgr_conformance.cases import read_golden
from mtgr_conformance.problems import RecordError
from mtgr_conformance.runner import is_right_problem


def disagreement(reference, case):
    lint = reference.lint(case.data)
    if uncited := {it.requirement for it in lint.touches} - {it for it in case.covers if it.startswith("defect.")}:
        return f"touches {sorted(uncited)}"
    if case.kind == "valid":
        if lint.problems or lint.warnings:
            return str([*lint.problems, *lint.warnings][0])
        golden = read_golden(case)
        answers = reference.parse(case.data), reference.replay(case.data)
        # As text, since Python takes `true` for 1.
        return json.dumps(answers, sort_keys=True) != json.dumps(golden, sort_keys=True) and "another answer"
    if not is_right_problem(lint.problems, case.fair):
        return f"wanted {case.fair}, got {lint.problems[:1]}"
    try:
        reference.parse(case.data)
    except RecordError:
        return case.parses and "does not parse"
    return not case.parses and "parses"
