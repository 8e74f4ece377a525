"""The content that activities and replays began with, by digest."""

from bot.store.connection import Connection
from bot.store.queries import column, scalar


def exists(db: Connection, digest: str) -> bool:
    """Whether a pack is stored."""
    return bool(scalar(db, "SELECT 1 FROM packs WHERE digest = ?", digest))


def keep(db: Connection, digest: str, data: str) -> None:
    """Store a pack."""
    db.execute("INSERT INTO packs VALUES (?, ?) ON CONFLICT DO NOTHING", (digest, data))


def read(db: Connection, digest: str) -> bytes:
    """A pack's JSON, or nothing if it is missing."""
    return scalar(db, "SELECT CAST(data AS BLOB) FROM packs WHERE digest = ?", digest) or b""


def in_play_since(db: Connection, day: int) -> list[str]:
    """The digests of the packs that activities under way have been played on lately."""
    # The empty text keeps the planner off the index of digests, which would visit every row.
    return column(db, "SELECT DISTINCT digest || '' FROM activities WHERE pressed_on > 0 AND pressed_on >= ?", day)
