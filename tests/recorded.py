"""The recorded answers of the standard's own parser. upstream/README.md describes them."""

import hashlib
import json
import tarfile
from functools import cache

from mtgr_conformance.cases import normalize
from mtgr_conformance.runner import NoAnswer, lowest_problems
from support import ROOT

FOLDER = ROOT / "tests" / "upstream"


@cache
def _members():
    with tarfile.open(FOLDER / "recorded.tar.xz") as archive:
        return {member.name: archive.extractfile(member).read() for member in archive if member.isfile()}


def games():
    return {name: data for name, data in _members().items() if name.startswith("games/")}


@cache
def rows(member="answers.jsonl"):
    return [json.loads(line) for line in _members()[member].splitlines()]


def binding_rows():
    """Every row except the probes of open points and defects."""
    return [row for row in rows() if not row["name"].startswith(("open/", "defect/"))]


def record_of(row):
    if "text" in row:
        return row["text"].encode()
    lines = _members()[row["base"]].decode().split("\n")
    if "at" in row:
        lines[row["at"] : row["at"] + row["remove"]] = row["insert"]
    return "\n".join(lines).encode()


def disagreements(adapter, row):
    """The operations in which the adapter answers differently from the row."""
    ops = ["parse", "validate", *(["replay"] if "states" in row else [])]
    return [op for op in ops if not _agrees(op, adapter.ask(op, record_of(row)), row)]


def _agrees(op, answer, row):
    if isinstance(answer, NoAnswer):
        return False
    if op == "validate":
        first = [[problem.line, problem.check] for problem in lowest_problems(answer.problems)]
        return any(problem in row["problems"] for problem in first) if row["problems"] else not first
    recorded = row.get("document" if op == "parse" else "states")
    if recorded is None or answer.problems:
        return recorded is None and bool(answer.problems)
    return _digest(answer.value) == (recorded if isinstance(recorded, str) else _digest(recorded))


def _digest(value):
    text = json.dumps(normalize(value), sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]
