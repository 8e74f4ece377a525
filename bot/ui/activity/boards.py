"""Chooses the screen for an activity as it stands."""

from bot.engine import expedition
from bot.game.activity import Activity
from bot.game.modes.registry import mode_of
from bot.ui.activity.lobby_boards import challenge_board, party_lobby
from bot.ui.activity.recap import recap_board
from bot.ui.activity.trade_board import trade_board
from bot.ui.battle import controls
from bot.ui.battle.board import BattleBoard
from bot.ui.battle.details import battle_details
from bot.ui.common import frame
from bot.ui.expedition.draft_board import draft_board
from bot.ui.expedition.party_details import party_details
from bot.ui.expedition.rest_board import rest_board
from bot.ui.expedition.road_boards import event_board, fork_board, merchant_board
from bot.ui.expedition.trail import Trail
from bot.ui.screen import Colour, Screen, notice
from bot.ui.translator import Translator

_BEFORE_A_RUN = {"party": party_lobby, "challenge": challenge_board, "trade": trade_board}
_BETWEEN_BATTLES = {
    "pick": draft_board,
    "path": fork_board,
    "event": event_board,
    "rest": rest_board,
    "merchant": merchant_board,
}


def draw_board(tr: Translator, activity: Activity) -> Screen:
    """The public message of an activity."""
    tr = tr.on(activity.pack)
    state = activity.state
    run = state.run
    if state.closed not in ("", "traded"):
        lines = [frame.title(tr, activity), tr(f"closed.{state.closed}")]
        return Screen([lines], [[frame.town_button(tr)]], Colour.QUIET)
    if run is None:
        return _BEFORE_A_RUN[mode_of(activity).board](tr, activity)
    if run.stage == "done":
        return recap_board(tr, activity)
    if run.stage == "battle":
        return BattleBoard(tr, activity, expedition.context_of(activity.pack, run)).screen()
    return _BETWEEN_BATTLES[run.stage](Trail(tr, activity))


def private_view(tr: Translator, activity: Activity, user_id: int, view: str) -> Screen:
    """What a board's button opens for one user. `view` is details, or the verb of a chooser."""
    tr = tr.on(activity.pack)
    run = activity.state.run
    seat = activity.state.seat_of(user_id)
    if run is None or activity.state.is_over:
        return notice(tr("refusal.over"))
    if run.stage != "battle":
        return party_details(Trail(tr, activity), seat)
    context = expedition.context_of(activity.pack, run)
    if view == "details":
        return battle_details(tr, activity, context, seat)
    if seat is None:
        return notice(tr("refusal.not_yours"))
    return controls.chooser(tr, activity, context, seat, view)
