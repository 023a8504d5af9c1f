"""Holds the golden files to the reference's answers, or rewrites them."""

from collections.abc import Iterator
from pathlib import Path

from mtgr_conformance.cases import Case, Golden, Suite, read_golden
from mtgr_conformance.cases.golden import format_golden
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import write_atomically
from mtgr_conformance.gate.findings import Fault, Update
from mtgr_conformance.runner import differences

_REMEDY = "`mtgr-conform gate --update`"


def golden_fault(case: Case, wanted: Golden) -> Fault | None:
    if not case.golden_path.exists():
        return Fault(case.where, f"case {case.id} has no golden; {_REMEDY} writes it")
    try:
        stored = read_golden(case)
    except InputError as error:
        return Fault(error.where or case.where, f"{error.cause}; {_REMEDY} rewrites it")
    if not (found := _changes(stored, wanted)):
        return None
    where = Location(case.golden_path, _first_other_line(case.golden_path, wanted))
    return Fault(where, f"the golden of {case.id} no longer holds: {found[0]}; if that is meant, run {_REMEDY}")


def rewrite_golden(case: Case, wanted: Golden) -> Update:
    existed = case.golden_path.exists()
    try:
        found = _changes(read_golden(case), wanted)
    except InputError:
        found = ()
    write_atomically(case.golden_path, format_golden(wanted))
    return Update(case.golden_path, "rewritten" if existed else "added", found)


def orphans(suite: Suite) -> Iterator[Path]:
    """The goldens of no valid case."""
    used = {case.golden_path for case in suite.cases.values() if case.kind == "valid"}
    found = sorted((suite.spec.root / "cases" / "golden").rglob("*.json"))
    return (path for path in found if path not in used and not path.name.startswith("."))


def orphan_fault(path: Path) -> Fault:
    return Fault(Location(path, 1), f"no valid case has this golden; {_REMEDY} removes it")


def _changes(stored: Golden, wanted: Golden) -> tuple[str, ...]:
    found = differences(stored._asdict(), wanted._asdict())
    return tuple(f"{it.path} was {it.got}, and is now {it.wanted}" for it in found)


def _first_other_line(path: Path, wanted: Golden) -> int:
    pairs = zip(path.read_bytes().splitlines(), format_golden(wanted).encode().splitlines(), strict=False)
    return next((number for number, (stored, right) in enumerate(pairs, 1) if stored != right), 1)
