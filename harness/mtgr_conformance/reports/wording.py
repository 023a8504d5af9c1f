"""The plain text that all report formats share."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from mtgr_conformance.operations import OPS
from mtgr_conformance.runner.judging import OUTCOMES
from mtgr_conformance.runner.report import CaseSummary, InputLine, Report, Result, is_new_failure, short_digest
from mtgr_conformance.text import counted, visible

_MOST_REQUIREMENTS = 3
_MOST_OBSTACLES = 3
_MOST_ROWS = 15

STALE_LIST = "The known failures are out of date, which fails the run. --update-known-failures corrects the list."
NEXT_HEADER = ("Cases", "Operation", "Missing or wrong", "For example")

Standing = Literal["certified", "not certified", "outdated", "not declared"]
Role = Literal["heading", "plain", "quiet", "marked", "got", "wanted"]


class StyledLine(NamedTuple):
    role: Role
    text: str


class FailureGroup(NamedTuple):
    """Failures with one missing feature or, where none was found, one cause."""

    results: list[Result]
    """One result for each case, from the first operation that it fails. The plainest case is first."""
    later: Counter[str]
    """How many of those cases also fail each later operation."""

    @property
    def first(self) -> Result:
        return self.results[0]

    @property
    def ops(self) -> str:
        return ", ".join(op for op in OPS if any(result["op"] == op for result in self.results))

    @property
    def subject(self) -> str:
        return subject(self.first)

    @property
    def rank(self) -> tuple[int, int]:
        """Groups that fail `parse` come first, because nothing else can pass without it. Then the largest do."""
        return min(OPS.index(result["op"]) for result in self.results), -len(self.results)


class OpenRow(NamedTuple):
    point: str
    case: str
    noted: list[dict[str, str]]
    """For each report, what each operation did."""

    @property
    def behaviours(self) -> list[str]:
        return [", ".join(f"{op} {did}" for op, did in by_op.items()) or "not run" for by_op in self.noted]

    @property
    def shared(self) -> bool:
        """Whether every implementation was asked about the case, in one and the same operation."""
        return any(all(op in by_op for by_op in self.noted) for op in OPS)

    @property
    def disputed(self) -> bool:
        return any(len({by_op[op] for by_op in self.noted if op in by_op}) > 1 for op in OPS)


def title(report: Report) -> str:
    implementation = report["implementation"]
    label = f" ({report['label']})" if "label" in report else ""
    return visible(f"{implementation['name']} {implementation['version']}".strip() + label)


def format_name(report: Report) -> str:
    suite = report["suite"]
    return visible(f"format {suite['format_version']}{' (draft)' if suite['draft'] else ''}")


def suite_name(report: Report) -> str:
    suite = report["suite"]
    if not report["operations"]:
        return visible(f"suite {suite['version']}")
    details = f"suite {suite['version']}, spec revision {suite['revision']}, digest {short_digest(suite['digest'])}"
    return f"{format_name(report)}, {visible(details)}"


def verdict(report: Report) -> str:
    if report["certified"]:
        return f"Certified for {', '.join(report['operations'])}."
    obstacles = report["obstacles"]
    if report["outdated"]:
        then = "; ".join(obstacles[1:]) or "every result was right"
        return visible(f"Outdated, and so no current certificate: {obstacles[0]}. On its own suite, {then}.")
    shown, rest = obstacles[:_MOST_OBSTACLES], obstacles[_MOST_OBSTACLES:]
    return visible(f"Not certified: {'; '.join(shown)}{f'; and {len(rest):,} more' if rest else ''}.")


def standing(report: Report, op: str | None = None) -> Standing:
    """The standing of one operation, or of the whole run."""
    if op is not None and op not in report["operations"]:
        return "not declared"
    if report["outdated"]:
        return "outdated"
    certified = report["certified"] if op is None else report["operations"][op]["certified"]
    return "certified" if certified else "not certified"


def notes(report: Report) -> list[str]:
    """Messages that do not fail the run."""
    unknown = report["implementation"]["unknown_ops"]
    declared = [f"Declared, but not operations of this protocol: {', '.join(unknown)}"] if unknown else []
    return first_few([*declared, *report["run"]["notices"]])


def first_few(messages: Sequence[str], most: int = 10) -> list[str]:
    rest = [f"and {len(messages) - most:,} more"] if len(messages) > most else []
    return [*map(visible, messages[:most]), *rest]


def tally(results: Iterable[Result]) -> str:
    """Such as `800 pass, 3 fail (2 known), 12 open`."""
    results = list(results)
    counts = Counter(result["outcome"] for result in results)
    known = Counter(result["outcome"] for result in results if result.get("known"))
    parts = (
        f"{counts[outcome]:,} {outcome}" + (f" ({known[outcome]:,} known)" if known[outcome] else "")
        for outcome in OUTCOMES
        if counts[outcome]
    )
    return ", ".join(parts) or "no results"


def operation_tally(report: Report, op: str) -> str:
    if op not in report["operations"]:
        return ""
    not_run = report["operations"][op]["not_run"]
    ran = tally(result for result in report["results"] if result["op"] == op)
    return f"{ran}, {not_run:,} not run" if not_run else ran


def message(result: Result) -> str:
    return visible(": ".join(filter(None, (result.get("cause"), result.get("detail")))))


def subject(failure: Result) -> str:
    """What is missing or wrong."""
    return visible(failure.get("feature") or failure.get("cause", ""))


def failure_groups(report: Report, results: Iterable[Result]) -> list[FailureGroup]:
    """Group the failures that are not known. Each case appears once."""
    by_case: dict[str, list[Result]] = {}
    for result in sorted(filter(is_new_failure, results), key=lambda result: OPS.index(result["op"])):
        by_case.setdefault(result["case"], []).append(result)
    groups: dict[Hashable, FailureGroup] = {}
    for first, *later in by_case.values():
        kind = first.get("feature") or (first["op"], first["outcome"], first.get("cause"))
        group = groups.setdefault(kind, FailureGroup([], Counter()))
        group.results.append(first)
        group.later.update(result["op"] for result in later)
    for group in groups.values():
        group.results.sort(key=lambda result: _example_rank(result, report["cases"][result["case"]]))
    return sorted(groups.values(), key=lambda group: group.rank)


def _example_rank(result: Result, case: CaseSummary) -> tuple[int, ...]:
    """The best example has its evidence, is not generated, marks a line, is about what is wrong, and is small."""
    at_fault = {*result.get("feature", "").split(), *result.get("requirements", ())}
    on_topic = at_fault.issuperset(case["covers"][:1])
    marked = any(line["marked"] for line in result.get("input", []))
    size = len(case["covers"]), len(result.get("differences", ())), case.get("bytes", 0)
    return "input" not in result, OPS.index(result["op"]), "derived" in case, not marked, not on_topic, *size


def in_group_order(report: Report, results: Sequence[Result]) -> list[Result]:
    """The failures that are not known, group by group, with each group's plainest case first."""
    cases = [result["case"] for group in failure_groups(report, results) for result in group.results]
    position = {case: index for index, case in enumerate(cases)}
    return sorted(filter(is_new_failure, results), key=lambda result: position[result["case"]])


def what_next(groups: Sequence[FailureGroup]) -> list[tuple[str, str, str, str]]:
    """The rows of a table of what to write next, under `NEXT_HEADER`."""
    shown = groups[:_MOST_ROWS]
    rows = [(f"{len(group.results):,}", group.ops, group.subject, visible(group.first["case"])) for group in shown]
    if rest := groups[_MOST_ROWS:]:
        rows.append((f"{sum(len(group.results) for group in rest):,}", "", f"and {len(rest):,} more", ""))
    return rows


def case_list(results: Sequence[Result], most: int) -> str:
    names = ", ".join(visible(result["case"]) for result in results[:most])
    return names if len(results) <= most else f"{names} and {len(results) - most:,} more"


def others(group: FailureGroup, most: int) -> list[str]:
    """Names the rest of a group whose first failure was shown in full."""
    rest = group.results[1:]
    lines = [f"Likewise in {counted(len(rest), 'more case')}: {case_list(rest, most)}"] if rest else []
    if group.later:
        counts = (f"{op} ({group.later[op]:,})" if rest else op for op in OPS if op in group.later)
        lines.append(f"{'These also fail' if rest else 'It also fails'} {', '.join(counts)}.")
    return lines


def cited(result: Result, case: CaseSummary) -> list[str]:
    """The requirements to show with a failure. A brief or an older result has none of its own."""
    return result.get("requirements", case["covers"][:_MOST_REQUIREMENTS])


def failure_lines(result: Result, case: CaseSummary, requirements: dict[str, str]) -> list[StyledLine]:
    return [StyledLine(role, visible(text)) for role, text in _failure_lines(result, case, requirements)]


def failure_text(report: Report, result: Result) -> list[str]:
    return [line.text for line in failure_lines(result, report["cases"][result["case"]], report["requirements"])]


def _failure_lines(result: Result, case: CaseSummary, requirements: dict[str, str]) -> Iterator[tuple[Role, str]]:
    yield "heading", f"{result['outcome'].upper()} {result['op']} {result['case']}"
    yield "quiet", f"  {case['about']}"
    yield "plain", f"  {message(result)}"
    if "feature" in result:
        yield "plain", f"  missing or wrong: {result['feature']}"
    yield from _numbered(result.get("input", []))
    if "written" in result:
        yield "plain", "  the adapter wrote:"
        yield from _numbered(result["written"])
    for difference in result.get("differences", ()):
        yield "plain", f"  {difference['path']}"
        yield "got", f"    got     {difference['got']}"
        yield "wanted", f"    wanted  {difference['wanted']}"
    for requirement in cited(result, case):
        yield "plain", f"  requirement {requirement}: {requirements.get(requirement, '')}"
    if "stderr" in result:
        yield "plain", "  standard error:"
        yield from (("quiet", f"    {line}") for line in result["stderr"])
    if "rerun" in result:
        yield "quiet", f"  rerun: {result['rerun']}"


def _numbered(lines: list[InputLine]) -> Iterator[tuple[Role, str]]:
    for line in lines:
        text = f"{line['number']:>4} | {line['text']}".rstrip()
        yield ("marked", f"  > {text}") if line["marked"] else ("quiet", f"    {text}")


def open_rows(reports: Sequence[Report]) -> list[OpenRow]:
    """What each implementation did with each open case."""
    noted: dict[tuple[str, str], list[dict[str, str]]] = {}
    for index, report in enumerate(reports):
        for result in report["results"]:
            if result["outcome"] == "open":
                covers = report["cases"][result["case"]]["covers"]
                point = next((key for key in covers if key.startswith("open.")), covers[0] if covers else "")
                by_report = noted.setdefault((point, result["case"]), [{} for _ in reports])
                by_report[index][result["op"]] = result.get("cause", "")
    return [OpenRow(*key, noted[key]) for key in sorted(noted)]


def agreement(rows: Sequence[OpenRow]) -> str:
    """A sentence on how far the implementations of a comparison agree on the open points."""
    if disputed := sum(row.disputed for row in rows):
        return f"They differ on {disputed:,} of {counted(len(rows), 'open case')}."
    if shared := sum(row.shared for row in rows):
        return f"They agree on every open case that all of them ran ({shared:,})."
    return "There is no open case that all of them ran."
