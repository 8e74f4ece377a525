"""What operators need: settings of the bot's own, bans, the audit log, pruning, and all that is held on a user."""

from sqlite3 import Connection
from typing import Any

DAY = 86_400
RECAP_DAYS = 2
REPLAY_DAYS = 14
RECORD_DAYS = 90

PERSONAL = (
    *("heroes", "profiles", "set_aside", "seats", "rosters", "rewards", "replay_seats", "members", "scores"),
    *("raid_damage", "duels", "bans", "audit"),
)
"""Tables with a `user_id`. All are exported."""
OUTLIVES_DELETION = ("bans",)
"""Or deleting one's data would lift a ban."""


def read_meta(db: Connection, key: str) -> str | None:
    row = db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
    return row[0] if row else None


def write_meta(db: Connection, key: str, value: str) -> None:
    db.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value))


def ban(db: Connection, user_id: int, now: float, reason: str) -> None:
    db.execute("INSERT OR REPLACE INTO bans VALUES (?, ?, ?)", (user_id, now, reason))


def unban(db: Connection, user_id: int) -> bool:
    return bool(db.execute("DELETE FROM bans WHERE user_id = ?", (user_id,)).rowcount)


def record(db: Connection, now: float, admin_id: int, user_id: int | None, act: str, detail: str) -> None:
    db.execute("INSERT INTO audit VALUES (NULL, ?, ?, ?, ?, ?)", (now, admin_id, user_id, act, detail))


def latest_acts(db: Connection, limit: int) -> list[tuple[float, int | None, int | None, str, str]]:
    return db.execute(
        "SELECT at, admin_id, user_id, act, detail FROM audit ORDER BY id DESC LIMIT ?", (limit,)
    ).fetchall()


def count_profiles(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM profiles").fetchone()[0])


def rows_about(db: Connection, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """Every row that names a user, without the ids of anyone else."""
    found = {}
    for table in PERSONAL:
        as_admin = " OR admin_id = :id" if table == "audit" else ""
        cursor = db.execute(f"SELECT * FROM {table} WHERE user_id = :id{as_admin}", {"id": user_id})
        columns = [column[0] for column in cursor.description]
        found[table] = [
            {
                name: value
                for name, value in zip(columns, row, strict=True)
                if name not in ("user_id", "rival_id", "admin_id")
            }
            for row in cursor
        ]
    return found


def forget(db: Connection, user_id: int) -> None:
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


def prune(db: Connection, now: float, duel_days: int) -> None:
    old = now - RECORD_DAYS * DAY
    db.execute("DELETE FROM activities WHERE ended_at < ?", (now - RECAP_DAYS * DAY,))
    db.execute("DELETE FROM replays WHERE at < ?", (now - REPLAY_DAYS * DAY,))
    db.execute("DELETE FROM packs WHERE digest NOT IN (SELECT digest FROM activities UNION SELECT digest FROM replays)")
    db.execute("DELETE FROM rewards WHERE at < ?", (now - REPLAY_DAYS * DAY,))
    db.execute("DELETE FROM raids WHERE at < ?", (old,))
    db.execute("DELETE FROM scores WHERE (board GLOB 'daily:*' OR board GLOB 'raid:*') AND at < ?", (old,))
    db.execute("DELETE FROM duels WHERE at < ?", (now - duel_days * DAY,))
