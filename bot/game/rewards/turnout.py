"""Counts expeditions for `/admin turnout`."""

from bot.game.activity import Activity
from bot.game.seating import storage
from bot.game.transaction import Transaction
from bot.store import turnout
from bot.store.turnout import Turnout


def _was_counted(tx: Transaction, user_id: int, zone: str) -> bool:
    """Today's activities are still stored, so nothing more need be kept about who has played."""
    for activity_id in turnout.counted_naming(tx.db, user_id, tx.calendar.day, zone):
        earlier = storage.load_or_set_aside(tx, activity_id)
        if earlier and any(player.user_id == user_id for player in earlier.state.players):
            return True
    return False


def count_run(tx: Transaction, activity: Activity, board: str | None = None) -> None:
    """An expedition sets out. `board` is that of its festival."""
    zone = activity.state.zone
    players = sum(not _was_counted(tx, player.user_id, zone) for player in activity.state.present)
    turnout.add(tx.db, Turnout(tx.calendar.day, zone, players, runs=1), tx.process_id)
    turnout.mark_counted(tx.db, activity.id, tx.calendar.day, zone, board)


def count_win(tx: Transaction, activity: Activity) -> None:
    """An expedition is won."""
    if day := turnout.day_counted(tx.db, activity.id):
        turnout.add(tx.db, Turnout(day, activity.state.zone, wins=1), tx.process_id)
