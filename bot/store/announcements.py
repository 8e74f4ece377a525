"""What waits to be posted: news for a server's channel, and reminders that players have asked for."""

from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.queries import scalar


class Announcement(NamedTuple):
    """One piece of news."""

    kind: str
    user_id: int | None = None
    name: str = ""
    ref: str = ""
    amount: int = 0


class Reminder(NamedTuple):
    """A ping for the end of an errand."""

    user_id: int
    channel_id: int
    guild_id: int
    language: str


def add(db: Connection, guild_id: int, due_at: float, news: Announcement) -> None:
    """Keep news until it is due."""
    query = (
        "INSERT INTO announcements (guild_id, due_at, kind, user_id, name, ref, amount) VALUES (?, ?, ?, ?, ?, ?, ?)"
    )
    db.execute(query, (guild_id, due_at, *news))


def add_everywhere(db: Connection, due_at: float, kind: str, ref: str) -> None:
    """The same for each server that has a channel for news. Each of those is waiting for its week's results."""
    query = (
        "INSERT INTO announcements (guild_id, due_at, kind, name, ref, amount) "
        "SELECT guild_id, ?, ?, '', ?, 0 FROM announcements WHERE kind = 'week' GROUP BY guild_id"
    )
    db.execute(query, (due_at, kind, ref))


def next_due(db: Connection, now: float) -> int | None:
    """A server that has news due."""
    guild_id: int | None = scalar(db, "SELECT guild_id FROM announcements WHERE due_at <= ? LIMIT 1", now)
    return guild_id


def put_off(db: Connection, guild_id: int, until: float) -> None:
    """None of a server's news is due before then."""
    db.execute("UPDATE announcements SET due_at = ? WHERE guild_id = ? AND due_at < ?", (until, guild_id, until))


def take(db: Connection, guild_id: int, until: float) -> list[Announcement]:
    """Remove and return a server's news that is due by then, the oldest first."""
    due = "FROM announcements WHERE guild_id = ? AND due_at <= ?"
    rows = db.execute(f"SELECT kind, user_id, name, ref, amount {due} ORDER BY id", (guild_id, until)).fetchall()
    db.execute(f"DELETE {due}", (guild_id, until))
    return [Announcement(*row) for row in rows]


def forget_server(db: Connection, guild_id: int) -> None:
    """Drop all of a server's news."""
    db.execute("DELETE FROM announcements WHERE guild_id = ?", (guild_id,))


def set_reminder(db: Connection, reminder: Reminder, due_at: float) -> None:
    """In place of any that the user has."""
    drop_reminder(db, reminder.user_id)
    db.execute("INSERT INTO reminders VALUES (?, ?, ?, ?, ?)", (*reminder, due_at))


def drop_reminder(db: Connection, user_id: int) -> None:
    """Forget a user's reminder."""
    db.execute("DELETE FROM reminders WHERE user_id = ?", (user_id,))


def take_reminder(db: Connection, now: float) -> Reminder | None:
    """Remove and return one that is due. Those of banned users lapse unsent."""
    db.execute("DELETE FROM reminders WHERE due_at <= ? AND user_id IN (SELECT user_id FROM bans)", (now,))
    query = "SELECT user_id, channel_id, guild_id, language FROM reminders WHERE due_at <= ? ORDER BY due_at LIMIT 1"
    row = db.execute(query, (now,)).fetchone()
    if row is None:
        return None
    drop_reminder(db, row[0])
    return Reminder(*row)
