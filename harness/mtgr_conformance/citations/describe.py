"""The results of the `cr` commands as lines for people."""

from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import wrap

from mtgr_conformance.citations.edition import Rule
from mtgr_conformance.citations.history import History
from mtgr_conformance.citations.seal import standing_verification
from mtgr_conformance.citations.update import Move, holders
from mtgr_conformance.citations.verify import Finding
from mtgr_conformance.text import counted

_WIDTH = 100
_MOST_LISTED = 8


def explanation(finding: Finding) -> str:
    """Why a citation is not `ok`, in one line."""
    found, others = finding.found, _listed(finding.candidates)
    if finding.status == "ambiguous":
        return f"the quote {'fits' if holders(finding) else 'is nearly in'} several rules: {others}"
    if found is None:
        return "no rule holds the quote, or anything near it"
    if finding.status == "unverified":
        since = "the citation was edited since it was" if finding.citation.verified else "it has never been"
        return f"the quote stands, but {since} verified"
    place = "" if found.number == finding.expected else f"now at {found.number}; "
    also = f"; the quote also fits {others}" if others else ""
    verified = standing_verification(finding.citation)
    if finding.status == "reworded":
        return f"{place}{finding.diff}{also}"
    if finding.status == "changed" and verified and verified.digest == found.digest:
        return f"{place}the text is the same, but under `{found.under}` and no longer `{verified.under}`{also}"
    if finding.status == "changed":
        return f"{place}the quote stands, but the rest of the rule differs{also}"
    return f"{finding.expected} -> {found.number}"


def verification(findings: Sequence[Finding], date: str) -> Iterator[str]:
    for finding in sorted(findings, key=lambda each: each.status != "ok"):  # What needs work stays on the screen.
        yield from _finding(finding)
    tally = ", ".join(f"{count} {status}" for status, count in Counter(each.status for each in findings).most_common())
    yield f"{counted(len(findings), 'citation')} against the edition of {date}: {tally or 'nothing to verify'}"


def moves(planned: Sequence[Move], date: str) -> Iterator[str]:
    for move in sorted(planned, key=lambda each: each.to is None):
        finding = move.finding
        if move.to is None:
            yield from _finding(finding)
            yield from _indented(_remedy(finding))
        elif move.action == "updated":
            renumbering = f"{finding.expected} -> {move.to.number}" if move.to.number != finding.expected else ""
            yield f"{'updated':<11}{finding.citation.name:<16}{renumbering}".rstrip()
    tally = Counter(move.action for move in planned)
    yield f"Edition of {date}: {tally['updated']} updated, {tally['current']} already current, {tally['left']} left"


def history(story: History) -> Iterator[str]:
    first, last = story.versions[0], story.versions[-1]
    if story.candidates:
        yield f"{story.lost_in}  there is no telling which of {_listed(story.candidates)} it was"
    elif story.lost_in:
        yield f"{story.lost_in}  no rule is like it"
    yield f"{first.edition.date}  {first.number}, in {section_of(first)}"
    yield from _indented(first.text)
    for event in story.events:
        before, after = event.before, event.after
        if event.kind == "renumbered":
            was = "" if before.section.digest == after.section.digest else f" (from {section_of(before)})"
            yield f"{after.edition.date}  renumbered {before.number} -> {after.number}, in {section_of(after)}{was}"
        else:
            yield f"{after.edition.date}  reworded as {after.number}"
            yield from _indented(event.diff)
    counts = f"{counted(story.count('renumbered'), 'renumbering')} and {counted(story.count('reworded'), 'rewording')}"
    yield f"{last.number}: {counts} in {counted(len(story.versions), 'edition')}, up to {last.edition.date}"


def rule_and_citers(rule: Rule, citers: Sequence[Finding]) -> Iterator[str]:
    yield f"{rule.number}, in {section_of(rule)} (edition of {rule.edition.date})"
    yield from _indented(rule.text)
    for finding in citers:
        citation = finding.citation
        citer = f"decision {citation.decision}" if citation.decision else "the spec"
        state = "" if finding.status == "ok" else f" ({finding.status} in this edition)"
        yield f"Cited by {citer} as {citation.rule} of {citation.edition}{state}"
        yield from _indented(f'{"Our" if citation.ours else "Its"} quote: "{citation.quote}"')
        if citation.requirements:
            yield from _indented(f"Requirements: {', '.join(citation.requirements)}")
    if not citers:
        yield "No decision or requirement cites it."


def section_of(rule: Rule) -> str:
    return f"{rule.section.number}. {rule.section.text}"


def _finding(finding: Finding) -> Iterator[str]:
    if finding.status == "ok":
        yield f"{finding.status:<11}{finding.citation.name}"
        return
    yield f"{finding.status:<11}{finding.citation.name:<16}{finding.citation.where}"
    yield from _indented(explanation(finding))
    if finding.found and finding.status == "changed":
        yield from _indented(f"{finding.found.number} {finding.found.text}")


def _remedy(finding: Finding) -> str:
    name, possible = finding.citation.name, holders(finding)
    if not possible:
        return "Edit the quote or remove the citation, and update again."
    if finding.citation.edition == finding.edition and all(rule.number != finding.citation.rule for rule in possible):
        return "Correct its `rule`, and update again."
    if finding.found in possible:
        return f"If the rule still supports it: --accept {name}"
    return f"To choose one: --accept {name}=RULE"


def _listed(rules: Sequence[Rule]) -> str:
    more = f" and {len(rules) - _MOST_LISTED} more" if len(rules) > _MOST_LISTED else ""
    return ", ".join(rule.number for rule in rules[:_MOST_LISTED]) + more


def _indented(text: str) -> Iterator[str]:
    for paragraph in text.split("\n"):
        yield from (f"    {line}" for line in wrap(paragraph, _WIDTH, break_on_hyphens=False, break_long_words=False))
