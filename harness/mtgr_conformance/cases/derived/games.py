"""Cases from the written cases of the checks and of replay: their games changed, and joined in one record."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise

from mtgr_conformance.cases.case import Case, FairAnswer
from mtgr_conformance.cases.derived.changes import Changes
from mtgr_conformance.cases.derived.records import BodyLine, Family, GameText, Label, invalid_case, valid_case
from mtgr_conformance.cases.derived.sources import WHOLE_GAMES, Sources
from mtgr_conformance.cases.derived.twins import REPLAY, has_keyframes_in_a_row, twin_of

_OFFSET = 4
"""A case's own first two objects, #5 and #6, become #9 and #10."""
_OFFSET_IN_WHOLE_GAMES = 245
_SIGNS_OF_WAIVED = {"mana": rb"\}", "library": rb"library(?! [0-9])", "effects": rb" effect "}


def families(sources: Sources) -> Iterator[Family]:
    changes = cache(partial(Changes, sources))
    for topic in sources.topics:
        offset = _OFFSET_IN_WHOLE_GAMES if topic == WHOLE_GAMES else _OFFSET
        yield Family(f"derived-changed/{topic}", partial(_changed, sources, topic, partial(changes, offset)))
        yield Family(f"derived-changed-{topic}/", partial(_changed_faults, sources, topic, partial(changes, offset)))
        yield Family(f"derived-joined/{topic}", partial(_joined, sources, topic, partial(changes, offset)))


def _label(name: str, about: str, cases: list[Case]) -> Label:
    return Label(name, about, [it for case in cases for it in case.covers], cases[0].where)


def _varied(sources: Sources, cases: list[Case], by_requirement: bool = False) -> list[Case]:
    """Those with a statement that none before them has, or `by_requirement` also those about another requirement.

    A slip that needs a change shows in any game with the statement that it spoils, so the others would only cost time.
    """
    seen: set[str] = set()
    chosen = []
    for case in cases:
        types = (it.json["type"] for game in sources.games(case.id) for it in game.body if it.in_focus and it.json)
        if new := {*case.covers[:by_requirement], *types} - seen:
            seen |= new
            chosen.append(case)
    return chosen


def _joined(sources: Sources, topic: str, get_changes: Callable[[], Changes]) -> Iterator[Case]:
    cases = sources.of_meaning(topic, "valid")[::-1]
    # A replayer does not need the checks, and must keep the same state while they are off.
    unchecked = topic.startswith(REPLAY)
    cases = cases if unchecked else _varied(sources, cases)

    def joined(about: str, cases: list[Case], parts: Callable[[], list[Case]] | None = None) -> Case:
        games = [get_changes().unchecked(game) if unchecked else game for it in cases for game in sources.games(it.id)]
        about += ", each with every waiver, after a gap, and with tokens for cards." if unchecked else "."
        return valid_case(_label(f"derived-joined/{topic}", about, cases), games, parts)

    def parts() -> list[Case]:
        alone = [joined(f"The game of {case.id}", [case]) for case in cases]
        return alone + [joined(f"The games of {one.id} and {two.id}", [one, two]) for one, two in pairwise(cases)]

    if cases:
        yield joined(f"Valid games of {topic}/* in one record, last first", cases, parts)


def _changed(sources: Sources, topic: str, get_changes: Callable[[], Changes]) -> Iterator[Case]:
    name, cases = f"derived-changed/{topic}", sources.of_meaning(topic, "valid")
    # Each requirement of a check has its changed games among the faults, where a valid one comes first.
    cases = _varied(sources, cases, by_requirement=topic.startswith(REPLAY))
    if not cases:
        return
    changes = get_changes()
    # A twin shows a validator what the case shows a replayer.
    games = [(case, game) for case in cases for game in sources.games(case.id)]
    twins = ((case, twin_of(sources, case)) for case in _varied(sources, cases))
    games += [(case, it) for case, it in twins if it and not has_keyframes_in_a_row(it)]

    def parts() -> list[Case]:
        return [
            valid_case(_label(name, f"The game of {case.id}, with {how}.", [case]), [change(game)])
            for how, change in (*changes.each.items(), ("every change", changes.all))
            for case, game in games
        ]

    about = f"Valid games of {topic}/* in one record, each with {', '.join(changes.each)}."
    yield valid_case(_label(name, about, cases), [changes.all(game) for _, game in games], parts)


def _changed_faults(sources: Sources, topic: str, get_changes: Callable[[], Changes]) -> Iterator[Case]:
    """Each comes after its valid neighbour's game, from which a validator may keep something that hides the fault."""
    earlier: dict[str | None, GameText] = {}
    for case, valid, faulty in sources.faults(topic):
        known, changes = {line.text: line.json for line in valid.body}, get_changes()
        body = [
            BodyLine(line.text, known.get(line.text, {}), in_focus=number >= case.focus[0])
            for number, line in enumerate(faulty.body, faulty.number(0))
        ]
        if case.neighbour not in earlier:
            earlier[case.neighbour] = changes.renumbered(changes.renamed(valid))
        waived = changes.waived(faulty._replace(body=body), _hiding_waivers(sources, case))
        first, second = earlier[case.neighbour], changes.all(waived)
        places = _places(faulty, second, first.number(len(first.body)) + 1)
        fair = [FairAnswer(line, it.check) for it in case.fair for line in (places[it.line - 1] if it.line else [None])]
        about = f"The game of {case.id}, with every change that keeps its meaning, after a valid game."
        label = Label(f"derived-changed-{case.id}", about, case.covers, case.where)
        yield invalid_case(label, [first, second], places[case.focus[0] - 1][0], None, fair, parses=True)


def _hiding_waivers(sources: Sources, case: Case) -> set[str | None]:
    """Those that switch off a part of the failing check, unless the game has nothing that they are about."""
    numbers = {it.check for it in case.fair}
    words = {check.waived_by for check in sources.spec.checks.values() if check.number in numbers}
    return {word for word in words if re.search(_SIGNS_OF_WAIVED.get(word or "", b""), case.data)}


def _places(original: GameText, game: GameText, before: int) -> list[list[int]]:
    """For each line that the game had: its number now, and then those of the lines put in before it.

    A validator that notices a fault at the next line notices it at one of those.
    """
    names = [line.partition(" ")[0] for line in game.tag_lines]
    places = [[before + 1 + names.index(line.partition(" ")[0])] for line in original.tag_lines]
    added = [False, *(line.added for line in game.body), False]
    pending: list[int] = []
    for number, is_added in enumerate(added, before + game.number(-1)):
        if not is_added:
            places.append([number, *pending])
            pending = []
        else:
            pending.append(number)
    return places
