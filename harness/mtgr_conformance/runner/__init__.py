"""Running an adapter against cases, and judging its answers. It knows nothing of the reference."""

from mtgr_conformance.operations import OPS
from mtgr_conformance.runner.adapter import Adapter, AdapterError
from mtgr_conformance.runner.compare import Difference, differences
from mtgr_conformance.runner.judging import (
    ReadBack,
    Verdict,
    applies,
    is_right_problem,
    judge,
    lowest_problems,
    payload,
)
from mtgr_conformance.runner.protocol import Answer, Fault, Hello, Problem, Reply, interpret

__all__ = [
    "OPS",
    "Adapter",
    "AdapterError",
    "Answer",
    "Difference",
    "Fault",
    "Hello",
    "Problem",
    "ReadBack",
    "Reply",
    "Verdict",
    "applies",
    "differences",
    "interpret",
    "is_right_problem",
    "judge",
    "lowest_problems",
    "payload",
]
