"""The folder that `cases export` and `spec site` write into loses nobody's files."""

import json

import pytest

from mtgr_conformance.errors import InputError
from mtgr_conformance.folder import OutputFolder

LEDGER = ".mtgr-site.json"


def build(folder, files):
    OutputFolder(folder, "site").replace(files)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LEDGER)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_second_build_replaces_and_removes_only_its_own_files(tmp_path):
    build(tmp_path, {"a.html": b"1", "gone.html": b"1", "gone but edited.html": b"1"})
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "gone but edited.html").write_text("mine")
    build(tmp_path, {"a.html": b"2"})
    assert contents(tmp_path) == {"a.html": b"2", "CNAME": b"mine", "gone but edited.html": b"mine"}


def test_an_edited_page_stops_the_build_before_it_writes(tmp_path):
    build(tmp_path, {"a.html": b"1", "b.html": b"1"})
    (tmp_path / "b.html").write_text("mine")
    with pytest.raises(InputError, match="edited since"):
        build(tmp_path, {"a.html": b"2", "b.html": b"2"})
    assert contents(tmp_path) == {"a.html": b"1", "b.html": b"mine"}


@pytest.mark.parametrize(
    "text", ["mine", "[]", '{"site_version": 1, "files": 3}', "[" * 100_000], ids=lambda text: text[:9]
)
def test_a_strangers_manifest_is_refused(tmp_path, text):
    (tmp_path / LEDGER).write_text(text)
    with pytest.raises(InputError, match="not a list of files"):
        OutputFolder(tmp_path, "site")


def test_a_folder_goes_with_its_last_file(tmp_path):
    build(tmp_path, {"a/b/gone": b"1", "a/kept": b"1"})
    build(tmp_path, {"a/kept": b"1"})
    assert [path.name for path in (tmp_path / "a").iterdir()] == ["kept"]


def test_other_line_ends_are_an_edit_only_in_a_record(tmp_path):
    build(tmp_path, {"a.json": b"1\n", "a.mtgr": b"1\n"})
    (tmp_path / "a.json").write_bytes(b"1\r\n")
    build(tmp_path, {"a.json": b"2\n", "a.mtgr": b"1\n"})
    (tmp_path / "a.mtgr").write_bytes(b"1\r\n")
    with pytest.raises(InputError, match="edited since"):
        build(tmp_path, {"a.json": b"2\n", "a.mtgr": b"1\n"})


def test_a_ledger_cannot_have_a_file_outside_the_folder_removed(tmp_path):
    build(tmp_path, {"outside": b"1"})
    ledger = json.loads((tmp_path / LEDGER).read_text())
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / LEDGER).write_text(json.dumps(ledger | {"files": [f"../{ledger['files'][0]}"]}))
    build(tmp_path / "site", {"a.html": b"1"})
    assert (tmp_path / "outside").exists()
