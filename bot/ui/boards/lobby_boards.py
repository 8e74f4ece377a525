"""Boards that gather players: a party's lobby, and a challenge."""

from bot.game.activity import Activity
from bot.game.modes.registry import mode_of
from bot.game.records.activity_state import ActivityState
from bot.ui.common import frame, goods
from bot.ui.common.builds import omen_lines
from bot.ui.markup import countdown, dotted, mention, small
from bot.ui.screen import Colour, Menu, Option, Screen, Style, press_id
from bot.ui.translator import Translator


def awaited_lines(tr: Translator, state: ActivityState, side: int) -> list[str]:
    """Those who are invited to a side, and have not come."""
    invited = [user_id for user_id, its_side in state.invited.items() if its_side == side]
    return [tr("lobby.awaited", user=mention(user_id)) for user_id in invited if state.seat_of(user_id) is None]


def _seat_lines(tr: Translator, state: ActivityState, side: int) -> list[str]:
    lines = []
    for player in state.players:
        if player.side == side:
            role = tr("lobby.leader") if player is state.players[0] else ""
            lines.append(
                dotted(
                    frame.player_label(tr, state, player),
                    frame.title_name(tr, player.title),
                    tr("town.level", level=player.level),
                    role,
                )
            )
    return lines + awaited_lines(tr, state, side)


def _notes(tr: Translator, activity: Activity) -> list[str]:
    return [tr.message(note) for note in mode_of(activity).lobby_notes(activity)]


def party_lobby(tr: Translator, activity: Activity) -> Screen:
    """Anyone may join, and the leader sets out."""
    state = activity.state
    head = [frame.title(tr, activity, tr("lobby.title", count=len(state.players), size=state.size))]
    if mode_of(activity).shows_advice:
        head += goods.zone_lines(tr, state.zone, state.difficulty)
    head += omen_lines(tr, state.omen) or _notes(tr, activity)
    head.append(small(tr("slow.lobby", hours=tr.pack.rules.life.slow.hours)) if state.is_slow else "")
    players = [*_seat_lines(tr, state, 0), small(tr("lobby.note", time=countdown(activity.deadline or 0)))]
    buttons = [
        tr.button("join", "join", activity.id, 0, style=Style.GO, disabled=len(state.players) >= state.size),
        tr.button("begin", "begin", activity.id, style=Style.MAIN),
        tr.button("leave", "leave", activity.id),
    ]
    others = [Option(tr.plain_name(player.name), str(player.user_id)) for player in state.players[1:]]
    return Screen(
        [head, players], [buttons, Menu(tr("lobby.kick"), press_id("kick", activity.id), others)], Colour.TRAIL
    )


def challenge_board(tr: Translator, activity: Activity) -> Screen:
    """Two sides, which begin when both are full."""
    state = activity.state
    rules = tr.pack.rules.duel
    title = frame.title(tr, activity, tr("duel.size", each=state.size // 2))
    blocks = [[title, small(tr("duel.rules", level=rules.level, picks=rules.picks, count=rules.picks))]]
    blocks[0] += map(small, _notes(tr, activity))
    for side in (0, 1):
        blocks.append([f"**{tr(f'duel.side{side}')}**", *(_seat_lines(tr, state, side) or [tr("duel.open")])])
    blocks[-1].append(small(tr("lobby.lapses", time=countdown(activity.deadline or 0))))
    if state.size > 2:
        buttons = [tr.button(f"side{side}", "join", activity.id, side, style=Style.GO) for side in (0, 1)]
    else:
        buttons = [tr.button("accept", "join", activity.id, 1, style=Style.GO)]
    if state.invited:
        buttons.append(tr.button("decline", "decline", activity.id))
    buttons.append(tr.button("cancel", "leave", activity.id))
    return Screen(blocks, [buttons], Colour.BATTLE)
