"""The rankings. A score is kept once for each of its user's servers, and once for all servers."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.queries import column, scalar

EVERYWHERE = 0
"""In place of a server's id."""
RANKS_COUNTED = 100


class Ranked(NamedTuple):
    """One line of a ranking."""

    user_id: int
    name: str
    score: int
    title: str = ""


class Place(NamedTuple):
    """Where one user stands."""

    rank: int
    score: int


def set_score(
    db: Connection, board: str, entry: Ranked, now: float, *, only_in: int | None = None, keep_best: bool = True
) -> None:
    """Put a score on a board. With `keep_best`, a lower score leaves the old one standing."""
    guilds = [only_in] if only_in else column(db, "SELECT guild_id FROM members WHERE user_id = ?", entry.user_id)
    db.executemany(
        "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (user_id, board, guild_id) DO UPDATE "
        "SET score = excluded.score, name = excluded.name, at = excluded.at "
        "WHERE excluded.score > scores.score OR ? = 0",
        [(entry.user_id, board, guild, entry.score, entry.name, now, keep_best) for guild in (EVERYWHERE, *guilds)],
    )


def score_of(db: Connection, user_id: int, board: str, guild_id: int) -> int:
    """A user's score on one board, or 0."""
    query = "SELECT score FROM scores WHERE user_id = ? AND board = ? AND guild_id = ?"
    return scalar(db, query, user_id, board, guild_id) or 0


def remove(db: Connection, user_id: int, board: str) -> None:
    """Take a user off a board, in every server."""
    db.execute("DELETE FROM scores WHERE user_id = ? AND board = ?", (user_id, board))


def copy_to_server(db: Connection, user_id: int, guild_id: int) -> None:
    """Rank a user in one more server. Raid damage stays where it was dealt."""
    db.execute(
        "INSERT INTO scores SELECT user_id, board, ?, score, name, at FROM scores "
        "WHERE user_id = ? AND guild_id = ? AND board NOT LIKE 'raid:%' ON CONFLICT DO NOTHING",
        (guild_id, user_id, EVERYWHERE),
    )


def rename(db: Connection, user_id: int, old: str, new: str) -> None:
    """Change a hero's name on every board."""
    db.execute("UPDATE scores SET name = ? WHERE user_id = ? AND name = ?", (new, user_id, old))


_SHOWN = (
    "board = :board AND guild_id = :guild AND user_id NOT IN (SELECT user_id FROM bans) "
    "AND (:guild != 0 OR coalesce((SELECT listed FROM profiles WHERE profiles.user_id = scores.user_id), 1) = 1)"
)
"""The banned are on no board, and those who have asked for that are not on the board of all servers."""


def top(db: Connection, board: str, guild_id: int, limit: int) -> list[Ranked]:
    """The best of a board. Of equal scores, the earlier is first."""
    title = "coalesce((SELECT title FROM profiles WHERE profiles.user_id = scores.user_id), '')"
    query = (
        f"SELECT user_id, name, score, {title} FROM scores WHERE {_SHOWN} ORDER BY score DESC, at, user_id LIMIT :limit"
    )
    return [Ranked(*row) for row in db.execute(query, {"board": board, "guild": guild_id, "limit": limit})]


def best_of_all(db: Connection, board: str) -> list[Ranked]:
    """The best of all servers, with those who have asked not to be shown there."""
    query = (
        "SELECT user_id, name, score FROM scores WHERE board = ? AND guild_id = ? "
        "AND user_id NOT IN (SELECT user_id FROM bans) ORDER BY score DESC, at, user_id LIMIT ?"
    )
    return [Ranked(*row) for row in db.execute(query, (board, EVERYWHERE, RANKS_COUNTED))]


def shared_place(entry: Ranked, rows: Sequence[Ranked]) -> int:
    """A place on a board where equal scores share one, as those of a party do."""
    return 1 + sum(other.score > entry.score for other in rows)


def place_of(db: Connection, user_id: int, board: str, guild_id: int) -> Place | None:
    """A user's place in the order of `top`. Counting stops at RANKS_COUNTED, so it costs the same however many play."""
    query = f"SELECT score FROM scores WHERE user_id = :user AND {_SHOWN}"
    row = db.execute(query, {"user": user_id, "board": board, "guild": guild_id}).fetchone()
    if row is None:
        return None
    first = [entry.user_id for entry in top(db, board, guild_id, RANKS_COUNTED)]
    rank = first.index(user_id) + 1 if user_id in first else RANKS_COUNTED + 1
    return Place(rank, row[0])
