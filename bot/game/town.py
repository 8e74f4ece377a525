"""What a hero does in town: skills, the bag, the shop and the forge."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import MAX_SKILLS
from bot.engine.heroes import bag, growth
from bot.engine.heroes.hero import Hero
from bot.game import names, scenes
from bot.game.messages import Message, Refusal, check_amount, say
from bot.game.records import Mode, Profile
from bot.game.transaction import Transaction


@dataclass
class Town:
    """What every town screen is drawn from."""

    pack: Pack
    profile: Profile
    hero: Hero
    away: Mode | None
    said: Message | None = None


def visit(tx: Transaction, said: Message | None = None) -> Town:
    hero, activity = tx.hero(), scenes.current(tx)
    return Town(tx.pack, tx.account().profile, hero, activity.state.mode if activity else None, said)


def spend_token(tx: Transaction, token: int | None) -> None:
    """A slash command has no token: it cannot be pressed twice."""
    profile = tx.account().profile
    if token not in (None, profile.till):
        raise Refusal("already_done")
    profile.till += 1


def _at_the_counter(tx: Transaction, token: int | None) -> Hero:
    """Nothing is bought or sold while away, because the belt and purse are out with the hero."""
    hero, activity = tx.hero(), scenes.current(tx)
    if activity and activity.state.run:
        raise Refusal("away")
    spend_token(tx, token)
    return hero


def buy(tx: Transaction, token: int | None, item: str, count: int = 1, price: int | None = None) -> Town:
    """`price` is what the button showed. If content has changed it since, nothing is bought."""
    hero, pack = _at_the_counter(tx, token), tx.pack
    key, before = names.find(tx, "items", item), hero.gold
    if price not in (None, bag.price_of(pack, hero, key)):
        raise Refusal("price_changed")
    bag.buy(pack, hero, key, check_amount(count, pack.rules.economy.stack_cap))
    if pack.items[key].type == "gear" and bag.improvement(pack, hero, hero.gear[-1]) > 0:
        bag.wear(pack, hero, hero.gear[-1])
        return visit(tx, say("town.bought_and_worn", entry=f"items.{key}", gold=before - hero.gold))
    return visit(tx, say("town.bought", entry=f"items.{key}", count=count, gold=before - hero.gold))


def sell(tx: Transaction, token: int | None, thing: str, count: int = 1, price: int | None = None) -> Town:
    """`thing` is an item's id, or the number of a piece of gear."""
    hero, pack = _at_the_counter(tx, token), tx.pack
    check_amount(count, pack.rules.economy.stack_cap)
    if thing.isdecimal():
        piece = bag.find_piece(pack, hero, int(thing))
        key, count = piece.item, 1
        bag.remove_piece(hero, piece)
    elif pack.items[key := names.find(tx, "items", thing)].type == "gear":
        raise Refusal("sell_from_bag")
    else:
        bag.remove_item(hero, key, count)
    if price not in (None, bag.sell_price(pack, key)):
        raise Refusal("price_changed")
    bag.receive_gold(pack, hero, gold := bag.sell_price(pack, key) * count)
    return visit(tx, say("town.sold", entry=f"items.{key}", count=count, gold=gold))


def shop(tx: Transaction, to_buy: str | None, to_sell: str | None, count: int) -> Town:
    check_amount(count, tx.pack.rules.economy.stack_cap)
    said = sell(tx, None, names.find(tx, "items", to_sell), count).said if to_sell else None
    return buy(tx, None, to_buy, count) if to_buy else visit(tx, said)


def forge(tx: Transaction, token: int, uid: int, price: int) -> Town:
    hero = _at_the_counter(tx, token)
    piece = bag.find_piece(tx.pack, hero, uid)
    if price != bag.forge_cost(tx.pack, piece):
        raise Refusal("price_changed")
    bag.forge(tx.pack, hero, piece)
    return visit(tx, say("town.forged", entry=f"items.{piece.item}", level=piece.forge, gold=price))


def wear(tx: Transaction, uid: int) -> Town:
    piece = bag.find_piece(tx.pack, tx.hero(), uid)
    bag.wear(tx.pack, tx.hero(), piece)
    return visit(tx, say("town.worn", entry=f"items.{piece.item}"))


def wear_best(tx: Transaction) -> Town:
    changed = bag.wear_best(tx.pack, tx.hero())
    return visit(tx, say("town.best_worn", count=changed) if changed else say("town.best_already"))


def carry(tx: Transaction, item: str, wanted: bool) -> Town:
    hero = tx.hero()
    if item not in bag.stacks(tx.pack, hero) or tx.pack.items[item].type != "potion":
        raise Refusal("not_owned")
    hero.belt = ([key for key in hero.belt if key != item] + [item] * wanted)[-tx.pack.rules.cards.belt :]
    return visit(tx, say("town.belt_set"))


def equip_skills(tx: Transaction, skills: Sequence[str]) -> Town:
    hero, pack = tx.hero(), tx.pack
    known = growth.known_skills(pack, hero.kind, hero.level, hero.realm)
    if any(skill not in known for skill in skills):
        raise Refusal("skill_locked")
    if not pack.rules.cards.min_skills <= len(set(skills)) <= MAX_SKILLS:
        raise Refusal("skill_count", least=pack.rules.cards.min_skills, most=MAX_SKILLS)
    hero.skills = [skill for skill in known if skill in skills]
    return visit(tx, say("town.skills_set"))
