"""Says why a line does not parse: what was expected, what was found, and what may have been meant."""

import re
from typing import NamedTuple

from mtgr_conformance.reference.language import Language, Place, find_verb
from mtgr_conformance.reference.tracing import Expectation, Trace
from mtgr_conformance.spec import TOP
from mtgr_conformance.spec.grammar import Flag, Lexical, SomeInOrder, Use, Word, Words
from mtgr_conformance.text import did_you_mean, shortened

_MOST_OPTIONS = 8
_LONGEST_TRACED = 10_000
_FOUND = re.compile(r'"(?:[^"\\]|\\.){0,200}"[^ ]*|[^ ]*')
_END = Word("")


class Diagnosis(NamedTuple):
    requirement: str
    message: str
    column: int | None = None


def options(names: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def diagnose_tag(language: Language, text: str) -> Diagnosis:
    requirement = language.spec.definitions["TAG"].requirement
    if not text.startswith("["):
        return Diagnosis(requirement, f'expected a tag such as [Event "..."], found `{shortened(text, 40)}`', 1)
    trace = Trace(language.spec.definitions, text)
    end = trace.follow(Use("TAG"), 0, requirement, spaced=False, closed=False)
    if end is not None:
        trace.expect(end, Expectation(_END, None, requirement))
    return _explain(trace, requirement)


def diagnose_statement(language: Language, place: Place, text: str, start: int) -> Diagnosis:
    """`start` is the index of the space before the statement."""
    fallback = nesting_requirement(language, place)
    if len(text) > _LONGEST_TRACED:
        return Diagnosis(fallback, "this very long line is not a statement", start + 2)
    trace = Trace(language.spec.definitions, text)
    for rule in place.by_verb.get(find_verb(text, start)[2], place.rules):
        owner = rule.statement.requirement
        end = trace.follow(rule.statement.syntax, start, owner)
        if end is not None and rule.ending:
            end = trace.follow(Use(rule.ending), end, owner)
        if end is not None:
            trace.expect(end + 1, Expectation(_END, None, owner))
    return _explain(trace, fallback)


def misplaced(language: Language, place: Place, name: str) -> Diagnosis:
    requirement = nesting_requirement(language, place)
    allowed = options([f"`{child}`" for child in language.spec.requirements[requirement].data.get("children", ())])
    where = "at depth 0" if place.parent == TOP else f"under `{place.parent}`"
    return Diagnosis(requirement, f"`{name}` cannot stand {where}; expected {allowed}")


def nesting_requirement(language: Language, place: Place) -> str:
    spec = language.spec
    rules = (rule for rule in spec.having("children") if rule.data.get("parent", TOP) == place.parent)
    return next(rules, spec.holder("indent")).id


def _explain(trace: Trace, fallback: str) -> Diagnosis:
    text, at = trace.text, trace.stuck_at
    match = _FOUND.match(text, at)
    found = match[0] if match else ""
    if text[at - 1 : at] == " " and not found:
        cause = "the line ends with a space" if not text[at:].strip(" ") else "found two spaces; expected one"
        return Diagnosis("line.spacing", cause, at)
    owners = {expectation.owner for expectation in trace.expected}
    requirement = next(iter(owners)) if len(owners) == 1 else trace.expected[-1].owner if len(owners) < 6 else fallback
    names = list(dict.fromkeys(name for expectation in trace.expected for name in _names(expectation)))
    wanted = options(names) if len(names) <= _MOST_OPTIONS else f"{', '.join(names[:5])} or the like"
    words = [word for expectation in trace.expected for word in _words(expectation)]
    hint = _string_fault(found, trace.expected) or _suggestion(found, words)
    shown = f"`{shortened(found, 60)}`" if found else "a space" if at < len(text) else "the end of the line"
    return Diagnosis(requirement, f"expected {wanted}, found {shown}{hint}", min(at, len(text)) + 1)


def _suggestion(found: str, words: list[str]) -> str:
    head, colon, _ = found.partition(":")
    word = head + colon if colon else found.rstrip("}")
    return did_you_mean(word.lower(), words) if word and word not in words else ""


def _string_fault(found: str, expected: list[Expectation]) -> str:
    strings = [e.terminal for e in expected if isinstance(e.terminal, Lexical) and e.terminal.value == "string"]
    if not strings or not found.startswith('"'):
        return ""
    known = [written for written, _ in strings[0].escapes]
    if unknown := [escape for escape in re.findall(r"\\.", found) if escape not in known]:
        return f"; `{unknown[0]}` is no escape, only {options([f'`{escape}`' for escape in known])}"
    return '; a string ends with `"`, and then a space or the end of the line'


def _names(expectation: Expectation) -> list[str]:
    if expectation.terminal is _END:
        return ["the end of the line"]
    if expectation.called:
        return [expectation.called]
    return [f"`{word}`" for word in _words(expectation)] or [f"a token as in {expectation.owner}"]


def _words(expectation: Expectation) -> tuple[str, ...]:
    match expectation.terminal:
        case Word(text) | Flag(text):
            return (text,) if text else ()
        case Words(words) | SomeInOrder(words):
            return words
    return ()
