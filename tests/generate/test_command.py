"""`cases generate`, in a checkout whose draft version has new statements and fields in YAML only."""

import shutil

import pytest

from mtgr_conformance.cases import load_suite, read_golden
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import is_right_problem
from mtgr_conformance.spec import load_spec
from support import ROOT, add_version, conform, copy_checkout, edit

DRAFT = "9.0.0"
NEEDED_CASES = [
    *(f"*/derived-{topic}.jsonl" for topic in ("plain", "clauses", "values", "text", "bad-*", "state")),
    *("golden/derived-clauses/*", "golden/derived-values/*"),
]
# Each has its name, group, syntax and example.
STATEMENTS = [
    ("rust", "event", "<object:REF> rust <amount:INT> [like <likeness:STR>]", "#1 rust 1"),
    ("stun", "event", "<object:REF> stun", "#1 stun"),
    ("fame", "event", "<player:STR> fame <old:SINT> -> <new:SINT>", '"A" fame 0 -> 1'),
    ("forecast", "event", "forecast <text:STR>", 'forecast "rain"'),
    ("sky", "keyframe-entry", "sky <text:STR>", 'sky "rain"'),
]
STATEMENT = """
  - id: statement.{}
    says: A made-up statement.
    basis: parser
    since: "9.0.0"
    group: {}
    syntax: {}
    cause: none
    example: |
      {}
"""
REQUIREMENTS = """
  - id: replay.rust
    says: These statements set those values.
    basis: parser
    since: "9.0.0"
    each:
      - {applies_to: [rust], sets: {object.rust: amount}}
      - {applies_to: [stun], sets: {object.stunned: true}}
      - {applies_to: [fame], sets: {player.fame: new}}
      - {applies_to: [forecast], sets: {game.weather: text}}

  - id: check.fame
    says: These statements find those values.
    basis: parser
    since: "9.0.0"
    check: 10
    suspended: true
    each:
      - {applies_to: [stun], expects: {object.stunned: false, object.tapped: true}}
      - {applies_to: [fame], expects: {player.fame: old}}

  - id: check.sky
    says: A keyframe has the weather right.
    basis: parser
    since: "9.0.0"
    check: 7
    suspended: true
    compares_game: weather
    applies_to: [keyframe]
"""
FIELDS = {
    "game": ['{name: weather, says: The weather., since: "9.0.0", json: "<weather:STR>", entries: {sky: text}}'],
    "player": ['{name: fame, says: The fame., since: "9.0.0", starts: 0, clause: "[fame <fame:SINT>]"}'],
    "object": [
        '{name: rust, says: The rust., since: "9.0.0", on_zone_change: kept, clause: "[rust <rust:INT>]"}',
        '{name: stunned, says: A flag., since: "9.0.0", on_zone_change: cleared, clause: "[<stunned=stunned>]"}',
    ],
}
# Each is a file of the spec, and an edit that makes the reference a wrong parser.
WRONG_SPECS = {
    "rust takes a negative amount": ("rust.yaml", "<amount:INT>", "<amount:SINT>"),
    "rust takes no zero": ("rust.yaml", "<amount:INT>", "<amount:SIDES>"),
    "rust loses its likeness": ("rust.yaml", "<likeness:STR>", "<other:STR>"),
    "fame takes no negative number": ("rust.yaml", "<new:SINT>", "<new:INT>"),
    "rust is not set": ("rust.yaml", "      - {applies_to: [rust], sets: {object.rust: amount}}\n", ""),
    "fame is set to its old value": ("rust.yaml", "player.fame: new", "player.fame: old"),
    "the weather is not set": ("rust.yaml", "      - {applies_to: [forecast], sets: {game.weather: text}}\n", ""),
    "old fame is not checked": ("rust.yaml", "      - {applies_to: [fame], expects: {player.fame: old}}\n", ""),
    "a second stun is allowed": ("rust.yaml", "object.stunned: false, ", ""),
    "rust is cleared by a move": ("state.yaml", 'kept, clause: "[rust', 'cleared, clause: "[rust'),
    "a stun outlasts a move": ("state.yaml", 'cleared, clause: "[<stunned', 'kept, clause: "[<stunned'),
    "the weather is not compared": ("rust.yaml", "compares_game: weather", "compares_game: day_night"),
    "keyframes skip an object's fields": ("checks.yaml", "player, OBJECT_CLAUSES, emblem]", "player, emblem]"),
}


def add_statements(root):
    add_version(root, DRAFT, draft=True)
    text = "title: Rust\nabout: Made up.\nrequirements:" + "".join(STATEMENT.format(*row) for row in STATEMENTS)
    (root / "spec/rust.yaml").write_text(text + REQUIREMENTS, encoding="utf-8")
    for holder, fields in FIELDS.items():
        edit(
            root / "spec/state.yaml", f"\n{holder}:\n", f"\n{holder}:\n" + "".join(f"  - {field}\n" for field in fields)
        )


def stored(root):
    return {path: path.read_bytes() for path in (root / "cases").rglob("*.json*")}


class Checkout:
    """One run of `--check` and one of the command, with the files before and after each."""

    def __init__(self, root):
        self.root = root
        add_statements(root)
        self.before = stored(root)
        self.checked = conform("cases", "generate", "--check", checkout=root)
        self.after_check = stored(root)
        self.generated = conform("cases", "generate", checkout=root)
        assert self.generated.returncode == 0, self.generated.stderr
        self.suite = load_suite(root, version=DRAFT)
        added = (self.suite.cases[line] for line in self.generated.stdout.splitlines() if "/" in line)
        self.new = {case.id: case for case in added if case.versions == (DRAFT,)}


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """Of the cases, it has only those that the rules for the grammar and the state would otherwise have to make."""
    root = copy_checkout(tmp_path_factory.mktemp("generate"), cases=False)
    for pattern in NEEDED_CASES:
        for path in (ROOT / "cases").glob(pattern):
            copy = root / path.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)
    return Checkout(root)


def passes(reader, case, alter_states=lambda states: states):
    problems = reader.validate(case.data)
    if case.kind == "invalid":
        return is_right_problem(problems, case.fair)
    return not problems and (reader.parse(case.data), alter_states(reader.replay(case.data))) == read_golden(case)


def test_check_writes_nothing_and_fails_until_the_cases_are_added(checkout):
    assert checkout.checked.returncode == 1 and "Run `mtgr-conform cases generate`" in checkout.checked.stdout
    assert checkout.after_check == checkout.before
    again = conform("cases", "generate", "--check", checkout=checkout.root)
    assert (again.returncode, again.stdout) == (0, "There is nothing to add.\n")


def test_it_only_adds(checkout):
    after = stored(checkout.root)
    for path, data in checkout.before.items():
        assert after[path].startswith(data) if path.suffix == ".jsonl" else after[path] == data


def test_new_statements_and_fields_get_cases_that_hold_from_their_version(checkout):
    assert checkout.new.keys() >= {
        *("derived-plain/stun", "derived-clauses/rust", "derived-values/fame", "derived-values/keyframe-object-rust"),
        *("derived-bad-token/rust-amount-plus", "derived-bad-shape/keyframe-object-rust-twice"),
        *("derived-state/object-rust-by-rust", "derived-state/object-rust-by-keyframe-object"),
        *("derived-state/object-stunned-by-stun-twice", "derived-state/player-fame-by-fame-not-in-keyframe"),
        *("derived-state/game-weather-by-sky", "derived-state/game-weather-by-forecast-not-in-keyframe"),
    }
    assert b' rust 2 like ";a ; b ;c"\n' in checkout.new["derived-values/rust"].data
    assert b' graveyard "A" rust 0\n' in checkout.new["derived-state/object-rust-by-rust"].data
    assert b' sky ""\n' in checkout.new["derived-state/game-weather-by-forecast"].data
    reference = Reference(checkout.suite.spec)
    for case in checkout.new.values():
        assert passes(reference, case) and not reference.touches(case.data), case.id


def test_an_invalid_case_is_one_line_from_a_valid_one(checkout):
    for case in (case for case in checkout.new.values() if case.kind == "invalid"):
        neighbour = checkout.suite.cases[case.neighbour]
        right, wrong = neighbour.data.split(b"\n"), case.data.split(b"\n")
        assert neighbour.kind == "valid" and abs(len(right) - len(wrong)) <= 1
        assert len(set(right) - set(wrong)) <= 1 and len(set(wrong) - set(right)) <= 1, case.id


@pytest.mark.parametrize("fault", WRONG_SPECS)
def test_a_wrong_parser_fails_a_new_case(checkout, tmp_path, fault):
    for part in ("spec", "decisions"):
        shutil.copytree(checkout.root / part, tmp_path / part)
    name, old, new = WRONG_SPECS[fault]
    edit(tmp_path / "spec" / name, old, new)
    wrong = Reference(load_spec(tmp_path, version=DRAFT))
    assert not all(passes(wrong, case) for case in checkout.new.values())


@pytest.mark.parametrize(("field", "empty"), [("rust", 0), ("fame", 0), ("weather", "")])
def test_a_parser_that_takes_an_empty_value_for_none_fails_a_state_case(checkout, field, empty):
    def without_empty(value):
        if isinstance(value, dict):
            return {key: without_empty(member) for key, member in value.items() if (key, member) != (field, empty)}
        return list(map(without_empty, value)) if isinstance(value, list) else value

    reference = Reference(checkout.suite.spec)
    cases = [case for name, case in checkout.new.items() if name.startswith("derived-state/") and f"-{field}-" in name]
    assert all(passes(reference, case) for case in cases)
    assert not all(passes(reference, case, without_empty) for case in cases)
