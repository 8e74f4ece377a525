"""What a transaction runs its SQL on. Queries are written once, with `?` or `:name` for their values."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol


class Cursor(Protocol):
    """A statement's result."""

    @property
    def rowcount(self) -> int:
        """How many rows it changed."""

    @property
    def description(self) -> Any:
        """Its columns, each beginning with its name."""

    def fetchone(self) -> Any:
        """The next row, or None."""

    def fetchall(self) -> list[Any]:
        """The rows that are left."""

    def __iter__(self) -> Iterator[Any]: ...


class Connection(Protocol):
    """SQLite's own connection is one, and `postgres.dialect` makes PostgreSQL's into one."""

    @property
    def in_transaction(self) -> bool:
        """False once the database has ended the transaction by itself, as in an outage."""

    def execute(self, query: str, values: Any = ..., /) -> Cursor:
        """Run one statement."""

    def executemany(self, query: str, rows: Iterable[Any], /) -> object:
        """Run one statement for each row of values."""


@contextmanager
def savepoint(db: Connection) -> Iterator[None]:
    """Undo the block's changes if it raises."""
    db.execute("SAVEPOINT work")
    try:
        yield
    except Exception:
        if db.in_transaction:
            db.execute("ROLLBACK TO work")
            db.execute("RELEASE work")
        raise
    db.execute("RELEASE work")


@contextmanager
def rolled_back(db: Connection) -> Iterator[None]:
    """Undo the block's changes, whatever it does."""
    with savepoint(db):
        yield
        db.execute("ROLLBACK TO work")
