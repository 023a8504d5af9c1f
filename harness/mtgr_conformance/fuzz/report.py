"""The output of a run: each find as a case for `run --cases`, and a report as JSON or as text."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from mtgr_conformance.cases.golden import format_golden
from mtgr_conformance.cases.writing import format_case
from mtgr_conformance.files import PassedOver, count_passed_over, write_atomically
from mtgr_conformance.fuzz.campaign import Campaign, Find
from mtgr_conformance.fuzz.comparing import Failure
from mtgr_conformance.generate import RecordBuilder
from mtgr_conformance.generate.witness import context_lines
from mtgr_conformance.text import counted, shortened, visible

VERSION = 1

Json = dict[str, Any]


def write_case(failure: Failure, folder: Path, builder: RecordBuilder, seed: int) -> None:
    """The file is named after the record, and an existing file is never replaced."""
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
    failure = find.failure
    case, verdict = failure.expected.case, failure.verdict
    problem = next(iter(builder.reference.validate(case.data)), None)
    detail = "" if problem and verdict.outcome == "fail" else verdict.detail
    return {
        "case": case.id,
        "file": str(_case_path(failure, folder)),
        "kind": case.kind,
        "op": failure.op,
        "outcome": verdict.outcome,
        "cause": verdict.cause,
        "detail": f"the adapter: {failure.complaint}" if failure.complaint else detail,
        "differences": [str(difference) for difference in verdict.differences],
        "reference": problem and f"check {problem.check} at line {problem.line}: {problem.message}",
        "requirement": problem and problem.requirement,
        "requirements": list(failure.requirements),
        "lines": list(context_lines(case.data, problem.line if problem else verdict.line, builder)),
        "lines_beyond_scene": len(builder.own_lines(case.data)),
        "stderr": failure.stderr[-2000:] if verdict.outcome != "fail" else "",
        "recurs": find.recurs,
        "first_record": find.first_record,
        "count": find.count,
    }


def as_json(campaign: Campaign, seed: int, folder: Path, passed_over: list[PassedOver]) -> Json:
    return {
        "version": VERSION,
        "adapter": f"{campaign.hello.name} {campaign.hello.version}",
        "format_version": campaign.builder.spec.version,
        "ops": campaign.ops,
        "seed": seed,
        "records": campaign.records,
        "judged": campaign.judged,
        "not_judged": campaign.open_differences,
        "open_points": dict(campaign.open_points.most_common()),
        "withheld": campaign.withheld,
        "stopped": campaign.stopped,
        "folder": str(folder),
        "finds": [_find_json(find, folder, campaign.builder) for find in campaign.finds],
        "files": [file._asdict() for file in campaign.files],
        "passed_over": count_passed_over(passed_over),
    }


def as_text(report: Json) -> str:
    lines: list[str] = []
    for number, find in enumerate(report["finds"], 1):
        lines += [*_find_lines(number, find), ""]
    if report["files"]:
        lines += _file_lines(report)
    lines += _summary_lines(report)
    return "\n".join(map(visible, lines))


def _find_lines(number: int, find: Json) -> Iterator[str]:
    yield f"{number}. {find['op']}: {find['cause']} ({counted(find['count'], 'record')})"
    details = [*find["lines"], find["detail"], *find["differences"]]
    if find["reference"]:
        details.append(f"the reference: {find['reference']} ({find['requirement']})")
    if find["requirements"]:
        details.append(f"see {', '.join(find['requirements'])}")
    details += [f"standard error: {line}" for line in find["stderr"].splitlines()[-5:]]
    if not find["recurs"]:
        details.append("it passed when sent again, so one request must affect the next")
    yield from (f"   {shortened(line, 400)}" for line in (*details, find["file"]) if line)


def _file_lines(report: Json) -> Iterator[str]:
    files = report["files"]
    yield from (f"{file['path']}: {file['outcome']}: {file['why']}" for file in files if file["outcome"] != "agrees")
    tally = Counter(file["outcome"] for file in files)
    passed_over = f"; passed over {report['passed_over']}" if report["passed_over"] else ""
    yield (
        f"Of {counted(len(files), 'file')}: {tally['agrees']:,} agreed, {tally['differs']:,} differed, "
        f"{tally['both refuse']:,} refused by both sides, {tally['not judged']:,} not judged{passed_over}."
    )


def _summary_lines(report: Json) -> Iterator[str]:
    yield (
        f"{report['adapter']} ({', '.join(report['ops'])}), format {report['format_version']}, seed {report['seed']}: "
        f"{counted(len(report['finds']), 'fault')} found in {counted(report['judged'], 'judged record')}."
    )
    if report["open_points"]:
        yield f"On {counted(report['not_judged'], 'other record')} the answers differ, as these open points allow:"
        yield from (f"  {point} ({count:,})" for point, count in report["open_points"].items())
    if report["withheld"]:
        yield f"The adapter hung on an open point, so {report['withheld']:,} more that touch one were not sent."
    if report["stopped"]:
        yield f"Stopped early: {report['stopped']}."
    if report["finds"]:
        yield f"To run them again, add `--cases {report['folder']}` to your `mtgr-conform run` command."
