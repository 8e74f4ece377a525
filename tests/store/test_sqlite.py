import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import FORMAT
from bot.store import backups, files, meta, personal
from bot.store.database import StoreError
from bot.store.queries import scalar
from bot.store.sqlite import SQLite, prepare
from tests.cluster import free_port
from tests.command_line import wardrum_process
from tests.harness import open_server

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
async def database(tmp_path):
    opened = SQLite(tmp_path / "data" / "wardrum.db")
    await opened.open()
    yield opened
    await opened.close()


def keys(path):
    with closing(sqlite3.connect(path)) as db:
        return [key for (key,) in db.execute("SELECT key FROM meta WHERE key != 'alias_key'")]


@pytest.mark.parametrize(
    ("harm", "words"),
    [("junk", "damaged"), ("cut", "damaged"), ("newer", "newer release"), ("foreign", "not a Wardrum")],
)
async def test_a_database_that_cannot_be_used_is_refused_and_untouched(database, harm, words):
    await database.close()
    path = database.path
    if harm in ("junk", "cut"):
        path.write_bytes(b"not a database" * 99 if harm == "junk" else path.read_bytes()[:9000])
    else:
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA user_version = 99" if harm == "newer" else "PRAGMA application_id = 1")
    before = path.read_bytes()
    with pytest.raises(StoreError, match=words):
        await database.open()
    assert path.read_bytes() == before


async def test_a_second_process_is_refused_but_can_back_up(database):
    await database.transact(lambda db: meta.write(db, "live", ""))
    backup = wardrum_process("backup").stdout.strip()
    assert keys(backup) == ["live"]
    assert "Another Wardrum process" in wardrum_process("restore", backup).stderr


@pytest.mark.parametrize("works", [True, False])
async def test_a_migration_follows_a_backup_and_is_whole_or_nothing(database, tmp_path, monkeypatch, works):
    await database.close()
    version = files.format_version()
    (script := tmp_path / "next.sql").write_text(
        "INSERT INTO meta VALUES ('moved', '');" + ("" if works else "nonsense;")
    )
    monkeypatch.setattr(files, "MIGRATIONS", [*files.MIGRATIONS, script])
    if works:
        await database.open()
    else:
        with pytest.raises(StoreError, match="migrate"):
            await database.open()
    assert (files.inspect(database.path), keys(database.path)) == ((version + 1, ["moved"]) if works else (version, []))
    assert len(backups.list_backups(database.path, f"format-{version}")) == 1


@pytest.mark.parametrize("version", [int(path.stem.removeprefix("format-")) for path in SAMPLES.glob("format-*.db")])
async def test_a_sample_of_each_format_opens_whole_and_its_battle_goes_on(catalog, tmp_path, version):
    (tmp_path / "data").mkdir()
    shutil.copy(SAMPLES / f"format-{version}.db", tmp_path / "data" / "wardrum.db")
    async with open_server(tmp_path, catalog) as server:
        ash, birch, cedar, _ = server.players
        held = await ash.export()
        assert [(hero["name"], hero["kind"]) for hero in held["heroes"]] == [("Wren", "mage"), ("鼓手", "ranger")]
        assert held["heroes"][0]["gear"][0]["forge"] == 1
        assert not held["set_aside"]
        if version >= 2:
            assert held["bands"][0]["name"] == "Night Owls"
            assert all([held["hero_offers"], held["profiles"][0]["errand"], held["profiles"][0]["quests"]])
        assert "Wren" in (await ash.slash("replay")).text + (await ash.slash("top")).text
        assert "round 2" in (await birch.slash("load")).text
        assert (await server.play(cedar)).state.run.outcome


def test_records_and_the_database_have_one_format_number_and_each_has_its_samples():
    assert files.format_version() == FORMAT
    for version in range(1, FORMAT + 1):
        assert (SAMPLES / f"format-{version}.db").exists()
        assert (SAMPLES / f"format-{version}" / "games.db").exists()


async def test_a_commit_is_on_disk_before_it_returns(database):
    full = 2
    assert await database.transact(lambda db: scalar(db, "PRAGMA synchronous")) == full


def leave_a_hot_journal(path):
    """Copy a database in the middle of a write that has reached its file, as a kill would leave it."""
    live = path.with_name("live.db")
    shutil.move(path, live)
    with closing(sqlite3.connect(live, isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN")
        db.executemany("INSERT INTO meta VALUES (?, ?)", [(number, "x" * 4000) for number in range(99)])
        shutil.copy(live, path)
        shutil.copy(f"{live}-journal", f"{path}-journal")


async def test_a_hot_journal_is_recovered_and_not_called_damage(database):
    await database.transact(lambda db: meta.write(db, "saved", ""))
    await database.close()
    leave_a_hot_journal(database.path)
    assert "sound" in database.check()
    await database.open()
    assert keys(database.path) == ["saved"]


async def test_a_journal_moves_aside_with_its_file(database):
    backup = database.back_up()
    await database.transact(lambda db: meta.write(db, "later", ""))
    await database.close()
    leave_a_hot_journal(database.path)
    replaced = database.restore(backup, personal.forget).replaced
    assert keys(database.path) == []
    assert keys(replaced) == ["later"]


@pytest.mark.parametrize("room", [0, 32_000])
def test_a_start_on_a_full_disk_says_so_and_the_next_one_works(tmp_path, monkeypatch, room):
    resource = pytest.importorskip("resource")
    monkeypatch.setenv("DISCORD_TOKEN", "never.sent.anywhere")
    monkeypatch.setenv("WARDRUM_PROXY", f"http://127.0.0.1:{free_port()}")
    ended = wardrum_process("run", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    assert ended.returncode == 75
    assert "disk may be full" in ended.stderr
    assert not any(word in ended.stderr for word in ("damaged", "Traceback"))
    prepare(tmp_path / "data" / "wardrum.db")
    assert files.inspect(tmp_path / "data" / "wardrum.db") == FORMAT
