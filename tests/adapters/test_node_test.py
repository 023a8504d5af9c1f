"""adapters/javascript/conformance.test.cjs, which tests the example parser from an export, with no Python."""

import re
import shlex
import shutil
import subprocess

from support import ROOT, conform, edit, needs_program

pytestmark = needs_program("node")

PARSER = ROOT / "adapters/javascript"
DOCS = (ROOT / "docs/ci.md").read_text(encoding="utf-8")


def project_with_export(folder, *options):
    """A copy of the parser, and the result of the documented export."""
    project = shutil.copytree(PARSER, folder / "project")
    done = conform(*shlex.split(re.search(r"(?m)^mtgr-conform (cases export .*)", DOCS)[1]), *options, cwd=project)
    assert done.returncode == 0, done.stderr
    return project


def node_test(project):
    """Run the documented command with nothing on PATH. Returns its status, and the cases that pass and that fail."""
    _, *arguments = re.search(r"(?m)^node --test .*", DOCS)[0].split()
    command = [shutil.which("node"), "--test-reporter=tap", *arguments]
    done = subprocess.run(command, cwd=project, env={}, capture_output=True, encoding="utf-8", check=False)
    passed, failed = (re.findall(rf"(?m)^ *{outcome} \d+ - (\S+)$", done.stdout) for outcome in ("ok", "not ok"))
    return done.returncode, passed, failed


def test_the_docs_show_the_whole_file():
    assert (PARSER / "conformance.test.cjs").read_text(encoding="utf-8") in DOCS


def test_the_example_parser_passes_every_binding_case_of_the_export(tmp_path, whole_suite):
    status, passed, failed = node_test(project_with_export(tmp_path))
    assert (status, failed) == (0, [])
    assert set(passed) >= {case.id for case in whole_suite.cases.values() if case.binding and not case.derived}


def test_a_fault_in_each_operation_fails_its_case(tmp_path):
    catching = ["check-05/life-without-cause", "move/top-1", "outside-label/line-feed"]
    project = project_with_export(tmp_path, *(f"--only={case}" for case in [*catching, "move/top-nth"]))
    edit(project / "events.cjs", "[2-9]|", "[1-9]|")
    edit(
        project / "validate.cjs",
        "problems.push({ line, check, message })",
        "problems.push({ line, check: check === 5 ? 6 : check })",
    )
    edit(project / "state.cjs", "zone?.startsWith('outside:') ?? false", "/^outside:.*$/.test(zone)")
    assert node_test(project) == (1, ["move/top-nth"], catching)
