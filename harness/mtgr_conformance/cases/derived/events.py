"""The events whose effect the spec gives as data: each sets its field to extreme values, and keeps all others."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived import boards, tokens
from mtgr_conformance.cases.derived.boards import BATTLEFIELD, BY_UNKNOWN, full_entry, plain_entry
from mtgr_conformance.cases.derived.faults import WrongLine, right_and_wrong
from mtgr_conformance.cases.derived.phrases import Json, fields_of
from mtgr_conformance.cases.derived.records import Family, GameText, without_place
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.statements import Site
from mtgr_conformance.cases.derived.twins import can_be_listed, twin
from mtgr_conformance.spec.bindings import Action
from mtgr_conformance.spec.grammar import Lexical, SomeInOrder, Words
from mtgr_conformance.spec.writing import matches

_LARGE = 2**24 + 1
_NEAR_LARGE = {"in-a-float": _LARGE - 1, "in-8-bits": _LARGE + 2**8, "in-16-bits": _LARGE + 2**16}
_NUMBERS = (0, 128, 256, 32768, 65536, _LARGE)
_EVERY_SYMBOL = "{12}{W}{U}{B}{R}{G}{C}{S}"
_UNKNOWN = "?"
_OLD = "old"
_OLD_CHECKS = "check.old-"
_HARMLESS_CHECKS = (_OLD_CHECKS, "check.counter-")
_ROUND_TRIPS: list[list[Json]] = [
    [{"type": "transform"}, {"type": "transform"}],
    [{"type": "end-goad", "player": "A"}, {"type": "goad", "cause": {"player": "A"}}],
    [{"type": "become-copy", "of": {"id": "#2", "name": boards.NAME}}],
]
"""Lines whose effect is not data, in series that leave a permanent with every field as it was."""


def families(sources: Sources) -> Iterator[Family]:
    for event in events_of(sources):
        yield Family(f"derived-state/set-by-{event.name}", partial(_set_by, sources, event))
    yield Family("derived-state/kept", partial(_kept, sources))


def events_of(sources: Sources) -> list["DataEvent"]:
    return [DataEvent(sources, name) for name in sources.spec.statements]


class DataEvent:
    """A statement, and what its bindings do to its subject: a player, or an object's entry, as the state holds it."""

    def __init__(self, sources: Sources, name: str) -> None:
        self.sources, self.spec, self.name = sources, sources.spec, name

    @cached_property
    def holder(self) -> str | None:
        """`object` or `player`, if it is an event about one, all that it does is data, and it fits any situation."""
        first = self.sources.statements.plainest(self.name)[0].path[:1]
        if self.spec.statements[self.name].group != "event" or first not in (("object",), ("player",)):
            return None
        for binding in (it for it in self.spec.bindings.values() if self.name in it.by_function):
            rule = self.spec.requirements[binding.requirement]
            is_its_own = self.name in rule.data.get("applies_to", ()) and not rule.id.startswith(_HARMLESS_CHECKS)
            if rule.kind == "replay" or (rule.kind == "check" and is_its_own):
                return None
        changes_list = any(self.spec.state[it.field].json for verb in ("adds", "removes") for it in self.actions(verb))
        return None if changes_list else str(first[0])

    @cached_property
    def sites(self) -> list[Site]:
        """The numbers, symbols and lists of words that it sets a field to."""
        keys = [(action.source,) for action in self.actions("sets")]
        sites = self.sources.statements.sites(self.name)
        return [site for site in sites if site.piece.path[:1] in keys and type(site.piece.value) in (int, list)]

    @cached_property
    def check(self) -> str | None:
        """The check that compares it with the value that it finds."""
        olds = (it for it in self.spec.checks if it.startswith(_OLD_CHECKS))
        own = [it for it in olds if self.name in self.spec.bindings[it].statements]
        return next(iter([*self.requirements("expects"), *own]), None)

    def requirements(self, verb: str) -> list[str]:
        own = self.actions(verb)
        return [name for name, binding in self.spec.bindings.items() if any(it in own for it in binding.actions)]

    def richest(self) -> Json:
        """A value with as many parts as it can have: every word of a list, or every symbol."""
        for site in self.sites:
            node = site.piece.node
            if isinstance(node, SomeInOrder):
                return _holding(site, " ".join(node.words))
            if isinstance(node, Lexical) and matches(node, _EVERY_SYMBOL):
                return _holding(site, _EVERY_SYMBOL)
        return {}

    def game(self, *values: Json, kind: str = "card") -> GameText:
        """A line for each value. The subject is the second player, or the second object, which has every field."""
        entry = full_entry(self.sources, 2, BATTLEFIELD, kind)
        game = boards.board(self.sources, [self.expected(entry) if self.holder == "object" else entry], [kind])
        other, subject = game.state[key := f"{self.holder}s"]
        lines, subject = self.play(subject, *values)
        return boards.played(self.sources, game, lines, {key: [other, subject]})

    def actions(self, verb: str) -> list[Action]:
        actions = (action for binding in self.spec.bindings.values() for action in binding.actions)
        return [action for action in actions if action.verb == verb and self.name in action.statements]

    def extremes(self) -> Iterator[Json]:
        """Each as the field of the line that holds it."""
        numbers = [str(it) for number in (*_NUMBERS, self.sources.largest) for it in {number: 0, -number: 0}]
        for site in self.sites:
            node = site.piece.node
            if isinstance(node, SomeInOrder):
                yield from (_holding(site, text) for text in (*node.words, " ".join(node.words)))
            elif isinstance(node, Lexical):
                texts = (tokens.DIGITS.sub(number, site.piece.text, 1) for number in numbers)
                yield from (_holding(site, text) for text in texts if matches(node, text))

    def unknowns(self) -> Iterator[Json]:
        for key in dict.fromkeys(site.piece.path[:1] for site in self.sites):
            sites = (it.piece for it in self.sources.statements.sites(self.name) if it.piece.path == key)
            if any(isinstance(it.node, Words) and _UNKNOWN in it.node.words for it in sites):
                yield {str(key[0]): _UNKNOWN}

    def expected(self, subject: Json) -> Json:
        """The subject with each flag as the statement must find it."""
        for action in self.actions("expects"):
            subject = self._set(subject, action, {}) if isinstance(action.source, bool) else subject
        return subject

    def play(self, subject: Json, *values: Json) -> tuple[list[Json], Json]:
        """A line for each of the values, with the right old one, and the subject after them."""
        statement, sets, lines = self.spec.statements[self.name], self.actions("sets"), []
        plain = {"type": statement.type, **fields_of(self.sources.statements.plainest(self.name))}
        plain |= {"object": subject["object"]} if self.holder == "object" else {"player": subject["name"]}
        plain |= {it.named_by: boards.COUNTER for it in sets if it.named_by}
        for line in (plain | value | (BY_UNKNOWN if statement.cause == "required" else {}) for value in values):
            for action in sets:
                if _OLD in line and (old := self._current(subject, action, line)) is not None:
                    line[_OLD] = old
                subject = self._set(subject, action, line)
            lines.append(line)
        hidden = [it.name for it in self.spec.state.values() if it.holder == self.holder and not it.json]
        return lines, {key: it for key, it in subject.items() if key == "zone" or key not in hidden}

    def _current(self, subject: Json, action: Action, line: Json) -> Any:
        field = self.spec.state[action.field]
        if action.named_by:
            return next((it["count"] for it in subject.get(field.name, ()) if it["name"] == line[action.named_by]), 0)
        return subject.get(field.name, field.absent)

    def _set(self, subject: Json, action: Action, line: Json) -> Json:
        name = self.spec.state[action.field].name
        value: Any = action.source
        if isinstance(action.source, str):
            value = line
            for key in action.source.split("."):
                value = value.get(key)
        if action.named_by:
            counts = {it["name"]: it["count"] for it in subject.get(name, ())} | {line[action.named_by]: value}
            value = [{"name": counter, "count": count} for counter, count in sorted(counts.items()) if count]
        changed = subject | {"player" if name == "controller" else name: value}
        return {key: it for key, it in changed.items() if it is not False and it not in (None, [])}


def _holding(site: Site, text: str) -> Json:
    key = str(site.piece.path[0])
    return {key: site.holding(text, site.piece.spelt(text).value).fields[key]}


def _kept(sources: Sources) -> Iterator[Case]:
    """Each event has a permanent of its own. #2 is in none of them, and is copied at the end."""
    events = [it for it in events_of(sources) if it.holder == "object"]
    before, after, lines = [full_entry(sources, 2, BATTLEFIELD)], [full_entry(sources, 2, BATTLEFIELD)], []
    for event in events:
        before.append(event.expected(full_entry(sources, len(before) + 2, BATTLEFIELD)))
        plays = (event.play(before[-1], value) for value in ({}, *event.extremes()))
        played, entry = next(it for it in plays if can_be_listed(it[1]))
        lines += played
        after.append(entry)
    for trip in _ROUND_TRIPS:
        before.append(full_entry(sources, len(before) + 2, BATTLEFIELD))
        lines += [BY_UNKNOWN | line | {"object": before[-1]["object"]} for line in trip]
        after.append(before[-1])
    copy = plain_entry(len(before) + 2, BATTLEFIELD)
    lines.append(boards.new(copy, "copy") | {"of": before[0]["object"]})
    game = boards.board(sources, before)
    game = boards.played(sources, game, lines, {"objects": [game.state["objects"][0], *after, copy]})
    about = "Each event about a permanent that has every field changes only its own, and a copy takes none."
    covers = [
        "replay.no-effect",
        "replay.sets-object",
        *(sources.spec.statements[it.name].requirement for it in events),
    ]
    yield boards.shown(sources, sources.label("derived-state/kept", about, covers), [game])


def _set_by(sources: Sources, event: DataEvent) -> Iterator[Case]:
    if not (event.holder and event.sites):
        return
    # The second line of each game finds the value as its old one.
    games = [event.game(value, {}, value) for value in event.extremes()]
    games += [event.game(value) for value in event.unknowns()]
    for action in event.actions("sets"):
        if action.named_by:
            games.append(event.game(*({action.named_by: name} for name in _counter_names(sources))))
    about = f"`{event.name}` sets extreme values, and finds each as its old one."
    covers = [*event.requirements("sets"), sources.spec.statements[event.name].requirement]
    yield boards.shown(sources, sources.label(f"derived-state/set-by-{event.name}", about, covers), games)
    for site in event.sites:
        if isinstance(site.piece.value, int):
            yield from _near_large(sources, event, site)


def _near_large(sources: Sources, event: DataEvent, site: Site) -> Iterator[Case]:
    """A keyframe, and an old value, that a narrow number takes for right."""

    def shown(number: int) -> GameText | None:
        return twin(sources, event.game(*[_holding(site, str(number))] * 2))

    if not (right := shown(_LARGE)):
        return
    faults = []
    for how, number in _NEAR_LARGE.items():
        other = shown(number) or right
        differing = [at for at, (a, b) in enumerate(zip(right.body, other.body, strict=True)) if a.text != b.text]
        # The first of them sets the value, the second finds it, and a third shows it.
        checks = {"old": event.check, "keyframe": f"check.keyframe-{event.holder}"}
        for at, (where, check) in zip(differing[1:], checks.items(), strict=False):
            faults += [WrongLine(f"{where}-{how}", check, at, without_place(other.body[at].json))] if check else []
    yield from right_and_wrong(sources, f"derived-state/set-by-{event.name}-large-{site.name}", right, faults)


def _counter_names(sources: Sources) -> list[str]:
    """JavaScript's objects put names that are numbers first, and its strings sort by UTF-16 unit."""
    of_defects = {name for defect in sources.spec.having("names") for name in defect.data["names"]}
    texts = [text for text in tokens.AWKWARD_TEXTS.values() if text not in of_defects]
    texts += ["poison ", "a-poison", "@`", "9", "\uffe0", "\U0001f600", "a-b", "a b", "ab", "z"]
    return [text for text in texts if text == text.lower()]
