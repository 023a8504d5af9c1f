"""`check` and `show` as commands: their paths, formats, streams and exit status."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml

from check_command import GOOD, PREVENTED, SAVED, SUITE, check, record
from mtgr_conformance.cases import read_golden
from mtgr_conformance.spec.schemas import first_violation
from support import COMMAND, ROOT, conform, needs_program


def test_a_warning_fails_only_when_strict():
    status, output = check(record(PREVENTED))
    assert status == 0
    assert output.startswith("<stdin>:28: warning[writer.prevented]: ")
    assert check(record(PREVENTED), "--strict")[0] == 1


@pytest.mark.parametrize(
    ("data", "options", "certified"),
    [
        (GOOD, ["--strict"], True),
        (GOOD, [], False),
        (record(PREVENTED), ["--strict"], False),
        (b"x", ["--strict"], False),
    ],
)
def test_the_json_certifies_only_a_strict_clean_run(data, options, certified):
    report = json.loads(check(data, "--format", "json", *options)[1])
    assert first_violation(report, "check") is None
    assert report["certified"] is certified
    assert report["suite"] == {"version": SUITE.version, "digest": SUITE.digest}


@pytest.mark.skipif(os.name == "nt", reason="such file names are not allowed on Windows")
def test_text_from_a_record_cannot_act_on_github_or_a_terminal(tmp_path):
    path = tmp_path / "a,b:\n::stop-commands::x.mtgr"
    path.write_bytes(record('0:01     "\u202e\x9b31m 100%" pass'))
    first, summary = conform("check", "--format", "github", path.name, cwd=tmp_path).stdout.splitlines()
    assert first.startswith("::error file=a%2Cb%3A\\n%3A%3Astop-commands%3A%3Ax.mtgr,line=28,title=error[check 1]::")
    assert "]::a,b:\\n::stop-commands::x.mtgr:28: error[check 1]: " in first
    assert "100%25" in first and "1 error" in summary
    assert conform("check", path).stdout.replace("\n", "").isprintable()


def test_github_gets_ten_annotations_of_a_kind_and_the_rest_as_text(tmp_path):
    for number in range(12):
        (tmp_path / f"{number:02}.mtgr").write_bytes(record(PREVENTED, '0:01     "C" pass'))
    output = conform("check", "--format", "github", ".", cwd=tmp_path).stdout
    assert (output.count("::error "), output.count("::warning "), output.count(".mtgr:29: error[")) == (10, 10, 12)


def test_no_output_has_a_workflow_command_from_a_record(tmp_path):
    (tmp_path / "##[error].mtgr").write_bytes(record(PREVENTED + " ; ##[error]x"))
    for arguments in (["check"], ["check", "--format", "json"], ["check", "--format", "github"], ["show"]):
        output = conform(*arguments, tmp_path / "##[error].mtgr").stdout
        assert "error]" in output and "##[" not in output


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_links_are_followed_once_and_what_is_passed_over_is_counted(tmp_path):
    folder = tmp_path / "records"
    folder.mkdir()
    shutil.copytree(SAVED, tmp_path / "elsewhere", ignore=lambda _, names: set(names) - {"curly-quotes.mtgr"})
    (folder / "good.mtgr").write_bytes(GOOD)
    (folder / "notes.txt").touch()
    (folder / "linked").symlink_to(tmp_path / "elsewhere")
    (folder / "loop").symlink_to(folder)
    os.mkfifo(folder / "pipe.mtgr")
    done = conform("check", folder, tmp_path / "elsewhere", timeout=60)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (
        1,
        "2 games in 2 files: 1 error, 0 warnings, 1 note; "
        "passed over 1 already reached by another path, 1 not a regular file, 1 of another type",
    )


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
@pytest.mark.parametrize(
    ("name", "make", "certified"),
    [
        ("pipe.mtgr", lambda path: os.mkfifo(path), False),
        ("archive", lambda path: path.symlink_to("unmounted"), False),
        (".git", lambda path: path.mkdir(), True),
    ],
)
def test_a_folder_is_not_certified_if_records_may_have_gone_unread(tmp_path, name, make, certified):
    (tmp_path / "good.mtgr").write_bytes(GOOD)
    make(tmp_path / name)
    done = conform("check", "--strict", "--format", "json", tmp_path, timeout=60)
    report = json.loads(done.stdout)
    assert first_violation(report, "check") is None
    assert (done.returncode, report["certified"]) == (0 if certified else 2, certified)
    assert (name in done.stderr) is not certified
    assert [skipped["path"] for skipped in report["passed_over"]] == [str(tmp_path / name)]


def test_a_pattern_that_no_shell_expanded_names_its_files(tmp_path):
    folder = tmp_path / "games [2026]"
    folder.mkdir()
    for name in ("a.mtgr", "b.mtgr", "c.txt"):
        (folder / name).write_bytes(GOOD)
    assert conform("check", folder / "*.mtgr").stdout == "2 games in 2 files: 0 errors, 0 warnings\n"
    done = conform("check", folder / "a.mtgr", folder / "d?.mtgr")
    assert done.returncode == 2 and "d?.mtgr: cannot read" in done.stderr


def test_the_pre_commit_hook_takes_the_files_that_check_reads():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    names = ["a.mtgr", "GAME.MTGR", "a.mtgr.gz", "mtgr"]
    assert [name for name in names if re.search(hook["files"], name)] == names[:2]


def test_many_files_are_reported_in_order_whatever_their_names_and_the_locale(tmp_path):
    folder = tmp_path / "mes parties" / "été"
    folder.mkdir(parents=True)
    for number in range(40):
        (folder / f"{number:02}.mtgr").write_bytes(record('0:01     "Zoë" pass') if number % 13 == 0 else GOOD)
    (folder / "notes.txt").write_text("not a record")
    done = conform("check", tmp_path, "--jobs", "2", env={"LANG": "C", "LC_ALL": "C"})
    named = [line.partition(":28:")[0] for line in done.stdout.splitlines() if "error[" in line]
    assert named == [str(folder / f"{number:02}.mtgr") for number in (0, 13, 26, 39)]
    assert done.stdout.endswith("40 games in 40 files: 4 errors, 0 warnings; passed over 1 of another type\n")


def test_a_missing_path_or_a_folder_with_no_record_is_exit_2(tmp_path):
    for path, cause in ((tmp_path / "gone.mtgr", "cannot read"), (tmp_path, "no .mtgr file")):
        done = conform("check", path)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
        assert f"{path}: {cause}" in done.stderr


def test_a_file_past_the_limit_is_refused_and_the_others_are_checked(tmp_path):
    (tmp_path / "good.mtgr").write_bytes(GOOD)
    with (tmp_path / "huge.mtgr").open("wb") as huge:
        huge.truncate(1 << 30)
    done = conform("check", "--strict", "--format", "json", tmp_path)
    report = json.loads(done.stdout)
    assert (done.returncode, report["games"], report["certified"]) == (2, 1, False)
    assert done.stderr.endswith("huge.mtgr: larger than the limit of 64 MiB\n")


def test_a_game_past_a_limit_is_one_message_and_the_other_files_are_checked(tmp_path):
    cards = [f'0:01     new hidden #{n} owner "A" in library top {n}' for n in range(5, 1100)]
    (tmp_path / "a.mtgr").write_bytes(record(*cards))
    (tmp_path / "b.mtgr").write_bytes(record('0:01     "C" pass'))
    message = "mtgr-conform: a.mtgr:1028: a library has more than the limit of 1,000 known positions\n"
    done = conform("check", ".", cwd=tmp_path)
    assert (done.returncode, done.stderr, "b.mtgr:28: error" in done.stdout) == (2, message, True)
    done = conform("show", "--state", "a.mtgr", cwd=tmp_path)
    assert (done.returncode, done.stderr, done.stdout) == (2, message, "")


def test_a_closed_pipe_is_no_traceback(tmp_path):
    (tmp_path / "long.mtgr").write_bytes(record(*[PREVENTED] * 5000))
    with subprocess.Popen(
        [*COMMAND, "check", "-v", tmp_path], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 2)


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
def test_closed_streams_leave_the_exit_status_right(tmp_path):
    (tmp_path / "bad.mtgr").write_bytes(GOOD[1:])
    assert subprocess.run(["sh", "-c", '"$@" <&- >&- 2>&-', "sh", *COMMAND, "check", tmp_path]).returncode == 1
    assert subprocess.run(["sh", "-c", '"$@" <&- >&- 2>&-', "sh", *COMMAND, "explain", "move"]).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_one_message():
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = subprocess.run([*COMMAND, "show", "-"], input=GOOD, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"mtgr-conform: No space left on device\n")


def test_show_prints_the_document_or_the_states():
    golden = read_golden(SUITE.cases["scene/main"])
    assert json.loads(conform("show", "-", input=GOOD.decode()).stdout) == golden.document
    assert json.loads(conform("show", "--state", "-", input=GOOD.decode()).stdout) == golden.states


def test_show_gives_a_state_only_for_a_valid_record():
    text = record('0:01     #1 "Bear Cub" untap by ?').decode()
    assert conform("show", "-", input=text).returncode == 0
    done = conform("show", "--state", "-", input=text)
    assert (done.returncode, done.stdout) == (1, "")
    assert "<stdin>:28: error[check 12]" in done.stderr


@needs_program("git")
def test_the_ci_recipe_keeps_a_record_whole_under_autocrlf(tmp_path):
    recipe = (ROOT / "docs" / "ci.md").read_text(encoding="utf-8")
    assert min(map(int, re.findall(r"actions/checkout@v(\d+)", recipe))) >= 5
    (tmp_path / "game.mtgr").write_bytes(GOOD)

    def status_after_checkout():
        subprocess.run(
            ["git", "-c", "core.autocrlf=true", "checkout-index", "--all", "--force"], cwd=tmp_path, check=True
        )
        status = conform("check", tmp_path).returncode
        (tmp_path / "game.mtgr").unlink()
        return status

    for command in (["init", "--quiet"], ["add", "game.mtgr"]):
        subprocess.run(["git", *command], cwd=tmp_path, check=True)
    (tmp_path / "game.mtgr").unlink()
    assert status_after_checkout() == 1
    (tmp_path / ".gitattributes").write_text(re.search(r"```text\n(\*\.mtgr .*\n)```", recipe)[1])
    assert status_after_checkout() == 0
