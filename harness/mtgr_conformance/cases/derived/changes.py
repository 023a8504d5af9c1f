"""Changes that keep a game's meaning. Each changes the text, and the JSON and the state alike."""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import cycle
from typing import Any

from mtgr_conformance.cases.derived import tokens
from mtgr_conformance.cases.derived.boards import BY_UNKNOWN, STACK
from mtgr_conformance.cases.derived.phrases import Json, Path, Phrase, fields_of, joined, text_of
from mtgr_conformance.cases.derived.records import BodyLine, GameText, without_place
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.spec.grammar import Lexical
from mtgr_conformance.spec.lexer import STRING
from mtgr_conformance.spec.writing import UnwritableError, matches, token_text

_AFTER_CAPITALS = '; "é\U0001f600\\'
_NOTE = 'a "b; c -> d by #99 $1 {e\\'
_TOKENS = re.compile(rf"(?P<string>{STRING})|(?P<id>#[0-9]+)| ;.*| \{{[^}}]*\}}")
"""Finds a line's strings and IDs, and passes over its comments."""
_MANA = re.compile(rf"([0-9:.-]+ +{STRING} [a-z-]+ )((?:\{{[A-Z]\}})+)")
"""Finds the mana that follows a player and a verb."""
_MANA_FACTOR = 256
_LAST_CAUSE = re.compile(r"[0-9:.]+ +[^A-Z ][^;]* by [^ }]+")
"""Matches a played line that is no extension and ends with its cause, once its strings are emptied."""
_SPENT = {"id": "#1", "name": "spent"}
"""The first of the objects that `renumbered` puts in."""
_REPLACEMENTS = [_SPENT["id"], "#2"]
_BLOCKS = ("keyframe", "priority")


class Substitution:
    """Puts other strings, or other IDs, in the place of a game's."""

    def __init__(self, sources: Sources, kind: str, other: Callable[[str], str]) -> None:
        self.sources, self.kind, self.other = sources, kind, cache(other)
        self._other_token = cache(self._other_string) if kind == "string" else self.other
        self._places = sources.statements.places('"' if kind == "string" else "#")
        self._lines: dict[tuple[str, bool, bool], BodyLine] = {}

    def __call__(self, game: GameText) -> GameText:
        # Most lines are those of a scene, and so are known already.
        body = [self._lines.get((it.text, it.in_focus, not it.json)) or self._line(it) for it in game.body]
        game = game._replace(body=body, state=self._state(game.state))
        if self.kind != "string":
            return game
        tags = [*self.sources.player_tags, self.sources.spec.holder("same_as_one_of").data["tag"]]
        return self.sources.tagged(game, {tag: self.other(game.tags[tag]) for tag in tags})

    def _line(self, line: BodyLine) -> BodyLine:
        text = line.text if line.text.startswith(self.sources.escape_mark) else _TOKENS.sub(self._token, line.text)
        changed = line if text == line.text else BodyLine(text, self._entry(line.json), line.in_focus)
        self._lines[line.text, line.in_focus, not line.json] = changed
        return changed

    def _token(self, found: re.Match[str]) -> str:
        return self._other_token(found[0]) if found.lastgroup == self.kind else found[0]

    def _other_string(self, text: str) -> str:
        return token_text(self.sources.string, self.other(tokens.value_of(self.sources.string, text)))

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


def with_second_player(sources: Sources, game: GameText, name: str) -> GameText:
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
        self._escape_line = BodyLine(f"{sources.escape_mark} {_NOTE}", {}, added=True)
        waivers_in_use = {check.waived_by for check in sources.spec.checks.values()}
        self._variations: dict[str, list[BodyLine]] = {}
        self._recast: dict[tuple[str, str], BodyLine] = {}
        self._notes = cache(self._notes_of)
        self._spent = cache(self._spent_objects)
        self.each: dict[str, Callable[[GameText], GameText]] = {
            "awkward text after each capital of a string": self.renamed,
            f"{_MANA_FACTOR} times its mana": self.enriched,
            "its players swapped": self.swapped,
            "each turn the other player's": self.other_player_active,
            "the waivers that switch no check off": partial(self.waived, but=waivers_in_use),
            f"its IDs {offset} higher, copies and tokens for cards, and replacements after causes": self.recast,
            "an escape line, a variation and an extension before each kind of its own lines": self.interrupted,
            "notes on each kind of its own lines": self.annotated,
        }

    def all(self, game: GameText) -> GameText:
        for change in self.each.values():
            game = change(game)
        return game

    def swapped(self, game: GameText) -> GameText:
        def mirrored(result: str) -> str:
            return "-".join(reversed(result.split("-")))

        first, second = self.sources.player_tags
        tag = self.sources.result_tag
        tags = {first: game.tags[second], second: game.tags[first], tag: mirrored(game.tags[tag])}
        state = game.state and game.state | {"players": game.state["players"][::-1]}
        return self.sources.tagged(game, tags)._replace(result=mirrored(game.result), state=state)

    def other_player_active(self, game: GameText) -> GameText:
        first, second = (game.tags[tag] for tag in self.sources.player_tags)
        others, body = {first: second, second: first}, list(game.body)
        for at, line in enumerate(body):
            if line.json.get("type") == "turn" and "ms" in line.json:
                fields = without_place(line.json) | {"player": others[line.json["player"]]}
                text, json, *_ = self.sources.written_line(line.time, line.json["depth"], fields)
                body[at] = line._replace(text=text, json=json)
        active = {"active": others[game.state["active"]]} if "active" in game.state else {}
        return game._replace(body=body, state=game.state | active)

    def unchecked(self, game: GameText) -> GameText:
        """With every waiver, a gap before its own lines, and tokens for cards. None of that bears on replay."""
        sources = self.sources
        game = sources.with_every_waiver(game._replace(body=[self._made_as(("token",), it) for it in game.body]))
        at = next((at for at, line in enumerate(game.body) if line.in_focus), 0)
        before, first = game.body[at - 1], game.body[at]
        events = [it.type for it in sources.spec.statements.values() if it.group == "event"]
        if (
            "ms" not in before.json
            or before.json["type"] not in events
            or before.json["depth"] != first.json.get("depth")
        ):
            return game
        return game.spliced(at, at, [sources.written_line(before.time, before.json["depth"], sources.gap)])

    def waived(self, game: GameText, but: Collection[str | None]) -> GameText:
        """They go to each tag in turn, so that a waiver which counts stands among others, in one tag of two."""
        spec, rule = self.sources.spec, self.sources.spec.holder("waiver_tags").data
        order, tags = spec.words(rule["defines"]), rule["waiver_tags"]

        def values(places: dict[str, str]) -> dict[str, str]:
            return {tag: " ".join(it for it in order if places.get(it) == tag) for tag in set(places.values())}

        written = {tag: game.tags[tag] for tag in tags if tag in game.tags}
        places = {word: tag for tag, value in written.items() for word in value.split()}
        if values(places) != written:  # The tags are at fault.
            return game
        added = [word for word in order if word not in but]
        return self.sources.tagged(game, values(dict(zip(added, cycle(tags))) | places))

    def enriched(self, game: GameText) -> GameText:
        body = [_with_more_mana(line) if "}" in line.text else line for line in game.body]
        players = [it | {"pool": _more(it["pool"])} if "pool" in it else it for it in game.state.get("players", ())]
        return game._replace(body=body, state=game.state and game.state | {"players": players})

    def renumbered(self, game: GameText) -> GameText:
        """Cards outside the game, which no keyframe lists, take the first numbers, after the pregame's keyframe."""
        at = _end_of_first_keyframe(game)
        if at is None:
            return game
        last = game.body[at - 1]
        spent = self._spent(last.time, game.tags[self.sources.player_tags[0]])
        return self._shifted(game).spliced(at, at, spent)

    def recast(self, game: GameText) -> GameText:
        """No check and no step of replay tells a card from a token or a copy, or minds a replacement."""
        at = _end_of_first_keyframe(game)
        if at is None:
            return game
        game, at = self.renumbered(game), at + self.offset
        lines = [self._made_as(("copy", "token"), _replaced(it) if it.in_focus else it) for it in game.body[at:]]
        return game.spliced(at, len(game.body), lines)

    def interrupted(self, game: GameText) -> GameText:
        """The variation holds a copy of the line, so a reader that plays it goes wrong."""
        body: list[BodyLine] = []
        met = {"keyframe"}
        block = None  # The depth of the line whose entries follow. A variation among those is an open point.
        pairs: set[object] = set()
        for before, line in zip([game.body[0], *game.body], game.body, strict=False):
            is_played = line.text[0].isdigit()
            if is_played:
                depth = line.json["depth"] if line.json else self._depth(line)
                block = None if block is None or depth <= block else block
            if line.in_focus and (pair := (before.json.get("type"), line.json.get("type"))) not in pairs:
                pairs.add(pair)
                body.append(self._escape_line)
                if is_played and line.json and block is None and line.json["type"] not in met:
                    met.add(line.json["type"])
                    body += self._imagined(line)
            # A faulty line has no JSON, and may open a block.
            if is_played and block is None and line.json.get("type", "keyframe") in _BLOCKS:
                block = depth
            body.append(line)
        return game._replace(body=body)

    def annotated(self, game: GameText) -> GameText:
        body = list(game.body)
        for at in {it.json["type"]: at for at, it in enumerate(body) if it.in_focus and it.json}.values():
            body[at] = self._with_notes(body[at])
        return game._replace(body=body)

    def _with_notes(self, line: BodyLine) -> BodyLine:
        text, fields = self._notes(line.json["type"])
        is_bare = fields and fields.keys().isdisjoint(line.json)
        return BodyLine(line.text + text, line.json | fields, True) if is_bare else line

    def _made_as(self, kinds: Sequence[str], line: BodyLine) -> BodyLine:
        """A card is made as each of the kinds in turn, where it can be."""
        if line.json.get("type") != "new-card" or "ms" not in line.json:
            return line
        kind = kinds[int(line.json["id"][1:]) % len(kinds)]
        if (kind, line.text) not in self._recast:
            self._recast[kind, line.text] = line
            fields = without_place(line.json) | {"type": f"new-{kind}", **BY_UNKNOWN}
            fields |= {"of": _SPENT} if kind == "copy" else {}
            if (kind, fields["zone"]) != ("token", STACK):
                with suppress(UnwritableError):
                    self._recast[kind, line.text] = self.sources.written_line(line.time, line.json["depth"], fields)
        text, json, *_ = self._recast[kind, line.text]
        return BodyLine(text, json, line.in_focus)

    def _depth(self, line: BodyLine) -> int:
        return (len(line.text) - len(line.time) - 1 - len(line.statement)) // len(self.sources.indent)

    def _imagined(self, line: BodyLine) -> list[BodyLine]:
        if line.text not in self._variations:
            depth = line.json["depth"]
            copy = self.sources.line(None, depth + 1, line.statement, without_place(line.json))
            extension = self.sources.written_line(line.time, depth, self.sources.extension)
            lines = [*self.sources.variation(depth, [copy]), extension]
            self._variations[line.text] = [it._replace(added=True) for it in lines]
        return self._variations[line.text]

    def _spent_objects(self, time: str, owner: str) -> list[BodyLine]:
        place = {"owner": owner, "zone": "outside:"}
        lines = [{"type": "new-card", **_SPENT, **place}]
        lines += [{"type": "new-hidden", "id": f"#{number}", **place} for number in range(2, self.offset + 1)]
        return [self.sources.written_line(time, 1, line)._replace(added=True) for line in lines]

    def _notes_of(self, type_: str) -> tuple[str, Json]:
        """Each part of the statement's ending but its cause, with awkward text."""
        name = next((it.name for it in self.sources.spec.statements.values() if it.type == type_), None)
        parts = self.sources.statements.ending_parts(name) if name else []
        notes: Phrase = joined(part[1] for part in parts if part[1:] and "cause" not in fields_of(part[1]))
        comments = [it for it in notes if isinstance(it.node, Lexical) and matches(it.node, _NOTE)]
        notes = tuple(it.spelt(_NOTE) if it in comments else it for it in notes)
        return " " + text_of(notes), fields_of(notes)


def _replaced(line: BodyLine) -> BodyLine:
    if " by " not in line.text or not _LAST_CAUSE.fullmatch(_TOKENS.sub(_emptied, line.text)):
        return line
    text = " replacement ".join([line.text, *_REPLACEMENTS])
    return BodyLine(text, line.json and line.json | {"replacements": _REPLACEMENTS}, True)


def _emptied(token: re.Match[str]) -> str:
    return '""' if token["string"] else token[0]


def _with_more_mana(line: BodyLine) -> BodyLine:
    if not (found := _MANA.match(line.text)):
        return line
    text = found[1] + "".join(_more(re.findall("{.}", found[2]))) + line.text[found.end() :]
    return line._replace(text=text, json=line.json and line.json | {"mana": _more(line.json["mana"])})


def _more(mana: list[str]) -> list[str]:
    return [symbol for symbol in mana for _ in range(_MANA_FACTOR)]


def _end_of_first_keyframe(game: GameText) -> int | None:
    """Where a line may follow the keyframe that starts the pregame, if the game is sound up to there."""
    above: list[str] = []
    for at, line in enumerate(game.body):
        if "ms" not in line.json:
            break
        if line.json["depth"] < 2:
            if above[-2:] == ["pregame", "keyframe"]:
                return at
            above.append(line.json["type"])
    return None
