"""The gate's report as text, or as a pull request's comment. Both are made of the same sections."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from mtgr_conformance import markdown
from mtgr_conformance.gate.findings import CLASSES
from mtgr_conformance.gate.report import Json
from mtgr_conformance.text import counted, shortened, visible

SHOWN = 40
"""Of each long list, for people. The JSON has all."""
SHOWN_OF_A_GROUP = 3
COMMENT_LIMIT = 60_000
"""GitHub refuses a comment of more than 65,536 characters."""
_IN_JSON = "`--format json` has all"


class Passage(NamedTuple):
    heading: str
    lines: list[str]


def as_text(report: Json) -> str:
    passages = [*_passages(report), *([Passage("", _fault_lines(report))] if report["faults"] else [])]
    return text_of(_base_line(report), passages, _verdict(report))


def as_markdown(report: Json) -> str:
    """The faults come first, as the end may be cut off."""
    faults = [Passage("Faults", _fault_lines(report))] if report["faults"] else []
    parts = [f"### {markdown.escape(_verdict(report))}", markdown.escape(_base_line(report))]
    size = sum(map(len, parts))
    passages = [*faults, *_passages(report)]
    for at, passage in enumerate(passages):
        part = markdown_of(passage._replace(lines=[shortened(line, 500) for line in _capped(passage.lines, 100)]))
        if (size := size + len(part) + 2) > COMMENT_LIMIT:
            parts.append(f"And {counted(len(passages) - at, 'more section')}; {_IN_JSON}.")
            break
        parts.append(part)
    return "\n\n".join(parts)


def text_of(first: str, passages: Iterable[Passage], last: str) -> str:
    lines = [first]
    for heading, body in passages:
        lines += ["", heading, *(f"    {line}" for line in body)] if heading else ["", *body]
    return "\n".join(map(visible, [*lines, "", last]))


def markdown_of(passage: Passage) -> str:
    heading = f"**{markdown.escape(passage.heading)}**"
    return f"{heading}\n\n{markdown.code_block(passage.lines)}" if passage.lines else heading


def witness_lines(witness: Json | None) -> list[str]:
    if not witness:
        return []
    context = [f"  {shortened(line)}" for line in witness["context"]]
    return [f"this record {witness['what']}:", *context, f"before: {witness['before']}", f"after:  {witness['after']}"]


def _passages(report: Json) -> Iterator[Passage]:
    yield from _edit_passages(report)
    for it in report["sentences"]:
        example = [f"  | {shortened(line)}" for line in it["example"]]
        yield Passage(f"to review: {_named(it)} ({_at(it)})", [it["diff"], *example])
    for cause, updates in _grouped(report["updated"], lambda it: it["cause"]).items():
        lines = [": ".join([f"{it['action']} {it['file']}", *it["differences"][:1]]) for it in updates]
        yield Passage(f"{counted(len(updates), 'golden')} updated: {cause}", _capped(lines, SHOWN_OF_A_GROUP))
    for it in report["changes"][:SHOWN]:
        heading = f"{it['class']}{_in_version(report, it)}: {it['subject']}{', in the code' if it['by_code'] else ''}"
        cases = [f"shown by {shortened(', '.join(it['cases']))}"] if it["cases"] else []
        yield Passage(f"{heading} ({_at(it)})", [*witness_lines(it["witness"]), *cases, *filter(None, [it["note"]])])
    if rest := report["changes"][SHOWN:]:
        yield Passage(counted(len(rest), "more change"), [f"{it['class']}: {it['subject']}" for it in rest])
    if weakened := report["weakened"]:
        yield Passage(f"weakened: {counted(len(weakened), 'case')}", list(_weakened_lines(report)))


def _edit_passages(report: Json) -> Iterator[Passage]:
    """Each kind has a passage of its own, so that a flood of one cannot push another out of sight."""
    updated = {it["file"] for it in report["updated"]}
    edits = [it for it in report["edits"] if it["file"] not in updated]
    for kind, group in _grouped(edits, lambda it: it["kind"]).items():
        limit = SHOWN_OF_A_GROUP if kind == "golden" else SHOWN
        lines = [f"{_at(it)}: {_named(it)}{': ' * bool(_named(it))}{it['what']}" for it in group[:limit]]
        if kind == "golden" and group[limit:]:
            lines.append(f"and more, in {counted(len({it['file'] for it in group[limit:]}), 'golden')}; {_IN_JSON}")
        else:
            by_file = Counter(it["file"] for it in group[limit:])
            lines += [f"{file}: {counted(count, 'more edit')}" for file, count in by_file.items()]
        yield Passage(f"{counted(len(group), 'edit')} to {kind}s", lines)
    if code := report["code"]:
        yield Passage(f"edits to the code, in {counted(len(code), 'file')}", _capped(code, SHOWN_OF_A_GROUP))


def _weakened_lines(report: Json) -> Iterator[str]:
    lines = [
        f"{_at(it)}: {it['case']} {it['how']}{_in_version(report, it)}{f', by {item}' if (item := it['item']) else ''}"
        for it in sorted(report["weakened"], key=lambda it: bool(it["item"]))
    ]
    yield from _capped(lines, SHOWN)
    if mutants := report["mutants"]:
        escaped, elsewhere = mutants["escaped"], mutants["caught_elsewhere"]
        yield f"{counted(len(escaped), 'mutant')} that these cases caught, and that no case catches now"
        yield from (f"  {line}" for line in _capped(escaped, SHOWN))
        if elsewhere:
            yield f"{counted(len(elsewhere), 'mutant')} that these cases caught, and that only others catch now"
            yield from (f"  {line}" for line in _capped(elsewhere, SHOWN_OF_A_GROUP))


def _fault_lines(report: Json) -> list[str]:
    """What must be added to a file is never left out, nor is a case that needs `until`."""
    groups = _grouped(report["faults"], lambda it: it["group"] or "")
    single = groups.pop("", [])
    needed = [it for at, it in enumerate(single) if at < SHOWN or it["add"] or "needs `until" in it["message"]]
    lines = [line for fault in needed for line in _one_fault(fault)]
    if len(needed) < len(single):
        lines.append(f"And {counted(len(single) - len(needed), 'more fault')}; {_IN_JSON}.")
    for name, faults in groups.items():
        lines += [line for fault in faults[:SHOWN_OF_A_GROUP] for line in _one_fault(fault)]
        if rest := faults[SHOWN_OF_A_GROUP:]:
            lines.append(f"And {counted(len(rest), 'more fault')} of {name}; {_IN_JSON}.")
    return lines


def _one_fault(fault: Json) -> list[str]:
    return [f"{_at(fault)}: {fault['message']}", *([f"    {fault['add']}"] if fault["add"] else [])]


def _base_line(report: Json) -> str:
    counts = f"{counted(report['cases'], 'case')} checked, {counted(report['records_compared'], 'record')} compared"
    return f"Base: {report['base']['commit'][:7]}, {report['base']['why']}. {counts}."


def _verdict(report: Json) -> str:
    faults, sentences, versions = report["faults"], report["sentences"], report["format_versions"]
    parts = [f"The gate fails, with {counted(len(faults), 'fault')}" if faults else "The gate passes"]
    if report["class"] is None:
        return f"{parts[0]}. Nothing can be compared until the files load."
    if versions[1:]:
        parts += map(_version_verdict, versions)
    elif report["class"] == versions[0]["class"]:
        parts.append(f"The edit is {report['class']}: {CLASSES[report['class']]}")
    else:
        parts.append("The edit has no class until they are mended")
    if sentences:
        parts.append(f"{counted(len(sentences), 'sentence')} to review")
    was, now = report["revision"].values()
    return ". ".join([*parts, f"Revision {now}." if was == now else f"Revision {was} to {now}."])


def _version_verdict(version: Json) -> str:
    name, class_, follows = version["name"], version["class"], version["follows"]
    if follows and class_ == "editorial":
        return f"{name} is new, and answers as {follows} does"
    if follows:
        return f"{name} is new, and the step from {follows} is {class_}"
    return f"No answer changes in {name}" if class_ == "editorial" else f"The edit to {name} is {class_}"


def _in_version(report: Json, item: Json) -> str:
    return f" in {item['format_version']}" if report["format_versions"][1:] else ""


def _grouped(items: list[Json], key: Callable[[Json], str]) -> dict[str, list[Json]]:
    groups: dict[str, list[Json]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def _capped(lines: list[str], limit: int) -> list[str]:
    return [*lines[:limit], f"and {len(lines) - limit:,} more; {_IN_JSON}"] if lines[limit:] else lines


def _named(edit: Json) -> str:
    return " ".join(filter(None, [edit["subject"] if edit["kind"] != "file" else "", edit["key"]]))


def _at(item: Json) -> str:
    return f"{item['file']}:{item['line']}" if item["line"] else str(item["file"])
