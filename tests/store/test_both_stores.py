"""What SQLite and PostgreSQL must do alike."""

import asyncio
import sqlite3
from contextlib import suppress

import psycopg
import pytest

from bot.game.retention import cutoffs_at
from bot.store import activities, backups, meta, packs, personal, profiles, pruning, scores
from bot.store.choosing import choose_database
from bot.store.connection import savepoint
from bot.store.database import StoreError
from bot.store.queries import Conflict, column
from tests.harness import on_both_stores

pytestmark = on_both_stores


@pytest.fixture
async def database(tmp_path, database_url):
    opened = choose_database(tmp_path / "data" / "wardrum.db", database_url)
    await opened.open()
    yield opened
    await opened.close()


async def keys(database):
    return await database.transact(lambda db: column(db, "SELECT key FROM meta WHERE key != 'alias_key' ORDER BY key"))


def write(key):
    def work(db):
        meta.write(db, key, "")
        if key == "bad":
            raise ValueError(key)

    return work


async def test_a_transaction_that_fails_takes_nothing_else_with_it(database):
    attempts = [database.transact(write(key)) for key in ("a", "bad", "c")]
    results = await asyncio.gather(*attempts, return_exceptions=True)
    assert [type(result) for result in results] == [type(None), ValueError, type(None)]
    assert await keys(database) == ["a", "c"]


async def test_cancelling_cannot_split_a_transaction(database):
    task = asyncio.create_task(database.transact(lambda db: [write(key)(db) for key in "ab"]))
    await asyncio.sleep(0)
    task.cancel()
    await database.close()
    await database.open()
    assert await keys(database) in (["a", "b"], [])


async def test_transactions_at_once_lose_no_update_even_if_they_catch_errors(database):
    def count(db):
        with suppress(psycopg.Error), savepoint(db):
            meta.write(db, "count", str(int(meta.read(db, "count") or 0) + 1))

    await asyncio.gather(*(database.transact(count) for _ in range(60)))
    assert await database.transact(lambda db: meta.read(db, "count")) == "60"


async def test_the_schema_refuses_a_stale_write_a_second_seat_a_second_reward_and_a_debt(database):
    def check(db):
        broken_rule = (sqlite3.IntegrityError, psycopg.IntegrityError)
        profiles.write_profile(db, 1, None, "{}")
        profiles.write_profile(db, 1, 0, "{}")
        with pytest.raises(Conflict):
            profiles.write_profile(db, 1, 0, "{}")
        with pytest.raises(broken_rule), savepoint(db):
            profiles.write_hero(db, 1, 1, None, -1, "{}")
        packs.keep(db, "d", "{}")
        activities.sit(db, 1, activities.create(db, "d"))
        with pytest.raises(broken_rule), savepoint(db):
            activities.sit(db, 1, activities.create(db, "d"))
        return [profiles.claim(db, 1, "prize", 0) for _ in range(2)]

    assert await database.transact(check) == [True, False]


async def test_text_and_large_numbers_come_back_as_they_went(database):
    entry = scores.Ranked(2**62, "鼓 ?:name %s $1 '; --", 2**53 + 1)
    await database.transact(lambda db: scores.set_score(db, "drum", entry, 1.5))
    assert await database.transact(lambda db: scores.top(db, "drum", 0, 5)) == [entry]


async def test_every_kind_of_pruning_runs(database, pack):
    await database.transact(lambda db: profiles.claim(db, 1, "old", 0))
    due = pruning.expiries(cutoffs_at(pack, 10**9))
    deleted = await database.transact(lambda db: [one.table for one in due if pruning.delete_some(db, one)])
    assert deleted == ["rewards"]


async def test_one_caller_in_a_span_has_the_turn_for_a_chore(database):
    turns = [database.transact(lambda db, now=now: meta.claim_turn(db, "chore", now, 60)) for now in range(100, 110)]
    assert sum(await asyncio.gather(*turns)) == 1
    assert await database.transact(lambda db: meta.claim_turn(db, "chore", 200, 60))


async def test_restore_checks_the_backup_and_keeps_what_it_replaces(database, tmp_path):
    await database.transact(write("old"))
    backup = database.back_up()
    await database.transact(write("new"))
    await database.close()
    (bad := tmp_path / "bad").write_bytes(backup.read_bytes()[:9000])
    with pytest.raises(StoreError, match="changed"):
        database.restore(bad, personal.forget)
    replaced = database.restore(backup, personal.forget).replaced
    await database.open()
    assert await keys(database) == ["old"]
    await database.close()
    database.restore(replaced, personal.forget)
    await database.open()
    assert await keys(database) == ["new", "old"]
    assert "sound, with 3 backups" in database.check()


async def test_backups_are_scheduled_and_rotated_and_manual_ones_are_kept(server):
    database = server.bot.game.database
    manual = database.back_up()
    old = [database.back_up("scheduled") for _ in range(3)]
    server.world.settings.backup_hours = 0.01
    server.world.settings.backups_kept = 2
    await server.wait(3601)
    kept = backups.list_backups(database.backup_path)
    assert len(kept) == 3
    assert kept[:2] == [manual, old[-1]]
