import pytest

from mtgr_conformance.cases import load_suite


@pytest.fixture(scope="session")
def suite():
    return load_suite()
