"""The cases under two later versions of the format, which only these tests have and in which nothing changes."""

import json
from dataclasses import replace

import pytest

from mtgr_conformance.cases import FairAnswer, load_own_cases, load_suite, read_golden
from mtgr_conformance.cases.golden import format_golden, path_for_new_golden
from mtgr_conformance.cases.writing import format_case
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import is_right_problem
from support import FIRST_VERSION, ROOT, add_version, conform, copy_checkout

SECOND, THIRD = "9.0.0", "9.1.0"
TOPICS = [f"{topic}/*" for topic in ("scene", "tags", "tag-line", "tag-value", "file", "encoding", "games", "escape")]
DATED = f"""
scene: main
cases:
  - id: dated/old
    about: Only in the first version.
    until: "{FIRST_VERSION}"
  - id: dated/from-old
    about: It goes with the case that it is made from.
    from: dated/old
  - id: dated/new
    about: From the second version on.
    since: "{SECOND}"
    tags: |
      [Mtgr "{SECOND}"]
"""
REFUSING = f"""
cases:
  - {{id: refusing/second, about: No., from: scene/main, replace: "{FIRST_VERSION}", with: "{SECOND}", check: 1}}
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = copy_checkout(tmp_path_factory.mktemp("versions"))
    add_version(root, SECOND)
    add_version(root, THIRD, draft=True)
    (root / "cases" / "open" / "dated.yaml").write_text(DATED)
    (root / "cases" / "invalid" / "refusing.yaml").write_text(REFUSING)
    return root


@pytest.fixture(scope="module")
def suites(root):
    return {version: load_suite(root, version=version) for version in (FIRST_VERSION, SECOND, THIRD)}


def assert_verdicts_hold(suite, cases):
    reference = Reference(suite.spec)
    for case in cases:
        if case.kind == "valid":
            assert read_golden(case).document == reference.parse(case.data), case.id
        elif case.kind == "invalid":
            assert is_right_problem(reference.validate(case.data), case.fair), case.id


def test_the_first_versions_cases_do_not_change(suites, whole_suite):
    cases = suites[FIRST_VERSION].select(TOPICS)
    assert [case.data for case in cases] == [whole_suite.cases[case.id].data for case in cases]


def test_cases_about_the_tag_and_the_file_hold_under_a_later_version(suites):
    assert_verdicts_hold(suites[SECOND], suites[SECOND].select([*TOPICS, "derived-text/empty", "derived-layout/*"]))


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("move/top-1", b'[Mtgr "9.1.0"]\n'),
        ("dated/new", b'[Mtgr "9.1.0"]\n'),
        ("file/cr", b'[Mtgr "9.1.0"]\r['),
        ("encoding/utf-16", '\ufeff[Mtgr "9.1.0"]'.encode("utf-16-le")),
        ("tag-value/version-with-suffix", b'[Mtgr "9.1.0-beta"]\n'),
        ("refusing/second", b'[Mtgr "9.0.0"]\n'),
    ],
)
def test_the_tag_is_rewritten_unless_it_is_what_the_case_refuses(suites, name, start):
    assert suites[THIRD].require(name).data.startswith(start)


def test_a_case_holds_only_in_its_versions(suites):
    names = ["dated/old", "dated/from-old", "dated/new", "refusing/second"]
    assert {version: [name for name in names if suite.find(name)] for version, suite in suites.items()} == {
        FIRST_VERSION: ["dated/old", "dated/from-old", "refusing/second"],
        SECOND: ["dated/new"],
        THIRD: ["dated/new", "refusing/second"],
    }
    assert suites[FIRST_VERSION].require("refusing/second").refuses_version == SECOND
    assert suites[SECOND].require("file/crlf").refuses_version is None


def test_a_golden_that_differs_serves_from_its_version_on(root, suites):
    case = suites[SECOND].require("move/top-nth")
    path = path_for_new_golden(case)
    assert path.name == f"top-nth@{SECOND}.json"
    path.write_text(format_golden(read_golden(case)._replace(states=[{"turn": 9}])), encoding="utf-8")
    goldens = [read_golden(load_suite(root, version=version).require(case.id)) for version in suites]
    path.unlink()
    found = [(document["games"][0]["tags"]["Mtgr"], states[0]["turn"]) for document, states in goldens]
    assert found == [(FIRST_VERSION, 1), (SECOND, 9), (THIRD, 9)]
    assert path_for_new_golden(suites[FIRST_VERSION].require(case.id)).name == "top-nth.json"


@pytest.mark.parametrize("folder", ["own", "fuzz-cases"])
def test_cases_that_a_user_wrote_for_the_first_version_run_under_a_later_one(suites, folder):
    cases = load_own_cases(ROOT / "tests" / "stored" / "0.1.0" / folder, suites[SECOND]).values()
    assert {case.data.partition(b"\n")[0].strip() for case in cases} == {b'[Mtgr "9.0.0"]'}
    assert_verdicts_hold(suites[SECOND], cases)


def test_a_users_case_goes_with_the_suites_case_that_it_is_made_from(suites, tmp_path):
    (tmp_path / "open").mkdir()
    (tmp_path / "open" / "mine.yaml").write_text("cases: [{id: mine/one, about: One., from: dated/old}]")
    assert [list(load_own_cases(tmp_path, suite)) for suite in suites.values()] == [["mine/one"], [], []]


def test_a_whole_record_of_a_later_version_may_refuse_the_first(suites, tmp_path):
    first = suites[FIRST_VERSION].require("scene/main")
    case = replace(first, id="mine/one", kind="invalid", parses=False, fair=(FairAnswer(1, 1),))
    (tmp_path / "invalid").mkdir()
    (tmp_path / "invalid" / "mine.yaml").write_text(format_case(case, suites[SECOND].scenes["main"], since=SECOND))
    loaded = load_own_cases(tmp_path, suites[SECOND])[case.id]
    assert (loaded.data, loaded.refuses_version) == (first.data, FIRST_VERSION)


def test_the_commands_take_the_version(root):
    def cases(*arguments):
        return conform("cases", *arguments, checkout=root)

    listed = json.loads(cases("list", "dated/*", "--json", "--format-version", FIRST_VERSION).stdout)
    assert [entry["id"] for entry in listed] == ["dated/from-old", "dated/old"]
    assert cases("show", "move/top-1", "--record").stdout.startswith(f'[Mtgr "{SECOND}"]')
    assert f"the case `dated/old` does not hold in version {SECOND}" in cases("show", "dated/old").stderr
    assert f"{SECOND}, {THIRD}" in cases("export", "out", "--format-version", "1").stderr
