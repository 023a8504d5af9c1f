"""What the tests of `check` share: records on a scene, and the command reading one."""

import json

from mtgr_conformance.cases import load_suite
from support import FIRST_VERSION, ROOT, conform

SUITE = load_suite(version=FIRST_VERSION)
GOOD = SUITE.cases["scene/main"].data
SAVED = ROOT / "tests" / "check" / "saved"
PREVENTED = '0:01     #1 "Bear Cub" damage "B" 2 prevented by ?'


def record(*lines):
    return SUITE.scenes["main"].fill([], list(lines))[0].encode()


def check(data, *options):
    done = conform("check", *options, "-", input=data, encoding=None)
    return done.returncode, done.stdout.decode()


def findings(data):
    (file,) = json.loads(check(data, "--format", "json")[1])["files"]
    return file["findings"]
