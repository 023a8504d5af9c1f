"""Holds the golden files to the reference's answers and to the exported schema, or rewrites them."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from mtgr_conformance.cases import Case, Golden, Suite, read_golden
from mtgr_conformance.cases.golden import format_golden, path_for_new_golden
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.export.schema import json_schema
from mtgr_conformance.files import files_below, read_json, write_atomically
from mtgr_conformance.gate.findings import GateFault, GoldenUpdate
from mtgr_conformance.runner import differences
from mtgr_conformance.spec import Spec
from mtgr_conformance.text import shortened

_REMEDY = "`mtgr-conform gate --update`"
_STALE = "goldens that no longer hold"


def golden_fault(case: Case, wanted: Golden) -> GateFault | None:
    if not case.golden_path.exists():
        return GateFault(case.where, f"case {case.id} has no golden; {_REMEDY} writes it", case=case.id)
    try:
        stored = read_golden(case)
    except InputError as error:
        return GateFault(error.where or case.where, f"{error.cause}; {_REMEDY} rewrites it", case=case.id)
    if not (found := _changes(stored, wanted)):
        return None
    where = Location(case.golden_path, _first_other_line(case.golden_path, wanted))
    cause = f"the golden of {case.id} no longer holds: {found[0]}; if that is meant, run {_REMEDY}"
    return GateFault(where, cause, group=_STALE, case=case.id)


def rewrite_golden(case: Case, wanted: Golden) -> GoldenUpdate:
    """In a later version than the case's first, the golden gets a file of its own."""
    try:
        found = _changes(read_golden(case), wanted)
    except InputError:
        found = ()
    path = path_for_new_golden(case)
    existed = path.exists()
    write_atomically(path, format_golden(wanted))
    return GoldenUpdate(path, "rewritten" if existed else "added", found, case.id, case.version or "")


def orphan_findings(suites: list[Suite], update: bool) -> Iterator[GateFault | GoldenUpdate]:
    """The goldens of no valid case, in any version. A file that is no golden is never removed."""
    valid = [case for suite in suites for case in suite.written.values() if case.kind == "valid"]
    used = {path for case in valid for path in (case.golden_path, path_for_new_golden(case))}
    folder = suites[0].spec.root / "cases" / "golden"
    for path in (path for path in (files_below(folder, (".json",)) if folder.exists() else ()) if path not in used):
        if not _is_golden(path):
            yield GateFault(Location(path, 1), "this is no golden, so move it out of this folder")
        elif update:
            path.unlink()
            yield GoldenUpdate(path, "removed")
        else:
            yield GateFault(Location(path, 1), f"no valid case has this golden; {_REMEDY} removes it")


def _is_golden(path: Path) -> bool:
    try:
        stored = read_json(path)
    except InputError:
        return False
    return isinstance(stored, dict) and stored.keys() == set(Golden._fields)


def _changes(stored: Golden, wanted: Golden) -> tuple[str, ...]:
    found = differences(stored._asdict(), wanted._asdict())
    return tuple(f"{it.path} was {it.got}, and is now {it.wanted}" for it in found)


def _first_other_line(path: Path, wanted: Golden) -> int:
    pairs = zip(path.read_bytes().splitlines(), format_golden(wanted).encode().splitlines(), strict=False)
    return next((number for number, (stored, right) in enumerate(pairs, 1) if stored != right), 1)


def schema_faults(spec: Spec, goldens: Iterable[tuple[Case, Golden]]) -> Iterator[GateFault]:
    """A tool builder who checks these answers with `spec export --format schema` must find them sound."""
    validator, seen = _quick_validator(json_schema(spec)), set[str]()

    def unseen(values: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
        """Most lines and objects stand in many goldens, and differ at most in their time."""
        fresh = {json.dumps(value | {"ms": "ms" in value}): value for value in values}
        found = [value for text, value in fresh.items() if text not in seen]
        seen.update(fresh)
        return found

    for case, (document, states) in goldens:
        games = [game | {"body": unseen(game["body"]) or game["body"][:1]} for game in document["games"]]
        thinned = [
            it | {"objects": unseen(it["objects"]) or it["objects"][:1]} if "objects" in it else it for it in states
        ]
        for part in unseen([document | {"games": games}, {"states": thinned}]):
            if error := next(validator.iter_errors(part.get("states", part)), None):
                cause = f"the golden of {case.id} does not fit the exported schema: {shortened(error.message)}"
                yield GateFault(Location(case.golden_path), cause, group="goldens that the exported schema refuses")


def _quick_validator(schema: dict[str, Any]) -> Any:
    """A line may be any of many types, so the choice that last fitted a line of its type is tried first."""
    from jsonschema import Draft202012Validator, validators

    fitted: dict[tuple[int, str], Any] = {}

    def any_of(validator: Any, choices: list[Any], value: Any, _: Any) -> Iterator[Any]:
        key = (id(choices), str(value.get("type") if isinstance(value, dict) else type(value)))
        for choice in [fitted[key], *choices] if key in fitted else choices:
            if next(validator.descend(value, choice), None) is None:
                fitted[key] = choice
                return
        failures = [list(validator.descend(value, choice)) for choice in choices]
        yield from min(failures, key=lambda errors: (any("type" in error.path for error in errors), len(errors)))

    # With `$schema`, a subschema would be handed to the plain validator.
    quick = validators.extend(Draft202012Validator, {"anyOf": any_of})  # type: ignore[no-untyped-call]
    return quick({key: value for key, value in schema.items() if key != "$schema"})
