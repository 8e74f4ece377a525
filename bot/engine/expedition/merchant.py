"""The merchant on the road."""

from bot.catalog.schema.pack import Pack
from bot.engine.dice import stream
from bot.engine.expedition.gains import change_health, give_item, gold_for, record_gain
from bot.engine.expedition.state import Gain, Member, Progress, Run
from bot.engine.model.inputs import IllegalMove

TONIC = "+tonic"
"""The ware that heals at once. No content id can look like it."""
_RANDOM_WARES = 2


def draw_wares(pack: Pack, run: Run) -> list[str]:
    """The tonic, the zone's potion, and some of the zone's other wares."""
    zone = pack.zones[run.zone]
    others = {key: 1 for key in zone.wares if key != zone.potion and pack.items[key].type in ("potion", "gear")}
    return [TONIC, zone.potion, *stream(run.seed, "wares", run.step).distinct(others, _RANDOM_WARES)]


def ware_price(pack: Pack, run: Run, ware: str) -> int:
    """What a ware costs."""
    if ware == TONIC:
        return gold_for(pack, run, pack.rules.expedition.tonic_price)
    return pack.items[ware].price


def why_not_buy(pack: Pack, run: Run, member: Member, ware: str) -> IllegalMove | None:
    """Why a member cannot buy a ware. Each may buy each once, so a doubled press cannot buy twice."""
    if ware not in run.wares:
        return IllegalMove("not_for_sale")
    if ware in member.bought:
        return IllegalMove("already_bought")
    if ware == TONIC and member.hero.health >= 1:
        return IllegalMove("unhurt")
    price = ware_price(pack, run, ware)
    if price > member.gold:
        return IllegalMove("too_poor", price=price, gold=member.gold)
    return None


def buy_ware(pack: Pack, run: Run, progress: Progress, seat: int, ware: str) -> None:
    """Sell a member one ware, or refuse."""
    member = run.members[seat]
    if refusal := why_not_buy(pack, run, member, ware):
        raise refusal
    member.bought.append(ware)
    record_gain(pack, run, progress, Gain(seat, gold=-ware_price(pack, run, ware)))
    if ware == TONIC:
        change_health(member, pack.rules.expedition.tonic)
    else:
        give_item(pack, run, progress, seat, ware, stream(run.seed, "ware", run.step, seat))
