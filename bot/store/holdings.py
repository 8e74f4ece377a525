"""Each time that a festival has been held."""

from typing import Literal, NamedTuple

from bot.store.connection import Connection
from bot.store.queries import scalar

_SELECT = "SELECT board, festival, first_day, last_day, stage, digest FROM holdings"


class Holding(NamedTuple):
    """With the digest of its content, so that its prizes are paid even if its folder is deleted."""

    board: str
    """The name of its ranking."""
    festival: str
    first_day: int
    last_day: int
    stage: Literal["open", "last_day", "settled"]
    """What servers have last been told."""
    digest: str


def read(db: Connection, board: str) -> Holding | None:
    """One, until its festival has opened again."""
    row = db.execute(f"{_SELECT} WHERE board = ?", (board,)).fetchone()
    return Holding(*row) if row else None


def latest(db: Connection) -> dict[str, Holding]:
    """That of each festival, the one that ends last first."""
    rows = db.execute(f"{_SELECT} WHERE replaced_at IS NULL ORDER BY last_day DESC, festival")
    return {holding.festival: holding for holding in map(Holding._make, rows)}


def unsettled(db: Connection) -> list[Holding]:
    """Those whose top prizes have yet to be paid."""
    return [Holding(*row) for row in db.execute(f"{_SELECT} WHERE stage != 'settled' ORDER BY board")]


def mark_replaced(db: Connection, board: str, now: float) -> None:
    """Its festival has opened again, so its standings can go."""
    db.execute("UPDATE holdings SET replaced_at = ? WHERE board = ?", (now, board))


def write(db: Connection, holding: Holding) -> None:
    """Add one, or bring it up to date."""
    db.execute(
        "INSERT INTO holdings VALUES (?, ?, ?, ?, ?, ?, NULL) ON CONFLICT (board) DO UPDATE "
        "SET last_day = excluded.last_day, stage = excluded.stage, digest = excluded.digest, replaced_at = NULL",
        holding,
    )


def has_runs_under_way(db: Connection, board: str) -> bool:
    """Whether any expedition of a holding has yet to end."""
    query = (
        "SELECT 1 FROM counted_runs JOIN activities ON id = activity_id WHERE board = ? AND ended_at IS NULL LIMIT 1"
    )
    return bool(scalar(db, query, board))
