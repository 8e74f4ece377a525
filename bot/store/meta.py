"""What the bot remembers about itself, and counts of what the database holds."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.store.queries import scalar


class Census(NamedTuple):
    """For `/admin status` and `wardrum doctor`."""

    activities: int
    players: int
    profiles: int
    set_aside: int
    """Records that could not be read."""


def read(db: Connection, key: str) -> str | None:
    """A value that was remembered."""
    value: str | None = scalar(db, "SELECT value FROM meta WHERE key = ?", key)
    return value


def write(db: Connection, key: str, value: str) -> None:
    """Remember a value."""
    db.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value))


def census(db: Connection) -> Census:
    """Count what is under way and what is stored."""
    row = db.execute(
        "SELECT count(DISTINCT activity_id), count(*), (SELECT count(*) FROM profiles), "
        "(SELECT count(*) FROM activities WHERE unreadable IS NOT NULL) "
        "+ (SELECT count(*) FROM replays WHERE unreadable IS NOT NULL) "
        "+ (SELECT count(*) FROM set_aside) + (SELECT count(*) FROM servers_set_aside) FROM seats"
    ).fetchone()
    return Census(*row)
