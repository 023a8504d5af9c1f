"""Changes that keep a game's meaning. Each changes the text, and the JSON and the state alike."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from mtgr_conformance.cases.derived import tokens
from mtgr_conformance.cases.derived.phrases import Json, Path, Phrase, fields_of, joined, text_of
from mtgr_conformance.cases.derived.records import BodyLine, Game, without_place
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.spec.grammar import Lexical
from mtgr_conformance.spec.writing import matches, token_text

_AFTER_CAPITALS = '; "é\U0001f600\\'
_NOTE = 'a "b; c -> d by #99 $1 {e\\'
_TOKENS = re.compile(r'(?P<string>"(?:[^"\\]|\\.)*")|(?P<id>#[0-9]+)| ;.*| \{[^}]*\}')
"""Finds a line's strings and IDs, and passes over its comments."""
_MANA = re.compile(r'^([0-9:.-]+ +"(?:[^"\\]|\\.)*" [a-z-]+ )((?:\{[A-Z]\})+)')
"""Finds the mana that follows a player and a verb."""
_MANA_FACTOR = 256
_SNAPSHOTS = ("keyframe", "priority", "stack")


class Substitution:
    """Puts other strings, or other IDs, in the place of a game's."""

    def __init__(self, sources: Sources, kind: str, other: Callable[[str], str]) -> None:
        self.sources, self.kind, self.other = sources, kind, cache(other)
        self._places = sources.statements.places('"' if kind == "string" else "#")
        self._lines: dict[str, tuple[str, Json]] = {}

    def __call__(self, game: Game) -> Game:
        game = replace(game, body=[self._line(line) for line in game.body], state=self._state(game.state))
        if self.kind != "string":
            return game
        tags = [*self.sources.player_tags, self.sources.spec.holder("same_as_one_of").data["tag"]]
        return self.sources.tagged(game, {tag: self.other(game.tags[tag]) for tag in tags})

    def _line(self, line: BodyLine) -> BodyLine:
        if line.text.startswith(self.sources.escape_mark):
            return line
        if not (line.json and line.text in self._lines):
            changed = _TOKENS.sub(self._token, line.text), self._entry(line.json)
            if not line.json:
                return BodyLine(*changed, *line[2:])
            self._lines[line.text] = changed
        return BodyLine(*self._lines[line.text], *line[2:])

    def _token(self, found: re.Match[str]) -> str:
        if found.lastgroup != self.kind:
            return found[0]
        token = self.sources.string
        return (
            token_text(token, self.other(tokens.value_of(token, found[0])))
            if self.kind == "string"
            else self.other(found[0])
        )

    def _entry(self, line: Json) -> Any:
        return self._json(line, (line.get("type", ""),))

    def _json(self, value: Any, path: Path) -> Any:
        if type(value) is dict:
            return {
                key: self._json(it, (*path, key)) if (*path, key) in self._places else it for key, it in value.items()
            }
        if type(value) is list:
            return [self._json(item, path) for item in value]
        prefix = self._places[path]
        return value if prefix is None or not value.startswith(prefix) else prefix + self.other(value[len(prefix) :])

    def _state(self, state: Json) -> Json:
        changed = dict(state)
        for key, kind in (("active", "string"), ("stack", "id")):
            if key in state and kind == self.kind:
                changed[key] = self.other(state[key]) if kind == "string" else list(map(self.other, state[key]))
        if "objects" in state:
            changed["objects"] = list(map(self._entry, state["objects"]))
        if "players" in state and self.kind == "string":
            players = (
                self._json(it, ("keyframe-player",)) | {"name": self.other(it["name"])} for it in state["players"]
            )
            changed["players"] = list(players)
        return changed


def with_second_player(sources: Sources, game: Game, name: str) -> Game:
    old = game.tags[sources.player_tags[1]]
    return Substitution(sources, "string", lambda text: name if text == old else text)(game)


class Changes:
    def __init__(self, sources: Sources, offset: int) -> None:
        """`offset` is how far the IDs move."""
        self.sources, self.offset = sources, offset
        # Replacing letter by letter keeps equal texts equal, parts of names parts, and texts in their order.
        table = {code: chr(code) + _AFTER_CAPITALS for code in range(ord("A"), ord("Z") + 1)}
        self.renamed = Substitution(sources, "string", lambda text: text.translate(table))
        self._shifted = Substitution(sources, "id", lambda it: f"#{int(it[1:]) + offset}" if it[1:].isdigit() else it)
        self._notes = cache(self._notes_of)
        self._spent = cache(self._spent_objects)
        self.each: dict[str, Callable[[Game], Game]] = {
            "awkward text after each capital of a string": self.renamed,
            f"{_MANA_FACTOR} times its mana": self.enriched,
            "its players swapped": self.swapped,
            "each turn the other player's": self.other_player_active,
            f"its IDs {offset} higher": self.renumbered,
            "a variation and an escape line before each of its own lines": self.interrupted,
            "notes on its lines": self.annotated,
        }

    def all(self, game: Game) -> Game:
        for change in self.each.values():
            game = change(game)
        return game

    def swapped(self, game: Game) -> Game:
        def mirrored(result: str) -> str:
            return "-".join(reversed(result.split("-")))

        first, second = self.sources.player_tags
        result = self.sources.spec.definitions[self.sources.spec.setting("result_line")].requirement
        tag = self.sources.spec.requirements[result].data["tag"]
        tags = {first: game.tags[second], second: game.tags[first], tag: mirrored(game.tags[tag])}
        state = game.state and game.state | {"players": game.state["players"][::-1]}
        return replace(self.sources.tagged(game, tags), result=mirrored(game.result), state=state)

    def other_player_active(self, game: Game) -> Game:
        first, second = (game.tags[tag] for tag in self.sources.player_tags)
        others, body = {first: second, second: first}, list(game.body)
        for at, line in enumerate(body):
            if line.json.get("type") == "turn" and "ms" in line.json:
                fields = without_place(line.json) | {"player": others[line.json["player"]]}
                text, json, *_ = self.sources.written_line(line.time, line.json["depth"], fields)
                body[at] = line._replace(text=text, json=json)
        active = {"active": others[game.state["active"]]} if "active" in game.state else {}
        return replace(game, body=body, state=game.state | active)

    def unchecked(self, game: Game) -> Game:
        """With every waiver, and a gap before its own lines. That switches checks off, but not replay."""
        rule = self.sources.spec.holder("waiver_tags").data
        if game.tags.keys().isdisjoint(rule["waiver_tags"]):
            game = self.sources.tagged(
                game, {rule["waiver_tags"][0]: " ".join(self.sources.spec.words(rule["defines"]))}
            )
        at, first = next(((at, line) for at, line in enumerate(game.body) if line.in_focus), (0, game.body[0]))
        statement = self.sources.spec.statements.get(first.json.get("type", ""))
        if (
            not statement
            or statement.group != "event"
            or "ms" not in first.json
            or game.body[at - 1].json.get("depth") != first.json["depth"]
        ):
            return game
        gap = without_place(self.sources.scene.body[-1].json)
        return game.spliced(at, at, [self.sources.written_line(first.time, first.json["depth"], gap)])

    def enriched(self, game: Game) -> Game:
        def more(mana: list[str]) -> list[str]:
            return [symbol for symbol in mana for _ in range(_MANA_FACTOR)]

        def enrich(line: BodyLine) -> BodyLine:
            text = _MANA.sub(
                lambda found: found[1] + re.sub("{.}", lambda it: it[0] * _MANA_FACTOR, found[2]), line.text
            )
            return (
                line
                if text == line.text
                else line._replace(text=text, json=line.json and line.json | {"mana": more(line.json["mana"])})
            )

        players = [it | {"pool": more(it["pool"])} if "pool" in it else it for it in game.state.get("players", ())]
        body = [enrich(line) if "}" in line.text else line for line in game.body]
        return replace(game, body=body, state=game.state and game.state | {"players": players})

    def renumbered(self, game: Game) -> Game:
        """Objects that end at once take the first numbers, after the pregame's keyframe."""
        at = _end_of_first_keyframe(game)
        if at is None:
            return game
        last = game.body[at - 1]
        spent = self._spent(last.time, game.tags[self.sources.player_tags[0]])
        return self._shifted(game).spliced(at, at, spent)

    def interrupted(self, game: Game) -> Game:
        """The variation holds a copy of the line, so a reader that plays it goes wrong."""
        body: list[BodyLine] = []
        parents: list[str] = []
        for line in game.body:
            if "ms" in line.json:
                parents[line.json["depth"] :] = [line.json["type"]]
            elif not line.json and line.text[0].isdigit():  # A faulty line, which may open a block.
                indented = line.text.partition(" ")[2]
                parents[(len(indented) - len(indented.lstrip(" "))) // len(self.sources.indent) :] = ["keyframe"]
            if line.in_focus:
                body.append(BodyLine(f"{self.sources.escape_mark} {_NOTE}", {}, added=True))
                if "ms" in line.json and parents[-1] != "keyframe" and not set(parents[:-1]) & set(_SNAPSHOTS):
                    body += [it._replace(added=True) for it in self._imagined(line)]
            body.append(line)
        return replace(game, body=body)

    def annotated(self, game: Game) -> Game:
        def annotate(line: BodyLine) -> BodyLine:
            text, fields = self._notes(line.json["type"]) if line.in_focus and line.json else ("", {})
            return (
                line._replace(text=line.text + text, json=line.json | fields)
                if fields and fields.keys().isdisjoint(line.json)
                else line
            )

        return replace(game, body=list(map(annotate, game.body)))

    def _imagined(self, line: BodyLine) -> list[BodyLine]:
        depth, fields = line.json["depth"], without_place(line.json)
        return self.sources.variation(depth, [self.sources.line(None, depth + 1, line.statement, fields)])

    def _spent_objects(self, time: str, owner: str) -> list[BodyLine]:
        lines = []
        for id_ in (f"#{number}" for number in range(1, self.offset + 1)):
            lines += [
                {"type": "new-hidden", "id": id_, "owner": owner, "zone": "exile"},
                {"type": "untracked", "object": {"id": id_}},
            ]
        return [self.sources.written_line(time, 1, line)._replace(added=True) for line in lines]

    def _notes_of(self, type_: str) -> tuple[str, Json]:
        """Each part of the statement's ending but its cause, with awkward text."""
        name = next((it.name for it in self.sources.spec.statements.values() if it.type == type_), None)
        parts = self.sources.statements.ending_parts(name) if name else []
        notes: Phrase = joined(part[1] for part in parts if part[1:] and "cause" not in fields_of(part[1]))
        notes = tuple(
            it.spelt(_NOTE) if isinstance(it.node, Lexical) and matches(it.node, _NOTE) else it for it in notes
        )
        return " " + text_of(notes), fields_of(notes)


def _end_of_first_keyframe(game: Game) -> int | None:
    """Where a line may follow the keyframe that starts the pregame, if the game is sound up to there."""
    types = [line.json["type"] if "ms" in line.json else None for line in game.body]
    start = types.index("pregame") + 1 if "pregame" in types else len(types)
    for at in range(start + 1, len(types)):
        if types[start] != "keyframe" or None in types[: at + 1]:
            break
        if game.body[at].json["depth"] <= game.body[start].json["depth"]:
            return at
    return None
