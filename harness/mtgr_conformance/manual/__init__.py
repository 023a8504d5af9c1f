"""The readable specification, as static pages."""

from pathlib import Path

from mtgr_conformance.cases import load_suite
from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.manual.folder import SiteFolder
from mtgr_conformance.manual.links import START_PAGE
from mtgr_conformance.manual.pages import Manual
from mtgr_conformance.spec import BUILT_IN_ROOT

__all__ = ["START_PAGE", "build_site"]


def build_site(path: Path, root: Path = BUILT_IN_ROOT) -> int:
    """Returns the number of files."""
    folder = SiteFolder(path)
    files = dict(Manual(Catalog(load_suite(root))).files())
    folder.replace({name: text.encode("utf-8", "backslashreplace") for name, text in files.items()})
    return len(files)
