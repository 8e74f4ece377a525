"""Deletes what has outlived its use, a few rows at a time, so that no press waits long behind it."""

from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.queries import DAY, changes

RECAP_DAYS = 2
REPLAY_DAYS = 14
RECORD_DAYS = 90
ABANDONED_DAYS = 90
TURNOUT_DAYS = 400
_ROWS_AT_A_TIME = 40


class Expiry(NamedTuple):
    """The rows of one table that are due. Each condition is one that an index answers."""

    table: str
    key: str
    condition: str
    before: float


def expiries(now: float, duel_days: int) -> list[Expiry]:
    """All that is due now, in the order in which to delete it."""
    old = now - RECORD_DAYS * DAY
    of_old_raids = "(guild_id, week) IN (SELECT guild_id, week FROM raids WHERE at < ?)"
    replaced = "stage = 'settled' AND replaced_at <= ?"
    return [
        Expiry("activities", "id", "ended_at < ? AND unreadable IS NULL", now - RECAP_DAYS * DAY),
        Expiry(
            "activities",
            "id",
            "pressed_on > 0 AND pressed_on < ? AND unreadable IS NULL",
            int(now // DAY) - ABANDONED_DAYS,
        ),
        Expiry("replays", "id", "at < ? AND unreadable IS NULL", now - REPLAY_DAYS * DAY),
        Expiry("rewards", "user_id, key", "at < ?", now - REPLAY_DAYS * DAY),
        Expiry("raid_damage", "guild_id, week, user_id", of_old_raids, old),
        Expiry("raids", "guild_id, week", "at < ?", old),
        Expiry("scores", "user_id, board, guild_id", "board LIKE '%:%' AND at < ?", old),
        Expiry("scores", "user_id, board, guild_id", f"board IN (SELECT board FROM holdings WHERE {replaced})", now),
        Expiry("holdings", "board", replaced, now),
        Expiry("turnout", "day, zone, process_id", "day < ?", int(now // DAY) - TURNOUT_DAYS),
        Expiry("duels", "user_id, rival_id, at", "at < ?", now - duel_days * DAY),
        Expiry("dailies", "day", "day < ?", int(now // DAY) - RECAP_DAYS),
        Expiry("spent_limits", "alias, name", "expires_at <= ?", now),
    ]


def delete_some(db: Connection, expiry: Expiry) -> bool:
    """Delete some of the rows that are due. Returns whether there were any."""
    due = f"SELECT {expiry.key} FROM {expiry.table} WHERE {expiry.condition} LIMIT {_ROWS_AT_A_TIME}"
    return changes(db, f"DELETE FROM {expiry.table} WHERE ({expiry.key}) IN ({due})", expiry.before)


def delete_unused_pack(db: Connection) -> bool:
    """Delete one pack that nothing uses any more. Returns whether there was one."""
    tables = ("activities", "dailies", "replays", "holdings", "keepsakes")
    unused = " AND ".join(f"NOT EXISTS (SELECT 1 FROM {table} WHERE digest = one.digest)" for table in tables)
    return changes(db, f"DELETE FROM packs WHERE digest = (SELECT digest FROM packs AS one WHERE {unused} LIMIT 1)")
