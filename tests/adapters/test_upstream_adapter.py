"""The protocol side of the adapter for the standard's parser, over a stand-in for that parser."""

import os
from pathlib import Path

import pytest

from mtgr_conformance.cases import normalize
from mtgr_conformance.runner import Adapter, NoAnswer
from support import ROOT, needs_program

pytestmark = needs_program("node")


@pytest.fixture(scope="module")
def adapter():
    env = os.environ | {"MTGR_MODULE": Path(__file__).with_name("stand_in.mjs").as_uri()}
    with Adapter(["node", str(ROOT / "adapters/upstream/adapter.mjs")], env=env) as running:
        yield running


def test_declares_what_the_parser_has(adapter):
    assert list(adapter.hello().ops) == ["parse", "validate", "replay"]


def test_reshapes_the_parsers_model_into_a_document(adapter):
    line = {"ms": 1500, "depth": 2, "type": "move", "object": {"id": "#1", "name": "Opt"}, "from": "outside:sideboard"}
    line |= {"to": "library", "place": "top", "cause": {"rule": "resolve"}, "replacements": ["#2"]}
    game = {"tags": {"Player1": "A", "Player2": "B"}, "body": [line], "result": "*"}
    assert normalize(adapter.ask("parse", b"good").value) == {"games": [game]}


def test_reshapes_the_parsers_state(adapter):
    players = [{"name": name, "life": 20, "poison": 0, "library": 7, "pool": ["R", "R"]} for name in "AB"]
    assert normalize(adapter.ask("replay", b"good").value) == [{"turn": 2, "players": players, "stack": ["#1"]}]


@pytest.mark.parametrize("op", ["parse", "validate"])
def test_passes_on_problems_and_keeps_a_byte_order_mark(adapter, op):
    assert adapter.ask(op, "\ufeffgood".encode()).problems == ((1, 1, "refused \ufeffgood"),)


def test_refuses_bytes_that_are_not_utf8(adapter):
    assert adapter.ask("parse", b"\xff").problems == ((None, 1, "the record is not UTF-8"),)


def test_an_exception_is_not_a_rejection(adapter):
    answer = adapter.ask("parse", b"throw")
    assert isinstance(answer, NoAnswer)
    assert answer.outcome == "crash"
