"""What the bot remembers about itself, and counts of what the database holds."""

from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.queries import scalar

BACKUP_FAILURE = "backup_failure"


class Census(NamedTuple):
    """For `/admin status` and `wardrum doctor`."""

    activities: int
    players: int
    profiles: int
    set_aside: int
    """Records that could not be read."""
    backup_failure: str
    """Why the last scheduled backup failed, if it did."""


def read(db: Connection, key: str) -> str | None:
    """A value that was remembered."""
    value: str | None = scalar(db, "SELECT value FROM meta WHERE key = ?", key)
    return value


def write(db: Connection, key: str, value: str) -> None:
    """Remember a value."""
    db.execute("INSERT INTO meta VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value", (key, value))


def claim_turn(db: Connection, key: str, now: float, seconds: float) -> bool:
    """True for one caller in each span of this many seconds, whichever process it is in."""
    if abs(now - float(read(db, key) or 0)) < seconds:
        return False
    write(db, key, str(now))
    return True


def census(db: Connection) -> Census:
    """Count what is under way and what is stored."""
    row = db.execute(
        "SELECT count(DISTINCT activity_id), count(DISTINCT user_id), (SELECT count(*) FROM profiles), "
        "(SELECT count(*) FROM activities WHERE unreadable IS NOT NULL) "
        "+ (SELECT count(*) FROM replays WHERE unreadable IS NOT NULL) "
        "+ (SELECT count(*) FROM set_aside) + (SELECT count(*) FROM servers_set_aside) "
        "FROM (SELECT * FROM seats UNION ALL SELECT * FROM slow_seats) AS seated"
    ).fetchone()
    return Census._make([*row, read(db, BACKUP_FAILURE) or ""])
