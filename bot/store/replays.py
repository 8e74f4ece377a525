"""Finished battles, and who fought in them."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.queries import changes, column, insert


class ReplayRow(NamedTuple):
    """A battle as it is stored."""

    id: int
    digest: str
    at: float
    data: bytes


class ReplaySeat(NamedTuple):
    """One player of a battle."""

    user_id: int
    seat: int
    name: str


def add(db: Connection, digest: str, now: float, data: bytes, seats: Iterable[ReplaySeat]) -> int:
    """Store a battle, and return its id."""
    query = "INSERT INTO replays (digest, at, data) VALUES (?, ?, CAST(? AS TEXT))"
    replay_id = insert(db, query, digest, now, data)
    query = "INSERT INTO replay_seats (replay_id, user_id, seat, name) VALUES (?, ?, ?, ?)"
    db.executemany(query, [(replay_id, *seat) for seat in seats])
    return replay_id


def read(db: Connection, replay_id: int) -> ReplayRow | None:
    """A battle, unless it has been pruned."""
    row = db.execute("SELECT id, digest, at, CAST(data AS BLOB) FROM replays WHERE id = ?", (replay_id,)).fetchone()
    return ReplayRow(*row) if row else None


def seats_of(db: Connection, replay_id: int) -> list[ReplaySeat]:
    """A battle's players, without those who have deleted their data."""
    rows = db.execute("SELECT user_id, seat, name FROM replay_seats WHERE replay_id = ?", (replay_id,))
    return [ReplaySeat(*row) for row in rows]


def latest_of(db: Connection, user_id: int, limit: int) -> list[int]:
    """The ids of a user's battles, the newest first."""
    return column(
        db, "SELECT replay_id FROM replay_seats WHERE user_id = ? ORDER BY replay_id DESC LIMIT ?", user_id, limit
    )


def all_of(db: Connection, user_id: int) -> list[int]:
    """The same, for all that are kept."""
    return column(db, "SELECT replay_id FROM replay_seats WHERE user_id = ? ORDER BY replay_id DESC", user_id)


def fought_after(db: Connection, user_id: int, replay_id: int, limit: int) -> list[tuple[ReplayRow, ReplaySeat]]:
    """Some of a user's battles with their seat in each, the oldest first."""
    rows = db.execute(
        "SELECT id, digest, at, CAST(data AS BLOB), user_id, seat, name FROM replay_seats "
        "JOIN replays ON id = replay_id WHERE user_id = ? AND replay_id > ? ORDER BY replay_id LIMIT ?",
        (user_id, replay_id, limit),
    )
    return [(ReplayRow(*row[:4]), ReplaySeat(*row[4:])) for row in rows]


def set_aside(db: Connection, replay_id: int, cause: str) -> bool:
    """Mark a battle as unreadable. False if it was already marked."""
    return changes(db, "UPDATE replays SET unreadable = ? WHERE id = ? AND unreadable IS NULL", cause, replay_id)


def rename(db: Connection, user_id: int, old: str, new: str) -> None:
    """Change a hero's name in its battles."""
    db.execute("UPDATE replay_seats SET name = ? WHERE user_id = ? AND name = ?", (new, user_id, old))
