"""What every format says of a run, as plain text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from mtgr_conformance.operations import OPS
from mtgr_conformance.runner.judging import OUTCOMES
from mtgr_conformance.runner.report import CaseSummary, InputLine, Report, Result, is_new_failure, short_digest
from mtgr_conformance.text import counted, visible

_MOST_REQUIREMENTS = 3
_MOST_OBSTACLES = 3

Role = Literal["heading", "plain", "quiet", "marked", "got", "wanted"]


class Line(NamedTuple):
    role: Role
    text: str


class OpenRow(NamedTuple):
    point: str
    case: str
    noted: list[dict[str, str]]
    """For each report, what each operation did."""

    @property
    def behaviours(self) -> list[str]:
        return [", ".join(f"{op} {did}" for op, did in by_op.items()) or "not run" for by_op in self.noted]

    @property
    def disputed(self) -> bool:
        return any(len({by_op[op] for by_op in self.noted if op in by_op}) > 1 for op in OPS)


def title(report: Report) -> str:
    implementation = report["implementation"]
    return visible(f"{implementation['name']} {implementation['version']}".strip())


def suite_name(report: Report) -> str:
    suite = report["suite"]
    return visible(
        f"suite {suite['version']}, spec revision {suite['revision']}, digest {short_digest(suite['digest'])}"
    )


def verdict(report: Report) -> str:
    if report["certified"]:
        return f"Certified for {', '.join(report['operations'])}."
    shown, rest = report["obstacles"][:_MOST_OBSTACLES], report["obstacles"][_MOST_OBSTACLES:]
    return visible(f"Not certified: {'; '.join(shown)}{f'; and {len(rest):,} more' if rest else ''}.")


def standing(report: Report, op: str) -> str:
    if op not in report["operations"]:
        return "not declared"
    return "certified" if report["operations"][op]["certified"] else "not certified"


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


def failure_groups(results: Iterable[Result]) -> list[list[Result]]:
    """The failures that are not known, by operation and cause. Each group starts with its briefest example."""
    groups: dict[tuple[str, str, str], list[Result]] = {}
    for result in sorted(filter(is_new_failure, results), key=lambda result: len(result.get("input", ()))):
        groups.setdefault((result["op"], result["outcome"], result.get("cause", "")), []).append(result)
    return sorted(groups.values(), key=lambda group: (OPS.index(group[0]["op"]), -len(group)))


def case_list(results: Sequence[Result], most: int) -> str:
    names = ", ".join(visible(result["case"]) for result in results[:most])
    return names if len(results) <= most else f"{names} and {len(results) - most:,} more"


def others(group: Sequence[Result], most: int) -> str:
    """Names the rest of a group whose first failure was shown in full."""
    return f"Likewise in {counted(len(group) - 1, 'more case')}: {case_list(group[1:], most)}"


def failure_lines(result: Result, case: CaseSummary, requirements: dict[str, str]) -> list[Line]:
    return [Line(role, visible(text)) for role, text in _failure_lines(result, case, requirements)]


def failure_text(report: Report, result: Result) -> list[str]:
    return [line.text for line in failure_lines(result, report["cases"][result["case"]], report["requirements"])]


def _failure_lines(result: Result, case: CaseSummary, requirements: dict[str, str]) -> Iterator[tuple[Role, str]]:
    yield "heading", f"{result['outcome'].upper()} {result['op']} {result['case']}"
    yield "quiet", f"  {case['about']}"
    yield "plain", f"  {message(result)}"
    yield from _numbered(result.get("input", []))
    if "written" in result:
        yield "plain", "  the adapter wrote:"
        yield from _numbered(result["written"])
    for difference in result.get("differences", ()):
        yield "plain", f"  {difference['path']}"
        yield "got", f"    got     {difference['got']}"
        yield "wanted", f"    wanted  {difference['wanted']}"
    for requirement in case["covers"][:_MOST_REQUIREMENTS]:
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
