"""What a run leaves behind: each find as a case for `run --cases`, and a report as JSON and from that as text."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from mtgr_conformance.cases.golden import format_golden
from mtgr_conformance.cases.writing import format_case
from mtgr_conformance.files import PassedOver, count_passed_over, write_atomically
from mtgr_conformance.fuzz.campaign import Campaign, Failure, Find
from mtgr_conformance.generate import RecordBuilder
from mtgr_conformance.generate.witness import context_lines
from mtgr_conformance.text import counted, shortened, visible

VERSION = 1

Json = dict[str, Any]


def write_case(failure: Failure, folder: Path, builder: RecordBuilder, seed: int) -> None:
    """The file is named after the record, and one that is there already stays as it is."""
    (case, golden), spec = failure.expected, builder.spec
    if golden and not (folder / case.golden_path).exists():
        write_atomically(folder / case.golden_path, format_golden(golden))
    if not (path := _case_path(failure, folder)).exists():
        about = f"Found by fuzzing with seed {seed}. On {failure.op}, {failure.verdict.cause}."
        since = spec.version if spec.version != spec.versions.names[0] else None
        write_atomically(path, format_case(replace(case, about=about), builder.scene, since))


def _case_path(failure: Failure, folder: Path) -> Path:
    case = failure.expected.case
    return folder / case.kind / f"{case.id.replace('/', '-')}.yaml"


def _find_json(find: Find, folder: Path, builder: RecordBuilder) -> Json:
    (case, _), op, _, verdict, stderr = failure = find.failure
    problem = next(iter(builder.reference.validate(case.data)), None)
    detail = "" if problem and verdict.outcome == "fail" else verdict.detail
    return {
        "case": case.id,
        "file": str(_case_path(failure, folder)),
        "kind": case.kind,
        "op": op,
        "outcome": verdict.outcome,
        "cause": verdict.cause,
        "detail": f"the adapter: {failure.complaint}" if failure.complaint else detail,
        "differences": [str(difference) for difference in verdict.differences],
        "reference": problem and f"check {problem.check} at line {problem.line}: {problem.message}",
        "requirement": problem and problem.requirement,
        "lines": list(context_lines(case.data, problem.line if problem else failure.line, builder)),
        "lines_beyond_scene": len(builder.own_lines(case.data)),
        "stderr": stderr[-2000:] if verdict.outcome != "fail" else "",
        "recurs": find.recurs,
        "first_record": find.first_record,
        "count": find.count,
    }


def as_json(campaign: Campaign, seed: int, folder: Path, passed_over: list[PassedOver]) -> Json:
    hello = campaign.adapter.hello()
    return {
        "version": VERSION,
        "adapter": f"{hello.name} {hello.version}",
        "format_version": campaign.builder.spec.version,
        "ops": campaign.ops,
        "seed": seed,
        "records": campaign.generated,
        "not_judged": campaign.not_judged,
        "withheld": campaign.withheld,
        "stopped": campaign.stopped,
        "folder": str(folder),
        "finds": [_find_json(find, folder, campaign.builder) for find in campaign.finds],
        "files": [{"path": name, "outcome": outcome, "why": why} for name, outcome, why in campaign.files],
        "passed_over": count_passed_over(passed_over),
    }


def as_text(report: Json) -> str:
    lines = [line for number, find in enumerate(report["finds"], 1) for line in (*_find(number, find), "")]
    lines += _files(report) if report["files"] else []
    lines.append(
        f"{report['adapter']} ({', '.join(report['ops'])}), format {report['format_version']}, seed {report['seed']}: "
        f"{counted(len(report['finds']), 'fault')} found in {counted(report['records'], 'record')}."
    )
    if report["not_judged"]:
        lines.append(f"On {report['not_judged']:,} more the answers differ, but an open point allows that.")
    if report["withheld"]:
        lines.append(f"The adapter hung on an open point, so {report['withheld']:,} that touch one were not sent.")
    lines += [f"Stopped early: {report['stopped']}."] if report["stopped"] else []
    if report["finds"]:
        lines.append(f"To run them again, add `--cases {report['folder']}` to your `mtgr-conform run` command.")
    return "\n".join(map(visible, lines))


def _files(report: Json) -> Iterator[str]:
    files = report["files"]
    yield from (f"{it['path']}: {it['outcome']}: {it['why']}" for it in files if it["outcome"] != "agrees")
    tally = Counter(file["outcome"] for file in files)
    counts = f"{tally['agrees']:,} agreed, {tally['differs']:,} differed, {tally['not judged']:,} not judged"
    passed_over = f"; passed over {report['passed_over']}" if report["passed_over"] else ""
    yield f"Of {counted(len(files), 'file')}: {counts}{passed_over}."


def _find(number: int, find: Json) -> Iterator[str]:
    yield f"{number}. {find['op']}: {find['cause']} ({counted(find['count'], 'record')})"
    details = [*find["lines"], *filter(None, [find["detail"]]), *find["differences"]]
    details += [f"the reference: {find['reference']} ({find['requirement']})"] if find["reference"] else []
    details += [f"standard error: {line}" for line in find["stderr"].splitlines()[-5:]]
    details += [] if find["recurs"] else ["it passed when sent again, so one request must affect the next"]
    yield from (f"   {shortened(line, 400)}" for line in (*details, find["file"]))
