"""Bans, and the log of what admins have done."""

from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.queries import changes, scalar


class AdminAct(NamedTuple):
    """One line of the log. An id is missing once its user has deleted their data."""

    at: float
    admin_id: int | None
    user_id: int | None
    act: str
    detail: str


def ban(db: Connection, user_id: int, now: float, reason: str) -> None:
    """Ban a user."""
    unban(db, user_id)
    db.execute("INSERT INTO bans VALUES (?, ?, ?)", (user_id, now, reason))


def unban(db: Connection, user_id: int) -> bool:
    """Lift a ban. False if there was none."""
    return changes(db, "DELETE FROM bans WHERE user_id = ?", user_id)


def add_act(db: Connection, act: AdminAct) -> None:
    """Add to the log."""
    db.execute("INSERT INTO audit (at, admin_id, user_id, act, detail) VALUES (?, ?, ?, ?, ?)", act)


def count_acts(db: Connection) -> int:
    """The length of the log."""
    return int(scalar(db, "SELECT count(*) FROM audit"))


def latest_acts(db: Connection, skip: int, limit: int) -> list[AdminAct]:
    """A part of the log, the newest first."""
    query = "SELECT at, admin_id, user_id, act, detail FROM audit ORDER BY id DESC LIMIT ? OFFSET ?"
    return [AdminAct(*row) for row in db.execute(query, (limit, skip))]
