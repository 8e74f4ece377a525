"""The one writing connection.

A transaction is a plain function that runs on the connection's thread. Those that arrive while another batch is
running share the next commit, each in a savepoint of its own, so one that fails takes nothing else with it.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite
from filelock import BaseFileLock

from bot.store import files

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], Any]
BUSY_SECONDS = 10
_BATCH = 50


class Unavailable(Exception):
    """The disk is full, or another program holds the database. Nothing was saved."""

    def __init__(self, error: sqlite3.Error) -> None:
        super().__init__(str(error))
        self.is_locked = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))


class Conflict(Exception):
    """A record changed between reading and writing it."""


def _is_outage(error: Exception) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith(
        ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_READONLY", "SQLITE_CANTOPEN")
    )


@contextmanager
def savepoint(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("SAVEPOINT work")
    try:
        yield
    except Exception as error:
        if not _is_outage(error):
            db.execute("ROLLBACK TO work")
            db.execute("RELEASE work")
        raise
    db.execute("RELEASE work")


def _run_batch(db: sqlite3.Connection, batch: list[Work]) -> list[tuple[Any, Exception | None]]:
    results: list[tuple[Any, Exception | None]] = []
    shared = len(batch) > 1
    try:
        db.execute("BEGIN IMMEDIATE")
        for work in batch:
            try:
                with savepoint(db) if shared else nullcontext():
                    result = work(db)
                results.append((result, None))
            except Exception as error:
                if _is_outage(error):
                    raise
                if not shared:
                    db.rollback()
                results.append((None, error))
        db.commit()
    except sqlite3.Error as error:
        db.rollback()
        return [(None, Unavailable(error))] * len(batch)
    return results


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._open: tuple[aiosqlite.Connection, sqlite3.Connection, BaseFileLock] | None = None
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Raises StoreError, leaving the file as it was, if it is in use, damaged or too new."""
        if self._open:
            return
        claim = files.lock(self.path)
        made: list[sqlite3.Connection] = []

        def connect() -> sqlite3.Connection:
            made.append(db := sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None))
            db.executescript("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST;")
            return db

        try:
            await asyncio.to_thread(files.prepare, self.path)
            self._open = await aiosqlite.Connection(connect, iter_chunk_size=64), made[0], claim
        except BaseException:
            claim.release()
            raise

    async def close(self) -> None:
        if self._writer:
            await asyncio.wait([self._writer])
        if self._open:
            (connection, _, claim), self._open = self._open, None
            await connection.close()
            claim.release()

    async def _on_thread(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if self._open is None:
            raise Unavailable(sqlite3.ProgrammingError("the database is closed"))
        connection, db, _ = self._open
        # aiosqlite has no public way to run a function on its thread. A hop for each statement would cost
        # more than the rules do, and would let tasks interleave inside one transaction.
        result: T = await connection._execute(work, db)  # type: ignore[no-untyped-call]
        return result

    async def _write(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:_BATCH], self._waiting[_BATCH:]
                works = [work for work, _ in batch]
                try:
                    results = await self._on_thread(partial(_run_batch, batch=works))
                except Exception as error:
                    results = [(None, error)] * len(batch)
                for (_, future), (result, failure) in zip(batch, results, strict=True):
                    if not future.done():
                        future.set_exception(failure) if failure else future.set_result(result)
        finally:
            self._writer = None

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` whole or not at all. It returns only after the commit, and cancelling cannot split it."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, future))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())
        return await future

    async def flush(self) -> None:
        """Make all commits so far survive a power cut too: a checkpoint syncs the journal first."""
        try:
            await self._on_thread(lambda db: db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone())
        except sqlite3.Error as error:
            raise Unavailable(error) from error
