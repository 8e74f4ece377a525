"""Camp, coming back, leaving, and what the bot itself does to activities."""

from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.heroes.hero import Hero
from bot.game import lobbies, playing, scenes
from bot.game.messages import Refusal, say
from bot.game.scenes import Activity
from bot.game.transaction import Transaction


@dataclass
class Camp:
    """What `/save` shows."""

    pack: Pack
    hero: Hero
    slot: int
    activity: Activity | None


def save(tx: Transaction) -> Camp:
    hero, activity = tx.hero(), scenes.current(tx)
    if activity and activity.state.run:
        playing.ask_for_camp(tx, activity, activity.state.run, scenes.seat_in(tx, activity))
    return Camp(tx.pack, hero, tx.account().profile.slot, activity)


def camp(tx: Transaction, activity_id: int) -> Activity:
    activity = scenes.pressed(tx, activity_id)
    if activity.state.is_over:
        raise Refusal("over")
    return playing.ask_for_camp(tx, activity, playing.run_of(activity), scenes.seat_in(tx, activity))


def load(tx: Transaction) -> Activity:
    """The board, to be posted here exactly as it stood."""
    activity = scenes.current(tx)
    if activity is None:
        tx.hero()
        raise Refusal("nothing_to_load")
    if activity.deadline and activity.state.guild_id != tx.actor.guild_id:
        # Or one player could take the board out of the others' sight while their time runs.
        raise Refusal("other_server")
    scenes.check_place(tx)
    activity.repost = True
    return activity


def remove(tx: Transaction, activity: Activity, user_id: int) -> Activity:
    state = activity.state
    seat = state.seat_of(user_id)
    if seat is None or state.is_over:
        raise Refusal("over" if state.is_over else "not_yours")
    if state.run is None:
        lobbies.step_out(tx, activity, state.players[seat])
        return scenes.save(tx, activity)
    playing.withdraw(tx, activity, state.run, state.players[seat])
    return playing.carry_on(tx, activity, state.run)


def force_out(tx: Transaction, user_id: int) -> Activity | None:
    """Take a user out of their activity, even if its rules raise: then the whole activity ends, at no cost."""
    try:
        activity = scenes.current(tx, user_id)
    except Refusal:
        return None
    if activity is None:
        return None
    try:
        with tx.attempt():
            return remove(tx, activity, user_id)
    except Exception as error:
        tx.faults.append(error)
        activity = scenes.load(tx, activity.id)
        activity.state.closed = "abandoned"
        return scenes.save(tx, activity)


def leave(tx: Transaction, activity_id: int | None = None) -> Activity:
    if activity_id is not None:
        return remove(tx, scenes.pressed(tx, activity_id), tx.user_id)
    if scenes.current(tx) is None or (activity := force_out(tx, tx.user_id)) is None:
        raise Refusal("nothing_to_leave")
    activity.told = say("notice.left")
    return activity


def time_out(tx: Transaction, activity_id: int, deadline: float) -> Activity | None:
    """A deadline belongs to one decision, so a timer that names an older one does nothing."""
    activity = scenes.load(tx, activity_id)
    if activity.deadline != deadline:
        return None
    if activity.state.run:
        return playing.time_out(tx, activity, activity.state.run)
    return lobbies.expire(tx, activity)


def stop_clock(tx: Transaction, activity_id: int) -> Activity:
    """For a party that cannot see its board, or whose timeout failed: it camps, so that nobody pays for that.

    A lobby cannot camp, so one whose time is up lapses.
    """
    activity = scenes.load(tx, activity_id)
    if activity.state.run and activity.deadline:
        activity.state.camped, activity.deadline = True, None
        for player in activity.state.present:
            player.wants_camp, player.misses = True, 0
        scenes.save(tx, activity)
    elif activity.deadline and activity.deadline <= tx.now + 1:
        activity.state.closed = "expired"
        scenes.save(tx, activity)
    return activity
