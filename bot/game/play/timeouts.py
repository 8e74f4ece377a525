"""What the bot itself does when a deadline passes."""

from collections.abc import Callable

from bot.game.activity import Activity
from bot.game.modes.registry import mode_of
from bot.game.play import downtime, leaving, lobby, pacing, running, stand_ins
from bot.game.records.activity_state import leg_of
from bot.game.seating import seats, storage
from bot.game.transaction import Transaction


def _hand_to_autopilot(tx: Transaction, activity: Activity, seat: int) -> None:
    player = activity.state.players[seat]
    player.autopilot = True
    activity.run.members[seat].earns = False
    seats.ping(tx, activity, "autopilot", player.user_id)


def _time_out_run(tx: Transaction, activity: Activity) -> Activity:
    """The late take the default. Those who keep missing go on autopilot, or forfeit where there is none."""
    state = activity.state
    run = activity.run
    decision = run.decision
    stage = run.stage
    has_autopilot = mode_of(activity).has_autopilot
    late = seats.awaited(activity)
    for seat in late:
        state.players[seat].misses += 1
    absent = [seat for seat in late if state.players[seat].misses >= activity.pinned_pack.rules.party.misses]
    if not has_autopilot and len(absent) == len(state.present):
        return storage.close(tx, activity, "abandoned")
    for seat in absent:
        if has_autopilot:
            _hand_to_autopilot(tx, activity, seat)
        elif not run.outcome:
            leaving.withdraw(tx, activity, seat)
    if not all(player.autopilot for player in state.present):
        for seat in late:
            if run.decision == decision and seat in run.seats:
                running.play(tx, activity, stand_ins.default_input(run, seat))
        state.late = [seat for seat in late if seat in run.seats]
        state.late_for = stage
    return pacing.carry_on(tx, activity)


def _make_camp(tx: Transaction, activity: Activity) -> Activity:
    activity.state.camped = True
    activity.deadline = None
    for player in activity.state.present:
        player.wants_camp = True
        player.misses = 0
    return storage.save(tx, activity)


def _time_out_slow_run(tx: Transaction, activity: Activity) -> Activity:
    """The late follow their orders to the end of the step. A step in which nobody has pressed is not played."""
    leg = leg_of(activity.run)
    if activity.state.pressed_leg < leg:
        return _make_camp(tx, activity)
    for seat in seats.awaited(activity):
        player = activity.state.players[seat]
        player.missed_leg = leg
        player.misses += 1
        if player.misses >= activity.pinned_pack.rules.party.misses:
            _hand_to_autopilot(tx, activity, seat)
    return pacing.carry_on(tx, activity)


def wake_slow_run(tx: Transaction, activity_id: int, is_served: Callable[[int | None], bool]) -> Activity | None:
    """Its deadline has passed, or a ping that was put off is due. `is_served` says whether a server can press."""
    activity = storage.load(tx, activity_id)
    if activity.deadline is None:
        return None
    is_late = activity.deadline <= tx.now
    if is_late and not is_served(activity.state.guild_id):
        activity.deadline = tx.now + downtime.GRACE_SECONDS
        return pacing.carry_on(tx, activity) if activity.state.run else storage.save(tx, activity)
    if activity.state.run is None:
        return lobby.expire(tx, activity) if is_late else None
    return _time_out_slow_run(tx, activity) if is_late else pacing.carry_on(tx, activity)


def time_out(tx: Transaction, activity_id: int, deadline: float, could_press: bool = True) -> Activity | None:
    """A deadline belongs to one decision, so a timer that names an older one does nothing.

    A party that could not press, since no process runs its server's shard, makes camp.
    """
    activity = storage.load(tx, activity_id)
    if activity.deadline != deadline:
        return None
    if activity.state.run:
        return _time_out_run(tx, activity) if could_press else _make_camp(tx, activity)
    return lobby.expire(tx, activity)


def restart_clock(tx: Transaction, activity_id: int) -> Activity:
    """Give the open decision its whole time again, since its players could not see it or answer."""
    activity = storage.load(tx, activity_id)
    if activity.deadline is None:
        return activity
    activity.deadline = tx.now + activity.allowance
    return storage.save(tx, activity)


def stop_clock(tx: Transaction, activity_id: int) -> Activity:
    """For a party that cannot see its board, or whose timeout failed: it camps, so that nobody pays for that.

    A lobby cannot camp, so one whose time is up lapses.
    """
    activity = storage.load(tx, activity_id)
    if activity.deadline is None:
        return activity
    if activity.state.run:
        return _make_camp(tx, activity)
    if activity.deadline <= tx.now + 1:
        return storage.close(tx, activity, "expired")
    return activity
