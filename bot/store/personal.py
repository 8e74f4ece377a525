"""Every row that is about one user: for their export, and for their deletion."""

from typing import Any

from bot.store import replays
from bot.store.connection import Connection
from bot.store.queries import column

PERSONAL = (
    "heroes", "profiles", "set_aside", "seats", "rosters", "rewards", "replay_seats", "members", "scores",
    "raid_damage", "duels", "bans", "audit", "slow_seats", "hero_offers", "band_members", "band_passes",
    "announcements", "reminders", "raid_shares", "band_helpers",
)  # fmt: skip
"""Tables with a `user_id`. All are exported."""
OUTLIVES_DELETION = ("bans",)
"""Or deleting one's data would lift a ban."""
_BATTLES_AT_A_TIME = 40
_USER_COLUMNS = ("user_id", "rival_id", "admin_id")


def _rows_in(db: Connection, table: str, user_id: int) -> list[dict[str, Any]]:
    as_admin = " OR admin_id = :id" if table == "audit" else ""
    cursor = db.execute(f"SELECT * FROM {table} WHERE user_id = :id{as_admin}", {"id": user_id})
    names = [description[0] for description in cursor.description]
    return [
        {name: value for name, value in zip(names, row, strict=True) if name not in _USER_COLUMNS} for row in cursor
    ]


def rows_about(db: Connection, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """A user's rows by table, without anyone's id. Records, and the tables that can be long, are read apart."""
    apart = ("heroes", "profiles", "replay_seats", "rewards")
    return {table: _rows_in(db, table, user_id) for table in PERSONAL if table not in apart}


def all_users(db: Connection) -> list[int]:
    """Everyone on whom something is held that a deletion would remove."""
    tables = [table for table in PERSONAL if table not in OUTLIVES_DELETION]
    return column(db, " UNION ".join(f"SELECT user_id FROM {table} WHERE user_id > 0" for table in tables))


def rewards_after(db: Connection, user_id: int, key: str, limit: int) -> list[dict[str, Any]]:
    """Some of a user's receipts, in the order of their keys."""
    query = "SELECT key, at FROM rewards WHERE user_id = ? AND key > ? ORDER BY key LIMIT ?"
    return [{"key": key, "at": at} for key, at in db.execute(query, (user_id, key, limit))]


def forget_some_battles(db: Connection, user_id: int) -> bool:
    """Take a user out of some replays, and delete those that nobody else fought in. False once there are none."""
    some = replays.latest_of(db, user_id, _BATTLES_AT_A_TIME)
    for replay_id in some:
        db.execute("DELETE FROM replay_seats WHERE user_id = ? AND replay_id = ?", (user_id, replay_id))
        if not replays.seats_of(db, replay_id):
            db.execute("DELETE FROM replays WHERE id = ?", (replay_id,))
    return bool(some)


def forget(db: Connection, user_id: int) -> None:
    """Delete a user's rows, and the replays that nobody else fought in."""
    # An admin's act stays on record, without whom it concerned.
    db.execute("UPDATE audit SET user_id = NULL, detail = '' WHERE user_id = ?", (user_id,))
    db.execute("UPDATE audit SET admin_id = NULL WHERE admin_id = ?", (user_id,))
    while forget_some_battles(db, user_id):
        pass
    for table in PERSONAL:
        if table not in OUTLIVES_DELETION:
            db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
