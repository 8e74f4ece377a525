"""Profiles, heroes and what is paid to them."""

from sqlite3 import Connection

from bot.store.database import Conflict


def standing(db: Connection, user_id: int) -> tuple[str | None, bool]:
    """The language that a user has chosen, and whether they are banned."""
    language, banned = db.execute(
        "SELECT (SELECT language FROM profiles WHERE user_id = :id), EXISTS (SELECT 1 FROM bans WHERE user_id = :id)",
        {"id": user_id},
    ).fetchone()
    return language, bool(banned)


def set_language(db: Connection, user_id: int, language: str | None) -> None:
    db.execute("UPDATE profiles SET language = ? WHERE user_id = ?", (language, user_id))


def read_profile(db: Connection, user_id: int) -> tuple[int, bytes] | None:
    # As bytes, because damaged text would raise while it is decoded.
    query = "SELECT revision, CAST(data AS BLOB) FROM profiles WHERE user_id = ?"
    row: tuple[int, bytes] | None = db.execute(query, (user_id,)).fetchone()
    return row


def write_profile(db: Connection, user_id: int, revision: int | None, data: str) -> None:
    if revision is None:
        db.execute("INSERT INTO profiles (user_id, data) VALUES (?, ?)", (user_id, data))
        return
    query = "UPDATE profiles SET data = ?, revision = revision + 1 WHERE user_id = ? AND revision = ?"
    if not db.execute(query, (data, user_id, revision)).rowcount:
        raise Conflict(f"profile {user_id}")


def read_heroes(db: Connection, user_id: int) -> list[tuple[int, int, bytes]]:
    """Slot, revision and data."""
    query = "SELECT slot, revision, CAST(data AS BLOB) FROM heroes WHERE user_id = ? ORDER BY slot"
    return db.execute(query, (user_id,)).fetchall()


def write_hero(db: Connection, user_id: int, slot: int, revision: int | None, gold: int, data: str) -> None:
    if revision is None:
        db.execute("INSERT INTO heroes (user_id, slot, gold, data) VALUES (?, ?, ?, ?)", (user_id, slot, gold, data))
        return
    query = (
        "UPDATE heroes SET gold = ?, data = ?, revision = revision + 1 WHERE user_id = ? AND slot = ? AND revision = ?"
    )
    if not db.execute(query, (gold, data, user_id, slot, revision)).rowcount:
        raise Conflict(f"hero {user_id}/{slot}")


def delete_hero(db: Connection, user_id: int, slot: int) -> None:
    db.execute("DELETE FROM heroes WHERE user_id = ? AND slot = ?", (user_id, slot))


def set_aside(db: Connection, user_id: int, now: float, what: str, original: bytes) -> None:
    db.execute(
        "INSERT INTO set_aside VALUES (?, ?, ?, ?)", (user_id, now, what, original.decode(errors="backslashreplace"))
    )


def claim(db: Connection, user_id: int, key: str, now: float) -> bool:
    """True the first time that a user claims this key, and never again."""
    return bool(db.execute("INSERT OR IGNORE INTO rewards VALUES (?, ?, ?)", (user_id, key, now)).rowcount)


def has_claimed(db: Connection, user_id: int, key: str) -> bool:
    return bool(db.execute("SELECT 1 FROM rewards WHERE user_id = ? AND key = ?", (user_id, key)).fetchone())
