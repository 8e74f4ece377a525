"""How many have played in each zone on each day. No row here names a player."""

from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.queries import column, scalar


class Turnout(NamedTuple):
    """One zone on one day. A win counts for the day on which its run set out."""

    day: int
    zone: str
    players: int = 0
    runs: int = 0
    wins: int = 0


def add(db: Connection, more: Turnout, process_id: int) -> None:
    """Add to a day's figures."""
    db.execute(
        "INSERT INTO turnout VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (day, zone, process_id) DO UPDATE SET "
        "players = turnout.players + excluded.players, runs = turnout.runs + excluded.runs, "
        "wins = turnout.wins + excluded.wins",
        (more.day, more.zone, process_id, more.players, more.runs, more.wins),
    )


def read_all(db: Connection) -> list[Turnout]:
    """The latest day first."""
    query = (
        "SELECT day, zone, sum(players), sum(runs), sum(wins) FROM turnout GROUP BY day, zone ORDER BY day DESC, zone"
    )
    return [Turnout(day, zone, *map(int, figures)) for day, zone, *figures in db.execute(query)]


def mark_counted(db: Connection, activity_id: int, day: int, zone: str, board: str | None) -> None:
    """Note that an expedition has been counted. `board` is that of its festival."""
    db.execute("INSERT INTO counted_runs VALUES (?, ?, ?, ?)", (activity_id, day, zone, board))


def day_counted(db: Connection, activity_id: int) -> int | None:
    """The day for which an expedition was counted, if it was."""
    day: int | None = scalar(db, "SELECT day FROM counted_runs WHERE activity_id = ?", activity_id)
    return day


def counted_naming(db: Connection, user_id: int, day: int, zone: str) -> list[int]:
    """The expeditions of one day and zone that name a user, who may only have been invited or hired."""
    runs = "rosters JOIN counted_runs USING (activity_id)"
    query = f"SELECT activity_id FROM {runs} WHERE user_id = ? AND day = ? AND zone = ?"
    return column(db, query, user_id, day, zone)
