"""The SQLite file of a bot that is one process, with its one writing connection.

A transaction is a plain function that runs on the connection's thread. Those that arrive while another batch is
running share the next commit, each in a savepoint of its own, so one that fails takes nothing else with it.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import aiosqlite
from filelock import BaseFileLock

from bot.store import activities, backups, files, meta, sqlite_copies
from bot.store.connection import Connection, savepoint
from bot.store.database import Database, Erase, Restored, StoreError, Unavailable, Watcher
from bot.store.files import as_store_error
from bot.store.queries import scalar

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], Any]
BUSY_SECONDS = 10
_BATCH = 50
_OUTAGES = (*files.LOCKED, "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN")


def _unavailable(error: sqlite3.Error) -> Unavailable:
    return Unavailable(error, "locked" if files.error_name(error).startswith(files.LOCKED) else "disk")


class _Result(NamedTuple):
    value: Any = None
    error: Exception | None = None


class _Open(NamedTuple):
    thread: aiosqlite.Connection
    db: sqlite3.Connection
    claim: BaseFileLock


def prepare(path: Path) -> None:
    """Make the database, or check it and bring it up to date after a backup."""
    files.check_usable(path)
    with as_store_error(f"open {path}"):
        files.create_private(path)
        backups.keep_private(path)
    version = files.inspect(path)
    if 0 < version < files.format_version():
        sqlite_copies.back_up(path, f"format-{version}")
    with as_store_error(f"open {path}"), closing(sqlite3.connect(path, timeout=10, isolation_level=None)) as db:
        if scalar(db, "PRAGMA journal_mode = WAL") != "wal":
            raise StoreError(f"{path} is where SQLite cannot keep its journal. Set WARDRUM_DATA to a local folder.")
        files.migrate(db, version)
        if version == 1:
            # Format 1 left deleted text in free pages.
            db.execute("VACUUM")


def _empty_journal(db: sqlite3.Connection) -> bool:
    # It would otherwise wait for a backup to finish, and every press with it.
    db.execute("PRAGMA busy_timeout = 0")
    try:
        is_blocked = scalar(db, "PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        db.execute(f"PRAGMA busy_timeout = {round(BUSY_SECONDS * 1000)}")
    return not is_blocked


def _run_one(db: sqlite3.Connection, work: Work, is_alone: bool) -> _Result:
    try:
        with nullcontext() if is_alone else savepoint(db):
            return _Result(work(db))
    except Exception as error:
        if files.error_name(error).startswith(_OUTAGES):
            raise
        if is_alone:
            db.rollback()
        return _Result(error=error)


def _run_batch(db: sqlite3.Connection, batch: list[Work]) -> list[_Result]:
    try:
        db.execute("BEGIN IMMEDIATE")
        results = [_run_one(db, work, is_alone=len(batch) == 1) for work in batch]
        db.commit()
    except sqlite3.Error as error:
        db.rollback()
        return [_Result(error=_unavailable(error))] * len(batch)
    return results


class SQLite(Database):
    """A lock on the file keeps a second process out."""

    version = f"SQLite {sqlite3.sqlite_version}"

    def __init__(self, path: Path) -> None:
        self.path = path
        self.backup_path = path
        self._open: _Open | None = None
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def open(self) -> None:
        if self._open:
            return
        claim = files.lock(self.path)
        made: list[sqlite3.Connection] = []

        def connect() -> sqlite3.Connection:
            db = sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
            db.executescript(files.SETTINGS)
            made.append(db)
            return db

        try:
            await asyncio.to_thread(prepare, self.path)
            with as_store_error(f"open {self.path}"):
                thread = await aiosqlite.Connection(connect, iter_chunk_size=64)
        except BaseException:
            claim.release()
            raise
        self._open = _Open(thread, made[0], claim)

    async def close(self) -> None:
        if self._writer:
            await asyncio.wait([self._writer])
        if opened := self._open:
            self._open = None
            await opened.thread.close()
            opened.claim.release()

    async def transact(self, work: Callable[[Connection], T]) -> T:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, future))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_all())
        return await future

    async def watch(self, watcher: Watcher) -> None:
        watcher.take_over(await self.transact(activities.timed))

    def back_up(self, label: str = "manual", keep: int | None = None, to: Path | None = None) -> Path:
        return sqlite_copies.back_up(self.path, label, keep, to)

    def restore(self, backup: Path, erase: Erase) -> Restored:
        return sqlite_copies.restore(backup, self.path, erase)

    def check(self) -> str:
        files.check_usable(self.path)
        version = files.inspect(self.path)
        set_aside = 0
        if version == files.format_version():
            with files.open_read_only(self.path) as db:
                census = meta.census(db)
            backups.check_not_failing(census.backup_failure)
            set_aside = census.set_aside
        return f"Database ({self.version}): {backups.describe(self.path, version, set_aside)}"

    async def empty_journal(self) -> bool:
        # A reader, such as a backup, can be in the way.
        try:
            return await self._on_thread(_empty_journal)
        except sqlite3.Error as error:
            raise _unavailable(error) from error

    async def _on_thread(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if self._open is None:
            raise Unavailable("the database is closed", "disk")
        # aiosqlite has no public way to run a function on its thread. A hop for each statement would cost
        # more than the rules do, and would let tasks interleave inside one transaction.
        result: T = await self._open.thread._execute(work, self._open.db)  # type: ignore[no-untyped-call]
        return result

    async def _write_batch(self) -> None:
        batch = self._waiting[:_BATCH]
        del self._waiting[:_BATCH]
        try:
            results = await self._on_thread(partial(_run_batch, batch=[work for work, _ in batch]))
        except Exception as error:
            results = [_Result(error=error)] * len(batch)
        for (_, future), result in zip(batch, results, strict=True):
            if future.done():
                continue
            if result.error:
                future.set_exception(result.error)
            else:
                future.set_result(result.value)

    async def _write_all(self) -> None:
        try:
            while self._waiting:
                await self._write_batch()
        finally:
            self._writer = None
