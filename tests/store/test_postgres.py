"""Moving to PostgreSQL, and the mistakes that a host can make with it."""

import shutil
import sqlite3
from contextlib import closing, nullcontext
from pathlib import Path

import pytest

from bot.settings import load_settings
from bot.store import files, personal
from bot.store.choosing import choose_database
from bot.store.database import Shards, StoreError, TemporaryStoreError
from bot.store.postgres import dialect, moving
from bot.store.postgres.address import Address
from tests.cluster import PASSWORD, free_port, rows_of
from tests.command_line import wardrum
from tests.harness import open_server

SAMPLES = sorted((Path(__file__).parents[1] / "samples").glob("format-*.db"))
TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"


@pytest.fixture
def url(cluster):
    return cluster.new_database()


@pytest.fixture
def source(tmp_path, request):
    (tmp_path / "data").mkdir()
    return Path(shutil.copy(getattr(request, "param", SAMPLES[0]), tmp_path / "data" / "wardrum.db"))


def migrate_to(url):
    return wardrum("migrate-to", url).output


@pytest.mark.parametrize("source", SAMPLES, indirect=True, ids=lambda path: path.stem)
async def test_each_format_moves_over_whole_and_its_battle_goes_on(source, url, catalog, tmp_path):
    before = source.read_bytes()
    said = migrate_to(url)
    assert "Copied and verified" in said
    assert PASSWORD not in said
    assert source.read_bytes() == before
    async with open_server(tmp_path, catalog, url) as server:
        ash, _, cedar, _ = server.players
        assert [hero["name"] for hero in (await ash.export())["heroes"]] == ["Wren", "鼓手"]
        await cedar.slash("load")
        ended = await server.play(cedar)
        await cedar.slash("fight")
        assert cedar.activity.id > ended.id
    with pytest.raises(StoreError, match="already holds a game"):
        migrate_to(url)


def test_an_interrupted_move_leaves_nothing_and_can_be_run_again(source, url):
    def interrupt(rows):
        if rows > 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), moving.upgraded_copy(source) as db:
        moving.copy_into(db, Address(url), interrupt)
    assert not rows_of(url, TABLES)
    assert "Copied and verified" in migrate_to(url)


def test_a_copy_that_differs_is_not_kept(source, url, monkeypatch):
    monkeypatch.setitem(dialect._IN_MIGRATIONS, r"\bREAL\b", "NUMERIC")
    with pytest.raises(StoreError, match="differs"):
        migrate_to(url)
    assert not rows_of(url, TABLES)


def test_damaged_text_moves_too(source, url):
    with closing(sqlite3.connect(source)) as db, db:
        db.execute("INSERT INTO servers VALUES (7, CAST(x'7bff00' AS TEXT))")
    migrate_to(url)
    assert rows_of(url, "SELECT data FROM servers WHERE guild_id = 7") == [(r"{\xff\x00",)]


def test_the_password_is_asked_for_and_what_to_delete_is_named(source, url):
    manual = wardrum("backup").stdout.strip()
    said = wardrum("migrate-to", url.replace(f":{PASSWORD}", ""), typed=f"{PASSWORD}\n").output
    assert "Password for" in said
    assert PASSWORD not in said
    assert said.split("Delete them once the bot runs:")[1].split()[-2:] == [str(source), manual]
    assert list(source.parent.glob("backups/*")) == [Path(manual)]


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda url: url.replace(PASSWORD, "hunter2"), "password authentication failed"),
        (lambda url: url + "x", "does not exist"),
        (lambda url: f"postgresql://me:hunter2@127.0.0.1:{free_port()}/game", "refused"),
        (lambda url: url.replace(PASSWORD, "p@hunter2"), "%40"),
        (lambda url: url.replace(PASSWORD, "hunter2/x"), "%2F"),
        (lambda url: url.replace(PASSWORD, "hunter2%zz"), "%25"),
        (lambda url: url + "?pgbouncer=true", "no option 'pgbouncer'"),
        (lambda url: "mysql://me:hunter2@127.0.0.1/game", "postgresql://"),
    ],
)
async def test_a_wrong_address_gets_one_line_without_the_password(url, tmp_path, mistake, words):
    with pytest.raises(StoreError, match=words) as refusal:
        await choose_database(tmp_path / "wardrum.db", mistake(url)).open()
    assert not any(secret in str(refusal.value) for secret in ("\n", "hunter2", PASSWORD))


@pytest.mark.parametrize(
    ("table", "words"), [("theirs", "another program"), ("wardrum_format", "newer release")], ids=["foreign", "newer"]
)
async def test_a_database_that_cannot_be_used_is_refused_and_untouched(url, tmp_path, table, words):
    rows_of(url, f"CREATE TABLE {table} AS SELECT 99 AS version")
    with pytest.raises(StoreError, match=words):
        await choose_database(tmp_path / "wardrum.db", url).open()
    assert rows_of(url, TABLES) == [(table,)]


@pytest.mark.parametrize("works", [True, False])
async def test_a_migration_follows_a_backup_and_is_whole_or_nothing(url, tmp_path, monkeypatch, works):
    database = choose_database(tmp_path / "wardrum.db", url)
    await database.open()
    await database.close()
    version = files.format_version()
    (script := tmp_path / "next.sql").write_text("CREATE TABLE later (x TEXT);" + ("" if works else "nonsense;"))
    monkeypatch.setattr(files, "MIGRATIONS", [*files.MIGRATIONS, script])
    with nullcontext() if works else pytest.raises(StoreError):
        await database.open()
    await database.close()
    assert rows_of(url, "SELECT version FROM wardrum_format") == [(version + works,)]
    assert (("later",) in rows_of(url, TABLES)) == works
    assert len(list(tmp_path.glob(f"backups/*format-{version}.dump"))) == 1


async def test_no_shard_is_run_twice_and_nothing_is_restored_under_a_running_bot(url, tmp_path):
    def process(*shards):
        return choose_database(tmp_path / "wardrum.db", url, Shards(*shards))

    first = process((0, 1), 4)
    await first.open()
    try:
        for shards, words in [(((1, 2), 4), "shard 1"), ((), "--shard-count")]:
            with pytest.raises(TemporaryStoreError, match=words):
                await process(*shards).open()
        with pytest.raises(StoreError, match="Stop them all"):
            process().restore(first.back_up(), personal.forget)
    finally:
        await first.close()


def test_dev_mode_never_takes_its_database_from_the_environment(monkeypatch):
    monkeypatch.setenv("WARDRUM_DATABASE_URL", "postgresql://me:hunter2@127.0.0.1/live")
    assert "hunter2" not in repr(load_settings())
    assert not load_settings().for_dev_mode().database_address
