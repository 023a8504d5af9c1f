"""A spec that grows gets its derived cases from the YAML alone, and keeps the IDs that it had."""

import shutil

import pytest

from agreement import disagreement
from mtgr_conformance.cases import load_suite
from mtgr_conformance.cases.derived import derive
from mtgr_conformance.reference import Reference
from support import ROOT, edit

STATEMENTS = """
  - id: statement.stun
    says: "`stun` stuns an object."
    basis: parser
    since: "0.4.0"
    group: event
    syntax: <object:REF> stun [with <word:STR>]
    cause: required
    example: |
      #1 "Grizzly Bears" stun by ?

  - id: statement.rust
    says: "`rust` changes an object's rust."
    basis: parser
    since: "0.4.0"
    group: event
    syntax: <object:REF> rust <new:INT>
    cause: required
    example: |
      #1 "Grizzly Bears" rust 1 by ?
"""
EFFECTS = """
  - id: replay.stun
    says: "`stun` and `rust` set those values."
    basis: parser
    since: "0.4.0"
    each:
      - {applies_to: [stun], sets: {object.stunned: true}}
      - {applies_to: [rust], sets: {object.rust: new}}
"""
FIELDS = """
  - name: stunned
    says: Whether it is stunned.
    since: "0.4.0"
    on_zone_change: cleared
    clause: "[<stunned=stunned>]"

  - name: rust
    says: How rusty it is.
    since: "0.4.0"
    on_zone_change: kept
    clause: "[rust <rust:INT>]"
"""
OF_THE_GRAMMAR = ("clauses", "values", "bad-token", "bad-shape")
SOME = [
    *("derived-state/set-by-rust*", "derived-state/kept", "derived-compared/entry-*", "derived-series/costs*"),
    *(f"derived-state/{rule}-battlefield*" for rule in ("leaving", "listed-in", "resync-in")),
    *("derived-text/semicolon", "derived-changed/check-11", "validate-state/pool*"),
    *(f"derived-{rule}/{name}*" for rule in OF_THE_GRAMMAR for name in ("stun", "rust")),
    "derived-bad-shape/keyframe-object-*",
]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("grown")
    for part in ("spec", "decisions", "cases"):
        shutil.copytree(ROOT / part, root / part)
    edit(root / "spec/format.yaml", '  - version: "0.3.0"\n', '  - version: "0.3.0"\n  - version: "0.4.0"\n')
    for name, text in {"object-events": STATEMENTS, "replay": EFFECTS, "state": FIELDS}.items():
        with (root / f"spec/{name}.yaml").open("a", encoding="utf-8") as file:
            file.write(text)
    return root


def some_cases(root, version):
    suite = load_suite(root, version=version)
    return suite.spec, derive(suite.spec, suite.written, SOME)


@pytest.fixture(scope="module")
def shipped():
    return some_cases(ROOT, "0.3.0")[1]


def test_new_statements_and_fields_get_cases_that_the_reference_agrees_with(root, shipped):
    spec, cases = some_cases(root, "0.4.0")
    assert shipped.keys() < cases.keys()
    assert cases.keys() >= {
        "derived-clauses/stun",
        "derived-bad-token/rust-new-plus",
        "derived-bad-shape/keyframe-object-stunned-before-tapped",
        "derived-state/set-by-rust-large-new-keyframe-in-a-float",
        "derived-state/listed-in-battlefield-card-stunned-missing",
    }
    assert b' stun with ";a ; b ;c"\n' in cases["derived-text/semicolon"].data
    assert b' graveyard "A" rust 2\n' in cases["derived-state/leaving-battlefield"].data
    reference = Reference(spec)
    assert {case.id: fault for case in cases.values() if (fault := disagreement(reference, case))} == {}


def test_the_older_version_keeps_its_cases_byte_for_byte(root, shipped):
    _, cases = some_cases(root, "0.3.0")
    assert {name: it.data for name, it in cases.items()} == {name: it.data for name, it in shipped.items()}
