"""The cases under a second and a third version of the format, which only these tests have."""

import json
from dataclasses import replace

import pytest

from mtgr_conformance.cases import FairAnswer, load_own_cases, load_suite, read_golden
from mtgr_conformance.cases.golden import format_golden, path_for_new_golden
from mtgr_conformance.cases.writing import format_case
from mtgr_conformance.gate.verdicts import case_faults, golden_of
from mtgr_conformance.reference import Reference
from support import ROOT, conform, copy_checkout, edit

TOPICS = ("scene", "tags", "tag-line", "tag-value", "file", "encoding", "games", "escape", "move")
DATED = """
scene: main
cases:
  - id: dated/old
    about: Only in the first version.
    until: "0.3.0"
  - id: dated/from-old
    about: It goes with the case that it is made from.
    from: dated/old
  - id: dated/new
    about: From the second version on.
    since: "0.4.0"
    tags: |
      [Mtgr "0.4.0"]
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = copy_checkout(tmp_path_factory.mktemp("versions"))
    first = '  - version: "0.3.0"\n'
    edit(root / "spec" / "format.yaml", first, first + '  - version: "0.4.0"\n  - {version: "0.5.0", draft: true}\n')
    for path in root.glob("cases/*/*.yaml"):  # Fewer files are quicker to check against their schema.
        is_base = path.parent.name == "valid" and not path.stem.startswith(("check-", "validate-"))
        if path.stem not in TOPICS and not is_base:
            path.unlink()
    (root / "cases" / "open" / "dated.yaml").write_text(DATED)
    return root


@pytest.fixture(scope="module")
def suites(root):
    return {version: load_suite(root, version=version) for version in ("0.3.0", "0.4.0", "0.5.0")}


def test_the_first_versions_cases_do_not_change(suites, whole_suite):
    cases = suites["0.3.0"].select([f"{topic}/*" for topic in TOPICS])
    assert [case.data for case in cases] == [whole_suite.cases[case.id].data for case in cases]


def test_cases_about_the_tag_and_the_file_hold_under_a_later_version(suites):
    suite = suites["0.4.0"]
    reference = Reference(suite.spec)
    cases = suite.select([f"{topic}/*" for topic in TOPICS])
    assert [(case.id, fault) for case in cases for fault in case_faults(suite, reference, case)] == []
    for case in (*cases, suite.require("derived-text/empty")):
        if case.kind == "valid":
            assert read_golden(case) == golden_of(reference, case)


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("move/top-1", b'[Mtgr "0.5.0"]\n'),
        ("dated/new", b'[Mtgr "0.5.0"]\n'),
        ("file/cr", b'[Mtgr "0.5.0"]\r['),
        ("encoding/utf-16", '\ufeff[Mtgr "0.5.0"]'.encode("utf-16-le")),
        ("tag-value/version-with-suffix", b'[Mtgr "0.5.0-beta"]\n'),
        ("tag-value/version-newer", b'[Mtgr "0.4.0"]\n'),
    ],
)
def test_the_tag_is_rewritten_unless_it_is_what_the_case_refuses(suites, name, start):
    assert suites["0.5.0"].require(name).data.startswith(start)


def test_a_case_holds_only_in_its_versions(suites):
    names = ["dated/old", "dated/from-old", "dated/new", "tag-value/version-newer"]
    assert {version: [name for name in names if suite.find(name)] for version, suite in suites.items()} == {
        "0.3.0": ["dated/old", "dated/from-old", "tag-value/version-newer"],
        "0.4.0": ["dated/new"],
        "0.5.0": ["dated/new", "tag-value/version-newer"],
    }
    assert suites["0.3.0"].require("tag-value/version-newer").refuses_version == "0.4.0"
    assert suites["0.4.0"].require("file/crlf").refuses_version is None


def test_a_golden_that_differs_serves_from_its_version_on(root, suites):
    case = suites["0.4.0"].require("move/top-nth")
    path = path_for_new_golden(case)
    assert path.name == "top-nth@0.4.0.json"
    path.write_text(format_golden(read_golden(case)._replace(states=[{"turn": 9}])), encoding="utf-8")
    goldens = {version: read_golden(load_suite(root, version=version).require(case.id)) for version in suites}
    path.unlink()
    found = [(it.document["games"][0]["tags"]["Mtgr"], it.states[0]["turn"]) for it in goldens.values()]
    assert found == [("0.3.0", 1), ("0.4.0", 9), ("0.5.0", 9)]
    assert path_for_new_golden(suites["0.3.0"].require(case.id)).name == "top-nth.json"


@pytest.mark.parametrize("folder", ["own", "fuzz-cases"])
def test_cases_that_a_user_wrote_for_the_first_version_run_under_the_next(suites, folder):
    reference = Reference(suites["0.4.0"].spec)
    for case in load_own_cases(ROOT / "tests" / "stored" / "0.1.0" / folder, suites["0.4.0"]).values():
        assert case.data.startswith(b'[Mtgr "0.4.0"]')
        if case.kind == "valid":
            assert read_golden(case) == golden_of(reference, case)


def test_a_users_case_goes_with_the_suites_case_that_it_is_made_from(suites, tmp_path):
    (tmp_path / "open").mkdir()
    (tmp_path / "open" / "mine.yaml").write_text("cases: [{id: mine/one, about: One., from: dated/old}]")
    assert [list(load_own_cases(tmp_path, suites[it])) for it in ("0.3.0", "0.4.0")] == [["mine/one"], []]


def test_a_whole_record_of_a_later_version_may_refuse_the_first(suites, tmp_path):
    first = suites["0.3.0"].require("scene/main")
    case = replace(first, id="mine/one", kind="invalid", parses=False, fair=(FairAnswer(1, 1),))
    (tmp_path / "invalid").mkdir()
    (tmp_path / "invalid" / "mine.yaml").write_text(format_case(case, suites["0.4.0"].scenes["main"], since="0.4.0"))
    loaded = load_own_cases(tmp_path, suites["0.4.0"])[case.id]
    assert (loaded.data, loaded.refuses_version) == (first.data, "0.3.0")


def test_the_commands_take_the_version(root):
    def cases(*arguments):
        return conform("cases", *arguments, checkout=root)

    listed = json.loads(cases("list", "dated/*", "--json", "--format-version", "0.3.0").stdout)
    assert [entry["id"] for entry in listed] == ["dated/from-old", "dated/old"]
    assert cases("show", "move/top-1", "--record").stdout.startswith('[Mtgr "0.4.0"]')
    assert "the case `dated/old` does not hold in version 0.4.0" in cases("show", "dated/old").stderr
    assert "this suite knows 0.3.0, 0.4.0, 0.5.0" in cases("export", "out", "--format-version", "1").stderr
