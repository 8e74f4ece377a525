"""Servers' settings, and who plays in each."""

from bot.store import scores
from bot.store.connection import Connection
from bot.store.queries import as_text, changes, scalar


def read_settings(db: Connection, guild_id: int) -> bytes | None:
    """A server's settings, if it has changed any."""
    saved: bytes | None = scalar(db, "SELECT CAST(data AS BLOB) FROM servers WHERE guild_id = ?", guild_id)
    return saved


def write_settings(db: Connection, guild_id: int, data: str) -> None:
    """Save a server's settings."""
    query = "INSERT INTO servers VALUES (?, ?) ON CONFLICT (guild_id) DO UPDATE SET data = excluded.data"
    db.execute(query, (guild_id, data))


def set_aside(db: Connection, guild_id: int, now: float, original: bytes) -> None:
    """Keep the original of settings that could not be read whole."""
    db.execute("INSERT INTO servers_set_aside VALUES (?, ?, ?)", (guild_id, now, as_text(original)))


def see_member(db: Connection, user_id: int, guild_id: int, now: float) -> None:
    """Note that a user plays in a server. The first time, their scores follow them there."""
    if not changes(db, "UPDATE members SET seen_at = ? WHERE user_id = ? AND guild_id = ?", now, user_id, guild_id):
        db.execute("INSERT INTO members VALUES (?, ?, ?)", (user_id, guild_id, now))
        scores.copy_to_server(db, user_id, guild_id)


def count_active(db: Connection, guild_id: int, since: float) -> int:
    """How many have played in a server lately."""
    return int(scalar(db, "SELECT count(*) FROM members WHERE guild_id = ? AND seen_at >= ?", guild_id, since))
