"""The servers that the bot has been removed from, and the deletion of what it held for them."""

from bot.store.connection import Connection
from bot.store.queries import changes, column, scalar

_ROWS_AT_A_TIME = 40
_KEYS = {
    "raid_damage": "guild_id, week, user_id",
    "raids": "guild_id, week",
    "bands": "id",
    "hero_offers": "id",
    "announcements": "id",
    "reminders": "user_id",
    "servers_set_aside": "guild_id, at",
    "servers": "guild_id",
}
"""The tables that hold a server's own rows, each with its key. Members and their scores go user by user."""


def known_servers(db: Connection) -> list[int]:
    """Every server for which something is stored."""
    tables = ("servers", "members", "bands", "raids", "hero_offers", "departures")
    return column(db, " UNION ".join(f"SELECT guild_id FROM {table}" for table in tables))


def note_departure(db: Connection, guild_id: int, now: float) -> None:
    """The bot is not in a server. If that was known already, the earlier moment stands."""
    db.execute("INSERT INTO departures VALUES (?, ?) ON CONFLICT DO NOTHING", (guild_id, now))


def note_return(db: Connection, guild_id: int) -> None:
    """The bot is in a server again."""
    db.execute("DELETE FROM departures WHERE guild_id = ?", (guild_id,))


def departed(db: Connection) -> list[int]:
    """The servers that wait for their data to be deleted."""
    return column(db, "SELECT guild_id FROM departures")


def _forget_some_members(db: Connection, guild_id: int) -> bool:
    users = column(db, "SELECT user_id FROM members WHERE guild_id = ? LIMIT ?", guild_id, _ROWS_AT_A_TIME)
    for table in ("scores", "members"):
        db.executemany(f"DELETE FROM {table} WHERE user_id = ? AND guild_id = ?", [(user, guild_id) for user in users])
    return bool(users)


def forget_some(db: Connection, left_before: float) -> bool:
    """Delete a few rows of a server that was left before then. Returns whether there was such a server."""
    guild_id = scalar(db, "SELECT guild_id FROM departures WHERE at < ? LIMIT 1", left_before)
    if guild_id is None:
        return False
    if _forget_some_members(db, guild_id):
        return True
    for table, key in _KEYS.items():
        some = f"SELECT {key} FROM {table} WHERE guild_id = ? LIMIT {_ROWS_AT_A_TIME}"
        if changes(db, f"DELETE FROM {table} WHERE ({key}) IN ({some})", guild_id):
            return True
    note_return(db, guild_id)
    return True
