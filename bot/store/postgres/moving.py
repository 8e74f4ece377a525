"""Copies a SQLite database into PostgreSQL. It is one transaction, so one that is interrupted leaves nothing behind."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from psycopg import sql

from bot.store import files
from bot.store.database import StoreError
from bot.store.postgres import locks, schema
from bot.store.postgres.address import Address, Link
from bot.store.postgres.dialect import Translated
from bot.store.postgres.fitness import connect_checked
from bot.store.queries import as_text, column, scalar
from bot.store.sqlite_copies import passing_copy

Row = tuple[Any, ...]
_ROWS_AT_A_TIME = 2_000


@contextmanager
def upgraded_copy(source: Path) -> Iterator[sqlite3.Connection]:
    """A copy in today's format, so that the source stays as it is. No bot can start on the source meanwhile."""
    if not files.inspect(source):
        raise StoreError(f"There is no database at {source} to copy. Check WARDRUM_DATA.")
    with passing_copy(source, source) as copy, closing(sqlite3.connect(copy, isolation_level=None)) as db:
        files.migrate(db, files.inspect(copy))
        # Damaged text is carried over too, in a form that PostgreSQL takes.
        db.text_factory = as_text
        yield db


def count_rows(db: sqlite3.Connection) -> dict[str, int]:
    """By table, each after those that it refers to."""
    tables = files.tables_of_format(files.format_version())
    return {table: scalar(db, f"SELECT count(*) FROM {table}") for table in tables}


def _rows_of(db: sqlite3.Connection, table: str) -> Iterator[Row]:
    for row in db.execute(f"SELECT * FROM {table}"):
        yield tuple(as_text(value) if isinstance(value, bytes) else value for value in row)


def _reported(rows: Iterable[Row], on_progress: Callable[[int], None]) -> Iterator[Row]:
    count = 0
    for count, row in enumerate(rows, 1):
        yield row
        if not count % _ROWS_AT_A_TIME:
            on_progress(_ROWS_AT_A_TIME)
    on_progress(count % _ROWS_AT_A_TIME)


def _fingerprint(rows: Iterable[Row]) -> int:
    """The same for the same rows, in any order."""
    return sum(int.from_bytes(hashlib.sha256(repr(row).encode()).digest()) for row in rows)


def _copy_table(db: sqlite3.Connection, link: Link, table: str, on_progress: Callable[[int], None]) -> None:
    name = sql.Identifier(table)
    link.execute(sql.SQL("DELETE FROM {}").format(name))
    with link.cursor().copy(sql.SQL("COPY {} FROM STDIN").format(name)) as copy:
        for row in _reported(_rows_of(db, table), on_progress):
            copy.write_row(row)
    with link.cursor("check", binary=True) as copied:
        copied.itersize = _ROWS_AT_A_TIME
        copied.execute(sql.SQL("SELECT * FROM {}").format(name))
        if _fingerprint(_reported(copied, on_progress)) != _fingerprint(_rows_of(db, table)):
            raise StoreError(f"The table {table} differs after copying, so nothing was kept.")


def _carry_on_numbering(db: sqlite3.Connection, link: Link) -> None:
    """Old buttons hold ids, so one that has been pruned must not be given out again."""
    target = Translated(link)
    numbered = "SELECT table_name::text FROM information_schema.columns WHERE is_identity = 'YES' AND table_schema = "
    for table in column(target, numbered + "current_schema()"):
        highest = scalar(db, "SELECT seq FROM sqlite_sequence WHERE name = ?", table)
        if highest := highest or scalar(db, f"SELECT max(id) FROM {table}"):
            target.execute("SELECT setval(pg_get_serial_sequence(?, 'id'), ?)", (table, highest))


def _check_is_empty(link: Link) -> None:
    """Tables that a first start has made, and that nobody has played in, count as empty."""
    in_use = "SELECT EXISTS (SELECT 1 FROM profiles) OR EXISTS (SELECT 1 FROM servers) OR EXISTS (SELECT 1 FROM bans)"
    if schema.inspect(link) and scalar(Translated(link), in_use):
        raise StoreError(
            f"The database {link.info.dbname} already holds a game. Nothing was changed. Name an empty one."
        )


def copy_into(db: sqlite3.Connection, address: Address, on_progress: Callable[[int], None]) -> None:
    """Copy every table, and read each back to compare it. Progress counts each row twice."""
    with address.explained("copy to"), connect_checked(address) as link:
        locks.claim_whole_database(link)
        _check_is_empty(link)
        with link.transaction():
            schema.drop_tables(link)
            schema.migrate(link, 0)
            for table in count_rows(db):
                _copy_table(db, link, table, on_progress)
            _carry_on_numbering(db, link)
            link.execute("ANALYZE")
