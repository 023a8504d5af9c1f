import json
import shutil
import subprocess
from pathlib import Path

import pytest

from support import FIRST_VERSION, ROOT, conform

FORMATS = {
    "json": "mtgr.json",
    "schema": "mtgr.schema.json",
    "ebnf": "mtgr.ebnf",
    "textmate": "mtgr.tmLanguage.json",
    "markdown": "mtgr.md",
}


@pytest.fixture(scope="session")
def suite(whole_suite):
    return whole_suite


@pytest.fixture(scope="session")
def written(suite):
    """The cases that an author wrote. The derived ones would only make these tests slower."""
    return [case for case in suite.cases.values() if not case.derived]


@pytest.fixture(scope="session")
def stored_exports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    shutil.unpack_archive(ROOT / "tests/stored/0.1.0/spec-exports.tar.xz", folder, filter="data")
    return folder / "spec-exports"


@pytest.fixture(scope="session")
def exports(tmp_path_factory, stored_exports):
    """The path of each export, by format. Each replaces that of release 0.1.0, if it had one."""
    folder = shutil.copytree(stored_exports, tmp_path_factory.mktemp("exports") / "new")
    for name, file in FORMATS.items():
        done = conform("spec", "export", "--format", name, "--format-version", FIRST_VERSION, "--output", folder / file)
        assert done.returncode == 0, done.stderr
    return {name: folder / file for name, file in FORMATS.items()}


class Node:
    def __init__(self, folder):
        self.folder = folder

    def run(self, *arguments, stdin=""):
        command = ["node", *map(str, arguments)]
        return subprocess.run(command, cwd=self.folder, input=stdin, capture_output=True, encoding="utf-8", check=False)

    def ask(self, script, path, questions):
        done = self.run(script, path, stdin=json.dumps(questions))
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)


@pytest.fixture(scope="session")
def node(tmp_path_factory):
    """Node, in a folder with the tools of npm/package.json."""
    if not (shutil.which("node") and (npm := shutil.which("npm"))):
        pytest.skip("needs `node` and `npm` on PATH")
    folder = shutil.copytree(Path(__file__).with_name("npm"), tmp_path_factory.mktemp("node") / "npm")
    options = ["--include=dev", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=0"]
    try:
        subprocess.run([npm, "install", *options], cwd=folder, capture_output=True, text=True, check=True, timeout=120)
    except subprocess.SubprocessError as error:
        pytest.skip(f"needs packages from npm, and `npm install` failed: {str(error.stderr)[:200]}")
    return Node(folder)
