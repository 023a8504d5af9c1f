"""No single edit to a value in spec/, decisions/ or cases/ passes the gate unnamed.

GATE_EDITS sets how many go through the whole gate. The rest go only through its comparison of the files, which is what
names them, and is a hundred times as quick.
"""

import json
import os
import random
import shutil
from pathlib import Path

import yaml

from mtgr_conformance.gate.edits import edits_between
from mtgr_conformance.gate.render import as_text
from mtgr_conformance.spec.yamlfile import LOADER

THROUGH_THE_GATE = int(os.environ.get("GATE_EDITS", "3"))
THROUGH_THE_COMPARISON = 300


def data_files(root):
    """In groups, so that the many goldens do not crowd out the rest."""
    patterns = ("spec/*.yaml", "spec/schemas/*", "decisions/*", "cases/*.yaml", "cases/*/*.yaml", "cases/golden/*/*")
    groups = [sorted(path.relative_to(root) for path in root.glob(pattern)) for pattern in patterns]
    return [*groups, groups[0], groups[2], groups[4]]


def with_one_edit(text, chance, is_json):
    """The text with one of its scalar values changed. JSON is YAML too."""
    values, nesting = [], []
    for event in yaml.parse(text, LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            nesting.pop()
        elif isinstance(event, yaml.NodeEvent):
            is_key = bool(nesting) and nesting[-1] == "key"
            nesting[-1:] = [{"key": "value", "value": "key"}.get(it, it) for it in nesting[-1:]]
            if isinstance(event, yaml.CollectionStartEvent):
                nesting.append("key" if isinstance(event, yaml.MappingStartEvent) else "item")
            elif not is_key:
                values.append(event)
    event = chance.choice(values)
    start, end = event.start_mark.index, event.end_mark.index
    if event.style in ("|", ">"):
        at = chance.choice([at for at in range(text.index("\n", start), end) if text[at].isalnum()] or [end - 2])
        return text[:at] + ("y" if text[at] == "x" else "x") + text[at + 1 :]
    if not event.style and event.value in ("true", "false"):
        return text[:start] + json.dumps(event.value == "false") + text[end:]
    if not event.style and event.value.isdigit():
        return text[:start] + str(int(event.value) + 1) + text[end:]
    words = event.value.split(" ")
    others = [it.value for it in values if it.value != event.value]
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


def test_each_edit_fails_the_gate_or_is_named_in_its_output(checkout):
    failed = 0
    for name in single_edits(checkout.root, 2, THROUGH_THE_GATE):
        report = checkout.gate()
        failed += not report["passed"]
        named = [it for it in report["edits"] + report["sentences"] if "comments" not in it.get("what", "")]
        is_named = name in {Path(it["file"]) for it in named} and name.as_posix() in as_text(report)
        assert is_named or not report["passed"], checkout.git("diff")
    print(f"{THROUGH_THE_GATE} edits: {failed} failed the gate, and the others were named")
