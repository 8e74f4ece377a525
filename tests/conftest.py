import itertools
import logging
import os

import pytest
from hypothesis import Phase
from hypothesis import settings as hypothesis_settings

from bot.catalog.loader import load_catalog
from bot.delivery import painter
from bot.game import seeds
from bot.lab.workers import spare_the_collector
from bot.pictures import drawing
from tests.cluster import find_programs, running_cluster
from tests.harness import open_server, softened

# No shrinking: an example here is a whole battle or content folder, and shrinking one takes minutes.
hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None, phases=[Phase.generate])
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session")
def catalog():
    loaded = load_catalog()
    spare_the_collector()
    return loaded


@pytest.fixture(scope="session")
def pack(catalog):
    return catalog.pack


@pytest.fixture(scope="session")
def soft(catalog):
    return softened(catalog)


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's token, data or .env, and runs get the same seeds every time."""
    for name in [name for name in os.environ if name.startswith(("WARDRUM_", "DISCORD_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("WARDRUM_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(seeds, "new_seed", itertools.count(1).__next__)


@pytest.fixture
def real_pictures():
    """A test that names this has its pictures really drawn."""


@pytest.fixture(autouse=True)
def prompt_pictures(request, monkeypatch):
    """Whether a board has its picture must not depend on the machine's speed, and most tests need not draw it."""
    monkeypatch.setattr(painter, "PATIENCE", 60)
    if "real_pictures" not in request.fixturenames:
        monkeypatch.setattr(drawing, "draw", lambda subject: b"picture")


@pytest.fixture(autouse=True)
def errors():
    """Fails a test that logs an error. One that expects some takes them out of this list."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = logged.append
    logging.getLogger().addHandler(handler)
    yield logged
    logging.getLogger().removeHandler(handler)
    assert not logged, logging.Formatter().format(logged[0])


@pytest.fixture(scope="session")
def cluster():
    if not find_programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with running_cluster() as running:
        yield running


@pytest.fixture
def store():
    """STORE=postgres tries any test of the cogs on PostgreSQL. Those that reach into the SQLite file then fail."""
    return os.environ.get("STORE", "sqlite")


@pytest.fixture
def database_url(store, request):
    return request.getfixturevalue("cluster").new_database() if store == "postgres" else ""


@pytest.fixture
async def server(soft, tmp_path, database_url):
    """The real bot on SimCord, with enemies that cannot win."""
    async with open_server(tmp_path, soft, database_url) as opened:
        yield opened


@pytest.fixture
async def real_server(catalog, tmp_path):
    async with open_server(tmp_path, catalog) as opened:
        yield opened


@pytest.fixture
async def ash(server):
    """A ranger, and the admin."""
    return await server.players[0].made("ranger")


@pytest.fixture
async def birch(server):
    return await server.players[1].made("warden")


@pytest.fixture
async def cedar(server):
    return await server.players[2].made("mage")


@pytest.fixture
async def dune(server):
    return await server.players[3].made("drummer")
