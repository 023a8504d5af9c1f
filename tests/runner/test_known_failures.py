import pytest

from mtgr_conformance.errors import InputError
from mtgr_conformance.runner.report import succeeded

# This adapter fails move/top-1 in parse and validate, and tap/untap-untapped in validate.
FAULT = "accepts-all"


@pytest.fixture
def listed(tmp_path):
    def write(text):
        path = tmp_path / "known.txt"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.mark.parametrize(
    "text",
    [
        "move/top-1\ntap/untap-untapped\n",
        "move/top-1 parse\nmove/top-1 validate  # soon\n\n# checks\ntap/un* validate",
        "\ufeff# saved on Windows\r\n\r\n  */top-1 \r\ntap/untap-untapped\tvalidate\r\n",
    ],
)
def test_listed_failures_pass_the_run_but_certify_nothing(bench, listed, text):
    report = bench.run(FAULT, known_failures=listed(text))
    assert succeeded(report)
    assert not report["certified"]
    assert [(op["certified"], op["known"]) for op in report["operations"].values()] == [
        (False, 1),
        (False, 2),
        (True, 0),
        (True, 0),
    ]


def test_an_entry_for_one_operation_excuses_no_other(bench, listed):
    assert not succeeded(bench.run(FAULT, known_failures=listed("move/top-1 parse\ntap/untap-untapped\n")))


def test_an_entry_with_no_operation_holds_while_any_fails(bench, listed):
    assert succeeded(bench.run("accepts-all@parse", known_failures=listed("move/top-1\n")))


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("move/top-nth", "known.txt:3: `move/top-nth` is listed as failing, but passes"),
        ("move/* parse", "known.txt:3: `move/* parse` is listed as failing, but passes: move/top-nth"),
        ("gone/*", "known.txt:3: `gone/*` matches no binding case"),
        ("move/top-1 write", "matches no binding case"),
        ("life/negative-zero", "matches no binding case"),
    ],
)
def test_an_entry_that_is_out_of_date_fails_the_run(bench, listed, entry, said):
    report = bench.run(FAULT, known_failures=listed(f"move/top-1\ntap/untap-untapped\n{entry}\n"))
    assert not succeeded(report)
    assert said in report["obstacles"][-1]


def test_entries_outside_a_filter_are_neither_faults_nor_dropped(bench, listed):
    path = listed("move/top-1\ntap/after-escape write\n")
    assert succeeded(bench.run(FAULT, only=["move/*"], known_failures=path))
    bench.run(only=["move/*"], known_failures=path, update_known_failures=True)
    assert path.read_text() == "tap/after-escape write\n"


def test_an_update_keeps_comments_and_line_ends(bench, listed):
    path = listed("\ufeff# Ours\r\n\r\nmove/* parse # places\r\ngone/case\r\n*/untap-* # no checks yet\r\n")
    assert succeeded(bench.run(FAULT, known_failures=path, update_known_failures=True))
    assert path.read_bytes().decode() == (
        "\ufeff# Ours\r\n\r\n# places\r\nmove/top-1 parse\r\n*/untap-* # no checks yet\r\nmove/top-1 validate\r\n"
    )


def test_the_command_makes_a_list_that_it_then_accepts(bench):
    arguments = ["--known-failures", "new list.txt", "--", *bench.adapter(FAULT)]
    assert bench.conform("run", "--update-known-failures", *arguments).returncode == 0
    run = bench.conform("run", *arguments)
    assert run.returncode == 0
    assert "2 fail (2 known)" in run.stdout
    assert run.stdout.endswith("Not certified: 2 cases failed.\n")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\nmove/top-1 prase\n", "known.txt:2: .* did you mean `parse`"),
        ("move/top-1 parse validate\n", "known.txt:1: .* one of parse"),
        ("move/top-1\n".encode("utf-16"), "known.txt:1: not UTF-8"),
        ("*\n" * 1001, "known.txt:1001: more than the limit"),
    ],
    ids=["misspelt", "two operations", "UTF-16", "too many globs"],
)
def test_a_slip_in_the_list_is_named(bench, listed, text, said):
    with pytest.raises(InputError, match=said):
        bench.run(known_failures=listed(text))
