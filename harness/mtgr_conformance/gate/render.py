"""The gate's report as text, or as a pull request's comment. Both are made of the same sections."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mtgr_conformance import markdown
from mtgr_conformance.gate.findings import CLASSES
from mtgr_conformance.gate.report import Json
from mtgr_conformance.text import counted, shortened, visible

_LONG_LIST = 40
_SHORT_LIST = 5
_COMMENT_LIMIT = 60_000
"""GitHub refuses a comment of more than 65,536 characters."""
_IN_JSON = "`--format json` has all"


class ReportSection(NamedTuple):
    heading: str
    lines: list[str]


def as_text(report: Json) -> str:
    return text_of(_base_line(report), [*_sections(report), *_fault_sections(report)], _verdict(report))


def as_markdown(report: Json) -> str:
    """The faults come first, because the end may be cut off."""
    parts = [f"### {markdown.escape(_verdict(report))}", markdown.escape(_base_line(report))]
    size = sum(map(len, parts))
    sections = [*_fault_sections(report), *_sections(report)]
    for index, (heading, lines) in enumerate(sections):
        block = markdown.code_block(shortened(line, 500) for line in _capped(lines, 100))
        part = f"**{markdown.escape(heading)}**\n\n{block}"
        if (size := size + len(part) + 2) > _COMMENT_LIMIT:
            parts.append(f"And {counted(len(sections) - index, 'more section')}; {_IN_JSON}.")
            break
        parts.append(part)
    return "\n\n".join(parts)


def text_of(first: str, sections: Iterable[ReportSection], last: str) -> str:
    lines = [first]
    for heading, body in sections:
        lines += ["", heading, *(f"    {line}" for line in body)]
    return "\n".join(map(visible, [*lines, "", last]))


def witness_lines(witness: Json | None) -> list[str]:
    if not witness:
        return []
    context = [f"  {shortened(line)}" for line in witness["context"]]
    return [f"this record {witness['what']}:", *context, f"before: {witness['before']}", f"after:  {witness['after']}"]


def _sections(report: Json) -> Iterator[ReportSection]:
    yield from _edit_sections(report)
    for sentence in report["sentences"]:
        example = [f"  | {shortened(line)}" for line in sentence["example"]]
        yield ReportSection(f"to review: {_named(sentence)} ({_place(sentence)})", [sentence["diff"], *example])
    if names := report["unwitnessed"]:
        yield ReportSection(f"to review: {counted(len(names), 'edited rule')} with no witness", names)
    if files := report["code"]:
        yield ReportSection(f"to review: {counted(len(files), 'file')} of code", _capped(files, _LONG_LIST))
    if updates := report["updated"]:
        lines = [": ".join([f"{file['action']} {file['file']}", *file["differences"][:1]]) for file in updates]
        yield ReportSection(f"{counted(len(updates), 'file')} updated", _capped(lines, _LONG_LIST))
    yield from _change_sections(report)
    yield from _lost_case_sections(report)


def _edit_sections(report: Json) -> Iterator[ReportSection]:
    """Each kind has its own section, so that many edits of one kind cannot push another out of sight."""
    updated = {update["file"] for update in report["updated"]}
    by_kind: dict[str, list[Json]] = {}
    for edit in report["edits"]:
        if edit["file"] not in updated:
            by_kind.setdefault(edit["kind"], []).append(edit)
    for kind, edits in by_kind.items():
        limit = _SHORT_LIST if kind == "golden" else _LONG_LIST
        lines = [": ".join(filter(None, [_place(edit), _named(edit), edit["what"]])) for edit in edits[:limit]]
        rest = Counter("cases/golden" if kind == "golden" else edit["file"] for edit in edits[limit:])
        lines += [f"{file}: {counted(count, 'more edit')}" for file, count in rest.items()]
        yield ReportSection(f"{counted(len(edits), 'edit')} to {kind}s", lines)


def _change_sections(report: Json) -> Iterator[ReportSection]:
    """An edit that changes several versions in the same way is shown once."""
    alike: dict[tuple[str, str], list[Json]] = {}
    for change in report["changes"]:
        alike.setdefault((change["class"], ", ".join(change["subjects"])), []).append(change)
    for (class_, subjects), (change, *others) in alike.items():
        cases = [f"shown by {shortened(', '.join(change['cases']))}"] if change["cases"] else []
        heading = f"{class_}{_in_versions(report, change, *others)}: {subjects}"
        yield ReportSection(heading, [*witness_lines(change["witness"]), *cases])


def _lost_case_sections(report: Json) -> Iterator[ReportSection]:
    """Every case is listed, and a case that ends because of another comes after it."""
    in_order = sorted(
        report["lost_cases"], key=lambda case: (case["made_from"] or case["case"], bool(case["made_from"]))
    )
    for is_weakened, heading in ((False, "ended with their own subject"), (True, "weakened")):
        lines = [
            f"{_place(case)}: {case['case']}{_in_versions(report, case)} {shortened(case['how'])}"
            + (f", by {case['item']}" if case["item"] else "")
            for case in in_order
            if case["weakened"] == is_weakened
        ]
        if lines:
            yield ReportSection(f"{heading}: {counted(len(lines), 'case')}", lines)


def _fault_sections(report: Json) -> Iterator[ReportSection]:
    """One edit may break hundreds of cases, so those have their own section."""
    failing = [f"{_place(fault)}: {fault['message']}" for fault in report["faults"] if fault["case"]]
    if failing:
        yield ReportSection(f"failing: {counted(len(failing), 'case')}", _capped(failing, _LONG_LIST))
    if others := [fault for fault in report["faults"] if not fault["case"]]:
        lines = []
        for fault in others:
            lines += [f"{_place(fault)}: {fault['message']}", *([f"    {fault['add']}"] if fault["add"] else [])]
        yield ReportSection(counted(len(others), "other fault" if failing else "fault"), lines)


def _base_line(report: Json) -> str:
    counts = f"{counted(report['cases'], 'case')} checked, {counted(report['records_compared'], 'record')} compared"
    return f"Base: {report['base']['commit'][:7]}, {report['base']['why']}. {counts}."


def _verdict(report: Json) -> str:
    faults, versions = report["faults"], report["format_versions"]
    parts = [f"The gate fails, with {counted(len(faults), 'fault')}" if faults else "The gate passes"]
    if report["class"] is None:
        return f"{parts[0]}. Nothing can be compared until the faults are fixed."
    if versions[1:]:
        parts += (_version_verdict(version) for version in versions if not faults or version["class"] != "editorial")
    elif report["class"] == versions[0]["class"]:
        parts.append(f"The edit is {report['class']}: {CLASSES[report['class']]}")
    sizes = {"sentence": report["sentences"], "rule": report["unwitnessed"], "code file": report["code"]}
    if to_review := [counted(len(items), noun) for noun, items in sizes.items() if items]:
        parts.append(f"To review: {', '.join(to_review)}")
    was, now = report["revision"].values()
    return ". ".join([*parts, f"Revision {now}." if was == now else f"Revision {was} to {now}."])


def _version_verdict(version: Json) -> str:
    name, class_, follows = version["name"], version["class"], version["follows"]
    if class_ == "editorial":
        return f"{name} answers as {follows} does" if follows else f"No answer changes in {name}"
    return f"The step from {follows} to {name} is {class_}" if follows else f"The edit to {name} is {class_}"


def _in_versions(report: Json, *findings: Json) -> str:
    names = " and ".join(finding["format_version"] for finding in findings)
    return f" in {names}" if report["format_versions"][1:] else ""


def _capped(lines: list[str], limit: int) -> list[str]:
    return [*lines[:limit], f"and {len(lines) - limit:,} more; {_IN_JSON}"] if lines[limit:] else lines


def _named(edit: Json) -> str:
    return " ".join(filter(None, [edit["subject"] if edit["kind"] != "file" else "", edit["key"]]))


def _place(finding: Json) -> str:
    return f"{finding['file']}:{finding['line']}" if finding["line"] else str(finding["file"])
