import sys
from dataclasses import replace

import pytest

from mtgr_conformance.errors import InputError
from mtgr_conformance.runner.report import succeeded
from support import ROOT, conform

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


def test_an_entry_with_no_operation_stands_for_each_and_an_update_narrows_it(bench, listed):
    path = listed("move/top-nth  # no writer yet\ntap/*-escape\n")
    report = bench.run("error@write", known_failures=path)
    assert not succeeded(report)
    assert "but passes: move/top-nth parse, move/top-nth validate" in report["run"]["stale_known_failures"][0]
    bench.run("error@write", known_failures=path, update_known_failures=True)
    assert path.read_text() == "move/top-nth write  # no writer yet\ntap/*-escape write\n"
    assert succeeded(bench.run("error@write", known_failures=path))
    assert not succeeded(bench.run("error", known_failures=path))


def test_a_stale_list_fails_the_run_and_leaves_the_certificate_in_every_format(bench, listed):
    files = ["--json", "json", "--junit", "junit", "--badge", "badge", "--markdown", "markdown", "--html", "html"]
    run = bench.conform("run", "--known-failures", listed("move/top-1\n"), *files, "--", *bench.adapter())
    assert run.returncode == 1
    shown = {name: (bench.notes / name).read_text() for name in files[1::2]} | {"terminal": run.stdout}
    for name in ("terminal", "markdown", "html"):
        assert "Certified for parse, validate, replay, write." in shown[name]
        assert "is listed as failing, but passes" in shown[name]
    assert '\n "certified": true' in shown["json"]
    assert 'name="certified" value="false"' not in shown["junit"]
    assert "not certified" not in shown["badge"]


def test_an_entry_for_a_case_since_made_open_or_retired_is_a_notice(bench, listed):
    bench.suite = replace(bench.suite)
    bench.suite.__dict__["retired"] = {"gone/case"}
    path = listed("life/negative-zero parse\ngone/case\nlife/*\n")
    report = bench.run(known_failures=path)
    assert succeeded(report)
    assert [notice.partition("known.txt:")[2] for notice in report["run"]["notices"]] == [
        "1: `life/negative-zero parse` is now an open case, which is not judged",
        "2: `gone/case` has been retired",
        "3: `life/*` is now an open case, which is not judged",
    ]
    bench.run(known_failures=path, update_known_failures=True)
    assert path.read_text() == ""


def test_an_update_keeps_entries_for_operations_and_own_cases_that_did_not_run(bench, listed):
    path = listed("move/top-nth write\nmine/top-0 parse\nfuzz/*\nmove/top-1\n")
    assert succeeded(bench.run("parse-only", known_failures=path, update_known_failures=True))
    assert path.read_text() == "move/top-nth write\nmine/top-0 parse\nfuzz/*\nmove/top-1 validate\n"
    report = bench.run("parse-only", known_failures=listed("move/top-nth write\n"))
    assert succeeded(report)
    assert report["run"]["notices"] == [f"{path} lists write, which the adapter does not declare"]


@pytest.mark.parametrize("text", ["requests\nflask\n", "# ignore\n*.pyc\nbuild/\n", "src/main.py\n"])
def test_an_update_leaves_a_file_that_is_no_such_list(bench, listed, text):
    path = listed(text)
    with pytest.raises(InputError, match=r"known.txt:\d: .* is this a list of known failures"):
        bench.run(FAULT, known_failures=path, update_known_failures=True)
    assert path.read_text() == text


def test_the_list_of_the_first_release_still_excuses_what_it_names():
    folder = ROOT / "tests" / "stored" / "0.1.0"
    entries = [line.split() for line in (folder / "known.txt").read_text().splitlines() if line[:1].isalnum()]
    only = [f"--only={entry[0]}" for entry in entries if "*" not in entry[0]]
    run = conform("run", "-j1", "--known-failures", "known.txt", *only, "--", sys.executable, "halfway.py", cwd=folder)
    assert (run.returncode, run.stderr) == (0, ""), run.stdout
    assert "known)" in run.stdout


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("move/top-nth", "known.txt:3: `move/top-nth` is listed as failing, but passes"),
        ("move/* parse", "known.txt:3: `move/* parse` is listed as failing, but passes: move/top-nth"),
        ("gone/*", "known.txt:3: `gone/*` matches no binding case"),
        ("move/top-1 write", "matches no binding case"),
    ],
)
def test_an_entry_that_is_out_of_date_fails_the_run(bench, listed, entry, said):
    report = bench.run(FAULT, known_failures=listed(f"move/top-1\ntap/untap-untapped\n{entry}\n"))
    assert not succeeded(report)
    assert said in report["run"]["stale_known_failures"][-1]


def test_entries_outside_a_filter_are_neither_faults_nor_dropped(bench, listed):
    path = listed("move/top-1\ntap/after-escape write\n")
    assert succeeded(bench.run(FAULT, only=["move/*"], known_failures=path))
    bench.run(only=["move/*"], known_failures=path, update_known_failures=True)
    assert path.read_text() == "tap/after-escape write\n"


def test_an_update_keeps_comments_and_line_ends(bench, listed):
    path = listed("\ufeff# Ours\r\n\r\nmove/* parse # places\r\nmove/top-1 write\r\n*/untap-* # no checks yet\r\n")
    assert succeeded(bench.run(FAULT, known_failures=path, update_known_failures=True))
    assert path.read_bytes().decode() == (
        "\ufeff# Ours\r\n\r\nmove/top-1 parse  # places\r\n*/untap-* # no checks yet\r\nmove/top-1 validate\r\n"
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
        ("move/top-1 parse validate\n", "known.txt:1: after the operation come parts"),
        ("move/top-1 parse gaod\n", "known.txt:1: .* did you mean `goad`"),
        ("move/top-1\n".encode("utf-16"), "known.txt:1: not UTF-8"),
        ("*\n" * 1001, "known.txt:1001: more than the limit"),
    ],
    ids=["misspelt", "two operations", "misspelt part", "UTF-16", "too many globs"],
)
def test_a_slip_in_the_list_is_named(bench, listed, text, said):
    with pytest.raises(InputError, match=said):
        bench.run(known_failures=listed(text))
