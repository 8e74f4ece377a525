"""A visit to a slow expedition: answers given ahead, Carry on, and standing orders."""

from bot.catalog.schema.life import Stance
from bot.game.activity import Activity
from bot.game.messages import Refusal
from bot.game.play import pacing, plans, presses, visits
from bot.game.records.profile import Profile
from bot.game.seating import seats, storage
from bot.game.transaction import Transaction


def _look_at_turn(tx: Transaction, activity_id: int) -> Activity:
    activity = storage.load(tx, activity_id)
    seats.seat_in(tx, activity)
    if activity.run.outcome or not activity.state.is_slow:
        raise Refusal("over")
    visits.welcome_back(tx, activity)
    activity.changed = False
    return activity


def answer_ahead(tx: Transaction, activity_id: int, decision: int, place: int) -> Activity:
    """Pick or vote in the actor's next decision, whether or not the others have come to it."""
    activity = _look_at_turn(tx, activity_id)
    seat = seats.seat_in(tx, activity)
    run = plans.next_decision(activity, seat)
    if run is None or run.decision != decision:
        activity.told = Refusal("stale").message
        return activity
    if decision == activity.run.decision:
        return presses.press(tx, activity_id, decision, run.stage, str(place))
    activity.changed = True
    presses.wake(tx, activity, seat)
    activity.state.players[seat].ahead.append(plans.plan_for(run, seat, place))
    return pacing.carry_on(tx, activity)


def set_carry_on(tx: Transaction, activity_id: int, is_on: bool) -> Activity:
    """Hand the actor's hero to its orders until the end of this battle or the next, or take it back."""
    activity = storage.pressed(tx, activity_id)
    seat = seats.seat_in(tx, activity)
    if activity.run.outcome or not activity.state.is_slow:
        raise Refusal("over")
    visits.welcome_back(tx, activity)
    presses.wake(tx, activity, seat)
    activity.state.players[seat].carries_on = is_on
    return pacing.carry_on(tx, activity)


def set_orders(tx: Transaction, stance: Stance | None = None, drinks: bool | None = None) -> Profile:
    """Change those that are given. They hold in all the actor's slow expeditions, and for a hero who is hired."""
    tx.hero()
    profile = tx.account().profile
    profile.stance = stance or profile.stance
    if drinks is not None:
        profile.orders_drink = drinks
    return profile
