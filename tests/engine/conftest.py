import pytest

from tests.engine.rig import with_dummies


@pytest.fixture(scope="session")
def pack(catalog):
    return with_dummies(catalog.pack)
