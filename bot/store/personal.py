"""Every row that is about one user: for their export, and for their deletion."""

from sqlite3 import Connection
from typing import Any

PERSONAL = (
    "heroes", "profiles", "set_aside", "seats", "rosters", "rewards", "replay_seats", "members", "scores",
    "raid_damage", "duels", "bans", "audit",
)  # fmt: skip
"""Tables with a `user_id`. All are exported."""
OUTLIVES_DELETION = ("bans",)
"""Or deleting one's data would lift a ban."""
_USER_COLUMNS = ("user_id", "rival_id", "admin_id")


def _rows_in(db: Connection, table: str, user_id: int) -> list[dict[str, Any]]:
    as_admin = " OR admin_id = :id" if table == "audit" else ""
    cursor = db.execute(f"SELECT * FROM {table} WHERE user_id = :id{as_admin}", {"id": user_id})
    names = [description[0] for description in cursor.description]
    return [
        {name: value for name, value in zip(names, row, strict=True) if name not in _USER_COLUMNS} for row in cursor
    ]


def rows_about(db: Connection, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """A user's rows by table, without anyone's id. Profiles and heroes are left to be read as records."""
    return {table: _rows_in(db, table, user_id) for table in PERSONAL if table not in ("heroes", "profiles")}


def forget(db: Connection, user_id: int) -> None:
    """Delete a user's rows, and the replays that nobody else fought in."""
    # An admin's act stays on record, without whom it concerned.
    db.execute("UPDATE audit SET user_id = NULL, detail = '' WHERE user_id = ?", (user_id,))
    db.execute("UPDATE audit SET admin_id = NULL WHERE admin_id = ?", (user_id,))
    db.execute("DELETE FROM duels WHERE rival_id = ?", (user_id,))
    db.execute(
        "DELETE FROM replays WHERE id IN (SELECT replay_id FROM replay_seats WHERE user_id = :id) AND NOT EXISTS "
        "(SELECT 1 FROM replay_seats WHERE replay_id = replays.id AND user_id != :id)",
        {"id": user_id},
    )
    for table in PERSONAL:
        if table not in OUTLIVES_DELETION:
            db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
