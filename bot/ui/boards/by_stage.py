"""Chooses the screen for an activity as it stands."""

from dataclasses import replace

from bot.engine import expedition
from bot.engine.expedition.state import Run
from bot.game.activity import Activity
from bot.game.modes.registry import mode_of
from bot.game.play import plans
from bot.game.records.activity_state import Earnings
from bot.game.seating import seats
from bot.ui.battle.board import own_board, public_board
from bot.ui.battle.details import battle_details
from bot.ui.battle.round_view import RoundView
from bot.ui.boards.lobby_boards import challenge_board, party_lobby
from bot.ui.boards.recap import recap_board
from bot.ui.boards.trade_board import trade_board
from bot.ui.common import frame
from bot.ui.expedition.draft_board import draft_board
from bot.ui.expedition.party_details import party_details
from bot.ui.expedition.rest_board import rest_board
from bot.ui.expedition.road_boards import event_board, fork_board, merchant_board
from bot.ui.expedition.trail import Trail
from bot.ui.expedition.turn_screen import missed_lines, slow_controls
from bot.ui.screen import Colour, Screen, notice, press_id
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
    tr = tr.on(activity.pinned_pack)
    state = activity.state
    run = state.run
    if state.closed not in ("", "traded"):
        lines = [frame.title(tr, activity), tr(f"closed.{state.closed}")]
        return Screen([lines], [[frame.town_button(tr)]], Colour.QUIET)
    if run is None:
        return _BEFORE_A_RUN[mode_of(activity).board](tr, activity)
    if run.stage == "done":
        return recap_board(tr, activity)
    if run.stage != "battle":
        return _BETWEEN_BATTLES[run.stage](Trail(tr, activity))
    seat = state.player_seats[0] if len(state.player_seats) == 1 else None
    view = RoundView(tr, activity, expedition.context_of(activity.pinned_pack, run), seat)
    screen = public_board(view) if seat is None else own_board(view)
    if state.is_slow:
        screen.rows.append([tr.button("carry_on", "carry_on", activity.id, True, icon="📜")])
    return screen


def _decision_ahead(tr: Translator, activity: Activity, seat: int, run: Run) -> Screen:
    """A pick or a vote that the others have not come to yet."""
    players = [replace(player, latest=Earnings()) for player in activity.state.players]
    ahead = replace(activity, state=replace(activity.state, run=run, players=players, late=[]))
    screen = _BETWEEN_BATTLES[run.stage](Trail(tr, ahead, seat))
    answers = screen.rows[0]
    for place, button in enumerate(answers if isinstance(answers, list) else []):
        button.id = press_id("ahead", activity.id, run.decision, place)
    return screen


def _own_screen(tr: Translator, activity: Activity, seat: int) -> Screen:
    run = activity.run
    if run.stage == "battle":
        return own_board(RoundView(tr, activity, expedition.context_of(activity.pinned_pack, run), seat))
    ahead = plans.next_decision(activity, seat) if activity.state.is_slow else None
    if ahead and ahead.decision != run.decision:
        return _decision_ahead(tr, activity, seat, ahead)
    return _BETWEEN_BATTLES[run.stage](Trail(tr, activity, seat))


def own_view(tr: Translator, activity: Activity, user_id: int) -> Screen:
    """One player's private board, laid out as a lone player's."""
    tr = tr.on(activity.pinned_pack)
    seat = activity.state.seat_of(user_id)
    if activity.state.closed:
        return draw_board(tr, activity)
    if activity.state.is_over:
        return recap_board(tr, activity, seat)
    if seat is None:
        return notice(tr("board.you_left"))
    screen = _own_screen(tr, activity, seat)
    if activity.state.is_slow:
        note, buttons = slow_controls(tr, activity, seat)
        is_done = seat not in seats.awaited(activity) and plans.next_decision(activity, seat) is None
        screen.blocks.insert(0, missed_lines(tr, activity, seat))
        farewell = "slow.done_ahead" if activity.state.players[seat].ahead else "slow.all_done"
        screen.blocks[-1] += [tr(farewell) if is_done else "", note]
        screen.rows.append(buttons)
    return screen


def details_screen(tr: Translator, activity: Activity, user_id: int) -> Screen:
    """What a board has no room for, for a player or a bystander."""
    tr = tr.on(activity.pinned_pack)
    run = activity.state.run
    seat = activity.state.seat_of(user_id)
    if run is None or activity.state.is_over:
        return notice(tr("refusal.over"))
    if run.stage != "battle":
        return party_details(Trail(tr, activity), seat)
    return battle_details(tr, activity, expedition.context_of(activity.pinned_pack, run), seat)
