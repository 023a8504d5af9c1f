"""What the tests of `check` share: records on a scene, and the command reading one."""

from mtgr_conformance.cases import load_suite
from mtgr_conformance.check import report_of
from mtgr_conformance.reference import load_reference
from support import FIRST_VERSION, ROOT, conform

SUITE = load_suite(version=FIRST_VERSION)
REFERENCE = load_reference()
GOOD = SUITE.cases["scene/main"].data
SAVED = ROOT / "tests" / "check" / "saved"
PREVENTED = '0:01     #1 "Bear Cub" damage "B" 2 prevented by ?'


def record(*lines):
    return SUITE.scenes["main"].fill([], list(lines))[0].encode()


def check(data, *options):
    done = conform("check", *options, "-", input=data, encoding=None)
    return done.returncode, done.stdout.decode()


def file_report(data):
    """What `check` would print, without the cost of starting a process."""
    return report_of("-", REFERENCE.lint(data), REFERENCE.spec)


def findings(data):
    return [finding._asdict() for finding in file_report(data).findings if finding.severity != "note"]
