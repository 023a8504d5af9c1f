import shutil

import pytest

from support import FIRST_VERSION, ROOT, conform

SCREENS = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 360, "height": 700}}


@pytest.fixture(scope="session")
def suite(whole_suite):
    return whole_suite


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The manual, built over that of release 0.1.0."""
    parent = tmp_path_factory.mktemp("site")
    shutil.unpack_archive(ROOT / "tests/stored/0.1.0/site.tar.xz", parent, filter="data")
    folder = (parent / "site").rename(parent / "le manuel é")
    done = conform("spec", "site", folder, "--format-version", FIRST_VERSION)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(params=SCREENS)
def screen(request):
    return request.param


@pytest.fixture
def share(screen):
    """Deals the rows of a test's table out among the screens, since loading a page for each row is slow."""
    return lambda *rows: rows[list(SCREENS).index(screen) :: len(SCREENS)]


@pytest.fixture
def visit(screen, site, page):
    """Opens a page of the manual, on a screen of each size."""
    page.set_viewport_size(SCREENS[screen])
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def go(address):
        page.goto(f"{site.as_uri()}/{address}")
        return page

    return go
