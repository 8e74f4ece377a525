"""The PostgreSQL database of one process among several.

Every transaction is serializable, so the game's functions need know nothing of one another. Of two that touch the same
rows, the server refuses one, and that one is run again.
"""

import asyncio
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import psycopg
from psycopg_pool import ConnectionPool, PoolTimeout

from bot.store import backups, deletions, files, meta
from bot.store.connection import Connection
from bot.store.database import (
    Database,
    Erase,
    Restored,
    Shards,
    TemporaryStoreError,
    Unavailable,
    Watcher,
    shard_of,
)
from bot.store.deletions import DeletionRow
from bot.store.postgres import dumps, locks, schema
from bot.store.postgres.address import Address, Link
from bot.store.postgres.board_locks import BoardLocks
from bot.store.postgres.dialect import CONFLICTS, Translated, prepare_link
from bot.store.postgres.fitness import connect_checked
from bot.store.postgres.presence import Presence

T = TypeVar("T")
_CONNECTIONS = 3
_PATIENCE_SECONDS = 10
"""For a transaction that meets conflicts or a lock."""
_SECONDS_FOR_A_CONNECTION = 3
_FIRST_PAUSE_SECONDS = 0.002
_LONGEST_PAUSE_SECONDS = 0.1
# A scan of a whole table, however small, would conflict with every write to it.
_SESSION = f"""
    SET enable_seqscan = off;
    SET jit = off;
    SET lock_timeout = '{_PATIENCE_SECONDS}s';
    SET idle_in_transaction_session_timeout = '60s'
"""


class _NotSaved(Exception):
    """A transaction that is known to have been undone, and is worth running again."""


class _Open(NamedTuple):
    pool: ConnectionPool[Link]
    threads: ThreadPoolExecutor
    board_locks: BoardLocks


def _set_up(link: Link) -> None:
    prepare_link(link)
    link.execute(_SESSION)


def _attempt(link: Link, work: Callable[[Connection], T]) -> T:
    db = Translated(link)
    try:
        link.execute("BEGIN ISOLATION LEVEL SERIALIZABLE")
        result = work(db)
        if db.conflict:
            raise db.conflict
    except Exception as error:
        with suppress(psycopg.OperationalError):
            link.rollback()
        if db.conflict or link.broken:
            raise _NotSaved from error
        raise
    try:
        link.commit()
    except CONFLICTS as error:
        raise _NotSaved from error
    return result


def _run(pool: ConnectionPool[Link], work: Callable[[Connection], T], give_up_at: float) -> T:
    """A commit whose answer is lost is not run again, since it may have been saved."""
    pause = _FIRST_PAUSE_SECONDS
    try:
        while time.monotonic() < give_up_at:
            with suppress(_NotSaved), pool.connection() as link:
                return _attempt(link, work)
            time.sleep(random.uniform(0, pause))
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
    except psycopg.errors.LockNotAvailable as error:
        raise Unavailable(error, "locked") from None
    except (psycopg.errors.DiskFull, psycopg.errors.ReadOnlySqlTransaction) as error:
        raise Unavailable(error, "disk") from None
    except (psycopg.OperationalError, PoolTimeout) as error:
        raise Unavailable(error, "unreachable") from None
    raise Unavailable("the database stayed too busy", "locked")


def _deletions_in(link: Link) -> set[DeletionRow] | None:
    """None if they cannot be read, as in an empty database."""
    try:
        return deletions.known_to(Translated(link))
    except psycopg.Error:
        return None


class PostgreSQL(Database):
    """Its commits reach the disk before they return, unless the server is set up otherwise."""

    def __init__(self, url: str, backup_path: Path, shards: Shards) -> None:
        self.address = Address(url)
        self.backup_path = backup_path
        self._shards = shards
        self._presence = Presence(self.address, shards)
        self._was_alone = True
        self._open: _Open | None = None

    def _join(self, link: Link) -> None:
        locks.begin_setting_up(link)
        self._was_alone = not locks.running(link).processes
        version = schema.inspect(link)
        if version < files.format_version():
            if not self._was_alone:
                raise TemporaryStoreError(
                    "This release upgrades the database. Stop every process of the older one first."
                )
            if version:
                self.back_up(f"format-{version}")
            schema.migrate(link, version)
        self._presence = Presence(self.address, self._shards)
        self._presence.join(link)
        self.process_id = self._presence.process_id
        self.version = schema.server_version(link)
        locks.end_setting_up(link)

    def _connect(self) -> _Open:
        backups.keep_private(self.backup_path)
        with self.address.explained("use"):
            link = connect_checked(self.address)
            try:
                self._join(link)
            except BaseException:
                link.close()
                raise
        pool: ConnectionPool[Link] = ConnectionPool(
            kwargs=self.address.parts | {"autocommit": True},
            min_size=1,
            max_size=_CONNECTIONS,
            timeout=_SECONDS_FOR_A_CONNECTION,
            # It would otherwise wait longer and longer between tries, and be late when the server is back.
            reconnect_timeout=_SECONDS_FOR_A_CONNECTION,
            configure=_set_up,
            open=True,
        )
        return _Open(pool, ThreadPoolExecutor(_CONNECTIONS, thread_name_prefix="database"), BoardLocks(self.address))

    async def open(self) -> None:
        self._open = self._open or await asyncio.to_thread(self._connect)

    def _disconnect(self, opened: _Open) -> None:
        opened.threads.shutdown()
        opened.pool.close()
        opened.board_locks.close()
        self._presence.stop()

    async def close(self) -> None:
        if opened := self._open:
            self._open = None
            await asyncio.to_thread(self._disconnect, opened)

    async def transact(self, work: Callable[[Connection], T]) -> T:
        if self._open is None:
            raise Unavailable("the database is closed", "unreachable")
        job = partial(_run, self._open.pool, work, time.monotonic() + _PATIENCE_SECONDS)
        return await asyncio.get_running_loop().run_in_executor(self._open.threads, job)

    async def watch(self, watcher: Watcher) -> None:
        await asyncio.to_thread(self._presence.start, watcher, asyncio.get_running_loop())

    async def ask_others_to_reload(self) -> None:
        await self.transact(self._presence.announce_reload)

    def editing(self, activity_id: int) -> AbstractAsyncContextManager[int]:
        if self._open and len(self._presence.running.processes) > 1:
            return self._open.board_locks.holding(activity_id)
        return super().editing(activity_id)

    def is_alone(self) -> bool:
        return self._was_alone

    def is_served(self, guild_id: int | None) -> bool:
        return shard_of(guild_id, self._shards.total) in self._presence.running.shards

    def back_up(self, label: str = "manual", keep: int | None = None, to: Path | None = None) -> Path:
        return backups.keep_copy(self.backup_path, partial(dumps.dump, self.address), label, keep, to)

    def restore(self, backup: Path, erase: Erase) -> Restored:
        archive = dumps.check(backup)
        with self.address.explained("restore"), connect_checked(self.address) as link:
            locks.claim_whole_database(link)
            kept = self.back_up("replaced") if schema.inspect(link) else None
            known = _deletions_in(link)
            count = 0
            with link.transaction():
                dumps.load(link, archive)
                if known:
                    schema.migrate(link, archive.version)
                    count = deletions.apply_again(Translated(link), known, erase)
                link.execute(f"ANALYZE {', '.join(schema.own_tables(link))}")
        return Restored(kept, None if known is None else count)

    def check(self) -> str:
        with self.address.explained("use"), connect_checked(self.address) as link:
            head = f"Database ({schema.server_version(link)} at {self.address})"
            version = schema.inspect(link)
            census = meta.census(Translated(link)) if version == files.format_version() else None
            processes = len(locks.running(link).processes)
        if version:
            dumps.try_to_dump(self.address)
        else:
            dumps.find_program("pg_dump")
        if census:
            backups.check_not_failing(census.backup_failure)
        state = backups.describe(self.backup_path, version, census.set_aside if census else 0)
        return f"{head}: {state} Processes running: {processes}."
