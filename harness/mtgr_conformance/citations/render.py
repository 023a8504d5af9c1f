"""The results of the `cr` commands, as lines for people and as JSON in the form of spec/schemas/cr.schema.json."""

from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Any, get_args

from mtgr_conformance.citations.edition import Rule
from mtgr_conformance.citations.history import Event, History
from mtgr_conformance.citations.update import GONE, CitationUpdate
from mtgr_conformance.citations.verify import Lookup, Status, explanation, list_numbers
from mtgr_conformance.spec.citations import Citation, Verification
from mtgr_conformance.text import counted

_WIDTH = 100

Json = dict[str, Any]

_VERSION = 1


def verification_lines(lookups: Sequence[Lookup], date: str) -> Iterator[str]:
    for lookup in sorted(lookups, key=lambda lookup: lookup.status != "ok"):  # Problems come last, in view.
        yield from _lookup_lines(lookup)
    counts = Counter(lookup.status for lookup in lookups)
    tally = ", ".join(f"{count} {status}" for status, count in counts.most_common())
    yield f"{counted(len(lookups), 'citation')} against the edition of {date}: {tally or 'nothing to verify'}"


def update_lines(updates: Sequence[CitationUpdate], date: str) -> Iterator[str]:
    for update in sorted(updates, key=lambda update: update.action == "left"):
        citation, verified = update.lookup.citation, update.verified
        if verified is None:
            yield from _lookup_lines(update.lookup)
            yield from _indented(_remedy(update.lookup))
        elif update.action == "updated":
            move = "" if verified.rule == citation.current_rule else f"{citation.current_rule} -> {verified.rule}"
            yield _row("updated", citation, _gone_note(verified) or move)
            if verified.words and verified.words != citation.current_words:
                yield from _indented(f'Its words are now: "{verified.words}"')
    tally = Counter(update.action for update in updates)
    yield f"Edition of {date}: {tally['updated']} updated, {tally['current']} already current, {tally['left']} left"


def history_lines(history: History) -> Iterator[str]:
    first, last = history.versions[0], history.versions[-1]
    if history.candidates:
        yield f"{history.lost_in}  it could have been any of {list_numbers(history.candidates)}"
    elif history.lost_in:
        yield f"{history.lost_in}  no rule is like it"
    yield f"{first.edition.date}  {first.number}, in {_section(first)}"
    yield from _indented(first.text)
    for event in history.events:
        before, after = event.before, event.after
        if event.kind == "renumbered":
            was = "" if before.section.digest == after.section.digest else f" (from {_section(before)})"
            yield f"{after.edition.date}  renumbered {before.number} -> {after.number}, in {_section(after)}{was}"
        else:
            yield f"{after.edition.date}  reworded as {after.number}"
            yield from _indented(event.diff)
    counts = (
        f"{counted(history.count('renumbered'), 'renumbering')} and {counted(history.count('reworded'), 'rewording')}"
    )
    yield f"{last.number}: {counts} in {counted(len(history.versions), 'edition')}, up to {last.edition.date}"


def rule_lines(rule: Rule, citers: Sequence[Lookup]) -> Iterator[str]:
    yield f"{rule.number}, in {_section(rule)} (edition of {rule.edition.date})"
    yield from _indented(rule.text)
    for lookup in citers:
        citation = lookup.citation
        citer = f"decision {citation.decision}" if citation.decision else "the spec"
        state = "" if lookup.status == "ok" else f" ({lookup.status} in this edition)"
        yield f"Cited by {citer} as {citation.rule} of {citation.edition}{state}"
        yield from _indented(f'{"Our" if citation.ours else "Its"} quote: "{citation.quote}"')
        if citation.requirements:
            yield from _indented(f"Requirements: {', '.join(citation.requirements)}")
    if not citers:
        yield "No decision or requirement cites it."


def _section(rule: Rule) -> str:
    return f"{rule.section.number}. {rule.section.text}"


def _row(status: str, citation: Citation, note: str) -> str:
    return f"{status:<11}{citation.name:<16}{note}".rstrip()


def _gone_note(verified: Verification | None) -> str:
    return f"accepted as gone from the edition of {verified.gone_in}" if verified and verified.gone_in else ""


def _lookup_lines(lookup: Lookup) -> Iterator[str]:
    citation = lookup.citation
    if lookup.status == "ok":
        yield _row("ok", citation, "" if lookup.found else _gone_note(citation.verified))
        return
    yield _row(lookup.status, citation, str(citation.where))
    yield from _indented(explanation(lookup))
    if lookup.found and lookup.status in ("changed", "reworded"):
        yield from _indented(f"{lookup.found.number} {lookup.found.text}")


def _remedy(lookup: Lookup) -> str:
    citation, name = lookup.citation, lookup.citation.name
    if not citation.verified and citation.edition == lookup.edition:
        return f"Correct its `{'quote' if lookup.status in ('reworded', 'gone') else 'rule'}`, and update again."
    if lookup.found:
        return f"If the rule still supports it: --accept {name}"
    if lookup.candidates:
        return f"To choose one: --accept {name}=RULE"
    return f"If another rule replaces it: --accept {name}=RULE. If none does: --accept {name}={GONE}"


def _indented(text: str) -> Iterator[str]:
    for paragraph in text.split("\n"):
        yield from (f"    {line}" for line in wrap(paragraph, _WIDTH, break_on_hyphens=False, break_long_words=False))


def verification_json(lookups: Sequence[Lookup], date: str) -> Json:
    tally = Counter(lookup.status for lookup in lookups)
    counts = {status: tally[status] for status in get_args(Status)}
    citations = [_lookup_json(lookup) for lookup in lookups]
    return _document("verify", date, ok=tally["ok"] == len(lookups), counts=counts, citations=citations)


def update_json(updates: Sequence[CitationUpdate], date: str) -> Json:
    citations = []
    for update in updates:
        citation = _lookup_json(update.lookup) | {"action": update.action}
        if update.verified:
            citation["found"] = None if update.verified.gone_in else update.verified.rule
        citations.append(citation)
    return _document("update", date, ok=all(update.verified for update in updates), citations=citations)


def history_json(history: History) -> Json:
    first, last = history.versions[0], history.versions[-1]
    lost = {"edition": history.lost_in, "candidates": [rule.number for rule in history.candidates]}
    return _document(
        "history",
        last.edition.date,
        rule=last.number,
        editions=len(history.versions),
        earliest={"edition": first.edition.date, **_rule_json(first)},
        lost=lost if history.lost_in else None,
        renumberings=history.count("renumbered"),
        rewordings=history.count("reworded"),
        events=[_event_json(event) for event in history.events],
    )


def rules_json(shown: Sequence[tuple[Rule, Sequence[Lookup]]], date: str) -> Json:
    return _document("show", date, rules=[_cited_rule_json(rule, citers) for rule, citers in shown])


def _document(command: str, date: str, **members: Any) -> Json:
    return {"version": _VERSION, "command": command, "edition": date, **members}


def _rule_json(rule: Rule) -> Json:
    return {"rule": rule.number, "section": _section(rule), "text": rule.text}


def _cited_rule_json(rule: Rule, citers: Sequence[Lookup]) -> Json:
    citations = [lookup.citation for lookup in citers]
    return _rule_json(rule) | {
        "decisions": sorted({citation.decision for citation in citations if citation.decision}),
        "requirements": sorted({name for citation in citations for name in citation.requirements}),
        "citations": [_lookup_json(lookup) for lookup in citers],
    }


def _event_json(event: Event) -> Json:
    common = {"kind": event.kind, "edition": event.after.edition.date, **_rule_json(event.after)}
    if event.kind == "reworded":
        return common | {"diff": event.diff}
    return common | {"from": event.before.number, "to": event.after.number, "from_section": _section(event.before)}


def _lookup_json(lookup: Lookup) -> Json:
    citation = lookup.citation
    return {
        "name": citation.name,
        "decision": citation.decision,
        "rule": citation.rule,
        "cited_edition": citation.edition,
        "verified_edition": citation.verified.edition if citation.verified else None,
        "quote": citation.quote,
        "ours": citation.ours,
        "requirements": list(citation.requirements),
        "file": str(citation.where.path),
        "line": citation.where.line,
        "status": lookup.status,
        "found": lookup.found.number if lookup.found else None,
        "candidates": [rule.number for rule in lookup.candidates],
        "diff": lookup.diff,
    }
