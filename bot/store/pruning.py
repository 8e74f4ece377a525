"""Deletes what has outlived its use, a few rows at a time, so that no press waits long behind it."""

from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.queries import changes

_ROWS_AT_A_TIME = 40


class Cutoffs(NamedTuple):
    """What is older than these goes. The first five are moments, and the rest are days."""

    now: float
    recaps: float
    replays: float
    records: float
    duels: float
    abandoned: int
    dailies: int
    turnout: int


class Expiry(NamedTuple):
    """The rows of one table that are due. Each condition is one that an index answers."""

    table: str
    key: str
    condition: str
    before: float


def expiries(cutoffs: Cutoffs) -> list[Expiry]:
    """All that is due now, in the order in which to delete it."""
    of_old_raids = "(guild_id, week) IN (SELECT guild_id, week FROM raids WHERE at < ?)"
    replaced = "stage = 'settled' AND replaced_at <= ?"
    return [
        Expiry("activities", "id", "ended_at < ? AND unreadable IS NULL", cutoffs.recaps),
        Expiry("activities", "id", "pressed_on > 0 AND pressed_on < ? AND unreadable IS NULL", cutoffs.abandoned),
        Expiry("replays", "id", "at < ? AND unreadable IS NULL", cutoffs.replays),
        Expiry("rewards", "user_id, key", "at < ?", cutoffs.replays),
        Expiry("raid_damage", "guild_id, week, user_id", of_old_raids, cutoffs.records),
        Expiry("raids", "guild_id, week", "at < ?", cutoffs.records),
        Expiry("scores", "user_id, board, guild_id", "board LIKE '%:%' AND at < ?", cutoffs.records),
        Expiry(
            "scores", "user_id, board, guild_id", f"board IN (SELECT board FROM holdings WHERE {replaced})", cutoffs.now
        ),
        Expiry("holdings", "board", replaced, cutoffs.now),
        Expiry("turnout", "day, zone, process_id", "day < ?", cutoffs.turnout),
        Expiry("duels", "user_id, rival_id, at", "at < ?", cutoffs.duels),
        Expiry("dailies", "day", "day < ?", cutoffs.dailies),
        Expiry("spent_limits", "alias, name", "expires_at <= ?", cutoffs.now),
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
