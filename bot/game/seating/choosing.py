"""Which of a user's activities a command is about."""

from bot.game.activity import Activity
from bot.game.messages import Refusal
from bot.game.seating import seats, storage
from bot.game.transaction import Transaction


def chosen(tx: Transaction, activity_id: int | None, verb: str) -> Activity | None:
    """The one that a button names, or the actor's only one. With several, the player is asked, by buttons of `verb`."""
    if activity_id is not None:
        activity = storage.load(tx, activity_id)
        seats.seat_in(tx, activity)
        return activity
    found = storage.all_current(tx)
    if len(found) > 1:
        raise WhichActivity(verb, found)
    return found[0] if found else None


class WhichActivity(Refusal):
    """A command that could mean any of several activities."""

    def __init__(self, verb: str, options: list[Activity]) -> None:
        super().__init__("which")
        self.verb = verb
        self.options = options
