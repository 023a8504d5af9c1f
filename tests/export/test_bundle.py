import json
import re
import shutil

import pytest

from mtgr_conformance.spec.schemas import first_violation
from support import FIRST_VERSION, ROOT, conform


@pytest.fixture(scope="module")
def bundle(exports):
    return json.loads(exports["json"].read_bytes())


def test_fits_its_schema(bundle):
    assert first_violation(bundle, "bundle") is None


def test_the_bundle_of_0_1_0_fits_the_schema_and_none_of_its_members_is_lost(bundle, stored_exports):
    def lost(old, new, path):
        if isinstance(old, dict):
            for key in old.keys() - {"data", "body", "tree"}:
                yield from lost(old[key], new[key], f"{path}.{key}") if key in new else [f"{path}.{key}"]
        elif isinstance(old, list) and old and new:
            yield from lost(old[0], new[0], f"{path}[0]")

    stored = json.loads((stored_exports / "mtgr.json").read_bytes())
    assert first_violation(stored, "bundle") is None
    assert list(lost(stored, bundle, "")) == []


def test_links_requirements_decisions_citations_and_cases(bundle):
    nth, decision = bundle["requirements"]["token.nth"], bundle["decisions"]["0045"]
    assert {"move/top-nth", "move/top-1"} <= set(nth["cases"])
    assert nth["decisions"] == ["0045"]
    assert [(other["caught_by"], other["case"]) for other in decision["ruled_out"]] == [("rejection", "move/top-1")]
    assert decision["rejected"] == [] and decision["retold"] and bundle["decisions"]["0020"]["rejected"]
    assert "401.7" in [citation["rule"] for citation in decision["citations"]]
    assert not any(bundle["cases"][case_id]["derived"] for case_id in nth["cases"])
    assert bundle["cases"]["move/top-1"]["kind"] == "invalid"


def test_holds_the_state_and_what_each_requirement_does_to_it(bundle):
    life, tapped = bundle["state"]["player.life"], bundle["state"]["object.tapped"]
    assert (life["starts"], life["clause"]["syntax"], tapped["on_zone_change"]) == (0, "life <life:SINT>", "written")
    assert bundle["bindings"]["check.old-life"]["actions"] == [
        {"verb": "expects", "statements": ["life"], "field": "player.life", "source": "old", "named_by": None}
    ]
    assert bundle["bindings"]["check.top-card"]["by_function"] == ["move"]


def test_the_docs_show_a_real_tree(bundle):
    (shown,) = re.findall("```json\n(.*?)```", (ROOT / "docs/exports.md").read_text(encoding="utf-8"), re.DOTALL)
    assert json.loads(shown) == bundle["grammar"]["statements"]["tap"]["tree"]


@pytest.mark.parametrize("name", ["json", "schema", "ebnf", "textmate", "markdown"])
def test_an_export_is_the_same_bytes_every_time_and_in_any_locale(exports, name):
    env = {"PYTHONHASHSEED": "7", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = conform("spec", "export", "--format", name, "--format-version", FIRST_VERSION, env=env, encoding=None)
    assert done.stdout == exports[name].read_bytes()


def test_an_unwritable_output_gets_one_line(tmp_path):
    done = conform("spec", "export", "--output", tmp_path)
    assert (done.returncode, done.stderr) == (2, f"mtgr-conform: {tmp_path}: cannot write: it is a folder\n")


def test_an_export_replaces_only_an_export_of_its_own_format(exports, tmp_path):
    for text in ('{"name": "my package"}', exports["ebnf"].read_text(encoding="utf-8")):
        (tmp_path / "mine").write_text(text, encoding="utf-8")
        done = conform("spec", "export", "--format", "textmate", "-o", tmp_path / "mine")
        assert (done.returncode, "will not replace this file" in done.stderr) == (2, True)
        assert (tmp_path / "mine").read_text(encoding="utf-8") == text
    shutil.copy(exports["textmate"], tmp_path / "mine")
    assert conform("spec", "export", "--format", "textmate", "-o", tmp_path / "mine").returncode == 0


def test_an_export_to_standard_output_by_name_keeps_the_log(exports, tmp_path):
    (tmp_path / "log").write_bytes(b"earlier\n")
    with (tmp_path / "log").open("ab") as log:
        options = ("--format", "ebnf", "--format-version", FIRST_VERSION, "-o", "/dev/stdout")
        conform("spec", "export", *options, capture_output=False, stdout=log)
    assert (tmp_path / "log").read_bytes() == b"earlier\n" + exports["ebnf"].read_bytes()


def test_a_check_names_its_examples_and_still_has_lines_with_their_json(bundle):
    check = bundle["requirements"]["check.old-life"]
    assert (check["example_cases"], check["failing_cases"]) == (
        ["check-10/life-after-damage"],
        ["check-10/life-assumes-damage"],
    )
    assert [line["type"] for line in check["example"]["body"]] == ["damage", "life"]
    assert len(check["example"]["lines"]) == 2
