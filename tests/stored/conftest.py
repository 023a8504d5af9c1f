import pytest

from mtgr_conformance.cases import load_suite


@pytest.fixture(scope="session")
def whole_suite():
    return load_suite()
