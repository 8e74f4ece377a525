"""Who has met whom in a rated duel."""

from bot.store.connection import Connection
from bot.store.queries import scalar


def count_meetings(db: Connection, user_id: int, rival_id: int, since: float) -> int:
    """How often two players have met lately."""
    query = "SELECT count(*) FROM duels WHERE user_id = ? AND rival_id = ? AND at >= ?"
    return int(scalar(db, query, user_id, rival_id, since))


def add_meeting(db: Connection, user_id: int, rival_id: int, now: float) -> None:
    """Note a meeting, for both players."""
    db.executemany("INSERT INTO duels VALUES (?, ?, ?)", [(user_id, rival_id, now), (rival_id, user_id, now)])


def rename_player(db: Connection, old_id: int, new_id: int) -> None:
    """Move a player's meetings to their alias, or back."""
    db.execute("UPDATE duels SET user_id = ? WHERE user_id = ?", (new_id, old_id))
    db.execute("UPDATE duels SET rival_id = ? WHERE rival_id = ?", (new_id, old_id))
