"""The suite as a user without a clone has it. These tests install and compile, so .ci/run runs them apart."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest
import yaml

from mtgr_conformance import iter_cases
from mtgr_conformance.cases import read_golden
from support import ROOT, edit
from workflows import run_action, run_step

EXAMPLE = ROOT / "adapters/javascript"
DEBIAN_CRATES = """
[source]
crates-io.replace-with = "debian"
debian.directory = "/usr/share/cargo/registry"
"""
# For each starter: its file, the start of its last refusal, and code that logs and then answers with document.json.
PARSERS = {
    "rust": (
        "src/parser.rs",
        "    Err(Refusal {\n        line: Some(1)",
        'eprintln!("log"); return Ok(serde_json::from_slice(&std::fs::read("document.json").unwrap()).unwrap());\n',
    ),
    "go": (
        "parser.go",
        "\treturn nil, &Refusal{Line: 1",
        'fmt.Println("log"); data, _ := os.ReadFile("document.json"); _ = data[0]; return json.RawMessage(data), nil\n',
    ),
    "javascript": (
        "parser.cjs",
        "  throw new Refusal('there is no",
        "console.log('log'); return require('./document.json')\n",
    ),
    "python": (
        "adapter.py",
        '    raise Refusal("there is no',
        '    print("log"); return json.load(open("document.json"))\n',
    ),
}


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    """Variables under which `mtgr-conform` is the one from a wheel, and each tool has a home of its own."""
    work = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", work, ROOT], check=True)
    subprocess.run([sys.executable, "-m", "venv", work / "venv"], check=True)
    subprocess.run([work / "venv/bin/pip", "install", *work.glob("*.whl")], check=True)
    path = f"{work / 'venv/bin'}{os.pathsep}{os.environ['PATH']}"
    return {"PATH": path, "PIPX_HOME": str(work / "pipx"), "UV_CACHE_DIR": str(work / "uv")}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git URL of the files as they are now. The checkout's own may be shallow, or lack an edit."""
    repository = tmp_path_factory.mktemp("suite")
    subprocess.run(["git", "init", "-q", "--bare", repository], check=True)
    git = ["git", "--git-dir", repository, "--work-tree", ROOT, "-c", "user.name=CI", "-c", "user.email=ci@example.com"]
    subprocess.run([*git, "add", "--all"], check=True)
    subprocess.run([*git, "commit", "-q", "-m", "The suite"], check=True)
    return f"git+{repository.as_uri()}@{subprocess.check_output([*git, 'rev-parse', 'HEAD'], text=True).strip()}"


@pytest.fixture
def shell(env, tmp_path):
    def run(command, status=0, cwd=tmp_path):
        done = subprocess.run(command, shell=True, cwd=cwd, env=os.environ | env, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    return run


def documented(tool, source):
    (line,) = re.findall(rf"(?m)^{tool} .* mtgr-conform run .*", (ROOT / "docs/ci.md").read_text(encoding="utf-8"))
    return line.replace("git+REPOSITORY_URL@COMMIT", shlex.quote(source))


def test_the_wheel_certifies_its_own_parser(shell):
    assert "Certified for parse, validate, replay, write." in shell("mtgr-conform run")


@pytest.mark.parametrize("language", PARSERS)
def test_a_starter_runs_as_written_and_speaks_for_the_parser_put_into_it(language, shell, tmp_path):
    (tmp_path / ".cargo").mkdir()
    (tmp_path / ".cargo/config.toml").write_text(DEBIAN_CRATES)
    enter, run, _ = re.findall(r"(?m)^  ((?:cd|mtgr-conform) .*)", shell(f"mtgr-conform init {language} 'my parser'"))
    report = shell(f"{enter} && {run}", status=1)
    assert "What to write next" in report
    assert re.search(r"parse +not certified +[\d,]+ pass, [\d,]+ fail, \d+ open\n", report)

    folder = tmp_path / "my parser"
    name, refusal, parser = PARSERS[language]
    edit(folder / name, refusal, parser + refusal)
    if language == "go":
        edit(folder / name, "import ", 'import ("encoding/json"; "fmt"; "os")\nimport ')

    def outcomes():
        options = " --only file/shortest --only file/crlf --only file.utf8 --json report.json -- "
        shell(run.replace(" -- ", options), status=1, cwd=folder)
        results = json.loads((folder / "report.json").read_bytes())["results"]
        return {result["case"]: result["outcome"] for result in results}

    assert outcomes().items() >= {"file/shortest": "crash", "file/crlf": "crash"}.items()
    (shortest,) = iter_cases("file/shortest")
    (folder / "document.json").write_text(json.dumps(read_golden(shortest).document))
    not_utf8 = {case.id: "pass" for case in iter_cases("file.utf8") if case.kind == "invalid"}
    assert not_utf8
    assert outcomes().items() >= {"file/shortest": "pass", "file/crlf": "fail", **not_utf8}.items()


def test_the_uvx_line_certifies_the_example_parser(shell, source):
    line = documented("uvx", source).replace("--require parse", "--require parse,validate,replay")
    assert "Certified for parse, validate, replay." in shell(line, cwd=EXAMPLE)


def test_the_pipx_line_runs(shell, source):
    line = documented("pipx", source).replace(" -- ", " --only file/shortest -- ")
    assert "1 pass" in shell(line, cwd=EXAMPLE)


def test_a_starters_job_runs_the_suite_that_wrote_it_and_passes_with_known_failures(shell, source, env, tmp_path):
    printed = shell(f"git init -q && uvx --from {shlex.quote(source)} mtgr-conform init python parser")
    (job,) = yaml.safe_load((tmp_path / "parser/.github/workflows/conformance.yml").read_bytes())["jobs"].values()
    assert job["env"] == {"SUITE": source}
    for status in (1, 0):
        done, summary = run_step(job["steps"][-1], tmp_path, env | job["env"])
        assert done.returncode == status, done.stdout + done.stderr
        assert "not certified" in summary
        if status:
            shell(re.search("mtgr-conform run --known-failures .*", printed)[0], cwd=tmp_path / "parser")


def test_the_action_certifies_the_example_parser(env, tmp_path):
    done, summary = run_action({"command": "node adapter.cjs", "working-directory": str(EXAMPLE)}, tmp_path, env)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Certified for parse" in summary


def test_the_wheel_has_all_that_the_manual_needs(shell, tmp_path):
    shell("mtgr-conform spec site manual")
    assert "hello" in (tmp_path / "manual/adapters.html").read_text(encoding="utf-8")
    assert (tmp_path / "manual/parser.js").exists()
