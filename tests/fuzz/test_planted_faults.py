"""Faults planted in the JavaScript parser, which the fuzzer finds, tells apart and shrinks."""

import re
import shutil
from itertools import islice

from mtgr_conformance.cli.fuzz import COUNT
from mtgr_conformance.fuzz.campaign import Campaign
from mtgr_conformance.fuzz.records import generated_records
from mtgr_conformance.generate import builder_for
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import Adapter
from support import ROOT, edit, needs_program

pytestmark = needs_program("node")

# For each fault: a pattern for the line that shows it, and the edit that plants it.
FAULTS = {
    r" \$256": ("values.cjs", "LARGEST_NAG = 255", "LARGEST_NAG = 256"),
    r":\d\d\.\d\d?\b": ("values.cjs", "padEnd(3", "padStart(3"),
    r" cost .*\{0": ("values.cjs", r"|\{[1-9]\d*\}(", r"|\{\d+\}("),
    "rule:replacement-order": ("values.cjs", "'replacement-order', ", ""),
    "#h?0": ("values.cjs", r"/^#h?[1-9]\d*$/", r"/^#h?\d*[1-9]\d*$/"),
    r";.*[\s\ufeff]": ("tokens.cjs", "text.slice(start + 1), text", "text.slice(start + 1).trim(), text"),
    "[\u2028\u2029]": ("games.cjs", "(.*)$/s", "(.*)$/"),
    "\x7f": ("games.cjs", r"\x1f\x7f]", r"\x1f]"),
    " top 1": ("events.cjs", "[2-9]|", "[1-9]|"),
}


def test_a_default_run_finds_and_shrinks_each_fault_and_reports_nothing_else(whole_suite, tmp_path):
    builder = builder_for(whole_suite, Reference(whole_suite.spec))
    copy = shutil.copytree(ROOT / "adapters" / "javascript", tmp_path / "parser")
    for name, old, new in FAULTS.values():
        edit(copy / name, old, new)
    records = islice(generated_records(whole_suite, builder, seed=1, with_state=False), COUNT)
    found = set()
    with Adapter(["node", str(copy / "adapter.cjs")]) as adapter:
        for find in Campaign(adapter, builder, ["parse"]).run(records):
            data = find.failure.data
            lines = [data.decode().split("\n")[number - 1] for number in builder.own_lines(data)]
            shown = {fault for fault in FAULTS if any(re.search(fault, line) for line in lines)}
            assert shown and len(lines) <= 3, lines
            found |= shown
            if len(found) == len(FAULTS):
                break
    assert found == set(FAULTS)
