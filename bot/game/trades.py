"""Trading. Nothing is held in escrow: both offers are checked and moved at the second confirmation."""

from dataclasses import dataclass

from bot.engine import bag
from bot.engine.hero import Hero
from bot.game import lobbies, names, scenes
from bot.game.lobbies import Guest
from bot.game.messages import Refusal, check_amount, say
from bot.game.records import Offer, Player
from bot.game.scenes import Scene
from bot.game.session import Session

MAX_LINES = 8
"""Kinds of thing in one offer, so that both fit the board."""


@dataclass
class Stall:
    """One trader's private view."""

    scene: Scene
    hero: Hero
    offer: Offer


def offer_of(player: Player) -> Offer:
    player.offer = player.offer or Offer()
    return player.offer


def _trade(session: Session, activity_id: int | None) -> tuple[Scene, Player]:
    scene = scenes.current(session) if activity_id is None else scenes.pressed(session, activity_id)
    if scene is None or scene.activity.mode != "trade":
        raise Refusal("no_trade")
    if scene.activity.is_over:
        raise Refusal("over")
    return scene, scene.activity.players[scenes.seat_in(session, scene)]


def _set_thing(session: Session, hero: Hero, offer: Offer, thing: str, count: int) -> None:
    pack = session.pack
    check_amount(count, pack.rules.economy.stack_cap, least=0)
    key = "" if thing.isdecimal() else names.find(session, "items", thing)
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


def _amend(session: Session, scene: Scene, player: Player, gold: int | None, thing: str | None, count: int) -> Stall:
    hero, offer = session.hero(), offer_of(player)
    scene.changed = gold is not None or thing is not None
    if gold is not None:
        offer.gold = check_amount(gold, hero.gold, least=0)
    if thing is not None:
        _set_thing(session, hero, offer, thing, count)
    if scene.changed:
        _reopen(session, scene)
    return Stall(scene, hero, offer)


def _reopen(session: Session, scene: Scene) -> None:
    """Any change clears both confirmations, and makes the old Confirm button stale."""
    for player in scene.activity.players:
        offer_of(player).confirmed = False
    scene.activity.version += 1
    scenes.set_clock(session, scene, scene.pack.rules.party.trade_seconds)
    scenes.save(session, scene)


def propose(
    session: Session, partner: Guest, gold: int | None = None, thing: str | None = None, count: int = 1
) -> Scene:
    lobbies.check_guest(session, partner)
    scene = lobbies.open_activity(session, "trade", 2, invited={partner.user_id: 1})
    _amend(session, scene, scene.activity.players[0], gold, thing, count)
    scene.changed = True
    return scene


def amend(
    session: Session, activity_id: int | None, gold: int | None = None, thing: str | None = None, count: int = 1
) -> Stall:
    """Each value is set, not added. With none, this only looks."""
    return _amend(session, *_trade(session, activity_id), gold, thing, count)


def clear(session: Session, activity_id: int) -> Stall:
    scene, player = _trade(session, activity_id)
    player.offer = None
    return _amend(session, scene, player, 0, None, 0)


def _hand_over(session: Session, hero: Hero, offer: Offer) -> None:
    owned = {piece.uid: piece for piece in bag.pieces(session.pack, hero)}
    has_items = all(key in session.pack.items and hero.items.get(key, 0) >= count for key, count in offer.items.items())
    if offer.gold > hero.gold or not has_items or any(owned.get(piece.uid) != piece for piece in offer.gear):
        raise Refusal("offer_gone", name=hero.name)
    hero.gold -= offer.gold
    for key, count in offer.items.items():
        bag.remove_item(hero, key, count)
    for piece in offer.gear:
        bag.remove_piece(hero, owned[piece.uid])


def _receive(session: Session, hero: Hero, offer: Offer) -> None:
    bag.receive_gold(session.pack, hero, offer.gold)
    for key, count in offer.items.items():
        bag.add_item(session.pack, hero, key, count)
    for piece in offer.gear:
        bag.add_item(session.pack, hero, piece.item)
        hero.gear[-1] = piece.model_copy(update={"uid": hero.gear[-1].uid})


def confirm(session: Session, activity_id: int, version: int) -> Scene:
    scene, player = _trade(session, activity_id)
    players = scene.activity.players
    if version != scene.activity.version or len(players) < 2:
        scene.told = say("refusal.offer_changed")
        return scene
    offer_of(player).confirmed = True
    if all(offer_of(one).confirmed for one in players):
        heroes, offers = [scenes.hero_of(session, one) for one in players], [offer_of(one) for one in players]
        for hero, offer in zip(heroes, offers, strict=True):
            _hand_over(session, hero, offer)
        for hero, offer in zip(heroes, reversed(offers), strict=True):
            _receive(session, hero, offer)
        scene.activity.closed = "traded"
    return scenes.save(session, scene)
