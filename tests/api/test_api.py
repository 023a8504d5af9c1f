import doctest
import re
import subprocess
import sys

import pytest

import mtgr_conformance as mtgr
from support import ROOT


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()


@pytest.fixture(scope="module")
def record():
    (case,) = mtgr.iter_cases("move/top-nth")
    return case.data


def test_the_examples_in_the_docs_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    blocks = re.findall("```pycon\n(.*?)```", (ROOT / "docs/python-api.md").read_text(encoding="utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, "python-api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > 20
    assert not failed


def test_the_docs_name_everything_that_is_public():
    page = (ROOT / "docs/python-api.md").read_text(encoding="utf-8")
    assert [name for name in mtgr.__all__ if f"`{name}" not in page] == []


def test_importing_the_package_loads_nothing_else():
    code = "import sys; before = set(sys.modules); import mtgr_conformance; print(*set(sys.modules) - before)"
    assert python(code) == ["mtgr_conformance"]


def test_using_every_name_loads_no_library_of_the_command_line():
    loaded = python(
        "import sys; from mtgr_conformance import *; validate(''); find_rule_cause('sba');"
        "run_adapter(options=Options(only=['move/top-nth'])); print(*sys.modules)"
    )
    assert "mtgr_conformance.api" in loaded
    assert not {"click", "rich", "jinja2", "jsonschema", "railroad"} & set(loaded)


def test_an_unknown_name_is_an_attribute_error():
    assert "parse" in dir(mtgr)
    with pytest.raises(AttributeError, match="prase"):
        _ = mtgr.prase


def test_a_type_checker_sees_the_signatures(tmp_path):
    names = "\n".join(f"mtgr.{name}" for name in mtgr.__all__)
    user = (
        f"import mtgr_conformance as mtgr\nmtgr.prase\nmtgr.parse(3)\nline: str = mtgr.validate('')[0].line\n{names}\n"
    )
    (tmp_path / "user.py").write_text(user)
    command = [sys.executable, "-m", "mypy", "--strict", "user.py"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    faults = re.findall(r"user.py:(\d+): error: .*\[(.+)\]", output)
    assert faults == [("2", "attr-defined"), ("3", "arg-type"), ("4", "assignment")], output


@pytest.mark.parametrize("operation", ["parse", "validate", "lint", "replay"])
def test_text_and_bytes_give_the_same(operation, record):
    function = getattr(mtgr, operation)
    data = record.replace(b"Shock", "Jötun".encode())
    assert function(data.decode()) == function(data) == function(bytearray(data))


def test_a_lone_surrogate_is_a_problem_of_the_record(record):
    assert mtgr.validate(record.decode().replace("Shock", "\ud800"))[0].check == 1


def test_a_path_is_not_taken_for_a_record(tmp_path):
    with pytest.raises(TypeError, match="read_bytes"):
        mtgr.parse(tmp_path / "game.mtgr")


def test_replay_refuses_a_record_that_fails_a_check(record):
    with pytest.raises(mtgr.RecordError) as refusal:
        mtgr.replay(record.replace(b"move hand", b"move exile"))
    assert refusal.value.problems[0].check == 9


def test_write_refuses_what_is_no_document():
    with pytest.raises(mtgr.DocumentError):
        mtgr.write({"games": [{}]})


def test_a_rule_number_finds_its_subrules_and_not_its_lookalikes():
    assert {citation.rule for citation in mtgr.find_citations("615")} == {"615.1", "615.6"}
    assert mtgr.find_citations("702.2") == mtgr.find_citations("61") == []


@pytest.mark.parametrize("narrowing", [{"kind": "vaild"}, {"covering": "token.nht"}])
def test_a_misspelt_filter_is_refused_and_not_empty(narrowing):
    with pytest.raises(LookupError, match="did you mean"):
        mtgr.iter_cases(**narrowing)
