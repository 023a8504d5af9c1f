"""Running an adapter against cases, and judging its answers. It knows nothing of the reference.

Each name is loaded when it is first used, so that `run` can start the adapter before it imports the suite.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_NAMES = {
    "adapter": ("Adapter", "AdapterError"),
    "compare": ("Difference", "differences", "line_at", "lines_of"),
    "judging": ("ReadBack", "Verdict", "applies", "is_right_problem", "judge", "lowest_problems", "payload"),
    "protocol": ("OPS", "Answer", "Hello", "NoAnswer", "Reply", "ReportedProblem", "interpret", "version_for"),
}

if TYPE_CHECKING:
    from mtgr_conformance.operations import OPS as OPS
    from mtgr_conformance.runner.adapter import *  # noqa: F403
    from mtgr_conformance.runner.compare import *  # noqa: F403
    from mtgr_conformance.runner.judging import *  # noqa: F403
    from mtgr_conformance.runner.protocol import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        for module, names in _NAMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
