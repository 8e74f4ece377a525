"""Making heroes, switching between them and retiring them."""

import itertools
from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.heroes import growth
from bot.game import names
from bot.game.account import Account
from bot.game.messages import Message, Refusal, check_amount, say
from bot.game.privacy import spent_limits
from bot.game.seating import seats, storage
from bot.game.town.square import Town, spend_token, visit
from bot.game.transaction import Transaction
from bot.store import activities, offers, profiles

_FIRST_UID = 100
"""Above every slot, since a hero that has no id of its own goes by its slot."""


@dataclass
class Roster:
    """All of a user's heroes."""

    pack: Pack
    account: Account
    is_busy: bool
    """Whether the hero in play is in a live activity, so that no other can be played."""
    said: Message | None = None


def roster(tx: Transaction, said: Message | None = None) -> Roster:
    """Look at the actor's heroes."""
    return Roster(tx.live_pack, tx.account(), activities.seated_in(tx.db, tx.user_id) is not None, said)


def slot_for_new_hero(tx: Transaction, name: str | None) -> int:
    """The slot that a new hero would take, or the refusal that making it would meet."""
    if name is not None:
        names.chosen_name(tx, name, spent_limits.unnamed_until(tx))
    most = tx.live_pack.rules.growth.hero_slots
    free = [slot for slot in range(1, most + 1) if slot not in tx.account().heroes]
    if not free:
        raise Refusal("slots_full", most=most)
    seats.check_free(tx)
    return free[0]


def _unused_name(tx: Transaction, kind: str) -> str:
    """The user's own name, or where that is not allowed the class's. It gets a number if a hero of theirs has it."""
    taken = {hero.name for hero in tx.account().heroes.values()}
    plain = names.hero_name(None, tx.actor.name)
    if names.is_barred(tx, plain) or tx.now < spent_limits.unnamed_until(tx):
        lines = tx.registry.catalog.locales[tx.language]
        plain = names.hero_name(None, lines.get(f"classes.{kind}.name", tx.live_pack.classes[kind].name))
    numbered = (f"{plain[: names.NAME_LENGTH - 2]} {number}" for number in itertools.count(2))
    return next(name for name in itertools.chain([plain], numbered) if name not in taken)


def create(tx: Transaction, kind: str, name: str | None = None, slot: int | None = None) -> Town:
    """Make a hero and play it. A button names the slot that it was drawn for, so pressing it twice makes one."""
    kind = names.find(tx, "classes", kind)
    account = tx.account()
    if slot in account.heroes:
        raise Refusal("already_made")
    account.profile.slot = slot_for_new_hero(tx, name)
    account.profile.token += 1
    if not account.profile.heroes_made:
        spent_limits.restore(tx)
    hero = growth.new_hero(tx.live_pack, kind, _unused_name(tx, kind) if name is None else names.hero_name(name))
    account.heroes[account.profile.slot] = hero
    account.profile.heroes_made += 1
    hero.uid = _FIRST_UID + account.profile.heroes_made
    if account.profile.heroes_made > tx.live_pack.rules.growth.hero_slots:
        # Or making, trading and retiring heroes would mint gold.
        hero.gold = 0
        hero.items = {}
    return visit(tx)


def create_first(tx: Transaction, kind: str) -> Town:
    """Make a hero for a newcomer who asked for something else first. Pressed again, it makes no other."""
    return visit(tx) if tx.account().hero else create(tx, kind)


def switch(tx: Transaction, slot: int) -> Town:
    """Play another hero."""
    account = tx.account()
    check_amount(slot, max(tx.live_pack.rules.growth.hero_slots, *account.heroes, 1))
    if slot not in account.heroes:
        raise Refusal("empty_hero_slot", slot=slot)
    if slot != account.profile.slot:
        seats.check_free(tx)
        account.profile.slot = slot
        account.profile.token += 1
    return visit(tx, say("town.switched", name=account.heroes[slot].name))


def retire(tx: Transaction, token: int, slot: int) -> Roster:
    """Delete a hero for good."""
    spend_token(tx, token)
    seats.check_free(tx)
    account = tx.account()
    if slot not in account.heroes:
        raise Refusal("empty_hero_slot", slot=slot)
    away = [activity.state.players[seats.seat_in(tx, activity)].slot for activity in storage.slow_runs(tx)]
    if account.profile.errand:
        away.append(account.profile.errand.slot)
    if slot in away:
        raise Refusal("hero_is_away", name=account.heroes[slot].name)
    hero = account.heroes.pop(slot)
    offers.withdraw_hero(tx.db, tx.user_id, slot)
    profiles.delete_hero(tx.db, tx.user_id, slot)
    if account.profile.slot == slot:
        account.profile.slot = min(account.heroes, default=1)
    return roster(tx, say("town.retired", name=hero.name))
