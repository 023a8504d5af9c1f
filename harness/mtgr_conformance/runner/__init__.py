"""Runs an adapter against cases and judges its answers. The caller passes in the reference, as an `Oracle`."""

from mtgr_conformance.operations import OPS
from mtgr_conformance.runner.adapter import Adapter, AdapterError
from mtgr_conformance.runner.attempts import Attempt, Oracle
from mtgr_conformance.runner.compare import Difference, differences, line_at, lines_of
from mtgr_conformance.runner.judging import Verdict, applies, is_right_problem, judge, lowest_problems, payload
from mtgr_conformance.runner.narrowing import narrowed
from mtgr_conformance.runner.protocol import Answer, NoAnswer, Reply, ReportedProblem, interpret, version_for
from mtgr_conformance.runner.requirements import cited_requirements

__all__ = [
    "OPS",
    "Adapter",
    "AdapterError",
    "Answer",
    "Attempt",
    "Difference",
    "NoAnswer",
    "Oracle",
    "Reply",
    "ReportedProblem",
    "Verdict",
    "applies",
    "cited_requirements",
    "differences",
    "interpret",
    "is_right_problem",
    "judge",
    "line_at",
    "lines_of",
    "lowest_problems",
    "narrowed",
    "payload",
    "version_for",
]
