"""Reads a game's tags."""

from mtgr_conformance.reference.diagnosis import diagnose_tag, options
from mtgr_conformance.reference.language import Language
from mtgr_conformance.reference.record import PROBLEM_LIMIT, Game, Record, TooManyProblemsError
from mtgr_conformance.reference.spelling import quoted
from mtgr_conformance.text import did_you_mean


class TagReader:
    def __init__(self, language: Language) -> None:
        spec = language.spec
        self.language = language
        self.required: list[str] = spec.setting("first_tags")
        self.required_by = spec.holder("first_tags").id
        self.value_rules = [rule for rule in spec.having("tag") if rule.kind == "tag"]

    def read(self, record: Record, game: Game, index: int) -> int:
        """Read from the line at `index` through the empty line, and give the index of the body."""
        text = record.text
        names: list[tuple[str | None, int]] = []
        while index < len(text) and not self._starts_body(text[index]):
            line, index = text[index], index + 1
            if len(record.problems) >= PROBLEM_LIMIT:
                raise TooManyProblemsError
            if not line:
                if index == len(text) or not text[index].startswith("["):
                    break
                record.fault(index + 1, "file.game", "a tag after an empty line; the tags stand together")
            elif line.startswith(self.language.escape_mark):
                record.fault(index, "file.escape", "an escape line cannot stand among the tags")
            else:
                names.append((self._read_tag(record, game, line, index), index))
        else:
            if index == len(text):
                record.fault(index, "file.game", "the file ends among the tags")
                return index
            if names:
                record.fault(index + 1, "file.game", "expected an empty line between the tags and the body")
        self._check_order(record, game, names)
        self._check_values(record, game)
        return index

    def _starts_body(self, line: str) -> bool:
        return line[:1] != "[" and bool(self.language.is_time(line.partition(" ")[0]))

    def _read_tag(self, record: Record, game: Game, line: str, number: int) -> str | None:
        tag = self.language.read_whole("TAG", line, "")
        if tag is None:
            record.fault(number, *diagnose_tag(self.language, line))
            return None
        name = tag.get("name", "")
        if name in game.tags:
            record.fault(
                number, "tag.once", f"the tag {name} is repeated; it first stands on line {game.tag_lines[name]}"
            )
        else:
            game.tag_lines[name] = number
        game.tags[name] = tag.get("value", "")
        return str(name)

    def _check_order(self, record: Record, game: Game, names: list[tuple[str | None, int]]) -> None:
        names = [(name, number) for name, number in names if name is None or game.tag_lines[name] == number]
        for at, wanted in enumerate(self.required):
            if at == len(names):
                record.fault(game.first_line, self.required_by, f"this game lacks the tag {wanted}")
                return
            name, number = names[at]
            if name is None and wanted in game.tags:
                return  # A stray line, already reported, has shifted the rest.
            if name not in (wanted, None):
                hint = did_you_mean(name or "", [wanted]) if wanted not in game.tags else ""
                record.fault(number, self.required_by, f"expected the tag {wanted}, found {name}{hint}")
                return
        previous = ""
        for name, number in names[len(self.required) :]:
            if name and name < previous:
                record.fault(number, "tag.order", f"the tag {name} comes before {previous} in ASCII order")
            previous = name or previous

    def _check_values(self, record: Record, game: Game) -> None:
        for rule in self.value_rules:
            name = rule.data["tag"]
            if name in game.tags and (cause := self._value_fault(rule.data, game.tags[name], game.tags)):
                record.fault(game.tag_lines[name], rule.id, f"the tag {name}: {cause}, found {quoted(game.tags[name])}")

    def _value_fault(self, rule: dict[str, list[str]], value: str, tags: dict[str, str]) -> str | None:
        if "defines" in rule and not self.language.token(str(rule["defines"])).fullmatch(value):
            return f"expected {options([quoted(word) for word in self.language.spec.words(str(rule['defines']))])}"
        if others := [other for other in rule.get("differs_from", ()) if tags.get(other) == value]:
            return f"expected a value other than that of {others[0]}"
        others = rule.get("same_as_one_of", [])
        if others and all(other in tags and tags[other] != value for other in others):
            return f"expected {options([quoted(tags[other]) for other in others])}"
        return None
