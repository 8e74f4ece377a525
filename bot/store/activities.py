"""Activities, with their seats and deadlines."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.store.queries import Conflict, changes, column, scalar


class ActivityRow(NamedTuple):
    """An activity as it is stored."""

    id: int
    revision: int
    digest: str
    deadline: float | None
    allowance: float
    """The whole time that the open decision was given."""
    ended_at: float | None
    channel_id: int | None
    message_id: int | None
    data: bytes
    pressed_on: int
    """The day on which it was last saved, or 0 once it has ended."""
    unreadable: str | None = None


def create(db: Connection, digest: str) -> int:
    """Make an empty activity, and return its id."""
    return db.execute("INSERT INTO activities (digest, data) VALUES (?, '{}')", (digest,)).lastrowid or 0


def read(db: Connection, activity_id: int) -> ActivityRow | None:
    """An activity, unless it has been pruned."""
    row = db.execute(
        "SELECT id, revision, digest, deadline, allowance, ended_at, channel_id, message_id, CAST(data AS BLOB), "
        "pressed_on, unreadable FROM activities WHERE id = ?",
        (activity_id,),
    ).fetchone()
    return ActivityRow(*row) if row else None


def write(db: Connection, row: ActivityRow) -> None:
    """Save an activity. `row.revision` is the one that was read."""
    query = (
        "UPDATE activities SET revision = revision + 1, deadline = :deadline, allowance = :allowance, "
        "ended_at = :ended_at, channel_id = :channel_id, message_id = :message_id, data = CAST(:data AS TEXT) "
        "WHERE id = :id AND revision = :revision"
    )
    if not db.execute(query, row._asdict()).rowcount:
        raise Conflict(f"activity {row.id}")


def set_pressed_on(db: Connection, activity_id: int, day: int) -> None:
    """Apart from `write`, since it changes once a day and has an index to keep."""
    db.execute("UPDATE activities SET pressed_on = ? WHERE id = ?", (day, activity_id))


def place(db: Connection, activity_id: int, channel_id: int, message_id: int) -> None:
    """Note where an activity's board is."""
    query = "UPDATE activities SET channel_id = ?, message_id = ? WHERE id = ?"
    db.execute(query, (channel_id, message_id, activity_id))


def set_aside(db: Connection, activity_id: int, cause: str) -> bool:
    """Mark an activity as unreadable, stop its clock and free its players. False if it was already marked."""
    empty_seats(db, activity_id)
    query = "UPDATE activities SET unreadable = ?, deadline = NULL WHERE id = ? AND unreadable IS NULL"
    return changes(db, query, cause, activity_id)


def delete(db: Connection, activity_id: int) -> None:
    """Remove an activity, with its seats and roster."""
    db.execute("DELETE FROM activities WHERE id = ?", (activity_id,))


def seated_in(db: Connection, user_id: int) -> int | None:
    """The activity that a user is in."""
    activity_id: int | None = scalar(db, "SELECT activity_id FROM seats WHERE user_id = ?", user_id)
    return activity_id


def sit(db: Connection, user_id: int, activity_id: int) -> None:
    """Give a user their one seat."""
    db.execute("INSERT INTO seats VALUES (?, ?)", (user_id, activity_id))
    enrol(db, user_id, activity_id)


def stand(db: Connection, user_id: int) -> None:
    """Free a user."""
    db.execute("DELETE FROM seats WHERE user_id = ?", (user_id,))


def empty_seats(db: Connection, activity_id: int) -> None:
    """Free everyone in an activity."""
    db.execute("DELETE FROM seats WHERE activity_id = ?", (activity_id,))


def enrol(db: Connection, user_id: int, activity_id: int) -> None:
    """Note that an activity names a user, so that their export and deletion find it."""
    db.execute("INSERT OR IGNORE INTO rosters VALUES (?, ?)", (user_id, activity_id))


def strike_off(db: Connection, user_id: int, activity_id: int) -> None:
    """Note that an activity names a user no longer."""
    db.execute("DELETE FROM rosters WHERE user_id = ? AND activity_id = ?", (user_id, activity_id))


def naming(db: Connection, user_id: int) -> list[int]:
    """The activities that name a user."""
    return column(db, "SELECT activity_id FROM rosters WHERE user_id = ?", user_id)


def roster(db: Connection, activity_id: int) -> list[int]:
    """The users whom an activity names."""
    return column(db, "SELECT user_id FROM rosters WHERE activity_id = ?", activity_id)


def timed(db: Connection) -> list[int]:
    """The activities that have a deadline, the earliest first."""
    return column(db, "SELECT id FROM activities WHERE deadline IS NOT NULL ORDER BY deadline")
