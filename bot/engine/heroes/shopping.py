"""The town's shop and forge."""

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.heroes import bag, equipment, purse
from bot.engine.heroes.hero import Gear, Hero
from bot.engine.model.inputs import IllegalMove


def shop_stock(pack: Pack, hero: Hero) -> list[str]:
    """What the shop sells to this hero, the newest of each type first."""
    stock = [key for key, item in pack.items.items() if item.shop and equipment.can_use(pack, hero, key)]
    return sorted(stock, key=lambda key: (bag.TYPE_ORDER.index(pack.items[key].type), -pack.items[key].level, key))


def price_of(pack: Pack, hero: Hero, key: str) -> int:
    """What one of an item costs. Each satchel costs as much again as the first."""
    item = pack.items[key]
    if item.type == "satchel":
        return item.price * (1 + hero.extra_space // item.space)
    return item.price


def sell_price(pack: Pack, key: str) -> int:
    """What the shop pays for one of an item."""
    item = pack.items[key]
    if item.sell is not None:
        return item.sell
    return item.price * pack.rules.economy.sell_share // FULL


def _buy_satchel(pack: Pack, hero: Hero, key: str, count: int) -> None:
    economy = pack.rules.economy
    more_space = pack.items[key].space
    if count > 1:
        raise IllegalMove("one_satchel")
    if economy.bag_space + hero.extra_space + more_space > economy.bag_space_cap:
        raise IllegalMove("bag_largest")
    purse.pay(hero, price_of(pack, hero, key))
    hero.extra_space += more_space


def buy(pack: Pack, hero: Hero, key: str, count: int = 1) -> None:
    """Buy from the shop, or refuse with nothing changed."""
    if key not in shop_stock(pack, hero):
        raise IllegalMove("not_for_sale")
    if pack.items[key].type == "satchel":
        _buy_satchel(pack, hero, key, count)
        return
    bag.check_room(pack, hero, key, count)
    purse.pay(hero, price_of(pack, hero, key) * count)
    bag.add_item(pack, hero, key, count)


def can_buy(pack: Pack, hero: Hero, key: str) -> bool:
    """Whether buying one would go through."""
    try:
        buy(pack, hero.model_copy(deep=True), key)
    except IllegalMove:
        return False
    return True


def forge_cost(pack: Pack, piece: Gear) -> int:
    """The gold for a piece's next forge level."""
    economy = pack.rules.economy
    share = economy.forge_cost / FULL * (1 + economy.forge_cost_growth / FULL * piece.forge)
    return max(1, round(pack.items[piece.item].price * share))


def can_forge(pack: Pack, piece: Gear) -> bool:
    """Whether a piece has a forge level left."""
    return piece.forge < pack.rules.economy.forge_levels


def forge(pack: Pack, hero: Hero, piece: Gear) -> None:
    """Pay for one forge level, or refuse."""
    if not can_forge(pack, piece):
        raise IllegalMove("fully_forged")
    purse.pay(hero, forge_cost(pack, piece))
    piece.forge += 1
