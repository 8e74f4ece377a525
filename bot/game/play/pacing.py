"""After any change to a run: camp, the stand-ins, and the clock."""

from bot.game.activity import Activity
from bot.game.calendar import HOUR
from bot.game.modes.registry import mode_of
from bot.game.play import stand_ins, visits
from bot.game.play.lessons import choose_lesson
from bot.game.seating import seats, storage
from bot.game.transaction import Transaction


def _one_keeps_others_waiting(activity: Activity) -> bool:
    awake = sum(not player.autopilot for player in activity.state.present)
    return awake > 1 and len(seats.awaited(activity)) == 1


def _is_camped(activity: Activity) -> bool:
    state = activity.state
    asking = [player.autopilot or player.wants_camp for player in state.present]
    if activity.run.outcome:
        return False
    if state.camped and not mode_of(activity).has_autopilot:
        return any(asking)
    return all(asking)


def _seconds_for_a_decision(activity: Activity) -> float:
    run = activity.run
    rules = activity.pinned_pack.rules
    if activity.state.is_slow:
        return activity.pinned_pack.rules.life.slow.hours * HOUR
    return rules.difficulties[run.difficulty].seconds if run.stage == "battle" else rules.party.decision_seconds


def _wind_clock(tx: Transaction, activity: Activity) -> None:
    """Nobody is timed alone or in camp. In a live run, the last to choose has only a short while."""
    state = activity.state
    if state.camped or len(state.present) < 2:
        activity.deadline = None
    elif activity.deadline is None or state.timed != activity.run.decision:
        activity.set_clock(tx.now, _seconds_for_a_decision(activity))
    elif not state.is_slow and _one_keeps_others_waiting(activity):
        activity.deadline = min(activity.deadline, tx.now + activity.pinned_pack.rules.party.last_seconds)


def _call_the_absent(tx: Transaction, activity: Activity) -> None:
    """Each player of a slow run is pinged once for a decision. Any ping that would come too soon is put off."""
    state = activity.state
    rules = activity.pinned_pack.rules.life.slow
    awaited = seats.awaited(activity) if activity.deadline else []
    later = []
    for seat in state.player_seats:
        player = state.players[seat]
        if not (player.owed_ping or (seat in awaited and player.pinged_for != state.decision)):
            continue
        profile = tx.account(player.user_id).profile
        due = profile.pinged_at + rules.ping_hours * HOUR
        if not player.owed_ping:
            due = max(due, player.visit.at + rules.visit_minutes * 60)
        if due > tx.now:
            later.append(due)
            continue
        seats.ping_now(tx, activity, player.owed_ping or "your_turn", player.user_id)
        player.owed_ping = ""
        player.pinged_for = state.decision
        profile.pinged_at = int(tx.now)
    state.ping_at = min(later, default=0)


def carry_on(tx: Transaction, activity: Activity) -> Activity:
    """Make camp or let the stand-ins play, set the clock, and save."""
    state = activity.state
    state.camped = _is_camped(activity)
    if not state.camped:
        stand_ins.play_stand_ins(tx, activity)
        stand_ins.finish_battle(tx, activity)
    choose_lesson(tx, activity)
    _wind_clock(tx, activity)
    if state.is_slow:
        visits.note_visit(tx, activity)
        _call_the_absent(tx, activity)
    return storage.save(tx, activity)
