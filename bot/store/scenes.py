"""What has happened in each battle under way. It is kept apart from its activity, so that a press only adds to it."""

from bot.store.connection import Connection
from bot.store.queries import column


def add(db: Connection, activity_id: int, number: int, data: bytes) -> None:
    """Store a battle's next scene."""
    # With this clause PostgreSQL reports two racing presses as a conflict, which is retried, and not as an error.
    db.execute(
        "INSERT INTO scenes VALUES (?, ?, CAST(? AS TEXT))"
        " ON CONFLICT (activity_id, number) DO UPDATE SET data = excluded.data",
        (activity_id, number, data),
    )


def read(db: Connection, activity_id: int) -> list[bytes]:
    """A battle's scenes, in order."""
    return column(db, "SELECT CAST(data AS BLOB) FROM scenes WHERE activity_id = ? ORDER BY number", activity_id)


def clear(db: Connection, activity_id: int) -> None:
    """Forget those of a battle that has become a replay."""
    db.execute("DELETE FROM scenes WHERE activity_id = ?", (activity_id,))
