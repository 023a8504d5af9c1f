"""The public API, over the installed suite. Use it through `import mtgr_conformance`."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, TypeVar

from mtgr_conformance.cases import Case as Case
from mtgr_conformance.cases import load_suite
from mtgr_conformance.cases import read_golden as read_golden
from mtgr_conformance.cases.case import KINDS, Kind
from mtgr_conformance.certify import run_adapter as run_adapter
from mtgr_conformance.errors import InputError as InputError
from mtgr_conformance.export.catalog import Catalog, citations_under
from mtgr_conformance.export.catalog import RuleCause as RuleCause
from mtgr_conformance.problems import LimitError as LimitError
from mtgr_conformance.problems import Note as Note
from mtgr_conformance.problems import Problem as Problem
from mtgr_conformance.problems import RecordError as RecordError
from mtgr_conformance.reference import DocumentError as DocumentError
from mtgr_conformance.reference import LineState as LineState
from mtgr_conformance.reference import Reference, load_reference, states_by_line
from mtgr_conformance.runner.report import Report as Report
from mtgr_conformance.runner.run import Options as Options
from mtgr_conformance.spec import Citation as Citation
from mtgr_conformance.spec import Decision as Decision
from mtgr_conformance.spec import Requirement as Requirement
from mtgr_conformance.spec import Spec as Spec
from mtgr_conformance.spec import Statement as Statement
from mtgr_conformance.spec import load_spec as load_spec
from mtgr_conformance.text import did_you_mean

T = TypeVar("T")


def parse(record: bytes | str) -> dict[str, Any]:
    """The normalized document. Raises RecordError if the record does not parse."""
    return _reference().parse(_as_bytes(record))


def validate(record: bytes | str) -> list[Problem]:
    """Every problem, in line order. The list is empty for a valid record."""
    return _reference().validate(_as_bytes(record))


def lint(record: bytes | str) -> list[Note]:
    """Each breach of a rule for writers, in the games that parse. These do not make a record invalid."""
    return _reference().lint(_as_bytes(record)).all_warnings


def touches(record: bytes | str) -> list[Note]:
    """Each open point, and each defect of the standard's own parser, that the record touches."""
    return _reference().touches(_as_bytes(record))


def replay(record: bytes | str) -> list[dict[str, Any]]:
    """The state after each game. Raises RecordError if the record is not valid."""
    return _reference().replay(_as_bytes(record))


def iter_states(record: bytes | str) -> Iterator[LineState]:
    """Yield the state after each statement. For an invalid record, raises RecordError after the last known state."""
    return states_by_line(_reference(), _as_bytes(record))


def write(document: dict[str, Any]) -> str:
    """A record that parses to the document. Raises DocumentError if there is none."""
    return _reference().write(document)


def find_statement(name: str, *, format_version: str | None = None) -> Statement:
    """By its name, such as `move` or `new-card`. Raises LookupError, as the other `find_` functions do."""
    return _find(_spec(format_version).statements, name, "statement")


def find_requirement(id: str, *, format_version: str | None = None) -> Requirement:
    return _find(_spec(format_version).requirements, id, "requirement")


def find_decision(id: str, *, format_version: str | None = None) -> Decision:
    return _find(_spec(format_version).decisions, id, "decision")


def find_rule_cause(name: str, *, format_version: str | None = None) -> RuleCause:
    """By its name, with or without `rule:`."""
    causes = _catalog(format_version).rule_causes
    return _find(causes | {cause.written: cause for cause in causes.values()}, name, "rule cause")


def find_citations(rule: str = "", *, format_version: str | None = None) -> list[Citation]:
    """The citations of that rule of the Comprehensive Rules and of the rules under it, if any. By default, all."""
    return citations_under(_spec(format_version), rule) if rule else list(_spec(format_version).citations)


def iter_cases(
    *patterns: str, kind: Kind | None = None, covering: str | None = None, format_version: str | None = None
) -> Iterator[Case]:
    """The cases in order of ID, narrowed by any globs, by kind, and by a requirement or an item of a decision.

    Raises InputError for a glob that matches nothing, and LookupError for an unknown kind or subject.
    """
    suite = _catalog(format_version).suite
    if kind is not None:
        _find(dict.fromkeys(KINDS), kind, "kind of case")
    if covering is not None:
        items = [item.id for decision in suite.spec.decisions.values() for item in decision.items]
        _find(dict.fromkeys([*suite.spec.requirements, *items]), covering, "requirement or item")
    chosen = suite.select(patterns)
    of_kind = (case for case in chosen if kind in (None, case.kind))
    return (case for case in of_kind if covering in (None, *case.covers, *case.decisions))


def _find(known: Mapping[str, T], name: str, what: str) -> T:
    if name not in known:
        raise LookupError(f"there is no {what} `{name}`{did_you_mean(str(name), known)}")
    return known[name]


def _as_bytes(record: bytes | str) -> bytes:
    if isinstance(record, str):
        return record.encode("utf-8", "surrogatepass")  # A lone surrogate then becomes a problem of the record.
    if not isinstance(record, bytes | bytearray | memoryview):
        raise TypeError(f"a record is bytes or str, not {type(record).__name__}; for a file, pass path.read_bytes()")
    return bytes(record)


@cache
def _spec(version: str | None) -> Spec:
    return load_spec(version=version)


@cache
def _reference() -> Reference:
    return load_reference()


@cache
def _catalog(version: str | None) -> Catalog:
    return Catalog(load_suite(version=version))
