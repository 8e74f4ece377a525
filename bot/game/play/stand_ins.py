"""Plays for those who do not press: the autopilot, companions, standing orders, and answers that were given ahead."""

from bot.engine import expedition
from bot.engine.combat.finishing import finishing_strikes
from bot.engine.dice import stream
from bot.engine.expedition.state import Run
from bot.engine.model.inputs import Input
from bot.engine.policies.base import Policy
from bot.engine.policies.orders import on_orders
from bot.engine.policies.skilled import Skilled
from bot.game.activity import Activity
from bot.game.modes.registry import mode_of
from bot.game.play import running
from bot.game.play.plans import planned_input
from bot.game.records.activity_state import Player, leg_of
from bot.game.seating import seats
from bot.game.transaction import Transaction

AUTOPILOT = Skilled(barred="item")
"""It never drinks an absent player's potions."""


def default_input(run: Run, seat: int) -> Input:
    """What a player who lets the time run out does."""
    if run.stage == "battle":
        return Input(seat, "guard")
    if run.stage == "pick":
        return Input(seat, "pick", "0")
    return Input(seat, "abstain")


def _policy_of(tx: Transaction, player: Player) -> Policy:
    if player.autopilot:
        return AUTOPILOT
    if player.hire:
        return on_orders(player.hire.stance, may_drink=False)
    profile = tx.account(player.user_id).profile
    return on_orders(profile.stance, profile.orders_drink)


def _count_order_round(tx: Transaction, activity: Activity, seat: int) -> None:
    """It earns only in company, and up to the day's limit."""
    player = activity.state.players[seat]
    player.order_rounds += 1
    player.used_orders = True
    profile = tx.account(player.user_id).profile
    has_company = len(activity.state.present) > 1
    limit = activity.pinned_pack.rules.life.slow.paid_rounds
    activity.run.members[seat].earns = has_company and profile.use("order_rounds", tx.calendar.day, limit)


def _stand_in(tx: Transaction, activity: Activity, seat: int) -> None:
    """It fights, drafts and rests, and leaves votes and purchases to those who are there."""
    run = activity.run
    player = activity.state.players[seat]
    moves = [default_input(run, seat)]
    if run.stage in ("battle", "pick", "rest"):
        moves = _policy_of(tx, player).decide(
            activity.pinned_pack, run, seat, stream(run.seed, "autopilot", run.decision)
        )
    if run.stage == "battle" and not (player.autopilot or player.hire):
        _count_order_round(tx, activity, seat)
    for move in moves:
        running.play(tx, activity, move)


def _play_one_plan(tx: Transaction, activity: Activity, waiting: list[int]) -> bool:
    """False if nobody who is waited for has answered this decision ahead."""
    run = activity.run
    for seat in waiting:
        player = activity.state.players[seat]
        if move := planned_input(run, seat, player.ahead):
            player.ahead.pop(0)
            activity.state.pressed_leg = leg_of(run)
            running.play(tx, activity, move)
            return True
        player.ahead = []
    return False


def _next_stand_in(activity: Activity, waiting: list[int]) -> int | None:
    """In battle, companions and orders choose last, so that they can answer what the players chose."""
    awaited = seats.awaited(activity)
    has_no_choice = activity.run.stage == "path" and len(activity.run.paths) == 1
    for seat in waiting:
        if has_no_choice and activity.state.players[seat].carries_on:
            return seat
        can_go_now = activity.state.players[seat].autopilot or activity.run.stage != "battle" or not awaited
        if seat not in awaited and can_go_now:
            return seat
    return None


def _note_who_earns(activity: Activity) -> None:
    """On the road, nobody spends or finds for a player who is away."""
    for seat in activity.state.player_seats:
        is_away = seats.is_played_for(activity, seat)
        if activity.run.stage != "battle" or not is_away:
            activity.run.members[seat].earns = not is_away


def play_stand_ins(tx: Transaction, activity: Activity) -> None:
    """Play on until a player is needed."""
    state = activity.state
    if not (state.is_slow or any(player.autopilot or player.hire for player in state.players)):
        return
    while waiting := expedition.waiting_for(activity.pinned_pack, activity.run):
        if state.is_slow:
            _note_who_earns(activity)
            if _play_one_plan(tx, activity, waiting):
                continue
        seat = _next_stand_in(activity, waiting)
        if seat is None:
            return
        _stand_in(tx, activity, seat)


def finish_battle(tx: Transaction, activity: Activity) -> None:
    """When the round that has just opened is a sure and harmless win, nobody is asked to press for it."""
    run = activity.run
    if not (run.stage == "battle" and activity.has_unseen_rounds and mode_of(activity).finishes_battles):
        return
    context = expedition.context_of(activity.pinned_pack, run)
    # The next battle may have opened in the same press.
    if context.field.round > 1 and (strikes := finishing_strikes(context)):
        for move in strikes:
            running.play(tx, activity, move)
        play_stand_ins(tx, activity)
