"""Errands: a hero is away for some hours, and comes back with a story, a choice and a little loot."""

import math
from collections import defaultdict
from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.dice import stream
from bot.engine.heroes import bag, purse, shopping
from bot.engine.heroes.hero import Hero
from bot.engine.heroes.side_income import roll_result
from bot.engine.model.inputs import IllegalMove
from bot.game import seeds
from bot.game.calendar import HOUR
from bot.game.messages import Message, Question, StaleScreen, say
from bot.game.records.profile import ErrandTrip
from bot.game.rewards import banking
from bot.game.seating import seats
from bot.game.town.square import Town, visit
from bot.game.transaction import Transaction
from bot.store import announcements
from bot.store.announcements import Reminder


@dataclass
class ErrandView:
    """What `/errand` shows."""

    town: Town
    on_offer: list[str]
    can_remind: bool
    ending: str = ""
    """The outcome that has just been paid, as a path into the content."""


def _on_offer(tx: Transaction) -> list[str]:
    """One of each length. They change with the day, and with each errand that is run."""
    by_length = defaultdict(list)
    for key, errand in tx.live_pack.errands.items():
        by_length[errand.hours].append(key)
    dice = stream(tx.user_id, "errands", tx.calendar.day, tx.account().profile.errands_run)
    return [dice.choice(by_length[hours]) for hours in sorted(by_length)]


def errand_view(tx: Transaction, *said: Message) -> ErrandView:
    """Look at the actor's errand, or at those on offer."""
    return ErrandView(visit(tx, *said), _on_offer(tx), can_remind=not tx.actor.is_abroad)


def send_on_errand(tx: Transaction, key: str) -> ErrandView:
    """Send the hero that is being played. What each choice will bring is settled now."""
    hero = tx.hero()
    profile = tx.account().profile
    if profile.errand:
        raise StaleScreen("on_an_errand")
    if key not in _on_offer(tx):
        raise StaleScreen("stale_screen")
    errand = tx.live_pack.errands[key]
    dice = stream(seeds.new_seed())
    results = {
        name: roll_result(tx.live_pack, errand, choice, hero.level, dice) for name, choice in errand.choices.items()
    }
    profile.errand = ErrandTrip(
        key=key, slot=profile.slot, due_at=math.ceil(tx.now + errand.hours * HOUR), results=results
    )
    return errand_view(tx)


def _trip(tx: Transaction, due_at: int) -> ErrandTrip:
    """A button names its errand by when it ends."""
    trip = tx.account().profile.errand
    if trip is None or trip.due_at != due_at:
        raise StaleScreen("already_done")
    return trip


def set_reminder(tx: Transaction, due_at: int, is_wanted: bool) -> ErrandView:
    """Ask for a ping in this channel when the hero is back, or stop asking."""
    trip = _trip(tx, due_at)
    trip.reminds = is_wanted
    announcements.drop_reminder(tx.db, tx.user_id)
    if is_wanted:
        seats.check_can_host(tx, size=1, is_slow=True)
        seats.check_channel(tx)
        seats.check_permissions(tx)
        reminder = Reminder(tx.user_id, tx.actor.channel_id or 0, tx.actor.guild_id or 0, tx.language)
        announcements.set_reminder(tx.db, reminder, due_at)
        tx.set_alarm(due_at)
    return errand_view(tx)


def _end(tx: Transaction) -> None:
    tx.account().profile.errand = None
    announcements.drop_reminder(tx.db, tx.user_id)


def call_back(tx: Transaction, due_at: int, is_sure: bool) -> ErrandView:
    """Give up an errand that is not over, for nothing."""
    if _trip(tx, due_at).due_at <= tx.now:
        raise StaleScreen("stale_screen")
    if not is_sure:
        raise Question("call_back", label="call_back", confirm=("errand_stop", due_at, True))
    _end(tx)
    return errand_view(tx)


def _give_item(pack: Pack, hero: Hero, key: str) -> Message:
    try:
        bag.add_item(pack, hero, key)
    except IllegalMove:
        price = shopping.sell_price(pack, key)
        purse.add_gold(pack, hero, price)
        return say("errand.sold", entry=f"items.{key}", gold=price)
    return say("errand.found", entry=f"items.{key}")


def finish_errand(tx: Transaction, due_at: int, choice: str) -> ErrandView:
    """Answer the story, and pay the hero who went."""
    trip = _trip(tx, due_at)
    if trip.due_at > tx.now or choice not in trip.results:
        raise StaleScreen("stale_screen")
    account = tx.account()
    hero = account.heroes.get(trip.slot) or tx.hero()
    result = trip.results[choice]
    _end(tx)
    account.profile.errands_run += 1
    level = hero.level
    gold = banking.credit(tx.live_pack, hero, result.xp, result.gold).gold
    key = "prize.levelled" if hero.level > level else "prize.collected"
    said = [say(key, name=hero.name, xp=result.xp, gold=gold, level=hero.level)]
    if result.item in tx.live_pack.items:
        said.append(_give_item(tx.live_pack, hero, result.item))
    view = errand_view(tx, *said)
    told = tx.live_pack.errands[trip.key].choices.get(choice) if trip.key in tx.live_pack.errands else None
    if told and result.outcome < len(told.outcomes):
        view.ending = f"errands.{trip.key}.choices.{choice}.outcomes.{result.outcome}"
    return view
