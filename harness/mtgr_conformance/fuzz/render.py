"""A run's finds as JSON, and from that as text."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mtgr_conformance.fuzz.campaign import Campaign, Find
from mtgr_conformance.generate import Frame
from mtgr_conformance.generate.witness import context_lines, document_line
from mtgr_conformance.text import counted, shortened, visible

VERSION = 1

Json = dict[str, Any]


def find_as_json(find: Find, path: Path, frame: Frame) -> Json:
    (case, _), op, verdict, stderr, said = find.failure
    problem = next(iter(frame.reference.validate(case.data)), None)
    steps = verdict.differences[0].steps if verdict.differences else ()
    line = problem.line if problem else document_line(frame.reference, case.data, steps)
    line = line or (verdict.line if verdict.written is None else None)
    return {
        "case": case.id,
        "file": str(path),
        "kind": case.kind,
        "op": op,
        "outcome": verdict.outcome,
        "cause": verdict.cause,
        "detail": f"the adapter: {said}" if said else "" if problem and verdict.outcome == "fail" else verdict.detail,
        "differences": [str(difference) for difference in verdict.differences],
        "reference": problem and f"check {problem.check} at line {problem.line}: {problem.message}",
        "requirement": problem and problem.requirement,
        "lines": list(context_lines(case.data, line, frame)),
        "lines_beyond_scene": len(frame.own_lines(case.data)),
        "stderr": stderr[-2000:] if verdict.outcome != "fail" else "",
        "recurs": find.recurs,
        "first_record": find.first_record,
        "count": find.count,
    }


def as_json(campaign: Campaign, name: str, seed: int, folder: Path, paths: list[Path]) -> Json:
    return {
        "version": VERSION,
        "adapter": name,
        "ops": campaign.ops,
        "seed": seed,
        "records": campaign.generated,
        "stopped": campaign.stopped,
        "folder": str(folder),
        "finds": [find_as_json(*pair, campaign.frame) for pair in zip(campaign.finds, paths, strict=False)],
    }


def as_text(report: Json) -> str:
    lines = [line for number, find in enumerate(report["finds"], 1) for line in (*_find(number, find), "")]
    lines.append(
        f"{report['adapter']} ({', '.join(report['ops'])}), seed {report['seed']}: "
        f"{counted(len(report['finds']), 'fault')} found in {counted(report['records'], 'record')}."
    )
    lines += [f"Stopped early: {report['stopped']}."] if report["stopped"] else []
    if report["finds"]:
        lines.append(f"To run them again, add `--cases {report['folder']}` to your `mtgr-conform run` command.")
    return "\n".join(map(visible, lines))


def _find(number: int, find: Json) -> Iterator[str]:
    yield f"{number}. {find['op']}: {find['cause']} ({counted(find['count'], 'record')})"
    details = [*find["lines"], *filter(None, [find["detail"]]), *find["differences"]]
    details += [f"the reference: {find['reference']} ({find['requirement']})"] if find["reference"] else []
    details += [f"standard error: {line}" for line in find["stderr"].splitlines()[-5:]]
    details += [] if find["recurs"] else ["it passed when sent again, so one request must affect the next"]
    yield from (f"   {shortened(line, 400)}" for line in (*details, find["file"]))
