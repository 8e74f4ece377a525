"""Buying, selling and forging. A `price` is what a button showed: if content has changed it since, nothing is done."""

from bot.engine.heroes import bag, equipment, purse, shopping
from bot.engine.heroes.hero import Gear, Hero
from bot.game import names
from bot.game.messages import Message, Question, Refusal, StaleScreen, check_amount, check_owned, say
from bot.game.town.square import Town, spend_token, visit
from bot.game.transaction import Transaction


def _customer(tx: Transaction, token: int | None) -> Hero:
    """Nothing is bought or sold during a run, because the belt and purse are out with the hero."""
    town = visit(tx)
    if town.is_on_a_run:
        raise Refusal("away")
    spend_token(tx, token)
    return town.hero


def _check_price(shown: int | None, actual: int) -> None:
    if shown not in (None, actual):
        raise StaleScreen("price_changed")


def buy(tx: Transaction, token: int | None, item: str, count: int = 1, price: int | None = None) -> Town:
    """Buy an item. Gear that is better than what is worn is put on."""
    pack = tx.pack
    hero = _customer(tx, token)
    key = names.find(tx, "items", item)
    _check_price(price, shopping.price_of(pack, hero, key))
    gold_before = hero.gold
    shopping.buy(pack, hero, key, check_amount(count, pack.rules.economy.stack_cap))
    paid = gold_before - hero.gold
    bought = say("town.bought", entry=f"items.{key}", count=count, gold=paid)
    if pack.items[key].type != "gear" or not equipment.is_better(pack, hero, hero.gear[-1]):
        return visit(tx, bought)
    equipment.wear(pack, hero, hero.gear[-1])
    if count > 1:
        return visit(tx, bought, say("town.worn", entry=f"items.{key}"))
    return visit(tx, say("town.bought_and_worn", entry=f"items.{key}", gold=paid))


def _ask_before_selling(tx: Transaction, piece: Gear, token: int | None) -> None:
    """A piece that is worn or forged is worth far more than the shop pays."""
    is_worn = piece.uid in tx.hero().worn.values()
    if is_worn or piece.forge:
        price = shopping.sell_price(tx.pack, piece.item)
        raise Question(
            "sell_worn" if is_worn else "sell_forged",
            label="sell_anyway",
            confirm=("sell", token, piece.uid, 1, price, True),
            entry=f"items.{piece.item}",
            level=piece.forge,
            gold=price,
        )


def sell(
    tx: Transaction, token: int | None, thing: str, count: int = 1, price: int | None = None, is_sure: bool = True
) -> Town:
    """Sell a stack by its item's name, or a piece of gear by its number."""
    pack = tx.pack
    hero = _customer(tx, token)
    check_amount(count, pack.rules.economy.stack_cap)
    if thing.isdecimal():
        piece = bag.find_piece(pack, hero, int(thing))
        key = piece.item
        check_owned(key, count, owned=1)
        if not is_sure:
            _ask_before_selling(tx, piece, token)
        bag.remove_piece(hero, piece)
    else:
        key = names.find(tx, "items", thing)
        if pack.items[key].type == "gear":
            raise Refusal("sell_from_bag")
        check_owned(key, count, hero.items.get(key, 0))
        bag.remove_item(hero, key, count)
    _check_price(price, shopping.sell_price(pack, key))
    gold = shopping.sell_price(pack, key) * count
    purse.receive_gold(pack, hero, gold)
    return visit(tx, say("town.sold", entry=f"items.{key}", count=count, gold=gold))


def shop_command(tx: Transaction, to_buy: str | None, to_sell: str | None, count: int) -> Town:
    """`/shop`: sell, then buy, or with neither only look."""
    check_amount(count, tx.pack.rules.economy.stack_cap)
    said: list[Message] = []
    if to_sell:
        said += sell(tx, None, names.find(tx, "items", to_sell), count).said
    if to_buy:
        said += buy(tx, None, to_buy, count).said
    return visit(tx, *said)


def forge(tx: Transaction, token: int, uid: int, price: int) -> Town:
    """Improve a piece of gear by one level."""
    hero = _customer(tx, token)
    piece = bag.find_piece(tx.pack, hero, uid)
    _check_price(price, shopping.forge_cost(tx.pack, piece))
    shopping.forge(tx.pack, hero, piece)
    return visit(tx, say("town.forged", entry=f"items.{piece.item}", level=piece.forge, gold=price))
