"""Making heroes, switching between them and retiring them."""

from dataclasses import dataclass

from bot.catalog.pack import Pack
from bot.engine import bag
from bot.game import names, scenes
from bot.game.messages import Message, Refusal, check_amount, say
from bot.game.session import Account, Session
from bot.game.town import Town, spend_token, visit
from bot.store import profiles


@dataclass
class Roster:
    pack: Pack
    account: Account
    said: Message | None = None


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


def retire(session: Session, token: int, slot: int) -> Roster:
    spend_token(session, token)
    scenes.check_free(session)
    account = session.account()
    if (hero := account.heroes.pop(slot, None)) is None:
        raise Refusal("empty_hero_slot", slot=slot)
    profiles.delete_hero(session.db, session.user_id, slot)
    if account.profile.slot == slot:
        account.profile.slot = min(account.heroes, default=1)
    return roster(session, say("town.retired", name=hero.name))
