"""Backups are made, kept private, let go of, and never bring back a player who has deleted their data."""

import os
import shutil
import stat
import time
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.game.calendar import DAY, HOUR
from bot.store import backups
from bot.store.database import StoreError
from tests.command_line import wardrum
from tests.harness import on_both_stores, open_server

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "wardrum.db"


def old_backup(path, label, days, suffix=".db"):
    made = time.time() - days * DAY
    backup = backups.folder_of(path) / f"wardrum-{datetime.fromtimestamp(made, UTC):%Y%m%d-%H%M%S-%f}-{label}{suffix}"
    backup.parent.mkdir(parents=True, exist_ok=True)
    backup.touch()
    os.utime(backup, (made, made))
    return backup


async def back_up_and_then_delete(folder, catalog, url):
    async with open_server(folder, catalog, url) as server:
        await server.players[0].made("mage", "Stayer")
        leaver = await server.players[1].made("ranger", "Unmistakable")
        await leaver.slash("fight")
        await server.play(leaver)
        backup = server.bot.game.database.back_up()
        await leaver.slash("data delete")
        await leaver.tap("erase")
    return backup


@on_both_stores
async def test_a_restore_deletes_again_those_who_have_deleted_since(soft, tmp_path, database_url, monkeypatch):
    monkeypatch.setenv("WARDRUM_DATABASE_URL", database_url)
    backup = await back_up_and_then_delete(tmp_path, soft, database_url)
    for _ in range(2):
        assert "applied again: 1." in wardrum("restore", backup).output
    async with open_server(tmp_path, soft, database_url) as server:
        stayer, leaver, *_ = server.players
        assert stayer.hero.name == "Stayer"
        assert leaver.hero is None
        assert "Unmistakable" not in (await stayer.slash("top", everywhere=True)).text
    assert not any(b"Unmistakable" in file.read_bytes() for file in tmp_path.glob("data/wardrum.db*"))


async def test_a_restore_says_so_where_the_deletions_cannot_be_read(soft, tmp_path, path):
    backup = await back_up_and_then_delete(tmp_path, soft, "")
    path.write_bytes(b"junk" * 999)
    assert "must delete it again" in wardrum("restore", backup).output


async def test_one_who_deleted_and_began_again_before_the_backup_is_kept(soft, tmp_path):
    await back_up_and_then_delete(tmp_path, soft, "")
    async with open_server(tmp_path, soft) as server:
        await server.players[1].made("ranger")
    assert "applied again: 0." in wardrum("restore", wardrum("backup").stdout.strip()).output


@pytest.mark.parametrize("label", ["scheduled", "replaced", "format-2"])
@pytest.mark.parametrize("suffix", [".db", ".dump", ".db-wal"])
def test_every_backup_that_the_bot_made_by_itself_expires(path, label, suffix):
    old_backup(path, label, 15, suffix)
    kept = {old_backup(path, label, 13, suffix), old_backup(path, "manual", 99), old_backup(path, "scheduled", 1)}
    backups.expire(path, 14, spares_newest=True)
    assert set(backups.folder_of(path).iterdir()) == kept


def test_while_backups_fail_the_newest_good_one_is_spared(path):
    old_backup(path, "scheduled", 30)
    newest_good = old_backup(path, "scheduled", 20)
    old_backup(path, "replaced", 16)
    backups.expire(path, 14, spares_newest=True)
    assert list(backups.folder_of(path).iterdir()) == [newest_good]


async def test_what_is_due_is_done_soon_after_every_start(server, ash, path):
    await ash.slash("fight")
    await server.play(ash)
    expired = old_backup(path, "replaced", 15)
    server.world.settings.backup_hours = 24
    await server.world.restart(downtime=15 * DAY)
    await server.wait(10)
    assert len(backups.list_backups(path, "scheduled")) == 1
    assert not expired.exists()
    assert not server.sql("SELECT * FROM replays")


async def test_a_failing_backup_is_seen_until_one_works(server, ash, path, errors, monkeypatch):
    def refuse(*_):
        raise StoreError("permission denied for schema theirs")

    server.world.settings.backup_hours = 24
    with monkeypatch.context() as broken:
        broken.setattr(server.bot.game.database, "back_up", refuse)
        await server.wait(10)
    assert errors.pop()
    assert "schema theirs" in (await ash.slash("admin status")).text
    assert "FAIL Scheduled backups are failing" in wardrum("doctor").output
    await server.wait(HOUR)
    assert "schema theirs" not in (await ash.slash("admin status")).text + wardrum("doctor").output


async def test_only_the_bots_user_can_read_the_data_even_in_an_old_folder(catalog, tmp_path, path):
    old = old_backup(path, "manual", 1)
    shutil.copy(SAMPLES / "format-2.db", path)
    for part in (path, old, old.parent):
        part.chmod(0o755)
    async with open_server(tmp_path, catalog):
        wardrum("backup")
        wardrum("backup", tmp_path / "elsewhere.db")
        holding_data = [*path.parent.glob("wardrum.db*"), old.parent, *old.parent.iterdir(), tmp_path / "elsewhere.db"]
        assert not [part for part in holding_data if part.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)]


async def test_a_folder_that_cannot_be_written_is_named(server, tmp_path):
    with pytest.raises(StoreError, match=f"write a backup in {tmp_path / 'missing'}"):
        wardrum("backup", tmp_path / "missing" / "copy.db")
