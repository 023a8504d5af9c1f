"""No single edit to a value in spec/, decisions/ or cases/ passes the gate unnamed.

GATE_EDITS sets how many go through the whole gate. The rest go only through its comparison of the files, which is what
names them, and is a hundred times as quick.
"""

import json
import os
import random
import shutil
from itertools import cycle, islice
from pathlib import Path

import yaml

from mtgr_conformance.gate.edits import edits_between
from mtgr_conformance.gate.render import as_text
from mtgr_conformance.spec.load import NOT_TOPICS
from mtgr_conformance.spec.yamlfile import LOADER

THROUGH_THE_GATE = int(os.environ.get("GATE_EDITS", "5"))
THROUGH_THE_COMPARISON = 150


def data_files(root):
    """In groups, so that the many goldens do not crowd out the rest."""
    patterns = ("spec/*.yaml", "spec/schemas/*", "decisions/*", "cases/*.yaml", "cases/*/*.yaml", "cases/golden/*/*")
    groups = [sorted(path.relative_to(root) for path in root.glob(pattern)) for pattern in patterns]
    return [*groups, groups[0], groups[2], groups[4]]


def with_one_edit(text, chance, is_json, keys=None):
    """The text with one scalar value changed: any, or that of one of the keys. JSON is YAML too."""
    values, candidates, nesting, key = [], [], [], None
    for event in yaml.parse(text, LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            nesting.pop()
        elif isinstance(event, yaml.NodeEvent):
            is_key = bool(nesting) and nesting[-1] == "key"
            nesting[-1:] = [{"key": "value", "value": "key"}.get(role, role) for role in nesting[-1:]]
            if isinstance(event, yaml.CollectionStartEvent):
                nesting.append("key" if isinstance(event, yaml.MappingStartEvent) else "item")
            elif is_key:
                key = event.value
            else:
                values.append(event)
                candidates += [event] if not keys or key in keys else []
    event = chance.choice(candidates)
    start, end = event.start_mark.index, event.end_mark.index
    if event.style in ("|", ">"):
        at = chance.choice([at for at in range(text.index("\n", start), end) if text[at].isalnum()] or [end - 2])
        return text[:at] + ("y" if text[at] == "x" else "x") + text[at + 1 :]
    if not event.style and event.value in ("true", "false"):
        return text[:start] + json.dumps(event.value == "false") + text[end:]
    if not event.style and event.value.isdigit():
        return text[:start] + str(int(event.value) + 1) + text[end:]
    words = event.value.split(" ")
    others = [other.value for other in values if other.value != event.value]
    changed = chance.choice([chance.choice(others), f"{event.value}s", " ".join(words[1:]) or "other"])
    return text[:start] + json.dumps(changed, ensure_ascii=not is_json) + text[end:]


def single_edits(root, seed, count):
    """Makes each edit, yields the file's name, and undoes it."""
    chance, groups = random.Random(seed), data_files(root)
    for _ in range(count):
        name = chance.choice(chance.choice(groups))
        text = (root / name).read_text(encoding="utf-8")
        (root / name).write_text(with_one_edit(text, chance, name.suffix == ".json"), encoding="utf-8")
        yield name
        (root / name).write_text(text, encoding="utf-8")


def test_the_comparison_of_the_files_names_each_edit(checkout, tmp_path):
    for name in single_edits(checkout.root, 1, THROUGH_THE_COMPARISON):
        old, new = tmp_path / "old", tmp_path / "new"
        for root in (old, new):
            shutil.rmtree(root, ignore_errors=True)
            (root / name).parent.mkdir(parents=True)
        shutil.copy(checkout.root / name, new / name)
        (old / name).write_text(checkout.git("show", f"HEAD:{name.as_posix()}") + "\n", encoding="utf-8")
        edits = [edit for edit in edits_between(old, new) if edit.action != "reformatted"]
        assert {edit.where.path for edit in edits} == {new / name}, checkout.git("diff")


def test_a_harmful_edit_fails_a_harmless_one_passes_and_each_is_named(checkout):
    """Whether an edit is harmful follows from where it is made, so neither constant verdict can pass this test."""
    golden_files = [path.relative_to(checkout.root) for path in sorted(checkout.root.glob("cases/golden/*/*"))]
    spec_files, _, decision_files, _, case_files, *_ = data_files(checkout.root)
    topic_files = [name for name in spec_files if name.stem not in NOT_TOPICS]
    kinds = [
        (golden_files, None, False),
        (topic_files, {"says"}, True),
        (decision_files, {"says", "title"}, False),
        (case_files, {"about"}, True),
        (case_files, {"check"}, False),
    ]
    chance = random.Random(2)
    for files, keys, passes in islice(cycle(kinds), THROUGH_THE_GATE):
        candidates = [name for name in files if not keys or any(f" {key}: " in checkout.read(name) for key in keys)]
        name = chance.choice(candidates)
        checkout.write(name, with_one_edit(checkout.read(name), chance, name.suffix == ".json", keys))
        report = checkout.gate()
        assert report["passed"] == passes, checkout.git("diff")
        named = report["edits"] + report["sentences"] + report["faults"]
        assert name in {Path(finding["file"]) for finding in named if "comments" not in finding.get("what", "")}
        assert name.as_posix() in as_text(report)
        checkout.git("checkout", "--", name)
