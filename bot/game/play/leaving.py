"""Taking a player out of an activity."""

from bot.engine.model.inputs import Input
from bot.game.activities import storage
from bot.game.activities.activity import Activity
from bot.game.messages import Refusal, say
from bot.game.play import lobby, running
from bot.game.transaction import Transaction
from bot.store import activities


def withdraw(tx: Transaction, activity: Activity, seat: int) -> None:
    """Take a player out of a run. The caller carries the run on."""
    state = activity.state
    state.players[seat].left = True
    activities.stand(tx.db, state.players[seat].user_id)
    running.play(tx, activity, Input(seat, "leave"))
    if state.present:
        state.language = state.players[activity.run.leader].language
    else:
        state.closed = "abandoned"


def _remove(tx: Transaction, activity: Activity, user_id: int) -> Activity:
    state = activity.state
    if state.is_over:
        raise Refusal("over")
    seat = state.seat_of(user_id)
    if seat is None:
        raise Refusal("not_yours")
    if state.run is None:
        lobby.step_out(tx, activity, state.players[seat])
        return storage.save(tx, activity)
    withdraw(tx, activity, seat)
    return running.carry_on(tx, activity)


def force_out(tx: Transaction, user_id: int) -> Activity | None:
    """Take a user out of their activity, even if its rules raise: then the whole activity ends, at no cost."""
    activity_id = activities.seated_in(tx.db, user_id)
    if activity_id is None or (activity := storage.load_or_set_aside(tx, activity_id)) is None:
        return None
    try:
        with tx.attempt():
            return _remove(tx, activity, user_id)
    except Exception as error:
        tx.faults.append(error)
        return storage.close(tx, storage.load(tx, activity_id), "abandoned")


def leave(tx: Transaction, activity_id: int | None = None) -> Activity:
    """A board's Leave button, or with no id `/leave`, which always works."""
    if activity_id is not None:
        return _remove(tx, storage.pressed(tx, activity_id), tx.user_id)
    if storage.current(tx) is None or (activity := force_out(tx, tx.user_id)) is None:
        raise Refusal("nothing_to_leave")
    activity.told = say("notice.left")
    return activity
