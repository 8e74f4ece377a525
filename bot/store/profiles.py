"""Profiles, heroes, and the receipts of what is paid to them."""

from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.queries import Conflict, as_text, changes, column, scalar


class Stored(NamedTuple):
    """A record's JSON, and the revision that it was read at."""

    revision: int
    data: bytes


class Standing(NamedTuple):
    """What every request needs to know about its user."""

    language: str | None = None
    is_banned: bool = False
    seen_at: float = 0


def standing(db: Connection, user_id: int) -> Standing:
    """The language that a user has chosen, whether they are banned, and about when they last played."""
    language, banned, seen_at = db.execute(
        "SELECT (SELECT language FROM profiles WHERE user_id = :id), EXISTS (SELECT 1 FROM bans WHERE user_id = :id), "
        "(SELECT seen_at FROM profiles WHERE user_id = :id)",
        {"id": user_id},
    ).fetchone()
    return Standing(language, bool(banned), seen_at or 0)


def set_seen(db: Connection, user_id: int, guild_id: int, now: float) -> None:
    """Note that a user is playing, and in a server where they have played before, that they are there."""
    db.execute("UPDATE profiles SET seen_at = ? WHERE user_id = ?", (now, user_id))
    db.execute("UPDATE members SET seen_at = ? WHERE user_id = ? AND guild_id = ?", (now, user_id, guild_id))


def set_language(db: Connection, user_id: int, language: str | None) -> None:
    """Store a user's choice. None follows Discord."""
    db.execute("UPDATE profiles SET language = ? WHERE user_id = ?", (language, user_id))


def is_listed(db: Connection, user_id: int) -> bool:
    """Whether a user appears in the rankings of all servers."""
    return bool(scalar(db, "SELECT listed FROM profiles WHERE user_id = ?", user_id) != 0)


def set_listed(db: Connection, user_id: int, listed: bool) -> None:
    """Store a user's choice."""
    db.execute("UPDATE profiles SET listed = ? WHERE user_id = ?", (listed, user_id))


def title_of(db: Connection, user_id: int) -> str:
    """The title that a user wears, if any."""
    return scalar(db, "SELECT title FROM profiles WHERE user_id = ?", user_id) or ""


def set_title(db: Connection, user_id: int, title: str) -> None:
    """Store a user's choice."""
    db.execute("UPDATE profiles SET title = ? WHERE user_id = ?", (title, user_id))


def read_profile(db: Connection, user_id: int) -> Stored | None:
    """A user's profile, if they have one."""
    row = db.execute("SELECT revision, CAST(data AS BLOB) FROM profiles WHERE user_id = ?", (user_id,)).fetchone()
    return Stored(*row) if row else None


def write_profile(db: Connection, user_id: int, revision: int | None, data: str) -> None:
    """Save a profile. `revision` is the one that was read, or None for a new profile."""
    if revision is None:
        db.execute("INSERT INTO profiles (user_id, data) VALUES (?, ?)", (user_id, data))
        return
    query = "UPDATE profiles SET data = ?, revision = revision + 1 WHERE user_id = ? AND revision = ?"
    if not changes(db, query, data, user_id, revision):
        raise Conflict(f"profile {user_id}")


def read_heroes(db: Connection, user_id: int) -> dict[int, Stored]:
    """A user's heroes, by slot."""
    query = "SELECT slot, revision, CAST(data AS BLOB) FROM heroes WHERE user_id = ? ORDER BY slot"
    return {slot: Stored(revision, data) for slot, revision, data in db.execute(query, (user_id,))}


def write_hero(db: Connection, user_id: int, slot: int, revision: int | None, gold: int, data: str) -> None:
    """Save a hero. `revision` is the one that was read, or None for a new hero."""
    if revision is None:
        db.execute("INSERT INTO heroes (user_id, slot, gold, data) VALUES (?, ?, ?, ?)", (user_id, slot, gold, data))
        return
    query = (
        "UPDATE heroes SET gold = ?, data = ?, revision = revision + 1 WHERE user_id = ? AND slot = ? AND revision = ?"
    )
    if not changes(db, query, gold, data, user_id, slot, revision):
        raise Conflict(f"hero {user_id}/{slot}")


def delete_hero(db: Connection, user_id: int, slot: int) -> None:
    """Empty a slot."""
    db.execute("DELETE FROM heroes WHERE user_id = ? AND slot = ?", (user_id, slot))


def set_aside(db: Connection, user_id: int, now: float, what: str, original: bytes) -> None:
    """Keep the original of a profile or hero that could not be read whole."""
    db.execute("INSERT INTO set_aside VALUES (?, ?, ?, ?)", (user_id, now, what, as_text(original)))


def claim(db: Connection, user_id: int, key: str, now: float) -> bool:
    """True the first time that a user claims this key, and never again."""
    return changes(db, "INSERT INTO rewards VALUES (?, ?, ?) ON CONFLICT DO NOTHING", user_id, key, now)


def unclaim(db: Connection, user_id: int, key: str) -> None:
    """Let a user claim this key once more."""
    db.execute("DELETE FROM rewards WHERE user_id = ? AND key = ?", (user_id, key))


def has_claimed(db: Connection, user_id: int, key: str) -> bool:
    """Whether a user has claimed this key."""
    return bool(scalar(db, "SELECT 1 FROM rewards WHERE user_id = ? AND key = ?", user_id, key))


def users_after(db: Connection, user_id: int, limit: int) -> list[int]:
    """Some of those who have a profile, in the order of their ids."""
    return column(db, "SELECT user_id FROM profiles WHERE user_id > ? ORDER BY user_id LIMIT ?", user_id, limit)
