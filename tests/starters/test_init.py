"""`init`. Building and running each starter from a wheel is left to .ci/test_installed.py."""

import json
import os
import re
import resource
import shlex

import pytest
import yaml

from mtgr_conformance.starters import STARTERS, UNKNOWN_SOURCE, WORKFLOW
from support import ROOT, conform, needs_program


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def last_step(folder):
    return yaml.safe_load((folder / WORKFLOW).read_bytes())["jobs"]["conformance"]["steps"][-1]


@pytest.mark.parametrize("language", ["rust", "go", "javascript", "python"])
def test_writes_the_files_of_adapters_with_a_job_and_warns_of_the_traps(language, tmp_path):
    done = conform("init", language, tmp_path)
    assert done.returncode == 0, done.stderr
    written = contents(tmp_path)
    assert [name for name in written if f"  {name}\n" not in done.stdout] == []
    assert written[".gitattributes"] == b"*.mtgr -text\n"
    for name, source in STARTERS[language].files.items():
        assert written[name] == (ROOT / "adapters" / source).read_bytes()
    command = re.search(r"mtgr-conform run (-- .*)", done.stdout)[1]
    assert re.fullmatch(rf"pipx run .* --require parse .* {re.escape(command)}", last_step(tmp_path)["run"])
    assert "UTF-8" in done.stdout
    assert "NFC" in done.stdout
    assert ("standard library cannot" in done.stdout) == (language in ("rust", "go"))


@pytest.mark.parametrize("language", ["python", pytest.param("javascript", marks=needs_program("node"))])
def test_the_printed_command_runs_and_lists_the_failures(language, tmp_path):
    printed = conform("init", language, tmp_path).stdout
    _, run, *arguments = shlex.split(re.search("mtgr-conform run --known-failures .*", printed)[0])
    done = conform(run, "--only", "file/shortest", "--only", "file/crlf", *arguments, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert (tmp_path / "known-failures.txt").read_text().splitlines()[-1].startswith("file/shortest parse")


@pytest.mark.parametrize("name", ["Cargo.toml", "known-failures.txt", WORKFLOW, "src"])
def test_a_file_in_the_way_stops_it_with_nothing_written(name, tmp_path):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    done = conform("init", "rust", tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert name in done.stderr
    assert contents(tmp_path) == {name: b"mine"}


def test_a_write_that_fails_halfway_leaves_nothing_to_block_the_retry(tmp_path):
    def allow_only_the_first_file():
        size = (ROOT / "adapters/javascript/starter/parser.cjs").stat().st_size
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    # The job names the folder, so a long path makes it the largest file.
    (tmp_path / ".git").mkdir()
    folder = tmp_path.joinpath(*["x" * 200] * 12)
    done = conform("init", "javascript", folder, preexec_fn=allow_only_the_first_file)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"{WORKFLOW}: cannot write" in done.stderr
    assert contents(tmp_path) == {}
    assert conform("init", "javascript", folder).returncode == 0


def test_does_not_write_through_a_dangling_link(tmp_path):
    (tmp_path / "adapter.py").symlink_to("elsewhere.py")
    assert conform("init", "python", tmp_path).returncode == 2
    assert contents(tmp_path) == {}


def test_leaves_a_projects_git_files_and_names_the_lines_that_they_need(tmp_path):
    mine = {".gitattributes": b"* text=auto\n", ".gitignore": b""}
    for name, data in mine.items():
        (tmp_path / name).write_bytes(data)
    done = conform("init", "rust", tmp_path)
    assert done.returncode == 0
    assert contents(tmp_path).items() > mine.items()
    assert "`*.mtgr -text`" in done.stdout
    assert "`/target/`" in done.stdout


def test_below_a_repositorys_top_the_job_runs_in_the_folder_and_must_be_moved(tmp_path):
    (tmp_path / ".git").mkdir()
    name = 'tools/a: "b" #é'
    done = conform("init", "go", name, cwd=tmp_path)
    assert last_step(tmp_path / name)["working-directory"] == name
    assert f"  cd {shlex.quote(name)}\n" in done.stdout
    assert f"move the job to {tmp_path / WORKFLOW}" in done.stdout


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        ({"url": "https://me:token@example.com/s", "vcs_info": {"commit_id": "1a"}}, "git+https://example.com/s@1a"),
        ({"url": "ssh://git@example.com/s", "vcs_info": {"commit_id": "1a"}}, "git+ssh://git@example.com/s@1a"),
        ({"url": "file:///s", "dir_info": {}}, UNKNOWN_SOURCE),
        ({"url": "file:///s", "vcs_info": {"commit_id": "1a"}}, UNKNOWN_SOURCE),
    ],
    ids=["a token", "ssh", "a folder", "a local repository"],
)
def test_the_job_fetches_the_suite_from_where_this_copy_came(origin, source, tmp_path):
    record = tmp_path / "mtgr_conformance-1.dist-info"
    record.mkdir()
    (record / "direct_url.json").write_text(json.dumps(origin))
    done = conform("init", "python", tmp_path, env={"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT / 'harness'}"})
    assert yaml.safe_load((tmp_path / WORKFLOW).read_bytes())["jobs"]["conformance"]["env"]["SUITE"] == source
    assert ("set SUITE" in done.stdout) == (source == UNKNOWN_SOURCE)
