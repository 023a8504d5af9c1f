"""`cases list`, `show` and `export`."""

import base64
import json

import pytest

from mtgr_conformance import folder
from mtgr_conformance.cases import read_golden
from mtgr_conformance.cases.export import export_folder
from mtgr_conformance.spec.schemas import first_violation
from support import FIRST_VERSION, conform


def test_list_filters_by_glob_and_kind():
    listed = [
        line.split()[:2] for line in conform("cases", "list", "move/top*", "--kind", "invalid").stdout.splitlines()
    ]
    assert ["move/top-1", "invalid"] in listed
    assert all(name.startswith("move/top") and kind == "invalid" for name, kind in listed)


def test_show_marks_the_edit_and_says_what_is_expected():
    output = conform("cases", "show", "move/top-1").stdout
    assert (
        '-     | 0:01     #3 "Shock" move hand -> library top 3 by #2\n'
        '>  28 | 0:01     #3 "Shock" move hand -> library top 1 by #2\n'
        "      ^ check 1\n"
    ) in output
    assert output.endswith("It does not parse. A validator reports check 1 at line 28.\n")


def test_an_unknown_case_gets_a_suggestion():
    done = conform("cases", "show", "move/topp-1")
    assert (done.returncode, done.stderr) == (
        2,
        "mtgr-conform: there is no case `move/topp-1`; did you mean `move/top-1`?\n",
    )


def test_show_gives_a_removed_line_and_marks_each_line_of_the_verdict():
    lines = conform("cases", "show", "tags/without-mtgr", "--format-version", FIRST_VERSION).stdout.splitlines()
    at = lines.index('-     | [Mtgr "0.3.0"]')
    assert lines[at + 1 : at + 3] == ['    1 | [Event "Case"]', "      ^ check 1"]
    assert not any(line.startswith(">") for line in lines)


def test_show_gives_a_derived_case_with_its_answer():
    output = conform("cases", "show", "validate-keyframe/owner-stays").stdout
    assert "  one edit from replay-keyframe/owner-stays\n" in output
    assert '"states": [' in output


def test_an_export_holds_every_case_exactly(bench):
    out = bench.notes / "out"
    assert (
        bench.conform("cases", "export", out, "--format-version", FIRST_VERSION).stdout == f"5 cases written to {out}\n"
    )
    manifest = json.loads((out / "manifest.json").read_bytes())
    assert first_violation(manifest, "manifest") is None
    assert (manifest["suite"]["digest"], manifest["suite"]["format_version"]) == (
        bench.suite.digest,
        bench.suite.spec.version,
    )
    assert {entry["id"]: (out / entry["record"]).read_bytes() for entry in manifest["cases"]} == {
        case.id: case.data for case in bench.suite.cases.values()
    }
    for entry in manifest["cases"]:
        if entry["kind"] == "valid":
            stored = tuple(json.loads((out / entry[key]).read_bytes()) for key in ("document", "states"))
            assert stored == read_golden(bench.suite.cases[entry["id"]])
    assert "* -text" in (out / ".gitattributes").read_text()


@pytest.mark.parametrize("name", ["invalid/move/top-1.mtgr", "manifest.json", ".gitattributes"])
def test_a_second_export_refuses_to_discard_an_edit(bench, name):
    export_folder(bench.suite, bench.suite.select(), bench.notes, lambda case: [])
    (bench.notes / name).write_text("mine")
    done = bench.conform("cases", "export", ".")
    assert (done.returncode, (bench.notes / name).read_text()) == (2, "mine")
    assert f"{name}: not a file of the last export, or edited since" in done.stderr


@pytest.mark.parametrize("is_second", [False, True])
def test_an_export_that_is_cut_short_has_no_manifest_and_can_be_run_again(bench, monkeypatch, is_second):
    if is_second:
        export_folder(bench.suite, bench.suite.select(), bench.notes, lambda case: [])
        (bench.notes / "invalid/move/top-1.mtgr").unlink()
    write = folder.write_atomically

    def interrupted(path, content):
        if path.name == "top-1.mtgr":
            raise KeyboardInterrupt
        write(path, content)

    monkeypatch.setattr(folder, "write_atomically", interrupted)
    with pytest.raises(KeyboardInterrupt):
        export_folder(bench.suite, bench.suite.select(), bench.notes, lambda case: [])
    assert not (bench.notes / "manifest.json").exists()
    assert bench.conform("cases", "export", ".").returncode == 0
    manifest = json.loads((bench.notes / "manifest.json").read_bytes())
    assert all((bench.notes / entry["record"]).exists() for entry in manifest["cases"])


def test_export_refuses_a_folder_of_other_files(tmp_path):
    (tmp_path / "manifest.json").write_text('{"name": "my web app"}')
    done = conform("cases", "export", tmp_path)
    assert (done.returncode, [path.name for path in tmp_path.iterdir()]) == (2, ["manifest.json"])
    assert "holds other files" in done.stderr


def test_json_lines_hold_each_case_exactly_and_say_when_they_are_partial(whole_suite, tmp_path):
    patterns = ["encoding/*", "file/*", "move/top-*", "open/negative-zero", "derived-text/line-separators"]
    filters = [*(f"--only={pattern}" for pattern in patterns), "--skip=move/top-1", f"--format-version={FIRST_VERSION}"]
    done = conform("cases", "export", "--format", "jsonl", *filters, "cases.jsonl", cwd=tmp_path)
    assert "The export is partial" in done.stdout
    # Python's `splitlines` also breaks at U+2028, as some readers of lines do.
    entries = [json.loads(line) for line in (tmp_path / "cases.jsonl").read_text(encoding="utf-8").splitlines()]
    cases = whole_suite.select(patterns, ["move/top-1"])
    assert [entry["id"] for entry in entries] == [case.id for case in cases]
    assert any("base64" in entry for entry in entries)
    for entry, case in zip(entries, cases, strict=True):
        assert first_violation(entry, "exported-case") is None
        assert entry["partial"] is True
        assert (entry["text"].encode() if "text" in entry else base64.b64decode(entry["base64"])) == case.data
        assert [(fair["line"], fair["check"]) for fair in entry.get("problems", ())] == list(case.fair)
        if case.kind == "valid":
            assert (entry["document"], entry["states"]) == read_golden(case)


def test_json_lines_replace_only_an_earlier_export(bench):
    for _ in range(2):
        assert bench.conform("cases", "export", "--format", "jsonl", "cases.jsonl").returncode == 0
    assert ["partial" in json.loads(line) for line in bench.noted("cases.jsonl")] == [False] * 5
    assert bench.conform("cases", "export", "--format", "jsonl", "-").stdout.splitlines() == bench.noted("cases.jsonl")
    (bench.notes / "mine.jsonl").write_text('{"id":"mine/one"}\n')
    done = bench.conform("cases", "export", "--format", "jsonl", "mine.jsonl")
    assert (done.returncode, bench.noted("mine.jsonl")) == (2, ['{"id":"mine/one"}'])


def test_a_filtered_folder_says_that_it_is_partial(bench):
    bench.conform("cases", "export", "--only", "move/top-1", "out")
    manifest = json.loads((bench.notes / "out/manifest.json").read_bytes())
    assert first_violation(manifest, "manifest") is None
    assert (manifest["partial"], [entry["id"] for entry in manifest["cases"]]) == (True, ["move/top-1"])
