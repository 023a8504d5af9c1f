"""What users stored with each release still opens, whole. tests/reports and tests/runner open the reports and lists."""

import json
import lzma
import shutil
import sys
import tarfile
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from mtgr_conformance.cases import read_golden
from mtgr_conformance.cases.export import export_folder, manifest_entry
from mtgr_conformance.errors import InputError
from mtgr_conformance.folder import OutputFolder
from mtgr_conformance.runner import OPS, applies
from mtgr_conformance.spec.schemas import first_violation
from support import FIRST_VERSION, conform

STORED = Path(__file__).with_name("0.1.0")
SECOND = Path(__file__).with_name("0.2.0")
RUN = ("run", "--format-version", FIRST_VERSION)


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
    conform(*RUN, "--cases", folder, "--only", glob, "--json", tmp_path / "report.json", *adapter)
    found = {}
    for result in read(tmp_path / "report.json")["own_results"]:
        found.setdefault(result["case"], set()).add(result["outcome"])
    return found


def test_own_cases_all_run_and_keep_their_goldens(tmp_path):
    outcomes = own_outcomes(STORED / "own", "mine/*", tmp_path)
    assert outcomes.pop("mine/negative-zero") == {"open"}
    assert list(outcomes.values()) == [{"pass"}] * 9


@pytest.mark.parametrize(("release", "parser", "count"), [(STORED, "halfway.py", 4), (SECOND, "no_goad.py", 1)])
def test_a_fuzz_folder_passes_a_right_parser_and_still_catches_its_own(tmp_path, release, parser, count):
    assert list(own_outcomes(release / "fuzz-cases", "fuzz/*", tmp_path).values()) == [{"pass"}] * count
    faulty = own_outcomes(release / "fuzz-cases", "fuzz/*", tmp_path, "--", sys.executable, release / parser)
    assert [outcomes != {"pass"} for outcomes in faulty.values()] == [True] * count


def test_each_valid_case_keeps_its_bytes_and_can_be_built_on(whole_suite, export, released):
    valid = {entry["id"]: (export / entry["record"]).read_bytes() for entry in released if entry["kind"] == "valid"}
    assert len(valid) == 1363
    assert {name: whole_suite.cases[name].data for name in valid} == valid
    assert {whole_suite.cases[name].kind for name in valid} <= {"valid", "open"}


def test_each_scene_keeps_its_bytes(whole_suite, export):
    """A valid case of the release uses each scene, and so shows all its lines."""
    records = [path.read_bytes().decode() for path in export.glob("valid/*/*.mtgr")]
    for name in ("main", "bare", "ending", "deck", "resync", "body"):
        start, end = whole_suite.scenes[name].fill([], ["GAP"])[0].split("GAP\n")
        assert any(record.startswith(start) and record.endswith(end) for record in records), name


def test_each_binding_case_binds_as_it_did_or_is_named_by_a_decision(whole_suite, export, released):
    def was(entry):
        answer = [read(export / entry[key]) for key in ("document", "states") if key in entry]
        fair = {(problem["line"], problem["check"]) for problem in entry.get("problems", ())}
        return entry["kind"], (export / entry["record"]).read_bytes(), answer, fair, entry.get("parses", True)

    def now(case):
        answer = list(read_golden(case)) if case.kind == "valid" else []
        return case.kind, case.data, answer, set(case.fair), case.parses

    binding = {entry["id"]: entry for entry in released if entry["kind"] != "open"}
    changed = {name for name, entry in binding.items() if was(entry) != now(whole_suite.cases[name])}
    assert changed == named_by_decisions(whole_suite.spec) & binding.keys()


def test_each_case_of_the_second_release_asks_what_it_did_or_is_named_by_a_decision(whole_suite):
    manifest = json.loads(lzma.decompress((SECOND / "manifest.json.xz").read_bytes()))
    assert_fits_its_schema(manifest)
    assert len(manifest["cases"]) == 12_911

    def asks(entry):
        return [entry.get(key) for key in ("kind", "operations", "parses", "problems")]

    def now(case):
        return manifest_entry(case, [op for op in OPS if applies(case, op)])

    binding = {entry["id"]: entry for entry in manifest["cases"] if entry["kind"] != "open"}
    changed = {name for name, entry in binding.items() if asks(entry) != asks(now(whole_suite.cases[name]))}
    assert changed == named_by_decisions(whole_suite.spec) & binding.keys()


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
    done = conform(*RUN, *only, *files)
    assert done.returncode == 0, done.stdout + done.stderr
    report = read(tmp_path / "out.json")
    assert {result["case"]: result["outcome"] for result in report["own_results"]} == {
        case["id"]: "pass" for case in cases
    }
    assert [name for name in opened if not any(name in notice for notice in report["run"]["notices"])] == []


def test_the_first_manifest_fits_its_schema(export):
    assert_fits_its_schema(read(export / "manifest.json"))


def assert_fits_its_schema(manifest):
    """One entry with each set of keys is enough."""
    shapes = {tuple(entry): entry for entry in manifest["cases"]}
    assert first_violation(manifest | {"cases": list(shapes.values())}, "manifest") is None


def test_an_export_is_replaced_whole_unless_it_was_edited(whole_suite, export, tmp_path):
    folder = shutil.copytree(export, tmp_path / "export")
    cases = whole_suite.select(skip=["derived-*"])
    record = folder / "invalid/move/top-1.mtgr"
    record.write_text("mine")
    with pytest.raises(InputError, match="edited since"):
        export_folder(whole_suite, cases, folder, lambda case: [])
    assert record.read_text() == "mine"

    shutil.copy(export / "invalid/move/top-1.mtgr", record)
    (folder / "valid/mine.txt").write_text("mine")
    export_folder(whole_suite, cases, folder, lambda case: [])
    entries = read(folder / "manifest.json")["cases"]
    listed = {entry[key] for entry in entries for key in ("record", "document", "states") if key in entry}
    assert {path.relative_to(folder).as_posix() for path in folder.glob("*/*/*")} == listed
    assert [entry["id"] for entry in entries] == [case.id for case in cases]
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
        done = conform("spec", "export", "--format", name, "--output", folder / file, "--format-version", FIRST_VERSION)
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
