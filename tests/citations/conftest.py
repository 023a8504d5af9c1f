import json
import shutil
import tarfile
from pathlib import Path

import pytest

from mtgr_conformance.spec.schemas import first_violation
from support import ROOT, SHARED, conform

MADE_UP = Path(__file__).with_name("made-up-edition.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def editions(tmp_path_factory):
    """The folder of the 105 real editions."""
    folder = tmp_path_factory.mktemp("editions")
    with tarfile.open(SHARED / "cr" / "editions.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def made_up():
    return MADE_UP


@pytest.fixture
def post(tmp_path):
    """Write the made-up edition for a year into one folder, after replacing some of its text."""
    folder = tmp_path / "règles du jeu"
    folder.mkdir()

    def write(year, *replacements):
        text = MADE_UP.replace("2030", str(year))
        for old, new in replacements:
            assert old in text
            text = text.replace(old, new)
        # The names sort against the dates, which must come from the text.
        path = folder / f"{99 - len(list(folder.iterdir()))}.txt"
        path.write_text(text, encoding="utf-8", newline="")
        return path

    return write


@pytest.fixture
def checkout(tmp_path):
    """The suite's data, for a test to edit."""
    for part in ("spec", "decisions"):
        shutil.copytree(ROOT / part, tmp_path / "checkout" / part)
    return tmp_path / "checkout"


@pytest.fixture(scope="session")
def cr():
    """Run a `cr` command with --json. Gives its exit status and its document, which must fit the schema."""

    def run(*args, **options):
        done = conform("cr", *args, "--json", **options)
        assert done.returncode in (0, 1), done.stderr
        document = json.loads(done.stdout)
        assert first_violation(document, "cr") is None
        return done.returncode, document

    return run
