"""A trade. Nothing is held in escrow: both offers are checked and moved at the second confirmation."""

from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.expedition.state import Run
from bot.engine.heroes import bag, purse
from bot.engine.heroes.hero import Gear, Hero
from bot.game import names
from bot.game.activity import Activity
from bot.game.messages import Refusal, StaleScreen, check_amount, check_owned
from bot.game.modes.base import Mode, Plan
from bot.game.records.activity_state import ActivityState, Offer, Player
from bot.game.seating import seats, storage
from bot.game.seating.seats import Guest
from bot.game.transaction import Transaction

MAX_OFFER_LINES = 8
"""Kinds of thing in one offer, so that both fit the board."""


@dataclass
class OfferView:
    """One trader's private view."""

    activity: Activity
    hero: Hero
    offer: Offer


def _offer_of(player: Player) -> Offer:
    player.offer = player.offer or Offer()
    return player.offer


def _offer_piece(hero: Hero, offer: Offer, piece: Gear, is_offered: bool) -> None:
    offer.gear = [other for other in offer.gear if other.uid != piece.uid]
    if is_offered:
        offer.gear.append(piece.model_copy())
    offer.worn = [offered.uid for offered in offer.gear if offered.uid in hero.worn.values()]


def _offer_item(tx: Transaction, offer: Offer, key: str, count: int) -> None:
    """Of several pieces of one item, the newest are offered first, and a worn one last."""
    bag.check_not_keepsake(tx.live_pack, key)
    hero = tx.hero()
    pieces = [piece for piece in bag.pieces(tx.live_pack, hero) if piece.item == key]
    check_owned(key, count, len(pieces) or hero.items.get(key, 0))
    pieces.sort(key=lambda piece: (piece.uid in hero.worn.values(), -piece.uid))
    for place, piece in enumerate(pieces):
        _offer_piece(hero, offer, piece, is_offered=place < count)
    offer.items.pop(key, None)
    if count and not pieces:
        offer.items[key] = count


def _change_offer(tx: Transaction, offer: Offer, gold: int | None, thing: str | None, count: int) -> None:
    """`thing` is an item's name, or the number of a piece of gear."""
    if gold is not None:
        if gold > tx.hero().gold:
            raise Refusal("not_that_much_gold", gold=tx.hero().gold)
        offer.gold = check_amount(gold, tx.hero().gold, least=0)
    if thing is None:
        return
    check_amount(count, tx.live_pack.rules.economy.stack_cap, least=0)
    if thing.isdecimal():
        piece = bag.find_piece(tx.live_pack, tx.hero(), int(thing))
        bag.check_not_keepsake(tx.live_pack, piece.item)
        _offer_piece(tx.hero(), offer, piece, is_offered=check_amount(count, 1, least=0) > 0)
    else:
        _offer_item(tx, offer, names.find(tx, "items", thing), count)
    if len(offer.items) + len(offer.gear) > MAX_OFFER_LINES:
        raise Refusal("offer_too_long", most=MAX_OFFER_LINES)


def plan_trade(
    tx: Transaction, partner: Guest, gold: int | None = None, thing: str | None = None, count: int = 1
) -> Plan:
    """An invitation to trade, with a first offer."""
    seats.check_guest(tx, partner)
    offer = Offer()
    _change_offer(tx, offer, gold, thing, count)
    return Plan("trade", size=2, invited={partner.user_id: 1}, offer=offer)


def _open_trade(tx: Transaction, activity_id: int | None) -> tuple[Activity, Player]:
    activity = storage.current(tx) if activity_id is None else storage.pressed(tx, activity_id)
    if activity is None or activity.state.mode != TradeMode.name:
        raise Refusal("no_trade")
    if activity.state.is_over:
        raise Refusal("over")
    return activity, activity.state.players[seats.seat_in(tx, activity)]


def _reopen(tx: Transaction, activity: Activity) -> None:
    """Any change clears both confirmations, and makes the old Confirm button stale."""
    for player in activity.state.players:
        _offer_of(player).confirmed = False
    activity.state.version += 1
    activity.set_clock(tx.now, activity.pinned_pack.rules.party.trade_seconds)


def _own_offer(player: Player, revision: int | None) -> Offer:
    """The offer that is about to change. A button names the revision that it was drawn for; a command has none."""
    offer = _offer_of(player)
    if revision not in (None, offer.revision):
        raise StaleScreen("stale_screen")
    offer.revision += 1
    return offer


def amend_offer(
    tx: Transaction,
    activity_id: int | None,
    gold: int | None = None,
    thing: str | None = None,
    count: int = 1,
    revision: int | None = None,
) -> OfferView:
    """Each value is set, not added. With none, this only looks."""
    activity, player = _open_trade(tx, activity_id)
    activity.changed = gold is not None or thing is not None
    if activity.changed:
        _change_offer(tx, _own_offer(player, revision), gold, thing, count)
        _reopen(tx, activity)
        storage.save(tx, activity)
    return OfferView(activity, tx.hero(), _offer_of(player))


def clear_offer(tx: Transaction, activity_id: int, revision: int) -> OfferView:
    """Take back all that the actor has offered."""
    activity, player = _open_trade(tx, activity_id)
    player.offer = Offer(revision=_own_offer(player, revision).revision)
    _reopen(tx, activity)
    return OfferView(storage.save(tx, activity), tx.hero(), player.offer)


def _hand_over(pack: Pack, hero: Hero, offer: Offer) -> None:
    owned = {piece.uid: piece for piece in bag.pieces(pack, hero)}
    has_items = all(key in pack.items and hero.items.get(key, 0) >= count for key, count in offer.items.items())
    has_gear = all(owned.get(piece.uid) == piece for piece in offer.gear)
    if offer.gold > hero.gold or not has_items or not has_gear:
        raise Refusal("offer_gone", name=hero.name)
    hero.gold -= offer.gold
    for key, count in offer.items.items():
        bag.remove_item(hero, key, count)
    for piece in offer.gear:
        bag.remove_piece(hero, owned[piece.uid])


def _receive(pack: Pack, hero: Hero, offer: Offer) -> None:
    purse.receive_gold(pack, hero, offer.gold)
    for key, count in offer.items.items():
        bag.add_item(pack, hero, key, count)
    for piece in offer.gear:
        bag.add_item(pack, hero, piece.item)
        hero.gear[-1] = piece.model_copy(update={"uid": hero.gear[-1].uid})


def confirm_trade(tx: Transaction, activity_id: int, version: int) -> Activity:
    """Agree to the offers as they stood at `version`. The second agreement moves both."""
    activity, player = _open_trade(tx, activity_id)
    traders = activity.state.players
    if version != activity.state.version or len(traders) < 2:
        activity.told = Refusal("offer_changed").message
        return activity
    _offer_of(player).confirmed = True
    if not all(_offer_of(trader).confirmed for trader in traders):
        return storage.save(tx, activity)
    for giver in traders:
        _hand_over(tx.live_pack, tx.hero_of(giver), _offer_of(giver))
    for receiver, giver in zip(traders, reversed(traders), strict=True):
        _receive(tx.live_pack, tx.hero_of(receiver), _offer_of(giver))
    return storage.close(tx, activity, "traded")


class TradeMode(Mode):
    """A lobby of two that never becomes a run."""

    name = "trade"
    board = "trade"
    sides = 2
    invite_ping = "trade"

    def lobby_seconds(self, pack: Pack, is_slow: bool) -> float:
        return pack.rules.party.trade_seconds

    def after_join(self, tx: Transaction, activity: Activity) -> bool:
        _reopen(tx, activity)
        return False

    def is_called_off(self, state: ActivityState, leaver: Player) -> bool:
        return True

    def new_run(self, tx: Transaction, activity: Activity, seed: int) -> Run:
        raise Refusal("unknown_choice")

    def again(self, tx: Transaction, past: ActivityState, player: Player) -> Plan:
        raise Refusal("stale")
