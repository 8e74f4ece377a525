"""Making heroes, switching between them and retiring them."""

from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.heroes import bag
from bot.game import names, scenes
from bot.game.messages import Message, Refusal, check_amount, say
from bot.game.town import Town, spend_token, visit
from bot.game.transaction import Account, Transaction
from bot.store import profiles


@dataclass
class Roster:
    pack: Pack
    account: Account
    said: Message | None = None


def roster(tx: Transaction, said: Message | None = None) -> Roster:
    return Roster(tx.pack, tx.account(), said)


def check_new_hero(tx: Transaction, name: str | None) -> int:
    """The slot that a new hero would take."""
    names.hero_name(name, "")
    slots = range(1, tx.pack.rules.growth.hero_slots + 1)
    free = [slot for slot in slots if slot not in tx.account().heroes]
    if not free:
        raise Refusal("slots_full", most=len(slots))
    scenes.check_free(tx)
    return free[0]


def create(tx: Transaction, kind: str, name: str | None = None, slot: int | None = None) -> Town:
    """A button names the slot that it was drawn for, so pressing it twice makes one hero."""
    kind, account = names.find(tx, "classes", kind), tx.account()
    if slot is not None and slot in account.heroes:
        raise Refusal("already_made")
    account.profile.slot = check_new_hero(tx, name)
    hero = account.heroes[account.profile.slot] = bag.new_hero(tx.pack, kind, names.hero_name(name, tx.actor.name))
    account.profile.heroes_made += 1
    if account.profile.heroes_made > tx.pack.rules.growth.hero_slots:
        # Or making, trading and retiring heroes would mint gold.
        hero.gold, hero.items = 0, {}
    return visit(tx)


def create_first(tx: Transaction, kind: str) -> None:
    if tx.account().hero is None:
        create(tx, kind)


def switch(tx: Transaction, slot: int) -> Town:
    account = tx.account()
    if check_amount(slot, max(tx.pack.rules.growth.hero_slots, *account.heroes, 1)) not in account.heroes:
        raise Refusal("empty_hero_slot", slot=slot)
    if slot != account.profile.slot:
        scenes.check_free(tx)
        account.profile.slot = slot
        account.profile.till += 1
    return visit(tx, say("town.switched", name=account.heroes[slot].name))


def retire(tx: Transaction, token: int, slot: int) -> Roster:
    spend_token(tx, token)
    scenes.check_free(tx)
    account = tx.account()
    if (hero := account.heroes.pop(slot, None)) is None:
        raise Refusal("empty_hero_slot", slot=slot)
    profiles.delete_hero(tx.db, tx.user_id, slot)
    if account.profile.slot == slot:
        account.profile.slot = min(account.heroes, default=1)
    return roster(tx, say("town.retired", name=hero.name))
