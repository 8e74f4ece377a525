"""Activities, their seats and deadlines, the content that they keep, and replays."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from bot.store.database import Conflict


class Row(NamedTuple):
    id: int
    revision: int
    digest: str
    deadline: float | None
    allowance: float
    ended_at: float | None
    channel_id: int | None
    message_id: int | None
    data: bytes


def keep_pack(db: Connection, digest: str, data: str) -> None:
    db.execute("INSERT OR IGNORE INTO packs VALUES (?, ?)", (digest, data))


def has_pack(db: Connection, digest: str) -> bool:
    return bool(db.execute("SELECT 1 FROM packs WHERE digest = ?", (digest,)).fetchone())


def read_pack(db: Connection, digest: str) -> bytes:
    row = db.execute("SELECT CAST(data AS BLOB) FROM packs WHERE digest = ?", (digest,)).fetchone()
    return row[0] if row else b""


def create(db: Connection, digest: str) -> int:
    return db.execute("INSERT INTO activities (digest, data) VALUES (?, '{}')", (digest,)).lastrowid or 0


def read(db: Connection, activity_id: int) -> Row | None:
    row = db.execute(
        "SELECT id, revision, digest, deadline, allowance, ended_at, channel_id, message_id, CAST(data AS BLOB) "
        "FROM activities WHERE id = ?",
        (activity_id,),
    ).fetchone()
    return Row(*row) if row else None


def write(db: Connection, row: Row) -> None:
    """`row.revision` is the one that was read."""
    if not db.execute(
        "UPDATE activities SET revision = revision + 1, deadline = ?, allowance = ?, ended_at = ?, channel_id = ?, "
        "message_id = ?, data = CAST(? AS TEXT) WHERE id = ? AND revision = ?",
        (*row[3:], row.id, row.revision),
    ).rowcount:
        raise Conflict(f"activity {row.id}")


def place(db: Connection, activity_id: int, channel_id: int, message_id: int) -> None:
    db.execute(
        "UPDATE activities SET channel_id = ?, message_id = ? WHERE id = ?", (channel_id, message_id, activity_id)
    )


def delete(db: Connection, activity_id: int) -> None:
    db.execute("DELETE FROM activities WHERE id = ?", (activity_id,))


def seat_of(db: Connection, user_id: int) -> int | None:
    row = db.execute("SELECT activity_id FROM seats WHERE user_id = ?", (user_id,)).fetchone()
    return row[0] if row else None


def sit(db: Connection, user_id: int, activity_id: int) -> None:
    db.execute("INSERT INTO seats VALUES (?, ?)", (user_id, activity_id))
    enrol(db, user_id, activity_id)


def enrol(db: Connection, user_id: int, activity_id: int) -> None:
    db.execute("INSERT OR IGNORE INTO rosters VALUES (?, ?)", (user_id, activity_id))


def stand(db: Connection, user_id: int) -> None:
    db.execute("DELETE FROM seats WHERE user_id = ?", (user_id,))


def empty_seats(db: Connection, activity_id: int) -> None:
    db.execute("DELETE FROM seats WHERE activity_id = ?", (activity_id,))


def naming(db: Connection, user_id: int) -> list[int]:
    return [row[0] for row in db.execute("SELECT activity_id FROM rosters WHERE user_id = ?", (user_id,))]


def restart_clocks(db: Connection, now: float) -> list[tuple[int, float]]:
    """Give every open decision its whole time again, and return each activity's new deadline."""
    db.execute("UPDATE activities SET deadline = ? + allowance WHERE deadline IS NOT NULL", (now,))
    return db.execute("SELECT id, deadline FROM activities WHERE deadline IS NOT NULL").fetchall()


def count_live(db: Connection) -> tuple[int, int]:
    """Activities under way, and the players in them."""
    row: tuple[int, int] = db.execute("SELECT count(DISTINCT activity_id), count(*) FROM seats").fetchone()
    return row


def add_replay(db: Connection, digest: str, now: float, data: str, seats: Iterable[tuple[int, int, str]]) -> int:
    """`seats` are user id, seat and name."""
    replay = db.execute("INSERT INTO replays (digest, at, data) VALUES (?, ?, ?)", (digest, now, data)).lastrowid or 0
    db.executemany("INSERT INTO replay_seats VALUES (?, ?, ?, ?)", [(user, replay, *rest) for user, *rest in seats])
    return replay


def read_replay(db: Connection, replay_id: int) -> tuple[str, float, str] | None:
    """Digest, time and data."""
    query = "SELECT digest, at, data FROM replays WHERE id = ?"
    row: tuple[str, float, str] | None = db.execute(query, (replay_id,)).fetchone()
    return row


def replay_seats(db: Connection, replay_id: int) -> list[tuple[int, int, str]]:
    return db.execute("SELECT user_id, seat, name FROM replay_seats WHERE replay_id = ?", (replay_id,)).fetchall()


def replays_of(db: Connection, user_id: int, limit: int) -> list[int]:
    query = "SELECT replay_id FROM replay_seats WHERE user_id = ? ORDER BY replay_id DESC LIMIT ?"
    return [row[0] for row in db.execute(query, (user_id, limit))]
