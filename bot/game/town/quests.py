"""Looking at quests, swapping one, and collecting prizes."""

from dataclasses import dataclass

from bot.engine.heroes.hero import Hero
from bot.game.festivals import prizes
from bot.game.messages import Message, StaleScreen, say
from bot.game.rewards import banking, quest_log
from bot.game.rewards.quest_log import Facts
from bot.game.town.square import Town, visit
from bot.game.transaction import Transaction


@dataclass
class QuestView:
    """What `/quests` shows."""

    town: Town
    can_swap: bool
    day_ends_at: float
    week_ends_at: float


def _facts(tx: Transaction) -> Facts:
    return quest_log.hero_facts(tx, tx.account(), tx.hero(), tx.actor.guild_id is not None)


def quest_view(tx: Transaction, *said: Message) -> QuestView:
    """Look at the actor's quests."""
    quest_log.refresh(tx, tx.account(), _facts(tx))
    profile = tx.account().profile
    has_swapped = profile.used_on == tx.calendar.day and "swaps" in profile.used
    return QuestView(visit(tx, *said), not has_swapped, tx.calendar.day_ends_at, tx.calendar.week_ends_at)


def swap_quest(tx: Transaction, key: str) -> QuestView:
    """Change one unfinished quest for another, once a day."""
    account = tx.account()
    progress = next((one for one in quest_log.refresh(tx, account, _facts(tx)) if one.key == key), None)
    if progress is None or progress.is_finished:
        raise StaleScreen("stale_screen")
    other = quest_log.draw_quest(tx, account, tx.live_pack.quests[key].period, _facts(tx), "swap", tx.calendar.day)
    if other is None or not account.profile.use("swaps", tx.calendar.day, 1):
        raise StaleScreen("no_swap")
    progress.key = other
    progress.done = 0
    return quest_view(tx)


def _collect(tx: Transaction, hero: Hero) -> Message:
    prize = sum(hero.prizes.values())
    hero.prizes = {}
    level = hero.level
    gold = banking.credit(tx.live_pack, hero, prize, prize).gold
    key = "prize.levelled" if hero.level > level else "prize.collected"
    return say(key, name=hero.name, xp=prize, gold=gold, level=hero.level)


def collect_prizes(tx: Transaction) -> list[Message]:
    """Pay each of the actor's heroes all that waits for it."""
    tx.hero()
    owed = [hero for hero in tx.account().heroes.values() if hero.prizes]
    if not (owed or tx.account().profile.parcels):
        raise StaleScreen("already_done")
    return [_collect(tx, hero) for hero in owed] + prizes.collect_parcels(tx)
