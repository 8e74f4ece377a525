"""Deletes what has outlived its use."""

from sqlite3 import Connection

from bot.store.queries import DAY

RECAP_DAYS = 2
REPLAY_DAYS = 14
RECORD_DAYS = 90


def prune(db: Connection, now: float, duel_days: int) -> None:
    """Delete old recaps, replays and records, and the content that nothing uses any more."""
    old = now - RECORD_DAYS * DAY
    db.execute("DELETE FROM activities WHERE ended_at < ? AND unreadable IS NULL", (now - RECAP_DAYS * DAY,))
    db.execute("DELETE FROM replays WHERE at < ? AND unreadable IS NULL", (now - REPLAY_DAYS * DAY,))
    db.execute("DELETE FROM packs WHERE digest NOT IN (SELECT digest FROM activities UNION SELECT digest FROM replays)")
    db.execute("DELETE FROM rewards WHERE at < ?", (now - REPLAY_DAYS * DAY,))
    db.execute("DELETE FROM raids WHERE at < ?", (old,))
    db.execute("DELETE FROM scores WHERE (board GLOB 'daily:*' OR board GLOB 'raid:*') AND at < ?", (old,))
    db.execute("DELETE FROM duels WHERE at < ?", (now - duel_days * DAY,))
