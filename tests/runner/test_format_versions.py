"""The small suite with a released 9.0.0 and a draft 9.1.0."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from mtgr_conformance.errors import InputError
from mtgr_conformance.runner import version_for
from mtgr_conformance.spec import load_versions
from support import add_version, conform

CASES = """\
cases:
  - id: tags/version-newer
    about: A version that is not this one.
    from: move/top-nth
    replace: '[Mtgr "0.3.0"]'
    with: '[Mtgr "9.0.0"]'
    check: 1
    until: "0.3.0"
"""
ADAPTER = """\
import sys
from mtgr_conformance.reference import Reference
from mtgr_conformance.serve import serve
from mtgr_conformance.spec import load_spec

declared, read = (word.split() for word in sys.argv[1:3])
readers = {version: Reference(load_spec(version=version)) for version in read}


def parse(record):
    return readers[next((version for version in read if version.encode() in record), read[0])].parse(record)


serve(name="mine", version="1", parse=parse, formats=declared or None)
"""


@pytest.fixture(scope="module")
def checkout(small_suite, tmp_path_factory):
    root = shutil.copytree(small_suite.spec.root, tmp_path_factory.mktemp("versions") / "suite")
    add_version(root, "9.0.0")
    add_version(root, "9.1.0", draft=True)
    (root / "cases/invalid/versions.yaml").write_text(CASES)
    (root / "adapter.py").write_text(ADAPTER)
    return root


def run(checkout, declared, read, *options):
    return conform("run", "-j1", *options, "--", sys.executable, "adapter.py", declared, read, checkout=checkout)


def test_an_adapter_with_no_formats_is_run_on_0_3_0_and_must_refuse_the_next(checkout):
    done = run(checkout, "", "0.3.0")
    assert (done.returncode, done.stdout.splitlines()[0][:22]) == (0, "mine 1 on format 0.3.0")
    assert "FAIL parse tags/version-newer" in run(checkout, "", "0.3.0 9.0.0").stdout


def test_the_default_is_the_newest_released_version_that_is_declared_and_every_report_names_it(checkout):
    files = ["--json", "json", "--junit", "junit", "--badge", "badge"]
    done = run(checkout, "0.3.0 9.0.0 9.1.0 7.0.0", "0.3.0 9.0.0", *files)
    assert done.returncode == 0
    assert "Format 0.3.0 is declared too, but was not run; --format-version 0.3.0 runs it" in done.stdout
    assert "this suite has no such version of the format: 7.0.0" in done.stdout
    assert json.loads((checkout / "json").read_bytes())["suite"]["format_version"] == "9.0.0"
    for text in (done.stdout, (checkout / "junit").read_text(), (checkout / "badge").read_text()):
        assert "format 9.0.0" in text
    assert conform("report", "json", checkout=checkout).stdout == done.stdout


def test_a_parser_of_two_versions_is_not_asked_to_refuse_one(checkout):
    done = run(checkout, "0.3.0 9.0.0", "0.3.0 9.0.0", "--format-version", "0.3.0")
    assert done.stdout.endswith("Certified for parse.\n")


def test_declaring_a_version_does_not_certify_it(checkout):
    done = run(checkout, "0.3.0 9.1.0", "0.3.0", "--format-version", "9.1.0")
    assert done.returncode == 1
    assert "on format 9.1.0 (draft)" in done.stdout
    assert "--format-version 9.1.0 -- " in done.stdout


def test_a_known_failure_of_another_version_is_a_notice_and_is_kept(checkout):
    (checkout / "known.txt").write_text("tags/version-newer parse\n")
    done = run(checkout, "9.0.0", "9.0.0", "--known-failures", "known.txt", "--update-known-failures")
    assert (done.returncode, (checkout / "known.txt").read_text()) == (0, "tags/version-newer parse\n")
    assert "is a case of another version of the format" in done.stdout


@pytest.mark.parametrize(
    ("formats", "requested", "said"),
    [
        (["0.3.0"], "9.0.0", "has 0.3.0, and not 9.0.0"),
        (["9.1.0"], None, "--format-version 9.1.0 runs the draft"),
        (["0.3"], None, "this suite knows 0.3.0, .*9.0.0, 9.1.0"),
        ([], None, "has no version"),
        (["9"], "9", "there is no version `9`"),
    ],
)
def test_a_version_that_cannot_be_run_is_refused(checkout, formats, requested, said):
    with pytest.raises(InputError, match=said):
        version_for(formats, load_versions(checkout), requested)


def test_pytest_takes_the_version_too(checkout):
    program = (
        "from mtgr_conformance.testing import *\n"
        "mine = Implementation(name='a', version='1', parse=print, formats=['0.3.0', '9.0.0'])\n"
        "for version in (None, '0.3.0'):\n"
        "    cases = conformance_test(mine, format_version=version).pytestmark[0].args[1]\n"
        "    print(len(cases), *{case.data.split()[1].decode() for case in cases})"
    )
    env = os.environ | {"PYTHONPATH": str(checkout / "harness")}
    assert subprocess.check_output([sys.executable, "-c", program], env=env, text=True) == '4 "9.0.0"]\n4 "0.3.0"]\n'
