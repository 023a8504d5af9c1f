import json
import re
import sys
from pathlib import Path

import pytest

from mtgr_conformance.spec.schemas import first_violation
from support import ROOT, conform


@pytest.fixture(scope="module")
def bundle(exports):
    return json.loads(exports["json"].read_bytes())


def test_fits_its_schema(bundle):
    assert first_violation(bundle, "bundle") is None


def test_a_parser_made_of_it_alone_is_certified(exports):
    done = conform(
        "run", "--jobs", 1, "--", sys.executable, Path(__file__).with_name("bundle_parser.py"), exports["json"]
    )
    assert "Certified for parse" in done.stdout, done.stdout


def test_links_requirements_decisions_citations_and_cases(bundle):
    nth, decision = bundle["requirements"]["token.nth"], bundle["decisions"]["0045"]
    assert {"move/top-nth", "move/top-1"} <= set(nth["cases"])
    assert nth["decisions"] == ["0045"]
    assert [(it["caught_by"], it["case"]) for it in decision["rejected"]] == [("rejection", "move/top-1")]
    assert [it["rule"] for it in decision["citations"]] == ["401.7"]
    assert bundle["cases"]["move/top-1"]["kind"] == "invalid"


def test_the_docs_show_a_real_tree(bundle):
    (shown,) = re.findall("```json\n(.*?)```", (ROOT / "docs/exports.md").read_text(encoding="utf-8"), re.DOTALL)
    assert json.loads(shown) == bundle["grammar"]["statements"]["tap"]["tree"]


@pytest.mark.parametrize("name", ["json", "schema", "ebnf"])
def test_an_export_is_the_same_bytes_every_time_and_in_any_locale(exports, name):
    env = {"PYTHONHASHSEED": "7", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert conform("spec", "export", "--format", name, env=env, encoding=None).stdout == exports[name].read_bytes()


def test_an_unwritable_output_gets_one_line(tmp_path):
    done = conform("spec", "export", "--output", tmp_path)
    assert (done.returncode, done.stderr) == (2, f"mtgr-conform: {tmp_path}: cannot write: it is a folder\n")
