"""What the modules of SQL share.

JSON is read as bytes, with `CAST(data AS BLOB)`, because damaged text would raise while it is decoded.
"""

import sqlite3
from typing import Any

from bot.store.connection import Connection


class Conflict(Exception):
    """A record changed between reading and writing it."""


def scalar(db: Connection, query: str, *values: object) -> Any:
    """The first column of the first row, or None if there is no row."""
    row = db.execute(query, values).fetchone()
    return row[0] if row else None


def column(db: Connection, query: str, *values: object) -> list[Any]:
    """The first column of every row."""
    return [row[0] for row in db.execute(query, values)]


def changes(db: Connection, query: str, *values: object) -> bool:
    """Run a statement, and return whether it changed any row."""
    return db.execute(query, values).rowcount > 0


def insert(db: Connection, query: str, *values: object) -> int:
    """Add a row to a table that numbers its own, and return its id."""
    # SQLite has RETURNING only from 3.35.
    if isinstance(db, sqlite3.Connection):
        return db.execute(query, values).lastrowid or 0
    return int(scalar(db, f"{query} RETURNING id", *values))


def as_text(original: bytes) -> str:
    """Damaged bytes as text that loses none of them."""
    return original.decode(errors="backslashreplace").replace("\0", r"\x00")
