"""Taking a player out of an activity."""

from typing import Literal

from bot.engine.model.inputs import Input
from bot.game.activity import Activity
from bot.game.messages import Question, Refusal, say
from bot.game.modes.base import LeavingTerms
from bot.game.modes.registry import mode_of
from bot.game.modes.tutorial import offers_tutorial, plan_tutorial
from bot.game.play import lobby, pacing, running
from bot.game.seating import choosing, storage
from bot.game.transaction import Transaction
from bot.store import activities


def withdraw(tx: Transaction, activity: Activity, seat: int) -> None:
    """Take a player out of a run. The caller carries the run on."""
    state = activity.state
    state.players[seat].left = True
    activities.stand(tx.db, state.players[seat].user_id, activity.id)
    running.play(tx, activity, Input(seat, "leave"))
    if state.present:
        state.language = state.players[activity.run.leader].language
    elif not mode_of(activity).recaps_when_all_leave:
        state.closed = "abandoned"


def _hold_still(tx: Transaction, activity: Activity) -> None:
    """In camp, choices are taken back, or the last one to choose could play the round out by leaving."""
    for seat in activity.run.seats:
        running.play(tx, activity, Input(seat, "undo"))


def _remove(tx: Transaction, activity: Activity, seat: int, is_excused: bool = False) -> Activity:
    state = activity.state
    if state.run is None:
        lobby.step_out(tx, activity, state.players[seat])
        return storage.save(tx, activity)
    mode = mode_of(activity)
    is_off = mode.excuse(tx, activity, state.players[seat]) if is_excused else mode.leaving_terms(activity).calls_off
    if is_off:
        return storage.close(tx, activity, "abandoned")
    if state.camped:
        _hold_still(tx, activity)
    withdraw(tx, activity, seat)
    return pacing.carry_on(tx, activity)


def force_out(tx: Transaction, user_id: int, activity_id: int, is_excused: bool = False) -> Activity | None:
    """Take a user out of an activity, even if its rules raise: then the whole activity ends, at no cost."""
    activity = storage.load_or_set_aside(tx, activity_id)
    if activity is None:
        return None
    try:
        with tx.attempt():
            return _remove(tx, activity, activity.state.seat_of(user_id) or 0, is_excused)
    except Exception as error:
        tx.faults.append(error)
    activity = storage.load(tx, activity_id)
    for player in activity.state.present:
        mode_of(activity).excuse(tx, activity, player)
    return storage.close(tx, activity, "abandoned")


def force_out_of_all(tx: Transaction, user_id: int, is_excused: bool = False) -> list[Activity]:
    """Take a user out of all that they are in, and return the boards that have changed."""
    left = [force_out(tx, user_id, one, is_excused) for one in activities.seats_of(tx.db, user_id)]
    return [activity for activity in left if activity]


def leave(
    tx: Transaction, activity_id: int | None = None, asks: Literal["always", "if_costly", "never"] = "never"
) -> Activity:
    """Leave one activity, or with no id the actor's. `asks` is when a run is left only after a question."""
    activity = choosing.chosen(tx, activity_id, "leave")
    if activity is None:
        raise Refusal("nothing_to_leave")
    if activity.state.is_over:
        raise Refusal("over")
    is_lobby = activity.state.run is None
    terms = LeavingTerms("left_lobby") if is_lobby else mode_of(activity).leaving_terms(activity)
    if not is_lobby and (asks == "always" or (asks == "if_costly" and terms.is_costly)):
        raise Question(terms.key, label="leave", confirm=("leave", activity.id, True))
    left = force_out(tx, tx.user_id, activity.id) or activity
    if left.message_id is None or left.message_id != tx.actor.board_id:
        left.told = say(f"notice.{terms.key}")
    return left


def begin_tutorial(tx: Transaction) -> Activity:
    """A newcomer's first board offers it. Nothing has happened on that run yet, so the tutorial takes its place."""
    first_run = storage.current(tx)
    dropped = force_out(tx, tx.user_id, first_run.id) if first_run and offers_tutorial(first_run) else None
    tutorial = lobby.open_activity(tx, plan_tutorial(tx))
    if dropped and dropped.message_id and dropped.message_id == tx.actor.board_id:
        storage.place(tx, tutorial, dropped.channel_id or 0, dropped.message_id)
        tutorial.repost = False
    elif dropped:
        tx.other_boards.append(dropped)
    return tutorial
