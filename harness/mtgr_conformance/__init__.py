"""Conformance suite for .mtgr records. docs/python-api.md describes these names.

Every command starts by importing this file, so each name is loaded only when it is first used.
"""

TYPE_CHECKING = False  # Type checkers take this as true, and importing `typing` takes time.

__all__ = [  # noqa: F405
    "Case",
    "Citation",
    "Decision",
    "DocumentError",
    "InputError",
    "LimitError",
    "LineState",
    "Note",
    "Options",
    "Problem",
    "RecordError",
    "Report",
    "Requirement",
    "RuleCause",
    "Spec",
    "Statement",
    "find_citations",
    "find_decision",
    "find_requirement",
    "find_rule_cause",
    "find_statement",
    "iter_cases",
    "iter_states",
    "lint",
    "load_spec",
    "parse",
    "read_golden",
    "replay",
    "run_adapter",
    "touches",
    "validate",
    "write",
]

if TYPE_CHECKING:
    from mtgr_conformance.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from mtgr_conformance import api

        globals()[name] = getattr(api, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
