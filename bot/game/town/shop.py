"""Buying, selling and forging. A `price` is what a button showed: if content has changed it since, nothing is done."""

from bot.engine.heroes import bag, equipment, purse, shopping
from bot.engine.heroes.hero import Gear, Hero
from bot.engine.model.inputs import IllegalMove
from bot.game import names
from bot.game.messages import Message, Question, Refusal, StaleScreen, as_refusal, check_amount, check_owned, say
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
    pack = tx.live_pack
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


def _ask_before_selling(tx: Transaction, piece: Gear, confirm: tuple[object, ...]) -> None:
    """A piece that is worn or forged is worth far more than the shop pays."""
    is_worn = piece.uid in tx.hero().worn.values()
    if is_worn or piece.forge:
        price = shopping.sell_price(tx.live_pack, piece.item)
        raise Question(
            "sell_worn" if is_worn else "sell_forged",
            label="sell_anyway",
            confirm=confirm,
            entry=f"items.{piece.item}",
            level=piece.forge,
            gold=price,
        )


def sell(
    tx: Transaction,
    token: int | None,
    thing: str,
    count: int = 1,
    price: int | None = None,
    confirm: tuple[object, ...] = (),
) -> Town:
    """Sell a stack by its item's name, or a piece of gear by its number. With `confirm`, it may ask first."""
    pack = tx.live_pack
    hero = _customer(tx, token)
    check_amount(count, pack.rules.economy.stack_cap)
    if thing.isdecimal():
        piece = bag.find_piece(pack, hero, int(thing))
        key = piece.item
        check_owned(key, count, owned=1)
        bag.check_not_keepsake(pack, key)
        if confirm:
            _ask_before_selling(tx, piece, confirm)
        bag.remove_piece(hero, piece)
    else:
        key = names.find(tx, "items", thing)
        bag.check_not_keepsake(pack, key)
        if pack.items[key].type == "gear":
            raise Refusal("sell_from_bag")
        check_owned(key, count, hero.items.get(key, 0))
        bag.remove_item(hero, key, count)
    _check_price(price, shopping.sell_price(pack, key))
    gold = shopping.sell_price(pack, key) * count
    purse.receive_gold(pack, hero, gold)
    return visit(tx, say("town.sold", entry=f"items.{key}", count=count, gold=gold))


def sell_spare(tx: Transaction, token: int, page: int, price: int, chosen: str) -> Town:
    """Sell the pieces whose numbers are in `chosen`, once the player has agreed to their price in all."""
    pack = tx.live_pack
    hero = _customer(tx, token)
    pieces = [piece for piece in bag.pieces(pack, hero) if str(piece.uid) in chosen.split(",")]
    if len(pieces) != len(chosen.split(",")) or any(piece in bag.worn(pack, hero) for piece in pieces):
        raise StaleScreen("stale_screen")
    for piece in pieces:
        bag.check_not_keepsake(pack, piece.item)
    gold = sum(shopping.sell_price(pack, piece.item) for piece in pieces)
    # The button carries one more than the price, since 0 is for none and gear may be worth nothing.
    if price != gold + 1:
        key = "sell_spare_forged" if any(piece.forge for piece in pieces) else "sell_spare"
        confirm = ("sell_spare", token, page, gold + 1, chosen)
        items = [f"items.{piece.item}" for piece in pieces]
        raise Question(key, label="sell_all", confirm=confirm, entries=items, gold=gold)
    for piece in pieces:
        bag.remove_piece(hero, piece)
    purse.receive_gold(pack, hero, gold)
    return visit(tx, say("town.sold_spare", count=len(pieces), gold=gold))


def _with_sale_undone(error: Refusal | IllegalMove, gold: int) -> Refusal:
    refusal = as_refusal(error)
    if isinstance(error, IllegalMove) and error.reason == "too_poor":
        refusal = Refusal("too_poor_even_so", price=error.facts["price"])
    refusal.also.append(say("refusal.nothing_sold", gold=gold))
    return refusal


def shop_command(tx: Transaction, to_buy: str | None, to_sell: str | None, count: int) -> Town:
    """`/shop`: sell, then buy, or with neither only look. If the purchase is refused, so is the sale."""
    check_amount(count, tx.live_pack.rules.economy.stack_cap)
    gold = tx.hero().gold
    said: list[Message] = []
    if to_sell:
        said += sell(tx, None, names.find(tx, "items", to_sell), count).said
    try:
        said += buy(tx, None, to_buy, count).said if to_buy else ()
    except (Refusal, IllegalMove) as error:
        if not to_sell:
            raise
        raise _with_sale_undone(error, gold) from None
    return visit(tx, *said)


def forge(tx: Transaction, token: int, uid: int, price: int) -> Town:
    """Improve a piece of gear by one level."""
    hero = _customer(tx, token)
    piece = bag.find_piece(tx.live_pack, hero, uid)
    _check_price(price, shopping.forge_cost(tx.live_pack, piece))
    shopping.forge(tx.live_pack, hero, piece)
    return visit(tx, say("town.forged", entry=f"items.{piece.item}", level=piece.forge, gold=price))
