"""Plans how each citation moves to another edition, and writes the result to spec/verified.yaml."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import yaml

from mtgr_conformance.citations.edition import Rule
from mtgr_conformance.citations.quote import Quote
from mtgr_conformance.citations.reader import Editions
from mtgr_conformance.citations.verify import Lookup, list_numbers
from mtgr_conformance.errors import InputError
from mtgr_conformance.files import write_atomically
from mtgr_conformance.spec.citations import VERIFIED_FILE, Citation, Verification
from mtgr_conformance.text import did_you_mean

GONE = "gone"
"""In `--accept NAME=gone`, it says that the rule no longer exists."""

_HEADER = """\
# Where each cited rule of Wizards of the Coast's Comprehensive Rules is now, and its words if they have changed.
# `mtgr-conform cr update` writes this file. An entry that is edited by hand no longer counts.
"""


@dataclass(frozen=True)
class CitationUpdate:
    lookup: Lookup
    verified: Verification | None
    """The citation's new entry, or None if the citation is left for a person."""

    @property
    def action(self) -> Literal["updated", "current", "left"]:
        if not self.verified:
            return "left"
        return "current" if self.verified == self.lookup.citation.verified else "updated"


def refuse_going_back(citations: Sequence[Citation], date: str) -> None:
    newest = max((citation.verified.edition for citation in citations if citation.verified), default=date)
    if newest > date:
        raise InputError(f"the citations are verified on {newest}; to move them back, give --edition {date}")


def plan_updates(lookups: Sequence[Lookup], accepted: Sequence[str], editions: Editions) -> list[CitationUpdate]:
    """A citation moves by itself only if its rule is unchanged. Any other must be accepted, as NAME or NAME=RULE."""
    updates = [CitationUpdate(lookup, _unchanged(lookup)) for lookup in lookups]
    for acceptance in accepted:
        name, _, choice = (part.strip() for part in acceptance.partition("="))
        named = [index for index, lookup in enumerate(lookups) if name in (lookup.citation.name, lookup.citation.rule)]
        if not named:
            known = [lookup.citation.name for lookup in lookups]
            raise InputError(f"--accept: no citation is named `{name}`{did_you_mean(name, known)}")
        for index in named:
            if not _unchanged(lookups[index]):
                updates[index] = CitationUpdate(lookups[index], _accepted(lookups[index], choice, editions))
    return updates


def verification(citation: Citation, rule: Rule) -> Verification:
    """The entry that places the citation at this rule."""
    words = None
    if not Quote(citation.quote).appears_in(rule):
        current = Quote(citation.current_words)
        words = citation.current_words if current.appears_in(rule) else current.nearest_words(rule)
    return Verification(rule.edition.date, rule.number, rule.under, rule.digest, words)


def _unchanged(lookup: Lookup) -> Verification | None:
    citation = lookup.citation
    if lookup.status == "ok" and not lookup.found:
        return citation.verified
    # In a citation that was never verified, another number may simply be a typing mistake.
    is_unchanged = lookup.status in ("ok", "unverified") or (lookup.status == "renumbered" and citation.verified)
    return verification(citation, lookup.found) if is_unchanged and lookup.found else None


def _accepted(lookup: Lookup, choice: str, editions: Editions) -> Verification:
    citation, name = lookup.citation, lookup.citation.name

    def refusal(cause: str) -> InputError:
        return InputError(f"--accept: {cause}", citation.where)

    if choice == GONE:
        if not citation.verified or citation.verified.edition >= lookup.edition:
            raise refusal(f"{name} was not found in an earlier edition, so its rule cannot be recorded as gone")
        return replace(citation.verified, gone_in=lookup.edition)
    if choice:
        rules = editions.look_up(lookup.edition, choice)
    elif lookup.found:
        rules = [lookup.found]
    else:
        hint = f"it may be {list_numbers(lookup.candidates)}" if lookup.candidates else f"or give {name}={GONE}"
        raise refusal(f"say which rule {name} means, as {name}=RULE; {hint}")
    # A few editions give one number to two rules.
    rule = max(rules, key=Quote(citation.current_words).nearness)
    accepted = verification(citation, rule)
    if citation.edition == lookup.edition and (accepted.words or rule.number != citation.rule):
        raise refusal(f"{name} cites this very edition, so it must match it: correct its `rule` or its `quote`")
    if accepted.words == "":
        raise refusal(f"rule {rule.number} has none of the words that {name} quotes")
    return accepted


def write_updates(root: Path, updates: Sequence[CitationUpdate]) -> None:
    """A citation that is left keeps its old entry. The entry of a citation that was deleted or edited is dropped."""
    lines: list[str] = []
    for update in updates:
        citation = update.lookup.citation
        if verified := update.verified or citation.verified:
            lines += _entry(citation, verified)
    write_atomically(root / VERIFIED_FILE, _HEADER + "\n".join(["rules:" if lines else "rules: []", *lines, ""]))


def _entry(citation: Citation, verified: Verification) -> Iterator[str]:
    yield f"  - citation: {_quoted(citation.name)}"
    for key in ("rule", "under", "words", "digest", "gone_in"):
        if (value := getattr(verified, key)) is not None:
            yield f"    {key}: {_quoted(value)}"
    # What changes with every edition is on one line, so that a real change is easy to see in a diff.
    yield f'    found: {{edition: "{verified.edition}", checksum: "{citation.checksum(verified)}"}}'


def _quoted(value: str) -> str:
    return yaml.safe_dump(value, default_style='"', allow_unicode=True, width=float("inf")).strip()
