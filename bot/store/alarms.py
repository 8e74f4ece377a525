"""When the next thing falls due that no timer is waiting for."""

from bot.store.connection import Connection
from bot.store.queries import scalar


def earliest(db: Connection) -> float | None:
    """Of slow expeditions, reminders and announcements."""
    moments = [
        scalar(db, "SELECT min(wake_at) FROM activities WHERE wake_at IS NOT NULL"),
        scalar(db, "SELECT min(due_at) FROM reminders"),
        scalar(db, "SELECT min(due_at) FROM announcements"),
    ]
    return min(filter(None, moments), default=None)
