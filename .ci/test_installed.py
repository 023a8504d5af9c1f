"""The suite as a user without a clone has it. These tests install and compile, so .ci/run runs them apart."""

import json
import os
import random
import re
import shlex
import subprocess
import sys
import unicodedata
from itertools import product

import pytest
import yaml

from mtgr_conformance import iter_cases
from mtgr_conformance.cases import read_golden
from mtgr_conformance.starters import STARTERS
from support import ROOT, edit
from workflows import run_action, run_step

EXAMPLE = ROOT / "adapters/javascript"
DEBIAN_CRATES = """
[source]
crates-io.replace-with = "debian"
debian.directory = "/usr/share/cargo/registry"
"""

# For each starter: the start of its last refusal, and code that logs and then answers with document.json.
PARSERS = {
    "rust": (
        "    Err(Refusal {\n        line: Some(1)",
        'eprintln!("log"); return Ok(serde_json::from_slice(&std::fs::read("document.json").unwrap()).unwrap());\n',
    ),
    "go": (
        "\treturn nil, &Refusal{Line: 1",
        'fmt.Println("log"); data, _ := os.ReadFile("document.json"); _ = data[0]; return json.RawMessage(data), nil\n',
    ),
    "javascript": (
        "  throw new Refusal('there is no",
        "console.log('log'); return require('./document.json')\n",
    ),
    "python": (
        '    raise Refusal("there is no',
        '    print("log"); return json.load(open("document.json"))\n',
    ),
}
# For each starter: its list of operations, and that list with all four.
ALL_OPS = '"parse", "validate", "replay", "write"'
SWITCHES = {
    "rust": ('&["parse"]', f"&[{ALL_OPS}]"),
    "go": ('{"parse"}', f"{{{ALL_OPS}}}"),
    "javascript": ("{ parse }", "{ parse, validate, replay, write }"),
    "python": ('["parse"]', f"[{ALL_OPS}]"),
}
# Letters, marks of several classes, jamo, characters that are never normal, and the U+034F that Go would insert.
NFC_ALPHABET = (
    "ax\xe9\u1ea1\u0301\u0302\u0305\u0316\u0323\u0327\u0340\u034f\u1100\u1161\u11a8\u3160\uac00\u212b\u0b47\u0b3e"
)
GO_NFC_CHECK = """
package main

import ("bufio"; "fmt"; "os")

func main() {
    for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
        fmt.Println(isNFC(lines.Text()))
    }
}
"""


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    """Variables under which `mtgr-conform` is the one from a wheel, and each tool has a home of its own."""
    work = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", work, ROOT], check=True)
    subprocess.run([sys.executable, "-m", "venv", work / "venv"], check=True)
    # GitHub's runners have this pipx. If uv is on PATH, it uses uv, which puts the suite's Python first on PATH.
    subprocess.run([work / "venv/bin/pip", "install", *work.glob("*.whl"), "pipx==1.16.7"], check=True)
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
    # It must build inside another project's workspace.
    (tmp_path / "Cargo.toml").write_text("[workspace]\n")
    (tmp_path / "go.work").write_text("go 1.19\n")
    enter, run, _ = re.findall(r"(?m)^  ((?:cd|mtgr-conform) .*)", shell(f"mtgr-conform init {language} 'my parser'"))
    report = shell(f"{enter} && {run}", status=1)
    assert "What to write next" in report
    assert re.search(r"parse +not certified +[\d,]+ pass, [\d,]+ fail, \d+ open\n", report)

    folder = tmp_path / "my parser"
    file = folder / next(iter(STARTERS[language].files))
    refusal, parser = PARSERS[language]
    edit(file, refusal, parser + refusal)
    if language == "go":
        edit(file, "import ", 'import ("fmt"; "os")\nimport ')

    def outcomes(*cases):
        options = "".join(f" --only {case}" for case in cases)
        shell(run.replace(" -- ", f"{options} --json report.json -- "), status=1, cwd=folder)
        results = json.loads((folder / "report.json").read_bytes())["results"]
        return {(result["case"], result["op"]): result["outcome"] for result in results}

    assert list(outcomes("file/shortest", "file/crlf").values()) == ["crash", "crash"]
    (shortest,) = iter_cases("file/shortest")
    (folder / "document.json").write_text(json.dumps(read_golden(shortest).document))
    not_utf8 = {(case.id, "parse"): "pass" for case in iter_cases("file.utf8") if case.kind == "invalid"}
    assert not_utf8
    expected = {("file/shortest", "parse"): "pass", ("file/crlf", "parse"): "fail", **not_utf8}
    assert outcomes("file/shortest", "file/crlf", "file.utf8").items() >= expected.items()

    edit(file, *SWITCHES[language])
    expected = {"parse": "pass", "validate": "pass", "replay": "fail", "write": "fail"}
    assert outcomes("file/shortest") == {("file/shortest", op): outcome for op, outcome in expected.items()}

    # The refusal that a comment in `validate` shows, moved to the line of a case, passes that case.
    (case,) = iter_cases("check-05/life-without-cause")
    comment, example = re.search(
        r"(?s)((?://|#) Run the checks here.*?this:(?:\s+//)? ([^\n]*))", file.read_text()
    ).groups()
    edit(file, comment, ("return " if language == "go" else "") + example.replace("20", str(case.fair[0].line)))
    assert outcomes("file/shortest", case.id)[case.id, "validate"] == "pass"


def test_the_go_starters_test_for_normal_form_agrees_with_pythons(shell, tmp_path):
    shell("mtgr-conform init go .")
    edit(tmp_path / "nfc.go", "//go:build ignore\n", "")
    (tmp_path / "check.go").write_text(GO_NFC_CHECK)
    rng = random.Random(1)
    texts = [base + mark * 40 + end for base, mark, end in product(NFC_ALPHABET, repeat=3)]
    texts += ["".join(rng.choices(NFC_ALPHABET, k=rng.randint(1, 6))) for _ in range(20_000)]
    (tmp_path / "texts").write_text("\n".join(texts), encoding="utf-8")
    answers = shell("GO111MODULE=off GOPATH=/usr/share/gocode go run check.go nfc.go <texts").split()
    assert answers == [str(unicodedata.is_normalized("NFC", text)).lower() for text in texts]


def test_the_uvx_line_certifies_the_example_parser(shell, source):
    line = documented("uvx", source).replace("--require parse", "--require parse,validate,replay")
    assert "Certified for parse, validate, replay." in shell(line, cwd=EXAMPLE)


def test_the_pipx_line_runs(shell, source):
    line = documented("PIPX_DEFAULT_BACKEND=pip pipx", source).replace(" -- ", " --only file/shortest -- ")
    assert "1 pass" in shell(line, cwd=EXAMPLE)


def require_the_jobs_python(adapter, shell):
    """Make a Python adapter fail its handshake on any interpreter but the `python3` on the job's PATH."""
    prefix = shell("python3 -c 'import sys; print(ascii(sys.prefix))'").strip()
    edit(adapter, "OPS = ", f"assert sys.prefix == {prefix}\nOPS = ")


def test_a_starters_job_runs_the_adapter_on_the_jobs_python_and_passes_with_known_failures(
    shell, source, env, tmp_path
):
    printed = shell(f"git init -q && uvx --from {shlex.quote(source)} mtgr-conform init python parser")
    (job,) = yaml.safe_load((tmp_path / "parser/.github/workflows/conformance.yml").read_bytes())["jobs"].values()
    assert "set SUITE" in printed  # It was installed from a `file:` URL, which no hosted runner can fetch.
    require_the_jobs_python(tmp_path / "parser/adapter.py", shell)
    for status in (1, 0):
        done, summary = run_step(job["steps"][-1], tmp_path, env | job["env"] | {"SUITE": source})
        assert done.returncode == status, done.stdout + done.stderr
        assert "not certified" in summary
        if status:
            shell(re.search("mtgr-conform run --known-failures .*", printed)[0], cwd=tmp_path / "parser")


def test_the_action_certifies_the_example_parser(env, tmp_path):
    done, summary = run_action({"command": "node adapter.cjs", "working-directory": str(EXAMPLE)}, tmp_path, env)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Certified for parse" in summary


def test_the_action_runs_the_adapter_on_the_jobs_python(shell, env, tmp_path):
    shell("mtgr-conform init python .")
    require_the_jobs_python(tmp_path / "adapter.py", shell)
    done, _ = run_action({"command": "python3 adapter.py", "options": "--only file/crlf"}, tmp_path, env)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_wheel_has_all_that_the_manual_needs(shell, tmp_path):
    shell("mtgr-conform spec site manual")
    assert "hello" in (tmp_path / "manual/adapters.html").read_text(encoding="utf-8")
    assert (tmp_path / "manual/example-parser.js").exists()
