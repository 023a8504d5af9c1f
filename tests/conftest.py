import shutil

import pytest

from mtgr_conformance.cases import load_suite
from small_suite import Bench, build_checkout
from support import FIRST_VERSION

_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium, from PATH."""
    program = next(filter(None, map(shutil.which, _CHROMIUMS)), None)
    if program is None:
        pytest.skip(f"needs Chromium on PATH, as one of {', '.join(_CHROMIUMS)}")
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the playwright package")
    with playwright.sync_playwright() as driver:
        chromium = driver.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A new tab. An error in one of its scripts fails the test."""
    tab = browser.new_page()
    errors = []
    tab.on("pageerror", lambda error: errors.append(error))
    yield tab
    tab.close()
    assert not errors


@pytest.fixture(scope="session")
def small_suite(tmp_path_factory):
    return build_checkout(tmp_path_factory.mktemp("small suite"))


@pytest.fixture(scope="session")
def whole_suite():
    """The shipped suite, in the first version of the format. The tests share it, to read its cases only once."""
    return load_suite(version=FIRST_VERSION)


@pytest.fixture
def bench(small_suite, tmp_path):
    return Bench(small_suite, tmp_path)
