"""What a player of a slow expedition last saw, so that they can be told what has happened since."""

from dataclasses import replace

from bot.game.activity import Activity
from bot.game.records.activity_state import Visit
from bot.game.transaction import Transaction


def _own_picks(activity: Activity, seat: int) -> list[str]:
    """What a player has picked, now or ahead, and will be given once the others have picked too."""
    member = activity.run.members[seat]
    picks = [plan.option for plan in activity.state.players[seat].ahead]
    if activity.run.stage == "pick" and member.answer is not None:
        picks += [key for place, key in enumerate(member.offer) if member.answer in (key, str(place))]
    return picks


def _visit_now(tx: Transaction, activity: Activity, seat: int) -> Visit:
    run = activity.run
    hero = run.members[seat].hero
    earned = activity.state.players[seat].total
    in_battle = run.battle is not None and run.stage == "battle"
    rounds = run.rounds + (run.battle.field.round - 1 if run.battle and in_battle else 0)
    is_mid_step = run.stage not in ("pick", "path", "done")
    steps_done = len(run.taken) - is_mid_step
    visit = Visit(tx.now, steps_done, rounds, len(hero.picks), len(hero.totems), earned.xp, earned.gold)
    visit.spoils = len(earned.spoils)
    visit.chosen = _own_picks(activity, seat)
    return visit


def welcome_back(tx: Transaction, activity: Activity) -> None:
    """Call before a request changes anything. An actor who has been away is given what they missed."""
    seat = activity.state.seat_of(tx.user_id)
    if not (activity.state.is_slow and activity.state.run) or seat is None:
        return
    last = activity.state.players[seat].visit
    now = _visit_now(tx, activity, seat)
    was_away = now.at - last.at > activity.pinned_pack.rules.life.slow.visit_minutes * 60
    if was_away and last.at and replace(last, at=now.at) != now:
        activity.missed = (last, now)


def note_visit(tx: Transaction, activity: Activity) -> None:
    """The actor is about to see the run as it stands."""
    if tx.user_id and (seat := activity.state.seat_of(tx.user_id)) is not None:
        activity.state.players[seat].visit = _visit_now(tx, activity, seat)
