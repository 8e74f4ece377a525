"""Activities, with their seats and deadlines."""

from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.queries import Conflict, changes, column, insert, scalar

_SEAT_TABLES = ("seats", "slow_seats")
_WOKEN_AT_A_TIME = 20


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
    wake_at: float | None = None
    """When a slow expedition next needs the bot."""
    timed_by: int | None = None
    """While it has a live deadline, the process that saved it last."""


def create(db: Connection, digest: str) -> int:
    """Make an empty activity, and return its id."""
    return insert(db, "INSERT INTO activities (digest, data) VALUES (?, '{}')", digest)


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
        "wake_at = :wake_at, timed_by = :timed_by, "
        "ended_at = :ended_at, channel_id = :channel_id, message_id = :message_id, data = CAST(:data AS TEXT) "
        "WHERE id = :id AND revision = :revision"
    )
    if not db.execute(query, row._asdict()).rowcount:
        raise Conflict(f"activity {row.id}")


def set_pressed_on(db: Connection, activity_id: int, day: int) -> None:
    """Apart from `write`, since it changes once a day and has an index to keep."""
    db.execute("UPDATE activities SET pressed_on = ? WHERE id = ?", (day, activity_id))


def set_listed(db: Connection, activity_id: int, guild_id: int | None) -> None:
    """Put a lobby on its server's list, or with None take it off."""
    db.execute("UPDATE activities SET listed_in = ? WHERE id = ?", (guild_id, activity_id))


def listed(db: Connection, guild_id: int) -> list[int]:
    """A server's open lobbies, the newest first."""
    return column(db, "SELECT id FROM activities WHERE listed_in = ? ORDER BY id DESC", guild_id)


def place(db: Connection, activity_id: int, channel_id: int, message_id: int) -> None:
    """Note where an activity's board is."""
    query = "UPDATE activities SET channel_id = ?, message_id = ? WHERE id = ?"
    db.execute(query, (channel_id, message_id, activity_id))


def set_aside(db: Connection, activity_id: int, cause: str) -> bool:
    """Mark an activity as unreadable, stop its clock and free its players. False if it was already marked."""
    empty_seats(db, activity_id)
    query = """
        UPDATE activities SET unreadable = ?, deadline = NULL, timed_by = NULL, wake_at = NULL, listed_in = NULL
        WHERE id = ? AND unreadable IS NULL
    """
    return changes(db, query, cause, activity_id)


def take_back(db: Connection, activity_id: int) -> None:
    """Remove that mark."""
    db.execute("UPDATE activities SET unreadable = NULL WHERE id = ?", (activity_id,))


def replace_data(db: Connection, activity_id: int, digest: str, data: bytes) -> None:
    """Store an activity in another form. Its revision stays, since nothing has happened in it."""
    db.execute("UPDATE activities SET digest = ?, data = CAST(? AS TEXT) WHERE id = ?", (digest, data, activity_id))


def delete(db: Connection, activity_id: int) -> None:
    """Remove an activity, with its seats and roster."""
    db.execute("DELETE FROM activities WHERE id = ?", (activity_id,))


def seated_in(db: Connection, user_id: int) -> int | None:
    """The live activity that a user is in."""
    activity_id: int | None = scalar(db, "SELECT activity_id FROM seats WHERE user_id = ?", user_id)
    return activity_id


def slow_seats_of(db: Connection, user_id: int) -> list[int]:
    """The slow expeditions that a user is in, the oldest first."""
    return column(db, "SELECT activity_id FROM slow_seats WHERE user_id = ? ORDER BY activity_id", user_id)


def seats_of(db: Connection, user_id: int) -> list[int]:
    """All the activities that a user is in, the live one first."""
    live = seated_in(db, user_id)
    return ([live] if live else []) + slow_seats_of(db, user_id)


def sit(db: Connection, user_id: int, activity_id: int, is_slow: bool = False) -> None:
    """Give a user their one live seat, or one in a slow expedition."""
    table = "slow_seats" if is_slow else "seats"
    db.execute(f"INSERT INTO {table} VALUES (?, ?)", (user_id, activity_id))
    enrol(db, user_id, activity_id)


def stand(db: Connection, user_id: int, activity_id: int) -> None:
    """Free a user from one activity."""
    for table in _SEAT_TABLES:
        db.execute(f"DELETE FROM {table} WHERE user_id = ? AND activity_id = ?", (user_id, activity_id))


def empty_seats(db: Connection, activity_id: int) -> None:
    """Free everyone in an activity."""
    for table in _SEAT_TABLES:
        db.execute(f"DELETE FROM {table} WHERE activity_id = ?", (activity_id,))


def enrol(db: Connection, user_id: int, activity_id: int) -> None:
    """Note that an activity names a user, so that their export and deletion find it."""
    db.execute("INSERT INTO rosters VALUES (?, ?) ON CONFLICT DO NOTHING", (user_id, activity_id))


def strike_off(db: Connection, user_id: int, activity_id: int) -> None:
    """Note that an activity names a user no longer."""
    db.execute("DELETE FROM rosters WHERE user_id = ? AND activity_id = ?", (user_id, activity_id))


def naming(db: Connection, user_id: int) -> list[int]:
    """The activities that name a user."""
    return column(db, "SELECT activity_id FROM rosters WHERE user_id = ? ORDER BY activity_id", user_id)


def roster(db: Connection, activity_id: int) -> list[int]:
    """The users whom an activity names."""
    return column(db, "SELECT user_id FROM rosters WHERE activity_id = ?", activity_id)


def timed(db: Connection) -> list[int]:
    """The live activities that have a deadline, the earliest first."""
    return column(db, "SELECT id FROM activities WHERE timed_by IS NOT NULL ORDER BY deadline")


def count_under_way(db: Connection) -> list[int]:
    """The live activities, and the slow expeditions."""
    return [scalar(db, f"SELECT count(DISTINCT activity_id) FROM {table}") for table in _SEAT_TABLES]


def due_to_wake(db: Connection, now: float) -> list[int]:
    """Some of the slow expeditions whose deadline or ping is due."""
    return column(db, "SELECT id FROM activities WHERE wake_at <= ? ORDER BY wake_at LIMIT ?", now, _WOKEN_AT_A_TIME)


def put_off_slow(db: Connection, seconds: float, now: float, not_before: float) -> None:
    """Move every slow expedition's deadline later. One that has passed by `now` moves at least to `not_before`."""
    query = "UPDATE activities SET deadline = deadline + ?, wake_at = wake_at + ? WHERE wake_at IS NOT NULL"
    db.execute(query, (seconds, seconds))
    query = "UPDATE activities SET deadline = :then, wake_at = :then WHERE wake_at IS NOT NULL AND deadline <= :late"
    db.execute(query, {"then": not_before, "late": min(now + seconds, not_before)})
