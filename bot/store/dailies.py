"""Each day's daily, as it was when it was first seen."""

from typing import NamedTuple

from bot.store.connection import Connection


class Daily(NamedTuple):
    """With the digest of its content, so that a reload does not change it."""

    day: int
    digest: str
    zone: str
    totem: str
    seed: int


def read(db: Connection, day: int) -> Daily | None:
    """A day's, if anyone has looked at it."""
    row = db.execute("SELECT day, digest, zone, totem, seed FROM dailies WHERE day = ?", (day,)).fetchone()
    return Daily(*row) if row else None


def add(db: Connection, daily: Daily) -> None:
    """Fix a day's."""
    db.execute("INSERT INTO dailies VALUES (?, ?, ?, ?, ?)", daily)
