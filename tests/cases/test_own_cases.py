"""A user's own cases."""

import pytest

from mtgr_conformance.cases import load_own_cases, load_suite
from mtgr_conformance.errors import InputError
from support import FIRST_VERSION, ROOT

SUITE = load_suite(version=FIRST_VERSION)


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
        ('from: scene/main\n  replace: "keyframe"\n  with: "x"\n  check: 1', 5, "appears 2 times"),
        ('from: scene/main\n  replace: "nowhere"\n  with: "x"\n  check: 1', 5, "is not in the record"),
        ('from: scene/main\n  replace: |\n    0:00 pregame \n  with: ""\n  check: 1', 5, "ends with a space"),
        ('scene: main\n  since: "9.9.9"\n  check: 1', 5, "there is no version `9.9.9`"),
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


@pytest.mark.parametrize("base", ["derived-text/empty", "validate-keyframe/owner-stays", "open/negative-zero"])
def test_a_case_may_be_made_from_a_derived_or_an_open_one(tmp_path, base):
    case = own_case(tmp_path, f'from: {base}\n  replace: "[Site"\n  with: "[Sight"', "open")
    assert case.data == SUITE.require(base).data.replace(b"[Site", b"[Sight")


@pytest.mark.parametrize("name", ["move/top-1", "derived-text/empty"])
def test_a_case_may_not_take_an_id_of_the_suite(tmp_path, name):
    (tmp_path / "open").mkdir()
    (tmp_path / "open" / "a.yaml").write_text(f"cases:\n- {{id: {name}, about: Mine., scene: main}}\n")
    with pytest.raises(InputError, match="is repeated"):
        load_own_cases(tmp_path, SUITE)


def test_a_linked_folder_is_read_once_and_what_is_passed_over_is_listed(tmp_path):
    own_case(tmp_path, "scene: main", "open")
    folder = tmp_path / "own" / "open"
    folder.mkdir(parents=True)
    for name in ("first", "second"):
        (folder / name).symlink_to(tmp_path / "open")
    passed_over = []
    assert list(load_own_cases(folder.parent, SUITE, passed_over)) == ["mine/one"]
    assert [item.path.name for item in passed_over] == ["second"]


def test_goldens_and_the_records_that_cases_name_are_not_counted_as_passed_over():
    passed_over = []
    assert len(load_own_cases(ROOT / "tests" / "stored" / "0.1.0" / "own", SUITE, passed_over)) == 10
    assert passed_over == []
