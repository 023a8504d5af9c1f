"""Choosing cases, and reading no more files than the choice needs."""

import shutil
import subprocess
import sys

import pytest

from mtgr_conformance.cases import index, load_suite
from mtgr_conformance.errors import InputError
from support import FIRST_VERSION, ROOT


@pytest.fixture
def parsed(monkeypatch):
    """The names of the files of cases that get parsed."""
    names = []
    read = index.data_file

    def noting(path, *arguments):
        names.append(f"{path.parent.name}/{path.name}")
        return read(path, *arguments)

    monkeypatch.setattr(index, "data_file", noting)
    return names


def test_one_case_needs_only_its_own_file_and_its_neighbours(parsed):
    assert [case.id for case in load_suite().select(["move/top-1"])] == ["move/top-1"]
    assert parsed == ["invalid/move.yaml", "valid/move.yaml"]


def test_loading_needs_neither_the_generator_nor_the_reference():
    script = "import sys; from mtgr_conformance.cases import *; load_suite().select(); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "mtgr_conformance.cases.load" in modules
    assert [name for name in modules if name.startswith(("mtgr_conformance.gen", "mtgr_conformance.ref"))] == []


def test_the_quick_ways_find_what_reading_everything_does(parsed, whole_suite):
    suite = load_suite(version=FIRST_VERSION)
    found_by_search = set(suite.files.ids)
    assert not parsed
    list(whole_suite.cases.values())  # Parsing a file adds any ID that the search missed.
    assert found_by_search == {*whole_suite.cases, *whole_suite.elsewhere}
    for subject in ("statement.move", "0020.3"):
        wanted = [case.id for case in whole_suite.cases.values() if subject in (*case.covers, *case.decisions)]
        assert [case.id for case in suite.covering(subject)] == wanted != []


@pytest.mark.parametrize(
    ("pattern", "chosen", "left"),
    [
        ("move/top-*", "move/top-1", "cast/fused"),
        ("token.nth", "move/top-1", "scene/main"),
        ("move", "move/top-1", "cast/fused"),
        ("move", "derived-values/move", "derived-values/cast"),
        ("check:5", "check-05/roll-with-cause", "move/top-1"),
        ("check 5", "check-05/players", "move/top-1"),
    ],
)
def test_cases_are_chosen_by_glob_requirement_statement_or_check(whole_suite, pattern, chosen, left):
    only, rest = ({case.id for case in whole_suite.select(**{key: [pattern]})} for key in ("only", "skip"))
    assert chosen in only
    assert left in rest
    assert only ^ rest == whole_suite.cases.keys()


@pytest.mark.parametrize(
    ("only", "skip", "message"),
    [
        (["mvoe"], [], "no case matches `mvoe`; did you mean `move/*`?"),
        (["token.nht"], [], "no case matches `token.nht`; did you mean `token.nth`?"),
        (["check:99"], [], "no case matches `check:99`; the checks are 1 to 19"),
        (["move/*"], ["cats/*"], "no case matches `cats/*`; did you mean `cast/*`?"),
        (["move/top-1"], ["move"], "these filters leave no case"),
    ],
)
def test_a_choice_of_nothing_is_refused(whole_suite, only, skip, message):
    with pytest.raises(InputError) as caught:
        whole_suite.select(only, skip)
    assert caught.value.cause.startswith(message)


@pytest.fixture
def root(tmp_path):
    for part in ("spec", "decisions"):
        (tmp_path / part).symlink_to(ROOT / part)
    (tmp_path / "cases" / "open").mkdir(parents=True)
    shutil.copy(ROOT / "cases" / "scenes.yaml", tmp_path / "cases")
    return tmp_path


ONE = "scene: main\ncases:\n  - id: a/one\n    about: One.\n"


@pytest.mark.parametrize(
    "content",
    [
        f"{ONE}  - {{id: a/two, about: Two.}}\n".encode(),
        f"{ONE}  - about: Two.\n    id: a/two\n".encode(),
        f'{ONE}  - id: "a/two"  \n    about: Two.\n'.encode(),
        f"{ONE}  - id: a/two\n    about: Two.\n#  - id: a/three\n#    about: Three.\n".encode(),
        f"{ONE}  - id: a/two\n    about: Two.\n".replace("\n", "\r\n").encode("utf-8-sig"),
        f"{ONE}  - id: a/two\n    about: Two.\n".encode("utf-16"),
    ],
    ids=["flow", "id-last", "quoted", "commented", "bom-crlf", "utf-16"],
)
def test_a_case_is_found_however_its_file_is_written(root, content):
    (root / "cases" / "open" / "any-name.yaml").write_bytes(content)
    assert [case.id for case in load_suite(root).select(["a/*"])] == ["a/one", "a/two"]


@pytest.mark.parametrize("second", [ONE, "cases: [{id: a/one, about: Again., scene: main}]"])
def test_an_id_in_two_files_is_refused(root, second):
    (root / "cases" / "open" / "a.yaml").write_text(ONE)
    (root / "cases" / "open" / "b.yaml").write_text(second)
    with pytest.raises(InputError, match="`a/one` is repeated"):
        load_suite(root)


LINE = '{"id":"a/one","about":"One.","scene":"main"}'


@pytest.mark.parametrize(
    "content",
    [f"{LINE}\n", f"\ufeff{LINE}\r\n\r\n", f"\n  {LINE} ", '{"about": "One.", "scene": "main", "id": "a/one"}'],
    ids=["plain", "bom-crlf", "spaces", "id-last"],
)
def test_json_lines_are_read_however_they_are_saved(root, content):
    (root / "cases" / "open" / "a.jsonl").write_bytes(content.encode())
    assert [(case.id, case.derived) for case in load_suite(root).select()] == [("a/one", True)]


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ('{"id":"a/two",', "not a line of JSON"),
        ("<<<<<<< HEAD", "not a line of JSON"),
        ("[" * 100_000, "nested too deep"),
        ("3", "is not of type 'object'"),
        ('{"id":"a/two","about":"Two.","scene":"main","covers":[3]}', "is not of type 'string'"),
        ('{"id":"a/two","about":"Two.","scene":"mian"}', "did you mean `main`?"),
        (r'{"id":"a/two","about":"Two.","record":"\ud800"}', "half of a surrogate pair"),
        ('{"id":"a/two","about":"Two.","scene":"main","focus":[9,2]}', "`focus`"),
        (LINE, "`a/one` is repeated"),
    ],
    ids=lambda value: value[:20],
)
def test_a_slip_in_json_lines_is_named_with_its_line(root, second, cause):
    (root / "cases" / "open" / "a.jsonl").write_text(f"{LINE}\n{second}\n")
    with pytest.raises(InputError, match=r"a\.jsonl:2: ") as caught:
        load_suite(root).select()
    assert cause in caught.value.cause
