"""The limits that a user had used up when they deleted their data. They are kept under an alias, until they lapse."""

import hmac

from bot.store import meta
from bot.store.connection import Connection


def alias_key(db: Connection) -> str:
    """The secret that this database's aliases are made with."""
    return meta.read(db, "alias_key") or ""


def alias_with(key: str, user_id: int) -> int:
    """A negative number that can be made from a user's id and a key, and not read back from."""
    return -1 - int.from_bytes(hmac.digest(key.encode(), b"%d" % user_id, "sha256")[:7])


def alias_of(db: Connection, user_id: int) -> int:
    """A user's alias in this database."""
    return alias_with(alias_key(db), user_id)


def keep(db: Connection, alias: int, name: str, value: int, expires_at: float) -> None:
    """Remember how much of a limit is used."""
    db.execute("DELETE FROM spent_limits WHERE alias = ? AND name = ?", (alias, name))
    db.execute("INSERT INTO spent_limits VALUES (?, ?, ?, ?)", (alias, name, value, expires_at))


def read(db: Connection, alias: int, now: float) -> dict[str, int]:
    """What still counts, by name."""
    return dict(db.execute("SELECT name, value FROM spent_limits WHERE alias = ? AND expires_at > ?", (alias, now)))


def forget(db: Connection, alias: int) -> None:
    """The user has come back, and has a profile to hold these again."""
    db.execute("DELETE FROM spent_limits WHERE alias = ?", (alias,))
