"""The entries that a player can use in each option, for its suggestions."""

from bot.engine.heroes import bag, growth, shopping
from bot.engine.heroes.hero import Hero
from bot.game.festivals import seasons
from bot.game.modes.fight import can_fight
from bot.game.transaction import Transaction


def fightable_enemies(tx: Transaction) -> list[str]:
    """Those of the zones that the hero has reached. A newcomer has reached the first."""
    hero = tx.account().hero or Hero()
    return [key for key in tx.live_pack.enemies if can_fight(tx.live_pack, hero, key)]


def reached_zones(tx: Transaction) -> list[str]:
    """Those that the hero can set out to, a festival's first."""
    at_festivals = [tx.live_pack.festivals[key].zone for key in seasons.open_now(tx)]
    return at_festivals + growth.open_zones(tx.live_pack, tx.account().hero or Hero())


def items_for_sale(tx: Transaction) -> list[str]:
    """What the shop sells to the hero."""
    return shopping.shop_stock(tx.live_pack, tx.account().hero or Hero())


def stacked_items(tx: Transaction) -> list[str]:
    """What the hero can sell by name."""
    return [
        key for key in bag.stacks(tx.live_pack, tx.account().hero or Hero()) if not tx.live_pack.items[key].keepsake
    ]


def owned_items(tx: Transaction) -> list[str]:
    """What the hero can offer in a trade."""
    gear = [piece.item for piece in bag.pieces(tx.live_pack, tx.account().hero or Hero())]
    return stacked_items(tx) + [key for key in dict.fromkeys(gear) if not tx.live_pack.items[key].keepsake]
