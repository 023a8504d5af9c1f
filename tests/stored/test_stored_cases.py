"""What users stored with release 0.1.0 still opens, whole. tests/reports and tests/runner have its reports and list."""

import json
import shutil
import sys
import tarfile
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from mtgr_conformance.cases import read_golden
from mtgr_conformance.cases.export import export_folder
from mtgr_conformance.errors import InputError
from mtgr_conformance.folder import OutputFolder
from mtgr_conformance.spec.schemas import first_violation
from support import conform

STORED = Path(__file__).with_name("0.1.0")


def unpacked(name, folder):
    with tarfile.open(STORED / f"{name}.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder / name


def read(path):
    return json.loads(path.read_bytes())


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    return unpacked("export", tmp_path_factory.mktemp("stored"))


@pytest.fixture(scope="module")
def released(export):
    return read(export / "manifest.json")["cases"]


def own_outcomes(folder, glob, tmp_path, *adapter):
    conform("run", "--cases", STORED / folder, "--only", glob, "--json", tmp_path / "report.json", *adapter)
    found = {}
    for result in read(tmp_path / "report.json")["own_results"]:
        found.setdefault(result["case"], set()).add(result["outcome"])
    return found


def test_own_cases_all_run_and_keep_their_goldens(tmp_path):
    outcomes = own_outcomes("own", "mine/*", tmp_path)
    assert outcomes.pop("mine/negative-zero") == {"open"}
    assert list(outcomes.values()) == [{"pass"}] * 9


def test_a_fuzz_folder_passes_a_right_parser_and_still_catches_the_one_that_it_was_made_with(tmp_path):
    assert list(own_outcomes("fuzz-cases", "fuzz/*", tmp_path).values()) == [{"pass"}] * 4
    faulty = own_outcomes("fuzz-cases", "fuzz/*", tmp_path, "--", sys.executable, STORED / "halfway.py")
    assert [outcomes != {"pass"} for outcomes in faulty.values()] == [True] * 4


def test_each_valid_case_keeps_its_bytes_and_can_be_built_on(whole_suite, export, released):
    valid = {entry["id"]: (export / entry["record"]).read_bytes() for entry in released if entry["kind"] == "valid"}
    assert len(valid) == 1363
    assert {name: whole_suite.cases[name].data for name in valid} == valid
    assert {whole_suite.cases[name].kind for name in valid} <= {"valid", "open"}


def test_each_scene_keeps_its_bytes(whole_suite, export):
    """A valid case of the release stands on each, and so shows all its lines."""
    records = [path.read_bytes().decode() for path in export.glob("valid/*/*.mtgr")]
    for name in ("main", "bare", "ending", "deck", "resync", "body"):
        start, end = whole_suite.scenes[name].fill([], ["GAP"])[0].split("GAP\n")
        assert any(record.startswith(start) and record.endswith(end) for record in records), name


def test_each_binding_case_binds_as_it_did_or_is_named_by_a_decision(whole_suite, export, released):
    def was(entry):
        answer = [read(export / entry[key]) for key in ("document", "states") if key in entry]
        fair = {(it["line"], it["check"]) for it in entry.get("problems", ())}
        return entry["kind"], (export / entry["record"]).read_bytes(), answer, fair, entry.get("parses", True)

    def now(case):
        answer = list(read_golden(case)) if case.kind == "valid" else []
        return case.kind, case.data, answer, set(case.fair), case.parses

    changed = {it["id"] for it in released if it["kind"] != "open" and was(it) != now(whole_suite.cases[it["id"]])}
    assert changed == named_by_decisions(whole_suite.spec)


def named_by_decisions(spec):
    return {name for decision in spec.decisions.values() for item in decision.items for name in item.weakens}


def test_a_case_since_made_open_is_a_notice_in_a_list_and_still_a_base(whole_suite, released, tmp_path):
    opened = sorted(named_by_decisions(whole_suite.spec))
    bases = [entry["id"] for entry in released if entry["kind"] == "valid" and entry["id"] in opened]
    assert len(bases) == 15
    cases = [
        {"id": f"mine/{number}", "about": "No format.", "from": base, "replace": "[Format", "with": "[", "check": 1}
        for number, base in enumerate(bases)
    ]
    (tmp_path / "own/invalid").mkdir(parents=True)
    (tmp_path / "own/invalid/mine.yaml").write_text(json.dumps({"cases": cases}))
    (tmp_path / "known.txt").write_text("".join(f"{name} validate\n" for name in opened))
    only = [word for name in ("mine/*", *opened) for word in ("--only", name)]
    files = ["--cases", tmp_path / "own", "--known-failures", tmp_path / "known.txt", "--json", tmp_path / "out.json"]
    done = conform("run", *only, *files)
    assert done.returncode == 0, done.stdout + done.stderr
    report = read(tmp_path / "out.json")
    assert {(it["case"], it["outcome"]) for it in report["own_results"]} == {(it["id"], "pass") for it in cases}
    assert [name for name in opened if not any(name in notice for notice in report["run"]["notices"])] == []


def test_the_manifest_fits_its_schema(export):
    manifest = read(export / "manifest.json")
    shapes = {tuple(entry): entry for entry in manifest["cases"]}
    assert first_violation(manifest | {"cases": list(shapes.values())}, "manifest") is None


def test_an_export_is_replaced_whole_unless_it_was_edited(whole_suite, export, tmp_path):
    folder = shutil.copytree(export, tmp_path / "export")
    record = folder / "invalid/move/top-1.mtgr"
    record.write_text("mine")
    with pytest.raises(InputError, match="edited since"):
        export_folder(whole_suite, whole_suite.select(), folder, lambda case: [])
    assert record.read_text() == "mine"

    shutil.copy(export / "invalid/move/top-1.mtgr", record)
    (folder / "valid/mine.txt").write_text("mine")
    export_folder(whole_suite, whole_suite.select(), folder, lambda case: [])
    entries = read(folder / "manifest.json")["cases"]
    listed = {entry[key] for entry in entries for key in ("record", "document", "states") if key in entry}
    assert {path.relative_to(folder).as_posix() for path in folder.glob("*/*/*")} == listed
    assert [entry["id"] for entry in entries] == list(whole_suite.cases)
    assert (folder / "valid/mine.txt").exists()


def test_every_page_of_a_site_is_known_as_the_sites_own(tmp_path):
    site = unpacked("site", tmp_path)
    OutputFolder(site, "site").replace({"index.html": b"new"})
    assert sorted(path.name for path in site.iterdir()) == [".mtgr-site.json", "index.html"]


def test_spec_exports_are_replaced_by_ones_that_serve_the_same_programs(tmp_path):
    folder = unpacked("spec-exports", tmp_path)
    old = read(folder / "mtgr.json")
    assert first_violation(old, "bundle") is None
    for name, file in (("json", "mtgr.json"), ("schema", "mtgr.schema.json"), ("ebnf", "mtgr.ebnf")):
        done = conform("spec", "export", "--format", name, "--output", folder / file)
        assert done.returncode == 0, done.stderr
    new = read(folder / "mtgr.json")
    assert new["bundle_version"] == old["bundle_version"]
    assert old.keys() <= new.keys()
    assert [
        name for part in ("requirements", "decisions", "cases") for name in old[part] if name not in new[part]
    ] == []
    validator = Draft202012Validator(read(folder / "mtgr.schema.json"))
    for golden in STORED.glob("*/golden/*/*.json"):
        validator.validate(read(golden)["document"])
