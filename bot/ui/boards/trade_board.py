"""A trade as both sides see it. Goods are those of the live content, since they are in heroes' bags."""

from bot.game.activity import Activity
from bot.game.records.activity_state import Offer
from bot.ui.boards.lobby_boards import awaited_lines
from bot.ui.common import frame, goods
from bot.ui.markup import countdown, dotted, small
from bot.ui.screen import Button, Colour, Screen, Style
from bot.ui.translator import Translator


def offer_lines(tr: Translator, offer: Offer | None) -> list[str]:
    """One side's offer."""
    offer = offer or Offer()
    items = tr.pack.items
    lines = [f"💰 {tr.number(offer.gold)}"] if offer.gold else []
    lines += [f"{tr.titled(f'items.{key}')} ×{count}" for key, count in offer.items.items() if key in items]
    for piece in offer.gear:
        if piece.item in items:
            mark = f"**{tr('town.is_worn')}**" if piece.uid in offer.worn else ""
            lines.append(
                dotted(f"{items[piece.item].icon} {goods.piece_name(tr, piece)}", mark, goods.bonuses(tr, piece))
            )
    return lines or [small(tr("word.nothing"))]


def _buttons(tr: Translator, activity: Activity) -> list[Button]:
    if len(activity.state.players) < 2:
        answers = [
            tr.button("accept", "join", activity.id, 1, style=Style.GO),
            tr.button("decline", "decline", activity.id),
        ]
    else:
        answers = [tr.button("confirm", "confirm", activity.id, activity.state.version, style=Style.GO)]
    own_offer = tr.button("my_offer", "stall", activity.id, 0, style=Style.MAIN)
    return [*answers, own_offer, tr.button("cancel", "leave", activity.id)]


def trade_board(tr: Translator, activity: Activity) -> Screen:
    """Both offers, while the trade is open and once it is done."""
    tr = tr.on(tr.catalog.pack)
    state = activity.state
    blocks = [[frame.title(tr, activity, tr("closed.traded") if state.closed else "")]]
    for player in state.players:
        mark = frame.readiness(player, player.offer is not None and player.offer.confirmed)
        blocks.append([f"{mark} {tr('trade.gives', name=tr.hero_name(player.name))}", *offer_lines(tr, player.offer)])
    if state.closed:
        return Screen(blocks, [[frame.town_button(tr)]], Colour.WON)
    if awaited := awaited_lines(tr, state, side=1):
        blocks.append(awaited)
    blocks[-1].append(small(dotted(tr("trade.note"), tr("lobby.lapses", time=countdown(activity.deadline or 0)))))
    return Screen(blocks, [_buttons(tr, activity)])
