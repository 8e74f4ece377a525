"""Trading. Nothing is held in escrow: both offers are checked and moved at the second confirmation."""

from dataclasses import dataclass

from bot.engine.heroes import bag
from bot.engine.heroes.hero import Hero
from bot.game import lobbies, names, scenes
from bot.game.lobbies import Guest
from bot.game.messages import Refusal, check_amount, say
from bot.game.records import Offer, Player
from bot.game.scenes import Activity
from bot.game.transaction import Transaction

MAX_LINES = 8
"""Kinds of thing in one offer, so that both fit the board."""


@dataclass
class OfferView:
    """One trader's private view."""

    activity: Activity
    hero: Hero
    offer: Offer


def offer_of(player: Player) -> Offer:
    player.offer = player.offer or Offer()
    return player.offer


def _trade(tx: Transaction, activity_id: int | None) -> tuple[Activity, Player]:
    activity = scenes.current(tx) if activity_id is None else scenes.pressed(tx, activity_id)
    if activity is None or activity.state.mode != "trade":
        raise Refusal("no_trade")
    if activity.state.is_over:
        raise Refusal("over")
    return activity, activity.state.players[scenes.seat_in(tx, activity)]


def _set_thing(tx: Transaction, hero: Hero, offer: Offer, thing: str, count: int) -> None:
    pack = tx.pack
    check_amount(count, pack.rules.economy.stack_cap, least=0)
    key = "" if thing.isdecimal() else names.find(tx, "items", thing)
    if not key or pack.items[key].type == "gear":
        spare = [piece for piece in bag.pieces(pack, hero) if piece.item == key]
        piece = bag.find_piece(pack, hero, spare[-1].uid if spare else int(thing) if not key else -1)
        offer.gear = [other for other in offer.gear if other.uid != piece.uid] + [piece.model_copy()] * min(count, 1)
    elif count > hero.items.get(key, 0):
        raise Refusal("amount", least=0, most=hero.items.get(key, 0))
    else:
        offer.items = {name: many for name, many in (offer.items | {key: count}).items() if many}
    if len(offer.items) + len(offer.gear) > MAX_LINES:
        raise Refusal("offer_too_long", most=MAX_LINES)


def _amend(
    tx: Transaction, activity: Activity, player: Player, gold: int | None, thing: str | None, count: int
) -> OfferView:
    hero, offer = tx.hero(), offer_of(player)
    activity.changed = gold is not None or thing is not None
    if gold is not None:
        offer.gold = check_amount(gold, hero.gold, least=0)
    if thing is not None:
        _set_thing(tx, hero, offer, thing, count)
    if activity.changed:
        _reopen(tx, activity)
    return OfferView(activity, hero, offer)


def _reopen(tx: Transaction, activity: Activity) -> None:
    """Any change clears both confirmations, and makes the old Confirm button stale."""
    for player in activity.state.players:
        offer_of(player).confirmed = False
    activity.state.version += 1
    scenes.set_clock(tx, activity, activity.pack.rules.party.trade_seconds)
    scenes.save(tx, activity)


def propose(
    tx: Transaction, partner: Guest, gold: int | None = None, thing: str | None = None, count: int = 1
) -> Activity:
    lobbies.check_guest(tx, partner)
    activity = lobbies.open_activity(tx, "trade", 2, invited={partner.user_id: 1})
    _amend(tx, activity, activity.state.players[0], gold, thing, count)
    activity.changed = True
    return activity


def amend(
    tx: Transaction, activity_id: int | None, gold: int | None = None, thing: str | None = None, count: int = 1
) -> OfferView:
    """Each value is set, not added. With none, this only looks."""
    return _amend(tx, *_trade(tx, activity_id), gold, thing, count)


def clear(tx: Transaction, activity_id: int) -> OfferView:
    activity, player = _trade(tx, activity_id)
    player.offer = None
    return _amend(tx, activity, player, 0, None, 0)


def _hand_over(tx: Transaction, hero: Hero, offer: Offer) -> None:
    owned = {piece.uid: piece for piece in bag.pieces(tx.pack, hero)}
    has_items = all(key in tx.pack.items and hero.items.get(key, 0) >= count for key, count in offer.items.items())
    if offer.gold > hero.gold or not has_items or any(owned.get(piece.uid) != piece for piece in offer.gear):
        raise Refusal("offer_gone", name=hero.name)
    hero.gold -= offer.gold
    for key, count in offer.items.items():
        bag.remove_item(hero, key, count)
    for piece in offer.gear:
        bag.remove_piece(hero, owned[piece.uid])


def _receive(tx: Transaction, hero: Hero, offer: Offer) -> None:
    bag.receive_gold(tx.pack, hero, offer.gold)
    for key, count in offer.items.items():
        bag.add_item(tx.pack, hero, key, count)
    for piece in offer.gear:
        bag.add_item(tx.pack, hero, piece.item)
        hero.gear[-1] = piece.model_copy(update={"uid": hero.gear[-1].uid})


def confirm(tx: Transaction, activity_id: int, version: int) -> Activity:
    activity, player = _trade(tx, activity_id)
    players = activity.state.players
    if version != activity.state.version or len(players) < 2:
        activity.told = say("refusal.offer_changed")
        return activity
    offer_of(player).confirmed = True
    if all(offer_of(one).confirmed for one in players):
        heroes, offers = [scenes.hero_of(tx, one) for one in players], [offer_of(one) for one in players]
        for hero, offer in zip(heroes, offers, strict=True):
            _hand_over(tx, hero, offer)
        for hero, offer in zip(heroes, reversed(offers), strict=True):
            _receive(tx, hero, offer)
        activity.state.closed = "traded"
    return scenes.save(tx, activity)
