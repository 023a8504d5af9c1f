"""Writes a find as a case, in a folder that `run --cases` accepts."""

import json
import textwrap
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

from mtgr_conformance.cases.golden import format_golden
from mtgr_conformance.files import write_atomically
from mtgr_conformance.fuzz.campaign import Failure
from mtgr_conformance.generate import Frame
from mtgr_conformance.text import shortened, visible


def keep(failure: Failure, folder: Path, frame: Frame, seed: int) -> Path:
    """The file is named after the record, and one that is there already stays as it is."""
    case, golden = failure.trial
    path = folder / case.kind / f"{case.id.replace('/', '-')}.yaml"
    if golden and not (folder / case.golden_path).exists():
        write_atomically(folder / case.golden_path, format_golden(golden))
    if not path.exists():
        about = f"Found by fuzzing with seed {seed}. On {failure.op}, {failure.verdict.cause}."
        members = [f"about: {json.dumps(visible(about))}", *_source(case.data, frame), *_verdict(failure)]
        lines = ["cases:", f"  - id: {case.id}", *(f"    {line}".rstrip(" ") for line in members), ""]
        write_atomically(path, "\n".join(lines))
    return path


def _source(data: bytes, frame: Frame) -> Iterator[str]:
    """The whole record, so that the case outlasts any edit to the suite's scenes."""
    text = data.decode(errors="backslashreplace")
    lines = text.split("\n")
    for number in frame.own_lines(data)[:5]:
        yield f"# Line {number}: {shortened(visible(lines[number - 1]))}"
    is_plain = text.encode() == data and all(line.isprintable() and not line.endswith(" ") for line in lines)
    if is_plain and text.startswith("[") and text.endswith("\n") and not text.endswith("\n\n"):
        yield from ("record: |", *(f"  {line}" for line in lines[:-1]))
    else:
        yield from ("base64: >-", *(f"  {line}" for line in textwrap.wrap(b64encode(data).decode(), 100)))


def _verdict(failure: Failure) -> Iterator[str]:
    case = failure.trial.case
    if case.kind == "invalid":
        yield f"covers: [{', '.join(case.covers)}]"
        yield from ["parses: true"] * case.parses
        yield from ("problems:", *(f"  - {{line: {line or 'any'}, check: {check}}}" for line, check in case.fair))
    elif case.warnings:
        yield from ("warns:", *(f"  - {{line: {line}, rule: {rule}}}" for line, rule in case.warnings))
