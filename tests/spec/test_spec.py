"""The shipped data is whole, and a slip in it is an error with its file and line."""

import codecs
import json
import shutil

import pytest
from jsonschema import Draft202012Validator

from mtgr_conformance.errors import InputError
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.examples import complete_example
from mtgr_conformance.spec import load_spec
from mtgr_conformance.spec.notation import format_syntax, parse_syntax
from support import ROOT, conform, copy_checkout, edit

SPEC = load_spec()
REFERENCE = Reference(SPEC)
# This takes hundreds of lines, so its example shows only the kind of thing.
BEYOND_EXAMPLES = {"open.deep-nesting"}


@pytest.fixture
def root(tmp_path):
    for part in ("spec", "decisions"):
        shutil.copytree(ROOT / part, tmp_path / part)
    return tmp_path


def line_holding(path, text):
    content = path.read_text(encoding="utf-8")
    return content[: content.rindex(text)].count("\n") + 1


@pytest.mark.parametrize("path", sorted((ROOT / "spec" / "schemas").iterdir()), ids=lambda path: path.name)
def test_each_schema_is_a_schema(path):
    Draft202012Validator.check_schema(json.loads(path.read_bytes()))


def test_the_files_pass_their_schemas():
    assert load_spec(thorough=True).requirements.keys() == SPEC.requirements.keys()


def test_every_example_parses():
    examples = {name: rule.example for name, rule in SPEC.requirements.items() if rule.kind != "open"}
    items = (item for decision in SPEC.decisions.values() for item in decision.items)
    examples |= {item.id: item.example for item in items if item.example}
    assert [name for name, text in examples.items() if complete_example(REFERENCE, text).body is None] == []


def test_a_statements_example_is_that_statement():
    for statement in SPEC.statements.values():
        example = complete_example(REFERENCE, SPEC.requirements[statement.requirement].example)
        assert example.body[0]["type"] == statement.type


def test_an_open_points_example_touches_it():
    for point in SPEC.requirements.values():
        if point.kind == "open" and point.example and point.id not in BEYOND_EXAMPLES:
            assert point.id in REFERENCE.open_points(complete_example(REFERENCE, point.example).record.encode())


def test_the_checks_are_numbered_without_a_gap():
    numbers = {check.number for check in SPEC.checks.values()}
    assert numbers == set(range(1, max(19, *numbers) + 1))


def test_the_notation_is_written_back_as_it_was_read():
    for requirement in SPEC.requirements.values():
        if isinstance(source := requirement.data.get("syntax"), str):
            assert format_syntax(parse_syntax(source)) == source


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("tokens", "    value: integer", "    valeu: integer", "unknown key `valeu`; did you mean `value`?"),
        ("tokens", "    value: symbols", "    value: symbols\n    value: text", "repeated key `value`"),
        ("tokens", "id: token.sint", "id: token.int", "`token.int` is repeated"),
        ("tokens", "<end:top|bottom> <n:INT>", "<end:top|bottom> <n:IMT>", "no definition `IMT`"),
        ("tokens", "<end:top|bottom> <n:INT>", "<end:top|bottom> [<n:INT>", "a `[` is never closed"),
        ("tokens", "<end:top|bottom> <n:INT>", "<end:top|bottom> <n INT>", "cannot read `<n INT>`"),
        ("tokens", "<end:top|bottom> <n:INT>", "<end:top|bottom> <n:POSITION>", "in terms of itself"),
        ("tokens", "<end:top|bottom> <n:INT>", "<end:top|bottom> INT", "the value of `INT` would be lost"),
        ("tokens", "<end:top|bottom> <n:INT>", "<n:top|bottom> <n:INT>", "the field `n` is set twice"),
        ("player-events", "poison <old:INT>", "poison <cause:INT>", "need names, other than"),
        ("checks", "applies_to: [poison]", "applies_to: [poisn]", "did you mean `poison`?"),
        ("checks", "{player.poison: old}", "{player.poisn: old}", "no field of the state `player.poisn`"),
        ("checks", "{player.poison: old}", "{player.poison: was}", "no field of `poison` called `was`"),
        ("checks", "{player.poison: old}", "{player.poison: player}", "a value of the type str"),
        ("checks", "{player.poison: old}", "{object.fused: true}", "may lack the field `object.id`"),
        ("state", "clause: life <life:SINT>", "clause: life <total:SINT>", "must have one field, `life`"),
        ("tokens", "'0|[1-9][0-9]*'", r"'0|[1-9]\d*'", "no `.`, `^`, `$` or classes"),
        ("tokens", "[activated, triggered,", "[activated, activated,", "`activated` is repeated"),
        ("tokens", "    called: a zone", "    called: 10:04", "put `10:04` in quotes"),
        ("tokens", "    called: a zone", "    called: a zone such as #1 is in", "YAML drops all that follows"),
        ("tokens", "example: |\n      #12 resolve", "example: #12 resolve", "write it as a block"),
        ("tokens", "      #12 resolve", "      #12 resolve ", "stray space"),
        ("tokens", "    called: a zone", "\tcalled: a zone", "not valid YAML"),
        ("nesting", "children: [deck-entry]", "children: [deck-entries]", "did you mean `deck-entry`?"),
        ("checks", "waived_by: effects", "waived_by: effect", "no waivable word `effect`"),
        ("checks", "    check: 19", "    check: nineteen", "is not of type 'integer'"),
        ("writers", "open_point: open.deck-order", "open_point: open.decks", "no open point `open.decks`"),
        ("format", 'described_by: "0.3.0"', "described_by: 1.10", "put `1.10` in quotes"),
    ],
)
def test_a_slip_is_named_with_its_file_and_line(root, file, old, new, cause):
    path = root / "spec" / f"{file}.yaml"
    edit(path, old, new)
    with pytest.raises(InputError) as caught:
        load_spec(root, thorough="is not of type" in cause)
    assert cause in caught.value.cause
    assert caught.value.where.path == path
    assert caught.value.where.line == line_holding(
        path, new.rpartition("\n")[2] + "\n" * ("repeated" in cause and "[" not in new)
    )


def test_a_missing_key_is_named(root):
    edit(root / "spec" / "entries.yaml", "    cause: none\n", "")
    with pytest.raises(InputError, match=r"entries.yaml:5: `cause` is missing"):
        load_spec(root)


def test_a_check_with_no_function_is_refused(root):
    edit(root / "spec" / "checks.yaml", "id: check.time-order", "id: check.times-rise")
    with pytest.raises(InputError, match=r"checks.yaml:\d+: no function .* `check.times-rise`"):
        Reference(load_spec(root))


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: ("\n\n" + text.replace("\n\n", "\n\n  \n\n") + "\n \n").encode(),
        lambda text: text.replace("basis: parser\n", "basis:   parser  \n").rstrip("\n").encode(),
    ],
    ids=["crlf", "bom", "utf-16", "blank-lines", "stray-spaces"],
)
def test_files_saved_another_way_give_the_same_spec(root, save):
    for path in root.glob("*/*.yaml"):
        path.write_bytes(save(path.read_text(encoding="utf-8")))
    saved = load_spec(root)
    assert [rule.data for rule in saved.requirements.values()] == [rule.data for rule in SPEC.requirements.values()]
    assert [citation.quote for citation in saved.citations] == [citation.quote for citation in SPEC.citations]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            b"a: &a [x, x]\n" + b"".join(b"%c: &%c [*%c, *%c]\n" % (c + 1, c + 1, c, c) for c in range(97, 122)),
            "aliases",
        ),
        (b"a: " + b"[" * 100 + b"]" * 100, "nested deeper than the limit"),
        (b"a: " + b"[" * 100_000, "nest"),
        (b"# padding\n" * 1_000_000, "larger than the limit"),
        (b"title: caf\xe9\n", "not UTF-8"),
        (b"", "expected a YAML mapping"),
        (b"title: !!python/object:os.system x\n", "tags such as"),
    ],
    ids=["anchors", "deep", "very-deep", "large", "latin-1", "empty", "tag"],
)
def test_hard_yaml_is_refused(root, content, cause):
    (root / "spec" / "more.yaml").write_bytes(content)
    with pytest.raises(InputError, match=f"more.yaml.*{cause}"):
        load_spec(root)


def test_a_command_reports_a_slip_in_one_line(tmp_path):
    checkout = copy_checkout(tmp_path, cases=False)
    edit(checkout / "spec" / "lines.yaml", "    indent: 2", "    indnet: 2")
    done = conform("run", checkout=checkout)
    line = line_holding(checkout / "spec" / "lines.yaml", "indnet")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"lines.yaml:{line}: unknown key `indnet`; did you mean `indent`?" in done.stderr


def test_deleting_a_rule_name_fails_its_cases(tmp_path):
    checkout = copy_checkout(tmp_path)
    edit(checkout / "spec" / "lines.yaml", "      - lore\n", "")
    done = conform("run", "--only", "cause/*", "--json", tmp_path / "report.json", checkout=checkout)
    results = json.loads((tmp_path / "report.json").read_bytes())["results"]
    failed = {result["case"] for result in results if result["outcome"] not in ("pass", "open")}
    assert done.returncode == 1
    assert "cause/rule-lore" in failed and "cause/rule-lore" in done.stdout
    assert all(
        b"rule:lore" in conform("cases", "show", case, "--record", encoding=None).stdout for case in sorted(failed)[:2]
    )
