"""The record of who has deleted their data. It names nobody, and keeps a restore from bringing them back."""

from collections.abc import Collection
from typing import NamedTuple

from bot.store import limits, personal
from bot.store.connection import Connection
from bot.store.database import Erase
from bot.store.queries import scalar


class DeletionRow(NamedTuple):
    """Each carries its salt, since a backup that it is applied to may have another key."""

    alias: int
    at: float
    salt: str


def _add(db: Connection, rows: Collection[DeletionRow]) -> None:
    db.executemany("INSERT INTO deletions VALUES (?, ?, ?) ON CONFLICT DO NOTHING", rows)


def record(db: Connection, user_id: int, now: float) -> None:
    """Note that a user has deleted their data."""
    _add(db, [DeletionRow(limits.alias_of(db, user_id), now, limits.alias_key(db))])


def read_all(db: Connection) -> set[DeletionRow]:
    """Every deletion that this database knows of."""
    return {DeletionRow(*row) for row in db.execute("SELECT alias, at, salt FROM deletions")}


def known_to(db: Connection) -> set[DeletionRow] | None:
    """The same, or None for a database that nobody has played in, which cannot speak for the one before it."""
    known = read_all(db)
    return known if known or scalar(db, "SELECT 1 FROM profiles LIMIT 1") else None


def times_of(db: Connection, user_id: int) -> list[float]:
    """When one user has deleted their data."""
    return sorted(row.at for row in read_all(db) if row.alias == limits.alias_with(row.salt, user_id))


def apply_again(db: Connection, known: set[DeletionRow], erase: Erase) -> int:
    """Carry out those of `known` that a restored database has not seen. Returns how many of its users that removes."""
    missed = known - read_all(db)
    aliases = {row.alias for row in missed}
    salts = {row.salt for row in missed}
    users = [
        user_id
        for user_id in personal.all_users(db)
        if any(limits.alias_with(salt, user_id) in aliases for salt in salts)
    ]
    for user_id in users:
        erase(db, user_id)
    _add(db, missed)
    return len(users)
