"""Heroes in town: making and choosing them, skills, the bag, the shop and the forge."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.catalog.pack import Pack
from bot.catalog.rules import MAX_SKILLS
from bot.engine import bag, drum, growth
from bot.engine.hero import Hero
from bot.game import names, scenes
from bot.game.messages import Message, Refusal, check_amount, say
from bot.game.records import Mode, Profile
from bot.game.session import Account, Session
from bot.store import profiles


@dataclass
class Town:
    """What every town screen is drawn from."""

    pack: Pack
    profile: Profile
    hero: Hero
    away: Mode | None
    said: Message | None = None


@dataclass
class Roster:
    pack: Pack
    account: Account
    said: Message | None = None


@dataclass
class Options:
    language: str | None
    languages: list[str]
    pings: bool


def visit(session: Session, said: Message | None = None) -> Town:
    hero, scene = session.hero(), scenes.current(session)
    return Town(session.pack, session.account().profile, hero, scene.activity.mode if scene else None, said)


def roster(session: Session, said: Message | None = None) -> Roster:
    return Roster(session.pack, session.account(), said)


def check_new_hero(session: Session, name: str | None) -> int:
    """The slot that a new hero would take."""
    names.hero_name(name, "")
    slots = range(1, session.pack.rules.growth.hero_slots + 1)
    free = [slot for slot in slots if slot not in session.account().heroes]
    if not free:
        raise Refusal("slots_full", most=len(slots))
    scenes.check_free(session)
    return free[0]


def create(session: Session, kind: str, name: str | None = None, slot: int | None = None) -> Town:
    """A button names the slot that it was drawn for, so pressing it twice makes one hero."""
    kind, account = names.find(session, "classes", kind), session.account()
    if slot is not None and slot in account.heroes:
        raise Refusal("already_made")
    account.profile.slot = check_new_hero(session, name)
    hero = account.heroes[account.profile.slot] = bag.new_hero(
        session.pack, kind, names.hero_name(name, session.actor.name)
    )
    account.profile.heroes_made += 1
    if account.profile.heroes_made > session.pack.rules.growth.hero_slots:
        # Or making, trading and retiring heroes would mint gold.
        hero.gold, hero.items = 0, {}
    return visit(session)


def create_first(session: Session, kind: str) -> None:
    if session.account().hero is None:
        create(session, kind)


def switch(session: Session, slot: int) -> Town:
    account = session.account()
    if check_amount(slot, max(session.pack.rules.growth.hero_slots, *account.heroes, 1)) not in account.heroes:
        raise Refusal("empty_hero_slot", slot=slot)
    if slot != account.profile.slot:
        scenes.check_free(session)
        account.profile.slot = slot
        account.profile.till += 1
    return visit(session, say("town.switched", name=account.heroes[slot].name))


def _spend_token(session: Session, token: int | None) -> None:
    """A slash command has no token: it cannot be pressed twice."""
    profile = session.account().profile
    if token not in (None, profile.till):
        raise Refusal("already_done")
    profile.till += 1


def retire(session: Session, token: int, slot: int) -> Roster:
    _spend_token(session, token)
    scenes.check_free(session)
    account = session.account()
    if (hero := account.heroes.pop(slot, None)) is None:
        raise Refusal("empty_hero_slot", slot=slot)
    profiles.delete_hero(session.db, session.user_id, slot)
    if account.profile.slot == slot:
        account.profile.slot = min(account.heroes, default=1)
    return roster(session, say("town.retired", name=hero.name))


def _at_the_counter(session: Session, token: int | None) -> Hero:
    """Nothing is bought or sold while away, because the belt and purse are out with the hero."""
    hero, scene = session.hero(), scenes.current(session)
    if scene and scene.activity.run:
        raise Refusal("away")
    _spend_token(session, token)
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


def options(session: Session, language: str | None = None, pings: bool | None = None) -> Options:
    """A `language` of "auto" follows Discord again."""
    profile, languages = session.account().profile, sorted(session.library.catalog.locales)
    if pings is not None:
        profile.pings = pings
    if language is not None and language != "auto" and not session.library.language(language):
        raise Refusal("unknown_language", word=language, known=", ".join(languages))
    session.write_back(even_empty=language is not None or pings is not None)
    if language is not None:
        session.chosen_language = session.library.language(language)
        profiles.set_language(session.db, session.user_id, session.chosen_language)
    return Options(session.chosen_language, languages, profile.pings)


@dataclass
class Practice:
    pack: Pack
    count: int
    hit: int
    best: int
    dropped: int
    revision: int


def practise(session: Session, pressed_at: int | None = None) -> Practice:
    """`pressed_at` is in milliseconds by Discord's clock, so the bot's own delay never counts."""
    profile, rules = session.account().profile, session.pack.rules.drum
    count, hit, before = 0, 0, profile.practice_count
    if pressed_at is not None:
        count, hit = drum.practice(rules, before, (pressed_at - profile.practice_at) / 1000)
        profile.practice_at = max(profile.practice_at, pressed_at)
    profile.practice_count, profile.practice_best = count, max(profile.practice_best, count)
    session.write_back(even_empty=pressed_at is not None)
    revision = session.account().stored.get(0, (0, b""))[0]
    return Practice(session.pack, count, hit, profile.practice_best, before if count == 1 else 0, revision)
