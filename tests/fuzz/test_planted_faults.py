"""Faults planted in the JavaScript parser, which the fuzzer finds and shrinks."""

import shutil
from functools import cache
from itertools import islice, tee

import pytest

from mtgr_conformance.cases import load_suite
from mtgr_conformance.fuzz.campaign import Campaign
from mtgr_conformance.fuzz.records import generated_records
from mtgr_conformance.generate import builder_for
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import Adapter
from support import ROOT, edit, needs_program

pytestmark = needs_program("node")

SOUND = ROOT / "adapters" / "javascript"
FAULTS = {
    "a NAG may be 256": ("values.cjs", "LARGEST_NAG = 255", "LARGEST_NAG = 256"),
    "a fraction of a second is padded at the wrong end": ("values.cjs", "padEnd(3", "padStart(3"),
    "a cost may mix {0} with more": ("values.cjs", r"|\{[1-9]\d*\}(", r"|\{\d+\}("),
    "a rule name is lacking": ("values.cjs", "'replacement-order', ", ""),
    "an ID may have a leading zero": ("values.cjs", r"/^#h?[1-9]\d*$/", r"/^#h?\d*[1-9]\d*$/"),
    "a line comment is trimmed": ("tokens.cjs", "text.slice(start + 1), text", "text.slice(start + 1).trim(), text"),
    "a brace comment runs to the last brace": ("tokens.cjs", "text.indexOf('}', start)", "text.lastIndexOf('}')"),
    "U+2028 ends a line": ("games.cjs", "(.*)$/s", "(.*)$/"),
    "DEL is allowed": ("games.cjs", r"\x1f\x7f]", r"\x1f]"),
    "`top` may take 1": ("events.cjs", "[2-9]|", "[1-9]|"),
}


@cache
def prepared():
    suite = load_suite()
    builder = builder_for(suite, Reference(suite.spec))
    streams = tee(islice(generated_records(suite, builder, seed=1, with_state=False), 20_000), len(FAULTS) + 1)
    return builder, list(streams)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found_and_shrunk(fault, tmp_path, record_property):
    builder, streams = prepared()
    name, old, new = FAULTS[fault]
    copy = shutil.copytree(SOUND, tmp_path / "parser")
    edit(copy / name, old, new)
    with Adapter(["node", str(copy / "adapter.cjs")]) as adapter:
        find = next(Campaign(adapter, builder, ["parse"]).run(streams.pop()))
    lines = len(builder.own_lines(find.failure.data))
    record_property("found", f"at record {find.first_record}, in {lines} lines")
    assert 1 <= lines <= 3


def test_the_sound_parser_has_none():
    builder, streams = prepared()
    with Adapter(["node", str(SOUND / "adapter.cjs")]) as adapter:
        assert list(Campaign(adapter, builder, ["parse"]).run(islice(streams.pop(), 5000))) == []
