"""A hero's gold."""

from bot.catalog.schema.pack import Pack
from bot.engine.heroes.hero import Hero
from bot.engine.model.inputs import IllegalMove


def add_gold(pack: Pack, hero: Hero, amount: int) -> int:
    """Add what fits in the purse, and return what did not."""
    fits = max(0, min(amount, pack.rules.economy.gold_cap - hero.gold))
    hero.gold += fits
    return amount - fits


def receive_gold(pack: Pack, hero: Hero, amount: int) -> None:
    """Add all of it, or refuse."""
    cap = pack.rules.economy.gold_cap
    if amount and hero.gold + amount > cap:
        raise IllegalMove("purse_full", name=hero.name, cap=cap)
    hero.gold += amount


def pay(hero: Hero, price: int) -> None:
    """Take all of it, or refuse."""
    if price > hero.gold:
        raise IllegalMove("too_poor", price=price, gold=hero.gold)
    hero.gold -= price
