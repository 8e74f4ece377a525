"""Time in which nobody could press counts against nobody, in a slow expedition too."""

from bot.game.calendar import HOUR
from bot.store import activities, meta
from bot.store.connection import Connection

GRACE_SECONDS = HOUR
"""The least that is left of a slow decision whose time ran out while nobody could answer it."""
_AWAKE_AT = "awake_at"
_MADE_UP_TO = "made_up_to"


def note_awake(db: Connection, now: float) -> None:
    """Remember that players could press now. The bot does so at least once an hour, and as it stops."""
    meta.write(db, _AWAKE_AT, str(now))


def last_awake(db: Connection, now: float) -> float:
    """When that was last so."""
    return float(meta.read(db, _AWAKE_AT) or now)


def make_up_for(db: Connection, since: float, now: float) -> None:
    """Put off every slow deadline by the length of an outage, but not by a part that another process has given back."""
    away = now - max(since, float(meta.read(db, _MADE_UP_TO) or 0))
    if away > 0:
        activities.put_off_slow(db, away, now, not_before=now + GRACE_SECONDS)
        meta.write(db, _MADE_UP_TO, str(now))
    note_awake(db, now)
