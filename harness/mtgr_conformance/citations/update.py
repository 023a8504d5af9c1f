"""Moves a checkout's citations to another edition."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from mtgr_conformance.citations.edition import Rule
from mtgr_conformance.citations.quote import Quote
from mtgr_conformance.citations.rewrite import rewritten
from mtgr_conformance.citations.seal import stamped, standing_verification
from mtgr_conformance.citations.verify import Finding
from mtgr_conformance.errors import InputError
from mtgr_conformance.files import ensure_writable, write_atomically
from mtgr_conformance.spec import Citation
from mtgr_conformance.text import did_you_mean


@dataclass(frozen=True)
class Move:
    finding: Finding
    to: Rule | None
    """Nothing if the citation is left for a person."""

    @property
    def result(self) -> Citation:
        return stamped(self.finding.citation, self.to) if self.to else self.finding.citation

    @property
    def action(self) -> str:
        if not self.to:
            return "left"
        return "current" if self.result == self.finding.citation else "updated"


def refuse_going_back(citations: Sequence[Citation], date: str) -> None:
    newest = max((verified.edition for verified in map(standing_verification, citations) if verified), default=date)
    if newest > date:
        raise InputError(f"the citations are verified on {newest}; to move them back, give --edition {date}")


def plan(findings: Sequence[Finding], accepted: Sequence[str]) -> list[Move]:
    """What is certain moves by itself. Anything else moves only if it is accepted, as `NAME` or `NAME=RULE`."""
    moves = [Move(finding, finding.found if _is_certain(finding) else None) for finding in findings]
    for acceptance in accepted:
        name, _, number = (part.strip() for part in acceptance.partition("="))
        named = [index for index, finding in enumerate(findings) if name in _names(finding)]
        if not named:
            known = [finding.citation.name for finding in findings]
            raise InputError(f"--accept: no citation is named `{name}`{did_you_mean(name, known)}")
        for index in named:
            if not _is_certain(findings[index]):
                moves[index] = Move(findings[index], _accepted_rule(findings[index], number))
    return moves


def carry_out(moves: Sequence[Move]) -> None:
    """Rewrite the files, after making sure that every one of them can be."""
    contents = {}
    for path, group in groupby(moves, lambda move: move.finding.citation.where.path):
        of_file = list(group)
        if any(move.action == "updated" for move in of_file):
            ensure_writable(path)
            contents[path] = rewritten(path, [move.result for move in of_file])
    for path, content in contents.items():
        write_atomically(path, content)


def holders(finding: Finding) -> list[Rule]:
    """The rules of a finding that hold its quote, which are all that a person can accept."""
    quote = Quote(finding.citation.quote)
    return [rule for rule in (finding.found, *finding.candidates) if rule and quote.stands_in(rule)]


def _is_certain(finding: Finding) -> bool:
    if finding.status == "renumbered":
        # With no standing verification, the number may simply be a slip.
        return standing_verification(finding.citation) is not None
    return finding.status in ("ok", "unverified")


def _names(finding: Finding) -> tuple[str, ...]:
    return finding.citation.name, finding.citation.rule


def _accepted_rule(finding: Finding, number: str) -> Rule:
    name, possible = finding.citation.name, holders(finding)
    chosen = [rule for rule in possible if (rule.number == number if number else rule is finding.found)]
    if not possible:
        cause = f"{name} is {finding.status}, so it cannot be accepted: edit its quote, or remove it"
    elif len(chosen) != 1:
        cause = f"say which rule {name} means, as {name}=RULE; its quote stands in "
        cause += ", ".join(rule.number for rule in possible)
    elif finding.citation.edition == finding.edition and chosen[0].number != finding.citation.rule:
        cause = f"{name} cites this very edition, where its quote is in {chosen[0].number}: correct its `rule`"
    else:
        return chosen[0]
    raise InputError(f"--accept: {cause}", finding.citation.where)
