"""`cases list`, `show` and `export`, and a user's own cases."""

import json

import pytest

from mtgr_conformance.cases import load_own_cases, load_suite, read_golden
from mtgr_conformance.errors import InputError
from mtgr_conformance.spec.schemas import first_violation
from support import conform

SUITE = load_suite()


def test_list_filters_by_glob_and_kind():
    listed = [
        line.split()[:2] for line in conform("cases", "list", "move/top*", "--kind", "invalid").stdout.splitlines()
    ]
    assert ["move/top-1", "invalid"] in listed
    assert all(name.startswith("move/top") and kind == "invalid" for name, kind in listed)


def test_show_marks_the_edit_and_says_what_is_expected():
    output = conform("cases", "show", "move/top-1").stdout
    assert '>  28 | 0:01     #3 "Shock" move hand -> library top 1 by #2\n' in output
    assert output.endswith("It does not parse. A validator reports check 1 at line 28.\n")


def test_an_unknown_case_gets_a_suggestion():
    done = conform("cases", "show", "move/topp-1")
    assert (done.returncode, done.stderr) == (
        2,
        "mtgr-conform: there is no case `move/topp-1`; did you mean `move/top-1`?\n",
    )


def test_an_export_holds_every_case_exactly_and_replaces_only_its_own_files(tmp_path):
    (tmp_path / "valid" / "old").mkdir(parents=True)
    (tmp_path / "valid" / "old" / "case.mtgr").write_text("stale")
    (tmp_path / "mine.txt").write_text("kept")
    earlier = {
        "suite": {"name": "mtgr-conformance"},
        "cases": [{"record": "valid/old/case.mtgr", "states": "mine.txt"}],
    }
    (tmp_path / "manifest.json").write_text(json.dumps(earlier))
    assert conform("cases", "export", tmp_path).returncode == 0

    manifest = json.loads((tmp_path / "manifest.json").read_bytes())
    assert first_violation(manifest, "manifest") is None
    assert manifest["suite"]["digest"] == SUITE.digest
    assert {it["id"]: (tmp_path / it["record"]).read_bytes() for it in manifest["cases"]} == {
        case.id: case.data for case in SUITE.cases.values()
    }
    for entry in manifest["cases"]:
        if entry["kind"] == "valid":
            stored = tuple(json.loads((tmp_path / entry[key]).read_bytes()) for key in ("document", "states"))
            assert stored == read_golden(SUITE.cases[entry["id"]])
    assert "* -text" in (tmp_path / ".gitattributes").read_text()
    assert not (tmp_path / "valid" / "old" / "case.mtgr").exists()
    assert (tmp_path / "mine.txt").read_text() == "kept"


def test_export_refuses_a_folder_of_other_files(tmp_path):
    (tmp_path / "manifest.json").write_text('{"name": "my web app"}')
    done = conform("cases", "export", tmp_path)
    assert (done.returncode, [path.name for path in tmp_path.iterdir()]) == (2, ["manifest.json"])
    assert "holds other files" in done.stderr


def own_case(tmp_path, keys, kind="invalid"):
    (tmp_path / kind).mkdir()
    (tmp_path / kind / "mine.yaml").write_text(f"cases:\n- id: mine/one\n  about: One.\n  {keys}\n", encoding="utf-8")
    return load_own_cases(tmp_path, SUITE)["mine/one"]


@pytest.mark.parametrize(
    ("edit", "wanted"),
    [
        ('replace: "\\n"\n  with: "\\r\\n"\n  every: true', lambda data: data.replace(b"\n", b"\r\n")),
        ('replace: "[Mtgr"\n  with: "\\uFEFF[Mtgr"', lambda data: b"\xef\xbb\xbf" + data),
        ('replace: "Case"\n  with_hex: "c0 af"', lambda data: data.replace(b"Case", b"\xc0\xaf")),
        ("encoding: utf-16", lambda data: b"\xff\xfe" + data.decode().encode("utf-16-le")),
    ],
    ids=["crlf", "bom", "bad-utf-8", "utf-16"],
)
def test_exact_bytes_can_be_written(tmp_path, edit, wanted):
    case = own_case(tmp_path, f"from: scene/main\n  {edit}\n  check: 1")
    assert case.data == wanted(SUITE.cases["scene/main"].data)


@pytest.mark.parametrize(
    ("keys", "line", "cause"),
    [
        ("from: scene/mian\n  check: 1", 4, "did you mean `scene/main`?"),
        ("from: mine/one\n  check: 1", 4, "in a circle"),
        ("from: move/top-1\n  check: 1", 4, "names a valid case"),
        ('from: scene/main\n  replace: "keyframe"\n  with: "x"\n  check: 1', 5, "stands 2 times"),
        ('from: scene/main\n  replace: "nowhere"\n  with: "x"\n  check: 1', 5, "is not in the record"),
        ('from: scene/main\n  replace: tap #1\n  with: "x"\n  check: 1', 5, "in quotes"),
        ("from: scene/main\n  scene: main\n  check: 1", 2, "one source"),
        ("scene: main", 2, "either `check` or `problems`"),
        ("scene: main\n  check: 1\n  covers: [token.tiem]", 6, "did you mean `token.time`?"),
        ("file: gone.mtgr\n  check: 1", 4, "cannot read"),
    ],
)
def test_a_slip_in_a_case_is_named_with_its_line(tmp_path, keys, line, cause):
    with pytest.raises(InputError) as caught:
        own_case(tmp_path, keys)
    assert (caught.value.where.path.name, caught.value.where.line) == ("mine.yaml", line)
    assert cause in caught.value.cause
