"""Running an adapter against cases, and judging its answers. It knows nothing of the reference."""

from mtgr_conformance.operations import OPS
from mtgr_conformance.runner.adapter import Adapter, AdapterError
from mtgr_conformance.runner.compare import Difference, differences, line_at, lines_of
from mtgr_conformance.runner.judging import (
    ReadBack,
    Verdict,
    applies,
    is_right_problem,
    judge,
    lowest_problems,
    payload,
)
from mtgr_conformance.runner.protocol import Answer, Hello, NoAnswer, Reply, ReportedProblem, interpret, version_for

Fault, Problem = NoAnswer, ReportedProblem

__all__ = [
    "OPS",
    "Adapter",
    "AdapterError",
    "Answer",
    "Difference",
    "Hello",
    "NoAnswer",
    "ReadBack",
    "Reply",
    "ReportedProblem",
    "Verdict",
    "applies",
    "differences",
    "interpret",
    "is_right_problem",
    "judge",
    "line_at",
    "lines_of",
    "lowest_problems",
    "payload",
    "version_for",
]
