"""Walking folders, writing outputs, and keeping foreign text inert: what every command shares."""

import json
import os
import subprocess
import sys

import pytest

from mtgr_conformance.errors import InputError
from mtgr_conformance.files import Output, count_passed_over, files_below
from mtgr_conformance.text import inert_json, visible
from support import conform

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links, FIFOs and /dev/stdout")


@posix_only
def test_a_walk_follows_each_link_once_and_counts_what_it_passes_over(tmp_path):
    for name in ("in/z/b.mtgr", "in/A.MTGR", "in/notes.txt", "in/.git/c.mtgr", "in/golden/e.mtgr", "out/d.mtgr"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    folder = tmp_path / "in"
    links = {"a": "z", "far": "../out", "z/up": "..", "again.mtgr": "A.MTGR", "gone": "none", "gone.mtgr": "lost"}
    for name, target in (links | {"zero.mtgr": "/dev/zero"}).items():
        (folder / name).symlink_to(target)
    os.mkfifo(folder / "pipe.mtgr")
    passed_over = []
    found = files_below(folder, (".mtgr",), passed_over, leave_out=["golden"])
    assert [str(path.relative_to(folder)) for path in found] == ["A.MTGR", "gone.mtgr", "far/d.mtgr", "z/b.mtgr"]
    assert count_passed_over(passed_over) == (
        "3 already reached by another path, 1 hidden, 2 not a regular file, 1 of another type, 1 unreachable"
    )


@pytest.mark.parametrize("before", [None, b"", b"\n", b"note\n1", b"\xef\xbb\xbfnote\r\n1"])
def test_an_output_replaces_an_empty_file_or_its_own_kind(tmp_path, before):
    path = tmp_path / "out"
    if before is not None:
        path.write_bytes(before)
    Output(path, "a note", rb"note\n").write("note\n2")
    assert path.read_text() == "note\n2"


def test_an_output_leaves_any_other_file(tmp_path):
    path = tmp_path / "out"
    path.write_text("my note\n")
    with pytest.raises(InputError, match="will not replace this file, as it is not a note"):
        Output(path, "a note", rb"note\n").write("note\n")
    assert path.read_text() == "my note\n"


@posix_only
@pytest.mark.parametrize(
    ("name", "redirect", "wanted"),
    [
        ("/dev/stdout", ">> log", "old\nbefore\nnote\nafter\n"),
        ("/dev/stdout", "> log", "before\nnote\nafter\n"),
        ("log", ">> log", "old\nbefore\nnote\nafter\n"),
        ("/dev/stderr", "2>> log", "old\nnote\n"),
        ("/dev/fd/7", "7>> log", "old\nnote\n"),
        ("summary", "", "old\n\n\nnote\n"),
    ],
)
def test_an_output_adds_to_a_log(tmp_path, name, redirect, wanted):
    log = tmp_path / ("log" if redirect else name)
    log.write_text("old\n")
    program = (
        "from mtgr_conformance.files import Output, Path; print('before');"
        f"Output(Path('{name}'), 'a note', b'note').write('note\\n'); print('after')"
    )
    env = os.environ | {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}
    subprocess.run(["sh", "-c", f'"$0" -c "$1" {redirect}', sys.executable, program], cwd=tmp_path, env=env, check=True)
    assert log.read_text() == wanted


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("::error::x", r"\x3a:error::x"),
        ("   ::stop-commands::x", r"   \x3a:stop-commands::x"),
        ("a ##[error]x", r"a ##\x5berror]x"),
        ("a\n::error::x", r"a\n::error::x"),
        ("std::io::Error", "std::io::Error"),
    ],
)
def test_foreign_text_is_no_workflow_command(text, shown):
    assert visible(text) == visible(shown) == shown
    assert "##[" not in inert_json(json.dumps(text))
    assert json.loads(inert_json(json.dumps(text))) == text


def test_wildcards_that_no_shell_expanded_name_their_files(tmp_path):
    (tmp_path / "[old]").mkdir()
    for name in ("[old]/a.mtgr", "[old]/b.mtgr", "c1.mtgr"):
        (tmp_path / name).write_text("no record\n")
    checked = conform("check", "[old]/*.mtgr", cwd=tmp_path)
    assert (checked.returncode, "a.mtgr:1" in checked.stdout, "b.mtgr:1" in checked.stdout) == (1, True, True)
    for unmatched in ("*.none", "c[1].mtgr"):
        assert f"{unmatched}: cannot read" in conform("check", unmatched, cwd=tmp_path).stderr
    assert "c1.mtgr:1: not valid JSON" in conform("report", "c?.mtgr", cwd=tmp_path).stderr
