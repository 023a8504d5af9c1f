import copy
import json
import marshal
import re
import shutil

import pytest
from jsonschema import Draft202012Validator

import mtgr_conformance as mtgr
import recorded
from mtgr_conformance.cases import normalize
from support import ROOT

OBJECT = {"object": {"id": "#1"}}
MOVE = {"type": "move", "from": "hand", "to": "library", **OBJECT}
DECK_ENTRY = {"type": "deck-entry", "board": "main", "count": 1}
CLOCK = {"player": "A", "ms": 0}

# A sound line, and a change that breaks it. None removes a member.
FAULTS = {
    "an unknown key": (MOVE, {"line": 3}),
    "an unknown key further in": (MOVE, {"object": {"id": "#1", "span": 1}}),
    "a wrong type": (MOVE, {"ms": "0"}),
    "a fraction": (MOVE, {"ms": 0.5}),
    "an unknown type of line": (MOVE, {"type": "teleport"}),
    "a missing field": (MOVE, {"to": None}),
    "an unknown zone": (MOVE | {"to": "outside:sideboard"}, {"to": "sideboard"}),
    "an unknown rule": (MOVE | {"cause": {"rule": "sba"}}, {"cause": {"rule": "whim"}}),
    "two causes": (MOVE | {"cause": {"rule": "sba"}}, {"cause": {"rule": "sba", "unknown": True}}),
    "a malformed ID": (MOVE, {"object": {"id": "#01"}}),
    "a false flag": (MOVE | {"tapped": True}, {"tapped": False}),
    "an empty list": (MOVE | {"nags": [255]}, {"nags": []}),
    "an empty object": (MOVE, {"cause": {}}),
    "a number too large": (MOVE | {"nags": [255]}, {"nags": [256]}),
    "a number too small": (MOVE | {"place": "top", "nth": 2}, {"nth": 1}),
    "a count from the bottom": (MOVE | {"place": "top", "nth": 2}, {"place": "bottom"}),
    "a replacement with no cause": (MOVE | {"cause": {"unknown": True}, "replacements": ["#2"]}, {"cause": None}),
    "a tab in a string": (MOVE | {"face": "a\nb"}, {"face": "a\tb"}),
    "a line feed in a comment": (MOVE | {"line_comment": ""}, {"line_comment": "a\nb"}),
    "a face and fused": ({"type": "cast", "from": "hand", "fused": True, **OBJECT}, {"face": "Fire"}),
    "neither name nor source": (DECK_ENTRY | {"name": "Opt"}, {"name": None}),
    "two sources in a deck entry": (DECK_ENTRY | {"src": ["a:1"]}, {"src": ["a:1", "a:2"]}),
    "one clock": ({"type": "priority", "player": "A", "clocks": [CLOCK, CLOCK]}, {"clocks": [CLOCK]}),
    "a symbol that is no mana": ({"type": "pay", "player": "A", "mana": ["C"]}, {"mana": ["S"]}),
    "a time on a bracket": ({"type": "variation-open"}, {"ms": 0}),
}


@pytest.fixture(scope="module")
def schema(exports):
    return json.loads(exports["schema"].read_bytes())


def without_repeats(documents):
    """The documents, less each line that an earlier one has. The schema judges lines one by one."""
    seen = set()
    for document in documents:
        for game in document["games"]:
            lines = {marshal.dumps(line, 2): line for line in game["body"]}
            game["body"] = [line for key, line in lines.items() if key not in seen] or game["body"][:1]
            seen.update(lines)
        yield document


def refused(node, exports, values):
    answers = node.ask("validate.cjs", exports["schema"], values)
    return [value for value, accepted in zip(values, answers, strict=True) if not accepted]


def test_is_a_schema(schema):
    Draft202012Validator.check_schema(schema)


@pytest.mark.parametrize("fault", FAULTS)
def test_refuses_a_line_with(schema, fault):
    line, change = FAULTS[fault]
    validator = Draft202012Validator({"$ref": "#/$defs/Line", "$defs": schema["$defs"]})
    assert validator.is_valid(line | {"depth": 0})
    assert not validator.is_valid(
        {key: value for key, value in (line | {"depth": 0} | change).items() if value is not None}
    )


def test_accepts_every_golden(node, exports, written):
    goldens = [mtgr.read_golden(case) for case in written if case.kind == "valid"]
    assert len(goldens) > 300
    values = [*without_repeats(golden.document for golden in goldens), *(golden.states for golden in goldens)]
    assert refused(node, exports, values) == []


def test_accepts_the_json_that_the_standards_own_parser_gave(node, exports):
    """The other recorded answers hold only a digest."""
    rows = [row for row in recorded.binding_rows() if isinstance(row.get("document"), dict)]
    documents = list(without_repeats(normalize(copy.deepcopy(row["document"])) for row in rows))
    assert sum(len(game["body"]) for document in documents for game in document["games"]) > 2000
    assert refused(node, exports, [*documents, *(normalize(row["states"]) for row in rows if "states" in row)]) == []


def test_refuses_an_unknown_key_or_a_wrong_type_anywhere(node, exports, suite):
    def places(value):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield value, key
            if isinstance(member, dict | list):
                yield from places(member)

    def broken(whole):
        for holder, key in list(places(whole)):
            sound = holder[key]
            unknown_key = [sound | {"extra": "1"}] if isinstance(sound, dict) else []
            for fault in [None, 1 if isinstance(sound, str) else "1", *unknown_key]:
                holder[key] = fault
                yield copy.deepcopy(whole)
            holder[key] = sound

    golden = mtgr.read_golden(suite.cases["nesting/every-level"])
    values = [*broken(next(without_repeats([golden.document]))), *broken(golden.states)]
    assert len(values) > 200
    assert refused(node, exports, values) == values


def test_gives_typescript_types_that_compile_as_the_docs_show(node, exports):
    page = (ROOT / "docs/exports.md").read_text(encoding="utf-8")
    (viewer,) = re.findall("```ts\n(.*?)```", page, re.DOTALL)
    # The compiler objects to this comment unless the line after it is an error.
    mistakes = ["const rule: RuleName = 'whim'", "const zone = (line: Line) => line.type === 'life' && line.to"]
    source = viewer + "".join(f"// @ts-expect-error\n{mistake}\n" for mistake in mistakes)
    (node.folder / "viewer.ts").write_text(source, encoding="utf-8")
    shutil.copy(exports["schema"], node.folder)
    programs = {"json2ts": "json-schema-to-typescript/dist/src/cli.js", "tsc": "typescript/bin/tsc"}
    commands = [line.split()[1:] for line in page.splitlines() if line.startswith("npx ")]
    assert [command[0] for command in commands] == list(programs)
    for program, *arguments in commands:
        done = node.run(f"node_modules/{programs[program]}", *arguments)
        assert done.returncode == 0, done.stdout + done.stderr
    assert "unknown;" not in (node.folder / "mtgr.ts").read_text(encoding="utf-8")
