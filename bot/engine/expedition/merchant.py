"""The merchant on the road."""

from bot.catalog.schema.pack import Pack
from bot.engine.dice import stream
from bot.engine.expedition import offers
from bot.engine.expedition.gains import change_health, give_item, gold_for, record_gain
from bot.engine.expedition.road_rules import give_totem, lift_curse, road_factor, totems_of
from bot.engine.expedition.state import Gain, Member, News, Progress, Run
from bot.engine.heroes import shopping
from bot.engine.model.inputs import IllegalMove

TONIC = "+tonic"
"""The ware that heals at once. No content id can look like it."""
TOTEM = "+totem"
"""The run's `totem_on_sale`."""
LIFT = "+lift"
"""The lifting of a curse."""
_RANDOM_WARES = 2


def stock_up(pack: Pack, run: Run) -> None:
    """Lay out the tonic, the zone's potion, some of its other wares, a totem, and help for the cursed."""
    zone = pack.zones[run.zone]
    dice = stream(run.seed, "wares", run.step)
    types = ("potion", "gear") if run.has_bags else ("potion",)
    others = {key: 1 for key in zone.wares if key != zone.potion and pack.items[key].type in types}
    run.wares = [TONIC, zone.potion, *dice.distinct(others, _RANDOM_WARES)]
    totems = offers.possible_totems(pack, run, run.members[run.leader])
    for_anyone = {key: weight for key, weight in totems.items() if not pack.totems[key].skills}
    if for_anyone:
        run.totem_on_sale = dice.weighted(for_anyone)
        # In place of a ware, so that a party's board still fits.
        run.wares[2:] = [*run.wares[2:-1], TOTEM]
    if any(member.hero.curses for member in run.party):
        run.wares.append(LIFT)


def ware_price(pack: Pack, run: Run, ware: str, member: Member) -> int:
    """What a ware costs a member. No discount brings an item below what the shop pays for it."""
    rules = pack.rules.expedition
    factor = road_factor(pack, run, member, "prices")
    services = {TONIC: rules.tonic_price, TOTEM: rules.totem_price, LIFT: rules.lift_price}
    if ware in services:
        return gold_for(pack, run, services[ware] * factor)
    return max(round(pack.items[ware].price * factor), shopping.sell_price(pack, ware))


def has_no_room(pack: Pack, member: Member, ware: str) -> bool:
    """Whether a ware is a potion that a member's belt is too full for."""
    is_potion = ware in pack.items and pack.items[ware].type == "potion"
    return is_potion and len(member.hero.belt) >= pack.rules.cards.belt


def why_not_buy(pack: Pack, run: Run, member: Member, ware: str) -> IllegalMove | None:
    """Why a member cannot buy a ware. Each may buy each once, so a doubled press cannot buy twice."""
    if ware not in run.wares:
        return IllegalMove("not_for_sale")
    if ware in member.bought:
        return IllegalMove("already_bought")
    if ware == TONIC and member.hero.health >= 1:
        return IllegalMove("unhurt")
    if ware == TOTEM and run.totem_on_sale in totems_of(pack, run, member):
        return IllegalMove("totem_held")
    if ware == LIFT and not member.hero.curses:
        return IllegalMove("not_cursed")
    if (
        ware in pack.items
        and not run.has_bags
        and (pack.items[ware].type != "potion" or has_no_room(pack, member, ware))
    ):
        return IllegalMove("no_room_on_belt")
    price = ware_price(pack, run, ware, member)
    if price > member.gold:
        return IllegalMove("too_poor", price=price, gold=member.gold)
    return None


def buy_ware(pack: Pack, run: Run, progress: Progress, seat: int, ware: str) -> None:
    """Sell a member one ware, or refuse."""
    member = run.members[seat]
    if refusal := why_not_buy(pack, run, member, ware):
        raise refusal
    member.bought.append(ware)
    record_gain(pack, run, progress, Gain(seat, gold=-ware_price(pack, run, ware, member)))
    if ware == TONIC:
        change_health(member, pack.rules.expedition.tonic)
    elif ware == TOTEM:
        if pack.totems[run.totem_on_sale].party and len(run.seats) > 1:
            run.news.append(News("party_totem", seat, run.totem_on_sale))
        give_totem(pack, run, seat, run.totem_on_sale)
    elif ware == LIFT:
        lift_curse(run, seat)
    else:
        give_item(pack, run, progress, seat, ware, stream(run.seed, "ware", run.step, seat))
