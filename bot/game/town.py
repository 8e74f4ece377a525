"""What a hero does in town: skills, the bag, the shop and the forge."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.catalog.pack import Pack
from bot.catalog.rules import MAX_SKILLS
from bot.engine import bag, growth
from bot.engine.hero import Hero
from bot.game import names, scenes
from bot.game.messages import Message, Refusal, check_amount, say
from bot.game.records import Mode, Profile
from bot.game.session import Session


@dataclass
class Town:
    """What every town screen is drawn from."""

    pack: Pack
    profile: Profile
    hero: Hero
    away: Mode | None
    said: Message | None = None


def visit(session: Session, said: Message | None = None) -> Town:
    hero, scene = session.hero(), scenes.current(session)
    return Town(session.pack, session.account().profile, hero, scene.activity.mode if scene else None, said)


def spend_token(session: Session, token: int | None) -> None:
    """A slash command has no token: it cannot be pressed twice."""
    profile = session.account().profile
    if token not in (None, profile.till):
        raise Refusal("already_done")
    profile.till += 1


def _at_the_counter(session: Session, token: int | None) -> Hero:
    """Nothing is bought or sold while away, because the belt and purse are out with the hero."""
    hero, scene = session.hero(), scenes.current(session)
    if scene and scene.activity.run:
        raise Refusal("away")
    spend_token(session, token)
    return hero


def buy(session: Session, token: int | None, item: str, count: int = 1, price: int | None = None) -> Town:
    """`price` is what the button showed. If content has changed it since, nothing is bought."""
    hero, pack = _at_the_counter(session, token), session.pack
    key, before = names.find(session, "items", item), hero.gold
    if price not in (None, bag.price_of(pack, hero, key)):
        raise Refusal("price_changed")
    bag.buy(pack, hero, key, check_amount(count, pack.rules.economy.stack_cap))
    if pack.items[key].type == "gear" and bag.improvement(pack, hero, hero.gear[-1]) > 0:
        bag.wear(pack, hero, hero.gear[-1])
        return visit(session, say("town.bought_and_worn", entry=f"items.{key}", gold=before - hero.gold))
    return visit(session, say("town.bought", entry=f"items.{key}", count=count, gold=before - hero.gold))


def sell(session: Session, token: int | None, thing: str, count: int = 1, price: int | None = None) -> Town:
    """`thing` is an item's id, or the number of a piece of gear."""
    hero, pack = _at_the_counter(session, token), session.pack
    check_amount(count, pack.rules.economy.stack_cap)
    if thing.isdecimal():
        piece = bag.find_piece(pack, hero, int(thing))
        key, count = piece.item, 1
        bag.remove_piece(hero, piece)
    elif pack.items[key := names.find(session, "items", thing)].type == "gear":
        raise Refusal("sell_from_bag")
    else:
        bag.remove_item(hero, key, count)
    if price not in (None, bag.sell_price(pack, key)):
        raise Refusal("price_changed")
    bag.receive_gold(pack, hero, gold := bag.sell_price(pack, key) * count)
    return visit(session, say("town.sold", entry=f"items.{key}", count=count, gold=gold))


def shop(session: Session, to_buy: str | None, to_sell: str | None, count: int) -> Town:
    check_amount(count, session.pack.rules.economy.stack_cap)
    said = sell(session, None, names.find(session, "items", to_sell), count).said if to_sell else None
    return buy(session, None, to_buy, count) if to_buy else visit(session, said)


def forge(session: Session, token: int, uid: int, price: int) -> Town:
    hero = _at_the_counter(session, token)
    piece = bag.find_piece(session.pack, hero, uid)
    if price != bag.forge_cost(session.pack, piece):
        raise Refusal("price_changed")
    bag.forge(session.pack, hero, piece)
    return visit(session, say("town.forged", entry=f"items.{piece.item}", level=piece.forge, gold=price))


def wear(session: Session, uid: int) -> Town:
    piece = bag.find_piece(session.pack, session.hero(), uid)
    bag.wear(session.pack, session.hero(), piece)
    return visit(session, say("town.worn", entry=f"items.{piece.item}"))


def wear_best(session: Session) -> Town:
    changed = bag.wear_best(session.pack, session.hero())
    return visit(session, say("town.best_worn", count=changed) if changed else say("town.best_already"))


def carry(session: Session, item: str, wanted: bool) -> Town:
    hero = session.hero()
    if item not in bag.stacks(session.pack, hero) or session.pack.items[item].type != "potion":
        raise Refusal("not_owned")
    hero.belt = ([key for key in hero.belt if key != item] + [item] * wanted)[-session.pack.rules.cards.belt :]
    return visit(session, say("town.belt_set"))


def equip_skills(session: Session, skills: Sequence[str]) -> Town:
    hero, pack = session.hero(), session.pack
    known = growth.known_skills(pack, hero.kind, hero.level, hero.realm)
    if any(skill not in known for skill in skills):
        raise Refusal("skill_locked")
    if not pack.rules.cards.min_skills <= len(set(skills)) <= MAX_SKILLS:
        raise Refusal("skill_count", least=pack.rules.cards.min_skills, most=MAX_SKILLS)
    hero.skills = [skill for skill in known if skill in skills]
    return visit(session, say("town.skills_set"))
