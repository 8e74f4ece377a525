"""A server that cannot hold the game is refused at the start and by `doctor`, with the cause."""

import os

import pytest

from bot.store.choosing import choose_database
from bot.store.database import StoreError, TemporaryStoreError
from bot.store.queries import scalar
from tests.cluster import as_user, find_pooler, free_port, rows_of, running_pooler
from tests.command_line import wardrum, wardrum_process


@pytest.fixture
def url(cluster):
    return cluster.new_database()


@pytest.fixture
def pooler():
    if not find_pooler():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PgBouncer is not installed")


@pytest.fixture
def refused(tmp_path, monkeypatch):
    async def check(url, words):
        monkeypatch.setenv("WARDRUM_DATABASE_URL", url)
        assert any(line.startswith("FAIL") and words in line for line in wardrum("doctor").output.splitlines())
        with pytest.raises(StoreError, match=words) as refusal:
            await choose_database(tmp_path / "wardrum.db", url).open()
        return refusal.type

    return check


async def isolation_at(url, folder):
    database = choose_database(folder / "wardrum.db", url)
    await database.open()
    try:
        return await database.transact(lambda db: scalar(db, "SHOW transaction_isolation"))
    finally:
        await database.close()


async def test_a_pooler_in_transaction_mode(cluster, url, pooler, refused):
    with running_pooler(cluster, "transaction") as port:
        assert await refused(url.replace(str(cluster.port), str(port)), "transaction mode") is StoreError


async def test_a_pooler_in_session_mode_is_taken_and_transactions_are_serializable(cluster, url, pooler, tmp_path):
    with running_pooler(cluster, "session") as port:
        assert await isolation_at(url.replace(str(cluster.port), str(port)), tmp_path) == "serializable"


async def test_a_user_who_may_not_make_tables(cluster, url, refused):
    rows_of(url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    assert await refused(as_user(url, cluster.new_user()), "may not make tables") is StoreError


async def test_a_user_who_does_not_own_the_tables(cluster, url, refused, tmp_path):
    await isolation_at(url, tmp_path)
    user = cluster.new_user()
    rows_of(url, f"GRANT ALL ON SCHEMA public TO {user}; GRANT ALL ON ALL TABLES IN SCHEMA public TO {user}")
    assert await refused(as_user(url, user), "does not own") is StoreError


async def test_a_read_only_database_may_be_a_standby_about_to_take_over(url, refused):
    rows_of(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET default_transaction_read_only = on")
    assert await refused(url, "read-only") is TemporaryStoreError


def test_run_exits_75_while_the_server_is_down_and_78_for_a_wrong_name(url, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "never.sent.anywhere")
    monkeypatch.setenv("WARDRUM_PROXY", f"http://127.0.0.1:{free_port()}")
    for address, code in ((f"postgresql://me@127.0.0.1:{free_port()}/game", 75), (url + "x", 78)):
        monkeypatch.setenv("WARDRUM_DATABASE_URL", address)
        ended = wardrum_process("run")
        assert (ended.returncode, "PostgreSQL" in ended.stderr) == (code, True)
